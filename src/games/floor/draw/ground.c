/* Walls, floors and doors: lit by your torch where you see them, and cold where you remember them.
 */
#include "games/floor/draw/draw.h"

enum { FULL_LIGHT = 100, RAMP = 5 };

struct tone {
    enum hue hue;
    int32_t level;
};

/* A level's look. Each ramp runs from the edge of the light to its heart. */
struct look {
    struct tone floor[RAMP], wall[RAMP];
    enum hue growth;
    const char *growth_glyph, *growth_name;
};

/* clang-format off */
static const struct look looks[] = {
    {{{HUE_NIGHT, MIDDLE}, {HUE_NIGHT, BRIGHT}, {HUE_MORTAR, DARKEST}, {HUE_EARTH, DARK}, {HUE_EARTH, DIM}},
     {{HUE_MORTAR, DARK}, {HUE_MORTAR, DARK}, {HUE_EARTH, BRIGHT}, {HUE_EARTH, BRIGHT}, {HUE_EARTH, BRIGHTEST}},
     HUE_FOREST, "\"", "moss"},
    {{{HUE_NIGHT, MIDDLE}, {HUE_NIGHT, BRIGHT}, {HUE_SHIELD, DARKEST}, {HUE_SHIELD, DARKEST}, {HUE_SHIELD, DARK}},
     {{HUE_ICE, DARK}, {HUE_ICE, DARK}, {HUE_ICE, DIM}, {HUE_ICE, DIM}, {HUE_ICE, MIDDLE}},
     HUE_WATER, "~", "a puddle"},
    {{{HUE_NIGHT, MIDDLE}, {HUE_NIGHT, BRIGHT}, {HUE_BRICK, DARKEST}, {HUE_BRICK, DARKEST}, {HUE_BRICK, DARK}},
     {{HUE_MORTAR, DARK}, {HUE_MORTAR, DARK}, {HUE_SKIN, DARK}, {HUE_SKIN, DARK}, {HUE_SKIN, MIDDLE}},
     HUE_FIRE, ",", "embers"},
};
/* clang-format on */

static const struct look *look_of(const struct board *board)
{
    return &looks[fix_int(board->match->knobs[K_LEVEL]) - 1];
}

/* From 0 to 99, and always the same for a spot of one floor. */
static int32_t grain(const struct board *board, int32_t x, int32_t y)
{
    return dice_between(dice_draw(board->match->setup->seed, y, 0, 0, x), 0, 99);
}

/* Pixels here count from the plan's corner. A cell is `zoom` of them wide, and twice that high. */
static int32_t light_at(const struct board *board, struct cell pixel)
{
    const struct vec3 torch = cell_centre(visit_of(board->match)->at[YOU]);
    const struct vec3 spot = {(fix_of(pixel.x) + FIX_ONE / 2) / board->zoom,
                              (fix_of(pixel.y) + FIX_ONE / 2) / (2 * board->zoom), 0};
    const struct vec2 off = {spot.x - torch.x, (spot.y - torch.y) * 3 / 2};
    return FULL_LIGHT - fix_int(11 * vec2_length(off));
}

static colour ramp_colour(const struct tone *ramp, int32_t light)
{
    const struct tone tone = ramp[int_clamp(light * RAMP / FULL_LIGHT, 0, RAMP - 1)];
    return shade(tone.hue, tone.level);
}

/* Walls are laid in courses of blocks, each with a shade of its own. */
static colour wall_colour(const struct board *board, struct cell pixel, enum sighting sighting)
{
    const int32_t course = pixel.y / 2, along = pixel.x + course % 2 * board->zoom;
    const int32_t block = grain(board, along / (2 * board->zoom - 1), course);
    if (sighting == IN_SIGHT)
        return ramp_colour(look_of(board)->wall, light_at(board, pixel) + block / 4 -
                                                     (board->zoom > 1 && pixel.y % 2 ? 16 : 0));
    if (sighting == UNSEEN)
        return shade(HUE_NIGHT, block < 50 ? MIDDLE : BRIGHT);
    return block < 45 ? shade(HUE_STEEL, DARK) : shade(HUE_STONE, block < 80 ? DIM : DARK);
}

static colour floor_colour(const struct board *board, struct cell pixel, enum sighting sighting)
{
    if (sighting != IN_SIGHT)
        return sighting == UNSEEN ? shade(HUE_NIGHT, DARK) : shade(HUE_NIGHT, DIM);
    return ramp_colour(look_of(board)->floor,
                       light_at(board, pixel) + grain(board, pixel.x, pixel.y) / 10 - 8);
}

