#include <stdlib.h>
#include <string.h>

#include "core/movingai.h"
#include "core/text.h"
#include "games/tactics/rules/state.h"

/* On a Moving AI map the squads start about this many cells' walk apart, if there is room. */
enum { SQUAD_GAP = 32 };

struct loader {
    struct loading *loading;
    struct battlefield *battlefield;
    struct arena temporary; /* freed when the map has been read */
    uint8_t *prices; /* of every cell of an own map, whether or not the squads can get there */
    uint8_t *costs;  /* the battlefield's */
    int32_t *region; /* the indexes of the cells last opened */
    int32_t unit_count;
    struct error *error;
};

static void make_room(struct loader *in, int32_t width, int32_t height)
{
    struct arena *arena = in->loading->arena;
    in->costs = arena_new(arena, (size_t)width, (size_t)height);
    in->battlefield->costs = (struct grid){width, height, in->costs};
    in->region = memory_new((size_t)width * (size_t)height, sizeof *in->region);
}

/* Opens to walkers the region round a cell, lists it in `region`, and returns its size. The path
 * finder could do this, but on a large map it would touch ten times the memory. */
static int32_t open_region(struct loader *in, const struct grid *prices, struct cell from)
{
    static const struct cell sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int32_t count = 1;
    in->region[0] = grid_index(prices, from);
    in->costs[in->region[0]] = grid_at(prices, from);
    for (int32_t i = 0; i < count; i++) {
        const struct cell at = grid_cell(prices, in->region[i]);
        for (int32_t side = 0; side < COUNT(sides); side++) {
            const struct cell next = {at.x + sides[side].x, at.y + sides[side].y};
            const int32_t index = grid_index(prices, next);
            if (!grid_at(prices, next) || in->costs[index])
                continue;
            in->costs[index] = prices->cells[index];
            in->region[count++] = index;
        }
    }
    return count;
}

static void enlist(struct loader *in, int32_t team, enum unit_class class, struct cell at)
{
    struct recruit *recruit = &in->battlefield->recruits[in->unit_count++];
    const int32_t number = ++in->battlefield->squad_sizes[team];
    *recruit = (struct recruit){class, team, number, at, at, false, false};
    loading_agent(
        in->loading, line_of("%s%d", side_names[team], number).text,
        (struct seat){
            .name = word_of(
                line_of("%c%d", UNIT_LETTERS[team * CLASS_COUNT + (int32_t) class], number).text),
            .side = team,
            .playable = team == ALLY});
}

/* Own maps. */

static bool read_terrain(struct loader *in)
{
    static const uint8_t prices[WALL + 1] = {[GROUND] = 1, [ROUGH] = 2, [FLAG] = 1};
    const struct mapfile *file = &in->loading->file;
    if (!mapfile_check_picture(file, TERRAIN_LETTERS UNIT_LETTERS, MAP_LIMIT, in->error))
        return false;
    const int32_t width = file->rows[0].length, height = file->row_count;
    make_room(in, width, height);
    uint8_t *terrain = arena_new(in->loading->arena, (size_t)width, (size_t)height);
    in->battlefield->terrain = (struct grid){width, height, terrain};
    in->prices = arena_new(&in->temporary, (size_t)width, (size_t)height);
    for (int32_t y = 0, i = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++, i++) {
            const char *letters = TERRAIN_LETTERS, *letter = strchr(letters, file->rows[y].text[x]);
            terrain[i] = letter ? (uint8_t)(letter - letters) : GROUND;
            in->prices[i] = prices[terrain[i]];
        }
    return true;
}

static void note_cover(struct loader *in)
{
    const struct grid *terrain = &in->battlefield->terrain;
    struct grid *covers = &in->battlefield->covers;
    uint8_t *points =
        arena_new(in->loading->arena, (size_t)terrain->width + 2, (size_t)terrain->height + 2);
    *covers = (struct grid){terrain->width + 2, terrain->height + 2, points};
    for (int32_t i = 0; i < terrain->width * terrain->height; i++)
        for (int32_t point = 0; terrain->cells[i] == LOW_COVER && point < COMPASS_POINTS; point++) {
            const struct cell at = grid_cell(terrain, i), step = compass_step(point);
            points[grid_index(covers, (struct cell){at.x + 1 - step.x, at.y + 1 - step.y})] |=
                (uint8_t)(1 << point);
        }
}

