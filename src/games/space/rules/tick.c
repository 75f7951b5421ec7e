/* One tick: orders, then helms, guns and movement, and at the end of a beat strikes and deaths. */
#include <string.h>

#include "games/space/rules/rules.h"

static fix full_health(const struct match *match, int32_t agent)
{
    const struct design *design = design_of(match, agent);
    const fix health =
        design->health >= 0 ? design->health : match->knobs[K_HEALTH] * design->hull->health / 100;
    return for_enemy(match, agent, K_ENEMY_HEALTH, for_ally(match, agent, K_ALLY_HEALTH, health));
}

static fix full_shield(const struct match *match, int32_t agent)
{
    const struct design *design = design_of(match, agent);
    const fix shield =
        design->shield >= 0 ? design->shield : match->knobs[K_SHIELD] * design->hull->shield / 100;
    return for_ally(match, agent, K_ALLY_SHIELD, shield);
}

/* Makes a ship as new, at its starting place, to come at `tick`. */
static void await(struct match *match, int32_t agent, int32_t tick)
{
    const struct design *design = design_of(match, agent);
    struct battle *battle = match->world;
    struct ship *ship = ship_of(match, agent);
    *ship = (struct ship){.at = design->at,
                          .life = LIFE_AWAITED,
                          .team = design->team,
                          .life_tick = tick,
                          .nose = design->nose,
                          .fuel = FIX_ONE,
                          .dodge_tick = LONG_AGO,
                          .throttle = THROTTLE_CRUISE,
                          .target = NOBODY,
                          .loaded_tick = ship->loaded_tick,
                          .missiles = design->missiles,
                          .missile = {.fired_tick = LONG_AGO},
                          .attacker = NOBODY,
                          .attacked_tick = LONG_AGO,
                          .hitter = ship->hitter,
                          .hit_tick = LONG_AGO,
                          .lost_tick = ship->lost_tick,
                          .wreck = ship->wreck,
                          .threat = {.shooter = NOBODY},
                          .rank = design->controller,
                          .leader = NOBODY,
                          .wingman = NOBODY,
                          .section = NOBODY,
                          .progress = {.owner = agent}};
    ship->hp = ship->full_hp = full_health(match, agent);
    ship->shield = ship->full_shield = full_shield(match, agent);
    battle->next_arrival = int_min(battle->next_arrival, tick);
}

static bool gate_open(const struct match *match, int32_t agent, enum gate gate)
{
    return space_trigger_on(match, design_of(match, agent)->gates[gate]);
}

/* A ship that belongs to a stage, and has no delay, waits for that stage however long it takes. */
static bool comes_unasked(const struct match *match, int32_t agent)
{
    const struct design *design = design_of(match, agent);
    return gate_open(match, agent, GATE_ACTIVE) && gate_open(match, agent, GATE_VISIBLE) &&
           (design->stage == NOBODY || design->delay_ticks > 0);
}

static void leave_wake(struct ship *ship, bool half_second)
{
    ship->poses[0] = (struct pose){ship->at, ship->nose};
    if (!half_second)
        return;
    ship->poses[1] = ship->poses[0];
    memmove(ship->wake + 1, ship->wake, (WAKE_POINTS - 1) * sizeof *ship->wake);
    ship->wake[0] = ship->at;
}

static void launch(struct match *match, int32_t agent)
{
    const struct level *level = match->data;

    struct ship *ship = ship_of(match, agent);
    ship->life = LIFE_FLYING;
    ship->asleep = !gate_open(match, agent, GATE_PILOT);
    ship->velocity = vec3_ratio(design_of(match, agent)->drift, 1, TICKS_PER_SECOND);
    ship->speed = fix_max(0, vec3_dot(ship->velocity, ship->nose));
    if (agent == level->hero) {
        if (ship->lost_tick != LONG_AGO)
            space_reinstate(match, agent);
        ship->manual = true;
        ship->course = ship_heading(ship);
    }
    for (int32_t i = 0; i < WAKE_POINTS; i++)
        ship->wake[i] = ship->at;
    leave_wake(ship, true);
    if (!ship->asleep)
        match_wake(match, agent);
}

