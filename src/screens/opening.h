/* A recording, opened for a command that only looks at it. */
#ifndef PONDER_SCREENS_OPENING_H
#define PONDER_SCREENS_OPENING_H

#include "view/match_screen.h"

struct opening {
    struct recording recording;
    struct timeline *timeline;   /* until a screen takes it over */
    struct match_screen *screen; /* NULL until it is asked for */
    bool is_partly_read;
    struct line notice; /* what has to be said about it; may be "" */
};

/* The good part of a damaged one is opened if `at`, which may be -1, lies within it. A file of
 * another kind is told its command. Call opening_close either way. */
bool opening_read(struct opening *opening, const struct game *const *games, const char *path,
                  int32_t at, interrupter *stop, struct error *error);
/* The same where nothing after the tick `last` is wanted: it plays only a little past that. */
bool opening_read_to(struct opening *opening, const struct game *const *games, const char *path,
                     int32_t at, int32_t last, interrupter *stop, struct error *error);
/* In the inspector: at `at` or, for -1, where it was saved; on the agent `id`, unless that is NULL.
 */
bool opening_inspect(struct opening *opening, const char *id, struct session_options options,
                     int32_t at, struct error *error);
void opening_close(struct opening *opening);

#endif
