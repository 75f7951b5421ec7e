/* What an agent is about to do, if nobody does anything new. */
#ifndef PONDER_FUTURE_FORECAST_H
#define PONDER_FUTURE_FORECAST_H

#include "query/reason.h"
#include "replay/timeline.h"

/* Runs a copy of the match on from the cursor for as long as a pin would last. It fills the log
 * with the agent's most telling tick of decisions, and returns how many ticks ahead that is, or -1.
 */
int32_t forecast_of(struct timeline *timeline, int32_t agent, struct decision_log *log);

#endif
