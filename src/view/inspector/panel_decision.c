/* The panels about one tick's decisions: step by step, and on the whole chart. */

#include <stdlib.h>
#include <string.h>

#include "match/spelling.h"
#include "query/explain.h"
#include "replay/playback.h"
#include "view/inspector/panels.h"
#include "view/search_view.h"

const char tag_step[] = "a step";

enum { LISTED_OUT = 6, ODDS_WIDTH = 20, LATELY = 4 };

/* The passing range as '#', and the draw as '|'. */
static void put_odds(struct sheet *sheet, fix chance, fix draw)
{
    struct line bar = line_of("[");
    for (int32_t i = 0; i < ODDS_WIDTH; i++) {
        const fix middle = (2 * i + 1) * FIX_ONE / ODDS_WIDTH / 2;
        line_add(&bar, "%s", i == fix_int(draw * ODDS_WIDTH) ? "|" : middle < chance ? "#" : ".");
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

/* A candidate that is an agent goes by the name that it has on the map. */
const char *candidate_title(const struct inspector *inspector, const struct candidate *candidate)
{
    const struct setup *setup = session_setup(inspector->session);
    const int32_t agent = setup_find(setup, candidate->name.text, NULL);
    return agent >= 0 ? setup_title(setup, agent) : candidate->name.text;
}

static void put_candidate(const struct inspector *inspector, struct sheet *sheet,
                          const struct step *step, const struct candidate *candidate)
{
    const bool won = candidate == step_winner(&inspector->log, step);
    sheet_pair(sheet, 2, won ? INK_GREEN | STYLE_BOLD : INK_PLAIN,
               line_of("%c %s", won ? '*' : ' ', candidate_title(inspector, candidate)).text,
               won ? STYLE_BOLD : INK_PLAIN, fix_text_rounded(candidate->score, 2).text);
    sheet_text(
        sheet, 6, INK_FAINT, "%s",
        explain_candidate(session_setup(inspector->session), &inspector->log, step, candidate)
            .text);
}

static void put_ruled_out(const struct inspector *inspector, struct sheet *sheet,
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
                sheet_text(sheet, 2, INK_PLAIN, "- %s %s", candidate_title(inspector, &all[i]),
                           explain_candidate(session_setup(inspector->session), &inspector->log,
                                             step, &all[i])
                               .text);
    }
}

static void put_pick(const struct inspector *inspector, struct sheet *sheet,
                     const struct step *step)
{
    const struct decision_log *log = &inspector->log;
    if (step->candidates.count == 0)
        return;
    const struct candidate *all = &log->candidates.items[step->candidates.first];
    const int32_t runners_up = int_max(2, sheet->window_rows / 8);
    int32_t *order = explain_ranking(log, step), shown = 0;
    if (step_winner(log, step))
        put_candidate(inspector, sheet, step, step_winner(log, step));
    for (int32_t i = 0; i < step->candidates.count && shown < runners_up; i++)
        if (order[i] != step->winner && all[order[i]].failed < 0) {
            put_candidate(inspector, sheet, step, &all[order[i]]);
            shown++;
        }
    free(order);
    put_ruled_out(inspector, sheet, step, all);
    if (step->candidates.count > runners_up + 1)
        sheet_text(sheet, 4, INK_FAINT, "f lists all; x reads the map");
}

/* What only the selected step shows. */
static void put_close_up(const struct inspector *inspector, struct sheet *sheet,
                         const struct step *step)
{
    const struct decision_log *log = &inspector->log;
    for (int32_t i = 0; i < step->readings.count; i++) {
        const struct reading *reading = &log->readings.items[step->readings.first + i];
        sheet_pair(sheet, 4 + int_min(reading->depth, 6), INK_CYAN, reading->text, INK_CYAN,
                   reading->value.text);
    }
    if (step->node->kind == NODE_ROLL)
        put_odds(sheet, step->limit, step->value);
    if (step->node->kind == NODE_BAG)
        put_bag(sheet, log, step);
    if (step->node->kind == NODE_PICK)
        put_pick(inspector, sheet, step);
    if (step->node->kind == NODE_STATE)
        panel_put_machines(inspector, sheet, step->node->machine);
    if (step->node->kind == NODE_SEQUENCE)
        panel_put_sequence(inspector, sheet, step);
}

static void put_step(const struct inspector *inspector, struct sheet *sheet,
                     const struct step *step)
{
    const struct decision_log *log = &inspector->log;
    const struct node *node = step->node;
    const bool selected = step == inspector_step(inspector);
    const uint32_t weight = selected ? STYLE_BOLD : INK_PLAIN;
    const int32_t top = sheet->y;
    const struct line said =
        sentence_render(inspector_audience(inspector), inspector->agent,
                        step->unsaid ? line_of("%.180s?", log_text(log, step->unsaid)).text
                                     : log_text(log, step->said));
    if (node->kind == NODE_DO) {
        sheet_text(sheet, 2, weight | INK_GREEN, "%s",
                   said.text[0] && !step->is_idle ? said.text : step_result(log, step));
    } else {
        const bool passed = step_affirms(step),
                   is_statement = said.text[0] && !step->unsaid && node->kind <= NODE_ROLL;
        struct line result =
            line_of("%s%s", step->forced ? "FORCED " : "",
                    step_winner(log, step) ? candidate_title(inspector, step_winner(log, step))
                                           : step_result(log, step));
        if (step->way == 0 && node->kind <= NODE_ROLL)
            result = line_of("%sYES", step->forced ? "FORCED " : "");
        /* A statement is true as it stands, so it takes no answer. */
        if (is_statement)
            result = line_of("%s", step->forced ? "FORCED" : "");
        sheet_pair(sheet, 2, weight,
                   said.text[0] && node->kind <= NODE_PICK ? said.text : node->text,
                   step->forced ? INK_MAGENTA | STYLE_BOLD
                   : passed     ? INK_GREEN | STYLE_BOLD
                                : INK_RED | weight,
                   result.text);
        sheet_text(sheet, 4, selected ? INK_PLAIN : INK_FAINT, "%s",
                   explain_numbers(session_setup(inspector->session), log, step).text);
    }
    if (step->origin.agent >= 0)
        sheet_text(sheet, 4, INK_CYAN, "from %s, tick %d%s",
                   setup_title(session_setup(inspector->session), step->origin.agent),
                   step->origin.tick, selected ? ": Enter" : "");
    if (step->holding > 0)
        sheet_text(sheet, 4, INK_CYAN, "imagined what each would lead to%s",
                   selected ? ": Enter goes there" : "");
    else if (step->search.notes.count > 0)
        sheet_text(sheet, 4, INK_CYAN, "searched for a route%s", selected ? ": Enter" : "");
    if (selected) {
        canvas_text(&sheet->canvas, 0, top, STYLE_BOLD | STYLE_REVERSE | STYLE_CURSOR, ">");
        put_close_up(inspector, sheet, step);
        sheet_focus(sheet, top);
    }
    sheet_tag(sheet, top, tag_step, (int32_t)(step - log->steps.items));
}

static void put_headline(const struct inspector *inspector, struct sheet *sheet,
                         const struct decision *decision)
{
    const struct reason reason = inspector_reason(inspector, decision);
    sheet_text(sheet, 0, STYLE_BOLD, "%s", reason.text.text);
    if (reason.change.text[0])
        sheet_text(sheet, 0, INK_PLAIN, "What changed: %s.", reason.change.text);
}

/* "chart main, 0.2s ago" */
static struct line heading_of(const struct inspector *inspector, const struct decision *decision)
{
    struct line line = line_of("%s", decision->chart->name);
    if (inspector->age != 0)
        line_add(&line, inspector->age > 0 ? ", %s ago" : ", in %s",
                 explain_ticks(int_abs(inspector->age)).text);
    return line_of("chart %.150s", line.text);
}

/* What an outside program last said of itself. */
static void put_remarks(const struct inspector *inspector, struct sheet *sheet)
{
    enum { LOG_LINES = 6 };
    const struct timeline *timeline = inspector->session->timeline;
    const struct remark *all = timeline->script.remarks.items;
    const int32_t side = timeline->setup->seats.items[inspector->agent].side,
                  now = timeline_tick(timeline);
    const int32_t count = SPAN_AT_TICK(timeline->script.remarks, now + 1).first;
    int32_t first = count, lines = 0;
    sheet_text(sheet, 0, STYLE_BOLD, "An outside program plays this one.");
    for (int32_t i = count - 1; i >= 0; i--)
        if (all[i].kind == REMARK_WHY && all[i].about == side) {
            sheet_heading(
                sheet, line_of("its reason, %s ago", explain_ticks(now - all[i].tick).text).text);
            sheet_text(sheet, 2, INK_GREEN | STYLE_BOLD, "%s", all[i].text);
            break;
        }
    while (first > 0 && lines < LOG_LINES)
        lines += all[--first].kind == REMARK_LOG && all[first].about == side;
    if (lines > 0)
        sheet_heading(sheet, "its standard error");
    for (int32_t i = first; i < count; i++)
        if (all[i].kind == REMARK_LOG && all[i].about == side)
            sheet_text(sheet, 2, INK_PLAIN, "%d: %s", all[i].tick, all[i].text);
}

static void put_silence(const struct inspector *inspector, struct sheet *sheet)
{
    const struct match *match = inspector->session->timeline->match;
    const int32_t agent = inspector->agent;
    if (match->head->over)
        sheet_text(sheet, 0, STYLE_BOLD, "The match is over: %s. ! shows why; , steps back.",
                   match_outcome(match).why);
    else if (match_tick(match) < inspector->session->timeline->script.brains_from)
        sheet_text(sheet, 0, STYLE_BOLD, "No reasons: %s.",
                   playback_caveat(inspector->session->timeline).text);
    else if (!match_agent(match, agent).alive)
        sheet_text(sheet, 0, STYLE_BOLD, "Not in the match at this tick.");
    else if (match->program[agent])
        put_remarks(inspector, sheet);
    else if (match->person[agent])
        sheet_text(sheet, 0, STYLE_BOLD, "%s this one. Tab picks a brain.",
                   viewer_holds(session_viewer(inspector->session), agent) ? "You play"
                                                                           : "A person plays");
    else if (inspector->foreseeing)
        sheet_text(sheet, 0, STYLE_BOLD, "It decides nothing for as long as a pin would hold.");
    else
        sheet_text(sheet, 0, STYLE_BOLD, "Nothing to decide in this tick.");
}

/* Its orders that no chart gave, and what the rules made of the tick. */
static void put_consequences(const struct inspector *inspector, struct sheet *sheet, bool decided)
{
    const struct match *after = inspector->after;
    const int32_t agent = inspector->agent, top = sheet->y;
    for (int32_t i = 0; !decided && i < after->orders.count; i++)
        if (after->orders.items[i].agent == agent)
            sheet_text(sheet, 2, INK_GREEN, "order: %s",
                       order_text(session_setup(inspector->session), &after->orders.items[i]).text);
    for (int32_t i = 0; i < after->events.count; i++) {
        const struct event *event = &after->events.items[i];
        if (event->agent != agent)
            continue;
        if (sheet->y == top)
            sheet_heading(sheet, decided ? "it came to" : "in this tick");
        sheet_text(sheet, 2, INK_PLAIN, "%s",
                   event_text(session_setup(inspector->session), event).text);
    }
}

static void put_lately(const struct inspector *inspector, struct sheet *sheet, int32_t rows)
{
    int32_t shown = 0;
    for (int32_t i = inspector->entries - 1; i >= 0 && shown < LATELY && sheet->y + 3 <= rows;
         i--) {
        const struct history_entry *entry = &inspector->history.entries.items[i];
        if (entry->tick == timeline_tick(inspector->session->timeline) - inspector->age ||
            !entry->ordered)
            continue;
        if (shown++ == 0)
            sheet_heading(sheet, "earlier (N goes back)");
        panel_put_entry(inspector, sheet, i);
    }
}

void panel_decision(const struct inspector *inspector, struct sheet *sheet)
{
    const struct decision_log *log = &inspector->log;
    const struct decision *chosen = inspector_decision(inspector);
    if (chosen)
        put_headline(inspector, sheet, chosen);
    else
        put_silence(inspector, sheet);
    sheet->head_rows = sheet->y;
    const struct pin *pin = match_pin_on(inspector->session->timeline->match, inspector->agent);
    if (pin && pin->force.bend)
        sheet_text(sheet, 0, INK_MAGENTA | STYLE_BOLD, "bent: %s", pin->force.node.text + 1);
    else if (pin)
        sheet_text(sheet, 0, INK_MAGENTA | STYLE_BOLD, "pinned: %s = %s", pin->force.node.text,
                   pin->force.result.text);
    for (int32_t d = 0; d < log->decisions.count; d++) {
        const struct decision *decision = &log->decisions.items[d];
        if (decision->agent != inspector->agent)
            continue;
        sheet_heading(sheet, heading_of(inspector, decision).text);
        for (int32_t i = 0; i < decision->steps.count; i++)
            put_step(inspector, sheet, decision_step(log, decision, i));
    }
    put_consequences(inspector, sheet, chosen && inspector->age == 0);
    if (!chosen)
        panel_put_waits(inspector, sheet);
    panel_put_detail(inspector, sheet);
    put_lately(inspector, sheet, sheet->window_rows - (chosen ? 2 : 0));
    const int32_t foot = sheet->y;
    if (chosen)
        panel_put_waits(inspector, sheet);
    sheet->foot_rows = sheet->y - foot;
}

void panel_whynot(const struct inspector *inspector, struct sheet *sheet)
{
    const struct whynot *answer = &inspector->whynot;
    sheet_text(sheet, 0, STYLE_BOLD, "%s", answer->verdict.text);
    if (answer->count > 0)
        sheet_heading(sheet, "in its way, the nearest miss first");
    for (int32_t i = 0; i < answer->count; i++) {
        const struct obstacle_test *obstacle = &answer->obstacles[i];
        canvas_printf(&sheet->canvas, 0, sheet->y, STYLE_BOLD, "%d", i + 1);
        sheet_text(sheet, 2, INK_PLAIN, "%s", obstacle->text.text);
        sheet_text(sheet, 4, INK_FAINT, "%s", obstacle->numbers.text);
        sheet_text(sheet, 4, INK_FAINT, "%s.%s", obstacle->chart->name, obstacle->name);
    }
}

void panel_search(const struct inspector *inspector, struct sheet *sheet)
{
    const struct search_moment moment =
        search_moment_of(&inspector->log, inspector_step(inspector), inspector->search_at);
    sheet_text(sheet, 0, INK_PLAIN,
               "The very search that it ran. It expands the most promising open cell, and opens "
               "that one's neighbours.\n\n");
    sheet_pair(sheet, 0, STYLE_BOLD, "expanded", STYLE_BOLD,
               line_of("%d of %d cells", moment.expanded, moment.all).text);
    sheet_pair(sheet, 0, INK_PLAIN, "open", INK_PLAIN, line_of("%d", moment.open).text);
    if (moment.current)
        sheet_pair(sheet, 0, INK_PLAIN,
                   line_of("cost to %d,%d", moment.current->cell.x, moment.current->cell.y).text,
                   INK_PLAIN, fix_text_rounded(moment.current->cost, 1).text);
    sheet_heading(sheet, "on the map");
    sheet_text(sheet, 0, INK_MAGENTA, "@    being expanded");
    sheet_text(sheet, 0, INK_GREEN, "o    open: reached, not expanded");
    sheet_text(sheet, 0, INK_CYAN, "0-9  closed: the end of its cost");
}
