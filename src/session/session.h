/* A match being played or inspected, with no drawing: its clock, a person's orders, its branch,
 * its stakes and its saving. */
#ifndef PONDER_SESSION_SESSION_H
#define PONDER_SESSION_SESSION_H

#include "future/fork.h"

#include "future/puzzle.h"
#include "run/cards.h"
#include "session/programs.h"
#include "session/remote.h"

/* What pins and rewinds cost and do, where there are stakes. */
struct focus_rules {
    int32_t points; /* for one match, each good for any pin; unless there are cards */
    int32_t rewind_ticks;
    struct held_card cards[OFFER_KIND_LIMIT];
    int32_t card_count;
    const char *when_spent; /* what to say when no card is left; may be NULL */
};

struct paid_pin {
    struct pin pin;
    int32_t card; /* or -1 */
};

extern const struct focus_rules usual_focus;

/* Whoever keeps the run that a match belongs to. */
struct save_hook {
    void *self;
    /* Notes which recording is the match's now, or with NULL only looks. False if the run has gone
     * on elsewhere. */
    bool (*keep)(void *self, const char *recording);
};

struct session_options {
    struct recording_notes notes;
    bool step;
    bool kiosk;
    bool replay;           /* of a file, which stays as it is unless :save is used on it */
    const char *file;      /* that one; may be NULL */
    int32_t file_ticks;    /* its length, if only its start has been played; else 0 */
    const char *record_to; /* a second file for a shared match's recording; may be NULL */
    bool unrecorded;       /* nothing goes to the state folder */
    bool records_branches; /* but for its branches */
    fix speed;             /* 0 is real time */
    interrupter *stop;
    /* Opens a file in the user's editor; NULL where that is not allowed. */
    bool (*edit)(const char *path, int32_t line);
    struct focus_rules focus;

    /* Each of these may be left out, and stays the caller's. */
    struct save_hook save_hook;
    const struct puzzle *puzzle;
    struct programs *programs;
    struct remote *remote;
};

enum stakes {
    STAKES_NONE,
    STAKES_SCORE,  /* the past may be changed, but only in a branch, which does not count */
    STAKES_LIFE,   /* a gauntlet: only cards change anything */
    STAKES_PUZZLE, /* only its pins do */
    STAKES_SEAT,   /* a player among others, or anyone at a shared match under fog */
};

/* The message line. */
struct notice {
    struct line text, before;
    int32_t tick;
    bool urgent;
};

struct key_orders {
    struct order orders[CONTROL_ORDERS];
    int32_t count;
};

enum { QUEUED_KEYS = 3 };

/* A person's orders, on their way to a tick. */
struct hand {
    struct key_orders queue[QUEUED_KEYS];
    int32_t queued;
    int32_t turn_left; /* ticks, under --step */
    bool skipping;
};

struct breakpoints {
    LIST(struct condition *) all;
    struct searcher searcher;
    int32_t passed_tick; /* none stops here */
    bool stopped;        /* at `hit`; the view clears it */
    struct hit hit;
};

struct whatif {
    int32_t tick; /* where the two timelines part */
    bool played;  /* the person has given orders in the branch */
    struct fork_report report;
    int32_t reported_end; /* the branch's, when the report was made; -1 for never */
    struct setup *setup;  /* of a branch that has another brain from the start; else NULL */
    struct line reloaded; /* that brain's name */
};

/* A file that holds a timeline of this session, and may be brought up to date. */
struct own_file {
    struct buffer path; /* empty for none */
    int64_t written;    /* when it was read or written here, so that another's change is not lost */
};

struct saving {
    /* By side: the file that was opened or last saved; and the copy that keeps the notes of a
     * timeline that is not being recorded. */
    struct own_file saved[2], noted[2];
    struct line notes_file; /* the latest such copy, as the user is told of it; or "" */
    bool withheld;          /* nothing is recorded until the fog lifts */
    int32_t opened_at;      /* the timeline's end when the session began */
    bool scored;
    int32_t best;          /* the best score before this match, or -1 */
    struct error warning;  /* the first file that could not be written; "" for none */
    int32_t warning_ticks; /* for which it is still to be shown */
};

/* The file that :edit opened. */
struct editing {
    struct buffer path;
    const struct brain *brain;
    int32_t mistake_line;
};

struct session {
    struct session_options options;
    struct timeline *sides[2]; /* ORIGINAL, and CHANGED or NULL */
    struct timeline *timeline; /* the one in hand */
    uint32_t generation;       /* it changes when that, or its past, does */
    bool paused, done;

    struct notice notice;
    struct hand hand;
    struct breakpoints breakpoints;
    struct whatif whatif;
    struct saving saving;
    struct editing editing;
    LIST(struct paid_pin) paid_pins; /* that still hold, and may yet be given back */
    struct offer best_offer;         /* of those taken; its gain is 0 for none */
    int32_t best_offer_tick;
    struct error failure; /* what ended it, if it has text */
};

/* session.c */

/* It takes over the timeline, and records it unless the options or a recorder say otherwise. */
struct session *session_new(struct timeline *timeline, struct session_options options);
void session_free(struct session *session);
void session_say(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);
enum stakes session_stakes(const struct session *session);
struct viewer session_viewer(const struct session *session);
/* Whether it is a shared match under fog that is still on, of which no mind and no file may show
 * anything. */
