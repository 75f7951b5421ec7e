/* Words a turning point, with the choice that would have been better. */
#include <math.h>

#include "future/review_state.h"
#include "query/explain.h"
#include "query/reason.h"

/* How many standard errors a better choice's gain must be. A review tests few. */
#define BETTER_NOISE 2.0

/* What a person's stand-in would have done next, such as "T2 runs for cover"; or "". */
static struct line stand_in_deed(struct review *review, const struct turning_point *point)
{
    enum { PATIENCE = 3 * TICKS_PER_SECOND };
    struct match *copy = review->copy;
    struct decision_log log = {0};
    struct line words = {""};
    review_load(review, point->tick);
    if (point->agent == NOBODY || !review->start->person[point->agent])
        return words;
    match_copy(copy, review->start);
    play_on_with_stand_ins(copy);
    while (!words.text[0] && !copy->head->over && match_tick(copy) < point->tick + PATIENCE) {
        decision_log_clear(&log);
        play_on_step(copy, &log);
        for (int32_t i = 0; i < log.decisions.count && !words.text[0]; i++) {
            const struct decision *decision = &log.decisions.items[i];
            const int32_t deed = explain_deed(&log, decision);
            if (!review->start->person[decision->agent] || decision->orders.count == 0 || deed < 0)
                continue;
            const struct step *step = decision_step(&log, decision, deed);
            struct line does = sentence_deed(&log, step);
            if (step->aim > 0)
                line_add(&does, " to %s", log_text(&log, step->aim));
            does = sentence_render((struct audience){copy->setup, review->you, NULL},
                                   decision->agent, does.text);
            words = line_of("%s %.90s", think_mention(decision->agent).text, does.text);
        }
    }
    decision_log_free(&log);
    return words;
}

/* An offer only looks seconds ahead, and may just put the loss off. So its gain is measured in
 * futures that run to the end. False while they are being played. */
static bool try_offer(struct review *review, int32_t tick, const struct offer *offer)
{
    const int32_t futures = int_max(MOST_FUTURES / 2, review->futures), fresh = 2000;
    struct sample plain, pinned;
    if (!review_know(review, (struct probe){tick, tick, .first = fresh}, futures, &plain) ||
        !review_know(review, (struct probe){tick, tick, fresh, .pin = offer->pins[0]}, futures,
                     &pinned))
        return false;
    const double gain = pinned.mean - plain.mean;
    if (gain > fmax(review->better.gain, BETTER_NOISE * review_swing_error(&plain, &pinned)))
        review->better = (struct better){tick, plain.mean, gain, offer->pins[0], offer->change};
    return true;
}

/* Looks for the best other choice of the team's own around a loss that nobody outside caused:
 * before it, and while it could still be mended. False while it is looking. */
static bool find_better(struct review *review, const struct turning_point *point)
{
    static const int32_t moments[] = {-TICKS_PER_SECOND, 0, TICKS_PER_SECOND / 2, TICKS_PER_SECOND};
    for (; review->moment < COUNT(moments); review->moment++) {
        const int32_t tick =
            int_clamp(point->tick + moments[review->moment], 0, review->timeline->end);
        if (!review->offers) {
            review_load(review, tick);
            struct offer_terms terms = offer_terms_of(review->start, review->team, false);
            terms.own_side = true;
            terms.you = review->you;
            terms.outlook.span *= 2; /* a lost cause may take a while to show */
            terms.work /= 2;
            review->offers = offers_new(review->start, &terms);
        }
        if (offers_work(review->offers))
            return false;
        if (!review->offer && offers_best(review->offers, &review->offer) == 0)
            review->offer = NULL;
        if (review->offer && review->offer->gain > FIX(0.1) &&
            !try_offer(review, tick, review->offer))
            return false;
        offers_free(review->offers);
        review->offers = NULL;
        review->offer = NULL;
    }
    return true;
}

bool review_word(struct review *review, struct turning_point *point)
{
    if (point->swing < 0 && !point->is_choice && !find_better(review, point))
        return false;
    const struct better *better = &review->better;
    line_add(&point->text, ": the chance went from %.0f to %.0f%%", 100 * point->chance,
             100 * (point->chance + point->swing));
    const struct line deed =
        point->swing < 0 && point->is_choice ? stand_in_deed(review, point) : (struct line){""};
    if (deed.text[0])
        line_add(&point->text, ". A bad choice. Better: %.100s", deed.text);
    else if (better->gain > 0)
        line_add(&point->text, ". Better, by about %.0f%%: %.70s", 100 * better->gain,
                 better->change.text);
    else if (point->swing < 0)
        line_add(&point->text, point->is_choice
                                   ? ". A bad choice: the brains would have done better"
                                   : ". Bad luck: no better choice was found");
    else
        line_add(&point->text, point->is_choice ? ". A good choice" : ". Good luck");
    if (better->gain > 0) {
        point->pin = better->pin;
        point->tick = better->tick;
        point->chance = better->chance;
        point->agent = point->agent == NOBODY ? better->pin.agent : point->agent;
    }
    point->text = english_sentence(
        sentence_render((struct audience){review->timeline->setup, review->you, NULL}, NOBODY,
                        point->text.text)
            .text);
    review->better = (struct better){0};
    review->moment = 0;
    return true;
}
