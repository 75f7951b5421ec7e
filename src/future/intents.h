/* What each agent is about to do, if the person does nothing. */
#ifndef PONDER_FUTURE_INTENTS_H
#define PONDER_FUTURE_INTENTS_H

#include "future/glimpse.h"
#include "query/english.h"

enum { INTENT_FUTURES = 10, INTENT_PATH = 6 };

struct intent {
    int32_t agent;
    struct vec3 path[INTENT_PATH]; /* where it goes, from where it is, in the likeliest future */
    int32_t path_count;
    struct harm attack; /* its likeliest first; with a NULL verb, none */
    int32_t ticks;      /* until then */
    int32_t tenths;     /* of the futures in which it comes; 10 only if it is certain */
};

struct intents {
    LIST(struct intent) all; /* release with free() */
};

/* Of the agents that no person steers, and that the outlook shows. It takes at most `futures`, and
 * fewer of a match that is slow to play. */
struct intents intents_of(const struct match *match, struct outlook outlook, int32_t futures);
/* "shoots you in 1.2s, 7 times in 10"; with `brief`, "shoots you 7/10". "" with no attack. */
struct line intent_words(struct audience audience, const struct intent *intent, bool brief);

#endif
