#include "games/court/rules/state.h"

/* These multiply a speed. */
#define WINDED_SPEED FIX(0.7)
#define LUNGE_SPEED FIX(1.25)

/* A winded player is himself again once he lacks no more stamina than this. */
#define SECOND_WIND FIX(0.65)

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

static inline fix step_of(const struct match *match, int32_t agent, const struct player *player,
                          bool chasing)
{
    const struct world *world = match->world;
    const int32_t now = match_tick(match);
    fix speed = court_trait(match->knobs, court_team(match, agent), T_SPEED);
    if (player->winded)
        speed = fix_mul(speed, WINDED_SPEED);
    else if (court_lunges_at(player, now))
        speed = fix_mul(speed, LUNGE_SPEED);
    else if (chasing && can_sprint(match, player))
        speed = fix_mul(speed, match->knobs[K_SPRINT_SPEED]);
    if (world->ball.owner == agent)
        return fix_mul(speed, match->knobs[K_DRIBBLE_SPEED]);
    return now < player->busy_until && now >= player->swing_until ? speed / 2 : speed;
}

fix court_step(const struct match *match, int32_t agent)
{
    return step_of(match, agent, court_player(match, agent),
                   is_chase(match_held(match, agent, HOLD_MOTION)));
}

static struct cell way_of(struct vec2 from, struct vec2 to, fix step)
{
    const struct vec2 gap = vec2_sub(to, from);
    return (struct cell){fix_abs(gap.x) > step ? int_sign(gap.x) : 0,
                         fix_abs(gap.y) > step ? int_sign(gap.y) : 0};
}

struct cell court_way(const struct match *match, int32_t agent, struct vec2 to)
{
    return way_of(court_player(match, agent)->at, to, court_step(match, agent));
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
    if (order->verb == V_MOVE)
        return (struct cell){order->args[0], order->args[1]};
    return way_of(court_player(match, order->agent)->at,
                  chased_point(match, order->agent, order->target), step);
}

struct cell court_heading(const struct match *match, const struct order *order)
{
    return heading_of(match, order, court_step(match, order->agent));
}

static struct vec2 lunge_of(const struct match *match, int32_t agent)
{
    const struct player *player = court_player(match, agent);
    const struct vec2 way = vec2_sub(court_player(match, player->victim)->at, player->at);
    return vec2_resize(way,
                       fix_clamp(vec2_length(way) - FIX(LUNGE_GAP), 0, court_step(match, agent)));
}

static fix share_of_a_tick(fix seconds)
{
    return fix_div(FIX_ONE, seconds * TICKS_PER_SECOND);
}

static struct vec2 velocity_of(const struct match *match, int32_t agent,
                               const struct player *player, const struct order *order)
{
    const int32_t now = match_tick(match);
    if (now < player->slide_until)
        return player->slide;
    if (court_lunges_at(player, now))
        return lunge_of(match, agent);
    if (!order || player->peak_at || now < player->down_until ||
        (order->verb == V_MOVE && !order->args[0] && !order->args[1]))
        return (struct vec2){0, 0};
    const fix step = step_of(match, agent, player, is_chase(order));
    return court_stride(heading_of(match, order, step), step);
}

/* Nobody gets his breath back while he chases, until he has caught up. */
void court_move_players(struct match *match)
{
    struct world *world = match->world;
    const fix *knobs = match->knobs;
    const int32_t count = match->agent_count;
    const fix gain = knobs[K_STAMINA]
                         ? court_recall(&world->rest_gain, knobs[K_REST_TIME], share_of_a_tick)
                         : FIX_ONE;
    /* All are worked out first, so that a chaser gains nothing by his place in the list. */
    struct vec2 velocities[PLAYER_LIMIT];
    for (int32_t i = 0; i < count; i++) {
        struct player *player = &world->players[i];
        const struct order *order = match_held(match, i, HOLD_MOTION);
        const struct vec2 velocity = velocities[i] = velocity_of(match, i, player, order);
        if (is_chase(order) && knobs[K_STAMINA] && (velocity.x || velocity.y)) {
            if (can_sprint(match, player))
                court_tire(
                    match, i,
                    court_recall(&world->sprint_cost, knobs[K_SPRINT_TIME], share_of_a_tick));
        } else if (player->fatigue > 0) {
            player->fatigue = fix_max(0, player->fatigue - gain);
            player->winded &= player->fatigue > SECOND_WIND;
        }
    }
    for (int32_t i = 0; i < count; i++)
        world->players[i].at =
            court_inside(match->data, vec2_add(world->players[i].at, velocities[i]));
}
