#include "query/habits.h"

#include <stdlib.h>
#include <string.h>

#include "query/explain.h"
#include "query/sentence.h"

struct way_taken {
    const struct node *node;
    fix answer;
};

struct course {
    int32_t tick, count;
    uint64_t effect;
    struct way_taken ways[WAYS_KEPT];
};

/* One agent's, for one chart. */
struct habit {
    const struct chart *chart;
    int32_t next; /* the agent's next habit, or -1 */
    struct course last, other;
};

/* The reason that an agent last had for a deed that later steps may read. */
struct past_choice {
    int32_t next; /* the agent's next choice, or -1 */
    const struct node *node;
    uint32_t verbs; /* a bit for each that it gave */
    int32_t tick;
    struct line because;
};

/* An agent's first habit and its first choice, or -1. */
struct habits_start {
    int32_t habit, choice;
};

static struct habit *habit_of(struct habits *habits, const struct decision *decision)
{
    while (habits->first.count <= decision->agent)
        *LIST_PUSH(habits->first) = (struct habits_start){-1, -1};
    int32_t *first = &habits->first.items[decision->agent].habit;
    for (int32_t at = *first; at >= 0; at = habits->all.items[at].next)
        if (habits->all.items[at].chart == decision->chart)
            return &habits->all.items[at];
    struct habit *habit = LIST_PUSH(habits->all);
    *habit = (struct habit){.chart = decision->chart, .next = *first};
    *first = habits->all.count - 1;
    return habit;
}

static fix answer_of(const struct step *step)
{
    return step->node->kind == NODE_PICK ? step->limit : step->way;
}

/* Equal for decisions that did the same deeds, after picking the same candidates. */
static uint64_t effect_of(const struct decision_log *log, const struct decision *decision)
{
    struct hash hash = {0};
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        if (step_is_deed(step))
            hash_add(&hash, step->node->purpose);
        else if (step->node->kind == NODE_PICK && step_affirms(step))
            hash_add(&hash, step->limit);
    }
    return hash.state;
}

static bool is_origin(const struct past_choice *choice, const struct origin *origin)
{
    const struct node *node = choice->node;
    if (choice->tick != origin->tick)
        return false;
    if (!origin->deed)
        return node->line == origin->line;
    const int32_t verb = TABLE_FIND(node->brain->language->verbs, origin->deed);
    return (verb >= 0 && verb < 32 && choice->verbs >> verb & 1) ||
           (node->call && strcmp(node->call->signature->name, origin->deed) == 0);
}

/* Finds the innermost step up to a deed that read an earlier choice whose reason is known. */
static void find_earlier(const struct habits *habits, const struct decision_log *log,
                         const struct decision *decision, int32_t deed, struct novelty *novelty)
{
    for (int32_t i = deed; i >= 0; i--) {
        const struct origin *origin = &decision_step(log, decision, i)->origin;
        if (origin->agent == NOBODY || origin->agent >= habits->first.count)
            continue;
        const struct past_choice *earliest = NULL;
        for (int32_t at = habits->first.items[origin->agent].choice; at >= 0;
             at = habits->choices.items[at].next)
            if (is_origin(&habits->choices.items[at], origin) &&
                habits->choices.items[at].because.text[0])
                earliest = &habits->choices.items[at];
        if (earliest) {
            novelty->carrier = i;
            novelty->earlier = earliest->because;
            return;
        }
    }
}

static struct past_choice *choice_at(struct habits *habits, int32_t agent, const struct node *node)
{
    int32_t *first = &habits->first.items[agent].choice;
    for (int32_t at = *first; at >= 0; at = habits->choices.items[at].next)
        if (habits->choices.items[at].node == node)
            return &habits->choices.items[at];
    struct past_choice *choice = LIST_PUSH(habits->choices);
    *choice = (struct past_choice){*first, node, .tick = -1};
    *first = habits->choices.count - 1;
    return choice;
}

static void note_choices(struct habits *habits, const struct decision_log *log,
                         const struct decision *decision)
{
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        if (!step_is_deed(step))
            continue;
        struct novelty own = {0};
        find_earlier(habits, log, decision, i, &own);
        struct past_choice *choice = choice_at(habits, decision->agent, step->node);
        choice->because = sentence_because(log, decision, i, &own);
        choice->tick = decision->tick;
        choice->verbs = 0;
        for (int32_t k = 0; k < step->orders.count; k++)
            choice->verbs |= 1U << log->orders.items[step->orders.first + k].verb % 32;
    }
}

struct novelty habits_note(struct habits *habits, const struct decision_log *log,
                           const struct decision *decision)
{
    struct habit *habit = habit_of(habits, decision);
    const uint64_t effect = effect_of(log, decision);
    if (effect != habit->last.effect)
        habit->other = habit->last;
    const int32_t age = decision->tick - habit->other.tick;
    struct novelty novelty = {.fresh = age <= TICKS_PER_SECOND || effect != habit->last.effect};
    habit->last.tick = decision->tick;
    habit->last.effect = effect;
    habit->last.count = int_min(decision->steps.count, WAYS_KEPT);
    for (int32_t i = 0; i < habit->last.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        habit->last.ways[i] = (struct way_taken){step->node, answer_of(step)};
        for (int32_t k = 0; age <= HABIT_TICKS && k < habit->other.count; k++)
            if (habit->other.ways[k].node == step->node &&
                habit->other.ways[k].answer != answer_of(step))
                novelty.changed |= (uint64_t)1 << i;
    }
    if (log->brief)
        return novelty;
    const int32_t deed = explain_deed(log, decision);
    find_earlier(habits, log, decision, deed >= 0 ? deed : decision->steps.count - 1, &novelty);
    note_choices(habits, log, decision);
    return novelty;
}

void habits_free(struct habits *habits)
{
    free(habits->all.items);
    free(habits->first.items);
    free(habits->choices.items);
    *habits = (struct habits){0};
}
