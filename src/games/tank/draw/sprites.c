/* What each piece looks like: in pixels where there are any and room for them, else in glyphs. */
#include <string.h>

#include "games/tank/draw/draw.h"
#include "games/tank/mind/mind.h"

enum { GLYPH_SIZES = MOST_GLYPH_ZOOM - LEAST_ZOOM + 1, GLOW_TICKS = 40 };

static bool is_drawn_in_pixels(const struct canvas *canvas, struct spot at)
{
    return has_pixels(canvas) && at.zoom > LEAST_ZOOM;
}

/* Fills a place with one of three drawings, of 6, 8 and 10 pixels, or with a multiple of one. */
static void paint_piece(const struct canvas *canvas, struct spot at, const struct sprite sizes[3],
                        struct sprite_place place)
{
    const int32_t size = at.zoom <= 5 ? at.zoom : at.zoom % 4 == 0 ? 4 : 3;
    place.centre = (struct cell){at.x + at.zoom, at.y + at.zoom};
    place.scale = fix_of(at.zoom) / size;
    paint_sprite(canvas, &sizes[size - 3], &place);
}

/* Writes a label in the middle of a place. */
static void draw_label(const struct canvas *canvas, struct spot at, uint32_t style,
                       const char *text, const char *what, int32_t agent)
{
    canvas_thing(canvas, at.x + at.zoom - text_width(text) / 2, row_of(at.y + at.zoom), style, text,
                 what, agent);
}

/* Tanks. */

struct livery tank_livery(const struct scene *scene, int32_t agent)
{
    const struct match *match = scene->match;
    const struct battle *battle = match->world;
    const struct tank *tank = &battle->tanks[agent];
    const bool you = agent == (scene->viewer.agent == NOBODY ? PLAYER : scene->viewer.agent);
    const bool friendly = tank->team == tank_home_team(scene);
    return (struct livery){
        .facing = tank->facing,
        .hull = tank->hull,
        .hp = tank->hp,
        .hue = you        ? HUE_YOU
               : friendly ? HUE_FRIEND
                          : tank_hostile_hue(tank->hull),
        .letter = (char)(you                       ? '@'
                         : tank->team == DEFENDERS ? 'p'
                                                   : *match_agent(match, agent).kind),
        .shielded = tank->shield_until > match_tick(match),
        .carrier = tank->carrier,
        .glowing = tank->team == ATTACKERS && tank_ticks_to_fire(match, agent) <= GLOW_TICKS,
    };
}

/* A tank's two letters, between the marks of a shield or a pick-up, or else those of `bare`. */
static struct word name_plate(struct livery livery, const char *bare)
{
    const char *flanks = livery.shielded ? "()" : livery.carrier ? "$$" : bare;
    char hull = (char)(livery.hull == HULL_FAST    ? 'F'
                       : livery.hull == HULL_POWER ? 'P'
                                                   : livery.letter);
    if (livery.hull == HULL_ARMOURED || livery.hp > 1)
        hull = (char)('0' + livery.hp);
    return word_of(
        line_of("%.1s%c%c%s", flanks, livery.letter, hull, flanks + (*flanks != 0)).text);
}

static const char *const hull_names[] = {
    "a basic tank", "a fast tank", "a power tank: its shells are quick",
    "an armoured tank: the digit counts hits to go", "a defender's tank"};

/* The hull's shades are digits, the tracks' small letters and the barrel's capitals. */
static const struct sprite tank_pixels[] = {
    {{"cbcbc ", "2333  ", "2333EE", "2333EE", "2333  ", "cbcbc "}},
    {{"cbcbcbc ", "b22222b ", " 33333  ", " 3444EEE", " 3444EEE", " 33333  ", "b22222b ",
      "cbcbcbc "}},
    {{"cbcbcbcbc ", "cbcbcbcbc ", " 222222   ", " 233332   ", " 2344EEEEE", " 2344EEEEE",
      " 233332   ", " 222222   ", "cbcbcbcbc ", "cbcbcbcbc "}},
};

static void paint_tank(const struct canvas *canvas, struct spot at, struct livery livery,
                       int32_t agent)
{
    const char *what = hull_names[livery.hull];
    const enum hue tracks = livery.shielded                ? HUE_SHIELD
                            : livery.hull == HULL_ARMOURED ? HUE_STEEL
                                                           : livery.hue;
    paint_piece(
        canvas, at, tank_pixels,
        (struct sprite_place){.turn = (uint32_t)(livery.facing + 3) % WAY_COUNT << 30,
                              .hues = {livery.hue, tracks, livery.glowing ? HUE_FIRE : HUE_STONE},
                              .what = what,
                              .agent = agent});
    /* The plate sits behind the middle, so that it leaves the barrel whole. */
    const struct word plate = name_plate(livery, "");
    const int32_t back = way_is_vertical(livery.facing) ? livery.facing == DOWN : at.zoom < 5;
    const struct cell shift = way_step((struct cell){0, 0}, livery.facing, -back);
    draw_label(canvas, (struct spot){at.x + shift.x, at.y + shift.y, at.zoom},
               style_of_badge(livery.hue, BRIGHT), plate.text, what, agent);
}

