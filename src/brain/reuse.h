/* Working a value out once where a chart asks for it twice: the same `let` in two scores, say, or
 * something in a pick that is the same for every candidate. It changes no answer and no count of
 * work. A watched or a bent walk reuses nothing, since each step notes what it sensed. */
#ifndef PONDER_BRAIN_REUSE_H
#define PONDER_BRAIN_REUSE_H

#include "brain/brain.h"

/* Once the brain has been checked. */
void reuse_prepare(struct chart *chart);

#endif
