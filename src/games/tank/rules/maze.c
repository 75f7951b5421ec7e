#include "games/tank/rules/maze.h"

int32_t tank_shell_speed(const struct field_view *view, int32_t agent)
{
    const bool defends = tank_defends(view->battle, agent);
    const bool boosted = defends ? view->battle->stars >= STARS_QUICK
                                 : view->battle->tanks[agent].hull == HULL_POWER;
    const fix speed = fix_mul(view->knobs[defends ? K_PLAYER_SHELL_SPEED : K_SHELL_SPEED],
                              boosted ? view->knobs[K_SHELL_BOOST] : FIX_ONE);
    return int_min(CELL, fix_round(speed * (CELL / TICKS_PER_SECOND)));
}

const char *tank_gun_fault(const struct field_view *view, int32_t agent, int32_t tick)
{
    const struct battle *battle = view->battle;
    const struct tank *tank = &battle->tanks[agent];
    if (tank->shells > (tank_defends(battle, agent) && battle->stars >= STARS_TWIN))
        return "its shell is still flying";
    if (tick < tank->loaded_at || (tick < tank->cooled_at && view->strict_reload))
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

struct cell tank_target_place(const struct field_view *view, int32_t target)
{
    if (target >= 0)
        return tank_place(&view->battle->tanks[target]);
    return target == PICKUP ? view->battle->pickup.at : view->maze->hq;
}

int32_t tank_claimant(const struct battle *battle, struct cell place, int32_t except)
{
    for (int32_t i = 0; i < battle->living_count; i++) {
        const struct tank *other = &battle->tanks[battle->living[i]];
        if (int_abs(other->x - place.x * CELL) < 2 * CELL &&
            int_abs(other->y - place.y * CELL) < 2 * CELL && battle->living[i] != except)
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
    const int32_t way = way_toward(from, to);
    const struct cell stride = way_step((struct cell){0, 0}, way, 1);
    struct cell at = way_muzzle(from, way), twin = way_twin(at, way);
    int32_t layers = 0;
    for (int32_t gap = way_ahead(from, way, to) - 2; gap > 0; gap--) {
        at = (struct cell){at.x + stride.x, at.y + stride.y};
        twin = (struct cell){twin.x + stride.x, twin.y + stride.y};
        const uint8_t met = maze_cell(view, at) | maze_cell(view, twin);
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
