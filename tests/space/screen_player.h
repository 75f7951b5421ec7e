/* A player who reads nothing but the panel. */
#ifndef PONDER_TESTS_SPACE_SCREEN_PLAYER_H
#define PONDER_TESTS_SPACE_SCREEN_PLAYER_H

#include "space/scenes.h"

static inline int32_t key_for(const char *screen, int32_t turn)
{
    if (strstr(screen, "ROLL NOW"))
        return 'r';
    if (turn % 2 && strstr(screen, "IN SIGHTS") && !strstr(screen, "heat    #####"))
        return ' ';
    return turn % 8 == 3 ? 'm' : turn % 16 == 5 ? 't' : 'c';
}

static inline bool wins_from_the_screen(int32_t seed)
{
    struct trial *trial = trial_open(&space_game, "relay", line_of("person seed=%d", seed).text);
    for (int32_t turn = 0; !trial->match->head->over; turn++) {
        const int32_t key = key_for(trial_screen(trial, 80, 22, NULL, NULL), turn);
        trial_run(trial, 15);
        trial_key(trial, key);
        if (key == 'r')
            trial_run(trial, 1);
    }
    const bool won = match_outcome(trial->match).winner == 0;
    trial_close(trial);
    return won;
}

#endif
