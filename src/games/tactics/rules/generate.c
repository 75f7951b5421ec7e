/* Generated maps. The ground is the same for both sides, turned half a turn; depth changes only who
 * stands on it. */
#include <string.h>

#include "games/tactics/rules/state.h"

enum { WIDTH = 26, HEIGHT = 16, HOME_WIDTH = 3 };

struct plot {
    char cells[HEIGHT][WIDTH];
    struct dice_run dice;
};

static int32_t roll(struct plot *plot, int32_t low, int32_t high)
{
    return dice_next(&plot->dice, low, high);
}

/* Sets a cell and its twin, leaving the squads' home columns open. */
static void set(struct plot *plot, int32_t x, int32_t y, char letter)
{
    if (x < HOME_WIDTH || x >= WIDTH - HOME_WIDTH || y < 0 || y >= HEIGHT)
        return;
    plot->cells[y][x] = plot->cells[HEIGHT - 1 - y][WIDTH - 1 - x] = letter;
}

static void fill(struct plot *plot, struct cell corner, int32_t width, int32_t height, char letter)
{
    for (int32_t y = corner.y; y < corner.y + height; y++)
        for (int32_t x = corner.x; x < corner.x + width; x++)
            set(plot, x, y, letter);
}

/* A cell in the allies' half. */
static struct cell any_cell(struct plot *plot)
{
    struct cell cell;
    cell.x = roll(plot, HOME_WIDTH, WIDTH / 2 - 1);
    cell.y = roll(plot, 0, HEIGHT - 1);
    return cell;
}

/* Each side of a house has a door or a window. */
static void build_house(struct plot *plot, int32_t top, int32_t bottom)
{
    const int32_t width = roll(plot, 5, 7);
    const int32_t height = roll(plot, 4, 5);
    const int32_t x = roll(plot, HOME_WIDTH + 1, WIDTH / 2 - 1 - width);
    const int32_t y = roll(plot, top, bottom - height);
    fill(plot, (struct cell){x, y}, width, height, '#');
    fill(plot, (struct cell){x + 1, y + 1}, width - 2, height - 2, '.');
    set(plot, x, y + roll(plot, 1, height - 2), '.');
    set(plot, x + width - 1, y + roll(plot, 1, height - 2), '%');
    set(plot, x + roll(plot, 1, width - 2), top == 0 ? y + height - 1 : y, '.');
}

static void lay_village(struct plot *plot)
{
    build_house(plot, 0, HEIGHT / 2 - 1);
    build_house(plot, HEIGHT / 2 + 1, HEIGHT);
    fill(plot, (struct cell){WIDTH / 2 - 1, roll(plot, HEIGHT / 2 - 2, HEIGHT / 2 - 1)}, 1, 2, '#');
}

static void lay_river(struct plot *plot)
{
    const int32_t bridge = roll(plot, 1, HEIGHT / 2 - 4);
    for (int32_t y = HEIGHT / 2 - 1, x = WIDTH / 2 - 1; y >= 0; y--) {
        const bool crossing = y == bridge || y == bridge + 1;
        fill(plot, (struct cell){x, y}, 2, 1, crossing ? '.' : '~');
        if (y == bridge + 1) {
            fill(plot, (struct cell){x - 3, y}, 1, 2, '%');
            fill(plot, (struct cell){x + 4, y - 2}, 1, 2, '%');
        }
        if (y > bridge + 2 || y < bridge)
            x += roll(plot, -1, 1);
    }
    fill(plot, (struct cell){WIDTH / 2 - 1, HEIGHT / 2 - 1}, 2, 1, roll(plot, 0, 1) ? ',' : '~');
    for (int32_t i = 0; i < 3; i++) {
        const int32_t x = roll(plot, HOME_WIDTH + 1, 6);
        fill(plot, (struct cell){x, 5 * i + roll(plot, 0, 2)}, 2, 3, '#');
    }
}

static void lay_lanes(struct plot *plot)
{
    const int32_t y = roll(plot, 3, 5);
    fill(plot, (struct cell){HOME_WIDTH + 1, y}, WIDTH - 2 * HOME_WIDTH - 2, 1, '#');
    for (int32_t x = HOME_WIDTH + 3; x < WIDTH - HOME_WIDTH - 4; x += 6)
        fill(plot, (struct cell){x + roll(plot, 0, 2), y}, 2, 1, '.');
    fill(plot, (struct cell){roll(plot, 6, 9), y + 1}, 1, HEIGHT / 2 - y, '#');
    fill(plot, (struct cell){roll(plot, 10, 15), 0}, 1, y - 1, '#');
}

