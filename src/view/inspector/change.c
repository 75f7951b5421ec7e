/* Changing what happens: forces, pins and knobs; and going between the two timelines. */
#include <stdlib.h>

#include "query/explain.h"
#include "view/inspector/panels.h"

/* After a force or a pin, the same step is still the selected one. */
static void refresh_keeping_step(struct inspector *inspector)
{
    const int32_t step = inspector->step;
    inspector_refresh(inspector);
    if (step >= 0 && step < inspector->log.steps.count && inspector->log.steps.items[step].forced)
        inspector->step = step;
}

void inspector_edit(struct inspector *inspector, const struct edit *edit)
{
    if (!session_edit(inspector->session, edit, 1))
        return;
    refresh_keeping_step(inspector);
    if (inspector->panel == PANEL_KNOBS)
        return;
    inspector->panel = PANEL_WHATIF;
    session_compare(inspector->session);
}

static void overrule(struct inspector *inspector, const char *result, bool pins)
{
    const struct force force = {
        inspector->agent, word_of(inspector_decision(inspector)->chart->name),
        word_of(inspector_step(inspector)->node->name), word_of(result), .ticks = 0};
    if (!pins)
        inspector_edit(inspector, &(struct edit){.kind = EDIT_FORCE, .force = force});
    else if (session_pin(inspector->session, force))
        refresh_keeping_step(inspector);
}

static void offer_candidates(struct inspector *inspector, const struct step *step, bool pins)
{
    const struct decision_log *log = &inspector->log;
    int32_t *order = explain_ranking(log, step);
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate =
            &log->candidates.items[step->candidates.first + order[i]];
        const char *title = candidate_title(inspector, candidate);
        const struct line note = line_of(
            "%s%s%s %s",
            strcmp(title, candidate->name.text) == 0 ? "" : line_of("%s, ", title).text,
            candidate->failed >= 0 ? "out" : fix_text_rounded(candidate->score, 2).text,
            order[i] == step->winner ? " (taken):" : ":",
            explain_candidate(session_setup(inspector->session), log, step, candidate).text);
        chooser_add(&inspector->results, order[i], candidate->name.text, note.text)->disabled =
            candidate->failed >= 0 && !pins;
    }
    if (step->winner >= 0)
        chooser_add(&inspector->results, step->candidates.count, "none", "it finds nothing");
    free(order);
}

static void choose_result(struct inspector *inspector, bool pins)
{
    const struct step *step = inspector_step(inspector);
    struct chooser *results = &inspector->results;
    if (step->node->kind == NODE_ASK || step->node->kind == NODE_ROLL) {
        overrule(inspector, step->way == 0 ? "no" : "yes", pins);
        return;
    }
    for (int32_t way = 0; step->node->kind != NODE_PICK && way < step->node->way_count; way++)
        chooser_add(results, way, step->node->ways[way].label, way == step->way ? "(taken)" : "");
    offer_candidates(inspector, step, pins);
    results->title = line_of("%s", step->node->text);
    inspector->results_use = pins ? RESULT_PINS : RESULT_FORCES;
    if (results->choices.count == 0)
        session_say(inspector->session, "That pick had no candidates.");
    /* Start on the best of those that were not taken. */
    const int32_t taken = step->node->kind == NODE_PICK ? step->winner : step->way;
    results->at = results->choices.count > 1 && results->choices.items[0].id == taken;
}

void inspector_choose_future(struct inspector *inspector)
{
    const struct step *step = inspector_step(inspector);
    struct chooser *results = &inspector->results;
    offer_candidates(inspector, step, true);
    int32_t kept = 0;
    for (int32_t i = 0; i < results->choices.count; i++) {
        const int32_t id = results->choices.items[i].id;
        if (id < step->candidates.count &&
            inspector->log.candidates.items[step->candidates.first + id].futures > 0)
            results->choices.items[kept++] = results->choices.items[i];
    }
    results->choices.count = kept;
    results->title = line_of("Go into which future?");
    inspector->results_use = RESULT_ENTERS;
}

static bool is_on_a_test(const struct inspector *inspector, const char *deed)
{
    const struct step *step = inspector_step(inspector);
    if (!step)
        session_say(inspector->session,
                    "There is no step here to be %s. n goes to the next decision.", deed);
    else if (step->node->kind == NODE_DO)
        session_say(inspector->session,
                    "That step acts, and cannot be %s. Up and Down choose a test.", deed);
    return step && step->node->kind != NODE_DO;
}

