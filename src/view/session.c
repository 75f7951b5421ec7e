#include "view/session.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "match/spelling.h"
#include "store/scores.h"
#include "store/store.h"

enum { WARNING_TICKS = 5 * TICKS_PER_SECOND };
enum { SLOW_PACE = 5, QUICK_PACE = 16, TURN_PACE = 3 };
enum { SKIP_TICKS = 240, URGENT_TICKS = 150 };

void session_say(struct session *session, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(session->message.text, sizeof session->message.text, format, args);
    va_end(args);
    session->message_tick = timeline_tick(session->timeline);
    session->message_urgent = true;
}

void session_warn(struct session *session, const struct error *error)
{
    if (session->warned)
        return;
    session->warned = true;
    session->warning = *error;
    session->warning_ticks = WARNING_TICKS;
}

struct line session_warning(struct session *session)
{
    if (session->warning_ticks == 0)
        return (struct line){""};
    const char *cause = strrchr(session->warning.text, ':');
    session->warning_seen = true;
    return line_of("Warning: cannot save (%.60s). The game goes on.",
                   cause ? cause + 2 : session->warning.text);
}

void session_record(struct session *session, enum purpose purpose)
{
    struct recording_notes notes = session->options.notes;
    struct error error;
    notes.purpose = purpose;
    if (!session->options.unrecorded && !store_record(session->timeline, notes, &error))
        session_warn(session, &error);
}

struct session *session_new(struct timeline *timeline, struct session_options options)
{
    struct session *session = memory_new(1, sizeof *session);
    session->options = options;
    session->options.speed = options.speed ? options.speed : FIX_ONE;
    session->setup = timeline->setup;
    session->timeline = session->sides[ORIGINAL] = timeline;
    session->view = memory_new(1, timeline->setup->game->view_size);
    session->opened_at = timeline->end;
    session->scored = timeline->finished;
    session->best = session->overlay = session->passed_tick = -1;
    session->inspector.agent = NOBODY;
    if (!timeline->recorder && !options.replay)
        session_record(session, options.notes.purpose);
    return session;
}

void session_clear_breaks(struct session *session)
{
    searcher_free(&session->searcher);
    for (int32_t i = 0; i < session->breakpoints.count; i++)
        condition_free(session->breakpoints.items[i]);
    session->breakpoints.count = 0;
}

void session_free(struct session *session)
{
    /* The one on the screen is closed last, so that it is the one to be resumed. */
    const int32_t shown = session->timeline == session->sides[CHANGED];
    timeline_free(session->sides[!shown]);
    if (session->sides[CHANGED])
        recorder_touch(session->timeline);
    timeline_free(session->timeline);
    session_clear_breaks(session);
    free(session->breakpoints.items);
    inspector_free(&session->inspector);
    if (!session->options.unrecorded)
        store_prune();
    free(session->view);
    free(session);
}

bool session_break(struct session *session, const char *query, int32_t *at, struct error *error)
{
    struct condition *condition = condition_new(session->timeline->match, query, at, error);
    if (!condition)
        return false;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers */
    *LIST_PUSH(session->breakpoints) = condition;
    searcher_free(&session->searcher);
    searcher_for_conditions(&session->searcher, session->setup, session->breakpoints.items,
                            session->breakpoints.count);
    return true;
}

bool session_is_stepping(const struct session *session)
{
    return session->options.step && session->setup->game->turn_ticks;
}

static enum pace pace_of(const struct session *session)
{
    const struct game *game = session->setup->game;
    return game->pace ? game->pace(session->timeline->match) : PACE_REAL;
}

