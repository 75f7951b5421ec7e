/* Lays out the screen, and draws the maze from the ground up. */
#include "games/tank/draw.h"

enum { LOG_LIMIT = 8 };

struct painter {
    const struct scene *scene;
    struct field_view view;
    struct canvas canvas;    /* the camera's area */
    struct cell origin;      /* where on it the maze's first cell lies */
    struct cell first, last; /* the cells in view */
    int32_t zoom;
};

static struct spot spot(const struct painter *painter, struct cell cell)
{
    return (struct spot){painter->origin.x + 2 * painter->zoom * cell.x,
                         painter->origin.y + painter->zoom * cell.y, painter->zoom};
}

static void draw_layer(const struct painter *painter, uint8_t layer)
{
    for (int32_t y = painter->first.y; y <= painter->last.y; y++)
        for (struct cell cell = {painter->first.x, y}; cell.x <= painter->last.x; cell.x++) {
            const uint8_t terrain = maze_cell(&painter->view, cell) & layer;
            if (terrain)
                tank_draw_terrain(&painter->canvas, spot(painter, cell), terrain);
        }
}

static void draw_tank(const struct painter *painter, int32_t agent)
{
    const struct scene *scene = painter->scene;
    const struct tank *tank = &painter->view.battle->tanks[agent];
    const bool you = agent == (scene->viewer.agent == NOBODY ? PLAYER : scene->viewer.agent);
    const struct livery livery = {
        .facing = tank->facing,
        .hull = tank->hull,
        .hp = tank->hp,
        .letter = (char)(you                       ? '@'
                         : tank->team == DEFENDERS ? 'p'
                                                   : *match_agent(scene->match, agent).kind),
        .shielded = tank->shield_until > match_tick(scene->match),
        .carrier = tank->carrier,
    };
    tank_draw_tank(&painter->canvas, spot(painter, tank_place(tank)), livery, agent);
}

/* Trees hide the other team's. */
static void draw_tanks(const struct painter *painter)
{
    const struct scene *scene = painter->scene;
    const struct battle *battle = painter->view.battle;
    const bool hiding = scene->fogged;
    if (!hiding)
        draw_layer(painter, FOREST);
    for (int32_t i = 0; i < battle->living_count; i++)
        draw_tank(painter, battle->living[i]);
    if (!hiding)
        return;
    draw_layer(painter, FOREST);
    for (int32_t i = 0; i < battle->living_count; i++)
        if (battle->tanks[battle->living[i]].team == scene->viewer.team)
            draw_tank(painter, battle->living[i]);
}

static void draw_battle(const struct painter *painter)
{
    const struct canvas *canvas = &painter->canvas;
    const struct battle *battle = painter->view.battle;
    const int32_t tick = match_tick(painter->scene->match);
    draw_layer(painter, BRICK | STEEL | WATER | ICE);
    tank_draw_hq(canvas, spot(painter, painter->view.maze->hq), battle->hq_hp > 0);
    if (battle->gate >= 0)
        tank_draw_gate(canvas, spot(painter, (struct cell){battle->gate, 0}));
    draw_tanks(painter);
    if (battle->pickup.until > 0)
        tank_draw_pickup(canvas, spot(painter, battle->pickup.at), battle->pickup.gift);
    for (const struct blast *blast = battle->blasts; blast < battle->blasts + BLAST_LIMIT; blast++)
        if (blast->until > tick)
            tank_draw_blast(canvas, spot(painter, blast->at), blast, tick);
    for (int32_t i = 0; i < battle->shell_count; i++) {
        const struct shell *shell = &battle->shells[i];
        const struct cell muzzle = way_muzzle(tank_place(&battle->tanks[shell->owner]), shell->way);
        if (!cell_equal(shell->at, muzzle))
            tank_draw_shell(canvas, spot(painter, shell->at), shell);
    }
}

/* The selected tank; in the inspector, leaning toward the player, whom most decisions are about. */
static struct vec2 focus_of(const struct scene *scene, struct rect area)
{
    const struct field_view view = tank_view(scene->match);
    const struct tank *player = &view.battle->tanks[PLAYER];
    const struct vec2 home =
        vec2_of(place_middle(player->alive ? tank_place(player) : view.maze->home));
    if (scene->selected <= PLAYER || scene->selected > view.battle->entered)
        return home;
    struct vec2 focus = vec2_of(place_middle(tank_place(&view.battle->tanks[scene->selected])));
    if (scene->inspecting) {
        const fix across = fix_of(area.width) / 12, down = fix_of(area.height) / 6;
        focus.x += fix_clamp((home.x - focus.x) / 2, -across, across);
        focus.y += fix_clamp((home.y - focus.y) / 2, -down, down);
    }
    return focus;
}

