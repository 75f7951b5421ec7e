/* Pins and rewinds, and the focus that pays for them. What has been spent is written in the
 * recording itself, so quitting and resuming gives none back. */
#include <stdlib.h>
#include <string.h>

#include "session/session.h"

const struct focus_rules usual_focus = {3, 100, 3 * TICKS_PER_SECOND, 0};

static int32_t focus_spent(const struct timeline *timeline)
{
    int32_t spent = 0;
    for (int32_t i = 0; i < timeline->script.remarks.count; i++)
        if (timeline->script.remarks.items[i].kind == REMARK_FOCUS)
            spent += (int32_t)fix_clamp(strtol(timeline->script.remarks.items[i].text, NULL, 10),
                                        -99, 99);
    return spent;
}

struct puzzle_moves session_moves(const struct session *session)
{
    const struct script *script = &session->timeline->script;
    struct puzzle_moves moves = {0};
    for (int32_t i = script_edits_at(script, session_first_tick(session)).first;
         i < script->edits.count; i++)
        if (session_on_branch(session) && script->edits.items[i].kind == EDIT_PIN &&
            moves.count < PUZZLE_PIN_LIMIT)
            moves.pins[moves.count++] = script->edits.items[i];
    return moves;
}

int32_t session_focus(const struct session *session)
{
    const enum stakes stakes = session_stakes(session);
    if (stakes == STAKES_PUZZLE)
        return int_max(0, session->options.puzzle->terms.par - session_moves(session).count);
    if ((stakes != STAKES_SCORE && stakes != STAKES_LIFE) || session_on_branch(session))
        return -1;
    return int_max(0, session->options.focus.points - focus_spent(session->timeline));
}

static void pay(struct timeline *timeline, int32_t points)
{
    timeline_remark(timeline,
                    remark_of(timeline->end, REMARK_FOCUS, NOBODY, fix_text(fix_of(points)).text));
}

static bool is_still_kept(struct session *session, const char *recording)
{
    const struct save_hook *save_hook = &session->options.save_hook;
    session->done |= save_hook->keep && !save_hook->keep(save_hook->self, recording);
    return !session->done;
}

/* The nearest living agent with the same brain on its team that has no pin, or NOBODY. */
static int32_t neighbour_of(const struct match *match, int32_t agent)
{
    const struct agent_info own = match_agent(match, agent);
    int32_t nearest = NOBODY;
    fix least = INT64_MAX;
    for (int32_t other = 0; other < match->agent_count; other++) {
        const struct agent_info info = match_agent(match, other);
        if (info.alive && info.team == own.team &&
            match_brain(match, other) == match_brain(match, agent) && !match_pin_on(match, other) &&
            vec3_distance(info.at, own.at) < least) {
            nearest = other;
            least = vec3_distance(info.at, own.at);
        }
    }
    return nearest;
}

static bool pin_for_focus(struct session *session, struct force force)
{
    struct timeline *timeline = session->timeline;
    const struct focus_rules *rules = &session->options.focus;
    const int32_t first = force.agent, usual = pin_usual_ticks(timeline->setup->game);
    if (!is_still_kept(session, NULL))
        return false;
    force.ticks = usual == PIN_PHASE ? usual : usual * rules->pin_percent / 100;
    pay(timeline, 1);
    for (int32_t i = 0; i <= rules->spread && force.agent != NOBODY; i++) {
        timeline_edit(timeline, (struct edit){.kind = EDIT_PIN, .force = force});
        force.agent = neighbour_of(timeline->match, first);
    }
    *LIST_PUSH(session->paid_pins) = *match_pin_on(timeline->match, first);
    session->generation++;
    session_rest(session);
    session_say(session, "Pinned, for one focus; %d left. p goes on.", session_focus(session));
    return true;
}

static bool pin_in_puzzle(struct session *session, struct force force)
{
    const struct puzzle *puzzle = session->options.puzzle;
    const struct puzzle_moves moves = session_moves(session);
    const int32_t now = timeline_tick(session->timeline);
    int32_t earlier = 0;
    for (int32_t i = 0; i < moves.count; i++)
        earlier += moves.pins[i].tick <= now;
    if (!puzzle_may_pin(puzzle, force.agent))
        session_say(session, "Here only the %s's minds may be pinned: Tab picks another.",
                    side_names[puzzle->terms.side]);
    else if (now >= puzzle_end(puzzle) || session->timeline->match->head->over)
        session_say(session, "It is too late: Home goes back to the start.");
    else if (earlier >= puzzle->terms.par)
        session_say(session, "No pin is left: u takes them back.");
    else {
        struct timeline *branch = timeline_branch(session->timeline);
        /* The pins that came later were for another future. */
        int32_t kept = 0;
        for (int32_t i = 0; i < branch->script.edits.count; i++)
            if (branch->script.edits.items[i].kind != EDIT_PIN ||
                branch->script.edits.items[i].tick <= now)
                branch->script.edits.items[kept++] = branch->script.edits.items[i];
        branch->script.edits.count = kept;
        force.ticks = pin_usual_ticks(branch->setup->game);
        timeline_edit(branch, (struct edit){.kind = EDIT_PIN, .force = force});
        session_adopt(session, branch, NULL);
        session_say(session, "Pinned. p plays it out; u takes it back.");
        return true;
    }
    return false;
}

