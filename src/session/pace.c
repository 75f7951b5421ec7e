/* How time passes in a session, and how orders get into it. */
#include <string.h>

#include "match/spelling.h"
#include "session/session.h"

enum { SLOW_PACE = 5, QUICK_PACE = 16, TURN_PACE = 3 };
enum { SKIP_TICKS = 240, URGENT_TICKS = 150, ROOM_FOR_A_HINT = 64 };

static struct remote *live_remote(const struct session *session)
{
    return session_on_branch(session) ? NULL : session->options.remote;
}

static bool is_at_end(const struct session *session)
{
    return timeline_tick(session->timeline) == session->timeline->end;
}

bool session_is_stepping(const struct session *session)
{
    return session->options.step && session_setup(session)->game->drawing.turn_ticks &&
           !live_remote(session) && !session->options.puzzle;
}

static enum pace pace_of(const struct session *session)
{
    const struct game *game = session_setup(session)->game;
    return game->drawing.pace ? game->drawing.pace(session->timeline->match) : PACE_REAL;
}

bool session_is_live(const struct session *session)
{
    return live_remote(session) && is_at_end(session);
}

fix session_rate(const struct session *session)
{
    const struct timeline *timeline = session->timeline;
    const fix real = session->options.speed * TICKS_PER_SECOND;
    if (session->paused || session->done || timeline->match->head->over || session_is_live(session))
        return 0;
    if (session->hand.queued == 0 && timeline_waits(timeline, timeline->match) &&
        !session->options.puzzle)
        return 0;
    if (session_is_stepping(session) && is_at_end(session))
        return session->hand.turn_left > 0 ? real * TURN_PACE : 0;
    if (pace_of(session) == PACE_QUICK || session->hand.skipping)
        return real * QUICK_PACE;
    return pace_of(session) == PACE_SLOW ? real / SLOW_PACE : real;
}

bool session_is_attended(const struct session *session)
{
    return session_rate(session) > 0 && is_at_end(session) &&
           !session_setup(session)->game->rules.awaits && !session_is_stepping(session) &&
           !session->options.puzzle && session_viewer(session).agent != NOBODY;
}

static bool clashes(const struct game *game, const struct order *given, int32_t count,
                    const struct key_orders *next)
{
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = 0; k < next->count; k++) {
            const int32_t hold = game->verbs[given[i].verb].hold;
            if (given[i].verb == next->orders[k].verb ||
                (hold > 0 && hold == game->verbs[next->orders[k].verb].hold))
                return true;
        }
    return false;
}

/* Of two keys that steer the same thing, the second waits for the next tick. */
static void give_orders(struct session *session)
{
    struct hand *hand = &session->hand;
    struct order orders[QUEUED_KEYS * CONTROL_ORDERS];
    int32_t count = 0, taken = 0;
    for (; taken < hand->queued &&
           !clashes(session_setup(session)->game, orders, count, &hand->queue[taken]);
         taken++)
        for (int32_t i = 0; i < hand->queue[taken].count; i++)
            orders[count++] = hand->queue[taken].orders[i];
    hand->queued -= taken;
    memmove(hand->queue, hand->queue + taken, (size_t)hand->queued * sizeof *hand->queue);
    timeline_give(session->timeline, orders, count);
}

/* Where a program's recorded orders run out and it is not there to give more, brains take over. */
static void relieve_programs(struct session *session)
{
    struct timeline *timeline = session->timeline;
    const struct script *script = &timeline->script;
    if (script_orders_at(script, timeline->end + 1).first < script->orders.count)
        return;
    for (int32_t agent = 0; agent < timeline->match->agent_count; agent++)
        if (timeline->match->program[agent]) {
            timeline_edit(timeline, (struct edit){.kind = EDIT_SEAT, .index = agent});
            session_say(session,
                        "The outside program is not running here, so a brain plays on for it.");
        }
}

/* Every tick that a session runs goes through here. False if none could be run. */
static bool advance(struct session *session, const struct tick_input *watch)
{
    struct timeline *timeline = session->timeline;
    struct programs *programs = session_on_branch(session) ? NULL : session->options.programs;
    struct remote *remote = live_remote(session);
    const bool fresh = is_at_end(session) && !timeline->finished;
    const bool served = fresh && programs && programs_run(programs);
    if (served && !programs_give(programs, timeline, &session->failure))
        session->done = true;
    if (fresh && !served && !remote)
        relieve_programs(session);
    if (session->failure.text[0] || (served && session->done) || !timeline_step(timeline, watch))
        return false;
    if (served)
        programs_note_events(programs, timeline->match);
    if (fresh && remote && !remote->agrees(remote, timeline->match))
        session_say(session, "%s", remote->notice.text);
    if (fresh)
        session_settle_pins(session);
    return true;
}

