#include "view/inspector/inspector.h"

#include <stdlib.h>

#include "future/forecast.h"
#include "match/play_on.h"
#include "match/schedule.h"

enum { RECALL_TICKS = 3 * TICKS_PER_SECOND };
/* A machine's diagram has counts unasked, in a match that is this quick to play again. */
enum { COUNTED_AGENT_TICKS = 200000 };

const char *const panel_names[] = {"decision", "chart",        "history", "schedule",
                                   "knobs",    "state",        "what-if", "review",
                                   "why-not",  "route search", NULL};

struct inspector inspector_of(struct session *session)
{
    return (struct inspector){
        .session = session, .agent = NOBODY, .step = -1, .across.agent = NOBODY, .note = -1};
}

static void forget_counts(struct way_counts *counts)
{
    free(counts->tallies);
    match_free(counts->match);
    *counts = (struct way_counts){0};
}

static void forget_matches(struct inspector *inspector)
{
    match_free(inspector->after);
    match_free(inspector->ghost);
    match_free(inspector->recalled);
    match_free(inspector->recalled_after);
    inspector->recalled_after = NULL;
    inspector->after = inspector->ghost = inspector->recalled = NULL;
    history_free(&inspector->history);
    inspector_end_review(inspector);
    forget_counts(&inspector->counts);
}

void inspector_free(struct inspector *inspector)
{
    forget_matches(inspector);
    decision_log_free(&inspector->log);
    condition_free(inspector->search);
    chooser_free(&inspector->results);
    free(inspector->trail.items);
}

const struct step *inspector_step(const struct inspector *inspector)
{
    return inspector->step < 0 ? NULL : &inspector->log.steps.items[inspector->step];
}

const struct decision *inspector_decision(const struct inspector *inspector)
{
    for (int32_t i = 0; i < inspector->log.decisions.count; i++) {
        const struct span steps = inspector->log.decisions.items[i].steps;
        if (inspector->step >= steps.first && inspector->step < steps.first + steps.count)
            return &inspector->log.decisions.items[i];
    }
    return NULL;
}

struct audience inspector_audience(const struct inspector *inspector)
{
    return (struct audience){session_setup(inspector->session),
                             session_viewer(inspector->session).agent,
                             inspector->age > 0 ? inspector->recalled_after : inspector->after};
}

struct reason inspector_reason(const struct inspector *inspector, const struct decision *decision)
{
    return reason_of(inspector_audience(inspector), &inspector->log, decision,
                     history_novelty(&inspector->history, decision));
}

struct study inspector_study(const struct inspector *inspector)
{
    const struct step *step = inspector_step(inspector);
    const struct chooser *results = &inspector->results;
    const struct match *ghost = inspector->ghost;
    struct study study = {
        inspector->agent,
        &inspector->log,
        step,
        step ? step_winner(&inspector->log, step) : NULL,
        ghost && match_tick(ghost) == timeline_tick(inspector->session->timeline) ? ghost : NULL,
        inspector->panel == PANEL_SEARCH ? inspector->search_at : 0};
    /* While a result is being chosen, the choice stands in for the winner. */
    const int32_t choice = results->choices.count > 0 ? results->choices.items[results->at].id : -1;
    if (step && choice >= 0 && choice < step->candidates.count)
        study.winner = &inspector->log.candidates.items[step->candidates.first + choice];
    return study;
}

/* `step` is within the decision, or -1 for the one that settled it. */
static void select_step(struct inspector *inspector, const struct decision *decision, int32_t step)
{
    if (decision && (step < 0 || step >= decision->steps.count))
        step = inspector_reason(inspector, decision).step;
    inspector->step = decision ? decision->steps.first + step : -1;
    inspector->scroll = 0;
}

/* A brain that thinks a few times a second is mostly acting on what it last decided. */
static void recall_decision(struct inspector *inspector)
{
    struct timeline *timeline = inspector->session->timeline;
    const int32_t now = timeline_tick(timeline),
                  tick = history_last_tick(&inspector->history,
                                           now - (inspector->log.decisions.count > 0
                                                      ? TICKS_PER_SECOND / 2
                                                      : RECALL_TICKS),
                                           now);
    if (tick < 0 || tick == now || (inspector->log.decisions.count > 0 && inspector->is_exact))
        return;
    if (!inspector->recalled || match_tick(inspector->recalled) != tick) {
        if (!inspector->recalled)
            inspector->recalled = match_new(timeline->setup);
        timeline_load(timeline, inspector->recalled, tick);
    }
    if (match_tick(inspector->recalled) != tick)
        return;
    match_free(inspector->recalled_after);
    inspector->recalled_after = play_on_copy(inspector->recalled);
    timeline_run(timeline, inspector->recalled_after, &(struct tick_input){.log = &inspector->log});
    inspector->age = now - tick;
}