static void call_roll(struct match *match)
{
    int16_t *id = roster_of(match);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (ship_flies(match, agent))
            *id++ = (int16_t)agent;
    *id = NOBODY;
    space_index_build(match);
}

void space_start(struct match *match)
{
    struct battle *battle = match->world;
    battle->winner = NO_TEAM;
    battle->stage = NOBODY;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct design *design = design_of(match, agent);
        ship_of(match, agent)->lost_tick = LONG_AGO;
        ship_of(match, agent)->hitter = NOBODY;
        await(match, agent, comes_unasked(match, agent) ? design->delay_ticks : UNTIL_TRIGGERED);
        battle->left[design->team + 1]++;
        if (ship_of(match, agent)->life_tick == 0)
            launch(match, agent);
    }
    call_roll(match);
}

static void fall_asleep(struct match *match, int32_t agent)
{
    struct ship *ship = ship_of(match, agent);
    ship->asleep = true;
    ship->boosting = false;
    ship->velocity = (struct vec3){0};
    ship->speed = ship->shots = 0;
    ship->target = NOBODY;
    match_release(match, agent, HOLD_HELM);
    match_sleep(match, agent);
    match_event(match, E_SLEPT, agent, NOBODY);
}

static void obey_triggers(struct match *match)
{
    struct battle *battle = match->world;
    battle->next_triggers = space_run_triggers(match);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct ship *ship = ship_of(match, agent);
        const int32_t stage = design_of(match, agent)->stage;
        if (ship->life == LIFE_AWAITED && stage != NOBODY && space_trigger_on(match, stage)) {
            await(match, agent, match_tick(match) + 1);
        } else if (ship->life_tick == UNTIL_TRIGGERED && comes_unasked(match, agent)) {
            await(match, agent, match_tick(match) + 1 + design_of(match, agent)->delay_ticks);
        } else if (ship->asleep && ship->life == LIFE_FLYING &&
                   gate_open(match, agent, GATE_PILOT)) {
            ship->asleep = false;
            match_wake(match, agent);
            match_event(match, E_WOKE, agent, NOBODY);
        } else if (!ship->asleep && ship->life == LIFE_FLYING &&
                   !gate_open(match, agent, GATE_PILOT)) {
            /* One that is flown by hand sleeps as soon as it no longer is. */
            battle->next_triggers = match_tick(match);
            if (!ship->manual)
                fall_asleep(match, agent);
        }
    }
}

static void admit_arrivals(struct match *match)
{
    struct battle *battle = match->world;
    if (battle->next_arrival > match_tick(match) + 1)
        return;
    battle->next_arrival = INT32_MAX;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct ship *ship = ship_of(match, agent);
        if (ship->life == LIFE_AWAITED && ship->life_tick <= match_tick(match) + 1) {
            launch(match, agent);
            match_event(match, E_ARRIVED, agent, NOBODY);
        } else if (ship->life == LIFE_AWAITED) {
            battle->next_arrival = int_min(battle->next_arrival, ship->life_tick);
        }
    }
    call_roll(match);
}

/* A team is beaten when the person's vital ship is gone, or the last of its other vital ships. */
static void lose_vital(struct match *match, int32_t agent)
{
    const struct level *level = match->data;
    struct battle *battle = match->world;
    const int32_t team = ship_of(match, agent)->team;
    for (int32_t other = 0; other < match->agent_count && agent != level->hero; other++)
        if (other != level->hero && level->ships[other].vital && level->ships[other].team == team &&
            ship_of(match, other)->life != LIFE_GONE)
            return;
    battle->beaten[team] = true;
    if (!battle->over)
        battle->ending = agent == level->hero ? ENDING_HERO_LOST : ENDING_VITAL_LOST;
}

static void salvage(const struct match *match, struct ship *killer)
{
    killer->shield = killer->full_shield;
    killer->missiles += match->knobs[K_MISSILES] != 0;
}

