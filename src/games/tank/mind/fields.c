/* The state, as JSON, queries, brains and outside programs read it. */
#include "core/json.h"
#include "games/tank/rules/maze.h"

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

static void put_place(struct buffer *json, struct vec3 middle)
{
    json_number(json, "x", middle.x);
    json_number(json, "y", middle.y);
}

static void put_shells(const struct match *match, struct buffer *json)
{
    const struct battle *battle = match->world;
    json_array(json, "flying");
    for (const struct shell *s = battle->shells; s < battle->shells + battle->shell_count; s++) {
        json_object(json, NULL);
        put_place(json, tank_shell_middle(s));
        json_text(json, "way", tank_way_names[s->way]);
        json_number(json, "speed", fix_of(s->speed) * TICKS_PER_SECOND / CELL);
        json_text(json, "owner", setup_name(match->setup, s->owner));
        json_end_object(json);
    }
    json_end_array(json);
}

/* The cells that are no longer as the map has them. */
static void put_changes(const struct match *match, struct buffer *json)
{
    const struct grid *grid = &maze_of(match)->terrain;
    const uint8_t *terrain = tank_terrain(match);
    json_array(json, "changed");
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        if (terrain[i] == grid->cells[i])
            continue;
        json_object(json, NULL);
        json_whole(json, "x", i % grid->width);
        json_whole(json, "y", i / grid->width);
        json_text(json, "now", terrain[i] == BRICK ? "#" : terrain[i] == STEEL ? "@" : ".");
        json_end_object(json);
    }
    json_end_array(json);
}

void tank_observe(const struct match *match, int32_t team, struct buffer *json)
{
    const struct battle *battle = match->world;
    (void)team;
    put_shells(match, json);
    put_changes(match, json);
    if (battle->pickup.until > 0) {
        json_object(json, "pickup");
        put_place(json, place_middle(battle->pickup.at));
        json_text(json, "kind", tank_gift_names[battle->pickup.gift]);
        json_end_object(json);
    }
    if (battle->gate >= 0) {
        json_object(json, "gate");
        put_place(json, place_middle((struct cell){battle->gate, 0}));
        json_end_object(json);
    }
}
