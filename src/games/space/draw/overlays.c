/* The inspector's overlays: lines and labels over the battle. */
#include "games/space/draw/draw.h"

const char *const space_overlays[] = {"command", "slots", "targets", "route", "threats", NULL};

static void join_up(const struct scene *scene, struct vec3 from, struct vec3 to, uint32_t style)
{
    camera_mark(scene->camera, scene->canvas, (struct mark){MARK_LINE, from, to}, style, NULL);
}

/* Writes a label over anything but a ship. */
static void label(const struct scene *scene, struct vec3 at, int32_t shift, uint32_t style,
                  const char *text)
{
    struct cell cell = camera_cell(scene->camera, at);
    for (cell.x += shift; *text; text++, cell.x++) {
        const struct tile *tile = canvas_at(scene->canvas, cell.x, cell.y);
        if (tile && tile->agent < 0 && camera_shows(scene->camera, cell))
            canvas_thing(scene->canvas, cell.x, cell.y, style, (const char[]){*text, '\0'},
                         "a label", -1);
    }
}

static void draw_route(const struct scene *scene, int32_t agent)
{
    const struct match *match = scene->match;
    const struct ship *head = ship_of(match, agent);
    const bool loops = !design_in_divisions(design_of(match, agent));
    const int32_t owner = head->progress.owner, count = design_of(match, owner)->route.count;
    const int32_t first =
        loops ? head->waypoint : head->progress.next - (head->progress.task != TASK_NONE);
    const uint32_t ink = style_of_hue(team_hue(scene, head->team), BRIGHT);
    struct vec3 from = head->at;
    for (int32_t i = first; i < (loops ? first + count : count); i++) {
        const struct point *point = space_point_of(match, owner, i % count);
        if (point->ship == NOBODY ? point->task != TASK_FLY || point->name
                                  : !ship_flies(match, point->ship))
            continue;
        const struct vec3 to = space_point_at(match, point);
        join_up(scene, from, to, i == first ? ink : INK_FAINT);
        label(scene, to, point->ship == NOBODY ? 0 : 3, ink | STYLE_BOLD,
              line_of(loops ? "%d" : "%d-%s", i % count + 1, space_task_names[point->task]).text);
        from = to;
    }
}

static void draw_threats(const struct scene *scene, int32_t agent)
{
    const struct ship *ship = ship_of(scene->match, agent);
    if (ship->threat.shooter == NOBODY)
        return;
    join_up(scene, ship->threat.from, vec3_add(ship->at, ship->threat.miss), INK_YELLOW);
    label(scene, ship->threat.from, 0, INK_YELLOW | STYLE_BOLD | STYLE_REVERSE, "!");
}

static void draw_for(const struct scene *scene, int32_t agent, bool chosen)
{
    static const char *const ranks[] = {"lead", "sect", "wing", ""};
    const struct match *match = scene->match;
    const struct ship *ship = ship_of(match, agent);
    const uint32_t ink = style_of_hue(team_hue(scene, ship->team), BRIGHT);
    switch (scene->overlay) {
    case OVERLAY_COMMAND:
        if (ship->leader != NOBODY)
            join_up(scene, ship->at, ship_of(match, ship->leader)->at, ink);
        if (chosen)
            label(scene, ship->at, 2, ink, ranks[space_role_of(match, agent)]);
        break;
    case OVERLAY_SLOTS:
        if (ship->leader == NOBODY)
            break;
        if (ship->target == NOBODY)
            join_up(scene, ship->at, space_slot_of(match, agent), INK_FAINT);
        label(scene, space_slot_of(match, agent), -1, ink, "(_)");
        break;
    case OVERLAY_TARGETS:
        if (ship->target != NOBODY)
            join_up(scene, ship->at, ship_of(match, ship->target)->at, chosen ? ink : INK_FAINT);
        break;
    case OVERLAY_ROUTE:
        if (chosen && ship->leader == NOBODY)
            draw_route(scene, agent);
        break;
    default:
        draw_threats(scene, agent);
    }
}

/* The selected ship's division is drawn last, and in more detail. With no selection, all are. */
void space_draw_overlay(const struct scene *scene)
{
    const struct match *match = scene->match;
    const int32_t head = scene->selected == NOBODY ? NOBODY : space_head_of(match, scene->selected);
    for (int32_t pass = 0; pass < 2 && scene->overlay >= 0; pass++)
        for (int32_t agent = 0; agent < match->agent_count; agent++) {
            const bool chosen = head == NOBODY || space_head_of(match, agent) == head;
            if (ship_flies(match, agent) && chosen == (pass == 1))
                draw_for(scene, agent, chosen);
        }
}
