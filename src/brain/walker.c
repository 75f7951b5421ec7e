#include "brain/walker.h"

#include <string.h>

#include "brain/evaluate.h"
#include "core/text.h"

/* The walker's part of a step. */
struct finding {
    int32_t way;
    fix value, limit;
};

static struct step *current_step(const struct walk *walk)
{
    return &walk->think.log->steps.items[walk->think.log->steps.count - 1];
}

/* The latest force or pin that has a say at this node. */
static struct force *force_on(const struct node *node, const struct walk *walk)
{
    for (int32_t i = walk->force_count - 1; i >= 0; i--) {
        struct force *force = &walk->forces[i];
        if (force->agent == walk->think.agent && (!force->used || force->ticks > 0) &&
            strcmp(force->node.text, node->name) == 0 &&
            (!force->chart.text[0] || strcmp(force->chart.text, walk->chart->name) == 0))
            return force;
    }
    return NULL;
}

static void use_force(struct force *force, const struct walk *walk, bool changed)
{
    force->used = true;
    force->changed |= changed;
    if (walk->think.log)
        current_step(walk)->forced = true;
}

/* The way out of an ask, a roll or a bag, once any force has had its say. */
static int32_t forced_way(const struct node *node, const struct walk *walk, int32_t way)
{
    struct force *force = force_on(node, walk);
    if (!force)
        return way;
    int64_t forced = strcmp(force->result.text, "yes") != 0;
    if (node->kind == NODE_BAG && !text_to_int(force->result.text, 0, node->way_count - 1, &forced))
        return way;
    use_force(force, walk, forced != way);
    return (int32_t)forced;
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

static void score_candidate(const struct node *node, struct walk *walk, struct candidate *weighed)
{
    struct decision_log *log = think_watched(&walk->think) ? walk->think.log : NULL;
    weighed->score = 0;
    weighed->failed = -1;
    weighed->first_term = log ? log->numbers.count : 0;
    for (int32_t i = 0; i < node->part_count; i++) {
        const struct pick_part *part = &node->parts[i];
        if (part->kind == PART_LET) {
            walk->locals[part->slot] = evaluate(part->test.value, walk);
            continue;
        }
        const fix value = evaluate_number(part->test.value, walk);
        if (part->kind == PART_SCORE) {
            weighed->score = value_saturate(weighed->score + value);
            if (log)
                *LIST_PUSH(log->numbers) = value;
            continue;
        }
        weighed->value = value;
        weighed->limit = evaluate_number(part->test.limit, walk);
        if (!op_holds(part->test.op, value, weighed->limit)) {
            weighed->failed = i;
            weighed->score = 0;
            return;
        }
    }
}

static void describe(const struct source *source, struct walk *walk, union value value,
                     struct candidate *candidate)
{
    const struct form *form = &source->is.form;
    if (source->describe) {
        candidate->placed = source->describe(&walk->think, value, &candidate->name, &candidate->at);
        return;
    }
    candidate->at = NOWHERE;
    if (form->kind == VALUE_PLACE) {
        candidate->at = value.place;
        candidate->name =
            word_of(line_of("%d,%d", fix_int(value.place.x), fix_int(value.place.y)).text);
    } else {
        candidate->name = readings_text(walk, form, value);
    }
    if (form->kind == VALUE_AGENT)
        candidate->at = walk->brain->language->vocabularies[OWN_WORDS]->locate(&walk->think,
                                                                               value_index(value));
    candidate->placed = !is_nowhere(candidate->at);
}

static fix candidate_number(const struct source *source, union value value)
{
    if (source->is.form.kind != VALUE_PLACE)
        return value_index(value);
    struct hash hash = {0};
    hash_add_vec3(&hash, value.place);
    return (fix)(hash.state >> 1);
}

/* The highest score wins, and the earliest among equals. */
static struct finding pick(const struct node *node, struct walk *walk)
{
    const struct source *source = call_source(node->call);
    struct decision_log *log = think_watched(&walk->think) ? walk->think.log : NULL;
    struct force *force = force_on(node, walk);
    const int32_t skipped = walk->trial.node == node ? walk->trial.skipped : -1;
    const struct span offered = evaluate_source(node->call, walk);
    const int32_t marks = log ? log->marks.count : 0;
    struct candidate weighed = {0};
    int32_t best = -1, forced = -1;
    fix best_score = 0, forced_score = 0;
    for (int32_t i = 0; i < offered.count; i++) {
        if (!evaluate_next_candidate(node->call, walk, offered, i, node->index,
                                     node->candidate_cost))
            break;
        score_candidate(node, walk, &weighed);
        if (log || force)
            describe(source, walk, walk->locals[node->index], &weighed);
        if (log)
            *LIST_PUSH(log->candidates) = weighed;
        if (force && forced < 0 && (weighed.failed < 0 || force->ticks > 0) &&
            strcmp(force->result.text, weighed.name.text) == 0) {
            forced = i;
            forced_score = weighed.score;
        }
        if (weighed.failed < 0 && i != skipped && (best < 0 || weighed.score > best_score)) {
            best = i;
            best_score = weighed.score;
        }
    }
    const bool emptied = force && forced < 0 && strcmp(force->result.text, "none") == 0;
    if (forced >= 0 || emptied) {
        use_force(force, walk, forced != best);
        best = forced;
        best_score = forced_score;
    }
    if (walk->trial.node == node && walk->trial.way == 1)
        best = -1;
    if (log) {
        /* The candidates stand on the map themselves, and each one's marks would bury them. */
        log->marks.count = marks;
        current_step(walk)->winner = best;
    }
    walk->offered.count = offered.first;
    walk->candidate = 0;
    if (best < 0)
        return (struct finding){.way = 1, .limit = -1};
    walk->locals[node->index] = walk->offered.items[offered.first + best];
    return (struct finding){0, best_score, candidate_number(source, walk->locals[node->index])};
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
    const struct memory memory = {evaluate(node->test.value, walk), walk->think.tick,
                                  walk->think.agent, node->line};
    if (node->deed == DEED_LET) {
        walk->locals[node->index] = memory.value;
    } else if (node->deed == DEED_SET) {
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
    if (!node->call)
        remember(node, walk);
    else if (!evaluate_arguments(node->call, walk, args))
        THINK_SAY(&walk->think, "nothing, for want of a target");
    else if (node->deed == DEED_VERB)
        give_verb(node, walk, args);
    else
        ((const struct action *)node->call->signature)->perform(&walk->think, args);
}

static inline struct finding visit(const struct node *node, struct walk *walk)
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
        return pick(node, walk);
    case NODE_DO:
        act(node, walk);
        return found;
    }
    if (walk->force_count > 0)
        found.way = forced_way(node, walk, found.way);
    if (walk->trial.node == node)
        found.way = walk->trial.way;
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
    step->value = found.value;
    step->limit = found.limit;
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
    for (int32_t at = 0; at != CHART_END && walk->work_left > 0;) {
        const struct node *node = &chart->nodes[at];
        walk->purpose = node->purpose;
        walk->repeat = node->repeat;
        walk->work_left -= node->cost;
        at = node->ways[plain && node->kind == NODE_ASK ? !holds(&node->test, walk)
                        : log                           ? visit_logged(node, walk)
                                                        : visit(node, walk).way]
                 .next;
    }
    if (log)
        *LIST_PUSH(log->decisions) =
            (struct decision){walk->think.tick,
                              walk->think.agent,
                              chart,
                              {first_step, log->steps.count - first_step},
                              {first_order, log->orders.count - first_order},
                              walk->work_left <= 0};
}
