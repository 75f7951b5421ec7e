/* The geometry of the rocks and the fence, which the rules and the senses share. */
#include "games/seek/rules/rules.h"

fix seek_fence_room(const struct layout *layout, struct vec2 at)
{
    const struct vec2 rest = vec2_sub(layout->size, at);
    return layout->fenced ? fix_min(fix_min(at.x, at.y), fix_min(rest.x, rest.y)) : VALUE_FAR;
}

/* The distance from a body at this place to the nearest rock, or `room` if that is less. */
static fix room_among_rocks(const struct layout *layout, struct vec2 at, fix room)
{
    for (int32_t i = 0; i < layout->rock_count; i++) {
        const struct obstacle *rock = &layout->rocks[i];
        if (vec2_within(at, vec2_of(rock->at), room + rock->radius))
            room = vec2_distance(at, vec2_of(rock->at)) - rock->radius;
    }
    return room;
}

fix seek_rock_room(const struct layout *layout, struct vec2 at)
{
    return room_among_rocks(layout, at, VALUE_FAR);
}

fix seek_clearance(const struct layout *layout, struct vec2 at)
{
    return room_among_rocks(layout, at,
                            seek_fence_room(layout, at) - (layout->fenced ? BODY_RADIUS : 0));
}

const struct obstacle *seek_rock_between(const struct layout *layout, struct vec2 from,
                                         struct vec2 to, fix margin)
{
    const struct vec3 forward = vec3_resize(vec3_of(vec2_sub(to, from)), FIX_ONE);
    const fix length = vec2_distance(from, to);
    const struct obstacle *first = NULL;
    fix shortest = VALUE_MOST;
    for (int32_t i = 0; i < layout->rock_count; i++) {
        const struct obstacle *rock = &layout->rocks[i];
        const fix along =
            fix_clamp(vec3_dot(vec3_sub(rock->at, vec3_of(from)), forward), 0, length);
        const struct vec2 nearest = vec2_add(from, vec2_scale(vec2_of(forward), along));
        if (along > 0 && along < shortest &&
            vec2_within(nearest, vec2_of(rock->at), rock->radius - BODY_RADIUS + margin)) {
            shortest = along;
            first = rock;
        }
    }
    return first;
}
