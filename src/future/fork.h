/* What if? Changes a match at one tick, and plays both versions out. */
#ifndef PONDER_FUTURE_FORK_H
#define PONDER_FUTURE_FORK_H

#include "query/search.h"
#include "query/trace.h"

/* A branch from the timeline's cursor with these edits made. NULL if a force does not apply in that
 * tick; the message then names the next tick in which its node runs. */
struct timeline *fork_branch(struct timeline *timeline, const struct edit *edits, int32_t count,
                             interrupter *stop, struct error *error);

enum { ORIGINAL, CHANGED };

struct difference {
    bool found;
    int32_t tick, agent;           /* the agent is NOBODY when only the world differs */
    const struct chart *charts[2]; /* NULL where there was no decision */
    int32_t steps[2];              /* or -1 */
    struct line words[2];
};

/* The field `first_difference`. */
void difference_json(struct buffer *out, const struct setup *setup,
                     const struct difference *difference);

struct fork_report {
    struct difference first;
    struct result results[2];
    struct line idle_pin; /* why a pin of the change never took hold; empty if all did */
    bool played_on;       /* the original was unfinished, so a stand-in finished it */
    bool stopped;
};

/* Plays two branches of one tick on, to the end of the match or to `limit`. In each, the person's
 * orders are repeated up to its `recorded` tick. Past that the changed one repeats the original's
 * until the first difference. From there the stand-in brain plays. */
struct fork_report fork_compare(struct timeline *const sides[2], const int32_t recorded[2],
                                int32_t limit, interrupter *stop);

/* Plays a copy of a branch out with the stand-in, and with other dice after the branch's own tick,
 * which must keep its dice for a forced roll to be the one thing that differs. */
struct result fork_future(const struct timeline *branch, uint32_t future, int32_t limit);

#endif
