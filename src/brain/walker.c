#include "brain/walker.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

/* What a node found; the walker's part of a step. */
struct finding {
    int32_t way;
    fix value, limit;
};

static inline fix evaluate(const struct operand *operand, const struct think *t)
{
    if (operand->sense)
        return operand->sense->measure(t);
    return operand->knob >= 0 ? t->knobs[operand->knob] : operand->constant;
}

static struct step *current_step(const struct think *t)
{
    return &t->log->steps.items[t->log->steps.count - 1];
}

static struct force *force_on(const struct linked_node *node, const struct think *t)
{
    for (int32_t i = t->force_count - 1; i >= 0; i--) {
        struct force *force = &t->forces[i];
        if (force->agent == t->agent && !force->used &&
            strcmp(force->node.text, node->node->name) == 0)
            return force;
    }
    return NULL;
}

static void use_force(struct force *force, const struct think *t)
{
    force->used = true;
    if (t->log)
        current_step(t)->forced = true;
}

/* The way out of an ask, a roll or a bag, once any force has had its say. */
static int32_t forced_way(const struct linked_node *node, const struct think *t, int32_t way)
{
    struct force *force = force_on(node, t);
    if (!force)
        return way;
    int64_t forced = strcmp(force->result.text, "yes") != 0;
    if (node->kind == NODE_BAG && !text_to_int(force->result.text, 0, node->way_count - 1, &forced))
        return way;
    use_force(force, t);
    return (int32_t)forced;
}

static struct finding draw_from_bag(const struct linked_node *node, const struct think *t)
{
    fix weights[NODE_WAY_LIMIT] = {0};
    struct finding found = {.value = dice_fraction(think_dice(t, 0))};
    for (int32_t i = 0; i < node->way_count; i++) {
        weights[i] = fix_max(0, evaluate(&node->weights[i], t));
        found.limit += weights[i];
        if (t->log)
            *LIST_PUSH(t->log->weights) = weights[i];
    }
    fix rest = fix_mul(found.value, found.limit);
    for (; found.way < node->way_count - 1 && rest >= weights[found.way]; found.way++)
        rest -= weights[found.way];
    return found;
}

static void weigh(const struct linked_node *node, const struct think *t, struct candidate *weighed)
{
    weighed->score = 0;
    for (int32_t i = 0; i < node->filter_count; i++) {
        const struct comparison *filter = &node->filters[i];
        weighed->value = evaluate(&filter->value, t);
        weighed->limit = evaluate(&filter->limit, t);
        weighed->failed = i;
        if (!op_holds(filter->op, weighed->value, weighed->limit))
            return;
    }
    weighed->failed = -1;
    for (int32_t i = 0; i < node->term_count; i++) {
        const struct comparison *term = &node->terms[i];
        weighed->terms[i] = fix_mul(evaluate(&term->value, t), evaluate(&term->limit, t));
        weighed->score += weighed->terms[i];
    }
}

static struct finding pick(const struct linked_node *node, struct think *t)
{
    const struct source *source = node->source;
    struct force *force = force_on(node, t);
    const bool watched = think_watched(t);
    const int32_t count = (source->count ? source : t->agents)->count(t);
    const int32_t marks = watched ? t->log->marks.count : 0;
    struct finding found = {.way = 1, .limit = -1};
    struct candidate weighed = {0};
    int32_t winner = -1;
    for (int32_t i = 0; i < count; i++) {
        weighed.id = t->candidate = source->candidate ? source->candidate(t, i) : i;
        weigh(node, t, &weighed);
        if (watched || force)
            weighed.placed = (source->describe ? source : t->agents)
                                 ->describe(t, weighed.id, &weighed.name, &weighed.at);
        if (watched)
            *LIST_PUSH(t->log->candidates) = weighed;
        if (weighed.failed >= 0 || (force && force->used))
            continue;
        const bool forced = force && strcmp(force->result.text, weighed.name.text) == 0;
        if (forced)
            use_force(force, t);
        if (forced || winner < 0 || weighed.score > found.value) {
            found = (struct finding){0, weighed.score, weighed.id};
            winner = i;
        }
    }
    t->picked[node->node->param] = (int32_t)found.limit;
    if (watched) {
        /* The candidates stand on the map themselves; every sense's marks for each would bury it.
         */
        t->log->marks.count = marks;
        current_step(t)->winner = winner;
    }
    return found;
}

static inline struct finding visit(const struct linked_node *node, struct think *t)
{
    struct finding found = {0};
    t->purpose = node->purpose;
    switch (node->kind) {
    case NODE_ASK:
        found.value = evaluate(&node->test.value, t);
        found.limit = evaluate(&node->test.limit, t);
        found.way = !op_holds(node->test.op, found.value, found.limit);
        break;
    case NODE_ROLL:
        found.value = dice_fraction(think_dice(t, 0));
        found.limit = fix_clamp(evaluate(&node->test.value, t), 0, FIX_ONE);
        found.way = found.value >= found.limit;
        break;
    case NODE_BAG:
        found = draw_from_bag(node, t);
        break;
    case NODE_PICK:
        return pick(node, t);
    case NODE_DO:
        t->param = node->node->param;
        t->amount = found.value = evaluate(&node->test.limit, t);
        node->action->perform(t);
        return found;
    }
    if (t->force_count > 0)
        found.way = forced_way(node, t, found.way);
    return found;
}

static void open_step(struct decision_log *log, const struct linked_node *node)
{
    struct step *step = LIST_PUSH(log->steps);
    step->node = node;
    step->forced = false;
    step->winner = -1;
    step->source_agent = NOBODY;
    step->words[0] = '\0';
    step->weights.first = log->weights.count;
    step->candidates.first = log->candidates.count;
    step->marks.first = log->marks.count;
    step->orders.first = log->orders.count;
}

static void close_step(const struct think *t, struct finding found)
{
    const struct decision_log *log = t->log;
    struct step *step = current_step(t);
    step->way = found.way;
    step->value = found.value;
    step->limit = found.limit;
    step->weights.count = log->weights.count - step->weights.first;
    step->candidates.count = log->candidates.count - step->candidates.first;
    step->marks.count = log->marks.count - step->marks.first;
    step->orders.count = log->orders.count - step->orders.first;
}

void walker_run(const struct linked_chart *chart, struct think *t)
{
    struct decision_log *log = t->log;
    const int32_t first_step = log ? log->steps.count : 0;
    const int32_t first_order = log ? log->orders.count : 0;
    for (int32_t i = 0; i < PICK_SLOTS; i++)
        t->picked[i] = -1;
    for (int32_t at = 0; at >= 0;) {
        const struct linked_node *node = &chart->nodes[at];
        if (log)
            open_step(log, node);
        const struct finding found = visit(node, t);
        if (log)
            close_step(t, found);
        at = node->next[found.way];
    }
    if (log)
        *LIST_PUSH(log->decisions) =
            (struct decision){t->tick,
                              t->agent,
                              chart,
                              {first_step, log->steps.count - first_step},
                              {first_order, log->orders.count - first_order}};
}

void think_write(struct think *t, const char *format, ...)
{
    struct step *step = current_step(t);
    va_list args;
    va_start(args, format);
    vsnprintf(step->words, sizeof step->words, format, args);
    va_end(args);
}
