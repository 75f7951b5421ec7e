/* Lets and parameters: a let is checked afresh at each use, with that use's arguments in scope. */
#include <strings.h>

#include "brain/check.h"

enum { LET_ARGUMENT_LIMIT = 16 };

const struct binding *check_find_binding(const struct checker *checker, const char *name)
{
    const struct binding *binding = checker->scope;
    while (binding && strcasecmp(binding->name, name) != 0)
        binding = binding->outer;
    return binding;
}

const struct expression *check_use_binding(struct checker *checker, const struct binding *binding,
                                           const struct form *hint)
{
    if (binding->value)
        return binding->value;
    const struct binding *scope = checker->scope;
    const struct let_use *lets = checker->lets;
    checker->scope = binding->caller;
    checker->lets = binding->caller_lets;
    const struct expression *value = check_expression(checker, binding->argument, hint);
    checker->scope = scope;
    checker->lets = lets;
    return value;
}

/* The argument for a parameter, by its place or its name; NULL if there is none. */
static const struct syntax *argument_for(const struct syntax *use, const struct token *name,
                                         int32_t index)
{
    for (int32_t i = 0; i < use->count; i++)
        if (use->parts[i]->keyword ? token_is(use->parts[i]->keyword, name->text) : i == index)
            return use->parts[i];
    return NULL;
}

bool check_bind_arguments(struct checker *checker, const struct statement *declared,
                          const struct syntax *use, struct expression **values)
{
    const struct names *names = &declared->parameters;
    const struct binding *caller = checker->scope, *scope = NULL;
    bool whole = !use || use->count == names->count;
    for (int32_t i = 0; whole && i < names->count; i++) {
        const struct syntax *argument = use ? argument_for(use, names->items[i], i) : NULL;
        struct binding *binding = arena_new(checker->syntax_arena, 1, sizeof *binding);
        *binding = (struct binding){
            scope,  names->items[i]->text, argument ? NULL : expression_unknown(), argument,
            caller, checker->lets};
        whole = argument || !use;
        scope = binding;
        if (!values || !argument || argument->kind == SYNTAX_ATOM)
            continue;
        const struct expression *value = check_expression(checker, argument, NULL);
        values[i] = expression_new(checker, EXPRESSION_BIND, any_form, value, NULL);
        values[i]->index = check_bind_local(checker, names->items[i], value->form, NULL);
        binding->value = checker->scope->value;
        checker->scope = caller;
    }
    if (whole) {
        checker->scope = scope;
        return true;
    }
    struct line wanted = line_of("%s", declared->name->text);
    for (int32_t i = 0; i < names->count; i++)
        line_add(&wanted, "%s%s%s", i > 0 ? ", " : "(", names->items[i]->text,
                 i + 1 == names->count ? ")" : "");
    mistake_at(checker->mistakes, use->token, "expected %.150s, with %d argument%s", wanted.text,
               names->count, names->count == 1 ? "" : "s");
    return false;
}

const struct expression *check_let(struct checker *checker, struct declaration *let,
                                   const struct syntax *use, const struct form *hint)
{
    const struct statement *statement = let->statement;
    const struct expression *value = expression_unknown();
    const struct binding *outer = checker->scope;
    const int32_t slots = checker->slots;
    struct expression *arguments[LET_ARGUMENT_LIMIT] = {NULL};
    const struct let_use *caller = checker->lets, own = {caller, let};
    let->used = true;
    if (check_descend(checker, statement->name) && statement->value &&
        check_bind_arguments(checker, statement, use, arguments)) {
        checker->lets = &own;
        value = check_expression(checker, statement->value, hint);
    }
    checker->lets = caller;
    checker->depth--;
    checker->scope = outer;
    checker->slots = slots;
    if (!use || value->form.kind == VALUE_UNKNOWN)
        return value;
    for (int32_t i = LET_ARGUMENT_LIMIT - 1; i >= 0; i--)
        if (arguments[i]) {
            arguments[i]->parts[1] = value;
            arguments[i]->form = value->form;
            arguments[i]->cost += value->cost;
            value = arguments[i];
        }
    struct expression *named = expression_shown(checker, value, use);
    named->is_let = true;
    if (statement->label.text && form_is_number(&named->form))
        named->form.unit = check_keep(checker, statement->label.text->text);
    return named;
}

bool check_is_within(const struct checker *checker, const struct declaration *let)
{
    const struct let_use *use = checker->lets;
    while (use && use->let != let)
        use = use->outer;
    return use;
}
