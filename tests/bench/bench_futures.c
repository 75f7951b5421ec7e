/* Offers and reviews, on seeds that nothing was tuned to. */
#include <math.h>

#include "cli/games.h"
#include "future/review.h"
#include "support/bench.h"
#include "support/desk.h"

enum {
    FIRST_SEED = 8001,
    SEEDS = 100,
    REVIEWS = 8,
    BLUNDERS = 6,
    LOOK_EVERY = 90,
    CHECKS = 20,
    PINS = 3
};

/* In each, team 0 wins 10 to 40% alone; tank's maps are all the shipped ones on which it does. A
 * player keeps a pin for an offer that gains `worth`, and three should add `points` of wins. */
static const struct {
    const char *maps[6], *options;
    fix worth;
    int32_t points;
} uphill[] = {{{"stage9", "stage7", "stage10", "stage11", "stage12"},
               "ally=defender enemy=hunter",
               FIX(0.15),
               30},
              {{"duel"}, "ally=pro enemy=pro", FIX(0.06), 15},
              {{"mirror"}, "ally=tactician enemy=tactician", FIX(0.06), 30},
              {{"mirror"}, "ally=loner enemy=division", FIX(0.06), 30},
              {{"survival"}, "ally=forager enemy=wolf", FIX(0.06), 30}};

static struct trial *open_uphill(int32_t g, int32_t index)
{
    return trial_open(games[g], uphill[g].maps[index % TABLE_COUNT(uphill[g].maps)],
                      line_of("%s seed=%d", uphill[g].options, FIRST_SEED + index).text);
}

struct promises {
    int32_t checked, kept;
};

/* In futures that the search never saw. */
static void check_promise(struct promises *promises, const struct match *match,
                          struct outlook outlook, const struct offer *offer)
{
    if (offer->promise.tenths != 9 ||
        (offer->promise.kind != PROMISE_FALLS && offer->promise.kind != PROMISE_SPARED))
        return;
    struct glimpse glimpse = glimpse_new(match, outlook);
    for (int32_t i = 0; i < CHECKS; i++, promises->checked++) {
        glimpse_play(&glimpse, 5000 + i, offer->pins, offer->pin_count);
        promises->kept += promise_holds(&offer->promise, &glimpse);
    }
    glimpse_free(&glimpse);
}

/* With turns, the player looks as each of their phases ends. */
static bool wins_with_offers(struct match *match, fix worth, struct promises *promises)
{
    const struct game_rules *rules = &match->setup->game->rules;
    for (int32_t left = PINS, team = NO_TEAM; !match->head->over; match_step(match, NULL)) {
        const int32_t awaited = match_awaited_team(match);
        const bool looks = rules->awaits ? awaited == 1 && team != 1
                                         : match_tick(match) % LOOK_EVERY == LOOK_EVERY / 2;
        team = awaited == NO_TEAM ? team : awaited;
        if (left == 0 || !looks)
            continue;
        struct offer_terms terms = offer_terms_of(match, 0, true);
        const struct offer *best;
        terms.work /= 4;
        struct offers *offers = offers_new(match, &terms);
        if (offers_finish(offers, &best) > 0 && best->gain >= worth) {
            check_promise(promises, match, terms.outlook, best);
            match_pin(match, best->pins[0]);
            left--;
        }
        offers_free(offers);
    }
    return match_outcome(match).winner == 0;
}

static void measure_offers(int32_t g, struct promises *promises)
{
    int32_t alone = 0, helped = 0;
    for (int32_t i = 0; i < SEEDS; i++) {
        struct trial *trial = open_uphill(g, i);
        struct match *unhelped = play_on_copy(trial->match);
        play_on_until(unhelped, TICK_LIMIT);
        alone += match_outcome(unhelped).winner == 0;
        helped += wins_with_offers(trial->match, uphill[g].worth, promises);
        match_free(unhelped);
        trial_close(trial);
    }
    bench_report(line_of("%s: wins alone", games[g]->name).text, 100.0 * alone / SEEDS, "%",
                 NO_TARGET, 0);
    bench_report(line_of("%s: three offers add", games[g]->name).text,
                 100.0 * (helped - alone) / SEEDS, "points", AT_LEAST, uphill[g].points);
}

