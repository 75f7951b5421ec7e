/* What the walker saw and did in one tick. Records are never stored: to see a past tick's, run it
 * again. Every value here is the one that was branched on. */
#ifndef PONDER_BRAIN_DECISION_H
#define PONDER_BRAIN_DECISION_H

#include "brain/link.h"
#include "brain/order.h"

enum mark_kind {
    MARK_POINT, /* at `from` */
    MARK_LINE,  /* from `from` to `to` */
    MARK_ARROW, /* a line with a head */
    MARK_RING,  /* round `from`, with radius `to.x` */
};

/* Something on the map that a step looked at. */
struct mark {
    enum mark_kind kind;
    struct vec3 from, to;
};

struct candidate {
    int32_t id;
    struct word name;
    bool placed;
    struct vec3 at;
    int32_t failed;   /* the filter that ruled it out, or -1 */
    fix value, limit; /* what that filter compared */
    fix score;
    fix terms[PICK_PART_LIMIT]; /* weighted */
};

struct step {
    const struct linked_node *node;
    int32_t way; /* the way out that was taken */
    bool forced;
    /* ask: value and limit. roll: draw and chance. bag: draw, and the sum of the weights.
     * pick: the winner's score and id. do: the amount, in `value`. */
    fix value, limit;
    int32_t winner; /* pick: an index among its candidates, or -1 */
    struct span weights, candidates, marks, orders;
    int32_t source_agent, source_tick; /* the decision that this step took over, or NOBODY */
    char words[72]; /* do: what it did, where it says more than the node's text */
};

struct decision {
    int32_t tick, agent;
    const struct linked_chart *chart;
    struct span steps, orders;
};

/* All zero is empty. */
struct decision_log {
    bool brief;  /* leave out words, marks and candidates, which is several times quicker */
    bool narrow; /* keep only the decisions of `agent` */
    int32_t agent;
    LIST(struct decision) decisions;
    LIST(struct step) steps;
    LIST(struct candidate) candidates;
    LIST(struct mark) marks;
    LIST(struct order) orders;
    LIST(fix) weights;
};

void decision_log_clear(struct decision_log *log);
void decision_log_free(struct decision_log *log);

static inline const struct step *decision_step(const struct decision_log *log,
                                               const struct decision *decision, int32_t index)
{
    return &log->steps.items[decision->steps.first + index];
}

/* The first order that it gave, or NULL. */
const struct order *decision_order(const struct decision_log *log, const struct decision *decision);
/* Equal for two decisions that took the same way and gave the same verbs at the same targets,
 * whatever they measured or drew. */
uint64_t decision_signature(const struct decision_log *log, const struct decision *decision);
/* The winner of a pick, or NULL; always NULL in a brief record. */
const struct candidate *step_winner(const struct decision_log *log, const struct step *step);
/* "yes", "no", a bag's label, the winner's name, or what a do did. */
const char *step_result(const struct decision_log *log, const struct step *step);

#endif
