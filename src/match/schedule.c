#include "match/schedule.h"

static struct timer *timers_of(struct match *match, int32_t agent)
{
    return &match->timers[agent * match->setup->timer_count];
}

void schedule_every(struct match *match, int32_t agent, int32_t timer, int32_t chart,
                    int32_t wait_ticks, int32_t period_ticks)
{
    const int32_t now = match_tick(match), due = now + int_clamp(wait_ticks, 0, TICK_LIMIT);
    timers_of(match, agent)[timer] =
        (struct timer){due, now, int_clamp(period_ticks, 0, TICK_LIMIT), chart};
    match->next_due[agent] = int_min(match->next_due[agent], due);
}

void schedule_after(struct match *match, int32_t agent, int32_t timer, int32_t chart,
                    int32_t wait_ticks)
{
    schedule_every(match, agent, timer, chart, wait_ticks, 0);
}

void schedule_stop(struct match *match, int32_t agent, int32_t timer)
{
    timers_of(match, agent)[timer].due = TIMER_STOPPED;
}

void schedule_stop_all(struct match *match, int32_t agent)
{
    for (int32_t i = 0; i < match->setup->timer_count; i++)
        timers_of(match, agent)[i] = (struct timer){.due = TIMER_STOPPED, .chart = NO_CHART};
    match->next_due[agent] = TIMER_STOPPED;
}

void schedule_run(struct match *match, struct think *t)
{
    const int32_t count = match->setup->timer_count, now = t->tick;
    struct timer *timers = timers_of(match, t->agent);
    for (struct timer *timer = timers; timer < timers + count; timer++) {
        if (timer->due > now)
            continue;
        timer->since = now;
        timer->due = timer->period > 0 ? now + timer->period : TIMER_STOPPED;
        if (timer->chart == NO_CHART)
            continue;
        const struct chart *chart = &match->setup->program.charts[timer->chart];
        if (!match->person[t->agent] || chart->reflex)
            walker_run(chart, t);
    }
    int32_t next = TIMER_STOPPED;
    for (int32_t i = 0; i < count; i++)
        next = int_min(next, timers[i].due);
    match->next_due[t->agent] = next;
}
