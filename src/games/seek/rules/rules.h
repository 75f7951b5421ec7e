/* What the files of the rules offer to each other, and to the rest of the game. */
#ifndef PONDER_GAMES_SEEK_RULES_RULES_H
#define PONDER_GAMES_SEEK_RULES_RULES_H

#include "core/grid.h"
#include "games/seek/rules/state.h"

enum { DASH_FACTOR = 3 };

/* From one point of the compass to the next. */
#define WAY_ANGLE (ANGLE_QUARTER / 2)

/* knobs.c */
extern const struct knob seek_knobs[];

/* load.c and generate.c */
bool seek_load(struct loading *loading, struct error *error);
void seek_generate(uint32_t seed, const fix *knobs, struct buffer *text);

/* tick.c */
void seek_start(struct match *match);
void seek_tick(struct match *match, const struct order *orders, int32_t count);

/* outcome.c */
struct agent_info seek_agent(const struct match *match, int32_t agent);
void seek_outcome(const struct match *match, struct outcome *outcome);
void seek_hash(const struct match *match, struct hash *hash);

/* standing.c */
fix seek_standing(const struct match *match, int32_t team);
struct harm seek_harm(const struct match *match, const struct event *event);

/* gems.c */
/* Lays gems until gem_count lie in the yard. */
void seek_lay_gems(struct match *match);
/* Leaves one more gem, if there is a slot for it. */
void seek_drop_gem(struct match *match, struct vec2 at);
/* The target takes a gem that it touches. Returns that gem, or NULL. */
const struct gem *seek_collect(struct match *match);

/* motion.c */
/* Moves a body by its held order. True if it ran into a rock. */
bool seek_advance(struct match *match, int32_t agent);
/* The top speed of any agent but the target. */
fix seek_hunter_speed(const struct match *match, int32_t agent);

/* An agent's top speed without a dash, and with any that is under way. */
static inline fix seek_cruise_speed(const struct match *match, int32_t agent)
{
    return agent == TARGET ? match->knobs[K_TARGET_SPEED] : seek_hunter_speed(match, agent);
}

static inline fix seek_top_speed(const struct match *match, int32_t agent)
{
    return seek_cruise_speed(match, agent) * (seek_is_dashing(match, agent) ? DASH_FACTOR : 1);
}

/* `v`, shortened to `most` if it is longer: vec3_limit, without its trip through memory. */
static inline struct vec2 seek_limit(struct vec2 v, fix most)
{
    return vec2_within(v, (struct vec2){0, 0}, most + 1) ? v : vec2_resize(v, most);
}

/* A direction as a vector of length 1. Those of the compass need no sines. */
static inline struct vec2 seek_unit(angle direction)
{
    enum { AXIS = FIX_ONE, SLANT = 46341 };
    static const struct vec2 ways[COMPASS_POINTS] = {
        {AXIS, 0},  {SLANT, SLANT},   {0, AXIS},  {-SLANT, SLANT},
        {-AXIS, 0}, {-SLANT, -SLANT}, {0, -AXIS}, {SLANT, -SLANT}};
    return direction % WAY_ANGLE ? vec2_polar(direction, FIX_ONE) : ways[direction / WAY_ANGLE];
}

/* The move of an agent on foot that goes `length` in one of the eight directions. */
static inline struct vec2 seek_stride(const struct match *match, int32_t agent, angle direction,
                                      fix length)
{
    if (agent != TARGET || !match->knobs[K_EACH_AXIS])
        return vec2_scale(seek_unit(direction), length);
    const struct cell step = compass_step(angle_sector(direction, COMPASS_POINTS));
    return (struct vec2){step.x * length, step.y * length};
}

/* terrain.c. These take any place, however far off the map. */
/* The distance to the fence: negative outside it, and VALUE_FAR where there is none. */
fix seek_fence_room(const struct layout *layout, struct vec2 at);
/* How far a body at this place is from touching a rock, and from touching a rock or the fence. */
fix seek_rock_room(const struct layout *layout, struct vec2 at);
fix seek_clearance(const struct layout *layout, struct vec2 at);
/* The first rock that a line passes through, with each rock grown by `margin`; or NULL. */
const struct obstacle *seek_rock_between(const struct layout *layout, struct vec2 from,
                                         struct vec2 to, fix margin);
static inline struct vec2 seek_inside_fence(const struct layout *layout, struct vec2 at)
{
    if (!layout->fenced)
        return at;
    return (struct vec2){fix_clamp(at.x, BODY_RADIUS, layout->size.x - BODY_RADIUS),
                         fix_clamp(at.y, BODY_RADIUS, layout->size.y - BODY_RADIUS)};
}

#endif
