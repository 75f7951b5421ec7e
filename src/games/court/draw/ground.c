/* The floor, its lines and the hoops: in pixels where there are any, and else in glyphs. */
#include "games/court/draw/draw.h"

enum { CIRCLE_RADIUS = 48, KEY_LENGTH = 80, KEY_HALF_WIDTH = 40, PLANK_LENGTH = 19 };

struct floor {
    const struct canvas *canvas;
    const struct camera *camera;
    struct rect cells; /* inside the fence */
};

static struct cell cell_at(const struct floor *floor, fix x, fix y)
{
    return camera_flat_cell(floor->camera, (struct vec2){x, y});
}

static void mark(const struct floor *floor, int32_t x, int32_t y, const char *ascii,
                 const char *unicode, const char *what)
{
    if (rect_holds(floor->cells, x, y))
        canvas_thing(floor->canvas, x, y, INK_FAINT | PAINT_INK(shade(HUE_WOOD, BRIGHTEST)),
                     canvas_either(floor->canvas, ascii, unicode), what, -1);
}

/* One quarter is worked out in cells from the middle, and mirrored, so that it is symmetrical. */
static void draw_circle(const struct floor *floor, struct vec2 centre, fix radius, const char *what)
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
            mark(floor, middle.x + right * columns, middle.y + down * row, upright ? "|" : slant,
                 upright ? "│" : slant, what);
        }
        for (int32_t column = 0; column < columns && column * scale.x < radius; column++) {
            const fix x = column * scale.x;
            const fix rows = fix_div(int_sqrt((uint64_t)(squared - x * x)), scale.y) + FIX(0.5);
            const char *glyph = flat[down < 0][rows % FIX_ONE * 3 / FIX_ONE];
            if (fix_int(rows) * scale.y > radius * 7 / 10)
                mark(floor, middle.x + right * column, middle.y + down * fix_int(rows), glyph,
                     glyph, what);
        }
    }
}

static struct rect key_cells(const struct floor *floor, const struct hoop *hoop, int32_t inward)
{
    const struct vec2 scale = floor->camera->scale;
    const struct cell at = cell_at(floor, hoop->at.x, hoop->at.y);
    const int32_t rows = fix_round(fix_div(FIX(KEY_HALF_WIDTH), scale.y));
    const int32_t end = at.x + inward * fix_round(fix_div(FIX(KEY_LENGTH), scale.x));
    const int32_t left = inward > 0 ? floor->cells.x : end;
    const int32_t right = inward > 0 ? end : floor->cells.x + floor->cells.width - 1;
    return (struct rect){left, at.y - rows, right - left + 1, 2 * rows + 1};
}

static void draw_key(const struct floor *floor, const struct hoop *hoop, int32_t inward)
{
    const struct rect key = key_cells(floor, hoop, inward);
    const int32_t end = inward > 0 ? key.x + key.width - 1 : key.x, bottom = key.y + key.height - 1;
    for (int32_t x = key.x; x < key.x + key.width; x++) {
        mark(floor, x, key.y, "-", "─", "the key");
        mark(floor, x, bottom, "-", "─", "the key");
    }
    for (int32_t y = key.y; y <= bottom; y++)
        mark(floor, end, y, "|", "│", "the free-throw line");
    mark(floor, end, key.y, "+", inward > 0 ? "┐" : "┌", "the key");
    mark(floor, end, bottom, "+", inward > 0 ? "┘" : "└", "the key");
}

static const char *name_of(const struct hoop *hoop)
{
    static const char *const names[] = {
        "a hoop for every team", "the hoop that blue shoots at", "the hoop that red shoots at",
        "the hoop that green shoots at", "the hoop that pink shoots at"};
    return names[hoop->team + 1];
}

/* The backboard has the colour of the team that shoots at it. */
static void draw_hoop(const struct floor *floor, const struct hoop *hoop, int32_t inward)
{
    const struct canvas *canvas = floor->canvas;
    const struct cell at = cell_at(floor, hoop->at.x, hoop->at.y);
    const uint32_t ink = hoop->team == NO_TEAM ? INK_PLAIN : court_ink(hoop->team);
    const char *what = name_of(hoop);
    for (int32_t y = at.y - 1; y <= at.y + 1; y++)
        canvas_thing(canvas, at.x - 2 * inward, y, ink, canvas_either(canvas, "#", "┃"), what, -1);
    canvas_thing(canvas, at.x - 1, at.y,
                 (ink & INK_MASK) | STYLE_BOLD | PAINT_INK(shade(HUE_CHALK, BRIGHTEST)), "(_)",
                 what, -1);
}

static enum hue hue_of(const struct hoop *hoop)
{
    return hoop->team == NO_TEAM ? HUE_STONE : court_hue(hoop->team);
}

