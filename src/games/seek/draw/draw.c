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

void seek_draw(const struct scene *scene)
{
    const struct layout *layout = scene->match->data;
    const int32_t strip = seek_strip_height(scene), border = layout->fenced;
    const struct rect field = scene_field(scene, PANEL_WIDTH + 1);
    camera_fit(scene->camera,
               (struct rect){border, border, int_max(0, field.width - 2 * border),
                             int_max(0, field.height - strip - 2 * border)},
               pages_in_use(scene->match));
    seek_draw_ground(scene);
    seek_draw_agents(scene);
    seek_draw_overlay(scene);

    const struct rect area =
        scene->inspecting        ? (struct rect){0, field.height - strip, field.width, strip}
        : scene->panel.width > 0 ? scene->panel
                                 : (struct rect){field.width + 1, 0, PANEL_WIDTH, field.height};
    const struct canvas panel = canvas_part(scene->canvas, area);
    seek_draw_panel(scene, &panel);
}
