/* The yard and its overlays. Drawing reads the match and changes nothing but the camera. */
#include "games/seek/draw.h"

#include <string.h>

#include "match/schedule.h"

enum { DOT_SPACING = 160, WRECK_TICKS = TICKS_PER_SECOND };

const struct look seek_force_looks[FORCE_COUNT] = {
    [F_CHASE] = {"c", INK_RED, NULL},     [F_PURSUE] = {"p", INK_MAGENTA, NULL},
    [F_FLEE] = {"f", INK_RED, NULL},      [F_EVADE] = {"e", INK_RED, NULL},
    [F_WANDER] = {"w", INK_YELLOW, NULL}, [F_ALIGN] = {"a", INK_CYAN, NULL},
    [F_COHERE] = {"h", INK_GREEN, NULL},  [F_SEPARATE] = {"s", INK_BLUE, NULL},
    [F_ARRIVE] = {"v", INK_GREEN, NULL},  [F_PUSH] = {"u", INK_PLAIN, NULL},
    [F_AVOID] = {"r", INK_PLAIN, NULL},   [F_CONTAIN] = {"k", INK_MAGENTA, NULL},
};

int32_t seek_studied(const struct scene *scene)
{
    const struct view *view = scene->view;
    const bool chosen = scene->inspecting && scene->selected != NOBODY;
    /* A target on foot has no forces to show. */
    if (chosen && (scene->selected != TARGET || seek_steers(scene->mind)))
        return scene->selected;
    return TARGET + 1 + view->tabs % (scene->match->agent_count - 1);
}

const struct mind *seek_studied_mind(const struct scene *scene)
{
    const int32_t agent = seek_studied(scene);
    return agent == scene->selected && scene->mind ? scene->mind : match_mind(scene->match, agent);
}

static void put(const struct scene *scene, struct vec2 at, struct look look, int32_t agent)
{
    const struct cell cell = camera_cell(scene->camera, vec3_of(at));
    camera_thing(scene->camera, scene->canvas, cell, look.style, look.letter, look.what, agent);
}

/* The ground. */

static fix round_down(fix value, fix step)
{
    return (value < 0 ? value - step + 1 : value) / step * step;
}

/* The plane is tiled with yard-sized pages, and the view is of those that hold somebody. So it
 * stays still, which a slow link needs, and yet nobody leaves it. */
static struct bounds pages_in_use(const struct match *match)
{
    const struct vec2 size = ((const struct layout *)match->data)->size;
    struct vec2 low = seek_body(match, TARGET)->at, high = low;
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++) {
        const struct vec2 at = seek_body(match, agent)->at;
        low = (struct vec2){fix_min(low.x, at.x), fix_min(low.y, at.y)};
        high = (struct vec2){fix_max(high.x, at.x), fix_max(high.y, at.y)};
    }
    return (struct bounds){
        {round_down(low.x, size.x), round_down(low.y, size.y)},
        {round_down(high.x, size.x) + size.x, round_down(high.y, size.y) + size.y}};
}

static void draw_fence(const struct scene *scene, struct vec2 size)
{
    const struct cell low = camera_cell(scene->camera, (struct vec3){0, 0, 0});
    const struct cell high = camera_cell(scene->camera, (struct vec3){size.x - 1, size.y - 1, 0});
    canvas_box(scene->canvas,
               (struct rect){low.x - 1, low.y - 1, high.x - low.x + 3, high.y - low.y + 3},
               INK_FAINT);
}

/* On the open plane, a lattice of dots shows the scale. */
static void draw_dots(const struct scene *scene, struct bounds bounds)
{
    const struct look dot = {canvas_either(scene->canvas, ".", "·"), INK_FAINT, NULL};
    const fix step = fix_max(FIX(DOT_SPACING), 3 * scene->camera->scale.x);
    for (fix y = bounds.low.y + step / 2; y < bounds.high.y; y += step)
        for (fix x = bounds.low.x + step / 2; x < bounds.high.x; x += step)
            put(scene, (struct vec2){x, y}, dot, NOBODY);
}

