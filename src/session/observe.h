/* The parts of an outside program's observe that are worked out on a copy of the match, from which
 * all that the fog hides from its side has been taken. */
#ifndef PONDER_SESSION_OBSERVE_H
#define PONDER_SESSION_OBSERVE_H

#include "match/match.h"

/* Checks "NAME=EXPRESSION", and gives a brain of that name whose one variable starts as that. */
const struct brain *observe_sense(const struct game *game, const char *text, struct error *error);
/* Adds `senses`, unless there are none, and `legal`. The agents are all of one team, and `senses`
 * ends with NULL. `copy` is any match of the same setup, and is overwritten. */
void observe_put(struct buffer *out, const struct match *match, struct match *copy,
                 const int32_t *agents, int32_t count, const struct brain *const *senses);

#endif
