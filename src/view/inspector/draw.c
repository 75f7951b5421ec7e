#include <string.h>

#include "core/text.h"
#include "match/spelling.h"
#include "query/explain.h"
#include "view/inspector/panels.h"
#include "view/keymap.h"
#include "view/layout.h"
#include "view/match_screen.h"
#include "view/review_plot.h"

enum { ROWS_FOR_BOTH = 40, NOTE_ROWS = 5 };

const char tag_time[] = "the time bar";

static const struct {
    void (*write)(const struct inspector *inspector, struct sheet *sheet);
    const char *keys;
} panels[] = {
    [PANEL_DECISION] = {panel_decision,
                        ",. tick  nN decision  Tab agent  v view  f force  i pin  / find  p play"},
    [PANEL_CHART] =
        {panel_chart,
         "Up Down step  z fold  % counts  ,. tick  nN decision  v view  f force  p play"},
    [PANEL_HISTORY] = {panel_history,
                       "Up Down decision  ,. tick  <> second  Tab agent  v view  / find  p play"},
    [PANEL_SCHEDULE] = {panel_schedule,
                        ",. tick  <> second  nN decision  Tab agent  v view  o overlay  p play"},
    [PANEL_KNOBS] =
        {panel_knobs,
         "Up Down knob  - + change from this tick on  Enter type a value  v view  p play"},
    [PANEL_STATE] = {panel_state,
                     ",. tick  <> second  nN decision  Tab agent  v view  o overlay  p play"},
    [PANEL_WHATIF] = {panel_whatif,
                      "b flip timelines  d first difference  ,. tick  <> second  v view  p play"},
    [PANEL_REVIEW] =
        {panel_review,
         "r next turning point  Enter the better future  v its decision  ,. tick  p play"},
    [PANEL_WHYNOT] = {panel_whynot, "any key goes back to the decision"},
    [PANEL_SEARCH] = {panel_search,
                      "Left Right one cell  <> twenty  Home End  Esc back to the decision"},
};

/* The ticks that the time bar stands for, and its columns. */
struct time_scale {
    int32_t first, last;
    int32_t left, width;
};

static struct time_scale time_scale_of(const struct match_screen *screen)
{
    const struct session *session = screen->session;
    const int32_t first = session_first_tick(session);
    const int32_t last = session->options.puzzle
                             ? session_horizon(session)
                             : int_max(session->timeline->end, session->options.file_ticks);
    const int32_t left = 2 + text_width(text_clock(first).text);
    return (struct time_scale){
        first, last, left,
        int_max(2, screen->model.width - left - text_width(text_clock(last).text) - 2)};
}

static int32_t column_of(struct time_scale scale, int32_t tick)
{
    return scale.left + (int32_t)((int64_t)(tick - scale.first) * (scale.width - 1) /
                                  int_max(1, scale.last - scale.first));
}

int32_t inspect_tick_at(const struct match_screen *screen, int32_t x)
{
    const struct time_scale scale = time_scale_of(screen);
    const int64_t along = int_clamp(x - scale.left, 0, scale.width - 1);
    return scale.first +
           (int32_t)((along * (scale.last - scale.first) + scale.width - 2) / (scale.width - 1));
}

static void draw_time_bar(const struct match_screen *screen, const struct canvas *whole, int32_t y)
{
    const struct session *session = screen->session;
    const struct timeline *timeline = session->timeline;
    const struct time_scale scale = time_scale_of(screen);
    const struct rect bar = {scale.left, y, scale.width, 1};
    const struct canvas canvas = canvas_clipped(whole, bar);
    const int32_t cursor = column_of(scale, timeline_tick(timeline));
    canvas_text(whole, 1, y, INK_FAINT, text_clock(scale.first).text);
    canvas_text(whole, scale.left + scale.width + 1, y, INK_FAINT, text_clock(scale.last).text);
    canvas_fill(&canvas, bar, INK_FAINT, canvas_either(&canvas, "-", "─"));
    canvas_fill(&canvas, (struct rect){scale.left, y, cursor - scale.left, 1}, INK_CYAN,
                canvas_either(&canvas, "=", "━"));
    for (int32_t i = SPAN_AT_TICK(timeline->events, scale.first).first; i < timeline->events.count;
         i++) {
        const struct event *event = &timeline->events.items[i];
        const struct event_type *type = event_type_of(timeline->setup->game, event);
        if (type->weight == EVENT_MAJOR)
            canvas_printf(&canvas, column_of(scale, event->tick), y, INK_YELLOW | STYLE_BOLD, "%c",
                          type->mark ? type->mark : '*');
    }
    if (screen->inspector.review)
        review_plot(screen->inspector.review, &canvas, bar, scale.last);
    for (int32_t i = 0; i < timeline->script.remarks.count; i++)
        if (timeline->script.remarks.items[i].kind == REMARK_NOTE)
            canvas_text(&canvas, column_of(scale, timeline->script.remarks.items[i].tick), y,
                        INK_GREEN | STYLE_BOLD, "t");
    if (session->sides[CHANGED])
        canvas_text(&canvas, column_of(scale, session->whatif.tick), y, INK_MAGENTA | STYLE_BOLD,
                    "Y");
    canvas_text(&canvas, cursor, y, STYLE_BOLD | STYLE_REVERSE, "|");
    canvas_tag(whole, (struct rect){0, y, whole->width, 1}, tag_time, -1);
}

