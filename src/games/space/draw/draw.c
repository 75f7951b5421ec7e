/* The battle, from above or from the side, and what helps a pilot to read it. */
#include <string.h>

#include "games/space/draw/draw.h"

static const char bracket_name[] = "the target";

/* In the inspector the target's brackets are round, since square ones mark the selected ship. */
static void draw_brackets(const struct frame *frame, struct cell at, int32_t reach)
{
    const char *pair = frame->scene->inspecting ? "()" : "[]";
    for (int32_t i = 0; i < 2; i++) {
        const struct cell cell = {at.x + (2 * i - 1) * (reach + 1), at.y};
        const struct tile *tile = canvas_at(&frame->field, cell.x, cell.y);
        if (tile && (tile->agent < 0 || tile->agent == frame->target))
            frame_put(frame, cell, style_of_hue(HUE_CHALK, BRIGHTEST) | STYLE_BOLD,
                      (const char[]){pair[i], '\0'}, bracket_name, -1);
    }
}

/* Where the line to a place out of view leaves the screen, `margin` columns in from its sides. */
static struct cell rim_cell(const struct frame *frame, struct cell at, int32_t margin)
{
    const struct rect area = frame->camera->area;
    /* In half cells, from the middle. */
    const int64_t dx = 2 * at.x - (area.width - 1), dy = 2 * at.y - (area.height - 1);
    const fix share = fix_min(fix_of(area.width - 1) / fix_max(1, fix_abs(dx)),
                              fix_of(area.height - 1) / fix_max(1, fix_abs(dy)));
    return (struct cell){
        int_clamp((fix_round(dx * share) + area.width) / 2, margin, area.width - 1 - margin),
        int_clamp((fix_round(dy * share) + area.height) / 2, 0, area.height - 1)};
}

static void mark_if_out_of_view(const struct frame *frame, int32_t agent)
{
    const struct ship *ship = ship_of(frame->match, agent);
    const struct cell at = camera_cell(frame->camera, ship->at);
    const bool target = agent == frame->target;
    if (camera_shows(frame->camera, at))
        return;
    const struct cell rim = rim_cell(frame, at, target);
    const struct tile *tile = canvas_at(&frame->field, rim.x, rim.y);
    if (tile && tile->what == bracket_name)
        return;
    const char *arrow = camera_arrow(&frame->field, angle_of(at.x - rim.x, 2 * (at.y - rim.y)));
    const bool own = agent == frame->scene->viewer.agent;
    const char letter[] = {(char)(own ? '@' : team_letter(frame->scene, ship->team, false)), '\0'};
    frame_put_beside(frame, rim,
                     style_of_hue(ship_hue(frame->scene, agent), target || own ? BRIGHT : DIM) |
                         STYLE_UNDERLINE,
                     target && !own ? arrow : letter,
                     own ? "your ship, out of view" : "a ship out of view", agent);
    if (target)
        draw_brackets(frame, rim, 0);
}

static void draw_markers(const struct frame *frame)
{
    const struct match *match = frame->match;
    if (frame->camera->area.width < 8 || frame->camera->area.height < 4)
        return;
    const struct missile *missile =
        frame->focus != NOBODY ? space_missile_at(match, frame->focus) : NULL;
    if (frame->target != NOBODY) {
        const struct cell at = camera_cell(frame->camera, frame->places[frame->target]);
        mark_if_out_of_view(frame, frame->target);
        if (camera_shows(frame->camera, at))
            draw_brackets(frame, at, space_ship_reach(frame, frame->target));
    }
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (ship_flies(match, agent) && agent != frame->target &&
            (ship_of(match, agent)->leader == NOBODY || agent == frame->scene->viewer.agent))
            mark_if_out_of_view(frame, agent);
    if (missile && missile->phase == MISSILE_HOMING &&
        !camera_shows(frame->camera, camera_cell(frame->camera, missile->at)))
        frame_put(frame, rim_cell(frame, camera_cell(frame->camera, missile->at), 0),
                  style_of_badge(HUE_RIVAL, BRIGHT), "!", "a missile out of view", -1);
}

