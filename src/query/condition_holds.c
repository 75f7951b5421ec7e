/* Asking a condition about a decision, an event or a state. */
#include <string.h>
#include <strings.h>

#include "match/program_pick.h"
#include "match/schedule.h"
#include "match/spelling.h"
#include "query/probe.h"

enum verdict { ABSENT, FAILS, HOLDS };

struct asking {
    const struct condition *condition;
    const struct subject *subject;
    const struct query_term *term;
    int32_t step;
};

static enum verdict compare(const struct asking *asking, const struct probe *probe, fix value)
{
    return op_holds(asking->term->op, value, probe->value) ? HOLDS : FAILS;
}

static enum verdict equality(const struct asking *asking, bool same)
{
    return same == (asking->term->op == OP_EQ) ? HOLDS : FAILS;
}

static enum verdict compare_name(const struct asking *asking, const char *name)
{
    return equality(asking, strcasecmp(name, asking->term->value) == 0);
}

static enum verdict ask_steps(struct asking *asking, const struct probe *probe)
{
    const struct subject *subject = asking->subject;
    enum verdict so_far = ABSENT;
    for (int32_t i = 0; i < subject->decision->steps.count; i++) {
        const struct step *step = decision_step(subject->log, subject->decision, i);
        if (probe->origin == OF_FORCED ? !step->forced
                                       : (int32_t)step->node->purpose != probe->index ||
                                             (int32_t)step->node->kind != probe->arg)
            continue;
        const fix result =
            step->node->kind == NODE_BAG ? fix_of(step->way) : fix_flag(step_affirms(step));
        const enum verdict verdict =
            probe->origin == OF_WINNER   ? compare_name(asking, step_result(subject->log, step))
            : probe->origin == OF_FORCED ? compare(asking, probe, FIX_ONE)
            : probe->origin == OF_NODE   ? compare(asking, probe, result)
                                         : compare(asking, probe, step->value);
        if (verdict == HOLDS) {
            asking->step = int_max(asking->step, i);
            return HOLDS;
        }
        so_far = FAILS; /* a namesake may yet hold */
    }
    return probe->origin == OF_FORCED && so_far == ABSENT ? compare(asking, probe, 0) : so_far;
}

/* A decision may give several orders; any one of them can be the one asked about. */
static enum verdict ask_orders(const struct asking *asking, const struct probe *probe)
{
    const struct subject *subject = asking->subject;
    const struct order *orders = decision_order(subject->log, subject->decision);
    bool same = !orders && probe->value < 0, targeted = false;
    for (int32_t i = 0; orders && i < subject->decision->orders.count; i++) {
        const struct order *order = &orders[i];
        const struct verb *verb = &subject->match->setup->game->verbs[order->verb];
        if (probe->origin == OF_ORDER_ARG && order->verb == probe->index)
            return compare(asking, probe,
                           argument_value(&verb->args[probe->arg], order->args[probe->arg]));
        targeted |= verb->has_target;
        same |= probe->origin == OF_ORDER
                    ? order->verb == probe->value
                    : verb->has_target && fix_of(order->target) == probe->value;
    }
    const bool present = probe->origin == OF_ORDER || (probe->origin == OF_TARGET && targeted);
    return present ? equality(asking, same) : ABSENT;
}

static enum verdict ask_event(const struct asking *asking, const struct probe *probe)
{
    const struct event *event = asking->subject->event;
    if (probe->origin == OF_EVENT)
        return compare(asking, probe, event->type);
    if (probe->origin == OF_TARGET)
        return compare(asking, probe, fix_of(event->target));
    if (event->type != probe->index)
        return ABSENT;
    const struct event_type *type = event_type_of(asking->subject->match->setup->game, event);
    return compare(asking, probe, argument_value(&type->args[probe->arg], event->args[probe->arg]));
}

