/* Lays out the screen, and draws the maze from the ground up. */
#include "games/tank/draw/draw.h"

enum { TALL_CANVAS = 26 };

static void draw_battle(const struct board *board)
{
    const struct canvas *canvas = &board->canvas;
    const struct battle *battle = board->view.battle;
    tank_draw_ground(board);
    tank_draw_terrain(board, BRICK | STEEL | WATER | ICE);
    tank_draw_lanes(board);
    tank_draw_hq(canvas, board_spot(board, board->view.maze->hq), battle->hq_hp > 0,
                 battle->alarm.shut_until > match_tick(board->scene->match));
    tank_draw_tanks(board, true);
    tank_draw_terrain(board, FOREST);
    if (battle->gate >= 0)
        tank_draw_gate(canvas, board_spot(board, (struct cell){battle->gate, 0}));
    if (battle->pickup.until > 0)
        tank_draw_pickup(canvas, board_spot(board, battle->pickup.at), battle->pickup.gift);
    tank_draw_tanks(board, false);
    tank_draw_blasts(board);
    tank_draw_shells(board);
    tank_draw_captions(board);
}

/* The camera follows the selected tank. In the inspector it leans toward the player, whom most
 * decisions are about. */
static struct vec2 focus_of(const struct scene *scene, struct rect area)
{
    const struct field_view view = tank_view(scene->match);
    const struct tank *player = &view.battle->tanks[PLAYER];
    const struct vec2 home =
        vec2_of(place_middle(player->alive ? tank_place(player) : view.maze->home));
    if (scene->selected <= PLAYER ||
        (scene->selected > view.battle->entered && !tank_defends(view.battle, scene->selected)))
        return home;
    struct vec2 focus = vec2_of(place_middle(tank_place(&view.battle->tanks[scene->selected])));
    if (scene->inspecting) {
        const fix across = fix_of(area.width) / 12, down = fix_of(area.height) / 6;
        focus.x += fix_clamp((home.x - focus.x) / 2, -across, across);
        focus.y += fix_clamp((home.y - focus.y) / 2, -down, down);
    }
    return focus;
}

/* Frames the part in view, as far as the field has room. A side beyond which the maze goes on is
 * dotted, and the alarm turns it all red. */
static void draw_frame(const struct board *board, struct rect field, struct rect maze)
{
    const struct canvas canvas = canvas_clipped(board->scene->canvas, field);
    const struct rect in = board->canvas.clip;
    const int32_t tick = match_tick(board->scene->match);
    const uint32_t style =
        tank_intruder(board->view.battle, tick) != NOBODY ? INK_RED | STYLE_BOLD : INK_FAINT;
    if (canvas.painted && (in.width + 2 > field.width || in.height + 2 > field.height))
        return;
    canvas_box(&canvas, (struct rect){in.x - 1, in.y - 1, in.width + 2, in.height + 2}, style);
    if (maze.y < in.y)
        canvas_fill(&canvas, (struct rect){in.x, in.y - 1, in.width, 1}, style, ".");
    if (maze.y + maze.height > in.y + in.height)
        canvas_fill(&canvas, (struct rect){in.x, in.y + in.height, in.width, 1}, style, ".");
    if (maze.x < in.x)
        canvas_fill(&canvas, (struct rect){in.x - 1, in.y, 1, in.height}, style, ":");
    if (maze.x + maze.width > in.x + in.width)
        canvas_fill(&canvas, (struct rect){in.x + in.width, in.y, 1, in.height}, style, ":");
}

/* The largest zoom at which all of the maze fits, if any does. */
static int32_t zoom_for(const struct canvas *canvas, const struct grid *grid, struct rect field)
{
    const int32_t zoom =
        int_clamp(int_min(field.width / grid->width, 2 * field.height / grid->height), LEAST_ZOOM,
                  has_pixels(canvas) ? MOST_ZOOM : MOST_GLYPH_ZOOM);
    return zoom == 7 ? 6 : zoom; /* no drawing of a tank divides 14 pixels */
}

/* A maze that scrolls leaves room for the frame that says so, but not in a small inspector. */
static struct rect area_for(const struct scene *scene, struct rect field, struct rect maze)
{
    const bool scrolls = maze.width > field.width || maze.height > field.height;
    if (!scrolls || (scene->inspecting && field.height < TALL_CANVAS))
        return field;
    return (struct rect){1, 1, int_max(0, field.width - 2), int_max(0, field.height - 2)};
}

void tank_draw(const struct scene *scene)
{
    struct board board = {.scene = scene, .view = tank_view(scene->match)};
    const struct grid *grid = &board.view.maze->terrain;
    const struct rect field = scene_field(scene, PANEL_WIDTH + 1);
    const int32_t zoom = zoom_for(scene->canvas, grid, field);
    struct rect maze = {0, 0, zoom * grid->width, (zoom * grid->height + 1) / 2};
    const struct rect area = area_for(scene, field, maze);
    scene->camera->plane = PLANE_XY;
    const struct vec2 scale = {FIX_ONE / zoom, 2 * FIX_ONE / zoom};
    camera_follow(scene->camera, area, scale,
                  (struct bounds){{0, 0}, {scale.x * maze.width, scale.y * maze.height}},
                  focus_of(scene, area));
    const struct cell corner = camera_cell(scene->camera, (struct vec3){0, 0, 0});
    maze.x = corner.x;
    maze.y = corner.y;
    board.origin = (struct spot){corner.x, 2 * corner.y, zoom};
    board.canvas = canvas_clipped(scene->canvas, rect_overlap(area, maze));
    /* Effects stay within the maze. */
    struct scene inside = *scene;
    inside.canvas = &board.canvas;
    draw_frame(&board, field, maze);
    board.scene = &inside;
    draw_battle(&board);
    tank_draw_overlay(scene);
    if (scene->inspecting)
        return;
    const struct rect narrow = {field.width + 1, 0, PANEL_WIDTH, field.height};
    const struct canvas panel =
        canvas_part(scene->canvas, scene->panel.width > 0 ? scene->panel : narrow);
    tank_draw_panel(scene, &panel);
}
