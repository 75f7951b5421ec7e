/* Rubinstein's cross-entropy method: draw candidates from a normal distribution, and move it toward
 * the best of them. Each coordinate runs from 0 to 1. */
#ifndef PONDER_QUERY_CROSS_ENTROPY_H
#define PONDER_QUERY_CROSS_ENTROPY_H

#include "brain/brain.h"
#include "core/dice.h"

enum { POPULATION = 24 };

struct cross_entropy {
    int32_t size;
    struct dice_run dice;
    double mean[BRAIN_KNOB_LIMIT], spread[BRAIN_KNOB_LIMIT];
    struct drawn {
        double fitness; /* for the caller to add to */
        int32_t number;
        double at[BRAIN_KNOB_LIMIT];
    } drawn[POPULATION];
};

/* The first candidate is the mean itself. */
void cross_entropy_draw(struct cross_entropy *search);
void cross_entropy_learn(struct cross_entropy *search);

#endif
