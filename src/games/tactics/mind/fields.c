/* The waits and fields that brains, traces and the inspector can read. */
#include "games/tactics/mind/mind.h"

static int32_t look_wait(const struct match *match, int32_t agent)
{
    const int32_t now = match_tick(match);
    return tactics_watching(match, agent) ? tactics_next_look(match, agent, now) - now : 0;
}

static int32_t turn_wait(const struct match *match, int32_t agent)
{
    const bool next = agent == tactics_first_in_queue(match) && tactics_at_work(match) == NOBODY;
    return next ? int_max(0, battle_of(match)->queue_tick - match_tick(match)) : 0;
}

static int32_t fire_wait(const struct match *match, int32_t agent)
{
    const struct aim *aim = &unit_of(match, agent)->aim;
    return aim->target == NOBODY ? 0 : int_max(0, aim->fire_tick - match_tick(match));
}

const struct body_wait tactics_waits[] = {
    {"look", "until it next looks for someone moving", look_wait},
    {"turn", "until it becomes active", turn_wait},
    {"fire", "until its shot", fire_wait},
    {0},
};

FIELD_READER(read_hp, fix_of(unit_of(match, agent)->hp))
FIELD_READER(read_energy, unit_of(match, agent)->energy)
FIELD_READER(read_moving, fix_flag(tactics_moving(match, agent)))
FIELD_READER(read_period, fix_of(unit_of(match, agent)->period_ms))
FIELD_READER(read_x, fix_of(unit_of(match, agent)->at.x))
FIELD_READER(read_y, fix_of(unit_of(match, agent)->at.y))
FIELD_READER(read_queued, fix_flag(unit_of(match, agent)->queued))
FIELD_READER(read_shot_taken, fix_flag(unit_of(match, agent)->fired))
FIELD_READER(read_next_look, fix_of(look_wait(match, agent)))
FIELD_READER(read_recharge, fix_of(tactics_recharge(match, agent)))
FIELD_READER(read_marking,
             fix_of(has_live(match, agent, SNIPE) ? unit_of(match, agent)->gear.target : NOBODY))
FIELD_READER(read_aiming, fix_of(unit_of(match, agent)->aim.target))

static fix read_trigger(const struct match *match, int32_t agent)
{
    const struct aim *aim = &unit_of(match, agent)->aim;
    return fix_flag(aim->target != NOBODY && match_tick(match) > aim->fire_tick &&
                    match_tick(match) <= aim->release_tick);
}

const struct field tactics_agent_fields[] = {
    {"x", read_x, AS_WHOLE(""), "its column, from 0 at the left", NULL},
    {"y", read_y, AS_WHOLE(""), "its row, from 0 at the top", NULL},
    {"hp", read_hp, AS_WHOLE(""), "its hit points", NULL},
    {"energy", read_energy, AS_NUMBER(""), "what it has left to walk with", NULL},
    {"moving", read_moving, AS_FLAG, "it is active and draws intercepting fire", NULL},
    {"period_ms", read_period, AS_WHOLE("ms"), "the time between its looks", NULL},
    {"aiming", read_aiming, AS_AGENT, "whom it is aiming at", NULL},
    {"trigger", read_trigger, AS_FLAG, "it is holding the trigger", NULL},
    {"queued", read_queued, AS_FLAG, "it may still act in this phase", NULL},
    {"shot_taken", read_shot_taken, AS_FLAG, "it has had this turn's shot", NULL},
    {"next_look", read_next_look, AS_WHOLE("ticks"), "until it looks; 0 if it keeps no watch",
     NULL},
    {"ability_in", read_recharge, AS_WHOLE("turns"), "until it has its ability again", NULL},
    {"marking", read_marking, AS_AGENT, "whom its aimed shot waits for", NULL},
    {0},
};

FIELD_READER(read_turn, fix_of(battle_of(match)->turn))
FIELD_READER(read_phase, fix_of(battle_of(match)->phase))
FIELD_READER(read_active, fix_of(battle_of(match)->active))

const struct field tactics_world_fields[] = {
    {"turn", read_turn, AS_WHOLE(""), "from 1", NULL},
    {"phase", read_phase, AS_WHOLE(""), "the team whose units act now", NULL},
    {"active", read_active, AS_AGENT, "the one unit that is acting", NULL},
    {0},
};
