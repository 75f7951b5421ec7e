#include "games/tactics/rules/rules.h"

/* No unit holds up the queue for longer, whatever it is told or not told. */
enum { GO_LIMIT_TICKS = 5 * 60 * TICKS_PER_SECOND };
enum { KILL_SCORE = 100, HP_SCORE = 10, SPARE_TURN_SCORE = 20 };

/* A signal is acted on in the tick after it is raised, so each is raised a tick ahead. */
static void call_watchers(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t next = match_tick(match) + 1;
    if (next < battle->look_tick)
        return;
    battle->look_tick = INT32_MAX;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        int32_t *look = &battle->units[agent].look_tick;
        if (*look < next)
            *look =
                tactics_watching(match, agent) ? tactics_next_look(match, agent, next) : INT32_MAX;
        if (*look == next) {
            if (tactics_watching(match, agent))
                match_signal(match, agent, S_LOOK);
            *look = tactics_next_look(match, agent, next + 1);
        }
        battle->look_tick = int_min(battle->look_tick, *look);
    }
}

void tactics_repeat_signals(struct match *match, int32_t agent)
{
    const int32_t now = match_tick(match);
    if (agent == tactics_at_work(match))
        match_signal(match, agent, S_TURN);
    else if (tactics_watching(match, agent) && tactics_next_look(match, agent, now) == now)
        match_signal(match, agent, S_LOOK);
}

static void open_phase(struct match *match, int32_t team)
{
    struct battle *battle = match->world;
    battle->phase = team;
    battle->phase_tick = battle->look_tick = match_tick(match);
    battle->queue_tick = match_tick(match) + knob_ticks(match->knobs[K_PHASE_DELAY]);
    battle->active = NOBODY;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct unit *unit = &battle->units[agent];
        unit->look_tick = match_tick(match);
        if (unit->hp <= 0 || team_of(match, agent) != team)
            continue;
        unit->energy = tactics_full_energy(match, agent);
        unit->queued = true;
        unit->fired = unit->walked = unit->halted = unit->dazed = unit->encored = false;
        if (team == ALLY)
            unit->hp = int_min(unit->hp + fix_int(match->knobs[K_ALLY_MENDING]), unit->full_hp);
    }
}

void tactics_start(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t shortest = fix_int(match->knobs[K_PERIOD_MIN]);
    const int32_t longest = int_max(shortest, fix_int(match->knobs[K_PERIOD_MAX]));
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct recruit *recruit = &battlefield_of(match)->recruits[agent];
        battle->units[agent] = (struct unit){
            .at = recruit->at,
            .hp = tactics_full_hp(match, agent),
            .full_hp = tactics_full_hp(match, agent),
            .period_ms = dice_between(match_dice(match, agent, "period", 0), shortest, longest),
            .energy = tactics_full_energy(match, agent),
            .aim.target = NOBODY,
            .has_goal = recruit->has_goal,
            .seen_tick = -1,
        };
        match_wake(match, agent);
    }
    battle->turn = 1;
    battle->shot_tick = -SHOT_SHOWN_TICKS;
    open_phase(match, ALLY);
    tactics_look_round(match);
}

void tactics_activate(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    battle->active = agent;
    battle->active_tick = match_tick(match);
    match_signal(match, agent, S_TURN);
    match_event(match, E_ACTIVATED, agent, NOBODY);
}

void tactics_leave_queue(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct unit *unit = &battle->units[agent];
    unit->queued = false;
    if (agent == battle->active) {
        battle->walking = false;
        battle->wait_tick = 0;
    }
    if (unit->hp <= 0)
        match_sleep(match, agent);
    int32_t wait = knob_ticks(match->knobs[K_HANDOVER_DELAY]);
    if (unit->hp > 0)
        wait = match_is_steered(match, agent) ? 0 : wait + tactics_period(match, agent);
    if (tactics_first_in_queue(match) == NOBODY)
        wait = knob_ticks(match->knobs[K_TURN_DELAY]) + (match->knobs[K_LAST_HANDOVER] ? wait : 0);
    battle->queue_tick = match_tick(match) + wait;
}

static void raise_phase(struct match *match)
{
    struct event *event = match_event(match, E_PHASE, NOBODY, NOBODY);
    event->args[0] = battle_of(match)->turn;
    event->args[1] = battle_of(match)->phase;
}

