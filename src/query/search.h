/* Finding ticks: where a query starts to hold, or where an agent decides something new. */
#ifndef PONDER_QUERY_SEARCH_H
#define PONDER_QUERY_SEARCH_H

#include "query/condition.h"
#include "replay/timeline.h"

struct hit {
    int32_t tick, agent;
    const struct chart *chart; /* NULL unless a decision is what was found */
    int32_t step;              /* within it, or -1 */
    int32_t condition;
};

/* Watches ticks go by, in order. What holds for one agent tick after tick is a single hit. */
struct searcher {
    struct decision_log log;
    bool found; /* in the last tick */
    struct hit hit;

    struct condition *const *conditions;
    int32_t condition_count;
    LIST(int32_t) held_at; /* by condition and agent: the last tick in which it held */

    /* With no conditions it looks for record.agent's new decisions. */
    LIST(struct last_run) last_runs; /* by chart */
    LIST(int32_t) news;              /* the last tick's new decisions */
};

/* Both leave a searcher that has seen nothing. */
void searcher_for_conditions(struct searcher *searcher, const struct setup *setup,
                             struct condition *const *conditions, int32_t count);
/* A decision is new unless its chart took the same way last time. It is new again after a long
 * gap, or after a second's gap if it gives a one-shot order. */
void searcher_for_decisions(struct searcher *searcher, int32_t agent);
void searcher_free(struct searcher *searcher);
/* How many ticks it must have watched for its hits to be right. */
int32_t searcher_lead(const struct searcher *searcher);
/* Run a tick with this input, and then call searcher_after. */
struct tick_input searcher_input(struct searcher *searcher);
void searcher_after(struct searcher *searcher, const struct match *match);

enum search_end { SEARCH_FOUND, SEARCH_NOTHING, SEARCH_STOPPED };

/* The first hit in the ticks from `first` to before `limit`, which may lie past the timeline's end.
 * The timeline stays as it is. */
enum search_end search_forward(struct timeline *timeline, struct searcher *searcher, int32_t first,
                               int32_t limit, interrupter *stop, struct hit *hit);
/* The last hit before `limit`. */
enum search_end search_backward(struct timeline *timeline, struct searcher *searcher, int32_t limit,
                                interrupter *stop, struct hit *hit);

#endif
