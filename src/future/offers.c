#include "future/offers.h"

#include <stdlib.h>

#include "future/openings.h"

enum { USUAL_WORK = 160000000, FEWEST_FUTURES = 36, MOST_FUTURES = 2000, PER_TRY = 48 };
enum { ROUNDS = 4, FINAL = ROUNDS - 1 };

/* An opening, and what its futures have come to. */
struct attempt {
    struct offer offer;
    int32_t order;            /* among the openings */
    int32_t bent;             /* the futures in which it changed the match */
    fix gain;                 /* summed */
    struct toll trial, proof; /* by which it was chosen; and fresh ones, for what it promises */
};

/* In each round the best so many are brought up to so many futures. */
struct round {
    int32_t attempts, futures;
};

struct offers {
    struct match *start;
    struct offer_terms terms;
    struct glimpse glimpse, shown;
    LIST(struct attempt) attempts;
    struct round rounds[ROUNDS];
    int32_t round, next; /* in hand */

    /* The futures with no change, by number; `trials` and `proof` count them up to each. */
    fix standings[2 * PER_TRY];
    uint64_t hashes[2 * PER_TRY];
    struct toll trials[PER_TRY + 1], proofs[PER_TRY + 1];
    struct offer best[OFFER_LIMIT];
};

struct offer_terms offer_terms_of(const struct match *match, int32_t team, bool fogged)
{
    return (struct offer_terms){
        {team, fogged, .span = outlook_usual_span(match)},
        .agent = NOBODY,
        .you = match_person(match),
        .kinds = {{OFFER_TEST, BEND_NONE, 1, 100, 0}, {OFFER_CHOICE, BEND_NONE, 1, 100, 0}},
        .kind_count = 2,
        .work = play_on_budget(match->setup, USUAL_WORK)};
}

struct offers *offers_new(const struct match *match, const struct offer_terms *terms)
{
    struct offers *offers = memory_new(1, sizeof *offers);
    offers->start = play_on_copy(match);
    offers->terms = *terms;
    offers->glimpse = glimpse_new(offers->start, terms->outlook);
    offers->round = match->head->over ? ROUNDS : -1;
    return offers;
}

void offers_free(struct offers *offers)
{
    if (!offers)
        return;
    glimpse_free(&offers->glimpse);
    glimpse_free(&offers->shown);
    match_free(offers->start);
    free(offers->attempts.items);
    free(offers);
}

/* Plays the future with no change that an attempt needs next; false if that has been done. */
static bool play_unchanged(struct offers *offers, bool is_proof, int32_t count)
{
    struct toll *tolls = is_proof ? offers->proofs : offers->trials;
    const int32_t number = is_proof * PER_TRY + count;
    if (tolls[count + 1].futures > 0)
        return false;
    offers->standings[number] = glimpse_play(&offers->glimpse, number, NULL, 0);
    offers->hashes[number] = match_hash(offers->glimpse.match);
    tolls[count + 1] = tolls[count];
    toll_add(&tolls[count + 1], &offers->glimpse);
    return true;
}

static void plan(struct offers *offers)
{
    struct opening_list openings = openings_of(&offers->glimpse, &offers->terms);
    play_unchanged(offers, false, 0);
    const int64_t cost = 1 + play_on_work(offers->glimpse.match, offers->start);
    const int32_t futures =
        (int32_t)fix_clamp(offers->terms.work / cost, FEWEST_FUTURES, MOST_FUTURES);
    const bool has_dice = !offers->terms.outlook.hindsight;
    const int32_t count = int_min(openings.all.count, has_dice ? futures * 2 / 5 : futures);
    const int32_t first = int_clamp(futures / 4 / int_max(1, count), 1, 4);
    const int32_t second = int_min(first + int_max(1, futures / 5 / 20), PER_TRY / 3);
    const struct round rounds[] = {
        {count, first},
        {int_min(20, futures / 8), second},
        {int_min(8, futures / 12), int_min(second + futures / 5 / 8, PER_TRY)},
        {5, int_clamp(futures / 5 / 6, 3, PER_TRY / 2)}};
    for (int32_t i = 0; i < count; i++)
        *LIST_PUSH(offers->attempts) = (struct attempt){openings.all.items[i], .order = i};
    for (int32_t i = 0; i < ROUNDS; i++)
        offers->rounds[i] = (struct round){int_min(rounds[i].attempts, count),
                                           has_dice ? rounds[i].futures : i < FINAL};
    offers->round = 0;
    free(openings.all.items);
}

static int32_t futures_of(const struct attempt *attempt)
{
    return attempt->trial.futures + attempt->proof.futures;
}

static fix gain_of(const struct attempt *attempt)
{
    return 2 * attempt->bent < futures_of(attempt) || attempt->bent == 0
               ? -FIX_ONE
               : attempt->gain / futures_of(attempt);
}

/* One that has come through more rounds stays ahead. */
static int best_first(const void *a, const void *b)
{
    const struct attempt *first = a, *second = b;
    if ((gain_of(first) > 0) == (gain_of(second) > 0) && futures_of(first) != futures_of(second))
        return futures_of(second) - futures_of(first);
    return gain_of(first) == gain_of(second)  ? first->order - second->order
           : gain_of(first) > gain_of(second) ? -1
                                              : 1;
}

static struct promise promise_for(const struct offers *offers, const struct attempt *attempt)
{
    const struct promise promise =
        promise_of(&offers->trials[attempt->trial.futures], &attempt->trial);
    return attempt->proof.futures > 0
               ? promise_recount(promise, &offers->proofs[attempt->proof.futures], &attempt->proof)
               : promise;
}

