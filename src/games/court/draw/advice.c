/* What a person should do now, on which the keys, the prompt and the picture must agree. */
#include "games/court/draw/draw.h"

int32_t court_punch_target(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct vec2 here = world->players[agent].at;
    const int32_t owner = world->ball.owner, team = court_team(match, agent);
    if (owner != NOBODY && court_team(match, owner) != team &&
        vec2_within(here, world->players[owner].at, 2 * match->knobs[K_PUNCH_RANGE]))
        return owner;
    return court_nearest_opponent(match, team, here);
}

int32_t court_pass_target(const struct match *match, int32_t agent)
{
    const int32_t team = court_team(match, agent);
    int32_t best = NOBODY;
    fix most = -1;
    for (int32_t mate = 0; mate < match->agent_count; mate++) {
        if (mate == agent || court_team(match, mate) != team || court_is_down(match, mate))
            continue;
        const struct shot shot = court_shot(match, team, court_player(match, mate)->at);
        if (shot.odds * shot.worth > most) {
            most = shot.odds * shot.worth;
            best = mate;
        }
    }
    return best;
}

bool court_should_dodge(const struct match *match, int32_t puncher)
{
    const struct player *player = court_player(match, puncher);
    const struct player *victim = court_player(match, player->victim);
    return victim->safe_until < player->swing_until && !victim->winded && !victim->peak_at &&
           match_tick(match) >= int_max(victim->busy_until, victim->down_until);
}

bool court_is_at_peak(const struct match *match, int32_t agent)
{
    const int32_t peak = court_player(match, agent)->peak_at;
    return peak && int_abs(match_tick(match) - peak) <=
                       court_sweet_ticks(match, court_shot_of(match, agent).distance);
}
