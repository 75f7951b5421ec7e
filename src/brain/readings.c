/* Opening an expression for the inspector. Senses change nothing, so each named part is simply
 * worked out once more. */
#include "brain/evaluate.h"

enum { READINGS_A_STEP = 24 };

struct word readings_text(const struct walk *walk, const struct form *form, union value value)
{
    if (form->kind == VALUE_PLACE)
        return word_of(is_nowhere(value.place)
                           ? "nowhere"
                           : line_of("%s, %s", fix_text_rounded(value.place.x, 1).text,
                                     fix_text_rounded(value.place.y, 1).text)
                                 .text);
    if (form->kind == VALUE_AGENT)
        return word_of(walk->brain->language->name_of(walk->think.match, value_index(value)));
    if (form->kind == VALUE_TEXT) {
        const char *text = brain_text_of(walk->brain, value.number);
        return word_of(text ? text : "something else");
    }
    if (form->kind > VALUE_WHOLE)
        return value_text(form, value.number);
    return value.number >= (form->absent ? VALUE_FAR : VALUE_MOST)
               ? word_of("infinite")
               : fix_text_rounded(value.number, 2);
}

static bool has_let(const struct expression *expression)
{
    if (!expression || expression->is_let)
        return expression;
    for (int32_t i = 0; expression->call && i < expression->call->count; i++)
        if (has_let(expression->call->args[i]))
            return true;
    return has_let(expression->parts[0]) || has_let(expression->parts[1]) ||
           has_let(expression->parts[2]);
}

static void add(const struct expression *expression, struct walk *walk, int32_t depth,
                int32_t *room)
{
    if (!expression || *room == 0)
        return;
    const struct expression *const *parts = expression->parts;
    if (expression->text && expression->form.kind < VALUE_CANDIDATE) {
        const struct word value =
            readings_text(walk, &expression->form, evaluate(expression, walk));
        *LIST_PUSH(walk->think.log->readings) = (struct reading){expression->text, depth, value};
        depth++;
        --*room;
    }
    if (expression->kind == EXPRESSION_FOLD)
        return; /* its parts have a value for each candidate */
    if (expression->kind == EXPRESSION_BIND) {
        add(parts[0], walk, depth, room);
        evaluate_into(expression->index, parts[0], walk);
        add(parts[1], walk, depth, room);
        return;
    }
    for (int32_t i = 0; expression->call && i < expression->call->count; i++)
        add(expression->call->args[i], walk, depth, room);
    const int32_t skipped = expression->kind != EXPRESSION_CHOICE ? -1
                            : evaluate_number(parts[0], walk)     ? 2
                                                                  : 1;
    for (int32_t i = 0; i < COUNT(expression->parts); i++)
        if (i != skipped)
            add(parts[i], walk, depth, room);
}

static void open_expression(const struct expression *expression, struct walk *walk)
{
    if (!expression || (expression->kind <= EXPRESSION_SENSE && !has_let(expression)))
        return;
    struct decision_log *log = walk->think.log;
    const int64_t work_left = walk->work_left;
    const int32_t marks = log->marks.count;
    int32_t room = READINGS_A_STEP;
    add(expression, walk, 0, &room);
    log->marks.count = marks;
    walk->work_left = work_left;
}

void readings_add(const struct node *node, struct walk *walk)
{
    open_expression(node->test.value, walk);
    open_expression(node->test.limit, walk);
    for (int32_t i = 0; node->call && i < node->call->count; i++)
        open_expression(node->call->args[i], walk);
}
