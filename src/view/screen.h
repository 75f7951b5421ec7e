/* What the event loop runs: a menu, a match, a lesson. */
#ifndef PONDER_VIEW_SCREEN_H
#define PONDER_VIEW_SCREEN_H

#include "view/canvas.h"
#include "view/keys.h"

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };

/* What a screen wants of the event loop, as things stand. */
struct wishes {
    fix rate;      /* ticks a second; 0 while it stands still */
    bool attended; /* a person plays in real time, so it must not run on without them */
    bool mouse;
    bool typing; /* keys are text, and go by no keymap */
    int file;    /* wake it with a tick when this can be read; 0 for none */
};

struct screen {
    void *self;
    const bool *done;
    void (*key)(void *self, struct press press);
    /* The canvas is blank, and at least SCREEN_WIDTH x SCREEN_HEIGHT. */
    void (*draw)(void *self, const struct canvas *canvas);
    struct wishes (*wishes)(void *self);

    /* The rest is for screens that move, and may be NULL. */
    void (*tick)(void *self);
    void (*pause)(void *self, const char *why);
    /* A moment to save: twice a second, and before every sleep. True if there is news to draw. */
    bool (*rest)(void *self);
};

#endif
