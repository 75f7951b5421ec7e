/* What the walker saw and did in one tick. A log is never stored: to see a past tick's, run it
 * again. Every value here is the one that was branched on. */
#ifndef PONDER_BRAIN_DECISION_H
#define PONDER_BRAIN_DECISION_H

#include "brain/bend.h"
#include "brain/brain.h"
#include "core/search_trace.h"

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
    int32_t futures;     /* how many were imagined for it */
    bool is_cut_short;   /* they took more than its share of the work */
    struct span path;    /* in the log's `paths`: where the first of them took the agent */
    int32_t first_after; /* in the log's numbers: the mean of each `after` */
    int32_t first_term;  /* in the log's numbers: one for each of the pick's scores */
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

/* A route search that ran, or whose answer was read: a span of the log's search notes. The middle
 * of a cell lies at its coordinates times `cell_size`, plus `offset`. */
struct shown_search {
    struct span notes;
    fix cell_size, offset;
};

struct step {
    const struct node *node;
    int32_t way; /* the way out that was taken */
    bool forced;
    enum bend bend;           /* that changed it */
    enum influence influence; /* known only in a log that `finds_influence` */
    /* ask: value and limit. roll: draw and chance. bag: draw, and the sum of the weights.
     * pick: the winner's score, and a number that stands for it. state, sequence: the ticks for
     * which it has stood there; and the state before, or -1. wait: the ticks left. */
    fix value, limit;
    int32_t winner;      /* pick: an index among its candidates, or -1 */
    struct span weights; /* in the log's numbers */
    struct span candidates, marks, orders, readings;
    struct origin origin;
    struct shown_search search; /* known only in a log that `opens` */
    /* In the log's texts; 0 is "". `said` is a test's statement or a deed's words, filled in. */
    int32_t said, aim;
    int32_t unsaid; /* for a no with no words: those of the yes, in a log that `opens` */
    int32_t winner_words, runner_up_words, term_words; /* of a pick */
    int32_t holding; /* pick: how long its pin held in the futures that it imagined; 0 for none */
    fix weight;      /* do: how much it counts among the decision's deeds */
    bool is_idle;    /* do: it came to nothing */
    char words[72];  /* do: what it did, where that says more than the node's text */
};

struct decision {
    int32_t tick, agent;
    const struct chart *chart;
    struct span steps, orders;
    bool exhausted; /* it reached the limit of work, and was cut short */
};

/* Which candidate a pick takes after a trail; see step_trail. */
struct known_pick {
    uint64_t trail;
    int32_t winner;
};

/* All zero is empty. */
struct decision_log {
    bool brief; /* leave out words, marks and candidates, which is several times quicker */
    bool opens; /* keep readings too */
    bool finds_influence; /* find how much each step mattered, by walking again with each answer
                             changed */
    bool only_if_changed; /* but only in a decision that took another way than the last of its chart
                           */
    uint64_t last_ways[16]; /* for that: each chart's last decision_signature, by its line */
    bool narrow;            /* keep only the decisions of `agent` */
    int32_t agent;
    LIST(struct decision) decisions;
    LIST(struct step) steps;
    LIST(struct candidate) candidates;
    LIST(struct mark) marks;
    LIST(struct order) orders;
    LIST(fix) numbers;
    LIST(struct reading) readings;
    LIST(struct vec3) paths;
    struct decision_log *trials;         /* for the walks that find influence; may be NULL */
    LIST(struct known_pick) known_picks; /* in that one: those of the decision in hand */
    struct search_trace searches;
    struct shown_search last_search;
    struct buffer texts; /* each ends with a NUL; an agent is AGENT_MARK, its index and a ';' */
};

enum { AGENT_MARK = '\2' };

static inline const char *log_text(const struct decision_log *log, int32_t at)
{
    return at > 0 ? log->texts.data + at : "";
}

static inline bool step_affirms(const struct step *step)
{
    return way_affirms(step->node, step->way);
}

/* Whether a step did something: a `let` does not, nor does a `wait` that is over. */
static inline bool step_is_deed(const struct step *step)
{
    const struct node *node = step->node;
    return node->kind == NODE_DO && node->deed != DEED_LET &&
           !((node->deed == DEED_WAIT || node->deed == DEED_ENTER) && step->is_idle);
}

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
/* Equal where two walks from the same start reach a step's node having done and chosen the same, by
 * whatever tests. The node then finds the same in both. */
uint64_t step_trail(const struct step *first, const struct step *step);
/* The winner of a pick, or NULL; always NULL in a brief record. */
const struct candidate *step_winner(const struct decision_log *log, const struct step *step);
/* The best of a pick's candidates but the winner, or NULL. */
const struct candidate *candidate_runner_up(const struct candidate *all, int32_t count,
                                            int32_t winner);
/* The score in which one candidate is furthest ahead of another, which may be NULL; or NULL. With
 * `worded`, one that has words comes first, as long as it makes up a third of that lead. */
const struct pick_part *candidate_lead(const struct decision_log *log, const struct node *node,
                                       const struct candidate *first,
                                       const struct candidate *second, bool worded);
/* "yes", "no", a bag's label, the winner's name, or what a do did. */
const char *step_result(const struct decision_log *log, const struct step *step);

#endif