/* Tanks in glyphs, by size and way. The digits stand for the four characters of the plate. */
static const struct sprite tank_glyphs[GLYPH_SIZES][WAY_COUNT] = {
    /* clang-format off */
    {{{"/^^\\", "1234"}}, {{"12=>", "13=>"}}, {{"1234", "\\vv/"}}, {{"<=24", "<=34"}}},
    {{{"  ||  ", "H1234H", "H\\__/H"}}, {{"HHHH  ", "1234==", "HHHH  "}},
     {{"H/--\\H", "H1234H", "  ||  "}}, {{"  HHHH", "==1234", "  HHHH"}}},
    {{{"   ||   ", "H/-||-\\H", "H[1234]H", "H\\----/H"}},
     {{"HHHHHH  ", "[1234===", "[____===", "HHHHHH  "}},
     {{"H/----\\H", "H[1234]H", "H\\-||-/H", "   ||   "}},
     {{"  HHHHHH", "===1234]", "===____]", "  HHHHHH"}}},
    {{{"    ||    ", "HH/-||-\\HH", "HH[1234]HH", "HH[____]HH", "HH\\----/HH"}},
     {{"HHHHHHHH  ", "/-----\\   ", "[1234]====", "\\-----/   ", "HHHHHHHH  "}},
     {{"HH/----\\HH", "HH[____]HH", "HH[1234]HH", "HH\\-||-/HH", "    ||    "}},
     {{"  HHHHHHHH", "   /-----\\", "====[1234]", "   \\-----/", "  HHHHHHHH"}}},
    /* clang-format on */
};

/* The front of the smallest tank, in Unicode: by way, row and column. */
static const char *const small_fronts[WAY_COUNT][2][4] = {
    [UP] = {{"▄", "▐", "▌", "▄"}},
    [RIGHT] = {{NULL, NULL, "▙", "▂"}, {NULL, NULL, "▛", "▔"}},
    [DOWN] = {{NULL}, {"▀", "▐", "▌", "▀"}},
    [LEFT] = {{"▂", "▟"}, {"▔", "▜"}},
};

static void draw_tank_glyphs(const struct canvas *canvas, struct spot at, struct livery livery,
                             int32_t agent)
{
    const struct sprite *shape = &tank_glyphs[at.zoom - LEAST_ZOOM][livery.facing];
    const bool solid = canvas->unicode || canvas->painted;
    const struct word plate = name_plate(livery, solid ? "  " : "[]");
    /* Without paint the bricks are red, so an enemy is not. */
    const bool red = livery.hue == HUE_FOE;
    const uint32_t ink = (red ? INK_PLAIN : ink_of_hue(livery.hue)) | STYLE_BOLD;
    const uint32_t body = ink | PAINT_INK(shade(livery.hue, MIDDLE));
    const uint32_t badge =
        solid ? ink | STYLE_REVERSE | PAINT_INK(shade(livery.hue, red ? MIDDLE : BRIGHT)) : body;
    const uint32_t barrel =
        livery.glowing ? INK_RED | STYLE_BOLD | PAINT_INK(shade(HUE_FIRE, BRIGHTEST)) : body;
    for (int32_t row = 0; row < at.zoom; row++)
        for (int32_t column = 0; column < 2 * at.zoom; column++) {
            char glyph[2] = {shape->rows[row][column]};
            const char *text = glyph;
            uint32_t style = strchr("^v<>=|", *glyph) ? barrel : body;
            if (*glyph == ' ')
                continue;
            if (*glyph >= '1' && *glyph <= '4') {
                const bool flank = *glyph == '1' || *glyph == '4';
                style =
                    flank && livery.shielded && solid ? style_of_badge(HUE_SHIELD, BRIGHT) : badge;
                *glyph = plate.text[*glyph - '1'];
            } else if (at.zoom == LEAST_ZOOM) {
                text = canvas_either(canvas, glyph, small_fronts[livery.facing][row][column]);
            } else {
                style |= PAINT_PAPER(shade(livery.hue, DARKEST));
            }
            canvas_thing(canvas, at.x + column, row_of(at.y) + row, style, text,
                         hull_names[livery.hull], agent);
        }
}

void tank_draw_tank(const struct canvas *canvas, struct spot at, struct livery livery,
                    int32_t agent)
{
    if (is_drawn_in_pixels(canvas, at))
        paint_tank(canvas, at, livery, agent);
    else
        draw_tank_glyphs(canvas, at, livery, agent);
}

/* Things. */

