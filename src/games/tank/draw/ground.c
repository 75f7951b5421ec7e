/* The ground and what stands on it. Each kind is a colour, with a pattern of glyphs over it. */
#include "games/tank/draw/draw.h"

enum { RIPPLE_TICKS = 90, PATTERN = 4 };

static const struct look {
    uint8_t terrain;
    enum hue hue;
    int32_t level;
    enum hue glyph_hue;
    int32_t glyph_level;
    uint32_t plain_style;
    /* Of ASCII and of Unicode, each PATTERN glyphs long and shifted by half on odd rows. */
    const char *plain[2][PATTERN], *painted[2][PATTERN];
    const char *what;
} looks[] = {
    /* clang-format off */
    {BRICK, HUE_EARTH, MIDDLE, HUE_MORTAR, DARKEST, INK_RED,
     {{"#", "#", "#", "#"}, {"▒", "▒", "▒", "▒"}}, {{"_", "|", "_", "_"}, {"┬", "─", "┴", "─"}},
     "brick: a shell breaks it"},
    {STEEL, HUE_STEEL, DIM, HUE_STEEL, BRIGHTEST, INK_FAINT | STYLE_REVERSE,
     {{"X", "X", "X", "X"}, {"[", "]", "[", "]"}}, {{"[", "]", "[", "]"}, {"[", "]", "[", "]"}},
     "steel: only a three-star gun breaks it"},
    {WATER, HUE_WATER, DARKEST, HUE_WATER, MIDDLE, INK_BLUE,
     {{"~", "~", "~", "~"}, {"≈", "≈", "≈", "≈"}}, {{"~", "~", " ", " "}, {"~", "≈", " ", " "}},
     "water: only shells cross it"},
    {FOREST, HUE_FOREST, DARKEST, HUE_FOREST, DIM, INK_GREEN,
     {{"%", "%", "%", "%"}, {"♣", "♠", "♠", "♣"}}, {{"%", "&", "%", "\""}, {"♣", "♠", "♣", "\""}},
     "forest: it hides tanks"},
    {ICE, HUE_ICE, DARKEST, HUE_ICE, DARK, INK_CYAN,
     {{"-", " ", " ", " "}, {"·", " ", " ", " "}}, {{"/", " ", " ", " "}, {"╱", " ", " ", " "}},
     "ice: tanks slide as they stop"},
    /* clang-format on */
};

static const struct look *look_of(uint8_t terrain)
{
    const struct look *look = looks;
    while (look->terrain != terrain)
        look++;
    return look;
}

/* The tiles whose lower pixel is in a cell. */
static struct rect tiles_of(struct spot at)
{
    return (struct rect){at.x, row_of(at.y), at.zoom, row_of(at.y + at.zoom) - row_of(at.y)};
}

/* A plate of steel for each cell, lit from the top left. */
static void draw_plate(const struct canvas *canvas, struct spot at, const char *what)
{
    const int32_t size = at.zoom;
    paint_rect(canvas, (struct rect){at.x, at.y, size, size},
               brush_of(shade(HUE_STEEL, DARK), what, -1));
    paint_rect(canvas, (struct rect){at.x, at.y, size - 1, size - 1},
               brush_of(shade(HUE_STEEL, DIM), what, -1));
    paint_pixel(canvas, (struct cell){at.x, at.y}, brush_of(shade(HUE_STEEL, BRIGHT), what, -1));
}

/* Which glyph of the pattern a tile has; `at` counts from the maze's corner. */
static int32_t place_in_pattern(const struct board *board, uint8_t terrain, struct cell at)
{
    const int32_t regular = at.x + PATTERN / 2 * at.y;
    if (!board->canvas.painted || terrain == BRICK || terrain == STEEL)
        return regular % PATTERN;
    if (terrain == ICE)
        return effect_noise(at.x, at.y, terrain) > 12;
    if (terrain == FOREST)
        return effect_noise(at.x, at.y, terrain) % PATTERN;
    /* Each row drifts in its own time, so that few tiles change at once. */
    const int32_t drift = (match_tick(board->scene->match) + 37 * at.y) / RIPPLE_TICKS;
    return effect_noise((at.x + drift) / 2, at.y, 0) < 30 ? (at.x + drift) % 2 : PATTERN - 1;
}

