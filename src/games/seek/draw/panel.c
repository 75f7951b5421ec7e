/* The figures beside the yard, and a few words on what to do. */
#include "games/seek/draw/draw.h"
#include "view/sheet.h"

enum { COLUMN_WIDTH = 20, LABEL_WIDTH = 9, SMALL_INSPECTOR = 60, ADVICE_ROW = 11 };

static void put_figure(struct sheet *sheet, const char *name, fix value, int32_t places)
{
    sheet_text(sheet, 0, INK_PLAIN, "%-*s%s", LABEL_WIDTH, name,
               fix_text_rounded(value, places).text);
}

/* The figures of one agent. */

static void list_tank(struct sheet *sheet, const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    const struct vec2 target = seek_body(match, TARGET)->at;
    put_figure(sheet, "bearing", angle_radians(seek_bearing(body->at, body->heading, target)), 2);
    put_figure(sheet, "heading", angle_radians(body->heading), 2);
    put_figure(sheet, "speed", body->speed, 2);
    put_figure(sheet, "distance", vec2_distance(body->at, target), 0);
}

/* Lists every force that the agent has used, so that rows stay put. An arrow marks those in use. */
static void list_forces(struct sheet *sheet, const struct mind *mind)
{
    for (enum seek_force force = 0; force < FORCE_COUNT; force++) {
        const struct push *push = &mind->pushes[force];
        if (push->weight == 0)
            continue;
        canvas_text(&sheet->canvas, 0, sheet->y, ink_of_hue(seek_force_looks[force].hue),
                    seek_force_looks[force].letter);
        sheet_text(sheet, 2, INK_PLAIN, "%-9sx%-5s%s", seek_force_names[force],
                   fix_text_rounded(push->weight, 2).text,
                   seek_is_using(mind, force)
                       ? camera_arrow(&sheet->canvas, vec2_angle(push->force))
                       : "");
    }
}

static void list_shown_agent(struct sheet *sheet, const struct scene *scene)
{
    const int32_t agent = seek_shown_agent(scene);
    if (!scene->inspecting)
        sheet_text(sheet, 0, STYLE_BOLD, "%s", setup_title(scene->match->setup, agent));
    /* The strip has no room for a name, so it only describes whom the inspector names. */
    if (!seek_body(scene->match, agent)->present || (scene->inspecting && agent != scene->selected))
        return;
    if (seek_is_tank(scene->match, agent))
        list_tank(sheet, scene->match, agent);
    else
        list_forces(sheet, seek_shown_mind(scene));
}

/* The score, the legend and the advice. */

static void list_score(struct sheet *sheet, const struct match *match)
{
    const struct yard *yard = match->world;
    const int32_t goal = fix_int(match->knobs[K_GEM_GOAL]);
    const int32_t rest_ticks = knob_ticks(match->knobs[K_DASH_REST_MS]);
    const int32_t left_ticks = yard->dash_ready_tick - match_tick(match);
    sheet_text(sheet, 0, STYLE_BOLD, "score    %d", match_outcome(match).score[0]);
    if (goal > 0)
        sheet_text(sheet, 0, INK_PLAIN, "gems     %d of %d", yard->collected, goal);
    else if (seek_has_gems(match))
        put_figure(sheet, "gems", fix_of(yard->collected), 0);
    if (match->knobs[K_SHIELDS])
        put_figure(sheet, "shields", fix_of(seek_shields_left(match)), 0);
    put_figure(sheet, "wrecks", fix_of(yard->wrecks), 0);
    canvas_text(&sheet->canvas, 0, sheet->y, INK_PLAIN, "dash");
    if (left_ticks > 0)
        canvas_bar(&sheet->canvas, LABEL_WIDTH, sheet->y, 8, INK_PLAIN, rest_ticks - left_ticks,
                   rest_ticks);
    else
        canvas_text(&sheet->canvas, LABEL_WIDTH, sheet->y, INK_GREEN | STYLE_BOLD, "Space");
    sheet->y += 2;
}

static void put_legend(struct sheet *sheet, const char *glyph, enum hue hue, const char *meaning)
{
    canvas_text(&sheet->canvas, 0, sheet->y, ink_of_hue(hue) | STYLE_BOLD, glyph);
    sheet_text(sheet, 2, INK_PLAIN, "%s", meaning);
}

