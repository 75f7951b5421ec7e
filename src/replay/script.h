/* All that comes into a match from outside, by tick: orders, and a user's edits. A setup and a
 * script together give exactly one match. */
#ifndef PONDER_REPLAY_SCRIPT_H
#define PONDER_REPLAY_SCRIPT_H

#include "replay/edit.h"

struct timed_order {
    int32_t tick;
    bool by_person; /* or by an outside program */
    struct order order;
};

enum remark_kind {
    REMARK_NOTE,       /* a user's, with what was on the screen */
    REMARK_PLACE,      /* what was on the screen when it was saved */
    REMARK_DIFFERENCE, /* in a branch: the first, and what the original did there */
    REMARK_FOCUS,      /* the points spent, or with a minus given back */
    REMARK_WHY,        /* an outside program's reason */
    REMARK_LOG,        /* a line of its standard error */
};

extern const char *const remark_names[];

/* What the inspector shows. The panel and the overlay go by name, and are "" for the usual. */
struct viewpoint {
    int32_t step; /* among the agent's in that tick, or -1 */
    struct word panel, overlay;
};

/* Words about a tick, which change nothing. */
struct remark {
    int32_t tick;
    enum remark_kind kind;
    int32_t about; /* an agent or NOBODY; from REMARK_WHY on, a side */
    char text[256];
    struct viewpoint viewpoint; /* of a note or a place */
};

struct remark remark_of(int32_t tick, enum remark_kind kind, int32_t about, const char *text);

/* The lists are sorted by tick. All zero is empty. */
struct script {
    LIST(struct timed_order) orders;
    LIST(struct edit) edits;
    LIST(struct remark) remarks;
    /* Before this tick the brains' orders come from the orders too, because an older AI gave them.
     * At it, every mind starts afresh. */
    int32_t brains_from;
    int32_t older_ai; /* that AI's revision */
};

struct script script_copy(const struct script *script);
void script_free(struct script *script);
struct span script_orders_at(const struct script *script, int32_t tick);
struct span script_edits_at(const struct script *script, int32_t tick);
/* A second force on one node in one tick replaces the first. */
void script_add_edit(struct script *script, const struct edit *edit);
/* The last of a kind, or NULL. */
const struct remark *script_last_remark(const struct script *script, enum remark_kind kind);
void script_add_remark(struct script *script, const struct remark *remark);
/* The same, in place of all others of its kind. */
void script_replace_remark(struct script *script, struct remark remark);
/* The first tick whose orders or edits differ, or TICK_LIMIT. */
int32_t script_first_difference(const struct setup *setup, const struct script *script,
                                const struct setup *other_setup, const struct script *other);
/* Drops the orders from `tick` on, and the edits and remarks after it. */
void script_cut(struct script *script, int32_t tick);
void script_drop_forces(struct script *script, int32_t tick);
/* Has the brains think for themselves from `tick` on, if they do not already. */
void script_start_brains(struct script *script, int32_t tick);

#endif
