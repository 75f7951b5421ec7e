/* Steps in plain words, made from their records alone, so the words cannot drift from what was
 * done. The inspector and `ponder trace` share them. */
#ifndef PONDER_QUERY_EXPLAIN_H
#define PONDER_QUERY_EXPLAIN_H

#include "match/match.h"

/* The step that did the main thing, or -1 if it did nothing. */
int32_t explain_deed(const struct decision_log *log, const struct decision *decision);
/* How telling a deed is: one with words comes first, and then one that gives an order, which is
 * better if it is not held. 0 for a step that does nothing. */
int32_t explain_rank(const struct decision_log *log, const struct step *step);
/* The indices of a pick's candidates, best first and the ruled out last. Release with free(). */
int32_t *explain_ranking(const struct decision_log *log, const struct step *step);
/* The numbers behind a step: "6 cells off the line, needs <= 1". May be "". */
struct line explain_numbers(const struct setup *setup, const struct decision_log *log,
                            const struct step *step);
/* Its name, its words, its result and those. */
struct line explain_step(const struct setup *setup, const struct decision_log *log, int32_t agent,
                         const struct step *step);
/* "cover +2, odds +0.4", or "out of range: 12 cells, needs < 10". */
struct line explain_candidate(const struct setup *setup, const struct decision_log *log,
                              const struct step *step, const struct candidate *candidate);

/* The name of the knob that a step's limit or chance came from, or NULL. */
const char *explain_knob(const struct step *step);
/* "0.4s", "2 ticks" */
struct word explain_ticks(int32_t ticks);

#endif
