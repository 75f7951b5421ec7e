/* A plain grid of character cells. Everything is drawn here; only term/ knows curses. Drawing
 * outside a canvas is clipped. */
#ifndef PONDER_VIEW_CANVAS_H
#define PONDER_VIEW_CANVAS_H

#include "core/buffer.h"
#include "core/grid.h"
#include "core/text.h"
#include "view/palette.h"

/* One ink, plus any of the attributes. Each ink reads on dark and on light backgrounds; none may
 * carry a meaning alone, since a terminal may have no colour. */
enum style {
    INK_PLAIN,
    INK_FAINT,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_BLUE,
    INK_MAGENTA,
    INK_CYAN,
    INK_MASK = 7,
    STYLE_BOLD = 8,
    STYLE_REVERSE = 16,
    STYLE_UNDERLINE = 32,
    STYLE_CURSOR = 64, /* the terminal's cursor rests here, for a screen reader */
    STYLE_LABEL = 128, /* labels and tints keep off it */
};

/* Add these to a style. They count only on a painted canvas; elsewhere the ink and attributes do.
 */
#define PAINT_INK(of) ((uint32_t)(of) << 8)
#define PAINT_PAPER(of) ((uint32_t)(of) << 16)

/* A hue as a style: that shade where the canvas is painted, and else its ink. */
static inline uint32_t style_of_hue(enum hue hue, int32_t level)
{
    return ink_of_hue(hue) | PAINT_INK(shade(hue, level));
}

/* Text on a solid ground of a hue; reversed where nothing is painted. */
static inline uint32_t style_of_badge(enum hue hue, int32_t level)
{
    return style_of_hue(hue, level) | STYLE_REVERSE | STYLE_BOLD;
}

/* The code of the tile that the second column of a wide character takes. */
enum { RIGHT_HALF = 0 };
/* No character below this is wide. */
enum { FIRST_WIDE = 0x1100 };

struct tile {
    uint32_t code;
    uint8_t style;
    colour ink;
    colour paper, lower; /* of its two halves, which differ only while `code` is a space */
    int16_t agent;       /* who is drawn here, or -1 */
    const char *what;    /* what is drawn here, for the look cursor, or NULL */
};

static inline bool tile_looks_the_same(const struct tile *a, const struct tile *b)
{
    return a->code == b->code && a->style == b->style && a->ink == b->ink && a->paper == b->paper &&
           a->lower == b->lower;
}

struct rect {
    int32_t x, y, width, height;
};

/* A window on tiles that it does not own. */
struct canvas {
    struct tile *tiles;
    int32_t width, height, stride;
    struct rect clip; /* nothing outside it is drawn */
    bool unicode;
    bool console; /* only the glyphs of the Linux console's fonts */
    bool painted; /* it has 256 colours, and backgrounds of its own */
};

struct canvas canvas_new(int32_t width, int32_t height, bool unicode);
/* One that is drawn in the same way as `model`. */
struct canvas canvas_like(const struct canvas *model, int32_t width, int32_t height);
void canvas_free(struct canvas *canvas);
/* A part of a canvas, with its own origin. */
struct canvas canvas_part(const struct canvas *canvas, struct rect area);
/* The same canvas with the same origin, drawn on only inside the area. */
struct canvas canvas_clipped(const struct canvas *canvas, struct rect area);

static inline bool rect_holds(struct rect area, int32_t x, int32_t y)
{
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

struct rect rect_overlap(struct rect a, struct rect b);

/* NULL outside. */
static inline struct tile *canvas_at(const struct canvas *canvas, int32_t x, int32_t y)
{
    return rect_holds(canvas->clip, x, y) ? &canvas->tiles[y * canvas->stride + x] : NULL;
}

/* ASCII is complete, and Unicode only refines it: both texts have the same width. Choose every
 * glyph by this, which knows what the terminal's font has. */
const char *canvas_either(const struct canvas *canvas, const char *ascii, const char *unicode);

/* Text keeps the paper under it, unless its style has one. These return the column after it. */
int32_t canvas_text(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                    const char *text);
int32_t canvas_printf(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                      const char *format, ...) PRINTF_LIKE(5, 6);
/* Text that the look cursor can name (`what` is a literal) and, unless `agent` is -1, choose. */
int32_t canvas_thing(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                     const char *text, const char *what, int32_t agent);
/* Breaks text at spaces and newlines to fit the area's width. Returns the rows it needs, even those
 * past the area's height, which are not drawn. */
int32_t canvas_wrap(const struct canvas *canvas, struct rect area, uint32_t style,
                    const char *text);

/* `glyph` is one character. */
void canvas_fill(const struct canvas *canvas, struct rect area, uint32_t style, const char *glyph);
/* Takes the paint off too. */
void canvas_clear(const struct canvas *canvas);
/* A frame along the inside of the area's edge. */
void canvas_box(const struct canvas *canvas, struct rect area, uint32_t style);
/* A gauge `width` cells long, filled to part / whole. */
void canvas_bar(const struct canvas *canvas, int32_t x, int32_t y, int32_t width, uint32_t style,
                int64_t part, int64_t whole);
/* Adds attributes to cells, keeping what they show. */
void canvas_stress(const struct canvas *canvas, struct rect area, uint32_t attributes);
/* Says what cells are, keeping what they show. */
void canvas_tag(const struct canvas *canvas, struct rect area, const char *what, int32_t index);
/* For overlays: draws the glyph on empty ground, recolours other things, and leaves agents be. */
void canvas_tint(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                 const char *glyph);

/* The nearest place to `wanted`, within three cells, that covers no agent; else `wanted`. */
struct cell canvas_free_place(const struct canvas *canvas, struct rect wanted);

/* How a tile is shown, with its halves and its reversal worked out if it is painted. */
struct tile_look {
    uint32_t code;
    uint8_t style;
    colour ink, paper;
};

struct tile_look tile_look_of(const struct tile *tile);

/* The same for a tile of a canvas, where half of a wide character by itself is a space. */
struct tile_look canvas_look(const struct canvas *canvas, int32_t x, int32_t y);
/* The picture as lines of text, without trailing spaces. */
void canvas_dump(const struct canvas *canvas, struct buffer *text);

#endif
