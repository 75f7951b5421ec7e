#include "query/league.h"

#include <math.h>
#include <stdlib.h>

enum { FIT_ROUNDS = 2000, GAME = 16 };

static int32_t pair_count(const struct league *league)
{
    return league->count * (league->count - 1) / 2;
}

struct league league_new(int32_t entrants)
{
    return (struct league){entrants,
                           false,
                           memory_new((size_t)entrants * (size_t)entrants, sizeof(struct pairing)),
                           {0}};
}

void league_free(struct league *league)
{
    free(league->pairings);
    free(league->rounds.items);
}

static int32_t pair_of(int32_t a, int32_t b)
{
    const int32_t later = int_max(a, b);
    return later * (later - 1) / 2 + int_min(a, b);
}

void pairing_add(struct pairing *pairing, int32_t points)
{
    ++*(points == 2 ? &pairing->wins : points == 1 ? &pairing->draws : &pairing->losses);
}

/* A round's byte holds GAME for each game of the pair, and the later entrant's points. */
void league_add(struct league *league, int32_t round, int32_t a, int32_t b, int32_t points)
{
    const int32_t later = int_max(a, b), place = round * pair_count(league) + pair_of(a, b);
    pairing_add(&league->pairings[a * league->count + b], points);
    pairing_add(&league->pairings[b * league->count + a], 2 - points);
    while (league->rounds.count < (round + 1) * pair_count(league))
        *LIST_PUSH(league->rounds) = 0;
    league->rounds.items[place] =
        (uint8_t)(league->rounds.items[place] + GAME + (a == later ? points : 2 - points));
}

void league_leave_out(struct league *league, int32_t entrant)
{
    for (int32_t other = 0; other < league->count; other++) {
        league->pairings[entrant * league->count + other] =
            league->pairings[other * league->count + entrant] = (struct pairing){0};
        for (int32_t at = pair_of(entrant, other); other != entrant && at < league->rounds.count;
             at += pair_count(league))
            league->rounds.items[at] = 0;
    }
}

int32_t *league_groups(const struct league *league)
{
    const int32_t count = league->count;
    int32_t *groups = memory_new((size_t)count, sizeof *groups);
    for (int32_t a = 0; a < count; a++) {
        groups[a] = a;
        for (int32_t b = 0; b < a; b++) {
            const int32_t kept = int_min(groups[a], groups[b]),
                          merged = int_max(groups[a], groups[b]);
            for (int32_t i = 0;
                 kept != merged && pairing_games(league->pairings[a * count + b]) > 0 && i <= a;
                 i++)
                groups[i] = groups[i] == merged ? kept : groups[i];
        }
    }
    return groups;
}

struct model {
    const struct league *league;
    int32_t *groups, *sizes; /* by entrant: its group, and how many are in that */
    double *strengths;
    double *covariance; /* of the strengths' logarithms, by a * count + b */
};

/* Each entrant has one virtual draw, shared among the others of its group. That keeps the rating of
 * one that won everything finite, and is too little to pull a large league's ends inward. */
static double virtual_games(const struct model *model, int32_t a, int32_t b)
{
    return a != b && model->groups[a] == model->groups[b] ? 1.0 / (model->sizes[a] - 1) : 0;
}

static double chance_of(const struct model *model, int32_t a, int32_t b)
{
    return model->strengths[a] / (model->strengths[a] + model->strengths[b]);
}

/* Newman's iteration for one entrant's strength, which settles far sooner than Zermelo's. */
static double next_strength(const struct model *model, int32_t own)
{
    const struct league *league = model->league;
    double above = 0, below = 0;
    for (int32_t other = 0; other < league->count; other++) {
        const struct pairing pairing = league->pairings[own * league->count + other];
        const double halves = ((double)pairing.draws + virtual_games(model, own, other)) / 2;
        above += ((double)pairing.wins + halves) * chance_of(model, other, own);
        below +=
            ((double)pairing.losses + halves) / (model->strengths[own] + model->strengths[other]);
    }
    return below > 0 ? above / below : 1;
}

static void fit(struct model *model)
{
    double change = 1;
    for (int32_t round = 0; round < FIT_ROUNDS && change > 1e-9; round++) {
        change = 0;
        for (int32_t i = 0; i < model->league->count; i++) {
            const double next = next_strength(model, i);
            change = fmax(change, fabs(next / model->strengths[i] - 1));
            model->strengths[i] = next;
        }
    }
}

