#include "games/tactics/state.h"

/* What a unit's cell costs. Within a turn's reach it is closed; on a longer way it is only worth a
 * short detour, since the unit will have moved on by the time it matters. */
enum { PRICE_CLOSED = UINT8_MAX, PRICE_CROWDED = 8, PRICE_VACATED = 0 };

static struct grid price_units(const struct match *match, unit_set units, uint8_t price)
{
    const struct grid *costs = &battlefield_of(match)->costs;
    struct workspace *work = match->scratch;
    for (int32_t agent = 0; units; agent++, units >>= 1) {
        const int32_t index = grid_index(costs, unit_of(match, agent)->at);
        if (units & 1)
            work->costs[index] = price == PRICE_VACATED ? costs->cells[index] : price;
    }
    return (struct grid){costs->width, costs->height, work->costs};
}

static int32_t flood(const struct match *match, int32_t agent, fix energy, unit_set known)
{
    const struct workspace *work = match->scratch;
    const struct grid costs = price_units(match, known, PRICE_CLOSED);
    const int32_t count =
        path_flood(work->finder, &costs, PATH_EIGHT, unit_of(match, agent)->at, energy);
    price_units(match, known, PRICE_VACATED);
    return count;
}

/* Writes the first steps of the shortest way, and returns how many. */
static int32_t find_way(const struct match *match, int32_t agent, struct cell to, unit_set known,
                        struct cell steps[ENERGY_LIMIT])
{
    const struct workspace *work = match->scratch;
    const struct grid costs = price_units(match, known, PRICE_CROWDED);
    path_find(work->finder, &costs, PATH_EIGHT, unit_of(match, agent)->at, to);
    price_units(match, known, PRICE_VACATED);
    return int_min(path_route(work->finder, to, steps, ENERGY_LIMIT), ENERGY_LIMIT);
}

fix tactics_step_cost(const struct match *match, struct cell from, struct cell to)
{
    return grid_at(&battlefield_of(match)->costs, to) *
           (from.x != to.x && from.y != to.y ? PATH_DIAGONAL : FIX_ONE);
}

bool tactics_plan(const struct match *match, int32_t agent, struct cell to, unit_set known,
                  struct route *route)
{
    const struct workspace *work = match->scratch;
    const struct unit *unit = unit_of(match, agent);
    *route = (struct route){0};
    if (!grid_at(&battlefield_of(match)->costs, to))
        return false;
    /* A cell in reach is walked to by the survey's route, which is the one that was weighed. */
    flood(match, agent, unit->energy, known);
    const int32_t count = path_cost(work->finder, to) != PATH_NONE
                              ? path_route(work->finder, to, route->steps, ENERGY_LIMIT)
                              : find_way(match, agent, to, known, route->steps);
    struct cell at = unit->at;
    for (; route->count < count; at = route->steps[route->count++]) {
        const struct cell next = route->steps[route->count];
        const int32_t there = tactics_unit_at(match, next);
        const fix cost = route->cost + tactics_step_cost(match, at, next);
        if (cost > unit->energy || ((known & unit_bit(there))))
            break;
        route->cost = cost;
    }
    route->whole = cell_equal(at, to);
    return true;
}

const struct spot *tactics_spot(const struct match *match, struct cell cell)
{
    const struct workspace *work = match->scratch;
    const int32_t x = cell.x - work->spots[0].at.x, y = cell.y - work->spots[0].at.y;
    if (int_abs(x) > ENERGY_LIMIT || int_abs(y) > ENERGY_LIMIT)
        return NULL;
    const int32_t index = work->spot_index[y + ENERGY_LIMIT][x + ENERGY_LIMIT];
    return index < work->spot_count && cell_equal(work->spots[index].at, cell) ? &work->spots[index]
                                                                               : NULL;
}

/* A watcher looks once a period, so it fires in proportion to the time spent in its view. */
static void add_fire(const struct match *match, int32_t agent, unit_set known, fix step_cost,
                     struct spot *spot)
{
    const fix step_ms = fix_mul(step_cost, match->knobs[K_STEP_TIME]);
    for (int32_t other = 0; other < match->agent_count; other++) {
        const struct unit *watcher = unit_of(match, other);
        if (!(known & unit_bit(other)) || !is_opponent(match, agent, other) ||
            !tactics_can_hit(match, other, watcher->at, spot->at, known & ~unit_bit(agent)))
            continue;
        const fix shots = step_ms / watcher->period_ms;
        spot->watchers |= unit_bit(other);
        spot->gauntlet |= step_cost > 0 ? unit_bit(other) : 0;
        spot->shots += shots;
        spot->harm += fix_mul(shots, tactics_odds(match, other, watcher->at, spot->at)) *
                      tactics_damage(match, other, PASSIVE);
    }
}

void tactics_survey(const struct match *match, int32_t agent, fix energy, unit_set known)
{
    struct workspace *work = match->scratch;
    const struct cell home = unit_of(match, agent)->at;
    work->spot_count = flood(match, agent, energy, known);
    for (int32_t i = 0; i < work->spot_count; i++) {
        const struct cell at = path_reached(work->finder, i);
        struct spot spot =
            i == 0 ? (struct spot){0} : *tactics_spot(match, path_before(work->finder, at));
        const fix step_cost = path_cost(work->finder, at) - spot.cost;
        spot.at = at;
        spot.cost += step_cost;
        spot.watchers = 0;
        add_fire(match, agent, known, step_cost, &spot);
        work->spots[i] = spot;
        work->spot_index[at.y - home.y + ENERGY_LIMIT][at.x - home.x + ENERGY_LIMIT] = (int16_t)i;
    }
}

void tactics_list_way(const struct match *match, int32_t agent, struct cell to)
{
    struct workspace *work = match->scratch;
    struct cell steps[ENERGY_LIMIT];
    work->spot_count = find_way(match, agent, to, tactics_living(match), steps);
    for (int32_t i = 0; i < work->spot_count; i++)
        work->spots[i] = (struct spot){.at = steps[i], .cost = path_cost(work->finder, steps[i])};
}

void tactics_measure_approach(const struct match *match, int32_t agent, struct cell objective)
{
    struct workspace *work = match->scratch;
    /* A far objective is stood in for by a cell on the way to it, which keeps the flood small. */
    struct cell steps[ENERGY_LIMIT];
    const int32_t count = find_way(match, agent, objective, 0, steps);
    const struct cell mark = count > 0 ? steps[count - 1] : objective;
    const fix limit = path_cost(work->finder, mark) + unit_of(match, agent)->energy + FIX(4);
    path_flood(work->finder, &battlefield_of(match)->costs, PATH_EIGHT, mark, limit);
    for (int32_t i = 0; i < work->spot_count; i++) {
        const fix cost = path_cost(work->finder, work->spots[i].at);
        work->spots[i].to_go = cost == PATH_NONE ? limit : cost;
    }
}
