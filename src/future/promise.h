/* What futures came to, counted; and the plainest thing that one set of them has over another. */
#ifndef PONDER_FUTURE_PROMISE_H
#define PONDER_FUTURE_PROMISE_H

#include "future/glimpse.h"
#include "query/english.h"

enum { FATE_LIMIT = 12 };

/* All zero is none. */
struct toll {
    int32_t futures;
    fix standing;    /* summed */
    int32_t lost[2]; /* by the team, and by the others: the sum of the harms' amounts */
    const char *units[2];
    bool is_gain[2]; /* that unit is something that the other side gets, such as a point */
    int32_t fate_count;
    struct fate {
        int32_t victim, futures;
        bool is_own;
        const char *words;
    } fates[FATE_LIMIT];
};

/* Adds a future that has been played to its horizon. */
void toll_add(struct toll *toll, const struct glimpse *glimpse);

struct promise {
    enum {
        PROMISE_CHANCE,
        PROMISE_FALLS,
        PROMISE_SPARED,
        PROMISE_LOSES_LESS,
        PROMISE_COSTS_MORE
    } kind;
    int32_t victim;      /* who falls or is spared; else NOBODY */
    int32_t tenths;      /* how often */
    fix amount;          /* less or more */
    const char *words;   /* the fate, or the unit */
    bool is_gain;        /* as in a toll */
    bool is_yours;       /* it is the person who brings the fall about, in the future shown */
    int32_t percents[2]; /* the standing without the change, and with it */
};

struct promise promise_of(const struct toll *without, const struct toll *with);
/* The same outcome, counted again in other futures. */
struct promise promise_recount(struct promise promise, const struct toll *without,
                               const struct toll *with);
/* Whether a future is one of those that it speaks of. */
bool promise_holds(const struct promise *promise, const struct glimpse *glimpse);
/* "t1 falls, 9 times in 10". With `certain`, the dice are known. */
struct line promise_words(struct audience audience, const struct promise *promise, bool certain);

#endif
