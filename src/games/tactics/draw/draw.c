/* Where the field and the panel go, and the order in which they are drawn. */
#include "games/tactics/draw/draw.h"

enum { PANEL_WIDTH = 26, PROMPT_HEIGHT = 2, LEAST_FIELD_WIDTH = 30, TALLEST_CELL = 6 };

/* A cell is as large as fits, and about square on the screen. A map that cannot fit scrolls. */
static struct cell cell_size(const struct grid *terrain, struct rect area)
{
    const int32_t width = int_max(2, area.width / terrain->width);
    const int32_t height = int_clamp(area.height / terrain->height, 1, TALLEST_CELL);
    return (struct cell){int_min(width, 2 * height + 1), int_min(height, (width + 1) / 2)};
}

/* The cell to keep in view, and a second to keep with it if there is room. */
static void find_interest(const struct board *board, struct cell *first, struct cell *second)
{
    const struct match *match = board->match;
    const struct scene *scene = board->scene;
    const int32_t active =
        board->known & unit_bit(battle_of(match)->active) ? battle_of(match)->active : NOBODY;
    int32_t lead = scene->selected;
    if (lead == NOBODY || (!scene->inspecting && active != NOBODY))
        lead = int_max(0, active);
    if (board->choosing)
        lead = board->choice.unit;
    const int32_t aim = unit_of(match, lead)->aim.target;
    *first = *second = unit_of(match, lead)->at;
    if (!board_shows(board, lead))
        *first = *second = (struct cell){battlefield_of(match)->terrain.width / 2,
                                         battlefield_of(match)->terrain.height / 2};
    else if (board->choosing)
        *first = board->choice.cursor;
    else if (aim != NOBODY || active != NOBODY)
        *second = unit_of(match, aim != NOBODY ? aim : active)->at;
}

static bool is_in_view(const struct camera *camera, struct cell cell)
{
    const struct vec3 corner = {fix_of(cell.x), fix_of(cell.y), 0};
    return camera_shows(camera, camera_cell(camera, corner)) &&
           camera_shows(camera, camera_cell(camera, cell_centre(cell)));
}

static void aim_camera(const struct board *board, struct rect area)
{
    struct camera *camera = board->scene->camera;
    const struct grid *terrain = &battlefield_of(board->match)->terrain;
    const struct cell size = board->size;
    const struct vec2 scale = {FIX_ONE / size.x, FIX_ONE / size.y};
    const struct bounds world = {
        {0, 0}, {scale.x * terrain->width * size.x, scale.y * terrain->height * size.y}};
    const bool between_units = !board->scene->inspecting && !board->choosing &&
                               !(board->known & unit_bit(battle_of(board->match)->active));
    if (between_units && camera->area.width == area.width && camera->area.height == area.height &&
        camera->scale.x == scale.x && !camera->pinned)
        return;
    struct cell first, second;
    find_interest(board, &first, &second);
    if ((int_abs(first.x - second.x) + 3) * size.x > area.width ||
        (int_abs(first.y - second.y) + 3) * size.y > area.height)
        second = first;
    const struct vec2 focus =
        vec2_scale(vec2_of(vec3_add(cell_centre(first), cell_centre(second))), FIX(0.5));
    camera_follow(camera, area, scale, world, focus);
    if (camera->pinned || (is_in_view(camera, first) && is_in_view(camera, second)))
        return;
    /* A camera that has shown nothing yet centres on its focus. */
    camera->area = (struct rect){0};
    camera_follow(camera, area, scale, world, focus);
}

static void draw_field(struct board *board, struct rect area)
{
    const struct grid *terrain = &battlefield_of(board->match)->terrain;
    board->field = canvas_clipped(board->scene->canvas, area);
    board->size = cell_size(terrain, area);
    aim_camera(board, area);
    board->origin = camera_flat_cell(board->scene->camera, (struct vec2){0, 0});
    const struct rect in_view = {(area.x - board->origin.x) / board->size.x - 1,
                                 (area.y - board->origin.y) / board->size.y - 1,
                                 area.width / board->size.x + 3, area.height / board->size.y + 3};
    board->shown = rect_overlap(in_view, (struct rect){0, 0, terrain->width, terrain->height});
    tactics_draw_terrain(board);
    tactics_draw_overlay(board);
    tactics_draw_hazards(board);
    if (board->choosing)
        tactics_draw_plan(board);
    tactics_draw_units(board);
    tactics_draw_effects(board);
    if (board->choosing)
        tactics_draw_cursor(board);
}

/* On a small screen the panel is narrow, and the prompt goes under the field. */
static void draw_small(struct board *board)
{
    const struct canvas *canvas = board->scene->canvas;
    struct rect area = scene_field(board->scene, PANEL_WIDTH);
    area.height = int_max(0, area.height - PROMPT_HEIGHT);
    draw_field(board, area);
    const struct canvas panel =
        canvas_part(canvas, (struct rect){area.width + 1, 0, PANEL_WIDTH - 1, area.height});
    const struct canvas prompt =
        canvas_part(canvas, (struct rect){1, area.height, canvas->width - 1, PROMPT_HEIGHT});
    tactics_draw_panel(board, &panel, false);
    tactics_draw_gauge(board, &prompt);
    canvas_fill(&prompt, (struct rect){0, 1, prompt.width, 1}, INK_PLAIN, " ");
    canvas_text(&prompt, 0, 1, board->choosing ? STYLE_BOLD : INK_PLAIN,
                tactics_advice(board).text);
}

void tactics_draw(const struct scene *scene)
{
    const struct match *match = scene->match;
    const bool over = match->head->over;
    struct board board = {
        .scene = scene,
        .match = match,
        .fog_team = scene->fogged && !over && match->knobs[K_FOG] ? scene->viewer.team : NO_TEAM,
        .choice = tactics_choice(match, scene->viewer, scene->view),
        .plan.pointed = NOBODY,
    };
    board.known = tactics_known(match, board.fog_team);
    board.choosing = !scene->inspecting && !over && board.choice.unit != NOBODY &&
                     tactics_pace(match) == PACE_PERSON;
    if (board.choosing)
        board.plan = tactics_plan_of(match, &board.choice);
    if (scene->panel.width > 0) {
        const struct canvas panel = canvas_part(scene->canvas, scene->panel);
        draw_field(&board, scene_field(scene, 0));
        tactics_draw_panel(&board, &panel, true);
    } else if (scene->inspecting || scene->canvas->width < PANEL_WIDTH + LEAST_FIELD_WIDTH) {
        draw_field(&board, scene_field(scene, 0));
    } else {
        draw_small(&board);
    }
}
