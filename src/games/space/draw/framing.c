/* Which part of the battle is on the screen. */
#include "games/space/draw/draw.h"

enum { COLUMN_UNITS = 40, SMALL_ROWS = 22, FIGHT_RANGE = 1300, SPRITE_ELBOW = 8, LETTER_ELBOW = 3 };

/* A larger screen shows the same part of space, larger. Zooming goes in steps of about 1.4, so
 * that every second one doubles. */
static fix column_units(struct rect area, int32_t zoom)
{
    const int32_t steps = zoom + 4;
    const fix usual =
        fix_of(int_max(8, COLUMN_UNITS * SMALL_ROWS / int_max(area.height, SMALL_ROWS)));
    return (usual / 4 << steps / 2) * (steps % 2 ? 7 : 5) / 5;
}

static bool is_fighting(const struct match *match, const struct ship *ship)
{
    return match_tick(match) - ship->attacked_tick < 3 * TICKS_PER_SECOND ||
           (ship->target != NOBODY &&
            vec3_distance(ship->at, ship_of(match, ship->target)->at) < FIX(FIGHT_RANGE));
}

/* Finds the bounds of the ships in flight, or only of those in a fight. False if there are none. */
static bool find_bounds(const struct scene *scene, bool fighting, struct bounds *bounds)
{
    bool found = false;
    for (int32_t agent = 0; agent < scene->match->agent_count; agent++) {
        const struct ship *ship = ship_of(scene->match, agent);
        if (ship->life != LIFE_FLYING || (fighting && !is_fighting(scene->match, ship)))
            continue;
        const struct ship *pair[] = {
            ship, fighting && ship->target != NOBODY ? ship_of(scene->match, ship->target) : ship};
        for (int32_t i = 0; i < COUNT(pair); i++, found = true) {
            const struct vec2 at = camera_flatten(scene->camera, pair[i]->at);
            const struct bounds old = found ? *bounds : (struct bounds){at, at};
            *bounds = (struct bounds){{fix_min(old.low.x, at.x), fix_min(old.low.y, at.y)},
                                      {fix_max(old.high.x, at.x), fix_max(old.high.y, at.y)}};
        }
    }
    return found;
}

/* Shows the fight, or every ship. The camera stays as it is while they are in view and fill enough
 * of it. */
static void fit(const struct scene *scene, struct rect area, bool all)
{
    struct camera *camera = scene->camera;
    struct bounds ships = {0};
    if (all || !find_bounds(scene, true, &ships))
        find_bounds(scene, false, &ships);
    const struct vec2 size = vec2_sub(ships.high, ships.low);
    const fix needed = fix_max(size.x / int_max(1, area.width * 5 / 6 - 2),
                               size.y / int_max(1, 2 * (area.height * 5 / 6 - 1)));
    int32_t zoom = 0;
    while (column_units(area, zoom) < needed)
        zoom++;
    const struct vec2 low = vec2_sub(ships.low, camera->corner);
    const struct vec2 high = vec2_sub(ships.high, camera->corner);
    if (camera->area.width == area.width && camera->area.height == area.height &&
        camera->scale.x <= fix_max(column_units(area, zoom), needed * 8 / 5) &&
        low.x >= camera->scale.x && low.y >= 0 && high.x < (area.width - 1) * camera->scale.x &&
        high.y < area.height * camera->scale.y)
        return;
    camera->area = area;
    camera->scale = (struct vec2){column_units(area, zoom), 2 * column_units(area, zoom)};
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

/* Whether the camera, as it stands, has all of a ship in view at this size and scale. */
static bool is_framed(const struct camera *camera, struct rect area, fix column, struct vec3 at,
                      fix radius)
{
    const int32_t across = fix_round(fix_div(2 * radius, column)) + 2, down = across / 2;
    const struct cell cell = camera_cell(camera, at);
    return !camera->pinned && camera->scale.x == column && camera->area.width == area.width &&
           camera->area.height == area.height &&
           camera_shows(camera, (struct cell){cell.x - across, cell.y - down}) &&
           camera_shows(camera, (struct cell){cell.x + across, cell.y + down});
}

/* Keeps in view a point between the ship and what it is flying at. */
static void follow(const struct scene *scene, struct rect area, int32_t focus, int32_t zoom)
{
    const struct ship *ship = ship_of(scene->match, focus);
    const fix column = column_units(area, zoom), edge = fix_of(2 * SPACE_EDGE);
    struct vec3 ahead = vec3_scale(ship->nose, ship->speed > 0 ? column * area.height / 4 : 0);
    if (ship->target != NOBODY &&
        vec3_distance(ship->at, ship_of(scene->match, ship->target)->at) < FIX(FIGHT_RANGE)) {
        const struct vec3 gap = vec3_sub(ship_of(scene->match, ship->target)->at, ship->at);
        ahead = vec3_limit(vec3_scale(gap, FIX(0.5)), column * area.height / 3);
    }
    /* Pausing, or choosing a ship that is in view, does not move the picture. */
    if (!scene->inspecting || !is_framed(scene->camera, area, column, shown_at(ship),
                                         design_of(scene->match, focus)->radius))
        camera_follow(scene->camera, area, (struct vec2){column, 2 * column},
                      (struct bounds){{-edge, -edge}, {edge, edge}},
                      camera_flatten(scene->camera, vec3_add(shown_at(ship), ahead)));
    if (ship->life == LIFE_FLYING && ship->target != NOBODY)
        include_target(scene, ship);
}

/* How many other ships would be drawn on top of a ship, or touching it, at this scale. */
static int32_t jostlers(const struct scene *scene, int32_t focus, fix column)
{
    const struct vec2 at = camera_flatten(scene->camera, ship_of(scene->match, focus)->at);
    const fix elbow =
        column * (scene->canvas->painted && scene->canvas->unicode ? SPRITE_ELBOW : LETTER_ELBOW);
    int32_t count = 0;
    for (int32_t agent = 0; agent < scene->match->agent_count; agent++) {
        const struct vec2 gap =
            vec2_sub(camera_flatten(scene->camera, ship_of(scene->match, agent)->at), at);
        count += agent != focus && ship_flies(scene->match, agent) && fix_abs(gap.x) < elbow &&
                 fix_abs(gap.y) < elbow;
    }
    return count;
}

/* In a crowd the inspector closes in, until a ship has at most one other at its elbow. A zoom that
 * the person has chosen stands, and so does the picture of their own ship. */
static int32_t zoom_for(const struct scene *scene, struct rect area, int32_t focus)
{
    int32_t zoom = ((const struct space_view *)scene->view)->zoom;
    if (zoom != 0 || !scene->inspecting || focus == scene->viewer.agent ||
        !ship_flies(scene->match, focus))
        return zoom;
    while (zoom > ZOOM_NEAREST && jostlers(scene, focus, column_units(area, zoom)) > 1)
        zoom--;
    return zoom;
}

fix space_aim_camera(const struct scene *scene, struct rect area, int32_t focus)
{
    const struct space_view *view = scene->view;
    const bool lost =
        focus == NOBODY ||
        (!scene->inspecting && ship_of(scene->match, focus)->life == LIFE_GONE &&
         match_tick(scene->match) - ship_of(scene->match, focus)->lost_tick > RESPAWN_TICKS);
    scene->camera->plane = view->side ? PLANE_SIDE : PLANE_XZ;
    if (lost || view->fit) {
        fit(scene, area, view->fit);
        return FIX_ONE;
    }
    const int32_t zoom = zoom_for(scene, area, focus);
    follow(scene, area, focus, zoom);
    return fix_div(column_units(area, zoom), column_units(area, view->zoom));
}
