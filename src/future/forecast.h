/* What an agent is about to do, if nobody does anything new. */
#ifndef PONDER_FUTURE_FORECAST_H
#define PONDER_FUTURE_FORECAST_H

#include "future/glimpse.h"
#include "query/reason.h"
#include "replay/timeline.h"

/* Runs a copy of the match on from the cursor for as long as a pin would last. It fills the log
 * with the first of the agent's ticks in which `node` runs or, for "", with its most telling; and
 * returns how many ticks ahead that is, or -1. With no outlook it has the real dice, as a puzzle
 * may. */
int32_t forecast_of(struct timeline *timeline, int32_t agent, const char *node,
                    const struct outlook *outlook, struct decision_log *log);

#endif
