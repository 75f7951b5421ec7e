/* The panels about time: what an agent decided before, and what everyone is waiting for. */
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "match/schedule.h"
#include "query/explain.h"
#include "view/inspector/panels.h"

enum { AHEAD = 2 * TICKS_PER_SECOND, NAME_WIDTH = 13, HISTORY_ROWS = 100 };

const char tag_entry[] = "an earlier decision";

void panel_put_entry(const struct inspector *inspector, struct sheet *sheet, int32_t index)
{
    const struct history_entry *entry = &inspector->history.entries.items[index];
    const int32_t ago = timeline_tick(inspector->session->timeline) - entry->tick, top = sheet->y;
    sheet_text(sheet, 7, entry->ordered ? INK_PLAIN : INK_FAINT, "%s", entry->words.text);
    canvas_printf(&sheet->canvas, 0, top, ago ? INK_FAINT : STYLE_BOLD | STYLE_REVERSE, "%6s",
                  ago ? line_of("-%s", explain_ticks(int_max(6, ago)).text).text : "now");
    sheet_tag(sheet, top, tag_entry, int_min(inspector->entries - 1 - index, INT16_MAX));
}

void panel_history(const struct inspector *inspector, struct sheet *sheet)
{
    if (inspector->entries == 0)
        sheet_text(sheet, 0, INK_PLAIN, "No decision since %s.",
                   text_clock(inspector->history.first_tick).text);
    for (int32_t i = int_max(0, inspector->entries - HISTORY_ROWS); i < inspector->entries; i++) {
        const int32_t top = sheet->y;
        panel_put_entry(inspector, sheet, i);
        sheet_focus(sheet, top);
    }
}

/* A timer of the brain's, or after those a wait of the body's. */
struct wait {
    const char *name, *help; /* NULL past the last */
    struct timer timer;
    bool hidden;
    bool signalled; /* when it is stopped, it waits for a signal */
    bool barred; /* as things stand, its `if` would not start it or its `while` would not run it */
};

static struct wait wait_at(const struct match *match, int32_t agent, int32_t index)
{
    const struct brain *brain = match_brain(match, agent);
    if (index < brain->timers.count) {
        const struct timer_plan *plan = &brain->timers.items[index];
        /* In a person's seat most charts do not run, so there is nothing to wait for. */
        return (struct wait){plan->name,
                             plan->help,
                             *schedule_timer(match, agent, index),
                             match_is_steered(match, agent) && plan->chart && !plan->reflex,
                             plan->signals > SIGNAL_SPAWNED,
                             schedule_is_barred(match, agent, index)};
    }
    if ((index -= brain->timers.count) >= TABLE_COUNT(match->setup->game->mind.waits))
        return (struct wait){0};
    const struct body_wait *wait = &match->setup->game->mind.waits[index];
    const int32_t left = wait->ticks_left(match, agent), now = match_tick(match);
    return (struct wait){wait->name, wait->help, {now + left, now, 0}, left <= 0, false, false};
}

static void add_terse(struct buffer *text, const struct sheet *sheet, const char *name,
                      const char *left)
{
    /* A row breaks between waits, never inside one. */
    const char *row = strrchr(buffer_text(text), '\n');
    const int32_t used = text_width(row ? row + 1 : buffer_text(text));
    const bool fits = 8 + used + text_width(name) + text_width(left) + 3 <= sheet->canvas.width;
    buffer_printf(text, "%s%s %s", text->length == 0 ? "" : fits ? "  " : "\n", name, left);
}

