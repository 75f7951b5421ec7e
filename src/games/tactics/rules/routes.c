#include "games/tactics/rules/rules.h"

/* What a unit's cell costs. Within a turn's reach it is closed; on a longer way it is only worth a
 * short detour, since the unit will have moved on by the time it matters. */
enum { PRICE_CLOSED = UINT8_MAX, PRICE_CROWDED = 8, PRICE_VACATED = 0 };

void tactics_init_workspace(const struct match *match, struct workspace *work, struct arena *arena)
{
    const struct grid *costs = &battlefield_of(match)->costs;
    const int32_t cells = costs->width * costs->height;
    work->costs = arena_copy(arena, costs->cells, cells, 1);
    work->finder = path_finder_new(arena, cells);
    work->approach = path_finder_new(arena, cells);
}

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

void tactics_find_trail(const struct match *match, int32_t agent, struct cell to, unit_set known,
                        struct trail *trail)
{
    const struct workspace *work = match->scratch;
    const bool open = is_open(match, to);
    trail->count = open ? find_way(match, agent, to, known, trail->steps) : 0;
    trail->cost = open ? path_cost(work->finder, to) : PATH_NONE;
    for (int32_t i = 0; i < trail->count; i++)
        trail->costs[i] = path_cost(work->finder, trail->steps[i]);
}

fix tactics_step_cost(const struct match *match, struct cell from, struct cell to)
{
    return grid_at(&battlefield_of(match)->costs, to) *
           (from.x != to.x && from.y != to.y ? PATH_DIAGONAL : FIX_ONE);
}

int32_t tactics_step_ticks(const struct match *match, struct cell from, struct cell to)
{
    return knob_ticks(fix_mul(tactics_step_cost(match, from, to), match->knobs[K_STEP_TIME]));
}

bool tactics_plan(const struct match *match, int32_t agent, struct cell to, unit_set known,
                  struct route *route)
{
    const struct workspace *work = match->scratch;
    const struct unit *unit = unit_of(match, agent);
    *route = (struct route){0};
    if (!is_open(match, to))
        return false;
    /* A cell in reach is walked to by the survey's route, which is the one that was weighed. */
    const bool near = tactics_distance(unit->at, to) <= unit->energy + FIX_ONE;
    if (near)
        flood(match, agent, unit->energy, known);
    const int32_t count = near && path_cost(work->finder, to) != PATH_NONE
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

const struct spot *survey_spot(const struct survey *survey, struct cell cell)
{
    const int32_t x = cell.x - survey->spots[0].at.x, y = cell.y - survey->spots[0].at.y;
    if (int_abs(x) > ENERGY_LIMIT || int_abs(y) > ENERGY_LIMIT)
        return NULL;
    const int32_t index = survey->index[y + ENERGY_LIMIT][x + ENERGY_LIMIT];
    const struct spot *spot = &survey->spots[index];
    return index < survey->count && cell_equal(spot->at, cell) ? spot : NULL;
}

void survey_route(const struct survey *survey, const struct spot *spot, struct route *route)
{
    route->count = 0;
    route->cost = spot->cost;
    route->whole = true;
    for (const struct spot *at = spot; at != survey->spots; at = &survey->spots[at->before])
        route->count++;
    for (int32_t i = route->count - 1; i >= 0; i--, spot = &survey->spots[spot->before])
        route->steps[i] = spot->at;
}

/* A watcher looks once a period, so it fires in proportion to the time spent in its view. */
static void add_fire(const struct match *match, unit_set foes, unit_set bodies, fix step_cost,
                     struct spot *spot)
{
    const fix step_ms = fix_mul(step_cost, match->knobs[K_STEP_TIME]);
    for (int32_t other = 0; foes; other++, foes >>= 1) {
        const struct unit *watcher = unit_of(match, other);
        if (!(foes & 1) || !tactics_can_hit(match, other, watcher->at, spot->at, bodies))
            continue;
        const fix shots = step_ms / watcher->period_ms;
        spot->watchers |= unit_bit(other);
        spot->watchers_on_way |= step_cost > 0 ? unit_bit(other) : 0;
        spot->shots += shots;
        spot->harm += fix_mul(shots, tactics_odds(match, other, watcher->at, spot->at)) *
                      tactics_damage(match, other, PASSIVE);
    }
}

const struct survey *tactics_survey(const struct match *match, int32_t agent, fix energy,
                                    unit_set known)
{
    struct workspace *work = match->scratch;
    struct survey *survey = &work->survey;
    const struct cell home = unit_of(match, agent)->at;
    work->survey_key.moment = 0;
    survey->bodies = known & ~unit_bit(agent);
    survey->count = flood(match, agent, energy, known);
    unit_set foes = 0;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (is_opponent(match, agent, other) && tactics_distance(home, unit_of(match, other)->at) <=
                                                    tactics_range(match, other) + energy + FIX_ONE)
            foes |= known & unit_bit(other);
    for (int32_t i = 0; i < survey->count; i++) {
        const struct cell at = path_reached(work->finder, i);
        const struct spot *before =
            i == 0 ? NULL : survey_spot(survey, path_before(work->finder, at));
        struct spot spot = before ? *before : (struct spot){0};
        const fix step_cost = path_cost(work->finder, at) - spot.cost;
        spot.at = at;
        spot.before = before ? (int32_t)(before - survey->spots) : 0;
        spot.cost += step_cost;
        spot.watchers = 0;
        add_fire(match, foes, survey->bodies, step_cost, &spot);
        survey->spots[i] = spot;
        survey->index[at.y - home.y + ENERGY_LIMIT][at.x - home.x + ENERGY_LIMIT] = (int16_t)i;
    }
    return survey;
}

#define APPROACH_SLACK FIX(4)

fix tactics_measure_approach(const struct match *match, int32_t agent, struct cell objective)
{
    struct workspace *work = match->scratch;
    struct trail trail;
    tactics_find_trail(match, agent, objective, 0, &trail);
    if (trail.cost == PATH_NONE)
        return PATH_NONE;
    /* A far objective is stood in for by a cell on the way to it, which keeps the flood small. */
    const struct cell mark = trail.count > 0 ? trail.steps[trail.count - 1] : objective;
    const fix limit = path_cost(work->finder, mark) + unit_of(match, agent)->energy + FIX(4);
    /* The ground never changes, so the last flood may serve again. */
    if (!cell_equal(mark, work->flooded_from) || limit > work->flooded_to) {
        work->flooded_from = mark;
        work->flooded_to = limit + APPROACH_SLACK;
        path_flood(work->approach, &battlefield_of(match)->costs, PATH_EIGHT, mark,
                   work->flooded_to);
    }
    return limit;
}
