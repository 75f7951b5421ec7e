/* The panels of plain values: knobs, and an agent's state. */
#include "brain/evaluate.h"
#include "match/schedule.h"
#include "match/spelling.h"
#include "view/inspector/panels.h"

const char tag_knob[] = "a knob";

void panel_knobs(const struct inspector *inspector, struct sheet *sheet)
{
    struct knob_row row;
    for (int32_t i = 0; (row = inspector_knob(inspector, i)).knob; i++) {
        const struct knob *knob = row.knob;
        const bool selected = i == inspector->knob, changed = row.value != row.at_start;
        const uint32_t style = selected                  ? STYLE_BOLD
                               : knob->use == KNOB_SETUP ? INK_FAINT
                                                         : INK_PLAIN;
        const int32_t top = sheet->y;
        sheet_pair(
            sheet, 2, style, row.name.text, changed ? INK_MAGENTA | STYLE_BOLD : style,
            line_of("%s%s", changed ? "*" : "", value_text(&knob->form, row.value).text).text);
        if (selected) {
            canvas_text(&sheet->canvas, 0, top, STYLE_BOLD | STYLE_REVERSE | STYLE_CURSOR, ">");
            sheet_text(sheet, 4, INK_CYAN, "%s (%s)", knob->help,
                       knob->use == KNOB_SETUP ? "fixed for this match" : knob_range(knob).text);
            sheet_focus(sheet, top);
        }
        sheet_tag(sheet, top, tag_knob, i);
    }
}

static void put_variables(const struct inspector *inspector, struct sheet *sheet)
{
    const struct match *match = inspector->session->timeline->match;
    const struct brain *brain = match_brain(match, inspector->agent);
    const int32_t own = brain->variables.count, count = own + brain->team_variables.count;
    sheet_heading(sheet,
                  line_of("its brain, %s%s", brain->name, count > 0 ? ", remembers" : "").text);
    for (int32_t i = 0; i < count; i++) {
        const struct variable *variable =
            i < own ? &brain->variables.items[i] : &brain->team_variables.items[i - own];
        if (!*variable->name)
            continue;
        const struct memory *memory =
            schedule_variable(match, inspector->agent, i < own ? i : i - own, i >= own);
        sheet_pair(sheet, 2, INK_PLAIN,
                   line_of("%s%s", i < own ? "" : "team ", variable->name).text, INK_PLAIN,
                   readings_text(&(struct walk){.think.match = match, .brain = brain},
                                 &variable->form, memory->value)
                       .text);
    }
}

void panel_put_detail(const struct inspector *inspector, struct sheet *sheet)
{
    const struct match *match = inspector->session->timeline->match;
    struct buffer text = {0};
    if (session_setup(inspector->session)->game->drawing.detail &&
        match_agent(match, inspector->agent).alive)
        session_setup(inspector->session)->game->drawing.detail(match, inspector->agent, &text);
    if (text.length > 0) {
        sheet_heading(sheet, "about it");
        sheet_text(sheet, 0, INK_PLAIN, "%s", text.data);
    }
    buffer_free(&text);
}

static void put_fields(const struct inspector *inspector, struct sheet *sheet,
                       const struct field *fields, int32_t agent)
{
    for (const struct field *field = fields; field && field->name; field++)
        sheet_pair(sheet, 2, INK_PLAIN, field->name, INK_PLAIN,
                   words_value(session_setup(inspector->session), &field->form,
                               field->read(inspector->session->timeline->match, agent), 2)
                       .text);
}

void panel_state(const struct inspector *inspector, struct sheet *sheet)
{
    const struct match *match = inspector->session->timeline->match;
    const struct game *game = session_setup(inspector->session)->game;
    const int32_t agent = inspector->agent;
    const struct agent_info info = match_agent(match, agent);
    panel_put_detail(inspector, sheet);
    panel_put_machines(inspector, sheet, NULL);
    put_variables(inspector, sheet);
    sheet_heading(sheet, "its fields, for queries");
    sheet_pair(sheet, 2, INK_PLAIN, "team", INK_PLAIN, line_of("%d", info.team).text);
    sheet_pair(
        sheet, 2, INK_PLAIN, "x, y", INK_PLAIN,
        line_of("%s, %s", fix_text_rounded(info.at.x, 2).text, fix_text_rounded(info.at.y, 2).text)
            .text);
    put_fields(inspector, sheet, game->agent_fields, agent);
    for (int32_t hold = 1; hold <= session_setup(inspector->session)->hold_count; hold++)
        if (match_held(match, agent, hold))
            sheet_text(
                sheet, 2, INK_GREEN, "holds: %s",
                order_text(session_setup(inspector->session), match_held(match, agent, hold)).text);
    if (game->world_fields)
        sheet_heading(sheet, "the world's");
    put_fields(inspector, sheet, game->world_fields, NOBODY);
    if (inspector->session->breakpoints.all.count > 0)
        sheet_heading(sheet, "breakpoints");
    for (int32_t i = 0; i < inspector->session->breakpoints.all.count; i++)
        sheet_text(sheet, 2, INK_PLAIN, "%s",
                   condition_text(inspector->session->breakpoints.all.items[i]));
    if (session_setup(inspector->session)->warnings.count > 0)
        sheet_heading(sheet, "the map's warnings");
    for (int32_t i = 0; i < session_setup(inspector->session)->warnings.count; i++)
        sheet_text(sheet, 0, INK_PLAIN, "%s",
                   session_setup(inspector->session)->warnings.items[i].text);
}
