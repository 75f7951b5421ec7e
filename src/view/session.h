/* A match on the screen, being played or inspected. Its parts are in several files:
 *   session.c      the clock, messages, breakpoints and saving
 *   play.c         keys and picture in play
 *   inspector.c    what is selected, and moving through time
 *   inspect_find.c searches, and jumps to decisions, events and causes
 *   inspect_keys.c, inspect_draw.c, panel_*.c, typed.c    the inspector's keys, picture, commands
 *   whatif.c       edits, branches and their comparison
 *   picture.c      the game's picture, with marks, ghosts and the look cursor
 *   help.c         the key tables */
#ifndef PONDER_VIEW_SESSION_H
#define PONDER_VIEW_SESSION_H

#include "match/schedule.h"
#include "query/fork.h"
#include "query/history.h"
#include "replay/recording_write.h"
#include "view/camera.h"
#include "view/chooser.h"
#include "view/prompt.h"
#include "view/sheet.h"

struct session_options {
    struct recording_notes notes;
    bool step;
    bool kiosk;
    bool replay;     /* of a file, which stays as it is */
    bool unrecorded; /* nothing goes to the state folder */
    fix speed;       /* 0 is real time */
    interrupter *stop;
    struct line banner; /* replaces the map's title */
    /* What Enter leads to after a win, and after any other end; NULL for nothing. */
    const char *after_win, *after_loss;
};

enum panel {
    PANEL_DECISION,
    PANEL_CHART,
    PANEL_HISTORY,
    PANEL_SCHEDULE,
    PANEL_KNOBS,
    PANEL_STATE,
    PANEL_WHATIF, /* only while there is a branch */
};

struct inspector {
    int32_t agent;
    int32_t step; /* an index into the record's steps, or -1 */
    enum panel panel;
    int32_t scroll, knob;
    /* Of the tick at the cursor or, if the agent decides nothing then, of its latest decision. */
    struct decision_log log;
    int32_t age;         /* how many ticks ago that was */
    struct match *after; /* that tick, run: it has the events */
    struct match *ghost; /* the other timeline at the same tick */
    struct history history;
    struct condition *search;
    struct chooser results; /* to force a bag or a pick to; open while it has choices */
};

struct whatif {
    int32_t tick;     /* where the two timelines part */
    struct line text; /* what was changed */
    bool played;      /* the person has given orders in the branch */
    struct fork_report report;
    int32_t reported_end; /* the branch's, when the report was made; -1 for never */
};

struct key_orders {
    struct order orders[CONTROL_ORDERS];
    int32_t count;
};

enum { QUEUED_KEYS = 3 };

struct session {
    struct session_options options;
    const struct setup *setup;
    struct timeline *sides[2]; /* ORIGINAL, and CHANGED or NULL */
    struct timeline *timeline; /* the one on the screen */
    bool paused, done;
    bool goes_on; /* it was left with Enter after its end */

    /* Play. */
    void *view;
    struct key_orders queue[QUEUED_KEYS];
    int32_t queued, turn_left;
    bool skipping;
    struct line message;
    int32_t message_tick;
    bool message_urgent;
    int32_t opened_at; /* the timeline's end when the session began */
    bool scored, warned;
    int32_t best; /* the best score before this match, or -1 */
    struct error warning;
    int32_t warning_ticks; /* for which it stays on the message line */
    bool warning_seen;

    LIST(struct condition *) breakpoints;
    struct searcher searcher;
    int32_t passed_tick; /* no breakpoint stops here */

    /* Both modes. */
    struct camera camera;
    struct cell size; /* of the last picture */
    int32_t overlay;
    bool helping, looking;
    int32_t help_scroll;
    struct cell look;
    struct tile looked;
    struct prompt prompt;

    struct inspector inspector;
    struct whatif whatif;
};

/* session.c */

/* It takes over the timeline, and records it unless the options or a recorder say otherwise. */
struct session *session_new(struct timeline *timeline, struct session_options options);
void session_free(struct session *session);
struct screen session_screen(struct session *session);
void session_key(struct session *session, struct press press);
void session_draw(struct session *session, const struct canvas *canvas);
void session_tick(struct session *session);
void session_say(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);
/* A file could not be written: says so once, and the game goes on. */
void session_warn(struct session *session, const struct error *error);
/* That warning, for drawing, while it is due; else "". */
struct line session_warning(struct session *session);
/* Starts recording the timeline on the screen to the state folder. */
void session_record(struct session *session, enum purpose purpose);
/* `*at` gets the offset of a mistake. */
bool session_break(struct session *session, const char *query, int32_t *at, struct error *error);
void session_clear_breaks(struct session *session);
bool session_is_stepping(const struct session *session);

