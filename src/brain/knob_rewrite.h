/* Changing a knob's value in a brain's text, and nothing else in it. */
#ifndef PONDER_BRAIN_KNOB_REWRITE_H
#define PONDER_BRAIN_KNOB_REWRITE_H

#include "brain/knob.h"
#include "core/buffer.h"

/* A knob that the text only takes by `use` gets a line of its own, at the end. */
void knob_rewrite(struct buffer *text, const struct knob *knob, fix value);

#endif
