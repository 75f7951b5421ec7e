/* The terrain, and what lies on it. Where the canvas is painted, paper says what a cell is and
 * glyphs only add grain; elsewhere the glyphs must say it all. */
#include "games/tactics/draw/draw.h"

static const char *const names[] = {
    [GROUND] = "open ground",
    [ROUGH] = "rough ground: twice the energy and time",
    [FLAG] = "the flag",
    [LOW_COVER] = "a low wall: stand next to it for cover, and to fire over it",
    [WATER] = "water: stops walkers, not shots",
    [WALL] = "a wall",
};

/* Covers a cell with paper, and with a glyph on `percent` of its tiles, but at least one. */
static void lay(const struct board *board, struct rect area, colour paper, uint32_t style,
                const char *glyph, int32_t percent, const char *what)
{
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const bool first = x == area.x && y == area.y;
            const bool marked =
                percent > 0 &&
                (first || effect_noise(x - board->origin.x, y - board->origin.y, 0) < percent);
            canvas_thing(&board->field, x, y, style | PAINT_PAPER(paper), marked ? glyph : " ",
                         what, NOBODY);
        }
}

static void draw_ground(const struct board *board, struct cell cell, bool rough)
{
    const struct canvas *field = &board->field;
    const struct rect area = board_rect(board, cell);
    const bool unseen =
        board->fog_team != NO_TEAM && !tactics_team_sees(board->match, board->fog_team, cell);
    const char *what = !unseen ? names[rough ? ROUGH : GROUND]
                       : rough ? "rough ground, out of sight"
                               : "ground out of sight";
    const colour paper = shade(HUE_NIGHT, unseen ? DIM : BRIGHT);
    const uint32_t grass =
        unseen ? INK_FAINT | PAINT_INK(shade(HUE_FOREST, DARK)) : style_of_hue(HUE_FOREST, BRIGHT);
    lay(board, area, paper, grass, field->painted ? "\"" : ",",
        !rough   ? 0
        : unseen ? 30
                 : 70,
        what);
    /* Dots show the cells. A chequer would cost the terminal a change of colour for each. */
    if (!rough && !unseen)
        board_mark(board, cell, INK_FAINT | PAINT_INK(shade(HUE_STONE, MIDDLE)),
                   canvas_either(field, ".", "·"), NO_COLOUR);
}

/* A wall shows its face where nothing stands before it, which makes it look tall. */
static void draw_wall(const struct board *board, struct cell cell)
{
    const struct canvas *field = &board->field;
    const struct rect area = board_rect(board, cell);
    const char *glyph =
        field->painted ? canvas_either(field, "#", " ") : canvas_either(field, "#", "█");
    lay(board, area, shade(HUE_STONE, BRIGHT), INK_FAINT | PAINT_INK(shade(HUE_STONE, MIDDLE)),
        glyph, 100, names[WALL]);
    if (field->unicode && terrain_at(board->match, (struct cell){cell.x, cell.y + 1}) != WALL)
        paint_rect(field,
                   (struct rect){area.x, 2 * area.y + area.height + area.height / 2, area.width,
                                 (area.height + 1) / 2},
                   brush_of(shade(HUE_STONE, DIM), NULL, NOBODY));
}

static void draw_cell(const struct board *board, struct cell cell)
{
    const struct canvas *field = &board->field;
    const struct rect area = board_rect(board, cell);
    const enum terrain terrain = terrain_at(board->match, cell);
    if (terrain == WALL) {
        draw_wall(board, cell);
    } else if (terrain == WATER) {
        lay(board, area, shade(HUE_WATER, DARK), style_of_hue(HUE_WATER, BRIGHT), "~",
            field->painted ? 25 : 100, names[WATER]);
    } else if (terrain == LOW_COVER) {
        lay(board, area, shade(HUE_WOOD, DARKEST), style_of_hue(HUE_WOOD, BRIGHT),
            canvas_either(field, "%", field->painted ? "≡" : "▒"), 100, names[LOW_COVER]);
    } else if (terrain == FLAG) {
        const uint32_t style = style_of_badge(HUE_GOOD, BRIGHT);
        lay(board, area, shade(HUE_GOOD, DARKEST), style, " ", 0, names[FLAG]);
        canvas_thing(field, area.x + (area.width - 2) / 2, area.y, style, "|>", names[FLAG],
                     NOBODY);
    } else {
        draw_ground(board, cell, terrain == ROUGH);
    }
}

void tactics_draw_terrain(const struct board *board)
{
    const struct grid *terrain = &battlefield_of(board->match)->terrain;
    const struct rect shown = board->shown;
    if (!board->field.painted)
        canvas_box(&board->field,
                   (struct rect){board->origin.x - 1, board->origin.y - 1,
                                 terrain->width * board->size.x + 2,
                                 terrain->height * board->size.y + 2},
                   INK_FAINT);
    for (struct cell cell = {0, shown.y}; cell.y < shown.y + shown.height; cell.y++)
        for (cell.x = shown.x; cell.x < shown.x + shown.width; cell.x++)
            draw_cell(board, cell);
}

static void draw_hazard(const struct board *board, struct cell middle, enum ability ability)
{
    const struct canvas *field = &board->field;
    for (struct cell cell = {0, middle.y - 1}; cell.y <= middle.y + 1; cell.y++)
        for (cell.x = middle.x - 1; cell.x <= middle.x + 1; cell.x++) {
            const struct rect area = board_rect(board, cell);
            if (terrain_at(board->match, cell) == WALL || terrain_at(board->match, cell) == FLAG)
                continue;
            if (ability == SMOKE)
                lay(board, area, shade(HUE_SMOKE, DIM),
                    INK_PLAIN | PAINT_INK(shade(HUE_SMOKE, BRIGHTEST)),
                    canvas_either(field, "&", "░"), field->painted ? 65 : 100,
                    "smoke: nobody sees into it or through it");
            else if (terrain_at(board->match, cell) == LOW_COVER)
                paint_cells(field, area, brush_of(shade(HUE_BALL, DIM), NULL, NOBODY));
            else
                lay(board, area, shade(HUE_BALL, DIM), style_of_hue(HUE_FIRE, BRIGHT), "/", 100,
                    "a grenade will blast this cell");
        }
    if (ability == GRENADE)
        board_mark(board, middle, style_of_badge(HUE_FIRE, BRIGHTEST),
                   canvas_either(field, "Q", "●"), NO_COLOUR);
}

void tactics_draw_hazards(const struct board *board)
{
    for (enum ability ability = SMOKE; ability <= GRENADE; ability++)
        for (int32_t agent = 0; agent < board->match->agent_count; agent++)
            if (has_live(board->match, agent, ability))
                draw_hazard(board, unit_of(board->match, agent)->gear.at, ability);
}
