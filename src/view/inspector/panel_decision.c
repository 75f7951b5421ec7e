/* The panels about one tick's decisions: step by step, and on the whole chart. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "match/spelling.h"
#include "query/explain.h"
#include "replay/playback.h"
#include "view/inspector/flowchart.h"
#include "view/session.h"

enum { LISTED_OUT = 6, ODDS_WIDTH = 20, LATELY = 4 };

/* The passing range as '#', and the draw as '|'. */
static void put_odds(struct sheet *sheet, fix chance, fix draw)
{
    struct line bar = line_of("[");
    for (int32_t i = 0; i < ODDS_WIDTH; i++) {
        const fix middle = (2 * i + 1) * FIX_ONE / ODDS_WIDTH / 2;
        line_add(&bar, "%c", i == fix_int(draw * ODDS_WIDTH) ? '|' : middle < chance ? '#' : '.');
    }
    sheet_text(sheet, 4, INK_YELLOW, "%s]", bar.text);
}

static void put_bag(struct sheet *sheet, const struct decision_log *log, const struct step *step)
{
    for (int32_t way = 0; way < step->weights.count; way++) {
        const fix share = fix_div(log->numbers.items[step->weights.first + way], step->limit);
        sheet_pair(sheet, 4, way == step->way ? STYLE_BOLD : INK_PLAIN,
                   line_of("%c %s", way == step->way ? '*' : ' ', step->node->ways[way].label).text,
                   INK_PLAIN, line_of("%d%%", fix_percent(share)).text);
    }
}

static void put_candidate(const struct session *session, struct sheet *sheet,
                          const struct step *step, const struct candidate *candidate)
{
    const bool won = candidate == step_winner(&session->inspector.log, step);
    sheet_pair(sheet, 2, won ? INK_GREEN | STYLE_BOLD : INK_PLAIN,
               line_of("%c %s", won ? '*' : ' ', candidate->name.text).text,
               won ? STYLE_BOLD : INK_PLAIN, fix_text_rounded(candidate->score, 2).text);
    sheet_text(sheet, 6, INK_FAINT, "%s",
               explain_candidate(session->setup, &session->inspector.log, step, candidate).text);
}

static void put_ruled_out(const struct session *session, struct sheet *sheet,
                          const struct step *step, const struct candidate *all)
{
    for (int32_t filter = 0; filter < step->node->part_count; filter++) {
        int32_t count = 0;
        for (int32_t i = 0; i < step->candidates.count; i++)
            count += all[i].failed == filter;
        if (count > LISTED_OUT)
            sheet_text(sheet, 2, INK_PLAIN, "- %d out: %s", count,
                       step->node->parts[filter].failure);
        for (int32_t i = 0; count <= LISTED_OUT && i < step->candidates.count; i++)
            if (all[i].failed == filter)
                sheet_text(
                    sheet, 2, INK_PLAIN, "- %s %s", all[i].name.text,
                    explain_candidate(session->setup, &session->inspector.log, step, &all[i]).text);
    }
}

static void put_pick(const struct session *session, struct sheet *sheet, const struct step *step)
{
    const struct decision_log *log = &session->inspector.log;
    if (step->candidates.count == 0)
        return;
    const struct candidate *all = &log->candidates.items[step->candidates.first];
    const int32_t runners_up = int_max(2, sheet->window_rows / 8);
    int32_t *order = explain_ranking(log, step), shown = 0;
    if (step_winner(log, step))
        put_candidate(session, sheet, step, step_winner(log, step));
    for (int32_t i = 0; i < step->candidates.count && shown < runners_up; i++)
        if (order[i] != step->winner && all[order[i]].failed < 0) {
            put_candidate(session, sheet, step, &all[order[i]]);
            shown++;
        }
    free(order);
    put_ruled_out(session, sheet, step, all);
    if (step->candidates.count > runners_up + 1)
        sheet_text(sheet, 4, INK_FAINT, "f lists all; x reads the map");
}

