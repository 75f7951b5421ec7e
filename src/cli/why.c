#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "query/explain.h"
#include "screens/opening.h"

static void begin_record(struct buffer *out, const struct inspector *inspector, const char *chart,
                         const char *node, const char *text)
{
    json_record(out, "why");
    json_whole(out, "tick", timeline_tick(inspector->session->timeline) - inspector->age);
    json_agent(out, "agent", session_setup(inspector->session), inspector->agent);
    json_text(out, "chart", chart);
    json_text(out, "node", node);
    json_text(out, "text", text);
}

static struct line instead_of_a_decision(const struct inspector *inspector)
{
    const struct timeline *timeline = inspector->session->timeline;
    const struct match *match = timeline->match;
    const struct remark *all = timeline->script.remarks.items;
    const int32_t side = match_agent(match, inspector->agent).team != 0;
    for (int32_t i = timeline->script.remarks.count - 1; match->program[inspector->agent] && i >= 0;
         i--)
        if (all[i].kind == REMARK_WHY && all[i].about == side && all[i].tick <= match_tick(match))
            return line_of("its program said, in tick %d: %s", all[i].tick, all[i].text);
    return line_of("no decision in this tick, or in the 3 s before it");
}

static void put_why(struct buffer *out, const struct inspector *inspector, bool json)
{
    const struct setup *setup = session_setup(inspector->session);
    const struct decision *decision = inspector_decision(inspector);
    const struct line text =
        decision ? inspector_reason(inspector, decision).text : instead_of_a_decision(inspector);
    if (json) {
        begin_record(out, inspector, decision ? decision->chart->name : NULL,
                     decision ? inspector_step(inspector)->node->name : NULL, text.text);
        json_end_record(out);
        return;
    }
    buffer_printf(out, "%s, tick %d: %s\n", setup_name(setup, inspector->agent),
                  timeline_tick(inspector->session->timeline) - inspector->age, text.text);
    for (int32_t i = 0; decision && i < decision->steps.count; i++) {
        const struct step *step = decision_step(&inspector->log, decision, i);
        buffer_printf(out, "%s %s\n", step == inspector_step(inspector) ? " >" : "  ",
                      explain_step(setup, &inspector->log, decision->agent, step).text);
    }
}

static struct line obstacle_words(const struct obstacle_test *obstacle)
{
    return line_of(obstacle->numbers.text[0] ? "%s (%s)" : "%s%s", obstacle->text.text,
                   obstacle->numbers.text);
}

static void put_why_not(struct buffer *out, const struct inspector *inspector,
                        const struct whynot *answer, bool json)
{
    const struct obstacle_test *all = answer->obstacles;
    if (!json) {
        buffer_printf(out, "%s, tick %d: %s\n",
                      setup_name(session_setup(inspector->session), inspector->agent),
                      timeline_tick(inspector->session->timeline), answer->verdict.text);
        for (int32_t i = 0; i < answer->count; i++)
            buffer_printf(out, "  %d. %s.%s: %s\n", i + 1, all[i].chart->name, all[i].name,
                          obstacle_words(&all[i]).text);
        return;
    }
    begin_record(out, inspector, answer->count > 0 ? all->chart->name : NULL,
                 answer->count > 0 ? all->name : NULL, answer->verdict.text);
    json_array(out, "obstacles");
    for (int32_t i = 0; i < answer->count; i++) {
        json_object(out, NULL);
        json_text(out, all[i].node ? "node" : "timer", all[i].name);
        json_text(out, "text", obstacle_words(&all[i]).text);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_record(out);
}

static bool answer(const struct request *request, struct inspector *inspector, struct error *error)
{
    const char *verb = request_value(request, OPTION_NOT);
    const bool json = request_value(request, OPTION_JSON);
    struct buffer out = {0};
    if (verb &&
        !whynot_of(inspector->session->timeline, inspector->agent,
                   session_viewer(inspector->session).agent, verb, &inspector->whynot, error))
        return request_blame(OPTION_NOT, error);
    if (verb) {
        inspector->age = 0;
        put_why_not(&out, inspector, &inspector->whynot, json);
    } else {
        put_why(&out, inspector, json);
    }
    output_finish(&out);
    return true;
}

enum status command_why(const struct request *request)
{
    struct error error = {0};
    struct opening opening = {0};
    int32_t at = -1;
    bool ok = request_ticks(request, OPTION_AT, &at, &error);
    if (ok && (at < 0 || !request_value(request, OPTION_AGENT))) {
        error_set(&error, "why needs a tick and an agent: --at TICK --agent ID");
        ok = request_blame(at < 0 ? OPTION_AT : OPTION_AGENT, &error);
    }
    ok = ok && opening_read_to(&opening, all_games, request->words.items[0], at, at,
                               output_progress, &error);
    if (ok)
        output_caveat(request->words.items[0], opening.timeline);
    ok = ok &&
         opening_inspect(&opening, request_value(request, OPTION_AGENT),
                         (struct session_options){.unrecorded = true}, at, &error) &&
         answer(request, &opening.screen->inspector, &error);
    opening_close(&opening);
    return ok ? STATUS_OK : output_error(&error);
}