/* Ten seconds into each shipped map. A search that offers nothing does not count. */
static double slowest_first_offer(const struct game *game)
{
    double slowest = 0;
    for (const struct map_info *map = game->maps; map->name; map++) {
        struct trial *trial = trial_open(game, map->name, "seed=8001");
        trial_run(trial, 10 * TICKS_PER_SECOND);
        const double start = bench_seconds();
        const struct offer_terms terms = offer_terms_of(trial->match, 0, true);
        struct offers *offers = offers_new(trial->match, &terms);
        const struct offer *best;
        for (int32_t i = 0;
             (i % 16 != 0 || offers_best(offers, &best) == 0) && offers_work(offers);)
            i++;
        if (offers_best(offers, &best) > 0)
            slowest = fmax(slowest, bench_seconds() - start);
        offers_free(offers);
        trial_close(trial);
    }
    return slowest;
}

static double slowest_review(const struct game *game)
{
    double slowest = 0;
    for (int32_t i = 0; i < REVIEWS; i++) {
        struct trial *trial = trial_open(game, NULL, line_of("seed=%d", FIRST_SEED + i).text);
        struct timeline *timeline = timeline_new(trial->setup, NULL);
        timeline_seek(timeline, TICK_LIMIT);
        const double start = bench_seconds();
        struct review *review = review_new(timeline, 0, NOBODY);
        while (review_work(review))
            continue;
        slowest = fmax(slowest, bench_seconds() - start);
        review_free(review);
        timeline_free(timeline);
        trial_close(trial);
    }
    return slowest;
}

/* For chances of about 30% and of about 70%. */
struct calibration {
    int32_t moments[2], won[2];
    double given[2]; /* summed */
};

/* A match's moments share its result, so only its first near each chance counts. */
static void calibrate(int32_t g, struct calibration *calibration)
{
    for (int32_t i = 0; i < SEEDS; i++) {
        struct trial *trial = open_uphill(g, i);
        struct timeline *timeline = timeline_new(trial->setup, NULL);
        struct chance chance;
        bool counted[2] = {false, false};
        timeline_seek(timeline, TICK_LIMIT);
        struct review *review = review_new(timeline, 0, NOBODY);
        while (review_progress(review) < 60 && review_work(review))
            continue;
        for (int32_t k = 0; review_chance(review, k, &chance); k++) {
            const bool high = chance.rate.value > 0.5;
            if (counted[high] || fabs(chance.rate.value - (high ? 0.7 : 0.3)) > 0.1)
                continue;
            counted[high] = true;
            calibration->moments[high]++;
            calibration->given[high] += chance.rate.value;
            calibration->won[high] += match_outcome(timeline->match).winner == 0;
        }
        review_free(review);
        timeline_free(timeline);
        trial_close(trial);
    }
}

/* Of fresh futures to the match's end, with a pin or with none. */
static double share_won(const struct match *match, const struct force *pin, int32_t futures)
{
    int32_t wins = 0;
    for (int32_t i = 0; i < futures; i++) {
        struct match *copy = play_on_copy(match);
        play_on_as_future(copy, 1000 * futures + i, NO_TEAM);
        if (pin)
            match_pin(copy, *pin);
        play_on_until(copy, TICK_LIMIT);
        wins += match_outcome(copy).winner == 0;
        match_free(copy);
    }
    return (double)wins / futures;
}

static bool is_blunder(const struct match *match, const struct force *pin, int32_t futures)
{
    return share_won(match, NULL, futures) - share_won(match, pin, futures) >= 1.0 / 3;
}

/* A blunder is a pin on team 0 that costs it a third of the matches. Many are tried, so one that
 * passes a few futures must pass many fresh ones too. False if there is none. */
