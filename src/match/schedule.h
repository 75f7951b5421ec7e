/* The scheduler owns when each agent runs each chart, so the inspector can always say what an
 * agent is waiting for. `timer` is an index into the timers of the agent's brain. */
#ifndef PONDER_MATCH_SCHEDULE_H
#define PONDER_MATCH_SCHEDULE_H

#include "match/match.h"

static inline const struct timer *schedule_timer(const struct match *match, int32_t agent,
                                                 int32_t timer)
{
    return &match->timers[agent * match->setup->timer_count + timer];
}

/* Ticks until it ends: 0 if it ends now or is stopped. */
static inline int32_t timer_left(const struct timer *timer, int32_t now)
{
    return timer->due == TIMER_STOPPED ? 0 : int_max(0, timer->due - now);
}

/* The chart that a timer runs for this agent, or NULL. */
const struct chart *schedule_chart(const struct match *match, int32_t agent, int32_t timer);
/* An agent's variable, or its team's, by its index in the brain. */
const struct memory *schedule_variable(const struct match *match, int32_t agent, int32_t index,
                                       bool of_team);
/* For `friend.NAME`: the like of a variable in a living team-mate of the thinker's, or NULL. */
const struct memory *schedule_friend_memory(const struct think *t, int32_t agent,
                                            const struct variable *variable);
/* Readies the match's walk to work out expressions as this agent, between two ticks. */
struct walk *schedule_walk_of(const struct match *match, int32_t agent);
/* The knobs of an agent's brain. */
fix *schedule_knobs(const struct match *match, int32_t agent);

/* Where one agent takes another to be. */
struct vec3 schedule_locate(const struct match *match, int32_t observer, int32_t agent);

/* Says when an agent's next timer ends. */
static inline void schedule_set_due(struct match *match, int32_t agent, int32_t tick)
{
    uint32_t *word = &match->awake[(uint32_t)agent / 32];
    const uint32_t bit = 1U << (uint32_t)agent % 32;
    match->seats[agent].next_due = tick;
    *word = tick == TIMER_STOPPED ? *word & ~bit : *word | bit;
}

/* Runs the charts that are due, for every agent. */
void schedule_run(struct match *match, struct decision_log *log);
/* Starts the timers that wait for the signals raised. `first` is the next tick to be run. */
void schedule_deliver(struct match *match, int32_t first);
/* Works out its brain's `kind` line. */
void schedule_name_kind(struct match *match, int32_t agent);
/* Between two ticks: starts a living agent's mind afresh. */
void schedule_restart(struct match *match, int32_t agent);
/* Between two ticks: hands a seat to another of the match's brains. */
void schedule_change_brain(struct match *match, int32_t agent, const struct brain *brain);
/* For an action. A negative wait means the one that the timer's line gives. */
void schedule_start(struct walk *walk, int32_t timer, int32_t wait_ticks);

/* Whether the `if` or the `while` on a timer's line fails now. */
bool schedule_is_barred(const struct match *match, int32_t agent, int32_t timer);

#endif
