#include "games/court/state.h"

fix court_step(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const fix speed = court_trait(match->knobs, court_team(match, agent), T_SPEED);
    if (world->ball.owner == agent)
        return fix_mul(speed, match->knobs[K_DRIBBLE_SPEED]);
    const int32_t now = match_tick(match);
    return now >= player->swing_until && now < player->busy_until ? speed / 2 : speed;
}

struct cell court_way(const struct match *match, int32_t agent, struct vec2 to)
{
    const struct world *world = match->world;
    const struct vec2 gap = vec2_sub(to, world->players[agent].at);
    const fix step = court_step(match, agent);
    return (struct cell){fix_abs(gap.x) > step ? int_sign(gap.x) : 0,
                         fix_abs(gap.y) > step ? int_sign(gap.y) : 0};
}

/* A chase of the ball follows its shadow, and goes on to the hoop once it is his. */
static struct vec2 chased_point(const struct match *match, int32_t agent, int32_t target)
{
    const struct world *world = match->world;
    if (target >= 0)
        return world->players[target].at;
    if (target == HOOP || world->ball.owner == agent)
        return court_hoop(match->data, court_team(match, agent), world->players[agent].at)->at;
    return vec2_of(world->ball.at);
}

static struct vec2 velocity_of(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct order *order = match_held(match, agent, HOLD_MOTION);
    if (match_tick(match) < world->players[agent].slide_until)
        return world->players[agent].slide;
    if (!order || court_is_down(match, agent))
        return (struct vec2){0, 0};
    const struct cell way =
        order->verb == V_MOVE ? (struct cell){order->args[0], order->args[1]}
                              : court_way(match, agent, chased_point(match, agent, order->target));
    return court_stride(way, court_step(match, agent));
}

void court_move_players(struct match *match)
{
    struct world *world = match->world;
    const int32_t count = match->agent_count;
    /* All are worked out first, so that a chaser gains nothing by his place in the list. */
    struct vec2 velocities[PLAYER_LIMIT];
    for (int32_t i = 0; i < count; i++)
        velocities[i] = velocity_of(match, i);
    for (int32_t i = 0; i < count; i++)
        world->players[i].at =
            court_inside(match->data, vec2_add(world->players[i].at, velocities[i]));
}
