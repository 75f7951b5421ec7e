#include "query/reason.h"

#include <stdlib.h>

#include "query/explain.h"

enum { WAYS_KEPT = 64 };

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

static struct habit *habit_of(struct habits *habits, const struct decision *decision)
{
    while (habits->first.count <= decision->agent)
        *LIST_PUSH(habits->first) = -1;
    int32_t *first = &habits->first.items[decision->agent];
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
        if (step->node->kind == NODE_DO && step->node->deed != DEED_LET)
            hash_add(&hash, step->node->purpose);
        else if (step->node->kind == NODE_PICK && step->way == 0)
            hash_add(&hash, step->limit);
    }
    return hash.state;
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
    return novelty;
}

void habits_free(struct habits *habits)
{
    free(habits->all.items);
    free(habits->first.items);
    *habits = (struct habits){0};
}

/* An order is better explained by what was so than by something that was not, unless that has only
 * just ceased to be. */
static int32_t merit_of(const struct step *step, bool changed, bool fresh)
{
    const bool affirms = step->way == 0 || step->node->kind == NODE_BAG;
    if (step->node->kind == NODE_DO)
        return 0;
    return 1 + 64 * step->forced + 32 * (step->influence > INFLUENCE_DEEDS) +
           16 * (step->influence > INFLUENCE_NONE) + 8 * (changed && (affirms || fresh)) +
           4 * affirms + 2 * (step->influence >= INFLUENCE_SILENCE);
}

static bool is_slot(const struct expression *expression, int32_t slot)
{
    return expression && expression->kind == EXPRESSION_LOCAL && expression->index == slot;
}

/* The choice itself; or, if that is a place and not an agent, a measure of it. */
static bool reads_slot(const struct expression *expression, int32_t slot)
{
    const struct call *call =
        expression && expression->kind == EXPRESSION_SENSE ? expression->call : NULL;
    return is_slot(expression, slot) || (call && call->count == 1 && is_slot(call->args[0], slot) &&
                                         call->args[0]->form.kind != VALUE_AGENT);
}

/* A test of what a pick chose, in this walk, only passes that choice on. */
static int32_t choice_behind(const struct decision_log *log, const struct decision *decision,
                             int32_t index)
{
    const struct step *test = decision_step(log, decision, index);
    const struct origin *origin = &test->origin;
    bool passed_set = false;
    for (int32_t i = index - 1; test->node->kind == NODE_ASK && !test->forced && i >= 0; i--) {
        const struct step *step = decision_step(log, decision, i);
        const struct node *node = step->node;
        const bool named = reads_slot(test->node->test.value, node->index) ||
                           reads_slot(test->node->test.limit, node->index);
        if (node->kind == NODE_PICK && (named || passed_set))
            return step->influence > INFLUENCE_DEEDS || test->influence <= INFLUENCE_DEEDS ? i
                                                                                           : index;
        if (node->kind == NODE_DO && node->deed == DEED_LET && named)
            break;
        passed_set |= origin->agent == decision->agent && origin->tick == decision->tick &&
                      origin->line == node->line;
    }
    return index;
}

/* Tests that only let the agent act at all say less than a later one that failed, and so chose
 * between two orders; unless something that it found there shaped the order. */
static int32_t past_gates(const struct decision_log *log, const struct decision *decision,
                          int32_t best)
{
    const struct step *gate = decision_step(log, decision, best);
    int32_t fork = best;
    for (int32_t i = best + 1;
         gate->influence == INFLUENCE_SILENCE && !gate->forced && i < explain_deed(log, decision);
         i++) {
        const struct step *step = decision_step(log, decision, i);
        if (step->influence >= INFLUENCE_ARGUMENTS &&
            (step->way == 0 || step->node->kind == NODE_BAG))
            fork = best;
        else if (step->influence == INFLUENCE_VERBS)
            fork = i;
    }
    return fork;
}

