/* How a visit stands, how it ends, and what it hands to the next. */
#include "games/floor/rules/rules.h"

/* A visit stands even when a keeper with no strides is this many steps away. */
enum { EVEN_STEPS = 12 };

struct agent_info floor_agent(const struct match *match, int32_t agent)
{
    return (struct agent_info){agent == YOU ? "delver" : "keeper", agent, true,
                               cell_centre(visit_of(match)->at[agent])};
}

/* A catch leads on to a match, as a room does, so neither loses the visit. */
void floor_outcome(const struct match *match, struct outcome *outcome)
{
    const struct visit *visit = visit_of(match);
    outcome->teams = WALKER_COUNT;
    if (visit->caught || visit->entered) {
        outcome->over = true;
        outcome->winner = visit->caught ? KEEPER : YOU;
        outcome->why = visit->caught ? "the keeper caught you" : "you entered a room";
    } else if (match_tick(match) >= knob_second_ticks(match->knobs[K_TIME_LIMIT])) {
        outcome->over = outcome->timed_out = true;
        outcome->why = "time ran out";
    }
}

void floor_hash(const struct match *match, struct hash *hash)
{
    const struct visit *visit = visit_of(match);
    HASH_ADD_ALL(hash, visit->at[YOU].x, visit->at[YOU].y, visit->at[KEEPER].x, visit->at[KEEPER].y,
                 visit->turn, visit->strides, visit->entering, visit->entered, visit->caught,
                 visit->has_next, visit->next.x, visit->next.y, visit->seen_rooms, visit->seen_ways,
                 visit->known_rooms);
}

fix floor_standing(const struct match *match, int32_t team)
{
    const struct visit *visit = visit_of(match);
    const int32_t steps =
        int_max(0, floor_route(match, visit->at[KEEPER], visit->at[YOU], NULL)->length);
    const fix yours = fix_of(steps) / (steps + visit->strides + EVEN_STEPS);
    return team == YOU ? yours : FIX_ONE - yours;
}

struct harm floor_harm(const struct match *match, const struct event *event)
{
    (void)match;
    if (event->type != E_CAUGHT)
        return (struct harm){0};
    return (struct harm){"catches", KEEPER, YOU, .team = YOU, .fate = "is caught"};
}

struct line floor_carry(const struct match *match)
{
    const struct visit *visit = visit_of(match);
    const struct cell you = visit->at[YOU];
    const struct cell keeper = visit->caught ? floor_lair(plan_of(match), you) : visit->at[KEEPER];
    return line_of("you_x=%d you_y=%d keeper_x=%d keeper_y=%d strides=%d seen_rooms=%u "
                   "seen_ways=%u known_rooms=%u entered=%d",
                   you.x, you.y, keeper.x, keeper.y, visit->caught ? 0 : visit->strides,
                   (unsigned)visit->seen_rooms, (unsigned)visit->seen_ways,
                   (unsigned)visit->known_rooms, visit->entered ? visit->entering : NO_ROOM);
}
