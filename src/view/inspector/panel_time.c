/* The panels about time: what an agent decided before, and what everyone is waiting for. */
#include <string.h>

#include "core/text.h"
#include "query/explain.h"
#include "view/session.h"

enum { AHEAD = 2 * TICKS_PER_SECOND, NAME_WIDTH = 13, HISTORY_ROWS = 100 };

void panel_put_entry(const struct session *session, struct sheet *sheet,
                     const struct history_entry *entry)
{
    const int32_t ago = timeline_tick(session->timeline) - entry->tick;
    canvas_printf(&sheet->canvas, 0, sheet->y, ago ? INK_FAINT : STYLE_BOLD | STYLE_REVERSE, "%6s",
                  ago ? line_of("-%s", explain_ticks(int_max(6, ago)).text).text : "now");
    sheet_text(sheet, 7, entry->ordered ? INK_PLAIN : INK_FAINT, "%s", entry->words.text);
}

void panel_history(struct session *session, struct sheet *sheet)
{
    struct history *history = &session->inspector.history;
    const int32_t count = history_update(history, session->timeline, session->inspector.agent);
    if (count == 0)
        sheet_text(sheet, 0, INK_PLAIN, "No decision since %s.",
                   text_clock(history->first_tick).text);
    for (int32_t i = int_max(0, count - HISTORY_ROWS); i < count; i++) {
        const int32_t top = sheet->y;
        panel_put_entry(session, sheet, &history->entries.items[i]);
        sheet_focus(sheet, top);
    }
}

/* The timer as this tick's decisions left it, if it is one that has just ended. */
static const struct timer *timer_of(const struct session *session, int32_t agent, int32_t index)
{
    const struct timer *timer = schedule_timer(session->timeline->match, agent, index);
    return timer->due <= timeline_tick(session->timeline)
               ? schedule_timer(session->inspector.after, agent, index)
               : timer;
}

/* In a person's seat most charts do not run, so there is nothing to wait for. */
static bool is_idle(const struct session *session, int32_t agent, int32_t timer)
{
    const struct match *match = session->timeline->match;
    const struct timer_plan *plan = &match_brain(match, agent)->timers.items[timer];
    return match_is_steered(match, agent) && plan->chart && !plan->reflex;
}

void panel_put_waits(const struct session *session, struct sheet *sheet)
{
    const struct match *match = session->timeline->match;
    const struct timer_plan *types = match_brain(match, session->inspector.agent)->timers.items;
    const int32_t agent = session->inspector.agent;
    if (!match_agent(match, agent).alive || match->head->over)
        return;
    /* With nothing else to read there is room for the reasons. */
    const bool terse = session->inspector.step >= 0;
    struct buffer text = {0};
    for (int32_t i = 0; i < match_brain(match, session->inspector.agent)->timers.count; i++) {
        const struct timer *timer = timer_of(session, agent, i);
        if (is_idle(session, agent, i))
            continue;
        const bool running = timer->due != TIMER_STOPPED;
        const struct word left = explain_ticks(timer_left(timer, match_tick(match)));
        /* A row breaks between waits, never inside one. */
        const int32_t width = canvas_width_of(types[i].name) + canvas_width_of(left.text) + 3;
        const char *row = strrchr(buffer_text(&text), '\n');
        const int32_t used = canvas_width_of(row ? row + 1 : buffer_text(&text));
        const char *gap = text.length == 0                                   ? ""
                          : terse && 8 + used + width <= sheet->canvas.width ? "  "
                                                                             : "\n";
        if (running && terse)
            buffer_printf(&text, "%s%s %s", gap, types[i].name, left.text);
        else if (running)
            buffer_printf(&text, "%s%s %s", gap, left.text, types[i].help);
        else if (types[i].help && (!terse || session->inspector.age > 0))
            buffer_printf(&text, "%s%s: %s", gap, types[i].name, types[i].help);
    }
    if (text.length > 0 && terse) {
        canvas_text(&sheet->canvas, 0, sheet->y, INK_CYAN, "waiting");
        sheet_text(sheet, 8, INK_PLAIN, "%s", text.data);
    } else if (text.length > 0) {
        sheet_heading(sheet, "waiting");
        sheet_text(sheet, 2, INK_PLAIN, "%s", text.data);
    }
    buffer_free(&text);
}

