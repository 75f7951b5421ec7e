/* A column of text that may be longer than its window, written top to bottom. */
#ifndef PONDER_VIEW_SHEET_H
#define PONDER_VIEW_SHEET_H

#include "view/canvas.h"

struct sheet {
    struct canvas canvas;
    int32_t window_rows;
    int32_t y;                       /* the next free row */
    int32_t head_rows, foot_rows;    /* at each end, that stay in view while the rest scrolls */
    int32_t focus_top, focus_bottom; /* the rows to keep in view */
};

struct sheet sheet_new(const struct canvas *window);
/* For whoever draws on its canvas: that many rows from the next free one. */
void sheet_make_room(struct sheet *sheet, int32_t rows);
/* Wraps to the sheet's width. */
void sheet_text(struct sheet *sheet, int32_t indent, uint32_t style, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* `right` is set against the right edge, on a row of its own if the two do not fit. One
 * that is too wide even for that wraps. */
void sheet_pair(struct sheet *sheet, int32_t indent, uint32_t style, const char *left,
                uint32_t right_style, const char *right);
/* A rule with a title in it. */
void sheet_heading(struct sheet *sheet, const char *title);
/* Marks the rows from `top` to the present as the ones to keep in view. */
void sheet_focus(struct sheet *sheet, int32_t top);
/* Tags the same rows, for the mouse. */
void sheet_tag(struct sheet *sheet, int32_t top, const char *tag, int32_t index);
/* Copies the focus, moved by `*scroll` rows, into the window, and frees the sheet. `*scroll` is
 * cut down to what was possible. */
void sheet_show(struct sheet *sheet, const struct canvas *window, int32_t *scroll);

#endif
