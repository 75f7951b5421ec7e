/* Fields show the state to brains, queries and JSON. Waits tell the inspector what a body cannot do
 * yet. */
#include "games/seek/mind/mind.h"

FIELD_READER(read_heading, angle_radians(seek_body(match, agent)->heading))
FIELD_READER(read_speed, seek_body(match, agent)->speed)
FIELD_READER(read_wrecks, fix_of(((const struct yard *)match->world)->wrecks))
FIELD_READER(read_collected, fix_of(((const struct yard *)match->world)->collected))
FIELD_READER(read_shields, fix_of(seek_shields_left(match)))

static fix perceive_speed(const struct match *match, int32_t observer, int32_t agent)
{
    return seek_is_fooled(match, observer, agent) ? 0 : read_speed(match, agent);
}

const struct field seek_agent_fields[] = {
    {"heading", read_heading, AS_NUMBER("radians"), .help = "from east, clockwise on the screen"},
    {"speed", read_speed, AS_NUMBER("units a tick"), "along its heading", perceive_speed},
    {0},
};

const struct field seek_world_fields[] = {
    {"wrecks", read_wrecks, AS_WHOLE(""), .help = "how many hunters have crashed"},
    {"collected", read_collected, AS_WHOLE("gems"), .help = "how many gems the target has taken"},
    {"shields_left", read_shields, AS_WHOLE(""),
     .help = "the touches that the target can still survive"},
    {0},
};

static int32_t ticks_to_dash(const struct match *match, int32_t agent)
{
    const struct yard *yard = match->world;
    return agent == TARGET ? int_max(0, yard->dash_ready_tick - match_tick(match)) : 0;
}

static int32_t ticks_to_enter(const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    return agent == TARGET || body->present ? 0 : int_max(0, body->entry_tick - match_tick(match));
}

const struct body_wait seek_waits[] = {
    {"breath", "until it may dash again", ticks_to_dash},
    {"entry", "until it may enter the yard", ticks_to_enter},
    {0},
};
