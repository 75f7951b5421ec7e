/* What a tall screen has room for round the court: a crowd, and the score in large figures. */
#include "games/court/draw/draw.h"

enum { FAN_WIDTH = 4, BENCH_ROWS = 2, MOST_BENCHES = 3, BOARD_ROWS = 4, CHEER_TICKS = 20 };

/* Three pixels by five: an octal digit for each row. */
static const uint16_t numerals[] = {075557, 026227, 071747, 071717, 055711,
                                    074717, 074757, 071111, 075757, 075717};

static int32_t paint_number(const struct canvas *canvas, struct cell at, const char *text,
                            colour of)
{
    for (; *text; text++, at.x += 4) {
        const uint32_t bits = *text == ':' ? 002020 : numerals[*text - '0'];
        for (int32_t i = 0; i < 15; i++)
            if (bits >> (14 - i) & 1)
                paint_pixel(canvas, (struct cell){at.x + i % 3, at.y + i / 3},
                            brush_of(of, NULL, -1));
    }
    return at.x;
}

static void paint_board(const struct scene *scene, struct rect area)
{
    const struct canvas *canvas = scene->canvas;
    const struct court *court = scene->match->data;
    const struct world *world = scene->match->world;
    const int32_t seconds = seconds_from_ticks(court_game_clock(scene->match));
    const struct line clock = line_of("%d:%02d", seconds / 60, seconds % 60);
    const int32_t width = 12 * court->team_count + 4 * text_width(clock.text) + 5;
    struct cell at = {area.x + (area.width - width) / 2, 2 * area.y + 2};
    paint_cells(canvas, (struct rect){at.x, area.y, width, BOARD_ROWS},
                brush_of(shade(HUE_NIGHT, DARKEST), "the scoreboard", -1));
    at.x += 3;
    for (int32_t team = 0; team < court->team_count; team++) {
        at.x = 4 + paint_number(canvas, at, line_of("%02d", world->score[team]).text,
                                shade(court_hue(team), MIDDLE));
        if (team == 0)
            at.x = 4 + paint_number(canvas, at, clock.text, shade(HUE_CHALK, DIM));
    }
}

/* Fans wear their team's colour, and jump when it scores. They are dim, so as not to be taken for
 * players. */
static void draw_fan(const struct scene *scene, struct cell at, int32_t seat, int32_t bench)
{
    const struct court *court = scene->match->data;
    const struct world *world = scene->match->world;
    const int32_t luck = effect_noise(seat, bench, 1), team = luck % court->team_count;
    const bool jumps = court_is_in_net(&world->ball) && world->attackers == team &&
                       (match_tick(scene->match) / CHEER_TICKS + seat) % 2;
    const colour shirt = shade(court_hue(team), jumps ? DIM : luck % 3 ? DARKEST : DARK);
    if (luck >= 80)
        return;
    if (!scene->canvas->unicode) {
        canvas_thing(scene->canvas, at.x, at.y, PAINT_INK(shade(HUE_STONE, DIM)),
                     jumps ? "\\o/" : " o", "a fan", -1);
        canvas_thing(scene->canvas, at.x, at.y + 1, PAINT_INK(shade(court_hue(team), DARK)), "/#\\",
                     "a fan", -1);
        return;
    }
    const int32_t y = 2 * at.y + 1 - jumps;
    paint_pixel(scene->canvas, (struct cell){at.x + 1, y},
                brush_of(shade(HUE_EARTH, DIM + luck / 7 % 2), "a fan", -1));
    paint_rect(scene->canvas, (struct rect){at.x, y + 1, 3, 2}, brush_of(shirt, "a fan", -1));
}

void court_draw_stands(const struct scene *scene, struct rect area, bool above)
{
    const bool has_board = above && scene->canvas->unicode && area.height >= BOARD_ROWS;
    const int32_t benches = int_min(MOST_BENCHES, area.height / BENCH_ROWS);
    if (!scene->canvas->painted || benches < 1)
        return;
    area.y += above ? area.height - benches * BENCH_ROWS : 0;
    area.height = benches * BENCH_ROWS;
    paint_cells(scene->canvas, area, brush_of(shade(HUE_NIGHT, DIM), "the stands", -1));
    for (int32_t bench = 0; bench < benches; bench++)
        for (int32_t x = 1 + bench % 2 * 2; x + FAN_WIDTH <= area.width; x += FAN_WIDTH)
            draw_fan(scene, (struct cell){area.x + x, area.y + bench * BENCH_ROWS}, x / FAN_WIDTH,
                     2 * bench + above);
    if (has_board)
        paint_board(scene, (struct rect){area.x, area.y + area.height - BOARD_ROWS, area.width,
                                         BOARD_ROWS});
}