/* Who is selected, and which panel this is. */
static void draw_panel_head(const struct inspector *inspector, const struct canvas *window)
{
    const struct session *session = inspector->session;
    const struct match *match = session->timeline->match;
    const int32_t agent = inspector->agent;
    const struct agent_info info = match_agent(match, agent);
    int32_t place = 0, living = 0;
    for (int32_t other = 0; other < match->agent_count; other++) {
        living += match_agent(match, other).alive && !session_hides(session, other);
        place = other == agent ? living : place;
    }
    const char *id = setup_title(match->setup, agent);
    const char *kind = viewer_holds(session_viewer(session), agent) ? "you"
                       : match->program[agent]                      ? "program"
                                                                    : match_kind_name(match, agent);
    const int32_t x = canvas_text(window, 0, 0, INK_CYAN | STYLE_BOLD, id);
    canvas_text(window, x + 2, 0, INK_PLAIN, strcmp(id, kind) != 0 ? kind : "");
    if (session_hides(session, agent))
        return;
    const struct line count =
        info.alive ? line_of(" (%d of %d)", place, living) : line_of(" (not there)");
    canvas_text(window, window->width - text_width(count.text), 0, INK_FAINT, count.text);
    if (inspector->panel != PANEL_DECISION)
        canvas_text(window, 0, 1, STYLE_BOLD,
                    inspector->panel == PANEL_WHATIF ? "what if" : panel_names[inspector->panel]);
    else if (info.alive)
        canvas_text(window, 0, 1, INK_PLAIN, match->setup->game->drawing.status(match, agent).text);
}

static void write_panel(const struct inspector *inspector, enum panel panel,
                        const struct canvas *window, int32_t *scroll)
{
    struct sheet sheet = sheet_new(window);
    const char *hidden = panel == PANEL_WHATIF || panel == PANEL_REVIEW
                             ? NULL
                             : session_hides(inspector->session, inspector->agent);
    if (hidden)
        sheet_text(&sheet, 0, STYLE_BOLD, "%s", hidden);
    else
        panels[panel].write(inspector, &sheet);
    sheet_show(&sheet, window, scroll);
}

/* A tall screen has room for the chart under the decision. */
static void draw_panel(struct inspector *inspector, const struct canvas *window)
{
    const bool both = inspector->panel == PANEL_DECISION && window->height >= ROWS_FOR_BOTH &&
                      inspector->step >= 0;
    const int32_t split = both ? window->height * 3 / 5 : window->height;
    const struct canvas upper = canvas_part(window, (struct rect){0, 2, window->width, split - 2});
    const struct canvas lower =
        canvas_part(window, (struct rect){0, split + 1, window->width, window->height});
    draw_panel_head(inspector, window);
    if (inspector->results.choices.count > 0) {
        const struct canvas list =
            canvas_part(window, (struct rect){0, 3, window->width, window->height});
        canvas_text(window, 0, 2, STYLE_BOLD, inspector->results.title.text);
        chooser_draw_list(&inspector->results, &list);
        return;
    }
    write_panel(inspector, inspector->panel, &upper, &inspector->scroll);
    if (!both)
        return;
    struct inspector folded = *inspector;
    folded.unfolded = false;
    folded.scroll = 0;
    canvas_fill(window, (struct rect){0, split, window->width, 1}, INK_FAINT,
                canvas_either(window, "=", "═"));
    write_panel(&folded, PANEL_CHART, &lower, &folded.scroll);
}

/* The names that a query, a force or :set would need for the selected step. */
static struct line step_names(const struct inspector *inspector)
{
    const struct step *step = inspector_step(inspector);
    if (!step || inspector->panel > PANEL_CHART)
        return (struct line){""};
    const struct text_source source = text_source_of(step->node->brain->sources, step->node->line);
    const char *id = setup_name(session_setup(inspector->session), inspector->agent);
    struct line line =
        line_of("%s%s%s, line %d of %.60s", id, step->node->is_named ? ", step " : "",
                step->node->is_named ? step->node->name : "", source.line,
                source.file ? source.file : step->node->brain->name);
    if (explain_knob(step))
        line_add(&line, ", by the knob %s", explain_knob(step));
    return line;
}

static void draw_message(const struct match_screen *screen, const struct canvas *canvas, int32_t y)
{
    const struct line text = message_of(screen);
    /* A long message takes more rows, from the picture. */
    const int32_t rows =
        int_max(1, canvas_wrap(canvas, (struct rect){1, 0, canvas->width - 2, 0}, 0, text.text));
    const struct canvas part =
        canvas_part(canvas, (struct rect){0, y + 1 - rows, canvas->width, rows});
    canvas_clear(&part);
    canvas_wrap(&part, (struct rect){1, 0, canvas->width - 2, rows}, STYLE_BOLD, text.text);
    if (!text.text[0])
        canvas_text(canvas, 1, y, INK_FAINT, step_names(&screen->inspector).text);
}

