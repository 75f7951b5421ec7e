/* Bends and pins, offered by their results. Every other answer of the steps that are about to run
 * is played on, the best are played again, and what they promise is counted in fresh futures. */
#ifndef PONDER_FUTURE_OFFERS_H
#define PONDER_FUTURE_OFFERS_H

#include "future/promise.h"

enum { OFFER_LIMIT = 3, OFFER_PINS = 4 };

/* A kind of change that may be offered. */
struct offer_kind {
    enum { OFFER_TEST, OFFER_CHOICE, OFFER_BEND } what; /* another answer to one node, or a bend */
    enum bend bend;
    int32_t reach; /* how many minds it takes, the nearest with the same brain; up to OFFER_PINS */
    int32_t pin_percent; /* of a pin's usual time */
    int32_t tag;         /* the caller's */
};

enum { OFFER_KIND_LIMIT = 16 };

struct offer_terms {
    struct outlook outlook;
    bool own_side; /* it is the team's own minds that are changed */
    bool any_gain; /* a change that does not help is offered too */
    int32_t agent; /* the only one to change, or NOBODY */
    int32_t you;   /* in its words */
    struct offer_kind kinds[OFFER_KIND_LIMIT];
    int32_t kind_count;
    int64_t work; /* to spend */
};

/* Any pin on the other side. */
struct offer_terms offer_terms_of(const struct match *match, int32_t team, bool fogged);

struct offer {
    struct force pins[OFFER_PINS]; /* the first is on the agent that it speaks of */
    int32_t pin_count, tag;
    fix gain; /* in the team's standing */
    struct promise promise;
    int32_t future;     /* one in which that holds, to show */
    struct line change; /* "s2 shoots t1" */
    struct line result; /* "t1 falls, 9 times in 10" */
};

struct offers;

/* It keeps a copy of the match. */
struct offers *offers_new(const struct match *match, const struct offer_terms *terms);
void offers_free(struct offers *offers);
/* Plays one future or so. False once there is nothing more to do. */
bool offers_work(struct offers *offers);

/* The best so far, each for a different outcome, the best first. They last until the next work. */
int32_t offers_best(struct offers *offers, const struct offer **best);
/* The same once all the work is done. */
int32_t offers_finish(struct offers *offers, const struct offer **best);
/* The future of an offer, begun; it stays the offers' own. */
struct glimpse *offers_show(struct offers *offers, const struct offer *offer);

#endif
