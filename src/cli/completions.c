/* Shell completions. The scripts are thin: each asks `ponder completions after WORD...` what may
 * come next, so they never fall behind the tables. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "future/puzzle.h"
#include "match/catalog.h"

static const char *const shells[] = {"bash", "zsh", "fish", NULL};

static const char *const scripts[] = {
    "_ponder() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} program=${1/#\\~\\//$HOME/} end=$COMP_CWORD words\n"
    "    [[ $word == = ]] && word= end=$((end + 1))\n"
    "    words=$(\"$program\" completions -- after \"${COMP_WORDS[@]:1:end-1}\" 2>/dev/null)\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
    "    [[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace 2>/dev/null\n"
    "    return 0\n"
    "}\n"
    "complete -o default -F _ponder ponder\n",

    "#compdef ponder\n"
    "local -a choices before\n"
    "before=(${words[2,CURRENT-1]})\n"
    "compset -P 1 '--*=' && before+=(${IPREFIX%=})\n"
    "choices=(${(f)\"$(${${(Q)words[1]}/#\\~\\//$HOME/} completions -- after $before "
    "2>/dev/null)\"})\n"
    "compadd -S '' -- ${(M)choices:#*=} || compadd -- ${choices:#*=} || _files\n",

    "function __ponder_words\n"
    "    set -l words (commandline -opc)\n"
    "    set -l program (string replace -r '^~/' $HOME/ -- $words[1])\n"
    "    set -e words[1]\n"
    "    set -l option (string match -r -- '^--[^=]+=' (commandline -ct))\n"
    "    for word in ($program completions -- after $words (string trim -r -c = -- $option '' | "
    "string match -v '') 2>/dev/null)\n"
    "        echo \"$option$word\"\n"
    "    end\n"
    "end\n"
    "complete -c ponder -a '(__ponder_words)'\n",
};

#define PUT_NAMES(table, suffix)                                                                   \
    for (int32_t name_at = 0; (table)[name_at].name; name_at++)                                    \
    printf("%s" suffix "\n", (table)[name_at].name)

static bool is_first_with(const struct game *game, const struct brain *brain, const char *knob)
{
    const struct brain *const *first = library_shipped(game);
    while (TABLE_FIND((*first)->knobs.items, knob) < 0)
        first++;
    return *first == brain;
}

static void put_values(enum option_name option, const struct game *game)
{
    for (int32_t i = 0; option == OPTION_PRESET && preset_names[i]; i++)
        puts(preset_names[i]);
    if (!game)
        return;
    if (option == OPTION_MAP)
        PUT_NAMES(game->maps, "");
    if (option == OPTION_MAP && game->rules.generate)
        puts("random");
    const bool sets = option == OPTION_SET || option == OPTION_VS;
    if (sets)
        PUT_NAMES(game->knobs, "=");
    for (const struct brain *const *brain = library_shipped(game); *brain; brain++) {
        for (const struct knob *knob = (*brain)->knobs.items; sets && knob->name; knob++)
            if (is_first_with(game, *brain, knob->name))
                printf("%s=\n", knob->name);
        if ((*brain)->sides & (option == OPTION_ALLY    ? SIDE_ALLY
                               : option == OPTION_ENEMY ? SIDE_ENEMY
                                                        : 0))
            puts((*brain)->name);
    }
}

/* What may follow these words, one to a line. */
static void put_words(const char *const *words, int32_t count)
{
    const struct game *game = NULL;
    int32_t command = -1;
    for (int32_t i = 0; i < count; i++) {
        game = game ? game : catalog_find(games, words[i], NULL);
        command = command >= 0 ? command : game ? COMMAND_PLAY : TABLE_FIND(commands, words[i]);
    }
    /* Bash hands "--preset=" over as two words. */
    count -= count > 1 && strcmp(words[count - 1], "=") == 0;
    const int32_t option = count > 0 ? TABLE_FIND(option_table, words[count - 1]) : -1;
    if (option >= 0 && option_table[option].value) {
        put_values((enum option_name)option, game);
        return;
    }
    if (command < 0)
        PUT_NAMES(commands, "");
    for (const struct shipped_file *file = shipped_puzzles; command == COMMAND_PUZZLE && file->game;
         file++)
        puts(file->name);
    if (command == COMMAND_COMPLETIONS)
        puts("bash\nzsh\nfish");
    if (command == COMMAND_LIST && count == 1)
        for (int32_t i = 0; listing_names[i]; i++)
            puts(listing_names[i]);
    else if (game && strstr(commands[command].words, command == COMMAND_BRAIN ? "NAME" : "BRAIN"))
        for (const struct brain *const *brain = library_shipped(game); *brain; brain++)
            puts((*brain)->name);
    else if (!game && (command < 0 || strstr(commands[command].words, "GAME")))
        for (int32_t i = 0; games[i]; i++)
            puts(games[i]->name);
    for (const struct option *each = option_table; each->name; each++)
        if (each->commands >> int_max(0, command) & 1)
            puts(each->name);
}

enum status command_completions(const struct request *request)
{
    struct error error = {0};
    if (strcmp(request->words.items[0], "after") == 0) {
        put_words(request->words.items + 1, request->words.count - 1);
        return STATUS_OK;
    }
    const int32_t shell = TABLE_NEED(shells, request->words.items[0], "shell", &error);
    error.usage = true;
    if (shell < 0)
        return output_error(&error);
    fputs(scripts[shell], stdout);
    return STATUS_OK;
}
