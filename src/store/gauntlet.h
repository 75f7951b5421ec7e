/* A gauntlet: one life through generated matches of rising depth. A run is its seed and its
 * choices, and lives in a small file of the state folder until it ends. */
#ifndef PONDER_STORE_GAUNTLET_H
#define PONDER_STORE_GAUNTLET_H

#include "match/setup.h"

enum { GAUNTLET_OFFERS = 3, GAUNTLET_POINTS = 100 };

struct taken_upgrade {
    const struct game *game;
    const struct upgrade *upgrade;
};

struct run {
    const struct game *const *games;
    const struct game *only; /* NULL rotates over all that take part */
    uint32_t seed;
    bool daily;
    int32_t depth; /* of the match in hand, or of the next; from 1 */
    LIST(struct taken_upgrade) upgrades;
    struct line recording; /* the name of the match in hand; "" between matches */
    int64_t written;       /* when it was last saved, as in struct stored */
};

void run_free(struct run *run);
const struct game *run_game(const struct run *run);
/* A won match is worth GAUNTLET_POINTS times its depth. */
int32_t run_points(const struct run *run);
/* "all", or its one game. */
const char *run_scope(const struct run *run);
/* The next match, with the upgrades made. NULL on failure. */
struct setup *run_setup(const struct run *run, struct error *error);
/* Upgrades for the next match's game that would change something. Returns how many. */
int32_t run_offers(const struct run *run, const struct setup *setup,
                   const struct upgrade *offers[GAUNTLET_OFFERS]);

bool run_save(const struct run *run, struct error *error);
void run_remove(const struct run *run);

enum run_search { RUN_FOUND, RUN_NONE, RUN_DAMAGED };

/* Loads the saved run with the same scope and seed. */
enum run_search run_load(struct run *run, struct error *error);
/* Loads the one saved last: of the same scope, unless `any_scope`. Damaged ones are passed over. */
bool run_load_latest(struct run *run, bool any_scope);

#endif
