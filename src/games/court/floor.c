/* The lines on the floor, and the hoops. */
#include "games/court/draw.h"

enum { CIRCLE_RADIUS = 48, KEY_LENGTH = 80, KEY_HALF_WIDTH = 40 };

struct floor {
    const struct canvas *canvas;
    const struct camera *camera;
    struct cell low, high; /* the corner cells inside the fence */
};

static struct cell cell_at(const struct floor *floor, fix x, fix y)
{
    return camera_cell(floor->camera, (struct vec3){x, y, 0});
}

static void paint(const struct floor *floor, int32_t x, int32_t y, const char *ascii,
                  const char *unicode, const char *what)
{
    if (x >= floor->low.x && x <= floor->high.x && y >= floor->low.y && y <= floor->high.y)
        canvas_thing(floor->canvas, x, y, INK_FAINT, canvas_either(floor->canvas, ascii, unicode),
                     what, -1);
}

/* One quarter is worked out in cells from the middle, and mirrored, so that it is symmetrical. */
static void paint_circle(const struct floor *floor, struct vec2 centre, fix radius,
                         const char *what)
{
    static const char *const flat[2][3] = {{"'", "-", "."}, {".", "-", "'"}};
    const struct cell middle = cell_at(floor, centre.x, centre.y);
    const struct vec2 scale = floor->camera->scale;
    const fix squared = radius * radius;
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        const int32_t right = quarter % 2 ? 1 : -1, down = quarter / 2 ? 1 : -1;
        int32_t columns = 0;
        for (int32_t row = 0; row * scale.y <= radius * 7 / 10; row++) {
            const bool upright = row * scale.y <= radius / 4;
            const fix y = upright ? radius / 6 : row * scale.y;
            const char *slant = right == down ? "/" : "\\";
            columns = fix_round(fix_div(int_sqrt((uint64_t)(squared - y * y)), scale.x));
            paint(floor, middle.x + right * columns, middle.y + down * row, upright ? "|" : slant,
                  upright ? "│" : slant, what);
        }
        for (int32_t column = 0; column < columns && column * scale.x < radius; column++) {
            const fix x = column * scale.x;
            const fix rows = fix_div(int_sqrt((uint64_t)(squared - x * x)), scale.y) + FIX(0.5);
            const char *glyph = flat[down < 0][rows % FIX_ONE * 3 / FIX_ONE];
            if (fix_int(rows) * scale.y > radius * 7 / 10)
                paint(floor, middle.x + right * column, middle.y + down * fix_int(rows), glyph,
                      glyph, what);
        }
    }
}

static void paint_key(const struct floor *floor, struct cell hoop, int32_t inward)
{
    const struct vec2 scale = floor->camera->scale;
    const int32_t rows = fix_round(fix_div(FIX(KEY_HALF_WIDTH), scale.y));
    const int32_t end = hoop.x + inward * fix_round(fix_div(FIX(KEY_LENGTH), scale.x));
    for (int32_t x = inward > 0 ? floor->low.x : floor->high.x; (end - x) * inward > 0;
         x += inward) {
        paint(floor, x, hoop.y - rows, "-", "─", "the key");
        paint(floor, x, hoop.y + rows, "-", "─", "the key");
    }
    for (int32_t y = hoop.y - rows; y <= hoop.y + rows; y++)
        paint(floor, end, y, "|", "│", "the free-throw line");
    paint(floor, end, hoop.y - rows, "+", inward > 0 ? "┐" : "┌", "the key");
    paint(floor, end, hoop.y + rows, "+", inward > 0 ? "┘" : "└", "the key");
}

/* The backboard has the colour of the team that shoots at it. */
static void paint_hoop(const struct floor *floor, const struct hoop *hoop, int32_t inward)
{
    static const char *const names[] = {
        "a hoop for every team", "the hoop that blue shoots at", "the hoop that red shoots at",
        "the hoop that green shoots at", "the hoop that pink shoots at"};
    const struct canvas *canvas = floor->canvas;
    const struct cell at = cell_at(floor, hoop->at.x, hoop->at.y);
    const uint32_t ink = hoop->team == NO_TEAM ? INK_PLAIN : court_ink(hoop->team);
    const char *what = names[hoop->team + 1];
    for (int32_t y = at.y - 1; y <= at.y + 1; y++)
        canvas_thing(canvas, at.x - 2 * inward, y, ink, canvas_either(canvas, "#", "┃"), what, -1);
    canvas_thing(canvas, at.x - 1, at.y, ink | STYLE_BOLD, "(_)", what, -1);
}

void court_draw_floor(const struct scene *scene)
{
    const struct court *court = scene->match->data;
    struct floor floor = {.canvas = scene->canvas, .camera = scene->camera};
    floor.low = cell_at(&floor, 0, 0);
    floor.high = cell_at(&floor, court->size.x - 1, court->size.y - 1);
    const int32_t half = cell_at(&floor, court->size.x / 2, 0).x;
    canvas_box(scene->canvas,
               (struct rect){floor.low.x - 1, floor.low.y - 1, floor.high.x - floor.low.x + 3,
                             floor.high.y - floor.low.y + 3},
               INK_PLAIN);
    paint_circle(&floor, court->centre, FIX(CIRCLE_RADIUS), "the centre circle");
    for (int32_t y = floor.low.y; y <= floor.high.y; y++)
        paint(&floor, half, y, "|", "│", "the centre line");
    for (const struct hoop *hoop = court->hoops; hoop < court->hoops + court->hoop_count; hoop++) {
        const int32_t inward = 2 * hoop->at.x < court->size.x ? 1 : -1;
        paint_circle(&floor, hoop->at, scene->match->knobs[K_ARC_RADIUS], "the three-point arc");
        paint_key(&floor, cell_at(&floor, hoop->at.x, hoop->at.y), inward);
        paint_hoop(&floor, hoop, inward);
    }
}
