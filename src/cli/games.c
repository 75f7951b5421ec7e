#include "cli/games.h"

extern const struct game tank_game, court_game, tactics_game, space_game, seek_game, floor_game;

const struct game *const all_games[] = {&floor_game, &tank_game, &court_game, &tactics_game,
                                        &space_game, &seek_game, NULL};

const struct game *const games[] = {
    &tank_game, &court_game, &tactics_game, &space_game, &seek_game, NULL,
};
