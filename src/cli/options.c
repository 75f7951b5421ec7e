#include "cli/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "core/text.h"
#include "future/puzzle.h"
#include "match/catalog.h"
#include "share/wire.h"
#include "store/file_kind.h"

const struct command commands[] = {
    {"menu", "", 0, 0, "games, maps, resume, recordings, tutorial (the default)", "ponder",
     command_menu},
    {"play", "GAME", 1, 1, "a person plays team 0 (the word 'play' may be left out)",
     "ponder tank --preset easy", command_play},
    {"watch", "GAME", 1, 1, "brains play every side", "ponder watch tank --break 'event=destroyed'",
     command_play},
    {"replay", "FILE", 1, 1, "a recording, paused in the inspector",
     "ponder replay match.ponder --at 600", command_replay},
    {"resume", "[GAME]", 0, 1, "the latest unfinished match, paused", "ponder resume tank",
     command_resume},
    {"gauntlet", "[GAME]", 0, 1, "the roguelike: three floors, won by bending minds",
     "ponder gauntlet --daily", command_gauntlet},
    {"puzzle", "[NAME|FILE]", 0, 1 + PUZZLE_PIN_LIMIT,
     "change one decision, to change what happens", "ponder puzzle --daily", command_puzzle},
    {"tutorial", "", 0, 0, "learn the inspector in five minutes", "ponder tutorial",
     command_tutorial},
    {"host", "GAME", 1, 1, "open a match that others on this machine can join",
     "ponder host court --map pairs --name Ann", command_host},
    {"join", "[ID]", 0, 1, "play in a live match, or watch it", "ponder join court1 --watch",
     command_join},
    {"trace", "GAME|FILE", 1, 1, "print each decision and event of a match",
     "ponder trace tank --seed 7 --when 'order=fire and player_on_line=no'", command_trace},
    {"sim", "GAME", 1, 1, "play many matches unseen, and sum them up",
     "ponder sim tank --seeds 1-200 --jobs 2 --vs lives=1", command_sim},
    {"tournament", "GAME BRAIN BRAIN...", 3, INT32_MAX, "find out whose brain is best",
     "ponder tournament court basic pro mine.brain --seeds 1-50", command_tournament},
    {"rank", "FILE.csv...", 1, INT32_MAX, "the same tables, from the rows of tournaments",
     "ponder rank shard1.csv shard2.csv", command_rank},
    {"tune", "FILE.brain", 1, 1, "search a brain's knobs for values that win more",
     "ponder tune mine.brain --ticks 900 --jobs 2 --output better.brain", command_tune},
    {"fork", "FILE", 1, 1, "change one thing in a recording, and see what follows",
     "ponder fork match.ponder --at 600 --set level=20 --futures 100", command_fork},
    {"review", "FILE", 1, 1, "where a match was won or lost", "ponder review match.ponder",
     command_review},
    {"why", "FILE", 1, 1, "the reason for a decision, or against another",
     "ponder why match.ponder --at 600 --agent tank1 --not fire", command_why},
    {"diff", "FILE FILE", 2, 2, "the first difference of two recordings",
     "ponder diff before.ponder after.ponder", command_diff},
    {"export", "FILE", 1, 1, "a clip or a picture of a recording",
     "ponder export match.ponder --at 600 --output why.svg", command_export},
    {"check", "FILE...", 1, INT32_MAX, "validate maps, brains and puzzles; verify recordings",
     "ponder check maze.map match.ponder", command_check},
    {"list", "games|puzzles|live | maps|knobs|brains|charts|senses|actions|signals GAME", 1, 2,
     "what there is to choose from", "ponder list charts court --dot", command_list},
    {"map", "GAME", 1, 1, "print a shipped or generated map, to save and edit",
     "ponder map tank --map random --seed 7 > maze.map", command_map},
    {"brain", "GAME [NAME|FILE]", 1, 2, "print a shipped brain, or a starter, to save and edit",
     "ponder brain court > mine.brain", command_brain},
    {"completions", "bash|zsh|fish", 1, INT32_MAX, "print a shell's completion script",
     "ponder completions bash", command_completions},
    {0},
};