static void paint_planks(const struct canvas *canvas, struct rect cells)
{
    const struct rect seen = rect_overlap(cells, canvas->clip);
    const uint32_t grain = PAINT_INK(shade(HUE_WOOD, DARK));
    const char *streak = canvas_either(canvas, "_______", "───────");
    paint_cells(canvas, cells, brush_of(shade(HUE_WOOD, DARKEST), NULL, -1));
    for (int32_t y = seen.y; y < seen.y + seen.height; y++)
        for (int32_t x = cells.x - effect_noise(0, y - cells.y, 0) % PLANK_LENGTH;
             x < seen.x + seen.width; x += PLANK_LENGTH)
            canvas_text(canvas, x, y, grain, streak);
}

/* A ring round the middle of a cell, which lies between its two pixels. */
static void paint_circle(const struct canvas *canvas, struct cell cell, fix radius,
                         struct brush brush)
{
    for (int32_t half = 0; half < 2; half++) {
        const struct rect part = {canvas->clip.x, half ? cell.y + 1 : 0, canvas->clip.width,
                                  half ? INT16_MAX : cell.y + 1};
        const struct canvas side = canvas_clipped(canvas, part);
        paint_ring(&side, (struct cell){cell.x, 2 * cell.y + half}, radius - FIX(0.5),
                   radius + FIX(0.5), brush);
    }
}

static void paint_lines(const struct scene *scene, const struct floor *floor,
                        const struct canvas *inside)
{
    const struct court *court = scene->match->data;
    const colour line = shade(HUE_WOOD, DIM);
    const int32_t half = cell_at(floor, court->size.x / 2, 0).x;
    paint_rect(inside, (struct rect){half, 2 * floor->cells.y, 1, 2 * floor->cells.height},
               brush_of(line, "the centre line", -1));
    paint_circle(inside, cell_at(floor, court->centre.x, court->centre.y),
                 camera_pixels(scene->camera, FIX(CIRCLE_RADIUS)),
                 brush_of(line, "the centre circle", -1));
    for (const struct hoop *hoop = court->hoops; hoop < court->hoops + court->hoop_count; hoop++)
        paint_circle(inside, cell_at(floor, hoop->at.x, hoop->at.y),
                     camera_pixels(scene->camera, scene->match->knobs[K_ARC_RADIUS]),
                     brush_of(line, "the three-point arc", -1));
}

static void draw_lines(const struct scene *scene, const struct floor *floor)
{
    const struct court *court = scene->match->data;
    const int32_t half = cell_at(floor, court->size.x / 2, 0).x;
    draw_circle(floor, court->centre, FIX(CIRCLE_RADIUS), "the centre circle");
    for (int32_t y = floor->cells.y; y < floor->cells.y + floor->cells.height; y++)
        mark(floor, half, y, "|", "│", "the centre line");
    for (const struct hoop *hoop = court->hoops; hoop < court->hoops + court->hoop_count; hoop++) {
        draw_circle(floor, hoop->at, scene->match->knobs[K_ARC_RADIUS], "the three-point arc");
        draw_key(floor, hoop, court_inward(court, hoop->at));
    }
}

static void paint_hoop(const struct floor *floor, const struct hoop *hoop, int32_t inward)
{
    static const struct sprite large = {{"E       ", "E       ", "E  ddd  ", "EBd   d ", "EBd   d ",
                                         "E EdddE ", "E  E E  ", "E   E   "}};
    const struct cell at = cell_at(floor, hoop->at.x, hoop->at.y);
    paint_sprite(floor->canvas, &large,
                 &(struct sprite_place){.centre = {at.x + (inward < 0), 2 * at.y + 1},
                                        .mirrored = inward < 0,
                                        .hues = {hue_of(hoop), HUE_BALL, HUE_CHALK},
                                        .what = name_of(hoop),
                                        .agent = -1});
}

void court_draw_floor(const struct scene *scene)
{
    const struct canvas *canvas = scene->canvas;
    const struct court *court = scene->match->data;
    const struct rect cells = court_floor_cells(scene);
    const struct rect fence = {cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2};
    const struct canvas inside = canvas_clipped(canvas, cells);
    const struct floor floor = {canvas, scene->camera, cells};
    paint_cells(canvas, fence, brush_of(shade(HUE_NIGHT, MIDDLE), "the fence", -1));
    if (!court_has_pixels(canvas))
        canvas_box(canvas, fence, INK_PLAIN);
    if (canvas->painted)
        paint_planks(&inside, cells);
    for (const struct hoop *hoop = court->hoops;
         canvas->painted && hoop < court->hoops + court->hoop_count; hoop++) {
        const struct rect key = key_cells(&floor, hoop, court_inward(court, hoop->at));
        canvas_fill(&inside, key, INK_PLAIN, " ");
        paint_cells(&inside, key, brush_of(shade(hue_of(hoop), DARKEST), "the key", -1));
    }
    if (court_has_pixels(canvas))
        paint_lines(scene, &floor, &inside);
    else
        draw_lines(scene, &floor);
    for (const struct hoop *hoop = court->hoops; hoop < court->hoops + court->hoop_count; hoop++)
        (court_figure_size(scene) == FIGURE_SPRITE ? paint_hoop : draw_hoop)(
            &floor, hoop, court_inward(court, hoop->at));
}
