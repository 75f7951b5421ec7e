#include "view/emblem.h"

#include <string.h>

enum { LARGEST = 4 };

/* Without paint a pixel is a glyph, as dense as its shade is bright. */
static void draw_in_glyphs(const struct canvas *canvas, const struct emblem *emblem,
                           struct cell size)
{
    const int32_t across = canvas->height >= size.y ? 2 : 1, down = 3 - across;
    const struct cell corner = {(canvas->width - across * size.x) / 2,
                                canvas->height - size.y / down};
    for (int32_t y = 0; y < size.y / down; y++)
        for (int32_t x = 0; x < across * size.x; x++) {
            const char pixel = emblem->sprite.rows[y * down + down - 1][x / across];
            const int32_t hue = pixel >= 'a' ? 1 : pixel >= 'A' ? 2 : 0;
            if (pixel != ' ')
                canvas_printf(canvas, corner.x + x, corner.y + y, ink_of_hue(emblem->hues[hue]),
                              "%c", ".:+*#@"[pixel - "0aA"[hue]]);
        }
}

/* A wall of bricks, lit from the middle. */
static void paint_wall(const struct canvas *canvas, struct cell centre, int32_t scale,
                       int32_t reach, enum hue light)
{
    const int32_t ground = 2 * canvas->height - scale;
    for (int32_t y = 0; y < 2 * canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++) {
            const int32_t dx = (x - centre.x) / 2, dy = y - centre.y, course = y / (3 * scale);
            const int32_t near = reach - (int32_t)int_sqrt((uint64_t)(dx * dx + dy * dy));
            const bool is_joint =
                y % (3 * scale) == 0 || (x + course * 4 * scale) % (8 * scale) == 0;
            if (near <= 0)
                continue;
            const colour fill = y >= ground            ? shade(HUE_STONE, 4 * near / reach - 1)
                                : is_joint             ? shade(HUE_NIGHT, DARKEST)
                                : 5 * near > 3 * reach ? shade(light, DARKEST)
                                                       : shade(HUE_NIGHT, 1 + 7 * near / reach);
            paint_pixel(canvas, (struct cell){x, y}, brush_of(fill, NULL, -1));
        }
}

void emblem_draw(const struct canvas *canvas, const struct emblem *emblem)
{
    struct cell size = {(int32_t)strlen(emblem->sprite.rows[0]), 0};
    while (size.y < SPRITE_ROWS && emblem->sprite.rows[size.y])
        size.y++;
    const int32_t scale = int_min(LARGEST, 2 * canvas->height / (size.y + 1));
    if (scale == 0)
        return;
    if (!canvas->painted || !canvas->unicode) {
        draw_in_glyphs(canvas, emblem, size);
        return;
    }
    const struct cell centre = {canvas->width / 2, 2 * canvas->height - scale - size.y * scale / 2};
    paint_wall(canvas, centre, scale, (size.y + 4) * scale, emblem->light);
    paint_sprite(canvas, &emblem->sprite,
                 &(struct sprite_place){centre, fix_of(scale),
                                        .hues = {emblem->hues[0], emblem->hues[1], emblem->hues[2]},
                                        .agent = -1});
}
