/* The rooms' signs, the keeper and you. */
#include "games/floor/draw/draw.h"

/* Rooms with the same sign have the same hue. */
enum hue floor_room_hue(const struct plan *plan, int32_t room)
{
    static const enum hue hues[] = {HUE_FRIEND, HUE_GOOD, HUE_RIVAL, HUE_PRIZE, HUE_MIND};
    return room == plan->room_count - 1     ? HUE_DANGER
           : plan->rooms[room].glyph == '$' ? HUE_WARNING
                                            : hues[plan->rooms[room].glyph % COUNT(hues)];
}

/* The tile of a cell that its glyph goes on. */
static struct cell glyph_place(const struct board *board, struct cell cell)
{
    const struct rect area = board_area(board, cell);
    return (struct cell){area.x + (area.width - 1) / 2, area.y + area.height / 2};
}

/* On a large board a glyph is the face of a token, which has room to be round. */
static void draw_token(const struct board *board, struct cell cell, enum hue hue, const char *glyph,
                       const char *what, int32_t agent)
{
    static const struct sprite token = {{" 343 ", "24442", "24442", " 121 "}};
    const struct cell at = glyph_place(board, cell);
    for (int32_t y = 0; board->zoom > 1 && token.rows[y]; y++)
        for (int32_t x = 0; token.rows[y][x]; x++)
            if (token.rows[y][x] != ' ')
                paint_pixel(board->canvas, (struct cell){at.x + x - 2, 2 * at.y + y - 1},
                            brush_of(shade(hue, token.rows[y][x] - '0'), what, agent));
    const uint32_t style =
        board->canvas->painted ? style_of_badge(hue, BRIGHT) : ink_of_hue(hue) | STYLE_BOLD;
    canvas_thing(board->canvas, at.x, at.y, style, glyph, what, agent);
}

static void draw_sign(const struct board *board, int32_t index)
{
    const struct plan *plan = plan_of(board->match);
    const struct room *room = &plan->rooms[index];
    const struct cell at = glyph_place(board, room->middle);
    const enum hue hue = floor_room_hue(plan, index);
    draw_token(board, room->middle, hue, (const char[]){room->glyph, '\0'}, "a room's sign",
               NOBODY);
    canvas_thing(board->canvas, at.x + (board->zoom > 1 && board->canvas->painted ? 3 : 1), at.y,
                 style_of_hue(hue, BRIGHTEST), line_of("%d", index).text, "a room's key", NOBODY);
}

void floor_draw_figures(const struct board *board)
{
    const struct visit *visit = visit_of(board->match);
    for (int32_t room = 0; room < plan_of(board->match)->room_count; room++)
        if (is_on_offer(board->match, room))
            draw_sign(board, room);
    draw_token(board, visit->at[KEEPER], HUE_FOE, "K", "the keeper", KEEPER);
    if (!visit->caught)
        draw_token(board, visit->at[YOU], HUE_YOU, "@", "you", YOU);
}
