/* Scores and progress: one file in the state folder that is only ever added to, a whole line at a
 * time, so that neither a crash nor a second copy of the program loses any. */
#ifndef PONDER_STORE_SCORES_H
#define PONDER_STORE_SCORES_H

#include "core/error.h"
#include "core/fixed.h"
#include "core/memory.h"

/* For a gauntlet the game is "gauntlet", the map its game or "all", and the preset "daily" or
 * "seeded". */
struct score {
    struct word date, game, map, preset;
    uint32_t seed;
    int32_t points;
    int32_t won; /* matches: 0 or 1, but any number in a gauntlet */
};

struct scores {
    LIST(struct score) all; /* oldest first */
};

/* Today's date in UTC: "2026-12-25". */
struct word scores_today(void);
bool scores_add(const struct score *score, struct error *error);
/* Lines that it cannot read are passed over, and stay in the file. Release with free(). */
struct scores scores_read(void);
/* The most points on a map, under one preset unless that is NULL; and whether it was ever won. */
struct score scores_best(const struct scores *scores, const char *game, const char *map,
                         const char *preset);

#endif
