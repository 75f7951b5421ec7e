/* The panel that compares a branch with the original. */
#include "core/text.h"
#include "query/explain.h"
#include "view/inspector/panels.h"

static const char *const timeline_names[] = {"original", "branch"};

static void put_side(const struct inspector *inspector, struct sheet *sheet, int32_t side,
                     const char *text)
{
    const bool shown = inspector->session->timeline == inspector->session->sides[side];
    canvas_printf(&sheet->canvas, 0, sheet->y, shown ? STYLE_BOLD : INK_PLAIN, "%c%s",
                  shown ? '>' : ' ', timeline_names[side]);
    sheet_text(sheet, 10, shown ? STYLE_BOLD : INK_PLAIN, "%s", text);
}

static struct line ending(const struct result *result)
{
    const struct outcome *outcome = &result->outcome;
    struct line line = !outcome->over        ? line_of("undecided")
                       : outcome->winner < 0 ? line_of("no winner")
                                             : line_of("team %d wins", outcome->winner);
    line_add(&line, " at %s\nscore", text_clock(result->ticks).text);
    for (int32_t team = 0; team < outcome->teams; team++)
        line_add(&line, "%s%d", team > 0 ? "-" : " ", outcome->score[team]);
    return line;
}

static void put_changes(const struct session *session, struct sheet *sheet)
{
    enum { SHOWN = 4 };
    const struct timeline *branch = session->sides[CHANGED];
    const struct whatif *whatif = &session->whatif;
    const int32_t last = script_edits_at(&branch->script, branch->end + 1).first;
    const uint32_t style = INK_MAGENTA | STYLE_BOLD;
    sheet_text(sheet, 0, style, "From tick %d:", whatif->tick);
    if (whatif->reloaded.text[0])
        sheet_text(sheet, 0, style, "the brain %s, as it is now", whatif->reloaded.text);
    for (int32_t i = int_max(script_edits_at(&branch->script, whatif->tick).first, last - SHOWN);
         i < last; i++)
        sheet_text(sheet, 0, style, "%s",
                   edit_text(branch->setup, &branch->script.edits.items[i]).text);
    if (whatif->played)
        sheet_text(sheet, 0, style, "your new orders");
}

void panel_whatif(const struct inspector *inspector, struct sheet *sheet)
{
    const struct whatif *whatif = &inspector->session->whatif;
    const struct fork_report *report = &whatif->report;
    const struct difference *first = &report->first;
    put_changes(inspector->session, sheet);
    sheet_heading(sheet, "first difference");
    if (first->found) {
        const int32_t later = first->tick - whatif->tick;
        sheet_text(sheet, 0, INK_PLAIN, "%s, tick %d (%s%s)",
                   first->agent < 0 ? "the world"
                                    : setup_title(session_setup(inspector->session), first->agent),
                   first->tick, later > 0 ? explain_ticks(later).text : "at once",
                   later > 0 ? " later" : "");
        for (int32_t side = ORIGINAL; side <= CHANGED; side++)
            put_side(inspector, sheet, side, first->words[side].text);
    } else {
        sheet_text(sheet, 0, INK_PLAIN,
                   report->stopped ? "None so far." : "None: the match is the same.");
    }
    if (report->idle_pin.text[0])
        sheet_text(sheet, 0, INK_PLAIN, "%s", report->idle_pin.text);
    sheet_heading(sheet, report->stopped ? "outcomes (stopped early)" : "outcomes");
    for (int32_t side = ORIGINAL; side <= CHANGED; side++)
        put_side(inspector, sheet, side, ending(&report->results[side]).text);
    sheet_text(sheet, 0, INK_FAINT, "%sA ? on the map is a ghost: an agent in the other timeline.",
               session_setup(inspector->session)->person ? "A stand-in plays what you have not. "
                                                         : "");
}
