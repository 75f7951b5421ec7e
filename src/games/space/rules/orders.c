/* The orders, and what the rules make of each. */
#include "games/space/rules/rules.h"

const char *const space_throttle_names[] = {"stop", "slow", "cruise", "boost", NULL};
const char *const space_step_names[] = {"left", "right", "up", "down", NULL};
const char *const space_command_names[] = {"free", "form", "attack", "protect", NULL};
const char *const space_role_names[] = {"division", "section", "wingman", "alone", NULL};

/* clang-format off */
#define AXIS(name) {name, AS_WHOLE(""), -SPACE_EDGE, SPACE_EDGE}

const struct verb space_verbs[] = {
    [V_PURSUE] = {"pursue", HOLD_HELM, true, {{"throttle", AS_WORD(space_throttle_names), 0, 0}},
                  .help = "steers to where a shot would meet the target"},
    [V_LURE] = {"lure", HOLD_HELM, true, {{0}},
                  .help = "boosts away from the target, bending toward the front of its partner's gun"},
    [V_EXTEND] = {"extend", HOLD_HELM, false, {{0}}, .help = "boosts straight on, and levels out"},
    [V_FORM] = {"form", HOLD_HELM, true, {{0}}, .help = "keeps its place in the formation"},
    [V_ESCORT] = {"escort", HOLD_HELM, true, {{0}}, .help = "flies behind the target"},
    [V_FLY] = {"fly", HOLD_HELM, false, {AXIS("x"), AXIS("y"), AXIS("z")},
                  .help = "flies to a place, and stops there"},
    [V_WAYPOINT] = {"waypoint", HOLD_HELM, false, {{"index", AS_WHOLE(""), 0, ROUTE_LIMIT}},
                  .help = "flies to one of its waypoints"},
    [V_DASH] = {"dash", HOLD_HELM, false,
                {AXIS("x"), AXIS("y"), AXIS("z"), {"throttle", AS_WORD(space_throttle_names), 0, 0}},
                .help = "flies at a place without slowing down"},
    [V_HALT] = {"halt", HOLD_HELM, false, {{0}}, .help = "stops"},
    [V_TURN] = {"turn", 0, false, {{"degrees", AS_WHOLE(""), -180, 180}},
                  .help = "takes the helm by hand, and changes course: to the right if positive"},
    [V_THROTTLE] = {"throttle", 0, false, {{"change", AS_WHOLE(""), -3, 1}},
                  .help = "takes the helm by hand, and moves the throttle by so many notches"},
    [V_BOOST] = {"boost", 0, false, {{0}},
                  .help = "takes the helm by hand, and boosts until the tank is empty"},
    [V_TARGET] = {"target", 0, true, {{0}}, .help = "gives its gun an enemy to follow"},
    [V_FIRE] = {"fire", 0, true, {{"shots", AS_WHOLE(""), 1, BURST_LIMIT}},
                  "fires so many shots, each when the gun is loaded", .attacks = true},
    [V_DODGE] = {"dodge", 0, false, {{"way", AS_WORD(space_step_names), 0, 0}},
                  .help = "rolls aside for half a second"},
    [V_JOIN] = {"join", 0, true, {{"section", AS_FLAG, 0, 0}},
                  .help = "falls in behind the target, as its section leader or else its wingman"},
    [V_FINISH] = {"finish", 0, false, {{0}}, .help = "ends the actionpoint that is under way"},
    [V_BEGIN] = {"begin", 0, false, {{"index", AS_WHOLE(""), 0, ROUTE_LIMIT}},
                  .help = "begins an actionpoint, skipping any before it"},
    [V_COMMAND] = {"command", 0, false, {{"order", AS_WORD(space_command_names), 0, 0}},
                  .help = "tells its division how to fight"},
    [V_LAUNCH] = {"launch", 0, true, {{0}}, "locks on to the target, and then fires a missile at it",
                  .attacks = true},
    {0},
};
/* clang-format on */

/* Each of these carries out an order, or says why it cannot. */

static const char *set_helm(struct match *match, struct ship *ship, const struct order *order)
{
    if (ship->rank == CONTROLLER_NONE)
        return "it has no controller";
    if (space_verbs[order->verb].has_target && (order->target < 0 || order->target == order->agent))
        return "there is no such ship";
    if (order->verb == V_WAYPOINT) {
        if (!space_point_of(match, order->agent, order->args[0]))
            return "there is no such waypoint";
        ship->waypoint = order->args[0];
    }
    ship->manual = false;
    ship->helm_tick = match_tick(match);
    return NULL;
}

static const char *fly_by_hand(struct match *match, struct ship *ship, const struct order *order)
{
    const angle heading = ship_heading(ship);
    if (!ship->manual) {
        ship->manual = true;
        ship->course = heading;
        ship->throttle = THROTTLE_CRUISE;
    }
    match_release(match, order->agent, HOLD_HELM);
    if (order->verb == V_TURN) {
        /* A held key must not wind up more turns than the ship can soon make. */
        const fix most = fix_of(int_max(2 * TURN_STEP, int_abs(order->args[0])));
        const fix ahead = angle_degrees(ship->course - heading) + fix_of(order->args[0]);
        ship->course = fix_abs(ahead) <= most + FIX_ONE
                           ? ship->course + angle_from_degrees(fix_of(order->args[0]))
                           : heading + angle_from_degrees(fix_clamp(ahead, -most, most));
    } else if (order->verb == V_THROTTLE) {
        ship->throttle = (enum throttle)int_clamp((int32_t)ship->throttle + order->args[0],
                                                  THROTTLE_STOP, THROTTLE_BOOST);
    } else if (!ship->boosting && ship->fuel < FIX_ONE / 3) {
        return "the tank is still filling";
    } else {
        ship->throttle = THROTTLE_BOOST;
    }
    return NULL;
}

