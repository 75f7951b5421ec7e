/* Painting in pixels: two to a cell, one above the other, so that a pixel is about square. Pixel
 * (x, y) is in column x and row y / 2. Where there are no half blocks a pixel fills its cell, and
 * on a canvas that is not painted nothing here draws anything. */
#ifndef PONDER_VIEW_PAINT_H
#define PONDER_VIEW_PAINT_H

#include "core/angle.h"
#include "view/canvas.h"

struct brush {
    colour colour;
    int32_t clear;    /* from 0, which covers what is there, to 100. A tint keeps glyphs and tags */
    const char *what; /* as in canvas_thing */
    int32_t agent;
};

static inline struct brush brush_of(colour of, const char *what, int32_t agent)
{
    return (struct brush){of, 0, what, agent};
}

/* It leaves agents as they are. */
static inline struct brush tint_of(colour of, int32_t percent)
{
    return (struct brush){of, int_clamp(100 - percent, 1, 100), NULL, -1};
}

/* Whole cells. It keeps their glyphs, so it may come before or after them. */
void paint_cells(const struct canvas *canvas, struct rect cells, struct brush brush);
void paint_pixel(const struct canvas *canvas, struct cell pixel, struct brush brush);
void paint_rect(const struct canvas *canvas, struct rect pixels, struct brush brush);
void paint_line(const struct canvas *canvas, struct cell from, struct cell to, struct brush brush);
/* The pixels from `inner` to `outer` away from the centre; a disc has an `inner` of 0. */
void paint_ring(const struct canvas *canvas, struct cell centre, fix inner, fix outer,
                struct brush brush);

enum { SPRITE_ROWS = 24 };

/* Rows of equal length, facing east. A space is clear; the digits 0 to 5 are the shades of the
 * first hue, a to f those of the second, and A to F those of the third. */
struct sprite {
    const char *rows[SPRITE_ROWS];
};

struct sprite_place {
    struct cell centre; /* a pixel */
    fix scale;          /* pixels for each of the sprite's; 0 counts as 1 */
    angle turn;         /* from east toward south */
    bool mirrored;      /* east for west, before the turn */
    enum hue hues[3];
    const char *what;
    int32_t agent;
};

void paint_sprite(const struct canvas *canvas, const struct sprite *sprite,
                  const struct sprite_place *place);

#endif
