/* What brains are offered: senses.c measures, sources.c lists candidates, and actions.c acts.
 * fields.c and items.c show the state, to outside programs too. */
#ifndef PONDER_GAMES_SEEK_MIND_MIND_H
#define PONDER_GAMES_SEEK_MIND_MIND_H

#include "games/seek/rules/rules.h"

/* Brains see no further out on the open plane: 15 hours' run, for the published target. */
#define PLANE_EXTENT FIX(1e7)

/* A way is a point of the compass, which the source `ways` offers. */
#define TAKES_WAY TAKES_CANDIDATE("way", "way")

/* How far along a way the inspector shows it. */
enum { WAY_SHOWN_TICKS = 36 };

enum seek_force {
    F_CHASE,
    F_PURSUE,
    F_FLEE,
    F_EVADE,
    F_WANDER,
    F_ALIGN,
    F_COHERE,
    F_SEPARATE,
    F_AVOID,
    F_CONTAIN,
    F_ARRIVE,
    F_PUSH,
    FORCE_COUNT,
};

/* What one kind of force added, in the last tick that used it. */
struct push {
    struct vec2 force; /* times the weight */
    fix weight;
    int32_t tick;
};

/* The game's part of a mind: written by one agent's own actions, and never read by the rules. */
struct mind {
    fix speed;       /* what it last chose to drive at, on which its turn depends */
    angle swerve;    /* a wanderer's place on its circle */
    struct vec2 aim; /* of its last pursuit; only ever drawn */
    int32_t steer_tick;
    struct vec2 steered_at;          /* where it was then; only ever drawn */
    struct push pushes[FORCE_COUNT]; /* those of steer_tick made the last order */
};

/* An agent's team-mates within a radius. The last such list is all of the scratch. */
struct neighbours {
    struct cache_key key;
    int32_t count;
    struct mover movers[BODY_LIMIT];
};

extern const struct sense seek_senses[];
extern const struct source seek_sources[];
extern const struct action seek_actions[];
extern const char *const seek_force_names[];
extern const struct field seek_agent_fields[], seek_world_fields[];
extern const struct body_wait seek_waits[];
extern const struct item_list seek_items[];

/* words.c */
struct line seek_words_for(const struct think *t, const struct form *form, union value value);

/* senses.c, for the sources and the actions, which work on what the senses measure. */
struct vec3 seek_locate(const struct think *t, int32_t target);
struct mover seek_mover(const struct think *t, int32_t agent);
const struct neighbours *seek_neighbours(const struct think *t, fix radius);
/* The first rock on the agent's path, or NULL. */
const struct obstacle *seek_rock_ahead(const struct think *t);
/* The signed turn that would face a place once the agent has driven for this tick. */
fix seek_turn_to(const struct think *t, struct vec2 place);
/* Where the agent would be after going one way for some ticks, with no dash. */
struct vec3 seek_place_after(const struct think *t, int32_t way, fix ticks);

/* Whether the observer sees a decoy in place of the agent. */
static inline bool seek_is_fooled(const struct match *match, int32_t observer, int32_t agent)
{
    const struct yard *yard = match->world;
    return agent == TARGET && observer != TARGET && match_tick(match) < yard->decoy_end_tick;
}

static inline const struct body *seek_own_body(const struct think *t)
{
    return seek_body(t->match, t->agent);
}

static inline struct vec3 seek_within_extent(struct vec2 at)
{
    return (struct vec3){fix_clamp(at.x, -PLANE_EXTENT, PLANE_EXTENT),
                         fix_clamp(at.y, -PLANE_EXTENT, PLANE_EXTENT), 0};
}

/* Whether a force had a part in the agent's last order to steer. */
static inline bool seek_is_using(const struct mind *mind, enum seek_force force)
{
    return mind->pushes[force].weight != 0 && mind->pushes[force].tick == mind->steer_tick;
}

/* Whether the agent has ever added a force. `mind` may be NULL. */
static inline bool seek_steers(const struct mind *mind)
{
    for (int32_t i = 0; mind && i < FORCE_COUNT; i++)
        if (mind->pushes[i].weight != 0)
            return true;
    return false;
}

/* A force as an arrow from a body, long enough to read and short enough to stay near. */
static inline struct mark seek_arrow(struct vec2 from, struct vec2 force)
{
    const fix length = fix_min(FIX(40) + 30 * vec2_length(force), FIX(130));
    const struct vec2 tip = vec2_add(from, vec2_resize(force, length));
    return (struct mark){MARK_ARROW, vec3_of(from), vec3_of(tip)};
}

#endif
