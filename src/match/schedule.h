/* The scheduler owns when each agent runs each chart, so the inspector can always say what an
 * agent is waiting for. `timer` is an index into the game's timer types.
 *
 * Waits count from the current tick. A wait of 0 set by `start` ends in tick 0; set by the rules,
 * in the next tick; set by an action, in this tick if that timer comes later in the table. */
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

static inline int32_t schedule_left(const struct match *match, int32_t agent, int32_t timer)
{
    return timer_left(schedule_timer(match, agent, timer), match_tick(match));
}

/* Runs `chart` after `wait_ticks`, and then every `period_ticks`. */
void schedule_every(struct match *match, int32_t agent, int32_t timer, int32_t chart,
                    int32_t wait_ticks, int32_t period_ticks);
/* Runs it once. */
void schedule_after(struct match *match, int32_t agent, int32_t timer, int32_t chart,
                    int32_t wait_ticks);
void schedule_stop(struct match *match, int32_t agent, int32_t timer);
void schedule_stop_all(struct match *match, int32_t agent);

/* The same for an action, on its own agent. */
static inline void think_after(struct think *t, int32_t timer, int32_t chart, int32_t wait_ticks)
{
    schedule_after(t->host, t->agent, timer, chart, wait_ticks);
}

static inline void think_every(struct think *t, int32_t timer, int32_t chart, int32_t wait_ticks,
                               int32_t period_ticks)
{
    schedule_every(t->host, t->agent, timer, chart, wait_ticks, period_ticks);
}

/* Starts a timer's wait again, for the chart that it last had. */
static inline void think_again(struct think *t, int32_t timer, int32_t wait_ticks)
{
    think_after(t, timer, schedule_timer(t->host, t->agent, timer)->chart, wait_ticks);
}

/* Runs the charts that are due for t->agent. */
void schedule_run(struct match *match, struct think *t);

#endif