/* Lists each of the others' brains once and, where there is room, what it says of itself. */
static void list_brains(struct sheet *sheet, const struct scene *scene)
{
    const struct match *match = scene->match;
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++) {
        const struct brain *brain = match_brain(match, agent);
        int32_t first = TARGET + 1;
        while (match_brain(match, first) != brain)
            first++;
        const struct look look = seek_look(scene, agent);
        if (first == agent)
            put_legend(sheet, look.letter, HUE_CHALK,
                       scene->panel.width > 0 ? line_of("%s: %s", brain->noun, brain->about).text
                                              : brain->noun);
    }
}

/* Whether any hunter has ever aimed ahead of the target. */
static bool has_pursuer(const struct match *match)
{
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++)
        if (((const struct mind *)match_mind(match, agent))->pushes[F_PURSUE].weight != 0)
            return true;
    return false;
}

static void explain_survival(struct sheet *sheet, const struct scene *scene)
{
    const struct match *match = scene->match;
    const bool open = seek_exit_is_open(match);
    sheet_text(sheet, 0, STYLE_BOLD | (open ? INK_GREEN : INK_PLAIN), "%s",
               open                           ? "Get to the EXIT, or stay for more."
               : match->knobs[K_GEM_GOAL] > 0 ? "Gather the gems, then get out alive."
                                              : "Keep the target alive.");
    sheet->y++;
    if (seek_has_gems(match))
        put_legend(sheet, canvas_either(&sheet->canvas, "$", "◆"), HUE_PRIZE, "a gem");
    list_brains(sheet, scene);
    if (has_pursuer(match))
        put_legend(sheet, canvas_either(&sheet->canvas, "x", "×"), HUE_RIVAL, "where one aims");
    put_legend(sheet, "!", HUE_DANGER, "one is coming");
    sheet->y++;
    if (((const struct layout *)match->data)->rock_count > 0)
        sheet_text(sheet, 0, INK_FAINT, "%s",
                   match->knobs[K_SALVAGE]
                       ? "They turn badly. Lure them into rocks: each wreck leaves a gem."
                       : "They turn badly. Lure them into rocks.");
}

static void explain_yard(struct sheet *sheet, const struct scene *scene)
{
    const bool tank = seek_is_tank(scene->match, TARGET + 1);
    sheet->y = tank ? sheet->y + 1 : int_max(sheet->y + 1, ADVICE_ROW);
    if (scene->viewer.agent == TARGET) {
        sheet_text(sheet, 0, STYLE_BOLD, "%s",
                   tank ? "You are @. Move with the arrows, and the tank drives after you."
                        : "You are @. Move among them.");
        sheet->y++;
    }
    if (scene->panel.width > 0 && !tank) {
        list_brains(sheet, scene);
        sheet->y++;
    }
    sheet_text(sheet, 0, INK_PLAIN, "%s",
               tank ? "p  ask it why\no  rings, trail"
                    : "p    ask one why\nTab  another agent\no    rings, forces");
    sheet->y++;
    sheet_text(sheet, 0, INK_FAINT, "Nobody can lose here. For a game, play --map survival");
}

int32_t seek_strip_height(const struct scene *scene)
{
    if (!scene->inspecting || scene->canvas->width >= SMALL_INSPECTOR)
        return 0;
    return seek_is_tank(scene->match, seek_shown_agent(scene)) ? 2 : 4;
}

/* Copies the sheet into the panel, and frees it. The panel does not scroll: when a column is full,
 * the rest goes on in the next, if there is room for one. */
static void show_in_columns(struct sheet *sheet, const struct canvas *panel)
{
    const int32_t width = sheet->canvas.width, height = int_max(1, panel->height);
    for (int32_t y = 0; y < sheet->y; y++)
        for (int32_t x = 0; x < width; x++) {
            const struct tile *from = canvas_at(&sheet->canvas, x, y);
            struct tile *to = canvas_at(panel, y / height * width + x, y % height);
            if (from && to)
                *to = *from;
        }
    canvas_free(&sheet->canvas);
}

void seek_draw_panel(const struct scene *scene, const struct canvas *panel)
{
    const int32_t width = scene->inspecting ? COLUMN_WIDTH : panel->width;
    const struct canvas column = canvas_part(panel, (struct rect){0, 0, width, panel->height});
    struct sheet sheet = sheet_new(&column);
    if (scene->inspecting) {
        list_shown_agent(&sheet, scene);
    } else if (!scene->match->knobs[K_DEADLY]) {
        list_shown_agent(&sheet, scene);
        explain_yard(&sheet, scene);
    } else {
        list_score(&sheet, scene->match);
        /* A person on the run has no time for figures, unless they ask for an overlay. */
        (scene->overlay >= 0 ? list_shown_agent : explain_survival)(&sheet, scene);
    }
    show_in_columns(&sheet, panel);
}
