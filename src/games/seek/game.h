/* The tables that lie directly in the game's folder. */
#ifndef PONDER_GAMES_SEEK_GAME_H
#define PONDER_GAMES_SEEK_GAME_H

#include "match/game.h"

extern const struct game seek_game;
extern const struct lesson seek_lessons[];
extern const struct relic seek_relics[];
extern const struct elite seek_elites[];

#endif
