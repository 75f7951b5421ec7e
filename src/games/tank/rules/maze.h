/* Questions about places and lines in the maze, for the rules, the senses and the picture alike. */
#ifndef PONDER_GAMES_TANK_MAZE_H
#define PONDER_GAMES_TANK_MAZE_H

#include "games/tank/rules/state.h"

/* A distance, a time or a count when there is nothing to measure. */
enum { FAR = 999999 };

static inline bool way_is_vertical(int32_t way)
{
    return way % 2 == 0;
}

static inline int32_t way_reverse(int32_t way)
{
    return (way + 2) % WAY_COUNT;
}

static inline struct cell way_step(struct cell from, int32_t way, int32_t cells)
{
    return (struct cell){from.x + cells * ((way == RIGHT) - (way == LEFT)),
                         from.y + cells * ((way == DOWN) - (way == UP))};
}

/* How far `to` lies ahead of `from`; negative behind. */
static inline int32_t way_ahead(struct cell from, int32_t way, struct cell to)
{
    const int32_t along = way_is_vertical(way) ? to.y - from.y : to.x - from.x;
    return way == UP || way == LEFT ? -along : along;
}

/* How far `to` lies to either side. */
static inline int32_t way_aside(struct cell from, int32_t way, struct cell to)
{
    return int_abs(way_is_vertical(way) ? to.x - from.x : to.y - from.y);
}

/* The way that leads most directly from one place to another. */
static inline int32_t way_toward(struct cell from, struct cell to)
{
    if (int_abs(to.x - from.x) > int_abs(to.y - from.y))
        return to.x < from.x ? LEFT : RIGHT;
    return to.y < from.y ? UP : DOWN;
}

/* The other cell of a shell that is in `at`. */
static inline struct cell way_twin(struct cell at, int32_t way)
{
    return way_step(at, way_is_vertical(way) ? RIGHT : DOWN, 1);
}

/* Where the shell of a tank at `place` starts: in the tank's own front cells. */
static inline struct cell way_muzzle(struct cell place, int32_t way)
{
    return way_step(place, way, way == RIGHT || way == DOWN);
}

static inline int32_t place_distance(struct cell a, struct cell b)
{
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

static inline bool place_overlaps(struct cell a, struct cell b)
{
    return int_abs(a.x - b.x) < 2 && int_abs(a.y - b.y) < 2;
}

static inline struct vec3 place_middle(struct cell place)
{
    return (struct vec3){fix_of(place.x + 1), fix_of(place.y + 1), 0};
}

/* The place nearest to a tank: where it is drawn, is hit and fires from. */
static inline struct cell tank_place(const struct tank *tank)
{
    return (struct cell){(int32_t)(((uint32_t)tank->x + CELL / 2) / CELL),
                         (int32_t)(((uint32_t)tank->y + CELL / 2) / CELL)};
}

static inline struct vec3 tank_middle(const struct tank *tank)
{
    return (struct vec3){fix_of(tank->x + CELL) / CELL, fix_of(tank->y + CELL) / CELL, 0};
}

/* A shell's middle lies on the line between its two cells. */
static inline struct vec3 tank_shell_middle(const struct shell *shell)
{
    return vec3_scale(
        vec3_add(cell_centre(shell->at), cell_centre(way_twin(shell->at, shell->way))),
        FIX_ONE / 2);
}

static inline uint8_t maze_cell(const struct field_view *view, struct cell cell)
{
    const struct grid *grid = &view->maze->terrain;
    return grid_holds(grid, cell) ? view->terrain[grid_index(grid, cell)] : EDGE;
}

/* The terrain in a shell's two cells. */
static inline uint8_t maze_pair(const struct field_view *view, struct cell at, int32_t way)
{
    return maze_cell(view, at) | maze_cell(view, way_twin(at, way));
}

/* The terrain under a tank that is not wholly in the maze. */
uint8_t maze_under_edge(const struct field_view *view, struct cell place);

/* The terrain under a tank. */
static inline uint8_t maze_under(const struct field_view *view, struct cell place)
{
    const struct grid *grid = &view->maze->terrain;
    if ((uint32_t)place.x >= (uint32_t)grid->width - 1 ||
        (uint32_t)place.y >= (uint32_t)grid->height - 1)
        return maze_under_edge(view, place);
    const uint8_t *top = &view->terrain[grid_index(grid, place)], *bottom = top + grid->width;
    return top[0] | top[1] | bottom[0] | bottom[1];
}

/* Whether a cell is in the ring round the headquarters, or in the headquarters itself. */
static inline bool maze_is_keep(const struct maze *maze, struct cell cell)
{
    return cell.x >= maze->hq.x - 1 && cell.x <= maze->hq.x + 2 && cell.y >= maze->hq.y - 1 &&
           cell.y <= maze->hq.y + 2;
}

/* A tank's speed, in CELL units a tick. */
static inline int32_t tank_speed(const fix *knobs, const struct tank *tank)
{
    return fix_round(knobs[K_SPEED + tank->hull] * (CELL / TICKS_PER_SECOND));
}

/* Where an agent or a thing is, or last was. */
static inline struct cell tank_target_place(const struct field_view *view, int32_t target)
{
    if (target >= 0)
        return tank_place(&view->battle->tanks[target]);
    return target == PICKUP ? view->battle->pickup.at : view->maze->hq;
}

/* A shell's speed, in CELL units a tick. It is at most a cell, so that no wall is skipped. */
int32_t tank_shell_speed(const struct field_view *view, int32_t agent);
/* Why the gun cannot fire in this tick, or NULL. */
const char *tank_gun_fault(const struct match *match, int32_t agent);
/* The ticks until an agent's gun is loaded. */
int32_t tank_reload_left(const struct match *match, int32_t agent);
/* A heavy gun's wait after a shot: the published clever and dumb waits, for odd and even agents.
 * 0 for any other gun, and for a defender's. */
int32_t tank_cooling_ticks(const struct match *match, int32_t agent);
/* Whether trees cover all of a place. */
bool tank_is_wooded(const struct field_view *view, struct cell place);
/* Whether a team can see a tank: trees hide all but its own and an intruder. */
bool tank_is_known(const struct match *match, int32_t team, int32_t agent);

/* A living tank, other than `except`, that claims a cell of the place; else NOBODY. */
int32_t tank_claimant(const struct battle *battle, struct cell place, int32_t except);
/* Whether neither terrain nor another tank keeps this one out of the place. */
bool tank_fits(const struct field_view *view, int32_t agent, struct cell place);
/* The cells that a shell in `at` flies on before the terrain in `stops` is in its way; at most
 * `most`. */
int32_t tank_free_flight(const struct field_view *view, struct cell at, int32_t way, uint8_t stops,
                         int32_t most);
/* The shots that it takes to open the line between two places; FAR if steel closes it. */
int32_t tank_cover(const struct field_view *view, struct cell from, struct cell to);
/* Whether a shot at `to` would strike the headquarters on its way or, should it miss, beyond. */
bool tank_endangers_hq(const struct field_view *view, struct cell from, struct cell to);

#endif