void panel_put_waits(const struct inspector *inspector, struct sheet *sheet)
{
    const struct match *match = inspector->session->timeline->match;
    const int32_t agent = inspector->agent, now = match_tick(match);
    if (!match_agent(match, agent).alive || match->head->over)
        return;
    /* With nothing else to read there is room for the reasons. */
    const bool terse = inspector->step >= 0;
    struct buffer text = {0};
    struct wait wait;
    for (int32_t i = 0; (wait = wait_at(match, agent, i)).name; i++) {
        /* One that has just ended is shown as this tick's decisions left it. */
        const struct wait left =
            wait.timer.due <= now && !wait.hidden ? wait_at(inspector->after, agent, i) : wait;
        const struct timer timer = left.timer;
        const bool running = timer.due != TIMER_STOPPED && timer.due > now;
        if (wait.hidden || left.barred || (!running && (terse || !wait.signalled)))
            continue;
        if (terse)
            add_terse(&text, sheet, wait.name, explain_ticks(timer.due - now).text);
        else
            buffer_printf(&text, "%s%s%s%s: %s", text.length > 0 ? "\n" : "", wait.name,
                          running ? " " : "", running ? explain_ticks(timer.due - now).text : "",
                          wait.help);
    }
    if (text.length > 0 && terse) {
        sheet_text(sheet, 8, INK_PLAIN, " ");
        canvas_text(&sheet->canvas, 0, --sheet->y, INK_CYAN, "waiting");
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

static void put_own_timers(const struct inspector *inspector, struct sheet *sheet)
{
    const struct match *match = inspector->session->timeline->match;
    struct wait wait;
    for (int32_t i = 0; (wait = wait_at(match, inspector->agent, i)).name; i++) {
        const struct timer *timer = &wait.timer;
        const int32_t left = timer_left(timer, match_tick(match));
        if (!wait.hidden && wait.barred && timer->due != TIMER_STOPPED)
            sheet_text(sheet, 0, INK_FAINT, "%s: not while its condition fails", wait.name);
        if (wait.barred)
            continue;
        if (!wait.hidden && timer->due == TIMER_STOPPED && wait.signalled)
            sheet_text(sheet, 0, INK_FAINT, "%s: %s", wait.name, wait.help);
        if (wait.hidden || timer->due == TIMER_STOPPED)
            continue;
        canvas_printf(&sheet->canvas, 0, sheet->y, STYLE_BOLD, "%.*s", NAME_WIDTH - 4, wait.name);
        canvas_bar(&sheet->canvas, NAME_WIDTH - 3, sheet->y, 10, INK_CYAN,
                   match_tick(match) - timer->since, timer->due - timer->since);
        sheet_text(sheet, NAME_WIDTH + 8, INK_PLAIN, "%s%s%s",
                   left > 0 ? explain_ticks(left).text : "now", timer->period > 0 ? " of " : "",
                   timer->period > 0 ? explain_ticks(timer->period).text : "");
        sheet_text(sheet, 2, INK_FAINT, "%s", wait.help);
    }
}

static void put_agents_runs(const struct inspector *inspector, struct sheet *sheet, int32_t agent)
{
    const struct match *match = inspector->session->timeline->match;
    const struct canvas *canvas = &sheet->canvas;
    const bool selected = agent == inspector->agent;
    sheet_make_room(sheet, 1);
    canvas_printf(canvas, 0, sheet->y, selected ? INK_CYAN | STYLE_BOLD : INK_PLAIN, "%c%.*s",
                  selected ? '>' : ' ', NAME_WIDTH - 2, setup_title(match->setup, agent));
    canvas_fill(canvas, (struct rect){NAME_WIDTH, sheet->y, canvas->width, 1}, INK_FAINT,
                canvas_either(canvas, ".", "·"));
    /* The frequent ones first and faint, so that the rare ones show on top. */
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = match_brain(match, agent)->timers.count - 1; i >= 0; i--) {
            const struct wait wait = wait_at(match, agent, i);
            const bool frequent = wait.timer.period > 0 && wait.timer.period < TICKS_PER_SECOND;
            if (frequent == (pass == 0) && !wait.hidden && !wait.barred)
                put_runs(&wait.timer, match_tick(match), sheet,
                         (char)(frequent ? wait.name[0] : wait.name[0] & ~0x20),
                         frequent ? INK_FAINT : INK_YELLOW | STYLE_BOLD);
        }
    sheet->y++;
}

void panel_schedule(const struct inspector *inspector, struct sheet *sheet)
{
    const struct match *match = inspector->session->timeline->match;
    const int32_t team = match_agent(match, inspector->agent).team;
    put_own_timers(inspector, sheet);
    sheet_heading(sheet, "next 2 s, by first letter");
    /* Its own team comes first, since a small screen has no room for everyone. */
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t agent = 0; agent < match->agent_count; agent++) {
            const struct agent_info info = match_agent(match, agent);
            if (info.alive && match->seats[agent].next_due != TIMER_STOPPED &&
                (info.team == team) == (pass == 0) && !session_hides(inspector->session, agent))
                put_agents_runs(inspector, sheet, agent);
        }
}