static void lay_ruins(struct plot *plot)
{
    for (int32_t i = 0; i < 6; i++) {
        const struct cell corner = any_cell(plot);
        fill(plot, corner, roll(plot, 2, 4), 1, '#');
        fill(plot, corner, 1, roll(plot, 2, 4), '#');
    }
}

/* Lays short runs of one terrain, on open ground only. */
static void scatter(struct plot *plot, char letter, int32_t runs, int32_t width, int32_t height)
{
    for (int32_t i = 0; i < runs; i++) {
        const struct cell corner = any_cell(plot);
        for (int32_t y = corner.y; y < int_min(corner.y + height, HEIGHT); y++)
            for (int32_t x = corner.x; x < corner.x + width; x++)
                if (plot->cells[y][x] == '.')
                    set(plot, x, y, letter);
    }
}

static bool is_connected(const struct plot *plot, struct path_finder *finder)
{
    uint8_t costs[WIDTH * HEIGHT];
    int32_t open = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const char letter = plot->cells[i / WIDTH][i % WIDTH];
        costs[i] = letter == '.' || letter == ',';
        open += costs[i];
    }
    return path_flood(finder, &(struct grid){WIDTH, HEIGHT, costs}, PATH_FOUR, (struct cell){0, 0},
                      INT64_MAX) == open;
}

/* Lays ground until all of it can be walked to, and returns its name. */
static const char *lay_ground(struct plot *plot)
{
    static const struct {
        const char *name;
        void (*lay)(struct plot *plot);
    } styles[] = {
        {"Village", lay_village}, {"River", lay_river}, {"Lanes", lay_lanes}, {"Ruins", lay_ruins}};
    const int32_t style = roll(plot, 0, COUNT(styles) - 1);
    struct arena arena = {0};
    struct path_finder *finder = path_finder_new(&arena, WIDTH * HEIGHT);
    do {
        memset(plot->cells, '.', sizeof plot->cells);
        styles[style].lay(plot);
        scatter(plot, '%', 4, 1, 2);
        scatter(plot, ',', 2, 3, 2);
    } while (!is_connected(plot, finder));
    arena_free(&arena);
    return styles[style].name;
}

static void place_squad(struct plot *plot, int32_t team, const char *letters)
{
    const int32_t count = (int32_t)strlen(letters);
    const int32_t top = roll(plot, 0, HEIGHT - 2 * count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = roll(plot, 0, HOME_WIDTH - 1);
        plot->cells[top + 2 * i][team == ALLY ? x : WIDTH - 1 - x] = letters[i];
    }
}

/* From its first depth on, a stage's enemies gain a hit point with every second level. */
static const struct stage {
    int32_t depth;
    const char *brain, *squad;
    int32_t health, damage;
} stages[] = {
    {1, "classic", "ts", 0, 0},          {2, "squad", "tst", 1, 1},
    {5, "squad", "tstn", -2, 1},         {13, "tactician", "tstn", -1, 1},
    {23, "tactician", "tstns", 3, 1},    {30, "tactician", "tstnst", 6, 1},
    {40, "tactician", "tstnstn", 10, 2},
};

void tactics_generate(uint32_t seed, const fix *knobs, struct buffer *text)
{
    const int32_t depth = fix_int(knobs[K_DEPTH]);
    const struct stage *stage = &stages[COUNT(stages) - 1];
    while (stage > stages && stage->depth > depth)
        stage--;
    struct plot plot = {.dice = {seed, hash_text("tactics"), 0}};
    const char *name = lay_ground(&plot);
    place_squad(&plot, ALLY, "STN");
    place_squad(&plot, ENEMY, stage->squad);
    buffer_printf(text, "game = tactics\ntitle = %s, depth %d\nenemy = %s\n", name, depth,
                  stage->brain);
    buffer_printf(text, "enemy_health = %d\nenemy_damage = %d\n\n",
                  stage->health + (depth - stage->depth) / 2, stage->damage);
    for (int32_t y = 0; y < HEIGHT; y++)
        buffer_printf(text, "%.*s\n", WIDTH, plot.cells[y]);
}
