/* Operators, choices and folds. */
#include <string.h>

#include "brain/check.h"

enum { EXPRESSION_DEPTH_LIMIT = 512 };

static bool is_unknown(const struct expression *expression)
{
    return expression->form.kind == VALUE_UNKNOWN;
}

const struct expression *check_as(struct checker *checker, const struct syntax *syntax,
                                  const struct form *wanted)
{
    if (!syntax)
        return expression_unknown();
    return expression_as(checker, check_expression(checker, syntax, wanted), wanted, syntax);
}

/* Checks two sides that must be of one type, and gives that type. */
static struct form check_alike(struct checker *checker, struct syntax *const *sides,
                               const struct form *hint, const struct expression **both)
{
    /* A lone word takes its meaning from the other side, so that goes first. */
    const int32_t lead = sides[0]->kind == SYNTAX_ATOM && sides[1]->kind != SYNTAX_ATOM;
    both[lead] = check_expression(checker, sides[lead], hint);
    both[!lead] = check_expression(checker, sides[!lead], &both[lead]->form);
    if (is_unknown(both[0]) || is_unknown(both[1]))
        return any_form;
    struct form form = both[!expression_fits(both[1], &both[0]->form, true) &&
                            expression_fits(both[0], &both[1]->form, true)]
                           ->form;
    if (form.kind == VALUE_WHOLE && both[1]->form.kind == VALUE_NUMBER)
        form.kind = VALUE_NUMBER;
    for (int32_t i = 0; i < 2; i++)
        both[i] = expression_as(checker, both[i], &form, sides[i]);
    return is_unknown(both[0]) || is_unknown(both[1]) ? any_form : form;
}

static struct expression *compare(struct checker *checker, enum op op,
                                  const struct expression *value, const struct expression *limit)
{
    struct expression *test = expression_new(checker, EXPRESSION_COMPARE, flag_form, value, limit);
    test->index = (int32_t)op;
    return test;
}

static const struct expression *check_compare(struct checker *checker, const struct syntax *syntax,
                                              enum op op)
{
    const struct expression *both[2];
    const struct form form = check_alike(checker, syntax->parts, NULL, both);
    if (op < OP_EQ && !form_is_number(&form) && form.kind != VALUE_UNKNOWN)
        mistake_at(checker->mistakes, syntax->token,
                   "expected numbers round '%s'; type %.60s only takes == and !=",
                   syntax->token->text, form_name(&form).text);
    if (form.kind != VALUE_PLACE)
        return compare(checker, op, both[0], both[1]);
    return compare(checker, OP_EQ,
                   expression_new(checker, EXPRESSION_SAME_PLACE, flag_form, both[0], both[1]),
                   expression_constant(checker, flag_form, fix_flag(op == OP_EQ)));
}

static bool has_place(const struct expression *expression)
{
    return !is_unknown(expression) && expression_fits(expression, &place_form, true);
}

static const struct expression *
check_arithmetic(struct checker *checker, const struct syntax *syntax, enum expression_kind kind)
{
    const struct expression *sides[2] = {check_expression(checker, syntax->parts[0], NULL),
                                         check_expression(checker, syntax->parts[1], NULL)};
    if (is_unknown(sides[0]) || is_unknown(sides[1]))
        return expression_unknown();
    const int32_t lead = kind == EXPRESSION_MULTIPLY && has_place(sides[1]);
    /* An agent plus a number is more likely a slip than a sum of places. */
    const bool places = kind <= EXPRESSION_DIVIDE && has_place(sides[lead]) &&
                        (sides[lead]->form.kind == VALUE_PLACE || has_place(sides[!lead]));
    const struct expression *first = expression_as(
        checker, sides[lead], places ? &place_form : &number_form, syntax->parts[lead]);
    const struct expression *second = expression_as(
        checker, sides[!lead], places && kind <= EXPRESSION_SUBTRACT ? &place_form : &number_form,
        syntax->parts[!lead]);
    struct form form = places ? place_form : number_form;
    if (!places && kind <= EXPRESSION_SUBTRACT)
        form.unit = first->form.unit ? first->form.unit : second->form.unit;
    return expression_new(checker, kind, form, first, second);
}

static const struct expression *check_prefix(struct checker *checker, const struct syntax *syntax)
{
    if (token_is(syntax->token, "not"))
        return compare(checker, OP_EQ, check_as(checker, syntax->parts[0], &flag_form),
                       expression_constant(checker, flag_form, 0));
    const struct expression *operand = check_as(checker, syntax->parts[0], &number_form);
    if (token_is(syntax->token, "+"))
        return operand;
    if (operand->kind == EXPRESSION_CONSTANT)
        return expression_constant(checker, number_form, -operand->constant);
    return expression_new(checker, EXPRESSION_SUBTRACT, number_form,
                          expression_constant(checker, number_form, 0), operand);
}

