/* Why an agent did not give an order: the tests that stood between its decision and that order. */
#ifndef PONDER_QUERY_WHYNOT_H
#define PONDER_QUERY_WHYNOT_H

#include "query/history.h"

enum { OBSTACLE_LIMIT = 6 };

struct obstacle_test {
    const struct chart *chart;
    const struct node *node; /* NULL for a timer */
    const char *name;        /* of the node or the timer */
    double gap;              /* how far off it was, as a share of the numbers compared */
    bool supposed;           /* it would be reached only if an earlier one went the other way */
    struct line text;        /* "you are not on its line" */
    struct line numbers;     /* "1.4 cells off the line, needs <= 1"; may be "" */
};

struct whynot {
    struct line verdict; /* one sentence */
    struct obstacle_test
        obstacles[OBSTACLE_LIMIT]; /* those that ran first, the nearest miss first */
    int32_t count;
};

/* Of the tick at the cursor. `words` are a verb, or the name of an action, a `do`, a state or a
 * case, and then perhaps a target; false if the game and the brain have none such. */
bool whynot_of(struct timeline *timeline, int32_t agent, int32_t you, const char *words,
               struct whynot *answer, struct error *error);

#endif
