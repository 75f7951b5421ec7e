#include <string.h>

#include "core/text.h"
#include "match/spelling.h"
#include "query/explain.h"
#include "view/session.h"

static const struct {
    const char *name;
    void (*write)(struct session *session, struct sheet *sheet);
    const char *keys;
} panels[] = {
    [PANEL_DECISION] =
        {"decision", panel_decision,
         ",. tick  nN decision  Up Down step  Tab agent  v view  f force  / find  p play"},
    [PANEL_CHART] =
        {"whole chart", panel_chart,
         ",. tick  nN decision  Up Down step  Tab agent  v view  f force  / find  p play"},
    [PANEL_HISTORY] = {"history", panel_history,
                       "Up Down decision  ,. tick  <> second  Tab agent  v view  / find  p play"},
    [PANEL_SCHEDULE] = {"schedule", panel_schedule,
                        ",. tick  <> second  nN decision  Tab agent  v view  o overlay  p play"},
    [PANEL_KNOBS] =
        {"knobs", panel_knobs,
         "Up Down knob  - + change from this tick on  Enter type a value  v view  p play"},
    [PANEL_STATE] = {"state", panel_state,
                     ",. tick  <> second  nN decision  Tab agent  v view  o overlay  p play"},
    [PANEL_WHATIF] = {"what if", panel_whatif,
                      "b flip timelines  d first difference  ,. tick  <> second  v view  p play"},
};

static void draw_time_bar(const struct session *session, const struct canvas *canvas, int32_t y)
{
    const struct timeline *timeline = session->timeline;
    const struct line end = text_clock(timeline->end);
    const int32_t left = canvas_text(canvas, 1, y, INK_FAINT, "0:00 ");
    const int32_t width = canvas->width - left - canvas_width_of(end.text) - 2;
    const int64_t span = int_max(1, timeline->end);
    const int32_t cursor = (int32_t)((int64_t)timeline_tick(timeline) * (width - 1) / span);
    canvas_fill(canvas, (struct rect){left, y, width, 1}, INK_FAINT,
                canvas_either(canvas, "-", "─"));
    canvas_fill(canvas, (struct rect){left, y, cursor, 1}, INK_CYAN,
                canvas_either(canvas, "=", "━"));
    canvas_text(canvas, left + width + 1, y, INK_FAINT, end.text);
    for (int32_t i = 0; i < timeline->events.count; i++) {
        const struct event *event = &timeline->events.items[i];
        const struct event_type *type = event_type_of(session->setup->game, event);
        if (type->weight == EVENT_MAJOR)
            canvas_printf(canvas, left + (int32_t)((int64_t)event->tick * (width - 1) / span), y,
                          INK_YELLOW | STYLE_BOLD, "%c", type->mark ? type->mark : '*');
    }
    if (session->sides[CHANGED])
        canvas_text(canvas, left + (int32_t)((int64_t)session->whatif.tick * (width - 1) / span), y,
                    INK_MAGENTA | STYLE_BOLD, "Y");
    canvas_text(canvas, left + cursor, y, STYLE_BOLD | STYLE_REVERSE, "|");
}

/* Who is selected, and which panel this is. */
static void draw_panel_head(const struct session *session, const struct canvas *window)
{
    const struct match *match = session->timeline->match;
    const int32_t agent = session->inspector.agent;
    const struct agent_info info = match_agent(match, agent);
    int32_t place = 0, living = 0;
    for (int32_t other = 0; other < match->agent_count; other++) {
        living += match_agent(match, other).alive;
        place = other == agent ? living : place;
    }
    const char *id = setup_name(session->setup, agent);
    const int32_t x = canvas_text(window, 0, 0, INK_CYAN | STYLE_BOLD, id);
    if (match->person[agent] || strcmp(id, info.kind) != 0)
        canvas_text(window, x + 2, 0, INK_PLAIN, match->person[agent] ? "you" : info.kind);
    const struct line count =
        info.alive ? line_of(" (%d of %d)", place, living) : line_of(" (not there)");
    canvas_text(window, window->width - canvas_width_of(count.text), 0, INK_FAINT, count.text);
    if (session->inspector.panel != PANEL_DECISION)
        canvas_printf(window, 0, 1, STYLE_BOLD, "%s", panels[session->inspector.panel].name);
    else if (info.alive)
        canvas_text(window, 0, 1, INK_PLAIN, session->setup->game->status(match, agent).text);
}