bool session_pin(struct session *session, struct force force)
{
    const enum stakes stakes = session_stakes(session);
    const struct timeline *timeline = session->timeline;
    const bool now = timeline_tick(timeline) == timeline->end && !timeline->finished;
    if (stakes == STAKES_PUZZLE)
        return pin_in_puzzle(session, force);
    if (now && session_focus(session) > 0)
        return pin_for_focus(session, force);
    if (stakes == STAKES_LIFE) {
        session_say(session,
                    session_focus(session) == 0
                        ? "You have no focus left."
                        : "That is the past: u goes back to it, for one focus; End goes to now.");
        return false;
    }
    force.ticks = force.ticks ? force.ticks : pin_usual_ticks(timeline->setup->game);
    return session_edit(session, &(struct edit){.kind = EDIT_PIN, .force = force}, 1);
}

void session_settle_pins(struct session *session)
{
    const struct match *match = session->timeline->match;
    for (int32_t i = session->paid_pins.count - 1; i >= 0 && !session_on_branch(session); i--) {
        const struct pin *paid = &session->paid_pins.items[i];
        bool holds = false, changed = false, known = false;
        for (const struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++)
            if (pin->since == paid->since &&
                strcmp(pin->force.node.text, paid->force.node.text) == 0) {
                known = true;
                holds |= pin->until > match_tick(match);
                changed |= pin->force.changed;
            }
        if (holds && !changed)
            continue;
        if (known && !changed) {
            pay(session->timeline, -1);
            session_say(session, "The pin changed nothing, so its focus is given back.");
        }
        session->paid_pins.items[i] = session->paid_pins.items[--session->paid_pins.count];
    }
}

/* Far enough to reach the decision behind the last thing that happened, if that ended the match. */
static int32_t rewind_goal(const struct session *session)
{
    enum { MARGIN = TICKS_PER_SECOND / 2 };
    const struct timeline *timeline = session->timeline;
    const int32_t span = session->options.focus.rewind_ticks;
    int32_t goal = timeline->end - span;
    for (int32_t i = timeline->events.count - 1; timeline->finished && i >= 0; i--) {
        const struct event *event = &timeline->events.items[i];
        if (event->tick >= timeline->end - span && event->cause_agent >= 0 &&
            event->cause_tick >= timeline->end - 2 * span)
            goal = int_min(goal, event->cause_tick - MARGIN);
    }
    return int_max(0, goal);
}

/* In a game of turns a few seconds may be nothing that the person did, so it goes on to a move of
 * theirs. */
static int32_t last_move_before(const struct timeline *timeline, int32_t tick)
{
    const struct script *script = &timeline->script;
    int32_t i = script_orders_at(script, tick + 1).first - 1;
    while (i >= 0 && !script->orders.items[i].by_person)
        i--;
    return timeline->setup->game->rules.awaits && i >= 0 ? script->orders.items[i].tick : tick;
}

static bool rewind_for_focus(struct session *session)
{
    struct timeline *old = session->timeline;
    const int32_t spent = focus_spent(old), goal = last_move_before(old, rewind_goal(session));
    if (!is_still_kept(session, NULL))
        return false;
    old->stop = NULL;
    timeline_seek(old, goal);
    struct timeline *timeline = timeline_branch(old);
    timeline->branched_at = NO_BRANCH;
    script_cut(&timeline->script, goal);
    /* Notes on what has been undone move to where it was undone from. */
    for (int32_t i = SPAN_AT_TICK(old->script.remarks, goal + 1).first;
         i < old->script.remarks.count; i++)
        if (old->script.remarks.items[i].kind == REMARK_NOTE)
            timeline_remark(
                timeline, remark_of(goal, REMARK_NOTE, NOBODY, old->script.remarks.items[i].text));
    pay(timeline, spent + 1 - focus_spent(timeline));
    session->timeline = session->sides[ORIGINAL] = timeline;
    session->paid_pins.count = 0;
    session->generation++;
    session_record(session, session->options.notes.purpose);
    timeline->stop = session->options.stop;
    is_still_kept(session, recorder_path(timeline));
    timeline_free(old);
    session_say(session, "Gone back, for one focus; %d left. i pins a step, and p goes on.",
                session_focus(session));
    return true;
}

bool session_undo(struct session *session)
{
    const enum stakes stakes = session_stakes(session);
    const struct timeline *timeline = session->timeline;
    if (stakes == STAKES_PUZZLE) {
        session_drop_branch(session);
        session_goto(session, session_first_tick(session));
        session_say(session, "The puzzle is as it began.");
        return true;
    }
    if (stakes == STAKES_LIFE && session_focus(session) > 0 && timeline->end > 0)
        return rewind_for_focus(session);
    session_say(session, stakes != STAKES_LIFE ? "Going back is free here: < steps back a second."
                         : timeline->end > 0   ? "You have no focus left."
                                               : "Nothing has happened yet.");
    return false;
}
