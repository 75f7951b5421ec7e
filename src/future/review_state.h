/* What the files of a review share. */
#ifndef PONDER_FUTURE_REVIEW_STATE_H
#define PONDER_FUTURE_REVIEW_STATE_H

#include "future/review.h"

enum { CURVE_POINTS = 40, SUSPECT_LIMIT = 10, MOST_FUTURES = 96 };

/* Futures from one tick. People and edits do as they did up to `until`. */
struct probe {
    int32_t tick, until, first; /* the number of its first future */
    struct force pin;           /* none if its `ticks` is 0 */
    struct sample wins;
};

/* A stretch in which the chance may have turned. */
struct suspect {
    int32_t from, to;
    double swing;
};

/* A pin that would have raised the chance at its tick. There is none while `gain` is 0. */
struct better {
    int32_t tick;
    double chance, gain;
    struct force pin;
    struct line change;
};

struct review {
    struct timeline *timeline;
    int32_t team, you;
    struct match *start, *copy;
    bool has_start;
    LIST(struct probe) probes;    /* the curve's come first */
    int32_t point_count, futures; /* for each point, once that is settled */
    int64_t work, budget;         /* of the curve */
    struct suspect suspects[SUSPECT_LIMIT];
    int32_t suspect_count, judged;
    bool has_suspects;
    /* The search for a better choice: the moment in hand, its offers, and the best of them. */
    int32_t moment;
    struct offers *offers;
    const struct offer *offer;
    struct better better;
    struct turning_point points[SUSPECT_LIMIT];
    int32_t found, worded;
};

/* Makes `review->start` the match at that tick. */
void review_load(struct review *review, int32_t tick);
/* False, after one more future, while it has fewer than that many. */
bool review_know(struct review *review, struct probe wanted, int32_t futures, struct sample *wins);
/* The standard error of the difference between two chances. */
double review_swing_error(const struct sample *a, const struct sample *b);

void review_find_suspects(struct review *review);
/* These two are false while they wait for futures, and are then called again. */
bool review_judge(struct review *review, struct suspect stretch);
bool review_word(struct review *review, struct turning_point *point);

#endif
