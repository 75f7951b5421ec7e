/* Random opponents: a crew with a name, a style and a brain, on a court of its own size. */
#include "games/court/rules/state.h"

enum { MOST_PLAYERS = 3, MOST_COLUMNS = 77, MOST_ROWS = 17, HOOP_COLUMN = 3, SPARE_GAP = 8 };

/* A crew's skill, in percentages and milliseconds. A style is added to the numbers of its depth. */
struct skill {
    int32_t reaction, hold, aim, punch, speed;
};

/* The crew at one depth. Between two rungs the numbers are interpolated. */
struct rung {
    int32_t depth;
    const char *brain;
    struct skill skill;
    int32_t reach; /* in units */
};

/* The last rung lies beyond the greatest depth. */
static const struct rung ladder[] = {
    {1, "mason", {250, 800, 110, 55, 85}, 14},     {2, "mason", {200, 800, 125, 65, 85}, 14},
    {3, "greyhound", {200, 800, 110, 65, 85}, 14}, {5, "greyhound", {200, 800, 125, 70, 89}, 18},
    {6, "pro", {450, 800, 100, 75, 90}, 20},       {12, "pro", {450, 800, 108, 75, 97}, 30},
    {24, "pro", {150, 750, 120, 80, 100}, 30},     {40, "pro", {60, 400, 135, 90, 118}, 30},
    {100, "pro", {50, 200, 180, 100, 150}, 30},
};

/* For a crew with a man to spare, as in the gauntlet. Elites have the speed and reach of their
 * depth. */
static const struct rung gang_ladder[] = {
    {1, "greyhound", {150, 800, 140, 90, 95}, 22}, {2, "greyhound", {120, 800, 160, 100, 99}, 22},
    {4, "greyhound", {80, 800, 170, 100, 99}, 22}, {5, "pro", {380, 800, 100, 70, 99}, 22},
    {12, "pro", {330, 800, 112, 78, 105}, 28},     {40, "pro", {60, 400, 135, 90, 118}, 30},
    {100, "pro", {50, 200, 180, 100, 150}, 30},
};

static const struct {
    const char *names[3];
    struct skill skill;
} styles[] = {
    {{"Regulars", "Locals", "Old Hands"}, {0, 0, 0, 0, 0}},
    {{"Snipers", "Rainmakers", "Dead Eyes"}, {0, 0, 12, -15, -2}},
    {{"Bruisers", "Anvils", "Knuckles"}, {0, 0, -8, 20, 0}},
    {{"Greyhounds", "Couriers", "Comets"}, {0, 0, -8, -10, 5}},
    {{"Pickpockets", "Alley Cats", "Magpies"}, {-50, -200, -8, 0, 0}},
};

static const char *const streets[] = {"Dockside", "Tenth Street", "Gasworks", "Overpass",
                                      "Rooftop",  "Canal Road",   "Depot",    "Market Hill"};

static int32_t blend(int32_t low, int32_t high, int32_t part, int32_t whole)
{
    return low + (high - low) * part / whole;
}

static void write_crew(struct buffer *text, struct dice_run *dice, const struct rung *rung,
                       int32_t depth)
{
    while (rung[1].depth <= depth)
        rung++;
    const int32_t part = depth - rung->depth, whole = rung[1].depth - rung->depth;
    const struct skill low = rung[0].skill, high = rung[1].skill;
    const int32_t street = dice_next(dice, 0, COUNT(streets) - 1);
    const int32_t style = dice_next(dice, 0, COUNT(styles) - 1);
    const int32_t name = dice_next(dice, 0, COUNT(styles[0].names) - 1);
    const struct skill more = styles[style].skill;
    const int32_t aim = blend(low.aim, high.aim, part, whole) + more.aim;
    const int32_t punch = int_min(100, blend(low.punch, high.punch, part, whole) + more.punch);
    const int32_t speed = 2 * (blend(low.speed, high.speed, part, whole) + more.speed);
    buffer_printf(text, "title = %s %s\nenemy = %s\n", streets[street], styles[style].names[name],
                  rung->brain);
    buffer_printf(text, "enemy_reaction = %d\nenemy_hold = %d\n",
                  blend(low.reaction, high.reaction, part, whole) + more.reaction,
                  blend(low.hold, high.hold, part, whole) + more.hold);
    buffer_printf(text, "enemy_aim = %d.%02d\nenemy_punch = %d.%02d\nenemy_speed = %d.%02d\n",
                  aim / 100, aim % 100, punch / 100, punch % 100, speed / 100, speed % 100);
    buffer_printf(text, "enemy_reach = %d\n", blend(rung[0].reach, rung[1].reach, part, whole));
}

/* The two halves are mirror images, so the court favours nobody. A spare opponent stands behind the
 * first. */
static void write_court(struct buffer *text, struct dice_run *dice, int32_t crew_size,
                        bool outnumbered)
{
    const int32_t columns = MOST_COLUMNS - 4 * dice_next(dice, 0, 4);
    const int32_t rows = MOST_ROWS - 2 * dice_next(dice, 0, 2);
    const int32_t drawn = dice_next(dice, 1, MOST_PLAYERS), players = crew_size ? crew_size : drawn;
    int32_t marks[MOST_ROWS] = {0}, spare_row = -1;
    for (int32_t i = 0; i < players; i++) {
        const int32_t row = rows * (2 * i + 1) / (2 * players) + dice_next(dice, -1, 1);
        marks[row] = columns / 2 - dice_next(dice, 8, 16);
        if (outnumbered && i == 0)
            spare_row = row;
    }
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++) {
            const bool left = x < columns / 2;
            const int32_t from_end = left ? x : columns - 1 - x;
            if (y == rows / 2 && from_end == HOOP_COLUMN)
                buffer_char(text, left ? 'B' : 'A');
            else if (marks[y] > 0 && from_end == marks[y])
                buffer_char(text, left ? 'a' : 'b');
            else if (y == spare_row && !left && from_end == marks[y] - SPARE_GAP)
                buffer_char(text, 'b');
            else
                buffer_char(text, '.');
        }
        buffer_char(text, '\n');
    }
}

void court_generate(uint32_t seed, const fix *knobs, struct buffer *text)
{
    struct dice_run dice = {seed, hash_text("court"), 0};
    const int32_t depth = fix_int(knobs[K_DEPTH]);
    buffer_printf(text, "# Random opponents from seed %u, at depth %d.\ngame = court\n",
                  (unsigned)seed, depth);
    write_crew(text, &dice, knobs[K_OUTNUMBERED] ? gang_ladder : ladder, depth);
    buffer_char(text, '\n');
    write_court(text, &dice, fix_int(knobs[K_CREW_SIZE]), knobs[K_OUTNUMBERED] != 0);
}