static void paint_ground(const struct board *board, struct cell cell, enum sighting sighting,
                         bool is_wall)
{
    const int32_t zoom = board->zoom;
    for (int32_t y = 2 * zoom * cell.y; y < 2 * zoom * (cell.y + 1); y++)
        for (int32_t x = zoom * cell.x; x < zoom * (cell.x + 1); x++) {
            const struct cell pixel = {x, y};
            const colour tone = (is_wall ? wall_colour : floor_colour)(board, pixel, sighting);
            paint_pixel(board->canvas, (struct cell){board->origin.x + x, 2 * board->origin.y + y},
                        brush_of(tone, NULL, NOBODY));
        }
}

static void draw_wall(const struct board *board, struct cell cell, enum sighting sighting)
{
    const struct rect area = board_area(board, cell);
    paint_ground(board, cell, sighting, true);
    if (!board->canvas->painted)
        canvas_fill(board->canvas, area, sighting == IN_SIGHT ? INK_PLAIN : INK_FAINT, "#");
    else if (!board->canvas->unicode)
        for (int32_t i = 0; i < area.width * area.height; i++)
            canvas_text(board->canvas, area.x + i % area.width, area.y + i / area.width,
                        PAINT_INK(shade(HUE_NIGHT, sighting == UNSEEN ? BRIGHTEST : MIDDLE)), "#");
    canvas_tag(board->canvas, area, "a wall", NOBODY);
}

static void draw_door(const struct board *board, struct cell cell, enum sighting sighting)
{
    const struct rect area = board_area(board, cell);
    const bool lit = sighting == IN_SIGHT;
    paint_cells(board->canvas, area, brush_of(shade(HUE_WOOD, lit ? DARK : DARKEST), NULL, NOBODY));
    canvas_fill(board->canvas, area,
                style_of_hue(HUE_WARNING, lit ? BRIGHTEST : DIM) | (lit ? STYLE_BOLD : 0), "+");
    canvas_tag(board->canvas, area, "a door", NOBODY);
}

static void draw_floor(const struct board *board, struct cell cell, enum sighting sighting)
{
    const struct look *look = look_of(board);
    const struct rect area = board_area(board, cell);
    const bool in_room = terrain_at(plan_of(board->match), cell) == ROOM_FLOOR;
    const bool lit = sighting == IN_SIGHT;
    const bool grown = board->canvas->painted && in_room && sighting != UNSEEN &&
                       grain(board, cell.x / 3, cell.y / 2) < 30 &&
                       grain(board, cell.x, cell.y) < 65;
    const uint32_t style =
        !lit    ? INK_FAINT | PAINT_INK(shade(sighting == UNSEEN ? HUE_NIGHT : HUE_SKY, BRIGHTEST))
        : grown ? style_of_hue(look->growth, BRIGHTEST)
                : PAINT_INK(ramp_colour(look->wall, FULL_LIGHT * 3 / 4));
    paint_ground(board, cell, sighting, false);
    if (sighting != UNSEEN || board->canvas->painted)
        canvas_text(board->canvas, area.x, area.y + area.height / 2, style,
                    grown ? look->growth_glyph : canvas_either(board->canvas, ".", "·"));
    canvas_tag(board->canvas, area,
               grown     ? look->growth_name
               : in_room ? "a room's floor"
                         : "a corridor",
               NOBODY);
}

/* Whether an open cell is sketched in before it is seen: the rooms that doors have told of, and the
 * corridors out of those that you have been in. */
static bool is_sketched(const struct board *board, struct cell cell)
{
    const struct plan *plan = plan_of(board->match);
    const struct visit *visit = visit_of(board->match);
    if (terrain_at(plan, cell) == ROCK)
        return false;
    const int32_t part = plan->part[plan_index(cell)];
    return board->shows_all ||
           has_bit(terrain_at(plan, cell) == ROOM_FLOOR ? visit->known_rooms
                                                        : floor_known_ways(board->match),
                   part);
}

static bool borders_sketch(const struct board *board, struct cell cell)
{
    for (int32_t point = 0; point < COMPASS_POINTS; point++)
        if (is_sketched(board, cell_plus(cell, compass_step(point))))
            return true;
    return false;
}

void floor_draw_ground(const struct board *board)
{
    const struct plan *plan = plan_of(board->match);
    for (int32_t i = 0; i < PLAN_CELLS; i++) {
        const struct cell cell = plan_cell(i);
        const enum sighting sighting = (enum sighting)visit_of(board->match)->sightings[i];
        if (sighting == UNSEEN && !borders_sketch(board, cell))
            continue;
        if (plan->terrain[i] == ROCK)
            draw_wall(board, cell, sighting);
        else if (plan->terrain[i] == DOOR && sighting != UNSEEN)
            draw_door(board, cell, sighting);
        else
            draw_floor(board, cell, sighting);
    }
}
