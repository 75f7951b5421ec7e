/* Which charts each brain runs and when, and the lookups behind more than one sense or action. */
#include "games/tank/think.h"

/* On a maze with more cells than this, surveys are spaced out in proportion. */
enum { SURVEY_CELLS = 8192 };

int32_t tank_stuck_wait_ms(uint32_t draw, fix longest_ms)
{
    return dice_between(draw, 1, int_max(1, fix_round(longest_ms)));
}

static void wake_published(struct match *match, int32_t agent)
{
    const fix *knobs = match->knobs;
    const bool dumb = tank_is_dumb(match->data, agent);
    const int32_t stuck_ms = tank_stuck_wait_ms(match_dice(match, agent, "stuck", 0),
                                                tank_wait_ms(knobs, K_STUCK_WAIT, dumb));
    schedule_after(match, agent, T_SHOOT, C_SHOOT + dumb,
                   knob_ticks(tank_wait_ms(knobs, K_SHOT_WAIT, dumb)));
    schedule_after(match, agent, T_UNSTICK, C_UNSTICK, ticks_from_ms(stuck_ms));
    schedule_after(match, agent, T_WANDER, C_WANDER + dumb,
                   knob_ticks(tank_wait_ms(knobs, K_TURN_WAIT, dumb)));
    schedule_after(match, agent, T_DESCEND, C_DESCEND + dumb,
                   knob_second_ticks(knobs[K_GAP_RATIO]));
}

static void wake_planner(struct match *match, int32_t agent)
{
    const struct maze *maze = match->data;
    const fix *knobs = match->knobs;
    const bool defender = agent == PLAYER;
    const int32_t spacing = 1 + maze->terrain.width * maze->terrain.height / SURVEY_CELLS;
    schedule_every(match, agent, T_PLAN, C_PLAN + defender, 0,
                   knob_ticks(knobs[K_PLAN_MS + defender]) * spacing);
    schedule_every(match, agent, T_FIGHT, C_FIGHT + defender, 0,
                   knob_ticks(knobs[K_REACT_MS + defender]));
    if (!defender)
        schedule_after(match, agent, T_RELOAD, NO_CHART,
                       knob_ticks(tank_hunter_wait_ms(knobs, tank_is_dumb(maze, agent))));
}

void tank_wake(struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    if (!battle->tanks[agent].alive)
        return;
    if (tank_is_frozen(battle, agent))
        schedule_after(match, agent, T_THAW, NO_CHART, battle->frozen_until - match_tick(match));
    else if (tank_is_published(match->data, agent))
        wake_published(match, agent);
    else if (tank_kind(match->data, agent) != B_IDLE)
        wake_planner(match, agent);
}

const struct shell *tank_threat(const struct think *t, struct cell place, int32_t *ticks)
{
    const struct field_view view = tank_seen(t);
    const struct shell *first = NULL;
    *ticks = FAR;
    for (int32_t i = 0; i < view.battle->shell_count; i++) {
        const struct shell *shell = &view.battle->shells[i];
        if (tank_team(shell->owner) == tank_team(t->agent) ||
            way_aside(shell->at, shell->way, place) > 1)
            continue;
        const int32_t cells =
            way_ahead(shell->at, shell->way, way_muzzle(place, way_reverse(shell->way)));
        const int32_t arrival = int_max(0, cells * CELL - shell->progress) / shell->speed;
        if (cells >= -1 && arrival < *ticks &&
            tank_free_flight(&view, shell->at, shell->way, STOPS_SHELLS, cells - 1) >= cells - 1) {
            first = shell;
            *ticks = arrival;
        }
    }
    return first;
}

int32_t tank_gun_range(const struct think *t, struct cell next)
{
    const struct field_view view = tank_seen(t);
    const struct cell here = tank_place(tank_self(t));
    int32_t nearest = FAR;
    for (int32_t i = 0; i < view.battle->living_count; i++) {
        const int32_t agent = view.battle->living[i], way = view.battle->tanks[agent].facing;
        const struct cell gun = tank_target_place(&view, agent);
        const int32_t range = way_ahead(gun, way, next);
        if (agent == t->agent || tank_is_frozen(view.battle, agent) || range < 2 ||
            way_aside(gun, way, next) > 1 || way_aside(gun, way, here) <= 1 ||
            tank_cover(&view, gun, way_step(gun, way, range)) > 0)
            continue;
        think_mark(t, MARK_ARROW, place_middle(gun), place_middle(way_step(gun, way, range)));
        nearest = int_min(nearest, range);
    }
    return nearest;
}

int32_t tank_next_way(const struct think *t)
{
    const struct tank_mind *mind = t->mind;
    const int32_t steps = tank_route_find(mind, tank_place(tank_self(t)));
    return steps >= 0 && steps < mind->length ? mind->ways[steps] : tank_self(t)->facing;
}

int32_t tank_quarry(const struct match *match, int32_t agent)
{
    const struct order *chase = match_held(match, agent, HOLD_QUARRY);
    return chase ? chase->target : HQ;
}
