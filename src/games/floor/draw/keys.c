/* Turns keys into orders. */
#include "games/floor/draw/draw.h"

const struct key_help floor_keys[] = {
    {"arrows hjkl yubn", "take a step; onto a room's sign, enter the room"},
    {".", "wait a turn, or stop travelling"},
    {"1-9", "travel to that room, and enter it"},
    {">", "travel to the boss"},
    {"e", "walk to the nearest door that you have not seen"},
    {"click", "travel to a room, or walk to a cell"},
    {0},
};

static bool meets_keeper(const struct match *match, struct cell end)
{
    const struct route *route = floor_wary_route(match, end);
    for (int32_t i = 0; i < route->length; i++)
        if (cell_equal(route->steps[i], visit_of(match)->at[KEEPER]))
            return true;
    return false;
}

/* It takes a step for each of yours, and its last ones while you go in at a room's sign. */
static bool keeper_can_reach(const struct match *match, struct cell end)
{
    const struct visit *visit = visit_of(match);
    int16_t steps[PLAN_CELLS];
    floor_measure(plan_of(match), visit->at[KEEPER], steps);
    const struct route *route = floor_wary_route(match, end);
    for (int32_t i = 0; i < route->length; i++) {
        const int32_t away = steps[plan_index(route->steps[i])];
        const bool enters = i + 1 == route->length && sign_at(plan_of(match), end) != NO_ROOM;
        if (away != NO_ROUTE && away <= (enters ? visit->strides : int_min(visit->strides, i + 1)))
            return true;
    }
    return false;
}

/* A journey on which the keeper can catch you has to be asked for twice. */
static void set_out(struct controls *controls, struct cell end)
{
    struct view *view = controls->view;
    const int32_t room = sign_at(plan_of(controls->match), end);
    const bool insists = view->warned && cell_equal(view->warned_of, end);
    *view = (struct view){!insists && keeper_can_reach(controls->match, end), end};
    if (view->warned)
        controls->message = line_of(
            "The keeper can catch you on the way, and force a hard match. The same key goes.");
    else if (room != NO_ROOM)
        controls_give(controls, V_TRAVEL, NOBODY, room);
    else
        controls_order(controls, (struct order){YOU, V_WALK, NOBODY, {end.x, end.y}});
}

static void travel(struct controls *controls, int32_t room)
{
    const struct plan *plan = plan_of(controls->match);
    if (room >= plan->room_count || !has_bit(visit_of(controls->match)->known_rooms, room))
        controls->message = line_of("You have not found %s: e explores.",
                                    room == plan->room_count - 1 ? "the boss" : "that room");
    else if (!plan->rooms[room].glyph)
        controls->message = line_of("Room %d is empty.", room);
    else
        set_out(controls, plan->rooms[room].middle);
}

static void explore(struct controls *controls)
{
    const struct plan *plan = plan_of(controls->match);
    const struct visit *visit = visit_of(controls->match);
    const struct door *best = NULL;
    int16_t steps[PLAN_CELLS];
    floor_measure(plan, visit->at[YOU], steps);
    for (const struct door *door = plan->doors; door < plan->doors + plan->door_count; door++)
        if (visit->sightings[plan_index(door->at)] == UNSEEN &&
            (!best || steps[plan_index(door->at)] < steps[plan_index(best->at)]) &&
            !meets_keeper(controls->match, door->at))
            best = door;
    if (best)
        set_out(controls, best->at);
    else
        controls->message = line_of("You have seen every door that you can reach.");
}

/* A click anywhere in a room that is on offer enters it. */
static void click(struct controls *controls)
{
    const struct plan *plan = plan_of(controls->match);
    const struct cell cell = cell_under(vec3_of(controls->click));
    const int32_t room = room_at(plan, cell);
    if (is_on_offer(controls->match, room))
        travel(controls, room);
    else if (terrain_at(plan, cell) != ROCK &&
             visit_of(controls->match)->sightings[plan_index(cell)] != UNSEEN)
        set_out(controls, cell);
}

bool floor_key(struct controls *controls, int32_t key)
{
    const bool is_digit = key >= '0' && key <= '9', is_you = controls->agent == YOU;
    struct cell step;
    if (controls->agent == NOBODY || controls->inspecting || controls->match->head->over)
        return false;
    if (is_you && is_digit)
        travel(controls, key - '0');
    else if (is_you && key == '>')
        travel(controls, plan_of(controls->match)->room_count - 1);
    else if (is_you && key == 'e')
        explore(controls);
    else if (is_you && key == PRESS_CLICK)
        click(controls);
    else if (key_direction(key, true, &step))
        controls_order(controls,
                       (struct order){(int16_t)controls->agent, V_STEP, NOBODY, {step.x, step.y}});
    else if (key_is_stop(key))
        controls_give(controls, V_WAIT, NOBODY, 0);
    else
        return false;
    return true;
}
