/* The process that runs a shared match. It outlives whoever started it. */
#ifndef PONDER_SHARE_AUTHORITY_H
#define PONDER_SHARE_AUTHORITY_H

#include "match/setup.h"

/* Opens a match in the lobby, and gives its id. */
bool authority_start(const struct spec *spec, struct word *id, struct error *error);

#endif
