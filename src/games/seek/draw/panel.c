/* The figures beside the yard, and a few words on what to do. */
#include "games/seek/draw/draw.h"

enum { COLUMN_WIDTH = 20, LABEL_WIDTH = 9, SMALL_INSPECTOR = 60, ADVICE_ROW = 11 };

/* Hands out rows from the top down, and goes on in the next column when one is full. */
struct rows {
    const struct canvas *panel;
    int32_t used;
};

static struct canvas next_row(struct rows *rows)
{
    const int32_t height = int_max(1, rows->panel->height), index = rows->used++;
    return canvas_part(rows->panel, (struct rect){index / height * COLUMN_WIDTH, index % height,
                                                  rows->panel->width, 1});
}

/* The row, for more after its label. */
static struct canvas put_text(struct rows *rows, uint32_t style, const char *text)
{
    const struct canvas row = next_row(rows);
    canvas_text(&row, 0, 0, style, text);
    return row;
}

static void put_figure(struct rows *rows, const char *name, fix value, int32_t places)
{
    const struct canvas row = put_text(rows, INK_PLAIN, name);
    canvas_text(&row, LABEL_WIDTH, 0, INK_PLAIN, fix_text_rounded(value, places).text);
}

static void put_paragraph(struct rows *rows, int32_t indent, uint32_t style, const char *text)
{
    const struct canvas *panel = rows->panel;
    rows->used += canvas_wrap(
        panel, (struct rect){indent, rows->used, panel->width - indent, panel->height - rows->used},
        style, text);
}

/* One agent. */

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
    for (enum seek_force force = 0; force < FORCE_COUNT; force++) {
        const struct push *push = &mind->pushes[force];
        if (push->weight == 0)
            continue;
        const struct canvas row =
            put_text(rows, ink_of_hue(seek_force_looks[force].hue), seek_force_looks[force].letter);
        canvas_printf(&row, 2, 0, INK_PLAIN, "%-9sx%s", seek_force_names[force],
                      fix_text_rounded(push->weight, 2).text);
        if (seek_is_using(mind, force))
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

/* Survival. */

static void list_score(struct rows *rows, const struct match *match)
{
    const struct yard *yard = match->world;
    const int32_t goal = fix_int(match->knobs[K_GEM_GOAL]);
    const int32_t rest_ticks = knob_ticks(match->knobs[K_DASH_REST_MS]);
    const int32_t left_ticks = yard->dash_ready_tick - match_tick(match);
    put_text(rows, STYLE_BOLD, line_of("score    %d", match_outcome(match).score[0]).text);
    if (goal > 0)
        put_text(rows, INK_PLAIN, line_of("gems     %d of %d", yard->collected, goal).text);
    else if (seek_has_gems(match))
        put_figure(rows, "gems", fix_of(yard->collected), 0);
    if (match->knobs[K_SHIELDS])
        put_figure(rows, "shields", fix_of(seek_shields_left(match)), 0);
    put_figure(rows, "wrecks", fix_of(yard->wrecks), 0);
    const struct canvas row = put_text(rows, INK_PLAIN, "dash");
    if (left_ticks > 0)
        canvas_bar(&row, LABEL_WIDTH, 0, 8, INK_PLAIN, rest_ticks - left_ticks, rest_ticks);
    else
        canvas_text(&row, LABEL_WIDTH, 0, INK_GREEN | STYLE_BOLD, "Space");
    rows->used++;
}

static void put_key(struct rows *rows, const char *glyph, enum hue hue, const char *meaning)
{
    canvas_text(rows->panel, 0, rows->used, ink_of_hue(hue) | STYLE_BOLD, glyph);
    put_paragraph(rows, 2, INK_PLAIN, meaning);
}

/* Each brain among the others, once; where there is room, with what it says of itself. */
static void list_brains(struct rows *rows, const struct scene *scene)
{
    const struct match *match = scene->match;
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++) {
        const struct brain *brain = match_brain(match, agent);
        int32_t first = TARGET + 1;
        while (match_brain(match, first) != brain)
            first++;
        const struct look look = seek_look(scene, agent);
        if (first == agent)
            put_key(rows, look.letter, HUE_CHALK,
                    scene->panel.width > 0 ? line_of("%s: %s", brain->noun, brain->about).text
                                           : brain->noun);
    }
}

static void explain_survival(struct rows *rows, const struct scene *scene)
{
    const struct match *match = scene->match;
    const bool open = seek_exit_is_open(match);
    put_paragraph(rows, 0, STYLE_BOLD | (open ? INK_GREEN : INK_PLAIN),
                  open                           ? "Get to the EXIT, or stay for more."
                  : match->knobs[K_GEM_GOAL] > 0 ? "Gather the gems, then get out alive."
                                                 : "Keep the target alive.");
    rows->used++;
    if (seek_has_gems(match))
        put_key(rows, canvas_either(rows->panel, "$", "◆"), HUE_PRIZE, "a gem");
    list_brains(rows, scene);
    put_key(rows, canvas_either(rows->panel, "x", "×"), HUE_RIVAL, "where one aims");
    put_key(rows, "!", HUE_DANGER, "one is coming");
    rows->used++;
    put_paragraph(rows, 0, INK_FAINT,
                  match->knobs[K_SALVAGE]
                      ? "They turn badly. Lure them into rocks: each wreck leaves a gem."
                      : "They turn badly. Lure them into rocks.");
}

static void explain_yard(struct rows *rows, const struct scene *scene)
{
    const bool tank = seek_is_tank(scene->match, TARGET + 1);
    rows->used = tank ? rows->used + 1 : int_max(rows->used + 1, ADVICE_ROW);
    if (scene->viewer.agent == TARGET) {
        put_paragraph(rows, 0, STYLE_BOLD,
                      tank ? "You are @. Move with the arrows, and the tank drives after you."
                           : "You are @. Move among them.");
        rows->used++;
    }
    if (scene->panel.width > 0 && !tank) {
        list_brains(rows, scene);
        rows->used++;
    }
    put_paragraph(rows, 0, INK_PLAIN,
                  tank ? "p  ask it why\no  rings, trail"
                       : "p    ask one why\nTab  another agent\no    rings, forces");
    rows->used++;
    put_paragraph(rows, 0, INK_FAINT, "Nobody can lose here. For a game, play --map survival");
}

int32_t seek_strip_height(const struct scene *scene)
{
    if (!scene->inspecting || scene->canvas->width >= SMALL_INSPECTOR)
        return 0;
    return seek_is_tank(scene->match, seek_studied(scene)) ? 2 : 4;
}

void seek_draw_panel(const struct scene *scene, const struct canvas *panel)
{
    struct rows rows = {panel, 0};
    if (scene->inspecting) {
        list_studied(&rows, scene);
    } else if (!scene->match->knobs[K_DEADLY]) {
        list_studied(&rows, scene);
        explain_yard(&rows, scene);
    } else {
        list_score(&rows, scene->match);
        /* A person on the run has no time for figures, unless they ask for an overlay. */
        (scene->overlay >= 0 ? list_studied : explain_survival)(&rows, scene);
    }
}
