/* Calling a sense, a source or an action: its arguments are worked out, and fitted to it. */
#include "brain/evaluate.h"

void evaluate_prepare_call(struct call *call)
{
    for (int32_t i = 0; i < call->count; i++) {
        const struct parameter *parameter = &call->signature->takes[i];
        const enum value_kind kind = parameter->form.kind;
        const bool takes_all = parameter->accepts == ACCEPTS_ALL;
        const bool refuses = kind > VALUE_WHOLE && kind <= VALUE_AGENT && !takes_all;
        call->fittings[i] = (struct fitting){
            .low = kind <= VALUE_WHOLE ? parameter->low : INT64_MIN,
            .high = kind <= VALUE_WHOLE ? parameter->high : INT64_MAX,
            .refused_from = parameter->accepts == ACCEPTS_THINGS ? fix_of(NOBODY) : INT64_MIN,
            .refused_to = !refuses                               ? INT64_MIN
                          : parameter->accepts == ACCEPTS_THINGS ? fix_of(NOBODY)
                                                                 : -1,
            .is_whole = kind == VALUE_WHOLE,
            .is_place = kind == VALUE_PLACE,
            .takes_nowhere = takes_all};
    }
}

/* False if it is not accepted. */
SPECIALISED bool fit(const struct call *call, int32_t index, bool is_place, struct walk *walk,
                     union value *args)
{
    const struct fitting *fitting = &call->fittings[index];
    if (is_place) {
        args[index].place = evaluate_place(call->args[index], walk);
        return !is_nowhere(args[index].place) || fitting->takes_nowhere;
    }
    const fix number = evaluate_number(call->args[index], walk);
    if (number <= fitting->refused_to && number >= fitting->refused_from)
        return false;
    args[index].number = fix_clamp(number, fitting->low, fitting->high);
    if (fitting->is_whole)
        args[index].number = fix_of(fix_round(args[index].number));
    return true;
}

bool evaluate_arguments(const struct call *call, struct walk *walk, union value *args)
{
    for (int32_t i = 0; i < call->count; i++)
        if (!fit(call, i, call->fittings[i].is_place, walk, args))
            return false;
    return true;
}

fix value_nothing(const struct form *form)
{
    if (form->kind == VALUE_AGENT || form->kind == VALUE_WORD)
        return fix_of(NOBODY);
    return form->absent ? VALUE_MOST : 0;
}

/* A call's shape is a 1, and below it a bit for each argument, which is set for a place. Each shape
 * of up to three arguments has functions of its own, with no loop; the others share ANY_SHAPE's. */
enum { ANY_SHAPE = 0, SHAPE_COUNT = 16 };

static int32_t shape_of(const struct call *call)
{
    int32_t shape = 1;
    for (int32_t i = call->count - 1; i >= 0; i--)
        shape = 2 * shape + call->fittings[i].is_place;
    return shape < SHAPE_COUNT ? shape : ANY_SHAPE;
}

SPECIALISED bool fit_shape(const struct call *call, int32_t shape, struct walk *walk,
                           union value *args)
{
    if (shape == ANY_SHAPE)
        return evaluate_arguments(call, walk, args);
    return (shape < 2 || fit(call, 0, shape & 1, walk, args)) &&
           (shape < 4 || fit(call, 1, shape & 2, walk, args)) &&
           (shape < 8 || fit(call, 2, shape & 4, walk, args));
}

#define CALLERS(shape)                                                                             \
    static fix measure_##shape(const struct expression *expression, struct walk *walk)             \
    {                                                                                              \
        const struct call *call = expression->call;                                                \
        union value args[PARAMETER_LIMIT];                                                         \
        return fit_shape(call, shape, walk, args)                                                  \
                   ? call_sense(call)->measure(&walk->think, (shape) == 1 ? NULL : args)           \
                   : value_nothing(&call->signature->form);                                        \
    }                                                                                              \
    static struct vec3 locate_##shape(const struct expression *expression, struct walk *walk)      \
    {                                                                                              \
        const struct call *call = expression->call;                                                \
        union value args[PARAMETER_LIMIT];                                                         \
        return fit_shape(call, shape, walk, args)                                                  \
                   ? call_sense(call)->locate(&walk->think, (shape) == 1 ? NULL : args)            \
                   : NOWHERE;                                                                      \
    }
#define MEASURER(shape) measure_##shape,
#define LOCATOR(shape) locate_##shape,
/* clang-format off */
#define EACH_SHAPE(X) \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)
/* clang-format on */

EACH_SHAPE(CALLERS)

evaluator *call_measurer(const struct call *call)
{
    static evaluator *const measurers[SHAPE_COUNT] = {EACH_SHAPE(MEASURER)};
    return measurers[shape_of(call)];
}

locator *call_locator(const struct call *call)
{
    static locator *const locators[SHAPE_COUNT] = {EACH_SHAPE(LOCATOR)};
    return locators[shape_of(call)];
}
