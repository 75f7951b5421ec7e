/* Turns. Yours lasts until you act. The keeper's is one tick, and costs it a stride whatever it
 * does; once you have stepped on a sign it has turn after turn, until its strides are spent. */
#include "games/floor/rules/rules.h"

static uint32_t knob_mask(const struct match *match, enum floor_knob knob)
{
    return (uint32_t)fix_int(match->knobs[knob]);
}

void floor_start(struct match *match)
{
    struct visit *visit = match->world;
    for (int32_t agent = 0; agent < WALKER_COUNT; agent++) {
        visit->at[agent] = plan_of(match)->starts[agent];
        match_wake(match, agent);
    }
    visit->strides =
        int_min(fix_int(match->knobs[K_STRIDES] + match->knobs[K_MORE_STRIDES]), STRIDE_LIMIT);
    visit->entering = NO_ROOM;
    visit->seen_rooms = knob_mask(match, K_SEEN_ROOMS);
    visit->seen_ways = knob_mask(match, K_SEEN_WAYS);
    visit->known_rooms = knob_mask(match, K_KNOWN_ROOMS);
    floor_recall(match);
    floor_look(match);
    match_signal(match, YOU, S_TURN);
}

/* Nobody is awaited for the steps of a journey, so a pin for the keeper's phase lasts all of it. */
int32_t floor_awaits(const struct match *match)
{
    const int32_t turn = visit_of(match)->turn;
    return turn == YOU && match_held(match, YOU, HOLD_JOURNEY) ? NO_TEAM : turn;
}

bool floor_destination(const struct match *match, struct cell *cell)
{
    const struct order *journey = match_held(match, YOU, HOLD_JOURNEY);
    if (!journey || (journey->verb == V_TRAVEL && journey->args[0] >= plan_of(match)->room_count))
        return false;
    *cell = journey->verb == V_TRAVEL ? plan_of(match)->rooms[journey->args[0]].middle
                                      : (struct cell){journey->args[0], journey->args[1]};
    return true;
}

static struct cell step_of(const struct order *order)
{
    return order->verb == V_STEP ? (struct cell){order->args[0], order->args[1]}
                                 : (struct cell){0, 0};
}

/* A step of yours is kept until your turn, so that a quick key is not lost. */
static void hear_you(struct match *match, const struct order *order)
{
    struct visit *visit = match->world;
    visit->has_next = false;
    if (order->verb != V_STEP && order->verb != V_WAIT)
        return;
    match_release(match, YOU, HOLD_JOURNEY);
    if (!floor_can_step(plan_of(match), visit->at[YOU], step_of(order))) {
        match_refuse(match, order, "a wall is in the way");
        return;
    }
    visit->has_next = true;
    visit->next = step_of(order);
}

static void hear_keeper(struct match *match, const struct order *order, struct cell *step)
{
    const struct visit *visit = visit_of(match);
    const struct cell to = cell_plus(visit->at[KEEPER], step_of(order));
    if (order->verb != V_STEP && order->verb != V_WAIT)
        match_refuse(match, order, "the keeper goes a step at a time");
    else if (visit->turn != KEEPER)
        match_refuse(match, order, "it is not its turn");
    else if (!floor_can_step(plan_of(match), visit->at[KEEPER], step_of(order)))
        match_refuse(match, order, "a wall is in the way");
    else if (sign_at(plan_of(match), to) != NO_ROOM && !cell_equal(to, visit->at[YOU]))
        match_refuse(match, order, "a room's sign is in the way");
    else
        *step = step_of(order);
}

static void move_you(struct match *match, struct cell to)
{
    struct visit *visit = match->world;
    visit->at[YOU] = to;
    visit->entering = sign_at(plan_of(match), to);
    floor_look(match);
}

/* False if it took no step. */
static bool follow_journey(struct match *match, const struct order *journey)
{
    struct cell end;
    const struct route *route =
        floor_destination(match, &end) ? floor_wary_route(match, end) : NULL;
    if (!route || route->length == NO_ROUTE) {
        match_refuse(match, journey, "no way leads there");
        return false;
    }
    move_you(match, route->length > 0 ? route->steps[0] : end);
    if (route->length <= 1)
        match_release(match, YOU, HOLD_JOURNEY);
    return true;
}

static void play_your_turn(struct match *match)
{
    struct visit *visit = match->world;
    const struct order *journey = match_held(match, YOU, HOLD_JOURNEY);
    if (!visit->has_next && !(journey && follow_journey(match, journey)))
        return;
    if (visit->has_next && (visit->next.x || visit->next.y))
        move_you(match, cell_plus(visit->at[YOU], visit->next));
    visit->has_next = false;
    visit->turn = KEEPER;
}

static void play_keepers_turn(struct match *match, struct cell step)
{
    struct visit *visit = match->world;
    if (visit->strides > 0) {
        visit->at[KEEPER] = cell_plus(visit->at[KEEPER], step);
        if (--visit->strides == 0)
            match_event(match, E_TIRED, KEEPER, NOBODY);
    }
    if (visit->entering == NO_ROOM)
        visit->turn = YOU;
}

void floor_tick(struct match *match, const struct order *orders, int32_t count)
{
    struct visit *visit = match->world;
    struct cell keepers_step = {0, 0};
    for (int32_t i = 0; i < count; i++)
        if (orders[i].agent == YOU)
            hear_you(match, &orders[i]);
        else
            hear_keeper(match, &orders[i], &keepers_step);
    if (visit->turn == YOU)
        play_your_turn(match);
    else
        play_keepers_turn(match, keepers_step);

    visit->caught = cell_equal(visit->at[YOU], visit->at[KEEPER]);
    visit->entered = !visit->caught && visit->entering != NO_ROOM && visit->strides == 0;
    if (visit->caught)
        match_event(match, E_CAUGHT, KEEPER, YOU);
    else if (visit->entered)
        match_event(match, E_ENTERED, YOU, NOBODY)->args[0] = visit->entering;
    else if (floor_awaits(match) != NO_TEAM)
        match_signal(match, visit->turn, S_TURN);
}
