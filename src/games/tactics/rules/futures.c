/* What futures need: how a match stands, what an event cost, and a world without the unseen. */
#include "games/tactics/rules/rules.h"

/* A unit shoots as hard with one hit point as with all, so being alive is worth this many more. */
#define LIFE FIX(6)

/* A side's hit points and lives. Blasts and aimed shots still to come count in part. */
static fix strength_of(const struct match *match, int32_t team)
{
    fix strength = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        if (team_of(match, agent) != team || (unit->hp == 0 && !unit->forgotten))
            continue;
        if (unit->forgotten) {
            strength += LIFE + fix_of(unit->full_hp);
            continue;
        }
        const fix doom = fix_of(int_min(unit->hp, tactics_doom(match, agent, unit->at)));
        strength += LIFE + fix_of(unit->hp) - (unit->queued ? doom / 4 : doom * 3 / 4);
    }
    return strength;
}

/* The hit points that a side's best shots should take from where it stands. A shot that is still
 * to come in this phase counts for more. */
static fix threat_of(const struct match *match, int32_t team)
{
    const unit_set living = tactics_living(match);
    fix threat = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        if (unit->hp == 0 || team_of(match, agent) != team)
            continue;
        fix best = 0;
        for (int32_t other = 0; other < match->agent_count; other++) {
            const struct unit *foe = unit_of(match, other);
            if (is_opponent(match, agent, other) &&
                tactics_can_hit(match, agent, unit->at, foe->at, living))
                best = fix_max(best, tactics_odds(match, agent, unit->at, foe->at) *
                                         int_min(foe->hp, tactics_damage(match, agent, ACTIVE)));
        }
        threat += unit->queued && !unit->fired ? best / 2 : best / 4;
    }
    return threat;
}

/* What the race for the flag adds to the attacker's lead. */
static fix flag_lead(const struct match *match, int32_t attacker)
{
    fix turns = FIX(100);
    bool is_on_flag = false;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        if (team_of(match, agent) != attacker || (unit->hp == 0 && !unit->forgotten))
            continue;
        is_on_flag |= unit->hp > 0 && terrain_at(match, unit->at) == FLAG;
        turns = fix_min(turns, fix_div(tactics_distance(unit->at, battlefield_of(match)->flag),
                                       fix_max(FIX_ONE, tactics_full_energy(match, agent))));
    }
    const fix spare = fix_of(tactics_last_turn(match) - battle_of(match)->turn) - turns;
    return (is_on_flag ? FIX_ONE : 0) - turns / 8 + fix_min(0, spare - FIX_ONE) / 2;
}

fix tactics_standing(const struct match *match, int32_t team)
{
    struct outcome outcome = {.winner = NO_TEAM};
    tactics_outcome(match, &outcome);
    if (outcome.over)
        return outcome.winner == NO_TEAM ? FIX_ONE / 2 : fix_flag(outcome.winner == team);
    const fix ours = strength_of(match, ALLY), theirs = strength_of(match, ENEMY);
    const fix edge = ours - theirs + threat_of(match, ALLY) - threat_of(match, ENEMY);
    fix lead = fix_div(6 * edge, fix_max(FIX_ONE, ours + theirs));
    const int32_t attacker = attacker_of(match);
    if (attacker != NO_TEAM)
        lead += attacker == ALLY ? flag_lead(match, ALLY) : -flag_lead(match, ENEMY);
    /* An S-curve that is never flat, so that every hit point moves it. */
    const fix bent = fix_div(lead, int_sqrt((uint64_t)(FIX(1.5) + fix_mul(lead, lead)) << 16));
    return FIX_ONE / 2 + (team == ALLY ? bent : -bent) / 2;
}

struct harm tactics_harm(const struct match *match, const struct event *event)
{
    switch (event->type) {
    case E_FIRED: {
        const bool is_blast = event->args[FIRED_MODE] == BLAST || event->args[FIRED_MODE] == FLASH;
        return (struct harm){is_blast ? "blasts" : "shoots",
                             event->agent,
                             event->target,
                             team_of(match, event->target),
                             event->args[FIRED_DAMAGE],
                             "hit point",
                             NULL};
    }
    case E_DESTROYED:
        return (struct harm){
            "brings down", event->target, event->agent, team_of(match, event->agent), 0,
            NULL,          "falls"};
    case E_CAPTURED:
        return (struct harm){
            "takes the flag", event->agent, NOBODY, !team_of(match, event->agent), 1, "flag", NULL};
    default:
        return (struct harm){0};
    }
}

/* A forgotten unit is off the board but not among the fallen, so its side has not lost. Its smoke
 * and its grenade stay, since all can see them. */
void tactics_forget_hidden(struct match *copy, int32_t team)
{
    struct battle *battle = copy->world;
    const unit_set hidden = tactics_living(copy) & ~tactics_known(copy, team);
    for (int32_t agent = 0; agent < copy->agent_count; agent++) {
        struct unit *unit = &battle->units[agent];
        if (!(hidden & unit_bit(agent)))
            continue;
        const bool is_thrown = unit->gear.live && ability_of(copy, agent) != SNIPE;
        *unit = (struct unit){
            .at = battlefield_of(copy)->recruits[agent].at,
            .full_hp = unit->full_hp,
            .period_ms = fix_int(copy->knobs[K_PERIOD_MIN]),
            .aim.target = NOBODY,
            .gear = is_thrown ? unit->gear : (struct gear){0},
            .seen_tick = -1,
            .forgotten = true,
        };
        match_sleep(copy, agent);
        if (agent != battle->active)
            continue;
        battle->active = NOBODY;
        battle->walking = false;
        battle->route = (struct route){0};
        battle->steps_taken = battle->step_tick = battle->wait_tick = 0;
        battle->active_tick = battle->queue_tick = match_tick(copy);
    }
}
