/* What futures are judged and told by: the target's chance, and what each event costs a side. */
#include "games/seek/rules/rules.h"

/* A trip is the run to one gem or to the exit. With no exit, time is counted in trips. */
enum { TRIP_TICKS = 5 * TICKS_PER_SECOND, TRIP_LIMIT = 30, CLOSING_TICKS = 15 };

/* A prize this far off counts as half a trip. */
#define HALF_TRIP FIX(300)
/* What a trip adds to the odds against the target, among hunters as fast as itself. Against the
 * forager, it grows about as the eighth power of the fastest one's speed. */
#define TRIP_ODDS FIX(0.012)
/* A hunter this far from touching the target adds evens. */
#define EVENS_GAP FIX(14)

static fix distance_to_prize(const struct match *match)
{
    const struct layout *layout = match->data;
    const struct yard *yard = match->world;
    const struct vec2 at = yard->bodies[TARGET].at;
    if (seek_exit_is_open(match))
        return vec2_distance(at, layout->starts[TARGET]);
    fix nearest = FIX(10000);
    for (const struct gem *gem = yard->gems; gem < yard->gems + GEM_LIMIT; gem++)
        if (gem->present)
            nearest = fix_min(nearest, vec2_distance(at, gem->at));
    return nearest;
}

/* The trip under way counts less than a whole one, so that taking a gem is always a gain. */
static fix trips_left(const struct match *match)
{
    const struct yard *yard = match->world;
    const fix ticks = match->knobs[K_TIME_LIMIT] * TICKS_PER_SECOND - fix_of(match_tick(match));
    const fix waiting = fix_clamp(ticks / TRIP_TICKS, 0, FIX(TRIP_LIMIT));
    if (match->knobs[K_GEM_GOAL] == 0)
        return waiting;
    const fix range = fix_min(distance_to_prize(match), FIX(10000));
    const fix gems = fix_max(0, match->knobs[K_GEM_GOAL] - fix_of(yard->collected));
    return fix_min(ticks / TRIP_TICKS, gems + fix_div(range, range + HALF_TRIP));
}

/* The odds that a hunter adds by being near, now or in a moment. */
static fix threat_of(const struct body *hunter, const struct body *target)
{
    const struct vec2 now = vec2_sub(hunter->at, target->at);
    const struct vec2 soon =
        vec2_add(now, vec2_scale(vec2_sub(hunter->velocity, target->velocity), FIX(CLOSING_TICKS)));
    const fix gap = (vec2_length(now) + vec2_length(soon)) / 2 - 2 * BODY_RADIUS;
    const fix nearness = fix_div(EVENS_GAP, fix_max(gap, FIX(2)));
    return fix_mul(nearness, nearness);
}

static fix target_chance(const struct match *match)
{
    const struct yard *yard = match->world;
    const fix trips = trips_left(match);
    if (!yard->bodies[TARGET].present)
        return 0;
    if (yard->escaped || trips <= 0)
        return FIX_ONE;
    const fix own_speed = fix_max(seek_cruise_speed(match, TARGET), FIX(0.1));
    fix threat = 0, pace = 0;
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++) {
        pace = fix_max(pace, fix_div(seek_cruise_speed(match, agent), own_speed));
        if (yard->bodies[agent].present)
            threat += threat_of(&yard->bodies[agent], &yard->bodies[TARGET]);
    }

    if (match_tick(match) >= yard->dash_ready_tick)
        threat /= 3;
    fix power = fix_clamp(pace, FIX(0.8), FIX(1.8));
    for (int32_t i = 0; i < 3; i++)
        power = fix_mul(power, power);
    const int32_t lives = 1 + int_max(0, seek_shields_left(match));
    const fix ahead = fix_mul(TRIP_ODDS, fix_mul(trips, power)) / (lives * lives);
    return fix_div(FIX_ONE, fix_mul(FIX_ONE + ahead, FIX_ONE + threat / lives));
}

/* Nobody wins where nothing is deadly, unless there is an exit to reach. */
fix seek_standing(const struct match *match, int32_t team)
{
    const bool at_stake = match->knobs[K_DEADLY] || match->knobs[K_GEM_GOAL] > 0;
    const fix chance = at_stake ? target_chance(match) : FIX(0.5);
    return team == 0 ? chance : FIX_ONE - chance;
}

struct harm seek_harm(const struct match *match, const struct event *event)
{
    (void)match;
    const int32_t other = event->target == ROCK ? NOBODY : event->target;
    if (event->type == E_DESTROYED && event->agent == TARGET)
        return (struct harm){"catches", other, TARGET, .team = 0, .fate = "is caught"};
    if (event->type == E_DESTROYED)
        return (struct harm){"wrecks", other, event->agent, .team = 1, .fate = "is wrecked"};
    if (event->type == E_SHIELDED)
        return (struct harm){"hits", other, TARGET, .team = 0, .amount = 1, .unit = "shield"};
    if (event->type == E_COLLECTED)
        return (struct harm){"takes a gem", TARGET, NOBODY, .team = 1, .amount = 1, .unit = "gem"};
    if (event->type == E_ESCAPED)
        return (struct harm){"escapes", TARGET, NOBODY, .team = 1};
    return (struct harm){0};
}
