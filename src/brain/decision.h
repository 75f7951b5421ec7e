/* What the walker saw and did in one tick. A log is never stored: to see a past tick's, run it
 * again. Every value here is the one that was branched on. */
#ifndef PONDER_BRAIN_DECISION_H
#define PONDER_BRAIN_DECISION_H

#include "brain/brain.h"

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
    struct word name;
    bool placed;
    struct vec3 at;
    int32_t failed;   /* the pick's part that ruled it out, or -1 */
    fix value, limit; /* what that part compared */
    fix score;
    int32_t first_term; /* in the log's numbers: one for each of the pick's scores */
};

/* The step that chose what a later step read. */
struct origin {
    int32_t agent, tick; /* NOBODY for none */
    const char *deed;    /* the verb or action that it did; NULL if `line` says which it was */
    int32_t line;
};

/* A named part of what a step worked out, such as a `let` and what is in it. */
struct reading {
    const char *text;
    int32_t depth;
    struct word value;
};

/* What another answer at a step would have changed. */
enum influence {
    INFLUENCE_NONE,
    INFLUENCE_DEEDS,     /* only what the agent remembers or waits for */
    INFLUENCE_ARGUMENTS, /* an order's target or numbers */
    INFLUENCE_SILENCE,   /* it would have given no order */
    INFLUENCE_VERBS,     /* it would have given another */
};

struct step {
    const struct node *node;
    int32_t way; /* the way out that was taken */
    bool forced;
    enum influence influence; /* known only in a log that `finds_influence` */
    /* ask: value and limit. roll: draw and chance. bag: draw, and the sum of the weights.
     * pick: the winner's score, and a number that stands for it. */
    fix value, limit;
    int32_t winner;      /* pick: an index among its candidates, or -1 */
    struct span weights; /* in the log's numbers */
    struct span candidates, marks, orders, readings;
    struct origin origin;
    char words[72]; /* do: what it did, where that says more than the node's text */
};

struct decision {
    int32_t tick, agent;
    const struct chart *chart;
    struct span steps, orders;
    bool exhausted; /* it reached the limit of work, and was cut short */
};

/* All zero is empty. */
struct decision_log {
    bool brief; /* leave out words, marks and candidates, which is several times quicker */
    bool opens; /* keep readings too */
    bool finds_influence; /* find how much each step mattered, by walking again with each answer
                             changed */
    bool only_if_changed; /* but only in a decision that took another way than the last of its chart
                           */
    uint64_t last_ways[16]; /* the signatures that it goes by */
    bool narrow;            /* keep only the decisions of `agent` */
    int32_t agent;
    LIST(struct decision) decisions;
    LIST(struct step) steps;
    LIST(struct candidate) candidates;
    LIST(struct mark) marks;
    LIST(struct order) orders;
    LIST(fix) numbers;
    LIST(struct reading) readings;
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