static void draw_rock(const struct scene *scene, struct obstacle rock)
{
    const struct look stone = {canvas_either(scene->canvas, "#", "▒"), INK_FAINT, "a rock"};
    const struct vec3 reach = {rock.radius, rock.radius, 0};
    const struct cell low = camera_cell(scene->camera, vec3_sub(rock.at, reach));
    const struct cell high = camera_cell(scene->camera, vec3_add(rock.at, reach));
    put(scene, vec2_of(rock.at), stone, NOBODY);
    for (int32_t y = low.y; y <= high.y; y++)
        for (int32_t x = low.x; x <= high.x; x++) {
            const struct vec2 at = camera_point(scene->camera, (struct cell){x, y});
            if (vec2_within(at, vec2_of(rock.at), rock.radius - BODY_RADIUS))
                put(scene, at, stone, NOBODY);
        }
}

/* The agents. */

/* A letter, with its heading as an arrow on the side that it faces. A boid is the arrow alone. */
static void draw_body(const struct scene *scene, int32_t agent)
{
    const struct body *body = seek_body(scene->match, agent);
    const struct brain *brain = match_brain(scene->match, agent);
    const struct look look = {brain->marker ? brain->marker : "x", INK_RED, brain->about};
    const char *letter = agent == scene->viewer.agent ? "@" : look.letter;
    const char *arrow = camera_arrow(scene->canvas, body->heading);
    const bool west = angle_cos(body->heading) < 0;
    const bool marked = agent == seek_studied(scene) && !scene->match->knobs[K_DEADLY] &&
                        scene->match->agent_count > 2;
    const uint32_t style = look.style | (*letter ? STYLE_BOLD : 0) | (marked ? STYLE_REVERSE : 0);
    const struct cell cell = camera_cell(scene->camera, vec3_of(body->at));
    const struct cell nose = {cell.x + (!*letter ? 0 : west ? -1 : 1), cell.y};
    camera_thing(scene->camera, scene->canvas, nose, style, arrow, look.what, agent);
    put(scene, body->at, (struct look){letter, style, look.what}, agent);
}

/* Where a hunter has just crashed, and where one is about to enter. */
static void draw_absence(const struct scene *scene, int32_t agent)
{
    const struct layout *layout = scene->match->data;
    const struct body *body = seek_body(scene->match, agent);
    const int32_t now = match_tick(scene->match);
    if (body->entry_tick - now < WARNING_TICKS)
        put(scene, layout->starts[body->gate],
            (struct look){"!", INK_RED | STYLE_REVERSE, "a hunter is about to enter"}, agent);
    if (body->wreck_tick > 0 && now - body->wreck_tick < WRECK_TICKS)
        put(scene, body->at, (struct look){"*", INK_YELLOW | STYLE_REVERSE, "a wreck"}, agent);
}

static void draw_agents(const struct scene *scene)
{
    for (int32_t agent = TARGET + 1; agent < scene->match->agent_count; agent++)
        if (seek_body(scene->match, agent)->present)
            draw_body(scene, agent);
        else
            draw_absence(scene, agent);

    const struct body *target = seek_body(scene->match, TARGET);
    const char *letter = scene->viewer.agent == NOBODY || scene->viewer.agent == TARGET ? "@" : "+";
    const uint32_t style = target->present ? INK_GREEN | STYLE_BOLD : INK_RED | STYLE_REVERSE;
    put(scene, target->at, (struct look){letter, style, "the target"}, TARGET);
}

/* The overlays. */

static void draw_mark(const struct scene *scene, struct mark mark, uint32_t style)
{
    camera_mark(scene->camera, scene->canvas, mark, style, NULL);
}

