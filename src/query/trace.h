/* The JSON Lines records of ponder-trace(5). Each function adds one whole line. */
#ifndef PONDER_QUERY_TRACE_H
#define PONDER_QUERY_TRACE_H

#include "core/json.h"
#include "query/reason.h"

/* How a match ended, or stood when it was stopped. */
struct result {
    uint32_t seed;
    int32_t ticks;
    uint64_t hash;
    struct outcome outcome;
    int32_t cut_short[2]; /* by side: the walks that reached the limit of work */
};

struct result result_of(const struct match *match);

void json_match(struct buffer *out, const struct setup *setup);

/* A number, a flag, a word or an agent. */
void json_value(struct buffer *out, const char *key, const struct setup *setup,
                const struct form *form, fix value);
/* The fields of a `match` record, for one that says more. */
void json_match_fields(struct buffer *out, const struct setup *setup);
/* The game's lists of things that are no agents, as members of an open object. */
void json_items(struct buffer *out, const struct match *match, int32_t observer);
void json_state(struct buffer *out, const struct match *match);
/* The fields of a `state` as one agent perceives it or, for NOBODY, as it is. */
void json_state_fields(struct buffer *out, const struct match *match, int32_t observer);
void json_decision(struct buffer *out, const struct match *match, const struct decision_log *log,
                   const struct decision *decision, const struct reason *reason);
void json_event(struct buffer *out, const struct setup *setup, const struct event *event);
void json_result(struct buffer *out, const struct result *result);

/* Parts of a line. */
void json_agent(struct buffer *out, const char *key, const struct setup *setup, int32_t agent);
void json_event_object(struct buffer *out, const struct setup *setup, const struct event *event);
void json_result_fields(struct buffer *out, const struct result *result);
void json_result_object(struct buffer *out, const char *key, const struct result *result);
/* "team 0 wins (the last tank fell) at 1:05.2, score 2400 to 0" */
struct line result_text(const struct result *result);

#endif
