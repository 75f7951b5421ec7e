/* What a brain can do besides giving a verb as it is. Those named after a verb add its marks. */
#include "games/tank/mind/mind.h"
#include "match/schedule.h"

static void give(struct think *t, enum tank_verb verb, int32_t first, int32_t second)
{
    think_order(t, (struct order){.verb = (int16_t)verb, .args = {first, second}});
}

static void mark_way(const struct think *t, int32_t way, int32_t cells)
{
    if (think_watched(t) && way < WAY_COUNT)
        mark_places(t, MARK_ARROW, tank_here(t), way_step(tank_here(t), way, cells));
}

static void mark_target(const struct think *t, int32_t target)
{
    if (!think_watched(t) || target == NOBODY)
        return;
    const struct vec3 at = tank_vocabulary.locate(t, target);
    if (!is_nowhere(at))
        think_ring(t, at, FIX(1.5));
}

static void shoot_toward(struct think *t, int32_t way)
{
    give(t, V_FIRE, 0, 0);
    if (way != tank_self(t)->facing)
        give(t, V_FACE, way, 0);
    if (think_watched(t)) {
        const struct field_view view = tank_view(t->match);
        const struct cell muzzle = way_muzzle(tank_here(t), way);
        mark_way(t, way, 1 + tank_free_flight(&view, muzzle, way, STOPS_SHELLS, MAZE_LIMIT));
    }
}

static void steer_toward(struct think *t, int32_t way)
{
    if (!tank_self(t)->driving || tank_self(t)->facing != way)
        give(t, V_TURN, way, AT_ONCE);
    mark_way(t, way, 3);
}

static void fire(struct think *t, const union value *args)
{
    (void)args;
    shoot_toward(t, tank_self(t)->facing);
    THINK_SAY(t, "fire %s", tank_way_names[tank_self(t)->facing]);
}

static void shoot(struct think *t, const union value *args)
{
    shoot_toward(t, value_index(args[0]));
}

static void shoot_at(struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    const int32_t target = value_index(args[0]);
    const int32_t way = way_toward(tank_here(t), tank_target_place(&view, target));
    shoot_toward(t, way);
    mark_target(t, target);
    THINK_SAY(t, "fire %s at %s", tank_way_names[way], think_name(t, target));
}

static void face(struct think *t, const union value *args)
{
    give(t, V_FACE, value_index(args[0]), 0);
    mark_way(t, value_index(args[0]), 3);
}

static void turn(struct think *t, const union value *args)
{
    give(t, V_TURN, value_index(args[0]), value_index(args[1]));
    mark_way(t, value_index(args[0]), 3);
}

static void steer(struct think *t, const union value *args)
{
    const int32_t way = value_index(args[0]);
    steer_toward(t, way);
    if (!think_watched(t))
        return;
    const int32_t along = tank_route_find(t->mind, tank_here(t));
    const struct order *chase = match_held(t->match, t->agent, HOLD_QUARRY);
    if (along >= 0 && way == tank_next_way(t, tank_here(t))) {
        tank_mark_route(t, along);
        mark_target(t, chase ? chase->target : NOBODY);
    }
    const struct node *node = t->log->steps.items[t->log->steps.count - 1].node;
    think_write(t, "%s %s", node->words ? "drive" : node->text, tank_way_names[way]);
}

static void chase(struct think *t, const union value *args)
{
    think_order(t, (struct order){.verb = V_CHASE, .target = (int16_t)value_index(args[0])});
    mark_target(t, value_index(args[0]));
    THINK_SAY(t, "go for %s", think_name(t, value_index(args[0])));
}

/* Keeps the route to the goal in the mind. Returns false if it has no steps. */
static bool keep_route(struct think *t, struct survey *survey, struct cell goal)
{
    struct tank_mind *mind = think_mind(t);
    tank_route_keep(mind, survey, goal);
    mind->planned_at = t->tick;
    if (think_watched(t)) {
        tank_mark_route(t, 0);
        tank_show_survey(t);
    }
    return mind->length > 0;
}

static void set_route(struct think *t, const union value *args)
{
    struct survey *survey = tank_survey_for(t, args);
    const struct cell goal = place_of(args[0]);
    if (keep_route(t, survey, goal))
        THINK_SAY(t, "take a route that costs %d", tank_survey_cost(survey, goal));
    else
        THINK_SAY(t, "stay here");
}

static void go(struct think *t, const union value *args)
{
    struct survey *survey = tank_survey_for(t, args);
    if (!keep_route(t, survey, tank_survey_nearest(survey, place_of(args[0])))) {
        give(t, V_STOP, 0, 0);
        think_idle(t);
        return;
    }
    const struct field_view view = tank_view(t->match);
    const int32_t way = tank_next_way(t, tank_here(t));
    if (!(maze_under(&view, way_step(tank_here(t), way, 1)) & BRICK))
        steer_toward(t, way);
    else if (tank_gun_ready(t))
        shoot_toward(t, way);
    else
        give(t, V_FACE, way, 0);
}

static bool can_fire(const struct chart *chart)
{
    for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count; node++) {
        if (node->kind != NODE_DO || !node->call || node->deed != DEED_ACTION)
            continue;
        const struct action *action = (const struct action *)node->call->signature;
        if (action->perform == fire || action->perform == shoot || action->perform == shoot_at ||
            action->perform == go)
            return true;
    }
    return false;
}

int32_t tank_ticks_to_fire(const struct match *match, int32_t agent)
{
    const struct brain *brain = match_brain(match, agent);
    int32_t soonest =
        match_is_steered(match, agent) && !tank_is_frozen(match->world, agent) ? 0 : FAR;
    for (int32_t i = 0; i < brain->timers.count; i++) {
        const struct chart *chart = brain->timers.items[i].chart;
        const struct timer *timer = schedule_timer(match, agent, i);
        const int32_t left = timer_left(timer, match_tick(match));
        if (timer->due != TIMER_STOPPED && left < soonest && chart && can_fire(chart))
            soonest = left;
    }
    return int_max(soonest, tank_reload_left(match, agent));
}

/* clang-format off */
#define TAKES_MOMENT TAKES_WORD("when", tank_moment_names), .fallback = "now"

const struct action tank_actions[] = {
    {{"go", "takes the next step toward a place, shooting the bricks that its route goes through",
      .takes = TAKES_ROUTE, .cost = 5 * ROUTE_WORK}, go},
    {{"set_route", "keeps the route to a place, for on_route, steps_left and route_way",
      .takes = TAKES_ROUTE, .cost = ROUTE_WORK}, set_route},
    {{"steer", "drives that way, and gives no order if it does so already",
      .takes = {{TAKES_WAY("way")}}}, steer},
    {{"turn", "drives that way; all tanks share the switches behind next_sideways and next_upright",
      .takes = {{TAKES_WORD("way", tank_turn_names)}, {TAKES_MOMENT}}}, turn},
    {{"turn", "drives a way that a sense has given",
      .takes = {{TAKES_WAY("way")}, {TAKES_MOMENT}}}, turn},
    {{"face", "stops, facing that way", .takes = {{TAKES_WAY("way")}}}, face},
    {{"fire", "fires as it faces, without stopping", .cost = 0}, fire},
    {{"shoot", "fires that way, and stops if it has to turn for it",
      .takes = {{TAKES_WAY("way")}}}, shoot},
    {{"shoot", "fires the way that leads most directly to a target",
      .takes = {{TAKES_TARGET("target")}}}, shoot_at},
    {{"chase", "tells the others its quarry, and moves nothing",
      .takes = {{TAKES_TARGET("target")}}}, chase},
    {.is.name = NULL},
};
/* clang-format on */
