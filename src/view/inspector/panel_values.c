/* The panels of plain values: knobs, and an agent's state. */
#include "match/spelling.h"
#include "view/session.h"

void panel_knobs(struct session *session, struct sheet *sheet)
{
    const struct setup *setup = session->setup;
    const fix *values = session->timeline->match->knobs;
    for (int32_t i = 0; i < setup->knob_count; i++) {
        const struct knob *knob = &setup->game->knobs[i];
        const bool selected = i == session->inspector.knob,
                   changed = values[i] != setup->settings.knobs[i];
        const uint32_t style = selected                  ? STYLE_BOLD
                               : knob->use == KNOB_SETUP ? INK_FAINT
                                                         : INK_PLAIN;
        const int32_t top = sheet->y;
        sheet_pair(
            sheet, 2, style, knob->name, changed ? INK_MAGENTA | STYLE_BOLD : style,
            line_of("%s%s", changed ? "*" : "", value_text(&knob->form, values[i]).text).text);
        if (!selected)
            continue;
        canvas_text(&sheet->canvas, 0, top, STYLE_BOLD | STYLE_REVERSE, ">");
        sheet_text(sheet, 4, INK_CYAN, "%s (%s)", knob->help,
                   knob->use == KNOB_SETUP ? "fixed for this match" : knob_range(knob).text);
        sheet_focus(sheet, top);
    }
}

void panel_put_detail(const struct session *session, struct sheet *sheet)
{
    const struct match *match = session->timeline->match;
    struct buffer text = {0};
    if (session->setup->game->detail && match_agent(match, session->inspector.agent).alive)
        session->setup->game->detail(match, session->inspector.agent, &text);
    if (text.length > 0) {
        sheet_heading(sheet, "about it");
        sheet_text(sheet, 0, INK_PLAIN, "%s", text.data);
    }
    buffer_free(&text);
}

static void put_fields(const struct session *session, struct sheet *sheet,
                       const struct field *fields, int32_t agent)
{
    for (const struct field *field = fields; field && field->name; field++)
        sheet_pair(sheet, 2, INK_PLAIN, field->name, INK_PLAIN,
                   words_value(session->setup, &field->form,
                               field->read(session->timeline->match, agent), 2)
                       .text);
}

void panel_state(struct session *session, struct sheet *sheet)
{
    const struct match *match = session->timeline->match;
    const struct game *game = session->setup->game;
    const int32_t agent = session->inspector.agent;
    const struct agent_info info = match_agent(match, agent);
    panel_put_detail(session, sheet);
    sheet_heading(sheet, "its fields, for queries");
    sheet_pair(sheet, 2, INK_PLAIN, "team", INK_PLAIN, line_of("%d", info.team).text);
    sheet_pair(
        sheet, 2, INK_PLAIN, "x, y", INK_PLAIN,
        line_of("%s, %s", fix_text_rounded(info.at.x, 2).text, fix_text_rounded(info.at.y, 2).text)
            .text);
    put_fields(session, sheet, game->agent_fields, agent);
    for (int32_t hold = 1; hold <= session->setup->hold_count; hold++)
        if (match_held(match, agent, hold))
            sheet_text(sheet, 2, INK_GREEN, "holds: %s",
                       order_text(session->setup, match_held(match, agent, hold)).text);
    if (game->world_fields)
        sheet_heading(sheet, "the world's");
    put_fields(session, sheet, game->world_fields, NOBODY);
    if (session->breakpoints.count > 0)
        sheet_heading(sheet, "breakpoints");
    for (int32_t i = 0; i < session->breakpoints.count; i++)
        sheet_text(sheet, 2, INK_PLAIN, "%s", condition_text(session->breakpoints.items[i]));
    if (session->setup->warnings.count > 0)
        sheet_heading(sheet, "the map's warnings");
    for (int32_t i = 0; i < session->setup->warnings.count; i++)
        sheet_text(sheet, 0, INK_PLAIN, "%s", session->setup->warnings.items[i].text);
}
