/* The real reason for a decision: the step whose other answer would have changed what the agent
 * did, preferring one that has changed since it last chose otherwise. */
#ifndef PONDER_QUERY_REASON_H
#define PONDER_QUERY_REASON_H

#include "match/match.h"

/* How a decision differs from the agent's last of that chart that came to something else. */
struct novelty {
    uint64_t changed; /* a bit for each of its first steps that went another way then */
    bool fresh;       /* that was within the last second */
};

/* What agents have lately decided. All zero is nothing. */
struct habits {
    LIST(struct habit) all;
    LIST(int32_t) first; /* by agent */
};

/* How far back another choice counts. */
enum { HABIT_TICKS = 10 * TICKS_PER_SECOND };

/* Give it each of an agent's decisions in turn. A brief log will do. */
struct novelty habits_note(struct habits *habits, const struct decision_log *log,
                           const struct decision *decision);
void habits_free(struct habits *habits);

struct reason {
    int32_t step;     /* within the decision */
    struct line text; /* "shoot: which play? shot 1.50 beats drive 1.48, by odds" */
};

/* The log should be one that `finds_influence`. */
struct reason reason_of(const struct setup *setup, const struct decision_log *log,
                        const struct decision *decision, struct novelty novelty);
/* The decision that matters most among an agent's in one log, or NULL. */
const struct decision *reason_main_decision(const struct decision_log *log, int32_t agent);

#endif