static void destroy(struct match *match, int32_t agent)
{
    const struct level *level = match->data;
    struct battle *battle = match->world;
    struct ship *ship = ship_of(match, agent);
    const int32_t tick = match_tick(match), killers = ship_of(match, ship->hitter)->team;
    struct event *event = match_event(match, E_DESTROYED, agent, ship->hitter);
    event_blame(event, ship->hitter, ship->hit_order_tick);
    if (killers != ROGUE && killers != ship->team)
        battle->kills[killers]++;
    if (has_relic(match, ship->hitter, K_ALLY_SALVAGE))
        salvage(match, ship_of(match, ship->hitter));
    ship->life = LIFE_GONE;
    ship->life_tick = ship->lost_tick = tick;
    ship->wreck = ship->at;
    ship->velocity = (struct vec3){0};
    ship->target = NOBODY;
    space_leave(match, agent);
    match_release(match, agent, HOLD_HELM);
    match_sleep(match, agent);
    for (int32_t other = 0; other < match->agent_count; other++)
        if (ship_of(match, other)->target == agent)
            ship_of(match, other)->target = NOBODY;

    const bool vital = level->ships[agent].vital && ship->team != ROGUE;
    if (vital && agent == level->hero && ++battle->deaths < fix_int(match->knobs[K_LIVES])) {
        await(match, agent, tick + RESPAWN_TICKS);
        return;
    }
    battle->left[ship->team + 1]--;
    if (vital)
        lose_vital(match, agent);
}

static void judge(struct match *match)
{
    const struct level *level = match->data;
    struct battle *battle = match->world;
    int32_t sides = battle->left[ROGUE + 1], last = NO_TEAM;
    for (int32_t team = 0; team < TEAM_LIMIT; team++)
        if (battle->left[team + 1] > 0 && !battle->beaten[team]) {
            sides++;
            last = team;
        }
    const bool hero_lost = battle->ending == ENDING_HERO_LOST;
    if (!battle->over && level->contested && (sides <= 1 || hero_lost)) {
        battle->over = true;
        battle->winner = sides == 1 ? last : NO_TEAM;
    }
}

static void end_beat(struct match *match)
{
    const int32_t tick = match_tick(match);
    const int32_t calm_since = tick - knob_ticks(match->knobs[K_SHIELD_DELAY]);
    const fix recovery = match->knobs[K_SHIELD_RATE] * BEAT_TICKS / TICKS_PER_SECOND;
    const fix cooling = FIX(100) * BEAT_TICKS / knob_ticks(match->knobs[K_COOLING_TIME]);
    space_index_build(match);
    space_strike(match);
    space_fly_missiles(match);
    for (int32_t agent = 0; match->knobs[K_ALLY_RAM] && agent < match->agent_count; agent++)
        if (ship_flies(match, agent) && ship_of(match, agent)->boosting &&
            has_relic(match, agent, K_ALLY_RAM))
            space_ram(match, agent);
    bool deaths = false;
    for (const int16_t *id = roster_of(match); *id != NOBODY; id++) {
        struct ship *ship = ship_of(match, *id);
        ship->heat = fix_max(0, ship->heat - cooling);
        if (ship->hp <= 0) {
            destroy(match, *id);
            deaths = true;
        } else if (ship->hit_tick < calm_since && tick >= ship->jam_end) {
            ship->shield = fix_min(ship->shield + recovery, ship->full_shield);
        }
    }
    if (deaths) {
        call_roll(match);
        judge(match);
    }
    if (deaths || tick >= ((const struct battle *)match->world)->next_triggers)
        obey_triggers(match);
    admit_arrivals(match);
    if ((tick + 1) % SLOT_TICKS == 0)
        space_find_threats(match);
}

/* Keeps ships inside space, and gives one that is flown by hand the nearest enemy as its target. */
static void begin_beat(struct match *match)
{
    const int32_t tick = match_tick(match), phase = tick % (2 * SLOT_TICKS);
    for (const int16_t *id = roster_of(match); *id != NOBODY; id++) {
        struct ship *ship = ship_of(match, *id);
        if (!vec3_is_short(ship->at))
            ship->at = space_confine(ship->at);
        if (phase == 0 || phase == SLOT_TICKS)
            leave_wake(ship, phase == 0);
        if (ship->manual && ship->target == NOBODY &&
            (ship->target = space_nearest_enemy(match, *id)) != NOBODY)
            ship->target_tick = tick;
    }
    space_steer(match);
}

