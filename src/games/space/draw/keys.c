/* Keys into orders. */
#include "games/space/draw/draw.h"

const struct key_help space_keys[] = {
    {"Left Right", "turn by 30 degrees (also a d, h l, 4 6)"},
    {"Up Down", "throttle up, down (also w s, k j, 8 2)"},
    {".", "stop"},
    {"Space", "fire a burst of three"},
    {"m", "lock on to the target, and fire a missile"},
    {"c", "set course for the target"},
    {"b", "boost"},
    {"r", "roll: dodge a bullet, or shake off a missile that is close"},
    {"Tab t", "next target, nearest target (watching: follow a ship)"},
    {"F A P E", "wing: form up, attack my target, protect me, engage freely"},
    {"[ ]", "zoom out, in"},
    {"f", "fit all ships, or follow"},
    {"v", "side view"},
    {0},
};

static bool view_key(struct space_view *view, int32_t key)
{
    if (key == '[' || key == PRESS_WHEEL_DOWN)
        view->zoom = int_min(view->zoom + 1, ZOOM_FARTHEST);
    else if (key == ']' || key == PRESS_WHEEL_UP)
        view->zoom = int_max(view->zoom - 1, ZOOM_NEAREST);
    else if (key == 'f')
        view->fit = !view->fit;
    else if (key == 'v')
        view->side = !view->side;
    else
        return false;
    return true;
}

static bool watching_key(struct controls *controls, int32_t key)
{
    struct space_view *view = controls->view;
    const int32_t count = controls->match->agent_count;
    const bool unled = view->watched == 0 && (key == 'f' || key == '[' || key == ']');
    if (key != PRESS_TAB && key != PRESS_BACK_TAB && !unled)
        return view_key(view, key);
    for (int32_t tries = 0; tries < count; tries++) {
        view->watched = (view->watched + (key == PRESS_BACK_TAB ? 2 * count - 2 : 0)) % count + 1;
        if (ship_flies(controls->match, view->watched - 1))
            break;
    }
    view->fit = false;
    return true;
}

/* Orders ships by distance, and then by index. */
static int64_t distance_rank(const struct match *match, int32_t agent, int32_t other)
{
    const fix distance = vec3_distance(ship_of(match, agent)->at, ship_of(match, other)->at);
    return distance / FIX_ONE * SHIP_LIMIT + other;
}

/* The next enemy beyond `after`, going round to the nearest; NOBODY gives the nearest. */
static int32_t next_enemy(const struct match *match, int32_t agent, int32_t after)
{
    const int64_t passed = after == NOBODY ? -1 : distance_rank(match, agent, after);
    int64_t best = INT64_MAX;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (ship_flies(match, other) && space_is_enemy(match, agent, other)) {
            const int64_t rank = distance_rank(match, agent, other);
            best = fix_min(best, rank > passed ? rank : rank + (INT64_C(1) << 50));
        }
    return best == INT64_MAX ? NOBODY : (int32_t)(best % SHIP_LIMIT);
}

/* The way to roll: away from the line of the bullet that threatens, if one does. */
static enum side_step roll_way(const struct ship *ship)
{
    const struct vec3 right = space_right_of(ship->nose);
    if (ship->threat.shooter == NOBODY)
        return STEP_RIGHT;
    if (fix_abs(vec3_dot(vec3_resize(ship->threat.way, FIX_ONE), right)) > FIX(0.7))
        return ship->threat.miss.y > 0 ? STEP_DOWN : STEP_UP;
    return vec3_dot(ship->threat.miss, right) > 0 ? STEP_LEFT : STEP_RIGHT;
}

static bool give(struct controls *controls, enum space_verb verb, int32_t target, int32_t argument)
{
    controls_give(controls, (int32_t)verb, target, argument);
    return true;
}

static bool set_course(struct controls *controls)
{
    const struct ship *ship = ship_of(controls->match, controls->agent);
    struct vec3 goal;
    if (ship->target != NOBODY) {
        goal = space_lead(controls->match, controls->agent, ship->target);
    } else if (!space_find_marker(controls->match, controls->agent, &goal)) {
        controls->message = line_of("There is no target.");
        return true;
    }
    return give(controls, V_TURN, NOBODY, fix_round(space_turn_to(ship, goal)));
}

static bool flying_key(struct controls *controls, int32_t key)
{
    const struct match *match = controls->match;
    const int32_t agent = controls->agent;
    const struct ship *ship = ship_of(match, agent);
    struct cell way;
    if (key_is_stop(key))
        return controls->stepping || give(controls, V_THROTTLE, NOBODY, -THROTTLE_BOOST);
    switch (key) {
    case ' ':
        return give(controls, V_FIRE, ship->target, BURST_LIMIT);
    case 'm':
        return give(controls, V_LAUNCH, ship->target, 0);
    case 'b':
        return give(controls, V_BOOST, NOBODY, 0);
    case 'r':
        return give(controls, V_DODGE, NOBODY, (int32_t)roll_way(ship));
    case 't':
    case PRESS_TAB:
        return give(controls, V_TARGET,
                    next_enemy(match, agent, key == 't' ? NOBODY : ship->target), 0);
    case 'c':
        return set_course(controls);
    case 'E':
        return give(controls, V_COMMAND, NOBODY, COMMAND_FREE);
    case 'F':
        return give(controls, V_COMMAND, NOBODY, COMMAND_FORM);
    case 'A':
        return give(controls, V_COMMAND, NOBODY, COMMAND_ATTACK);
    case 'P':
        return give(controls, V_COMMAND, NOBODY, COMMAND_PROTECT);
    default:
        if (!key_direction(key, false, &way))
            return false;
        return way.x != 0 ? give(controls, V_TURN, NOBODY, way.x * TURN_STEP)
                          : give(controls, V_THROTTLE, NOBODY, -way.y);
    }
}

bool space_key(struct controls *controls, int32_t key)
{
    if (controls->inspecting)
        return view_key(controls->view, key);
    if (controls->agent == NOBODY)
        return watching_key(controls, key);
    return view_key(controls->view, key) || flying_key(controls, key);
}
