/* Working out a brain's expressions. Types were checked when it was read. */
#ifndef PONDER_BRAIN_EVALUATE_H
#define PONDER_BRAIN_EVALUATE_H

#include "brain/walker.h"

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

union value evaluate(const struct expression *expression, struct walk *walk);
/* False if one of them is not accepted. */
bool evaluate_arguments(const struct call *call, struct walk *walk, union value *args);
/* Puts a source's candidates on top of walk->offered. Lower its count to `first` afterwards. */
struct span evaluate_source(const struct call *call, struct walk *walk);
/* Puts one of them in a slot and pays for weighing it. False when the work has run out. */
bool evaluate_next_candidate(const struct call *call, struct walk *walk, struct span offered,
                             int32_t index, int32_t slot, int32_t cost);
int32_t evaluate_ticks(struct duration duration, struct walk *walk);

static inline fix value_saturate(fix value)
{
    return fix_clamp(value, -VALUE_MOST, VALUE_MOST);
}

fix value_multiply(fix a, fix b);
/* A place brought within the game's extent. */
struct vec3 value_confine(const struct walk *walk, struct vec3 place);

/* readings.c */

/* Adds the named parts of a node's expressions to the log, where they hold more than its step
 * shows. */
void readings_add(const struct node *node, struct walk *walk);
struct word readings_text(const struct walk *walk, const struct form *form, union value value);

#endif