static void draw_cell(const struct board *board, struct cell cell, uint8_t terrain)
{
    const struct canvas *canvas = &board->canvas;
    const struct look *look = look_of(terrain);
    const struct spot at = board_spot(board, cell);
    const colour paper = shade(look->hue, look->level);
    struct rect tiles = tiles_of(at);
    if (has_pixels(canvas) && terrain == STEEL && at.zoom > LEAST_ZOOM) {
        draw_plate(canvas, at, look->what);
        return;
    }
    if (has_pixels(canvas) && at.zoom % 2) {
        /* A tile that it shares with another terrain has half of each, and no glyph. */
        paint_rect(canvas, (struct rect){at.x, at.y, at.zoom, at.zoom},
                   brush_of(paper, look->what, -1));
        if (at.y & 1 && maze_cell(&board->view, way_step(cell, UP, 1)) != terrain) {
            tiles.y++;
            tiles.height--;
        }
    }
    const char *const(*glyphs)[PATTERN] = canvas->painted ? look->painted : look->plain;
    const uint32_t style =
        canvas->painted ? PAINT_INK(shade(look->glyph_hue, look->glyph_level)) | PAINT_PAPER(paper)
                        : look->plain_style;
    for (int32_t y = tiles.y; y < tiles.y + tiles.height; y++)
        for (int32_t x = tiles.x; x < tiles.x + tiles.width; x++) {
            const int32_t i = place_in_pattern(
                board, terrain, (struct cell){x - board->origin.x, y - row_of(board->origin.y)});
            canvas_thing(canvas, x, y, style, canvas_either(canvas, glyphs[0][i], glyphs[1][i]),
                         look->what, -1);
        }
}

/* The cells that are in view. */
static struct rect cells_in_view(const struct board *board)
{
    const struct rect clip = board->canvas.clip;
    const struct spot origin = board->origin;
    const struct grid *grid = &board->view.maze->terrain;
    return rect_overlap(
        (struct rect){(clip.x - origin.x) / origin.zoom, (2 * clip.y - origin.y) / origin.zoom,
                      clip.width / origin.zoom + 2, 2 * clip.height / origin.zoom + 2},
        (struct rect){0, 0, grid->width, grid->height});
}

void tank_draw_terrain(const struct board *board, uint8_t kinds)
{
    const struct rect cells = cells_in_view(board);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (struct cell cell = {cells.x, y}; cell.x < cells.x + cells.width; cell.x++)
            if (maze_cell(&board->view, cell) & kinds)
                draw_cell(board, cell, maze_cell(&board->view, cell));
}

static void draw_scorch(const struct board *board, struct cell place)
{
    const struct spot at = board_spot(board, place);
    const int32_t size = 2 * at.zoom;
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++) {
            const int32_t off = int_abs(2 * x + 1 - size) + int_abs(2 * y + 1 - size);
            if (effect_noise(x + place.x, y + place.y, 1) < 150 - 100 * off / size)
                paint_pixel(&board->canvas, (struct cell){at.x + x, at.y + y},
                            brush_of(shade(HUE_NIGHT, DARK), "where a tank was destroyed", -1));
        }
}

void tank_draw_ground(const struct board *board)
{
    enum { SCORCHES_KEPT = 40 };
    const struct battle *battle = board->view.battle;
    const struct rect cells = cells_in_view(board);
    if (!board->canvas.painted)
        return;
    paint_cells(&board->canvas, board->canvas.clip, brush_of(shade(HUE_NIGHT, MIDDLE), NULL, -1));
    for (int32_t agent = int_max(1, battle->entered - SCORCHES_KEPT); agent <= battle->entered;
         agent++)
        if (!battle->tanks[agent].alive)
            draw_scorch(board, tank_place(&battle->tanks[agent]));
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (struct cell cell = {cells.x, y}; cell.x < cells.x + cells.width; cell.x++) {
            if (grid_at(&board->view.maze->terrain, cell) != BRICK || maze_cell(&board->view, cell))
                continue;
            const struct rect tiles = tiles_of(board_spot(board, cell));
            const int32_t luck = effect_noise(cell.x, cell.y, 2);
            canvas_thing(&board->canvas, tiles.x + luck % tiles.width, tiles.y + tiles.height - 1,
                         PAINT_INK(shade(HUE_EARTH, MIDDLE)), ".", "rubble", -1);
        }
}
