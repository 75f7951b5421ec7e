/* The tables that make up the game. */
#ifndef PONDER_GAMES_COURT_GAME_H
#define PONDER_GAMES_COURT_GAME_H

#include "match/game.h"

/* Settings that turn off every rule that the published game lacks. */
#define PLAIN_RULES "shot_timing=no windup_time=0 stamina=no hot_streak=0"

extern const struct game court_game;
extern const struct lesson court_lessons[];
extern const struct relic court_relics[];
extern const struct elite court_elites[];

#endif
