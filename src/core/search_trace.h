/* A route search as it ran, cell by cell, for the inspector. */
#ifndef PONDER_CORE_SEARCH_TRACE_H
#define PONDER_CORE_SEARCH_TRACE_H

#include "core/grid.h"
#include "core/memory.h"

struct search_note {
    struct cell cell;
    fix cost;    /* from the start */
    bool closes; /* the cell is expanded; else it is opened, or reached more cheaply */
};

struct search_trace {
    LIST(struct search_note) notes;
};

/* `trace` may be NULL. */
static inline void search_note(struct search_trace *trace, struct cell cell, fix cost, bool closes)
{
    if (trace)
        *LIST_PUSH(trace->notes) = (struct search_note){cell, cost, closes};
}

#endif
