/* Keys into orders, and how the clock runs for a person. */
#include <ctype.h>

#include "games/tank/draw/draw.h"

const struct key_help tank_keys[] = {
    {"arrows", "drive that way until told otherwise (also wasd, hjkl, numpad)"},
    {"Space", "fire, without stopping (also f)"},
    {".", "stop (also numpad 5)"},
    {"WASD", "stop and face that way (also HJKL)"},
    {0},
};

static struct order order_of(int32_t agent, enum tank_verb verb, int32_t way)
{
    return (struct order){(int16_t)agent, (int16_t)verb, NOBODY, {way}};
}

/* An order that changes nothing. Under --step it still lets a turn pass. */
static struct order carry_on(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    const struct tank *tank = &battle->tanks[agent];
    const struct order *held = match_held(match, agent, HOLD_TRACKS);
    if (held)
        return *held;
    return tank->driving ? order_of(agent, V_DRIVE, tank->facing) : order_of(agent, V_STOP, 0);
}

bool tank_key(struct controls *controls, int32_t key)
{
    const int32_t agent = controls->agent;
    const bool capital = key >= 'A' && key <= 'Z', fires = key == ' ' || key == 'f';
    struct cell direction = {0, 0};
    const bool steers = key_direction(capital ? tolower(key) : key, false, &direction);
    if (agent == NOBODY || !(steers || fires || key_is_stop(key)))
        return false;
    const struct field_view view = tank_view(controls->match);
    const bool able = view.battle->tanks[agent].alive && !tank_is_frozen(view.battle, agent);
    if (!able || key_is_stop(key))
        controls_order(controls, order_of(agent, V_STOP, 0));
    else if (steers)
        controls_order(controls, order_of(agent, capital ? V_FACE : V_DRIVE,
                                          way_toward((struct cell){0, 0}, direction)));
    else if (tank_gun_fault(controls->match, agent))
        controls_order(controls, carry_on(controls->match, agent));
    else
        controls_order(controls, order_of(agent, V_FIRE, 0));
    return true;
}

/* A stage holds until the first key, so that there is time to read the screen. */
enum pace tank_pace(const struct match *match)
{
    return match_tick(match) == 0 && match_person(match) != NOBODY ? PACE_PERSON : PACE_REAL;
}

/* A turn is the time that it takes to drive one cell. */
int32_t tank_turn_ticks(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    const struct tank *tank = &battle->tanks[int_max(agent, PLAYER)];
    const int32_t speed = tank_speed(match->knobs, tank);
    return (CELL + speed / 2) / speed;
}
