#include "future/fork.h"

#include <string.h>

#include "match/play_on.h"
#include "match/spelling.h"
#include "query/explain.h"
#include "query/sentence.h"

static const struct step *find_step(const struct decision_log *log, const struct force *force)
{
    for (int32_t d = 0; d < log->decisions.count; d++) {
        const struct decision *decision = &log->decisions.items[d];
        if (force->chart.text[0] && strcmp(decision->chart->name, force->chart.text) != 0)
            continue;
        for (int32_t i = 0; i < decision->steps.count; i++)
            if (strcmp(decision_step(log, decision, i)->node->name, force->node.text) == 0)
                return decision_step(log, decision, i);
    }
    return NULL;
}

static void blame_result(const struct decision_log *log, const struct step *step,
                         const struct force *force, struct error *error)
{
    struct guess guess = {.typed = force->result.text};
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate = &log->candidates.items[step->candidates.first + i];
        guess_offer(&guess, candidate->name.text);
        if (strcmp(candidate->name.text, guess.typed) == 0 && candidate->failed >= 0) {
            error_set(error, "%s is ruled out (%s), so it can be pinned but not forced",
                      guess.typed, step->node->parts[candidate->failed].failure);
            return;
        }
    }
    error_unknown(error, line_of("result for %s", force->node.text).text, &guess);
}

/* Says why a force had no effect on the branch's first tick. */
static void blame_force(struct timeline *branch, struct force force, interrupter *stop,
                        struct error *error)
{
    struct decision_log log = {.narrow = true, .agent = force.agent};
    struct match *match = match_new(branch->setup);
    const struct step *step = NULL;
    timeline_load(branch, match, branch->end);
    while (!step && !match->head->over && !timeline_waits_for_move(branch, match) &&
           !is_interrupted(stop)) {
        timeline_run(branch, match, &(struct tick_input){.log = &log});
        step = find_step(&log, &force);
    }
    const struct line start =
        line_of("%s does not run %s in tick %d", setup_name(branch->setup, force.agent),
                force.node.text, branch->end);
    if (!step)
        error_set(error, "%s, nor later, up to tick %d", start.text, match_tick(match));
    else if (match_tick(match) - 1 > branch->end)
        error_set(error, "%s; it next does in tick %d", start.text, match_tick(match) - 1);
    else
        blame_result(&log, step, &force, error);
    match_free(match);
    decision_log_free(&log);
}

static bool forces_apply(struct timeline *branch, const struct edit *edits, int32_t count,
                         interrupter *stop, struct error *error)
{
    struct match *match = match_new(branch->setup);
    timeline_load(branch, match, branch->end);
    timeline_run(branch, match, NULL);
    match_free(match);
    for (int32_t f = 0; f < branch->forces.count; f++) {
        const struct force force = branch->forces.items[f];
        for (int32_t i = 0; !force.used && i < count; i++)
            if (edits[i].kind == EDIT_FORCE && edits[i].force.agent == force.agent &&
                strcmp(edits[i].force.chart.text, force.chart.text) == 0 &&
                strcmp(edits[i].force.node.text, force.node.text) == 0) {
                blame_force(branch, force, stop, error);
                return false;
            }
    }
    return true;
}

struct timeline *fork_branch(struct timeline *timeline, const struct edit *edits, int32_t count,
                             interrupter *stop, struct error *error)
{
    if (timeline->match->head->over && count > 0) {
        error_set(error, "the match is over at tick %d; go to an earlier one",
                  timeline_tick(timeline));
        return NULL;
    }
    struct timeline *branch = timeline_branch(timeline);
    for (int32_t i = 0; i < count; i++)
        timeline_edit(branch, edits[i]);
    if (count == 0 || forces_apply(branch, edits, count, stop, error))
        return branch;
    timeline_free(branch);
    return NULL;
}