static void draw_panel(struct session *session, const struct canvas *window)
{
    struct inspector *inspector = &session->inspector;
    const struct canvas rest =
        canvas_part(window, (struct rect){0, 2, window->width, window->height});
    draw_panel_head(session, window);
    if (inspector->results.choices.count > 0) {
        const struct canvas list = canvas_part(&rest, (struct rect){0, 1, rest.width, rest.height});
        canvas_text(&rest, 0, 0, STYLE_BOLD, inspector->results.title.text);
        chooser_draw_list(&inspector->results, &list);
        return;
    }
    struct sheet sheet = sheet_new(&rest);
    panels[inspector->panel].write(session, &sheet);
    sheet_show(&sheet, &rest, &inspector->scroll);
}

/* A flow chart needs the width more than the map does. */
static int32_t map_width(const struct session *session, int32_t width)
{
    if (session->inspector.panel != PANEL_CHART)
        return width - int_clamp(width * 3 / 10, 40, 62);
    return width >= 120 ? int_max(width - 82 - (width - 120) / 4, 38) : -1;
}

/* The names that a query, a force or :set would need for the selected step. */
static struct line step_names(const struct session *session)
{
    const struct step *step = inspector_step(&session->inspector);
    if (!step || session->inspector.panel > PANEL_CHART)
        return (struct line){""};
    const char *knob = explain_knob(step);
    struct line line = line_of("step %s", step->node->name);
    if (knob)
        line_add(&line, ", by the knob %s", knob);
    return line;
}

static struct line message_of(struct session *session)
{
    const struct chooser *results = &session->inspector.results;
    if (session->looking)
        return look_text(session);
    if (results->choices.count > 0)
        return results->choices.items[results->at].note;
    return session->warning_ticks > 0 ? session_warning(session) : session->message;
}

static void draw_message(struct session *session, const struct canvas *canvas, int32_t y)
{
    const struct line text = message_of(session);
    /* A long message takes a second row, from the picture. */
    const int32_t rows = canvas_width_of(text.text) > canvas->width - 2 ? 2 : 1;
    const struct rect area = {1, y + 1 - rows, canvas->width - 2, rows};
    canvas_fill(canvas, (struct rect){0, area.y, canvas->width, rows}, INK_PLAIN, " ");
    canvas_wrap(canvas, area, STYLE_BOLD, text.text);
    if (!text.text[0])
        canvas_text(canvas, 1, y, INK_FAINT, step_names(session).text);
}

void inspect_draw(struct session *session, const struct canvas *canvas)
{
    const int32_t rows = canvas->height - 4, split = map_width(session, canvas->width);
    const struct canvas map = canvas_part(canvas, (struct rect){0, 1, split, rows});
    const struct canvas panel =
        canvas_part(canvas, (struct rect){split + 2, 1, canvas->width, rows});
    play_draw_title(session, canvas);
    if (split > 0)
        picture_draw(session, &map);
    canvas_fill(canvas, (struct rect){split, 1, 1, rows}, INK_FAINT,
                canvas_either(canvas, "|", "│"));
    draw_panel(session, &panel);
    draw_message(session, canvas, rows + 1);
    draw_time_bar(session, canvas, rows + 2);
    if (session->prompt.sign)
        prompt_draw(&session->prompt, canvas, rows + 3);
    else if (session->inspector.results.choices.count > 0)
        canvas_text(canvas, 1, rows + 3, INK_PLAIN, "Up Down choose  Enter force it  Esc leave it");
    else
        canvas_text(canvas, 1, rows + 3, INK_PLAIN, panels[session->inspector.panel].keys);
}
