/* Going to what is looked for: a decision, a query's match, an event, a cause. */
#include "match/spelling.h"
#include "query/explain.h"
#include "view/session.h"

bool inspector_open_at(struct session *session, const char *query, struct error *error)
{
    int32_t at;
    struct condition *condition = condition_new(session->timeline->match, query, &at, error);
    if (!condition)
        return false;
    struct searcher searcher;
    struct hit hit;
    searcher_for_conditions(&searcher, session->setup, &condition, 1);
    const bool found =
        search_forward(session->timeline, &searcher, 0, TICK_LIMIT, NULL, &hit) == SEARCH_FOUND;
    searcher_free(&searcher);
    session->inspector.search = condition;
    inspector_open(session);
    if (found)
        inspector_show_hit(session, &hit);
    return found || error_set(error, "'%.200s' never holds in this match", query);
}

/* With one life the decisions of the latest tick can be read, though it cannot be left. */
static int32_t search_limit(const struct session *session)
{
    return session_horizon(session) + session_has_one_life(session);
}

/* Goes to the searcher's next hit, and frees it. `what` names what was looked for. */
static bool go_find(struct session *session, struct searcher *searcher, int32_t way,
                    const char *what, struct hit *hit)
{
    struct timeline *timeline = session->timeline;
    const int32_t tick = timeline_tick(timeline);
    const int32_t limit = search_limit(session);
    const enum search_end end =
        way > 0 ? search_forward(timeline, searcher, tick + 1, limit, session->options.stop, hit)
                : search_backward(timeline, searcher, tick, session->options.stop, hit);
    searcher_free(searcher);
    if (end == SEARCH_STOPPED)
        session_say(session, "Stopped.");
    else if (end == SEARCH_NOTHING)
        session_say(session, "No %s %s.", way > 0 ? "later" : "earlier", what);
    else
        inspector_show_hit(session, hit);
    return end == SEARCH_FOUND;
}

void inspector_next_decision(struct session *session, int32_t way)
{
    struct searcher searcher;
    struct hit hit;
    const int32_t agent = session->inspector.agent;
    searcher_for_decisions(&searcher, agent);
    go_find(session, &searcher, way,
            line_of("decision by %s", setup_name(session->setup, agent)).text, &hit);
}

static void go_find_any(struct session *session, struct condition *const *conditions, int32_t count,
                        int32_t way, const char *what, const char *found)
{
    struct searcher searcher;
    struct hit hit;
    searcher_for_conditions(&searcher, session->setup, conditions, count);
    if (go_find(session, &searcher, way, what, &hit))
        session_say(session, "%s: %s", found, condition_text(conditions[hit.condition]));
}

void inspector_next_break(struct session *session, int32_t way)
{
    if (session->breakpoints.count == 0)
        session_say(session, "There is no breakpoint. Set one with :break QUERY");
    else
        go_find_any(session, session->breakpoints.items, session->breakpoints.count, way,
                    "breakpoint", "Breakpoint");
}

void inspector_next_match(struct session *session, int32_t way)
{
    if (!session->inspector.search)
        session_say(session, "Nothing has been searched for yet: press /");
    else
        go_find_any(session, &session->inspector.search, 1, way, "match", "Found (m next, M back)");
}

void inspector_search(struct session *session)
{
    struct condition *const *search = &session->inspector.search;
    if (!*search) {
        inspector_next_match(session, 1);
        return;
    }
    struct searcher searcher;
    struct hit hit;
    const int32_t next = timeline_tick(session->timeline) + 1;
    const char *verdict = "Found (m next, M back)";
    searcher_for_conditions(&searcher, session->setup, search, 1);
    enum search_end end = search_forward(session->timeline, &searcher, next, search_limit(session),
                                         session->options.stop, &hit);
    if (end == SEARCH_NOTHING) {
        end = search_backward(session->timeline, &searcher, next, session->options.stop, &hit);
        verdict = "Found, looking back";
    }
    searcher_free(&searcher);
    if (end == SEARCH_FOUND)
        inspector_show_hit(session, &hit);
    else
        verdict = end == SEARCH_STOPPED ? "Stopped" : "Not found in the whole match";
    session_say(session, "%s: %s", verdict, condition_text(*search));
}

static bool is_major(const struct session *session, const struct event *event)
{
    return event_type_of(session->setup->game, event)->weight == EVENT_MAJOR;
}

static struct line event_words(const struct session *session, const struct event *event)
{
    const struct line words = event_message(
        session->timeline->match, event,
        match_viewer(session->timeline->match, match_person(session->timeline->match)));
    if (words.text[0])
        return words;
    return line_of("%s %s", setup_name(session->setup, event->agent),
                   event_text(session->setup, event).text);
}

void inspector_next_event(struct session *session, int32_t way)
{
    const struct timeline *timeline = session->timeline;
    const struct span now = SPAN_AT_TICK(timeline->events, timeline_tick(timeline));
    for (int32_t i = way > 0 ? now.first + now.count : now.first - 1;
         i >= 0 && i < timeline->events.count; i += way) {
        const struct event event = timeline->events.items[i];
        if (!is_major(session, &event))
            continue;
        inspector_show_hit(session,
                           &(struct hit){.tick = event.tick, .agent = event.agent, .step = -1});
        session_say(session, "%s", event_words(session, &event).text);
        return;
    }
    session_say(session, "No %s event on the time bar.", way > 0 ? "later" : "earlier");
}

/* The latest event that a brain caused; one that a person caused counts only if there is no other
 * in the last few seconds. */
static const struct event *latest_caused(const struct session *session)
{
    const struct timeline *timeline = session->timeline;
    const struct event *latest = NULL;
    for (int32_t i = SPAN_AT_TICK(timeline->events, timeline_tick(timeline) + 1).first - 1; i >= 0;
         i--) {
        const struct event *event = &timeline->events.items[i];
        if (latest && latest->tick - event->tick > 4 * TICKS_PER_SECOND)
            break;
        if (!is_major(session, event) || event->cause_agent < 0)
            continue;
        if (!timeline->match->person[event->cause_agent])
            return event;
        latest = latest ? latest : event;
    }
    return latest;
}

void inspector_find_cause(struct session *session)
{
    const struct event *found = latest_caused(session);
    if (!found) {
        session_say(session, "Nothing has happened yet that a decision caused.");
        return;
    }
    const struct event event = *found;
    session->inspector.panel = PANEL_DECISION;
    inspector_show_hit(
        session, &(struct hit){.tick = event.cause_tick, .agent = event.cause_agent, .step = -1});
    session_say(session, "%s later: %s", explain_ticks(event.tick - event.cause_tick).text,
                event_words(session, &event).text);
}

void inspector_follow(struct session *session)
{
    const struct step *step = inspector_step(&session->inspector);
    if (!step || step->origin.agent < 0)
        return;
    const int32_t follower = session->inspector.agent, from = timeline_tick(session->timeline);
    inspector_show_hit(
        session, &(struct hit){.tick = step->origin.tick, .agent = step->origin.agent, .step = -1});
    session_say(session, "%s took this over in tick %d.", setup_name(session->setup, follower),
                from);
}