/* What only the selected step shows. */
static void put_close_up(const struct session *session, struct sheet *sheet,
                         const struct step *step)
{
    const struct decision_log *log = &session->inspector.log;
    if (step->node->kind == NODE_ROLL)
        put_odds(sheet, step->limit, step->value);
    if (step->node->kind == NODE_BAG)
        put_bag(sheet, log, step);
    if (step->node->kind == NODE_PICK)
        put_pick(session, sheet, step);
}

static void put_step(const struct session *session, struct sheet *sheet, const struct step *step)
{
    const struct decision_log *log = &session->inspector.log;
    const struct node *node = step->node;
    const bool selected = step == inspector_step(&session->inspector);
    const uint32_t weight = selected ? STYLE_BOLD : INK_PLAIN;
    const int32_t top = sheet->y;
    if (node->kind == NODE_DO) {
        sheet_text(sheet, 2, weight | INK_GREEN, "%s", step_result(log, step));
    } else {
        const bool passed = step->way == 0 || node->kind == NODE_BAG;
        struct line result = line_of("%s%s", step->forced ? "FORCED " : "", step_result(log, step));
        if (step->way == 0 && node->kind <= NODE_ROLL)
            result = line_of("%sYES", step->forced ? "FORCED " : "");
        sheet_pair(sheet, 2, weight, node->text,
                   step->forced ? INK_MAGENTA | STYLE_BOLD
                   : passed     ? INK_GREEN | STYLE_BOLD
                                : INK_RED | weight,
                   result.text);
        sheet_text(sheet, 4, selected ? INK_PLAIN : INK_FAINT, "%s",
                   explain_numbers(session->setup, log, step).text);
    }
    if (step->origin.agent >= 0)
        sheet_text(sheet, 4, INK_CYAN, "from %s, tick %d%s",
                   setup_name(session->setup, step->origin.agent), step->origin.tick,
                   selected ? ": Enter" : "");
    if (!selected)
        return;
    canvas_text(&sheet->canvas, 0, top, STYLE_BOLD | STYLE_REVERSE, ">");
    put_close_up(session, sheet, step);
    sheet_focus(sheet, top);
}

/* "FIRE, on a lucky roll" */
static struct line headline(const struct setup *setup, const struct decision_log *log,
                            const struct decision *decision)
{
    struct line line = reason_of(setup, log, decision, (struct novelty){0}).text;
    if (decision->orders.count > 0)
        for (char *c = line.text; isalpha((uint8_t)*c); c++)
            *c = (char)toupper((uint8_t)*c);
    return line;
}

static struct line ago(const struct inspector *inspector)
{
    return inspector->age > 0 ? line_of("%s ago: ", explain_ticks(inspector->age).text)
                              : (struct line){""};
}

static void put_silence(const struct session *session, struct sheet *sheet)
{
    const struct match *match = session->timeline->match;
    const int32_t agent = session->inspector.agent;
    if (match->head->over)
        sheet_text(sheet, 0, STYLE_BOLD, "The match is over: %s. ! shows why; , steps back.",
                   match_outcome(match).why);
    else if (match_tick(match) < session->timeline->script.brains_from)
        sheet_text(sheet, 0, STYLE_BOLD, "No reasons: %s.",
                   playback_caveat(session->timeline).text);
    else if (!match_agent(match, agent).alive)
        sheet_text(sheet, 0, STYLE_BOLD, "Not in the match at this tick.");
    else if (match->person[agent])
        sheet_text(sheet, 0, STYLE_BOLD, "You play this one. Tab picks a brain.");
    else
        sheet_text(sheet, 0, STYLE_BOLD, "Nothing to decide in this tick.");
}

