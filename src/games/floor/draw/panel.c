/* The side panel: the known rooms, the keeper, and the hand. */
#include "games/floor/draw/draw.h"

enum { INDENT = 4 };

/* How much is said of a room. */
enum detail { ONE_ROW, TWO_NOTES, IN_FULL };

/* Each writer returns the row after what it wrote. On a canvas with no height it only measures. */
static int32_t write_text(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                          const char *text)
{
    const struct rect area = {x, y, int_max(1, canvas->width - x), int_max(0, canvas->height - y)};
    return y + canvas_wrap(canvas, area, style, text);
}

static int32_t write_room(const struct plan *plan, const struct canvas *canvas, int32_t y,
                          int32_t index, enum detail detail)
{
    const struct room *room = &plan->rooms[index];
    const enum hue hue = floor_room_hue(plan, index);
    canvas_printf(canvas, 0, y, STYLE_BOLD, "%d", index);
    canvas_printf(canvas, 2, y, style_of_badge(hue, BRIGHT), "%c", room->glyph);
    if (detail == ONE_ROW) {
        canvas_text(canvas, INDENT, y, ink_of_hue(hue), room->title);
        if (INDENT + text_width(room->title) > canvas->width)
            canvas_text(canvas, canvas->width - 1, y, INK_FAINT, canvas_either(canvas, "~", "…"));
        return y + 1;
    }
    y = write_text(canvas, INDENT, y, ink_of_hue(hue) | STYLE_BOLD, room->title);
    for (int32_t i = 0; i < room->note_count && (i < 2 || detail == IN_FULL); i++)
        y = write_text(canvas, INDENT, y, i < 2 ? INK_PLAIN : INK_FAINT, room->notes[i]);
    return y;
}

static int32_t write_foot(const struct match *match, const struct canvas *canvas, int32_t y)
{
    const struct plan *plan = plan_of(match);
    canvas_text(canvas, 2, y, style_of_badge(HUE_FOE, BRIGHT), "K");
    y = write_text(canvas, INDENT, y, INK_RED | STYLE_BOLD,
                   line_of("keeper: %s", floor_status(match, KEEPER).text).text);
    y = write_text(canvas, INDENT, y, INK_PLAIN, floor_keeper_news(match).text);
    if (plan->hand_count == 0)
        return y;
    y++;
    for (int32_t i = 0, x = 0; i < plan->hand_count; i++) {
        if (x > 0 && x + text_width(plan->hand[i]) > canvas->width) {
            x = 0;
            y++;
        }
        x = canvas_text(canvas, x, y, INK_MAGENTA, plan->hand[i]) + 2;
    }
    return y + 1;
}

/* The rooms on offer: the one being travelled to, and then the nearest first. */
static int32_t rank_rooms(const struct match *match, int32_t ranked[ROOM_LIMIT])
{
    const struct plan *plan = plan_of(match);
    int16_t steps[PLAN_CELLS];
    struct cell end;
    int32_t count = 0;
    floor_measure(plan, visit_of(match)->at[YOU], steps);
    if (floor_destination(match, &end))
        steps[plan_index(end)] = -1;
    for (int32_t room = 0; room < plan->room_count; room++) {
        if (!is_on_offer(match, room))
            continue;
        int32_t place = count++;
        for (; place > 0 && steps[plan_index(plan->rooms[ranked[place - 1]].middle)] >
                                steps[plan_index(plan->rooms[room].middle)];
             place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = room;
    }
    return count;
}

void floor_draw_panel(const struct match *match, const struct canvas *canvas)
{
    const struct plan *plan = plan_of(match);
    const struct canvas ruler = canvas_part(canvas, (struct rect){0, 0, canvas->width, 0});
    int32_t ranked[ROOM_LIMIT];
    enum detail details[ROOM_LIMIT] = {ONE_ROW};
    const int32_t count = rank_rooms(match, ranked);
    int32_t spare = canvas->height - count - 1 - write_foot(match, &ruler, 0);
    for (enum detail detail = TWO_NOTES; detail <= IN_FULL; detail++)
        for (int32_t i = 0; i < count; i++) {
            const int32_t more = write_room(plan, &ruler, 0, ranked[i], detail) -
                                 write_room(plan, &ruler, 0, ranked[i], details[ranked[i]]);
            if (more <= spare || (i == 0 && detail == TWO_NOTES)) {
                details[ranked[i]] = detail;
                spare -= more;
            }
        }
    const int32_t gap = spare >= count;
    int32_t y = 0;
    for (int32_t room = 0; room < plan->room_count; room++)
        if (is_on_offer(match, room))
            y = write_room(plan, canvas, y, room, details[room]) + gap;
    if (count == 0)
        y = write_text(canvas, 0, y, INK_FAINT, "No known room holds anything: e explores.") + gap;
    write_foot(match, canvas, y + (!gap && spare >= 0));
}
