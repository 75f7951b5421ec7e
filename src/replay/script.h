/* All that comes into a match from outside, by tick: orders, and a user's edits. A setup and a
 * script together give exactly one match. */
#ifndef PONDER_REPLAY_SCRIPT_H
#define PONDER_REPLAY_SCRIPT_H

#include "replay/edit.h"

struct cue {
    int32_t tick;
    bool by_person; /* or by an outside program */
    struct order order;
};

enum remark_kind {
    REMARK_NOTE, /* a user's */
    REMARK_WHY,  /* an outside program's reason */
    REMARK_LOG,  /* a line of its standard error */
};

extern const char *const remark_names[];

/* Words about a tick, which change nothing. */
struct remark {
    int32_t tick;
    enum remark_kind kind;
    int32_t about; /* a note's agent, or a program's side */
    struct line text;
};

/* The lists are sorted by tick. All zero is empty. */
struct script {
    LIST(struct cue) cues;
    LIST(struct edit) edits;
    LIST(struct remark) remarks;
    /* Before this tick the brains' orders come from the cues too, because an older AI gave them.
     * At it, every mind starts afresh. */
    int32_t brains_from;
    int32_t older_ai; /* that AI's revision */
};

struct script script_copy(const struct script *script);
void script_free(struct script *script);
struct span script_cues_at(const struct script *script, int32_t tick);
struct span script_edits_at(const struct script *script, int32_t tick);
/* A second force on one node in one tick replaces the first. */
void script_add_edit(struct script *script, const struct edit *edit);
void script_add_remark(struct script *script, const struct remark *remark);
/* Drops the orders from `tick` on, and the edits and remarks after it. */
void script_cut(struct script *script, int32_t tick);
/* Has the brains think for themselves from `tick` on, if they do not already. */
void script_start_brains(struct script *script, int32_t tick);

#endif