static bool read_squad(struct loader *in, int32_t team)
{
    const struct mapfile *file = &in->loading->file;
    const char *letters = &UNIT_LETTERS[team * CLASS_COUNT];
    const int32_t before = in->unit_count;
    for (int32_t y = 0; y < file->row_count; y++)
        for (int32_t x = 0; x < file->rows[y].length; x++) {
            const char *letter = memchr(letters, file->rows[y].text[x], CLASS_COUNT);
            if (letter && in->unit_count == UNIT_LIMIT)
                return mapfile_error(file, x, y, in->error,
                                     line_of("more than %d units", UNIT_LIMIT).text);
            if (letter)
                enlist(in, team, (enum unit_class)(letter - letters), (struct cell){x, y});
        }
    return in->unit_count > before ||
           error_at(in->error, file->name, file->rows[0].line,
                    "the picture has no %s: add %c, %c or %c", team == ALLY ? "ally" : "enemy",
                    letters[SCOUT], letters[TROOPER], letters[SNIPER]);
}

static bool check_squads_meet(struct loader *in)
{
    const struct battlefield *battlefield = in->battlefield;
    const struct grid prices = {battlefield->costs.width, battlefield->costs.height, in->prices};
    open_region(in, &prices, battlefield->recruits[0].at);
    for (int32_t agent = 0; agent < in->unit_count; agent++) {
        const struct cell at = battlefield->recruits[agent].at;
        if (!grid_at(&battlefield->costs, at))
            return mapfile_error(&in->loading->file, at.x, at.y, in->error,
                                 line_of("%s is walled off: no way leads here from ally1",
                                         setup_name(in->loading->setup, agent))
                                     .text);
    }
    return true;
}

static bool find_flag(struct loader *in)
{
    struct battlefield *battlefield = in->battlefield;
    const struct mapfile *file = &in->loading->file;
    bool found = false;
    for (int32_t i = battlefield->terrain.width * battlefield->terrain.height - 1; i >= 0; i--) {
        if (battlefield->terrain.cells[i] != FLAG)
            continue;
        found = true;
        battlefield->flag = grid_cell(&battlefield->terrain, i);
        if (!in->costs[i])
            return mapfile_error(file, battlefield->flag.x, battlefield->flag.y, in->error,
                                 "the flag is walled in: no way leads to it");
    }
    const struct map_entry *entry = mapfile_find(file, "mission");
    return found || battlefield->mission == MISSION_WIPE_OUT ||
           error_at(in->error, file->name, entry ? entry->line : file->rows[0].line,
                    "this mission needs a flag: add * to the picture");
}

static struct recruit *named_recruit(struct loader *in, const char *name)
{
    const int32_t agent = setup_find(in->loading->setup, name, in->error);
    return agent < 0 ? NULL : &in->battlefield->recruits[agent];
}

static bool read_guards(struct loader *in, char *words)
{
    for (const char *name; (name = text_next_word(&words));) {
        struct recruit *recruit = named_recruit(in, name);
        if (!recruit)
            return false;
        recruit->guard = true;
    }
    return true;
}

static bool read_goal(struct loader *in, char *words)
{
    const char *name = text_next_word(&words);
    const char *across = text_next_word(&words);
    const char *down = text_next_word(&words);
    int64_t x, y;
    if (!down || text_next_word(&words) || !text_to_int(across, INT32_MIN, INT32_MAX, &x) ||
        !text_to_int(down, INT32_MIN, INT32_MAX, &y))
        return error_set(in->error, "a goal is a unit and a cell, such as 'enemy1 12,7'");
    struct recruit *recruit = named_recruit(in, name);
    if (!recruit)
        return false;
    const struct grid *terrain = &in->battlefield->terrain;
    const struct cell goal = {(int32_t)x, (int32_t)y};
    if (recruit->has_goal && !cell_equal(goal, recruit->goal))
        return error_set(in->error, "%s has another goal already", name);
    if (!grid_holds(terrain, goal))
        return error_set(in->error,
                         "the goal lies outside the picture, whose cells run from 0,0 to %d,%d",
                         terrain->width - 1, terrain->height - 1);
    if (!grid_at(&in->battlefield->costs, goal))
        return error_set(in->error, "the goal of %s at %d,%d is %s", name, goal.x, goal.y,
                         grid_at(terrain, goal) >= LOW_COVER ? "not open ground"
                                                             : "walled in: no way leads to it");
    recruit->goal = goal;
    recruit->has_goal = !cell_equal(goal, recruit->at);
    return true;
}

