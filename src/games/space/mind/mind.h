/* What brains and outside programs work with, and what the files that provide it share. */
#ifndef PONDER_GAMES_SPACE_MIND_MIND_H
#define PONDER_GAMES_SPACE_MIND_MIND_H

#include "games/space/rules/rules.h"

/* The kinds of candidate that are this game's own. A berth is twice its owner, plus one for the
 * section leader's; an actionpoint is an index into the thinker's list. */
#define BERTH "berth"
#define ACTIONPOINT "actionpoint"

static inline const struct ship *self(const struct think *t)
{
    return &((const struct battle *)t->world)->ships[t->agent];
}

static inline const struct design *own_design(const struct think *t)
{
    return design_of(t->match, t->agent);
}

static inline const struct ship *ship_given(const struct think *t, union value agent)
{
    return &((const struct battle *)t->world)->ships[value_index(agent)];
}

static inline const struct point *actionpoint_given(const struct think *t, union value point)
{
    return space_point_of(t->match, self(t)->progress.owner, value_index(point));
}

static inline int32_t actionpoint_count(const struct think *t)
{
    return design_of(t->match, self(t)->progress.owner)->route.count;
}

/* The thinker's target, counting one that it has chosen in this tick; NOBODY unless it flies. */
static inline int32_t own_target(const struct think *t)
{
    const struct pilot *pilot = t->mind;
    if (t->tick >= pilot->chosen_until)
        return self(t)->target;
    return ship_flies(t->match, pilot->chosen) ? pilot->chosen : NOBODY;
}

extern const struct sense space_senses[];
extern const struct action space_actions[];
extern const struct source space_sources[];
extern const struct field space_agent_fields[], space_world_fields[];
extern const struct body_wait space_waits[];
extern const struct item_list space_items[];
/* There is one stance for each order that the helm can hold. */
extern const char *const space_stance_names[];

/* What a sentence calls a place in a division, or an actionpoint. */
struct line space_words_for(const struct think *t, const struct form *form, union value value);
/* Where the map shows a dodge as leading. */
struct vec3 space_step_place(const struct ship *ship, enum side_step step);

/* An actionpoint in words: "FLY 0, 250, -4000", "ATTACK relay". */
struct line space_point_text(const struct match *match, const struct point *point);

/* The enemies within `radius` of a place, with at least the nearest `most` of them listed. */
const struct shortlist *space_foes_near(const struct think *t, struct vec3 centre, fix radius,
                                        int32_t most);

#endif
