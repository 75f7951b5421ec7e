/* Which part of the battle is on the screen. */
#include "games/space/draw.h"

enum { COLUMN_UNITS = 40 };

/* Steps of about 1.4, so that every second one doubles. */
static fix column_units(int32_t zoom)
{
    const int32_t steps = zoom + 4;
    return (fix_of(COLUMN_UNITS) / 4 << steps / 2) * (steps % 2 ? 7 : 5) / 5;
}

static struct bounds flying_bounds(const struct scene *scene)
{
    struct bounds bounds = {0};
    bool first = true;
    for (int32_t agent = 0; agent < scene->match->agent_count; agent++) {
        if (!ship_flies(scene->match, agent))
            continue;
        const struct vec2 at = camera_flatten(scene->camera, ship_of(scene->match, agent)->at);
        if (first)
            bounds = (struct bounds){at, at};
        first = false;
        bounds.low = (struct vec2){fix_min(bounds.low.x, at.x), fix_min(bounds.low.y, at.y)};
        bounds.high = (struct vec2){fix_max(bounds.high.x, at.x), fix_max(bounds.high.y, at.y)};
    }
    return bounds;
}

/* Shows every ship. The camera stays as it is while they are in view and fill enough of it. */
static void fit_all(const struct scene *scene, struct rect area)
{
    struct camera *camera = scene->camera;
    const struct bounds ships = flying_bounds(scene);
    const struct vec2 size = vec2_sub(ships.high, ships.low);
    const fix needed = fix_max(size.x / int_max(1, area.width * 5 / 6 - 2),
                               size.y / int_max(1, 2 * (area.height * 5 / 6 - 1)));
    int32_t zoom = -1;
    while (column_units(zoom) < needed)
        zoom++;
    const struct vec2 low = vec2_sub(ships.low, camera->corner);
    const struct vec2 high = vec2_sub(ships.high, camera->corner);
    if (camera->area.width == area.width && camera->area.height == area.height &&
        camera->scale.x <= fix_max(column_units(zoom), needed * 8 / 5) &&
        low.x >= camera->scale.x && low.y >= 0 && high.x < (area.width - 1) * camera->scale.x &&
        high.y < area.height * camera->scale.y)
        return;
    camera->area = area;
    camera->scale = (struct vec2){column_units(zoom), 2 * column_units(zoom)};
    camera->corner = (struct vec2){ships.low.x + (size.x - area.width * camera->scale.x) / 2,
                                   ships.low.y + (size.y - area.height * camera->scale.y) / 2};
}

static struct vec3 shown_at(const struct ship *ship)
{
    return ship->life != LIFE_FLYING && ship->lost_tick != LONG_AGO ? ship->wreck : ship->at;
}

/* Centres on a ship and its target when the target is out of view and both would fit with ease. */
static void include_target(const struct scene *scene, const struct ship *ship)
{
    struct camera *camera = scene->camera;
    const struct vec3 target = ship_of(scene->match, ship->target)->at;
    const struct vec2 from = camera_flatten(camera, ship->at), to = camera_flatten(camera, target);
    const struct vec2 size = {camera->area.width * camera->scale.x,
                              camera->area.height * camera->scale.y};
    if (camera->pinned || camera_shows(camera, camera_cell(camera, target)) ||
        fix_abs(to.x - from.x) > size.x * 3 / 5 || fix_abs(to.y - from.y) > size.y * 3 / 5)
        return;
    const struct vec2 corner = {(from.x + to.x - size.x) / 2, (from.y + to.y - size.y) / 2};
    camera->corner =
        (struct vec2){corner.x - corner.x % camera->scale.x, corner.y - corner.y % camera->scale.y};
}

/* Keeps in view a point between the ship and what it is flying at. */
static void follow(const struct scene *scene, struct rect area, int32_t focus, int32_t zoom)
{
    const struct ship *ship = ship_of(scene->match, focus);
    const fix column = column_units(zoom), edge = fix_of(2 * SPACE_EDGE);
    struct vec3 ahead = vec3_scale(ship->nose, ship->speed > 0 ? column * area.height / 4 : 0);
    if (ship->target != NOBODY) {
        const struct vec3 gap = vec3_sub(ship_of(scene->match, ship->target)->at, ship->at);
        ahead = vec3_limit(vec3_scale(gap, FIX(0.5)), column * area.height / 3);
    }
    camera_follow(scene->camera, area, (struct vec2){column, 2 * column},
                  (struct bounds){{-edge, -edge}, {edge, edge}},
                  camera_flatten(scene->camera, vec3_add(shown_at(ship), ahead)));
    if (ship->life == LIFE_FLYING && ship->target != NOBODY)
        include_target(scene, ship);
}

void space_aim_camera(const struct scene *scene, struct rect area, int32_t focus)
{
    const struct space_view *view = scene->view;
    const bool lost =
        focus == NOBODY ||
        (!scene->inspecting && ship_of(scene->match, focus)->life == LIFE_GONE &&
         match_tick(scene->match) - ship_of(scene->match, focus)->lost_tick > RESPAWN_TICKS);
    scene->camera->plane = view->side ? PLANE_SIDE : PLANE_XZ;
    if (lost || view->fit)
        fit_all(scene, area);
    else
        follow(scene, area, focus, view->zoom - (!scene->inspecting && area.height >= 36));
}
