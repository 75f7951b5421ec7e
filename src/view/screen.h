/* What the event loop runs: a menu, a match, a lesson. */
#ifndef PONDER_VIEW_SCREEN_H
#define PONDER_VIEW_SCREEN_H

#include "view/canvas.h"
#include "view/keys.h"

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };

/* Added to a character that was pasted, not typed. Only a prompt takes those. */
enum { PRESS_PASTED = 0x10000 };

struct screen {
    void *self;
    const bool *done;
    void (*key)(void *self, int32_t key);
    /* The canvas is blank, and at least SCREEN_WIDTH x SCREEN_HEIGHT. */
    void (*draw)(void *self, const struct canvas *canvas);

    /* The rest is for screens that move, and may be NULL. */
    fix (*rate)(void *self); /* ticks a second; 0 while it stands still */
    void (*tick)(void *self);
    void (*pause)(void *self, const char *why);
    /* A moment to save: twice a second, and before every sleep. True if there is news to draw. */
    bool (*rest)(void *self);
    int32_t bytes_per_second; /* at 80 x 24 */
};

#endif
