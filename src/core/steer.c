#include "core/steer.h"

static struct vec3 force_for(const struct mover *self, struct vec3 direction, fix speed)
{
    return vec3_sub(vec3_resize(direction, speed), self->velocity);
}

struct vec3 steer_seek(const struct mover *self, struct vec3 goal)
{
    return force_for(self, vec3_sub(goal, self->at), self->top_speed);
}

struct vec3 steer_flee(const struct mover *self, struct vec3 threat)
{
    return force_for(self, vec3_sub(self->at, threat), self->top_speed);
}

struct vec3 steer_evade(const struct mover *self, const struct mover *threat, fix most_time)
{
    /* The soonest that they could meet. Any later, a fast threat would be placed beyond the mover,
     * which would then flee toward it. */
    const fix closing = self->top_speed + vec3_length(threat->velocity);
    const fix time = fix_min(fix_div(vec3_distance(threat->at, self->at), closing), most_time);
    return steer_flee(self, vec3_add(threat->at, vec3_scale(threat->velocity, time)));
}

struct vec3 steer_wander(const struct mover *self, angle heading, angle swerve, fix radius)
{
    const struct vec2 centre = vec2_polar(heading, FIX_ONE);
    const struct vec2 point = vec2_add(centre, vec2_polar(heading + swerve, radius));
    return force_for(self, vec3_of(point), self->top_speed);
}

/* Where a point lies from a mover's path. */
struct passing {
    struct vec3 forward; /* of length 1, or zero at rest */
    fix ahead;
    struct vec3 aside; /* from the path to the point */
};

static inline struct passing passing_of(const struct mover *self, struct vec3 point)
{
    const struct vec3 offset = vec3_sub(point, self->at);
    const struct vec3 forward = vec3_resize(self->velocity, FIX_ONE);
    const fix ahead = vec3_dot(offset, forward);
    return (struct passing){forward, ahead, vec3_sub(offset, vec3_scale(forward, ahead))};
}

fix steer_free_run(const struct mover *self, struct obstacle obstacle, fix most)
{
    const struct passing passing = passing_of(self, obstacle.at);
    const fix depth =
        fix_mul(obstacle.radius, obstacle.radius) - vec3_dot(passing.aside, passing.aside);
    if (passing.ahead <= 0 || depth <= 0)
        return most;
    return fix_clamp(passing.ahead - fix_sqrt(depth), 0, most);
}

struct vec3 steer_avoid(const struct mover *self, struct obstacle obstacle)
{
    const struct passing passing = passing_of(self, obstacle.at);
    if (vec3_length(passing.aside) >= FIX(0.1))
        return vec3_resize(passing.aside, -self->top_speed);
    /* Head on, any side will do. */
    const struct vec3 forward = passing.forward;
    const struct vec3 side = {-forward.y, forward.x, 0}, other = {forward.z, 0, 0};
    return vec3_resize(side.x || side.y ? side : other, self->top_speed);
}

struct vec3 steer_separate(const struct mover *self, const struct mover *others, int32_t count)
{
    struct vec3 away = {0, 0, 0};
    for (int32_t i = 0; i < count; i++) {
        const struct vec3 offset = vec3_sub(self->at, others[i].at);
        /* Only the sum's direction counts; the 1000 keeps its precision. */
        const fix share = fix_div(FIX(1000), fix_max(vec3_length(offset), FIX(0.1)));
        away = vec3_add(away, vec3_resize(offset, share));
    }
    return vec3_resize(away, self->top_speed);
}

struct vec3 steer_align(const struct mover *self, const struct mover *others, int32_t count)
{
    struct vec3 sum = {0, 0, 0};
    for (int32_t i = 0; i < count; i++)
        sum = vec3_add(sum, others[i].velocity);
    return count > 0 ? vec3_sub(vec3_ratio(sum, 1, count), self->velocity) : sum;
}

struct vec3 steer_cohere(const struct mover *self, const struct mover *others, int32_t count)
{
    struct vec3 sum = {0, 0, 0};
    for (int32_t i = 0; i < count; i++)
        sum = vec3_add(sum, others[i].at);
    return count > 0 ? steer_seek(self, vec3_ratio(sum, 1, count)) : sum;
}