static fix rate(void *self)
{
    const struct session *session = self;
    const struct timeline *timeline = session->timeline;
    const fix real = session->options.speed * TICKS_PER_SECOND;
    if (session->paused || session->helping || session->looking || timeline->match->head->over)
        return 0;
    if (session->queued == 0 && timeline_waits(timeline, timeline->match))
        return 0;
    if (session_is_stepping(session) && timeline_tick(timeline) == timeline->end)
        return session->turn_left > 0 ? real * TURN_PACE : 0;
    if (pace_of(session) == PACE_QUICK || session->skipping)
        return real * QUICK_PACE;
    return pace_of(session) == PACE_SLOW ? real / SLOW_PACE : real;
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
    struct order orders[QUEUED_KEYS * CONTROL_ORDERS];
    int32_t count = 0, taken = 0;
    for (; taken < session->queued &&
           !clashes(session->setup->game, orders, count, &session->queue[taken]);
         taken++)
        for (int32_t i = 0; i < session->queue[taken].count; i++)
            orders[count++] = session->queue[taken].orders[i];
    session->queued -= taken;
    memmove(session->queue, session->queue + taken,
            (size_t)session->queued * sizeof *session->queue);
    timeline_give(session->timeline, orders, count);
}

static void tell_events(struct session *session)
{
    const struct match *match = session->timeline->match;
    for (int32_t i = 0; i < match->events.count; i++) {
        const struct event *event = &match->events.items[i];
        const enum event_weight weight = event_type_of(session->setup->game, event)->weight;
        const bool own = event->agent >= 0 && match->person[event->agent];
        const bool covered = session->message_urgent && weight != EVENT_MAJOR &&
                             event->tick - session->message_tick < URGENT_TICKS;
        if (event->type == EVENT_REFUSED ? !own : weight == EVENT_QUIET || covered)
            continue;
        const struct line words =
            event_message(match, event, match_viewer(match, match_person(match)));
        if (!words.text[0])
            continue;
        const bool caused = weight == EVENT_MAJOR && event->cause_agent >= 0 &&
                            !match->person[event->cause_agent] && canvas_width_of(words.text) < 64;
        session_say(session, "%s%s", words.text, caused ? "  (! shows why)" : "");
        session->message_urgent = weight == EVENT_MAJOR;
    }
}

static void run_tick(struct session *session)
{
    struct timeline *timeline = session->timeline;
    struct searcher *searcher = &session->searcher;
    const bool watched = session->breakpoints.count > 0;
    const struct tick_input watch = watched ? searcher_input(searcher) : (struct tick_input){0};
    const int32_t tick = timeline_tick(timeline), end = timeline->end;
    if (tick >= session->options.notes.tick_limit) {
        session->done = true;
        return;
    }
    if (session->queued > 0 && tick == end)
        give_orders(session);
    timeline_step(timeline, &watch);
    session->turn_left = int_max(0, session->turn_left - 1);
    session->warning_ticks = int_max(0, session->warning_ticks - 1);
    tell_events(session);
    if (watched)
        searcher_after(searcher, timeline->match);
    if (watched && searcher->found && tick != session->passed_tick) {
        const struct hit hit = searcher->hit;
        inspector_open(session);
        inspector_show_hit(session, &hit);
        session_say(session, "Breakpoint: %s",
                    condition_text(session->breakpoints.items[hit.condition]));
    } else if (tick + 1 == end && !timeline->finished && session->options.replay &&
               timeline == session->sides[ORIGINAL]) {
        inspector_open(session);
        session_say(session, "The recording ends here.");
    } else if (tick + 1 == session->options.notes.tick_limit && !session->options.replay) {
        session->done = true;
    }
}

void session_tick(struct session *session)
{
    run_tick(session);
    for (int32_t i = 0; session->skipping && i < SKIP_TICKS; i++) {
        session->skipping =
            rate(session) > 0 && !session->done && pace_of(session) != PACE_OWN_ORDER;
        if (session->skipping)
            run_tick(session);
    }
}

static void keep_score(struct session *session)
{
    const struct setup *setup = session->setup;
    struct match *match = match_new(setup);
    timeline_load(session->sides[ORIGINAL], match, session->sides[ORIGINAL]->end);
    const struct outcome outcome = match_outcome(match);
    match_free(match);
    const struct score score = {scores_today(),
                                word_of(setup->game->name),
                                word_of(setup->map_name),
                                word_of(preset_names[setup->preset]),
                                setup->seed,
                                outcome.score[0],
                                outcome.winner == 0};
    struct scores scores = scores_read();
    session->best = scores_best(&scores, score.game.text, score.map.text, score.preset.text).points;
    free(scores.all.items);
    struct error error;
    if (!scores_add(&score, &error))
        session_warn(session, &error);
}

