#include "games/tank/think.h"

static struct cell own_place(const struct think *t)
{
    return tank_place(tank_self(t));
}

static struct cell target_place(const struct think *t, int32_t target)
{
    const struct field_view view = tank_seen(t);
    return tank_target_place(&view, target);
}

static void mark_between(const struct think *t, enum mark_kind kind, struct cell from,
                         struct cell to)
{
    think_mark(t, kind, place_middle(from), place_middle(to));
}

static fix ms_of(int32_t ticks)
{
    return fix_of((int64_t)ticks * 1000 / TICKS_PER_SECOND);
}

static fix wait_left(const struct think *t, int32_t timer)
{
    return ms_of(schedule_left(think_match(t), t->agent, timer));
}

/* What the published AI looks at. */

static fix own_shell(const struct think *t)
{
    const struct battle *battle = t->world;
    for (int32_t i = 0; think_watched(t) && i < battle->shell_count; i++)
        if (battle->shells[i].owner == t->agent)
            think_mark(t, MARK_LINE, tank_middle(tank_self(t)), cell_centre(battle->shells[i].at));
    return fix_flag(tank_self(t)->shells > 0);
}

static fix player_alive(const struct think *t)
{
    const struct battle *battle = t->world;
    return fix_flag(battle->tanks[PLAYER].alive);
}

/* A tank's exact position, in CELL units. */
static struct cell exactly(const struct tank *tank)
{
    return (struct cell){tank->x, tank->y};
}

/* The point of this tank's line of fire that is level with the player. */
static struct vec3 abreast_of_player(const struct think *t)
{
    const struct battle *battle = t->world;
    const struct vec3 own = tank_middle(tank_self(t)), other = tank_middle(&battle->tanks[PLAYER]);
    return way_is_vertical(tank_self(t)->facing) ? (struct vec3){own.x, other.y, 0}
                                                 : (struct vec3){other.x, own.y, 0};
}

static fix player_along(const struct think *t)
{
    const struct battle *battle = t->world;
    const struct tank *tank = tank_self(t);
    if (think_watched(t))
        think_mark(t, MARK_ARROW, tank_middle(tank), abreast_of_player(t));
    return fix_of(way_ahead(exactly(tank), tank->facing, exactly(&battle->tanks[PLAYER]))) / CELL;
}

static fix player_aside(const struct think *t)
{
    const struct battle *battle = t->world;
    const struct tank *tank = tank_self(t), *player = &battle->tanks[PLAYER];
    if (think_watched(t)) {
        think_mark(t, MARK_LINE, tank_middle(tank), abreast_of_player(t));
        think_mark(t, MARK_ARROW, abreast_of_player(t), tank_middle(player));
    }
    return fix_of(way_aside(exactly(tank), tank->facing, exactly(player))) / CELL;
}

static fix roll_due(const struct think *t)
{
    return fix_flag(wait_left(t, T_RETRY) == 0);
}

static fix unstick_due(const struct think *t)
{
    return fix_flag(wait_left(t, T_UNSTICK) == 0);
}

static fix shot_wait(const struct think *t)
{
    return tank_wait_ms(t->knobs, K_SHOT_WAIT, tank_is_dumb(t->setup, t->agent));
}

static fix stuck_wait(const struct think *t)
{
    return tank_wait_ms(t->knobs, K_STUCK_WAIT, tank_is_dumb(t->setup, t->agent));
}

static fix turn_wait(const struct think *t)
{
    return tank_wait_ms(t->knobs, K_TURN_WAIT, tank_is_dumb(t->setup, t->agent));
}

static fix down_wait(const struct think *t)
{
    return t->knobs[K_GAP_RATIO] * 1000;
}

static fix stood_still(const struct think *t)
{
    mark_between(t, MARK_ARROW, own_place(t), way_step(own_place(t), tank_self(t)->facing, 2));
    return fix_flag(tank_self(t)->still > 0);
}

static fix own_facing(const struct think *t)
{
    return fix_of(tank_self(t)->facing);
}

static fix faces_upright(const struct think *t)
{
    return fix_flag(way_is_vertical(tank_self(t)->facing));
}

static fix table_is_vertical(const struct think *t)
{
    const struct tank_mind *mind = t->mind;
    return fix_flag(mind->vertical);
}

static fix above_bottom(const struct think *t)
{
    const struct maze *maze = t->setup;
    const struct cell place = own_place(t), bottom = {place.x, maze->terrain.height - 2};
    mark_between(t, MARK_LINE, place, bottom);
    return fix_of(bottom.y - place.y);
}

