/* How tanks drive, turn, stop and slide. */
#include "games/tank/rules/rules.h"

/* How long a driver leans on a corner before the tank slips round it. */
enum { SLIP_TICKS = 3 };

static void put(struct tank *tank, struct cell place)
{
    tank->x = place.x * CELL;
    tank->y = place.y * CELL;
}

static int32_t resolve(struct battle *battle, int32_t way)
{
    if (way == NEXT_SIDEWAYS) {
        battle->sideways_right = !battle->sideways_right;
        return battle->sideways_right ? LEFT : RIGHT;
    }
    if (way == NEXT_UPRIGHT) {
        battle->upright_up = !battle->upright_up;
        return battle->upright_up ? DOWN : UP;
    }
    return way;
}

int32_t tank_steer(struct match *match, int32_t agent, int32_t way)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    way = resolve(battle, way);
    if (way_is_vertical(way) != way_is_vertical(tank->travel))
        put(tank, tank_place(tank));
    tank->facing = tank->travel = (uint8_t)way;
    tank->driving = true;
    tank->slide = 0;
    tank->queued_at = 0;
    return way;
}

void tank_halt(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    const struct field_view view = tank_view(match);
    if (tank->driving && tank->still == 0 && maze_under(&view, tank_place(tank)) & ICE)
        tank->slide = (uint8_t)fix_int(match->knobs[K_ICE_SLIDE]);
    if (tank->slide == 0)
        put(tank, tank_place(tank));
    tank->driving = false;
    tank->queued_at = 0;
}

/* One tick's travel. The way is only checked at a whole place, where the next one is claimed. */
static bool advance(const struct match *match, int32_t agent, struct tank *tank)
{
    if (!tank->driving && tank->slide == 0)
        return false;

    int32_t *along = way_is_vertical(tank->travel) ? &tank->y : &tank->x;
    const bool rising = tank->travel == RIGHT || tank->travel == DOWN;
    const int32_t speed = tank_speed(match->knobs, tank);
    int32_t left = speed;
    while (left > 0 && (tank->driving || tank->slide > 0)) {
        const int32_t past = (int32_t)((uint32_t)*along % CELL);
        if (past == 0) {
            const struct field_view view = tank_view(match);
            const struct cell place = tank_place(tank);
            if (!tank_fits(&view, agent, way_step(place, tank->travel, 1)) ||
                (!tank->driving && !(maze_under(&view, place) & ICE))) {
                tank->slide = 0;
                break;
            }
        }
        const int32_t gap = rising || past == 0 ? CELL - past : past, step = int_min(left, gap);
        *along += rising ? step : -step;
        left -= step;
        if (step == gap && tank->slide > 0)
            tank->slide--;
    }
    return left < speed;
}

/* A driver who misses a gap by one cell is helped into it. An order to `turn` gets no such help. */
static bool slip(const struct match *match, int32_t agent, struct tank *tank)
{
    if (!tank->driving || tank->still < SLIP_TICKS || !match_held(match, agent, HOLD_TRACKS))
        return false;
    const struct field_view view = tank_view(match);
    const struct cell place = tank_place(tank);
    if (!(maze_under(&view, way_step(place, tank->travel, 1)) & STOPS_TANKS))
        return false;
    for (int32_t side = -1; side <= 1; side += 2) {
        const struct cell beside = way_step(place, (tank->travel + 1) % WAY_COUNT, side);
        if (tank_fits(&view, agent, beside) &&
            tank_fits(&view, agent, way_step(beside, tank->travel, 1))) {
            put(tank, beside);
            return true;
        }
    }
    return false;
}

/* A defender with a plough breaks the bricks that it leans on. */
static void plough(struct match *match, const struct tank *tank)
{
    if (!match->knobs[K_PLOUGH] || tank->team != DEFENDERS || !tank->driving ||
        tank->still < SLIP_TICKS)
        return;
    const struct field_view view = tank_view(match);
    const struct cell front = way_step(way_muzzle(tank_place(tank), tank->travel), tank->travel, 1);
    const struct cell cells[] = {front, way_twin(front, tank->travel)};
    for (int32_t i = 0; i < COUNT(cells); i++)
        if (maze_cell(&view, cells[i]) == BRICK && !maze_is_keep(view.maze, cells[i])) {
            tank_terrain(match)[grid_index(&view.maze->terrain, cells[i])] = GROUND;
            tank_blast(match, front, tank->travel);
        }
}

void tank_move_all(struct match *match)
{
    struct battle *battle = match->world;
    for (int32_t i = 0; i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        struct tank *tank = &battle->tanks[agent];
        if (tank_is_frozen(battle, agent))
            continue;
        if (tank->queued_at > 0 && match_tick(match) >= tank->queued_at)
            tank_steer(match, agent, tank->queued);
        if (advance(match, agent, tank) || slip(match, agent, tank)) {
            tank->still = 0;
            continue;
        }
        plough(match, tank);
        if (tank->still == 0)
            match_signal(match, agent, S_BUMPED);
        tank->still = (uint8_t)int_min(tank->still + 1, UINT8_MAX);
    }
}