/* Of a decision: the states that ran in it. Of anything else: those that are current. */
static enum verdict ask_state(const struct asking *asking)
{
    const struct subject *subject = asking->subject;
    const struct brain *brain = match_brain(subject->match, subject->agent);
    const char *name = asking->term->value;
    bool ran = false, found = false;
    for (int32_t i = 0; subject->decision && i < subject->decision->steps.count; i++) {
        const struct step *step = decision_step(subject->log, subject->decision, i);
        ran |= step->node->kind == NODE_STATE;
        found |= step->node->kind == NODE_STATE &&
                 strcasecmp(step->node->ways[step->way].label, name) == 0;
    }
    for (int32_t m = 0; !ran && m < brain->machines.count; m++) {
        const struct machine *machine = brain->machines.items[m];
        const struct memory *variables =
            schedule_variable(subject->match, subject->agent, 0, false);
        found |= state_is_current(machine->outer, variables) &&
                 strcasecmp(machine->states[machine_state(machine, variables)].name, name) == 0;
    }
    return brain->machines.count > 0 ? equality(asking, found) : ABSENT;
}

static enum verdict ask_variable(const struct asking *asking, const struct probe *probe)
{
    const struct subject *subject = asking->subject;
    const struct brain *brain = match_brain(subject->match, subject->agent);
    const struct variable *variable;
    for (int32_t i = 0, own = brain->variables.count; (variable = variable_at(brain, i)); i++)
        if ((int32_t)variable->form.kind == probe->arg &&
            strcasecmp(variable->name, asking->term->field) == 0)
            return compare(
                asking, probe,
                schedule_variable(subject->match, subject->agent, i < own ? i : i - own, i >= own)
                    ->value.number);
    return ABSENT;
}

static enum verdict ask_agent(const struct asking *asking, const struct probe *probe)
{
    if (probe->origin >= OF_VARIABLE)
        return probe->origin == OF_STATE ? ask_state(asking) : ask_variable(asking, probe);
    const struct match *match = asking->subject->match;
    const int32_t agent = asking->subject->agent;
    if (probe->origin == OF_AGENT_FIELD)
        return compare(asking, probe,
                       match->setup->game->agent_fields[probe->index].read(match, agent));
    const struct agent_info info = match_agent(match, agent);
    if (probe->origin == OF_KIND)
        return compare_name(asking, info.kind);
    if (probe->origin == OF_TEAM)
        return compare(asking, probe, fix_of(info.team));
    return compare(asking, probe, probe->origin == OF_X ? info.at.x : info.at.y);
}

static enum verdict ask(struct asking *asking, const struct probe *probe)
{
    const struct subject *subject = asking->subject;
    const struct match *match = subject->match;
    switch (probe->origin) {
    case OF_TICK:
        return compare(asking, probe,
                       fix_of(subject->event ? subject->event->tick : match_tick(match)));
    case OF_AGENT:
        return compare(asking, probe, fix_of(subject->agent));
    case OF_WORLD_FIELD:
        return compare(asking, probe,
                       match->setup->game->world_fields[probe->index].read(match, NOBODY));
    case OF_CHART:
        return subject->decision ? compare_name(asking, subject->decision->chart->name) : ABSENT;
    case OF_FORCED:
    case OF_NODE:
    case OF_NODE_VALUE:
    case OF_WINNER:
        return subject->decision ? ask_steps(asking, probe) : ABSENT;
    case OF_TARGET:
        if (subject->event)
            return ask_event(asking, probe);
        return subject->decision ? ask_orders(asking, probe) : ABSENT;
    case OF_ORDER:
    case OF_ORDER_ARG:
        return subject->decision ? ask_orders(asking, probe) : ABSENT;
    case OF_EVENT:
    case OF_EVENT_ARG:
        return subject->event ? ask_event(asking, probe) : ABSENT;
    default:
        return subject->agent >= 0 ? ask_agent(asking, probe) : ABSENT;
    }
}

static bool term_holds(void *context, int32_t term)
{
    struct asking *asking = context;
    const struct condition *condition = asking->condition;
    const struct span span = condition->meanings.items[term];
    asking->term = &condition->query.terms.items[term];
    enum verdict verdict = ABSENT;
    for (int32_t i = 0; verdict == ABSENT && i < span.count; i++)
        verdict = ask(asking, &condition->probes.items[span.first + i]);
    return verdict == HOLDS;
}

bool condition_holds(const struct condition *condition, const struct subject *subject,
                     int32_t *step)
{
    struct asking asking = {condition, subject, NULL, -1};
    const bool holds = query_holds(&condition->query, term_holds, &asking);
    if (step)
        *step = asking.step;
    return holds;
}
