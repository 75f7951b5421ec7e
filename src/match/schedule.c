#include "match/schedule.h"

#include <string.h>
#include <strings.h>

#include "brain/evaluate.h"
#include "match/imagine.h"
#include "match/influence.h"
#include "match/pins.h"

/* After a walk that reached the limit of work, so that such a brain cannot stall the match. */
enum { REST_TICKS = TICKS_PER_SECOND };

static struct team_memory *team_memories_of(const struct match *match, int32_t agent)
{
    const int32_t count = match->setup->team_variable_count;
    const int32_t team = count > 0 ? match->setup->game->rules.agent(match, agent).team : 0;
    return &match->team_memories[int_clamp(team, 0, TEAM_LIMIT - 1) * count];
}

fix *schedule_knobs(const struct match *match, int32_t agent)
{
    return &match->brain_knobs[match->setup->roles[match->seats[agent].role].first_knob];
}

const struct memory *schedule_variable(const struct match *match, int32_t agent, int32_t index,
                                       bool of_team)
{
    const struct role *role = &match->setup->roles[match->seats[agent].role];
    return of_team ? &team_memories_of(match, agent)[role->team_slots[index]].now
                   : &match->variables[agent * match->setup->variable_count + index];
}

/* Readies the walk for a world that has changed. */
static inline struct walk *begin_moment(const struct match *match)
{
    struct walk *walk = match->walk;
    walk->think.tick = match_tick(match);
    walk->think.moment++;
    walk->think.rules_revision = match->head->rules_revision;
    walk->seed = match->head->seed;
    walk->force_count = 0;
    walk->is_imagined = match->head->is_imagined;
    return walk;
}

SPECIALISED void turn_to(const struct match *match, int32_t agent)
{
    const struct setup *setup = match->setup;
    const struct role *role = &setup->roles[match->seats[agent].role];
    struct walk *walk = match->walk;
    walk->think.agent = agent;
    walk->think.mind = walk->mind = match_mind(match, agent);
    walk->brain = role->brain;
    walk->own_knobs = &match->brain_knobs[role->first_knob];
    walk->timers = &match->timers[agent * setup->timer_count];
    walk->variables = &match->variables[agent * setup->variable_count];
    walk->team_slots = role->team_slots;
    walk->work_left = WALK_WORK_LIMIT;
    walk_forget_values(walk);
    if (role->brain->team_variables.count > 0)
        walk->team_memories = team_memories_of(match, agent);
}

struct walk *schedule_walk_of(const struct match *match, int32_t agent)
{
    struct walk *walk = begin_moment(match);
    turn_to(match, agent);
    return walk;
}

const struct memory *schedule_friend_memory(const struct think *t, int32_t agent,
                                            const struct variable *variable)
{
    const struct match *match = t->match;
    if (agent < 0 || !match_agent(match, agent).alive ||
        match_agent(match, agent).team != match_agent(match, t->agent).team)
        return NULL;
    const struct brain *brain = match_brain(match, agent);
    for (int32_t i = 0; i < brain->variables.count; i++) {
        const struct variable *other = &brain->variables.items[i];
        if (other == variable ||
            (strcasecmp(other->name, variable->name) == 0 &&
             other->form.kind == variable->form.kind && other->form.words == variable->form.words))
            return schedule_variable(match, agent, i, false);
    }
    return NULL;
}

struct vec3 schedule_locate(const struct match *match, int32_t observer, int32_t agent)
{
    struct think t = begin_moment(match)->think;
    t.agent = observer;
    t.mind = match_mind(match, observer);
    const struct vec3 at = match->setup->game->mind.vocabulary->locate(&t, agent);
    return is_nowhere(at) ? match_agent(match, agent).at : at;
}

/* Adds the work done since `work_left` was full to the agent's side. False if that ran out. */
static bool count_work(struct match *match, int32_t agent, int64_t work_left)
{
    const int32_t side = match->setup->seats.items[agent].side;
    match->head->work[side] += WALK_WORK_LIMIT - work_left;
    match->head->cut_short[side] += work_left <= 0;
    return work_left > 0;
}

/* For an expression outside any chart. */
static void begin_line(struct walk *walk, uint32_t purpose)
{
    walk->purpose = purpose;
    walk->repeat = walk->candidate = 0;
    if (walk->think.match->setup->engine_revision < ENGINE_FULL_WORK_FOR_LINES)
        walk->work_left = WALK_WORK_LIMIT / BRAIN_VARIABLE_LIMIT;
}

bool schedule_is_barred(const struct match *match, int32_t agent, int32_t timer)
{
    const struct timer_plan *plan = &match_brain(match, agent)->timers.items[timer];
    const struct expression *condition = schedule_timer(match, agent, timer)->due == TIMER_STOPPED
                                             ? plan->starts_if
                                             : plan->runs_while;
    if (!condition || !match_agent(match, agent).alive)
        return false;
    struct walk *walk = begin_moment(match);
    turn_to(match, agent);
    begin_line(walk, plan->purpose);
    return !evaluate_number(condition, walk);
}

