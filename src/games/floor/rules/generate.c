/* Writes the map of `--map random`. As in Rogue, the floor is a lattice of plots, each with a room
 * or a mere bend of corridor, and corridors join neighbouring plots. */
#include <string.h>

#include "games/floor/rules/rules.h"

enum { COLUMNS = 4, ROWS = 3, PLOTS = COLUMNS * ROWS, PLOT_WIDTH = 12, PLOT_PITCH = 14 };
enum { LINK_LIMIT = 17, LINKS_CUT = 3, CUT_TRIES = 40 };

/* The rows of each band of plots, walls included. The row between two bands is for corridors. */
static const int32_t band_top[ROWS] = {0, 7, 13}, band_height[ROWS] = {6, 5, 6};

struct plot {
    bool is_bend;
    struct cell low, high; /* of its floor, both included */
};

struct link {
    int32_t from, to; /* `to` lies east or south */
    bool is_cut;
};

struct draft {
    struct dice_run dice;
    struct plot plots[PLOTS];
    struct link links[LINK_LIMIT];
    char rows[PLAN_HEIGHT][PLAN_WIDTH];
};

/* How many links lie between one plot and each other, or -1. Returns the plots reached. */
static int32_t count_hops(const struct draft *draft, int32_t from, int32_t hops[PLOTS])
{
    int32_t queue[PLOTS] = {from}, count = 1;
    for (int32_t i = 0; i < PLOTS; i++)
        hops[i] = i == from ? 0 : -1;
    for (int32_t i = 0; i < count; i++)
        for (const struct link *link = draft->links; link < draft->links + LINK_LIMIT; link++) {
            const int32_t other = link->from == queue[i] ? link->to : link->from;
            if (link->is_cut || (link->from != queue[i] && link->to != queue[i]) ||
                hops[other] >= 0)
                continue;
            hops[other] = hops[queue[i]] + 1;
            queue[count++] = other;
        }
    return count;
}

/* Whether every plot can still be reached with any one corridor barred, as the keeper may bar it.
 */
static bool has_ways_round(struct draft *draft)
{
    int32_t hops[PLOTS];
    bool whole = true;
    for (struct link *link = draft->links; whole && link < draft->links + LINK_LIMIT; link++) {
        const bool was_cut = link->is_cut;
        link->is_cut = true;
        whole = count_hops(draft, 0, hops) == PLOTS;
        link->is_cut = was_cut;
    }
    return whole;
}

static void choose_links(struct draft *draft)
{
    int32_t count = 0;
    for (int32_t plot = 0; plot < PLOTS; plot++) {
        if (plot % COLUMNS < COLUMNS - 1)
            draft->links[count++] = (struct link){plot, plot + 1, false};
        if (plot + COLUMNS < PLOTS)
            draft->links[count++] = (struct link){plot, plot + COLUMNS, false};
    }
    for (int32_t tries = 0, cut = 0; tries < CUT_TRIES && cut < LINKS_CUT; tries++) {
        struct link *link = &draft->links[dice_next(&draft->dice, 0, LINK_LIMIT - 1)];
        if (link->is_cut)
            continue;
        link->is_cut = true;
        link->is_cut = has_ways_round(draft);
        cut += link->is_cut;
    }
}

static void dig(struct draft *draft, struct cell a, struct cell b, char symbol)
{
    for (int32_t y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++)
        for (int32_t x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++)
            draft->rows[y][x] = symbol;
}

/* A room is at least three cells each way, so its sign can be walked round. */
static void dig_plot(struct draft *draft, int32_t index, bool is_grand)
{
    struct plot *plot = &draft->plots[index];
    const int32_t widest = PLOT_WIDTH - 2, tallest = band_height[index / COLUMNS] - 2;
    const int32_t width =
        plot->is_bend ? 1 : dice_next(&draft->dice, is_grand ? widest : 5, widest);
    const int32_t height =
        plot->is_bend ? 1 : dice_next(&draft->dice, is_grand ? tallest : 3, tallest);
    plot->low.x = index % COLUMNS * PLOT_PITCH + 1 + dice_next(&draft->dice, 0, widest - width);
    plot->low.y = band_top[index / COLUMNS] + 1 + dice_next(&draft->dice, 0, tallest - height);
    plot->high = (struct cell){plot->low.x + width - 1, plot->low.y + height - 1};
    dig(draft, plot->low, plot->high, plot->is_bend ? ':' : '.');
}

