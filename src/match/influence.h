/* Which steps of a decision mattered: the chart is walked again with each answer changed. */
#ifndef PONDER_MATCH_INFLUENCE_H
#define PONDER_MATCH_INFLUENCE_H

#include "match/match.h"

/* As walker_run, for the agent that the match's walk is turned to. It also marks the steps whose
 * other answer would have changed what the agent did. */
void influence_measure(struct match *match, const struct chart *chart);

#endif
