/* Offers and reviews, on seeds that nothing was tuned to. */
#include <math.h>

#include "cli/games.h"
#include "future/review.h"
#include "support/bench.h"

enum { FIRST_SEED = 8001, SEEDS = 40, REVIEWS = 16, LOOK_EVERY = 90, CHECKS = 20, PINS = 3 };

/* In each, team 0 wins 10 to 40% alone. */
static const struct {
    const char *map, *options;
    int32_t gain;
} uphill[] = {{"stage9", "ally=defender enemy=hunter", 30},
              {"duel", "ally=pro enemy=pro", 15},
              {"mirror", "ally=tactician enemy=tactician", 30},
              {"mirror", "ally=loner enemy=division", 30},
              {"survival", "ally=forager enemy=wolf", 30}};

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

static bool wins_with_offers(struct match *match, struct promises *promises)
{
    const struct game_rules *rules = &match->setup->game->rules;
    for (int32_t left = PINS, team = NO_TEAM; !match->head->over; match_step(match, NULL)) {
        const int32_t awaited = rules->awaits ? rules->awaits(match) : NO_TEAM;
        const bool looks = rules->awaits ? awaited == 0 && team != 0
                                         : match_tick(match) % LOOK_EVERY == LOOK_EVERY / 2;
        team = awaited == NO_TEAM ? team : awaited;
        if (left == 0 || !looks)
            continue;
        struct offer_terms terms = offer_terms_of(match, 0, true);
        const struct offer *best;
        terms.work /= 4;
        struct offers *offers = offers_new(match, &terms);
        if (offers_finish(offers, &best) > 0 && best->gain >= FIX(0.06)) {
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
    for (uint32_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        struct trial *trial = trial_open(games[g], uphill[g].map,
                                         line_of("%s seed=%u", uphill[g].options, seed).text);
        alone += trial_play(games[g], uphill[g].map, uphill[g].options, seed).outcome.winner == 0;
        helped += wins_with_offers(trial->match, promises);
        trial_close(trial);
    }
    bench_report(line_of("%s: wins alone", games[g]->name).text, 100.0 * alone / SEEDS, "%",
                 NO_TARGET, 0);
    bench_report(line_of("%s: three offers add", games[g]->name).text,
                 100.0 * (helped - alone) / SEEDS, "points", AT_LEAST, uphill[g].gain);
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

/* `moments` and `won` are for chances of about 30% and of about 70%. */
static double slowest_review(const struct game *game, int32_t moments[2], int32_t won[2])
{
    double slowest = 0;
    for (int32_t i = 0; i < REVIEWS; i++) {
        struct trial *trial = trial_open(game, NULL, line_of("seed=%d", FIRST_SEED + i).text);
        struct timeline *timeline = timeline_new(trial->setup, NULL);
        struct chance chance;
        timeline_seek(timeline, TICK_LIMIT);
        const double start = bench_seconds();
        struct review *review = review_new(timeline, 0, NOBODY);
        while (review_work(review))
            continue;
        slowest = fmax(slowest, bench_seconds() - start);
        for (int32_t k = 0; review_chance(review, k, &chance); k++) {
            const bool high = chance.rate.value > 0.5,
                       near = fabs(chance.rate.value - (high ? 0.7 : 0.3)) <= 0.1;
            moments[high] += near;
            won[high] += near && match_outcome(timeline->match).winner == 0;
        }
        review_free(review);
        timeline_free(timeline);
        trial_close(trial);
    }
    return slowest;
}

int main(void)
{
    struct promises promises = {0};
    int32_t moments[2] = {0}, won[2] = {0};
    for (int32_t g = 0; g < COUNT(uphill); g++) {
        bench_report(line_of("%s: the first offer, slowest map", games[g]->name).text,
                     slowest_first_offer(games[g]), "s", AT_MOST, 0.1);
        bench_report(line_of("%s: a review, slowest", games[g]->name).text,
                     slowest_review(games[g], moments, won), "s", AT_MOST, 10);
        measure_offers(g, &promises);
    }
    bench_report("promised 9 times in 10, and kept",
                 100.0 * promises.kept / int_max(1, promises.checked), "%", AT_LEAST, 80);
    for (int32_t high = 0; high < 2; high++)
        bench_report(
            line_of("%d moments given about %d%%, and won", moments[high], high ? 70 : 30).text,
            100.0 * won[high] / int_max(1, moments[high]), "%", NO_TARGET, 0);
    return 0;
}
