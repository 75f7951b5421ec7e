/* The changes that are worth trying: the other answers of the steps that are about to run. */
#ifndef PONDER_FUTURE_OPENINGS_H
#define PONDER_FUTURE_OPENINGS_H

#include "future/offers.h"

struct opening_list {
    LIST(struct offer) all; /* with only their pins and tags; release with free() */
};

/* Watches future 0. The likeliest to matter come first: those on the nearest minds. */
struct opening_list openings_of(struct glimpse *glimpse, const struct offer_terms *terms);
/* What an offer makes its agent do, or think, in its future. */
struct line opening_words(struct glimpse *glimpse, const struct offer *offer, int32_t you);

#endif
