/* Turns a map into the plan. In its picture # is rock, . a room's floor, : a corridor, + a door,
 * and a digit the middle of that room. */
#include <string.h>

#include "core/text.h"
#include "games/floor/rules/rules.h"

enum { NO_PART = 255 };

/* Gives a number to all that is joined to a cell: the rest of its room, or of its way. */
static void spread_part(struct plan *plan, struct cell from, int32_t part)
{
    const bool is_room = terrain_at(plan, from) == ROOM_FLOOR;
    struct cell queue[PLAN_CELLS];
    int32_t count = 0;
    queue[count++] = from;
    plan->part[plan_index(from)] = (uint8_t)part;
    for (int32_t i = 0; i < count; i++)
        for (int32_t point = 0; point < COMPASS_POINTS; point += 2) {
            const struct cell next = cell_plus(queue[i], compass_step(point));
            const enum terrain terrain = terrain_at(plan, next);
            if (terrain == ROCK || (terrain == ROOM_FLOOR) != is_room ||
                plan->part[plan_index(next)] != NO_PART)
                continue;
            plan->part[plan_index(next)] = (uint8_t)part;
            queue[count++] = next;
        }
}

static void read_terrain(struct plan *plan, const struct mapfile *file)
{
    memset(plan->part, NO_PART, sizeof plan->part);
    for (int32_t y = 0; y < file->row_count; y++)
        for (int32_t x = 0; x < file->rows[y].length; x++) {
            const char symbol = file->rows[y].text[x];
            plan->terrain[plan_index((struct cell){x, y})] = symbol == '#'   ? ROCK
                                                             : symbol == ':' ? CORRIDOR
                                                             : symbol == '+' ? DOOR
                                                                             : ROOM_FLOOR;
        }
}

static bool read_rooms(struct plan *plan, const struct mapfile *file, struct error *error)
{
    uint32_t found = 0;
    for (int32_t y = 0; y < file->row_count; y++)
        for (int32_t x = 0; x < file->rows[y].length; x++) {
            const struct cell cell = {x, y};
            const int32_t room = file->rows[y].text[x] - '0';
            if (room < 0 || room >= ROOM_LIMIT)
                continue;
            if (has_bit(found, room) || plan->part[plan_index(cell)] != NO_PART)
                return mapfile_error(file, x, y, error, "each room has one digit of its own");
            found |= 1U << room;
            plan->rooms[room].middle = cell;
            plan->room_count++;
            spread_part(plan, cell, room);
        }
    if (plan->room_count < 2 || found != (1U << plan->room_count) - 1)
        return error_at(error, file->name, file->rows[0].line,
                        "number two rooms or more from 0, leaving no digit out");
    return true;
}

/* Returns what is wrong with a cell, or NULL. */
static const char *read_way(struct plan *plan, struct cell cell)
{
    if (plan->part[plan_index(cell)] == NO_PART) {
        if (terrain_at(plan, cell) == ROOM_FLOOR)
            return "this room has no digit";
        if (plan->way_count == WAY_LIMIT)
            return "more than 24 corridors";
        spread_part(plan, cell, plan->way_count++);
    }
    for (int32_t point = 0; terrain_at(plan, cell) == DOOR && point < COMPASS_POINTS; point += 2) {
        const int32_t room = room_at(plan, cell_plus(cell, compass_step(point)));
        if (room == NO_ROOM || room == NO_PART)
            continue;
        if (plan->door_count == DOOR_LIMIT)
            return "more than 64 doors";
        plan->rooms[room].ways |= 1U << plan->part[plan_index(cell)];
        plan->doors[plan->door_count++] =
            (struct door){cell, room, compass_names[(point + 4) % COMPASS_POINTS]};
    }
    return NULL;
}

/* Cuts a key's value at each '|', and keeps at most `limit` pieces. */
static int32_t split(struct loading *loading, const char *value, const char **pieces, int32_t limit)
{
    int32_t count = 0;
    for (char *rest = arena_text(loading->arena, value, strlen(value)); *rest && count < limit;) {
        char *piece = rest;
        rest += strcspn(rest, "|");
        if (*rest)
            *rest++ = '\0';
        text_make_safe(piece);
        pieces[count++] = text_trim(piece);
    }
    return count;
}