void space_tick(struct match *match, const struct order *orders, int32_t count)
{
    const int32_t tick = match_tick(match);
    struct ship *ships = ship_of(match, 0);
    if (tick == 0 && *((const struct level *)match->data)->briefing)
        match_event(match, E_BRIEFING, NOBODY, NOBODY);
    for (int32_t i = 0; i < count; i++)
        space_obey(match, &orders[i]);
    if (tick % BEAT_TICKS == 0)
        begin_beat(match);
    space_fire_guns(match);
    for (const int16_t *id = roster_of(match); *id != NOBODY; id++)
        ships[*id].at = vec3_add(ships[*id].at, ships[*id].velocity);
    if ((tick + 1) % BEAT_TICKS == 0)
        end_beat(match);
}

void space_outcome(const struct match *match, struct outcome *outcome)
{
    static const char *const endings[] = {
        [ENDING_WIPED_OUT] = "only one team is left",
        [ENDING_HERO_LOST] = "the flight leader has no ship left",
        [ENDING_VITAL_LOST] = "the ships that had to survive are destroyed",
        [ENDING_GOAL] = "the mission's goal is reached",
    };
    const struct level *level = match->data;
    const struct battle *battle = match->world;
    outcome->teams = level->teams;
    for (int32_t team = 0; team < level->teams; team++)
        outcome->score[team] = battle->kills[team];
    if (battle->over) {
        const bool drawn = battle->winner == NO_TEAM && battle->ending == ENDING_WIPED_OUT;
        outcome->over = true;
        outcome->winner = battle->winner;
        outcome->why = drawn ? "no team is left" : endings[battle->ending];
    } else if (match_tick(match) >= knob_second_ticks(match->knobs[K_TIME_LIMIT])) {
        outcome->over = outcome->timed_out = true;
        outcome->why = "time ran out";
    }
}

static void hash_ship(struct hash *hash, const struct ship *s)
{
    HASH_ADD_ALL(hash, s->life, s->life_tick, s->speed, s->hp, s->shield, s->fuel, s->boosting,
                 s->helm_tick, s->waypoint, s->dodge_tick, s->manual, s->course, s->throttle,
                 s->target, s->target_tick, s->shots, s->shots_tick, s->loaded_tick, s->attacker,
                 s->attacked_tick, s->hitter, s->hit_tick, s->hit_order_tick, s->lost_tick,
                 s->threat.shooter, s->threat.ticks, s->rank, s->leader, s->wingman, s->section,
                 s->command, s->progress.owner, s->progress.next, s->progress.task, s->flock_place,
                 s->flock_taken);
    hash_add_vec3(hash, s->at);
    hash_add_vec3(hash, s->velocity);
    hash_add_vec3(hash, s->nose);
    hash_add_vec3(hash, s->dodge);
    /* Heat and missiles count only once they are in use. Stored hashes depend on that. */
    if (s->heat > 0 || s->jam_end > 0)
        HASH_ADD_ALL(hash, s->heat, s->jam_end);
    if (s->missiles > 0 || s->missile.end_tick > 0 || s->dodge_timing != TIMING_PLAIN) {
        const struct missile *m = &s->missile;
        HASH_ADD_ALL(hash, s->missiles, s->dodge_timing, m->phase, m->owner, m->target,
                     m->order_tick, m->fired_tick, m->end_tick);
        hash_add_vec3(hash, m->at);
        hash_add_vec3(hash, m->velocity);
    }
}

void space_hash(const struct match *match, struct hash *hash)
{
    const struct level *level = match->data;
    const struct battle *battle = match->world;
    HASH_ADD_ALL(hash, battle->bullet_count, battle->deaths, battle->over, battle->winner);
    for (int32_t team = 0; team < level->teams; team++)
        hash_add(hash, 2 * battle->kills[team] + battle->beaten[team]);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        hash_ship(hash, ship_of(match, agent));
    space_hash_triggers(match, hash);
    for (int32_t i = 0; i < battle->bullet_count; i++) {
        const struct bullet *b = &bullets_of(match)[i];
        HASH_ADD_ALL(hash, b->damage, b->shooter, b->target, b->fired_tick, b->order_tick);
        hash_add_vec3(hash, b->from);
        hash_add_vec3(hash, b->velocity);
    }
}
