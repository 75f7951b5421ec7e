/* Watchers look on a fixed beat and steps take a fixed time, so the fire that a walk will draw can
 * be worked out before it is ordered. Only the hits are left to chance. */
#include "games/tactics/rules.h"

/* A walk in time: step `i` is taken in `ticks[i]`, and the walk ends in `ticks[count]`. */
struct timetable {
    struct cell cells[ENERGY_LIMIT + 1]; /* after so many steps */
    int32_t ticks[ENERGY_LIMIT + 1];
    int32_t count;
};

/* Looks and shots come before the step of their tick. */
static int32_t steps_by(const struct timetable *walk, int32_t tick)
{
    int32_t steps = 0;
    while (steps < walk->count && walk->ticks[steps] < tick)
        steps++;
    return steps;
}

static void plan_times(const struct match *match, int32_t agent, const struct route *route,
                       int32_t waits, struct timetable *walk)
{
    walk->count = route->count;
    walk->cells[0] = unit_of(match, agent)->at;
    walk->ticks[0] = match_tick(match) + waits * knob_ticks(match->knobs[K_WAIT_TIME]);
    for (int32_t i = 0; i < route->count; i++) {
        walk->cells[i + 1] = route->steps[i];
        walk->ticks[i + 1] =
            walk->ticks[i] + tactics_step_ticks(match, walk->cells[i], route->steps[i]);
    }
}

/* The watcher whose look comes first, or NOBODY. */
static int32_t first_to_look(const struct match *match, const int32_t *looks, int32_t until)
{
    int32_t first = NOBODY;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (looks[other] <= until && (first == NOBODY || looks[other] < looks[first]))
            first = other;
    return first;
}

struct forecast tactics_forecast(const struct match *match, int32_t agent,
                                 const struct route *route, int32_t waits, unit_set known)
{
    const bool steered = match_is_steered(match, agent);
    const int32_t from = match_tick(match) + !tactics_moving(match, agent);
    const int32_t delay = knob_ticks(match->knobs[K_AIM_DELAY]);
    const unit_set bodies = known & ~unit_bit(agent);
    struct forecast forecast = {.count = 0};
    struct timetable walk;
    int32_t looks[UNIT_LIMIT];
    plan_times(match, agent, route, waits, &walk);
    for (int32_t other = 0; other < match->agent_count; other++)
        looks[other] = (known & unit_bit(other)) && tactics_watching(match, other)
                           ? tactics_next_look(match, other, from)
                           : INT32_MAX;
    /* A steered unit is on the move until its next order, which waits for every shot to be over. */
    int32_t until = walk.ticks[walk.count] + (steered && walk.count > 0);
    for (int32_t other; forecast.count < FORECAST_LIMIT &&
                        (other = first_to_look(match, looks, until)) != NOBODY;) {
        const int32_t tick = looks[other], steps = steps_by(&walk, tick);
        const struct cell post = unit_of(match, other)->at;
        looks[other] = tactics_next_look(match, other, tick + 1);
        if (!tactics_can_hit(match, other, post, walk.cells[steps], bodies))
            continue;
        const struct cell struck = walk.cells[steps_by(&walk, tick + delay)];
        const fix odds = tactics_view(match, other, post, struck, bodies, NULL)
                             ? tactics_odds(match, other, post, struck)
                             : 0;
        forecast.shots[forecast.count++] = (struct forecast_shot){other, tick, steps, odds};
        forecast.harm += odds * tactics_damage(match, other, PASSIVE);
        if (steered)
            until = int_max(until, tick + delay + knob_ticks(match->knobs[K_AIM_DROP]) + 1);
    }
    return forecast;
}
