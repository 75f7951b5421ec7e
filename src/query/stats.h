/* Win rates with 95% intervals, for `sim` and `fork`. */
#ifndef PONDER_QUERY_STATS_H
#define PONDER_QUERY_STATS_H

#include "query/trace.h"

/* Fractions of 1. */
struct interval {
    double value, low, high;
};

/* Wilson's interval for a proportion. */
struct interval stats_rate(int64_t hits, int64_t count);
/* The change in a proportion over `count` pairs, of which `gained` turned into hits and `lost`
 * into misses, with the interval of Agresti and Min. */
struct interval stats_change(int64_t gained, int64_t lost, int64_t count);

/* The sum of many matches. All zero is empty. */
struct totals {
    int64_t matches, ticks, undecided, timed_out;
    int32_t teams;
    int64_t wins[TEAM_LIMIT], score[TEAM_LIMIT];
};

/* The same matches without and with a change. */
struct pairs {
    struct totals original, changed;
    int64_t gained, lost; /* by team 0 */
};

void totals_add(struct totals *totals, const struct result *result);
void totals_print(const struct totals *totals);
void pairs_add(struct pairs *pairs, const struct result *original, const struct result *changed);
void pairs_print(const struct pairs *pairs, const char *change);
/* A JSON object. */
void pairs_json(struct buffer *out, const struct pairs *pairs);

#endif