static int32_t period_of(const struct timer_plan *plan, struct walk *walk)
{
    return plan->period.amount ? int_max(1, evaluate_ticks(plan->period, walk)) : 0;
}

/* The first tick from `tick` on that is in phase. */
static int32_t in_phase(const struct timer_plan *plan, struct walk *walk, int32_t period,
                        int32_t tick)
{
    if (!plan->phase.amount || period == 0)
        return tick;
    const int32_t wait = (evaluate_ticks(plan->phase, walk) - tick) % period;
    return tick + (wait < 0 ? wait + period : wait);
}

void schedule_start(struct walk *walk, int32_t timer, int32_t wait_ticks)
{
    const struct timer_plan *plan = &walk->brain->timers.items[timer];
    const int32_t now = walk->think.tick;
    if (wait_ticks < 0)
        wait_ticks = plan->wait.amount ? evaluate_ticks(plan->wait, walk) : 0;
    walk->timers[timer] = (struct timer){now + wait_ticks, now, period_of(plan, walk)};
}

static int32_t next_due(const struct walk *walk)
{
    int32_t next = TIMER_STOPPED;
    for (int32_t i = 0; i < walk->brain->timers.count; i++)
        next = int_min(next, walk->timers[i].due);
    return next;
}

static struct memory first_value(const struct variable *variable, struct walk *walk)
{
    begin_line(walk, ~hash_text(variable->name));
    return (struct memory){
        evaluate(variable->initial, walk), walk->think.tick, walk->think.agent, 0, {0}};
}

static void begin_variables(struct walk *walk)
{
    const struct brain *brain = walk->brain;
    /* A first value may read a team's variable, so all must hold something of their type. */
    for (int32_t i = 0; i < brain->variables.count; i++)
        walk->variables[i] = (struct memory){0};
    for (int32_t i = 0; i < brain->team_variables.count; i++) {
        struct team_memory *shared = &walk->team_memories[walk->team_slots[i]];
        if (!shared->begun)
            shared->now = first_value(&brain->team_variables.items[i], walk);
        shared->begun = true;
    }
    for (int32_t i = 0; i < brain->variables.count; i++)
        walk->variables[i] = first_value(&brain->variables.items[i], walk);
}

static void deliver(struct walk *walk, uint32_t signals, int32_t first)
{
    if (signals & SIGNAL_SPAWNED)
        begin_variables(walk);
    for (int32_t i = 0; i < walk->brain->timers.count; i++) {
        const struct timer_plan *plan = &walk->brain->timers.items[i];
        struct timer *timer = &walk->timers[i];
        begin_line(walk, plan->purpose);
        if (!(plan->signals & signals) ||
            (plan->starts_if && !evaluate_number(plan->starts_if, walk)))
            continue;
        schedule_start(walk, i, -1);
        if (plan->phase.amount)
            timer->due = in_phase(plan, walk, timer->period, int_max(timer->due, first));
    }
}

void schedule_deliver(struct match *match, int32_t first)
{
    if (!match->signalled)
        return;
    match->signalled = false;
    struct walk *walk = begin_moment(match);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct seat_state *seat = &match->seats[agent];
        if (!seat->signals)
            continue;
        turn_to(match, agent);
        deliver(walk, seat->signals, first);
        seat->signals = 0;
        schedule_set_due(match, agent, next_due(walk));
        count_work(match, agent, walk->work_left);
    }
}

void schedule_name_kind(struct match *match, int32_t agent)
{
    const struct brain *brain = match_brain(match, agent);
    match->seats[agent].kind = -1;
    if (!brain->kind)
        return;
    struct walk *walk = begin_moment(match);
    turn_to(match, agent);
    begin_line(walk, ~hash_text("kind"));
    const fix kind = evaluate_number(brain->kind, walk);
    count_work(match, agent, walk->work_left);
    for (int32_t i = 0; i < brain->texts.count; i++)
        if (value_of_text(brain->texts.items[i]) == kind)
            match->seats[agent].kind = i;
}

void schedule_restart(struct match *match, int32_t agent)
{
    if (!match_agent(match, agent).alive)
        return;
    match_wake(match, agent);
    if (match->setup->game->mind.repeat_signals)
        match->setup->game->mind.repeat_signals(match, agent);
    schedule_deliver(match, match_tick(match));
}

void schedule_change_brain(struct match *match, int32_t agent, const struct brain *brain)
{
    const struct setup *setup = match->setup;
    match->seats[agent].role = setup_role(setup, brain, setup->seats.items[agent].side);
    match_sleep(match, agent);
    for (int32_t i = 0; i < setup->variable_count; i++)
        match->variables[agent * setup->variable_count + i] = (struct memory){0};
    schedule_name_kind(match, agent);
    schedule_restart(match, agent);
}

/* The chart for the agent's kind, among `first` and its variants. */
static const struct chart *variant_for(const struct match *match, int32_t agent,
                                       const struct chart *first)
{
    const char *kind = match_agent(match, agent).kind;
    for (const struct chart *chart = first; chart; chart = chart->next_variant)
        if ((*chart->variant | ' ') == (*kind | ' ') && strcasecmp(chart->variant, kind) == 0)
            return chart;
    return first;
}