bool session_is_sealed(const struct session *session);
/* Whether the fog holds. */
bool session_is_fogged(const struct session *session);
/* Whether it holds in a pause too, as it does where there are stakes. */
bool session_is_fogged_in_pause(const struct session *session);
/* Why an agent's mind may not be read now, or NULL if it may. */
const char *session_hides(const struct session *session, int32_t agent);
/* The ticks that may be visited, and the end of those that may be searched. */
int32_t session_first_tick(const struct session *session);
int32_t session_horizon(const struct session *session);
int32_t session_search_limit(const struct session *session);
/* `*at` gets the offset of a mistake. */
bool session_break(struct session *session, const char *query, int32_t *at, struct error *error);
void session_clear_breaks(struct session *session);

static inline const struct setup *session_setup(const struct session *session)
{
    return session->timeline->setup;
}

static inline bool session_on_branch(const struct session *session)
{
    return session->timeline == session->sides[CHANGED];
}

/* pace.c */

bool session_is_stepping(const struct session *session);
/* Whether it is at the newest tick of a shared match, whose pace is the authority's. */
bool session_is_live(const struct session *session);
/* Ticks a second; 0 while it stands still. */
fix session_rate(const struct session *session);
/* Whether a person must be there for it to go on. */
bool session_is_attended(const struct session *session);
void session_tick(struct session *session);
/* Takes what a shared match has sent. */
void session_hear(struct session *session);
void session_pause(struct session *session);
void session_resume(struct session *session);
/* Back to the present of a shared match. */
void session_go_live(struct session *session);
/* Before leaving one: plays and records all of it that has come. */
void session_keep_all_heard(struct session *session);
/* Moves the cursor, as far as it may go, and says so if that is not all the way. */
void session_goto(struct session *session, int32_t tick);
/* What a key of the game's came to. */
void session_give(struct session *session, const struct controls *controls, bool waits);
/* Runs the ticks that the keys so far have asked for. */
void session_finish_turn(struct session *session, bool all_orders);

/* saving.c */

/* Starts recording the timeline in hand to the state folder. */
void session_record(struct session *session, enum purpose purpose);
/* Gets all that has been played into its files. True if there is news to show. */
bool session_rest(struct session *session);
/* Keeps the timeline for good, to open at `place`. A name with a / or a . is a path. With `terms`
 * it is saved as a puzzle. */
bool session_save(struct session *session, const char *name, struct remark place,
                  const struct puzzle_terms *terms, struct error *error);
/* Lets go of what it knows of a side's files. */
void session_forget_files(struct session *session, int32_t side);
/* The note is in a file when this returns, and the message line says which. */
bool session_add_note(struct session *session, struct remark note, struct error *error);

/* branches.c: each makes a branch at the cursor, or says why not. */

bool session_edit(struct session *session, const struct edit *edits, int32_t count);
/* For a person who gives an order in the past. */
bool session_play_on(struct session *session);
/* NOBODY hands every seat to its brain. */
bool session_take_over(struct session *session, int32_t agent);
/* Makes a new timeline the branch, in place of any other. It takes over `setup`, which may be NULL.
 */
void session_adopt(struct session *session, struct timeline *branch, struct setup *setup);
void session_drop_branch(struct session *session);
void session_flip(struct session *session);
/* Makes the report, unless it still stands. */
void session_compare(struct session *session);

/* reload.c: plays the match again, as a branch, with the file of an agent's brain as it is now. */

bool session_reload(struct session *session, int32_t agent, struct error *error);
/* The selected agent, unless its brain's file is as it was and another's has changed. */
int32_t session_agent_to_reload(const struct session *session, int32_t selected);
enum edit_target { EDIT_USUAL_FILE, EDIT_FOUND_FILE, EDIT_A_COPY };
/* The same after the editor has had the file, at `line`. A brain without one gets a copy, unless
 * this folder has a file of its name. */
bool session_edit_brain(struct session *session, int32_t agent, int32_t line,
                        enum edit_target target, struct error *error);

/* focus.c */

/* The points left, or in a puzzle the pins; -1 where nothing has a price. */
int32_t session_focus(const struct session *session);
/* What is left of one card's. */
int32_t session_charges(const struct session *session, int32_t card);
/* The card that the recording says was last played in a tick, or -1. */
int32_t session_card_played_at(const struct session *session, int32_t tick);
/* Whether it is the cards of a run that pay for bends. */
bool session_has_cards(const struct session *session);
/* The agent that words call "you"; NOBODY for a watcher, and for a person with a whole squad. */
int32_t session_you(const struct session *session);
bool session_has_pinned(const struct session *session);
/* Whether a rewind can be paid for. */
bool session_may_undo(const struct session *session);
/* What may be offered now, or after a defeat what would have prevented it; and from which tick.
 * False, with a message, if nothing may. */
bool session_offer_terms(struct session *session, struct offer_terms *terms, int32_t *tick);
/* One that was found by those terms, from that tick. */
bool session_take_offer(struct session *session, const struct offer *offer, int32_t tick);
/* From the cursor on. `force.ticks` may be 0, for the usual time. */
bool session_pin(struct session *session, struct force force);
/* In a gauntlet, goes back for a point of focus; in a puzzle, takes the pins back. */
bool session_undo(struct session *session);
/* Gives back the price of the pins that have ended without changing anything. */
void session_settle_pins(struct session *session);
/* The pins in the timeline in hand. */
struct puzzle_moves session_moves(const struct session *session);

#endif
