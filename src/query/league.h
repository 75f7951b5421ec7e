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

static inline int64_t pairing_games(struct pairing pairing)
{
    return pairing.wins + pairing.draws + pairing.losses;
}

/* `points` are 2, 1 or 0. */
void pairing_add(struct pairing *pairing, int32_t points);

/* A round is all that was played on one seed. Start from league_new. */
struct league {
    int32_t count;
    bool compares; /* a round's results come from one ranking of the entrants, so they are not
                      independent */
    struct pairing *pairings; /* by a * count + b */
    LIST(uint8_t) rounds;     /* one byte for each pair in each round */
};

struct league league_new(int32_t entrants);
void league_free(struct league *league);
/* `points` are a's: 2, 1 or 0. A pair meets at most twice in a round. Rounds count from 0. */
void league_add(struct league *league, int32_t round, int32_t a, int32_t b, int32_t points);
/* Forgets all of an entrant's results. */
void league_leave_out(struct league *league, int32_t entrant);
/* For each entrant, the first of those that it is linked to by a chain of results. Ratings say
 * nothing across these groups. Release with free(). */
int32_t *league_groups(const struct league *league);
/* One for each entrant, with a 95% interval, as ponder-trace(5) describes. Each group's mean is
 * LEAGUE_MEAN. Release with free(). */
struct interval *league_ratings(const struct league *league);

#endif
