/* Finding room in a match for its brains: their knobs, timers and variables. */
#ifndef PONDER_MATCH_ROLES_H
#define PONDER_MATCH_ROLES_H

#include "match/setup.h"

/* The last step of making a setup, once it has its seats. */
bool roles_cast(struct setup *setup, struct error *error);

#endif
