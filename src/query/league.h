/* Ratings from many results: Bradley and Terry's model, on the Elo scale. */
#ifndef PONDER_QUERY_LEAGUE_H
#define PONDER_QUERY_LEAGUE_H

#include "core/memory.h"
#include "query/stats.h"

enum { ENTRANT_LIMIT = 256, LEAGUE_MEAN = 1500 };

/* For the first of two entrants. */
struct pairing {
    int64_t wins, draws, losses;
};

/* A round is all that was played on one seed. Start from league_new. */
struct league {
    int32_t count;
    struct pairing *pairings; /* by a * count + b */
    LIST(uint8_t) rounds;     /* one byte for each pair in each round */
};

struct league league_new(int32_t entrants);
void league_free(struct league *league);
/* `points` are a's: 2, 1 or 0. A pair meets at most twice in a round. Rounds count from 0. */
void league_add(struct league *league, int32_t round, int32_t a, int32_t b, int32_t points);
/* One for each entrant, fitted to all results at once with one virtual draw for each pair. Their
 * mean is LEAGUE_MEAN. The 95% intervals come from resampling the rounds. Release with free(). */
struct interval *league_ratings(const struct league *league);

#endif
