/* A ship locks on, and then its missile flies straight at the target, faster than any ship. It is
 * stopped by a rock, or by a roll once it is close. A ship has one in flight at a time. */
#include "games/space/rules/rules.h"

/* However near it starts, a missile leaves its target this long to roll. */
enum { ARMING_TICKS = 45 };
enum { MISSILE_TICKS = 6 * TICKS_PER_SECOND, SPENT_TICKS = 45, LOCK_ARC = 60 };

static fix missile_speed(const struct match *match)
{
    return match->knobs[K_MISSILE_SPEED] / TICKS_PER_SECOND;
}

int32_t space_launcher_wait(const struct match *match, int32_t agent)
{
    const struct missile *missile = &ship_of(match, agent)->missile;
    const int32_t rest = missile->fired_tick + knob_ticks(match->knobs[K_MISSILE_REST]);
    return int_max(0, int_max(rest, missile->phase == MISSILE_NONE ? 0 : missile->end_tick) -
                          match_tick(match));
}

const char *space_launch_refusal(const struct match *match, int32_t agent, int32_t target)
{
    const struct ship *ship = ship_of(match, agent);
    if (ship->missiles == 0)
        return "it has no missile";
    if (ship->missile.phase != MISSILE_NONE || space_launcher_wait(match, agent) > 0)
        return "the launcher is not ready";
    if (!ship_flies(match, target) || !space_may_attack(match, agent, target))
        return "there is no target";
    const struct vec3 at = ship_of(match, target)->at;
    if (vec3_distance(ship->at, at) > match->knobs[K_MISSILE_RANGE])
        return "the target is too far away";
    if (!design_of(match, agent)->hull->turret && space_off_nose(ship, at) > FIX(LOCK_ARC))
        return "the target is not ahead";
    return space_sees(match, ship->at, at) ? NULL : "a rock is in the way";
}

void space_lock(struct match *match, int32_t agent, int32_t target)
{
    struct missile *missile = &ship_of(match, agent)->missile;
    missile->phase = MISSILE_LOCKING;
    missile->target = target;
    missile->owner = agent;
    missile->order_tick = match_tick(match);
    missile->end_tick = match_tick(match) + knob_ticks(match->knobs[K_LOCK_TIME]);
    ((struct battle *)match->world)->missiles_out = true;
    match_event(match, E_LOCKED, agent, target);
}

const struct missile *space_missile_at(const struct match *match, int32_t agent)
{
    const struct missile *worst = NULL;
    fix least = 0;
    if (!((const struct battle *)match->world)->missiles_out)
        return NULL;
    for (int32_t other = 0; other < match->agent_count; other++) {
        const struct missile *missile = &ship_of(match, other)->missile;
        if (missile->target != agent ||
            (missile->phase != MISSILE_HOMING && missile->phase != MISSILE_LOCKING))
            continue;
        const fix gap = missile->phase == MISSILE_HOMING
                            ? vec3_distance(missile->at, ship_of(match, agent)->at)
                            : VALUE_MOST + missile->end_tick;
        if (!worst || gap < least) {
            worst = missile;
            least = gap;
        }
    }
    return worst;
}

bool space_missile_is_close(const struct match *match, const struct missile *missile)
{
    return missile->phase == MISSILE_HOMING &&
           vec3_distance(missile->at, ship_of(match, missile->target)->at) <=
               match->knobs[K_ROLL_RANGE];
}

static void spend(struct missile *missile, int32_t tick)
{
    missile->phase = MISSILE_SPENT;
    missile->end_tick = tick + SPENT_TICKS;
}

enum timing space_shake_missiles(struct match *match, int32_t agent)
{
    enum timing timing = TIMING_EARLY;
    if (!space_missile_at(match, agent))
        return TIMING_PLAIN;
    for (int32_t other = 0; other < match->agent_count; other++) {
        struct missile *missile = &ship_of(match, other)->missile;
        if (missile->target != agent || !space_missile_is_close(match, missile))
            continue;
        timing = TIMING_TRUE;
        match_event(match, E_SHAKEN, agent, missile->owner);
        if (has_relic(match, agent, K_ALLY_REBOUND)) {
            missile->target = missile->owner;
            missile->owner = agent;
            missile->order_tick = match_tick(match);
            missile->end_tick = match_tick(match) + MISSILE_TICKS;
        } else {
            spend(missile, match_tick(match));
        }
    }
    return timing;
}

static void keep_lock(struct match *match, int32_t agent)
{
    struct ship *ship = ship_of(match, agent);
    struct missile *missile = &ship->missile;
    if (ship->life != LIFE_FLYING || !ship_flies(match, missile->target) ||
        !space_sees(match, ship->at, ship_of(match, missile->target)->at)) {
        missile->phase = MISSILE_NONE;
    } else if (match_tick(match) >= missile->end_tick) {
        ship->missiles--;
        missile->phase = MISSILE_HOMING;
        missile->at = ship->at;
        missile->velocity = (struct vec3){0};
        missile->fired_tick = match_tick(match);
        missile->end_tick = match_tick(match) + MISSILE_TICKS;
        event_blame(match_event(match, E_LAUNCHED, agent, missile->target), agent,
                    missile->order_tick);
    }
}

static void fly(struct match *match, struct missile *missile)
{
    const int32_t tick = match_tick(match);
    const struct vec3 from = missile->at;
    missile->at = vec3_add(from, vec3_times(missile->velocity, BEAT_TICKS));
    if (tick >= missile->end_tick || !space_sees(match, from, missile->at)) {
        missile->phase = MISSILE_NONE;
        return;
    }
    if (missile->phase == MISSILE_SPENT)
        return;
    if (!ship_flies(match, missile->target)) {
        spend(missile, tick);
        return;
    }
    const struct vec3 gap = vec3_sub(ship_of(match, missile->target)->at, missile->at);
    const int32_t unarmed = missile->fired_tick + ARMING_TICKS - tick;
    const fix most = unarmed > 0 ? vec3_length(gap) / unarmed : missile_speed(match);
    missile->velocity = vec3_resize(gap, fix_min(most, missile_speed(match)));
    if (unarmed > 0 || vec3_length(gap) > design_of(match, missile->target)->radius +
                                              missile_speed(match) * BEAT_TICKS / 2)
        return;
    missile->phase = MISSILE_NONE;
    event_blame(match_event(match, E_STRUCK, missile->target, missile->owner), missile->owner,
                missile->order_tick);
    space_hurt(match, missile->target,
               (struct blow){missile->owner, missile->order_tick,
                             scaled_damage(match, missile->owner, match->knobs[K_MISSILE_DAMAGE]),
                             FACE_SIDE});
}

void space_fly_missiles(struct match *match)
{
    struct battle *battle = match->world;
    if (!battle->missiles_out)
        return;
    battle->missiles_out = false;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct missile *missile = &ship_of(match, agent)->missile;
        if (missile->phase == MISSILE_LOCKING)
            keep_lock(match, agent);
        if (missile->phase > MISSILE_LOCKING)
            fly(match, missile);
        battle->missiles_out |= missile->phase != MISSILE_NONE;
    }
}
