/* One agent's new decisions over the last while, worked out by running those ticks again. */
#ifndef PONDER_QUERY_HISTORY_H
#define PONDER_QUERY_HISTORY_H

#include "query/reason.h"
#include "query/search.h"

struct history_entry {
    int32_t tick;
    const struct chart *chart;
    bool ordered; /* it gave an order */
    struct line words;
};

struct past_decision {
    int32_t tick;
    const struct chart *chart;
    struct novelty novelty;
    bool is_telling; /* it gave an order, or did something that has words */
};

/* All zero is empty. */
struct history {
    LIST(struct history_entry) entries;   /* they may reach past the tick last asked for */
    LIST(struct past_decision) decisions; /* new or not */
    struct habits habits;
    int32_t first_tick;
    int32_t you; /* in its words */
    struct searcher searcher;
    struct match *match; /* as far as it has looked */
    bool ran_ahead;      /* which was past the timeline's end */
};

/* Returns how many of the entries lie at or before the timeline's cursor. `you` may be NOBODY. */
int32_t history_update(struct history *history, struct timeline *timeline, int32_t agent,
                       int32_t you);
/* The latest tick from `first` to `tick` in which it has seen the agent do something worth telling;
 * else the latest in which it decided at all; or -1. */
int32_t history_last_tick(const struct history *history, int32_t first, int32_t tick);
/* Of a decision that it has seen. */
struct novelty history_novelty(const struct history *history, const struct decision *decision);
/* Also for when the timeline has changed. */
void history_free(struct history *history);

#endif