static fix above_middle(const struct think *t)
{
    const struct maze *maze = t->setup;
    const fix middle = fix_of(maze->terrain.height) / 2;
    think_mark(t, MARK_LINE, (struct vec3){0, middle, 0},
               (struct vec3){fix_of(maze->terrain.width) - 1, middle, 0});
    return middle - tank_middle(tank_self(t)).y;
}

static fix hq_leftward(const struct think *t)
{
    const struct maze *maze = t->setup;
    mark_between(t, MARK_ARROW, own_place(t), maze->hq);
    return tank_middle(tank_self(t)).x - place_middle(maze->hq).x;
}

static fix free_below(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    mark_between(t, MARK_ARROW, own_place(t), way_step(own_place(t), DOWN, 2));
    return fix_flag(tank_fits(&view, t->agent, way_step(own_place(t), DOWN, 1)));
}

/* A candidate target. */

/* The cost of the route to it or, where there is none, to the cheapest post in line with it. */
static fix route_to_target(const struct think *t)
{
    const struct cell place = target_place(t, t->candidate);
    int32_t cost = tank_survey_cost(t->scratch, place);
    if (cost < NO_ROUTE || t->candidate == PICKUP)
        return fix_of(cost);
    for (int32_t way = 0; way < WAY_COUNT; way++)
        for (int32_t range = POST_NEAREST; range < POST_NEAREST + POSTS_A_WAY; range++)
            cost = int_min(cost, tank_survey_cost(t->scratch, way_step(place, way, range)) + range);
    return fix_of(cost);
}

static fix target_reached(const struct think *t)
{
    return fix_flag(route_to_target(t) < fix_of(NO_ROUTE));
}

static fix other_chasers(const struct think *t)
{
    const struct battle *battle = t->world;
    int32_t count = 0;
    for (int32_t i = 0; i < battle->living_count; i++) {
        const struct order *chase = match_held(think_match(t), battle->living[i], HOLD_QUARRY);
        count += chase && chase->agent != t->agent && chase->target == t->candidate;
    }
    return fix_of(-count);
}

static fix is_quarry(const struct think *t)
{
    const struct order *chase = match_held(think_match(t), t->agent, HOLD_QUARRY);
    return fix_flag(chase && chase->target == t->candidate);
}

/* 0 for the pick-up, which threatens nothing. */
static fix nearness_to_hq(const struct think *t)
{
    const struct maze *maze = t->setup;
    if (t->candidate == PICKUP)
        return 0;
    return fix_of(-place_distance(target_place(t, t->candidate), maze->hq));
}

static fix is_pickup(const struct think *t)
{
    return fix_flag(t->candidate == PICKUP);
}

static fix target_range(const struct think *t)
{
    return fix_of(place_distance(own_place(t), target_place(t, t->candidate)));
}

static int32_t flight_ticks(const struct think *t, int32_t target)
{
    const struct field_view view = tank_seen(t);
    const struct cell from = own_place(t), to = tank_target_place(&view, target);
    return int_max(0, way_ahead(from, way_toward(from, to), to) - 1) * CELL /
           tank_shell_speed(&view, t->agent);
}

/* How far off the line of fire it will be when a shell gets there, if it drives on. */
static fix aim_error(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    const struct cell from = own_place(t), to = tank_target_place(&view, t->candidate);
    const int32_t way = way_toward(from, to);
    const struct tank *other = t->candidate >= 0 ? &view.battle->tanks[t->candidate] : NULL;
    if (!other || other->still > 0 || tank_is_frozen(view.battle, t->candidate))
        return fix_of(way_aside(from, way, to));
    const int32_t lead = flight_ticks(t, t->candidate) * tank_speed(t->knobs, other);
    const struct cell then = way_step(exactly(other), other->travel, lead);
    return fix_of(way_aside((struct cell){from.x * CELL, from.y * CELL}, way, then)) / CELL;
}

static fix shield_on_arrival(const struct think *t)
{
    const struct battle *battle = t->world;
    if (t->candidate < 0)
        return 0;
    const int32_t arrival = t->tick + flight_ticks(t, t->candidate);
    return ms_of(int_max(0, battle->tanks[t->candidate].shield_until - arrival));
}

static fix cover_between(const struct think *t, struct cell from, struct cell to)
{
    const struct field_view view = tank_seen(t);
    return fix_of(tank_cover(&view, from, to));
}

static fix target_cover(const struct think *t)
{
    return cover_between(t, own_place(t), target_place(t, t->candidate));
}

static fix shot_endangers_hq(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    return fix_flag(tank_endangers_hq(&view, own_place(t), target_place(t, t->candidate)));
}

