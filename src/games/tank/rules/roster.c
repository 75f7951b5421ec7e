/* Tanks coming into the maze, and leaving it. */
#include "games/tank/rules/rules.h"

void tank_restart(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    battle->tanks[agent].fired_at = match_tick(match);
    battle->tanks[agent].cooled_at = match_tick(match) + tank_cooling_ticks(match, agent);
    match_wake(match, agent);
    if (tank_is_frozen(battle, agent))
        match_sleep(match, agent);
}

static struct tank *enter(struct match *match, int32_t agent, struct cell place, int32_t way,
                          enum hull hull)
{
    struct battle *battle = match->world;
    struct tank *tank = &battle->tanks[agent];
    *tank = (struct tank){.x = place.x * CELL,
                          .y = place.y * CELL,
                          .return_at = tank->return_at,
                          .facing = (uint8_t)way,
                          .travel = (uint8_t)way,
                          .team = tank->team,
                          .hull = (uint8_t)hull,
                          .hp = 1,
                          .shells = tank->shells,
                          .alive = true};
    int32_t i = battle->living_count++;
    for (; i > 0 && battle->living[i - 1] > agent; i--)
        battle->living[i] = battle->living[i - 1];
    battle->living[i] = (int16_t)agent;
    match_event(match, E_SPAWNED, agent, NOBODY)->args[0] = (int32_t)hull;
    tank_restart(match, agent);
    return tank;
}

void tank_enter_defender(struct match *match, int32_t agent, struct cell place)
{
    struct tank *tank = enter(match, agent, place, UP, HULL_PLAYER);
    tank->hp = (uint8_t)fix_int(match->knobs[K_PLAYER_HP]);
    tank->shield_until = match_tick(match) + 1 + knob_ticks(match->knobs[K_PLAYER_SHIELD_MS]);
    tank->still = 1;
}

static enum hull draw_hull(const struct match *match, int32_t agent)
{
    const struct maze *maze = match->data;
    if (match->knobs[K_MIXED_HULLS] && agent > maze->enemies - fix_int(match->knobs[K_REARGUARD]))
        return HULL_ARMOURED;
    fix draw = dice_fraction(match_dice(match, agent, "hull", 0));
    for (int32_t hull = HULL_FAST; match->knobs[K_MIXED_HULLS] && hull <= HULL_ARMOURED; hull++) {
        draw -= match->knobs[K_SHARE + hull - HULL_FAST];
        if (draw < 0)
            return (enum hull)hull;
    }
    return HULL_BASIC;
}

static void enter_enemy(struct match *match)
{
    static const uint8_t rotation[] = {DOWN, LEFT, DOWN, RIGHT};
    struct battle *battle = match->world;
    const int32_t agent = ++battle->entered, every = fix_int(match->knobs[K_CARRIER_EVERY]);
    struct tank *tank = enter(match, agent, (struct cell){battle->gate, 0},
                              rotation[(agent - 1) % COUNT(rotation)], draw_hull(match, agent));
    if (tank->hull == HULL_ARMOURED)
        tank->hp = (uint8_t)fix_int(match->knobs[K_ARMOURED_HP]);
    tank->shield_until = match_tick(match) + 1 + knob_ticks(match->knobs[K_ENTRY_BLINK_MS]);
    tank->driving = true;
    tank->carrier = every > 0 && agent % every == (every + 1) / 2 % every;
    battle->gate = -1;
    battle->entry_at = match_tick(match) + knob_ticks(match->knobs[K_ENTRY_MS]);
}

/* The column of a free place on the top row, each as likely as any other; else -1. */
static int32_t draw_gate(const struct match *match)
{
    const struct field_view view = tank_view(match);
    int32_t columns[MAZE_LIMIT], count = 0;
    for (int32_t x = 0; x < view.maze->terrain.width - 1; x++)
        if (tank_fits(&view, NOBODY, (struct cell){x, 0}))
            columns[count++] = x;
    const uint32_t draw = match_dice(match, view.battle->entered + 1, "gate", 0);
    return count > 0 ? columns[dice_between(draw, 0, count - 1)] : -1;
}

