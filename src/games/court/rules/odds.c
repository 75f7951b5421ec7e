#include "games/court/rules/state.h"

#define BEST_ODDS FIX(0.98)
/* What timing multiplies the odds by. */
#define PERFECT_TIMING FIX(1.5)
#define WORST_TIMING FIX(0.1)

enum {
    SWEET_RANGE = 180, /* beyond it the peak is shorter, by the square of the distance */
    FADE_TICKS = 6,    /* from just off the peak to the worst timing */
};

/* The odds of an open shot, with straight lines between these points. */
static const struct {
    fix distance, odds;
} curve[] = {
    {FIX(DUNK_RANGE), FIX(0.92)}, {FIX(80), FIX(0.66)}, {FIX(160), FIX(0.46)},
    {FIX(260), FIX(0.3)},         {FIX(400), FIX(0.2)}, {FIX(700), FIX(0.1)},
};

static fix odds_at(fix distance)
{
    if (distance <= curve[0].distance)
        return curve[0].odds;
    for (int32_t i = 1; i < COUNT(curve); i++)
        if (distance < curve[i].distance)
            return curve[i].odds + (curve[i - 1].odds - curve[i].odds) *
                                       (curve[i].distance - distance) /
                                       (curve[i].distance - curve[i - 1].distance);
    return curve[COUNT(curve) - 1].odds;
}

bool court_is_sheltered(const struct match *match, int32_t team, fix distance)
{
    return court_has_rule(match, team, RULE_DOWNTOWN) && distance > match->knobs[K_ARC_RADIUS];
}

int32_t court_worth(const struct match *match, int32_t team, fix distance)
{
    return 2 + (distance > match->knobs[K_ARC_RADIUS]) + court_is_sheltered(match, team, distance);
}

static fix open_odds(const struct match *match, int32_t team, fix distance)
{
    return fix_min(fix_mul(odds_at(distance), court_trait(match->knobs, team, T_AIM)), BEST_ODDS);
}

fix court_odds(const struct match *match, int32_t team, fix distance, fix room)
{
    const fix *knobs = match->knobs;
    const fix odds = open_odds(match, team, distance);
    if (room >= knobs[K_PRESSURE_RANGE] || court_is_sheltered(match, team, distance))
        return odds;
    const fix pressure = FIX_ONE - fix_div(room, knobs[K_PRESSURE_RANGE]);
    return fix_mul(odds, FIX_ONE - fix_mul(pressure, knobs[K_PRESSURE_COST]));
}

struct shot court_shot(const struct match *match, int32_t team, struct vec2 from)
{
    const int32_t nearest = court_nearest_opponent(match, team, from);
    const fix room =
        nearest == NOBODY ? VALUE_FAR : court_gap(from, court_player(match, nearest)->at);
    const struct vec2 hoop = court_hoop(match->data, team, from)->at;
    const fix distance = court_gap(from, hoop);
    return (struct shot){hoop, distance, open_odds(match, team, distance),
                         court_odds(match, team, distance, room),
                         court_worth(match, team, distance)};
}

struct shot court_shot_of(const struct match *match, int32_t agent)
{
    struct shot shot = court_shot(match, court_team(match, agent), court_player(match, agent)->at);
    shot.worth += court_is_hot(match, agent);
    return shot;
}

int32_t court_sweet_ticks(const struct match *match, fix distance)
{
    const fix near = fix_min(FIX_ONE, fix_div(FIX(SWEET_RANGE), fix_max(distance, FIX_ONE)));
    return fix_round(knob_ticks(match->knobs[K_SWEET_SPOT]) * fix_mul(near, near) / 2);
}

fix court_timed_odds(const struct match *match, struct shot shot, int32_t late)
{
    const int32_t off = int_abs(late) - court_sweet_ticks(match, shot.distance);
    const fix timing =
        off <= 0 ? PERFECT_TIMING
                 : FIX_ONE - (FIX_ONE - WORST_TIMING) * int_min(off, FADE_TICKS) / FADE_TICKS;
    return fix_min(fix_mul(shot.odds, timing), BEST_ODDS);
}
