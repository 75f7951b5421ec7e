/* Routes, which may count a brick as a detour. */
#ifndef PONDER_GAMES_TANK_ROUTE_H
#define PONDER_GAMES_TANK_ROUTE_H

#include "core/search_trace.h"
#include "games/tank/rules/maze.h"

/* NO_ROUTE is more than any route can cost. */
enum { NO_ROUTE = 9999999, DEAREST_BRICK = 50, ROUTE_LIMIT = 47 };

/* What a tank remembers besides its brain's variables: mostly the route that it keeps. */
struct tank_mind {
    int32_t planned_at;
    int32_t settled_at;     /* a brain that takes over a heavy gun starts with a whole wait */
    uint8_t from_x, from_y; /* the place where the route starts */
    uint8_t length, ways[ROUTE_LIMIT];
    bool routed;
};

/* What a route pays besides 1 for each step. */
struct tolls {
    int32_t brick;  /* for a step into brick; past DEAREST_BRICK it never digs */
    int32_t friend; /* for a step into a tank of its own team */
    bool breach;    /* whether it may dig through the headquarters' wall */
};

/* Scratch memory: what it costs one tank to reach each place. */
struct survey;

struct survey *tank_survey_new(struct arena *arena, const struct maze *maze);
void tank_survey(struct survey *survey, const struct field_view *view, int32_t agent,
                 struct tolls tolls);
/* The cost in cells of the cheapest route to a place, or NO_ROUTE. It may also give NO_ROUTE for a
 * cost that is not under `limit`, and so spare the rest of the flood. */
int32_t tank_survey_cost_under(struct survey *survey, struct cell place, int32_t limit);

static inline int32_t tank_survey_cost(struct survey *survey, struct cell place)
{
    return tank_survey_cost_under(survey, place, NO_ROUTE);
}
/* How far the flood has gone: every place that costs less has been expanded. */
uint32_t tank_survey_frontier(const struct survey *survey);
/* Runs the flood again as far as it has gone, and writes it down. */
void tank_survey_retrace(struct survey *survey, struct search_trace *trace);
/* The nearest place to this one that the surveyed tank can reach. */
struct cell tank_survey_nearest(struct survey *survey, struct cell place);
/* Keeps the first ROUTE_LIMIT steps of the route to a place; with no route, it has no steps. */
void tank_route_keep(struct tank_mind *mind, struct survey *survey, struct cell place);
/* How many steps along the kept route a place lies, or -1. */
int32_t tank_route_find(const struct tank_mind *mind, struct cell place);
/* The place after that many steps. */
struct cell tank_route_place(const struct tank_mind *mind, int32_t steps);

#endif
