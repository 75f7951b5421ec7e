/* A match on a screen with no terminal: keys go in, and text comes out. There is one at a time. */
#ifndef PONDER_TESTS_DESK_H
#define PONDER_TESTS_DESK_H

#include "support/trial.h"
#include "view/match_screen.h"

struct desk {
    struct trial *trial; /* it owns the setup, and its own match stays at tick 0 */
    struct match_screen *screen;
    struct session *session;
    struct inspector *inspector;
    struct buffer picture;
};

extern struct desk desk;

/* Paused at tick 0. The arguments are as for trial_open. */
void desk_open(const struct game *game, const char *map, const char *options);
/* Also fit for a cmocka teardown. */
int desk_close(void **state);
void desk_press(int32_t key);
/* Types, and returns the screen at 80x24, which lasts until the next call. */
const char *desk_type(const char *keys);
int32_t desk_tick(void);

#endif
