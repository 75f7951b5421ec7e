/* What `o` lays over the yard, about one agent. */
#include <string.h>

#include "games/seek/draw/draw.h"

const struct look seek_force_looks[FORCE_COUNT] = {
    [F_CHASE] = {"c", HUE_FOE},     [F_PURSUE] = {"p", HUE_RIVAL},   [F_FLEE] = {"f", HUE_FOE},
    [F_EVADE] = {"e", HUE_FOE},     [F_WANDER] = {"w", HUE_WARNING}, [F_ALIGN] = {"a", HUE_PRIZE},
    [F_COHERE] = {"h", HUE_GOOD},   [F_SEPARATE] = {"s", HUE_WATER}, [F_AVOID] = {"r", HUE_CHALK},
    [F_CONTAIN] = {"k", HUE_RIVAL}, [F_ARRIVE] = {"v", HUE_GOOD},    [F_PUSH] = {"u", HUE_CHALK},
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

static void draw_mark(const struct scene *scene, struct mark mark, enum hue hue, const char *glyph)
{
    camera_mark(scene->camera, scene->canvas, mark, style_of_hue(hue, BRIGHT), glyph);
}

/* One for each knob of its brain that is named "..._radius". A tank's are round the target. */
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

/* Each arrow is drawn in its force's letter, as the panel lists it. */
static void draw_forces(const struct scene *scene, const struct body *body)
{
    const struct mind *mind = seek_studied_mind(scene);
    for (enum seek_force force = 0; force < FORCE_COUNT; force++)
        if (seek_is_using(mind, force))
            draw_mark(scene, seek_arrow(body, mind->pushes[force].force),
                      seek_force_looks[force].hue, seek_force_looks[force].letter);
}

void seek_draw_overlay(const struct scene *scene)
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
        draw_trail(scene, seek_body(scene->match, TARGET), HUE_YOU);
        draw_trail(scene, body, HUE_FOE);
    } else if (scene->overlay == O_FORCES) {
        draw_forces(scene, body);
    }
}