static bool rest(void *self)
{
    struct session *session = self;
    const struct session_options *options = &session->options;
    const bool warned = session->warned, scored = session->scored;
    struct error error;
    /* A replayed file is never written to, so what goes past its end is a branch. */
    if (options->replay && !warned && !session->timeline->recorder &&
        session->timeline->end > session->opened_at)
        session_record(session, PURPOSE_BRANCH);
    if (!recorder_sync(session->sides[ORIGINAL], &error) ||
        (session->sides[CHANGED] && !recorder_sync(session->sides[CHANGED], &error)))
        session_warn(session, &error);
    session->scored = session->sides[ORIGINAL]->finished;
    if (session->scored && !scored && session->setup->person && !options->replay &&
        !options->unrecorded && options->notes.purpose == PURPOSE_MATCH)
        keep_score(session);
    return warned != session->warned || scored != session->scored;
}

static void pause_for(void *self, const char *why)
{
    struct session *session = self;
    if (rate(session) == 0 && (session->paused || session->timeline->match->head->over))
        return;
    inspector_open(session);
    session_say(session, "%s p goes on.", why);
}

void session_key(struct session *session, struct press press)
{
    const int32_t key = press.key;
    /* Typing ahead finishes the turn in hand, so that every key is one turn on any link; and no
     * order is lost to a pause that comes right behind it. */
    const bool halts = key == 'p' || key == 'q' || key == PRESS_ESCAPE;
    while ((session->turn_left > 0 || (halts && session->queued > 0)) && !session->done &&
           !session->timeline->match->head->over)
        session_tick(session);
    if (session->paused && session->warning_seen)
        session->warning_ticks = 0;
    if (session->prompt.sign) {
        const char sign = prompt_key(&session->prompt, press);
        if (sign || !session->prompt.sign)
            session->message = (struct line){""};
        if (sign)
            typed_run(session, sign);
    } else if (press.pasted) {
        return;
    } else if (session->helping) {
        const int32_t rows = key == PRESS_DOWN || key == PRESS_PAGE_DOWN ? 1 : -1;
        session->helping =
            key == PRESS_DOWN || key == PRESS_UP || key == PRESS_PAGE_DOWN || key == PRESS_PAGE_UP;
        session->help_scroll += key == PRESS_DOWN || key == PRESS_UP ? rows : rows * 16;
    } else if (session->looking) {
        look_key(session, key);
    } else if (session->inspector.results.choices.count > 0) {
        whatif_choose(session, key);
    } else if (key == '?') {
        session->helping = true;
        session->help_scroll = 0;
    } else if (key == 'q') {
        session->done = true;
    } else if (key == 'x') {
        look_start(session);
    } else if (key == 'o') {
        picture_next_overlay(session);
    } else if (session->paused) {
        inspect_key(session, key);
    } else {
        play_key(session, key);
    }
}

void session_draw(struct session *session, const struct canvas *canvas)
{
    session->size = (struct cell){canvas->width, canvas->height};
    if (session->helping)
        help_draw(session, canvas);
    else if (session->paused)
        inspect_draw(session, canvas);
    else
        play_draw(session, canvas);
}

static void on_key(void *self, struct press key)
{
    session_key(self, key);
}

static void on_draw(void *self, const struct canvas *canvas)
{
    session_draw(self, canvas);
}

static void on_tick(void *self)
{
    session_tick(self);
}

static struct wishes wishes(void *self)
{
    return (struct wishes){.rate = rate(self)};
}

struct screen session_screen(struct session *session)
{
    return (struct screen){session, &session->done, on_key,    on_draw,
                           wishes,  on_tick,        pause_for, rest};
}
