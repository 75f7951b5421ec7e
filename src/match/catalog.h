/* Looking games up. `games` ends with NULL. */
#ifndef PONDER_MATCH_CATALOG_H
#define PONDER_MATCH_CATALOG_H

#include "match/game.h"

/* NULL if there is none; `error` may be NULL. */
const struct game *catalog_find(const struct game *const *games, const char *name,
                                struct error *error);
/* The game that a map is for, told from its content. */
const struct game *catalog_game_of_map(const struct game *const *games, const char *name,
                                       const char *text, struct error *error);

#endif
