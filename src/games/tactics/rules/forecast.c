/* Watchers look on a fixed beat and steps take a fixed time, so the fire that a walk will draw can
 * be worked out before it is ordered. Only the hits are left to chance. */
#include "games/tactics/rules/rules.h"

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
static int32_t first_to_look(unit_set watchers, const int32_t *looks, int32_t until)
{
    int32_t first = NOBODY;
    for (EACH_UNIT(other, watchers))
        if (looks[other] <= until && (first == NOBODY || looks[other] < looks[first]))
            first = other;
    return first;
}

/* Whether the watcher could fire on the cell. A survey of the same units knows that already. */
static bool watches(const struct match *match, int32_t watcher, struct cell cell, unit_set bodies,
                    const struct survey *survey)
{
    return survey ? survey_spot(survey, cell)->watchers & unit_bit(watcher)
                  : tactics_can_hit(match, watcher, unit_of(match, watcher)->at, cell, bodies);
}

/* Works out the shots that a walk will draw. `survey` may be NULL. */
static void predict(const struct match *match, int32_t agent, const struct timetable *walk,
                    unit_set watchers, unit_set bodies, const struct survey *survey,
                    struct forecast *forecast)
{
    const bool restless = match_is_steered(match, agent) && !match->knobs[K_WAIT_STILL];
    const int32_t from = match_tick(match) + !tactics_moving(match, agent);
    const int32_t delay = knob_ticks(match->knobs[K_AIM_DELAY]);
    int32_t looks[UNIT_LIMIT];
    forecast->count = 0;
    forecast->harm = 0;
    for (EACH_UNIT(other, watchers))
        looks[other] =
            tactics_watching(match, other) ? tactics_next_look(match, other, from) : INT32_MAX;
    /* Such a unit is on the move until its next order, which waits for every shot to be over. */
    int32_t until = walk->ticks[walk->count] + (restless && walk->count > 0);
    for (int32_t other; forecast->count < FORECAST_LIMIT &&
                        (other = first_to_look(watchers, looks, until)) != NOBODY;) {
        const int32_t tick = looks[other], steps = steps_by(walk, tick);
        const struct cell post = unit_of(match, other)->at;
        const bool still =
            match->knobs[K_WAIT_STILL] && tick > match_tick(match) && tick <= walk->ticks[0];
        looks[other] = tactics_next_look(match, other, tick + 1);
        if (still || !watches(match, other, walk->cells[steps], bodies, survey))
            continue;
        const struct cell struck = walk->cells[steps_by(walk, tick + delay)];
        const fix odds = (survey && watches(match, other, struck, bodies, survey)) ||
                                 tactics_view(match, other, post, struck, bodies, NULL)
                             ? tactics_odds(match, other, post, struck)
                             : 0;
        forecast->shots[forecast->count++] = (struct forecast_shot){other, tick, steps, odds};
        forecast->harm += odds * tactics_damage(match, other, PASSIVE);
        if (restless)
            until = int_max(until, tick + delay + knob_ticks(match->knobs[K_AIM_DROP]) + 1);
    }
}

struct forecast tactics_forecast(const struct match *match, int32_t agent,
                                 const struct route *route, int32_t waits, unit_set known)
{
    struct forecast forecast = {.count = 0};
    struct timetable walk;
    plan_times(match, agent, route, waits, &walk);
    predict(match, agent, &walk, known, known & ~unit_bit(agent), NULL, &forecast);
    return forecast;
}

fix tactics_least_fire(const struct match *match, int32_t agent, const struct survey *survey,
                       const struct spot *spot, int32_t fewest, int32_t most)
{
    struct route route;
    struct timetable walk;
    struct forecast forecast;
    survey_route(survey, spot, &route);
    plan_times(match, agent, &route, fewest, &walk);
    fix least = INT64_MAX;
    for (int32_t waits = fewest; waits <= most && least > 0; waits++) {
        predict(match, agent, &walk, spot->watchers_on_way | survey->spots[0].watchers,
                survey->bodies, survey, &forecast);
        least = fix_min(least, forecast.harm);
        for (int32_t i = 0; i <= walk.count; i++)
            walk.ticks[i] += knob_ticks(match->knobs[K_WAIT_TIME]);
    }
    return least;
}
