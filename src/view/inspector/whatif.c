#include <stdlib.h>
#include <unistd.h>

#include "query/explain.h"
#include "view/session.h"

static bool may_branch(struct session *session)
{
    if (session_has_one_life(session))
        session_say(session, "One life: you may read every mind, but not change what happens.");
    return !session_has_one_life(session);
}

/* Makes a new timeline the branch, in place of any other. */
static void adopt(struct session *session, struct timeline *branch)
{
    struct timeline *old = session->sides[CHANGED];
    const bool continues = old && session->timeline == old;
    const bool replaces = continues && old->end == old->branched_at && branch->end == old->end;
    if (!continues)
        session->whatif = (struct whatif){.tick = branch->end};
    session->whatif.tick = int_min(session->whatif.tick, branch->end);
    session->whatif.reported_end = -1;
    session->timeline = session->sides[CHANGED] = branch;
    session_record(session, PURPOSE_BRANCH);
    /* The new recording holds all that one did which never got past its first tick. */
    if (replaces && recorder_path(old) && recorder_path(branch))
        unlink(recorder_path(old));
    timeline_free(old);
    history_free(&session->inspector.history);
}

static void describe_edits(struct session *session)
{
    const struct script *script = &session->timeline->script;
    const struct span first = script_edits_at(script, session->whatif.tick);
    const int32_t last = script_edits_at(script, session->timeline->end + 1).first;
    struct line *text = &session->whatif.text;
    *text = line_of("From tick %d:", session->whatif.tick);
    for (int32_t i = int_max(first.first, last - 4); i < last; i++)
        line_add(text, "\n%s", edit_text(session->setup, &script->edits.items[i]).text);
    if (session->whatif.played)
        line_add(text, "\nyour new orders");
}

bool whatif_edit(struct session *session, const struct edit *edits, int32_t count)
{
    struct error error;
    if (!may_branch(session))
        return false;
    struct timeline *branch =
        fork_branch(session->timeline, edits, count, session->options.stop, &error);
    if (!branch) {
        session_say(session, "%.190s", error.text);
        return false;
    }
    session_say(session, "New branch: %s. b flips back.",
                edit_text(session->setup, &edits[count - 1]).text);
    adopt(session, branch);
    const int32_t step = session->inspector.step;
    inspector_refresh(session);
    if (edits[0].kind == EDIT_FORCE && step >= 0 && step < session->inspector.log.steps.count &&
        session->inspector.log.steps.items[step].forced)
        session->inspector.step = step;
    if (session->inspector.panel != PANEL_KNOBS && edits[0].kind != EDIT_SEAT)
        session->inspector.panel = PANEL_WHATIF;
    if (session->inspector.panel == PANEL_WHATIF)
        whatif_compare(session);
    return true;
}

bool whatif_play_on(struct session *session)
{
    if (!may_branch(session))
        return false;
    session_say(session, "You changed the past: this is a branch, and the original is kept.");
    adopt(session, timeline_branch(session->timeline));
    return true;
}

void whatif_compare(struct session *session)
{
    struct whatif *whatif = &session->whatif;
    const int32_t played_to = whatif->played ? session->sides[CHANGED]->end : whatif->tick;
    if (whatif->reported_end == played_to && !whatif->report.stopped)
        return;
    struct timeline *copies[2];
    for (int32_t side = ORIGINAL; side <= CHANGED; side++) {
        struct timeline *timeline = session->sides[side];
        const int32_t cursor = timeline_tick(timeline);
        timeline_seek(timeline, whatif->tick);
        copies[side] = timeline_branch(timeline);
        timeline_seek(timeline, cursor);
    }
    const int32_t recorded[2] = {session->sides[ORIGINAL]->end, played_to};
    whatif->report =
        fork_compare(copies, recorded, session->options.notes.tick_limit, session->options.stop);
    whatif->reported_end = played_to;
    describe_edits(session);
    timeline_free(copies[ORIGINAL]);
    timeline_free(copies[CHANGED]);
}

static void force_to(struct session *session, const char *result)
{
    const struct inspector *inspector = &session->inspector;
    const struct force force = {inspector->agent,
                                word_of(inspector_decision(inspector)->chart->name),
                                word_of(inspector_step(inspector)->node->name),
                                word_of(result),
                                0,
                                false,
                                false};
    whatif_edit(session, &(struct edit){.kind = EDIT_FORCE, .force = force}, 1);
}

static void offer_candidates(struct session *session, const struct step *step)
{
    const struct decision_log *log = &session->inspector.log;
    int32_t *order = explain_ranking(log, step);
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *candidate =
            &log->candidates.items[step->candidates.first + order[i]];
        const struct line note = line_of(
            "%s%s %s", candidate->failed >= 0 ? "out" : fix_text_rounded(candidate->score, 2).text,
            order[i] == step->winner ? " (taken):" : ":",
            explain_candidate(session->setup, log, step, candidate).text);
        chooser_add(&session->inspector.results, order[i], candidate->name.text, note.text)
            ->disabled = candidate->failed >= 0;
    }
    free(order);
}

