/* How often each way out of each node was taken, beside how often its odds say it should be. */
#ifndef PONDER_QUERY_TALLY_H
#define PONDER_QUERY_TALLY_H

#include "brain/decision.h"

/* One for each edge of a program, by first_edge + way. */
struct tally {
    int64_t taken;
    fix expected; /* of rolls and bags */
};

void tally_add(struct tally *tallies, const struct decision_log *log);

#endif
