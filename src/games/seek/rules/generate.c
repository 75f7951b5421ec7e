/* Writes the map of `--map random`, which is also the gauntlet's arena. */
#include <string.h>

#include "core/grid.h"
#include "games/seek/rules/rules.h"

enum { WIDTH = 29, HEIGHT = 21, ROCK_TRIES = 200 };
/* A rock's middle keeps so many cells from the fence, and so many from the start and from
 * other rocks, so that there is always a lane between. A large rock needs one more. */
enum { FENCE_GAP = 4, ROCK_GAP = 6 };

struct picture {
    char rows[HEIGHT][WIDTH];
};

static bool has_room(const struct picture *picture, struct cell at, char rock)
{
    for (int32_t y = 0; y < HEIGHT; y++)
        for (int32_t x = 0; x < WIDTH; x++) {
            const char other = picture->rows[y][x];
            const int32_t gap = ROCK_GAP + (rock == 'O') + (other == 'O') - (other == '@');
            if (other != '.' && (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y) < gap * gap)
                return false;
        }
    return true;
}

static void scatter_rocks(struct picture *picture, struct dice_run *dice)
{
    int32_t left = dice_next(dice, 4, 7);
    for (int32_t tries = 0; tries < ROCK_TRIES && left > 0; tries++) {
        const bool large = dice_next(dice, 0, 3) == 0;
        const int32_t x = dice_next(dice, FENCE_GAP + large, WIDTH - 1 - FENCE_GAP - large);
        const int32_t y = dice_next(dice, FENCE_GAP + large, HEIGHT - 1 - FENCE_GAP - large);
        if (!has_room(picture, (struct cell){x, y}, large ? 'O' : 'o'))
            continue;
        picture->rows[y][x] = large ? 'O' : 'o';
        left--;
    }
}

/* Gates are at the corners and the middles of the sides. The first is for the enemy's own brain. */
static void open_gates(struct picture *picture, struct dice_run *dice, int32_t depth)
{
    const int32_t count = int_min(3 + depth / 3, COMPASS_POINTS);
    const int32_t first = dice_next(dice, 0, COMPASS_POINTS - 1);
    for (int32_t i = 0; i < count; i++) {
        const struct cell side = compass_step((first + 3 * i) % COMPASS_POINTS);
        picture->rows[(side.y + 1) * (HEIGHT / 2)][(side.x + 1) * (WIDTH / 2)] = i % 2 ? 'C' : 'x';
    }
}

void seek_generate(uint32_t seed, const fix *knobs, struct buffer *text)
{
    const int32_t depth = fix_int(knobs[K_DEPTH]);
    struct dice_run dice = {seed, hash_text("arena"), 0};
    struct picture picture;
    memset(&picture, '.', sizeof picture);
    picture.rows[HEIGHT / 2][WIDTH / 2] = '@';
    scatter_rocks(&picture, &dice);
    open_gates(&picture, &dice, depth);

    const fix speed = fix_min(FIX(1.3) + FIX(0.03) * depth, FIX(3));
    buffer_printf(text,
                  "game = seek\ntitle = arena %u\ndeadly = yes\ntime_limit = 600\n"
                  "gem_count = 2\ngem_goal = %d\nsalvage = yes\nshields = 2\n"
                  "ally = forager\nenemy = pursue\ntarget_speed = 1.6\nvehicle_speed = %s\n"
                  "mass = 60\nhunt_weight = 2\nlook_ahead = 90\n\n",
                  (unsigned)seed, depth == 1 ? 6 : int_min(14 + depth / 3, 30),
                  fix_text_rounded(speed, 2).text);
    for (int32_t y = 0; y < HEIGHT; y++)
        buffer_printf(text, "%.*s\n", WIDTH, picture.rows[y]);
}
