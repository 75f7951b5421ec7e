/* Curses, turned into a function from canvases to bytes. It writes to a file in memory, never to
 * the terminal, so that the bytes can be counted and sent without blocking. */
#ifndef PONDER_TERM_PAINTER_H
#define PONDER_TERM_PAINTER_H

#include "core/error.h"
#include "view/canvas.h"

#define MOUSE_ON "\033[?1000h\033[?1006h"
#define MOUSE_OFF "\033[?1000l\033[?1006l"

struct painter;

struct painter_traits {
    bool unicode;
    bool console; /* the Linux console, whose fonts have few glyphs */
    bool paints;  /* it has 256 colours or more */
    bool ansi;    /* it may be sent a cursor-position query */
};

/* Falls back to a common entry when TERM is unknown. NULL on failure. */
struct painter *painter_new(bool coloured, struct painter_traits *traits, struct error *error);
void painter_free(struct painter *painter);
/* Forgets what the screen shows: the next frame is whole. */
void painter_reset(struct painter *painter, int32_t width, int32_t height);
/* Adds the bytes that bring the screen up to date, or about `allowance` of them, in which case it
 * returns false and goes on from there next time. */
bool painter_paint(struct painter *painter, const struct canvas *canvas, int64_t allowance,
                   struct buffer *out);
/* The bytes that take the screen over, and that give it back. */
void painter_enter(const struct painter *painter, struct buffer *out);
void painter_leave(const struct painter *painter, struct buffer *out);

#endif
