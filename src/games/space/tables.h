/* The tables that game.c takes from the files beside it. */
#ifndef PONDER_GAMES_SPACE_TABLES_H
#define PONDER_GAMES_SPACE_TABLES_H

#include "match/game.h"

extern const struct lesson space_lessons[];
extern const struct relic space_relics[];
extern const struct elite space_elites[];

#endif
