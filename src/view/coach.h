/* A real match, with a few lines under it that say what to try next. */
#ifndef PONDER_VIEW_COACH_H
#define PONDER_VIEW_COACH_H

#include "view/match_screen.h"

struct coach_step {
    const char *text; /* NULL ends a list */
    /* Whether the step is done, asked after each key; NULL waits for Enter. */
    bool (*is_done)(const struct match_screen *screen, int32_t key);
    bool paused; /* it can only be done in the inspector */
    /* Sets the screen up as the step begins; may be NULL. */
    void (*begin)(struct match_screen *screen);
};

struct coach {
    struct match_screen *screen;
    const char *title;
    const struct coach_step *steps;
    int32_t at;
    bool done, finished; /* finished: every step was done */
};

struct screen coach_screen(struct coach *coach);

/* tour.c: the tour of the inspector, in two matches. */
extern const struct coach_step coach_reading[], coach_changing[];

#endif