static void count_ways(struct inspector *inspector)
{
    struct timeline *timeline = inspector->session->timeline;
    struct way_counts *counts = &inspector->counts;
    const struct brain *brain = match_brain(timeline->match, inspector->agent);
    const int32_t team = match_agent(timeline->match, inspector->agent).team;
    struct decision_log log = {.brief = true};
    if (counts->brain != brain || counts->team != team) {
        forget_counts(counts);
        *counts = (struct way_counts){brain, team,
                                      memory_new((size_t)brain->edge_count, sizeof(struct tally)),
                                      match_new(timeline->setup)};
        timeline_load(timeline, counts->match, 0);
    }
    while (match_tick(counts->match) <= timeline->end && !counts->match->head->over &&
           !is_interrupted(timeline->stop)) {
        timeline_run(timeline, counts->match, &(struct tick_input){.log = &log});
        for (const struct decision *each = log.decisions.items;
             each && each < log.decisions.items + log.decisions.count; each++)
            if (each->chart->brain == brain && match_agent(counts->match, each->agent).team == team)
                tally_add(counts->tallies, &log, each);
    }
    decision_log_free(&log);
}

static void read_mind(struct inspector *inspector)
{
    struct timeline *timeline = inspector->session->timeline;
    const struct match *match = timeline->match;
    const bool thinks = !match->head->over && match_agent(match, inspector->agent).alive;
    inspector->entries = history_update(&inspector->history, timeline, inspector->agent,
                                        session_viewer(inspector->session).agent);
    const int32_t ahead =
        thinks && inspector->foreseeing
            ? forecast_of(
                  timeline, inspector->agent, inspector->wanted.text,
                  inspector->session->options.puzzle
                      ? NULL
                      : &(struct outlook){int_max(0, session_viewer(inspector->session).team),
                                          .fogged = session_is_fogged(inspector->session)},
                  &inspector->log)
            : -1;
    inspector->age = -int_max(0, ahead);
    if (thinks && ahead < 0)
        recall_decision(inspector);
    const bool has_machines = match_brain(match, inspector->agent)->machines.count > 0;
    if (inspector->counting ||
        (has_machines && timeline->end * match->agent_count < COUNTED_AGENT_TICKS))
        count_ways(inspector);
}

void inspector_refresh(struct inspector *inspector)
{
    struct session *session = inspector->session;
    struct timeline *timeline = session->timeline,
                    *other = session->sides[!session_on_branch(session)];
    struct decision_log *log = &inspector->log;
    if (inspector->generation != session->generation)
        forget_matches(inspector);
    inspector->generation = session->generation;
    if (!inspector->after)
        inspector->after = match_new(timeline->setup);
    log->finds_influence = log->opens = log->narrow = true;
    log->agent = inspector->agent;
    decision_log_clear(log);
    inspector->age = inspector->entries = 0;
    match_copy(inspector->after, timeline->match);
    const bool readable = !session_hides(session, inspector->agent);
    if (!timeline->match->head->over && readable)
        timeline_run(timeline, inspector->after, &(struct tick_input){.log = log});
    if (readable)
        read_mind(inspector);
    if (other && !inspector->ghost)
        inspector->ghost = match_new(other->setup);
    if (other)
        timeline_load(other, inspector->ghost, timeline_tick(timeline));
    if ((inspector->panel == PANEL_WHATIF && !other) || inspector->panel >= PANEL_WHYNOT)
        inspector->panel = PANEL_DECISION;
    if (inspector->panel == PANEL_WHATIF && session->whatif.reported_end < 0)
        session_compare(session);
    select_step(inspector, reason_main_decision(log, inspector->agent), -1);
    inspector_select_node(inspector, inspector->wanted.text);
}

void inspector_select_node(struct inspector *inspector, const char *name)
{
    const struct decision_log *log = &inspector->log;
    for (int32_t i = 0; *name && i < log->steps.count; i++)
        if (strcmp(log->steps.items[i].node->name, name) == 0)
            inspector->step = i;
}

/* The brain nearest the viewer, with opponents first: it is most likely the one being wondered at.
 */
