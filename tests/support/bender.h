/* A player for measuring runs: brains in the person's seats, who take the best offers of a hand. */
#ifndef PONDER_TESTS_SUPPORT_BENDER_H
#define PONDER_TESTS_SUPPORT_BENDER_H

#include "run/run.h"
#include "support/trial.h"

/* Plays a match to its end. The hand is that of `run`, or none if that is NULL; `played`, which may
 * be NULL, counts each card's uses. An Undo is used on a defeat, with the offer that would have
 * prevented it. */
struct result bender_play(const struct setup *setup, const struct run *run, int32_t *played);
/* A hand such as a player has on a floor, from 1 to 3. */
const struct run *bender_usual_hand(int32_t floor);

#endif
