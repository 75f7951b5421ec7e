/* A gauntlet: one life through twelve generated matches, and then as many more as it lasts. A run
 * is its seed and its choices. */
#ifndef PONDER_RUN_RUN_H
#define PONDER_RUN_RUN_H

#include "match/setup.h"

enum { RUN_DEPTHS = 12, BOSS_EVERY = 4, RUN_POINTS = 100, WAY_LIMIT = 4 };

/* A relic, and the game that it works in, which is NULL for every game. */
struct game_relic {
    const struct game *game;
    const struct relic *relic;
};

/* A lasting change to a knob in one game, which is no relic. */
struct bonus {
    const struct game *game;
    struct word setting; /* KNOB+=CHANGE */
    struct word title;
};

struct way_on {
    const struct game *game;
    const struct elite *elite; /* NULL for an ordinary match */
    struct game_relic reward;  /* with no relic, it is a point of focus for the next match */
    int32_t points;
};

struct run {
    const struct game *const *games;
    const struct game *only; /* NULL goes through all that take part */
    uint32_t seed;
    bool daily;
    int32_t slot; /* tells apart runs of one seed that are on at once, in a kiosk */

    int32_t depth;       /* of the match in hand, or of the next; from 1 */
    int32_t way;         /* the one that was chosen at this depth, or -1 */
    struct way_on taken; /* that way itself; it has no game if there is none */
    int32_t points;
    int32_t spare_focus; /* for the next match */
    bool forgiven;       /* a loss has been, by a relic */
    bool endless;
    LIST(struct game_relic) relics;
    LIST(struct bonus) bonuses;
    struct line recording; /* the name of the match in hand; "" between matches */

    /* Its file's. */
    int64_t written; /* as in struct stored */
    int32_t holder;  /* the process that is playing it, or 0 */
    bool claimed;    /* by this process */
};

/* Those that work in every game. */
enum common_relic {
    RELIC_THREAD,
    RELIC_CONTAGION,
    RELIC_HOURGLASS,
    RELIC_JAR,
    RELIC_ATLAS,
    RELIC_SKIN,
    RELIC_OATH
};

extern const struct relic common_relics[];

void run_free(struct run *run);
/* "all", or its one game. */
const char *run_scope(const struct run *run);
bool run_has(const struct run *run, enum common_relic relic);
/* The ways on from its depth. Returns how many. `roster`, unless it is NULL, has the names of the
 * only relics and elites to draw from, each between spaces. */
int32_t run_ways(const struct run *run, const char *roster, struct way_on ways[WAY_LIMIT]);
/* The match of a way, with the relics at work. NULL on failure. */
struct setup *run_setup(const struct run *run, const struct way_on *way, struct error *error);
/* Takes the reward, and goes one deeper. */
void run_win(struct run *run, const struct way_on *way, int32_t focus_left);
/* False if that ends it. */
bool run_lose(struct run *run);

#endif
