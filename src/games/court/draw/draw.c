/* Where each part of the picture goes. */
#include "games/court/draw/draw.h"

enum {
    FINEST_COLUMN = 2,
    CLOSE_COLUMN = 5, /* units in a column, at which two men in a scrum can be told apart */
    CROWD_GAP = 30,
    ROOMY_HEIGHT = 24,
};

/* The selected player, leaning toward the ball, which most decisions are about. */
static struct vec2 focus_of(const struct scene *scene, struct rect area, fix column)
{
    const struct world *world = scene->match->world;
    if (scene->selected == NOBODY)
        return vec2_of(world->ball.at);
    const struct vec2 at = world->players[scene->selected].at;
    const fix most = column * area.width / 6;
    return (struct vec2){at.x + fix_clamp((world->ball.at.x - at.x) / 2, -most, most), at.y};
}

/* Once the camera has closed in, the crowd must part well before it draws back. */
static bool is_in_crowd(const struct scene *scene)
{
    const fix gap = FIX(CROWD_GAP) * (scene->camera->scale.x == FIX(CLOSE_COLUMN) ? 3 : 1);
    for (int32_t i = 0; scene->selected != NOBODY && i < scene->match->agent_count; i++)
        if (i != scene->selected &&
            vec2_within(court_player(scene->match, i)->at,
                        court_player(scene->match, scene->selected)->at, gap))
            return true;
    return false;
}

/* Gives the camera a new area or scale, with the selected player in the cell where he was. */
static void hold_in_place(const struct scene *scene, struct rect area, struct vec2 scale)
{
    struct camera *camera = scene->camera;
    if (scene->selected == NOBODY || camera->scale.x == 0 ||
        (camera->area.width == area.width && camera->scale.x == scale.x))
        return;
    const struct vec2 at = court_player(scene->match, scene->selected)->at;
    const struct cell cell = camera_flat_cell(camera, at);
    camera->corner =
        (struct vec2){at.x - (cell.x - area.x) * scale.x, at.y - (cell.y - area.y) * scale.y};
    camera->area = area;
    camera->scale = scale;
}

/* The court grows with the screen, but never shrinks: a punch would be lost within one cell. Only
 * the inspector closes in on a crowd, since a player needs to see the whole court. */
static void aim_camera(const struct scene *scene, struct rect area)
{
    const struct court *court = scene->match->data;
    /* An odd number of rows has a middle one for the hoops. */
    const fix most = fix_min(area.height, area.width * court->size.y / (2 * court->size.x));
    const fix rows = fix_max(1, most - (most + 1) % 2);
    fix column =
        fix_clamp((court->size.y - 1) / (2 * rows) + 1, FIX(FINEST_COLUMN), FIX(CELL_WIDTH));
    if (scene->inspecting && column > FIX(CLOSE_COLUMN * 1.5) && is_in_crowd(scene))
        column = FIX(CLOSE_COLUMN);
    const struct vec2 scale = {column, 2 * column};
    hold_in_place(scene, area, scale);
    camera_follow(scene->camera, area, scale, (struct bounds){{0, 0}, court->size},
                  focus_of(scene, area, column));
}

static void draw_play(const struct scene *scene)
{
    struct figures figures;
    court_place_figures(scene, &figures);
    court_draw_floor(scene);
    court_draw_overlay(scene);
    court_draw_shadows(scene);
    court_draw_bodies(scene, &figures);
    court_draw_ball(scene, &figures);
    court_draw_letters(scene, &figures);
    court_draw_signs(scene, &figures);
}

void court_draw(const struct scene *scene)
{
    const struct court *court = scene->match->data;
    const struct rect field = scene_field(scene, 0);
    /* A tall inspector leaves the prompt's rows empty, so that the court stays where it was. */
    const int32_t below = scene->inspecting && field.height < ROOMY_HEIGHT ? 0 : 2;
    const struct rect area = {1, 2, int_max(1, field.width - 2),
                              int_max(1, field.height - 3 - below)};
    aim_camera(scene, area);

    /* The lines of text hug the fence, and the stands take what is left. */
    const struct rect floor = rect_overlap(court_floor_cells(scene), area);
    const int32_t top = floor.y - 2, bottom = floor.y + floor.height + 1;
    court_draw_stands(scene, (struct rect){floor.x - 1, 0, floor.width + 2, top}, true);
    court_draw_stands(
        scene, (struct rect){floor.x - 1, bottom + 2, floor.width + 2, field.height - bottom - 2},
        false);
    const struct canvas fenced =
        canvas_clipped(scene->canvas, (struct rect){0, top + 1, field.width, floor.height + 2});
    struct scene within = *scene;
    within.canvas = &fenced;
    draw_play(&within);

    court_draw_scoreboard(scene, (struct rect){0, top, field.width, 1});
    const int32_t left = int_max(1, field.width / 2 - 38);
    if (!scene->inspecting)
        court_draw_prompt(scene, (struct rect){left, bottom, field.width - left, 1});
    if (scene->panel.width > 0)
        court_draw_side_panel(scene);
    else if (!scene->inspecting)
        court_draw_breath(scene, (struct rect){left, bottom + 1, field.width - left, 1});
    else if (area.width * scene->camera->scale.x < court->size.x)
        court_draw_overview(scene,
                            (struct rect){0, int_min(bottom, field.height - 1), field.width, 1});
}
