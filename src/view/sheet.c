#include "view/sheet.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_ROWS = 64, SPARE_ROWS = 16, ROW_LIMIT = 20000 };

struct sheet sheet_new(const struct canvas *window)
{
    return (struct sheet){.canvas = canvas_like(window, window->width, FIRST_ROWS),
                          .window_rows = window->height};
}

void sheet_make_room(struct sheet *sheet, int32_t rows)
{
    struct canvas old = sheet->canvas;
    if (sheet->y + rows <= old.height || old.height >= ROW_LIMIT)
        return;
    sheet->canvas =
        canvas_like(&old, old.width, int_min(ROW_LIMIT, int_max(2 * old.height, sheet->y + rows)));
    memcpy(sheet->canvas.tiles, old.tiles,
           (size_t)old.width * (size_t)old.height * sizeof *old.tiles);
    canvas_free(&old);
}

void sheet_text(struct sheet *sheet, int32_t indent, uint32_t style, const char *format, ...)
{
    char text[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    const struct rect area = {indent, sheet->y, sheet->canvas.width - indent, ROW_LIMIT};
    sheet_make_room(sheet, SPARE_ROWS + 2 * (int32_t)strlen(text) / int_max(1, area.width));
    sheet->y += canvas_wrap(&sheet->canvas, area, style, text);
}

void sheet_pair(struct sheet *sheet, int32_t indent, uint32_t style, const char *left,
                uint32_t right_style, const char *right)
{
    const int32_t x = sheet->canvas.width - text_width(right);
    sheet_text(sheet, indent, style, "%s", *left ? left : " ");
    if (!*right)
        return;
    if (x < indent) {
        sheet_text(sheet, indent, right_style, "%s", right);
        return;
    }
    if (indent + text_width(left) >= x)
        sheet->y++;
    canvas_text(&sheet->canvas, x, sheet->y - 1, right_style, right);
}

void sheet_heading(struct sheet *sheet, const char *title)
{
    const struct canvas *canvas = &sheet->canvas;
    if (text_width(title) > canvas->width) {
        sheet_text(sheet, 0, INK_CYAN, "%s", title);
        return;
    }
    canvas_fill(canvas, (struct rect){0, sheet->y, canvas->width, 1}, INK_FAINT,
                canvas_either(canvas, "-", "─"));
    canvas_printf(canvas, 0, sheet->y++, INK_CYAN, "%s ", title);
}

void sheet_focus(struct sheet *sheet, int32_t top)
{
    sheet->focus_top = top;
    sheet->focus_bottom = sheet->y;
}

void sheet_tag(struct sheet *sheet, int32_t top, const char *tag, int32_t index)
{
    canvas_tag(&sheet->canvas, (struct rect){0, top, sheet->canvas.width, sheet->y - top}, tag,
               index);
}

static void copy_row(const struct sheet *sheet, int32_t from, const struct canvas *window,
                     int32_t to)
{
    if (canvas_at(window, 0, to) && canvas_at(&sheet->canvas, 0, from))
        memcpy(canvas_at(window, 0, to), canvas_at(&sheet->canvas, 0, from),
               (size_t)window->width * sizeof(struct tile));
}

void sheet_show(struct sheet *sheet, const struct canvas *window, int32_t *scroll)
{
    const int32_t rows = int_min(sheet->y, sheet->canvas.height),
                  height = int_min(rows, window->height);
    const int32_t head = int_min(sheet->head_rows, height / 4), last = rows - height;
    const int32_t foot = sheet->foot_rows <= height / 4 ? height - sheet->foot_rows : height;
    /* One row more than the focus on each side, since the edges may turn into markers. */
    const int32_t natural =
        int_clamp(int_min(sheet->focus_bottom + 2 - foot, sheet->focus_top - head - 1), 0, last);
    const int32_t top = int_clamp(natural + *scroll, 0, last);
    *scroll = top - natural;
    for (int32_t y = 0; y < height; y++) {
        if (y == head && top > 0)
            canvas_printf(window, 2, y, INK_FAINT, "(%d more: PgUp)", top + 1);
        else if (y == foot - 1 && top < last)
            canvas_printf(window, 2, y, INK_FAINT, "(%d more: PgDn)", last - top + 1);
        else
            copy_row(sheet, y + (y < head ? 0 : y < foot ? top : last), window, y);
    }
    canvas_free(&sheet->canvas);
}
