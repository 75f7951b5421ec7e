/* The state, as JSON, queries, brains and outside programs read it. */
#include "games/tank/mind/mind.h"

static const struct maze *maze_of(const struct match *match)
{
    return match->data;
}

static const struct battle *battle_of(const struct match *match)
{
    return match->world;
}

static const struct tank *tank_of(const struct match *match, int32_t agent)
{
    return &battle_of(match)->tanks[agent];
}

FIELD_READER(read_facing, fix_of(tank_of(match, agent)->facing))
FIELD_READER(read_shield, fix_flag(tank_of(match, agent)->shield_until > match_tick(match)))
FIELD_READER(read_hull, fix_of(tank_of(match, agent)->hull))
FIELD_READER(read_hp, fix_of(tank_of(match, agent)->hp))
FIELD_READER(read_moving,
             fix_flag(tank_of(match, agent)->still == 0 && !tank_is_frozen(match->world, agent)))
FIELD_READER(read_carrier, fix_flag(tank_of(match, agent)->carrier))
FIELD_READER(read_lives, fix_of(battle_of(match)->lives))
FIELD_READER(read_score, fix_of(battle_of(match)->score))
FIELD_READER(read_stars, fix_of(battle_of(match)->stars))
FIELD_READER(read_enemies_left, fix_of(maze_of(match)->enemies - battle_of(match)->beaten))
FIELD_READER(read_shells, fix_of(battle_of(match)->shell_count))
FIELD_READER(read_frozen, fix_flag(battle_of(match)->frozen_until > 0))
FIELD_READER(read_hq_x, fix_of(maze_of(match)->hq.x + 1))
FIELD_READER(read_hq_y, fix_of(maze_of(match)->hq.y + 1))
FIELD_READER(read_hq_hp, fix_of(battle_of(match)->hq_hp))

const struct field tank_agent_fields[] = {
    {"facing", read_facing, AS_WORD(tank_way_names), "the way that its gun points", NULL},
    {"shield", read_shield, AS_FLAG, "whether shells bounce off it", NULL},
    {"hull", read_hull, AS_WORD(tank_hull_names), "which sets its speed and armour", NULL},
    {"hp", read_hp, AS_WHOLE(""), "the hits that it takes to destroy it", NULL},
    {"moving", read_moving, AS_FLAG, "whether it moved in the last tick", NULL},
    {"carrier", read_carrier, AS_FLAG, "whether hitting it drops a pick-up", NULL},
    {0},
};

const struct field tank_world_fields[] = {
    {"lives", read_lives, AS_WHOLE(""), "the defenders' tanks, with those in the maze", NULL},
    {"score", read_score, AS_WHOLE(""), "the defenders' points", NULL},
    {"stars", read_stars, AS_WHOLE(""), "upgrades of the defenders' gun, up to 3", NULL},
    {"enemies_left", read_enemies_left, AS_WHOLE(""), "in the maze or yet to come", NULL},
    {"shells", read_shells, AS_WHOLE(""), "how many are in the air", NULL},
    {"frozen", read_frozen, AS_FLAG, "whether the enemies are frozen", NULL},
    {"hq.x", read_hq_x, AS_WHOLE(""), "the headquarters' middle, in cells from the left", NULL},
    {"hq.y", read_hq_y, AS_WHOLE(""), "the headquarters' middle, in cells from the top", NULL},
    {"hq.hp", read_hq_hp, AS_WHOLE(""), "the hits that it takes to destroy it", NULL},
    {0},
};
