/* Looking names up in tables, and guessing at the mistyped ones. */
#ifndef PONDER_CORE_NAMES_H
#define PONDER_CORE_NAMES_H

#include "core/error.h"

/* Finds the right name nearest to a mistyped one: set `typed`, then offer each name. */
struct guess {
    const char *typed;
    char best[64];
    int32_t distance;
};

void guess_offer(struct guess *guess, const char *name);
/* Whether the best name is near enough to be worth suggesting. */
bool guess_is_near(const struct guess *guess);
/* "unknown WHAT 'typed'", and then "; did you mean 'best'?" if that is near. */
bool error_unknown(struct error *error, const char *what, const struct guess *guess);

/* Tables are arrays of names, or of structs that start with a name, and end with a NULL name.
 * A NULL table is empty. Letter case is ignored. */
int32_t table_count_of(const void *table, size_t size);
int32_t table_find_in(const void *table, size_t size, const char *name, const char *what,
                      struct error *error);
#define TABLE_COUNT(table) table_count_of(table, sizeof *(table))
/* The index of `name`, or -1. */
#define TABLE_FIND(table, name) table_find_in(table, sizeof *(table), name, NULL, NULL)
/* The same, with a message that offers the nearest name, or all of a short table. */
#define TABLE_NEED(table, name, what, error)                                                       \
    table_find_in(table, sizeof *(table), name, what, error)

#endif
