#include "games/tactics/rules/rules.h"

/* What a unit's cell costs. Within a turn's reach it is closed; on a longer way it is only worth a
 * short detour, since the unit will have moved on by the time it matters. */
enum { PRICE_CLOSED = UINT8_MAX, PRICE_CROWDED = 8, PRICE_VACATED = 0 };

void tactics_init_workspace(const struct match *match, struct workspace *work, struct arena *arena)
{
    const struct grid *costs = &battlefield_of(match)->costs;
    const int32_t cells = costs->width * costs->height;
    work->costs = arena_copy(arena, costs->cells, cells, 1);
    work->survey.spots =
        arena_new(arena, (size_t)int_min(cells, REACH_SPAN * REACH_SPAN), sizeof(struct spot));
    work->finder = path_finder_new(arena, cells);
    work->approach = path_finder_new(arena, cells);
}

static struct grid price_units(const struct match *match, unit_set units, uint8_t price)
{
    const struct grid *costs = &battlefield_of(match)->costs;
    struct workspace *work = match->scratch;
    for (EACH_UNIT(agent, units)) {
        const int32_t index = grid_index(costs, unit_of(match, agent)->at);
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

/* Whether the last survey has the routes that a new one for this unit would have. */
static bool is_surveyed(const struct match *match, int32_t agent, unit_set known)
{
    const struct survey *survey = &((const struct workspace *)match->scratch)->survey;
    const struct unit *unit = unit_of(match, agent);
    if (survey->count == 0 || survey->energy != unit->energy ||
        !cell_equal(survey->spots[0].at, unit->at) || survey->bodies != (known & ~unit_bit(agent)))
        return false;
    for (EACH_UNIT(other, survey->bodies))
        if (!cell_equal(survey->places[other], unit_of(match, other)->at))
            return false;
    return true;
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
    const struct spot *spot =
        is_surveyed(match, agent, known) ? survey_spot(&work->survey, to) : NULL;
    if (spot && !path_is_watched(work->finder)) {
        survey_route(&work->survey, spot, route);
        return true;
    }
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
        if (cost > unit->energy || (known & unit_bit(there)))
            break;
        route->cost = cost;
    }
    route->whole = cell_equal(at, to);
    return true;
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
static void add_fire(const struct match *match, int32_t watcher, struct survey *survey)
{
    const struct unit *unit = unit_of(match, watcher);
    const fix range = tactics_range(match, watcher);
    if (!nearer_than(unit->at, survey->spots[0].at, range + survey->energy + FIX_ONE))
        return;
    const unit_set bodies =
        tactics_near(match, survey->bodies & ~unit_bit(watcher), unit->at, range + FIX_ONE);
    const int32_t damage = tactics_damage(match, watcher, PASSIVE);
    for (struct spot *spot = survey->spots; spot < survey->spots + survey->count; spot++) {
        if (!nearer_than(unit->at, spot->at, range) ||
            !tactics_view(match, watcher, unit->at, spot->at, bodies, NULL))
            continue;
        const fix step_cost = spot->cost - survey->spots[spot->before].cost;
        const fix shots = fix_mul(step_cost, match->knobs[K_STEP_TIME]) / unit->period_ms;
        spot->watchers |= unit_bit(watcher);
        spot->harm += fix_mul(shots, tactics_odds(match, watcher, unit->at, spot->at)) * damage;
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
    survey->energy = energy;
    survey->count = flood(match, agent, energy, known);
    for (int32_t i = 0; i < survey->count; i++) {
        const struct cell at = path_reached(work->finder, i),
                          before = path_before(work->finder, at);
        survey->index[at.y - home.y + ENERGY_LIMIT][at.x - home.x + ENERGY_LIMIT] = (int16_t)i;
        survey->spots[i] = (struct spot){
            .at = at,
            .before =
                survey->index[before.y - home.y + ENERGY_LIMIT][before.x - home.x + ENERGY_LIMIT],
            .cost = path_cost(work->finder, at)};
    }
    for (EACH_UNIT(other, survey->bodies)) {
        survey->places[other] = unit_of(match, other)->at;
        if (is_opponent(match, agent, other))
            add_fire(match, other, survey);
    }
    /* So far each spot has the fire of its last step alone. */
    for (struct spot *spot = survey->spots + 1; spot < survey->spots + survey->count; spot++) {
        const struct spot *before = &survey->spots[spot->before];
        spot->watchers_on_way = before->watchers_on_way | spot->watchers;
        spot->harm += before->harm;
    }
    return survey;
}

fix tactics_measure_approach(const struct match *match, int32_t agent, struct cell objective)
{
    struct workspace *work = match->scratch;
    struct trail trail;
    tactics_find_trail(match, agent, objective, 0, &trail);
    if (trail.cost == PATH_NONE)
        return PATH_NONE;
    /* A far objective is stood in for by a cell on the way to it, which keeps the search small. */
    const struct cell mark = trail.count > 0 ? trail.steps[trail.count - 1] : objective;
    const fix limit = path_cost(work->finder, mark) + unit_of(match, agent)->energy + FIX(4);
    /* The ground never changes, so the last search may serve again. */
    if (!work->has_approach || !cell_equal(mark, work->approached)) {
        work->has_approach = true;
        work->approached = mark;
        path_find(work->approach, &battlefield_of(match)->costs, PATH_EIGHT, mark,
                  unit_of(match, agent)->at);
    }
    return limit;
}
