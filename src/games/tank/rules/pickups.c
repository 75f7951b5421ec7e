/* Pick-ups: one lies in the maze at a time, and only a defender can take it. */
#include "games/tank/rules/rules.h"

enum { PICKUP_POINTS = 500, PLACE_TRIES = 64 };

void tank_drop_pickup(struct match *match, int32_t carrier)
{
    static const uint8_t bag[] = {GIFT_SHIELD,  GIFT_SHIELD,  GIFT_FREEZE,  GIFT_FREEZE,
                                  GIFT_FORTIFY, GIFT_FORTIFY, GIFT_UPGRADE, GIFT_UPGRADE,
                                  GIFT_UPGRADE, GIFT_BOMB,    GIFT_LIFE};
    struct battle *battle = match->world;
    const struct field_view view = tank_view(match);
    const struct grid *reachable = &view.maze->reachable;
    battle->pickup.at = tank_place(&battle->tanks[carrier]);
    for (int32_t i = 0; i < PLACE_TRIES; i++) {
        const int32_t index = dice_between(match_dice(match, carrier, "pickup", i), 0,
                                           reachable->width * reachable->height - 1);
        const struct cell place = grid_cell(reachable, index);
        if (reachable->cells[index] && tank_fits(&view, NOBODY, place)) {
            battle->pickup.at = place;
            break;
        }
    }
    battle->pickup.gift =
        bag[dice_between(match_dice(match, carrier, "gift", 0), 0, COUNT(bag) - 1)];
    battle->pickup.until = match_tick(match) + knob_second_ticks(match->knobs[K_PICKUP_S]);
    match_event(match, E_DROPPED, carrier, PICKUP)->args[0] = battle->pickup.gift;
}

static bool is_occupied(const struct battle *battle, struct cell cell)
{
    for (int32_t i = 0; i < battle->living_count; i++) {
        const struct tank *tank = &battle->tanks[battle->living[i]];
        const int32_t x = cell.x * CELL - tank->x, y = cell.y * CELL - tank->y;
        if (x > -CELL && x < 2 * CELL && y > -CELL && y < 2 * CELL)
            return true;
    }
    return false;
}

void tank_build_wall(struct match *match, uint8_t terrain)
{
    const struct maze *maze = match->data;
    for (int32_t i = 0; i < 16; i++) {
        const struct cell cell = {maze->hq.x - 1 + i % 4, maze->hq.y - 1 + i / 4};
        if (grid_holds(&maze->terrain, cell) && !(grid_at(&maze->terrain, cell) & STOPS_ROUTES) &&
            !is_occupied(match->world, cell))
            tank_terrain(match)[grid_index(&maze->terrain, cell)] = terrain;
    }
}

void tank_set_frost(struct match *match, int32_t until)
{
    struct battle *battle = match->world;
    battle->frozen_until = until;
    for (int32_t i = 0; i < battle->living_count; i++)
        if (!tank_defends(battle, battle->living[i]))
            tank_restart(match, battle->living[i]);
}

static void explode(struct match *match, int32_t bomber)
{
    const struct battle *battle = match->world;
    for (int32_t i = 0; i < battle->living_count;)
        if (tank_defends(battle, battle->living[i]))
            i++;
        else
            tank_destroy(match, battle->living[i], bomber, NULL);
}

static void collect(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    const int32_t now = match_tick(match);
    battle->pickup.until = 0;
    battle->score += PICKUP_POINTS;
    switch ((enum gift)battle->pickup.gift) {
    case GIFT_SHIELD:
        tank->shield_until =
            int_max(tank->shield_until, now + knob_second_ticks(match->knobs[K_SHIELD_S]));
        break;
    case GIFT_FREEZE:
        tank_set_frost(match, now + knob_second_ticks(match->knobs[K_FREEZE_S]));
        break;
    case GIFT_FORTIFY:
        battle->fortified_until =
            int_max(battle->fortified_until, now + knob_second_ticks(match->knobs[K_FORTIFY_S]));
        tank_build_wall(match, STEEL);
        break;
    case GIFT_UPGRADE:
        battle->stars = int_min(battle->stars + 1, STARS_PIERCING);
        break;
    case GIFT_BOMB:
        explode(match, agent);
        break;
    default:
        battle->lives = int_min(battle->lives + 1, LIFE_LIMIT);
        break;
    }
    struct event *event = match_event(match, E_COLLECTED, agent, PICKUP);
    event->args[0] = battle->pickup.gift;
    event->args[1] = battle->stars;
}

void tank_run_pickups(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t now = match_tick(match);
    if (battle->frozen_until > 0 && now >= battle->frozen_until)
        tank_set_frost(match, 0);
    if (battle->fortified_until > 0 && now >= battle->fortified_until) {
        battle->fortified_until = 0;
        tank_build_wall(match, BRICK);
    }
    if (now >= battle->pickup.until)
        battle->pickup.until = 0;
    for (int32_t i = 0; battle->pickup.until > 0 && i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        if (tank_defends(battle, agent) &&
            place_overlaps(tank_place(&battle->tanks[agent]), battle->pickup.at))
            collect(match, agent);
    }
}
