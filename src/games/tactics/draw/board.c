#include "games/tactics/draw/draw.h"

struct rect board_rect(const struct board *board, struct cell cell)
{
    return (struct rect){board->origin.x + cell.x * board->size.x,
                         board->origin.y + cell.y * board->size.y, board->size.x, board->size.y};
}

enum hue board_hue(const struct board *board, int32_t agent)
{
    const int32_t own = board->scene->viewer.team == ENEMY ? ENEMY : ALLY;
    return team_of(board->match, agent) == own ? HUE_FRIEND : HUE_FOE;
}

bool board_shows(const struct board *board, int32_t agent)
{
    return agent >= 0 && tactics_knows(board->match, board->fog_team, agent);
}

void board_mark(const struct board *board, struct cell cell, uint32_t style, const char *glyph,
                colour paper)
{
    const struct rect area = board_rect(board, cell);
    const int32_t x = area.x + area.width / 2, y = area.y + area.height / 2;
    const struct tile *tile = canvas_at(&board->field, x, y);
    const enum terrain terrain = terrain_at(board->match, cell);
    if (!tile || tile->agent >= 0 || terrain > FLAG)
        return;
    if (paper != NO_COLOUR && terrain != FLAG)
        paint_cells(&board->field, area, brush_of(paper, NULL, NOBODY));
    /* The flag keeps its pennant, unless there is room for both. */
    if (terrain != FLAG || area.height > 1)
        canvas_thing(&board->field, x, y, style, glyph, tile->what, NOBODY);
}

void board_line(const struct board *board, struct cell from, struct cell to, uint32_t style)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    const char *glyph = int_abs(dx) > 2 * int_abs(dy)   ? "-"
                        : int_abs(dy) > 2 * int_abs(dx) ? "|"
                        : (dx > 0) == (dy > 0)          ? "\\"
                                                        : "/";
    const int32_t steps = int_max(int_abs(dx), int_abs(dy));
    for (int32_t i = 1; i < steps; i++) {
        const struct cell cell = {from.x + fix_round(fix_of(dx) * i / steps),
                                  from.y + fix_round(fix_of(dy) * i / steps)};
        board_mark(board, cell, style, glyph, NO_COLOUR);
    }
}

struct line board_look_time(const struct board *board, int32_t agent)
{
    const int32_t now = match_tick(board->match);
    const int32_t tenths =
        (tactics_next_look(board->match, agent, now) - now) * 10 / TICKS_PER_SECOND;
    return line_of("%d.%d", tenths / 10, tenths % 10);
}
