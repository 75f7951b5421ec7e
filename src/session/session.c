#include "session/session.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/file.h"
#include "core/text.h"
#include "store/store.h"

void session_say(struct session *session, const char *format, ...)
{
    struct notice *notice = &session->notice;
    struct line text;
    va_list args;
    va_start(args, format);
    vsnprintf(text.text, sizeof text.text, format, args);
    va_end(args);
    text_make_safe(text.text);
    *notice = (struct notice){text, notice->text, timeline_tick(session->timeline), true};
}

struct session *session_new(struct timeline *timeline, struct session_options options)
{
    struct session *session = memory_new(1, sizeof *session);
    session->options = options;
    session->options.speed = options.speed ? options.speed : FIX_ONE;
    session->options.focus = options.focus.rewind_ticks ? options.focus : usual_focus;
    session->timeline = session->sides[ORIGINAL] = timeline;
    session->saving =
        (struct saving){.opened_at = timeline->end, .scored = timeline->finished, .best = -1};
    session->breakpoints.passed_tick = -1;
    timeline->stop = options.stop;
    for (const struct pin *pin = timeline->match->pins; pin < timeline->match->pins + PIN_LIMIT;
         pin++)
        if (pin->until > timeline->end && !options.replay &&
            options.notes.purpose != PURPOSE_BRANCH &&
            (session->paid_pins.count == 0 ||
             session->paid_pins.items[session->paid_pins.count - 1].pin.since != pin->since))
            *LIST_PUSH(session->paid_pins) =
                (struct paid_pin){*pin, session_card_played_at(session, pin->since)};
    session->saving.withheld = options.remote;
    if (options.file) {
        buffer_put(&session->saving.saved[ORIGINAL].path, options.file);
        session->saving.saved[ORIGINAL].written = file_written(options.file);
    }
    if (options.remote)
        session_rest(session);
    else if (!timeline->recorder && !options.replay)
        session_record(session, options.notes.purpose);
    return session;
}

void session_clear_breaks(struct session *session)
{
    struct breakpoints *breakpoints = &session->breakpoints;
    searcher_free(&breakpoints->searcher);
    for (int32_t i = 0; i < breakpoints->all.count; i++)
        condition_free(breakpoints->all.items[i]);
    breakpoints->all.count = 0;
}

void session_free(struct session *session)
{
    /* The one in hand is closed last, so that it is the one to be resumed. */
    timeline_free(session->sides[!session_on_branch(session)]);
    recorder_touch(session->timeline);
    timeline_free(session->timeline);
    setup_free(session->whatif.setup);
    session_clear_breaks(session);
    free(session->breakpoints.all.items);
    free(session->paid_pins.items);
    buffer_free(&session->editing.path);
    session_forget_files(session, ORIGINAL);
    session_forget_files(session, CHANGED);
    if (!session->options.unrecorded)
        store_prune();
    free(session);
}

bool session_break(struct session *session, const char *query, int32_t *at, struct error *error)
{
    struct breakpoints *breakpoints = &session->breakpoints;
    *at = 0;
    if (session_stakes(session) == STAKES_SEAT)
        return error_set(error, "a player cannot query minds until the match is over");
    struct condition *condition = condition_new(session->timeline->match, query, at, error);
    if (!condition)
        return false;
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers */
    *LIST_PUSH(breakpoints->all) = condition;
    searcher_free(&breakpoints->searcher);
    searcher_for_conditions(&breakpoints->searcher, session_setup(session), breakpoints->all.items,
                            breakpoints->all.count);
    return true;
}

/* Being cut off from a match does not end it. */
static bool is_shared_and_on(const struct session *session)
{
    const struct remote *remote = session->options.remote;
    return remote && !remote->over && !remote->host_gone;
}

bool session_is_sealed(const struct session *session)
{
    return is_shared_and_on(session) && match_has_fog(session->timeline->match);
}

enum stakes session_stakes(const struct session *session)
{
    const struct session_options *options = &session->options;
    const struct timeline *original = session->sides[ORIGINAL];
    if (options->puzzle)
        return STAKES_PUZZLE;
    if (options->remote)
        return is_shared_and_on(session) &&
                       (options->remote->has_played || session_is_sealed(session))
                   ? STAKES_SEAT
                   : STAKES_NONE;
    if (options->replay || options->unrecorded)
        return STAKES_NONE;
    if (options->notes.purpose == PURPOSE_GAUNTLET)
        return STAKES_LIFE;
    return options->notes.purpose == PURPOSE_MATCH && original->setup->person && !original->finished
               ? STAKES_SCORE
               : STAKES_NONE;
}

struct viewer session_viewer(const struct session *session)
{
    const struct match *match = session->timeline->match;
    if (session->options.remote && !session_on_branch(session)) {
        struct viewer viewer = match_viewer_of(match, session->options.remote->holds);
        viewer.team =
            viewer.agent == NOBODY && session_is_sealed(session) ? EVERY_TEAM : viewer.team;
        return viewer;
    }
    /* In a recording of several people, nobody is "you". */
    if (session->options.notes.purpose == PURPOSE_SHARED && !session->whatif.played)
        return match_viewer(match, NOBODY);
    return match_viewer(match, match_person(match));
}

static bool guards_secrets(const struct session *session)
{
    const enum stakes stakes = session_stakes(session);
    /* A copy of a run's match shows no more than the match itself. */
    const bool of_a_run =
        session->options.notes.purpose == PURPOSE_GAUNTLET && !session->options.unrecorded;
    return (of_a_run || (stakes != STAKES_NONE && stakes != STAKES_PUZZLE)) &&
           !session->sides[ORIGINAL]->finished;
}

bool session_is_fogged_in_pause(const struct session *session)
{
    return session_viewer(session).team != NO_TEAM && guards_secrets(session);
}

bool session_is_fogged(const struct session *session)
{
    return session->paused ? session_is_fogged_in_pause(session)
                           : session_viewer(session).team != NO_TEAM;
}

const char *session_hides(const struct session *session, int32_t agent)
{
    const struct match *match = session->timeline->match;
    const struct game *game = match->setup->game;
    const int32_t team = session_viewer(session).team;
    /* Even a friend's mind names whom it cannot see. */
    if (session_is_sealed(session))
        return "Under fog, every mind stays closed until the match is over.";
    if (!guards_secrets(session) || match_agent(match, agent).team == team)
        return NULL;
    if (session_stakes(session) == STAKES_SEAT)
        return "An opponent's mind stays closed until the match is over.";
    return game->rules.knows && team != NO_TEAM && !game->rules.knows(match, team, agent)
               ? "You cannot see it, so you cannot read it."
               : NULL;
}

int32_t session_first_tick(const struct session *session)
{
    return session->options.puzzle ? session->options.puzzle->terms.at : 0;
}

int32_t session_horizon(const struct session *session)
{
    const struct remote *remote = session->options.remote;
    if (session->options.puzzle)
        return puzzle_end(session->options.puzzle);
    if (remote && !session_on_branch(session))
        return remote->live_tick;
    return session_stakes(session) == STAKES_LIFE ? session->timeline->end
                                                  : session->options.notes.tick_limit;
}

/* Where the future has to be played, the decisions of the latest tick can still be read. */
int32_t session_search_limit(const struct session *session)
{
    const struct programs *programs = session->options.programs;
    if (session_stakes(session) == STAKES_LIFE ||
        (programs && programs_run(programs) && !session_on_branch(session)))
        return session->timeline->end + 1;
    return session_horizon(session);
}
