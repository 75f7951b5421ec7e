/* The work is planned afresh at each call from what is known, and stops at the first future that
 * is missing, so it can be cut off anywhere. */
#include "future/review.h"

#include <math.h>
#include <stdlib.h>

#include "match/spelling.h"
#include "query/explain.h"
#include "query/reason.h"

enum {
    POINTS = 40,
    SUSPECT_LIMIT = 10,
    EDITS_SUSPECTED = 4,
    MOST_FUTURES = 96,
    LONGEST_FUTURE = 5 * 60 * TICKS_PER_SECOND
};

#define CURVE_WORK INT64_C(4200000000)
#define FUTURE_WORK INT64_C(6000000)
/* How many standard errors a swing must be. A review tests about ten. */
#define NOISE 2.8
/* And a better choice's gain, of which it tests few. */
#define BETTER_NOISE 2.0

/* Futures from one tick. People and edits do as they did up to `until`. */
struct probe {
    int32_t tick, until, first; /* the number of its first future */
    struct force pin;           /* none if its `ticks` is 0 */
    struct sample wins;
};

/* A stretch in which the chance may have turned. */
struct suspect {
    int32_t from, to;
    double swing;
};

/* A pin that would have raised the chance at its tick. There is none while `gain` is 0. */
struct better {
    int32_t tick;
    double chance, gain;
    struct force pin;
    struct line change;
};

struct review {
    struct timeline *timeline;
    int32_t team, you;
    struct match *start, *copy;
    bool has_start;
    LIST(struct probe) probes;    /* the curve's come first */
    int32_t point_count, futures; /* for each point, once that is settled */
    int64_t work, budget;         /* of the curve */
    struct suspect suspects[SUSPECT_LIMIT];
    int32_t suspect_count, judged;
    bool has_suspects;
    /* The search for a better choice: the moment in hand, its offers, and the best of them. */
    int32_t moment;
    struct offers *offers;
    const struct offer *offer;
    struct better better;
    struct turning_point points[SUSPECT_LIMIT];
    int32_t found, worded;
};

