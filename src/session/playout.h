/* One match, unseen and unrecorded, with its outside programs. */
#ifndef PONDER_SESSION_PLAYOUT_H
#define PONDER_SESSION_PLAYOUT_H

#include "query/branches.h"
#include "query/trace.h"

/* A side may cost this many microseconds for each second of play: a tenth of a core. A program's
 * cost is the time that it is waited for. A brain's is its work, so that it is the same on every
 * machine. */
enum { USUAL_BUDGET = 100000, WORK_A_MICROSECOND = 400 };

struct playout {
    int64_t budgets[2]; /* by side; 0 for none */
    int32_t tick_limit;
    const struct branches *branches; /* may be NULL */
    struct branch_counts *counts;

    struct result result;
    int64_t costs[2];
    int32_t failed_side; /* whose program failed, or who passed their budget; or -1 */
    bool over_budget;
};

bool playout_run(struct playout *playout, const struct spec *spec, struct error *error);

#endif
