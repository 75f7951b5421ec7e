/* Vectors of fixed-point numbers. Lengths and directions are good for any coordinates up to
 * 2^30 units; products (dot, cross, scale) must stay under 2^31 units, as in fix_mul. */
#ifndef PONDER_CORE_VEC_H
#define PONDER_CORE_VEC_H

#include "core/angle.h"

struct vec2 {
    fix x, y;
};

struct vec3 {
    fix x, y, z;
};

static inline struct vec3 vec3_add(struct vec3 a, struct vec3 b)
{
    return (struct vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline struct vec3 vec3_sub(struct vec3 a, struct vec3 b)
{
    return (struct vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline struct vec3 vec3_scale(struct vec3 v, fix factor)
{
    return (struct vec3){fix_mul(v.x, factor), fix_mul(v.y, factor), fix_mul(v.z, factor)};
}

static inline struct vec3 vec3_times(struct vec3 v, int64_t times)
{
    return (struct vec3){v.x * times, v.y * times, v.z * times};
}

static inline fix vec3_dot(struct vec3 a, struct vec3 b)
{
    return (a.x * b.x + a.y * b.y + a.z * b.z) / FIX_ONE;
}

static inline struct vec3 vec3_cross(struct vec3 a, struct vec3 b)
{
    return (struct vec3){(a.y * b.z - a.z * b.y) / FIX_ONE, (a.z * b.x - a.x * b.z) / FIX_ONE,
                         (a.x * b.y - a.y * b.x) / FIX_ONE};
}

/* Whether each coordinate is within 16384 units, so that its squares surely fit in 64 bits. */
static inline bool vec3_is_short(struct vec3 v)
{
    const uint64_t most = FIX(16384);
    return (((uint64_t)v.x + most) | ((uint64_t)v.y + most) | ((uint64_t)v.z + most)) < 2 * most;
}

/* The square of the length, with 32 fraction bits. Each coordinate must be under 32768 units. */
static inline uint64_t vec3_square(struct vec3 v)
{
    return (uint64_t)(v.x * v.x) + (uint64_t)(v.y * v.y) + (uint64_t)(v.z * v.z);
}

/* For a vector that is not short: its length, and one in the same direction whose squares fit. They
 * take it apart so that callers can keep it in registers. */
fix vec3_long_length(fix x, fix y, fix z);
struct vec3 vec3_shrunk(fix x, fix y, fix z);

static inline fix vec3_length(struct vec3 v)
{
    return vec3_is_short(v) ? int_sqrt(vec3_square(v)) : vec3_long_length(v.x, v.y, v.z);
}

/* `v` times `above` over `below`, which is not zero. */
static inline struct vec3 vec3_ratio(struct vec3 v, fix above, fix below)
{
    return (struct vec3){v.x * above / below, v.y * above / below, v.z * above / below};
}

/* `v` at the given length, which is under 32768 units. The zero vector stays zero. */
static inline struct vec3 vec3_resize(struct vec3 v, fix length)
{
    if (!vec3_is_short(v))
        v = vec3_shrunk(v.x, v.y, v.z);
    const fix now = int_sqrt(vec3_square(v));
    return now == 0 ? v : vec3_ratio(v, length, now);
}

/* `v`, shortened to `most` if it is longer. */
static inline struct vec3 vec3_limit(struct vec3 v, fix most)
{
    /* A root that is rounded down passes `most` where the square reaches that of the next value. */
    const bool is_small =
        (uint64_t)(fix_abs(v.x) | fix_abs(v.y) | fix_abs(v.z) | most) <= INT32_MAX;
    const bool is_longer =
        is_small ? vec3_square(v) >= (uint64_t)((most + 1) * (most + 1)) : vec3_length(v) > most;
    return is_longer ? vec3_resize(v, most) : v;
}

static inline fix vec3_distance(struct vec3 a, struct vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

/* A point of the plane, at z = 0. */
static inline struct vec3 vec3_of(struct vec2 v)
{
    return (struct vec3){v.x, v.y, 0};
}

static inline struct vec2 vec2_of(struct vec3 v)
{
    return (struct vec2){v.x, v.y};
}

static inline struct vec2 vec2_add(struct vec2 a, struct vec2 b)
{
    return (struct vec2){a.x + b.x, a.y + b.y};
}

static inline struct vec2 vec2_sub(struct vec2 a, struct vec2 b)
{
    return (struct vec2){a.x - b.x, a.y - b.y};
}

static inline struct vec2 vec2_scale(struct vec2 v, fix factor)
{
    return (struct vec2){fix_mul(v.x, factor), fix_mul(v.y, factor)};
}

static inline fix vec2_length(struct vec2 v)
{
    return vec3_length(vec3_of(v));
}

static inline fix vec2_distance(struct vec2 a, struct vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

/* Whether they are nearer than `reach`, which is under 32768 units. It takes no square root. */
static inline bool vec2_within(struct vec2 a, struct vec2 b, fix reach)
{
    const fix x = fix_abs(a.x - b.x), y = fix_abs(a.y - b.y);
    return x < reach && y < reach && x * x + y * y < reach * reach;
}

static inline struct vec2 vec2_resize(struct vec2 v, fix length)
{
    return vec2_of(vec3_resize(vec3_of(v), length));
}

static inline angle vec2_angle(struct vec2 v)
{
    return angle_of(v.x, v.y);
}

static inline struct vec2 vec2_polar(angle direction, fix length)
{
    return vec2_scale((struct vec2){angle_cos(direction), angle_sin(direction)}, length);
}

#endif
