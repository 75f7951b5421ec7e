/* Each class has one ability. All three last through the other side's next phase, which is that
 * side's chance to answer: to walk round the smoke, out of the blast, or out of the sniper's view.
 */
#include "games/tactics/rules/rules.h"

int32_t tactics_recharge(const struct match *match, int32_t agent)
{
    return int_max(0, unit_of(match, agent)->gear.ready_turn - battle_of(match)->turn);
}

fix tactics_gear_cost(const struct match *match, int32_t agent)
{
    const bool is_free =
        match_corrects(match, CORRECTED_FREE_AIM) && ability_of(match, agent) == SNIPE;
    return is_free ? 0 : match->knobs[K_ABILITY_COST];
}

const char *tactics_gear_fault(const struct match *match, int32_t agent)
{
    const struct unit *unit = unit_of(match, agent);
    if (!match->knobs[K_ABILITIES])
        return "this match has no abilities";
    if (tactics_recharge(match, agent) > 0)
        return "it is not ready again yet";
    if (unit->aim.target != NOBODY)
        return "it is shooting";
    return unit->energy < tactics_gear_cost(match, agent) ? "it has too little energy" : NULL;
}

const char *tactics_throw_fault(const struct match *match, struct cell from, struct cell to)
{
    if (!nearer_than(from, to, match->knobs[K_THROW_RANGE] + 1))
        return "that is too far to throw";
    return tactics_can_lob(match, from, to) ? NULL : "a wall is in the way";
}

static void raise_at(struct match *match, enum tactics_event type, int32_t agent)
{
    const struct gear *gear = &unit_of(match, agent)->gear;
    struct event *event = match_event(match, (int32_t)type, agent, NOBODY);
    event->cause_tick = gear->order_tick;
    event->args[THROWN_X] = gear->at.x;
    event->args[THROWN_Y] = gear->at.y;
}

static void strike_square(struct match *match, int32_t agent, enum fire_mode mode)
{
    const struct gear *gear = &unit_of(match, agent)->gear;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (unit_of(match, other)->hp > 0 && cells_touch(unit_of(match, other)->at, gear->at))
            tactics_strike(match, (struct strike){agent, other, gear->order_tick, mode, FIX_ONE});
}

static void explode(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    battle->units[agent].gear.live = false;
    battle->shot_tick = match_tick(match);
    raise_at(match, E_EXPLODED, agent);
    strike_square(match, agent, BLAST);
}

static void land_grenade(struct match *match, int32_t agent)
{
    const unit_set living = tactics_living(match);
    if (match->knobs[K_FLASH_DAMAGE] > 0)
        strike_square(match, agent, FLASH);
    if (has_perk(match, agent, K_ALLY_SHORT_FUSE))
        explode(match, agent);
    tactics_bury(match, living);
}

static void snipe(struct match *match, int32_t agent)
{
    const struct unit *unit = unit_of(match, agent);
    const struct gear *gear = &unit->gear;
    const struct unit *target = unit_of(match, gear->target);
    if (target->hp > 0 &&
        tactics_can_hit(match, agent, unit->at, target->at, tactics_living(match)))
        tactics_strike(match,
                       (struct strike){agent, gear->target, gear->order_tick, SNIPED, FIX_ONE});
    else if (target->hp > 0)
        match_event(match, E_SPOILED, agent, gear->target)->cause_tick = gear->order_tick;
}

static const char *order_fault(const struct match *match, const struct order *order)
{
    const enum ability ability = ability_of(match, order->agent);
    const char *fault = tactics_gear_fault(match, order->agent);
    if (order->verb != V_SMOKE + (int32_t)ability)
        return "that is another class's ability";
    if (fault)
        return fault;
    return ability == SNIPE ? tactics_target_fault(match, order->agent, order->target)
                            : tactics_throw_fault(match, unit_of(match, order->agent)->at,
                                                  (struct cell){order->args[0], order->args[1]});
}

const char *tactics_use_gear(struct match *match, const struct order *order)
{
    struct battle *battle = match->world;
    const int32_t agent = order->agent, now = match_tick(match);
    struct unit *unit = &battle->units[agent];
    const enum ability ability = ability_of(match, agent);
    const char *fault = order_fault(match, order);
    if (fault)
        return fault;
    unit->gear = (struct gear){true,
                               {order->args[0], order->args[1]},
                               order->target,
                               now,
                               battle->turn + fix_int(match->knobs[K_RECHARGE])};
    battle->walking = false;
    battle->wait_tick = now + knob_ticks(match->knobs[K_WAIT_TIME]);
    unit->energy -= tactics_gear_cost(match, agent);
    if (ability == SMOKE) {
        battle->smokers |= unit_bit(agent);
        tactics_look_round(match);
    } else {
        battle->dooming |= unit_bit(agent);
    }
    if (ability == SNIPE) {
        unit->energy = 0;
        match_event(match, E_MARKED, agent, order->target);
    } else {
        raise_at(match, E_THROWN, agent);
    }
    if (ability == GRENADE)
        land_grenade(match, agent);
    return NULL;
}

/* Whether the unit's smoke hangs on. This is asked just before team 0's next turn begins. */
static bool lingers(const struct match *match, int32_t agent)
{
    return ability_of(match, agent) == SMOKE && has_perk(match, agent, K_ALLY_THICK_SMOKE) &&
           tactics_recharge(match, agent) > 1;
}

void tactics_resolve_gear(struct match *match, int32_t team)
{
    static const enum ability in_order[] = {SMOKE, SNIPE, GRENADE};
    struct battle *battle = match->world;
    const unit_set living = tactics_living(match), smokers = battle->smokers;
    for (int32_t i = 0; i < COUNT(in_order); i++)
        for (EACH_UNIT(agent, squad_of(match, team))) {
            if (!has_live(match, agent, in_order[i]) || lingers(match, agent))
                continue;
            battle->units[agent].gear.live = false;
            battle->smokers &= ~unit_bit(agent);
            battle->dooming &= ~unit_bit(agent);
            if (in_order[i] != SMOKE)
                (in_order[i] == SNIPE ? snipe : explode)(match, agent);
        }
    tactics_bury(match, living);
    if (battle->smokers != smokers)
        tactics_look_round(match);
}

int32_t tactics_doom(const struct match *match, int32_t agent, struct cell cell)
{
    int32_t damage = 0;
    for (EACH_UNIT(other, battle_of(match)->dooming)) {
        const struct unit *unit = unit_of(match, other);
        if (has_live(match, other, GRENADE) && cells_touch(unit->gear.at, cell))
            damage += tactics_damage(match, other, BLAST);
        if (has_live(match, other, SNIPE) && unit->gear.target == agent &&
            tactics_can_hit(match, other, unit->at, cell, tactics_living(match) & ~unit_bit(agent)))
            damage += tactics_damage(match, other, SNIPED);
    }
    return damage;
}
