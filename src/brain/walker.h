/* The walker runs a chart and, when given a log, writes down each step as it takes it. */
#ifndef PONDER_BRAIN_WALKER_H
#define PONDER_BRAIN_WALKER_H

#include "brain/think.h"

/* Candidates weighed and senses read, by their costs: in one walk, and in all that an agent works
 * out for its first values and its timers in one tick. */
enum { WALK_WORK_LIMIT = 5000000 };

/* A user's overruling of one node for one agent: once or, as a pin, for a time. */
struct force {
    int32_t agent;
    struct word chart; /* "" for whichever chart first reaches a node of that name */
    struct word node;
    struct word result; /* yes, no, a bag's index or a candidate's name */
    /* How long a pin lasts, or 0. A pin holds at every visit, and may choose a candidate that was
     * ruled out. */
    int32_t ticks;
    bool used;
    bool changed; /* and the node would have gone another way */
};

enum { TIMER_STOPPED = INT32_MAX };

struct timer {
    int32_t due, since; /* ticks */
    int32_t period;     /* 0 for a one-shot */
};

/* A variable's value, and the `set` that last changed it. */
struct memory {
    union value value;
    int32_t tick, agent, line; /* line 0 for its first value */
};

/* A team's variable. What is written in one tick is read from the next. */
struct team_memory {
    struct memory now, next;
    bool begun, written;
};

/* Another answer for one node, tried to see whether it matters. */
struct trial_answer {
    const struct node *node;
    int32_t way;
    int32_t skipped; /* a pick takes the best but this candidate */
};

/* All that one agent's charts work on. */
struct walk {
    struct think think;
    const struct brain *brain;
    const fix *own_knobs;
    struct timer *timers;
    struct memory *variables;
    struct team_memory *team_memories;
    const int32_t *team_slots; /* where each of the brain's team variables is among those */
    void *mind;
    struct order_list *orders;
    uint32_t seed;
    struct force *forces;
    int32_t force_count;
    struct trial_answer trial;

    /* The walker's own. */
    const struct chart *chart;
    uint32_t purpose;
    int32_t repeat, candidate;
    int64_t work_left;
    bool team_written;         /* a `set` has written a team's variable */
    LIST(union value) offered; /* a stack: a fold may run while a pick weighs */
    union value locals[BRAIN_LOCAL_LIMIT];
};

/* If it reaches the limit of work, `work_left` ends at 0 or below. */
void walker_run(const struct chart *chart, struct walk *walk);

#endif
