/* How much skill a game takes: matches played by a brain with a person's limits, or by blind keys.
 */
#ifndef PONDER_TESTS_SKILL_H
#define PONDER_TESTS_SKILL_H

#include "support/trial.h"

/* Plays a match that was set up for a person with the brains of the person's seats, whose orders
 * arrive 250 ms late, and at most four in any second. Of those that wait, one-shots go first, and a
 * newer order replaces an older of its kind. A game of turns has no such limits. */
struct result skill_play_setup(const struct setup *setup);
/* `map` and `options` are as for trial_open. */
struct result skill_play_limited(const struct game *game, const char *map, const char *options,
                                 uint32_t seed);
/* How many of the seeds from 1 it wins. */
int32_t skill_limited_wins(const struct game *game, const char *map, const char *options,
                           int32_t seeds);

enum { LOOP_LIMIT = 4 };

/* Keys that are pressed in turn, four a second, through the game's own key function. */
struct key_loop {
    char keys[LOOP_LIMIT + 1];
    int32_t wins, seeds;
};

struct result skill_play_keys(const struct setup *setup, const char *keys);
/* Tries every loop of one or two of `keys`, and `sampled` seeded loops of three and four, on a few
 * seeds. The most promising are then played on `seeds` fresh ones, and the best is returned. */
struct key_loop skill_best_loop(const struct game *game, const char *map, const char *options,
                                const char *keys, int32_t sampled, int32_t seeds);

#endif
