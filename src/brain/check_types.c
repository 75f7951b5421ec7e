/* Types, scopes and limits: what the parts of the checker share. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "brain/check.h"
#include "brain/evaluate.h"

const struct form any_form = {.kind = VALUE_UNKNOWN}, number_form = AS_NUMBER(NULL),
                  flag_form = AS_FLAG, place_form = AS_PLACE;

struct expression *expression_shown(struct checker *checker, const struct expression *expression,
                                    const struct syntax *use)
{
    struct expression *copy = arena_new(&checker->brain->arena, 1, sizeof *copy);
    *copy = *expression;
    copy->text = check_keep(checker, tokens_text(use->first, use->last).text);
    return copy;
}

const struct expression *expression_unknown(void)
{
    static const struct expression unknown = {.form.kind = VALUE_UNKNOWN};
    return &unknown;
}

struct expression *expression_new(struct checker *checker, enum expression_kind kind,
                                  struct form form, const struct expression *first,
                                  const struct expression *second)
{
    struct expression *expression = arena_new(&checker->brain->arena, 1, sizeof *expression);
    *expression = (struct expression){.kind = kind, .parts = {first, second}, .form = form};
    expression->cost = 1 + (first ? first->cost : 0) + (second ? second->cost : 0);
    evaluate_prepare(expression);
    return expression;
}

const struct expression *expression_constant(struct checker *checker, struct form form, fix value)
{
    struct expression *constant = expression_new(checker, EXPRESSION_CONSTANT, form, NULL, NULL);
    constant->constant = value;
    return constant;
}

/* A list serves for any that starts with the same words. */
static bool words_fit(const char *const *words, const char *const *wanted)
{
    for (; words != wanted && *words; words++, wanted++)
        if (!*wanted || strcmp(*words, *wanted) != 0)
            return false;
    return true;
}

bool expression_fits(const struct expression *expression, const struct form *wanted, bool loosely)
{
    const struct form *form = &expression->form;
    if (form->kind == VALUE_UNKNOWN || wanted->kind == VALUE_UNKNOWN)
        return true;
    if (wanted->kind <= VALUE_WHOLE)
        return form_is_number(form);
    if (wanted->kind == VALUE_PLACE && loosely &&
        (form->kind == VALUE_AGENT || (expression->source && expression->source->describe)))
        return true;
    return form->kind == wanted->kind &&
           (form->kind != VALUE_WORD || words_fit(form->words, wanted->words)) &&
           (form->kind != VALUE_CANDIDATE || strcmp(form->unit, wanted->unit) == 0);
}

const struct expression *expression_as(struct checker *checker, const struct expression *expression,
                                       const struct form *wanted, const struct syntax *syntax)
{
    if (!expression_fits(expression, wanted, true)) {
        mistake_at(checker->mistakes, syntax->first,
                   "expected type %.60s, but '%.40s' has type %.60s%s", form_name(wanted).text,
                   tokens_text(syntax->first, syntax->last).text, form_name(&expression->form).text,
                   wanted->kind == VALUE_FLAG ? "; compare it with something" : "");
        return expression_unknown();
    }
    if (wanted->kind != VALUE_PLACE || expression_fits(expression, wanted, false))
        return expression;
    return expression_new(checker, EXPRESSION_LOCATE, place_form, expression, NULL);
}

int32_t check_bind_local(struct checker *checker, const struct token *name, struct form form,
                         const struct source *source)
{
    struct binding *binding = arena_new(checker->syntax_arena, 1, sizeof *binding);
    struct expression *local = expression_new(checker, EXPRESSION_LOCAL, form, NULL, NULL);
    if (checker->slots == BRAIN_LOCAL_LIMIT)
        mistake_past_limit(checker->mistakes, name, BRAIN_LOCAL_LIMIT, "names in use at once");
    local->index = checker->slots++;
    local->source = source;
    *binding = (struct binding){checker->scope, name->text, local, NULL, NULL, NULL};
    checker->scope = binding;
    return local->index;
}

bool check_descend(struct checker *checker, const struct token *token)
{
    if (++checker->depth > BRAIN_DEPTH_LIMIT)
        mistake_past_limit(checker->mistakes, token, BRAIN_DEPTH_LIMIT, "levels of nesting");
    return !checker->mistakes->final;
}

const char *check_keep(struct checker *checker, const char *text)
{
    return arena_text(&checker->brain->arena, text, strlen(text));
}

uint32_t check_name_hash(const char *name)
{
    uint32_t hash = 0;
    for (; *name; name++)
        hash = hash * 31 + (uint32_t)tolower((uint8_t)*name);
    return hash;
}

struct declaration *check_find(struct checker *checker, const char *name, bool chart)
{
    const uint32_t hash = check_name_hash(name);
    for (int32_t i = 0; i < checker->declarations.count; i++) {
        struct declaration *declaration = &checker->declarations.items[i];
        if (declaration->hash == hash &&
            (declaration->statement->kind == STATEMENT_CHART) == chart &&
            strcasecmp(declaration->statement->name->text, name) == 0)
            return declaration;
    }
    return NULL;
}

struct declaration *check_need_chart(struct checker *checker, const struct token *name)
{
    struct declaration *chart = check_find(checker, name->text, true);
    struct guess guess = {.typed = name->text};
    for (int32_t i = 0; !chart && i < checker->declarations.count; i++)
        if (checker->declarations.items[i].statement->kind == STATEMENT_CHART)
            guess_offer(&guess, checker->declarations.items[i].statement->name->text);
    if (!chart)
        mistake_unknown(checker->mistakes, name, "chart", &guess);
    return chart;
}