static int32_t deciding_step(const struct decision_log *log, const struct decision *decision,
                             struct novelty novelty)
{
    const int32_t deed = int_max(0, explain_deed(log, decision));
    int32_t best = deed, most = 0;
    for (int32_t i = 0; i < decision->steps.count; i++) {
        /* What follows the deed in the headline explains it only if nothing before it does. */
        if (i > deed && decision_step(log, decision, best)->influence > INFLUENCE_DEEDS &&
            best <= deed)
            break;
        const bool changed = i < WAYS_KEPT && novelty.changed >> i & 1;
        const int32_t merit = merit_of(decision_step(log, decision, i), changed, novelty.fresh);
        if (merit > 0 && merit >= most) {
            best = i;
            most = merit;
        }
    }
    /* Where no one step could have brought an order about, it is the test that ended the walk. */
    const struct step *chosen = decision_step(log, decision, best);
    if (decision->orders.count == 0 && chosen->influence <= INFLUENCE_DEEDS && !chosen->forced &&
        deed > best && chosen->node->kind == NODE_ASK &&
        decision_step(log, decision, deed - 1)->node->kind == NODE_ASK)
        best = deed - 1;
    return choice_behind(log, decision, past_gates(log, decision, best));
}

/* The `set` on a line of a brain, or NULL. */
static const struct node *node_on_line(const struct brain *brain, int32_t line)
{
    for (int32_t c = 0; c < brain->chart_count; c++)
        for (int32_t n = 0; n < brain->charts[c].node_count; n++)
            if (brain->charts[c].nodes[n].line == line && brain->charts[c].nodes[n].kind == NODE_DO)
                return &brain->charts[c].nodes[n];
    return NULL;
}

/* Whether all that the step did was to look up what had been chosen before. */
static bool carries_out(const struct step *step, const struct decision *decision)
{
    const struct expression *value = step->node->test.value;
    if (step->origin.agent == NOBODY || step->forced ||
        (step->origin.agent == decision->agent && step->origin.tick == decision->tick))
        return false;
    return step->origin.deed || step->node->kind == NODE_DO ||
           (step->node->kind == NODE_ASK && step->way == 0 && value->form.kind >= VALUE_FLAG &&
            (value->kind == EXPRESSION_VARIABLE || value->kind == EXPRESSION_TEAM_VARIABLE));
}

static void add_earlier_choice(struct line *text, const struct setup *setup,
                               const struct step *step, const struct decision *decision)
{
    const struct origin *origin = &step->origin;
    const struct node *set = origin->deed ? NULL : node_on_line(step->node->brain, origin->line);
    line_add(text, ", as %s chose %s ago",
             origin->agent == decision->agent ? "it" : setup_name(setup, origin->agent),
             explain_ticks(decision->tick - origin->tick).text);
    if (set || origin->deed)
        line_add(text, " (%s)", set ? set->text : origin->deed);
}

/* What was done because of a step: the decision's chief deed, unless that came before it. */
static struct line deed_after(const struct decision_log *log, const struct decision *decision,
                              int32_t index)
{
    for (int32_t i = index; index > explain_deed(log, decision) && i < decision->steps.count; i++)
        if (decision_step(log, decision, i)->orders.count > 0)
            return line_of("%s", step_result(log, decision_step(log, decision, i)));
    return explain_what(log, decision);
}

struct reason reason_of(const struct setup *setup, const struct decision_log *log,
                        const struct decision *decision, struct novelty novelty)
{
    const int32_t index = deciding_step(log, decision, novelty);
    struct reason reason = {index, deed_after(log, decision, index)};
    const struct step *step = decision_step(log, decision, reason.step);
    const struct node *node = step->node;
    const struct line numbers = explain_numbers(setup, log, step);
    if (decision->exhausted)
        line_add(&reason.text, ": cut short, at the limit of work");
    else if (carries_out(step, decision))
        add_earlier_choice(&reason.text, setup, step, decision);
    else if (node->kind == NODE_PICK)
        line_add(&reason.text, ": %s %s", node->text, explain_margin(setup, log, step).text);
    else if (node->kind == NODE_ROLL && !step->forced && step->way == 0)
        line_add(&reason.text, ", on a lucky roll (%s %d%%)", node->text, fix_percent(step->limit));
    else if (node->kind != NODE_DO)
        line_add(&reason.text,
                 numbers.text[0] && !step->forced ? ": %s %s%s (%s)" : ": %s %s%s%.0s", node->text,
                 step->forced ? "forced " : "", step_result(log, step), numbers.text);
    return reason;
}

const struct decision *reason_main_decision(const struct decision_log *log, int32_t agent)
{
    const struct decision *best = NULL;
    int32_t most = 0;
    for (int32_t i = 0; i < log->decisions.count; i++) {
        const struct decision *decision = &log->decisions.items[i];
        const int32_t weight =
            decision->steps.count + (decision->orders.count > 0 ? BRAIN_NODE_LIMIT : 0);
        if (decision->agent == agent && weight > most) {
            best = decision;
            most = weight;
        }
    }
    return best;
}
