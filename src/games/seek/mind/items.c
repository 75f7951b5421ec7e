/* What outside programs are told of besides the agents: gems, warnings at gates, and the exit. */
#include "games/seek/mind/mind.h"

static const struct gem *gem_in(const struct match *match, int32_t slot)
{
    const struct yard *yard = match->world;
    return &yard->gems[slot];
}

static struct vec2 start_of(const struct match *match, int32_t agent)
{
    const struct layout *layout = match->data;
    return layout->starts[agent];
}

static int32_t count_gem_slots(const struct match *match)
{
    (void)match;
    return GEM_LIMIT;
}

static bool has_gem(const struct match *match, int32_t slot)
{
    return gem_in(match, slot)->present;
}

static int32_t count_agents(const struct match *match)
{
    return match->agent_count;
}

static bool has_exit(const struct match *match, int32_t index)
{
    (void)index;
    return seek_exit_is_open(match);
}

/* In a reader, `agent` is the item's index: a gem's slot, or the hunter that is about to enter. */
FIELD_READER(read_gem_x, gem_in(match, agent)->at.x)
FIELD_READER(read_gem_y, gem_in(match, agent)->at.y)
FIELD_READER(read_gate_x, start_of(match, seek_body(match, agent)->gate).x)
FIELD_READER(read_gate_y, start_of(match, seek_body(match, agent)->gate).y)
FIELD_READER(read_exit_x, start_of(match, TARGET).x)
FIELD_READER(read_exit_y, start_of(match, TARGET).y)

static const struct field gem_fields[] = {
    {"x", read_gem_x, .form = AS_NUMBER("units")},
    {"y", read_gem_y, .form = AS_NUMBER("units")},
    {0},
};

static const struct field gate_fields[] = {
    {"x", read_gate_x, .form = AS_NUMBER("units")},
    {"y", read_gate_y, .form = AS_NUMBER("units")},
    {0},
};

static const struct field exit_fields[] = {
    {"x", read_exit_x, .form = AS_NUMBER("units")},
    {"y", read_exit_y, .form = AS_NUMBER("units")},
    {0},
};

const struct item_list seek_items[] = {
    {"gems", .count = count_gem_slots, .is_present = has_gem, .fields = gem_fields},
    {"warnings", .count = count_agents, .is_present = seek_is_announced, .fields = gate_fields},
    {"exit", .is_single = true, .is_present = has_exit, .fields = exit_fields},
    {0},
};
