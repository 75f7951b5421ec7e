/* Aims the camera, and draws the parts of the picture from the bottom up. */
#include "games/floor/draw/draw.h"

void floor_draw(const struct scene *scene)
{
    const struct rect field = scene_field(scene, PANEL_WIDTH + 2);
    const int32_t zoom = int_max(1, int_min(field.width / PLAN_WIDTH, field.height / PLAN_HEIGHT));
    const struct cell focus = visit_of(scene->match)->at[scene->selected == KEEPER ? KEEPER : YOU];
    camera_follow(scene->camera, field, (struct vec2){FIX_ONE / zoom, FIX_ONE / zoom},
                  (struct bounds){{0, 0}, {FIX(PLAN_WIDTH), FIX(PLAN_HEIGHT)}},
                  vec2_of(cell_centre(focus)));
    const struct canvas inside = canvas_clipped(scene->canvas, field);
    const fix half_column = FIX_ONE / zoom / 2;
    const struct board board = {
        scene->match, &inside,
        camera_flat_cell(scene->camera, (struct vec2){half_column, half_column}), zoom,
        scene->inspecting && scene->selected == KEEPER};
    paint_cells(&inside, field, brush_of(shade(HUE_NIGHT, DARKEST), NULL, NOBODY));
    floor_draw_ground(&board);
    floor_draw_figures(&board);
    if (scene->inspecting)
        return;
    const struct canvas panel = canvas_part(
        scene->canvas, scene->panel.width > 0
                           ? scene->panel
                           : (struct rect){field.width + 1, 0, PANEL_WIDTH + 1, field.height});
    floor_draw_panel(scene->match, &panel);
}
