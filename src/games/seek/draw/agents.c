/* The agents, what they are about to do, and what has just happened to them. */
#include "games/seek/draw/draw.h"

enum { WAKE_PLACES = 6, BURST_TICKS = 30, CAPTION_TICKS = 50 };

/* A person who has never dashed is told how, when a hunter comes this near. */
#define DASH_HINT_RADIUS FIX(130)

/* Bodies. */

/* Whether a body is more than a cell across. */
static bool bodies_are_wide(const struct scene *scene)
{
    return camera_pixels(scene->camera, BODY_RADIUS) >= FIX(1.1);
}

/* Small harmless bodies come in crowds. Letter, nose and wake then share one ink and the floor's
 * paper, since a change of colour costs a terminal as much as twenty letters. */
static bool is_slight(const struct scene *scene, enum hue hue)
{
    return hue == HUE_NEUTRAL && !bodies_are_wide(scene);
}

/* A small wake has a single shade, so that only its two ends change from frame to frame. */
static void draw_wake(const struct scene *scene, int32_t agent)
{
    const struct body *body = seek_body(scene->match, agent);
    const int32_t newest = int_max(0, match_tick(scene->match) - 1) / TRAIL_TICKS + TRAIL_LENGTH;
    const bool dashing = seek_is_dashing(scene->match, agent), wide = bodies_are_wide(scene);
    const enum hue hue = seek_look(scene, agent).hue;
    const struct canvas field = canvas_clipped(scene->canvas, scene->camera->area);
    for (int32_t age = WAKE_PLACES - 1; age > 0; age--) {
        const struct vec3 from = vec3_of(body->trail[(newest - age) % TRAIL_LENGTH]);
        const struct vec3 to = vec3_of(body->trail[(newest - age + 1) % TRAIL_LENGTH]);
        const int32_t level = (wide && age <= WAKE_PLACES / 2 ? DARK : DARKEST) + dashing;
        if (seek_has_pixels(scene) && !is_slight(scene, hue))
            paint_line(&field, camera_pixel(scene->camera, from), camera_pixel(scene->camera, to),
                       tint_of(shade(hue, level), 99));
        else if (body->speed > 0)
            camera_mark(scene->camera, &field, (struct mark){MARK_LINE, from, to},
                        style_of_hue(hue, MIDDLE), dashing ? "=" : canvas_either(&field, "~", "·"));
    }
}

static struct cell pixel_toward(struct cell from, angle direction, fix pixels)
{
    const struct vec2 offset = vec2_polar(direction, pixels);
    return (struct cell){from.x + fix_round(offset.x), from.y + fix_round(offset.y)};
}

static void paint_tank(const struct scene *scene, int32_t agent, enum hue hue, const char *what)
{
    static const struct sprite tank = {
        {"  ccccc  ", "  22222  ", "  2344fff", "  22222  ", "  ccccc  "}};
    const struct body *body = seek_body(scene->match, agent);
    const struct canvas field = canvas_clipped(scene->canvas, scene->camera->area);
    const fix scale = fix_max(FIX_ONE, camera_pixels(scene->camera, 2 * BODY_RADIUS) / 5);
    paint_sprite(&field, &tank,
                 &(struct sprite_place){camera_pixel(scene->camera, vec3_of(body->at)),
                                        scale,
                                        body->heading,
                                        false,
                                        {hue, HUE_STEEL},
                                        what,
                                        agent});
}

/* Paints a body on a disc of its true size: the target with a rim, and a vehicle with a nose and
 * swept wings, which are longer on a racer. */
static void paint_disc(const struct scene *scene, int32_t agent, enum hue hue, const char *what)
{
    const struct body *body = seek_body(scene->match, agent);
    const struct canvas field = canvas_clipped(scene->canvas, scene->camera->area);
    const struct cell centre = camera_pixel(scene->camera, vec3_of(body->at));
    const fix reach = camera_pixels(scene->camera, BODY_RADIUS) + FIX(0.4);
    if (agent == TARGET) {
        paint_ring(&field, centre, 0, reach + FIX(0.9), brush_of(shade(hue, DARK), what, agent));
    } else {
        const fix span =
            reach + (match_body(scene->match, agent) == BODY_RACER ? FIX(2.6) : FIX(1.6));
        const struct cell nose = pixel_toward(centre, body->heading, reach + FIX(1.6));
        for (int32_t side = -1; side <= 1; side += 2) {
            const struct cell tip =
                pixel_toward(centre, body->heading + angle_from_degrees(FIX(140) * side), span);
            paint_line(&field, nose, tip, brush_of(shade(hue, DIM), what, agent));
            paint_line(&field, centre, tip, brush_of(shade(hue, DIM), what, agent));
        }
        paint_line(&field, centre, nose, brush_of(shade(hue, BRIGHTEST), what, agent));
    }
    paint_ring(&field, centre, 0, reach, brush_of(shade(hue, MIDDLE), what, agent));
}

