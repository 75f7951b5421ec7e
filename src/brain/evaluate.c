#include "brain/evaluate.h"

enum { DRAWS_APART = 1 << 24 };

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

SPECIALISED fix calculate(enum expression_kind kind, fix a, fix b)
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
    const fix extent = walk->words->extent;
    return (struct vec3){fix_clamp(place.x, -extent, extent), fix_clamp(place.y, -extent, extent),
                         fix_clamp(place.z, -extent, extent)};
}

static void bend_candidates(struct walk *walk, int32_t first)
{
    int32_t kept = first;
    for (int32_t i = first; i < walk->offered.count; i++) {
        const fix target =
            fix_of(walk->brain->language->bend_target(walk, value_index(walk->offered.items[i])));
        if (target != fix_of(NOBODY) &&
            (kept == first || walk->offered.items[kept - 1].number != target))
            walk->offered.items[kept++].number = target;
    }
    walk->offered.count = kept;
}

static fix bent_agent(const struct expression *expression, struct walk *walk)
{
    const fix target = expression->unbent(expression, walk);
    return walk->bends & BENDS_OF_SIGHT
               ? fix_of(walk->brain->language->bend_target(walk, fix_int(target)))
               : target;
}

struct span evaluate_source(const struct call *call, struct walk *walk)
{
    union value args[PARAMETER_LIMIT];
    const int32_t first = walk->offered.count;
    if (walk->work_left > 0 && evaluate_arguments(call, walk, args))
        call_source(call)->list(&walk->think, args);
    walk->work_left -= walk->offered.count - first;
    if (walk->bends & BENDS_OF_SIGHT && call->signature->form.kind == VALUE_AGENT)
        bend_candidates(walk, first);
    return (struct span){first, walk->offered.count - first};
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
        return field->form.absent ? 0 : value_nothing(&field->form);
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

static fix bind(const struct expression *expression, struct walk *walk)
{
    evaluate_into(expression->index, expression->parts[0], walk);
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

EVALUATOR(me, (void)expression, fix_of(walk->think.agent))
EVALUATOR(knob, walk->think.knobs[expression->index])
EVALUATOR(own_knob, walk->own_knobs[expression->index])
EVALUATOR(local, walk->locals[expression->index].number)
EVALUATOR(variable, recall(expression, walk)->value.number)
EVALUATOR(choice, PART(0) ? PART(1) : PART(2))
EVALUATOR(both, fix_flag(PART(0) && PART(1)))
EVALUATOR(either, fix_flag(PART(0) || PART(1)))
OPERATOR(compare, fix_flag(op_holds((enum op)expression->index, a, b)))
OPERATOR(least, calculate(EXPRESSION_MIN, a, b))
OPERATOR(most, calculate(EXPRESSION_MAX, a, b))
OPERATOR(add, calculate(EXPRESSION_ADD, a, b))
OPERATOR(subtract, calculate(EXPRESSION_SUBTRACT, a, b))
OPERATOR(multiply, calculate(EXPRESSION_MULTIPLY, a, b))
OPERATOR(arithmetic, calculate(expression->kind, a, b))

EVALUATOR(entering, fix_flag(walk->variables[expression->index].value.place.y < 2))
EVALUATOR(ticks_in_state, fix_of(walk->think.tick - walk->variables[expression->index].tick))
EVALUATOR(after, walk->afters ? walk->afters[expression->index] : 0)

static union value read_friend(const struct expression *expression, struct walk *walk)
{
    const struct memory *memory = walk->brain->language->friend_memory(
        &walk->think, fix_int(PART(0)), &walk->brain->variables.items[expression->index]);
    if (!memory)
        return expression->form.kind == VALUE_PLACE
                   ? (union value){.place = NOWHERE}
                   : (union value){value_nothing(&expression->form)};
    if (memory->line > 0 && memory->tick == walk->think.tick)
        return memory->before;
    if (think_watched(&walk->think) && memory->line > 0)
        walk->think.log->steps.items[walk->think.log->steps.count - 1].origin =
            (struct origin){memory->agent, memory->tick, NULL, memory->line};
    return memory->value;
}

EVALUATOR(friend_number, read_friend(expression, walk).number)

static fix correction(const struct expression *expression, struct walk *walk)
{
    return fix_of(revision_corrects(walk->think.rules_revision, expression->index) !=
                  walk->brain->language->corrections[expression->index].is_inverted);
}

static evaluator *const evaluators[] = {
    [EXPRESSION_ME] = me,
    [EXPRESSION_KNOB] = knob,
    [EXPRESSION_OWN_KNOB] = own_knob,
    [EXPRESSION_CORRECTION] = correction,
    [EXPRESSION_LOCAL] = local,
    [EXPRESSION_VARIABLE] = variable,
    [EXPRESSION_TEAM_VARIABLE] = variable,
    [EXPRESSION_ENTERING] = entering,
    [EXPRESSION_TICKS_IN_STATE] = ticks_in_state,
    [EXPRESSION_AFTER] = after,
    [EXPRESSION_FRIEND] = friend_number,
    [EXPRESSION_FIELD] = read_field,
    [EXPRESSION_BIND] = bind,
    [EXPRESSION_CHOICE] = choice,
    [EXPRESSION_FOLD] = fold_to_number,
    [EXPRESSION_COMPARE] = compare,
    [EXPRESSION_SAME_PLACE] = is_same_place,
    [EXPRESSION_AND] = both,
    [EXPRESSION_OR] = either,
    [EXPRESSION_ADD] = add,
    [EXPRESSION_SUBTRACT] = subtract,
    [EXPRESSION_MULTIPLY] = multiply,
    [EXPRESSION_DIVIDE] = arithmetic,
    [EXPRESSION_QUOTIENT] = arithmetic,
    [EXPRESSION_REMAINDER] = arithmetic,
    [EXPRESSION_MIN] = least,
    [EXPRESSION_MAX] = most,
    [EXPRESSION_RANDOM] = draw,
};

static struct vec3 locate_candidate(const struct expression *expression, struct walk *walk)
{
    const union value target = {evaluate_number(expression->parts[0], walk)};
    struct word name;
    struct vec3 at;
    return expression->parts[0]->source->describe(&walk->think, target, &name, &at) ? at : NOWHERE;
}

static struct vec3 locate_agent(const struct expression *expression, struct walk *walk)
{
    const int32_t target = fix_int(evaluate_number(expression->parts[0], walk));
    if (target == NOBODY || (walk->bends & BENDS_OF_SIGHT && target < NOBODY &&
                             walk->brain->language->bend_target(walk, target) == NOBODY))
        return NOWHERE;
    return walk->words->locate(&walk->think, target);
}

/* A place with a place, or with a number. */
SPECIALISED struct vec3 calculate_place(const struct expression *expression, struct walk *walk,
                                        enum expression_kind kind)
{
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

static struct vec3 bind_place(const struct expression *expression, struct walk *walk)
{
    evaluate_into(expression->index, expression->parts[0], walk);
    return evaluate_place(expression->parts[1], walk);
}

static struct vec3 fold_to_place(const struct expression *expression, struct walk *walk)
{
    union value chosen = {.place = NOWHERE};
    fold(expression, walk, &chosen);
    return chosen.place;
}

#define LOCATOR(name, ...)                                                                         \
    static struct vec3 name(const struct expression *expression, struct walk *walk)                \
    {                                                                                              \
        return __VA_ARGS__;                                                                        \
    }

LOCATOR(add_places, calculate_place(expression, walk, EXPRESSION_ADD))
LOCATOR(subtract_places, calculate_place(expression, walk, EXPRESSION_SUBTRACT))
LOCATOR(scale_place, calculate_place(expression, walk, expression->kind))
LOCATOR(locate_me, (void)expression, walk->words->locate(&walk->think, walk->think.agent))
LOCATOR(local_place, walk->locals[expression->index].place)
LOCATOR(variable_place, recall(expression, walk)->value.place)
LOCATOR(friend_place, read_friend(expression, walk).place)
LOCATOR(choice_of_place, evaluate_place(expression->parts[PART(0) ? 1 : 2], walk))

static locator *locator_of(const struct expression *expression)
{
    switch (expression->kind) {
    case EXPRESSION_LOCAL:
        return local_place;
    case EXPRESSION_VARIABLE:
    case EXPRESSION_TEAM_VARIABLE:
        return variable_place;
    case EXPRESSION_FRIEND:
        return friend_place;
    case EXPRESSION_LOCATE:
        return expression->parts[0]->kind == EXPRESSION_ME      ? locate_me
               : expression->parts[0]->form.kind == VALUE_AGENT ? locate_agent
                                                                : locate_candidate;
    case EXPRESSION_SENSE:
        return call_locator(expression->call);
    case EXPRESSION_BIND:
        return bind_place;
    case EXPRESSION_CHOICE:
        return choice_of_place;
    case EXPRESSION_FOLD:
        return fold_to_place;
    case EXPRESSION_ADD:
        return add_places;
    case EXPRESSION_SUBTRACT:
        return subtract_places;
    default:
        return scale_place;
    }
}

void evaluate_prepare(struct expression *expression)
{
    const enum expression_kind kind = expression->kind;
    const struct expression *a = expression->parts[0], *b = expression->parts[1];
    expression->locator = locator_of(expression);
    expression->evaluator =
        kind == EXPRESSION_SENSE ? call_measurer(expression->call) : evaluators[kind];
    if (expression->form.kind == VALUE_AGENT && kind >= EXPRESSION_VARIABLE &&
        kind <= EXPRESSION_SENSE) {
        expression->unbent = expression->evaluator;
        expression->evaluator = bent_agent;
    }
    if (kind >= EXPRESSION_ADD && kind <= EXPRESSION_MAX && expression->form.kind != VALUE_PLACE &&
        a && b && !a->evaluator && !b->evaluator) {
        expression->evaluator = NULL;
        expression->constant = calculate(kind, a->constant, b->constant);
    }
}

int32_t evaluate_ticks(struct duration duration, struct walk *walk)
{
    const fix amount = fix_max(0, evaluate_number(duration.amount, walk));
    if (duration.ms_each <= 0)
        return int_min(fix_round(amount), TICK_LIMIT);
    return int_min(knob_ticks(value_multiply(amount, fix_of(duration.ms_each))), TICK_LIMIT);
}