/* One mark for each run within the next two seconds. */
static void put_runs(const struct timer *timer, int32_t now, struct sheet *sheet, char mark,
                     uint32_t style)
{
    const int32_t width = sheet->canvas.width - NAME_WIDTH;
    const int32_t period = timer->period > 0 ? timer->period : AHEAD;
    for (int32_t at = int_max(0, timer->due - now); at < AHEAD; at += period)
        canvas_printf(&sheet->canvas, NAME_WIDTH + at * width / AHEAD, sheet->y, style, "%c", mark);
}

static void put_track(struct sheet *sheet, const char *name, uint32_t style)
{
    const struct canvas *canvas = &sheet->canvas;
    canvas_printf(canvas, 0, sheet->y, style, "%.*s", NAME_WIDTH - 1, name);
    canvas_fill(canvas, (struct rect){NAME_WIDTH, sheet->y, canvas->width, 1}, INK_FAINT,
                canvas_either(canvas, ".", "·"));
}

static void put_own_timers(const struct session *session, struct sheet *sheet)
{
    const struct match *match = session->timeline->match;
    const struct timer_plan *types = match_brain(match, session->inspector.agent)->timers.items;
    for (int32_t i = 0; i < match_brain(match, session->inspector.agent)->timers.count; i++) {
        const struct timer *timer = schedule_timer(match, session->inspector.agent, i);
        if (is_idle(session, session->inspector.agent, i))
            continue;
        const int32_t left = timer_left(timer, match_tick(match));
        if (timer->due == TIMER_STOPPED) {
            if (types[i].is_handler)
                sheet_text(sheet, 0, INK_FAINT, "%s: %s", types[i].name, types[i].help);
            continue;
        }
        canvas_text(&sheet->canvas, 0, sheet->y, STYLE_BOLD, types[i].name);
        canvas_bar(&sheet->canvas, NAME_WIDTH - 3, sheet->y, 10, INK_CYAN,
                   match_tick(match) - timer->since, timer->due - timer->since);
        sheet_text(sheet, NAME_WIDTH + 8, INK_PLAIN, "%s%s%s",
                   left > 0 ? explain_ticks(left).text : "now", timer->period > 0 ? " of " : "",
                   timer->period > 0 ? explain_ticks(timer->period).text : "");
        sheet_text(sheet, 2, INK_FAINT, "%s", types[i].help);
    }
}

static void put_agents_runs(const struct session *session, struct sheet *sheet, int32_t agent)
{
    const struct match *match = session->timeline->match;
    const struct timer_plan *types = match_brain(match, agent)->timers.items;
    const bool selected = agent == session->inspector.agent;
    put_track(sheet, line_of("%c%s", selected ? '>' : ' ', setup_name(session->setup, agent)).text,
              selected ? INK_CYAN | STYLE_BOLD : INK_PLAIN);
    /* The frequent ones first and faint, so that the rare ones show on top. */
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = match_brain(match, agent)->timers.count - 1; i >= 0; i--) {
            const struct timer *timer = schedule_timer(match, agent, i);
            const bool frequent = timer->period > 0 && timer->period < TICKS_PER_SECOND;
            if (frequent == (pass == 0) && !is_idle(session, agent, i))
                put_runs(timer, match_tick(match), sheet,
                         (char)(frequent ? types[i].name[0] : types[i].name[0] & ~0x20),
                         frequent ? INK_FAINT : INK_YELLOW | STYLE_BOLD);
        }
    sheet->y++;
}

void panel_schedule(struct session *session, struct sheet *sheet)
{
    const struct match *match = session->timeline->match;
    const int32_t team = match_agent(match, session->inspector.agent).team;
    put_own_timers(session, sheet);
    sheet_heading(sheet, "next 2 s, by first letter");
    /* Its own team comes first, since a small screen has no room for everyone. */
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t agent = 0; agent < match->agent_count; agent++) {
            const struct agent_info info = match_agent(match, agent);
            if (info.alive && match->seats[agent].next_due != TIMER_STOPPED &&
                (info.team == team) == (pass == 0))
                put_agents_runs(session, sheet, agent);
        }
}