struct review *review_new(struct timeline *timeline, int32_t team, int32_t you)
{
    struct review *review = memory_new(1, sizeof *review);
    *review = (struct review){timeline, team, you, match_new(timeline->setup),
                              .copy = match_new(timeline->setup)};
    review->budget = play_on_budget(timeline->setup, CURVE_WORK);
    review->point_count = int_min(POINTS, timeline->end) + 1;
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

static void load(struct review *review, int32_t tick)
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
    load(review, probe->tick);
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

/* False, after one more future, while it has fewer than that many. */
static bool know(struct review *review, struct probe wanted, int32_t futures, struct sample *wins)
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

/* A rough curve first, and then one twice as good, for as long as the budget lasts. */
static bool know_curve(struct review *review)
{
    struct sample wins;
    for (int32_t futures = 1; !review->futures;
         futures = int_min(MOST_FUTURES, futures + (futures + 1) / 2)) {
        for (int32_t i = 0; i < review->point_count; i++)
            if (!know(review, review->probes.items[i], futures, &wins))
                return false;
        if (review->probes.items[0].wins.count == futures &&
            (futures == MOST_FUTURES || (futures >= 3 && review->work * 3 / 2 > review->budget)))
            review->futures = futures;
    }
    return true;
}

/* A pin is in place as its tick begins, so it is judged without the orders that follow it. */
static void suspect_edits(struct review *review)
{
    const struct script *script = &review->timeline->script;
    for (int32_t i = 0; i < script->edits.count && review->suspect_count < EDITS_SUSPECTED; i++) {
        const struct edit *edit = &script->edits.items[i];
        const bool is_new = review->suspect_count == 0 ||
                            edit->tick > review->suspects[review->suspect_count - 1].to;
        if ((edit->kind == EDIT_PIN || edit->kind == EDIT_FORCE) && edit->tick > 0 &&
            edit->tick < review->timeline->end && is_new)
            review->suspects[review->suspect_count++] =
                (struct suspect){edit->tick - 1, edit->tick + (edit->kind == EDIT_FORCE), 1};
    }
}

/* The steepest stretches of the curve, which do not overlap. */
static void find_suspects(struct review *review)
{
    enum { STRETCHES = 4 };
    bool used[POINTS + 1] = {false};
    suspect_edits(review);
    for (int32_t count = 0; count < STRETCHES; count++) {
        const struct probe *points = review->probes.items;
        int32_t best = -1;
        double most = 0.1;
        for (int32_t i = 0; i + 1 < review->point_count; i++) {
            const double swing = points[i + 1].wins.mean - points[i].wins.mean;
            /* One who asks for a review most wants to know what went wrong. */
            const double weight = swing < 0 ? -1.5 * swing : swing;
            best = !used[i] && weight > most ? i : best;
            most = best == i ? weight : most;
        }
        if (best < 0)
            break;
        used[best] = true;
        review->suspects[review->suspect_count++] =
            (struct suspect){points[best].tick, points[best + 1].tick,
                             points[best + 1].wins.mean - points[best].wins.mean};
    }
    review->has_suspects = true;
}

static double error_of(const struct sample *a, const struct sample *b)
{
    /* A few futures that all agree still leave some doubt. */
    return sqrt((a->squares + 0.25) / (double)(a->count * a->count) +
                (b->squares + 0.25) / (double)(b->count * b->count));
}

/* Halves the stretch while most of its swing lies in one half. */
static bool narrow(struct review *review, struct suspect *stretch)
{
    for (int32_t halvings = 0; halvings < 3 && stretch->to - stretch->from > TICKS_PER_SECOND;
         halvings++) {
        const int32_t ticks[] = {stretch->from, (stretch->from + stretch->to) / 2, stretch->to};
        struct sample wins[3];
        for (int32_t i = 0; i < 3; i++)
            if (!know(review, (struct probe){ticks[i], ticks[i], .first = 0}, review->futures,
                      &wins[i]))
                return false;
        const double early = (wins[1].mean - wins[0].mean) / stretch->swing,
                     late = (wins[2].mean - wins[1].mean) / stretch->swing;
        if (fmax(early, late) < 0.7)
            break;
        *(early > late ? &stretch->to : &stretch->from) = ticks[1];
    }
    return true;
}

static struct line edit_words(const struct force *force)
{
    const struct word who = think_mention(force->agent);
    return force->bend ? line_of("the bend on %s (%s)", who.text, force->node.text + 1)
                       : line_of("the pin on %s (%.32s = %.32s)", who.text,
                                 english_plain(force->node.text).text, force->result.text);
}

/* What came from outside the brains in a stretch; false with nothing. In a long one a person's
 * order comes before an edit, since edits are judged by themselves. */
static bool find_input(const struct review *review, struct suspect stretch,
                       struct turning_point *point)
{
    const struct script *script = &review->timeline->script;
    const struct setup *setup = review->timeline->setup;
    for (int32_t i = script_orders_at(script, stretch.from).first;
         stretch.to - stretch.from > 2 && i < script->orders.count &&
         script->orders.items[i].tick < stretch.to;
         i++)
        if (script->orders.items[i].by_person) {
            const struct timed_order *given = &script->orders.items[i];
            const int32_t who = review->you != NOBODY && review->start->person[given->order.agent]
                                    ? review->you
                                    : given->order.agent;
            *point = (struct turning_point){
                given->tick, given->order.agent,
                .text = line_of("%s chose to %.60s", think_mention(who).text,
                                english_plain(setup->game->verbs[given->order.verb].name).text)};
            return true;
        }
    for (int32_t i = script_edits_at(script, stretch.from + 1).first;
         i < script->edits.count && script->edits.items[i].tick <= stretch.to; i++)
        if (script->edits.items[i].kind == EDIT_PIN || script->edits.items[i].kind == EDIT_FORCE) {
            const struct edit *edit = &script->edits.items[i];
            *point = (struct turning_point){edit->tick, edit->force.agent,
                                            .text = edit_words(&edit->force)};
            return true;
        }
    const int32_t person = match_person(review->start);
    *point = (struct turning_point){
        stretch.from, person, .text = line_of("%s did nothing new", think_mention(person).text)};
    return person != NOBODY;
}

/* What befell the side that the stretch went against. */
static void find_event(const struct review *review, struct suspect stretch,
                       struct turning_point *point)
{
    const struct timeline *timeline = review->timeline;
    const struct game_rules *rules = &timeline->setup->game->rules;
    int32_t most = -1;
    *point = (struct turning_point){stretch.from, NOBODY, .text = line_of("the dice fell")};
    for (int32_t i = SPAN_AT_TICK(timeline->events, stretch.from).first;
         rules->harm && i < timeline->events.count &&
         timeline->events.items[i].tick <= stretch.to + TICKS_PER_SECOND;
         i++) {
        const struct event *event = &timeline->events.items[i];
        const struct harm harm =
            event->type == EVENT_REFUSED ? (struct harm){0} : rules->harm(review->start, event);
        const int32_t weight = harm.amount + 1000 * (harm.fate != NULL);
        if (!harm.verb || harm.by < 0 || (harm.team == review->team) != (stretch.swing < 0) ||
            weight <= most)
            continue;
        most = weight;
        *point = (struct turning_point){
            int_clamp(event->cause_tick, stretch.from, stretch.to), harm.by,
            .text = line_of("%s %s%s%s", think_mention(harm.by).text, harm.verb,
                            harm.victim == NOBODY ? "" : " ",
                            harm.victim == NOBODY ? "" : think_mention(harm.victim).text)};
    }
}

/* The swing is measured again in fresh futures, since the stretch was chosen for it. */
static bool judge(struct review *review, struct suspect stretch)
{
    const int32_t futures = int_max(24, review->futures * (stretch.to - stretch.from > 2 ? 1 : 2)),
                  fresh = 1000;
    struct sample before, after, chosen;
    struct turning_point point;
    if (!narrow(review, &stretch) ||
        !know(review, (struct probe){stretch.from, stretch.from, .first = fresh}, futures,
              &before) ||
        !know(review, (struct probe){stretch.to, stretch.to, .first = fresh}, futures, &after))
        return false;
    stretch.swing = after.mean - before.mean;
    if (fabs(stretch.swing) < NOISE * error_of(&before, &after))
        return true;
    /* What people and edits did is played again with other dice: if that swings it, it was a
     * choice. */
    const bool has_input = find_input(review, stretch, &point);
    chosen = after;
    if (has_input && stretch.to - stretch.from > 2 &&
        !know(review, (struct probe){stretch.from, stretch.to, .first = fresh}, futures, &chosen))
        return false;
    const bool is_choice = has_input && (chosen.mean - before.mean) / stretch.swing > 0.5;
    if (!is_choice)
        find_event(review, stretch, &point);
    point.is_choice = is_choice;
    point.chance = before.mean;
    point.swing = stretch.swing;
    for (const struct turning_point *known = review->points; known < review->points + review->found;
         known++)
        if (known->tick >= stretch.from && known->tick <= stretch.to &&
            known->swing / point.swing > 0.5)
            return true;
    int32_t place = review->found++;
    for (;
         place > 0 && fabs(point.swing) + point.is_choice > fabs(review->points[place - 1].swing) +
                                                                review->points[place - 1].is_choice;
         place--)
        review->points[place] = review->points[place - 1];
    review->points[place] = point;
    return true;
}

/* What a person's stand-in would have done next, such as "T2 runs for cover"; or "". */
static struct line stand_in_deed(struct review *review, const struct turning_point *point)
{
    enum { PATIENCE = 3 * TICKS_PER_SECOND };
    struct match *copy = review->copy;
    struct decision_log log = {0};
    struct line words = {""};
    load(review, point->tick);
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
    if (!know(review, (struct probe){tick, tick, .first = fresh}, futures, &plain) ||
        !know(review, (struct probe){tick, tick, fresh, .pin = offer->pins[0]}, futures, &pinned))
        return false;
    const double gain = pinned.mean - plain.mean;
    if (gain > fmax(review->better.gain, BETTER_NOISE * error_of(&plain, &pinned)))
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
            load(review, tick);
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

static bool word(struct review *review, struct turning_point *point)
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

bool review_work(struct review *review)
{
    if (!know_curve(review))
        return true;
    if (!review->has_suspects)
        find_suspects(review);
    if (review->judged < review->suspect_count)
        review->judged += judge(review, review->suspects[review->judged]);
    else if (review->worded < int_min(review->found, TURNING_POINT_LIMIT))
        review->worded += word(review, &review->points[review->worded]);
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
