/* A query bound to a game, so that it can be asked of a decision, an event or an agent. */
#ifndef PONDER_QUERY_CONDITION_H
#define PONDER_QUERY_CONDITION_H

#include "match/match.h"
#include "query/syntax.h"

struct condition;

/* At most one of `decision` and `event` is set. A term about something that the subject lacks,
 * such as a node that did not run, is false whatever its operator. */
struct subject {
    const struct match *match;
    int32_t agent;
    const struct decision_log *log;
    const struct decision *decision;
    const struct event *event;
};

/* NULL on failure, with `*at` the offset of the mistake. `match` is any of the setup's. */
struct condition *condition_new(const struct match *match, const char *text, int32_t *at,
                                struct error *error);
/* Adds the place in a query to its message, and returns false. */
bool condition_blame(const char *query, int32_t offset, struct error *error);
void condition_free(struct condition *condition);
const char *condition_text(const struct condition *condition);
/* It names a candidate, so a brief record will not do. */
bool condition_needs_names(const struct condition *condition);
/* It names a chart, a node or an order. */
bool condition_reads_decisions(const struct condition *condition);
/* It is about the tick or the state, so it can hold for an agent that is deciding nothing. */
bool condition_reads_state(const struct condition *condition);
/* `step`, which may be NULL, gets the decision's step that the query is most about, or -1. */
bool condition_holds(const struct condition *condition, const struct subject *subject,
                     int32_t *step);

#endif
