/* Finding ticks: where a query starts to hold, or where an agent decides something new. */
#ifndef PONDER_QUERY_SEARCH_H
#define PONDER_QUERY_SEARCH_H

#include "query/condition.h"
#include "replay/timeline.h"

/* Asked now and then during long work, which stops if it says so. NULL never stops. */
typedef bool interrupter(void);

struct hit {
    int32_t tick, agent;
    int32_t chart, step; /* -1 unless a decision, or one of its steps, is what was found */
    int32_t condition;
};

/* Watches ticks go by, in order. What holds for one agent tick after tick is a single hit. */
struct lookout {
    struct record record;
    bool found; /* in the last tick */
    struct hit hit;

    struct condition *const *conditions;
    int32_t condition_count;
    LIST(int32_t) held_at; /* by condition and agent: the last tick in which it held */

    /* With no conditions it looks for record.agent's new decisions. */
    LIST(struct last_run) last_runs; /* by chart */
    LIST(int32_t) news;              /* the last tick's new decisions */
};

/* Both leave a lookout that has seen nothing. */
void lookout_for_conditions(struct lookout *lookout, const struct setup *setup,
                            struct condition *const *conditions, int32_t count);
/* A decision is new unless its chart took the same way last time. It is new again after a long
 * gap, or after a second's gap if it gives a one-shot order. */
void lookout_for_decisions(struct lookout *lookout, const struct setup *setup, int32_t agent);
void lookout_free(struct lookout *lookout);
/* How many ticks it must have watched for its hits to be right. */
int32_t lookout_lead(const struct lookout *lookout);
/* Run a tick with this input, and then call lookout_after. */
struct tick_input lookout_input(struct lookout *lookout);
void lookout_after(struct lookout *lookout, const struct match *match);

enum search_end { SEARCH_FOUND, SEARCH_NOTHING, SEARCH_STOPPED };

/* The first hit in the ticks from `first` to before `limit`, which may lie past the timeline's end.
 * The timeline stays as it is. */
enum search_end search_forward(struct timeline *timeline, struct lookout *lookout, int32_t first,
                               int32_t limit, interrupter *stop, struct hit *hit);
/* The last hit before `limit`. */
enum search_end search_backward(struct timeline *timeline, struct lookout *lookout, int32_t limit,
                                interrupter *stop, struct hit *hit);

#endif
