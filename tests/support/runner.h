/* Whole runs with no screen, for measuring and testing them. */
#ifndef PONDER_TESTS_SUPPORT_RUNNER_H
#define PONDER_TESTS_SUPPORT_RUNNER_H

#include "run/rooms.h"

struct runner {
    bool uses_cards;
    const char *keys;           /* pressed in a loop, in place of the brains; may be NULL */
    int32_t played[CARD_COUNT]; /* how often each card has been */
};

/* Walks to a room of the floor. It arrives there, or is caught by the keeper on the way. */
void runner_walk(struct run *run, int32_t room);
/* Plays until the run is lost or its last boss is beaten. On each floor it takes two ordinary
 * matches, an elite, the shop and the rest, in that order, and leaves puzzles alone. */
void runner_play(struct runner *runner, struct run *run);

#endif
