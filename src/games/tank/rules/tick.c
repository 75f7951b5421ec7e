/* One tick: orders as they were given, moves, late turns, shells, pick-ups, new tanks. Within each
 * part the lower id goes first. */
#include "games/tank/rules/rules.h"

#include <string.h>

void tank_start(struct match *match)
{
    const struct maze *maze = match->data;
    struct battle *battle = match->world;
    memcpy(tank_terrain(match), maze->terrain.cells,
           (size_t)maze->terrain.width * (size_t)maze->terrain.height);
    battle->lives = fix_int(match->knobs[K_LIVES] + match->knobs[K_PARTNER]);
    battle->stars = fix_int(match->knobs[K_STARS]);
    battle->hq_hp = fix_int(match->knobs[K_HQ_HP]);
    battle->gate = -1;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        battle->tanks[agent].team = (uint8_t)tank_team(maze, agent);
    tank_enter_defender(match, PLAYER, maze->home);
    tank_return_defenders(match);
}

/* Why an agent can do nothing now, or NULL. */
static const char *incapacity(const struct battle *battle, int32_t agent)
{
    if (!battle->tanks[agent].alive)
        return "it is not in the maze";
    return tank_is_frozen(battle, agent) ? "it is frozen" : NULL;
}

static void turn(struct match *match, const struct order *order)
{
    match_release(match, order->agent, HOLD_TRACKS);
    const int32_t way = tank_steer(match, order->agent, order->args[0]);
    match_event(match, E_TURNED, order->agent, NOBODY)->args[0] = way;
}

/* Keys that a link has bunched into one tick still make two turns, a cell apart. */
static void drive(struct match *match, const struct order *order, bool second)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[order->agent];
    if (!second) {
        tank_steer(match, order->agent, order->args[0]);
        return;
    }
    tank->queued = (uint8_t)order->args[0];
    tank->queued_at = match_tick(match) + CELL / tank_speed(match->knobs, tank);
}

static bool has_just_fired(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    for (int32_t i = 0; i < battle->shell_count; i++)
        if (battle->shells[i].owner == agent && battle->shells[i].fired_at == match_tick(match))
            return true;
    return false;
}

/* Unlike a blink, a ward needs no shot, and can be renewed before it ends. */
static void ward(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    if (tank->shield_until <= match_tick(match))
        match_event(match, E_BLINKED, agent, NOBODY);
    tank->shield_until =
        int_max(tank->shield_until, match_tick(match) + 1 + knob_ticks(match->knobs[K_WARD_MS]));
}

static const char *blink(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    if (match->knobs[K_WARD_MS] && !tank_defends(battle, agent)) {
        ward(match, agent);
        return NULL;
    }
    if (tank_defends(battle, agent) || !has_just_fired(match, agent))
        return "only an enemy can, as it fires";
    if (tank->shield_until > match_tick(match))
        return "a shield is never extended";
    tank->shield_until = match_tick(match) + 1 + knob_ticks(match->knobs[K_BLINK_MS]);
    match_event(match, E_BLINKED, agent, NOBODY);
    return NULL;
}

/* Whether a shot as it faces would strike the headquarters or its wall too early. */
static bool breaks_truce(const struct match *match, int32_t agent)
{
    const struct field_view view = tank_view(match);
    const struct tank *tank = &view.battle->tanks[agent];
    if (match_tick(match) >= knob_ticks(match->knobs[K_TRUCE_MS]) ||
        tank_defends(view.battle, agent))
        return false;
    const struct cell muzzle = way_muzzle(tank_place(tank), tank->facing);
    const int32_t cells = tank_free_flight(&view, muzzle, tank->facing, STOPS_SHELLS, MAZE_LIMIT);
    const struct cell struck = way_step(muzzle, tank->facing, cells + 1);
    return maze_is_keep(view.maze, struck) ||
           maze_is_keep(view.maze, way_twin(struck, tank->facing));
}

/* Whether the order beside orders[index], at `offset`, is the same agent's and has this verb. */
static bool is_beside(const struct order *orders, int32_t count, int32_t index, int32_t offset,
                      enum tank_verb verb)
{
    const int32_t other = index + offset;
    return other >= 0 && other < count && orders[other].agent == orders[index].agent &&
           orders[other].verb == (int16_t)verb;
}

/* Returns why it is refused, or NULL. */
static const char *obey(struct match *match, const struct order *orders, int32_t count,
                        int32_t index)
{
    const struct order *order = &orders[index];
    struct battle *battle = match->world;
    const int32_t agent = order->agent;
    const char *fault = incapacity(battle, agent);
    if (fault && order->verb == V_STOP) {
        /* Waiting is always allowed. */
        match_release(match, agent, HOLD_TRACKS);
        battle->tanks[agent].queued_at = 0;
        return NULL;
    }
    if (fault)
        return fault;
    switch ((enum tank_verb)order->verb) {
    case V_DRIVE:
        drive(match, order, is_beside(orders, count, index, -1, V_DRIVE));
        break;
    case V_FACE:
        tank_halt(match, agent);
        battle->tanks[agent].facing = (uint8_t)order->args[0];
        break;
    case V_STOP:
        tank_halt(match, agent);
        break;
    case V_TURN:
        if (order->args[1] == AT_ONCE)
            turn(match, order);
        break;
    case V_FIRE:
        /* A `face` straight after it aims the shot, so that `fire` can be the main order. */
        if (is_beside(orders, count, index, 1, V_FACE))
            battle->tanks[agent].facing = (uint8_t)order[1].args[0];
        fault = tank_gun_fault(match, agent);
        if (!fault && breaks_truce(match, agent))
            fault = "the truce still holds";
        if (!fault)
            tank_fire(match, agent);
        break;
    case V_BLINK:
        return blink(match, agent);
    case V_CHASE:
        break;
    }
    return fault;
}

void tank_tick(struct match *match, const struct order *orders, int32_t count)
{
    const struct battle *battle = match->world;
    for (int32_t i = 0; i < count; i++) {
        const char *fault = obey(match, orders, count, i);
        if (fault)
            match_refuse(match, &orders[i], fault);
    }
    tank_move_all(match);
    for (int32_t i = 0; i < count; i++)
        if (orders[i].verb == V_TURN && orders[i].args[1] == AFTER_MOVING &&
            !incapacity(battle, orders[i].agent))
            turn(match, &orders[i]);
    if (battle->shell_count > 0)
        tank_fly_shells(match);
    if (battle->pickup.until || battle->frozen_until || battle->fortified_until)
        tank_run_pickups(match);
    if (!battle->tanks[PLAYER].alive || match->knobs[K_PARTNER])
        tank_return_defenders(match);
    if (match_tick(match) >= battle->entry_at - GATE_TICKS)
        tank_bring_enemy(match);
}