static fix chose_pickup(const struct think *t)
{
    return fix_flag(t->picked[SLOT_TARGET] == PICKUP);
}

/* A candidate post. */

static fix route_to_post(const struct think *t)
{
    return fix_of(tank_survey_cost(t->scratch, numbered_place(t->candidate)));
}

static fix post_reached(const struct think *t)
{
    return fix_flag(tank_survey_cost(t->scratch, numbered_place(t->candidate)) != NO_ROUTE);
}

static fix post_cover(const struct think *t)
{
    return cover_between(t, numbered_place(t->candidate), target_place(t, t->picked[SLOT_TARGET]));
}

static fix post_range(const struct think *t)
{
    return fix_of(
        place_distance(numbered_place(t->candidate), target_place(t, t->picked[SLOT_TARGET])));
}

static fix post_endangers_hq(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    return fix_flag(tank_endangers_hq(&view, numbered_place(t->candidate),
                                      target_place(t, t->picked[SLOT_TARGET])));
}

static fix post_under_gun(const struct think *t)
{
    const struct battle *battle = t->world;
    const int32_t quarry = t->picked[SLOT_TARGET];
    return fix_flag(quarry >= 0 &&
                    way_toward(target_place(t, quarry), numbered_place(t->candidate)) ==
                        battle->tanks[quarry].facing);
}

/* Shells on their way. */

static fix time_to_impact(const struct think *t, struct cell place)
{
    int32_t ticks;
    const struct shell *shell = tank_threat(t, place, &ticks);
    if (!shell)
        return fix_of(FAR);
    think_mark(t, MARK_ARROW, cell_centre(shell->at), place_middle(place));
    return ms_of(ticks);
}

static fix impact_here(const struct think *t)
{
    return time_to_impact(t, own_place(t));
}

static fix impact_ahead(const struct think *t)
{
    return time_to_impact(t, way_step(own_place(t), tank_next_way(t), 1));
}

/* How much of its own shield is left when that shell arrives. */
static fix shield_left(const struct think *t, struct cell place)
{
    int32_t ticks;
    tank_threat(t, place, &ticks);
    return ms_of(int_max(0, tank_self(t)->shield_until - (t->tick + ticks + 1)));
}

static fix shield_left_here(const struct think *t)
{
    return shield_left(t, own_place(t));
}

static fix shield_left_ahead(const struct think *t)
{
    return shield_left(t, way_step(own_place(t), tank_next_way(t), 1));
}

static fix shell_aside(const struct think *t)
{
    int32_t ticks;
    const struct shell *shell = tank_threat(t, own_place(t), &ticks);
    return fix_of(shell ? way_aside(shell->at, shell->way, own_place(t)) : FAR);
}

/* The steps that way which take it out of the shell's path; FAR if none do, or the way is shut. */
static fix escape_steps(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    for (int32_t steps = 1, ticks; steps <= 3; steps++) {
        const struct cell place = way_step(own_place(t), t->candidate, steps);
        if (!tank_fits(&view, t->agent, place))
            break;
        if (!tank_threat(t, place, &ticks))
            return fix_of(steps);
    }
    return fix_of(FAR);
}

static fix keeps_course(const struct think *t)
{
    return fix_flag(tank_self(t)->driving && t->candidate == tank_self(t)->facing);
}

/* The gun and the route. */

static fix hunter_wait(const struct think *t)
{
    return tank_hunter_wait_ms(t->knobs, tank_is_dumb(t->setup, t->agent));
}

static fix gun_ready(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    return fix_flag(!tank_gun_fault(&view, t->agent, t->tick) && wait_left(t, T_RELOAD) == 0);
}

static fix on_route(const struct think *t)
{
    return fix_flag(tank_route_find(t->mind, own_place(t)) >= 0);
}

static fix steps_left(const struct think *t)
{
    const struct tank_mind *mind = t->mind;
    const int32_t first = tank_route_find(mind, own_place(t));
    for (int32_t i = int_max(0, first); think_watched(t) && i < mind->length; i++)
        mark_between(t, MARK_LINE, tank_route_place(mind, i), tank_route_place(mind, i + 1));
    if (mind->routed)
        think_source(t, t->agent, mind->planned_at);
    return fix_of(first < 0 ? 0 : mind->length - first);
}

static struct cell next_place(const struct think *t)
{
    const int32_t way = tank_next_way(t);
    mark_between(t, MARK_ARROW, own_place(t), way_step(own_place(t), way, 2));
    return way_step(own_place(t), way, 1);
}

static fix brick_next(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    return fix_flag(maze_under(&view, next_place(t)) & BRICK);
}

