/* What agents have lately decided, and why: so that a decision can be told from the last, and one
 * that carries out an earlier choice can give that choice's reason. */
#ifndef PONDER_QUERY_HABITS_H
#define PONDER_QUERY_HABITS_H

#include "match/match.h"

enum { WAYS_KEPT = 64 };

/* How a decision differs from the agent's last of that chart that came to something else. */
struct novelty {
    uint64_t changed; /* a bit for each of its first steps that went another way then */
    bool fresh;       /* that was within the last second */
    /* If it carries out an earlier choice: the step that read that, and the choice's reason. */
    int32_t carrier;
    struct line earlier;
};

/* All zero is nothing. */
struct habits {
    LIST(struct habit) all;
    LIST(struct habits_start) first; /* by agent */
    LIST(struct past_choice) choices;
};

/* How far back another choice counts. */
enum { HABIT_TICKS = 10 * TICKS_PER_SECOND };

/* Give it each of an agent's decisions in turn. A brief log will do, but gives no reasons. */
struct novelty habits_note(struct habits *habits, const struct decision_log *log,
                           const struct decision *decision);
void habits_free(struct habits *habits);

#endif
