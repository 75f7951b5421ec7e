/* The JSON Lines records of ponder-trace(5). Each function adds one whole line. */
#ifndef PONDER_QUERY_TRACE_H
#define PONDER_QUERY_TRACE_H

#include "match/match.h"

/* How a match ended, or stood when it was stopped. */
struct result {
    uint32_t seed;
    int32_t ticks;
    uint64_t hash;
    struct outcome outcome;
};

struct result result_of(const struct match *match);

void json_match(struct buffer *out, const struct setup *setup);
void json_state(struct buffer *out, const struct match *match);
void json_decision(struct buffer *out, const struct match *match, const struct decision_log *log,
                   const struct decision *decision);
void json_event(struct buffer *out, const struct setup *setup, const struct event *event);
void json_result(struct buffer *out, const struct result *result);

/* Parts of a line. */
void json_string(struct buffer *out, const char *text);
void json_result_object(struct buffer *out, const struct result *result);

#endif
