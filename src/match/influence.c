#include "match/influence.h"

#include <stdlib.h>
#include <string.h>

/* The steps that are tried, from the last back: fewer where their walks would do more work than one
 * may, so that no chart freezes the inspector. */
enum { TRIAL_LIMIT = 200 };

/* All that a walk can write. */
struct mind_copy {
    struct {
        void *at;
        size_t size;
    } parts[5];
    uint8_t *bytes;
};

static void transfer(struct mind_copy *copy, bool restore)
{
    uint8_t *at = copy->bytes;
    for (int32_t i = 0; i < COUNT(copy->parts); at += copy->parts[i++].size)
        if (copy->parts[i].size > 0)
            memcpy(restore ? copy->parts[i].at : at, restore ? at : copy->parts[i].at,
                   copy->parts[i].size);
}

static struct mind_copy copy_mind(const struct match *match)
{
    const struct walk *walk = match->walk;
    const struct setup *setup = match->setup;
    const int32_t shared = walk->brain->team_variables.count > 0 ? setup->team_variable_count : 0;
    struct mind_copy copy = {
        {{walk->mind, setup->mind_size},
         {walk->timers, (size_t)setup->timer_count * sizeof *walk->timers},
         {walk->variables, (size_t)setup->variable_count * sizeof *walk->variables},
         {walk->team_memories, (size_t)shared * sizeof *walk->team_memories},
         {walk->forces, (size_t)walk->force_count * sizeof *walk->forces}},
        NULL};
    size_t size = 1;
    for (int32_t i = 0; i < COUNT(copy.parts); i++)
        size += copy.parts[i].size;
    copy.bytes = memory_new(1, size);
    transfer(&copy, false);
    return copy;
}

/* What a walk came to: its orders, and the deeds that it did. */
struct effect {
    uint64_t verbs, orders, deeds;
};

static struct effect effect_of(const struct decision_log *log, const struct decision *decision)
{
    struct hash verbs = {0}, orders = {0}, deeds = {0};
    for (int32_t i = 0; i < decision->orders.count; i++) {
        const struct order *order = &decision_order(log, decision)[i];
        hash_add(&verbs, order->verb + 1);
        hash_add(&orders, (int64_t)order->verb * 65536 + order->target);
        for (int32_t k = 0; k < ORDER_ARGS; k++)
            hash_add(&orders, order->args[k]);
    }
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        if (step_is_deed(step))
            hash_add(&deeds, step->node->purpose);
        if (step->node->kind == NODE_PICK)
            hash_add(&deeds, step->limit);
    }
    return (struct effect){verbs.state, orders.state, deeds.state};
}

/* One real decision, whose steps are being tried. */
struct enquiry {
    struct walk *walk;
    const struct chart *chart;
    struct decision_log *log;
    struct mind_copy before;
    struct effect real;
};

static enum influence try_answer(struct enquiry *enquiry, struct trial_answer answer)
{
    struct walk *walk = enquiry->walk;
    struct decision_log *log = enquiry->log->trials;
    const int32_t order_count = walk->orders->count;
    transfer(&enquiry->before, true);
    decision_log_clear(log);
    walk->think.log = log;
    walk->trial = answer;
    walker_run(enquiry->chart, walk);
    walk->trial.node = NULL;
    walk->orders->count = order_count;
    const struct effect other = effect_of(log, log->decisions.items), real = enquiry->real;
    return other.verbs != real.verbs     ? (other.verbs ? INFLUENCE_VERBS : INFLUENCE_SILENCE)
           : other.orders != real.orders ? INFLUENCE_ARGUMENTS
           : other.deeds != real.deeds   ? INFLUENCE_DEEDS
                                         : INFLUENCE_NONE;
}

static enum influence influence_of(struct enquiry *enquiry, const struct step *step)
{
    const struct node *node = step->node;
    struct trial_answer answer = {node, 0, step->winner, -1};
    enum influence influence = INFLUENCE_NONE;
    /* There is no candidate to try it with, and its `then` is sure to do something else. */
    if (node->kind == NODE_PICK && step->winner < 0)
        return INFLUENCE_DEEDS;
    if (node->kind == NODE_PICK) {
        const struct candidate *all = &enquiry->log->candidates.items[step->candidates.first];
        const struct candidate *next =
            candidate_runner_up(all, step->candidates.count, step->winner);
        answer.runner_up = next ? (int32_t)(next - all) : -1;
    }
    /* From the last way back, since a pick with no winner is quick, and may settle it. */
    for (answer.way = node->way_count - 1;
         node->kind != NODE_DO && answer.way >= 0 && influence < INFLUENCE_VERBS; answer.way--) {
        /* A pick that found one is tried without its winner, and with none at all. */
        if (node->kind == NODE_PICK ? answer.way > 0 && answer.way < node->way_count - 1
                                    : answer.way == step->way)
            continue;
        const enum influence change = try_answer(enquiry, answer);
        influence = change > influence ? change : influence;
    }
    return influence;
}

/* It leaves the mind and the walk as the real decision left them. */
static void try_steps(const struct match *match, struct enquiry *enquiry, struct step *steps,
                      int32_t count)
{
    struct walk *walk = enquiry->walk;
    struct decision_log *log = enquiry->log;
    struct mind_copy after = copy_mind(match);
    const int64_t work_left = walk->work_left, imagined_work = walk->imagined_work;
    const uint32_t bent = walk->bent;
    const int32_t trials =
        (int32_t)fix_min(TRIAL_LIMIT, WALK_WORK_LIMIT / (1 + WALK_WORK_LIMIT - work_left));
    if (!log->trials)
        log->trials = memory_new(1, sizeof *log->trials);
    log->trials->brief = true;
    log->trials->known_picks.count = 0;
    for (const struct step *step = steps; step < steps + count; step++)
        if (step->node->kind == NODE_PICK)
            *LIST_PUSH(log->trials->known_picks) =
                (struct known_pick){step_trail(steps, step), step->winner};
    for (int32_t i = int_max(0, count - trials); i < count; i++)
        steps[i].influence = influence_of(enquiry, &steps[i]);
    transfer(&after, true);
    free(after.bytes);
    walk->work_left = work_left;
    walk->imagined_work = imagined_work;
    walk->bent = bent;
    walk->think.log = log;
    /* So that a later chart's searches run again, and can be shown. */
    walk->think.moment += log->opens;
}

void influence_measure(struct match *match, const struct chart *chart)
{
    struct decision_log *log = match->walk->think.log;
    struct enquiry enquiry = {match->walk, chart, log, .before = copy_mind(match)};
    walker_run(chart, match->walk);
    const struct decision *decision = &log->decisions.items[log->decisions.count - 1];
    const uint64_t signature = decision_signature(log, decision);
    uint64_t *last = &log->last_ways[chart->line % COUNT(log->last_ways)];
    enquiry.real = effect_of(log, decision);
    if (!decision->exhausted && !(log->only_if_changed && *last == signature))
        try_steps(match, &enquiry, &log->steps.items[decision->steps.first], decision->steps.count);
    *last = signature;
    free(enquiry.before.bytes);
}
