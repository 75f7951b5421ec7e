/* Craig Reynolds's steering behaviours. Each returns a force: the velocity wanted less the
 * velocity had or, where it is said to push, a force as large as the top speed. They work in three
 * dimensions; a game in the plane leaves z at 0. */
#ifndef PONDER_CORE_STEER_H
#define PONDER_CORE_STEER_H

#include "core/vec.h"

/* Velocity and top speed share one unit of time, whichever the caller likes. */
struct mover {
    struct vec3 at, velocity;
    fix top_speed;
};

struct vec3 steer_seek(const struct mover *self, struct vec3 goal);
struct vec3 steer_flee(const struct mover *self, struct vec3 threat);

/* Where `other` will be when something leaving `from` at `speed` reaches it, looking at most
 * `most_time` ahead. It is the aim point for a shot, and the goal of a pursuit. */
static inline struct vec3 steer_lead(struct vec3 from, fix speed, const struct mover *other,
                                     fix most_time)
{
    /* Each round shrinks the error by the ratio of the two speeds, and cannot diverge. */
    const struct vec3 gap = vec3_sub(other->at, from);
    struct vec3 run = {0, 0, 0};
    fix last = 0;
    for (int32_t round = 0; round < 3; round++) {
        const fix time = fix_min(fix_div(vec3_length(vec3_add(gap, run)), speed), most_time);
        if (time == last)
            break;
        last = time;
        run = vec3_scale(other->velocity, time);
    }
    return vec3_add(other->at, run);
}

/* Flees the place where the other will be, at most `most_time` from now. */
struct vec3 steer_evade(const struct mover *self, const struct mover *threat, fix most_time);
/* Seeks a point on a circle whose centre is one unit along `heading`, in the plane of x and y.
 * `swerve` is where on the circle, from straight ahead: the caller lets it drift at random. */
struct vec3 steer_wander(const struct mover *self, angle heading, angle swerve, fix radius);

/* A ball, whose radius includes the mover's own. It must be within 30,000 units of the mover. */
struct obstacle {
    struct vec3 at;
    fix radius;
};

/* How far `self` can go straight on before it touches the obstacle, or `most` if that is less. */
fix steer_free_run(const struct mover *self, struct obstacle obstacle, fix most);
/* Pushes at right angles to the path, away from the obstacle's centre. */
struct vec3 steer_avoid(const struct mover *self, struct obstacle obstacle);

/* The three rules of a flock. The caller chooses the neighbours; with none there is no force. */

/* Pushes away from them, each counting by the inverse of its distance. */
struct vec3 steer_separate(const struct mover *self, const struct mover *others, int32_t count);
/* Toward their mean velocity. */
struct vec3 steer_align(const struct mover *self, const struct mover *others, int32_t count);
/* Toward their mean place. */
struct vec3 steer_cohere(const struct mover *self, const struct mover *others, int32_t count);

#endif
