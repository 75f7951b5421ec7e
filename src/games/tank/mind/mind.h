/* What senses, sources and actions share. To a brain, a tank's place is its middle. */
#ifndef PONDER_GAMES_TANK_MIND_H
#define PONDER_GAMES_TANK_MIND_H

#include "games/tank/mind/route.h"

/* clang-format off */
#define TAKES_WAY(name) TAKES_WORD(name, tank_way_names)
/* A place and the tolls of the route to it, which tank_survey_for reads. */
#define TAKES_ROUTE \
    {{TAKES_PLACE("to")}, \
     {TAKES_WHOLE("brick", 0, DEAREST_BRICK + 1), .fallback = "4"}, \
     {TAKES_FLAG("breach"), .fallback = "no"}, \
     {TAKES_WHOLE("friend", 0, DEAREST_BRICK), .fallback = "6"}}
/* clang-format on */

enum { ROUTE_WORK = 2000 };

struct scratch {
    struct survey *survey;
    struct cache_key surveyed;
    /* Where the survey was last written down, the notes there after that, and its frontier then. */
    const struct search_trace *shown;
    int32_t shown_notes;
    uint32_t shown_frontier;
};

/* The hostile shell that would first reach a tank at some place. */
struct threat {
    const struct shell *shell; /* NULL for none */
    int32_t ticks;
};

static inline const struct tank *tank_self(const struct think *t)
{
    const struct battle *battle = t->world;
    return &battle->tanks[t->agent];
}

static inline struct cell tank_here(const struct think *t)
{
    return tank_place(tank_self(t));
}

/* The nearest place at which a tank could have its middle there. */
static inline struct cell place_of(union value middle)
{
    return (struct cell){fix_round(middle.place.x) - 1, fix_round(middle.place.y) - 1};
}

static inline void mark_places(const struct think *t, enum mark_kind kind, struct cell from,
                               struct cell to)
{
    if (think_watched(t))
        think_mark(t, kind, place_middle(from), place_middle(to));
}

void *tank_new_scratch(const struct match *match, struct arena *arena);
void tank_survey_afresh(const struct think *t, const union value *args);

/* The thinker's survey, by the arguments of TAKES_ROUTE. */
static inline struct survey *tank_survey_for(const struct think *t, const union value *args)
{
    struct scratch *scratch = t->scratch;
    if (!THINK_IS_CACHED(t, &scratch->surveyed, args[1].number, args[2].number, args[3].number))
        tank_survey_afresh(t, args);
    return scratch->survey;
}

/* For a watched walk: shows that survey in the inspector, as far as it has gone. */
void tank_show_survey(const struct think *t);
struct threat tank_threat(const struct think *t, struct cell place);
/* Whether a shot now would leave the gun. */
bool tank_gun_ready(const struct think *t);
/* The way of the kept route's step from a place; the tank's facing when there is none. */
int32_t tank_next_way(const struct think *t, struct cell from);
/* Marks the kept route, from so many steps along it. */
void tank_mark_route(const struct think *t, int32_t first);

/* Notes that this step carries out the last plan: its choice of a quarry, or else of a route. */
void tank_cite_plan(const struct think *t);

/* The ticks until a tank may fire, by its gun and its brain's timers; FAR if nothing leads to a
 * shot. It reads the timers, so the rules must not call it. */
int32_t tank_ticks_to_fire(const struct match *match, int32_t agent);
void tank_repeat_signals(struct match *match, int32_t agent);

extern const struct field tank_agent_fields[], tank_world_fields[];
extern const struct item_list tank_items[];
extern const struct sense tank_senses[];
extern const struct action tank_actions[];
extern const struct source tank_sources[];
extern const struct vocabulary tank_vocabulary;

#endif
