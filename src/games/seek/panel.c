/* The figures beside the yard. */
#include "games/seek/draw.h"

enum { COLUMN_WIDTH = 20 };

/* Hands out rows from the top down, and goes on in the next column when one is full. */
struct rows {
    const struct canvas *panel;
    int32_t used;
};

static struct canvas next_row(struct rows *rows)
{
    const int32_t height = int_max(1, rows->panel->height), index = rows->used++;
    return canvas_part(
        rows->panel, (struct rect){index / height * COLUMN_WIDTH, index % height, PANEL_WIDTH, 1});
}

static void put_text(struct rows *rows, uint32_t style, const char *text)
{
    const struct canvas row = next_row(rows);
    canvas_text(&row, 0, 0, style, text);
}

static void put_figure(struct rows *rows, const char *name, fix value, int32_t places)
{
    put_text(rows, INK_PLAIN, line_of("%-9s%s", name, fix_text_rounded(value, places).text).text);
}

static void list_tank(struct rows *rows, const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    const struct vec2 target = seek_body(match, TARGET)->at;
    put_figure(rows, "bearing", angle_radians(seek_bearing(body->at, body->heading, target)), 2);
    put_figure(rows, "heading", angle_radians(body->heading), 2);
    put_figure(rows, "speed", body->speed, 2);
    put_figure(rows, "distance", vec2_distance(body->at, target), 0);
}

/* Every force that the agent has used, so that rows stay put; an arrow marks those in use now. */
static void list_forces(struct rows *rows, const struct mind *mind)
{
    for (int32_t i = 0; i < FORCE_COUNT; i++) {
        const struct push *push = &mind->pushes[i];
        if (push->weight == 0)
            continue;
        const struct canvas row = next_row(rows);
        canvas_text(&row, 0, 0, seek_force_looks[i].style, seek_force_looks[i].letter);
        canvas_printf(&row, 2, 0, INK_PLAIN, "%-9sx%s", seek_force_names[i],
                      fix_text_rounded(push->weight, 2).text);
        if (push->tick == mind->steer_tick)
            canvas_text(&row, 17, 0, INK_PLAIN, camera_arrow(&row, vec2_angle(push->force)));
    }
}

static void list_studied(struct rows *rows, const struct scene *scene)
{
    const int32_t agent = seek_studied(scene);
    if (!scene->inspecting)
        put_text(rows, STYLE_BOLD, setup_name(scene->match->setup, agent));
    /* The strip has no room for a name, so it only describes whom the inspector names. */
    if (!seek_body(scene->match, agent)->present || (scene->inspecting && agent != scene->selected))
        return;
    if (seek_is_tank(scene->match, agent))
        list_tank(rows, scene->match, agent);
    else
        list_forces(rows, seek_studied_mind(scene));
}

static void list_score(struct rows *rows, const struct match *match)
{
    const struct yard *yard = match->world;
    const int32_t rest_ticks = knob_ticks(match->knobs[K_DASH_REST_MS]);
    const int32_t left_ticks = yard->dash_ready_tick - match_tick(match);
    put_text(rows, STYLE_BOLD, line_of("score    %d", match_outcome(match).score[0]).text);
    put_figure(rows, "wrecks", fix_of(yard->wrecks), 0);
    const struct canvas row = next_row(rows);
    canvas_text(&row, 0, 0, INK_PLAIN, "dash");
    if (left_ticks > 0)
        canvas_bar(&row, 9, 0, 8, INK_PLAIN, rest_ticks - left_ticks, rest_ticks);
    else
        canvas_text(&row, 9, 0, INK_GREEN | STYLE_BOLD, "Space");
    rows->used++;
}

static const char *advice(const struct match *match)
{
    if (match->knobs[K_DEADLY])
        return "Keep @ alive.\n\nC heads for you.\nP cuts you off.\n! one is coming.\n\n"
               "They turn badly: lure them into rocks or each other, for 5 points a wreck.";
    if (seek_is_tank(match, TARGET + 1))
        return "Move @, and the tank follows.\n\no  rings, trail\np  ask it why";
    return "Move @ among them.\n\nTab  another agent\no    rings, forces\np    ask it why";
}

int32_t seek_strip_height(const struct scene *scene)
{
    return seek_is_tank(scene->match, seek_studied(scene)) ? 2 : 4;
}

void seek_draw_panel(const struct scene *scene, const struct canvas *panel)
{
    struct rows rows = {panel, 0};
    const bool hunted = scene->match->knobs[K_DEADLY] && !scene->inspecting;
    if (hunted)
        list_score(&rows, scene->match);
    /* A person on the run has no time for figures, unless they ask for an overlay. */
    if (!hunted || scene->overlay >= 0)
        list_studied(&rows, scene);
    if (!scene->inspecting)
        canvas_wrap(panel, (struct rect){0, 10, COLUMN_WIDTH, panel->height - 10}, INK_FAINT,
                    advice(scene->match));
}
