/* The dungeon floor that a run is walked on. One match is one visit to it. */
#ifndef PONDER_GAMES_FLOOR_GAME_H
#define PONDER_GAMES_FLOOR_GAME_H

#include "match/game.h"

extern const struct game floor_game;

#endif
