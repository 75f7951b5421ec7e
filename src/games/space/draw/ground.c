/* What stays still: stars, dust, rocks and the edge of the arena. */
#include "games/space/draw/draw.h"

enum { CLOUD_COLUMNS = 32, CLOUD_ROWS = 12, EDGE_COLUMNS = 2 };

/* The density of dust at a cloud's edge: 0 to 99, and smooth from one cell to the next. Coordinates
 * are not negative. */
static int32_t cloud_edge(int32_t column, int32_t y)
{
    const int32_t row = y / CLOUD_ROWS, down = y % CLOUD_ROWS;
    return (effect_noise(column, row, 1) * (CLOUD_ROWS - down) +
            effect_noise(column, row + 1, 1) * down) /
           CLOUD_ROWS;
}

/* Stars and dust stay where they are in space, which shows how the camera has moved. */
static void draw_sky(const struct frame *frame)
{
    static const enum hue tints[] = {HUE_STONE, HUE_STEEL, HUE_STONE, HUE_MORTAR};
    const struct camera *camera = frame->camera;
    const struct rect area = camera->area;
    const int32_t left = (int32_t)(camera->corner.x / camera->scale.x) + 4 * SPACE_EDGE;
    const int32_t top = (int32_t)(camera->corner.y / camera->scale.y) + 4 * SPACE_EDGE;
    const colour dust[] = {shade(HUE_SKY, DARKEST), shade(HUE_NIGHT, DARKEST),
                           shade(HUE_NIGHT, DARK)};
    for (int32_t y = 0; y < area.height; y++)
        for (int32_t x = 0, west = 0, east = 0; x < area.width; x++) {
            struct tile *tile = canvas_at(&frame->field, area.x + x, area.y + y);
            const int32_t across = (left + x) % CLOUD_COLUMNS;
            if (x == 0 || across == 0) {
                west = cloud_edge((left + x) / CLOUD_COLUMNS, top + y);
                east = cloud_edge((left + x) / CLOUD_COLUMNS + 1, top + y);
            }
            const int32_t density = west + (east - west) * across / CLOUD_COLUMNS;
            if (tile && frame->field.painted)
                tile->paper = tile->lower = dust[(density > 42) + (density > 66)];
            if (effect_noise(left + x, top + y, 2) > 0)
                continue;
            const int32_t luck = effect_noise(left + x, top + y, 3);
            frame_put(frame, (struct cell){area.x + x, area.y + y},
                      INK_FAINT | PAINT_INK(shade(tints[luck % COUNT(tints)], DARK + luck / 40)),
                      luck > 60 ? "." : canvas_either(&frame->field, ".", "·"), "a star", -1);
        }
}

/* A rock is lit from the top left, and pitted. `offset` is from its middle, in pixels. */
static int32_t rock_light(struct cell offset, int32_t radius, int32_t salt)
{
    const int32_t grain = radius > 7 ? 2 : 1;
    const int32_t pit =
        effect_noise((offset.x + radius) / grain, (offset.y + radius) / grain, salt);
    return int_clamp((130 - 75 * (offset.x + offset.y) / radius + pit / 2 - 70 * (pit < 9)) / 75, 0,
                     3);
}

static void draw_rock(const struct frame *frame, const struct circle *rock, int32_t salt)
{
    static const char *const grains[] = {":", "%", "%", "%"};
    const struct cell centre = camera_pixel(frame->camera, rock->at);
    const int32_t radius = int_max(1, fix_round(camera_pixels(frame->camera, rock->radius)));
    const struct rect area = frame->camera->area;
    const struct rect box = rect_overlap(
        (struct rect){centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1},
        (struct rect){area.x, 2 * area.y, area.width, 2 * area.height});
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            const struct cell offset = {x - centre.x, y - centre.y};
            if (offset.x * offset.x + offset.y * offset.y > radius * radius + radius / 2)
                continue;
            const int32_t light = rock_light(offset, radius, salt);
            paint_pixel(&frame->field, (struct cell){x, y},
                        brush_of(shade(HUE_STONE, light), "a rock", -1));
            if (!frame->pixels)
                frame_put(frame, (struct cell){x, y / 2},
                          INK_FAINT | PAINT_INK(shade(HUE_STONE, light + 1)), grains[light],
                          "a rock", -1);
        }
}

static void draw_edge(const struct frame *frame, const struct circle *arena)
{
    const struct camera *camera = frame->camera;
    const struct cell centre = camera_pixel(camera, arena->at);
    const int64_t inner = fix_round(camera_pixels(camera, arena->radius));
    const int64_t outer = inner + EDGE_COLUMNS;
    for (int32_t y = camera->area.y; y < camera->area.y + camera->area.height; y++)
        for (int32_t x = camera->area.x; x < camera->area.x + camera->area.width; x++) {
            const int64_t dx = x - centre.x, dy = 2 * y - centre.y, squared = dx * dx + dy * dy;
            if (squared < inner * inner || (squared > outer * outer && (dx + dy / 2) % 8 != 0))
                continue;
            frame_put(frame, (struct cell){x, y},
                      squared > outer * outer ? INK_FAINT | PAINT_INK(shade(HUE_MIND, DARKEST))
                                              : style_of_hue(HUE_MIND, DIM),
                      "/", "beyond the edge", -1);
        }
}

void space_draw_ground(const struct frame *frame)
{
    const struct level *level = frame->match->data;
    draw_sky(frame);
    if (frame->camera->plane != PLANE_XZ)
        return;
    if (level->arena.radius > 0)
        draw_edge(frame, &level->arena);
    for (int32_t i = 0; i < level->rock_count; i++)
        draw_rock(frame, &level->rocks[i], i);
}
