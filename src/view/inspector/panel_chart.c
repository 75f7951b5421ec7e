/* The chart that a decision went through: folded to the way taken, or whole. */
#include <inttypes.h>

#include "match/schedule.h"
#include "query/explain.h"
#include "view/inspector/flowchart.h"
#include "view/inspector/panels.h"

enum { FEWEST_FOLDED = 3 };

/* "12% of 340", or "". */
static struct line share_of(const struct inspector *inspector, const struct node *node, int32_t way)
{
    const struct tally *tallies = inspector->counting && inspector->counts.brain == node->brain
                                      ? inspector->counts.tallies
                                      : NULL;
    const int64_t visits = tallies && node->kind != NODE_DO ? tally_visits(tallies, node) : 0;
    if (visits == 0)
        return (struct line){""};
    const int64_t taken = tallies[node->first_edge + way].taken;
    return line_of("%" PRId64 "%% (%" PRId64 ")", (200 * taken + visits) / (2 * visits), taken);
}

static void put_spine(struct sheet *sheet, const char *ascii, const char *unicode)
{
    sheet_make_room(sheet, 2);
    canvas_text(&sheet->canvas, 2, sheet->y, INK_GREEN | STYLE_BOLD,
                canvas_either(&sheet->canvas, ascii, unicode));
}

/* One row, cut to fit, with its share against the right edge. */
static void put_way(const struct inspector *inspector, struct sheet *sheet, const struct node *node,
                    int32_t way, uint32_t style, const char *text)
{
    const struct line share = share_of(inspector, node, way);
    const int32_t right = sheet->canvas.width - text_width(share.text);
    const struct canvas row = canvas_part(&sheet->canvas, (struct rect){4, sheet->y, right - 5, 1});
    canvas_text(&row, 0, 0, style, text);
    canvas_text(&sheet->canvas, right, sheet->y++, INK_CYAN, share.text);
}

static void put_ways(const struct inspector *inspector, struct sheet *sheet,
                     const struct chart *chart, const struct step *step)
{
    const struct node *node = step->node;
    for (int32_t way = 0; way < node->way_count; way++) {
        const int32_t next = node->ways[way].next;
        if (way == step->way)
            continue;
        put_spine(sheet, "+", "╠");
        put_way(inspector, sheet, node, way, INK_FAINT,
                line_of("%s %s %s", node->ways[way].label, canvas_either(&sheet->canvas, ">", "→"),
                        next == CHART_END ? "end" : chart->nodes[next].text)
                    .text);
    }
    if (node->kind == NODE_DO)
        return;
    put_spine(sheet, "#", "║");
    put_way(
        inspector, sheet, node, step->way, INK_GREEN | STYLE_BOLD,
        line_of("%s%s", step->forced ? "FORCED " : "", step_result(&inspector->log, step)).text);
}

/* How many steps from this one on lie in one sub-chart, if they are better folded; else 0. */
static int32_t fold_at(const struct inspector *inspector, const struct decision *decision,
                       int32_t first)
{
    const char *within = decision_step(&inspector->log, decision, first)->node->within;
    int32_t count = 0;
    if (first > 0 && decision_step(&inspector->log, decision, first - 1)->node->within == within)
        return 0;
    for (; within && first + count < decision->steps.count; count++) {
        const struct step *step = decision_step(&inspector->log, decision, first + count);
        if (step->node->within != within)
            break;
        if (step == inspector_step(inspector) || step->forced)
            return 0;
    }
    return count >= FEWEST_FOLDED ? count : 0;
}

static void put_folded(const struct inspector *inspector, struct sheet *sheet,
                       const struct decision *decision)
{
    for (int32_t i = 0; i < decision->steps.count;) {
        const struct step *step = decision_step(&inspector->log, decision, i);
        const int32_t top = sheet->y, folded = fold_at(inspector, decision, i);
        const bool selected = step == inspector_step(inspector);
        if (folded > 0) {
            sheet_text(sheet, 0, INK_GREEN | STYLE_BOLD, "[[ %s: %d steps ]]", step->node->within,
                       folded);
        } else {
            sheet_text(sheet, 0, INK_GREEN | STYLE_BOLD | (selected ? STYLE_REVERSE : 0), "%s",
                       flowchart_box(step->node).text);
            put_ways(inspector, sheet, decision->chart, step);
        }
        sheet_tag(sheet, top, tag_step, decision->steps.first + i);
        if (selected)
            sheet_focus(sheet, top);
        i += int_max(1, folded);
        if (i < decision->steps.count && (folded > 0 || step->node->kind == NODE_DO)) {
            put_spine(sheet, "#", "║");
            sheet->y++;
        }
    }
}

/* The chart of the agent's last decision, else of its next. */
static const struct chart *idle_chart(const struct inspector *inspector)
{
    const struct match *match = inspector->session->timeline->match;
    const struct chart *chart = inspector->entries > 0
                                    ? inspector->history.entries.items[inspector->entries - 1].chart
                                    : NULL;
    for (int32_t timer = 0; !chart && timer < match_brain(match, inspector->agent)->timers.count;
         timer++)
        chart = schedule_chart(match, inspector->agent, timer);
    return chart;
}

void panel_chart(const struct inspector *inspector, struct sheet *sheet)
{
    const struct decision *decision = inspector_decision(inspector);
    const struct chart *chart = decision ? decision->chart : idle_chart(inspector);
    if (!chart) {
        sheet_text(sheet, 0, STYLE_BOLD, "Its brain has no chart that runs.");
        return;
    }
    sheet_text(sheet, 0, INK_PLAIN, "%s: %s%s", chart_title(chart).text, chart->help,
               decision ? "" : " (not running in this tick; n finds the next run)");
    if (decision && !inspector->unfolded) {
        put_folded(inspector, sheet, decision);
        panel_put_machines(inspector, sheet, NULL);
        return;
    }
    sheet->y++;
    flowchart_draw(sheet, chart,
                   decision
                       ? &(struct flow_marks){&inspector->log, decision, inspector_step(inspector)}
                       : NULL);
}
