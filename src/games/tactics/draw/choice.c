#include "games/tactics/draw/choice.h"

enum { MOST_WAITS_ADVISED = 6 };

bool tactics_is_ready(const struct match *match, struct viewer viewer, int32_t agent)
{
    return agent < match->agent_count && viewer_holds(viewer, agent) &&
           unit_of(match, agent)->queued && unit_of(match, agent)->hp > 0;
}

bool tactics_is_spent(const struct match *match, int32_t agent)
{
    return unit_of(match, agent)->fired && unit_of(match, agent)->energy < FIX_ONE;
}

int32_t tactics_next_unit(const struct match *match, struct viewer viewer, int32_t from,
                          int32_t step)
{
    const int32_t count = match->agent_count;
    int32_t spent = NOBODY;
    for (int32_t i = 1; i <= count; i++) {
        const int32_t agent = (from + i * step + 2 * count) % count;
        if (!tactics_is_ready(match, viewer, agent))
            continue;
        if (!tactics_is_spent(match, agent))
            return agent;
        spent = spent == NOBODY ? agent : spent;
    }
    return spent;
}

void tactics_choose(const struct match *match, struct choice *choice, int32_t agent)
{
    choice->unit = agent;
    choice->armed = false;
    if (agent != NOBODY)
        choice->cursor = unit_of(match, agent)->at;
}

struct choice tactics_choice(const struct match *match, struct viewer viewer, const void *view)
{
    const struct battle *battle = battle_of(match);
    struct choice choice = view ? *(const struct choice *)view : (struct choice){0};
    const int32_t stamp = 2 * battle->turn + battle->phase, worker = tactics_at_work(match);
    if (choice.stamp != stamp || !tactics_is_ready(match, viewer, choice.unit) ||
        !grid_holds(&battlefield_of(match)->terrain, choice.cursor))
        tactics_choose(match, &choice,
                       tactics_is_ready(match, viewer, worker)
                           ? worker
                           : tactics_next_unit(match, viewer, -1, 1));
    choice.stamp = stamp;
    choice.armed = choice.armed && !tactics_gear_fault(match, choice.unit);
    return choice;
}

int32_t tactics_pointed(const struct match *match, const struct choice *choice)
{
    const int32_t agent = tactics_unit_at(match, choice->cursor);
    return agent != NOBODY && tactics_knows(match, team_of(match, choice->unit), agent) ? agent
                                                                                        : NOBODY;
}

struct plan tactics_plan_of(const struct match *match, const struct choice *choice)
{
    const int32_t agent = choice->unit;
    const struct unit *unit = unit_of(match, agent);
    const unit_set known = tactics_known(match, team_of(match, agent));
    struct plan plan = {.pointed = tactics_pointed(match, choice), .stand = unit->at};
    plan.walkable = plan.pointed == NOBODY && !choice->armed &&
                    tactics_plan(match, agent, choice->cursor, known, &plan.route);
    if (plan.route.count > 0)
        plan.stand = plan.route.steps[plan.route.count - 1];
    /* Without `wait_still`, a throw draws fire for as long as a wait. */
    plan.fire = plan.fire_after_waits =
        tactics_forecast(match, agent, &plan.route, choice->armed, known);
    for (int32_t waits = 1; plan.route.count > 0 && waits <= MOST_WAITS_ADVISED &&
                            plan.route.cost + waits * match->knobs[K_WAIT_COST] <= unit->energy;
         waits++) {
        const struct forecast later = tactics_forecast(match, agent, &plan.route, waits, known);
        if (later.harm < plan.fire_after_waits.harm * 3 / 4) {
            plan.waits = waits;
            plan.fire_after_waits = later;
        }
    }
    return plan;
}

const char *tactics_armed_fault(const struct match *match, const struct choice *choice)
{
    const int32_t agent = choice->unit, target = tactics_pointed(match, choice);
    if (ability_of(match, agent) != SNIPE)
        return tactics_throw_fault(match, unit_of(match, agent)->at, choice->cursor);
    return is_opponent(match, agent, target) ? tactics_target_fault(match, agent, target)
                                             : "there is no opponent there";
}

/* Whether some person's side can see the unit; with nobody playing, all is seen. */
static bool is_shown(const struct match *match, int32_t agent)
{
    bool played = false;
    for (int32_t other = 0; other < match->agent_count; other++) {
        if (match->person[other] && (tactics_known(match, team_of(match, other)) & unit_bit(agent)))
            return true;
        played |= match->person[other];
    }
    return !played;
}

enum pace tactics_pace(const struct match *match)
{
    const struct battle *battle = battle_of(match);
    const int32_t now = match_tick(match), awaited = tactics_awaited(match);
    const bool shooting = tactics_anyone_aiming(match);
    if (awaited != NOBODY && match->person[awaited] && !shooting)
        return PACE_PERSON;
    if (battle->active != NOBODY && match->person[battle->active])
        return PACE_OWN_ORDER;
    const bool shown_deed = tactics_busy(match, now) && is_shown(match, battle->active);
    return shooting || shown_deed || now < battle->shot_tick + SHOT_SHOWN_TICKS ? PACE_REAL
                                                                                : PACE_QUICK;
}
