#include "brain/reuse.h"

#include "brain/evaluate.h"

enum { TABLE_SIZE = 512, NO_LOOP = 64, WORTH_KEEPING = 10 };

/* The distinct expressions of one chart. */
struct census {
    struct tally {
        uint64_t shape;
        int32_t uses, place;
    } tallies[TABLE_SIZE];
    int32_t shapes, places;
};

static bool is_current(const struct expression *expression, const struct walk *walk)
{
    const uint64_t when = walk->kept[expression->reuse.place].when;
    return when >= walk->changed_at && when >= walk->local_set_at[expression->reuse.last_slot];
}

static void begin_keeping(const struct expression *expression, struct walk *walk)
{
    walk->kept[expression->reuse.place].when = walk->keeps_values ? walk->clock : 0;
}

static fix reused_number(const struct expression *expression, struct walk *walk)
{
    union value *kept = &walk->kept[expression->reuse.place].value;
    if (is_current(expression, walk))
        return kept->number;
    begin_keeping(expression, walk);
    return kept->number = expression->reuse.evaluator(expression, walk);
}

static struct vec3 reused_place(const struct expression *expression, struct walk *walk)
{
    union value *kept = &walk->kept[expression->reuse.place].value;
    if (is_current(expression, walk))
        return kept->place;
    begin_keeping(expression, walk);
    return kept->place = expression->reuse.locator(expression, walk);
}

/* Its parts, and then its call's arguments; NULL where it has none. The brain's arena owns them. */
static struct expression *part_of(const struct expression *expression, int32_t index)
{
    const struct call *call = expression->call;
    const int32_t arg = index - COUNT(expression->parts);
    return (struct expression *)(arg < 0                     ? expression->parts[index]
                                 : call && arg < call->count ? call->args[arg]
                                                             : NULL);
}

enum { PART_LIMIT = 3 + PARAMETER_LIMIT };

/* Gives it a shape, which is equal for equal expressions, and 0 for one that cannot be reused: dice
 * and futures differ from one use to the next, and a fold counts work. */
static void survey(struct expression *expression)
{
    const enum expression_kind kind = expression->kind;
    const bool has_slot = kind == EXPRESSION_LOCAL || kind == EXPRESSION_BIND;
    bool is_pure = kind != EXPRESSION_RANDOM && kind != EXPRESSION_AFTER &&
                   kind != EXPRESSION_FOLD && !(has_slot && expression->index >= NO_LOOP);
    uint64_t slots = is_pure && kind == EXPRESSION_LOCAL ? UINT64_C(1) << expression->index : 0;
    struct hash hash = {0};
    HASH_ADD_ALL(&hash, (int64_t)kind * 65536 + expression->index, expression->constant,
                 (intptr_t)expression->field + (intptr_t)expression->source,
                 expression->call ? (intptr_t)expression->call->signature : expression->form.kind);
    for (int32_t i = 0; i < PART_LIMIT; i++) {
        struct expression *part = part_of(expression, i);
        if (!part)
            continue;
        survey(part);
        is_pure &= part->reuse.shape != 0;
        slots |= part->reuse.slots;
        hash_add(&hash, (int64_t)part->reuse.shape);
    }
    expression->reuse.shape = is_pure ? hash.state | 1 : 0;
    expression->reuse.slots =
        is_pure && kind == EXPRESSION_BIND ? slots & ~(UINT64_C(1) << expression->index) : slots;
}

/* NULL if it is too cheap to keep, or the table is full. */
static struct tally *tally_of(struct census *census, const struct expression *expression)
{
    const uint64_t shape = expression->reuse.shape;
    if (!shape || !expression->evaluator ||
        (expression->cost < WORTH_KEEPING && expression->kind != EXPRESSION_LOCATE))
        return NULL;
    uint64_t at = shape / 2 % TABLE_SIZE;
    while (census->tallies[at].shape && census->tallies[at].shape != shape)
        at = (at + 1) % TABLE_SIZE;
    if (!census->tallies[at].shape && census->shapes++ >= TABLE_SIZE / 2)
        return NULL;
    census->tallies[at].shape = shape;
    return &census->tallies[at];
}

/* `loop` is the slot of the innermost candidate. */
static void count_uses(struct census *census, struct expression *expression, int32_t loop)
{
    struct tally *tally = tally_of(census, expression);
    if (tally && tally->uses++ > 0)
        return;
    if (tally && loop < NO_LOOP && expression->reuse.slots >> loop == 0) {
        tally->uses++;
        loop = NO_LOOP;
    }
    for (int32_t i = 0; i < PART_LIMIT; i++)
        if (part_of(expression, i))
            count_uses(census, part_of(expression, i),
                       expression->kind == EXPRESSION_FOLD && i < 2 ? expression->index : loop);
}

static void redirect(struct census *census, struct expression *expression)
{
    struct tally *tally = tally_of(census, expression);
    if (tally && tally->uses > 1 && !tally->place && census->places + 1 < KEPT_LIMIT)
        tally->place = ++census->places;
    if (tally && tally->place && !expression->reuse.place) {
        const uint64_t slots = expression->reuse.slots;
        expression->reuse.place = tally->place;
        expression->reuse.last_slot = slots ? 63 - __builtin_clzll(slots) : BRAIN_LOCAL_LIMIT;
        expression->reuse.evaluator = expression->evaluator;
        expression->reuse.locator = expression->locator;
        expression->evaluator = reused_number;
        expression->locator = reused_place;
    }
    for (int32_t i = 0; i < PART_LIMIT; i++)
        if (part_of(expression, i))
            redirect(census, part_of(expression, i));
}

static void treat(struct census *census, const struct expression *root, int32_t loop, bool counts)
{
    struct expression *expression = (struct expression *)root;
    if (expression && counts) {
        survey(expression);
        count_uses(census, expression, loop);
    } else if (expression) {
        redirect(census, expression);
    }
}

static void treat_node(struct census *census, const struct node *node, bool counts)
{
    treat(census, node->test.value, NO_LOOP, counts);
    treat(census, node->test.limit, NO_LOOP, counts);
    for (int32_t i = 0; node->call && i < node->call->count; i++)
        treat(census, node->call->args[i], NO_LOOP, counts);
    for (int32_t i = 0; i < node->part_count; i++) {
        treat(census, node->parts[i].test.value, node->call ? node->index : NO_LOOP, counts);
        treat(census, node->parts[i].test.limit, node->call ? node->index : NO_LOOP, counts);
    }
}

void reuse_prepare(struct chart *chart)
{
    struct census census = {0};
    for (int32_t i = 0; i < chart->node_count; i++)
        treat_node(&census, &chart->nodes[i], true);
    for (int32_t i = 0; i < chart->node_count; i++)
        treat_node(&census, &chart->nodes[i], false);
}
