#include "cli/games.h"

extern const struct game tank_game, court_game, tactics_game, space_game, seek_game;

const struct game *const games[] = {
#ifdef PORTED_tank
    &tank_game,
#endif
#ifdef PORTED_court
    &court_game,
#endif
#ifdef PORTED_tactics
    &tactics_game,
#endif
#ifdef PORTED_space
    &space_game,
#endif
#ifdef PORTED_seek
    &seek_game,
#endif
    NULL,
};