static struct cell any_cell(struct draft *draft, const struct plot *plot)
{
    const int32_t x = dice_next(&draft->dice, plot->low.x, plot->high.x);
    const int32_t y = dice_next(&draft->dice, plot->low.y, plot->high.y);
    return (struct cell){x, y};
}

/* Out of one plot, along the lane between the two, and into the other. */
static void dig_link(struct draft *draft, const struct link *link)
{
    const struct plot *from = &draft->plots[link->from], *to = &draft->plots[link->to];
    struct cell start = any_cell(draft, from);
    struct cell end = any_cell(draft, to);
    struct cell first_turn = start, second_turn = end;
    if (link->to == link->from + 1) {
        start.x = from->high.x + 1;
        end.x = to->low.x - 1;
        first_turn.x = second_turn.x =
            link->to % COLUMNS * PLOT_PITCH - dice_next(&draft->dice, 1, 2);
    } else {
        start.y = from->high.y + 1;
        end.y = to->low.y - 1;
        first_turn.y = second_turn.y = band_top[link->to / COLUMNS] - 1;
    }
    dig(draft, start, first_turn, ':');
    dig(draft, first_turn, second_turn, ':');
    dig(draft, second_turn, end, ':');
    dig(draft, start, start, from->is_bend ? ':' : '+');
    dig(draft, end, end, to->is_bend ? ':' : '+');
}

/* The nearer rooms get the lower numbers, and the boss's gets the last. */
static void number_rooms(struct draft *draft, int32_t first, int32_t boss, int32_t rooms)
{
    int32_t hops[PLOTS], number = 0;
    count_hops(draft, first, hops);
    for (int32_t far = 0; far < PLOTS; far++)
        for (int32_t i = 0; i < PLOTS; i++) {
            const struct plot *plot = &draft->plots[i];
            if (hops[i] == far && !plot->is_bend)
                draft->rows[(plot->low.y + plot->high.y) / 2][(plot->low.x + plot->high.x) / 2] =
                    (char)('0' + (i == boss ? rooms - 1 : number++));
        }
}

void floor_generate(uint32_t seed, const fix *knobs, struct buffer *text)
{
    static const int32_t corners[] = {0, COLUMNS - 1, PLOTS - COLUMNS, PLOTS - 1};
    const int32_t rooms = fix_int(knobs[K_ROOMS]);
    struct draft draft = {.dice = {seed, hash_text("floor"), 0}};
    memset(draft.rows, '#', sizeof draft.rows);
    const int32_t first = corners[dice_next(&draft.dice, 0, 3)], boss = PLOTS - 1 - first;
    for (int32_t bends = 0; bends < PLOTS - rooms;) {
        const int32_t plot = dice_next(&draft.dice, 0, PLOTS - 1);
        if (plot != first && plot != boss && !draft.plots[plot].is_bend) {
            draft.plots[plot].is_bend = true;
            bends++;
        }
    }
    choose_links(&draft);
    for (int32_t plot = 0; plot < PLOTS; plot++)
        dig_plot(&draft, plot, plot == boss);
    for (int32_t i = 0; i < LINK_LIMIT; i++)
        if (!draft.links[i].is_cut)
            dig_link(&draft, &draft.links[i]);
    number_rooms(&draft, first, boss, rooms);

    buffer_printf(text, "game = floor\ntitle = floor %d\n\n", fix_int(knobs[K_LEVEL]));
    for (int32_t y = 0; y < PLAN_HEIGHT; y++)
        buffer_printf(text, "%.*s\n", PLAN_WIDTH, draft.rows[y]);
}
