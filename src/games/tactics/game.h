/* The game's table, and the tables that only it refers to. */
#ifndef PONDER_GAMES_TACTICS_GAME_H
#define PONDER_GAMES_TACTICS_GAME_H

#include "match/game.h"

extern const struct game tactics_game;
extern const struct lesson tactics_lessons[];
extern const struct relic tactics_relics[];
extern const struct elite tactics_elites[];
extern const char tactics_first_room[];

#endif
