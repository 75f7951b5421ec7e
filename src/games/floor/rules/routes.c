/* Steps, distances and routes. None crosses a room's sign, though one may end there. */
#include <stdlib.h>

#include "games/floor/rules/rules.h"

/* What your route pays to pass through the keeper, and near one that can still move. */
enum { KEEPER_COST = 255, NEAR_COST = 12, NEAR_CELLS = 2 };
/* From this far, 16 strides a room catch a heedless player after four or five rooms. */
enum { LAIR_STEPS = 40 };

struct scratch {
    struct path_finder *finder;
    uint8_t costs[PLAN_CELLS];
    struct route route;
};

void *floor_new_scratch(const struct match *match, struct arena *arena)
{
    (void)match;
    struct scratch *scratch = arena_new(arena, 1, sizeof *scratch);
    scratch->finder = path_finder_new(arena, PLAN_CELLS);
    return scratch;
}

bool floor_can_step(const struct plan *plan, struct cell from, struct cell step)
{
    return terrain_at(plan, cell_plus(from, step)) != ROCK &&
           terrain_at(plan, (struct cell){from.x + step.x, from.y}) != ROCK &&
           terrain_at(plan, (struct cell){from.x, from.y + step.y}) != ROCK;
}

void floor_measure(const struct plan *plan, struct cell from, int16_t steps[PLAN_CELLS])
{
    struct cell queue[PLAN_CELLS];
    int32_t count = 0;
    for (int32_t i = 0; i < PLAN_CELLS; i++)
        steps[i] = NO_ROUTE;
    queue[count++] = from;
    steps[plan_index(from)] = 0;
    for (int32_t i = 0; i < count; i++) {
        if (i > 0 && sign_at(plan, queue[i]) != NO_ROOM)
            continue;
        for (int32_t point = 0; point < COMPASS_POINTS; point++) {
            const struct cell step = compass_step(point), next = cell_plus(queue[i], step);
            if (!floor_can_step(plan, queue[i], step) || steps[plan_index(next)] != NO_ROUTE)
                continue;
            steps[plan_index(next)] = (int16_t)(steps[plan_index(queue[i])] + 1);
            queue[count++] = next;
        }
    }
}

static bool is_in_the_open(const struct plan *plan, struct cell cell)
{
    for (int32_t point = 0; point < COMPASS_POINTS; point++)
        if (terrain_at(plan, cell_plus(cell, compass_step(point))) != ROOM_FLOOR)
            return false;
    return true;
}

struct cell floor_lair(const struct plan *plan, struct cell from)
{
    int16_t steps[PLAN_CELLS];
    struct cell best = from;
    int32_t least_fault = INT32_MAX;
    floor_measure(plan, from, steps);
    for (int32_t i = 0; i < PLAN_CELLS; i++) {
        const struct cell cell = plan_cell(i);
        const int32_t room = room_at(plan, cell);
        if (room == NO_ROOM || steps[i] <= 0 || cell_equal(plan->rooms[room].middle, cell))
            continue;
        const int32_t fault =
            abs(steps[i] - LAIR_STEPS) + (is_in_the_open(plan, cell) ? 0 : LAIR_STEPS);
        if (fault < least_fault) {
            least_fault = fault;
            best = cell;
        }
    }
    return best;
}

static void lay_costs(const struct match *match, struct cell to)
{
    const struct plan *plan = plan_of(match);
    struct scratch *scratch = match->scratch;
    for (int32_t i = 0; i < PLAN_CELLS; i++)
        scratch->costs[i] = plan->terrain[i] != ROCK;
    for (const struct room *room = plan->rooms; room < plan->rooms + plan->room_count; room++)
        if (room->glyph && !cell_equal(room->middle, to))
            scratch->costs[plan_index(room->middle)] = 0;
}

static const struct route *search(const struct match *match, struct cell from, struct cell to,
                                  struct search_trace *trace)
{
    struct scratch *scratch = match->scratch;
    const struct grid costs = {PLAN_WIDTH, PLAN_HEIGHT, scratch->costs};
    scratch->route.length = NO_ROUTE;
    if (!grid_at(&costs, to) || terrain_at(plan_of(match), from) == ROCK)
        return &scratch->route;
    path_watch(scratch->finder, trace);
    if (path_find(scratch->finder, &costs, PATH_EIGHT, from, to) != PATH_NONE)
        scratch->route.length = path_route(scratch->finder, to, scratch->route.steps, PLAN_CELLS);
    return &scratch->route;
}

const struct route *floor_route(const struct match *match, struct cell from, struct cell to,
                                struct search_trace *trace)
{
    lay_costs(match, to);
    return search(match, from, to, trace);
}

const struct route *floor_wary_route(const struct match *match, struct cell to)
{
    const struct visit *visit = visit_of(match);
    struct scratch *scratch = match->scratch;
    const int32_t reach = int_min(visit->strides, NEAR_CELLS);
    lay_costs(match, to);
    for (int32_t y = -reach; y <= reach; y++)
        for (int32_t x = -reach; x <= reach; x++) {
            const struct cell cell = cell_plus(visit->at[KEEPER], (struct cell){x, y});
            if (plan_holds(cell) && scratch->costs[plan_index(cell)])
                scratch->costs[plan_index(cell)] = x || y ? NEAR_COST : KEEPER_COST;
        }
    return search(match, visit->at[YOU], to, NULL);
}