static bool plant_blunder(struct timeline *timeline)
{
    const struct match *match = timeline->match;
    for (int32_t tick = 4 * LOOK_EVERY; timeline_seek(timeline, tick), !match->head->over;
         tick += LOOK_EVERY) {
        struct offer_terms terms = offer_terms_of(match, 1, false);
        const struct offer *best;
        terms.work /= 16;
        struct offers *offers = offers_new(match, &terms);
        const bool is_bad = offers_finish(offers, &best) > 0 && best->gain >= FIX(0.15) &&
                            is_blunder(match, best->pins, CHECKS) &&
                            is_blunder(match, best->pins, 5 * CHECKS);
        if (is_bad)
            timeline_edit(timeline, (struct edit){.kind = EDIT_PIN, .force = best->pins[0]});
        offers_free(offers);
        if (is_bad)
            return true;
    }
    return false;
}

/* `counts` are of the blunders planted, and of those that came first in their review. */
static void find_blunders(int32_t g, int32_t counts[2])
{
    for (int32_t i = 0, planted = 0; i < 4 * BLUNDERS && planted < BLUNDERS; i++) {
        struct trial *trial = open_uphill(g, i);
        struct timeline *timeline = timeline_new(trial->setup, NULL);
        if (plant_blunder(timeline)) {
            const int32_t tick = timeline->end;
            const struct turning_point *points;
            timeline_seek(timeline, TICK_LIMIT);
            struct review *review = review_new(timeline, 0, NOBODY);
            while (review_work(review))
                continue;
            planted++;
            counts[0]++;
            counts[1] += review_turning_points(review, &points) > 0 && points->tick == tick;
            review_free(review);
        }
        timeline_free(timeline);
        trial_close(trial);
    }
}

/* After a jump to each of the first keyframes, from the key to the text of the screen. */
static double slowest_step_back(int32_t g)
{
    double slowest = 0;
    desk_open(games[g], uphill[g].maps[0],
              line_of("%s ally=seer seed=8001", uphill[g].options).text);
    for (int32_t seconds = 4; seconds <= 20; seconds += 4) {
        desk_type(line_of(":goto %d\r", seconds * TICKS_PER_SECOND).text);
        const double start = bench_seconds();
        desk_type(",");
        slowest = fmax(slowest, bench_seconds() - start);
    }
    desk_close(NULL);
    return slowest;
}

static void time_seer(int32_t g)
{
    const double ticks_a_second = bench_ticks_per_second(
        games[g], uphill[g].maps[0], line_of("%s ally=seer", uphill[g].options).text);
    bench_report(line_of("%s: a seer in real time", games[g]->name).text,
                 100 * TICKS_PER_SECOND / ticks_a_second, "% of a core", AT_MOST, 10);
    bench_report(line_of("%s: a first step back beside it", games[g]->name).text,
                 1000 * slowest_step_back(g), "ms", AT_MOST, 30);
}

int main(void)
{
    struct promises promises = {0};
    struct calibration calibration = {0};
    int32_t blunders[2] = {0};
    for (int32_t g = 0; g < COUNT(uphill); g++) {
        bench_report(line_of("%s: the first offer, slowest map", games[g]->name).text,
                     slowest_first_offer(games[g]), "s", AT_MOST, 0.1);
        bench_report(line_of("%s: a review, slowest", games[g]->name).text,
                     slowest_review(games[g]), "s", AT_MOST, 10);
        time_seer(g);
        calibrate(g, &calibration);
        find_blunders(g, blunders);
        measure_offers(g, &promises);
    }
    bench_report("promised 9 times in 10, and kept",
                 100.0 * promises.kept / int_max(1, promises.checked), "%", AT_LEAST, 80);
    for (int32_t high = 0; high < 2; high++)
        bench_report(line_of("%d moments given %.0f%% on average, and won",
                             calibration.moments[high],
                             100 * calibration.given[high] / int_max(1, calibration.moments[high]))
                         .text,
                     100.0 * calibration.won[high] / int_max(1, calibration.moments[high]), "%",
                     NO_TARGET, 0);
    bench_report(line_of("%d planted blunders, and found first", blunders[0]).text,
                 100.0 * blunders[1] / int_max(1, blunders[0]), "%", AT_LEAST, 80);
    return 0;
}
