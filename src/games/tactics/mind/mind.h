/* What the senses, sources and actions share. A place stands for the cell that it lies in. */
#ifndef PONDER_GAMES_TACTICS_MIND_MIND_H
#define PONDER_GAMES_TACTICS_MIND_MIND_H

#include "games/tactics/rules/rules.h"

enum tactics_thing { THING_FLAG, THING_GOAL };

static inline int32_t cell_part(fix coordinate)
{
    return fix_int(coordinate < 0 ? coordinate - (FIX_ONE - 1) : coordinate);
}

static inline struct cell cell_of(union value place)
{
    return (struct cell){cell_part(place.place.x), cell_part(place.place.y)};
}

static inline const struct unit *self_of(const struct think *t)
{
    return unit_of(t->match, t->agent);
}

static inline bool wants_flag(const struct match *match, int32_t agent)
{
    return team_of(match, agent) == attacker_of(match);
}

/* cache.c: searches that one think asks for again and again. Each is made when first needed. */

void *tactics_new_scratch(const struct match *match, struct arena *arena);

/* What the thinker's order to move would do, shown to the inspector with its search. */
void shown_plan(const struct think *t, struct cell to, struct route *route);
/* Everyone but the thinker who stands in the way of a shot. */
unit_set cached_bodies(const struct think *t);
/* Its living opponents. */
unit_set cached_foes(const struct think *t);
/* Those of them that would have a cell in range after so many turns' walk straight at it. */
unit_set cached_foes_near(const struct think *t, struct cell cell, int32_t turns);
/* Each unit's numbers, for the senses that a pick asks of every cell. */
struct figures {
    fix range, energy, damage;
};
const struct figures *cached_figures(const struct think *t);
/* The cells that the thinker can walk to. */
const struct survey *cached_reach(const struct think *t);
/* The first cells of its shortest way to a cell. */
const struct trail *cached_trail(const struct think *t, struct cell to);
/* What the whole of that way costs, or PATH_NONE. */
fix cached_route_cost(const struct think *t, struct cell to);
/* The walk from a cell near the thinker to an objective, as tactics_measure_approach gives it. */
fix cached_to_go(const struct think *t, struct cell from, struct cell objective);
/* Those of `among` that are opponents whom the thinker could shoot from a cell. */
unit_set cached_targets(const struct think *t, struct cell from, unit_set among);
/* The odds of such a shot, or 0. */
fix cached_shot(const struct think *t, struct cell from, int32_t target);
/* Whether a unit could fire on a cell, were the thinker to stand there. */
bool cached_threat(const struct think *t, int32_t agent, struct cell cell);

extern const struct sense tactics_senses[];
extern const struct source tactics_sources[];
extern const struct action tactics_actions[];
extern const struct field tactics_agent_fields[], tactics_world_fields[];
extern const struct body_wait tactics_waits[];
extern const struct item_list tactics_items[];
struct vec3 tactics_locate(const struct think *t, int32_t target);
struct line tactics_words_for(const struct think *t, const struct form *form, union value value);

#endif
