/* Forces and pins, on their way to the walker and back. */
#ifndef PONDER_MATCH_PINS_H
#define PONDER_MATCH_PINS_H

#include "match/match.h"

/* Adds those of the tick to come to match->forces. */
void pins_gather(struct match *match, const struct tick_input *input);
/* Tells each force and pin what became of it. */
void pins_settle(struct match *match, const struct tick_input *input);

/* Gives the walk the bends that hold its agent; and afterwards notes those that changed something.
 */
void pins_take_bends(struct walk *walk);
void pins_settle_bends(struct walk *walk);
int32_t pins_bend_target(struct walk *walk, int32_t target);

#endif
