/* Random mazes. They are drawn in tiles of 2 x 2 cells and mirrored left to right, so that every
 * gap fits a tank and neither flank is the weaker. */
#include <string.h>

#include "games/tank/rules/rules.h"

enum { COLUMNS = 13, ROWS = 10, MIDDLE = COLUMNS / 2, HOME_COLUMN = MIDDLE - 2 };
enum { HUNTER_DEPTH = 8, FLOOR_DEPTHS = 4 };

struct plan {
    char tiles[ROWS][COLUMNS];
    struct dice_run dice;
};

static int32_t roll(struct plan *plan, int32_t low, int32_t high)
{
    return dice_next(&plan->dice, low, high);
}

static char one_of(struct plan *plan, const char *tiles)
{
    return tiles[roll(plan, 0, (int32_t)strlen(tiles) - 1)];
}

/* The top row stays open for the enemies. */
static void put(struct plan *plan, int32_t x, int32_t y, char tile)
{
    if (x >= 0 && x < COLUMNS && y > 0 && y < ROWS)
        plan->tiles[y][x] = plan->tiles[y][COLUMNS - 1 - x] = tile;
}

static void lay_lanes(struct plan *plan)
{
    const int32_t crossing = roll(plan, 3, 5);
    for (int32_t x = roll(plan, 0, 1); x <= MIDDLE; x += 2)
        for (int32_t y = 1; y < ROWS - 1; y++)
            if (y != crossing)
                put(plan, x, y, one_of(plan, "########@."));
    put(plan, roll(plan, 0, MIDDLE), crossing, '@');
}

static void lay_rooms(struct plan *plan)
{
    const int32_t wall = roll(plan, 2, 4), upper = roll(plan, 2, 3), lower = roll(plan, 5, 6);
    for (int32_t x = 0; x <= MIDDLE; x++) {
        put(plan, x, upper, one_of(plan, "####@"));
        put(plan, x, lower, one_of(plan, "####@"));
    }
    for (int32_t y = 1; y < ROWS - 2; y++)
        put(plan, wall, y, one_of(plan, "####@"));
    put(plan, wall, roll(plan, upper + 1, lower - 1), '.');
    for (int32_t y = upper; y <= lower; y += lower - upper) {
        put(plan, roll(plan, 0, wall - 1), y, '.');
        put(plan, roll(plan, wall + 1, MIDDLE), y, '.');
    }
}

static void lay_blocks(struct plan *plan)
{
    for (int32_t count = roll(plan, 11, 14); count > 0; count--) {
        const int32_t x = roll(plan, 0, MIDDLE), y = roll(plan, 1, ROWS - 2);
        const int32_t across = roll(plan, 0, 1);
        const char tile = one_of(plan, "####@");
        put(plan, x, y, tile);
        put(plan, x + across, y + !across, '#');
    }
}

static void lay_river(struct plan *plan)
{
    const int32_t y = roll(plan, 3, 5), bridge = roll(plan, 0, 2), ford = roll(plan, 4, MIDDLE);
    for (int32_t x = 0; x <= MIDDLE; x++)
        put(plan, x, y, '~');
    for (int32_t bank = -1; bank <= 1; bank++) {
        put(plan, bridge, y + bank, '.');
        put(plan, ford, y + bank, bank == 0 ? '#' : '.');
    }
}

/* Lays a blot of forest or ice over open ground. */
static void lay_patch(struct plan *plan, char tile)
{
    struct cell at = {.x = roll(plan, 0, MIDDLE)};
    at.y = roll(plan, 2, ROWS - 4);
    for (int32_t steps = roll(plan, 8, 14); steps > 0; steps--) {
        if (plan->tiles[at.y][at.x] == '.')
            put(plan, at.x, at.y, tile);
        at.x = int_clamp(at.x + roll(plan, -1, 1), 0, MIDDLE);
        at.y = int_clamp(at.y + roll(plan, -1, 1), 1, ROWS - 3);
    }
}

/* Clears room round the headquarters, and lays steel against shots from the top row. */
static void lay_yard(struct plan *plan)
{
    for (int32_t x = HOME_COLUMN; x <= MIDDLE; x++)
        for (int32_t y = ROWS - 2; y < ROWS; y++)
            put(plan, x, y, '.');
    put(plan, MIDDLE, roll(plan, ROWS - 4, ROWS - 3), '@');
    put(plan, HOME_COLUMN - 2, ROWS - 1, '#');
}

static bool is_hard(char tile)
{
    return tile == '@' || tile == '~';
}

/* The headquarters and its wall count as closed. */
static bool is_closed(const struct plan *plan, int32_t x, int32_t y)
{
    return is_hard(plan->tiles[y][x]) || (int_abs(x - MIDDLE) <= 1 && y >= ROWS - 2);
}

/* Flood-fills `reached` from a tile. */
static void reach(const struct plan *plan, bool reached[ROWS][COLUMNS], int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= COLUMNS || y >= ROWS || reached[y][x] || is_closed(plan, x, y))
        return;
    reached[y][x] = true;
    reach(plan, reached, x - 1, y);
    reach(plan, reached, x + 1, y);
    reach(plan, reached, x, y - 1);
    reach(plan, reached, x, y + 1);
}

