/* A survey is much of what a match costs, so it does not use core/path.h. Prices here are small
 * whole numbers, paid on entering a place: the first route to reach a place is then the cheapest,
 * and a ring of buckets can stand in for the heap. The flood goes only as far as it is asked to. */
#include "games/tank/mind/route.h"

#include <string.h>

enum { BUCKETS = 64, NO_PLACE = -1, LANES = 16 };

/* The arrays are indexed by place, with a closed row above. The last row and column are closed
 * anyway, since a tank is two cells wide, so no step needs a bounds check. */
struct survey {
    int32_t width, height, start;
    size_t size;
    uint8_t *terrain; /* a copy, with room to read past its end */
    uint8_t *prices;  /* 0 is closed */
    uint8_t *unpaid;  /* the same, but 0 once reached */
    int32_t *costs;   /* of the places that are reached */
    int32_t *next;    /* in the same bucket */
    int32_t *found;   /* the places that the bucket in hand has reached */
    int32_t buckets[BUCKETS];
    uint32_t frontier;    /* the cost of the next bucket to empty */
    uint32_t last_filled; /* a whole ring of empty buckets after this one ends the flood */
};

struct survey *tank_survey_new(struct arena *arena, const struct maze *maze)
{
    struct survey *survey = arena_new(arena, 1, sizeof *survey);
    survey->width = maze->terrain.width;
    survey->height = maze->terrain.height;
    survey->size = (size_t)survey->width * (size_t)(survey->height + 1);
    survey->terrain = arena_new(arena, survey->size + LANES + 1, 1);
    survey->prices = arena_new(arena, survey->size + LANES, 1);
    survey->unpaid = arena_new(arena, survey->size, 1);
    survey->costs = arena_new(arena, survey->size, sizeof *survey->costs);
    survey->next = arena_new(arena, survey->size, sizeof *survey->next);
    survey->found = arena_new(arena, survey->size, sizeof *survey->found);
    return survey;
}

static int32_t index_of(const struct survey *survey, struct cell place)
{
    if ((uint32_t)place.x >= (uint32_t)survey->width ||
        (uint32_t)place.y >= (uint32_t)survey->height)
        return NO_PLACE;
    return (place.y + 1) * survey->width + place.x;
}

/* The loop has a fixed count and no branch, so that the compiler can vectorise it. */
static void price_lanes(uint8_t *restrict prices, const uint8_t *restrict top,
                        const uint8_t *restrict bottom, uint8_t brick_price)
{
    for (int32_t i = 0; i < LANES; i++) {
        const uint8_t under = top[i] | top[i + 1] | bottom[i] | bottom[i + 1];
        const uint8_t price = under & BRICK ? brick_price : 1;
        prices[i] = under & STOPS_ROUTES ? 0 : price;
    }
}

static void price_terrain(struct survey *survey, const uint8_t *terrain, int32_t brick)
{
    const int32_t width = survey->width, count = width * (survey->height - 1);
    uint8_t *prices = survey->prices + width;
    memcpy(survey->terrain, terrain, (size_t)count + (size_t)width);
    for (int32_t i = 0; i < count; i += LANES)
        price_lanes(prices + i, survey->terrain + i, survey->terrain + width + i,
                    (uint8_t)(brick > DEAREST_BRICK ? 0 : 1 + brick));
    for (int32_t i = width - 1; i < count; i += width)
        prices[i] = 0;
    memset(prices + count, 0, (size_t)width);
}

/* Closes each place that overlaps a brick of the headquarters' wall. */
static void close_keep(struct survey *survey, const struct field_view *view)
{
    const struct cell hq = view->maze->hq;
    for (int32_t i = 0; i < 16; i++) {
        const struct cell cell = {hq.x - 1 + i % 4, hq.y - 1 + i / 4};
        for (int32_t corner = 0; maze_cell(view, cell) == BRICK && corner < 4; corner++) {
            const int32_t index =
                index_of(survey, (struct cell){cell.x - corner % 2, cell.y - corner / 2});
            if (index != NO_PLACE)
                survey->prices[index] = 0;
        }
    }
}

