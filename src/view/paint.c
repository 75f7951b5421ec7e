#include "view/paint.h"

#include <string.h>

static colour brushed(colour under, struct brush brush)
{
    return colour_mix(under ? under : shade(HUE_NIGHT, DARKEST), brush.colour, 100 - brush.clear);
}

static void tag(struct tile *tile, struct brush brush)
{
    if (brush.clear == 0 && (brush.what || brush.agent >= 0)) {
        tile->what = brush.what;
        tile->agent = (int16_t)brush.agent;
    }
}

void paint_cells(const struct canvas *canvas, struct rect cells, struct brush brush)
{
    cells = rect_overlap(cells, canvas->clip);
    for (int32_t y = cells.y; canvas->painted && y < cells.y + cells.height; y++)
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            struct tile *tile = &canvas->tiles[y * canvas->stride + x];
            if (brush.clear == 0) {
                tile->paper = tile->lower = brush.colour;
                tag(tile, brush);
            } else if (tile->agent < 0) {
                const colour upper = brushed(tile->paper, brush);
                tile->lower = tile->lower == tile->paper ? upper : brushed(tile->lower, brush);
                tile->paper = upper;
            }
        }
}

void paint_pixel(const struct canvas *canvas, struct cell pixel, struct brush brush)
{
    struct tile *tile =
        canvas->painted && pixel.y >= 0 ? canvas_at(canvas, pixel.x, pixel.y / 2) : NULL;
    if (!tile || (brush.clear > 0 && tile->agent >= 0))
        return;
    if (brush.clear == 0) {
        tile->code = ' ';
        tile->style = 0;
        tag(tile, brush);
    }
    const bool whole = !canvas->unicode || tile->code != ' ' || tile->paper == NO_COLOUR;
    /* A tint that reaches both halves of a whole cell must not count twice. */
    if (whole && brush.clear > 0 && pixel.y % 2)
        return;
    colour *half = pixel.y % 2 ? &tile->lower : &tile->paper;
    *half = brush.clear == 0 ? brush.colour : brushed(*half, brush);
    if (whole)
        tile->paper = tile->lower = *half;
}

static struct rect visible_pixels(const struct canvas *canvas, struct rect pixels)
{
    const struct rect clip = canvas->clip;
    return rect_overlap(pixels, (struct rect){clip.x, 2 * clip.y, canvas->painted ? clip.width : 0,
                                              2 * clip.height});
}

void paint_rect(const struct canvas *canvas, struct rect pixels, struct brush brush)
{
    pixels = visible_pixels(canvas, pixels);
    for (int32_t y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int32_t x = pixels.x; x < pixels.x + pixels.width; x++)
            paint_pixel(canvas, (struct cell){x, y}, brush);
}

/* Visits only the columns or rows in view, however long the line is. */
void paint_line(const struct canvas *canvas, struct cell from, struct cell to, struct brush brush)
{
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    const struct rect box =
        visible_pixels(canvas, (struct rect){int_min(from.x, to.x), int_min(from.y, to.y),
                                             (int32_t)fix_abs(dx) + 1, (int32_t)fix_abs(dy) + 1});
    const bool level = fix_abs(dx) >= fix_abs(dy);
    for (int32_t x = box.x; level && x < box.x + box.width; x++)
        paint_pixel(canvas,
                    (struct cell){x, from.y + fix_round(dx ? fix_of(x - from.x) / dx * dy : 0)},
                    brush);
    for (int32_t y = box.y; !level && y < box.y + box.height; y++)
        paint_pixel(canvas, (struct cell){from.x + fix_round(fix_of(y - from.y) / dy * dx), y},
                    brush);
}

static struct rect square_round(const struct canvas *canvas, struct cell centre, fix radius)
{
    const int32_t reach = fix_int(fix_clamp(radius, 0, FIX(20000))) + 1;
    return visible_pixels(
        canvas, (struct rect){centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1});
}

void paint_ring(const struct canvas *canvas, struct cell centre, fix inner, fix outer,
                struct brush brush)
{
    const struct rect box = square_round(canvas, centre, outer);
    inner = fix_clamp(inner, 0, FIX(20000));
    outer = fix_clamp(outer, 0, FIX(20000));
    const fix least = fix_mul(inner, inner), most = fix_mul(outer, outer);
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            const int64_t dx = x - centre.x, dy = y - centre.y;
            if (fix_of(dx * dx + dy * dy) >= least && fix_of(dx * dx + dy * dy) <= most)
                paint_pixel(canvas, (struct cell){x, y}, brush);
        }
}

static int32_t height_of(const struct sprite *sprite)
{
    int32_t height = 0;
    while (height < SPRITE_ROWS && sprite->rows[height])
        height++;
    return height;
}

static colour colour_of_key(char key, const enum hue *hues)
{
    const int32_t which = key >= 'a' ? 1 : key >= 'A' ? 2 : 0;
    return key == ' ' ? NO_COLOUR : shade(hues[which], key - "0aA"[which]);
}

/* Each pixel round the centre is turned back, to find the sprite's that lies there. */
void paint_sprite(const struct canvas *canvas, const struct sprite *sprite,
                  const struct sprite_place *place)
{
    const int32_t width = (int32_t)strlen(sprite->rows[0]), height = height_of(sprite);
    const fix scale = place->scale > 0 ? place->scale : FIX_ONE;
    const fix cosine = fix_div(angle_cos(place->turn), scale),
              sine = fix_div(angle_sin(place->turn), scale);
    const struct rect box =
        square_round(canvas, place->centre, scale * int_max(width, height) * 3 / 4);
    /* A side of an even number of pixels has its middle between two. */
    const bool upright = angle_sector(place->turn, 4) % 2;
    const fix half_x = fix_round(scale * (upright ? height : width)) % 2 ? 0 : FIX_ONE / 2;
    const fix half_y = fix_round(scale * (upright ? width : height)) % 2 ? 0 : FIX_ONE / 2;
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            const fix dx = fix_of(x - place->centre.x) + half_x,
                      dy = fix_of(y - place->centre.y) + half_y;
            const fix along = fix_mul(dx, cosine) + fix_mul(dy, sine);
            const fix column = (place->mirrored ? -along : along) + fix_of(width) / 2;
            const fix row = fix_mul(dy, cosine) - fix_mul(dx, sine) + fix_of(height) / 2;
            if (column < 0 || row < 0 || column >= fix_of(width) || row >= fix_of(height))
                continue;
            const colour of =
                colour_of_key(sprite->rows[fix_int(row)][fix_int(column)], place->hues);
            if (of != NO_COLOUR)
                paint_pixel(canvas, (struct cell){x, y}, brush_of(of, place->what, place->agent));
        }
}