static fix friend_next(const struct think *t)
{
    return fix_flag(tank_claimant(t->world, next_place(t), t->agent) > PLAYER);
}

static fix gun_on_next(const struct think *t)
{
    return fix_of(tank_gun_range(t, next_place(t)));
}

/* clang-format off */
/* Whether another sense has anything to measure. */
#define EXISTS(name, sense) \
    static fix name(const struct think *t) { return fix_flag(sense(t) < fix_of(FAR)); }
EXISTS(shell_coming, impact_here)
EXISTS(shell_crossing, impact_ahead)
EXISTS(gun_trained, gun_on_next)
EXISTS(has_escape, escape_steps)
EXISTS(target_open, target_cover)
EXISTS(post_open, post_cover)
/* clang-format on */

const struct sense tank_senses[] = {
    {"own_shell", own_shell, AS_FLAG},
    {"player_alive", player_alive, AS_FLAG},
    {"player_along", player_along, AS_NUMBER("cells ahead")},
    {"player_aside", player_aside, AS_NUMBER("cells off line")},
    {"roll_due", roll_due, AS_FLAG},
    {"unstick_due", unstick_due, AS_FLAG},
    {"shot_wait", shot_wait, AS_WHOLE("ms")},
    {"stuck_wait", stuck_wait, AS_WHOLE("ms")},
    {"turn_wait", turn_wait, AS_WHOLE("ms")},
    {"down_wait", down_wait, AS_NUMBER("ms")},
    {"stood_still", stood_still, AS_FLAG},
    {"own_facing", own_facing, AS_WORD(tank_way_names)},
    {"faces_upright", faces_upright, AS_FLAG},
    {"table_is_vertical", table_is_vertical, AS_FLAG},
    {"above_bottom", above_bottom, AS_WHOLE("cells above it")},
    {"above_middle", above_middle, AS_NUMBER("cells higher")},
    {"hq_leftward", hq_leftward, AS_NUMBER("cells left")},
    {"free_below", free_below, AS_FLAG},
    {"route_to_target", route_to_target, AS_WHOLE("cells")},
    {"target_reached", target_reached, AS_FLAG},
    {"other_chasers", other_chasers, AS_WHOLE("hunters")},
    {"is_quarry", is_quarry, AS_FLAG},
    {"nearness_to_hq", nearness_to_hq, AS_NUMBER("cells")},
    {"is_pickup", is_pickup, AS_FLAG},
    {"target_range", target_range, AS_WHOLE("cells away")},
    {"aim_error", aim_error, AS_NUMBER("cells off line")},
    {"shield_on_arrival", shield_on_arrival, AS_WHOLE("ms of shield")},
    {"target_cover", target_cover, AS_WHOLE("bricks")},
    {"shot_endangers_hq", shot_endangers_hq, AS_FLAG},
    {"chose_pickup", chose_pickup, AS_FLAG},
    {"route_to_post", route_to_post, AS_WHOLE("cells")},
    {"post_reached", post_reached, AS_FLAG},
    {"post_cover", post_cover, AS_WHOLE("bricks")},
    {"post_range", post_range, AS_WHOLE("cells away")},
    {"post_endangers_hq", post_endangers_hq, AS_FLAG},
    {"post_under_gun", post_under_gun, AS_FLAG},
    {"impact_here", impact_here, AS_WHOLE("ms to impact")},
    {"impact_ahead", impact_ahead, AS_WHOLE("ms to impact")},
    {"shield_left_here", shield_left_here, AS_WHOLE("ms of it left")},
    {"shield_left_ahead", shield_left_ahead, AS_WHOLE("ms of it left")},
    {"shell_aside", shell_aside, AS_WHOLE("cells off line")},
    {"escape_steps", escape_steps, AS_WHOLE("steps")},
    {"keeps_course", keeps_course, AS_FLAG},
    {"gun_ready", gun_ready, AS_FLAG},
    {"on_route", on_route, AS_FLAG},
    {"steps_left", steps_left, AS_WHOLE("steps left")},
    {"brick_next", brick_next, AS_FLAG},
    {"hunter_wait", hunter_wait, AS_WHOLE("ms")},
    {"shell_coming", shell_coming, AS_FLAG},
    {"shell_crossing", shell_crossing, AS_FLAG},
    {"gun_trained", gun_trained, AS_FLAG},
    {"has_escape", has_escape, AS_FLAG},
    {"target_open", target_open, AS_FLAG},
    {"post_open", post_open, AS_FLAG},
    {"gun_on_next", gun_on_next, AS_WHOLE("cells away")},
    {"friend_next", friend_next, AS_FLAG},
    {0},
};
