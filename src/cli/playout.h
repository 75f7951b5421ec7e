/* One match, unseen and unrecorded, with its outside programs. */
#ifndef PONDER_CLI_PLAYOUT_H
#define PONDER_CLI_PLAYOUT_H

#include "cli/branches.h"
#include "query/trace.h"

struct playout {
    int32_t tick_limit;
    const struct branches *branches; /* may be NULL */
    struct branch_counts *counts;

    struct result result;
    int32_t failed_side; /* whose program failed, or -1 */
};

bool playout_run(struct playout *playout, const struct spec *spec, struct error *error);

#endif