/* Decisions of two versions of one brain are the same if they come to the same orders. */
static bool same_decision(const struct decision_log *logs, const struct decision *a,
                          const struct decision *b)
{
    if (!a || !b || a->agent != b->agent || a->orders.count != b->orders.count ||
        (a->chart->brain == b->chart->brain &&
         decision_signature(&logs[ORIGINAL], a) != decision_signature(&logs[CHANGED], b)))
        return false;
    for (int32_t i = 0; i < a->orders.count; i++)
        if (!order_equal(&logs[ORIGINAL].orders.items[a->orders.first + i],
                         &logs[CHANGED].orders.items[b->orders.first + i]))
            return false;
    return true;
}

/* The first step at which two walks part, or -1. */
static int32_t parting_step(const struct decision_log *logs, const struct decision *const *pair)
{
    for (int32_t i = 0; pair[0] && pair[1] && i < pair[0]->steps.count && i < pair[1]->steps.count;
         i++) {
        const struct step *a = decision_step(&logs[0], pair[0], i);
        const struct step *b = decision_step(&logs[1], pair[1], i);
        if (a->node->purpose != b->node->purpose)
            return a->node->brain == b->node->brain ? -1 : i;
        if (a->way != b->way || (a->node->kind == NODE_PICK && a->limit != b->limit))
            return i;
    }
    return -1;
}

static struct line decision_words(const struct setup *setup, const struct decision_log *log,
                                  const struct decision *decision, int32_t parting)
{
    if (!decision)
        return line_of("no decision");
    struct facts facts =
        sentence_facts(log, decision, explain_deed(log, decision), &(struct novelty){0}, -1);
    if (parting >= 0 && sentence_may_give(decision_step(log, decision, parting)))
        facts = (struct facts){facts.deed, {parting}, .count = 1};
    return sentence_of(audience_of(setup), log, decision, &facts, &(struct novelty){0});
}

/* The next decision from `*at` on that counts. Against another brain, only those with orders do. */
static const struct decision *next_decision(const struct decision_log *log,
                                            const struct match *other, int32_t *at)
{
    for (; *at < log->decisions.count; ++*at) {
        const struct decision *decision = &log->decisions.items[*at];
        if (decision->orders.count > 0 || decision->agent >= other->agent_count ||
            match_brain(other, decision->agent) == decision->chart->brain)
            return &log->decisions.items[(*at)++];
    }
    return NULL;
}

static void compare_decisions(struct timeline *const *sides, const struct decision_log *logs,
                              struct difference *difference)
{
    for (int32_t at[2] = {0, 0};;) {
        const struct decision *pair[2];
        for (int32_t side = ORIGINAL; side <= CHANGED; side++)
            pair[side] = next_decision(&logs[side], sides[!side]->match, &at[side]);
        if (same_decision(logs, pair[0], pair[1]))
            continue;
        /* Where one side has a decision that the other lacks, that one comes first. */
        const int32_t lead = !pair[0] || (pair[1] && pair[1]->agent < pair[0]->agent);
        const struct decision *first = pair[lead];
        if (!first)
            return;
        if (pair[!lead] && pair[!lead]->agent != first->agent)
            pair[!lead] = NULL;
        *difference =
            (struct difference){.found = true, .tick = first->tick, .agent = first->agent};
        for (int32_t side = ORIGINAL; side <= CHANGED; side++) {
            difference->charts[side] = pair[side] ? pair[side]->chart : NULL;
            difference->steps[side] = parting_step(logs, pair);
            difference->words[side] = decision_words(sides[side]->setup, &logs[side], pair[side],
                                                     difference->steps[side]);
        }
        return;
    }
}

