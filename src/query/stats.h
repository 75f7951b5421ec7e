/* Win rates and score margins with 95% intervals, for `sim` and `fork`. */
#ifndef PONDER_QUERY_STATS_H
#define PONDER_QUERY_STATS_H

#include "query/trace.h"

/* The normal distribution's 97.5th percentile. */
#define STATS_Z95 1.959964

struct interval {
    double value, low, high;
};

/* Wilson's interval for a proportion, where each of `count` trials gives up to `each` hits. */
struct interval stats_rate(int64_t hits, int32_t each, int64_t count);

/* A running mean and spread. All zero is empty. */
struct sample {
    int64_t count;
    double mean, squares;
};

void sample_add(struct sample *sample, double value);
/* With Student's interval, which is 0 wide for fewer than two values. */
struct interval stats_mean(const struct sample *sample);
/* Team 0's score, less the best of the others'. */
int32_t outcome_margin(const struct outcome *outcome);
/* Team 0's: 2 for a win, 1 for no winner, 0 for a loss. */
int32_t outcome_points(const struct outcome *outcome);

/* The change in a proportion over `count` pairs, of which `gained` turned into hits and `lost`
 * into misses, with the interval of Agresti and Min. */
struct interval stats_change(int64_t gained, int64_t lost, int64_t count);

/* The sum of many matches. All zero is empty. */
struct totals {
    int64_t matches, ticks, undecided, timed_out;
    int32_t teams;
    int64_t wins[TEAM_LIMIT], score[TEAM_LIMIT], cut_short[2];
    struct sample margin;
};

/* The same matches without and with a change. */
struct pairs {
    struct totals original, changed;
    int64_t gained, lost;         /* wins, by team 0 */
    struct sample points, margin; /* the change in each pair; a draw is half a point */
};

void totals_add(struct totals *totals, const struct result *result);
/* "" or, for each side that had any, a line that says how many walks were cut short. */
struct line totals_cut_short_text(const struct totals *totals);
void totals_print(const struct totals *totals);
void pairs_add(struct pairs *pairs, const struct result *original, const struct result *changed);
void pairs_print(const struct pairs *pairs, const char *change);
void interval_json(struct buffer *out, const char *key, struct interval interval);
void pairs_json(struct buffer *out, const char *key, const struct pairs *pairs);

#endif
