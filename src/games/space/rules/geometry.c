/* Directions, angles and aim points. */
#include "core/steer.h"
#include "games/space/rules/rules.h"

struct vec3 space_right_of(struct vec3 nose)
{
    if (nose.x == 0 && nose.z == 0)
        return (struct vec3){FIX_ONE, 0, 0};
    const struct vec3 right = {-nose.z, 0, nose.x};
    return fix_abs(nose.y) < FIX(0.02) ? right : vec3_resize(right, FIX_ONE);
}

struct vec3 space_carried(struct vec3 nose, struct vec3 offset)
{
    const struct vec3 right = space_right_of(nose), up = vec3_cross(right, nose);
    return vec3_add(vec3_add(vec3_scale(right, offset.x), vec3_scale(up, offset.y)),
                    vec3_scale(nose, -offset.z));
}

struct vec3 space_step_way(const struct ship *ship, enum side_step step)
{
    const struct vec3 right = space_right_of(ship->nose);
    const struct vec3 way = step <= STEP_RIGHT ? right : vec3_cross(right, ship->nose);
    return vec3_times(way, step == STEP_LEFT || step == STEP_DOWN ? -1 : 1);
}

struct vec3 space_lead(const struct match *match, int32_t agent, int32_t target)
{
    const struct ship *other = ship_of(match, target);
    if ((other->velocity.x | other->velocity.y | other->velocity.z) == 0)
        return other->at;
    const struct mover mover = {other->at, other->velocity, 0};
    return steer_lead(ship_of(match, agent)->at, bullet_speed(match), &mover, FIX(BULLET_TICKS));
}

fix space_off_nose(const struct ship *ship, struct vec3 point)
{
    const struct vec3 gap = vec3_sub(point, ship->at);
    return fix_abs(angle_degrees(
        angle_of(vec3_dot(gap, ship->nose), vec3_length(vec3_cross(gap, ship->nose)))));
}

fix space_turn_to(const struct ship *ship, struct vec3 point)
{
    const struct vec3 gap = vec3_sub(point, ship->at);
    return angle_degrees(angle_of(gap.x, gap.z) -
                         (ship->manual ? ship->course : ship_heading(ship)));
}