void whatif_force(struct session *session)
{
    const struct step *step = inspector_step(&session->inspector);
    struct chooser *results = &session->inspector.results;
    if (!step || step->node->kind == NODE_DO) {
        session_say(session,
                    step ? "That step acts, and cannot be forced. Up and Down choose a test."
                         : "There is no step here to force. n goes to the next decision.");
        return;
    }
    if (session->inspector.age > 0) {
        /* The step on the screen is of an earlier tick, and that is where it is forced. */
        const int32_t index = session->inspector.step;
        inspector_goto(session, timeline_tick(session->timeline) - session->inspector.age);
        session->inspector.step = index;
        step = &session->inspector.log.steps.items[index];
    }
    if (step->node->kind == NODE_ASK || step->node->kind == NODE_ROLL) {
        force_to(session, step->way == 0 ? "no" : "yes");
        return;
    }
    for (int32_t way = 0; way < step->weights.count; way++)
        chooser_add(results, way, step->node->ways[way].label, way == step->way ? "(taken)" : "");
    offer_candidates(session, step);
    results->title = line_of("%s", step->node->text);
    if (results->choices.count == 0)
        session_say(session, "That pick had no candidates.");
    /* Start on the best of those that were not taken. */
    const int32_t taken = step->node->kind == NODE_BAG ? step->way : step->winner;
    results->at = results->choices.count > 1 && results->choices.items[0].id == taken;
}

void whatif_choose(struct session *session, int32_t key)
{
    struct chooser *results = &session->inspector.results;
    chooser_key(results, key);
    if (!results->done)
        return;
    const int32_t chosen = results->chosen;
    const struct line label = results->choices.items[results->at].label;
    chooser_free(results);
    if (chosen != CHOSE_NOTHING)
        force_to(session, inspector_step(&session->inspector)->node->kind == NODE_BAG
                              ? fix_text(fix_of(chosen)).text
                              : label.text);
}

void whatif_take_over(struct session *session, int32_t agent)
{
    const struct match *match = session->timeline->match;
    if (agent != NOBODY && !match_agent(match, agent).alive) {
        session_say(session, "%s is not in the match at this tick.",
                    setup_name(session->setup, agent));
        return;
    }
    LIST(struct edit) edits = {0};
    for (int32_t other = 0; other < match->agent_count; other++)
        if (match->person[other] != (other == agent))
            *LIST_PUSH(edits) =
                (struct edit){.kind = EDIT_SEAT, .index = other, .value = other == agent};
    if (edits.count == 0) {
        session_say(session, agent == NOBODY ? "Brains play everyone already."
                                             : "You play that one already.");
    } else if (whatif_edit(session, edits.items, edits.count)) {
        timeline_give(session->timeline, NULL, 0);
        session->whatif.played = true;
        session_say(session, "New branch: %s. p goes on.",
                    agent == NOBODY
                        ? "brains play everyone"
                        : line_of("you play %s", setup_name(session->setup, agent)).text);
    }
    free(edits.items);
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

void whatif_nudge_knob(struct session *session, int32_t way)
{
    if (session->inspector.panel != PANEL_KNOBS)
        return;
    const struct knob *knob = &session->setup->game->knobs[session->inspector.knob];
    const fix now = session->timeline->match->knobs[session->inspector.knob];
    const fix next = knob_clamp(knob, now + way * knob_step(knob, now));
    const struct word text =
        knob->form.kind == VALUE_NUMBER ? fix_text_rounded(next, 3) : value_text(&knob->form, next);
    struct edit edit;
    struct error error;
    if (!edit_parse(session->setup, EDIT_SET, line_of("%s=%s", knob->name, text.text).text, &edit,
                    &error))
        session_say(session, "%.190s", error.text);
    else if (edit.value != now)
        whatif_edit(session, &edit, 1);
}

static bool has_branch(struct session *session)
{
    if (!session->sides[CHANGED])
        session_say(session, "There is no branch yet: f, :set or :takeover makes one.");
    return session->sides[CHANGED];
}

void whatif_flip(struct session *session)
{
    if (!has_branch(session))
        return;
    const int32_t tick = timeline_tick(session->timeline),
                  side = session->timeline == session->sides[ORIGINAL];
    session->timeline = session->sides[side];
    history_free(&session->inspector.history);
    /* Looking at the original must not play it on behind its person's back. */
    const bool bounded =
        side == ORIGINAL && session->setup->person && tick > session->timeline->end;
    session_say(session, side == CHANGED ? "This is the branch."
                         : bounded       ? "This is the original, as far as you played it."
                                         : "This is the original.");
    inspector_goto(session, bounded ? session->timeline->end : tick);
}

void whatif_find_difference(struct session *session)
{
    if (!has_branch(session))
        return;
    whatif_compare(session);
    const struct difference *first = &session->whatif.report.first;
    if (!first->found) {
        session_say(session, "The two timelines do not differ.");
        return;
    }
    inspector_show_hit(
        session,
        &(struct hit){.tick = first->tick,
                      .agent = first->agent,
                      .chart = first->charts[session->timeline != session->sides[ORIGINAL]],
                      .step = first->steps[0]});
    session_say(session, "The first difference. In the other timeline: %s",
                first->words[session->timeline == session->sides[ORIGINAL]].text);
}
