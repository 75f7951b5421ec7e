/* An outside program's scored options, "blue1: drive=0.8 shoot=0.3", recorded as a pick, so that
 * they are shown, searched and questioned as a brain's are. */
#ifndef PONDER_MATCH_PROGRAM_PICK_H
#define PONDER_MATCH_PROGRAM_PICK_H

#include "match/match.h"

/* The name of that pick, in queries. */
#define PROGRAM_PICK "option"

/* Adds a decision to the log for each of the side's agents whose options the reason lists. */
void program_pick_log(const struct match *match, int32_t side, const char *reason,
                      struct decision_log *log);

#endif
