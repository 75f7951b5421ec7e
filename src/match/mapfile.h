/* The common shape of ponder's own maps: `key = value` lines, then a picture. */
#ifndef PONDER_MATCH_MAPFILE_H
#define PONDER_MATCH_MAPFILE_H

#include "core/error.h"
#include "core/memory.h"

struct map_entry {
    const char *key; /* in lower case, with '_' for '-' and spaces */
    const char *value;
    int32_t line;
};

struct map_row {
    const char *text; /* trimmed on both sides */
    int32_t length, line;
    int32_t indent; /* the columns trimmed on the left */
};

struct mapfile {
    const char *name;
    struct map_entry *entries;
    struct map_row *rows;
    int32_t entry_count, row_count;
};

/* Blank lines and comments are passed over. A comment starts with ';', "//", or a '#' that is
 * followed by words; within quotes nothing does. XML and JSON are refused by name. `text` comes
 * from text_decode. */
bool mapfile_parse(struct mapfile *map, const char *name, const char *text, struct arena *arena,
                   struct error *error);
/* The last entry with this key, or NULL. */
const struct map_entry *mapfile_find(const struct mapfile *map, const char *key);
/* Checks that there is a picture, that it is a rectangle at most `limit` cells each way, and that
 * it holds only characters of `legend`. */
bool mapfile_check_picture(const struct mapfile *map, const char *legend, int32_t limit,
                           struct error *error);
/* An error at a cell of the picture: "FILE:LINE: column N: ...". */
bool mapfile_error(const struct mapfile *map, int32_t x, int32_t y, struct error *error,
                   const char *what);

#endif
