/* All that comes into a match from outside, by tick: orders, and a user's edits. A setup and a
 * script together give exactly one match. */
#ifndef PONDER_REPLAY_SCRIPT_H
#define PONDER_REPLAY_SCRIPT_H

#include "match/match.h"

struct cue {
    int32_t tick;
    bool by_person;
    struct order order;
};

enum edit_kind { EDIT_SET, EDIT_FORCE, EDIT_SEAT, EDIT_DICE };

extern const char *const edit_names[];

struct edit {
    int32_t tick;
    enum edit_kind kind;
    int32_t index; /* set: the knob; seat: the agent */
    fix value;     /* set: the value; seat: whether a person takes it; dice: the new seed */
    struct force force;
};

/* Both lists are sorted by tick. All zero is empty. */
struct script {
    LIST(struct cue) cues;
    LIST(struct edit) edits;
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
/* Drops the orders from `tick` on, and the edits after it. */
void script_cut(struct script *script, int32_t tick);
/* Has the brains think for themselves from `tick` on, if they do not already. */
void script_start_brains(struct script *script, int32_t tick);

/* Reads what follows the kind's name: "KNOB=VALUE", "AGENT.NODE=RESULT", "AGENT person|brain" or
 * "SEED". The tick is left at 0. */
bool edit_parse(const struct setup *setup, enum edit_kind kind, const char *text, struct edit *edit,
                struct error *error);
/* The kind's name, and then that. */
struct line edit_text(const struct setup *setup, const struct edit *edit);
/* A force needs no applying: it goes into its tick's input. */
void edit_apply(struct match *match, const struct edit *edit);

#endif
