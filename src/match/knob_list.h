/* Every knob that can be set for a match: the game's, and then those of the brains in reach. */
#ifndef PONDER_MATCH_KNOB_LIST_H
#define PONDER_MATCH_KNOB_LIST_H

#include "match/setup.h"

struct listed_knob {
    struct line name; /* "nerve", and also "ally.nerve" and "enemy.nerve" if those differ */
    const struct knob *knob;
    const struct brain *brain; /* NULL for the game's */
    fix value;                 /* at the start */
};

struct knob_list {
    LIST(struct listed_knob) all;
};

/* Release with free(). */
struct knob_list knob_list_of(const struct setup *setup);

#endif
