/* How often each way out of each node was taken, beside how often its odds say it should be. */
#ifndef PONDER_QUERY_TALLY_H
#define PONDER_QUERY_TALLY_H

#include "brain/decision.h"

/* One for each edge of a brain, by first_edge + way. */
struct tally {
    int64_t taken;
    fix expected; /* of rolls and bags */
};

/* `tallies` are those of the decision's brain. */
void tally_add(struct tally *tallies, const struct decision_log *log,
               const struct decision *decision);
int64_t tally_visits(const struct tally *tallies, const struct node *node);

#endif
