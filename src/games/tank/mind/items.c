/* What outside programs see besides the tanks. To a reader here, `agent` is the item's index. */
#include "games/tank/mind/mind.h"

static const struct battle *battle_of(const struct match *match)
{
    return match->world;
}

static const struct grid *map_of(const struct match *match)
{
    const struct maze *maze = match->data;
    return &maze->terrain;
}

static int32_t count_shells(const struct match *match)
{
    return battle_of(match)->shell_count;
}

FIELD_READER(shell_x, tank_shell_middle(&battle_of(match)->shells[agent]).x)
FIELD_READER(shell_y, tank_shell_middle(&battle_of(match)->shells[agent]).y)
FIELD_READER(shell_way, fix_of(battle_of(match)->shells[agent].way))
FIELD_READER(shell_speed, fix_of(battle_of(match)->shells[agent].speed) * TICKS_PER_SECOND / CELL)
FIELD_READER(shell_owner, fix_of(battle_of(match)->shells[agent].owner))

static const struct field shell_fields[] = {
    {"x", shell_x, AS_NUMBER("cells"), "its middle, from the left", NULL},
    {"y", shell_y, AS_NUMBER("cells"), "its middle, from the top", NULL},
    {"way", shell_way, AS_WORD(tank_way_names), "the way that it flies", NULL},
    {"speed", shell_speed, AS_NUMBER("cells/s"), "how fast it flies", NULL},
    {"owner", shell_owner, AS_AGENT, "the tank whose shell it is", NULL},
    {0},
};

static int32_t count_cells(const struct match *match)
{
    return map_of(match)->width * map_of(match)->height;
}

static bool has_changed(const struct match *match, int32_t cell)
{
    return tank_terrain(match)[cell] != map_of(match)->cells[cell];
}

/* A cell can only change into one of these. */
static const char *const glyphs[] = {[GROUND] = ".", [BRICK] = "#", [STEEL] = "@", NULL};

FIELD_READER(cell_x, fix_of(agent % map_of(match)->width))
FIELD_READER(cell_y, fix_of(agent / map_of(match)->width))
FIELD_READER(cell_now, fix_of(tank_terrain(match)[agent] & (BRICK | STEEL)))

static const struct field cell_fields[] = {
    {"x", cell_x, AS_WHOLE(""), "its column", NULL},
    {"y", cell_y, AS_WHOLE(""), "its row", NULL},
    {"now", cell_now, AS_WORD(glyphs), "what it has become, as a map draws it", NULL},
    {0},
};

static bool has_pickup(const struct match *match, int32_t index)
{
    (void)index;
    return battle_of(match)->pickup.until > 0;
}

FIELD_READER(pickup_x, place_middle(battle_of(match)->pickup.at).x)
FIELD_READER(pickup_y, place_middle(battle_of(match)->pickup.at).y)
FIELD_READER(pickup_kind, fix_of(battle_of(match)->pickup.gift))

static const struct field pickup_fields[] = {
    {"x", pickup_x, AS_WHOLE("cells"), "its middle, from the left", NULL},
    {"y", pickup_y, AS_WHOLE("cells"), "its middle, from the top", NULL},
    {"kind", pickup_kind, AS_WORD(tank_gift_names), "what it gives", NULL},
    {0},
};

static bool has_gate(const struct match *match, int32_t index)
{
    (void)index;
    return battle_of(match)->gate >= 0;
}

static struct vec3 gate_middle(const struct match *match)
{
    return place_middle((struct cell){battle_of(match)->gate, 0});
}

FIELD_READER(gate_x, gate_middle(match).x)
FIELD_READER(gate_y, gate_middle(match).y)

static const struct field gate_fields[] = {
    {"x", gate_x, AS_WHOLE("cells"), "the next enemy's middle, from the left", NULL},
    {"y", gate_y, AS_WHOLE("cells"), "the next enemy's middle, from the top", NULL},
    {0},
};

const struct item_list tank_items[] = {
    {"flying", .count = count_shells, .fields = shell_fields},
    {"changed", .count = count_cells, .is_present = has_changed, .fields = cell_fields},
    {"pickup", .is_single = true, .is_present = has_pickup, .fields = pickup_fields},
    {"gate", .is_single = true, .is_present = has_gate, .fields = gate_fields},
    {0},
};
