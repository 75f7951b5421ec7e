#include "games/tank/actions.h"

#include "games/tank/think.h"

enum { SIDESTEP_TICKS = 30 };

static struct word seconds(int32_t ticks)
{
    return fix_text_rounded(fix_of(ticks) / TICKS_PER_SECOND, 2);
}

static void give(struct think *t, enum tank_verb verb, int32_t first, int32_t second)
{
    think_order(t, (struct order){.verb = (int16_t)verb, .args = {first, second}});
}

static void mark_way(const struct think *t, int32_t way, int32_t cells)
{
    const struct cell place = tank_place(tank_self(t));
    think_mark(t, MARK_ARROW, place_middle(place), place_middle(way_step(place, way, cells)));
}

static void fire_toward(struct think *t, int32_t way)
{
    give(t, V_FIRE, 0, 0);
    if (think_watched(t)) {
        const struct field_view view = tank_seen(t);
        const struct cell muzzle = way_muzzle(tank_place(tank_self(t)), way);
        mark_way(t, way, 1 + tank_free_flight(&view, muzzle, way, STOPS_SHELLS, MAZE_LIMIT));
    }
}

/* The published AI's. */

static void fire(struct think *t)
{
    fire_toward(t, tank_self(t)->facing);
    THINK_SAY(t, "fire %s", tank_way_names[tank_self(t)->facing]);
}

static void raise_shield(struct think *t)
{
    give(t, V_BLINK, 0, 0);
    THINK_SAY(t, "raise the shield for %s s", seconds(knob_ticks(t->knobs[K_BLINK_MS])).text);
}

/* t->param is the timer. */
static void restart(struct think *t)
{
    const int32_t ticks = int_max(1, knob_ticks(t->amount));
    think_again(t, t->param, ticks);
    if (ticks > 1)
        THINK_SAY(t, "wait %s s", seconds(ticks).text);
}

static void wait_at_random(struct think *t)
{
    const int32_t ms = tank_stuck_wait_ms(think_dice(t, 0), t->amount);
    think_again(t, t->param, ticks_from_ms(ms));
    THINK_SAY(t, "next try in %d ms, of at most %d", ms, fix_round(t->amount));
}

static void hold_fire(struct think *t)
{
    const int32_t ticks = knob_ticks(t->amount);
    think_again(t, T_SHOOT, 1);
    if (ticks > 1) {
        think_after(t, T_RETRY, NO_CHART, ticks);
        THINK_SAY(t, "hold fire; roll again in %s s", seconds(ticks).text);
    }
}

static void use_table(struct think *t)
{
    struct tank_mind *mind = think_mind(t);
    mind->vertical = t->param;
}

/* t->param is the way. */
static void turn(struct think *t, enum moment moment)
{
    give(t, V_TURN, t->param, (int32_t)moment);
    if (t->param < WAY_COUNT)
        mark_way(t, t->param, 3);
}

static void turn_now(struct think *t)
{
    turn(t, AT_ONCE);
}

static void turn_late(struct think *t)
{
    turn(t, AFTER_MOVING);
}

/* The hunter's and the defender's. */

static void chase(struct think *t)
{
    think_order(t, (struct order){.verb = V_CHASE, .target = (int16_t)t->picked[SLOT_TARGET]});
    THINK_SAY(t, "go for %s", think_name(t, t->picked[SLOT_TARGET]));
}

/* t->param says where to. */
static void set_route(struct think *t)
{
    struct tank_mind *mind = think_mind(t);
    const struct field_view view = tank_seen(t);
    struct cell goal = tank_place(tank_self(t));
    if (t->param == GOAL_POST)
        goal = numbered_place(t->picked[SLOT_PLACE]);
    else if (t->param == GOAL_TARGET)
        goal = tank_target_place(&view, t->picked[SLOT_TARGET]);
    tank_route_keep(mind, t->scratch, goal);
    mind->planned_at = t->tick;
    for (int32_t i = 0; think_watched(t) && i < mind->length; i++)
        think_mark(t, MARK_LINE, place_middle(tank_route_place(mind, i)),
                   place_middle(tank_route_place(mind, i + 1)));
    if (mind->length > 0)
        THINK_SAY(t, "take a route that costs %d", tank_survey_cost(t->scratch, goal));
    else
        THINK_SAY(t, "stay here");
}

static int32_t way_of(const struct think *t, enum bearing bearing)
{
    const struct field_view view = tank_seen(t);
    const struct tank *tank = tank_self(t);
    const struct cell place = tank_place(tank);
    int32_t ticks;
    switch (bearing) {
    case TO_TARGET:
        return way_toward(place, tank_target_place(&view, t->picked[SLOT_TARGET]));
    case TO_QUARRY:
        return way_toward(place, tank_target_place(&view, tank_quarry(think_match(t), t->agent)));
    case TO_SHELL: {
        const struct shell *shell = tank_threat(t, place, &ticks);
        return shell ? way_reverse(shell->way) : tank->facing;
    }
    case TO_SAFETY:
        return t->picked[SLOT_WAY] < 0 ? tank->facing : t->picked[SLOT_WAY];
    case TO_ROUTE:
        break;
    }
    return tank_next_way(t);
}

/* In these three, t->param is the bearing. */

static void drive(struct think *t)
{
    const int32_t way = way_of(t, (enum bearing)t->param);
    const bool already = tank_self(t)->driving && tank_self(t)->facing == way;
    if (!already)
        give(t, V_TURN, way, AT_ONCE);
    mark_way(t, way, 3);
    THINK_SAY(t, "%s %s", t->param == TO_SAFETY ? "dodge" : "follow the route",
              tank_way_names[way]);
}

static void face(struct think *t)
{
    const int32_t way = way_of(t, (enum bearing)t->param);
    give(t, V_FACE, way, 0);
    mark_way(t, way, 3);
}

static void shoot(struct think *t)
{
    const int32_t way = way_of(t, (enum bearing)t->param);
    fire_toward(t, way);
    if (way != tank_self(t)->facing)
        give(t, V_FACE, way, 0);
    if (t->amount > 0)
        think_after(t, T_RELOAD, NO_CHART, knob_ticks(t->amount));
    if (t->param == TO_TARGET)
        THINK_SAY(t, "fire %s at %s", tank_way_names[way], think_name(t, t->picked[SLOT_TARGET]));
}

static void postpone(struct think *t, int32_t timer, int32_t ticks)
{
    const struct timer *was = schedule_timer(think_match(t), t->agent, timer);
    think_every(t, timer, was->chart, ticks, was->period);
}

static void replan(struct think *t)
{
    give(t, V_STOP, 0, 0);
    postpone(t, T_PLAN, 1);
}

/* t->param is in quarter turns to the right. */
static void sidestep(struct think *t)
{
    const int32_t way = (tank_next_way(t) + t->param) % WAY_COUNT;
    give(t, V_TURN, way, AT_ONCE);
    mark_way(t, way, 3);
    postpone(t, T_PLAN, SIDESTEP_TICKS);
    postpone(t, T_FIGHT, SIDESTEP_TICKS);
}

const struct action tank_actions[] = {
    {"fire", fire},           {"raise_shield", raise_shield},
    {"wait", restart},        {"wait_at_random", wait_at_random},
    {"hold_fire", hold_fire}, {"use_table", use_table},
    {"turn_now", turn_now},   {"turn_late", turn_late},
    {"chase", chase},         {"set_route", set_route},
    {"drive", drive},         {"face", face},
    {"shoot", shoot},         {"replan", replan},
    {"sidestep", sidestep},   {0},
};