#define IN(command) (1U << COMMAND_##command)
#define LIVE (IN(PLAY) | IN(WATCH))
#define MANY (IN(SIM) | IN(TOURNAMENT) | IN(TUNE))
#define SHARED (IN(HOST) | IN(JOIN))
#define MATCH (LIVE | IN(TRACE) | MANY | IN(HOST))
#define OPENS (LIVE | IN(REPLAY) | IN(RESUME))
#define EVERY UINT32_MAX
#define SCREEN (OPENS | IN(MENU) | IN(GAUNTLET) | IN(TUTORIAL) | IN(PUZZLE) | SHARED)
#define HEADLESS                                                                                   \
    (IN(TRACE) | MANY | IN(RANK) | IN(FORK) | IN(REVIEW) | IN(WHY) | IN(DIFF) | IN(EXPORT) |       \
     IN(CHECK) | IN(LIST) | IN(BRAIN) | IN(PUZZLE) | IN(MAP))

const struct option option_table[] = {
    {"--map", "NAME|FILE", MATCH | IN(MAP), "a shipped map, a file, or 'random'"},
    {"--seed", "N", MATCH | IN(MAP) | IN(GAUNTLET), "0 to 4294967295; by default random"},
    {"--preset", "NAME", MATCH | IN(MAP) | IN(LIST), "easy, normal (the default), hard or classic"},
    {"--ally", "BRAIN", MATCH | IN(FORK) | IN(LIST),
     "for team 0: a name, a .brain file or exec:COMMAND"},
    {"--enemy", "BRAIN", MATCH | IN(FORK) | IN(LIST), "the same for the other teams"},
    {"--seat", "AGENT=BRAIN", MATCH | IN(FORK) | IN(JOIN),
     "one agent's brain; with no =BRAIN, the seat to join"},
    {"--set", "KNOB=VALUE", MATCH | IN(FORK) | IN(MAP),
     "change a knob, or ally.KNOB for one side; repeatable"},
    {"--ticks", "N", (MATCH & ~IN(HOST)) | IN(FORK), "stop after N ticks (60 a second)"},
    {"--record", "FILE", LIVE | IN(TRACE) | IN(FORK) | SHARED, "write the recording here"},
    {"--step", NULL, SCREEN, "time passes only when you act or wait"},
    {"--paused", NULL, LIVE, "start in the inspector"},
    {"--break", "QUERY", OPENS, "pause when the query holds; repeatable"},
    {"--at", "TICK", IN(REPLAY) | IN(FORK) | IN(WHY) | IN(EXPORT),
     "the tick, or a time such as 1:30"},
    {"--daily", NULL, IN(GAUNTLET) | IN(PUZZLE), "take the seed from today's date (UTC)"},
    {"--agent", "ID", IN(TRACE) | IN(REPLAY) | IN(WHY) | IN(FORK) | IN(EXPORT),
     "the agent to look at"},
    {"--when", "QUERY", IN(TRACE), "only what the query finds"},
    {"--state", NULL, IN(TRACE), "also the world before each tick"},
    {"--seeds", "A-B", MANY, "the seeds to play; by default 1-100"},
    {"--jobs", "N", MANY | IN(FORK), "play N matches at a time"},
    {"--vs", "KNOB=VALUE", IN(SIM), "play each seed with and without this change"},
    {"--sweep", "KNOB=FROM:TO:STEP", IN(SIM), "play each seed with each of these values"},
    {"--csv", NULL, MANY & ~IN(TUNE), "print rows for a spreadsheet"},
    {"--timeout", "SECONDS", MATCH & ~IN(HOST),
     "how long a program may take to answer; by default 10"},
    {"--keep-running", NULL, MANY, "start a program once for each job, not for each match"},
    {"--sense", "NAME=EXPRESSION", MATCH & ~IN(HOST),
     "add a value to a program's observes; repeatable"},
    {"--budget", "TIMES", IN(TOURNAMENT), "let each entrant cost this many times the usual"},
    {"--branches", NULL, IN(SIM), "count how often each branch of each chart is taken"},
    {"--force", "STEP=RESULT", IN(FORK), "overrule AGENT.CHART.NODE once; repeatable"},
    {"--pin", "STEP=RESULT", IN(FORK), "the same for a time; repeatable"},
    {"--for", "TICKS", IN(FORK), "how long pins last; by default 3 s, or one phase"},
    {"--horizon", "TICKS", IN(FORK), "compare only that far past the fork"},
    {"--futures", "N", IN(FORK), "play both sides N times with fresh dice"},
    {"--offers", NULL, IN(FORK), "list the pins on the other side that help team 0 most"},
    {"--team", "N", IN(REVIEW), "the team whose chance it is; by default 0"},
    {"--not", "ORDER", IN(WHY), "what kept it from this order"},
    {"--from", "TICK", IN(EXPORT), "where a clip starts"},
    {"--to", "TICK", IN(EXPORT), "where it ends"},
    {"--size", "COLUMNSxROWS", IN(EXPORT), "by default 80x24"},
    {"--output", "FILE", IN(EXPORT) | IN(TUNE), "export: a .cast or an .svg; tune: the new brain"},
    {"--try", "[MOVE]", IN(PUZZLE), "play TICK:AGENT.CHART.NODE=RESULT unseen; repeatable"},
    {"--solve", NULL, IN(PUZZLE), "search for the pins that solve it"},
    {"--name", "NAME", SHARED | IN(MENU), "what the others see you as"},
    {"--watch", NULL, SHARED, "take no seat"},
    {"--scen", "FILE", IN(CHECK), "check a Moving AI scenario's routes on the map"},
    {"--dot", NULL, IN(LIST) | IN(SIM), "print charts for Graphviz"},
    {"--chart", "NAME", IN(LIST) | IN(SIM), "only the charts of this name"},
    {"--whole", NULL, IN(BRAIN), "print it with all that it takes by `use`"},
    {"--json", NULL, HEADLESS, "print JSON Lines"},
    {"--ascii", NULL, EVERY, "draw with ASCII only"},
    {"--no-color", NULL, EVERY, "draw without colour"},
    {"--plain", NULL, EVERY, "draw without paint, as on a slow link"},
    {"--no-mouse", NULL, SCREEN, "leave the mouse to the terminal"},
    {"--no-probe", NULL, SCREEN, "ask the terminal nothing, as for a capture"},
    {"--fps", "N", SCREEN, "at most N frames a second, 1 to 60"},
    {"--speed", "X", SCREEN, "run X times as fast, 0.05 to 100"},
    {"--kiosk", NULL, SCREEN, "for public hosts: no files, no Ctrl-Z, bounded searches"},
    {"--help", NULL, EVERY, "show this"},
    {"--version", NULL, EVERY, "show the version"},
    {0},
};

