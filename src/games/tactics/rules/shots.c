/* Aiming, firing and dying. */
#include "games/tactics/rules/rules.h"

/* How near to the target another must stand to be struck by a ricochet. */
#define RICOCHET_RANGE FIX(3.5)

static const char *watch_fault(const struct match *match, int32_t agent, int32_t target)
{
    const int32_t now = match_tick(match);
    if (!tactics_moving(match, target))
        return "the target is not moving";
    if (!tactics_watching(match, agent))
        return "it is keeping no watch";
    return match_corrects(match, CORRECTED_LOOKS_ONLY) &&
                   tactics_next_look(match, agent, now) != now
               ? "it is not its moment to look"
               : NULL;
}

static bool may_target(const struct match *match, int32_t agent, int32_t target)
{
    return is_opponent(match, agent, target) ||
           (match->knobs[K_FRIENDLY_FIRE] && team_of(match, agent) == battle_of(match)->phase &&
            target != agent && (tactics_living(match) & unit_bit(target)));
}

const char *tactics_target_fault(const struct match *match, int32_t agent, int32_t target)
{
    if (!may_target(match, agent, target))
        return "there is no opponent there";
    const struct cell from = unit_of(match, agent)->at, to = unit_of(match, target)->at;
    if (tactics_distance(from, to) >= tactics_range(match, agent))
        return "the target is out of range";
    const bool clear = tactics_view(match, agent, from, to, tactics_living(match), NULL);
    return clear ? NULL : "the view is blocked";
}

const char *tactics_aim_fault(const struct match *match, int32_t agent, int32_t target)
{
    const struct unit *unit = unit_of(match, agent);
    const bool own_phase = team_of(match, agent) == battle_of(match)->phase;
    if (!may_target(match, agent, target))
        return "there is no opponent there";
    if (unit->aim.target != NOBODY)
        return "it is aiming already";
    if (own_phase && unit->fired)
        return "it has had its shot this turn";
    const char *fault = own_phase ? NULL : watch_fault(match, agent, target);
    return fault ? fault : tactics_target_fault(match, agent, target);
}

bool tactics_has_shot(const struct match *match, int32_t agent)
{
    for (EACH_UNIT(target, squad_of(match, !team_of(match, agent))))
        if (!tactics_aim_fault(match, agent, target))
            return true;
    return false;
}

const char *tactics_take_aim(struct match *match, int32_t agent, int32_t target)
{
    const char *fault = tactics_aim_fault(match, agent, target);
    if (fault)
        return fault;
    struct battle *battle = match->world;
    struct unit *unit = &battle->units[agent];
    const int32_t now = match_tick(match), delay = knob_ticks(match->knobs[K_AIM_DELAY]);
    const bool active = team_of(match, agent) == battle->phase;
    const int32_t drop_tick = now + delay + knob_ticks(match->knobs[K_AIM_DROP]);
    unit->aim = (struct aim){
        .target = target,
        .mode = active ? ACTIVE : PASSIVE,
        .order_tick = now,
        .fire_tick = now + delay,
        .release_tick = int_min(now + delay + knob_ticks(match->knobs[K_TRIGGER_HOLD]), drop_tick),
        .drop_tick = drop_tick,
    };
    battle->aim_tick = int_max(battle->aim_tick, drop_tick);
    if (active) {
        unit->fired = true;
        unit->walked = battle->walking = false;
    }
    return NULL;
}

static struct event *raise_from(struct match *match, const struct strike *strike,
                                enum tactics_event type, int32_t agent, int32_t target)
{
    return event_blame(match_event(match, (int32_t)type, agent, target), strike->agent,
                       strike->order_tick);
}

static void give_encore(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct unit *unit = &battle->units[agent];
    if (unit->encored)
        return;
    unit->encored = true;
    unit->fired = false;
    if (!has_perk(match, agent, K_ALLY_SECOND_WIND))
        return;
    unit->energy = tactics_full_energy(match, agent);
    unit->hp = unit->full_hp;
}

