/* What `o` lays over the yard, about one agent. */
#include <string.h>

#include "games/seek/draw/draw.h"

const char *const seek_overlays[] = {
    [O_RINGS] = "rings", [O_BEARING] = "bearing", [O_TRAIL] = "trail", [O_FORCES] = "forces", NULL};

static void draw_mark(const struct scene *scene, struct mark mark, enum hue hue, const char *glyph)
{
    camera_mark(scene->camera, scene->canvas, mark, style_of_hue(hue, BRIGHT), glyph);
}

/* Draws a ring for each of the brain's knobs named "..._radius". A tank's go round the target. */
static void draw_rings(const struct scene *scene, int32_t agent)
{
    static const enum hue hues[] = {HUE_WARNING, HUE_FOE, HUE_WATER, HUE_GOOD};
    const struct match *match = scene->match;
    const struct role *role = &match->setup->roles[match->seats[agent].role];
    const struct vec3 centre =
        vec3_of(seek_body(match, seek_is_tank(match, agent) ? TARGET : agent)->at);
    for (int32_t i = 0, drawn = 0; i < role->brain->knobs.count; i++) {
        const fix radius = fix_clamp(match->brain_knobs[role->first_knob + i], 0, FIX(10000));
        if (strstr(role->brain->knobs.items[i].name, "_radius"))
            draw_mark(scene, (struct mark){MARK_RING, centre, {radius, 0, 0}},
                      hues[drawn++ % COUNT(hues)], NULL);
    }
}

static void draw_bearing(const struct scene *scene, const struct body *body)
{
    const struct vec3 from = vec3_of(body->at),
                      target = vec3_of(seek_body(scene->match, TARGET)->at);
    const struct vec3 ahead = vec3_add(from, vec3_of(vec2_polar(body->heading, FIX(120))));
    draw_mark(scene, (struct mark){MARK_LINE, from, target}, HUE_GOOD, NULL);
    draw_mark(scene, (struct mark){MARK_ARROW, from, ahead}, HUE_FOE, "+");
}

static void draw_trail(const struct scene *scene, const struct body *body, enum hue hue)
{
    for (int32_t i = 0; i < TRAIL_LENGTH; i++)
        draw_mark(scene, (struct mark){.kind = MARK_POINT, .from = vec3_of(body->trail[i])}, hue,
                  canvas_either(scene->canvas, ":", "•"));
}

/* Each arrow is drawn in its force's letter, as the panel lists it. It starts where the body
 * decided, so it is drawn once a decision, and not again at each step. */
static void draw_forces(const struct scene *scene)
{
    const struct mind *mind = seek_shown_mind(scene);
    const struct vec2 from =
        camera_point(scene->camera, camera_cell(scene->camera, vec3_of(mind->steered_at)));
    for (enum seek_force force = 0; force < FORCE_COUNT; force++) {
        if (!seek_is_using(mind, force))
            continue;
        const struct look *look = &seek_force_looks[force];
        const struct mark arrow = seek_arrow(from, mind->pushes[force].force);
        /* MARK_ARROW's head is bold, and going in and out of bold sends every colour again. */
        draw_mark(scene, (struct mark){MARK_LINE, arrow.from, arrow.to}, look->hue, look->letter);
        if (arrow.to.x != from.x || arrow.to.y != from.y)
            draw_mark(scene, (struct mark){MARK_POINT, arrow.to, arrow.to}, look->hue,
                      camera_arrow(scene->canvas, vec2_angle(mind->pushes[force].force)));
    }
}

void seek_draw_overlay(const struct scene *scene)
{
    const int32_t agent = seek_shown_agent(scene);
    const struct body *body = seek_body(scene->match, agent);
    if (!body->present)
        return;
    if (scene->overlay == O_RINGS) {
        draw_rings(scene, agent);
    } else if (scene->overlay == O_BEARING) {
        draw_bearing(scene, body);
    } else if (scene->overlay == O_TRAIL) {
        draw_trail(scene, seek_body(scene->match, TARGET), HUE_YOU);
        draw_trail(scene, body, HUE_FOE);
    } else if (scene->overlay == O_FORCES) {
        draw_forces(scene);
    }
}
