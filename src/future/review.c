/* A review's futures and its curve. The work is planned afresh at each call from what is known, and
 * stops at the first future that is missing, so it can be cut off anywhere. */
#include "future/review.h"

#include <math.h>
#include <stdlib.h>

#include "future/review_state.h"

enum { LONGEST_FUTURE = 5 * 60 * TICKS_PER_SECOND };

#define CURVE_WORK INT64_C(4200000000)
#define FUTURE_WORK INT64_C(6000000)

struct review *review_new(struct timeline *timeline, int32_t team, int32_t you)
{
    struct review *review = memory_new(1, sizeof *review);
    *review = (struct review){timeline, team, you, match_new(timeline->setup),
                              .copy = match_new(timeline->setup)};
    review->budget = play_on_budget(timeline->setup, CURVE_WORK);
    review->point_count = int_min(CURVE_POINTS, timeline->end) + 1;
    for (int32_t i = 0; i < review->point_count; i++) {
        const int32_t tick =
            (int32_t)((int64_t)timeline->end * i / int_max(1, review->point_count - 1));
        *LIST_PUSH(review->probes) = (struct probe){tick, tick, .first = 0};
    }
    return review;
}

void review_free(struct review *review)
{
    if (!review)
        return;
    offers_free(review->offers);
    match_free(review->start);
    match_free(review->copy);
    free(review->probes.items);
    free(review);
}

void review_load(struct review *review, int32_t tick)
{
    if (!review->has_start || match_tick(review->start) != tick)
        timeline_load(review->timeline, review->start, tick);
    review->has_start = true;
}

/* A future that grows too long or too costly is cut off, and counts as the game's measure says. */
static void play(struct review *review, struct probe *probe)
{
    struct match *copy = review->copy;
    const int32_t number = probe->first + (int32_t)probe->wins.count;
    review_load(review, probe->tick);
    match_copy(copy, review->start);
    play_on_as_future(copy, number, NO_TEAM);
    while (match_tick(copy) < probe->until && !copy->head->over)
        timeline_run(review->timeline, copy, NULL);
    play_on_with_fresh_dice(copy, 0, number);
    play_on_with_stand_ins(copy);
    if (probe->pin.ticks > 0)
        match_pin(copy, probe->pin);
    while (!copy->head->over && match_tick(copy) < probe->until + LONGEST_FUTURE &&
           play_on_work(copy, review->start) < play_on_budget(copy->setup, FUTURE_WORK))
        play_on_until(copy, match_tick(copy) + TICKS_PER_SECOND / 4);
    sample_add(&probe->wins, (double)match_standing(copy, review->team) / FIX_ONE);
    review->work += play_on_work(copy, review->start);
}

bool review_know(struct review *review, struct probe wanted, int32_t futures, struct sample *wins)
{
    int32_t i = 0;
    for (; i < review->probes.count; i++)
        if (review->probes.items[i].tick == wanted.tick &&
            review->probes.items[i].until == wanted.until &&
            review->probes.items[i].first == wanted.first &&
            review->probes.items[i].pin.ticks == wanted.pin.ticks)
            break;
    if (i == review->probes.count)
        *LIST_PUSH(review->probes) = wanted;
    struct probe *probe = &review->probes.items[i];
    const bool known = probe->wins.count >= futures;
    if (!known)
        play(review, probe);
    *wins = probe->wins;
    return known;
}

double review_swing_error(const struct sample *a, const struct sample *b)
{
    /* A few futures that all agree still leave some doubt. */
    return sqrt((a->squares + 0.25) / (double)(a->count * a->count) +
                (b->squares + 0.25) / (double)(b->count * b->count));
}

/* A rough curve first, and then one twice as good, for as long as the budget lasts. */
static bool know_curve(struct review *review)
{
    struct sample wins;
    for (int32_t futures = 1; !review->futures;
         futures = int_min(MOST_FUTURES, futures + (futures + 1) / 2)) {
        for (int32_t i = 0; i < review->point_count; i++)
            if (!review_know(review, review->probes.items[i], futures, &wins))
                return false;
        if (review->probes.items[0].wins.count == futures &&
            (futures == MOST_FUTURES || (futures >= 3 && review->work * 3 / 2 > review->budget)))
            review->futures = futures;
    }
    return true;
}

bool review_work(struct review *review)
{
    if (!know_curve(review))
        return true;
    if (!review->has_suspects)
        review_find_suspects(review);
    if (review->judged < review->suspect_count)
        review->judged += review_judge(review, review->suspects[review->judged]);
    else if (review->worded < int_min(review->found, TURNING_POINT_LIMIT))
        review->worded += review_word(review, &review->points[review->worded]);
    else
        return false;
    return true;
}

int32_t review_progress(const struct review *review)
{
    if (!review->has_suspects)
        return (int32_t)fix_min(59,
                                fix_max(60 * review->work / review->budget,
                                        60 * review->probes.items[0].wins.count / MOST_FUTURES));
    const int32_t wanted = int_min(review->found, TURNING_POINT_LIMIT);
    return review->judged < review->suspect_count ? 60 + 30 * review->judged / review->suspect_count
           : review->worded < wanted              ? 90 + 3 * review->worded
                                                  : 100;
}

bool review_chance(const struct review *review, int32_t index, struct chance *chance)
{
    enum { HUNDREDTHS = 100 };
    if (index >= review->point_count)
        return false;
    const struct probe *probe = &review->probes.items[index];
    const int64_t count = probe->wins.count;
    *chance = (struct chance){probe->tick, {0.5, 0, 1}};
    if (count > 0)
        chance->rate =
            stats_rate(llround(probe->wins.mean * (double)count * HUNDREDTHS), HUNDREDTHS, count);
    if (count > 0 && probe->tick == review->timeline->end && review->timeline->finished)
        chance->rate.low = chance->rate.high = chance->rate.value;
    return true;
}

double review_value_at(const struct review *review, int32_t tick)
{
    const struct probe *points = review->probes.items;
    for (int32_t k = 0; k < review->worded; k++)
        if (review->points[k].tick == tick)
            return review->points[k].chance;
    int32_t i = 0;
    while (i + 2 < review->point_count && points[i + 1].tick <= tick)
        i++;
    const struct probe *next = &points[int_min(i + 1, review->point_count - 1)];
    if (next->wins.count == 0)
        return -1;
    const double share =
        fmin(1, (double)(tick - points[i].tick) / int_max(1, next->tick - points[i].tick));
    return points[i].wins.mean + share * (next->wins.mean - points[i].wins.mean);
}

int32_t review_turning_points(const struct review *review, const struct turning_point **points)
{
    *points = review->points;
    return review->worded;
}

const char *review_without_turns(const struct review *review)
{
    double least = 1, most = 0;
    struct chance chance;
    for (int32_t i = 0; review_chance(review, i, &chance); i++) {
        least = fmin(least, chance.rate.value);
        most = fmax(most, chance.rate.value);
    }
    return most < 0.15    ? "No turning point: the other side was too strong from the start."
           : least > 0.85 ? "No turning point: the other side was too weak from the start."
                          : "No turning point: no swing is larger than its noise.";
}
