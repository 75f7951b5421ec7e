/* The yard: its floor, fence and rocks, and the gems and the exit that lie on it. */
#include "games/seek/draw/draw.h"

enum { FLAGSTONE_UNITS = 80 };

/* The floor. */

/* The cells inside the fence, or all that the camera shows of the open plane. */
static struct rect floor_cells(const struct scene *scene)
{
    const struct layout *layout = scene->match->data;
    if (!layout->fenced)
        return scene->camera->area;
    const struct cell low = camera_cell(scene->camera, (struct vec3){0, 0, 0});
    const struct cell high =
        camera_cell(scene->camera, (struct vec3){layout->size.x - 1, layout->size.y - 1, 0});
    return (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* Flagstones show the scale and the speed: every other one is painted, or else has a dot. */
static void draw_floor(const struct scene *scene, struct rect floor)
{
    const struct camera *camera = scene->camera;
    const fix side = fix_max(FIX(FLAGSTONE_UNITS), 3 * camera->scale.x);
    const fix half = camera->scale.x / 2;
    const struct vec2 first = camera_point(camera, (struct cell){floor.x, floor.y});
    const struct vec2 last =
        camera_point(camera, (struct cell){floor.x + floor.width - 1, floor.y + floor.height - 1});
    const struct canvas inside = canvas_clipped(scene->canvas, floor);
    paint_cells(&inside, floor, brush_of(shade(HUE_NIGHT, DARK), NULL, NOBODY));
    for (fix y = seek_round_down(first.y, side); y <= last.y; y += side)
        for (fix x = seek_round_down(first.x, side); x <= last.x; x += side) {
            const struct cell low = camera_cell(camera, (struct vec3){x + half, y + half, 0});
            const struct cell high =
                camera_cell(camera, (struct vec3){x + side + half, y + side + half, 0});
            if ((x + y) / side % 2 == 0)
                continue;
            paint_cells(&inside, (struct rect){low.x, low.y, high.x - low.x, high.y - low.y},
                        brush_of(shade(HUE_NIGHT, DIM), NULL, NOBODY));
            if (!inside.painted)
                canvas_text(&inside, (low.x + high.x) / 2, (low.y + high.y) / 2, INK_FAINT,
                            canvas_either(&inside, ".", "·"));
        }
}

static void draw_fence(const struct scene *scene, struct rect floor)
{
    const struct rect fence = {floor.x - 1, floor.y - 1, floor.width + 2, floor.height + 2};
    paint_cells(scene->canvas, fence, brush_of(shade(HUE_NIGHT, DARKEST), NULL, NOBODY));
    canvas_box(scene->canvas, fence, INK_FAINT | PAINT_INK(shade(HUE_STEEL, DIM)));
}

/* Rocks. */

/* A rock is lit from the top left. */
static void paint_rock(const struct scene *scene, struct vec2 at, fix radius)
{
    const struct vec2 light = {-radius / 5, -radius / 5};
    seek_paint_ring(scene, at, 0, radius, brush_of(shade(HUE_STONE, DIM), "a rock", NOBODY));
    seek_paint_ring(scene, vec2_add(at, light), 0, radius * 2 / 3,
                    brush_of(shade(HUE_STONE, MIDDLE), "a rock", NOBODY));
    seek_paint_ring(scene, vec2_add(at, vec2_scale(light, FIX(1.8))), 0, radius / 4,
                    brush_of(shade(HUE_STONE, BRIGHT), "a rock", NOBODY));
}

static void write_rock(const struct scene *scene, struct vec2 at, fix radius)
{
    const uint32_t style = style_of_hue(HUE_STONE, BRIGHT) | PAINT_PAPER(shade(HUE_STONE, DARK));
    const char *glyph = canvas_either(scene->canvas, "#", "▒");
    const struct cell low =
        camera_cell(scene->camera, (struct vec3){at.x - radius, at.y - radius, 0});
    const struct cell high =
        camera_cell(scene->camera, (struct vec3){at.x + radius, at.y + radius, 0});
    seek_put(scene, at, style, glyph, "a rock", NOBODY);
    for (struct cell cell = low; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++)
            if (vec2_within(camera_point(scene->camera, cell), at, radius))
                camera_thing(scene->camera, scene->canvas, cell, style, glyph, "a rock", NOBODY);
}

/* Prizes. */

static void draw_gem(const struct scene *scene, struct vec2 at)
{
    static const struct sprite cut = {{"  5  ", " 554 ", "55443", " 433 ", "  3  "}};
    const struct canvas field = canvas_clipped(scene->canvas, scene->camera->area);
    const struct brush halo = brush_of(shade(HUE_PRIZE, DARKEST), "a gem", NOBODY);
    const struct cell cell = camera_cell(scene->camera, vec3_of(at));
    if (seek_has_pixels(scene) && camera_pixels(scene->camera, REACH_RADIUS) > FIX(2.5)) {
        seek_paint_ring(scene, at, 0, REACH_RADIUS, halo);
        paint_sprite(&field, &cut,
                     &(struct sprite_place){.centre = camera_pixel(scene->camera, vec3_of(at)),
                                            .hues = {HUE_PRIZE},
                                            .what = "a gem",
                                            .agent = NOBODY});
    } else {
        paint_cells(&field, (struct rect){cell.x - 1, cell.y, 3, 1}, halo);
        seek_put(scene, at, style_of_hue(HUE_PRIZE, BRIGHTEST) | STYLE_BOLD,
                 canvas_either(scene->canvas, "$", "◆"), "a gem", NOBODY);
    }
}

static void draw_exit(const struct scene *scene, struct vec2 at)
{
    const struct cell cell = camera_cell(scene->camera, vec3_of(at)), word = {cell.x - 2, cell.y};
    if (!seek_exit_is_open(scene->match)) {
        if (!vec2_within(at, seek_body(scene->match, TARGET)->at, 2 * REACH_RADIUS))
            camera_thing(scene->camera, scene->canvas, word, style_of_hue(HUE_STONE, DIM), "exit",
                         "the exit, still shut", NOBODY);
        return;
    }
    const int32_t level = effect_blinks(match_tick(scene->match) / 2) ? MIDDLE : DIM;
    seek_paint_ring(scene, at, 0, REACH_RADIUS * 3 / 2,
                    brush_of(shade(HUE_GOOD, DARKEST), NULL, NOBODY));
    seek_paint_ring(scene, at, 0, REACH_RADIUS,
                    brush_of(shade(HUE_GOOD, level), "the exit", NOBODY));
    camera_thing(scene->camera, scene->canvas, word, style_of_badge(HUE_GOOD, level), "EXIT",
                 "the exit", NOBODY);
}

void seek_draw_ground(const struct scene *scene)
{
    const struct layout *layout = scene->match->data;
    const struct yard *yard = scene->match->world;
    const struct rect floor = floor_cells(scene);
    if (layout->fenced)
        draw_fence(scene, floor);
    draw_floor(scene, floor);
    if (scene->match->knobs[K_GEM_GOAL] > 0)
        draw_exit(scene, layout->starts[TARGET]);
    for (int32_t i = 0; i < layout->rock_count; i++)
        (seek_has_pixels(scene) ? paint_rock : write_rock)(scene, vec2_of(layout->rocks[i].at),
                                                           layout->rocks[i].radius - BODY_RADIUS);
    for (int32_t i = 0; i < GEM_LIMIT; i++)
        if (yard->gems[i].present)
            draw_gem(scene, yard->gems[i].at);
}
