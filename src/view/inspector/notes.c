/* Notes: a text, and what was on the screen when it was written. */
#include "view/match_screen.h"

struct remark note_of_view(const struct match_screen *screen, enum remark_kind kind,
                           const char *text)
{
    const struct whereabouts place = inspector_whereabouts(&screen->inspector);
    const int32_t overlay = screen->picture.overlay;
    struct remark remark = remark_of(place.tick, kind, place.agent, text);
    remark.viewpoint = (struct viewpoint){
        place.step, word_of(panel_names[place.panel]),
        word_of(overlay < 0 ? ""
                            : session_setup(screen->session)->game->drawing.overlays[overlay])};
    for (char *space = remark.viewpoint.overlay.text; *space; space++)
        *space = (char)(*space == ' ' ? '_' : *space);
    return remark;
}

static void show(struct match_screen *screen, const struct remark *remark)
{
    const struct viewpoint *viewpoint = &remark->viewpoint;
    struct word overlay = viewpoint->overlay;
    for (char *space = overlay.text; *space; space++)
        *space = (char)(*space == '_' ? ' ' : *space);
    screen->picture.overlay =
        TABLE_FIND(session_setup(screen->session)->game->drawing.overlays, overlay.text);
    inspector_go_back_to(
        &screen->inspector,
        (struct whereabouts){
            remark->tick, remark->about, viewpoint->step,
            (enum panel)int_max(0, TABLE_FIND(panel_names, viewpoint->panel.text))});
}

/* The index of the note after or before a remark, or -1. */
static int32_t note_beside(const struct script *script, int32_t index, int32_t way)
{
    for (index += way; index >= 0 && index < script->remarks.count; index += way)
        if (script->remarks.items[index].kind == REMARK_NOTE)
            return index;
    return -1;
}

void note_show_next(struct match_screen *screen, int32_t way)
{
    const struct timeline *timeline = screen->session->timeline;
    const struct script *script = &timeline->script;
    int32_t *note = &screen->inspector.note;
    const int32_t from =
        *note >= 0 ? *note
                   : SPAN_AT_TICK(script->remarks, timeline_tick(timeline)).first - (way > 0);
    *note = note_beside(script, int_min(from, script->remarks.count), way);
    if (*note >= 0)
        show(screen, &script->remarks.items[*note]);
    else
        session_say(screen->session, note_beside(script, -1, 1) < 0
                                         ? "There is no note: :note TEXT writes one."
                                     : way > 0 ? "That was the last note."
                                               : "That was the first note.");
}

void note_open_recording(struct match_screen *screen, int32_t tick)
{
    const struct script *script = &screen->session->timeline->script;
    const struct remark *place = tick < 0 ? script_last_remark(script, REMARK_PLACE) : NULL;
    const int32_t first = note_beside(script, SPAN_AT_TICK(script->remarks, tick).first - 1, 1);
    const bool noted = first >= 0 && (tick < 0 || script->remarks.items[first].tick == tick);
    screen->inspector.note = noted ? first : -1;
    if (noted || place)
        show(screen, noted ? &script->remarks.items[first] : place);
}

const char *note_on_show(const struct match_screen *screen, struct line *heading)
{
    const struct puzzle *puzzle = screen->session->options.puzzle;
    const struct script *script = &screen->session->timeline->script;
    const int32_t index = screen->inspector.note;
    if (puzzle) {
        const bool solved = screen->attempt.solved;
        *heading = line_of("%s%s", solved ? "Solved: " : "", puzzle->terms.title.text);
        if (!puzzle->terms.story[0] && !solved)
            line_add(heading, puzzle->terms.goal.text[0] ? ". Make this happen:"
                                                         : ". Keep this from happening:");
        return solved && puzzle->terms.lesson[0] ? puzzle->terms.lesson
               : puzzle->terms.story[0]          ? puzzle->terms.story
               : puzzle->terms.goal.text[0]      ? puzzle->terms.goal.text
                                                 : puzzle->terms.avoid.text;
    }
    if (index < 0 || index >= script->remarks.count ||
        script->remarks.items[index].kind != REMARK_NOTE)
        return "";
    int32_t number = 0, count = 0;
    for (int32_t i = -1; (i = note_beside(script, i, 1)) >= 0; count++)
        number += i <= index;
    *heading = line_of("Note %d of %d: Space goes on, T back, Esc hides it", number, count);
    return script->remarks.items[index].text;
}
