#include "games/tactics/state.h"

/* No unit holds up the queue for longer, whatever it is told or not told. */
enum { GO_LIMIT_TICKS = 5 * 60 * TICKS_PER_SECOND };
enum { KILL_SCORE = 100, HP_SCORE = 10, SPARE_TURN_SCORE = 20 };

static int32_t first_in_queue(const struct match *match)
{
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (unit_of(match, agent)->queued)
            return agent;
    return NOBODY;
}

int32_t tactics_at_work(const struct match *match)
{
    const int32_t active = battle_of(match)->active;
    return active != NOBODY && unit_of(match, active)->queued ? active : NOBODY;
}

bool tactics_anyone_aiming(const struct match *match)
{
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (unit_of(match, agent)->aim.target != NOBODY)
            return true;
    return false;
}

bool tactics_persons_go(const struct match *match)
{
    const struct battle *battle = battle_of(match);
    const int32_t worker = tactics_at_work(match);
    if (worker != NOBODY)
        return match->person[worker] && battle->units[worker].hp > 0 && !battle->walking &&
               battle->units[worker].aim.target == NOBODY && match_tick(match) >= battle->wait_tick;
    const int32_t next = first_in_queue(match);
    return next != NOBODY && match->person[next] && match_tick(match) >= battle->queue_tick;
}

/* Runs a chart at each whole period after `since`, so that waking anew keeps the beat. */
static void keep_beat(struct match *match, int32_t agent, enum tactics_timer timer,
                      enum tactics_chart chart, int32_t since)
{
    const int32_t period = ticks_from_ms(unit_of(match, agent)->period_ms);
    const int32_t passed = match_tick(match) - since;
    const int32_t wait = passed == 0 ? period : (period - passed % period) % period;
    schedule_every(match, agent, (int32_t)timer, (int32_t)chart, wait, period);
}

static void announce_next(struct match *match)
{
    const int32_t next = first_in_queue(match);
    if (next != NOBODY && tactics_at_work(match) == NOBODY)
        schedule_after(match, next, T_TURN, NO_CHART,
                       battle_of(match)->queue_tick - match_tick(match));
}

void tactics_wake(struct match *match, int32_t agent)
{
    const struct battle *battle = battle_of(match);
    const int32_t team = team_of(match, agent);
    if (team != battle->phase)
        keep_beat(match, agent, T_WATCH, C_PASSIVE, battle->phase_tick);
    else if (agent == tactics_at_work(match))
        keep_beat(match, agent, T_THINK,
                  match_brain(match, team) == B_CLASSIC ? C_CLASSIC : C_TACTICIAN,
                  battle->active_tick);
    else if (agent == first_in_queue(match))
        announce_next(match);
}

static void open_phase(struct match *match, int32_t team)
{
    struct battle *battle = match->world;
    battle->phase = team;
    battle->phase_tick = match_tick(match);
    battle->queue_tick = match_tick(match) + knob_ticks(match->knobs[K_PHASE_DELAY]);
    battle->active = NOBODY;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct unit *unit = &battle->units[agent];
        if (unit->hp <= 0 || team_of(match, agent) != team)
            continue;
        unit->energy = tactics_full_energy(match, agent);
        unit->queued = true;
        unit->fired = unit->walked = unit->halted = false;
        if (team == ALLY)
            unit->hp = int_min(unit->hp + fix_int(match->knobs[K_ALLY_MENDING]), unit->full_hp);
    }
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (battle->units[agent].hp > 0)
            match_wake(match, agent);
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
    }
    battle->turn = 1;
    battle->shot_tick = -SHOT_SHOWN_TICKS;
    open_phase(match, ALLY);
    tactics_look_round(match);
}

void tactics_activate(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    if (battle->active != NOBODY)
        schedule_stop(match, battle->active, T_THINK);
    battle->active = agent;
    battle->active_tick = match_tick(match);
    match_wake(match, agent);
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
    schedule_stop(match, agent, T_THINK);
    int32_t wait = knob_ticks(match->knobs[K_HANDOVER_DELAY]);
    if (first_in_queue(match) == NOBODY)
        wait = knob_ticks(match->knobs[K_TURN_DELAY]);
    else if (unit->hp > 0)
        wait = match->person[agent] ? 0 : wait + ticks_from_ms(unit->period_ms);
    battle->queue_tick = match_tick(match) + wait;
    announce_next(match);
}

int32_t tactics_last_turn(const struct match *match)
{
    const fix limit = match->knobs[K_TURN_LIMIT];
    const bool holding = battlefield_of(match)->mission == MISSION_HOLD;
    return fix_int(holding ? fix_min(limit, match->knobs[K_HOLD_TURNS]) : limit);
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
    for (int32_t agent = 0; team == attacker_of(match) && agent < match->agent_count; agent++) {
        const struct unit *unit = &battle->units[agent];
        if (unit->hp > 0 && team_of(match, agent) == team && terrain_at(match, unit->at) == FLAG) {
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

void tactics_run_queue(struct match *match)
{
    struct battle *battle = match->world;
    const int32_t now = match_tick(match), worker = tactics_at_work(match);
    if (now == 0)
        raise_phase(match);
    if (worker != NOBODY) {
        /* A brain's unit notices its own death when it next thinks; a person's never thinks. */
        if ((match->person[worker] && battle->units[worker].hp <= 0) ||
            now - battle->active_tick >= GO_LIMIT_TICKS)
            tactics_leave_queue(match, worker);
        return;
    }
    if (battle->active != NOBODY && battle->units[battle->active].aim.target == NOBODY)
        battle->active = NOBODY;
    if (now < battle->queue_tick || tactics_anyone_aiming(match))
        return;
    const int32_t next = first_in_queue(match);
    if (next == NOBODY)
        change_phase(match);
    else if (!match->person[next])
        tactics_activate(match, next);
    else if (now - battle->queue_tick >= GO_LIMIT_TICKS)
        tactics_leave_queue(match, next);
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
    int32_t hp[2] = {0};
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        hp[team_of(match, agent)] += battle->units[agent].hp;
        if (battle->units[agent].hp == 0)
            outcome->score[!team_of(match, agent)] += KILL_SCORE;
    }
    if (hp[ALLY] > 0 && hp[ENEMY] > 0 && !battle->captured && !battle->expired)
        return;
    decide(match, hp, outcome);
    if (outcome->winner != NO_TEAM)
        outcome->score[outcome->winner] +=
            HP_SCORE * hp[outcome->winner] +
            SPARE_TURN_SCORE * int_max(0, tactics_last_turn(match) - battle->turn);
}
