/* What court's senses, sources and actions share. */
#ifndef PONDER_GAMES_COURT_MIND_H
#define PONDER_GAMES_COURT_MIND_H

#include "games/court/rules/belief.h"

/* A candidate play is one of the first two, or PLAY_PASS plus the receiver. */
enum play { PLAY_SHOT, PLAY_DRIVE, PLAY_PASS };

enum { SPOT_COUNT = 6 }; /* round each hoop */

struct scratch {
    struct vec2 spots[HOOP_LIMIT * SPOT_COUNT];
    /* What one chart asks several times. */
    struct cache_key nearest_key, foes_key, mates_key;
    int32_t nearest_foe;
    struct guesses foes, mates;
};

/* Defines a field's `perceive` as an expression of `match`, `observer` and `agent`. */
#define PERCEIVER(name, value)                                                                     \
    static fix name(const struct match *match, int32_t observer, int32_t agent)                    \
    {                                                                                              \
        (void)agent;                                                                               \
        return value;                                                                              \
    }

extern const struct action court_actions[];
extern const struct source court_sources[];
extern const struct vocabulary court_vocabulary;
extern const struct field court_agent_fields[], court_world_fields[];
extern const struct body_wait court_waits[];
extern const struct item_list court_items[];

/* What a sentence calls a play, a spot or a lane. */
struct line court_words_for(const struct think *t, const struct form *form, union value value);
/* Fills in the spots. */
void *court_new_scratch(const struct match *match, struct arena *arena);

static inline struct vec2 court_here(const struct think *t)
{
    const struct world *world = t->world;
    return world->players[t->agent].at;
}

static inline int32_t court_my_team(const struct think *t)
{
    const struct court *court = t->setup;
    return court->teams[t->agent];
}

/* Where the thinker sees a player, the ball or his hoop. */
static inline struct vec2 court_place_of(const struct think *t, int32_t target)
{
    return target == HOOP ? court_hoop(t->setup, court_my_team(t), court_here(t))->at
                          : court_seen_at(t->match, t->agent, target);
}

static inline struct vec3 court_locate(const struct think *t, int32_t target)
{
    return vec3_of(court_place_of(t, target));
}

#endif