static bool read_option(struct request *request, int32_t count, char *const *arguments, int32_t *at,
                        struct error *error)
{
    const char *text = arguments[*at], *sign = strchr(text, '=');
    struct line name = line_of("%.*s", (int)strcspn(text, "="), text);
    if (strcmp(text, "-h") == 0)
        name = line_of("--help");
    const int32_t index = TABLE_NEED(option_table, name.text, "option", error);
    if (index < 0)
        return false;
    const struct option *option = &option_table[index];
    if (!option->value && sign)
        return error_set(error, "%s takes no value", option->name);
    /* A value in brackets may be left out. */
    const bool bare =
        !option->value ||
        (*option->value == '[' && !sign &&
         (*at + 1 == count || !strchr(arguments[*at + 1], '=') || *arguments[*at + 1] == '-'));
    if (!bare && !sign && *at + 1 == count)
        return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                         option->value);
    const char *value = bare ? "" : sign ? sign + 1 : arguments[++*at];
    *LIST_PUSH(request->given) = (struct given_option){(enum option_name)index, value};
    return true;
}

static bool read_command(struct request *request, const char *word, struct error *error)
{
    const int32_t index = TABLE_FIND(commands, word);
    request->named = true;
    request->command = index < 0 ? COMMAND_PLAY : (enum command_name)index;
    if (index >= 0)
        return true;
    if (catalog_find(games, word, NULL)) {
        *LIST_PUSH(request->words) = word;
        return true;
    }
    if (file_kind_redirect(games, word, error))
        return false;
    struct guess guess = {.typed = word};
    for (int32_t i = 0; games[i]; i++)
        guess_offer(&guess, games[i]->name);
    for (int32_t i = 0; commands[i].name; i++)
        guess_offer(&guess, commands[i].name);
    return error_unknown(error, "command or game", &guess);
}

