/* From what happened to the decision behind it, and from there to the choices behind that. */
#include <string.h>

#include "match/spelling.h"
#include "query/explain.h"
#include "view/inspector/inspector.h"

enum { TRAIL_LIMIT = 200, OWN_TICKS = 15 * TICKS_PER_SECOND, BRAIN_TICKS = 4 * TICKS_PER_SECOND };

void inspector_leave_trail(struct inspector *inspector)
{
    if (inspector->trail.count == TRAIL_LIMIT)
        memmove(inspector->trail.items, inspector->trail.items + 1,
                (size_t)--inspector->trail.count * sizeof *inspector->trail.items);
    *LIST_PUSH(inspector->trail) = inspector_whereabouts(inspector);
}

void inspector_retrace(struct inspector *inspector)
{
    if (inspector->trail.count > 0)
        inspector_go_back_to(inspector, inspector->trail.items[--inspector->trail.count]);
    else
        session_say(inspector->session, "No jump has been made that Backspace could take back.");
}

/* Whoever of an event's two is not its cause, or NOBODY. */
static int32_t victim_of(const struct event *event)
{
    if (event->agent >= 0 && event->agent != event->cause_agent)
        return event->agent;
    return event->target >= 0 && event->target != event->cause_agent ? event->target : NOBODY;
}

/* What lately befell the viewer comes first, and then what a brain did, and then anything. */
static const struct event *latest_caused(const struct session *session)
{
    const struct timeline *timeline = session->timeline;
    const struct viewer viewer = session_viewer(session);
    const struct event *latest = NULL, *by_brain = NULL;
    for (int32_t i = SPAN_AT_TICK(timeline->events, timeline_tick(timeline) + 1).first - 1; i >= 0;
         i--) {
        const struct event *event = &timeline->events.items[i];
        if (event->tick < session_first_tick(session))
            break;
        if (latest && (latest->tick - event->tick > OWN_TICKS ||
                       (timeline->match->head->over && by_brain == latest)))
            break;
        if (event_type_of(timeline->setup->game, event)->weight != EVENT_MAJOR ||
            event->cause_agent < 0)
            continue;
        latest = latest ? latest : event;
        if (timeline->match->person[event->cause_agent])
            continue;
        if (viewer_holds(viewer, victim_of(event)))
            return event;
        by_brain = by_brain || latest->tick - event->tick > BRAIN_TICKS ? by_brain : event;
    }
    return by_brain ? by_brain : latest;
}

/* A goal that was never reached has no event behind it, only the mind that stands in its way. */
static void find_obstacle_to_goal(struct inspector *inspector)
{
    struct session *session = inspector->session;
    const struct puzzle_solution solution =
        puzzle_solve(session->options.puzzle, false, session->options.stop);
    if (solution.moves.count == 0) {
        session_say(session, "What you want has not happened, and no one mind stands in its way.");
        return;
    }
    inspector_leave_trail(inspector);
    inspector_show_hit(inspector, &(struct hit){.tick = session_first_tick(session),
                                                .agent = solution.moves.pins[0].force.agent,
                                                .step = -1});
    session_say(session,
                "What you want does not happen, and %s's choices are why. n goes through them.",
                setup_title(session_setup(session), inspector->agent));
}

void inspector_find_cause(struct inspector *inspector)
{
    struct session *session = inspector->session;
    const struct puzzle *puzzle = session->options.puzzle;
    const struct puzzle_moves moves = puzzle ? session_moves(session) : (struct puzzle_moves){0};
    const struct event *found = latest_caused(session);
    struct event event;
    bool is_event = true;
    if (puzzle && puzzle_find_mishap(puzzle, &moves, &event, &is_event) && event.cause_agent >= 0) {
        found = &event;
    } else if (puzzle && puzzle->conditions[0] && !puzzle_try(puzzle, &moves, NULL)) {
        find_obstacle_to_goal(inspector);
        return;
    }
    if (!found) {
        session_say(session, "Nothing has happened yet that a decision caused.");
        return;
    }
    event = *found;
    inspector_leave_trail(inspector);
    inspector->panel = PANEL_DECISION;
    inspector_show_hit(
        inspector, &(struct hit){.tick = event.cause_tick, .agent = event.cause_agent, .step = -1});
    if (!is_event) {
        session_say(session, "This is what you have to keep from happening.");
        return;
    }
    inspector->across = (struct whereabouts){event.tick, victim_of(&event), -1, PANEL_DECISION};
    session_say(session, "%s later: %s%s", explain_ticks(event.tick - event.cause_tick).text,
                event_words(session->timeline->match, &event, session_viewer(session)).text,
                inspector->across.agent >= 0 ? "  (w: the victim's side)" : "");
}

void inspector_cross(struct inspector *inspector)
{
    const struct whereabouts here = inspector_whereabouts(inspector), there = inspector->across;
    if (there.agent == NOBODY) {
        session_say(inspector->session,
                    there.tick > 0 ? "That had no victim, so there is no other side to see."
                                   : "w crosses between a cause and its victim: press ! first.");
        return;
    }
    inspector_go_back_to(inspector, there);
    inspector->across = here;
    session_say(inspector->session, "The side of %s. w crosses back.",
                setup_title(session_setup(inspector->session), there.agent));
}

static bool made(const struct inspector *inspector, const struct step *step,
                 const struct origin *origin)
{
    const struct node *node = step->node;
    const struct verb *verbs = session_setup(inspector->session)->game->verbs;
    if (node->kind != NODE_DO || !origin->deed)
        return node->kind == NODE_DO && node->line == origin->line;
    for (int32_t i = 0; i < step->orders.count; i++)
        if (strcmp(verbs[inspector->log.orders.items[step->orders.first + i].verb].name,
                   origin->deed) == 0)
            return true;
    return node->call && strcmp(node->call->signature->name, origin->deed) == 0;
}

/* The selected step's or, if it read nothing that was chosen, that of the last one that did. */
static struct origin origin_in_view(const struct inspector *inspector)
{
    const struct decision *decision = inspector_decision(inspector);
    struct origin origin =
        decision ? inspector_step(inspector)->origin : (struct origin){.agent = NOBODY};
    for (int32_t i = decision ? decision->steps.count - 1 : -1; origin.agent == NOBODY && i >= 0;
         i--)
        origin = decision_step(&inspector->log, decision, i)->origin;
    return origin;
}

void inspector_follow(struct inspector *inspector)
{
    struct session *session = inspector->session;
    const struct origin origin = origin_in_view(inspector);
    const int32_t follower = inspector->agent, from = timeline_tick(session->timeline);
    if (origin.agent == NOBODY || inspector->age < 0) {
        session_say(session, "This decision reads no earlier choice. N goes to the one before it.");
        return;
    }
    inspector_leave_trail(inspector);
    inspector_show_hit(inspector,
                       &(struct hit){.tick = origin.tick, .agent = origin.agent, .step = -1});
    for (int32_t i = 0; i < inspector->log.steps.count; i++)
        if (made(inspector, &inspector->log.steps.items[i], &origin))
            inspector->step = i;
    session_say(session, "%s took this over in tick %d. Backspace goes back.",
                setup_title(session_setup(session), follower), from);
}
