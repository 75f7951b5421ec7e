#include "query/reason.h"

#include "query/explain.h"

/* An order is better explained by what was so than by something that was not, unless that has only
 * just ceased to be. */
static int32_t merit_of(const struct step *step, bool changed, bool fresh)
{
    const bool affirms = step_affirms(step);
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
        if (step->influence >= INFLUENCE_ARGUMENTS && step_affirms(step))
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

static struct line change_of(struct audience audience, const struct decision_log *log,
                             const struct decision *decision, const struct facts *facts,
                             uint64_t changed)
{
    for (int32_t i = 0; i < int_min(decision->steps.count, WAYS_KEPT); i++) {
        const struct step *step = decision_step(log, decision, i);
        if (!(changed >> i & 1))
            continue;
        if ((facts->count > 0 && facts->steps[0] == i) ||
            (facts->count > 1 && facts->steps[1] == i))
            break;
        const bool leads_to_deed =
            facts->deed < 0 ||
            (i < facts->deed && !sentence_is_aside(log, decision, i, facts->deed));
        if (step->said > 0 && step->node->kind <= NODE_ROLL && leads_to_deed)
            return sentence_render(audience, decision->agent, log_text(log, step->said));
    }
    return (struct line){""};
}

struct reason reason_of(struct audience audience, const struct decision_log *log,
                        const struct decision *decision, struct novelty novelty)
{
    struct reason reason = {.step = deciding_step(log, decision, novelty)};
    reason.facts =
        sentence_facts(log, decision, explain_deed(log, decision), &novelty, reason.step);
    reason.text = sentence_of(audience, log, decision, &reason.facts, &novelty);
    reason.change = change_of(audience, log, decision, &reason.facts, novelty.changed);
    const struct step *deciding = decision_step(log, decision, reason.step);
    for (int32_t i = reason.facts.count - 1; i >= 0 && !deciding->forced; i--) {
        const struct step *fact = decision_step(log, decision, reason.facts.steps[i]);
        if (fact->node->kind != NODE_DO &&
            (fact->influence > INFLUENCE_DEEDS || deciding->influence <= INFLUENCE_DEEDS))
            reason.step = reason.facts.steps[i];
    }
    return reason;
}

const struct decision *reason_main_decision(const struct decision_log *log, int32_t agent)
{
    const struct decision *best = NULL;
    int32_t most = 0;
    for (int32_t i = 0; i < log->decisions.count; i++) {
        const struct decision *decision = &log->decisions.items[i];
        const int32_t deed = decision->agent == agent ? explain_deed(log, decision) : -1;
        const int32_t weight =
            decision->steps.count +
            BRAIN_NODE_LIMIT *
                (deed < 0 ? 0 : explain_rank(log, decision_step(log, decision, deed)));
        if (decision->agent == agent && weight > most) {
            best = decision;
            most = weight;
        }
    }
    return best;
}
