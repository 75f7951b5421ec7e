/* Lays out the screen, and draws the maze from the ground up. */
#include "games/tank/draw/draw.h"

enum { FLASH_TICKS = 6, POINTS_TICKS = 50, TALL_CANVAS = 26 };

static bool is_shown(const struct scene *scene, int32_t agent)
{
    return !scene->fogged || tank_is_known(scene->match, scene->viewer.team, agent);
}

/* It glides a row or two columns at a time, which spares the link half of the redrawing. */
static struct spot spot_of_tank(const struct board *board, const struct tank *tank)
{
    struct spot at = board_spot(board, tank_place(tank));
    const struct cell place = tank_place(tank);
    at.x += (tank->x - place.x * CELL) * at.zoom / CELL / 2 * 2;
    at.y += (tank->y - place.y * CELL) * at.zoom / CELL / 2 * 2;
    return at;
}

/* Where the shell of a gun that is about to be ready would fly. */
static void draw_lane(const struct board *board, const struct tank *tank)
{
    const struct canvas *canvas = &board->canvas;
    const int32_t way = tank->facing;
    const struct cell muzzle = way_muzzle(tank_place(tank), way);
    const int32_t cells = tank_free_flight(&board->view, muzzle, way, STOPS_SHELLS, MAZE_LIMIT);
    for (int32_t i = 1; i <= cells; i++) {
        const struct spot at = board_spot(board, way_step(muzzle, way, i));
        const struct rect pixels = {at.x, at.y, at.zoom << way_is_vertical(way),
                                    at.zoom << !way_is_vertical(way)};
        const uint8_t terrain = maze_pair(&board->view, way_step(muzzle, way, i), way);
        /* Over water and ice it is the mix of red and blue. */
        const colour tint = shade(terrain & (WATER | ICE) ? HUE_RIVAL : HUE_DANGER, DARKEST);
        if (canvas->painted)
            paint_rect(canvas, pixels, brush_of(tint, "a loaded gun's lane", -1));
        else if (i % 2 == 0)
            canvas_text(canvas, pixels.x + (pixels.width - 1) / 2,
                        row_of(pixels.y + pixels.height / 2), INK_RED,
                        way_is_vertical(way) ? "::" : canvas_either(canvas, "-", "·"));
    }
}

static void draw_lanes(const struct board *board)
{
    const struct battle *battle = board->view.battle;
    for (int32_t i = 0; board->scene->overlay < 0 && i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        if (battle->tanks[agent].team != tank_home_team(board->scene) &&
            is_shown(board->scene, agent) && tank_livery(board->scene, agent).glowing)
            draw_lane(board, &battle->tanks[agent]);
    }
}

/* In a fog, trees cover the other team's tanks, all but an intruder. */
static void draw_tanks(const struct board *board, bool under_trees)
{
    const struct scene *scene = board->scene;
    const struct battle *battle = board->view.battle;
    for (int32_t i = 0; i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        const struct tank *tank = &battle->tanks[agent];
        const bool covered = scene->fogged && tank->team != scene->viewer.team &&
                             agent != tank_intruder(battle, match_tick(scene->match));
        if (covered == under_trees && is_shown(scene, agent))
            tank_draw_tank(&board->canvas, spot_of_tank(board, tank), tank_livery(scene, agent),
                           agent);
    }
}

static void draw_shells(const struct board *board)
{
    const struct battle *battle = board->view.battle;
    for (const struct shell *s = battle->shells; s < battle->shells + battle->shell_count; s++) {
        const struct tank *owner = &battle->tanks[s->owner];
        const struct cell muzzle = way_muzzle(tank_place(owner), s->way);
        if (!s->returning && match_tick(board->scene->match) - s->fired_at <= FLASH_TICKS)
            effect_glow(board->scene,
                        tank_shell_middle(
                            &(struct shell){.at = way_step(muzzle, s->way, 1), .way = s->way}),
                        FIX(0.8), shade(HUE_FIRE, BRIGHT), 90);
        if (!cell_equal(s->at, muzzle))
            tank_draw_shell(&board->canvas, board_spot(board, s->at), s->way,
                            owner->team == tank_home_team(board->scene));
    }
}

static void draw_blasts(const struct board *board)
{
    const struct battle *battle = board->view.battle;
    for (const struct blast *blast = battle->blasts; blast < battle->blasts + BLAST_LIMIT;
         blast++) {
        const bool whole = blast->way == WAY_COUNT;
        const int32_t life = whole ? BLAST_TICKS : SPARK_TICKS;
        /* It changes ten times a second, which is enough for the eye and little for the link. */
        const int32_t age = (life - (blast->until - match_tick(board->scene->match))) / 6 * 6;
        effect_burst(board->scene,
                     whole ? place_middle(blast->at)
                           : tank_shell_middle(&(struct shell){.at = blast->at, .way = blast->way}),
                     whole ? FIX(2) : FIX(0.8), HUE_FIRE, (struct lifetime){age, life});
    }
}

static void draw_captions(const struct board *board)
{
    const struct scene *scene = board->scene;
    const struct battle *battle = board->view.battle;
    const int32_t tick = match_tick(scene->match), intruder = tank_intruder(battle, tick);
    for (int32_t i = effect_first_event(scene, POINTS_TICKS); i < scene->event_count; i++) {
        const struct event *event = &scene->events[i];
        if (event->type == E_DESTROYED && event->args[2] > 0)
            effect_caption(scene, tank_middle(&battle->tanks[event->agent]),
                           line_of("+%d", event->args[2]).text, HUE_YOU,
                           (struct lifetime){tick - event->tick, POINTS_TICKS});
    }
    if (intruder == NOBODY)
        return;
    const struct spot at = spot_of_tank(board, &battle->tanks[intruder]);
    const int32_t row =
        row_of(at.y) > board->canvas.clip.y ? row_of(at.y) - 1 : row_of(at.y) + at.zoom;
    for (int32_t x = at.x + at.zoom - 1; x <= at.x + at.zoom; x++)
        if (canvas_at(&board->canvas, x, row) && canvas_at(&board->canvas, x, row)->agent < 0)
            canvas_thing(&board->canvas, x, row, style_of_badge(HUE_WARNING, BRIGHT), "!",
                         "this tank has hit the headquarters", -1);
}

static void draw_battle(const struct board *board)
{
    const struct canvas *canvas = &board->canvas;
    const struct battle *battle = board->view.battle;
    tank_draw_ground(board);
    tank_draw_terrain(board, BRICK | STEEL | WATER | ICE);
    draw_lanes(board);
    tank_draw_hq(canvas, board_spot(board, board->view.maze->hq), battle->hq_hp > 0,
                 battle->alarm.shut_until > match_tick(board->scene->match));
    draw_tanks(board, true);
    tank_draw_terrain(board, FOREST);
    if (battle->gate >= 0)
        tank_draw_gate(canvas, board_spot(board, (struct cell){battle->gate, 0}));
    if (battle->pickup.until > 0)
        tank_draw_pickup(canvas, board_spot(board, battle->pickup.at), battle->pickup.gift);
    draw_tanks(board, false);
    draw_blasts(board);
    draw_shells(board);
    draw_captions(board);
}

/* The selected tank; in the inspector, leaning toward the player, whom most decisions are about. */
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

/* Round the part in view, as far as the field has room. A side beyond which the maze goes on is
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

/* The largest at which all of the maze fits, if any does. */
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
