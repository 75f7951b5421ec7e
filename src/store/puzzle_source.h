/* Finding a puzzle by what the user calls it. */
#ifndef PONDER_STORE_PUZZLE_SOURCE_H
#define PONDER_STORE_PUZZLE_SOURCE_H

#include "future/puzzle.h"

/* A shipped one's name, the name of one that was saved, or a file; NULL for today's. Call
 * puzzle_free either way. */
bool puzzle_open(struct puzzle *puzzle, const struct game *const *games, const char *name,
                 interrupter *stop, struct error *error);

struct listed_puzzle {
    struct puzzle_terms terms;
    struct line name; /* for puzzle_open; the terms' may be cut short */
    struct word game;
    bool own, solved;
};

struct puzzle_list {
    LIST(struct listed_puzzle) all; /* release with free() */
};

/* The shipped ones, the easiest first, and then those that were saved, the newest first. */
struct puzzle_list puzzle_list_all(void);

#endif
