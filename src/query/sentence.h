/* A decision in words: what it does, to what end, and because of which facts. Authors write the
 * words, and the walk says which of them are the reason, so a reason cannot drift from the deed. */
#ifndef PONDER_QUERY_SENTENCE_H
#define PONDER_QUERY_SENTENCE_H

#include "query/english.h"
#include "query/habits.h"

/* A sentence is made to fit three lines of the narrow panel. */
enum { SENTENCE_WIDTH = 38, SENTENCE_LINES = 3 };

/* The steps that a sentence gives as its reason, the innermost first. */
struct facts {
    int32_t deed; /* -1 if it did nothing */
    int32_t steps[2], count;
    bool is_earlier; /* the last of them only read an earlier choice, whose reason stands for it */
    bool is_made_up; /* the brain had no words for the deed, or for a fact */
};

/* The innermost tests that led to a deed, and that have something to say. Where none of them has
 * words, it is the step `otherwise`, unless that is -1. */
struct facts sentence_facts(const struct decision_log *log, const struct decision *decision,
                            int32_t deed, const struct novelty *novelty, int32_t otherwise);
struct line sentence_of(struct audience audience, const struct decision_log *log,
                        const struct decision *decision, const struct facts *facts,
                        const struct novelty *novelty);

/* Whether a step can stand as a reason: it is no deed, nor a test that has empty words. */
bool sentence_may_give(const struct step *step);
/* Whether the ways of a test all meet again on the way to the deed. Both are steps. */
bool sentence_is_aside(const struct decision_log *log, const struct decision *decision,
                       int32_t test, int32_t deed);

/* Parts of one, still to be rendered. */

/* "runs for the ball" */
struct line sentence_deed(const struct decision_log *log, const struct step *step);
/* What a step found: "the ball is loose". It has something to say of any test. */
struct line sentence_fact(const struct decision_log *log, const struct step *step);
/* The innermost fact behind a deed, in the brain's own words; or "". */
struct line sentence_because(const struct decision_log *log, const struct decision *decision,
                             int32_t deed, const struct novelty *novelty);

#endif
