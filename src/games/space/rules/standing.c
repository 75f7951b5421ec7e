/* How a battle stands, and what its events cost, for whatever looks ahead. */
#include "games/space/rules/state.h"

/* A ship is worth this much health for as long as its gun can fire. */
enum { GUN_WORTH = 60, MISSILE_WORTH = 15, MOST_HEALTH = 600, SKIRMISH_ODDS = 2 };

/* A shield comes back and a hull does not, and a hot gun is about to fall silent. */
static fix worth_of(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    const struct design *design = design_of(match, agent);
    if (ship->life == LIFE_GONE)
        return 0;
    const bool flies = ship->life == LIFE_FLYING;
    const fix body =
        flies ? ship->hp + ship->shield / 2 : match->knobs[K_HEALTH] + match->knobs[K_SHIELD] / 2;
    const fix health =
        body > FIX(MOST_HEALTH) ? FIX(MOST_HEALTH) + (body - FIX(MOST_HEALTH)) / 16 : body;
    if (design->hull->damage == 0)
        return health / 4;
    fix worth = health + FIX(GUN_WORTH) + fix_of(MISSILE_WORTH * int_min(ship->missiles, 4));
    if (!flies)
        return worth;
    worth -= ship_jammed(match, agent) ? fix_of(GUN_WORTH / 3) : ship->heat / 16;
    if (ship->missile.phase == MISSILE_HOMING)
        worth += FIX(MISSILE_WORTH);
    /* Up to 8 for having its nose on a target, and the more the nearer that is. */
    if (ship_flies(match, ship->target)) {
        const struct vec3 gap = vec3_sub(ship_of(match, ship->target)->at, ship->at);
        worth += fix_div(4 * (FIX_ONE + vec3_dot(ship->nose, vec3_resize(gap, FIX_ONE))),
                         FIX_ONE + vec3_length(gap) / 1000);
    }
    return worth;
}

/* What is left of the ships that a team must keep, from 0 to 1; 1 if it has none. */
static fix safety_of(const struct match *match, int32_t team)
{
    const struct level *level = match->data;
    const struct battle *battle = match->world;
    fix left = 0, whole = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct ship *ship = ship_of(match, agent);
        if (!level->ships[agent].vital || ship->team != team)
            continue;
        const int32_t lives = agent == level->hero ? fix_int(match->knobs[K_LIVES]) : 1;
        const int32_t spare = agent == level->hero ? int_max(0, lives - battle->deaths - 1) : 0;
        whole += fix_of(int_max(1, lives));
        if (ship->life != LIFE_GONE)
            left += fix_of(spare) +
                    (ship->life == LIFE_FLYING ? fix_div(ship->hp, ship->full_hp) : FIX_ONE);
    }
    return whole > 0 ? fix_div(left, whole) : FIX_ONE;
}

fix space_standing(const struct match *match, int32_t team)
{
    const struct level *level = match->data;
    const struct battle *battle = match->world;
    fix own = 0, others = 0, their_safety = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const int32_t side = ship_of(match, agent)->team;
        if (side == ROGUE || !battle->beaten[side])
            *(side == team ? &own : &others) += worth_of(match, agent);
    }
    for (int32_t other = 0; other < level->teams; other++)
        if (other != team && battle->left[other + 1] > 0)
            their_safety = fix_max(their_safety, safety_of(match, other));
    /* A lead in force grows as a battle goes on, so a small one already counts for much. */
    fix lead = 13 * fix_div(own - others, own + others + FIX_ONE);
    /* But a skirmish is meant to be won against the odds, by an ace whose gun is worth several. */
    if (match->knobs[K_SKIRMISH])
        lead = lead * 6 / 13 + (team == 0 ? FIX(SKIRMISH_ODDS) : -FIX(SKIRMISH_ODDS));
    const fix spared = 3 * (safety_of(match, team) - (their_safety > 0 ? their_safety : FIX_ONE));
    return fix_logistic(fix_clamp(lead + spared, FIX(-9), FIX(9)));
}

struct harm space_harm(const struct match *match, const struct event *event)
{
    const bool suffered = event->type == E_HIT || event->type == E_DESTROYED;
    const int32_t victim = suffered ? event->agent : event->target;
    if ((!suffered && event->type != E_LAUNCHED) || victim < 0)
        return (struct harm){0};
    struct harm harm = {.verb = suffered ? "shoots" : "fires a missile at",
                        .by = suffered ? event->target : event->agent,
                        .victim = victim,
                        .team = design_of(match, victim)->team,
                        .unit = "hit point"};
    if (event->type == E_HIT)
        harm.amount = fix_round(event->args[0]);
    if (event->type == E_DESTROYED)
        harm.fate = "is destroyed";
    return harm;
}