/* Adds a toll to each open place that overlaps the tank at `place`. */
static void price_tank(struct survey *survey, struct cell place, int32_t price)
{
    for (int32_t y = int_max(0, place.y - 1); y <= place.y + 1; y++)
        for (int32_t x = int_max(0, place.x - 1); x <= place.x + 1; x++) {
            uint8_t *paid = &survey->prices[(y + 1) * survey->width + x];
            if (*paid > 0)
                *paid = (uint8_t)int_min(*paid + price, BUCKETS - 1);
        }
}

static void start_flood(struct survey *survey)
{
    memcpy(survey->unpaid, survey->prices, survey->size);
    memset(survey->buckets, 0xff, sizeof survey->buckets);
    survey->buckets[0] = survey->start;
    survey->unpaid[survey->start] = 0;
    survey->costs[survey->start] = 0;
    survey->next[survey->start] = NO_PLACE;
    survey->frontier = survey->last_filled = 0;
}

void tank_survey(struct survey *survey, const struct field_view *view, int32_t agent,
                 struct tolls tolls)
{
    const struct battle *battle = view->battle;
    price_terrain(survey, view->terrain, tolls.brick);
    if (!tolls.breach)
        close_keep(survey, view);
    for (int32_t i = 0; i < battle->living_count; i++)
        if (battle->living[i] != agent && !tank_opposes(battle, battle->living[i], agent))
            price_tank(survey, tank_place(&battle->tanks[battle->living[i]]), tolls.friend);
    survey->start = index_of(survey, tank_place(&battle->tanks[agent]));
    survey->prices[survey->start] = 1;
    start_flood(survey);
}

static void note(const struct survey *survey, struct search_trace *trace, ptrdiff_t index,
                 uint32_t cost, bool closes)
{
    search_note(trace,
                (struct cell){(int32_t)index % survey->width, (int32_t)index / survey->width - 1},
                fix_of(cost), closes);
}

/* Empties a bucket, lists the new neighbours of its places in `found`, and returns their count.
 * Whether one is new cannot be predicted, so nothing branches on it, and each place's reads come
 * before its writes, so that none waits for one. */
SPECIALISED ptrdiff_t expand(struct survey *survey, uint32_t cost, struct search_trace *trace)
{
    const ptrdiff_t steps[WAY_COUNT] = {-survey->width, 1, survey->width, -1};
    const int32_t *next = survey->next;
    uint8_t *unpaid = survey->unpaid;
    int32_t *found = survey->found;
    ptrdiff_t count = 0;
    for (ptrdiff_t at = survey->buckets[cost % BUCKETS], after; at != NO_PLACE; at = after) {
        const uint8_t prices[WAY_COUNT] = {unpaid[at + steps[UP]], unpaid[at + steps[RIGHT]],
                                           unpaid[at + steps[DOWN]], unpaid[at + steps[LEFT]]};
        after = next[at];
        if (trace)
            note(survey, trace, at, cost, true);
#pragma GCC unroll 4
        for (int32_t way = 0; way < WAY_COUNT; way++) {
            const ptrdiff_t to = at + steps[way];
            unpaid[to] = 0;
            found[count] = (int32_t)to;
            count += prices[way] > 0;
            if (trace && prices[way] > 0)
                note(survey, trace, to, cost + prices[way], false);
        }
    }
    survey->buckets[cost % BUCKETS] = NO_PLACE;
    return count;
}

/* Carries the flood on until it has reached the goal, the frontier `until`, or every place that it
 * can. With a trace it passes the goal. */
SPECIALISED void flood(struct survey *survey, int32_t goal, uint32_t until,
                       struct search_trace *trace)
{
    uint32_t cost = survey->frontier;
    for (; cost < until && cost < survey->last_filled + BUCKETS && (trace || survey->unpaid[goal]);
         cost++) {
        if (survey->buckets[cost % BUCKETS] == NO_PLACE)
            continue;
        survey->last_filled = cost;
        const ptrdiff_t count = expand(survey, cost, trace);
        for (ptrdiff_t i = 0; i < count; i++) {
            const int32_t place = survey->found[i];
            const uint32_t total = cost + survey->prices[place];
            survey->costs[place] = (int32_t)total;
            survey->next[place] = survey->buckets[total % BUCKETS];
            survey->buckets[total % BUCKETS] = place;
        }
    }
    survey->frontier = cost;
}

