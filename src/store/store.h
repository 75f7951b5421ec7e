/* The state folder: recordings, scores and progress. Nothing here is needed for play, so a failure
 * is a message, and never the end. */
#ifndef PONDER_STORE_STORE_H
#define PONDER_STORE_STORE_H

#include "replay/recording_write.h"

enum { STORE_KEPT = 50, STORE_NAME_LIMIT = 40 };

/* Adds the path of something in the state folder. */
bool store_path(struct buffer *path, const char *name, struct error *error);
/* The same, for writing: it also makes the folders above. */
bool store_prepare(struct buffer *path, const char *name, struct error *error);

/* Adds a whole line to a file there, or nothing. A new file gets `magic` as its first. */
bool store_append(const char *name, const char *magic, const char *line, struct error *error);

/* Starts recording a timeline to a new file. */
bool store_record(struct timeline *timeline, struct recording_notes notes, struct error *error);
/* Whether a recording is one that ponder made by itself, and may remove. */
bool store_is_automatic(const char *path);
/* Keeps the newest STORE_KEPT each of played matches, watched ones and branches. An unfinished
 * match and a recording with notes are never removed. */
void store_prune(void);
/* The path for a recording, or a puzzle, with a name of the user's, which is never removed. */
bool store_named_path(struct buffer *path, const char *name, bool puzzle, struct error *error);
/* Removes the oldest automatic recordings that nobody is writing, until at most `bytes` are left if
 * that can be; those that store_prune spares go last. Returns how many bytes are left. */
int64_t store_shrink(int64_t bytes);
int64_t store_saved_bytes(void);
/* Takes a recording that cannot be opened out of the lists, by adding ".damaged" to its name. */
void store_set_aside(const char *path);

struct stored {
    struct buffer path;
    struct line name;
    struct word game, map, seed;
    enum purpose purpose;
    bool named, finished, person;
    int32_t ticks;
    int64_t size;
    int64_t written; /* in nanoseconds since 1970 */
};

struct stored_list {
    LIST(struct stored) all; /* newest first */
};

/* Reads only the two ends of each file. */
struct stored_list store_list(void);
struct stored_list store_list_puzzles(void);
void store_list_free(struct stored_list *list);
/* The newest unfinished match that can go on by itself, of one game unless that is NULL; or NULL.
 * A branch counts only if a person plays it and it is of that match, or there is no such match.
 * Where the folder is `shared`, one that is being played is someone else's. */
const struct stored *store_unfinished(const struct stored_list *list, const struct game *game,
                                      bool shared);

#endif
