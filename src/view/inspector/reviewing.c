/* `r`: the review of a match, worked out between keys. */
#include "core/clock.h"
#include "view/inspector/panels.h"
#include "view/review_plot.h"

#define SLICE (20 * MILLISECOND)

void inspector_end_review(struct inspector *inspector)
{
    review_free(inspector->review);
    inspector->review = NULL;
    inspector->panel = inspector->panel == PANEL_REVIEW ? PANEL_DECISION : inspector->panel;
}

bool inspector_is_reviewing(const struct inspector *inspector)
{
    return inspector->review && inspector->generation == inspector->session->generation &&
           review_progress(inspector->review) < 100;
}

void inspector_review_work(struct inspector *inspector)
{
    const int64_t deadline = clock_now() + SLICE;
    while (inspector_is_reviewing(inspector) && clock_now() < deadline)
        review_work(inspector->review);
}

void inspector_review(struct inspector *inspector)
{
    struct session *session = inspector->session;
    const struct turning_point *points;
    const struct viewer viewer = session_viewer(session);
    if (session->options.puzzle || session->timeline->end == 0 ||
        (session_stakes(session) != STAKES_NONE && !session->sides[ORIGINAL]->finished)) {
        session_say(session, session->options.puzzle
                                 ? "A puzzle has no review."
                                 : "A review has to wait until the match is over.");
        return;
    }
    if (!inspector->review) {
        inspector->review = review_new(session->timeline, int_max(0, viewer.team), viewer.agent);
        inspector->turning_point = -1;
        inspector_review_work(inspector);
    }
    const int32_t count = review_turning_points(inspector->review, &points);
    if (count > 0 && (inspector->panel == PANEL_REVIEW || inspector->turning_point >= 0)) {
        const struct turning_point point =
            points[inspector->turning_point = (inspector->turning_point + 1) % count];
        inspector_show_hit(inspector,
                           &(struct hit){.tick = point.tick, .agent = point.agent, .step = -1});
    } else if (inspector->panel == PANEL_REVIEW && inspector_is_reviewing(inspector)) {
        session_say(session, "No turning point has been found yet.");
    }
    inspector->panel = PANEL_REVIEW;
}

void inspector_try_better(struct inspector *inspector)
{
    struct session *session = inspector->session;
    const struct turning_point *points;
    review_turning_points(inspector->review, &points);
    const struct turning_point point =
        inspector->turning_point < 0 ? (struct turning_point){0} : points[inspector->turning_point];
    if (point.swing >= 0 || (!point.is_choice && point.pin.ticks == 0)) {
        session_say(session, inspector->turning_point < 0 ? "r goes to a turning point first."
                                                          : "Nothing better was found here.");
        return;
    }
    timeline_seek(session->timeline, int_max(0, point.tick - point.is_choice));
    if (session_play_on(session)) {
        script_cut(&session->timeline->script, session->timeline->end);
        timeline_stand_in(session->timeline);
        if (point.pin.ticks > 0)
            timeline_edit(session->timeline, (struct edit){.kind = EDIT_PIN, .force = point.pin});
        session_say(
            session,
            "A branch with the better choice: p watches it, :takeover plays it, b flips back.");
    }
    inspector_refresh(inspector);
}

void panel_review(const struct inspector *inspector, struct sheet *sheet)
{
    enum { ROWS = 5 };
    const struct timeline *timeline = inspector->session->timeline;
    const struct turning_point *points;
    const int32_t count = review_turning_points(inspector->review, &points),
                  progress = review_progress(inspector->review);
    const double now = review_value_at(inspector->review, timeline_tick(timeline));
    sheet_pair(sheet, 0, STYLE_BOLD,
               session_viewer(inspector->session).agent == NOBODY ? "Team 0's chance here"
                                                                  : "Your chance here",
               STYLE_BOLD, now < 0 ? "" : line_of("about %.0f%%", 100 * now).text);
    sheet_make_room(sheet, ROWS);
    review_plot(inspector->review, &sheet->canvas,
                (struct rect){0, sheet->y, sheet->canvas.width - 1, ROWS}, timeline->end);
    sheet->y += ROWS;
    sheet_heading(sheet, progress < 100 ? line_of("working: %d%%", progress / 10 * 10).text
                                        : "turning points");
    for (int32_t i = 0; i < count; i++) {
        const int32_t top = sheet->y;
        sheet_text(sheet, 2, i == inspector->turning_point ? STYLE_BOLD : INK_PLAIN, "%s  %s",
                   text_clock(points[i].tick).text, points[i].text.text);
        canvas_printf(&sheet->canvas, 0, top, INK_MAGENTA | STYLE_BOLD | STYLE_REVERSE, "%c",
                      'A' + i);
        if (i == inspector->turning_point)
            sheet_focus(sheet, top);
    }
    if (count == 0 && progress == 100)
        sheet_text(sheet, 0, INK_PLAIN, "%s", review_without_turns(inspector->review));
}
