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
    bool typing;     /* keys are text, and go by no keymap */
    int file;        /* one to listen to; 0 for none */
    int64_t hear_at; /* when to call `hear`, even if nothing has come from that file */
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
    /* The file that it wished for can be read. True if there is news to draw. */
    bool (*hear)(void *self);
};

/* Draws a screen unseen, and gives the tile at a place. */
static inline struct tile screen_probe(const struct screen *screen, struct cell size,
                                       struct cell at)
{
    struct canvas canvas =
        canvas_new(int_max(size.x, SCREEN_WIDTH), int_max(size.y, SCREEN_HEIGHT), false);
    screen->draw(screen->self, &canvas);
    const struct tile tile = canvas_at(&canvas, at.x, at.y) ? *canvas_at(&canvas, at.x, at.y)
                                                            : (struct tile){.agent = -1};
    canvas_free(&canvas);
    return tile;
}

#endif
