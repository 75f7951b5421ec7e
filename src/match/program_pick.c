#include "match/program_pick.h"

#include <string.h>

#include "core/text.h"
#include "match/schedule.h"

enum { OPTION_LIMIT = 32, REASON_LIMIT = 256 };

struct options {
    int32_t agent, count;
    const char *labels[OPTION_LIMIT];
    fix scores[OPTION_LIMIT];
};

/* The options become a brain with one `choose`, whose knobs are the scores. The library keeps one
 * for each list of labels. */
static void log_options(const struct match *match, const struct options *options,
                        struct decision_log *log)
{
    struct buffer text = {0};
    struct error ignored;
    if (options->count == 0 || (log->narrow && log->agent != options->agent))
        return;
    buffer_printf(&text, "game %s\n", match->setup->game->name);
    for (int32_t i = 0; i < options->count; i++)
        buffer_printf(&text, "knob score_%d = 0\n", i);
    buffer_put(&text, "every 1 ticks run program\nchart program\n"
                      "  choose \"its program's options\" as " PROGRAM_PICK "\n");
    for (int32_t i = 0; i < options->count; i++)
        buffer_printf(&text,
                      "    case \"%s\"\n"
                      "      score value: score_%d \"its program scores that highest\"\n"
                      "      do nothing \"prefers '%s'\" to \"\" as prefers\n",
                      options->labels[i], i, options->labels[i]);
    const struct brain *brain =
        library_add_made(match->setup->game, "program", text.data, &ignored);
    buffer_free(&text);
    if (!brain)
        return;
    struct walk *walk = schedule_walk_of(match, options->agent);
    walk->brain = brain;
    walk->own_knobs = options->scores;
    walk->bends = 0;
    walk->think.log = log;
    walker_run(brain->charts, walk);
}

void program_pick_log(const struct match *match, int32_t side, const char *reason,
                      struct decision_log *log)
{
    char copy[REASON_LIMIT + 1] = "";
    struct options options = {.agent = NOBODY};
    struct error ignored;
    strncat(copy, reason, REASON_LIMIT);
    for (char *rest = copy, *word; (word = text_next_word(&rest));) {
        const size_t label = strcspn(word, "=:\"{}\\");
        const char sign = word[label];
        word[label] = '\0';
        if (sign == ':' && !word[label + 1]) {
            log_options(match, &options, log);
            const int32_t agent = setup_find(match->setup, word, &ignored);
            const bool is_its = agent >= 0 && match->program[agent] &&
                                match->setup->seats.items[agent].side == side;
            options = (struct options){.agent = is_its ? agent : NOBODY};
        } else if (sign == '=' && options.agent != NOBODY && options.count < OPTION_LIMIT &&
                   fix_parse(word + label + 1, &options.scores[options.count])) {
            options.labels[options.count++] = word;
        }
    }
    log_options(match, &options, log);
}