static inline bool session_has_one_life(const struct session *session)
{
    return session->options.notes.purpose == PURPOSE_GAUNTLET && !session->options.replay;
}

/* The furthest tick that may be visited. */
static inline int32_t session_horizon(const struct session *session)
{
    return session_has_one_life(session) ? session->timeline->end
                                         : session->options.notes.tick_limit;
}

/* play.c */
void play_resume(struct session *session);
void play_key(struct session *session, int32_t key);
void play_draw(struct session *session, const struct canvas *canvas);
/* The top line of both modes. */
void play_draw_title(const struct session *session, const struct canvas *canvas);

/* inspector.c */

/* Pauses. */
void inspector_open(struct session *session);
void inspector_free(struct inspector *inspector);
/* Runs the cursor's tick again, after the cursor, the timeline or the agent has changed. */
void inspector_refresh(struct session *session);
void inspector_goto(struct session *session, int32_t tick);
void inspector_show_hit(struct session *session, const struct hit *hit);
/* `way` is 1 or -1. */
void inspector_next_agent(struct session *session, int32_t way);
void inspector_next_step(struct session *session, int32_t way);
/* NULL when the agent decides nothing in this tick. */
const struct step *inspector_step(const struct inspector *inspector);
const struct decision *inspector_decision(const struct inspector *inspector);
/* The agent's decision that matters most in this tick. */
const struct decision *inspector_main_decision(const struct inspector *inspector);

/* inspect_find.c */

/* Pauses where a query first holds. It is an error if it never does. */
bool inspector_open_at(struct session *session, const char *query, struct error *error);
void inspector_next_decision(struct session *session, int32_t way);
void inspector_next_break(struct session *session, int32_t way);
void inspector_next_match(struct session *session, int32_t way);
void inspector_next_event(struct session *session, int32_t way);
/* Goes to the next match of the search or, if there is none, to the one before. */
void inspector_search(struct session *session);
/* Goes to the decision behind the latest major event. */
void inspector_find_cause(struct session *session);
/* Goes to the decision that the selected step took over. */
void inspector_follow(struct session *session);

/* inspect_keys.c, inspect_draw.c, typed.c */
void inspect_key(struct session *session, int32_t key);
void inspect_draw(struct session *session, const struct canvas *canvas);
/* Acts on what was typed at the prompt. */
void typed_run(struct session *session, char sign);

/* panel_*.c */
void panel_decision(struct session *session, struct sheet *sheet);
void panel_chart(struct session *session, struct sheet *sheet);
void panel_history(struct session *session, struct sheet *sheet);
void panel_schedule(struct session *session, struct sheet *sheet);
void panel_knobs(struct session *session, struct sheet *sheet);
void panel_state(struct session *session, struct sheet *sheet);
void panel_whatif(struct session *session, struct sheet *sheet);
/* Parts that panels share. */
void panel_put_waits(const struct session *session, struct sheet *sheet);
void panel_put_detail(const struct session *session, struct sheet *sheet);
void panel_put_entry(const struct session *session, struct sheet *sheet,
                     const struct history_entry *entry);

/* whatif.c */

/* Each makes a branch at the cursor, or says why not. */
bool whatif_edit(struct session *session, const struct edit *edits, int32_t count);
bool whatif_play_on(struct session *session);
void whatif_force(struct session *session);
void whatif_take_over(struct session *session, int32_t agent);
void whatif_nudge_knob(struct session *session, int32_t way);
/* Keys while the list of results is open. */
void whatif_choose(struct session *session, int32_t key);
void whatif_flip(struct session *session);
void whatif_find_difference(struct session *session);
/* Makes the report, unless it still stands. */
void whatif_compare(struct session *session);

/* picture.c */
void picture_draw(struct session *session, const struct canvas *canvas);
void picture_next_overlay(struct session *session);
void look_start(struct session *session);
void look_key(struct session *session, int32_t key);
/* What is under the cursor. */
struct line look_text(const struct session *session);

/* help.c */
extern const struct key_help play_keys[], inspector_keys[], typed_commands[];
void help_draw(struct session *session, const struct canvas *canvas);

#endif