/* A ring for each knob of its brain that is named "..._radius". A tank's are round the target. */
static void draw_rings(const struct scene *scene, int32_t agent)
{
    const struct match *match = scene->match;
    const struct brain *brain = match_brain(match, agent);
    const struct vec3 centre =
        vec3_of(seek_body(match, seek_is_tank(match, agent) ? TARGET : agent)->at);
    for (int32_t i = 0; i < brain->knobs.count; i++)
        if (strstr(brain->knobs.items[i].name, "_radius"))
            draw_mark(scene,
                      (struct mark){MARK_RING, centre, {schedule_knobs(match, agent)[i], 0, 0}},
                      INK_YELLOW);
}

static void draw_bearing(const struct scene *scene, const struct body *body)
{
    const struct vec3 from = vec3_of(body->at);
    const struct vec3 ahead = vec3_add(from, vec3_of(vec2_polar(body->heading, FIX(120))));
    const struct mark bearing = {MARK_LINE, from, vec3_of(seek_body(scene->match, TARGET)->at)};
    draw_mark(scene, bearing, INK_GREEN);
    camera_mark(scene->camera, scene->canvas, (struct mark){MARK_ARROW, from, ahead}, INK_RED, "+");
}

static void draw_trail(const struct scene *scene, const struct body *body, uint32_t style)
{
    for (int32_t i = 0; i < TRAIL_LENGTH; i++)
        camera_mark(scene->camera, scene->canvas,
                    (struct mark){.kind = MARK_POINT, .from = vec3_of(body->trail[i])}, style,
                    canvas_either(scene->canvas, ":", "•"));
}

/* Each arrow is drawn in its force's letter, as the panel lists it. */
static void draw_forces(const struct scene *scene, const struct body *body)
{
    const struct mind *mind = seek_studied_mind(scene);
    for (int32_t i = 0; i < FORCE_COUNT; i++)
        if (mind->pushes[i].tick == mind->steer_tick)
            camera_mark(scene->camera, scene->canvas, seek_arrow(body, mind->pushes[i].force),
                        seek_force_looks[i].style, seek_force_looks[i].letter);
}

static void draw_overlay(const struct scene *scene)
{
    const int32_t agent = seek_studied(scene);
    const struct body *body = seek_body(scene->match, agent);
    if (!body->present)
        return;
    if (scene->overlay == O_RINGS) {
        draw_rings(scene, agent);
    } else if (scene->overlay == O_BEARING) {
        draw_bearing(scene, body);
    } else if (scene->overlay == O_TRAIL) {
        draw_trail(scene, seek_body(scene->match, TARGET), INK_GREEN);
        draw_trail(scene, body, INK_RED);
    } else if (scene->overlay == O_FORCES) {
        draw_forces(scene, body);
    }
}

void seek_draw(const struct scene *scene)
{
    const struct layout *layout = scene->match->data;
    const int32_t width = scene->canvas->width, height = scene->canvas->height;
    const int32_t strip = seek_strip_height(scene);
    const struct rect panel = scene->inspecting
                                  ? (struct rect){0, height - strip, width, strip}
                                  : (struct rect){width - PANEL_WIDTH, 0, PANEL_WIDTH, height};
    const struct rect inside_fence = {1, 1,
                                      int_max(0, (scene->inspecting ? width : panel.x - 1) - 2),
                                      int_max(0, (scene->inspecting ? panel.y : height) - 2)};
    const struct bounds bounds = pages_in_use(scene->match);
    camera_fit(scene->camera, inside_fence, bounds);

    if (layout->fenced)
        draw_fence(scene, layout->size);
    else
        draw_dots(scene, bounds);
    for (int32_t i = 0; i < layout->rock_count; i++)
        draw_rock(scene, layout->rocks[i]);
    draw_agents(scene);
    draw_overlay(scene);

    const struct canvas part = canvas_part(scene->canvas, panel);
    seek_draw_panel(scene, &part);
}
