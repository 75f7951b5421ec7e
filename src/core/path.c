#include "core/path.h"

#include <string.h>

enum { SETTLED = -1, READY = -2 };

struct visit {
    fix cost;
    int32_t before;
    int32_t place;   /* in the heap, or READY or SETTLED */
    uint32_t search; /* the rest is stale unless this is the finder's */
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
    uint32_t search;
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
static void heap_raise(struct path_finder *finder, int32_t place, struct entry entry)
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

static void expand(struct path_finder *finder, enum path_moves moves, struct entry from,
                   const struct cell *goal, fix limit)
{
    const struct grid grid = finder->grid;
    const struct cell at = grid_cell(&grid, from.index);
    const uint32_t ways = ways_out(&grid, moves, from.index, at), search = finder->search;
    struct visit *visits = finder->visits;
    const fix so_far = visits[from.index].cost;
#pragma GCC unroll 8
    for (int32_t i = 0; i < COUNT(offsets); i++) {
        if (!(ways >> i & 1))
            continue;
        const int32_t index = from.index + offsets[i].y * grid.width + offsets[i].x;
        const fix cost = so_far + grid.cells[index] * (i < 4 ? FIX_ONE : PATH_DIAGONAL);
        struct visit *visit = &visits[index];
        const bool seen = visit->search == search;
        if ((seen && visit->cost <= cost) || cost == so_far || cost > limit)
            continue;
        const struct cell next = {at.x + offsets[i].x, at.y + offsets[i].y};
        const struct entry entry = {cost + (goal ? least_cost(moves, next, *goal) : 0), index};
        const int32_t place = seen ? visit->place : READY;
        *visit = (struct visit){cost, from.index, place, search};
        search_note(finder->trace, next, cost, false);
        if (!seen && entry.estimate <= from.estimate)
            finder->heap[finder->cells - ++finder->ready_count] = entry;
        else
            heap_raise(finder, seen ? place : finder->heap_count++, entry);
    }
}

/* A* toward `goal`, or Dijkstra's flood when there is none. */
static void search(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
                   struct cell from, const struct cell *goal, fix limit)
{
    if (++finder->search == 0) {
        memset(finder->visits, 0, (size_t)finder->cells * sizeof *finder->visits);
        finder->search = 1;
    }
    finder->grid = *costs;
    finder->trace = finder->watcher;
    finder->watcher = NULL;
    finder->heap_count = finder->ready_count = finder->reached_count = 0;
    if (!grid_holds(costs, from) || (goal && !grid_holds(costs, *goal)))
        return;
    const int32_t start = grid_index(costs, from), end = goal ? grid_index(costs, *goal) : -1;
    finder->visits[start] = (struct visit){0, start, 0, finder->search};
    finder->heap[finder->heap_count++] = (struct entry){0, start};
    while (finder->heap_count + finder->ready_count > 0) {
        const struct entry next = finder->ready_count > 0
                                      ? finder->heap[finder->cells - finder->ready_count--]
                                      : heap_pop(finder);
        finder->visits[next.index].place = SETTLED;
        finder->reached[finder->reached_count++] = next.index;
        if (finder->trace)
            search_note(finder->trace, grid_cell(costs, next.index),
                        finder->visits[next.index].cost, true);
        if (next.index == end)
            return;
        expand(finder, moves, next, goal, limit);
    }
}

void path_watch(struct path_finder *finder, struct search_trace *trace)
{
    finder->watcher = trace;
}

fix path_find(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
              struct cell from, struct cell to)
{
    search(finder, costs, moves, from, &to, INT64_MAX);
    return path_cost(finder, to);
}

int32_t path_flood(struct path_finder *finder, const struct grid *costs, enum path_moves moves,
                   struct cell from, fix limit)
{
    search(finder, costs, moves, from, NULL, limit);
    return finder->reached_count;
}

fix path_cost(const struct path_finder *finder, struct cell to)
{
    if (!grid_holds(&finder->grid, to))
        return PATH_NONE;
    const struct visit *visit = &finder->visits[grid_index(&finder->grid, to)];
    return visit->search == finder->search && visit->place == SETTLED ? visit->cost : PATH_NONE;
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
