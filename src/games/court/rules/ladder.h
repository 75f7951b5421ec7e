/* Who waits at each depth, and what can be won. */
#ifndef PONDER_GAMES_COURT_GAUNTLET_H
#define PONDER_GAMES_COURT_GAUNTLET_H

#include "games/court/rules/state.h"

/* Percentages and milliseconds. A style is added to the numbers of its depth. */
struct skill {
    int32_t reaction, hold, aim, punch, speed;
};

/* Between two rungs the numbers run evenly. */
struct rung {
    int32_t depth;
    const char *brain;
    struct skill skill;
    int32_t reach; /* in units */
};

/* Its last rung lies beyond the greatest depth. */
extern const struct rung court_ladder[];
extern const struct relic court_relics[];
extern const struct elite court_elites[];

#endif
