/* What if? A session has its original, and at most one branch. */
#include <stdlib.h>
#include <unistd.h>

#include "session/session.h"

static bool may_branch(struct session *session)
{
    static const char *const refusals[] = {
        [STAKES_LIFE] = "In a run, only your cards change what happens: in play, i shows how.",
        [STAKES_PUZZLE] = "In a puzzle only pins change what happens: i pins the selected step.",
        [STAKES_SEAT] = "What-ifs have to wait until the match is over.",
    };
    const char *refusal = refusals[session_stakes(session)];
    if (refusal)
        session_say(session, "%s", refusal);
    return !refusal;
}

void session_adopt(struct session *session, struct timeline *branch, struct setup *setup)
{
    struct whatif *whatif = &session->whatif;
    struct timeline *old = session->sides[CHANGED];
    struct setup *old_setup = branch->setup == whatif->setup ? NULL : whatif->setup;
    const bool continues = session_on_branch(session) && !setup;
    const bool replaces = continues && old->end == old->branched_at && branch->end == old->end;
    if (!continues)
        *whatif = (struct whatif){.tick = branch->end, .setup = setup};
    whatif->tick = int_min(whatif->tick, branch->end);
    whatif->reported_end = -1;
    session_forget_files(session, CHANGED);
    session->timeline = session->sides[CHANGED] = branch;
    session->generation++;
    /* The other people are not here to play it. */
    if (session->options.notes.purpose == PURPOSE_SHARED && !continues)
        timeline_stand_in(branch);
    session_record(session, PURPOSE_BRANCH);
    /* The new recording holds all that one did which never got past its first tick. */
    if (replaces && recorder_path(old) && recorder_path(branch))
        unlink(recorder_path(old));
    timeline_free(old);
    setup_free(old_setup);
}

void session_drop_branch(struct session *session)
{
    timeline_free(session->sides[CHANGED]);
    setup_free(session->whatif.setup);
    session->whatif = (struct whatif){0};
    session->sides[CHANGED] = NULL;
    session->timeline = session->sides[ORIGINAL];
    session->generation++;
}

bool session_edit(struct session *session, const struct edit *edits, int32_t count)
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
                edit_text(session_setup(session), &edits[count - 1]).text);
    session_adopt(session, branch, NULL);
    return true;
}

bool session_play_on(struct session *session)
{
    if (!may_branch(session))
        return false;
    session_say(session, "You changed the past: this is a branch, and the original is kept.");
    session_adopt(session, timeline_branch(session->timeline), NULL);
    return true;
}

bool session_take_over(struct session *session, int32_t agent)
{
    const struct match *match = session->timeline->match;
    const struct line who = line_of("%s", setup_title(match->setup, agent));
    if (agent != NOBODY && (!match_agent(match, agent).alive || session_hides(session, agent))) {
        session_say(session, "%s is not in the match at this tick, as far as you can see.",
                    who.text);
        return false;
    }
    if (session_is_fogged(session) && match_has_fog(match) &&
        (agent == NOBODY || match_agent(match, agent).team != session_viewer(session).team)) {
        session_say(session, "That would lift the fog of a match that is still on.");
        return false;
    }
    bool changes = false;
    for (int32_t other = 0; other < match->agent_count; other++)
        changes |= match->person[other] != (other == agent);
    if (!changes && session->options.notes.purpose != PURPOSE_SHARED) {
        session_say(session, agent == NOBODY ? "Brains play everyone already."
                                             : "You play that one already.");
        return false;
    }
    if (!session_play_on(session))
        return false;
    for (int32_t other = 0; other < session->timeline->match->agent_count; other++)
        if (session->timeline->match->person[other] != (other == agent))
            timeline_edit(
                session->timeline,
                (struct edit){.kind = EDIT_SEAT, .index = other, .value = other == agent});
    timeline_give(session->timeline, NULL, 0);
    session->whatif.played = true;
    session_say(session, "New branch: %s%s. p goes on.",
                agent == NOBODY ? "brains play everyone" : "you play ",
                agent == NOBODY ? "" : who.text);
    return true;
}

void session_compare(struct session *session)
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
    const struct remote *remote = session->options.remote;
    const int32_t recorded[2] = {remote ? remote->live_tick : session->sides[ORIGINAL]->end,
                                 played_to};
    whatif->report = fork_compare(copies, recorded,
                                  session->options.puzzle ? session_horizon(session)
                                                          : session->options.notes.tick_limit,
                                  session->options.stop);
    whatif->reported_end = played_to;
    timeline_free(copies[ORIGINAL]);
    timeline_free(copies[CHANGED]);
}

void session_flip(struct session *session)
{
    const int32_t tick = timeline_tick(session->timeline), side = !session_on_branch(session);
    session->timeline = session->sides[side];
    session->generation++;
    /* Looking at the original must not play it on behind its person's back. */
    const bool bounded = side == ORIGINAL && session_setup(session)->person &&
                         !session->options.remote && tick > session->timeline->end;
    session_say(session, side == CHANGED ? "This is the branch."
                         : bounded       ? "This is the original, as far as you played it."
                                         : "This is the original.");
    session_goto(session, bounded ? session->timeline->end : tick);
}