static bool read_assignments(struct loader *in)
{
    const struct mapfile *file = &in->loading->file;
    for (const struct map_entry *entry = file->entries; entry < file->entries + file->entry_count;
         entry++) {
        const bool goal = strcmp(entry->key, "goal") == 0;
        if (!goal && strcmp(entry->key, "guard") != 0)
            continue;
        char *words = arena_text(in->loading->arena, entry->value, strlen(entry->value));
        for (char *mark = words; (mark = strpbrk(mark, ",()"));)
            *mark = ' ';
        if (!(goal ? read_goal(in, words) : read_guards(in, words)))
            return error_place(in->error, file->name, entry->line);
    }
    return true;
}

static bool read_own(struct loader *in)
{
    if (!read_terrain(in))
        return false;
    note_cover(in);
    return read_squad(in, ALLY) && read_squad(in, ENEMY) && check_squads_meet(in) &&
           find_flag(in) && read_assignments(in);
}

/* Moving AI maps. */

/* Opens the largest region alone, and returns its size. */
static int32_t open_largest_region(struct loader *in, const struct grid *prices)
{
    const int32_t cells = prices->width * prices->height;
    struct cell best = {0, 0};
    int32_t most = 0;
    for (int32_t i = 0; i < cells; i++) {
        const bool fresh = prices->cells[i] && !in->costs[i];
        const int32_t size = fresh ? open_region(in, prices, grid_cell(prices, i)) : 0;
        best = size > most ? grid_cell(prices, i) : best;
        most = int_max(most, size);
    }
    memset(in->costs, 0, (size_t)prices->width * (size_t)prices->height);
    return most > 0 ? open_region(in, prices, best) : 0;
}

static bool is_taken(const struct loader *in, struct cell cell)
{
    for (int32_t agent = 0; agent < in->unit_count; agent++)
        if (cell_equal(in->battlefield->recruits[agent].at, cell))
            return true;
    return false;
}

/* Puts a squad in the free cells nearest to `centre`, and returns a cell for the next squad. */
static struct cell deploy(struct loader *in, int32_t team, struct cell centre, int32_t size)
{
    static const enum unit_class classes[] = {TROOPER, SCOUT, TROOPER, SNIPER};
    const struct grid *costs = &in->battlefield->costs;
    struct path_finder *finder = path_finder_new(&in->temporary, costs->width * costs->height);
    const int32_t count =
        path_flood(finder, costs, PATH_EIGHT, centre, fix_of(2 * size + SQUAD_GAP));
    for (int32_t i = 0, placed = 0; placed < size; i++)
        if (!is_taken(in, path_reached(finder, i)))
            enlist(in, team, classes[placed++ % COUNT(classes)], path_reached(finder, i));
    int32_t far = count - 1;
    while (path_cost(finder, path_reached(finder, far)) > FIX(SQUAD_GAP))
        far--;
    return path_reached(finder, far);
}

static bool read_foreign(struct loader *in)
{
    struct loading *loading = in->loading;
    struct grid prices;
    if (!movingai_read_map(loading->name, loading->text, loading->arena, &prices, in->error))
        return false;
    if (in->battlefield->mission != MISSION_WIPE_OUT)
        return error_at(in->error, loading->name, 1,
                        "a Moving AI map has no flag, so its mission must be wipe_out");
    make_room(in, prices.width, prices.height);
    uint8_t *terrain = arena_new(loading->arena, (size_t)prices.width, (size_t)prices.height);
    for (int32_t i = 0; i < prices.width * prices.height; i++)
        terrain[i] = prices.cells[i] ? GROUND : WALL;
    in->battlefield->terrain = (struct grid){prices.width, prices.height, terrain};

    const int32_t squad = fix_int(loading->knobs[K_SQUAD]);
    const int32_t room = open_largest_region(in, &prices);
    if (room < 2 * squad)
        return error_at(in->error, loading->name, 1,
                        "no room for two squads of %d: the largest open region has %d cell%s",
                        squad, room, room == 1 ? "" : "s");
    struct dice_run dice = {loading->seed, hash_text("deploy"), 0};
    const struct cell home = grid_cell(&prices, in->region[dice_next(&dice, 0, room - 1)]);
    deploy(in, ENEMY, deploy(in, ALLY, home, squad), squad);
    return true;
}

bool tactics_load(struct loading *loading, struct error *error)
{
    struct loader in = {.loading = loading, .error = error};
    in.battlefield = arena_new(loading->arena, 1, sizeof *in.battlefield);
    in.battlefield->mission = (enum mission)fix_int(loading->knobs[K_MISSION]);
    const bool ok = loading->foreign ? read_foreign(&in) : read_own(&in);
    free(in.region);
    arena_free(&in.temporary);
    if (!ok)
        return false;
    loading->data = in.battlefield;
    loading->world_size = sizeof(struct battle) + (size_t)in.unit_count * sizeof(struct unit);
    return true;
}
