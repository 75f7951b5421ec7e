/* A list to choose from: every menu is one, and so is the list of results for a force. */
#ifndef PONDER_VIEW_CHOOSER_H
#define PONDER_VIEW_CHOOSER_H

#include "core/memory.h"
#include "view/screen.h"

struct emblem;
struct game;

enum { CHOSE_NOTHING = -1 };

struct choice {
    int32_t id;
    struct line label, note;
    const char *more; /* shown under the list while this is highlighted; may be NULL */
    /* For a showcase; each may be left out. */
    struct line summary;
    const struct game *game;
    const char *map;
    bool disabled;
    bool gap; /* a blank row above it */
};

/* Start from all zero, then add choices. */
struct chooser {
    struct line title;
    struct buffer intro;         /* above the list */
    const char *leave;           /* what q does; "back" when NULL */
    const struct emblem *emblem; /* below the list; may be NULL */
    LIST(struct choice) choices;
    int32_t at;
    bool done;
    int32_t chosen;   /* an id, or CHOSE_NOTHING */
    struct cell size; /* of its last picture */
};

struct choice *chooser_add(struct chooser *chooser, int32_t id, const char *label,
                           const char *note);
void chooser_free(struct chooser *chooser);
void chooser_key(struct chooser *chooser, int32_t key);
/* Acts on a click on a tile of its picture. */
void chooser_click(struct chooser *chooser, struct tile tile);
/* Only the list, for a panel. */
void chooser_draw_list(const struct chooser *chooser, const struct canvas *window);
struct screen chooser_screen(struct chooser *chooser);

#endif