/* Returns the rows that it took, from the foot of the area. */
static int32_t draw_note(const struct match_screen *screen, const struct canvas *canvas,
                         struct rect area)
{
    struct line heading;
    const char *text = note_on_show(screen, &heading);
    if (!*text)
        return 0;
    const int32_t rows =
        int_min(canvas_wrap(canvas, (struct rect){0, 0, area.width - 2, 0}, 0, text),
                int_max(NOTE_ROWS, area.height / 3));
    const int32_t top = area.y + area.height - rows - 1;
    canvas_fill(canvas, (struct rect){area.x, top, area.width, 1}, INK_GREEN | STYLE_REVERSE, " ");
    const struct canvas bar = canvas_clipped(canvas, (struct rect){area.x, top, area.width, 1});
    canvas_text(&bar, area.x + 1, top, INK_GREEN | STYLE_REVERSE, heading.text);
    canvas_wrap(canvas, (struct rect){area.x + 1, top + 1, area.width - 2, rows}, STYLE_BOLD, text);
    return rows + 1;
}

static struct line keys_of(const struct match_screen *screen)
{
    const struct session *session = screen->session;
    const struct inspector *inspector = &screen->inspector;
    const enum stakes stakes = session_stakes(session);
    const char *keys = panels[inspector->panel].keys;
    if (match_screen_layer(screen) == LAYER_RESULTS)
        return line_of("Up Down choose  Enter %s it  Esc leave it",
                       inspector->results_use == RESULT_PINS     ? "pin"
                       : inspector->results_use == RESULT_FORCES ? "force"
                                                                 : "go into");
    if (inspector->panel == PANEL_DECISION)
        keys =
            stakes == STAKES_PUZZLE
                ? "p play  ! why  Tab agent  nN decision  Up Down step  i pin  u undo  H hint"
            : session_may_undo(session)
                ? "Tab agent  Up Down step  i pin  u go back  ,. tick  nN decision  v view  p play"
            : stakes == STAKES_LIFE
                ? "Tab agent  Up Down step  i pin  ,. tick  nN decision  v view  p play"
            : stakes == STAKES_SEAT ? ",. tick  nN decision  Tab agent  v view  p back to the match"
            : session->options.remote
                ? ",. tick  nN decision  Tab agent  v view  f force  / find  p play  L live"
                : keys;
    else if (inspector->panel == PANEL_REVIEW && stakes == STAKES_LIFE)
        keys = "r next turning point  v its decision  ,. tick  p play";
    return keymap_spell(keys);
}

void inspect_draw(struct match_screen *screen, const struct canvas *canvas)
{
    struct inspector *inspector = &screen->inspector;
    struct layout layout = layout_of(canvas, true);
    /* A whole flow chart needs the width more than the map does. */
    if (inspector->panel == PANEL_CHART && (inspector->unfolded || inspector->step < 0)) {
        layout.field.width =
            canvas->width >= 120 ? int_max(canvas->width - 82 - (canvas->width - 120) / 4, 38) : -1;
        layout.side = (struct rect){layout.field.width + 1, 1,
                                    canvas->width - layout.field.width - 1, layout.body.height};
    }
    const int32_t note_rows = draw_note(screen, canvas, layout.large ? layout.side : layout.body);
    layout.side.height -= note_rows;
    layout.field.height -= layout.large ? 0 : note_rows;
    const struct canvas field = canvas_part(canvas, layout.field);
    const struct canvas panel = canvas_part(
        canvas, (struct rect){layout.side.x + 1, 1, layout.side.width, layout.side.height});
    const struct study study = inspector_study(inspector);
    title_draw(screen, canvas);
    screen->picture.origin = (struct cell){layout.field.x, layout.field.y};
    if (field.width > 0)
        picture_draw(&screen->picture, screen->session, &field, (struct rect){0}, &study);
    canvas_fill(canvas, (struct rect){layout.field.width, 1, 1, layout.field.height}, INK_FAINT,
                canvas_either(canvas, "|", "│"));
    draw_panel(inspector, &panel);
    draw_message(screen, canvas, layout.foot);
    /* The terminal has one cursor, and the last tile that asks for it gets it. */
    for (int32_t y = 0; match_screen_layer(screen) == LAYER_LOOK && y < panel.height; y++)
        for (int32_t x = 0; x < panel.width; x++)
            canvas_at(&panel, x, y)->style &= (uint8_t)~STYLE_CURSOR;
    draw_time_bar(screen, canvas, layout.foot + 1);
    if (match_screen_layer(screen) == LAYER_PROMPT)
        prompt_draw(&screen->prompt, canvas, layout.foot + 2);
    else
        canvas_text(canvas, 1, layout.foot + 2, INK_PLAIN, keys_of(screen).text);
}
