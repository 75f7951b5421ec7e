#include "query/cross_entropy.h"

#include <math.h>
#include <stdlib.h>

enum { ELITE = 6 };

/* How much of the old distribution stays, so that one lucky round cannot decide. */
#define INERTIA 0.3
#define LEAST_SPREAD 0.02

/* The sum of twelve even draws, which is near enough to normal. */
static double normal(struct dice_run *dice)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < 12; i++)
        sum += dice_next(dice, -5000, 5000);
    return sum / 10000.0;
}

void cross_entropy_draw(struct cross_entropy *search)
{
    for (int32_t i = 0; i < POPULATION; i++) {
        search->drawn[i] = (struct drawn){.number = i};
        for (int32_t k = 0; k < search->size; k++)
            search->drawn[i].at[k] = fmin(
                1, fmax(0, search->mean[k] + (i > 0) * search->spread[k] * normal(&search->dice)));
    }
}

static int fittest_first(const void *a, const void *b)
{
    const struct drawn *first = a, *second = b;
    return first->fitness > second->fitness   ? -1
           : first->fitness < second->fitness ? 1
                                              : first->number - second->number;
}

void cross_entropy_learn(struct cross_entropy *search)
{
    qsort(search->drawn, POPULATION, sizeof *search->drawn, fittest_first);
    if (search->drawn[0].fitness <= search->drawn[POPULATION - 1].fitness)
        return;
    for (int32_t k = 0; k < search->size; k++) {
        double mean = 0, variance = 0;
        for (int32_t i = 0; i < ELITE; i++)
            mean += search->drawn[i].at[k] / ELITE;
        for (int32_t i = 0; i < ELITE; i++)
            variance += pow(search->drawn[i].at[k] - mean, 2) / (ELITE - 1);
        search->mean[k] = INERTIA * search->mean[k] + (1 - INERTIA) * mean;
        search->spread[k] =
            fmax(LEAST_SPREAD, INERTIA * search->spread[k] + (1 - INERTIA) * sqrt(variance));
    }
}