static void tell_events(struct session *session)
{
    const struct match *match = session->timeline->match;
    const struct viewer viewer =
        match->events.count > 0 ? session_viewer(session) : (struct viewer){0};
    for (int32_t i = 0; i < match->events.count; i++) {
        const struct event *event = &match->events.items[i];
        const enum event_weight weight = event_type_of(match->setup->game, event)->weight;
        const bool covered = session->notice.urgent && weight != EVENT_MAJOR &&
                             event->tick - session->notice.tick < URGENT_TICKS;
        if (event->type == EVENT_REFUSED ? !viewer_holds(viewer, event->agent)
                                         : weight == EVENT_QUIET || covered)
            continue;
        const struct line words = event_message(match, event, viewer);
        if (!words.text[0])
            continue;
        const bool caused = weight == EVENT_MAJOR && event->cause_agent >= 0 &&
                            !match->person[event->cause_agent] &&
                            strlen(words.text) < ROOM_FOR_A_HINT &&
                            session_stakes(session) != STAKES_SEAT;
        session_say(session, "%s%s", words.text, caused ? "  (! shows why)" : "");
        session->notice.urgent = weight == EVENT_MAJOR;
    }
}

static void stop_with(struct session *session, const char *message)
{
    session_pause(session);
    session_say(session, "%s", message);
}

static void run_tick(struct session *session)
{
    struct timeline *timeline = session->timeline;
    struct breakpoints *breakpoints = &session->breakpoints;
    const struct session_options *options = &session->options;
    const bool watched = breakpoints->all.count > 0;
    const struct tick_input watch =
        watched ? searcher_input(&breakpoints->searcher) : (struct tick_input){0};
    const int32_t tick = timeline_tick(timeline), end = timeline->end;
    if (options->puzzle && tick >= puzzle_end(options->puzzle)) {
        session_pause(session);
        return;
    }
    session->done |= tick >= options->notes.tick_limit;
    if (session->hand.queued > 0 && tick == end && !session->done)
        give_orders(session);
    if (session->done || !advance(session, &watch))
        return;
    session->hand.turn_left = int_max(0, session->hand.turn_left - 1);
    session->saving.warning_ticks = int_max(0, session->saving.warning_ticks - 1);
    tell_events(session);
    if (watched)
        searcher_after(&breakpoints->searcher, timeline->match);
    if (watched && breakpoints->searcher.found && tick != breakpoints->passed_tick) {
        breakpoints->hit = breakpoints->searcher.hit;
        breakpoints->stopped = true;
        session_pause(session);
    } else if (options->puzzle &&
               (tick + 1 == puzzle_end(options->puzzle) || timeline->match->head->over)) {
        session_pause(session);
    } else if (tick + 1 == end && end == session->saving.opened_at && !timeline->finished &&
               options->replay && !options->puzzle && !session_on_branch(session)) {
        stop_with(session, "The recording ends here.");
    } else if (tick + 1 == options->notes.tick_limit && !options->replay) {
        session->done = true;
    }
}

static void catch_up(struct session *session)
{
    enum { TOLD_TICKS = TICKS_PER_SECOND };
    const struct remote *remote = live_remote(session);
    while (remote && !session->paused && !session->done && is_at_end(session) &&
           !session->timeline->finished && session->timeline->end < remote->live_tick)
        if (remote->live_tick - session->timeline->end > TOLD_TICKS)
            advance(session, NULL);
        else
            run_tick(session);
}

void session_tick(struct session *session)
{
    struct hand *hand = &session->hand;
    if (!live_remote(session) || !is_at_end(session))
        run_tick(session);
    for (int32_t i = 0; hand->skipping && i < SKIP_TICKS; i++) {
        hand->skipping = session_rate(session) > 0 && pace_of(session) != PACE_OWN_ORDER;
        if (hand->skipping)
            run_tick(session);
    }
    catch_up(session);
}

void session_hear(struct session *session)
{
    struct remote *remote = session->options.remote;
    remote->notice = (struct line){""};
    remote->receive(remote, session->sides[ORIGINAL]);
    catch_up(session);
    if (remote->notice.text[0])
        session_say(session, "%s", remote->notice.text);
    session->done |= remote->rematch;
    if (session->sides[ORIGINAL]->finished && !session->saving.scored)
        session_rest(session);
}

void session_pause(struct session *session)
{
    if (!session->paused && session->options.remote && session_stakes(session) == STAKES_SEAT)
        session->options.remote->say(session->options.remote, "away");
    session->paused = true;
    session->hand = (struct hand){0};
}

