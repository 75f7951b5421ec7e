#include "games/tank/rules/maze.h"

uint8_t maze_under_edge(const struct field_view *view, struct cell place)
{
    return maze_pair(view, place, UP) | maze_pair(view, way_step(place, DOWN, 1), UP);
}

int32_t tank_shell_speed(const struct field_view *view, int32_t agent)
{
    const bool defends = tank_defends(view->battle, agent);
    const bool boosted = defends ? view->battle->stars >= STARS_QUICK
                                 : view->battle->tanks[agent].hull == HULL_POWER;
    const fix speed = fix_mul(view->knobs[defends ? K_PLAYER_SHELL_SPEED : K_SHELL_SPEED],
                              boosted ? view->knobs[K_SHELL_BOOST] : FIX_ONE);
    return int_min(CELL, fix_round(speed * (CELL / TICKS_PER_SECOND)));
}

const char *tank_gun_fault(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    const int32_t tick = match_tick(match);
    const struct tank *tank = &battle->tanks[agent];
    if (tank->shells > (tank_defends(battle, agent) && battle->stars >= STARS_TWIN))
        return "its shell is still flying";
    if (tick < tank->loaded_at ||
        (tick < tank->cooled_at && match_corrects(match, CORRECTED_STRICT_RELOAD)))
        return "the gun is not loaded yet";
    return battle->shell_count == SHELL_LIMIT ? "too many shells are in the air" : NULL;
}

int32_t tank_reload_left(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    const struct tank *tank = &battle->tanks[agent];
    return int_max(0, int_max(tank->loaded_at, tank->cooled_at) - match_tick(match));
}

int32_t tank_cooling_ticks(const struct match *match, int32_t agent)
{
    if (match_body(match, agent) != BODY_HEAVY || tank_defends(match->world, agent))
        return 0;
    const fix *knobs = match->knobs;
    const fix base = knobs[agent % 2 ? K_CLEVER_SHOT_MS : K_DUMB_SHOT_MS];
    const fix per_level = knobs[agent % 2 ? K_CLEVER_SHOT_LEVEL_MS : K_DUMB_SHOT_LEVEL_MS];
    return knob_ticks(fix_max(knobs[K_SHOT_FLOOR_MS], base + per_level * fix_int(knobs[K_LEVEL])) +
                      knobs[K_HEAVY_DELAY_MS]);
}

bool tank_is_wooded(const struct field_view *view, struct cell place)
{
    for (int32_t i = 0; i < 4; i++)
        if (maze_cell(view, (struct cell){place.x + i % 2, place.y + i / 2}) != FOREST)
            return false;
    return true;
}

bool tank_is_known(const struct match *match, int32_t team, int32_t agent)
{
    const struct field_view view = tank_view(match);
    const struct tank *tank = &view.battle->tanks[agent];
    return tank->team == team || agent == tank_intruder(view.battle, match_tick(match)) ||
           !tank_is_wooded(&view, tank_place(tank));
}

/* Whether -reach < offset < reach, in one comparison. */
static bool is_within(int32_t offset, uint32_t reach)
{
    return (uint32_t)offset + reach - 1 < 2 * reach - 1;
}

int32_t tank_claimant(const struct battle *battle, struct cell place, int32_t except)
{
    for (int32_t i = 0; i < battle->living_count; i++) {
        const struct tank *other = &battle->tanks[battle->living[i]];
        if (is_within(other->x - place.x * CELL, 2 * CELL) &&
            is_within(other->y - place.y * CELL, 2 * CELL) && battle->living[i] != except)
            return battle->living[i];
    }
    return NOBODY;
}

bool tank_fits(const struct field_view *view, int32_t agent, struct cell place)
{
    return !(maze_under(view, place) & STOPS_TANKS) &&
           tank_claimant(view->battle, place, agent) == NOBODY;
}

int32_t tank_free_flight(const struct field_view *view, struct cell at, int32_t way, uint8_t stops,
                         int32_t most)
{
    int32_t cells = 0;
    while (cells < most && !(maze_pair(view, way_step(at, way, cells + 1), way) & (stops | EDGE)))
        cells++;
    return cells;
}

int32_t tank_cover(const struct field_view *view, struct cell from, struct cell to)
{
    const struct grid *grid = &view->maze->terrain;
    const bool vertical = int_abs(to.x - from.x) <= int_abs(to.y - from.y);
    /* The line is two cells wide. Only its part in the maze is read, since no wall is outside. */
    const int32_t start = vertical ? from.y : from.x, end = vertical ? to.y : to.x;
    const int32_t side = vertical ? from.x : from.y;
    const int32_t length = vertical ? grid->height : grid->width;
    const int32_t breadth = vertical ? grid->width : grid->height;
    const int32_t along = vertical ? grid->width : 1, across = vertical ? 1 : grid->width;
    if (side < -1 || side >= breadth)
        return 0;
    const uint8_t *one = view->terrain + (ptrdiff_t)int_max(side, 0) * across;
    const uint8_t *other = view->terrain + (ptrdiff_t)int_min(side + 1, breadth - 1) * across;
    const int32_t last = int_min(int_max(start, end), length);
    int32_t layers = 0;
    for (ptrdiff_t i = int_max(int_min(start, end) + 2, 0); i < last; i++) {
        const uint8_t met = one[i * along] | other[i * along];
        if (met & (STEEL | BASE))
            return FAR;
        layers += met & BRICK;
    }
    return layers;
}

bool tank_endangers_hq(const struct field_view *view, struct cell from, struct cell to)
{
    const int32_t way = way_toward(from, to), to_hq = way_ahead(from, way, view->maze->hq) - 2;
    if (to_hq < 0 || way_aside(from, way, view->maze->hq) > 1)
        return false;
    const int32_t gap = int_max(0, way_ahead(from, way, to) - 2), beyond = to_hq - gap;
    const struct cell target = way_step(way_muzzle(from, way), way, gap);
    return tank_free_flight(view, target, way, BRICK | STEEL, beyond) >= beyond;
}
