/* Orders, events and values as text, and orders back from it. */
#ifndef PONDER_MATCH_SPELLING_H
#define PONDER_MATCH_SPELLING_H

#include "match/match.h"

/* Like value_text, but agents get their ids and numbers at most `places` decimals. */
struct word words_value(const struct setup *setup, const struct form *form, fix value,
                        int32_t places);
/* An argument of an order or an event, as a value. */
fix argument_value(const struct argument *argument, int32_t raw);

/* "turn left", "aim scout2": the verb, its target, its arguments. Recordings hold this form. */
struct line order_text(const struct setup *setup, const struct order *order);
/* The reverse. It cuts up `text`, and checks the result. */
bool order_parse(const struct setup *setup, int32_t agent, char *text, struct order *order,
                 struct error *error);
/* Whether its agent, verb, target and arguments exist and are within their bounds. */
bool order_check(const struct setup *setup, const struct order *order, struct error *error);

const struct event_type *event_type_of(const struct game *game, const struct event *event);
/* Whether a team has seen an event: it has not, if those in it are all hidden from it. */
bool event_is_known(const struct match *match, const struct event *event, int32_t team);
/* "fired target=tank2 mode=active" */
struct line event_text(const struct setup *setup, const struct event *event);
/* The game's own words for it, or "". */
struct line event_message(const struct match *match, const struct event *event,
                          struct viewer viewer);

/* The same, or if it has none the event as it is. */
struct line event_words(const struct match *match, const struct event *event, struct viewer viewer);

#endif
