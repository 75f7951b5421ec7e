/* Going to what is looked for: a decision, a query's match, an event. */
#include "match/spelling.h"
#include "view/inspector/inspector.h"

bool inspector_find_first(struct inspector *inspector, const char *query, struct error *error)
{
    struct timeline *timeline = inspector->session->timeline;
    int32_t at;
    struct condition *condition = condition_new(timeline->match, query, &at, error);
    if (!condition)
        return false;
    struct searcher searcher;
    struct hit hit;
    searcher_for_conditions(&searcher, timeline->setup, &condition, 1);
    const bool found =
        search_forward(timeline, &searcher, 0, TICK_LIMIT, NULL, &hit) == SEARCH_FOUND;
    searcher_free(&searcher);
    condition_free(inspector->search);
    inspector->search = condition;
    if (found)
        inspector_show_hit(inspector, &hit);
    return found || error_set(error, "'%.200s' never holds in this match", query);
}

/* From the tick after the cursor's on, or from the one before `limit` back. */
static enum search_end look(const struct session *session, struct searcher *searcher, int32_t way,
                            int32_t limit, struct hit *hit)
{
    struct timeline *timeline = session->timeline;
    const enum search_end end =
        way > 0 ? search_forward(timeline, searcher, timeline_tick(timeline) + 1,
                                 session_search_limit(session), session->options.stop, hit)
                : search_backward(timeline, searcher, limit, session->options.stop, hit);
    return end == SEARCH_FOUND && hit->tick < session_first_tick(session) ? SEARCH_NOTHING : end;
}

/* Whether a search goes on to the end of the match: some futures have to be played. */
static bool searches_future(const struct session *session)
{
    return session->timeline->finished || session->options.puzzle ||
           (session_search_limit(session) == session->options.notes.tick_limit &&
            !(session_setup(session)->game->rules.awaits &&
              match_person(session->timeline->match) != NOBODY));
}

/* Goes to the searcher's next hit, and frees it. `what` names what was looked for. */
static bool go_find(struct inspector *inspector, struct searcher *searcher, int32_t way,
                    const char *what, struct hit *hit)
{
    struct session *session = inspector->session;
    const enum search_end end = look(session, searcher, way, timeline_tick(session->timeline), hit);
    searcher_free(searcher);
    if (end == SEARCH_STOPPED)
        session_say(session, "Stopped.");
    else if (end == SEARCH_NOTHING)
        session_say(session, "No %s %s%s.", way > 0 ? "later" : "earlier", what,
                    way < 0 || searches_future(session) ? ""
                                                        : " so far; the future is not searched");
    else
        inspector_show_hit(inspector, hit);
    return end == SEARCH_FOUND;
}

void inspector_next_decision(struct inspector *inspector, int32_t way)
{
    struct searcher searcher;
    struct hit hit;
    searcher_for_decisions(&searcher, inspector->agent);
    go_find(
        inspector, &searcher, way,
        line_of("decision by %s", setup_title(session_setup(inspector->session), inspector->agent))
            .text,
        &hit);
}

static void go_find_any(struct inspector *inspector, struct condition *const *conditions,
                        int32_t count, int32_t way, const char *what, const char *found)
{
    struct searcher searcher;
    struct hit hit;
    searcher_for_conditions(&searcher, session_setup(inspector->session), conditions, count);
    if (go_find(inspector, &searcher, way, what, &hit))
        session_say(inspector->session, "%s: %s", found, condition_text(conditions[hit.condition]));
}

void inspector_next_break(struct inspector *inspector, int32_t way)
{
    const struct breakpoints *breakpoints = &inspector->session->breakpoints;
    if (breakpoints->all.count == 0)
        session_say(inspector->session, "There is no breakpoint. Set one with :break QUERY");
    else
        go_find_any(inspector, breakpoints->all.items, breakpoints->all.count, way, "breakpoint",
                    "Breakpoint");
}

void inspector_next_match(struct inspector *inspector, int32_t way)
{
    if (!inspector->search)
        session_say(inspector->session, "Nothing has been searched for yet: press /");
    else
        go_find_any(inspector, &inspector->search, 1, way, "match", "Found (m next, M back)");
}

void inspector_search(struct inspector *inspector)
{
    struct session *session = inspector->session;
    if (!inspector->search) {
        inspector_next_match(inspector, 1);
        return;
    }
    struct searcher searcher;
    struct hit hit;
    const int32_t next = timeline_tick(session->timeline) + 1;
    const char *verdict = "Found (m next, M back)";
    searcher_for_conditions(&searcher, session_setup(session), &inspector->search, 1);
    enum search_end end = look(session, &searcher, 1, next, &hit);
    if (end == SEARCH_NOTHING) {
        end = look(session, &searcher, -1, next, &hit);
        verdict = "Found, looking back";
    }
    searcher_free(&searcher);
    if (end == SEARCH_FOUND)
        inspector_show_hit(inspector, &hit);
    else
        verdict = end == SEARCH_STOPPED      ? "Stopped"
                  : searches_future(session) ? "Not found in the whole match"
                                             : "Not found so far, and the future is not searched";
    session_say(session, "%s: %s", verdict, condition_text(inspector->search));
}

void inspector_next_event(struct inspector *inspector, int32_t way)
{
    struct session *session = inspector->session;
    const struct timeline *timeline = session->timeline;
    const struct span now = SPAN_AT_TICK(timeline->events, timeline_tick(timeline));
    for (int32_t i = way > 0 ? now.first + now.count : now.first - 1;
         i >= 0 && i < timeline->events.count; i += way) {
        const struct event event = timeline->events.items[i];
        if (event_type_of(timeline->setup->game, &event)->weight != EVENT_MAJOR ||
            event.tick < session_first_tick(session))
            continue;
        inspector_show_hit(inspector,
                           &(struct hit){.tick = event.tick, .agent = event.agent, .step = -1});
        session_say(session, "%s",
                    event_words(timeline->match, &event, session_viewer(session)).text);
        return;
    }
    session_say(session, "No %s event on the time bar.", way > 0 ? "later" : "earlier");
}
