/* The tables that lie directly in tank's folder. */
#ifndef PONDER_GAMES_TANK_TANK_H
#define PONDER_GAMES_TANK_TANK_H

#include "match/game.h"

extern const struct game tank_game;
extern const struct relic tank_relics[];
extern const struct elite tank_elites[];
extern const struct lesson tank_lessons[];

#endif
