/* Rocks, and the edge of the arena. Both are upright cylinders, so that what is seen from above is
 * the whole truth. */
#include "games/space/rules/rules.h"

static struct vec3 level_gap(struct vec3 from, struct vec3 to)
{
    return (struct vec3){to.x - from.x, 0, to.z - from.z};
}

/* The first rock that may touch the box between two places. The margin outweighs any rounding. */
static const struct circle *first_rock_near(const struct level *level, struct vec3 a, struct vec3 b)
{
    const fix width = fix_abs(a.x - b.x), depth = fix_abs(a.z - b.z);
    const fix margin = (width + depth) / 1024 + fix_of(ROCK_RADIUS_LIMIT) / 256;
    const struct circle *rock = level->rocks;
    for (int32_t i = 0; i < level->rock_count; i++, rock++)
        if (fix_abs(2 * rock->at.x - a.x - b.x) < width + 2 * rock->radius + margin &&
            fix_abs(2 * rock->at.z - a.z - b.z) < depth + 2 * rock->radius + margin)
            return rock;
    return NULL;
}

fix space_free_share(const struct match *match, struct vec3 from, struct vec3 to)
{
    const struct level *level = match->data;
    const struct circle *rock = first_rock_near(level, from, to);
    if (!rock)
        return FIX_ONE;
    const struct vec3 gap = level_gap(from, to), way = vec3_resize(gap, FIX_ONE);
    const fix length = vec3_length(gap);
    fix clear = length;
    for (; rock < level->rocks + level->rock_count; rock++) {
        const struct vec3 centre = level_gap(from, rock->at);
        const fix along = vec3_dot(centre, way);
        const fix aside = fix_abs(fix_mul(centre.x, way.z) - fix_mul(centre.z, way.x));
        if (along > 0 && aside < rock->radius) {
            const fix half_chord = fix_sqrt(fix_mul(rock->radius + aside, rock->radius - aside));
            clear = fix_clamp(along - half_chord, 0, clear);
        }
    }
    return clear == length ? FIX_ONE : fix_div(clear, length);
}

struct vec3 space_slide(const struct match *match, int32_t agent, struct vec3 velocity)
{
    const struct level *level = match->data;
    const struct vec3 at = ship_of(match, agent)->at;
    for (const struct circle *rock = level->rocks; rock < level->rocks + level->rock_count;
         rock++) {
        const fix reach = rock->radius + design_of(match, agent)->radius;
        const struct vec3 gap = level_gap(rock->at, at);
        if (fix_abs(gap.x) > reach || fix_abs(gap.z) > reach || vec3_length(gap) > reach)
            continue;
        const struct vec3 out = vec3_resize(gap, FIX_ONE), along = {-out.z, 0, out.x};
        if (vec3_dot(velocity, out) >= 0)
            continue;
        const fix speed = vec3_length((struct vec3){velocity.x, 0, velocity.z});
        const fix signed_speed = vec3_dot(velocity, along) < 0 ? -speed : speed;
        velocity = (struct vec3){fix_mul(along.x, signed_speed), velocity.y,
                                 fix_mul(along.z, signed_speed)};
    }
    return velocity;
}

fix space_edge_room(const struct match *match, struct vec3 place)
{
    const struct circle *arena = &((const struct level *)match->data)->arena;
    return arena->radius == 0 ? VALUE_MOST
                              : arena->radius - vec3_length(level_gap(arena->at, place));
}

struct clearing space_clearing_of(const struct match *match, int32_t agent)
{
    const struct level *level = match->data;
    const struct vec3 at = ship_of(match, agent)->at;
    /* A square of this half-width fits inside the edge, with some to spare for rounding. */
    fix room = space_edge_room(match, at) * 2 / 3 - FIX_ONE;
    for (int32_t i = 0; i < level->rock_count; i++) {
        const struct vec3 gap = level_gap(level->rocks[i].at, at);
        const fix reach = level->rocks[i].radius + design_of(match, agent)->radius;
        room = fix_min(room, fix_max(fix_abs(gap.x), fix_abs(gap.z)) - reach);
    }
    return (struct clearing){at.x, at.z, room};
}
