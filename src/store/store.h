/* The state folder: recordings, scores and progress. Nothing here is needed for play, so a failure
 * is a message, and never the end. */
#ifndef PONDER_STORE_STORE_H
#define PONDER_STORE_STORE_H

#include "replay/recording_write.h"

enum { STORE_FINISHED_KEPT = 50, STORE_NAME_LIMIT = 40 };

/* Adds the path of something in the state folder. */
bool store_path(struct buffer *path, const char *name, struct error *error);
/* The same, for writing: it also makes the folders above. */
bool store_prepare(struct buffer *path, const char *name, struct error *error);

/* Starts recording a timeline to a new file. */
bool store_record(struct timeline *timeline, struct recording_notes notes, struct error *error);
/* Removes the finished recordings past the newest STORE_FINISHED_KEPT. */
void store_prune(void);
/* The path for a recording with a name of the user's, which is never removed. */
bool store_named_path(struct buffer *path, const char *name, struct error *error);

struct stored {
    struct buffer path;
    struct line name;
    struct word game, map;
    enum purpose purpose;
    bool named, finished, person;
    int32_t ticks;
    int64_t written; /* in nanoseconds since 1970 */
};

struct stored_list {
    LIST(struct stored) all; /* newest first */
};

/* Reads only the two ends of each file. */
struct stored_list store_list(void);
void store_list_free(struct stored_list *list);
/* The newest unfinished match outside a gauntlet, of one game unless that is NULL; or NULL. */
const struct stored *store_unfinished(const struct stored_list *list, const struct game *game);

#endif
