/* The gauntlet's arenas, which are also those of `--map random`, and its elites and relics. */
#include <string.h>

#include "core/grid.h"
#include "games/seek/rules/state.h"

enum { WIDTH = 29, HEIGHT = 21, ROCK_TRIES = 200 };
/* In cells: a rock's middle keeps this far from the fence, and this far from the start and from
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

/* An elite is far deadlier than a pursuer, so its match is shorter and gives one more shield. */
const struct elite seek_elites[] = {
    {"hawk", "The Hawk", "It is faster than you, and knows where you are going.",
     "It sees only what moves: stand still for a moment, and it loses you.",
     "enemy=hawk shields=3 gem_goal=11", false},
    {"warden", "The Warden", "It gets to the gem that you want before you do.",
     "It is jumpy while it waits: dash before it lunges, and it bolts.",
     "enemy=warden shields=3 gem_goal=12", false},
    {"wolf", "The Pack", "One wolf drives you, and the rest head you off.",
     "They follow one trail: double back twice in a second, and all of them lose it.",
     "enemy=wolf shields=3 gem_goal=12", true},
    {0},
};

const struct relic seek_relics[] = {
    {"ram", "Battering ram",
     "A dash wrecks the hunters that it touches, but you rest a second longer after it.",
     "ram=yes dash_rest_ms+=1000"},
    {"tunnel", "Mole's claws", "A dash passes through rocks. Whoever follows you does not.",
     "tunnel=yes"},
    {"decoy", "Shed skin", "For a second after you dash, hunters go for the place where you were.",
     "decoy_ms=1000"},
    {"blast", "Volatile gems",
     "Taking a gem wrecks the hunters near it, but the exit needs one gem more.",
     "blast_radius=90 gem_goal+=1"},
    {"breath", "Second wind", "Taking a gem makes your dash ready at once.", "gem_breath=yes"},
    {0},
};