/* The course that the person has set, and where to aim: to hit the target, or else to go on. */
static void draw_sights(const struct frame *frame)
{
    const struct ship *ship = ship_of(frame->match, frame->focus);
    const int32_t first = space_ship_reach(frame, frame->focus) + 4;
    for (int32_t i = 0; ship->manual && frame->camera->plane == PLANE_XZ && i < 2; i++) {
        const struct vec2 way = vec2_polar(ship->course, (first + 3 * i) * frame->camera->scale.x);
        frame_put_beside(
            frame, camera_cell(frame->camera, vec3_add(ship->at, (struct vec3){way.x, 0, way.y})),
            style_of_hue(HUE_GOOD, DIM), canvas_either(&frame->field, ":", "•"), "your course", -1);
    }
    const bool aims = frame->target != NOBODY;
    struct vec3 goal = aims ? space_lead(frame->match, frame->focus, frame->target) : ship->at;
    if (aims || space_find_marker(frame->match, frame->focus, &goal))
        frame_put_beside(frame, camera_cell(frame->camera, goal),
                         style_of_hue(HUE_GOOD, BRIGHT) | STYLE_BOLD, "+",
                         aims ? "where to aim" : "where the level waits for you", -1);
}

static void draw_name(const struct frame *frame, int32_t agent)
{
    const struct cell at = camera_cell(frame->camera, frame->places[agent]);
    const struct line name = line_of("%.8s", setup_title(frame->match->setup, agent));
    const int32_t width = (int32_t)strlen(name.text);
    if (!camera_shows(frame->camera, at))
        return;
    const int32_t x =
        int_min(at.x + space_ship_reach(frame, agent) + 3, frame->camera->area.width - width);
    const struct cell place = canvas_free_place(&frame->field, (struct rect){x, at.y, width, 1});
    for (int32_t i = 0; i < width; i++)
        frame_put_beside(frame, (struct cell){place.x + i, place.y},
                         style_of_hue(ship_hue(frame->scene, agent), BRIGHT),
                         (const char[]){name.text[i], '\0'}, "a ship's name", agent);
}

/* Decisions speak of ships by name: its target, its leader or partner, and who shoots at it. */
static void draw_names(const struct frame *frame)
{
    const struct match *match = frame->match;
    const struct ship *ship = ship_of(match, frame->focus);
    const bool alarmed = match_tick(match) - ship->attacked_tick < 2 * TICKS_PER_SECOND;
    const int32_t partner = space_partner_of(match, frame->focus);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (ship_flies(match, agent) && (agent == ship->target || agent == ship->leader ||
                                         agent == partner || (alarmed && agent == ship->attacker)))
            draw_name(frame, agent);
}

void space_draw(const struct scene *scene)
{
    const struct canvas *canvas = scene->canvas;
    const struct space_view *view = scene->view;
    const struct rect area = scene_field(scene, canvas->width >= 3 * PANEL_WIDTH ? PANEL_WIDTH : 0);
    const int32_t focus = scene->selected != NOBODY ? scene->selected : view->watched - 1;
    const fix shrink = space_aim_camera(scene, area, focus);
    const bool flies = ship_flies(scene->match, focus);
    struct frame frame = {.scene = scene,
                          .match = scene->match,
                          .camera = scene->camera,
                          .field = canvas_clipped(canvas, area),
                          .focus = flies ? focus : NOBODY,
                          .target = flies ? ship_of(scene->match, focus)->target : NOBODY,
                          .shrink = shrink,
                          .pixels = canvas->painted && canvas->unicode};
    space_place_ships(&frame);
    space_draw_ground(&frame);
    space_draw_ships(&frame);
    if (frame.focus != NOBODY && frame.focus == scene->viewer.agent)
        draw_sights(&frame);
    draw_markers(&frame);
    space_draw_gunfire(&frame);
    if (scene->inspecting && frame.focus != NOBODY)
        draw_names(&frame);
    space_draw_overlay(scene);
    if (area.width < canvas->width) {
        const struct canvas panel = canvas_part(
            canvas, (struct rect){area.width, 0, canvas->width - area.width, canvas->height});
        space_draw_panel(scene, &panel, focus);
    }
}
