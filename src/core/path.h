/* Shortest paths over a grid of costs: 0 is closed, and n costs n to enter (n times the square
 * root of 2 on a diagonal, which cuts no corner). A finder allocates only when it is made. */
#ifndef PONDER_CORE_PATH_H
#define PONDER_CORE_PATH_H

#include "core/search_trace.h"

enum path_moves { PATH_FOUR = 4, PATH_EIGHT = 8 };

#define PATH_NONE ((fix)-1)
#define PATH_DIAGONAL FIX(1.41421356)

struct path_finder;

/* For grids of at most `cells` cells. */
struct path_finder *path_finder_new(struct arena *arena, int32_t cells);

/* Has the next search, and only that one, write itself down. `trace` may be NULL. */
void path_watch(struct path_finder *finder, struct search_trace *trace);
bool path_is_watched(const struct path_finder *finder);

/* The cost of the cheapest route, or PATH_NONE. The start may be a closed cell. */
fix path_find(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
              struct cell from, struct cell to);
/* Reaches every cell that costs at most `limit` from `from`, and returns how many there are. */
int32_t path_flood(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
                   struct cell from, fix limit);

/* Goes on with the last path_find, over the same costs, for the route from its start to another
 * cell. Returns what that costs, or `limit` if it is more. Cells near the first goal come soon. */
fix path_find_more(struct path_finder *finder, struct cell to, fix limit);

/* What the last search found. After path_find, only cells on the route have an answer. */
fix path_cost(const struct path_finder *finder, struct cell to);
/* The cells that a flood reached, cheapest first. */
struct cell path_reached(const struct path_finder *finder, int32_t index);
/* The cell before `to` on its route; the start gives itself. */
struct cell path_before(const struct path_finder *finder, struct cell to);
/* Writes the first `room` steps of the route to `to`, without the start. Returns the steps in the
 * whole route. */
int32_t path_route(const struct path_finder *finder, struct cell to, struct cell *steps,
                   int32_t room);

#endif