/* Writes a part of a body, some cells from its middle, unless another body is there. */
static void write_part(const struct scene *scene, int32_t agent, struct cell offset, enum hue hue,
                       const char *glyph)
{
    const struct cell middle =
        camera_cell(scene->camera, vec3_of(seek_body(scene->match, agent)->at));
    const struct cell cell = {middle.x + offset.x, middle.y + offset.y};
    const struct tile *under = canvas_at(scene->canvas, cell.x, cell.y);
    if (under && under->agent < 0)
        camera_thing(scene->camera, scene->canvas, cell, style_of_hue(hue, MIDDLE), glyph,
                     setup_title(scene->match->setup, agent), agent);
}

/* Where a disc cannot be painted, the target is round and any other body has a pointed nose. */
static void write_outline(const struct scene *scene, int32_t agent, enum hue hue)
{
    static const struct {
        struct cell offset;
        const char *ascii, *painted;
    } noses[COMPASS_POINTS] = {
        {{1, 0}, ">", "▶"},  {{1, 0}, "\\", "◣"},  {{0, 1}, "v", "▼"},  {{-1, 0}, "/", "◢"},
        {{-1, 0}, "<", "◀"}, {{-1, 0}, "\\", "◥"}, {{0, -1}, "^", "▲"}, {{1, 0}, "/", "◤"},
    };
    const struct canvas *canvas = scene->canvas;
    const bool pixels = seek_has_pixels(scene), wide = bodies_are_wide(scene);
    if (agent == TARGET || wide) {
        write_part(scene, agent, (struct cell){-1, 0}, hue,
                   canvas_either(canvas, "(", pixels ? "▐" : "("));
        write_part(scene, agent, (struct cell){1, 0}, hue,
                   canvas_either(canvas, ")", pixels ? "▌" : ")"));
    }
    if (agent == TARGET)
        return;
    const angle heading = seek_body(scene->match, agent)->heading;
    const int32_t way = angle_sector(heading, COMPASS_POINTS);
    struct cell offset = noses[way].offset;
    offset.x *= 1 + wide;
    write_part(scene, agent, offset, hue,
               pixels ? canvas_either(canvas, noses[way].ascii, noses[way].painted)
                      : camera_arrow(canvas, heading));
}

/* Whether Tab has chosen the agent for the panel, from among several. */
static bool is_chosen(const struct scene *scene, int32_t agent)
{
    return !scene->inspecting && scene->match->agent_count > 2 &&
           agent == seek_shown_agent(scene) &&
           (scene->overlay >= 0 || !scene->match->knobs[K_DEADLY]);
}

/* A body is a letter on a disc. Where it is painted it is not bold, which would cost a terminal two
 * more changes of style at each step. */
static void draw_body(const struct scene *scene, int32_t agent)
{
    const struct body *body = seek_body(scene->match, agent);
    const struct look look = seek_look(scene, agent);
    const enum hue hue = !body->present            ? HUE_DANGER
                         : is_chosen(scene, agent) ? HUE_CHALK
                                                   : look.hue;
    const char *what = setup_title(scene->match->setup, agent);
    const bool pixels = bodies_are_wide(scene) && seek_has_pixels(scene);
    const bool painted = scene->canvas->painted;
    const bool solid = painted ? !is_slight(scene, hue) : hue == HUE_YOU || hue == HUE_CHALK;
    const uint32_t style =
        style_of_hue(hue, MIDDLE) | (solid ? STYLE_REVERSE : 0) | (painted ? 0 : STYLE_BOLD);
    if (pixels && seek_is_tank(scene->match, agent)) {
        paint_tank(scene, agent, hue, what);
        return;
    }
    if (pixels)
        paint_disc(scene, agent, hue, what);
    else
        write_outline(scene, agent, hue);
    seek_put(scene, body->at, style, look.letter, what, agent);
}

/* What is coming. */

/* Marks where a pursuer thinks that it will meet the target. */
static void draw_aim(const struct scene *scene, int32_t agent)
{
    const struct mind *mind = match_mind(scene->match, agent);
    if (seek_is_using(mind, F_PURSUE))
        seek_put(scene, seek_inside_fence(scene->match->data, mind->aim),
                 style_of_hue(HUE_RIVAL, BRIGHT), canvas_either(scene->canvas, "x", "×"),
                 "where a pursuer is aiming", NOBODY);
}