/* Round the part in view. A side beyond which the maze goes on is dotted. */
static void draw_frame(const struct painter *painter, struct rect area)
{
    const struct canvas *canvas = painter->scene->canvas;
    const struct grid *grid = &painter->view.maze->terrain;
    const struct cell low = painter->origin;
    const struct spot high = spot(painter, (struct cell){grid->width, grid->height});
    const int32_t x = area.x + int_max(0, low.x), y = area.y + int_max(0, low.y);
    const int32_t width = area.x + int_min(high.x, area.width) - x;
    const int32_t height = area.y + int_min(high.y, area.height) - y;
    canvas_box(canvas, (struct rect){x - 1, y - 1, width + 2, height + 2}, INK_FAINT);
    if (low.y < 0)
        canvas_fill(canvas, (struct rect){x, y - 1, width, 1}, INK_FAINT, ".");
    if (high.y > area.height)
        canvas_fill(canvas, (struct rect){x, y + height, width, 1}, INK_FAINT, ".");
    if (low.x < 0)
        canvas_fill(canvas, (struct rect){x - 1, y, 1, height}, INK_FAINT, ":");
    if (high.x > area.width)
        canvas_fill(canvas, (struct rect){x + width, y, 1, height}, INK_FAINT, ":");
}

/* What is left of the canvas for the maze, in play, by its frame and the panel. */
static struct cell room_for_maze(const struct scene *scene)
{
    const int32_t columns = scene->canvas->width, rows = scene->canvas->height;
    if (scene->inspecting)
        return (struct cell){columns, rows};
    return (struct cell){int_max(0, columns - PANEL_WIDTH - 3), int_max(0, rows - 2)};
}

/* Even a small maze waits for a large screen, so that tanks look as the legend shows them. */
static int32_t zoom_of(const struct scene *scene)
{
    const struct maze *maze = scene->match->data;
    const struct cell room = room_for_maze(scene);
    const int32_t rows = int_max(PANEL_HEIGHT, maze->terrain.height);
    return int_clamp(int_min(room.x / (2 * maze->terrain.width), room.y / rows), 1, ZOOM_LIMIT);
}

/* In play the maze, the panel beside it and the log below it stand together in the middle. */
static struct rect maze_area(const struct scene *scene, int32_t zoom)
{
    const struct maze *maze = scene->match->data;
    const struct cell room = room_for_maze(scene);
    if (scene->inspecting)
        return (struct rect){0, 0, room.x, room.y};
    const int32_t width = int_min(room.x, 2 * zoom * maze->terrain.width);
    const int32_t height = int_min(room.y, int_max(PANEL_HEIGHT, zoom * maze->terrain.height));
    return (struct rect){1 + (room.x - width) / 2, 1 + int_max(0, room.y - height - LOG_LIMIT) / 2,
                         width, height};
}

static void draw_margins(const struct scene *scene, struct rect area)
{
    const struct canvas panel =
        canvas_part(scene->canvas, (struct rect){area.x + area.width + 2, area.y - 1, PANEL_WIDTH,
                                                 area.height + 2});
    const struct canvas log =
        canvas_part(scene->canvas, (struct rect){area.x, area.y + area.height + 1,
                                                 area.width + 2 + PANEL_WIDTH, LOG_LIMIT});
    tank_draw_panel(scene, &panel);
    tank_draw_log(scene, &log);
}

void tank_draw(const struct scene *scene)
{
    const int32_t zoom = zoom_of(scene);
    const struct rect area = maze_area(scene, zoom);
    struct painter painter = {.scene = scene,
                              .view = tank_view(scene->match),
                              .canvas = canvas_part(scene->canvas, area),
                              .zoom = zoom};
    const struct grid *grid = &painter.view.maze->terrain;
    scene->camera->plane = PLANE_XY;
    camera_follow(scene->camera, area, (struct vec2){FIX_ONE / 2 / zoom, FIX_ONE / zoom},
                  (struct bounds){{0, 0}, {fix_of(grid->width), fix_of(grid->height)}},
                  focus_of(scene, area));
    const struct cell origin = camera_cell(scene->camera, (struct vec3){0, 0, 0});
    painter.origin = (struct cell){origin.x - area.x, origin.y - area.y};
    painter.first = (struct cell){-painter.origin.x / 2 / zoom, -painter.origin.y / zoom};
    painter.last =
        (struct cell){painter.first.x + area.width / 2 + 1, painter.first.y + area.height};
    draw_frame(&painter, area);
    draw_battle(&painter);
    tank_draw_overlay(scene);
    if (!scene->inspecting)
        draw_margins(scene, area);
}