/* Of two values for an option that takes one, neither is dropped in silence. */
static bool is_given_twice(const struct request *request, struct given_option given)
{
    const enum option_name name = given.name;
    const bool repeats = name == OPTION_SENSE || name == OPTION_SEAT || name == OPTION_SET ||
                         name == OPTION_BREAK || name == OPTION_VS || name == OPTION_FORCE ||
                         name == OPTION_PIN || name == OPTION_TRY;
    return !repeats && strcmp(request_value(request, name), given.value) != 0;
}

static bool check_request(const struct request *request, struct error *error)
{
    const struct command *command = &commands[request->command];
    if (request_value(request, OPTION_HELP) || request_value(request, OPTION_VERSION))
        return true;
    for (int32_t i = 0; i < request->given.count; i++) {
        const struct option *option = &option_table[request->given.items[i].name];
        if (!(option->commands >> request->command & 1))
            return error_set(error, "%s does not take %s; see 'ponder %s --help'", command->name,
                             option->name, command->name);
        if (is_given_twice(request, request->given.items[i]))
            return error_set(error, "%s is given twice, and takes one value", option->name);
    }
    const char *name = request_value(request, OPTION_NAME);
    if (name && strlen(name) > PERSON_NAME_LIMIT)
        return error_set(error, "--name takes at most %d bytes", PERSON_NAME_LIMIT);
    if (request->words.count < command->least_words)
        return error_set(error, "usage: ponder %s %s", command->name, command->words);
    if (request->words.count > command->most_words)
        return error_set(error, "'%.60s' is one word too many; usage: ponder %s %s",
                         request->words.items[command->most_words], command->name, command->words);
    return true;
}

bool request_parse(struct request *request, int32_t count, char *const *arguments,
                   struct error *error)
{
    *request = (struct request){.command = COMMAND_MENU};
    bool ok = true, only_words = false;
    for (int32_t at = 0; ok && at < count; at++) {
        const char *text = arguments[at];
        if (!only_words && strcmp(text, "--") == 0)
            only_words = true;
        else if (!only_words && text[0] == '-' && text[1])
            ok = read_option(request, count, arguments, &at, error);
        else if (!request->named && strcmp(text, "help") == 0)
            *LIST_PUSH(request->given) = (struct given_option){OPTION_HELP, ""};
        else if (!request->named)
            ok = read_command(request, text, error);
        else
            *LIST_PUSH(request->words) = text;
    }
    ok = ok && check_request(request, error);
    error->usage = !ok;
    return ok;
}

void request_free(struct request *request)
{
    free(request->words.items);
    free(request->given.items);
}

const char *request_next(const struct request *request, enum option_name name, int32_t *at)
{
    while (*at < request->given.count) {
        const struct given_option *given = &request->given.items[(*at)++];
        if (given->name == name)
            return given->value;
    }
    return NULL;
}

const char *request_value(const struct request *request, enum option_name name)
{
    const char *last = NULL, *value;
    for (int32_t at = 0; (value = request_next(request, name, &at));)
        last = value;
    return last;
}

bool request_blame(enum option_name name, struct error *error)
{
    return error_of_option(error, option_table[name].name);
}

bool request_int(const struct request *request, enum option_name name, int64_t low, int64_t high,
                 int64_t *value, struct error *error)
{
    const char *text = request_value(request, name);
    if (!text || text_to_int(text, low, high, value))
        return true;
    error_set(error, "expected a whole number from %" PRId64 " to %" PRId64 ", not '%.40s'", low,
              high, text);
    return request_blame(name, error);
}

bool request_ticks(const struct request *request, enum option_name name, int32_t *ticks,
                   struct error *error)
{
    const char *text = request_value(request, name);
    if (!text || text_to_ticks(text, ticks))
        return true;
    error_set(error, "expected a whole number from 0 to %d, or a time such as 1:30, not '%.40s'",
              TICK_LIMIT, text);
    return request_blame(name, error);
}

struct condition *request_condition(enum option_name name, const char *query,
                                    const struct match *match, struct error *error)
{
    int32_t offset;
    struct condition *condition = condition_new(match, query, &offset, error);
    if (!condition)
        (void)(condition_blame(query, offset, error) || request_blame(name, error));
    return condition;
}