void tank_bring_enemy(struct match *match)
{
    struct battle *battle = match->world;
    const struct maze *maze = match->data;
    const int32_t now = match_tick(match);
    if (battle->entered == maze->enemies)
        return;
    if (battle->entered - battle->beaten >= fix_int(match->knobs[K_AT_ONCE])) {
        battle->entry_at = now + 1 + GATE_TICKS;
        battle->gate = -1;
        return;
    }
    const struct field_view view = tank_view(match);
    if (battle->gate < 0 ||
        (now >= battle->entry_at && !tank_fits(&view, NOBODY, (struct cell){battle->gate, 0})))
        battle->gate = draw_gate(match);
    if (battle->gate < 0)
        battle->entry_at = now + 2 * GATE_TICKS;
    else if (now >= battle->entry_at)
        enter_enemy(match);
}

/* A defender returns at home or, if an enemy stands there, at a free place nearby. */
static void bring_defender(struct match *match, int32_t agent)
{
    enum { REACH = 4 };
    const struct field_view view = tank_view(match);
    const struct cell home = agent == PLAYER ? view.maze->home : view.maze->second_home;
    struct cell best = {-MAZE_LIMIT, 0};
    for (int32_t y = home.y - REACH; y <= home.y + REACH; y++)
        for (struct cell place = {home.x - REACH, y}; place.x <= home.x + REACH; place.x++)
            if (place_distance(place, home) < place_distance(best, home) &&
                grid_at(&view.maze->reachable, place) && tank_fits(&view, agent, place))
                best = place;
    if (best.x >= 0)
        tank_enter_defender(match, agent, best);
}

/* The `return_at` of a tank that a future has left out. It still uses up a life. */
enum { FORGOTTEN = INT32_MAX };

static bool is_due(const struct match *match, int32_t defender)
{
    const struct battle *battle = match->world;
    const struct tank *tank = &battle->tanks[defender];
    const struct tank *other = &battle->tanks[defender == PLAYER ? match->agent_count - 1 : PLAYER];
    const bool other_is_out =
        other->team == DEFENDERS && (other->alive || other->return_at == FORGOTTEN);
    return !tank->alive && match_tick(match) >= tank->return_at && battle->lives > other_is_out;
}

void tank_return_defenders(struct match *match)
{
    if (is_due(match, PLAYER))
        bring_defender(match, PLAYER);
    if (match->knobs[K_PARTNER] && is_due(match, match->agent_count - 1))
        bring_defender(match, match->agent_count - 1);
}

static void leave(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    int32_t kept = 0;
    for (int32_t i = 0; i < battle->living_count; i++)
        if (battle->living[i] != agent)
            battle->living[kept++] = battle->living[i];
    battle->living_count = kept;
    battle->tanks[agent].alive = false;
    battle->tanks[agent].hp = 0;
    match_sleep(match, agent);
    match_release(match, agent, HOLD_TRACKS);
    match_release(match, agent, HOLD_QUARRY);
}

/* A forgotten tank is out of the maze but not beaten, so no other comes in its place. Its shells
 * fly on, since they show above the trees. */
void tank_forget_hidden(struct match *copy, int32_t team)
{
    struct battle *battle = copy->world;
    for (int32_t i = battle->living_count - 1; i >= 0; i--) {
        const int32_t agent = battle->living[i];
        struct tank *tank = &battle->tanks[agent];
        if (tank_is_known(copy, team, agent))
            continue;
        leave(copy, agent);
        *tank = (struct tank){.return_at = FORGOTTEN, .team = tank->team, .shells = tank->shells};
    }
}

void tank_destroy(struct match *match, int32_t agent, int32_t killer, const struct shell *shell)
{
    const struct maze *maze = match->data;
    struct battle *battle = match->world;
    const bool defends = tank_defends(battle, agent);
    struct tank *tank = &battle->tanks[agent];
    const int32_t points = shell && !defends ? 100 * (tank->hull + 1) : 0;
    leave(match, agent);
    tank_blast(match, tank_place(tank), WAY_COUNT);
    if (defends) {
        battle->lives--;
        battle->deaths++;
        battle->stars = 0;
        tank->return_at = match_tick(match) + knob_ticks(match->knobs[K_RETURN_MS]);
    } else {
        battle->beaten++;
        battle->score += points;
    }
    struct event *event = match_event(match, E_DESTROYED, agent, killer);
    event_blame(event, event->target, shell ? shell->fired_at : match_tick(match));
    event->args[0] = tank->hull;
    event->args[1] = shell ? way_reverse(shell->way) : WAY_COUNT;
    event->args[2] = points;
    event->args[3] = defends ? battle->lives : maze->enemies - battle->beaten;
}