/* Turns steel and water into brick, upward from each pocket, until the top row reaches them all. */
static void connect(struct plan *plan)
{
    for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
        const int32_t x = i % COLUMNS, y = i / COLUMNS;
        if (is_closed(plan, x, y))
            continue;
        bool reached[ROWS][COLUMNS] = {{false}};
        reach(plan, reached, 0, 0);
        for (int32_t above = y; above > 0 && !reached[above][x]; above--)
            if (is_hard(plan->tiles[above][x]))
                put(plan, x, above, '#');
    }
}

static char cell_at(const struct plan *plan, int32_t x, int32_t y)
{
    const int32_t across = x - 2 * MIDDLE, down = y - 2 * (ROWS - 1);
    if (across >= 0 && across < 2 && down >= 0)
        return 'H';
    if (across >= -1 && across < 3 && down >= -1)
        return '#';
    return (char)(x / 2 == HOME_COLUMN && down >= 0 ? 'P' : plan->tiles[y / 2][x / 2]);
}

static const char *brain_at(int32_t depth)
{
    if (depth >= HUNTER_DEPTH)
        return "hunter";
    return depth == 1 ? "dumb" : depth <= 4 ? "classic" : "clever";
}

/* The first hunters are slow to reload, which softens the step up to them. */
static void write_enemies(int32_t depth, struct buffer *text)
{
    const int32_t seasoning = depth - HUNTER_DEPTH;
    const int32_t at_once = int_min(3 + depth / 5, 8);
    buffer_printf(text, "enemy = %s\n", brain_at(depth));
    if (seasoning >= 0)
        buffer_printf(text, "hunter_delay_ms = %d\n", int_max(0, 1600 - 325 * seasoning));
    buffer_printf(text, "level = %d\n", int_min(2 * depth - 1, 45));
    buffer_printf(text, "enemies = %d\n", int_min(20 + depth / 2, 36));
    buffer_printf(text, "at_once = %d\nentry_ms = 3200\n", at_once);
    buffer_printf(text, "fast_share = 0.%02d\n", int_min(4 * depth, 30));
    buffer_printf(text, "power_share = 0.%02d\n", int_min(3 * (depth - 1), 30));
    buffer_printf(text, "armoured_share = 0.%02d\n\n", int_min(3 * (depth - 1), 40));
}

/* A run's match is short, and is played with one life. Each floor has four depths: the first has
 * published tanks with quick guns, and the others hunters. */
static void write_gauntlet_enemies(int32_t depth, struct buffer *text)
{
    const bool hunts = depth > FLOOR_DEPTHS;
    const int32_t shot_ms = depth == 1 ? 3000
                            : hunts    ? int_max(1500, 2950 - 55 * depth)
                                       : 1500 - 100 * depth;
    buffer_printf(text, "enemy = %s\n", depth == 1 ? "dumb" : hunts ? "hunter" : "classic");
    buffer_printf(text, "clever_shot_ms = %d\ndumb_shot_ms = %d\n", shot_ms, shot_ms);
    buffer_printf(text, "level = 1\nlives = %d\n", depth == 1 ? 3 : 1);
    buffer_printf(text, "enemies = %d\n", depth == 1 ? 14 : hunts ? int_min(5 + depth, 20) : 12);
    buffer_printf(text, "at_once = %d\nentry_ms = %d\n",
                  depth == 1 ? 2
                  : hunts    ? int_min(3 + depth / 12, 8)
                             : 4,
                  depth == 1 ? 4000
                  : hunts    ? 3200
                             : 2600);
    buffer_printf(text, "shutter_ms = %d\n", depth == 1 ? 18000 : 8000);
    /* In a run, it takes a relic to mend the wall. */
    buffer_put(text, "alarm_ms = 5000\nalarm_repair = no\n");
    buffer_printf(text, "fast_share = 0.%02d\n", int_min(3 + depth, 30));
    buffer_printf(text, "power_share = 0.%02d\n", int_min(depth - 1, 30));
    buffer_printf(text, "armoured_share = 0.%02d\n\n", int_min(depth / 2, 40));
}

void tank_generate(uint32_t seed, const fix *knobs, struct buffer *text)
{
    static const struct {
        const char *name;
        void (*lay)(struct plan *plan);
    } layouts[] = {{"Lanes", lay_lanes}, {"Yards", lay_rooms}, {"Ruins", lay_blocks}};
    const int32_t depth = fix_int(knobs[K_DEPTH]);
    struct plan plan = {.dice = {seed, hash_text("maze") + (uint32_t)depth, 0}};
    memset(plan.tiles, '.', sizeof plan.tiles);
    const int32_t layout = roll(&plan, 0, COUNT(layouts) - 1);
    layouts[layout].lay(&plan);
    const bool river = roll(&plan, 0, 2) == 0;
    if (river)
        lay_river(&plan);
    const char patch = one_of(&plan, "%%-.");
    lay_patch(&plan, patch);
    lay_yard(&plan);
    connect(&plan);

    buffer_printf(text, "game = tank\ntitle = %s%s%s\n",
                  patch == '%'   ? "Wooded "
                  : patch == '-' ? "Frozen "
                                 : "",
                  river ? "River " : "", layouts[layout].name);
    if (knobs[K_SHORT_STAGE] || depth == 1)
        buffer_put(text, "truce_ms = 4000\n");
    if (knobs[K_SHORT_STAGE])
        write_gauntlet_enemies(depth, text);
    else
        write_enemies(depth, text);
    for (int32_t y = 0; y < 2 * ROWS; y++) {
        for (int32_t x = 0; x < 2 * COLUMNS; x++)
            buffer_char(text, cell_at(&plan, x, y));
        buffer_char(text, '\n');
    }
}
