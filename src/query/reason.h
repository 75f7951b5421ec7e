/* The reason for a decision: a sentence, and the step to look at first. That is the one whose other
 * answer would have changed what the agent did, preferring one that the sentence speaks of. */
#ifndef PONDER_QUERY_REASON_H
#define PONDER_QUERY_REASON_H

#include "query/sentence.h"

struct reason {
    int32_t step;       /* within the decision */
    struct line text;   /* "Runs for the ball: it is loose, and he is the nearest of his team." */
    struct line change; /* since it last chose otherwise: "the ball is loose"; may be "" */
    struct facts facts;
};

/* The log should be one that `finds_influence`. */
struct reason reason_of(struct audience audience, const struct decision_log *log,
                        const struct decision *decision, struct novelty novelty);
/* The decision that matters most among an agent's in one log, or NULL. */
const struct decision *reason_main_decision(const struct decision_log *log, int32_t agent);

#endif
