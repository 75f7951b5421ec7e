/* One match of a tournament, and its row in a CSV file. */
#ifndef PONDER_QUERY_FIXTURE_H
#define PONDER_QUERY_FIXTURE_H

#include "core/error.h"

/* Where the sides cannot swap, one of them is the opposition that every entrant meets. The arrays
 * are by side. */
struct fixture {
    const char *game, *options; /* the match options, as a shell would take them */
    uint32_t seed;
    const char *names[2], *sources[2]; /* a source is what --ally takes */
    int32_t entrant_side;              /* or BOTH_SIDES */
    int32_t points;                    /* the ally's: 2, 1 or 0 */
    int32_t scores[2], ticks;
    const char *forfeits[2]; /* why that side forfeited, or "" */
    int64_t costs[2];        /* in microseconds, as a budget counts them; -1 if not known */
    int32_t cut_short[2];    /* walks */
};

/* A file may lack the columns after the first FIXTURE_NEEDED. */
enum { FIXTURE_NEEDED = 14, FIXTURE_COLUMNS = 18 };

extern const char *const fixture_columns[];
void fixture_put_csv(struct buffer *out, const struct fixture *fixture);
/* The reverse, from fields in the order of the columns, NULL where a row has none. It points into
 * them. */
bool fixture_read(struct fixture *fixture, const char *const *fields, struct error *error);

#endif