/* The flag falls to a unit that has stood on it through the other side's phase. */
static void change_phase(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t team = !battle->phase;
    tactics_resolve_gear(match, team);
    for (EACH_UNIT(agent, team == attacker_of(match) ? squad_of(match, team) : 0)) {
        const struct unit *unit = &battle->units[agent];
        if (unit->hp > 0 && terrain_at(match, unit->at) == FLAG) {
            battle->captured = true;
            match_event(match, E_CAPTURED, agent, NOBODY)->cause_tick = unit->move_tick;
            return;
        }
    }
    if (team == ALLY && battle->turn >= tactics_last_turn(match)) {
        battle->expired = true;
        return;
    }
    battle->turn += team == ALLY;
    battle->quiet_turns += team == ALLY;
    open_phase(match, team);
    raise_phase(match);
}

/* Whether a unit whose go began at `since` has held up the queue for too long. */
static inline bool overstays(const struct match *match, int32_t agent, int32_t since)
{
    const struct battle *battle = battle_of(match);
    const int32_t now = match_tick(match), periods = fix_int(match->knobs[K_IDLE_PERIODS]);
    if (now - since >= GO_LIMIT_TICKS)
        return true;
    if (periods <= 0 || now <= battle->step_tick)
        return false;
    const int32_t busy_until = int_max(int_max(since, battle->units[agent].aim.drop_tick),
                                       int_max(battle->step_tick, battle->wait_tick));
    return !match->person[agent] && now - busy_until > periods * tactics_period(match, agent);
}

static void run_queue(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t now = match_tick(match), worker = tactics_at_work(match);
    if (now == 0)
        raise_phase(match);
    if (worker != NOBODY) {
        /* A brain's unit notices its own death when it next thinks; a person's never thinks. */
        if ((match_is_steered(match, worker) && battle->units[worker].hp <= 0) ||
            overstays(match, worker, battle->active_tick))
            tactics_leave_queue(match, worker);
        return;
    }
    if (battle->active != NOBODY && battle->units[battle->active].aim.target == NOBODY)
        battle->active = NOBODY;
    if (now < battle->queue_tick || tactics_anyone_aiming(match))
        return;
    const int32_t next = tactics_first_in_queue(match);
    if (next == NOBODY)
        change_phase(match);
    else if (!match_is_steered(match, next))
        tactics_activate(match, next);
    else if (overstays(match, next, battle->queue_tick))
        tactics_leave_queue(match, next);
}

void tactics_run_queue(struct match *match)
{
    run_queue(match);
    call_watchers(match);
}

static void decide(const struct match *match, const int32_t hp[2], struct outcome *outcome)
{
    const struct battle *battle = battle_of(match);
    const int32_t attacker = attacker_of(match);
    outcome->over = true;
    if (hp[ALLY] == 0 && hp[ENEMY] == 0) {
        outcome->why = "both squads fell";
    } else if (hp[ALLY] == 0 || hp[ENEMY] == 0) {
        outcome->winner = hp[ALLY] > 0 ? ALLY : ENEMY;
        outcome->why = hp[ALLY] > 0 ? "the last enemy fell" : "the last ally fell";
    } else if (battle->captured) {
        outcome->winner = attacker;
        outcome->why = "the flag was taken";
    } else if (attacker == ENEMY && fix_of(battle->turn) >= match->knobs[K_HOLD_TURNS]) {
        outcome->winner = ALLY;
        outcome->why = "the flag was held";
    } else {
        outcome->timed_out = true;
        outcome->winner = attacker == NO_TEAM ? NO_TEAM : !attacker;
        outcome->why = "the turns ran out";
    }
}

void tactics_outcome(const struct match *match, struct outcome *outcome)
{
    const struct battle *battle = battle_of(match);
    const int32_t *sizes = battlefield_of(match)->squad_sizes;
    outcome->score[ALLY] = KILL_SCORE * battle->fallen[ENEMY];
    outcome->score[ENEMY] = KILL_SCORE * battle->fallen[ALLY];
    if (battle->fallen[ALLY] < sizes[ALLY] && battle->fallen[ENEMY] < sizes[ENEMY] &&
        !battle->captured && !battle->expired)
        return;
    int32_t hp[2] = {0};
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        hp[team_of(match, agent)] += battle->units[agent].hp + battle->units[agent].forgotten;
    decide(match, hp, outcome);
    if (outcome->winner != NO_TEAM)
        outcome->score[outcome->winner] +=
            HP_SCORE * hp[outcome->winner] +
            SPARE_TURN_SCORE * int_max(0, tactics_last_turn(match) - battle->turn);
}
