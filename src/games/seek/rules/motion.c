/* The part of the rules that moves one body by its held order. */
#include "games/seek/rules/rules.h"

enum { TEMPO_LIMIT = 4 };

#define RACER_TEMPO FIX(1.4)

/* Hunters quicken like a film run fast: speed goes with the tempo and acceleration with its square,
 * so their curves keep their shape. */
static inline fix tempo(const struct match *match, int32_t agent)
{
    if (agent == TARGET)
        return FIX_ONE;
    const fix start = match_body(match, agent) == BODY_RACER ? RACER_TEMPO : FIX_ONE;
    if (!match->knobs[K_DEADLY])
        return start;
    const fix gained = match->knobs[K_HASTE] * match_tick(match) / (60 * TICKS_PER_SECOND);
    return fix_min(start + gained, FIX(TEMPO_LIMIT));
}

fix seek_hunter_speed(const struct match *match, int32_t agent)
{
    if (seek_is_tank(match, agent))
        return match->knobs[K_TOP_SPEED];
    return fix_min(fix_mul(match->knobs[K_VEHICLE_SPEED], tempo(match, agent)), SPEED_LIMIT);
}

/* The three ways to get about. Each sets the heading and the speed, and gives this tick's move. */

/* A body on foot goes any of eight ways at once. A dash from a standstill goes the last way taken.
 */
static struct vec2 move(const struct match *match, const struct order *order, struct body *body)
{
    const bool moving = order->args[0] || order->args[1];
    const bool dashing = seek_is_dashing(match, order->agent);
    body->speed = 0;
    if (!moving && !dashing)
        return (struct vec2){0, 0};
    if (moving)
        body->heading = angle_of(order->args[0], order->args[1]);
    body->speed = seek_top_speed(match, order->agent);
    const struct vec2 step = seek_stride(match, order->agent, body->heading, body->speed);
    if (order->agent == TARGET && match->knobs[K_EACH_AXIS])
        body->speed = vec2_length(step);
    return step;
}

/* A body on tracks moves along its old heading, and only then turns. */
static struct vec2 drive(const struct match *match, const struct order *order, struct body *body)
{
    const struct order *turn = match_held(match, order->agent, HOLD_TURN);
    body->speed = fix_min(order->args[0], seek_top_speed(match, order->agent));
    const struct vec2 step = vec2_polar(body->heading, body->speed);
    body->heading += turn ? angle_from_radians(turn->args[0]) : 0;
    return step;
}

/* A vehicle is a point of mass under a force. */
static struct vec2 steer(const struct match *match, const struct order *order, struct body *body)
{
    const struct vec2 force =
        seek_limit((struct vec2){order->args[0], order->args[1]}, match->knobs[K_MAX_FORCE]);
    const fix pace = tempo(match, order->agent);
    const struct vec2 gain = vec2_scale(force, fix_div(fix_mul(pace, pace), match->knobs[K_MASS]));
    const struct vec2 step =
        seek_limit(vec2_add(body->velocity, gain), seek_top_speed(match, order->agent));
    body->heading = seek_bearing((struct vec2){0, 0}, body->heading, step);
    body->speed = vec2_length(step);
    return step;
}

/* Slides a body's place out of the rocks. True if it met one. */
static bool slide_off_rocks(const struct layout *layout, struct vec2 *at)
{
    bool struck = false;
    for (int32_t i = 0; i < layout->rock_count; i++) {
        const struct vec2 centre = vec2_of(layout->rocks[i].at);
        if (!vec2_within(*at, centre, layout->rocks[i].radius))
            continue;
        *at = vec2_add(centre, vec2_resize(vec2_sub(*at, centre), layout->rocks[i].radius));
        struck = true;
    }
    return struck;
}

bool seek_advance(struct match *match, int32_t agent)
{
    struct yard *yard = match->world;
    struct body *body = &yard->bodies[agent];
    const struct order *held = match_held(match, agent, HOLD_MOTION);
    const struct order *order =
        held ? held : &(struct order){.agent = (int16_t)agent, .verb = V_MOVE};
    const struct vec2 from = body->at;
    const struct vec2 step = order->verb == V_DRIVE   ? drive(match, order, body)
                             : order->verb == V_STEER ? steer(match, order, body)
                                                      : move(match, order, body);
    struct vec2 to = vec2_add(from, step);
    const bool tunnelling = match->knobs[K_TUNNEL] && seek_is_dashing(match, agent);
    const bool struck = !tunnelling && slide_off_rocks(match->data, &to);
    to = seek_inside_fence(match->data, to);
    body->at = to;
    body->velocity = vec2_sub(to, from);
    body->trail[(uint32_t)match_tick(match) / TRAIL_TICKS % TRAIL_LENGTH] = to;
    return struck;
}