/* For a change that reaches the rules before it reaches any chart. */
static void compare_worlds(const struct match *original, const struct match *changed,
                           struct difference *difference)
{
    if (match_hash(original) == match_hash(changed) && original->head->over == changed->head->over)
        return;
    *difference =
        (struct difference){true,     match_tick(changed) - 1,
                            NOBODY,   {NULL, NULL},
                            {-1, -1}, {line_of("as recorded"), line_of("the rules act otherwise")}};
    for (int32_t i = 0; i < int_max(original->orders.count, changed->orders.count); i++) {
        const struct order *pair[] = {i < original->orders.count ? &original->orders.items[i]
                                                                 : NULL,
                                      i < changed->orders.count ? &changed->orders.items[i] : NULL};
        if (pair[0] && pair[1] && order_equal(pair[0], pair[1]))
            continue;
        difference->agent = (int16_t)int_min(pair[0] ? pair[0]->agent : INT16_MAX,
                                             pair[1] ? pair[1]->agent : INT16_MAX);
        for (int32_t side = ORIGINAL; side <= CHANGED; side++)
            difference->words[side] =
                pair[side] && pair[side]->agent == difference->agent
                    ? order_text((side ? changed : original)->setup, pair[side])
                    : line_of("no order");
        return;
    }
    for (int32_t agent = 0; agent < int_min(original->agent_count, changed->agent_count) &&
                            difference->agent == NOBODY;
         agent++)
        if (vec3_distance(match_agent(original, agent).at, match_agent(changed, agent).at) > 0)
            difference->agent = agent;
}

void difference_json(struct buffer *out, const struct setup *setup,
                     const struct difference *difference)
{
    if (!difference->found) {
        json_text(out, "first_difference", NULL);
        return;
    }
    json_object(out, "first_difference");
    json_whole(out, "tick", difference->tick);
    json_agent(out, "agent", setup, difference->agent);
    json_text(out, "original", difference->words[ORIGINAL].text);
    json_text(out, "changed", difference->words[CHANGED].text);
    json_end_object(out);
}

static bool goes_on(const struct timeline *timeline, int32_t limit)
{
    return !timeline->finished && timeline->end < limit;
}

/* Candidates come and go, so a misspelt one shows only once the branch has been played. */
static struct line idle_pin_words(const struct match *match, int32_t since)
{
    for (const struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++) {
        const struct force *force = &pin->force;
        if (force->ticks != 0 && pin->since == since && !force->used && !force->bend)
            return line_of("The pin never took hold: while it lasted, %s did not reach %s with "
                           "'%s' to choose.",
                           setup_name(match->setup, force->agent), force->node.text,
                           force->result.text);
    }
    return (struct line){""};
}

struct fork_report fork_compare(struct timeline *const sides[2], const int32_t recorded[2],
                                int32_t limit, interrupter *stop)
{
    struct decision_log logs[2] = {{0}, {0}};
    struct fork_report report = {0};
    bool handed_over[2] = {false, false};
    const int32_t start = sides[CHANGED]->end;
    for (int32_t tick = start;
         !report.stopped && (goes_on(sides[ORIGINAL], limit) || goes_on(sides[CHANGED], limit));
         tick++) {
        const bool comparing = !report.first.found;
        for (int32_t side = ORIGINAL; side <= CHANGED; side++) {
            decision_log_clear(&logs[side]);
            if (!goes_on(sides[side], limit))
                continue;
            const bool borrows = side == CHANGED && comparing && tick < recorded[ORIGINAL];
            if (tick >= recorded[side] && !borrows && !handed_over[side]) {
                timeline_stand_in(sides[side]);
                handed_over[side] = true;
            }
            timeline_step(sides[side], &(struct tick_input){.log = comparing ? &logs[side] : NULL});
        }
        if (comparing)
            compare_decisions(sides, logs, &report.first);

        if (!report.first.found)
            compare_worlds(sides[ORIGINAL]->match, sides[CHANGED]->match, &report.first);
        report.stopped = is_interrupted(stop);
    }
    report.played_on = handed_over[ORIGINAL];
    if (!report.stopped)
        report.idle_pin = idle_pin_words(sides[CHANGED]->match, start);
    for (int32_t side = ORIGINAL; side <= CHANGED; side++) {
        report.results[side] = result_of(sides[side]->match);
        decision_log_free(&logs[side]);
    }
    return report;
}

struct result fork_future(const struct timeline *branch, uint32_t future, int32_t limit)
{
    struct timeline *copy = timeline_branch(branch);
    timeline_step(copy, NULL);
    struct match *match = play_on_copy(copy->match);
    play_on_with_stand_ins(match);
    play_on_with_fresh_dice(match, branch->end, (int32_t)future);
    play_on_until(match, limit);
    const struct result result = result_of(match);
    match_free(match);
    timeline_free(copy);
    return result;
}
