#include "games/tactics/rules/rules.h"

int32_t tactics_first_in_queue(const struct match *match)
{
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (unit_of(match, agent)->queued)
            return agent;
    return NOBODY;
}

bool tactics_anyone_aiming(const struct match *match)
{
    if (match_tick(match) > battle_of(match)->aim_tick)
        return false;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (unit_of(match, agent)->aim.target != NOBODY)
            return true;
    return false;
}

bool tactics_moving(const struct match *match, int32_t agent)
{
    const struct battle *battle = battle_of(match);
    const struct unit *unit = unit_of(match, agent);
    if (agent != tactics_at_work(match) || unit->hp <= 0 || unit->aim.target != NOBODY)
        return false;
    if (battle->walking || match->knobs[K_WAIT_STILL])
        return battle->walking;
    const bool paid_wait = match->knobs[K_WAIT_COST] > 0 && match_tick(match) <= battle->wait_tick;
    return paid_wait || match_is_steered(match, agent);
}

int32_t tactics_awaited(const struct match *match)
{
    const int32_t now = match_tick(match), worker = tactics_at_work(match);
    const int32_t next = worker != NOBODY ? worker : tactics_first_in_queue(match);
    if (next == NOBODY || !match_is_steered(match, next))
        return NOBODY;
    const bool free = worker == NOBODY
                          ? now >= battle_of(match)->queue_tick
                          : unit_of(match, worker)->hp > 0 && !tactics_busy(match, now);
    return free ? next : NOBODY;
}

bool tactics_watching(const struct match *match, int32_t agent)
{
    const struct unit *unit = unit_of(match, agent);
    return unit->hp > 0 && team_of(match, agent) != battle_of(match)->phase && !unit->dazed;
}

int32_t tactics_next_look(const struct match *match, int32_t agent, int32_t tick)
{
    const int32_t start = battle_of(match)->phase_tick;
    const int32_t period = has_perk(match, agent, K_ALLY_VIGILANCE)
                               ? tactics_period(match, agent) / 2
                               : tactics_period(match, agent);
    return start + int_max(1, (tick - start + period - 1) / period) * period;
}

int32_t tactics_last_turn(const struct match *match)
{
    const fix limit = match->knobs[K_TURN_LIMIT];
    const bool holding = battlefield_of(match)->mission == MISSION_HOLD;
    return fix_int(holding ? fix_min(limit, match->knobs[K_HOLD_TURNS]) : limit);
}
