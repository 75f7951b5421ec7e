/* Orders and walking. In a tick the waiting side's orders come first, since they were
 * given on seeing the active unit as it was; then shots land, all at once; then a step is taken. */
#include "games/tactics/rules/rules.h"

const char *tactics_wait_fault(const struct match *match, int32_t agent)
{
    const fix cost = match->knobs[K_WAIT_COST];
    if (cost > 0 && battle_of(match)->walking)
        return "it is walking";
    return unit_of(match, agent)->energy < cost ? "it has too little energy" : NULL;
}

static const char *bide(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    const char *fault = tactics_wait_fault(match, agent);
    if (fault)
        return fault;
    battle->units[agent].energy -= match->knobs[K_WAIT_COST];
    battle->wait_tick = match_tick(match) + knob_ticks(match->knobs[K_WAIT_TIME]);
    return NULL;
}

static const char *set_off(struct match *match, const struct order *order)
{
    struct battle *battle = match->world;
    struct unit *unit = &battle->units[order->agent];
    if (unit->aim.target != NOBODY)
        return "it is shooting";
    const struct cell to = {order->args[0], order->args[1]};
    const unit_set known =
        tactics_known(match, match_is_steered(match, order->agent) ? battle->phase : NO_TEAM);
    const bool open = tactics_plan(match, order->agent, to, known, &battle->route);
    battle->steps_taken = 0;
    unit->walked = true;
    unit->move_tick = match_tick(match);
    if (!battle->walking && battle->route.count > 0) {
        battle->step_tick = match_tick(match);
        battle->walking = true;
    }
    unit->halted |= !battle->walking;
    if (!open)
        return "there is no way there";
    if (battle->walking)
        return NULL;
    return battle->route.whole ? "it is there already" : "it cannot take the first step";
}

/* The unit of a person or a program becomes active by being given an order. */
static const char *claim_turn(struct match *match, int32_t agent)
{
    if (agent == tactics_at_work(match))
        return NULL;
    if (!unit_of(match, agent)->queued || !match_is_steered(match, agent) ||
        tactics_awaited(match) == NOBODY)
        return "it is not this unit's turn";
    tactics_activate(match, agent);
    return NULL;
}

/* Ends the phase for the unit, and for all that are held as it is: by people, or by a program. */
static void end_phase(struct match *match, int32_t agent)
{
    for (int32_t other = 0; other < match->agent_count; other++)
        if (unit_of(match, other)->queued &&
            (other == agent || (match->person[agent] && match->person[other]) ||
             (match->program[agent] && match->program[other])))
            tactics_leave_queue(match, other);
}

/* Carries out an order. Returns why it was refused, or NULL. */
static const char *obey(struct match *match, const struct order *order)
{
    struct battle *battle = match->world;
    struct unit *unit = &battle->units[order->agent];
    if (unit->hp <= 0 && order->verb != V_LEAVE)
        return "the unit is down";
    if (order->verb == V_DROP_AIM) {
        unit->aim.target = NOBODY;
        return NULL;
    }
    if (order->verb == V_AIM && team_of(match, order->agent) != battle->phase)
        return tactics_take_aim(match, order->agent, order->target);
    const char *fault = claim_turn(match, order->agent);
    if (fault)
        return fault;
    switch ((enum tactics_verb)order->verb) {
    case V_MOVE:
        return set_off(match, order);
    case V_AIM:
        return tactics_take_aim(match, order->agent, order->target);
    case V_STOP:
        battle->route.count = battle->steps_taken;
        break;
    case V_WAIT:
        return bide(match, order->agent);
    case V_SMOKE:
    case V_GRENADE:
    case V_SNIPE:
        return tactics_use_gear(match, order);
    case V_LEAVE:
        tactics_leave_queue(match, order->agent);
        break;
    default:
        end_phase(match, order->agent);
    }
    return NULL;
}

static void walk(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t agent = battle->active;
    struct unit *unit = &battle->units[agent];
    const struct route *route = &battle->route;
    if (battle->steps_taken == route->count ||
        tactics_unit_at(match, route->steps[battle->steps_taken]) != NOBODY) {
        battle->walking = false;
        unit->halted = !route->whole;
        return;
    }
    const struct cell next = route->steps[battle->steps_taken++];
    const fix cost = tactics_step_cost(match, unit->at, next);
    const bool was_on_flag = terrain_at(match, unit->at) == FLAG;
    battle->step_tick = match_tick(match) + tactics_step_ticks(match, unit->at, next);
    unit->energy -= cost;
    unit->at = next;
    if (cell_equal(next, battlefield_of(match)->recruits[agent].goal))
        unit->has_goal = false;
    if (!was_on_flag && terrain_at(match, next) == FLAG && battle->phase == attacker_of(match))
        match_event(match, E_FLAG, agent, NOBODY);
    tactics_look_round(match);
}

void tactics_tick(struct match *match, const struct order *orders, int32_t count)
{
    const struct battle *battle = match->world;
    for (int32_t pass = 0; count > 0 && pass < 2; pass++)
        for (const struct order *order = orders; order < orders + count; order++) {
            if ((team_of(match, order->agent) == battle->phase) != (pass == 1))
                continue;
            const char *fault = obey(match, order);
            if (fault)
                match_refuse(match, order, fault);
        }
    const int32_t worker = tactics_at_work(match);
    const bool was_busy = tactics_busy(match, match_tick(match));
    if (match_tick(match) <= battle->aim_tick)
        tactics_run_aims(match);
    if (battle->walking && match_tick(match) >= battle->step_tick)
        walk(match);
    if (was_busy && !tactics_busy(match, match_tick(match) + 1))
        match_signal(match, worker, S_READY);
    tactics_run_queue(match);
}

static void hash_unit(const struct unit *unit, const fix *knobs, struct hash *hash)
{
    const struct aim *aim = &unit->aim;
    const struct gear *gear = &unit->gear;
    HASH_ADD_ALL(hash, unit->at.x, unit->at.y, unit->hp, unit->full_hp, unit->period_ms,
                 unit->energy, unit->move_tick, unit->has_goal, unit->queued, unit->fired,
                 unit->walked, unit->halted, unit->seen, unit->seen_tick, aim->target, aim->mode,
                 aim->order_tick, aim->fire_tick, aim->release_tick, aim->drop_tick);
    if (knobs[K_ABILITIES])
        HASH_ADD_ALL(hash, gear->live, gear->at.x, gear->at.y, gear->target, gear->ready_turn);
    if (knobs[K_ALLY_DAZE] || knobs[K_ALLY_ENCORE])
        HASH_ADD_ALL(hash, unit->dazed, unit->encored);
}

void tactics_hash(const struct match *match, struct hash *hash)
{
    const struct battle *battle = battle_of(match);
    HASH_ADD_ALL(hash, battle->turn, battle->phase, battle->phase_tick, battle->active,
                 battle->active_tick, battle->queue_tick, battle->step_tick, battle->walking,
                 battle->wait_tick, battle->quiet_turns, battle->captured, battle->expired,
                 battle->route.whole);
    for (int32_t i = battle->steps_taken; battle->walking && i < battle->route.count; i++)
        hash_add(hash, grid_index(&battlefield_of(match)->terrain, battle->route.steps[i]));
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        hash_unit(&battle->units[agent], match->knobs, hash);
}
