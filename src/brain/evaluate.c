#include "brain/evaluate.h"

enum { DRAWS_APART = 1 << 24 };

fix value_multiply(fix a, fix b)
{
    fix product;
    if (__builtin_mul_overflow(a, b, &product))
        return (a < 0) == (b < 0) ? VALUE_MOST : -VALUE_MOST;
    return value_saturate(product / FIX_ONE);
}

static fix divide(fix a, fix b)
{
    return value_saturate(fix_div(value_saturate(a), b));
}

/* As in Python, it has the sign of `b`. */
static fix remainder_of(fix a, fix b)
{
    const fix rest = b == 0 ? 0 : a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

static inline fix calculate(enum expression_kind kind, fix a, fix b)
{
    switch (kind) {
    case EXPRESSION_ADD:
        return value_saturate(a + b);
    case EXPRESSION_SUBTRACT:
        return value_saturate(a - b);
    case EXPRESSION_MULTIPLY:
        return value_multiply(a, b);
    case EXPRESSION_DIVIDE:
        return divide(a, b);
    case EXPRESSION_QUOTIENT:
        return divide(a - remainder_of(a, b), b);
    case EXPRESSION_REMAINDER:
        return remainder_of(a, b);
    case EXPRESSION_MIN:
        return fix_min(a, b);
    default:
        return fix_max(a, b);
    }
}

struct vec3 value_confine(const struct walk *walk, struct vec3 place)
{
    const fix extent = walk->brain->language->vocabularies[OWN_WORDS]->extent;
    return (struct vec3){fix_clamp(place.x, -extent, extent), fix_clamp(place.y, -extent, extent),
                         fix_clamp(place.z, -extent, extent)};
}

bool evaluate_arguments(const struct call *call, struct walk *walk, union value *args)
{
    for (int32_t i = 0; i < call->count; i++) {
        const struct parameter *parameter = &call->signature->takes[i];
        const enum value_kind kind = parameter->form.kind;
        if (kind == VALUE_PLACE) {
            args[i].place = evaluate_place(call->args[i], walk);
            if (is_nowhere(args[i].place) && parameter->accepts != ACCEPTS_ALL)
                return false;
            continue;
        }
        fix number = evaluate_number(call->args[i], walk);
        if (kind <= VALUE_WHOLE)
            number = fix_clamp(number, parameter->low, parameter->high);
        else if (number < 0 && kind <= VALUE_AGENT && parameter->accepts != ACCEPTS_ALL &&
                 (parameter->accepts == ACCEPTS_REAL || number == fix_of(NOBODY)))
            return false;
        args[i].number = kind == VALUE_WHOLE ? fix_of(fix_round(number)) : number;
    }
    return true;
}

struct span evaluate_source(const struct call *call, struct walk *walk)
{
    union value args[PARAMETER_LIMIT];
    const int32_t first = walk->offered.count;
    if (walk->work_left > 0 && evaluate_arguments(call, walk, args))
        call_source(call)->list(&walk->think, args);
    walk->work_left -= walk->offered.count - first;
    return (struct span){first, walk->offered.count - first};
}

bool evaluate_next_candidate(const struct call *call, struct walk *walk, struct span offered,
                             int32_t index, int32_t slot, int32_t cost)
{
    walk->locals[slot] = walk->offered.items[offered.first + index];
    walk->candidate =
        call->signature->form.kind == VALUE_PLACE ? index : value_index(walk->locals[slot]);
    walk->work_left -= cost;
    return walk->work_left > 0;
}

static fix nothing_of(const struct form *form)
{
    if (form->kind == VALUE_AGENT || form->kind == VALUE_WORD)
        return fix_of(NOBODY);
    return form->absent ? VALUE_MOST : 0;
}

/* Gives the folded number, and leaves the candidate that `best` chose in `*chosen`. */
static fix fold(const struct expression *expression, struct walk *walk, union value *chosen)
{
    static const fix starts[] = {[FOLD_MIN] = VALUE_MOST,
                                 [FOLD_MAX] = -VALUE_MOST,
                                 [FOLD_ALL] = FIX_ONE,
                                 [FOLD_BEST] = INT64_MIN};
    const struct expression *each = expression->parts[0], *filter = expression->parts[1];
    const enum fold kind = expression->fold;
    const int32_t outer = walk->candidate, cost = each->cost + (filter ? filter->cost : 0);
    const int32_t marks = walk->think.log ? walk->think.log->marks.count : 0;
    const struct span offered = evaluate_source(expression->call, walk);
    fix result = starts[kind];
    for (int32_t i = 0; i < offered.count; i++) {
        if (!evaluate_next_candidate(expression->call, walk, offered, i, expression->index, cost))
            break;
        if (filter && !evaluate_number(filter, walk))
            continue;
        const fix value = kind == FOLD_COUNT ? FIX_ONE : evaluate_number(each, walk);
        if (kind == FOLD_BEST && value > result)
            *chosen = walk->offered.items[offered.first + i];
        result = kind == FOLD_SUM || kind == FOLD_COUNT ? value_saturate(result + value)
                 : kind == FOLD_MIN || kind == FOLD_ALL ? fix_min(result, value)
                                                        : fix_max(result, value);
        if ((kind == FOLD_ANY && result) || (kind == FOLD_ALL && !result))
            break;
    }
    if (walk->think.log)
        walk->think.log->marks.count = marks;
    walk->offered.count = offered.first;
    walk->candidate = outer;
    return result;
}

static const struct memory *recall(const struct expression *expression, const struct walk *walk)
{
    const struct memory *memory =
        expression->kind == EXPRESSION_VARIABLE
            ? &walk->variables[expression->index]
            : &walk->team_memories[walk->team_slots[expression->index]].now;
    const struct decision_log *log = walk->think.log;
    if (think_watched(&walk->think) && memory->line > 0)
        log->steps.items[log->steps.count - 1].origin =
            (struct origin){memory->agent, memory->tick, NULL, memory->line};
    return memory;
}

static fix read_field(const struct expression *expression, struct walk *walk)
{
    const struct field *field = expression->field;
    const struct expression *of = expression->parts[0];
    const int32_t agent = of ? fix_int(evaluate_number(of, walk)) : NOBODY;
    if (of && agent < 0)
        return field->form.absent ? 0 : nothing_of(&field->form);
    return field->perceive ? field->perceive(walk->think.match, walk->think.agent, agent)
                           : field->read(walk->think.match, agent);
}

static fix draw(const struct expression *expression, struct walk *walk)
{
    const uint32_t index = (uint32_t)walk->candidate + (uint32_t)expression->index * DRAWS_APART;
    const uint32_t bits = think_dice(&walk->think, (int32_t)index);
    if (!expression->parts[0])
        return dice_fraction(bits);
    const int32_t low = fix_round(evaluate_number(expression->parts[0], walk));
    const int32_t high = fix_round(evaluate_number(expression->parts[1], walk));
    return fix_of(dice_between(bits, low, int_max(low, high)));
}

static fix is_same_place(const struct expression *expression, struct walk *walk)
{
    const struct vec3 a = evaluate_place(expression->parts[0], walk);
    const struct vec3 b = evaluate_place(expression->parts[1], walk);
    return fix_flag(a.x == b.x && a.y == b.y && a.z == b.z);
}

static fix measure_any(const struct expression *expression, struct walk *walk)
{
    const struct sense *sense = (const struct sense *)expression->call->signature;
    union value args[PARAMETER_LIMIT];
    return evaluate_arguments(expression->call, walk, args) ? sense->measure(&walk->think, args)
                                                            : nothing_of(&sense->is.form);
}

/* Most senses take nothing, or one agent that must be there. */
static fix measure(const struct expression *expression, struct walk *walk)
{
    const struct call *call = expression->call;
    const struct sense *sense = (const struct sense *)call->signature;
    const struct parameter *first = sense->is.takes;
    if (call->count == 0)
        return sense->measure(&walk->think, NULL);
    if (call->count > 1 || first->form.kind != VALUE_AGENT || first->accepts != ACCEPTS_REAL)
        return measure_any(expression, walk);
    union value agent;
    agent.number = evaluate_number(call->args[0], walk);
    return agent.number < 0 ? nothing_of(&sense->is.form) : sense->measure(&walk->think, &agent);
}

static fix bind(const struct expression *expression, struct walk *walk)
{
    walk->locals[expression->index] = evaluate(expression->parts[0], walk);
    return evaluate_number(expression->parts[1], walk);
}

static fix fold_to_number(const struct expression *expression, struct walk *walk)
{
    union value chosen = {fix_of(NOBODY)};
    const fix result = fold(expression, walk, &chosen);
    return expression->fold == FOLD_BEST ? chosen.number : result;
}

#define PART(index) evaluate_number(expression->parts[index], walk)
#define EVALUATOR(name, ...)                                                                       \
    static fix name(const struct expression *expression, struct walk *walk)                        \
    {                                                                                              \
        return __VA_ARGS__;                                                                        \
    }
/* C does not say in which order arguments are worked out, and marks and slots depend on it. */
#define OPERATOR(name, ...)                                                                        \
    static fix name(const struct expression *expression, struct walk *walk)                        \
    {                                                                                              \
        const fix a = PART(0), b = PART(1);                                                        \
        return __VA_ARGS__;                                                                        \
    }

EVALUATOR(knob, walk->think.knobs[expression->index])
EVALUATOR(own_knob, walk->own_knobs[expression->index])
EVALUATOR(local, walk->locals[expression->index].number)
EVALUATOR(variable, recall(expression, walk)->value.number)
EVALUATOR(choice, PART(0) ? PART(1) : PART(2))
EVALUATOR(both, fix_flag(PART(0) && PART(1)))
EVALUATOR(either, fix_flag(PART(0) || PART(1)))
OPERATOR(compare, fix_flag(op_holds((enum op)expression->index, a, b)))
OPERATOR(arithmetic, calculate(expression->kind, a, b))

evaluator *const evaluators[] = {
    [EXPRESSION_KNOB] = knob,
    [EXPRESSION_OWN_KNOB] = own_knob,
    [EXPRESSION_LOCAL] = local,
    [EXPRESSION_VARIABLE] = variable,
    [EXPRESSION_TEAM_VARIABLE] = variable,
    [EXPRESSION_FIELD] = read_field,
    [EXPRESSION_SENSE] = measure,
    [EXPRESSION_BIND] = bind,
    [EXPRESSION_CHOICE] = choice,
    [EXPRESSION_FOLD] = fold_to_number,
    [EXPRESSION_COMPARE] = compare,
    [EXPRESSION_SAME_PLACE] = is_same_place,
    [EXPRESSION_AND] = both,
    [EXPRESSION_OR] = either,
    [EXPRESSION_ADD] = arithmetic,
    [EXPRESSION_SUBTRACT] = arithmetic,
    [EXPRESSION_MULTIPLY] = arithmetic,
    [EXPRESSION_DIVIDE] = arithmetic,
    [EXPRESSION_QUOTIENT] = arithmetic,
    [EXPRESSION_REMAINDER] = arithmetic,
    [EXPRESSION_MIN] = arithmetic,
    [EXPRESSION_MAX] = arithmetic,
    [EXPRESSION_RANDOM] = draw,
};

static struct vec3 locate(const struct expression *expression, struct walk *walk)
{
    const union value target = {evaluate_number(expression->parts[0], walk)};
    struct word name;
    struct vec3 at;
    if (expression->source)
        return expression->source->describe(&walk->think, target, &name, &at) ? at : NOWHERE;
    if (value_index(target) == NOBODY)
        return NOWHERE;
    return walk->brain->language->vocabularies[OWN_WORDS]->locate(&walk->think,
                                                                  value_index(target));
}

/* A place with a place, or with a number. */
static struct vec3 calculate_place(const struct expression *expression, struct walk *walk)
{
    const enum expression_kind kind = expression->kind;
    const struct vec3 a = evaluate_place(expression->parts[0], walk);
    struct vec3 b;
    if (expression->parts[1]->form.kind == VALUE_PLACE)
        b = evaluate_place(expression->parts[1], walk);
    else
        b.x = b.y = b.z = evaluate_number(expression->parts[1], walk);
    if (is_nowhere(a) || is_nowhere(b))
        return NOWHERE;
    return value_confine(walk, (struct vec3){calculate(kind, a.x, b.x), calculate(kind, a.y, b.y),
                                             calculate(kind, a.z, b.z)});
}

struct vec3 evaluate_place(const struct expression *expression, struct walk *walk)
{
    const struct expression *const *parts = expression->parts;
    union value args[PARAMETER_LIMIT];
    switch (expression->kind) {
    case EXPRESSION_LOCAL:
        return walk->locals[expression->index].place;
    case EXPRESSION_VARIABLE:
    case EXPRESSION_TEAM_VARIABLE:
        return recall(expression, walk)->value.place;
    case EXPRESSION_LOCATE:
        return locate(expression, walk);
    case EXPRESSION_SENSE:
        if (!evaluate_arguments(expression->call, walk, args))
            return NOWHERE;
        return ((const struct sense *)expression->call->signature)->locate(&walk->think, args);
    case EXPRESSION_BIND:
        walk->locals[expression->index] = evaluate(parts[0], walk);
        return evaluate_place(parts[1], walk);
    case EXPRESSION_CHOICE:
        return evaluate_place(parts[evaluate_number(parts[0], walk) ? 1 : 2], walk);
    case EXPRESSION_FOLD:
        args[0].place = NOWHERE;
        fold(expression, walk, args);
        return args[0].place;
    default:
        return calculate_place(expression, walk);
    }
}

union value evaluate(const struct expression *expression, struct walk *walk)
{
    if (expression->form.kind == VALUE_PLACE)
        return (union value){.place = evaluate_place(expression, walk)};
    return (union value){.place = {evaluate_number(expression, walk), 0, 0}};
}

int32_t evaluate_ticks(struct duration duration, struct walk *walk)
{
    const fix amount = fix_max(0, evaluate_number(duration.amount, walk));
    if (duration.ms_each == 0)
        return int_min(fix_round(amount), TICK_LIMIT);
    return int_min(knob_ticks(value_multiply(amount, fix_of(duration.ms_each))), TICK_LIMIT);
}
