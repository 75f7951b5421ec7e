/* Aims the camera, and draws the parts of the picture from the bottom up. */
#include "games/seek/draw/draw.h"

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
        {seek_round_down(low.x, size.x), seek_round_down(low.y, size.y)},
        {seek_round_down(high.x, size.x) + size.x, seek_round_down(high.y, size.y) + size.y}};
}

/* Whether another body is drawn on the agent's cell, or right beside it. */
static bool is_crowded(const struct scene *scene, int32_t agent)
{
    const struct vec2 at = seek_body(scene->match, agent)->at, cell = scene->camera->scale;
    for (int32_t other = 0; other < scene->match->agent_count; other++) {
        const struct body *body = seek_body(scene->match, other);
        if (other != agent && body->present && fix_abs(body->at.x - at.x) < 2 * cell.x &&
            fix_abs(body->at.y - at.y) < cell.y)
            return true;
    }
    return false;
}

/* Closes in on the inspector's agent until it can be told from its neighbours. It keeps its place
 * on the screen, so the eye does not lose it. */
static void close_in(const struct scene *scene)
{
    struct camera *camera = scene->camera;
    if (!scene->inspecting || scene->selected < 0 ||
        !seek_body(scene->match, scene->selected)->present)
        return;
    const struct vec2 at = seek_body(scene->match, scene->selected)->at;
    while (camera->scale.x > BODY_RADIUS && is_crowded(scene, scene->selected)) {
        camera->scale = vec2_scale(camera->scale, FIX(0.5));
        camera->corner = vec2_scale(vec2_add(camera->corner, at), FIX(0.5));
    }
}

void seek_draw(const struct scene *scene)
{
    const struct layout *layout = scene->match->data;
    const int32_t strip = seek_strip_height(scene), border = layout->fenced;
    const struct rect field = scene_field(scene, PANEL_WIDTH + 1);
    camera_fit(scene->camera,
               (struct rect){border, border, int_max(0, field.width - 2 * border),
                             int_max(0, field.height - strip - 2 * border)},
               pages_in_use(scene->match));
    close_in(scene);
    const struct canvas yard = canvas_clipped(
        scene->canvas, (struct rect){0, 0, field.width, int_max(0, field.height - strip)});
    struct scene inside = *scene;
    inside.canvas = &yard;
    seek_draw_ground(&inside);
    seek_draw_agents(&inside);
    seek_draw_overlay(&inside);

    const struct rect area =
        scene->inspecting        ? (struct rect){0, field.height - strip, field.width, strip}
        : scene->panel.width > 0 ? scene->panel
                                 : (struct rect){field.width + 1, 0, PANEL_WIDTH, field.height};
    const struct canvas panel = canvas_part(scene->canvas, area);
    seek_draw_panel(scene, &panel);
}