static bool same_outcome(const struct offer *a, const struct offer *b)
{
    return a->promise.kind == b->promise.kind && a->promise.victim == b->promise.victim &&
           (a->promise.kind != PROMISE_CHANCE || a->pins->agent == b->pins->agent);
}

/* Sorts the attempts, and moves one that only repeats a better one's outcome behind the others. */
static void sort(struct offers *offers, bool varies)
{
    struct attempt *all = offers->attempts.items;
    const int32_t count = offers->attempts.count;
    if (count > 0)
        qsort(all, (size_t)count, sizeof *all, best_first);
    for (int32_t i = 0, front = 0; varies && i < count && gain_of(&all[i]) > 0 &&
                                   front < offers->rounds[offers->round].attempts;
         i++) {
        int32_t repeats = 0;
        all[i].offer.promise = promise_for(offers, &all[i]);
        for (int32_t k = 0; k < front; k++)
            repeats += same_outcome(&all[k].offer, &all[i].offer);
        if (repeats > (offers->round == FINAL ? 1 : 3))
            continue;
        const struct attempt moved = all[i];
        all[i] = all[front];
        all[front++] = moved;
    }
}

static void play_attempt(struct offers *offers, struct attempt *attempt, bool is_proof)
{
    struct toll *toll = is_proof ? &attempt->proof : &attempt->trial;
    const int32_t number = is_proof * PER_TRY + toll->futures;
    if (play_unchanged(offers, is_proof, toll->futures))
        return;
    const fix standing =
        glimpse_play(&offers->glimpse, number, attempt->offer.pins, attempt->offer.pin_count);
    attempt->gain += standing - offers->standings[number];
    attempt->bent += match_hash(offers->glimpse.match) != offers->hashes[number];
    toll_add(toll, &offers->glimpse);
}

bool offers_work(struct offers *offers)
{
    if (offers->round < 0) {
        plan(offers);
        return true;
    }
    while (offers->round < ROUNDS) {
        const struct round *round = &offers->rounds[offers->round];
        const bool is_proof = offers->round == FINAL;
        for (; offers->next < round->attempts; offers->next++) {
            struct attempt *attempt = &offers->attempts.items[offers->next];
            const bool is_out = offers->round > 0 && gain_of(attempt) == -FIX_ONE;
            if (!is_out && (is_proof ? attempt->proof : attempt->trial).futures < round->futures) {
                play_attempt(offers, attempt, is_proof);
                return true;
            }
        }
        offers->next = 0;
        sort(offers, ++offers->round > 1 && offers->round < ROUNDS);
    }
    return false;
}

/* Gives an offer its words, and a future to show. */
static void word(struct offers *offers, struct offer *offer)
{
    enum { FUTURES_SEARCHED = 6 };
    for (int32_t number = 0; number < FUTURES_SEARCHED; number++) {
        offer->future = number;
        glimpse_play(&offers->glimpse, offer->future, offer->pins, offer->pin_count);
        if (glimpse_was_bent(&offers->glimpse) && promise_holds(&offer->promise, &offers->glimpse))
            break;
    }
    for (int32_t i = 0; offer->promise.kind == PROMISE_FALLS && i < offers->glimpse.harms.count;
         i++) {
        const struct harm *harm = &offers->glimpse.harms.items[i].harm;
        offer->promise.is_yours |= harm->fate && harm->victim == offer->promise.victim &&
                                   harm->by >= 0 && offers->start->person[harm->by] &&
                                   !offers->terms.outlook.idle && !offers->terms.outlook.hindsight;
    }
    offer->change = opening_words(&offers->glimpse, offer, offers->terms.you);
}

int32_t offers_best(struct offers *offers, const struct offer **best)
{
    enum { LEAST_POINTS = 2 };
    const bool any_gain = offers->terms.any_gain;
    const struct audience audience = {offers->start->setup, offers->terms.you, NULL};
    const int32_t count = offers->attempts.count;
    struct attempt *sorted = memory_new((size_t)count, sizeof *sorted);
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++)
        sorted[i] = offers->attempts.items[i];
    qsort(sorted, (size_t)count, sizeof *sorted, best_first);
    for (int32_t i = 0;
         i < count && found < OFFER_LIMIT && gain_of(&sorted[i]) > (any_gain ? -FIX_ONE : 0); i++) {
        struct offer *offer = &offers->best[found];
        const bool is_unproved =
            offers->round == ROUNDS && sorted[i].proof.futures < offers->rounds[FINAL].futures;
        *offer = sorted[i].offer;
        offer->gain = gain_of(&sorted[i]);
        offer->promise = promise_for(offers, &sorted[i]);
        const int32_t points = offer->promise.percents[1] - offer->promise.percents[0];
        bool is_new =
            !is_unproved &&
            (any_gain || (offer->gain >= FIX(0.002) &&
                          (offer->promise.kind != PROMISE_CHANCE || points >= LEAST_POINTS)));
        for (int32_t k = 0; k < found; k++)
            is_new &= !same_outcome(&offers->best[k], offer);
        if (!is_new)
            continue;
        word(offers, offer);
        offer->result = promise_words(audience, &offer->promise, offers->terms.outlook.hindsight);
        found++;
    }
    free(sorted);
    *best = offers->best;
    return found;
}

int32_t offers_finish(struct offers *offers, const struct offer **best)
{
    while (offers_work(offers))
        continue;
    return offers_best(offers, best);
}

struct glimpse *offers_show(struct offers *offers, const struct offer *offer)
{
    if (!offers->shown.match)
        offers->shown = glimpse_new(offers->start, offers->terms.outlook);
    glimpse_begin(&offers->shown, offer->future, offer->pins, offer->pin_count);
    return &offers->shown;
}