static int32_t agent_of_interest(const struct session *session)
{
    const struct match *match = session->timeline->match;
    int32_t best = int_max(0, session_viewer(session).agent);
    const struct agent_info own = match_agent(match, best);
    fix least = INT64_MAX;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct agent_info info = match_agent(match, agent);
        const bool barred =
            session->options.puzzle && !puzzle_may_pin(session->options.puzzle, agent);
        const bool users_own = match_brain(match, agent)->path;
        const fix apart = FIX(1e8) * (2 * (info.team == own.team) +
                                      (match->seats[agent].next_due == TIMER_STOPPED) +
                                      4 * !users_own + 8 * barred);
        const fix distance = vec3_distance(info.at, own.at) + apart;
        if (info.alive && !match->person[agent] && distance < least &&
            !session_hides(session, agent)) {
            best = agent;
            least = distance;
        }
    }
    return best;
}

void inspector_open(struct inspector *inspector)
{
    const struct session *session = inspector->session;
    const struct match *match = session->timeline->match;
    const int32_t agent = inspector->agent;
    if (agent == NOBODY || !match_agent(match, agent).alive || match->person[agent] ||
        session_hides(session, agent))
        inspector->agent = agent_of_interest(session);
    /* The match may have been given new orders since. */
    forget_matches(inspector);
    inspector_refresh(inspector);
}

void inspector_goto(struct inspector *inspector, int32_t tick)
{
    session_goto(inspector->session, tick);
    inspector_refresh(inspector);
}

void inspector_show_hit(struct inspector *inspector, const struct hit *hit)
{
    if (hit->agent >= 0)
        inspector->agent = hit->agent;
    if (inspector->panel > PANEL_HISTORY)
        inspector->panel = PANEL_DECISION;
    inspector->foreseeing = false;
    inspector->is_exact = true;
    inspector_goto(inspector, hit->tick);
    inspector->is_exact = false;
    for (int32_t i = 0; inspector->age == 0 && i < inspector->log.decisions.count; i++)
        if (inspector->log.decisions.items[i].chart == hit->chart)
            select_step(inspector, &inspector->log.decisions.items[i], hit->step);
}

struct whereabouts inspector_whereabouts(const struct inspector *inspector)
{
    return (struct whereabouts){timeline_tick(inspector->session->timeline), inspector->agent,
                                inspector->age < 0 ? -1 : inspector->step, inspector->panel};
}

void inspector_go_back_to(struct inspector *inspector, struct whereabouts place)
{
    inspector->agent = place.agent >= 0 ? place.agent : inspector->agent;
    inspector->panel =
        place.panel == PANEL_REVIEW && !inspector->review ? PANEL_DECISION : place.panel;
    inspector->foreseeing = false;
    inspector->is_exact = place.step >= 0;
    inspector_goto(inspector, place.tick);
    inspector->is_exact = false;
    if (place.step >= 0 && place.step < inspector->log.steps.count)
        inspector->step = place.step;
    if (inspector->panel == PANEL_WHATIF)
        session_compare(inspector->session);
}

void inspector_next_agent(struct inspector *inspector, int32_t way)
{
    const struct match *match = inspector->session->timeline->match;
    int32_t agent = inspector->agent;
    do
        agent = (agent + way + match->agent_count) % match->agent_count;
    while (agent != inspector->agent &&
           (!match_agent(match, agent).alive || session_hides(inspector->session, agent) ||
            (inspector->foreseeing && match->person[agent])));
    inspector->agent = agent;
    inspector_refresh(inspector);
}

void inspector_next_step(struct inspector *inspector, int32_t way)
{
    if (inspector->step >= 0)
        inspector->step = int_clamp(inspector->step + way, 0, inspector->log.steps.count - 1);
    inspector->scroll = 0;
}

struct knob_row inspector_knob(const struct inspector *inspector, int32_t index)
{
    const struct match *match = inspector->session->timeline->match;
    const struct setup *setup = match->setup;
    const struct role *role = &setup->roles[match->seats[inspector->agent].role];
    const int32_t own = role->brain->knobs.count;
    if (index < own) {
        const struct knob *knob = &role->brain->knobs.items[index];
        return (struct knob_row){
            knob,
            line_of("%s.%s", side_names[setup->seats.items[inspector->agent].side], knob->name),
            schedule_knobs(match, inspector->agent)[index],
            setup->brain_knobs.items[role->first_knob + index]};
    }
    if ((index -= own) >= setup->knob_count)
        return (struct knob_row){0};
    return (struct knob_row){&setup->game->knobs[index],
                             line_of("%s", setup->game->knobs[index].name), match->knobs[index],
                             setup->settings.knobs[index]};
}
