/* The ball, with its shadow and its trail. */
#include "games/court/draw/draw.h"

enum { TRAIL_POINTS = 5, TRAIL_TICKS = 3, DRIBBLE_TICKS = 12 };

/* Height is drawn up the screen. A hoop is drawn on its spot, so a shot's is measured from the rim.
 */
static struct vec3 lifted(const struct ball *ball, struct vec3 at)
{
    const fix lift = ball->state == BALL_LOOSE && at.z <= FIX(RIM_HEIGHT) ? at.z / 4
                     : ball->state == BALL_LOOSE ? at.z - FIX(RIM_HEIGHT) * 3 / 4
                                                 : fix_max(0, at.z - FIX(RIM_HEIGHT));
    return (struct vec3){at.x, fix_max(0, at.y - lift), 0};
}

/* Behind its head the trail lies still between beats, and its shades do not creep along it. */
static void draw_trail(const struct scene *scene, const struct ball *ball)
{
    const bool hot = ball->state == BALL_SHOT && court_is_hot(scene->match, ball->thrower);
    struct vec3 places[TRAIL_POINTS];
    const int32_t beat = ball->flown - ball->flown % BEAT_TICKS;
    for (int32_t i = 0; i < TRAIL_POINTS; i++)
        places[i] =
            lifted(ball, court_ball_after(ball, i == 0 ? ball->flown
                                                       : int_max(0, beat - i * TRAIL_TICKS)));
    effect_trail(scene, places, TRAIL_POINTS, hot ? HUE_FIRE : HUE_BALL);
}

void court_draw_shadows(const struct scene *scene)
{
    const struct canvas *canvas = scene->canvas;
    const struct world *world = scene->match->world;
    const struct ball *ball = &world->ball;
    if (canvas->painted && (ball->state == BALL_SHOT || ball->state == BALL_PASSED))
        draw_trail(scene, ball);
    if (ball->at.z <= FIX(RIM_HEIGHT))
        return;
    const struct cell shadow = camera_cell(scene->camera, ball->at);
    const struct cell landing = camera_cell(scene->camera, ball->to);
    canvas_thing(canvas, shadow.x, shadow.y,
                 canvas->painted ? PAINT_INK(shade(HUE_NIGHT, DARKEST)) : INK_YELLOW | STYLE_BOLD,
                 canvas->painted ? canvas_either(canvas, "=", "▬") : ".", "the ball's shadow", -1);
    if (ball->state == BALL_LOOSE)
        canvas_thing(canvas, landing.x, landing.y,
                     INK_YELLOW | STYLE_BOLD | PAINT_INK(shade(HUE_CHALK, BRIGHTEST)),
                     canvas_either(canvas, "x", "×"), "where the ball will land", -1);
}

static bool has_letter(const struct scene *scene, const struct figures *figures, int32_t x,
                       int32_t y)
{
    for (int32_t i = 0; i < scene->match->agent_count; i++)
        if (cell_equal(figures->cells[i], (struct cell){x, y}))
            return true;
    return false;
}

/* The columns, up to 2, between a ball on one side of its owner and the nearest other player. */
static int32_t clearance(const struct scene *scene, const struct figures *figures, int32_t side)
{
    const struct world *world = scene->match->world;
    const struct cell at = figures->cells[world->ball.owner];
    const int32_t x = at.x + side * (figures->half_width + 1);
    int32_t least = 2;
    for (int32_t i = 0; i < scene->match->agent_count; i++)
        if (i != world->ball.owner && int_abs(figures->cells[i].y - at.y) <= figures->half_height)
            least = int_min(least, int_abs(figures->cells[i].x - x) -
                                       (figures->slim[i] ? 0 : figures->half_width));
    return least;
}

/* The owner dribbles on the side that he faces, unless the ball would seem another man's. */
static int32_t dribbling_side(const struct scene *scene, const struct figures *figures)
{
    const struct world *world = scene->match->world;
    const int32_t front = court_facing(scene->match, world->ball.owner);
    return figures->size != FIGURE_ROW &&
                   clearance(scene, figures, -front) > clearance(scene, figures, front)
               ? -front
               : front;
}

/* A held ball is beside its owner, or over his head as he goes up. */
static struct cell held_pixel(const struct scene *scene, const struct figures *figures,
                              int32_t side)
{
    const struct world *world = scene->match->world;
    const int32_t owner = world->ball.owner;
    const struct cell at = figures->cells[owner];
    const bool down = world->phase == PHASE_PLAY && world->played / DRIBBLE_TICKS % 2;
    if (figures->size == FIGURE_ROW)
        return (struct cell){at.x + side, 2 * at.y};
    if (world->players[owner].peak_at)
        return (struct cell){at.x, 2 * (at.y - figures->half_height - 1)};
    return (struct cell){at.x + side * (figures->half_width + 1),
                         2 * at.y + down * (figures->half_height + 1)};
}

void court_draw_ball(const struct scene *scene, const struct figures *figures)
{
    static const struct sprite round = {{"454", "434", "232"}};
    const struct canvas *canvas = scene->canvas;
    const struct world *world = scene->match->world;
    const struct ball *ball = &world->ball;
    const int32_t side = ball->owner == NOBODY ? 1 : dribbling_side(scene, figures);
    struct cell pixel = ball->owner == NOBODY ? camera_pixel(scene->camera, lifted(ball, ball->at))
                                              : held_pixel(scene, figures, side);
    pixel.y = ball->owner == NOBODY ? pixel.y : int_max(pixel.y, 2 * scene->camera->area.y);
    while (has_letter(scene, figures, pixel.x, pixel.y / 2))
        pixel.x += side;
    const uint32_t style = canvas->painted && !canvas->unicode
                               ? style_of_badge(HUE_BALL, BRIGHT)
                               : style_of_hue(HUE_BALL, BRIGHT) |
                                     (canvas->painted ? 0 : STYLE_BOLD) |
                                     PAINT_PAPER(shade(HUE_NIGHT, DARKEST));
    const struct cell at =
        ball->owner == NOBODY ? (struct cell){pixel.x, pixel.y / 2} : figures->cells[ball->owner];
    if (!camera_shows(scene->camera, at))
        court_draw_if_away(scene, (struct cell){pixel.x, pixel.y / 2 + (ball->owner != NOBODY)},
                           style, court_ball_glyph(canvas), "the ball", -1);
    else if (figures->size == FIGURE_SPRITE)
        paint_sprite(
            canvas, &round,
            &(struct sprite_place){
                .centre = pixel, .hues = {HUE_BALL}, .what = "the ball", .agent = ball->owner});
    else
        canvas_thing(canvas, pixel.x, pixel.y / 2, style, court_ball_glyph(canvas), "the ball",
                     ball->owner);
}