/* A ring closes on the gate as the hunter's entry nears. */
static void draw_warning(const struct scene *scene, int32_t agent)
{
    const struct layout *layout = scene->match->data;
    const struct body *body = seek_body(scene->match, agent);
    const struct vec2 gate = layout->starts[body->gate];
    const int32_t left = int_max(0, body->entry_tick - match_tick(scene->match));
    seek_paint_ring(scene, gate, 0, FIX(20) + FIX(40) * left / WARNING_TICKS,
                    tint_of(shade(HUE_DANGER, DARKEST), 99));
    seek_put(scene, gate,
             style_of_badge(HUE_DANGER, effect_blinks(match_tick(scene->match)) ? BRIGHT : DIM),
             "!", "a hunter is about to enter", agent);
}

/* What has happened, and what to press. */

static void draw_gain(const struct scene *scene, struct vec2 at, int32_t tick, fix radius,
                      enum hue hue, int32_t points)
{
    const int32_t age = match_tick(scene->match) - tick;
    if (tick == 0)
        return;
    effect_burst(scene, vec3_of(at), radius, hue, (struct lifetime){age, BURST_TICKS});
    effect_caption(scene, vec3_of(at), line_of("+%d", points).text, HUE_YOU,
                   (struct lifetime){age, CAPTION_TICKS});
}

static const char *hint_for_target(const struct match *match)
{
    const struct yard *yard = match->world;
    if (!match_held(match, TARGET, HOLD_MOTION))
        return " you: arrows move ";
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++)
        if (match->knobs[K_DEADLY] && yard->dash_end_tick == 0 && yard->bodies[agent].present &&
            vec2_within(yard->bodies[agent].at, yard->bodies[TARGET].at, DASH_HINT_RADIUS))
            return " Space: dash ";
    return NULL;
}

/* A caption goes two rows above its place. The hint goes below the target instead when somebody is
 * close above, whom it would seem to name. */
static struct vec3 hint_place(const struct scene *scene)
{
    enum { NEAR_COLUMNS = 12, NEAR_ROWS = 5 };
    struct vec3 at = vec3_of(seek_body(scene->match, TARGET)->at);
    const struct cell own = camera_cell(scene->camera, at);
    bool crowded = false;
    for (int32_t agent = TARGET + 1; agent < scene->match->agent_count; agent++) {
        const struct body *body = seek_body(scene->match, agent);
        const struct cell cell = camera_cell(scene->camera, vec3_of(body->at));
        crowded |= body->present && int_abs(cell.x - own.x) <= NEAR_COLUMNS && cell.y < own.y &&
                   own.y - cell.y <= NEAR_ROWS;
    }
    if (crowded && camera_shows(scene->camera, (struct cell){own.x, own.y + 2}))
        at.y += 4 * scene->camera->scale.y;
    return at;
}

static void draw_effects(const struct scene *scene)
{
    const struct match *match = scene->match;
    const struct yard *yard = match->world;
    const fix sparkle = fix_max(REACH_RADIUS, match->knobs[K_BLAST_RADIUS]);
    for (const struct gem *gem = yard->gems; gem < yard->gems + GEM_LIMIT; gem++)
        draw_gain(scene, gem->taken_at, gem->taken_tick, sparkle, HUE_PRIZE, GEM_POINTS);
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++)
        draw_gain(scene, yard->bodies[agent].at, yard->bodies[agent].wreck_tick, FIX(40), HUE_FIRE,
                  WRECK_POINTS);

    const struct vec3 target = vec3_of(yard->bodies[TARGET].at);
    const char *hint = hint_for_target(match);
    if (!yard->bodies[TARGET].present)
        effect_burst(scene, target, FIX(60), HUE_DANGER, (struct lifetime){1, 3});
    else if (hint && scene->viewer.agent == TARGET && !scene->inspecting && scene->overlay < 0)
        effect_caption(scene, hint_place(scene), hint, HUE_YOU, (struct lifetime){1, 2});
}

void seek_draw_agents(const struct scene *scene)
{
    const struct match *match = scene->match;
    const struct yard *yard = match->world;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (yard->bodies[agent].present) {
            draw_wake(scene, agent);
            draw_aim(scene, agent);
        } else if (seek_is_announced(match, agent)) {
            draw_warning(scene, agent);
        }
    if (match_tick(match) < yard->decoy_end_tick)
        seek_put(scene, yard->decoy, style_of_hue(HUE_YOU, DIM), "&", "a decoy", NOBODY);
    for (int32_t agent = match->agent_count - 1; agent >= TARGET; agent--)
        if (yard->bodies[agent].present || agent == TARGET)
            draw_body(scene, agent);
    draw_effects(scene);
}
