/* Finds a match's turning points, and tells a choice from luck. */
#include <math.h>

#include "future/review_state.h"
#include "query/reason.h"

enum { EDITS_SUSPECTED = 4 };

/* How many standard errors a swing must be. A review tests about ten. */
#define NOISE 2.8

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
void review_find_suspects(struct review *review)
{
    enum { STRETCHES = 4 };
    bool used[CURVE_POINTS + 1] = {false};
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

/* Halves the stretch while most of its swing lies in one half. */
static bool narrow(struct review *review, struct suspect *stretch)
{
    for (int32_t halvings = 0; halvings < 3 && stretch->to - stretch->from > TICKS_PER_SECOND;
         halvings++) {
        const int32_t ticks[] = {stretch->from, (stretch->from + stretch->to) / 2, stretch->to};
        struct sample wins[3];
        for (int32_t i = 0; i < 3; i++)
            if (!review_know(review, (struct probe){ticks[i], ticks[i], .first = 0},
                             review->futures, &wins[i]))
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
bool review_judge(struct review *review, struct suspect stretch)
{
    const int32_t futures = int_max(24, review->futures * (stretch.to - stretch.from > 2 ? 1 : 2)),
                  fresh = 1000;
    struct sample before, after, chosen;
    struct turning_point point;
    if (!narrow(review, &stretch) ||
        !review_know(review, (struct probe){stretch.from, stretch.from, .first = fresh}, futures,
                     &before) ||
        !review_know(review, (struct probe){stretch.to, stretch.to, .first = fresh}, futures,
                     &after))
        return false;
    stretch.swing = after.mean - before.mean;
    if (fabs(stretch.swing) < NOISE * review_swing_error(&before, &after))
        return true;
    /* What people and edits did is played again with other dice: if that swings it, it was a
     * choice. */
    const bool has_input = find_input(review, stretch, &point);
    chosen = after;
    if (has_input && stretch.to - stretch.from > 2 &&
        !review_know(review, (struct probe){stretch.from, stretch.to, .first = fresh}, futures,
                     &chosen))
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