void tank_draw_shell(const struct canvas *canvas, struct spot at, int32_t way, bool friendly)
{
    const char *what = friendly ? "a friendly shell" : "a hostile shell";
    const bool vertical = way_is_vertical(way);
    /* The head lies on the line between its two cells. */
    const struct cell head = {at.x + (vertical ? at.zoom : at.zoom / 2) - 1,
                              at.y + (vertical ? at.zoom / 2 : at.zoom) - 1};
    if (!is_drawn_in_pixels(canvas, at)) {
        const char *ascii = !friendly ? "**" : vertical ? "||" : "==";
        canvas_thing(canvas, head.x, row_of(head.y + 1),
                     style_of_hue(friendly ? HUE_YOU : HUE_CHALK, BRIGHT) | STYLE_BOLD,
                     canvas_either(canvas, ascii, vertical ? "▐▌" : "▀▀"), what, -1);
        return;
    }
    const struct cell tail = way_step(head, way, -2);
    paint_rect(canvas, (struct rect){tail.x, tail.y, 2, 2},
               tint_of(shade(friendly ? HUE_YOU : HUE_FIRE, DARK), 99));
    paint_rect(canvas, (struct rect){head.x, head.y, 2, 2},
               brush_of(shade(friendly ? HUE_YOU : HUE_CHALK, BRIGHT), what, -1));
}

/* Fills a place with blanks in a style. */
static void draw_block(const struct canvas *canvas, struct spot at, uint32_t style,
                       const char *what)
{
    for (int32_t row = 0; row < at.zoom; row++)
        canvas_thing(canvas, at.x, row_of(at.y) + row, style, line_of("%*s", 2 * at.zoom, "").text,
                     what, -1);
}

void tank_draw_hq(const struct canvas *canvas, struct spot at, bool standing, bool shuttered)
{
    static const struct sprite forts[] = {
        {{"4b44b4", "444444", "333333", "333333", "33bb33", "33bb33"}},
        {{"44b44b44", "44444444", "b333333b", "b333333b", "b333333b", "b333333b", "333bb333",
          "333bb333"}},
        {{"44bb44bb44", "44bb44bb44", "4444444444", "b33333333b", "b33333333b", "b33333333b",
          "b33333333b", "b333bb333b", "3333bb3333", "3333bb3333"}},
    };
    const char *what =
        standing ? "the headquarters: keep every shell from it" : "the headquarters' ruins";
    const enum hue hue = !standing ? HUE_SMOKE : shuttered ? HUE_SHIELD : HUE_GOOD;
    const uint32_t style = style_of_badge(hue, standing ? MIDDLE : DARK);
    if (is_drawn_in_pixels(canvas, at) && standing) {
        paint_piece(canvas, at, forts,
                    (struct sprite_place){.hues = {hue, HUE_NIGHT}, .what = what, .agent = -1});
    } else {
        draw_block(canvas, at, style, what);
        for (int32_t x = 0; x < 2 * at.zoom; x += 2)
            canvas_thing(canvas, at.x + x, row_of(at.y), style, standing ? "/\\" : ".x", what, -1);
    }
    draw_label(canvas, at, style,
               !standing                        ? "x_xX"
               : shuttered                      ? "(HQ)"
               : is_drawn_in_pixels(canvas, at) ? "HQ"
                                                : "|HQ|",
               what, -1);
}

void tank_draw_pickup(const struct canvas *canvas, struct spot at, enum gift gift)
{
    static const char *const looks[GIFTS][3] = {
        {"()", "SAFE", "pick-up: a shield"},
        {"||", "STOP", "pick-up: freezes the enemies"},
        {"[HQ]", "FORT", "pick-up: a steel wall for the headquarters"},
        {"**", "STAR", "pick-up: upgrades the gun"},
        {"o*", "BOMB", "pick-up: destroys every enemy in the maze"},
        {"+1", "LIFE", "pick-up: an extra life"},
    };
    const char *const *look = looks[gift];
    const uint32_t style = style_of_badge(HUE_PRIZE, BRIGHT);
    draw_block(canvas, at, style, look[2]);
    draw_label(canvas, (struct spot){at.x, at.y - 2, at.zoom}, style, look[0], look[2], -1);
    draw_label(canvas, at, style, look[1], look[2], -1);
}

void tank_draw_gate(const struct canvas *canvas, struct spot at)
{
    static const char *const corners[] = {"┌", "┐", "└", "┘"};
    for (int32_t i = 0; i < COUNT(corners); i++)
        canvas_thing(canvas, at.x + i % 2 * (2 * at.zoom - 1), row_of(at.y) + i / 2 * (at.zoom - 1),
                     style_of_hue(HUE_FOE, BRIGHT) | STYLE_BOLD,
                     canvas_either(canvas, "+", corners[i]), "an enemy is about to enter here", -1);
}
