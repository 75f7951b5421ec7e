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
    int32_t order_count;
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
        NULL,
        match->orders.count};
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

static struct effect try_answer(struct match *match, const struct chart *chart,
                                struct mind_copy *before, struct trial_answer answer,
                                struct decision_log *log)
{
    struct walk *walk = match->walk;
    struct hash verbs = {0}, orders = {0}, deeds = {0};
    decision_log_clear(log);
    walk->think.log = log;
    walk->trial = answer;
    walker_run(chart, walk);
    walk->trial.node = NULL;
    for (int32_t i = 0; i < log->orders.count; i++) {
        const struct order *order = &log->orders.items[i];
        hash_add(&verbs, order->verb + 1);
        hash_add(&orders, (int64_t)order->verb * 65536 + order->target);
        for (int32_t k = 0; k < ORDER_ARGS; k++)
            hash_add(&orders, order->args[k]);
    }
    for (int32_t i = 0; i < log->steps.count; i++) {
        const struct step *step = &log->steps.items[i];
        if (step_is_deed(step))
            hash_add(&deeds, step->node->purpose);
        if (step->node->kind == NODE_PICK)
            hash_add(&deeds, step->limit);
    }
    transfer(before, true);
    match->orders.count = before->order_count;
    return (struct effect){verbs.state, orders.state, deeds.state};
}

static enum influence influence_of(struct match *match, const struct chart *chart,
                                   struct mind_copy *before, const struct decision_log *log,
                                   const struct step *step, struct effect real,
                                   struct decision_log *scratch)
{
    const struct node *node = step->node;
    enum influence influence = INFLUENCE_NONE;
    for (int32_t way = 0; node->kind != NODE_DO && way < node->way_count; way++) {
        /* A pick that found one is tried without its winner, and with none at all. */
        if (node->kind == NODE_PICK ? step->winner < 0 || (way > 0 && way < node->way_count - 1)
                                    : way == step->way)
            continue;
        const struct effect other = try_answer(
            match, chart, before, (struct trial_answer){node, way, step->winner, log}, scratch);
        const enum influence change = other.verbs != real.verbs
                                          ? (other.verbs ? INFLUENCE_VERBS : INFLUENCE_SILENCE)
                                      : other.orders != real.orders ? INFLUENCE_ARGUMENTS
                                      : other.deeds != real.deeds   ? INFLUENCE_DEEDS
                                                                    : INFLUENCE_NONE;
        influence = change > influence ? change : influence;
    }
    /* There is no candidate to try it with, and its `then` is sure to do something else. */
    return node->kind == NODE_PICK && step->winner < 0 ? INFLUENCE_DEEDS : influence;
}

void influence_measure(struct match *match, const struct chart *chart)
{
    struct walk *walk = match->walk;
    struct decision_log *log = walk->think.log, real = {0}, scratch = {.brief = true};
    struct mind_copy before = copy_mind(match);
    const struct effect effect = try_answer(match, chart, &before, (struct trial_answer){0}, &real);
    const uint64_t signature = decision_signature(&real, real.decisions.items);
    uint64_t *last = &log->last_ways[chart->line % COUNT(log->last_ways)];
    const bool skips =
        real.decisions.items[0].exhausted || (log->only_if_changed && *last == signature);
    const int32_t trials =
        (int32_t)fix_min(TRIAL_LIMIT, WALK_WORK_LIMIT / (1 + WALK_WORK_LIMIT - walk->work_left));
    const int32_t first = skips ? real.steps.count : int_max(0, real.steps.count - trials);
    *last = signature;
    for (int32_t i = first; i < real.steps.count; i++)
        real.steps.items[i].influence =
            influence_of(match, chart, &before, &real, &real.steps.items[i], effect, &scratch);
    walk->think.log = log;
    walk->think.moment++; /* so that its searches run again, and can be shown */
    walker_run(chart, walk);
    for (int32_t i = 0; i < real.steps.count; i++)
        log->steps.items[log->steps.count - real.steps.count + i].influence =
            real.steps.items[i].influence;
    decision_log_free(&real);
    decision_log_free(&scratch);
    free(before.bytes);
}
