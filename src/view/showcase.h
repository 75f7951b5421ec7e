/* A menu with a title, and beside it a live match of whatever is highlighted. */
#ifndef PONDER_VIEW_SHOWCASE_H
#define PONDER_VIEW_SHOWCASE_H

#include "view/chooser.h"
#include "view/picture.h"

/* A choice's `game` and `map` say what to show. Start from all zero but for the chooser. */
struct showcase {
    struct chooser *chooser;
    bool has_logo;
    uint32_t seed;

    const struct game *game;
    const char *map;
    struct setup *setup;
    struct timeline *timeline;
    struct picture picture;
    int32_t idle_ticks;
};

struct screen showcase_screen(struct showcase *showcase);
void showcase_free(struct showcase *showcase);

#endif
