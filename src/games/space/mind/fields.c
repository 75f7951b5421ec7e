/* What brains, queries and the inspector can read of a ship and of the battle. */
#include "games/space/mind/mind.h"

const char *const space_stance_names[] = {[V_PURSUE] = "attack",  [V_LURE] = "defend",
                                          [V_EXTEND] = "break",   [V_FORM] = "form",
                                          [V_ESCORT] = "escort",  [V_FLY] = "fly",
                                          [V_WAYPOINT] = "route", [V_DASH] = "dash",
                                          [V_HALT] = "wait",      NULL};

FIELD_READER(read_z, ship_of(match, agent)->at.z)
FIELD_READER(read_hp, ship_of(match, agent)->hp)
FIELD_READER(read_shield, ship_of(match, agent)->shield)
FIELD_READER(read_speed, (TICKS_PER_SECOND * ship_of(match, agent)->speed))
FIELD_READER(read_heat, ship_of(match, agent)->heat)
FIELD_READER(read_missiles, fix_of(ship_of(match, agent)->missiles))
FIELD_READER(read_role, fix_of(space_role_of(match, agent)))
FIELD_READER(read_leader, fix_of(ship_of(match, agent)->leader))
FIELD_READER(read_target, fix_of(ship_of(match, agent)->target))
FIELD_READER(read_action, fix_of(ship_of(match, space_head_of(match, agent))->progress.task))

static fix read_stance(const struct match *match, int32_t agent)
{
    const struct order *helm = match_held(match, agent, HOLD_HELM);
    return fix_of(helm ? helm->verb : -1);
}

const struct field space_agent_fields[] = {
    {"z", read_z, AS_NUMBER(""), "its third coordinate; y is its height", NULL},
    {"hp", read_hp, AS_NUMBER(""), "its health", NULL},
    {"shield", read_shield, AS_NUMBER(""), "which is hit first, and recovers", NULL},
    {"speed", read_speed, AS_NUMBER("a second"), "along its nose", NULL},
    {"role", read_role, AS_WORD(space_role_names), "what it is in its division", NULL},
    {"leader", read_leader, AS_AGENT, "the ship that it follows", NULL},
    {"target", read_target, AS_AGENT, "what its gun follows", NULL},
    {"action", read_action, AS_WORD(space_task_names), "its division's actionpoint", NULL},
    {"stance", read_stance, AS_WORD(space_stance_names), "what its helm is doing", NULL},
    {"heat", read_heat, AS_NUMBER("%"), "of its gun, which fails at 100", NULL},
    {"missiles", read_missiles, AS_WHOLE(""), "how many it has left", NULL},
    {0},
};

FIELD_READER(read_bullets, fix_of(((const struct battle *)match->world)->bullet_count))

const struct field space_world_fields[] = {
    {"bullets", read_bullets, AS_WHOLE(""), "how many are in flight", NULL}, {0}};

static int32_t reload_left(const struct match *match, int32_t agent)
{
    return int_max(0, ship_of(match, agent)->loaded_tick - match_tick(match));
}

const struct body_wait space_waits[] = {
    {"reload", "until it may fire again", reload_left},
    {"thrusters", "until it may dodge again", space_dodge_wait},
    {"launcher", "until it may lock on again", space_launcher_wait},
    {0},
};
