#include "query/league.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_RESAMPLES = 1000,
    FEWEST_RESAMPLES = 200,
    RESAMPLE_WORK = 200000000,
    FIT_ROUNDS = 200,
    GAME = 16
};

static int32_t pair_count(const struct league *league)
{
    return league->count * (league->count - 1) / 2;
}

struct league league_new(int32_t entrants)
{
    return (struct league){
        entrants, memory_new((size_t)entrants * (size_t)entrants, sizeof(struct pairing)), {0}};
}

void league_free(struct league *league)
{
    free(league->pairings);
    free(league->rounds.items);
}

static void count_result(struct pairing *pairing, int32_t points)
{
    ++*(points == 2 ? &pairing->wins : points == 1 ? &pairing->draws : &pairing->losses);
}

/* A round's byte holds GAME for each game of the pair, and the later entrant's points. */
void league_add(struct league *league, int32_t round, int32_t a, int32_t b, int32_t points)
{
    const int32_t later = int_max(a, b),
                  place = round * pair_count(league) + later * (later - 1) / 2 + int_min(a, b);
    count_result(&league->pairings[a * league->count + b], points);
    count_result(&league->pairings[b * league->count + a], 2 - points);
    while (league->rounds.count < (round + 1) * pair_count(league))
        *LIST_PUSH(league->rounds) = 0;
    league->rounds.items[place] =
        (uint8_t)(league->rounds.items[place] + GAME + (a == later ? points : 2 - points));
}

/* The sums of some rounds, by pair, with the virtual draw. */
struct sums {
    int32_t *games, *points;
};

static void sum_rounds(const struct league *league, struct sums sums, struct dice_run *dice)
{
    const int32_t pairs = pair_count(league), rounds = pairs > 0 ? league->rounds.count / pairs : 0;
    for (int32_t pair = 0; pair < pairs; pair++)
        sums.games[pair] = sums.points[pair] = 1;
    for (int32_t i = 0; i < rounds; i++) {
        /* A resample may also draw a round of coin tosses: a few rounds that all went one way would
         * otherwise give an interval of no width. */
        const int32_t drawn = dice ? dice_next(dice, 0, rounds) : i;
        for (int32_t pair = 0; pair < pairs; pair++) {
            const int32_t played = league->rounds.items[int_min(drawn, rounds - 1) * pairs + pair];
            sums.games[pair] += played / GAME;
            sums.points[pair] +=
                drawn < rounds ? played % GAME : played / GAME * 2 * dice_next(dice, 0, 1);
        }
    }
}

/* Newman's iteration for one entrant's strength, which settles far sooner than Zermelo's. */
static double next_strength(int32_t count, struct sums sums, const double *strengths, int32_t own)
{
    double above = 0, below = 0;
    for (int32_t other = 0; other < count; other++) {
        const int32_t later = int_max(own, other),
                      pair = later * (later - 1) / 2 + int_min(own, other);
        if (other == own)
            continue;
        const double all = 2.0 * sums.games[pair],
                     won = own == later ? sums.points[pair] : all - sums.points[pair];
        above += won * strengths[other] / (strengths[own] + strengths[other]);
        below += (all - won) / (strengths[own] + strengths[other]);
    }
    return below > 0 ? above / below : 1;
}

static void fit(int32_t count, struct sums sums, double *strengths, double *ratings)
{
    double change = 1, mean = 0;
    for (int32_t round = 0; round < FIT_ROUNDS && change > 1e-9; round++) {
        change = 0;
        for (int32_t i = 0; i < count; i++) {
            const double next = next_strength(count, sums, strengths, i);
            change = fmax(change, fabs(next / strengths[i] - 1));
            strengths[i] = next;
        }
    }
    for (int32_t i = 0; i < count; i++)
        mean += log10(strengths[i]) / count;
    for (int32_t i = 0; i < count; i++)
        ratings[i] = LEAGUE_MEAN + 400 * (log10(strengths[i]) - mean);
}

static int ascending(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

struct interval *league_ratings(const struct league *league)
{
    const size_t count = (size_t)league->count, pairs = (size_t)pair_count(league);
    const int32_t resamples =
        int_clamp(RESAMPLE_WORK / (league->rounds.count + 100 * pair_count(league) + 1),
                  FEWEST_RESAMPLES, MOST_RESAMPLES);
    struct arena arena = {0};
    const struct sums sums = {arena_new(&arena, pairs, sizeof(int32_t)),
                              arena_new(&arena, pairs, sizeof(int32_t))};
    double *strengths = arena_new(&arena, count, sizeof(double)),
           *ratings = arena_new(&arena, count, sizeof(double));
    double *drawn = arena_new(&arena, count * (size_t)resamples, sizeof(double));
    struct interval *intervals = memory_new(count, sizeof *intervals);
    struct dice_run dice = {1, hash_text("resample"), 0};
    for (int32_t sample = -1; sample < resamples; sample++) {
        for (size_t i = 0; i < count; i++)
            strengths[i] = 1;
        sum_rounds(league, sums, sample < 0 ? NULL : &dice);
        fit(league->count, sums, strengths, ratings);
        for (size_t i = 0; i < count; i++)
            *(sample < 0 ? &intervals[i].value : &drawn[i * (size_t)resamples + (size_t)sample]) =
                ratings[i];
    }
    for (size_t i = 0; i < count; i++) {
        double *own = &drawn[i * (size_t)resamples];
        qsort(own, (size_t)resamples, sizeof *own, ascending);
        intervals[i].low = fmin(intervals[i].value, own[resamples / 40 - 1]);
        intervals[i].high = fmax(intervals[i].value, own[resamples - resamples / 40]);
    }
    arena_free(&arena);
    return intervals;
}
