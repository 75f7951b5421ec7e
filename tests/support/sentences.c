#include "support/sentences.h"

#include <string.h>

enum { CHECKED_TICKS = 2400 };

/* NULL if the sentence keeps its promises. */
static const char *fault_of(const struct decision_log *log, const struct decision *decision,
                            const struct reason *reason)
{
    const char *text = reason->text.text;
    if (strpbrk(text, "?_{}") || strchr(text, AGENT_MARK))
        return "has a sign that is no word";
    if (english_lines(text, SENTENCE_WIDTH) > SENTENCE_LINES)
        return "is too long";
    if (reason->facts.is_made_up && decision == reason_main_decision(log, decision->agent))
        return "has a deed or a fact without words";
    for (int32_t i = 0; i < reason->facts.count - reason->facts.is_earlier; i++) {
        const struct step *step = decision_step(log, decision, reason->facts.steps[i]);
        const struct node *node = step->node;
        const struct phrase *words = node->ways[step->way].words;
        const bool passed = node->kind == NODE_ASK
                                ? op_holds(node->test.op, step->value, step->limit)
                                : step->value < step->limit;
        if (node->kind <= NODE_ROLL && passed != (step->way == 0))
            return "gives an answer that its test did not";
        if (words &&
            strncmp(log_text(log, step->said), words->text, strcspn(words->text, "\1")) != 0)
            return "has the words of another answer";
    }
    return NULL;
}

/* Returns the number of faults, of which it prints the first. */
static int32_t check_match(struct trial *trial, const struct brain *brain, const char *typical,
                           bool *said)
{
    struct decision_log log = {0};
    struct habits habits = {0};
    int32_t faults = 0;
    while (match_tick(trial->match) < CHECKED_TICKS && !trial->match->head->over) {
        match_step(trial->match, &(struct tick_input){.log = &log});
        for (const struct decision *each = log.decisions.items;
             each < log.decisions.items + log.decisions.count; each++) {
            if (each->chart->brain != brain)
                continue;
            const struct reason reason =
                reason_of((struct audience){trial->setup, NOBODY, trial->match}, &log, each,
                          habits_note(&habits, &log, each));
            const char *fault = fault_of(&log, each, &reason);
            *said |= typical && strstr(reason.text.text, typical);
            if (fault && faults++ == 0)
                print_error("%s on %s, tick %d, chart %s: \"%s\" %s\n", brain->name,
                            trial->setup->map_name, each->tick, each->chart->name, reason.text.text,
                            fault);
        }
    }
    habits_free(&habits);
    decision_log_free(&log);
    return faults;
}

static bool ever_chooses(const struct brain *brain)
{
    for (int32_t i = 0; i < brain->chart_count; i++)
        if (brain->charts[i].node_count > 1)
            return true;
    return false;
}

void sentences_check(const struct game *game, const char *const *maps,
                     const struct typical_sentence *typical)
{
    int32_t faults = 0;
    for (const struct brain *const *brain = library_shipped(game); *brain; brain++) {
        const int32_t row = TABLE_FIND(typical, (*brain)->name);
        bool said = !ever_chooses(*brain);
        for (int32_t i = 0; maps[i]; i++) {
            struct trial *trial =
                trial_open(game, maps[i],
                           line_of("seed=%d %s=%s", i + 1,
                                   (*brain)->sides & SIDE_ENEMY ? "enemy" : "ally", (*brain)->name)
                               .text);
            faults += check_match(trial, *brain, row < 0 ? NULL : typical[row].words, &said);
            trial_close(trial);
        }
        if (!said)
            print_error("%s never says what is typical of it\n", (*brain)->name);
        faults += !said;
    }
    assert_int_equal(faults, 0);
}

struct line sentence_at(const struct game *game, const char *map, const char *options, int32_t tick,
                        const char *agent)
{
    struct trial *trial = trial_open(game, map, options);
    struct decision_log log = {.narrow = true, .agent = setup_find(trial->setup, agent, NULL)};
    struct habits habits = {0};
    struct line text = {""};
    while (match_tick(trial->match) <= tick && !trial->match->head->over) {
        match_step(trial->match, &(struct tick_input){.log = &log});
        for (const struct decision *each = log.decisions.items;
             each < log.decisions.items + log.decisions.count; each++) {
            const struct novelty novelty = habits_note(&habits, &log, each);
            if (each->tick == tick && each == reason_main_decision(&log, log.agent))
                text = reason_of((struct audience){trial->setup, NOBODY, trial->match}, &log, each,
                                 novelty)
                           .text;
        }
    }
    habits_free(&habits);
    decision_log_free(&log);
    trial_close(trial);
    return text;
}
