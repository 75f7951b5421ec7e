#include "games/court/rules/state.h"

/* These multiply a speed. */
#define WINDED_SPEED FIX(0.7)
#define LUNGE_SPEED FIX(1.25)

enum { LUNGE_GAP = 14 }; /* a puncher comes no nearer */

static bool is_chase(const struct order *order)
{
    return order && order->verb == V_CHASE;
}

/* Whether a chase would be a sprint. */
static inline bool can_sprint(const struct match *match, const struct player *player)
{
    return match->knobs[K_STAMINA] && !player->winded && !player->peak_at &&
           match_tick(match) >= int_max(player->busy_until, player->down_until);
}

static inline fix step_of(const struct match *match, int32_t agent, const struct order *held)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    fix speed = court_trait(match->knobs, court_team(match, agent), T_SPEED);
    if (player->winded)
        speed = fix_mul(speed, WINDED_SPEED);
    else if (court_is_lunging(match, agent))
        speed = fix_mul(speed, LUNGE_SPEED);
    else if (is_chase(held) && can_sprint(match, player))
        speed = fix_mul(speed, match->knobs[K_SPRINT_SPEED]);
    if (world->ball.owner == agent)
        return fix_mul(speed, match->knobs[K_DRIBBLE_SPEED]);
    const int32_t now = match_tick(match);
    return now >= player->swing_until && now < player->busy_until ? speed / 2 : speed;
}

fix court_step(const struct match *match, int32_t agent)
{
    return step_of(match, agent, match_held(match, agent, HOLD_MOTION));
}

static struct cell way_of(struct vec2 from, struct vec2 to, fix step)
{
    const struct vec2 gap = vec2_sub(to, from);
    return (struct cell){fix_abs(gap.x) > step ? int_sign(gap.x) : 0,
                         fix_abs(gap.y) > step ? int_sign(gap.y) : 0};
}

struct cell court_way(const struct match *match, int32_t agent, struct vec2 to)
{
    const struct world *world = match->world;
    return way_of(world->players[agent].at, to, court_step(match, agent));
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

static inline struct cell heading_of(const struct match *match, const struct order *order, fix step)
{
    const struct world *world = match->world;
    if (order->verb == V_MOVE)
        return (struct cell){order->args[0], order->args[1]};
    return way_of(world->players[order->agent].at, chased_point(match, order->agent, order->target),
                  step);
}

struct cell court_heading(const struct match *match, const struct order *order)
{
    return heading_of(match, order, court_step(match, order->agent));
}

static struct vec2 lunge_of(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const struct vec2 way = vec2_sub(world->players[player->victim].at, player->at);
    return vec2_resize(way,
                       fix_clamp(vec2_length(way) - FIX(LUNGE_GAP), 0, court_step(match, agent)));
}

/* Nobody gets his breath back while he chases, until he has caught up. */
static void breathe(struct match *match, int32_t agent, struct vec2 velocity)
{
    const struct world *world = match->world;
    if (!match->knobs[K_STAMINA] || !is_chase(match_held(match, agent, HOLD_MOTION)) ||
        (!velocity.x && !velocity.y))
        court_rest(match, agent);
    else if (can_sprint(match, &world->players[agent]))
        court_tire(match, agent, fix_div(FIX_ONE, match->knobs[K_SPRINT_TIME] * TICKS_PER_SECOND));
}

static struct vec2 velocity_of(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct order *order = match_held(match, agent, HOLD_MOTION);
    const struct player *player = &world->players[agent];
    if (match_tick(match) < player->slide_until)
        return player->slide;
    if (court_is_lunging(match, agent))
        return lunge_of(match, agent);
    if (!order || player->peak_at || court_is_down(match, agent))
        return (struct vec2){0, 0};
    const fix step = step_of(match, agent, order);
    return court_stride(heading_of(match, order, step), step);
}

void court_move_players(struct match *match)
{
    struct world *world = match->world;
    const int32_t count = match->agent_count;
    /* All are worked out first, so that a chaser gains nothing by his place in the list. */
    struct vec2 velocities[PLAYER_LIMIT];
    for (int32_t i = 0; i < count; i++)
        velocities[i] = velocity_of(match, i);
    for (int32_t i = 0; i < count; i++) {
        world->players[i].at =
            court_inside(match->data, vec2_add(world->players[i].at, velocities[i]));
        breathe(match, i, velocities[i]);
    }
}
