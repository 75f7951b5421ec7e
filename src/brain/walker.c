#include "brain/walker.h"

#include <string.h>

#include "brain/visit.h"
#include "core/text.h"

struct force *force_on(const char *node, const struct walk *walk)
{
    for (int32_t i = walk->force_count - 1; i >= 0; i--) {
        struct force *force = &walk->forces[i];
        if (force->agent == walk->think.agent && (!force->used || force->ticks > 0) &&
            strcmp(force->node.text, node) == 0 &&
            (!force->chart.text[0] || strcmp(force->chart.text, walk->chart->name) == 0))
            return force;
    }
    return NULL;
}

void use_force(struct force *force, const struct walk *walk, bool changed)
{
    force->used = true;
    force->changed |= changed;
    if (walk->think.log)
        current_step(walk)->forced = true;
}

const char *const bend_names[] = {"",          "@blind",     "@turncoat", "@aimless",
                                  "@worst",    "@lucky",     "@unlucky",  "@contrary",
                                  "@hesitant", "@forgetful", "@gentle",   NULL};

bool walker_note_bent(struct walk *walk, enum bend bend)
{
    walk->bent |= BEND_BIT(bend);
    if (walk->think.log && bend != BEND_HESITANT && bend != BEND_FORGETFUL)
        current_step(walk)->bend = bend;
    return true;
}

static int32_t bent_way(const struct node *node, struct walk *walk, int32_t way)
{
    const bool has_dice = node->kind == NODE_ROLL || node->kind == NODE_BAG;
    const enum bend bend = node->kind == NODE_ASK               ? BEND_CONTRARY
                           : walk->bends & BEND_BIT(BEND_LUCKY) ? BEND_LUCKY
                                                                : BEND_UNLUCKY;
    const int32_t bent = bend == BEND_CONTRARY ? !way
                         : bend == BEND_LUCKY  ? 0
                                               : node->way_count - 1;
    return (has_dice || node->kind == NODE_ASK) && walk->bends & BEND_BIT(bend) && bent != way &&
                   walker_note_bent(walk, bend)
               ? bent
               : way;
}

/* -1 if the node has no such way. */
static int32_t way_of_result(const struct node *node, const char *result)
{
    int64_t way = node->way_count - 1;
    if (node->kind <= NODE_ROLL)
        return strcmp(result, "yes") != 0;
    if (node->kind == NODE_BAG)
        return text_to_int(result, 0, node->way_count - 1, &way) ? (int32_t)way : -1;
    while (way >= 0 && strcmp(node->ways[way].label, result) != 0)
        way--;
    return (int32_t)way;
}

int32_t forced_way(const struct node *node, const struct walk *walk, int32_t way)
{
    struct force *force = force_on(node->name, walk);
    const int32_t forced = force ? way_of_result(node, force->result.text) : -1;
    if (forced >= 0)
        use_force(force, walk, forced != way);
    return walk->trial.node == node ? walk->trial.way : forced >= 0 ? forced : way;
}

struct word force_result_of(const struct node *node, int32_t way)
{
    return node->kind == NODE_BAG ? fix_text(fix_of(way)) : word_of(node->ways[way].label);
}

static struct finding draw_from_bag(const struct node *node, struct walk *walk)
{
    fix weights[NODE_WAY_LIMIT] = {0};
    struct finding found = {.value = dice_fraction(think_dice(&walk->think, 0))};
    for (int32_t i = 0; i < node->way_count; i++) {
        weights[i] = fix_clamp(evaluate_number(node->ways[i].weight, walk), 0, FIX(1e6));
        found.limit += weights[i];
        if (walk->think.log)
            *LIST_PUSH(walk->think.log->numbers) = weights[i];
    }
    fix rest = fix_mul(found.value, found.limit);
    for (; found.way < node->way_count - 1 && rest >= weights[found.way]; found.way++)
        rest -= weights[found.way];
    return found;
}

static void give_verb(const struct node *node, struct walk *walk, const union value *args)
{
    const struct verb *verb = &walk->brain->language->verbs[node->index];
    struct order order = {.verb = (int16_t)node->index};
    if (verb->has_target)
        order.target = (int16_t)value_index(*args++);
    for (int32_t i = 0; i < node->call->count - verb->has_target; i++)
        order.args[i] = verb->args[i].form.kind == VALUE_NUMBER ? (int32_t)args[i].number
                                                                : value_index(args[i]);
    think_order(&walk->think, order);
}

/* Of several agents that set a team's variable in one tick, the first has its way. */
static void remember(const struct node *node, struct walk *walk)
{
    struct memory memory = {
        evaluate(node->test.value, walk), walk->think.tick, walk->think.agent, node->line, {0}};
    if (node->deed == DEED_LET) {
        *walk_set_local(walk, node->index) = memory.value;
    } else if (node->deed == DEED_SET) {
        const struct memory *old = &walk->variables[node->index];
        memory.before = old->tick == memory.tick && old->line > 0 ? old->before : old->value;
        walk->variables[node->index] = memory;
    } else {
        struct team_memory *shared = &walk->team_memories[walk->team_slots[node->index]];
        if (!shared->written || shared->next.agent == memory.agent)
            shared->next = memory;
        shared->written = walk->team_written = true;
    }
    if (node->variable)
        THINK_SAY(&walk->think, "%s = %s", node->variable,
                  readings_text(walk, &node->test.value->form, memory.value).text);
}