/* In place, by Gauss and Jordan. The matrix is positive definite, so it needs no pivoting. */
static void invert(double *matrix, int32_t count)
{
    for (int32_t k = 0; k < count; k++) {
        const double pivot = matrix[k * count + k];
        matrix[k * count + k] = 1;
        for (int32_t j = 0; j < count; j++)
            matrix[k * count + j] /= pivot;
        for (int32_t i = 0; i < count; i++) {
            const double factor = i == k ? 0 : matrix[i * count + k];
            matrix[i * count + k] -= factor;
            for (int32_t j = 0; j < count; j++)
                matrix[i * count + j] -= factor * matrix[k * count + j];
        }
    }
}

/* The inverse of Fisher's information. A group's mean is fixed, which is what adding and then
 * taking away 1 / size within it does. */
static void find_covariance(struct model *model)
{
    const int32_t count = model->league->count;
    double *matrix = model->covariance;
    for (int32_t a = 0; a < count; a++)
        for (int32_t b = 0; b < count; b++) {
            const double games = (double)pairing_games(model->league->pairings[a * count + b]) +
                                 virtual_games(model, a, b);
            const double information = games * chance_of(model, a, b) * chance_of(model, b, a);
            matrix[a * count + a] += information;
            matrix[a * count + b] +=
                (model->groups[a] == model->groups[b]) / (double)model->sizes[a] - information;
        }
    invert(matrix, count);
    for (int32_t a = 0; a < count; a++)
        for (int32_t b = 0; b < count; b++)
            matrix[a * count + b] -=
                (model->groups[a] == model->groups[b]) / (double)model->sizes[a];
}

/* Adds to each entrant's sample how far one round by itself would move it. */
static void sample_round(const struct model *model, const uint8_t *round, double *surprises,
                         struct sample *shifts)
{
    const int32_t count = model->league->count;
    for (int32_t later = 0; later < count; later++) {
        surprises[later] = 0;
        for (int32_t other = 0; other < later; other++, round++) {
            const int32_t games = *round / GAME;
            const double surprise = *round % GAME / 2.0 - games * chance_of(model, later, other);
            surprises[later] += surprise;
            surprises[other] -= surprise;
        }
    }
    for (int32_t a = 0; a < count; a++) {
        double shift = 0;
        for (int32_t b = 0; b < count; b++)
            shift += model->covariance[a * count + b] * surprises[b];
        sample_add(&shifts[a], shift);
    }
}

/* The wider of two: the model's own, which a few one-sided rounds cannot shrink to nothing; and one
 * from how the rounds differ, which holds when a seed favours someone in all of its matches. */
static double half_width(const struct model *model, int32_t entrant, const struct sample *shifts)
{
    /* The variance of a rank among n is (n + 1) / 3 times that of n - 1 separate tosses. */
    const double dependence = model->league->compares ? (model->sizes[entrant] + 1) / 3.0 : 1;
    const double variance = fmax(0, model->covariance[entrant * (model->league->count + 1)]);
    const struct interval mean = stats_mean(shifts);
    return fmax(STATS_Z95 * sqrt(dependence * variance),
                shifts->count > 4 ? (mean.high - mean.value) * (double)shifts->count : 0);
}

struct interval *league_ratings(const struct league *league)
{
    const int32_t count = league->count;
    const size_t size = (size_t)count;
    const double elo = 400 / log(10);
    struct arena arena = {0};
    struct model model = {league, league_groups(league), arena_new(&arena, size, sizeof(int32_t)),
                          arena_new(&arena, size, sizeof(double)),
                          arena_new(&arena, size * size, sizeof(double))};
    double *surprises = arena_new(&arena, size, sizeof *surprises);
    struct sample *shifts = arena_new(&arena, size, sizeof *shifts);
    struct interval *ratings = memory_new(size, sizeof *ratings);
    for (int32_t i = 0; i < count * count; i++) {
        model.strengths[i / count] = 1;
        model.sizes[i / count] += model.groups[i / count] == model.groups[i % count];
    }
    fit(&model);
    find_covariance(&model);
    for (int32_t at = 0; at < league->rounds.count; at += pair_count(league))
        sample_round(&model, &league->rounds.items[at], surprises, shifts);
    for (int32_t a = 0; a < count; a++) {
        const double half = elo * half_width(&model, a, &shifts[a]);
        double rating = LEAGUE_MEAN;
        for (int32_t b = 0; b < count; b++)
            if (model.groups[b] == model.groups[a])
                rating += elo * log(model.strengths[a] / model.strengths[b]) / model.sizes[a];
        ratings[a] = (struct interval){rating, rating - half, rating + half};
    }
    free(model.groups);
    arena_free(&arena);
    return ratings;
}
