#include "games/court/draw/draw.h"

static void label(const struct scene *scene, struct vec2 at, int32_t rows_down, uint32_t style,
                  const char *text, const char *what)
{
    const struct cell cell = camera_flat_cell(scene->camera, at);
    if (camera_shows(scene->camera, cell))
        canvas_thing(scene->canvas, cell.x - text_width(text) / 2, cell.y + rows_down,
                     style | PAINT_PAPER(shade(HUE_NIGHT, DIM)), text, what, -1);
}

static void line_between(const struct scene *scene, struct vec2 from, struct vec2 to,
                         uint32_t style)
{
    camera_mark(scene->camera, scene->canvas, (struct mark){MARK_LINE, vec3_of(from), vec3_of(to)},
                style, canvas_either(scene->canvas, ".", "·"));
}

static void draw_ranges(const struct scene *scene)
{
    const struct match *match = scene->match;
    const struct vec3 radius = {match->knobs[K_PUNCH_RANGE], 0, 0};
    for (int32_t i = 0; i < match->agent_count; i++)
        if (!court_is_down(match, i))
            camera_mark(scene->camera, scene->canvas,
                        (struct mark){MARK_RING, vec3_of(court_player(match, i)->at), radius},
                        court_ink(court_team(match, i)), canvas_either(scene->canvas, ":", "·"));
}

/* Goes through the other players, with the ball in the viewer's own place. */
static int32_t other_at(int32_t viewer, int32_t index)
{
    return index == viewer ? BALL : index;
}

static uint32_t ink_of(const struct match *match, int32_t other)
{
    return other == BALL ? INK_YELLOW : court_ink(court_team(match, other));
}

static void draw_distances(const struct scene *scene, int32_t viewer)
{
    const struct match *match = scene->match;
    const struct vec2 here = court_seen_at(match, viewer, viewer);
    for (int32_t i = 0; i < match->agent_count; i++)
        line_between(scene, here, court_seen_at(match, viewer, other_at(viewer, i)),
                     ink_of(match, other_at(viewer, i)));
    for (int32_t i = 0; i < match->agent_count; i++) {
        const int32_t other = other_at(viewer, i);
        const struct vec3 way = vec3_of(vec2_sub(court_seen_at(match, viewer, other), here));
        /* The label stays near enough to the viewer to be in view, however far the other is. */
        const struct vec2 at = vec2_add(here, vec2_of(vec3_limit(way, FIX(120))));
        label(scene, at, other == BALL ? 1 : -1, ink_of(match, other) | STYLE_BOLD,
              fix_text_rounded(court_gap(here, court_seen_at(match, viewer, other)), 0).text,
              "a distance, as he judges it");
    }
}

static bool is_behind_a_player(const struct scene *scene, struct vec2 at)
{
    const struct cell cell = camera_flat_cell(scene->camera, at);
    for (int32_t i = 0; i < scene->match->agent_count; i++) {
        const struct cell player =
            camera_cell(scene->camera, vec3_of(court_player(scene->match, i)->at));
        if (player.y == cell.y && int_abs(player.x - cell.x) <= 3)
            return true;
    }
    return false;
}

/* A belief that a player would hide is drawn just above him. */
static void draw_belief(const struct scene *scene, int32_t viewer)
{
    const struct match *match = scene->match;
    const struct world *world = match->world;
    for (int32_t i = 0; i < match->agent_count; i++) {
        const int32_t other = other_at(viewer, i);
        const struct vec2 seen = court_seen_at(match, viewer, other);
        const bool ball = other == BALL;
        line_between(scene, seen, ball ? vec2_of(world->ball.at) : world->players[i].at,
                     ink_of(match, other));
        if (ball && court_seen_holder(match, viewer) != NOBODY)
            continue;
        const struct line ghost = ball
                                      ? line_of("(o)")
                                      : line_of("(%c%s)", court_team_names[court_team(match, i)][0],
                                                court_seen_holder(match, viewer) == i ? "o" : "");
        label(scene, seen, is_behind_a_player(scene, seen) ? -1 : 0, ink_of(match, other),
              ghost.text, ball ? "where he believes the ball is" : "where he believes a player is");
    }
}

static void draw_odds(const struct scene *scene, int32_t viewer)
{
    const struct court *court = scene->match->data;
    const struct camera *camera = scene->camera;
    const int32_t team = court->teams[viewer];
    const struct vec2 hoop = court_hoop(court, team, court->centre)->at;
    const struct cell origin = camera_flat_cell(camera, hoop);
    for (int32_t y = camera->area.y; y < camera->area.y + camera->area.height; y++)
        for (int32_t x = camera->area.x; x < camera->area.x + camera->area.width; x++) {
            const struct vec2 at = camera_point(camera, (struct cell){x, y});
            if ((x - origin.x) % 5 || (y - origin.y) % 2 || at.x < 0 || at.y < 0 ||
                at.x > court->size.x || at.y > court->size.y)
                continue;
            const struct shot shot = court_shot(scene->match, team, at);
            const uint32_t style = shot.odds < shot.open_odds          ? INK_RED | STYLE_UNDERLINE
                                   : shot.odds * shot.worth >= FIX_ONE ? INK_GREEN
                                                                       : INK_FAINT;
            label(scene, at, 0, style, line_of("%d", fix_percent(shot.odds)).text,
                  "the odds of a shot from here, in percent");
        }
}

/* The player whose view an overlay shows. In play the person's own would say little, so it is his
 * nearest opponent. */
static int32_t viewer_of(const struct scene *scene)
{
    const struct match *match = scene->match;
    const struct world *world = match->world;
    const int32_t viewer =
        scene->selected != NOBODY ? scene->selected : int_max(0, world->ball.owner);
    if (scene->overlay != OVERLAY_BELIEF || !match->person[viewer])
        return viewer;
    const int32_t foe =
        court_nearest_opponent(match, court_team(match, viewer), world->players[viewer].at);
    return foe == NOBODY ? match->agent_count - 1 : foe;
}

void court_draw_overlay(const struct scene *scene)
{
    if (scene->overlay == OVERLAY_RANGE)
        draw_ranges(scene);
    else if (scene->overlay == OVERLAY_DISTANCES)
        draw_distances(scene, viewer_of(scene));
    else if (scene->overlay == OVERLAY_BELIEF)
        draw_belief(scene, viewer_of(scene));
    else if (scene->overlay == OVERLAY_ODDS)
        draw_odds(scene, viewer_of(scene));
}
