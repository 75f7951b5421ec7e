#include "view/camera.h"

struct vec2 camera_flatten(const struct camera *camera, struct vec3 at)
{
    if (camera->plane == PLANE_XZ)
        return (struct vec2){at.x, at.z};
    return (struct vec2){at.x, camera->plane == PLANE_SIDE ? -at.y : at.y};
}

static fix floor_div(fix a, fix b)
{
    return b > 0 ? (a < 0 ? a - b + 1 : a) / b : 0;
}

/* One axis of camera_follow. The corner stays a whole number of cells from the world's edge. */
static fix follow_axis(fix corner, int32_t cells, fix scale, fix low, fix high, fix focus,
                       bool fresh, bool pinned)
{
    const fix size = floor_div(high - low + scale - 1, scale), at = floor_div(focus - low, scale);
    if (size <= cells)
        return low - (cells - size) / 2 * scale;
    fix first = floor_div(corner - low, scale);
    const fix margin = pinned ? 0 : cells / 5;
    if (fresh || at < first + margin || at >= first + cells - margin)
        first = at - cells / 2;
    return low + fix_clamp(first, 0, size - cells) * scale;
}

void camera_follow(struct camera *camera, struct rect area, struct vec2 scale, struct bounds world,
                   struct vec2 focus)
{
    const bool fresh = camera->area.width != area.width || camera->scale.x != scale.x;
    const bool pinned = camera->pinned;
    focus = pinned ? camera->pin : focus;
    camera->area = area;
    camera->scale = scale;
    camera->corner.x = follow_axis(camera->corner.x, area.width, scale.x, world.low.x, world.high.x,
                                   focus.x, fresh, pinned);
    camera->corner.y = follow_axis(camera->corner.y, area.height, scale.y, world.low.y,
                                   world.high.y, focus.y, fresh, pinned);
}

void camera_fit(struct camera *camera, struct rect area, struct bounds world)
{
    const struct vec2 size = vec2_sub(world.high, world.low);
    const fix column =
        fix_max(size.x / int_max(1, area.width), size.y / int_max(1, 2 * area.height)) + 1;
    camera_follow(camera, area, (struct vec2){column, 2 * column}, world, world.low);
}

struct cell camera_flat_cell(const struct camera *camera, struct vec2 flat)
{
    const fix far = 1 << 24;
    const fix x = floor_div(flat.x - camera->corner.x, camera->scale.x);
    const fix y = floor_div(flat.y - camera->corner.y, camera->scale.y);
    return (struct cell){camera->area.x + (int32_t)fix_clamp(x, -far, far),
                         camera->area.y + (int32_t)fix_clamp(y, -far, far)};
}

struct cell camera_cell(const struct camera *camera, struct vec3 at)
{
    return camera_flat_cell(camera, camera_flatten(camera, at));
}

struct cell camera_pixel(const struct camera *camera, struct vec3 at)
{
    const struct vec2 flat = camera_flatten(camera, at);
    const struct cell cell = camera_flat_cell(camera, flat);
    const fix halves = floor_div(2 * (flat.y - camera->corner.y), camera->scale.y);
    return (struct cell){cell.x, 2 * cell.y + (int32_t)(halves & 1)};
}

fix camera_pixels(const struct camera *camera, fix length)
{
    return fix_div(length, camera->scale.x);
}

struct vec2 camera_point(const struct camera *camera, struct cell cell)
{
    return (struct vec2){
        camera->corner.x + (2 * (cell.x - camera->area.x) + 1) * camera->scale.x / 2,
        camera->corner.y + (2 * (cell.y - camera->area.y) + 1) * camera->scale.y / 2};
}

bool camera_shows(const struct camera *camera, struct cell cell)
{
    return rect_holds(camera->area, cell.x, cell.y);
}

const char *camera_arrow(const struct canvas *canvas, angle direction)
{
    static const char *const ascii[] = {">", "\\", "v", "/", "<", "\\", "^", "/"};
    static const char *const unicode[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    const int32_t sector = angle_sector(direction, 8);
    return canvas_either(canvas, ascii[sector], unicode[sector]);
}

void camera_thing(const struct camera *camera, const struct canvas *canvas, struct cell cell,
                  uint32_t style, const char *text, const char *what, int32_t agent)
{
    if (camera_shows(camera, cell))
        canvas_thing(canvas, cell.x, cell.y, style, text, what, agent);
}

static void plot(const struct camera *camera, const struct canvas *canvas, struct cell cell,
                 uint32_t style, const char *glyph)
{
    if (camera_shows(camera, cell))
        canvas_tint(canvas, cell.x, cell.y, style, glyph);
}

/* Visits only the columns or rows in view, however long the line is. */
static void plot_line(const struct camera *camera, const struct canvas *canvas, struct cell from,
                      struct cell to, uint32_t style, const char *glyph)
{
    const struct rect area = camera->area;
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    if (fix_abs(dx) >= fix_abs(dy)) {
        const int32_t last = int_min(int_max(from.x, to.x), area.x + area.width);
        for (int32_t x = int_max(int_min(from.x, to.x), area.x); x <= last; x++) {
            const int32_t y = from.y + fix_round(dx ? fix_of(x - from.x) / dx * dy : 0);
            plot(camera, canvas, (struct cell){x, y}, style, glyph);
        }
        return;
    }
    const int32_t last = int_min(int_max(from.y, to.y), area.y + area.height);
    for (int32_t y = int_max(int_min(from.y, to.y), area.y); y <= last; y++) {
        const int32_t x = from.x + fix_round(fix_of(y - from.y) / dy * dx);
        plot(camera, canvas, (struct cell){x, y}, style, glyph);
    }
}

static void plot_ring(const struct camera *camera, const struct canvas *canvas, struct vec2 centre,
                      fix radius, uint32_t style, const char *glyph)
{
    const uint32_t points = (uint32_t)fix_clamp(floor_div(radius, camera->scale.x), 2, 400) * 4;
    for (uint32_t i = 0; i < points; i++) {
        const struct vec2 offset = vec2_polar(UINT32_MAX / points * i, radius);
        plot(camera, canvas, camera_flat_cell(camera, vec2_add(centre, offset)), style, glyph);
    }
}

void camera_mark(const struct camera *camera, const struct canvas *canvas, struct mark mark,
                 uint32_t style, const char *glyph)
{
    const char *dot = glyph ? glyph : canvas_either(canvas, ":", "•");
    const struct cell from = camera_cell(camera, mark.from), to = camera_cell(camera, mark.to);
    switch (mark.kind) {
    case MARK_POINT:
        plot(camera, canvas, from, style, glyph ? glyph : canvas_either(canvas, "X", "×"));
        break;
    case MARK_RING:
        plot_ring(camera, canvas, camera_flatten(camera, mark.from), mark.to.x, style, dot);
        break;
    case MARK_LINE:
    case MARK_ARROW:
        plot_line(camera, canvas, from, to, style, dot);
        break;
    }
    if (mark.kind == MARK_ARROW && !cell_equal(from, to)) {
        const struct vec2 way = camera_flatten(camera, vec3_sub(mark.to, mark.from));
        plot(camera, canvas, to, style | STYLE_BOLD, camera_arrow(canvas, vec2_angle(way)));
    }
}