uint32_t tank_survey_frontier(const struct survey *survey)
{
    return survey->frontier;
}

void tank_survey_retrace(struct survey *survey, struct search_trace *trace)
{
    const uint32_t frontier = survey->frontier;
    start_flood(survey);
    note(survey, trace, survey->start, 0, false);
    flood(survey, survey->start, frontier, trace);
}

/* The cost of a place, as far as the flood has gone. */
static int32_t known_cost(const struct survey *survey, int32_t index)
{
    return survey->prices[index] && !survey->unpaid[index] ? survey->costs[index] : NO_ROUTE;
}

/* Kept apart, so that a cost that is known does not pay for the flood's registers. */
__attribute__((noinline)) static int32_t flood_to(struct survey *survey, int32_t index,
                                                  int32_t limit)
{
    flood(survey, index, (uint32_t)int_max(0, limit), NULL);
    return known_cost(survey, index);
}

int32_t tank_survey_cost_under(struct survey *survey, struct cell place, int32_t limit)
{
    const int32_t index = index_of(survey, place);
    if (index == NO_PLACE)
        return NO_ROUTE;
    return survey->unpaid[index] ? flood_to(survey, index, limit) : known_cost(survey, index);
}

struct cell tank_survey_nearest(struct survey *survey, struct cell place)
{
    if (tank_survey_cost(survey, place) != NO_ROUTE)
        return place;
    struct cell best = place;
    int64_t least = INT64_MAX;
    for (struct cell at = {0, 0}; at.y < survey->height; at.y++)
        for (at.x = 0; at.x < survey->width; at.x++) {
            const int32_t cost = tank_survey_cost(survey, at);
            const int64_t rank = (int64_t)place_distance(at, place) * NO_ROUTE + cost;
            if (cost != NO_ROUTE && rank < least) {
                least = rank;
                best = at;
            }
        }
    return best;
}

void tank_route_keep(struct tank_mind *mind, struct survey *survey, struct cell place)
{
    const int32_t steps[WAY_COUNT] = {-survey->width, 1, survey->width, -1};
    int32_t at =
        tank_survey_cost(survey, place) == NO_ROUTE ? survey->start : index_of(survey, place);
    /* The route is found from its end, so a ring is left holding its start. Among equal ways it
     * keeps the last one, so that routes run straight. */
    uint8_t ring[ROUTE_LIMIT];
    int32_t count = 0;
    for (int32_t way = UP; at != survey->start; at -= steps[way]) {
        while (known_cost(survey, at - steps[way]) != survey->costs[at] - survey->prices[at])
            way = (way + 1) % WAY_COUNT;
        ring[count++ % ROUTE_LIMIT] = (uint8_t)way;
    }
    mind->routed = true;
    mind->from_x = (uint8_t)(at % survey->width);
    mind->from_y = (uint8_t)(at / survey->width - 1);
    for (mind->length = 0; count > 0 && mind->length < ROUTE_LIMIT;)
        mind->ways[mind->length++] = ring[--count % ROUTE_LIMIT];
}

int32_t tank_route_find(const struct tank_mind *mind, struct cell place)
{
    /* Each look at the route asks this several times, so a place is one number here. */
    enum { ROW = 8 * MAZE_LIMIT };
    static const int32_t strides[WAY_COUNT] = {-ROW, 1, ROW, -1};
    int32_t left = (place.y - mind->from_y) * ROW + place.x - mind->from_x, steps = 0;
    for (; left != 0 && steps < mind->length; steps++)
        left -= strides[mind->ways[steps]];
    return mind->routed && left == 0 ? steps : -1;
}

struct cell tank_route_place(const struct tank_mind *mind, int32_t steps)
{
    struct cell at = {mind->from_x, mind->from_y};
    for (int32_t i = 0; i < steps && i < mind->length; i++)
        at = way_step(at, mind->ways[i], 1);
    return at;
}