void inspector_force(struct inspector *inspector)
{
    if (inspector->age < 0) {
        session_say(inspector->session,
                    "That has yet to happen, so it can be pinned (i) but not forced.");
        return;
    }
    if (!is_on_a_test(inspector, "forced"))
        return;
    /* The step on the screen is of an earlier tick, and that is where it is forced. */
    if (inspector->age > 0) {
        struct whereabouts place = inspector_whereabouts(inspector);
        place.tick -= inspector->age;
        inspector_go_back_to(inspector, place);
    }
    if (is_on_a_test(inspector, "forced"))
        choose_result(inspector, false);
}

/* A pin holds from now on, so with no decision in this tick the next one is shown first. */
void inspector_pin(struct inspector *inspector)
{
    if (inspector->panel > PANEL_CHART)
        inspector->panel = PANEL_DECISION;
    if (!inspector->foreseeing && (inspector->age > 0 || inspector->step < 0)) {
        inspector->foreseeing = true;
        inspector_refresh(inspector);
        if (inspector->step >= 0) {
            session_say(inspector->session,
                        "This is its next choice. Up and Down choose a step, and i pins it.");
            return;
        }
    }
    if (is_on_a_test(inspector, "pinned"))
        choose_result(inspector, true);
}

void inspector_take_result(struct inspector *inspector)
{
    struct chooser *results = &inspector->results;
    const int32_t chosen = results->chosen;
    const struct line label = results->choices.items[results->at].label;
    chooser_free(results);
    if (chosen != CHOSE_NOTHING)
        overrule(inspector,
                 inspector_step(inspector)->node->kind == NODE_BAG ? fix_text(fix_of(chosen)).text
                                                                   : label.text,
                 inspector->results_use == RESULT_PINS);
}

/* A round step of about a tenth of the value. */
static fix knob_step(const struct knob *knob, fix value)
{
    fix step = knob->form.kind == VALUE_NUMBER ? FIX_ONE / 100 : FIX_ONE;
    for (fix next = step == FIX_ONE ? FIX(10) : FIX(0.1); next * 2 < fix_abs(value);
         next = next < FIX_ONE ? FIX_ONE : next * 10)
        step = next;
    return step;
}

void inspector_nudge_knob(struct inspector *inspector, int32_t way)
{
    const struct knob_row row = inspector_knob(inspector, inspector->knob);
    if (inspector->panel != PANEL_KNOBS || !row.knob)
        return;
    const fix next = knob_clamp(row.knob, row.value + way * knob_step(row.knob, row.value));
    const struct word text = row.knob->form.kind == VALUE_NUMBER
                                 ? fix_text_rounded(next, 3)
                                 : value_text(&row.knob->form, next);
    struct edit edit;
    struct error error;
    if (!edit_parse(session_setup(inspector->session), EDIT_SET,
                    line_of("%s=%s", row.name.text, text.text).text, &edit, &error))
        session_say(inspector->session, "%.190s", error.text);
    else if (edit.value != row.value)
        inspector_edit(inspector, &edit);
}

static bool has_branch(struct session *session)
{
    if (!session->sides[CHANGED])
        session_say(session, "There is no branch yet: f, :set or :takeover makes one.");
    return session->sides[CHANGED];
}

void inspector_flip(struct inspector *inspector)
{
    if (!has_branch(inspector->session))
        return;
    session_flip(inspector->session);
    inspector_refresh(inspector);
}

void inspector_undo(struct inspector *inspector)
{
    if (!session_undo(inspector->session))
        return;
    const int32_t own = session_viewer(inspector->session).agent;
    if (own != NOBODY && inspector->agent != NOBODY &&
        !match_agent(inspector->session->timeline->match, inspector->agent).alive)
        inspector->agent = own;
    inspector->foreseeing = true;
    inspector_refresh(inspector);
}

void inspector_find_difference(struct inspector *inspector)
{
    struct session *session = inspector->session;
    const struct remark *saved = script_last_remark(&session->timeline->script, REMARK_DIFFERENCE);
    if (saved && !session->sides[CHANGED]) {
        const struct remark remark = *saved;
        inspector_leave_trail(inspector);
        inspector_show_hit(inspector,
                           &(struct hit){.tick = remark.tick, .agent = remark.about, .step = -1});
        session_say(session, "The first difference. In the original: %.150s", remark.text);
        return;
    }
    if (!has_branch(session))
        return;
    session_compare(session);
    const struct difference *first = &session->whatif.report.first;
    const int32_t side = session_on_branch(session);
    if (!first->found) {
        session_say(session, "The two timelines do not differ.");
        return;
    }
    inspector_leave_trail(inspector);
    inspector_show_hit(inspector, &(struct hit){first->tick, first->agent, first->charts[side],
                                                first->steps[side], 0});
    session_say(session, "The first difference. In the other timeline: %.150s",
                first->words[!side].text);
}