const struct chart *schedule_chart(const struct match *match, int32_t agent, int32_t timer)
{
    const struct chart *first = match_brain(match, agent)->timers.items[timer].chart;
    return first && first->variant ? variant_for(match, agent, first) : first;
}

/* Winds a timer that is due on, and says whether its chart is to run. */
static bool ring(struct walk *walk, const struct timer_plan *plan, struct timer *timer)
{
    const int32_t now = walk->think.tick;
    begin_line(walk, plan->purpose);
    const bool runs = !plan->runs_while || evaluate_number(plan->runs_while, walk);
    if (!runs && timer->period == 0 && !plan->is_handler)
        return false;
    timer->since = now;
    timer->due = TIMER_STOPPED;
    if (timer->period > 0 && !plan->keeps_period)
        timer->period = period_of(plan, walk);
    if (timer->period > 0)
        timer->due =
            plan->phase.amount ? in_phase(plan, walk, timer->period, now + 1) : now + timer->period;
    return runs && plan->chart;
}

static void forget(struct walk *walk)
{
    for (int32_t i = 0; i < walk->brain->variables.count; i++)
        if (walk->variables[i].line > 0)
            walker_note_bent(walk, BEND_FORGETFUL);
    begin_variables(walk);
}

static void run_agent(struct match *match, int32_t agent, struct decision_log *log)
{
    struct walk *walk = match->walk;
    const int32_t now = walk->think.tick;
    bool exhausted = false;
    turn_to(match, agent);
    if (walk->force_count > 0)
        pins_take_bends(walk);
    if (walk->bends & BEND_BIT(BEND_HESITANT) && walker_note_bent(walk, BEND_HESITANT)) {
        pins_settle_bends(walk);
        return;
    }
    if (walk->bends & BEND_BIT(BEND_FORGETFUL))
        forget(walk);
    for (int32_t i = 0, count = walk->brain->timers.count; i < count && !exhausted; i++) {
        if (walk->timers[i].due > now)
            continue;
        const struct timer_plan *plan = &walk->brain->timers.items[i];
        if (!ring(walk, plan, &walk->timers[i]) ||
            (match_is_steered(match, agent) && !plan->reflex))
            continue;
        const struct chart *chart =
            plan->chart->variant ? variant_for(match, agent, plan->chart) : plan->chart;
        const int64_t left_for_lines = walk->work_left;
        walk->think.log = log;
        if (log && log->finds_influence)
            influence_measure(match, chart);
        else
            walker_run(chart, walk);
        walk->think.log = NULL;
        exhausted = !count_work(match, agent, walk->work_left);
        if (walk->imagined_work)
            match->head->work[match->setup->seats.items[agent].side] += walk->imagined_work;
        walk->work_left = left_for_lines;
    }
    if (walk->work_left < WALK_WORK_LIMIT &&
        match->setup->engine_revision >= ENGINE_FULL_WORK_FOR_LINES)
        exhausted |= !count_work(match, agent, walk->work_left);
    if (walk->bends)
        pins_settle_bends(walk);
    schedule_set_due(match, agent, int_max(next_due(walk), exhausted ? now + REST_TICKS : 0));
}

static void share_team_memories(struct match *match)
{
    for (int32_t i = 0; i < match->setup->team_variable_count * TEAM_LIMIT; i++) {
        struct team_memory *shared = &match->team_memories[i];
        if (shared->written)
            shared->now = shared->next;
        shared->written = false;
    }
}

/* The first from `agent` on whose next timer has ended, or NOBODY. */
static inline int32_t next_agent_due(const struct match *match, uint32_t agent)
{
    for (; agent < (uint32_t)match->agent_count; agent = (agent | 31) + 1)
        for (uint32_t rest = match->awake[agent / 32] >> agent % 32; rest; rest &= rest - 1) {
            const int32_t awake = (int32_t)agent + __builtin_ctz(rest);
            if (match->seats[awake].next_due <= match_tick(match))
                return awake;
        }
    return NOBODY;
}

/* Out of line, so that a tick in which nobody is due costs next to nothing. */
static __attribute__((noinline)) void run_from(struct match *match, int32_t agent,
                                               struct decision_log *log)
{
    struct walk *walk = begin_moment(match);
    walk->forces = match->forces.items;
    walk->force_count = match->forces.count;
    walk->team_written = false;
    if (match->setup->imagines && !walk->is_imagined)
        imagine_keep_start(match);
    for (; agent != NOBODY; agent = next_agent_due(match, (uint32_t)agent + 1))
        run_agent(match, agent, log && (!log->narrow || log->agent == agent) ? log : NULL);
    if (walk->team_written)
        share_team_memories(match);
}

void schedule_run(struct match *match, struct decision_log *log)
{
    const int32_t first = next_agent_due(match, 0);
    if (first != NOBODY)
        run_from(match, first, log);
}