void session_go_live(struct session *session)
{
    session->generation += session_on_branch(session);
    session->timeline = session->sides[ORIGINAL];
    session->paused = false;
    timeline_seek_end(session->timeline);
    catch_up(session);
}

void session_keep_all_heard(struct session *session)
{
    session->timeline = session->sides[ORIGINAL];
    timeline_seek_end(session->timeline);
    while (session->timeline->end < session->options.remote->live_tick && advance(session, NULL))
        continue;
    session_rest(session);
}

void session_resume(struct session *session)
{
    struct timeline *timeline = session->timeline;
    const enum stakes stakes = session_stakes(session);
    session->notice = (struct notice){0};
    if (stakes == STAKES_SEAT) {
        session->options.remote->say(session->options.remote, "here");
        session_go_live(session);
        return;
    }
    if (stakes == STAKES_LIFE)
        timeline_seek_end(timeline);
    if (stakes == STAKES_PUZZLE &&
        (timeline_tick(timeline) >= session_horizon(session) || timeline->match->head->over))
        timeline_seek(timeline, session_first_tick(session));
    session->paused = false;
    session->breakpoints.passed_tick = timeline_tick(timeline);
    /* A breakpoint leaves the cursor one tick in the past, where a key would start a branch. */
    if (timeline_tick(timeline) + 1 == timeline->end)
        session_tick(session);
    catch_up(session);
}

static const char *why_no_further(const struct session *session)
{
    const enum stakes stakes = session_stakes(session);
    return stakes == STAKES_LIFE     ? "In a run, the future has to be played: p goes on."
           : stakes == STAKES_PUZZLE ? "The puzzle ends here."
           : live_remote(session)    ? "This is as far as the match has got."
                                     : "The match stops here.";
}

void session_goto(struct session *session, int32_t tick)
{
    struct timeline *timeline = session->timeline;
    const int32_t first = session_first_tick(session),
                  goal = int_clamp(tick, first, session_horizon(session));
    const bool waits = !live_remote(session) && !session->options.puzzle;
    timeline_seek(timeline, int_min(goal, timeline->end));
    while (timeline_tick(timeline) < goal &&
           !(waits && timeline_waits_for_move(timeline, timeline->match)) &&
           !is_interrupted(session->options.stop) && advance(session, NULL))
        continue;
    if (tick < first)
        session_say(session, "This is the start of the %s.", first > 0 ? "puzzle" : "match");
    else if (timeline_tick(timeline) < tick && timeline->match->head->over)
        session_say(session, "The match is over: %s.", match_outcome(timeline->match).why);
    else if (timeline_tick(timeline) < goal && timeline_waits(timeline, timeline->match))
        session_say(session, "The match waits for your move: p goes back to it.");
    else if (timeline_tick(timeline) < goal)
        session_say(session, "Stopped.");
    else if (goal < tick)
        session_say(session, "%s", why_no_further(session));
}

static void queue_orders(struct session *session, const struct controls *controls)
{
    struct hand *hand = &session->hand;
    if ((!is_at_end(session) || (session->options.replay && !session_on_branch(session))) &&
        !session_play_on(session))
        return;
    session->whatif.played |= session_on_branch(session);
    /* When the queue is full the newest key replaces the one before it. */
    hand->queued = int_min(hand->queued + 1, QUEUED_KEYS);
    struct key_orders *queued = &hand->queue[hand->queued - 1];
    memcpy(queued->orders, controls->orders, sizeof queued->orders);
    queued->count = controls->order_count;
}

void session_give(struct session *session, const struct controls *controls, bool waits)
{
    const struct game *game = session_setup(session)->game;
    const bool was_waiting = timeline_waits(session->timeline, session->timeline->match);
    if (controls->message.text[0]) {
        session_say(session, "%s", controls->message.text);
        session->notice.urgent = false;
    }
    if (live_remote(session)) {
        if (controls->agent != NOBODY)
            live_remote(session)->send_orders(live_remote(session), session_setup(session),
                                              controls->orders, controls->order_count);
        return;
    }
    session->hand.skipping |= controls->skip;
    if (controls->order_count > 0 && controls->agent != NOBODY)
        queue_orders(session, controls);
    if (session_is_stepping(session) && (session->hand.queued > 0 || waits))
        session->hand.turn_left = int_max(
            1, game->drawing.turn_ticks(session->timeline->match, int_max(0, controls->agent)));
    else if (was_waiting && session->hand.queued > 0)
        session_tick(session);
}

void session_finish_turn(struct session *session, bool all_orders)
{
    while ((session->hand.turn_left > 0 || (all_orders && session->hand.queued > 0)) &&
           !session->done && !session->timeline->match->head->over)
        session_tick(session);
}