static void wound(struct match *match, const struct strike *strike, int32_t damage)
{
    struct battle *battle = match->world;
    struct unit *target = &battle->units[strike->target];
    const bool own_shot = strike->mode == ACTIVE;
    battle->quiet_turns = 0;
    target->hp = int_max(0, target->hp - damage);
    target->dazed |= own_shot && has_perk(match, strike->agent, K_ALLY_DAZE);
    if (has_live(match, strike->target, SNIPE)) {
        target->gear.live = false;
        raise_from(match, strike, E_SPOILED, strike->target, target->gear.target);
    }
    if (target->hp > 0)
        return;
    raise_from(match, strike, E_DESTROYED, strike->target, strike->agent);
    if (own_shot && has_perk(match, strike->agent, K_ALLY_ENCORE))
        give_encore(match, strike->agent);
}

bool tactics_strike(struct match *match, struct strike strike)
{
    struct battle *battle = match->world;
    const bool hit = match_chance(match, strike.agent, "hit", strike.odds);
    const int32_t damage = hit ? tactics_damage(match, strike.agent, strike.mode) : 0;
    struct event *event = raise_from(match, &strike, E_FIRED, strike.agent, strike.target);
    event->args[FIRED_MODE] = (int32_t)strike.mode;
    event->args[FIRED_ODDS] = (int32_t)strike.odds;
    event->args[FIRED_DAMAGE] = damage;
    battle->shot_tick = match_tick(match);
    if (damage > 0)
        wound(match, &strike, damage);
    return hit;
}

/* A miss goes on to whoever stands nearest to the target, on either side. */
static void ricochet(struct match *match, struct strike strike)
{
    const int32_t missed = strike.target;
    fix least = RICOCHET_RANGE;
    for (int32_t other = 0; other < match->agent_count; other++) {
        const fix gap = tactics_distance(unit_of(match, missed)->at, unit_of(match, other)->at);
        if (other != missed && unit_of(match, other)->hp > 0 && gap < least) {
            least = gap;
            strike.target = other;
        }
    }
    strike.mode = RICOCHET;
    strike.odds = FIX_ONE;
    if (strike.target != missed)
        tactics_strike(match, strike);
}

/* The shot is fired even if the target has ducked out of view since, and then cannot hit. */
static void fire(struct match *match, int32_t agent, unit_set bodies)
{
    const struct unit *unit = unit_of(match, agent), *target = unit_of(match, unit->aim.target);
    struct strike strike = {agent, unit->aim.target, unit->aim.order_tick, unit->aim.mode, 0};
    if (target->hp > 0 && tactics_view(match, agent, unit->at, target->at, bodies, NULL))
        strike.odds = tactics_odds(match, agent, unit->at, target->at);
    if (!tactics_strike(match, strike) && strike.mode == ACTIVE &&
        has_perk(match, agent, K_ALLY_RICOCHET))
        ricochet(match, strike);
}

void tactics_bury(struct match *match, unit_set living)
{
    struct battle *battle = match->world;
    const unit_set fallen = living & ~tactics_living(match);
    for (EACH_UNIT(agent, fallen)) {
        battle->units[agent].aim.target = NOBODY;
        battle->fallen[team_of(match, agent)]++;
        /* The active unit stays in the queue until it is made to leave. */
        if (agent == tactics_at_work(match)) {
            battle->walking = false;
        } else {
            battle->units[agent].queued = false;
            match_sleep(match, agent);
        }
    }
    if (fallen)
        tactics_look_round(match);
}

void tactics_run_aims(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t now = match_tick(match);
    unit_set living = 0; /* before the first shot */
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct aim *aim = &battle->units[agent].aim;
        if (aim->target == NOBODY)
            continue;
        if (now == aim->fire_tick) {
            living = living ? living : tactics_living(match);
            fire(match, agent, living);
        }
        if (now >= aim->drop_tick)
            aim->target = NOBODY;
    }
    if (living)
        tactics_bury(match, living);
}
