/* Working out a brain's expressions. Types were checked when it was read. */
#ifndef PONDER_BRAIN_EVALUATE_H
#define PONDER_BRAIN_EVALUATE_H

#include "brain/walker.h"

/* In call.c, for evaluate_prepare. */
evaluator *call_measurer(const struct call *call);
locator *call_locator(const struct call *call);
/* What a sense of this form reads when there is nothing to measure. */
fix value_nothing(const struct form *form);

/* Chooses how it will be worked out, once its kind, its call and its first two parts are set. A
 * small function for each case saves fewer registers than one switch, which is most of the cost. */
void evaluate_prepare(struct expression *expression);
void evaluate_prepare_call(struct call *call);

/* Of anything but a place. */
static inline fix evaluate_number(const struct expression *expression, struct walk *walk)
{
    return expression->evaluator ? expression->evaluator(expression, walk) : expression->constant;
}

static inline struct vec3 evaluate_place(const struct expression *expression, struct walk *walk)
{
    return expression->locator(expression, walk);
}

static inline union value evaluate(const struct expression *expression, struct walk *walk)
{
    if (expression->form.kind == VALUE_PLACE)
        return (union value){.place = evaluate_place(expression, walk)};
    return (union value){.place = {evaluate_number(expression, walk), 0, 0}};
}

/* Puts its value in a local. */
static inline void evaluate_into(int32_t slot, const struct expression *expression,
                                 struct walk *walk)
{
    const union value value = evaluate(expression, walk);
    *walk_set_local(walk, slot) = value;
}
/* False if one of them is not accepted. */
bool evaluate_arguments(const struct call *call, struct walk *walk, union value *args);
/* Puts a source's candidates on top of walk->offered. Lower its count to `first` afterwards. */
struct span evaluate_source(const struct call *call, struct walk *walk);
/* Puts one of them in a slot and pays for weighing it. False when the work has run out. */
static inline bool evaluate_next_candidate(const struct call *call, struct walk *walk,
                                           struct span offered, int32_t index, int32_t slot,
                                           int32_t cost)
{
    const union value *candidate = &walk->offered.items[offered.first + index];
    *walk_set_local(walk, slot) = *candidate;
    walk->candidate = call->signature->form.kind == VALUE_PLACE ? index : value_index(*candidate);
    return (walk->work_left -= cost) > 0;
}
int32_t evaluate_ticks(struct duration duration, struct walk *walk);

static inline fix value_saturate(fix value)
{
    const bool fits = (uint64_t)value + (uint64_t)VALUE_MOST <= 2 * (uint64_t)VALUE_MOST;
    return __builtin_expect(fits, true) ? value : value < 0 ? -VALUE_MOST : VALUE_MOST;
}

static inline fix value_multiply(fix a, fix b)
{
    fix product;
    if (__builtin_mul_overflow(a, b, &product))
        return (a < 0) == (b < 0) ? VALUE_MOST : -VALUE_MOST;
    return value_saturate(product / FIX_ONE);
}
/* A place brought within the game's extent. */
struct vec3 value_confine(const struct walk *walk, struct vec3 place);

/* readings.c */

/* Adds the named parts of a node's expressions to the log, where they hold more than its step
 * shows. */
void readings_add(const struct node *node, struct walk *walk);
struct word readings_text(const struct walk *walk, const struct form *form, union value value);

#endif
