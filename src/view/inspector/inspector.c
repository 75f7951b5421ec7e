#include "query/explain.h"
#include "view/session.h"

enum { RECALL_TICKS = 3 * TICKS_PER_SECOND };

void inspector_free(struct inspector *inspector)
{
    decision_log_free(&inspector->log);
    match_free(inspector->after);
    match_free(inspector->ghost);
    history_free(&inspector->history);
    condition_free(inspector->search);
    chooser_free(&inspector->results);
}

const struct step *inspector_step(const struct inspector *inspector)
{
    return inspector->step < 0 ? NULL : &inspector->log.steps.items[inspector->step];
}

static const struct decision *decision_with_step(const struct decision_log *log, int32_t step)
{
    for (int32_t i = 0; i < log->decisions.count; i++) {
        const struct span steps = log->decisions.items[i].steps;
        if (step >= steps.first && step < steps.first + steps.count)
            return &log->decisions.items[i];
    }
    return NULL;
}

const struct decision *inspector_decision(const struct inspector *inspector)
{
    return decision_with_step(&inspector->log, inspector->step);
}

const struct decision *inspector_main_decision(const struct inspector *inspector)
{
    return reason_main_decision(&inspector->log, inspector->agent);
}

/* `step` is within the decision, or -1 for the one that settled it. */
static void select_step(struct inspector *inspector, const struct decision *decision, int32_t step)
{
    if (decision && (step < 0 || step >= decision->steps.count))
        step =
            reason_of(inspector->after->setup, &inspector->log, decision, (struct novelty){0}).step;
    inspector->step = decision ? decision->steps.first + step : -1;
    inspector->scroll = 0;
}

/* A brain that thinks a few times a second is mostly acting on what it last decided. */
static void recall_decision(struct session *session)
{
    struct inspector *inspector = &session->inspector;
    struct timeline *timeline = session->timeline;
    const int32_t now = timeline_tick(timeline);
    struct decision_log seen = {.brief = true, .narrow = true, .agent = inspector->agent};
    struct match *match = match_new(session->setup);
    timeline_load(timeline, match, int_max(0, now - RECALL_TICKS));
    while (match_tick(match) < now) {
        timeline_run(timeline, match, &(struct tick_input){.log = &seen});
        if (seen.decisions.count > 0)
            inspector->age = now - seen.decisions.items[0].tick;
    }
    if (inspector->age > 0) {
        timeline_load(timeline, match, now - inspector->age);
        timeline_run(timeline, match, &(struct tick_input){.log = &inspector->log});
    }
    decision_log_free(&seen);
    match_free(match);
}

void inspector_refresh(struct session *session)
{
    struct inspector *inspector = &session->inspector;
    struct timeline *timeline = session->timeline;
    struct timeline *other = session->sides[timeline == session->sides[ORIGINAL]];
    if (!inspector->after)
        inspector->after = match_new(session->setup);
    inspector->log.weighs = true;
    decision_log_clear(&inspector->log);
    match_copy(inspector->after, timeline->match);
    if (!timeline->match->head->over)
        timeline_run(timeline, inspector->after, &(struct tick_input){.log = &inspector->log});
    inspector->age = 0;
    if (!inspector_main_decision(inspector) && !timeline->match->head->over &&
        match_agent(timeline->match, inspector->agent).alive)
        recall_decision(session);
    if (other && !inspector->ghost)
        inspector->ghost = match_new(session->setup);
    if (other)
        timeline_load(other, inspector->ghost, timeline_tick(timeline));
    select_step(inspector, inspector_main_decision(inspector), -1);
}

/* The brain nearest the person, with opponents first: it is most likely the one being wondered at.
 */
static int32_t agent_of_interest(const struct match *match)
{
    const int32_t person = match_person(match);
    const struct agent_info own = match_agent(match, int_max(0, person));
    int32_t best = int_max(0, person);
    fix least = INT64_MAX;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct agent_info info = match_agent(match, agent);
        const fix apart =
            FIX(1e8) * ((info.team == own.team) + (match->seats[agent].next_due == TIMER_STOPPED));
        const fix distance = vec3_distance(info.at, own.at) + apart;
        if (info.alive && !match->person[agent] && distance < least) {
            best = agent;
            least = distance;
        }
    }
    return best;
}

void inspector_open(struct session *session)
{
    const struct match *match = session->timeline->match;
    const int32_t agent = session->inspector.agent;
    if (agent == NOBODY ||
        (!session->paused && (!match_agent(match, agent).alive || match->person[agent])))
        session->inspector.agent = agent_of_interest(match);
    session->paused = true;
    session->looking = session->camera.pinned = session->skipping = false;
    session->queued = session->turn_left = 0;
    session->message = (struct line){""};
    inspector_refresh(session);
}

void inspector_goto(struct session *session, int32_t tick)
{
    struct timeline *timeline = session->timeline;
    interrupter *stop = session->options.stop;
    const int32_t goal = int_clamp(tick, 0, session_horizon(session));
    timeline_seek(timeline, int_min(goal, timeline->end));
    while (timeline_tick(timeline) < goal && !timeline_waits(timeline, timeline->match) &&
           !(timeline_tick(timeline) % 64 == 63 && stop && stop()) && timeline_step(timeline, NULL))
        continue;
    if (tick < 0)
        session_say(session, "This is the start of the match.");
    else if (timeline_tick(timeline) < tick && timeline->match->head->over)
        session_say(session, "The match is over: %s.", match_outcome(timeline->match).why);
    else if (timeline_tick(timeline) < tick && timeline_waits(timeline, timeline->match))
        session_say(session, "The match waits for your move: p goes back to it.");
    else if (goal < tick)
        session_say(session, session_has_one_life(session)
                                 ? "With one life, the future has to be played: p goes on."
                                 : "The match stops here.");
    inspector_refresh(session);
}

void inspector_show_hit(struct session *session, const struct hit *hit)
{
    struct inspector *inspector = &session->inspector;
    if (hit->agent >= 0)
        inspector->agent = hit->agent;
    if (inspector->panel > PANEL_HISTORY)
        inspector->panel = PANEL_DECISION;
    inspector_goto(session, hit->tick);
    for (int32_t i = 0; hit->chart && inspector->age == 0 && i < inspector->log.decisions.count;
         i++) {
        const struct decision *decision = &inspector->log.decisions.items[i];
        if (decision->agent == hit->agent && decision->chart == hit->chart)
            select_step(inspector, decision, hit->step);
    }
}

void inspector_next_agent(struct session *session, int32_t way)
{
    const struct match *match = session->timeline->match;
    int32_t agent = session->inspector.agent;
    do
        agent = (agent + way + match->agent_count) % match->agent_count;
    while (agent != session->inspector.agent && !match_agent(match, agent).alive);
    session->inspector.agent = agent;
    inspector_refresh(session);
}

void inspector_next_step(struct session *session, int32_t way)
{
    struct inspector *inspector = &session->inspector;
    const struct decision *decision = decision_with_step(&inspector->log, inspector->step + way);
    if (inspector->step >= 0 && decision && decision->agent == inspector->agent)
        inspector->step += way;
    inspector->scroll = 0;
}