static const char *set_target(struct match *match, struct ship *ship, const struct order *order)
{
    if (order->target != NOBODY && (!ship_flies(match, order->target) ||
                                    !space_may_attack(match, order->agent, order->target)))
        return "that is no enemy";
    ship->target = order->target;
    ship->target_tick = match_tick(match);
    return NULL;
}

/* The gun follows the ship's target; the order names it for the record. */
static const char *fire(struct match *match, struct ship *ship, const struct order *order)
{
    if (design_of(match, order->agent)->hull->damage == 0)
        return "it has no gun";
    if (ship_jammed(match, order->agent))
        return "the gun has overheated";
    ship->shots = order->args[0];
    ship->shots_tick = ((struct battle *)match->world)->next_shot = match_tick(match);
    return NULL;
}

static const char *dodge(struct match *match, struct ship *ship, const struct order *order)
{
    if (space_dodge_wait(match, order->agent) > 0)
        return "the thrusters are not ready";
    const fix speed =
        match->knobs[K_DODGE_SPEED] * design_of(match, order->agent)->hull->turn / 100;
    ship->dodge =
        vec3_scale(space_step_way(ship, (enum side_step)order->args[0]), speed / TICKS_PER_SECOND);
    ship->dodge_tick = match_tick(match);
    ship->dodge_timing = space_shake_missiles(match, order->agent);
    space_vent(match, order->agent);
    if (has_relic(match, order->agent, K_ALLY_COOLANT))
        ship->heat = 0;
    return NULL;
}

static const char *launch(struct match *match, const struct order *order)
{
    const char *refusal = space_launch_refusal(match, order->agent, order->target);
    if (!refusal)
        space_lock(match, order->agent, order->target);
    return refusal;
}

static const char *join(struct match *match, const struct order *order)
{
    const char *refusal = space_join_refusal(match, order->agent, order->target, order->args[0]);
    if (!refusal)
        space_join(match, order->agent, order->target, order->args[0]);
    return refusal;
}

static void raise_point(struct match *match, int32_t type, int32_t agent, int32_t index)
{
    const struct point *point = space_point_of(match, ship_of(match, agent)->progress.owner, index);
    struct event *event = match_event(match, type, agent, point->ship);
    event->args[0] = (int32_t)point->task;
    event->args[1] = index;
}

static const char *finish(struct match *match, struct ship *ship, const struct order *order)
{
    struct battle *battle = match->world;
    const struct point *point = space_current_point(match, order->agent);
    if (!point || ship->leader != NOBODY)
        return "it has no actionpoint under way";
    raise_point(match, E_FINISHED, order->agent, ship->progress.next - 1);
    ship->progress.task = TASK_NONE;
    if (point->wins) {
        /* Two teams that get there in one tick have drawn. */
        battle->winner = battle->over && battle->winner != ship->team ? NO_TEAM : ship->team;
        battle->ending = ENDING_GOAL;
        battle->over = true;
    }
    return NULL;
}

/* Skips to an actionpoint. The index one past the last skips all that are left. */
static const char *begin(struct match *match, struct ship *ship, const struct order *order)
{
    struct progress *progress = &ship->progress;
    const int32_t index = order->args[0];
    if (ship->leader != NOBODY || ship->rank > CONTROLLER_WINGMAN || index < progress->next ||
        index > design_of(match, progress->owner)->route.count)
        return "no such actionpoint is to come";
    for (; progress->next < index; progress->next++)
        raise_point(match, E_SKIPPED, order->agent, progress->next);
    const struct point *point = space_point_of(match, progress->owner, index);
    progress->task = point ? point->task : TASK_NONE;
    if (point)
        raise_point(match, E_ACTIONPOINT, order->agent, progress->next++);
    return NULL;
}

static const char *command(struct match *match, struct ship *ship, const struct order *order)
{
    if (ship->leader != NOBODY || (ship->wingman == NOBODY && ship->section == NOBODY))
        return "you lead no wing";
    ship->command = (enum command)order->args[0];
    match_event(match, E_COMMANDED, order->agent, ship->target)->args[0] = order->args[0];
    return NULL;
}

static const char *carry_out(struct match *match, const struct order *order)
{
    struct ship *ship = ship_of(match, order->agent);
    if (ship->life != LIFE_FLYING)
        return "the ship is not flying";
    if (ship->asleep)
        return "its controller waits for a trigger";
    switch (order->verb) {
    case V_TURN:
    case V_THROTTLE:
    case V_BOOST:
        return fly_by_hand(match, ship, order);
    case V_TARGET:
        return set_target(match, ship, order);
    case V_FIRE:
        return fire(match, ship, order);
    case V_DODGE:
        return dodge(match, ship, order);
    case V_LAUNCH:
        return launch(match, order);
    case V_JOIN:
        return join(match, order);
    case V_FINISH:
        return finish(match, ship, order);
    case V_BEGIN:
        return begin(match, ship, order);
    case V_COMMAND:
        return command(match, ship, order);
    default:
        return set_helm(match, ship, order);
    }
}

void space_obey(struct match *match, const struct order *order)
{
    const char *refusal = carry_out(match, order);
    if (refusal)
        match_refuse(match, order, refusal);
}
