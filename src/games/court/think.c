#include "games/court/think.h"

enum { GUARD_GAP = 20, REBOUND_GAP = 45 };

struct vec2 court_in_front_of(const struct court *court, struct vec2 hoop, int32_t out,
                              int32_t down)
{
    const int32_t inward = 2 * hoop.x < court->size.x ? 1 : -1;
    return court_inside(court, vec2_add(hoop, (struct vec2){fix_of(inward * out), fix_of(down)}));
}

fix court_room(const struct think *t, struct vec2 at)
{
    const struct match *match = think_match(t);
    int64_t least = VALUE_FAR * VALUE_FAR;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (court_team(match, other) != court_my_team(t) &&
            court_seen_stance(match, t->agent, other) != STANCE_DOWN)
            least =
                fix_min(least, court_gap_squared(at, court_guess_at(match, t->agent, other, 0)));
    return int_sqrt((uint64_t)least);
}

/* A place on the way from an opponent to his hoop, at most `gap` from him. */
static struct aim goal_side(const struct think *t, int32_t man, fix gap)
{
    const struct match *match = think_match(t);
    if (man < 0)
        return (struct aim){0};
    const struct vec2 at = court_guess_at(match, t->agent, man, 0);
    const struct vec2 way = vec2_sub(court_hoop(t->setup, court_team(match, man), at), at);
    return (struct aim){true, man, vec2_add(at, vec2_of(vec3_limit(vec3_of(way), gap)))};
}

static struct aim as_seen(const struct think *t, int32_t target)
{
    if (target == NOBODY)
        return (struct aim){0};
    return (struct aim){true, target, court_seen_at(think_match(t), t->agent, target)};
}

struct aim court_aim(const struct think *t, enum whom whom)
{
    const struct match *match = think_match(t);
    const int32_t place = t->picked[SLOT_PLACE];
    switch (whom) {
    case WHOM_BALL:
        return as_seen(t, BALL);
    case WHOM_OWNER:
        return as_seen(t, court_seen_holder(match, t->agent));
    case WHOM_NEAREST:
        return as_seen(t, court_seen_opponent(match, t->agent));
    case WHOM_HOOP:
        return (struct aim){true, HOOP, court_hoop(t->setup, court_my_team(t), court_here(t))};
    case WHOM_LANE:
        return (struct aim){place >= 0, NOBODY, court_lane(t, int_max(0, place))};
    case WHOM_SPOT:
        return (struct aim){place >= 0, NOBODY, court_spot(t, int_max(0, place))};
    case WHOM_GUARD:
        return goal_side(t, t->picked[SLOT_MAN], FIX(GUARD_GAP));
    case WHOM_CUT_OFF: {
        const int32_t man = court_seen_ball(match, t->agent).owner;
        return goal_side(t, man, court_distance(match, t->agent, man) * 2 / 3);
    }
    case WHOM_REBOUND: {
        const struct vec2 hoop = court_seen_ball(match, t->agent).bound_for;
        return (struct aim){true, BALL, court_in_front_of(t->setup, hoop, REBOUND_GAP, 0)};
    }
    case WHOM_LANDING:
        break;
    }
    return (struct aim){true, BALL, court_seen_ball(match, t->agent).bound_for};
}
