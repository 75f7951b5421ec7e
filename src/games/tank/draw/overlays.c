/* The overlays: lines of fire, routes and timers. */
#include "games/tank/draw/draw.h"
#include "games/tank/mind/route.h"
#include "match/schedule.h"

static void trace(const struct scene *scene, struct cell from, struct cell to, uint32_t style,
                  const char *glyph)
{
    camera_mark(scene->camera, scene->canvas,
                (struct mark){MARK_LINE, place_middle(from), place_middle(to)}, style, glyph);
}

/* The line runs as far as a shell would fly. For a selected tank with no route, dots carry it on
 * through walls. */
static void draw_line_of_fire(const struct scene *scene, int32_t agent)
{
    const struct field_view view = tank_view(scene->match);
    const struct tank *tank = &view.battle->tanks[agent];
    const struct tank_mind *mind = match_mind(scene->match, agent);
    const struct cell place = tank_place(tank), muzzle = way_muzzle(place, tank->facing);
    const int32_t back = tank->facing == RIGHT || tank->facing == DOWN ? 0 : 1;
    const int32_t clear = tank_free_flight(&view, muzzle, tank->facing, STOPS_SHELLS, MAZE_LIMIT);
    const bool vertical = way_is_vertical(tank->facing), chosen = agent == scene->selected;
    if (chosen && !mind->routed) {
        const int32_t whole = tank_free_flight(&view, muzzle, tank->facing, EDGE, MAZE_LIMIT);
        trace(scene, place, way_step(place, tank->facing, whole + back), INK_MAGENTA, ".");
    }
    trace(scene, place, way_step(place, tank->facing, clear + back),
          (tank_defends(view.battle, agent) ? INK_YELLOW : INK_MAGENTA) | (chosen ? STYLE_BOLD : 0),
          vertical ? canvas_either(scene->canvas, "|", "│")
                   : canvas_either(scene->canvas, "-", "─"));
}

/* Draws a tank's route or, if it has none, the way that it will drive until it bumps. */
static void draw_route(const struct scene *scene, int32_t agent)
{
    const struct field_view view = tank_view(scene->match);
    const struct tank *tank = &view.battle->tanks[agent];
    const struct tank_mind *mind =
        agent == scene->selected && scene->mind ? scene->mind : match_mind(scene->match, agent);
    const uint32_t style = (tank_defends(view.battle, agent) ? INK_YELLOW : INK_CYAN) |
                           (agent == scene->selected ? STYLE_BOLD : 0);
    struct cell end = tank_place(tank);
    if (mind->routed && !match_is_steered(scene->match, agent)) {
        for (int32_t i = int_max(0, tank_route_find(mind, end)); i < mind->length; i++)
            trace(scene, tank_route_place(mind, i), tank_route_place(mind, i + 1), style, NULL);
        end = tank_route_place(mind, mind->length);
    } else {
        while (tank->driving && tank_fits(&view, agent, way_step(end, tank->facing, 1)))
            end = way_step(end, tank->facing, 1);
        trace(scene, tank_place(tank), end, style, NULL);
    }
    camera_mark(scene->camera, scene->canvas,
                (struct mark){MARK_POINT, place_middle(end), place_middle(end)}, style, NULL);
}

/* A wait's name and the time left. Outside the inspector it changes only once a second. */
static struct line wait_label(const struct scene *scene, const char *name, int32_t ticks)
{
    const int32_t tenths = ticks * 10 / TICKS_PER_SECOND;
    return scene->inspecting ? line_of("%-6.6s%2d.%d", name, tenths / 10, tenths % 10)
                             : line_of("%-6.6s%2d s", name, seconds_from_ticks(ticks));
}

/* Beside each tank, the seconds left of each of its longer waits. */
static void draw_timers(const struct scene *scene, int32_t agent)
{
    enum { LABEL_WIDTH = 10 };
    const struct battle *battle = scene->match->world;
    const struct rect area = scene->camera->area;
    const struct canvas canvas = canvas_part(scene->canvas, area);
    const struct cell middle =
        camera_cell(scene->camera, place_middle(tank_place(&battle->tanks[agent])));
    if (match_is_steered(scene->match, agent) || !camera_shows(scene->camera, middle))
        return;
    const int32_t half = (int32_t)(FIX_ONE / scene->camera->scale.x); /* of a tank, in columns */
    const int32_t right = middle.x - area.x + half;
    const int32_t x = right + LABEL_WIDTH <= area.width ? right : right - 2 * half - LABEL_WIDTH;
    int32_t y = int_min(middle.y - area.y - 1, area.height - 3);
    const struct match *match = scene->match;
    const struct brain *brain = match_brain(match, agent);
    const uint32_t style = INK_CYAN | (agent == scene->selected ? STYLE_BOLD : 0);
    for (const struct body_wait *wait = match->setup->game->mind.waits; wait->name; wait++)
        if (wait->ticks_left(match, agent) > 0)
            canvas_text(&canvas, x, y++, style,
                        wait_label(scene, wait->name, wait->ticks_left(match, agent)).text);
    for (int32_t i = 0; i < brain->timers.count; i++) {
        const struct timer *timer = schedule_timer(match, agent, i);
        if (timer->due != TIMER_STOPPED && timer->due - timer->since >= TICKS_PER_SECOND)
            canvas_text(
                &canvas, x, y++, style,
                wait_label(scene, brain->timers.items[i].name, timer_left(timer, match_tick(match)))
                    .text);
    }
}

void tank_draw_overlay(const struct scene *scene)
{
    const struct battle *battle = scene->match->world;
    for (int32_t i = 0; i < battle->living_count; i++) {
        if (scene->fogged && !tank_is_known(scene->match, scene->viewer.team, battle->living[i]))
            continue;
        if (scene->overlay == OVERLAY_FIRE)
            draw_line_of_fire(scene, battle->living[i]);
        else if (scene->overlay == OVERLAY_ROUTE)
            draw_route(scene, battle->living[i]);
        else if (scene->overlay == OVERLAY_TIMERS)
            draw_timers(scene, battle->living[i]);
    }
}