static bool read_content(struct loading *loading, struct plan *plan, int32_t index,
                         struct error *error)
{
    const struct map_entry *entry = mapfile_find(&loading->file, line_of("room%d", index).text);
    struct room *room = &plan->rooms[index];
    if (has_bit((uint32_t)fix_int(loading->knobs[K_CLEARED]), index))
        return true;
    if (!entry && index == plan->room_count - 1) {
        room->glyph = '>';
        room->title = "the stairs";
    }
    if (!entry)
        return true;
    const char *pieces[2 + NOTE_LIMIT];
    const int32_t count = split(loading, entry->value, pieces, COUNT(pieces));
    if (index >= plan->room_count)
        return error_at(error, loading->name, entry->line, "the picture has no room %d", index);
    if (count < 2 || strlen(pieces[0]) != 1)
        return error_at(error, loading->name, entry->line,
                        "expected one ASCII character and a title, as in \"$|a shop|buy cards\"");
    room->glyph = pieces[0][0];
    room->title = pieces[1];
    for (int32_t i = 2; i < count; i++)
        room->notes[room->note_count++] = pieces[i];
    return true;
}

static bool check_reach(const struct plan *plan, const struct mapfile *file, struct error *error)
{
    int16_t steps[PLAN_CELLS];
    floor_measure(plan, plan->rooms[0].middle, steps);
    for (int32_t i = 0; i < PLAN_CELLS; i++)
        if (plan->terrain[i] != ROCK && steps[i] == NO_ROUTE)
            return mapfile_error(file, plan_cell(i).x, plan_cell(i).y, error,
                                 "this cannot be reached from room 0 without entering another");
    return true;
}

static struct cell knob_cell(const fix *knobs, enum floor_knob x)
{
    return (struct cell){fix_int(knobs[x]), fix_int(knobs[x + 1])};
}

/* A place that is in the rock, as the default is, stands for the start of a fresh floor. */
static void place_walkers(struct plan *plan, const fix *knobs)
{
    const struct cell you = knob_cell(knobs, K_YOU_X), keeper = knob_cell(knobs, K_KEEPER_X);
    plan->starts[YOU] = terrain_at(plan, you) == ROCK ? plan->rooms[0].middle : you;
    plan->starts[KEEPER] = terrain_at(plan, keeper) == ROCK || cell_equal(keeper, plan->starts[YOU])
                               ? floor_lair(plan, plan->starts[YOU])
                               : keeper;
}

bool floor_load(struct loading *loading, struct error *error)
{
    const struct mapfile *file = &loading->file;
    struct plan *plan = arena_new(loading->arena, 1, sizeof *plan);
    if (!mapfile_check_picture(file, "#.:+0123456789", PLAN_WIDTH, error))
        return false;
    if (file->row_count > PLAN_HEIGHT)
        return mapfile_error(file, 0, PLAN_HEIGHT, error, "a floor has at most 19 rows");
    read_terrain(plan, file);
    if (!read_rooms(plan, file, error))
        return false;
    for (int32_t i = 0; i < PLAN_CELLS; i++) {
        const char *fault = plan->terrain[i] == ROCK ? NULL : read_way(plan, plan_cell(i));
        if (fault)
            return mapfile_error(file, plan_cell(i).x, plan_cell(i).y, error, fault);
    }
    for (int32_t room = 1; room < ROOM_LIMIT; room++)
        if (!read_content(loading, plan, room, error))
            return false;
    if (!check_reach(plan, file, error))
        return false;
    const struct map_entry *hand = mapfile_find(file, "hand");
    plan->hand_count = hand ? split(loading, hand->value, plan->hand, HAND_LIMIT) : 0;
    place_walkers(plan, loading->knobs);

    loading_agent(loading, "you",
                  (struct seat){.name = word_of("the delver"), .side = ALLY, .playable = true});
    loading_agent(loading, "keeper", (struct seat){.name = word_of("the keeper"), .side = ENEMY});
    loading->data = plan;
    loading->world_size = sizeof(struct visit);
    loading->census = (struct census){"rooms", plan->room_count};
    return true;
}
