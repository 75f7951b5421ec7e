/* The words that the floor offers to brains. */
#ifndef PONDER_GAMES_FLOOR_MIND_MIND_H
#define PONDER_GAMES_FLOOR_MIND_MIND_H

#include "games/floor/rules/rules.h"

/* senses.c */
extern const struct sense floor_senses[];
extern const struct field floor_world_fields[];
struct vec3 floor_locate(const struct think *t, int32_t target);

/* sources.c */
extern const struct source floor_sources[];
struct line floor_words_for(const struct think *t, const struct form *form, union value value);

/* actions.c */
extern const struct action floor_actions[];

static inline struct cell cell_under(struct vec3 place)
{
    return (struct cell){fix_int(place.x), fix_int(place.y)};
}

#endif