static const struct expression *check_operator(struct checker *checker, const struct syntax *syntax)
{
    static const char *const signs[] = {"and", "or", "+", "-", "*", "/", "//", "%", NULL};
    if (syntax->count == 1)
        return check_prefix(checker, syntax);
    const int32_t op = TABLE_FIND(op_names, syntax->token->text);
    if (op >= 0)
        return check_compare(checker, syntax, (enum op)op);
    const enum expression_kind kind =
        (enum expression_kind)(EXPRESSION_AND + TABLE_FIND(signs, syntax->token->text));
    if (kind > EXPRESSION_OR)
        return check_arithmetic(checker, syntax, kind);
    const struct expression *first = check_as(checker, syntax->parts[0], &flag_form);
    return expression_new(checker, kind, flag_form, first,
                          check_as(checker, syntax->parts[1], &flag_form));
}

static const struct expression *check_choice(struct checker *checker, const struct syntax *syntax,
                                             const struct form *hint)
{
    const struct expression *both[2], *test = check_as(checker, syntax->parts[0], &flag_form);
    const struct form form = check_alike(checker, syntax->parts + 1, hint, both);
    struct expression *choice = expression_new(checker, EXPRESSION_CHOICE, form, test, both[0]);
    choice->parts[2] = both[1];
    choice->cost += both[1]->cost;
    return choice;
}

static const struct expression *check_fold(struct checker *checker, const struct syntax *syntax)
{
    static const char *const folds[] = {"sum", "min", "max", "count", "any", "all", "best", NULL};
    const int32_t found = TABLE_FIND(folds, syntax->token->text);
    if (found < 0) {
        mistake_at(checker->mistakes, syntax->token,
                   "expected sum, min, max, count, any, all or best before a 'for'");
        return expression_unknown();
    }
    const enum fold kind = (enum fold)found;
    const struct binding *outer = checker->scope;
    const struct call *call = check_call(checker, CALL_SOURCE, syntax->parts[1], NULL);
    const struct form of = call ? call->signature->form : any_form;
    const int32_t slot =
        check_bind_local(checker, syntax->variable, of, call ? call_source(call) : NULL);
    const bool flags = kind == FOLD_ANY || kind == FOLD_ALL;
    const struct syntax *term = syntax->parts[0];
    if (kind != FOLD_COUNT && of.kind == VALUE_AGENT && term->first == term->last &&
        strcmp(term->first->text, syntax->variable->text) == 0)
        mistake_at(checker->mistakes, term->first, "write %s(%s for %s in ...)", folds[kind],
                   flags ? "A TEST" : "A NUMBER", syntax->variable->text);
    const struct expression *each = check_as(checker, term,
                                             kind == FOLD_COUNT ? &any_form
                                             : flags            ? &flag_form
                                                                : &number_form);
    const struct expression *filter =
        syntax->parts[2] ? check_as(checker, syntax->parts[2], &flag_form) : NULL;
    checker->scope = outer;
    checker->slots = slot;
    if (kind == FOLD_BEST && of.kind == VALUE_CANDIDATE)
        mistake_at(checker->mistakes, syntax->token, "only a pick can choose a %s", of.unit);
    struct form form = kind == FOLD_BEST ? of : flags ? flag_form : number_form;
    if (kind <= FOLD_MAX)
        form.unit = each->form.unit;
    struct expression *fold = expression_new(checker, EXPRESSION_FOLD, form, each, filter);
    fold->fold = kind;
    fold->index = slot;
    fold->call = call;
    fold->cost = call ? call_cost(call) : 1;
    fold->text = check_keep(checker, tokens_text(syntax->first, syntax->last).text);
    return fold;
}

const struct expression *check_expression(struct checker *checker, const struct syntax *syntax,
                                          const struct form *hint)
{
    if (++checker->expressions > BRAIN_EXPRESSION_LIMIT)
        mistake_past_limit(checker->mistakes, syntax->first, BRAIN_EXPRESSION_LIMIT,
                           "values and operations, once lets and sub-charts are laid in");
    if (checker->height == EXPRESSION_DEPTH_LIMIT)
        mistake_past_limit(checker->mistakes, syntax->first, EXPRESSION_DEPTH_LIMIT,
                           "operations within one another");
    if (checker->mistakes->final)
        return expression_unknown();
    checker->height++;
    const struct expression *expression =
        syntax->kind == SYNTAX_ATOM       ? check_atom(checker, syntax, hint)
        : syntax->kind == SYNTAX_CALL     ? check_application(checker, syntax, hint)
        : syntax->kind == SYNTAX_OPERATOR ? check_operator(checker, syntax)
        : syntax->kind == SYNTAX_CHOICE   ? check_choice(checker, syntax, hint)
                                          : check_fold(checker, syntax);
    checker->height--;
    return expression;
}

struct comparison check_comparison(struct checker *checker, const struct syntax *syntax,
                                   bool negated)
{
    static const enum op opposites[] = {OP_GE, OP_GT, OP_LE, OP_LT, OP_NE, OP_EQ};
    const struct expression *test = check_as(checker, syntax, &flag_form);
    if (test->kind == EXPRESSION_COMPARE)
        return (struct comparison){test->parts[0], test->parts[1],
                                   negated ? opposites[test->index] : (enum op)test->index};
    return (struct comparison){test, expression_constant(checker, flag_form, fix_flag(!negated)),
                               OP_EQ};
}

struct duration check_duration(struct checker *checker, struct span_of_time time)
{
    return (struct duration){time.amount ? check_as(checker, time.amount, &number_form) : NULL,
                             time.ms_each};
}
