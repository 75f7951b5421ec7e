/* Where a match was won or lost: its chance of winning through time, and its turning points. */
#ifndef PONDER_FUTURE_REVIEW_H
#define PONDER_FUTURE_REVIEW_H

#include "future/offers.h"
#include "query/stats.h"
#include "replay/timeline.h"

enum { TURNING_POINT_LIMIT = 3 };

/* The share of futures from one tick that the team wins, with brains in every seat. */
struct chance {
    int32_t tick;
    struct interval rate;
};

struct turning_point {
    int32_t tick, agent;  /* the agent may be NOBODY */
    double chance, swing; /* at that tick, and over the whole turn */
    bool is_choice;       /* else it was luck */
    struct line text;
    /* What would have been better: a pin, if `pin.ticks` is not 0; or else, for a choice, to have
     * left the seats to their brains. */
    struct force pin;
};

struct review;

/* The timeline must outlive it, and not change. Its cursor is left alone. */
struct review *review_new(struct timeline *timeline, int32_t team, int32_t you);
void review_free(struct review *review);
/* Plays one future or so. False once there is nothing more to do. The work is bounded, however
 * long the match. */
bool review_work(struct review *review);
/* From 0 to 100. */
int32_t review_progress(const struct review *review);
/* The points of the curve, by tick. False past the last; one with no futures yet runs from 0 to 1.
 */
bool review_chance(const struct review *review, int32_t index, struct chance *chance);
/* The curve at any tick, by its nearest points or a turning point there; -1 if nothing is known
 * yet. */
double review_value_at(const struct review *review, int32_t tick);
/* Those found so far: choices first, and then the largest. */
int32_t review_turning_points(const struct review *review, const struct turning_point **points);

/* What to say of a finished review that has found none. */
const char *review_without_turns(const struct review *review);
#endif
