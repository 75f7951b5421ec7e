/* What is selected while a match is paused, and moving that through time. */
#ifndef PONDER_VIEW_INSPECTOR_INSPECTOR_H
#define PONDER_VIEW_INSPECTOR_INSPECTOR_H

#include "future/review.h"
#include "query/tally.h"
#include "query/whynot.h"
#include "view/chooser.h"
#include "view/picture.h"

enum panel {
    PANEL_DECISION,
    PANEL_CHART,
    PANEL_HISTORY,
    PANEL_SCHEDULE,
    PANEL_KNOBS,
    PANEL_STATE,
    PANEL_WHATIF, /* only while there is a branch */
    PANEL_REVIEW, /* only once it is asked for */
    PANEL_WHYNOT, /* only until the next key */
    PANEL_SEARCH, /* only until a key that is not its own */
};

extern const char *const panel_names[];

/* All that brings a view back. */
struct whereabouts {
    int32_t tick, agent, step;
    enum panel panel;
};

/* How often each way of the agent's brain has been taken, by its team, up to a tick. */
struct way_counts {
    const struct brain *brain; /* NULL while they are not wanted */
    int32_t team;
    struct tally *tallies;
    struct match *match; /* as far as they go */
};

struct inspector {
    struct session *session;
    int32_t agent;
    int32_t step; /* an index into the log's steps, or -1 */
    enum panel panel;
    int32_t scroll, knob;
    int32_t search_at; /* in PANEL_SEARCH: how many cells are expanded */
    bool unfolded, counting;
    bool foreseeing; /* it shows the agent's next choice, not its last */

    /* The agent's decisions: of the tick at the cursor or, if it decides nothing then, its latest.
     */
    struct decision_log log;
    int32_t age;            /* how many ticks ago that was; below 0 if it is foreseen */
    struct match *after;    /* the cursor's tick, run: it has the events */
    struct match *ghost;    /* the other timeline at the same tick */
    struct match *recalled; /* at the earlier decision on show, which the next step often shares */
    struct match *recalled_after;
    bool is_exact; /* show this tick's decision, even if one just before it says more */
    struct history history;
    int32_t entries; /* how many of the history's lie up to the cursor */
    struct way_counts counts;
    uint32_t generation; /* the session's, for which all these were made */

    struct condition *search;
    struct whynot whynot;
    struct chooser results; /* to force or pin a bag or a pick to */
    enum { RESULT_FORCES, RESULT_PINS, RESULT_ENTERS } results_use;
    struct word wanted;             /* while foreseeing: the node to look for, or "" */
    struct review *review;          /* of the timeline in hand; may be NULL */
    int32_t turning_point;          /* the one last gone to, or -1 */
    LIST(struct whereabouts) trail; /* where the jumps came from */
    struct whereabouts across;      /* the other side of the last cause; its agent may be NOBODY */
    int32_t note;                   /* the index of the remark on show, or -1 */
};

/* inspector.c */

struct inspector inspector_of(struct session *session);
void inspector_free(struct inspector *inspector);
/* Once the session is paused: chooses an agent, unless it has a good one. */
void inspector_open(struct inspector *inspector);
/* Runs the cursor's tick again, after the cursor, the timeline or the agent has changed. */
void inspector_refresh(struct inspector *inspector);
/* Selects the step of that name, if the agent's decisions have one. */
void inspector_select_node(struct inspector *inspector, const char *name);
void inspector_goto(struct inspector *inspector, int32_t tick);
void inspector_show_hit(struct inspector *inspector, const struct hit *hit);
struct whereabouts inspector_whereabouts(const struct inspector *inspector);
void inspector_go_back_to(struct inspector *inspector, struct whereabouts place);
/* `way` is 1 or -1. */
void inspector_next_agent(struct inspector *inspector, int32_t way);
void inspector_next_step(struct inspector *inspector, int32_t way);
/* NULL when the agent decides nothing. */
const struct step *inspector_step(const struct inspector *inspector);
const struct decision *inspector_decision(const struct inspector *inspector);
struct audience inspector_audience(const struct inspector *inspector);
struct reason inspector_reason(const struct inspector *inspector, const struct decision *decision);
struct study inspector_study(const struct inspector *inspector);

/* The knobs of the agent's brain, and then the game's. */
struct knob_row {
    const struct knob *knob; /* NULL past the last */
    struct line name;        /* as :set takes it */
    fix value, at_start;
};

struct knob_row inspector_knob(const struct inspector *inspector, int32_t index);

/* find.c */

/* Goes to where a query first holds. It is an error if it never does. */
bool inspector_find_first(struct inspector *inspector, const char *query, struct error *error);
void inspector_next_decision(struct inspector *inspector, int32_t way);
void inspector_next_break(struct inspector *inspector, int32_t way);
void inspector_next_match(struct inspector *inspector, int32_t way);
void inspector_next_event(struct inspector *inspector, int32_t way);
/* Goes to the next match of the search or, if there is none, to the one before. */
void inspector_search(struct inspector *inspector);

/* causes.c */

/* Goes to the decision behind the latest major event, and first behind what befell the viewer. */
void inspector_find_cause(struct inspector *inspector);
/* Between that decision, and whom it befell. */
void inspector_cross(struct inspector *inspector);
/* Goes to the step that made what the selected one read. */
void inspector_follow(struct inspector *inspector);
/* Notes where it is, before a jump; and goes back there. */
void inspector_leave_trail(struct inspector *inspector);
void inspector_retrace(struct inspector *inspector);

/* reviewing.c */

/* Starts a review; once it has turning points, goes through them. */
void inspector_review(struct inspector *inspector);
bool inspector_is_reviewing(const struct inspector *inspector);
void inspector_review_work(struct inspector *inspector);
void inspector_end_review(struct inspector *inspector);
/* Makes a branch with the better choice at the turning point on show. */
void inspector_try_better(struct inspector *inspector);

/* change.c */

/* Lists the candidates whose futures can be gone into. */
void inspector_choose_future(struct inspector *inspector);

/* Each of these two may open the list of results. */
void inspector_force(struct inspector *inspector);
void inspector_pin(struct inspector *inspector);
/* Once that list is done. */
void inspector_take_result(struct inspector *inspector);
void inspector_edit(struct inspector *inspector, const struct edit *edit);
void inspector_nudge_knob(struct inspector *inspector, int32_t way);
void inspector_flip(struct inspector *inspector);
void inspector_undo(struct inspector *inspector);
void inspector_find_difference(struct inspector *inspector);

#endif
