/* One agent's new decisions over the last while, worked out by running those ticks again. */
#ifndef PONDER_QUERY_HISTORY_H
#define PONDER_QUERY_HISTORY_H

#include "query/search.h"

struct history_entry {
    int32_t tick, chart;
    bool ordered; /* it gave an order */
    struct line words;
};

/* All zero is empty. */
struct history {
    LIST(struct history_entry) entries; /* they may reach past the tick last asked for */
    int32_t first_tick;
    struct searcher searcher;
    struct match *match; /* as far as it has looked */
};

/* Returns how many of the entries lie at or before the timeline's cursor. */
int32_t history_update(struct history *history, struct timeline *timeline, int32_t agent);
/* Also for when the timeline has changed. */
void history_free(struct history *history);

#endif