static void act(const struct node *node, struct walk *walk)
{
    union value args[PARAMETER_LIMIT];
    if (node->deed == DEED_ENTER) {
        visit_enter(node, walk);
    } else if (!node->call) {
        if (node->deed != DEED_FAIL)
            remember(node, walk);
    } else if (!evaluate_arguments(node->call, walk, args)) {
        THINK_SAY(&walk->think, "nothing, for want of a target");
        think_idle(&walk->think);
    } else if (node->deed == DEED_VERB) {
        give_verb(node, walk, args);
    } else {
        ((const struct action *)node->call->signature)->perform(&walk->think, args);
    }
}

SPECIALISED struct finding visit(const struct node *node, struct walk *walk)
{
    struct finding found = {0};
    switch (node->kind) {
    case NODE_ASK:
        found.value = evaluate_number(node->test.value, walk);
        found.limit = evaluate_number(node->test.limit, walk);
        found.way = !op_holds(node->test.op, found.value, found.limit);
        break;
    case NODE_ROLL:
        found.value = dice_fraction(think_dice(&walk->think, 0));
        found.limit = fix_clamp(evaluate_number(node->test.value, walk), 0, FIX_ONE);
        found.way = found.value >= found.limit;
        break;
    case NODE_BAG:
        found = draw_from_bag(node, walk);
        break;
    case NODE_PICK:
        return visit_pick(node, walk);
    case NODE_STATE:
        return visit_machine(node, walk);
    case NODE_SEQUENCE:
        return visit_sequence(node, walk);
    case NODE_DO:
        if (node->deed == DEED_WAIT)
            return visit_wait(node, walk);
        act(node, walk);
        return found;
    }
    if (walk->bends)
        found.way = bent_way(node, walk, found.way);
    if (walk->force_count > 0 || walk->trial.node)
        found.way = forced_way(node, walk, found.way);
    return found;
}

static int32_t visit_logged(const struct node *node, struct walk *walk)
{
    struct decision_log *log = walk->think.log;
    struct step *step = LIST_PUSH(log->steps);
    *step = (struct step){.node = node,
                          .winner = -1,
                          .origin.agent = NOBODY,
                          .weights.first = log->numbers.count,
                          .candidates.first = log->candidates.count,
                          .marks.first = log->marks.count,
                          .orders.first = log->orders.count,
                          .readings.first = log->readings.count};
    if (log->opens)
        readings_add(node, walk);
    const struct finding found = visit(node, walk);
    step->way = found.way;
    if (!log->brief) {
        step->said =
            words_fill(node->kind == NODE_DO ? node->words : node->ways[found.way].words, walk);
        step->aim = words_fill(node->aim, walk);
        if (log->opens && !step->said && node->kind <= NODE_ROLL && found.way == 1)
            step->unsaid = words_fill(node->ways[0].words, walk);
    }
    step->value = found.value;
    step->limit = found.limit;
    if (step->search.cell_size > 0)
        step->search.notes.count = log->searches.notes.count - step->search.notes.first;
    step->weights.count = node->kind == NODE_BAG ? node->way_count : 0;
    step->candidates.count = log->candidates.count - step->candidates.first;
    step->marks.count = log->marks.count - step->marks.first;
    step->orders.count = log->orders.count - step->orders.first;
    step->readings.count = log->readings.count - step->readings.first;
    return found.way;
}

static bool holds(const struct comparison *test, struct walk *walk)
{
    const fix value = evaluate_number(test->value, walk);
    return op_holds(test->op, value, evaluate_number(test->limit, walk));
}

void walker_run(const struct chart *chart, struct walk *walk)
{
    struct decision_log *log = walk->think.log;
    const int32_t first_step = log ? log->steps.count : 0;
    const int32_t first_order = log ? log->orders.count : 0;
    /* Most nodes are asks, and most walks have nothing to note and nothing to overrule them. */
    const bool plain = !log && walk->force_count == 0 && !walk->trial.node;
    walk->chart = chart;
    walk->work_left = WALK_WORK_LIMIT;
    walk->imagined_work = 0;
    walk->keeps_values = !think_watched(&walk->think) && !walk->bends;
    walk_forget_values(walk);
    if (chart->sequence_count > 0)
        sequences_begin(chart, walk);
    const struct way *way = &(const struct way){.next = 0};
    for (int32_t at = 0; at != CHART_END && walk->work_left > 0; at = way->next) {
        const struct node *node = &chart->nodes[at];
        walk->purpose = node->purpose;
        walk->repeat = node->repeat;
        walk->work_left -= node->cost;
        if (plain && node->kind == NODE_ASK) {
            /* A branch lets the processor guess the next node, where an index would have it wait
             * for the sense. The empty `asm` keeps the compiler from turning one into the other. */
            way = node->ways;
            if (!holds(&node->test, walk)) {
                __asm__ volatile("");
                way++;
            }
            continue;
        }
        const int32_t taken = log ? visit_logged(node, walk) : visit(node, walk).way;
        way = &node->ways[walk->detours ? DETOUR : taken];
        walk->detours = false;
        if (node->kind >= NODE_DO && (node->kind > NODE_DO || node->deed != DEED_LET))
            walk_forget_values(walk);
    }
    if (way->rest && way->next == CHART_END)
        sequences_rest(way->rest, walk);
    if (log)
        *LIST_PUSH(log->decisions) =
            (struct decision){walk->think.tick,
                              walk->think.agent,
                              chart,
                              {first_step, log->steps.count - first_step},
                              {first_order, log->orders.count - first_order},
                              walk->work_left <= 0};
}
