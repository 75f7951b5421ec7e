/* Clouds and live grenades, for outside programs. Each has the index of the unit that threw it. */
#include "games/tactics/mind/mind.h"

static int32_t count_throwers(const struct match *match)
{
    return match->agent_count;
}

static bool has_cloud(const struct match *match, int32_t agent)
{
    return has_live(match, agent, SMOKE);
}

static bool has_grenade(const struct match *match, int32_t agent)
{
    return has_live(match, agent, GRENADE);
}

FIELD_READER(read_x, fix_of(unit_of(match, agent)->gear.at.x))
FIELD_READER(read_y, fix_of(unit_of(match, agent)->gear.at.y))
FIELD_READER(read_team, fix_of(team_of(match, agent)))

static const struct field fields[] = {
    {"x", read_x, AS_WHOLE(""), "the column of its middle", NULL},
    {"y", read_y, AS_WHOLE(""), "the row of its middle", NULL},
    {"team", read_team, AS_WHOLE(""), "the team that threw it", NULL},
    {0},
};

const struct item_list tactics_items[] = {
    {"smoke", false, count_throwers, has_cloud, fields},
    {"grenades", false, count_throwers, has_grenade, fields},
    {0},
};
