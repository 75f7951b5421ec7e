#ifndef PONDER_CLI_GAMES_H
#define PONDER_CLI_GAMES_H

#include "match/game.h"

/* Every game; ends with NULL. */
extern const struct game *const games[];
/* All that a recording may be of: the run's floor, and then those. */
extern const struct game *const all_games[];

#endif
