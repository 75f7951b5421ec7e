#include "core/path.h"

#include <string.h>

enum { SETTLED = -1, READY = -2 };

/* No route costs as much. Each search counts its costs from a floor this far below the last one's,
 * so whatever an older search left behind is dearer than any way that this one finds. */
#define COST_SPAN ((fix)1 << 48)

struct visit {
    fix cost; /* from the floor */
    int32_t before;
    int32_t place; /* in the heap, or READY or SETTLED */
};

struct entry {
    fix estimate;
    int32_t index;
};

/* A cell that is no dearer than the one being expanded is sure to come next. It skips the heap and
 * waits on a stack, which grows down from the far end of the heap's array. */
struct path_finder {
    struct grid grid;
    struct visit *visits;
    struct entry *heap;
    int32_t *reached;
    int32_t cells, heap_count, ready_count, reached_count;
    enum path_moves moves;
    fix floor, ceiling; /* of the costs of this search */
    struct cell goal;
    struct entry last;                    /* settled, and not yet expanded */
    struct search_trace *watcher, *trace; /* of the next search, and of this one */
};

static const struct cell offsets[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                      {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

struct path_finder *path_finder_new(struct arena *arena, int32_t cells)
{
    struct path_finder *finder = arena_new(arena, 1, sizeof *finder);
    finder->cells = cells;
    finder->visits = arena_new(arena, (size_t)cells, sizeof *finder->visits);
    finder->heap = arena_new(arena, (size_t)cells, sizeof *finder->heap);
    finder->reached = arena_new(arena, (size_t)cells, sizeof *finder->reached);
    return finder;
}

static void heap_set(struct path_finder *finder, int32_t place, struct entry entry)
{
    finder->heap[place] = entry;
    finder->visits[entry.index].place = place;
}

/* Among equals the newest rises to the top, which runs straight at the goal over open ground. */
static inline void heap_raise(struct path_finder *finder, int32_t place, struct entry entry)
{
    for (; place > 0 && finder->heap[(place - 1) / 2].estimate >= entry.estimate;
         place = (place - 1) / 2)
        heap_set(finder, place, finder->heap[(place - 1) / 2]);
    heap_set(finder, place, entry);
}

/* The hole sinks to the bottom without a test on the way, since the last entry seldom rises far. */
static struct entry heap_pop(struct path_finder *finder)
{
    const struct entry top = finder->heap[0];
    const int32_t count = --finder->heap_count;
    int32_t place = 0;
    for (int32_t child = 1; child < count; child = 2 * place + 1) {
        child += finder->heap[child + 1].estimate < finder->heap[child].estimate;
        heap_set(finder, place, finder->heap[child]);
        place = child;
    }
    if (count > 0)
        heap_raise(finder, place, finder->heap[count]);
    return top;
}

static fix least_cost(enum path_moves moves, struct cell from, struct cell to)
{
    const int32_t across = int_abs(from.x - to.x), down = int_abs(from.y - to.y);
    const fix saving = moves == PATH_EIGHT ? 2 * FIX_ONE - PATH_DIAGONAL : 0;
    return fix_of(across + down) - saving * int_min(across, down);
}

/* One bit for each of `offsets` that stays on the grid and cuts no corner. */
static uint32_t ways_out(const struct grid *grid, enum path_moves moves, int32_t index,
                         struct cell at)
{
    const uint8_t *here = grid->cells + index;
    const uint32_t sides = (at.x + 1 < grid->width && here[1] ? 1U : 0) |
                           (at.y + 1 < grid->height && here[grid->width] ? 2U : 0) |
                           (at.x > 0 && here[-1] ? 4U : 0) |
                           (at.y > 0 && here[-grid->width] ? 8U : 0);
    return moves == PATH_FOUR ? sides : sides | (sides & (sides >> 1 | sides << 3)) << 4;
}

static bool is_settled(const struct path_finder *finder, int32_t index)
{
    const struct visit *visit = &finder->visits[index];
    return visit->cost <= finder->ceiling && visit->place == SETTLED;
}

static void expand(struct path_finder *finder, struct entry from, bool has_goal)
{
    const struct grid grid = finder->grid;
    const struct cell at = grid_cell(&grid, from.index);
    const uint32_t ways = ways_out(&grid, finder->moves, from.index, at);
    struct visit *visits = finder->visits;
    const fix so_far = visits[from.index].cost;
#pragma GCC unroll 8
    for (int32_t i = 0; i < COUNT(offsets); i++) {
        if (!(ways >> i & 1))
            continue;
        const int32_t index = from.index + offsets[i].y * grid.width + offsets[i].x;
        const fix cost = so_far + grid.cells[index] * (i < 4 ? FIX_ONE : PATH_DIAGONAL);
        struct visit *visit = &visits[index];
        if (visit->cost <= cost || cost == so_far || cost > finder->ceiling)
            continue;
        const bool seen = visit->cost <= finder->ceiling;
        const struct cell next = {at.x + offsets[i].x, at.y + offsets[i].y};
        const struct entry entry = {
            cost + (has_goal ? least_cost(finder->moves, next, finder->goal) : 0), index};
        const int32_t place = seen ? visit->place : READY;
        *visit = (struct visit){cost, from.index, place};
        search_note(finder->trace, next, cost - finder->floor, false);
        if (!seen && entry.estimate <= from.estimate)
            finder->heap[finder->cells - ++finder->ready_count] = entry;
        else
            heap_raise(finder, seen ? place : finder->heap_count++, entry);
    }
}

static void settle(struct path_finder *finder, struct entry entry)
{
    finder->last = entry;
    finder->visits[entry.index].place = SETTLED;
    finder->reached[finder->reached_count++] = entry.index;
    if (finder->trace)
        search_note(finder->trace, grid_cell(&finder->grid, entry.index),
                    finder->visits[entry.index].cost - finder->floor, true);
}

/* Starts a search by settling `from`. False if either cell is off the grid. */
static bool begin(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
                  struct cell from, struct cell goal, fix limit)
{
    if (finder->floor < INT64_MIN + COST_SPAN) {
        memset(finder->visits, 0, (size_t)finder->cells * sizeof *finder->visits);
        finder->floor = 0;
    }
    finder->floor -= COST_SPAN;
    finder->ceiling = finder->floor + fix_clamp(limit, 0, COST_SPAN - 1);
    finder->grid = *costs;
    finder->moves = moves;
    finder->goal = goal;
    finder->trace = finder->watcher;
    finder->watcher = NULL;
    finder->heap_count = finder->ready_count = finder->reached_count = 0;
    if (!grid_holds(costs, from) || !grid_holds(costs, goal))
        return false;
    const int32_t start = grid_index(costs, from);
    finder->visits[start] = (struct visit){finder->floor, start, 0};
    settle(finder, (struct entry){finder->floor, start});
    return true;
}

/* A* until the cell `end` is settled or the estimates pass `most`; with no end, Dijkstra's flood.
 */
static void search(struct path_finder *finder, int32_t end, fix most)
{
    while (finder->last.index != end && finder->last.estimate <= most) {
        expand(finder, finder->last, end >= 0);
        if (finder->ready_count > 0)
            settle(finder, finder->heap[finder->cells - finder->ready_count--]);
        else if (finder->heap_count > 0)
            settle(finder, heap_pop(finder));
        else
            return;
    }
}

void path_watch(struct path_finder *finder, struct search_trace *trace)
{
    finder->watcher = trace;
}

bool path_is_watched(const struct path_finder *finder)
{
    return finder->watcher;
}

fix path_find(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
              struct cell from, struct cell to)
{
    if (begin(finder, costs, moves, from, to, INT64_MAX))
        search(finder, grid_index(costs, to), INT64_MAX);
    finder->trace = NULL;
    return path_cost(finder, to);
}

fix path_find_more(struct path_finder *finder, struct cell to, fix limit)
{
    if (finder->reached_count == 0 || !grid_holds(&finder->grid, to))
        return limit;
    const int32_t end = grid_index(&finder->grid, to);
    if (!is_settled(finder, end))
        search(finder, end, finder->floor + limit + least_cost(finder->moves, to, finder->goal));
    return is_settled(finder, end) ? fix_min(finder->visits[end].cost - finder->floor, limit)
                                   : limit;
}

int32_t path_flood(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
                   struct cell from, fix limit)
{
    if (begin(finder, costs, moves, from, from, limit))
        search(finder, -1, INT64_MAX);
    return finder->reached_count;
}

fix path_cost(const struct path_finder *finder, struct cell to)
{
    if (!grid_holds(&finder->grid, to))
        return PATH_NONE;
    const int32_t index = grid_index(&finder->grid, to);
    return is_settled(finder, index) ? finder->visits[index].cost - finder->floor : PATH_NONE;
}

struct cell path_reached(const struct path_finder *finder, int32_t index)
{
    return grid_cell(&finder->grid, finder->reached[index]);
}

struct cell path_before(const struct path_finder *finder, struct cell to)
{
    return grid_cell(&finder->grid, finder->visits[grid_index(&finder->grid, to)].before);
}

int32_t path_route(const struct path_finder *finder, struct cell to, struct cell *steps,
                   int32_t room)
{
    int32_t count = 0;
    for (struct cell at = to; path_cost(finder, at) > 0; at = path_before(finder, at))
        count++;
    struct cell at = to;
    for (int32_t i = count - 1; i >= 0; i--, at = path_before(finder, at))
        if (i < room)
            steps[i] = at;
    return count;
}
