/* Writing files so that a crash, a full disk or a second copy of the program loses nothing. Locks
 * are the kernel's, so a killed program leaves none. */
#ifndef PONDER_CORE_FILE_H
#define PONDER_CORE_FILE_H

#include "core/error.h"

/* For a child process: closes all but the standard three and `kept`, such as locked recordings. */
void file_close_others(int kept);
/* False, with errno set, unless all of it was written. */
bool file_write(int file, const struct buffer *text);
/* There is nothing at `path`, or an empty file. */
bool file_is_vacant(const char *path);
/* Whether a word that is no known name is meant as a file: it exists, or looks like a path. */
bool file_is_named(const char *word);
/* A pipe or a socket, which can be read only once. */
bool file_is_stream(const char *path);
bool file_is_same(const char *a, const char *b);
/* When it was last written, in nanoseconds since 1970; 0 if it is not there. */
int64_t file_written(const char *path);
bool file_is_locked(const char *path);
/* Makes a folder, and those above it. */
bool file_make_folder(const char *path, struct error *error);

/* A locked file that takes the place of `path`, and its permissions, only when it is whole. */
struct draft {
    int file;
    struct buffer path, temporary;
};

bool draft_open(struct draft *draft, const char *path, struct error *error);
/* `failure` is 0, or the errno with which writing failed. Returns the file, still open, or -1. */
int draft_finish(struct draft *draft, int failure, struct error *error);
/* Both at once. */
bool file_replace(const char *path, const struct buffer *text, struct error *error);

#endif