/* Its orders that no chart gave, and what the rules made of the tick. */
static void put_consequences(const struct session *session, struct sheet *sheet, bool decided)
{
    const struct match *after = session->inspector.after;
    const int32_t agent = session->inspector.agent, top = sheet->y;
    for (int32_t i = 0; !decided && i < after->orders.count; i++)
        if (after->orders.items[i].agent == agent)
            sheet_text(sheet, 2, INK_GREEN, "order: %s",
                       order_text(session->setup, &after->orders.items[i]).text);
    for (int32_t i = 0; i < after->events.count; i++) {
        const struct event *event = &after->events.items[i];
        if (event->agent != agent)
            continue;
        if (sheet->y == top)
            sheet_heading(sheet, decided ? "it came to" : "in this tick");
        sheet_text(sheet, 2, INK_PLAIN, "%s", event_text(session->setup, event).text);
    }
}

static void put_lately(struct session *session, struct sheet *sheet, int32_t rows)
{
    struct history *history = &session->inspector.history;
    int32_t shown = 0;
    for (int32_t i = history_update(history, session->timeline, session->inspector.agent) - 1;
         i >= 0 && shown < LATELY && sheet->y + 3 <= rows; i--) {
        const struct history_entry *entry = &history->entries.items[i];
        if (entry->tick == timeline_tick(session->timeline) - session->inspector.age ||
            !entry->ordered)
            continue;
        if (shown++ == 0)
            sheet_heading(sheet, "earlier (N goes back)");
        panel_put_entry(session, sheet, entry);
    }
}

void panel_decision(struct session *session, struct sheet *sheet)
{
    const struct inspector *inspector = &session->inspector;
    const struct decision_log *log = &inspector->log;
    const struct decision *chosen = inspector_decision(inspector);
    if (chosen)
        sheet_text(sheet, 0, STYLE_BOLD, "%s%s", ago(inspector).text,
                   headline(session->setup, log, chosen).text);
    else
        put_silence(session, sheet);
    sheet->head_rows = sheet->y;
    for (int32_t d = 0; d < log->decisions.count; d++) {
        const struct decision *decision = &log->decisions.items[d];
        if (decision->agent != inspector->agent)
            continue;
        sheet_heading(sheet, line_of("chart %s", decision->chart->name).text);
        for (int32_t i = 0; i < decision->steps.count; i++)
            put_step(session, sheet, decision_step(log, decision, i));
    }
    put_consequences(session, sheet, chosen && inspector->age == 0);
    if (!chosen)
        panel_put_waits(session, sheet);
    panel_put_detail(session, sheet);
    put_lately(session, sheet, sheet->window_rows - (chosen ? 2 : 0));
    const int32_t foot = sheet->y;
    if (chosen)
        panel_put_waits(session, sheet);
    sheet->foot_rows = sheet->y - foot;
}

/* The chart of the agent's last decision, else of its next. */
static const struct chart *idle_chart(struct session *session)
{
    const struct match *match = session->timeline->match;
    struct inspector *inspector = &session->inspector;
    const int32_t count = history_update(&inspector->history, session->timeline, inspector->agent);
    const struct chart *chart =
        count > 0 ? inspector->history.entries.items[count - 1].chart : NULL;
    for (int32_t timer = 0; !chart && timer < match_brain(match, inspector->agent)->timers.count;
         timer++)
        chart = schedule_chart(match, inspector->agent, timer);
    return chart;
}

void panel_chart(struct session *session, struct sheet *sheet)
{
    const struct inspector *inspector = &session->inspector;
    const struct flow_marks marks = {&inspector->log, inspector_decision(inspector),
                                     inspector_step(inspector)};
    const struct chart *chart = marks.decision ? marks.decision->chart : idle_chart(session);
    if (!chart) {
        put_silence(session, sheet);
        return;
    }
    sheet_text(sheet, 0, INK_PLAIN, "%s%s: %s%s", ago(inspector).text, chart_title(chart).text,
               chart->help,
               marks.decision ? "" : " (not running in this tick; n finds the next run)");
    sheet->y++;
    flowchart_draw(sheet, chart, marks.decision ? &marks : NULL);
}
