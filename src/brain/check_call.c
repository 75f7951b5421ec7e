/* Finding the sense, source or action that a call means, and fitting its arguments. */
#include <string.h>
#include <strings.h>

#include "brain/check.h"
#include "brain/evaluate.h"

enum { OVERLOAD_LIMIT = 8, USUAL_COST = 10 };

/* One table of signatures, whatever follows each. */
struct table {
    const char *start;
    size_t size;
};

static struct table table_of(const struct checker *checker, enum call_kind kind, int32_t which)
{
    const struct vocabulary *words = checker->language->vocabularies[which];
    if (kind == CALL_SENSE)
        return (struct table){(const char *)words->senses, sizeof *words->senses};
    if (kind == CALL_SOURCE)
        return (struct table){(const char *)words->sources, sizeof *words->sources};
    return (struct table){(const char *)words->actions, sizeof *words->actions};
}

static const struct signature *signature_at(struct table table, int32_t index)
{
    const struct signature *signature =
        table.start ? (const void *)(table.start + table.size * (size_t)index) : NULL;
    return signature && signature->name ? signature : NULL;
}

bool check_is_callable(const struct checker *checker, enum call_kind kind, const char *name)
{
    for (int32_t which = 0; which < VOCABULARY_COUNT; which++) {
        const struct table table = table_of(checker, kind, which);
        if (table_find_in(table.start, table.size, name, NULL, NULL) >= 0)
            return true;
    }
    return (kind == CALL_SENSE && TABLE_FIND(checker->language->agent_fields, name) >= 0) ||
           (kind == CALL_ACTION && TABLE_FIND(checker->language->verbs, name) >= 0);
}

void check_offer_callables(const struct checker *checker, enum call_kind kind, struct guess *guess)
{
    const struct language *language = checker->language;
    const struct signature *signature;
    for (int32_t which = 0; which < VOCABULARY_COUNT; which++)
        for (int32_t i = 0; (signature = signature_at(table_of(checker, kind, which), i)); i++)
            guess_offer(guess, signature->name);
    for (int32_t i = 0; kind == CALL_SENSE && i < TABLE_COUNT(language->agent_fields); i++)
        guess_offer(guess, language->agent_fields[i].name);
    for (int32_t i = 0; kind == CALL_ACTION && language->verbs[i].name; i++)
        guess_offer(guess, language->verbs[i].name);
}

static const struct signature *kept(struct checker *checker, struct signature signature)
{
    return memcpy(arena_new(&checker->brain->arena, 1, sizeof signature), &signature,
                  sizeof signature);
}

/* The game's own, then its field or verb, then those that every game has. */
static int32_t list_overloads(struct checker *checker, enum call_kind kind,
                              const struct token *name, struct overload *found)
{
    const struct language *language = checker->language;
    const struct signature *signature;
    int32_t count = 0, index;
    for (int32_t which = 0; which < VOCABULARY_COUNT; which++) {
        const struct table table = table_of(checker, kind, which);
        for (int32_t i = 0; (signature = signature_at(table, i)); i++)
            if (count < OVERLOAD_LIMIT - 1 && token_is(name, signature->name))
                found[count++] = (struct overload){signature, NULL, -1};
        if (which != OWN_WORDS)
            continue;
        if (kind == CALL_ACTION && (index = TABLE_FIND(language->verbs, name->text)) >= 0)
            found[count++] = (struct overload){
                kept(checker, signature_of_verb(&language->verbs[index])), NULL, index};
        if (kind == CALL_SENSE && (index = TABLE_FIND(language->agent_fields, name->text)) >= 0)
            found[count++] =
                (struct overload){kept(checker, signature_of_field(&language->agent_fields[index])),
                                  &language->agent_fields[index], -1};
    }
    return count;
}

/* Which parameter an argument is for, or -1. */
static int32_t parameter_of(const struct signature *signature, const struct syntax *use,
                            int32_t arg)
{
    const struct token *keyword = use->parts[arg]->keyword;
    const int32_t arity = signature_arity(signature);
    for (int32_t i = 0; keyword && i < arity; i++)
        if (token_is(keyword, signature->takes[i].name))
            return i;
    return !keyword && arg < arity ? arg : -1;
}

/* Whether each argument has a parameter of its own, and each parameter a value. */
static bool has_shape(const struct signature *signature, const struct syntax *use)
{
    uint32_t given = 0;
    for (int32_t arg = 0; arg < use->count; arg++) {
        const int32_t index = parameter_of(signature, use, arg);
        if (index < 0 || given >> index & 1)
            return false;
        given |= 1U << index;
    }
    for (int32_t i = 0; i < signature_arity(signature); i++)
        if (!(given >> i & 1) && !signature->takes[i].fallback)
            return false;
    return true;
}

static const struct form *hint_for(const struct overload *overloads, int32_t count,
                                   const struct syntax *use, int32_t arg)
{
    for (int32_t i = 0; i < count; i++) {
        const struct signature *signature = overloads[i].signature;
        const int32_t index = parameter_of(signature, use, arg);
        const struct form *form = index >= 0 ? &signature->takes[index].form : NULL;
        if (form && (form->kind == VALUE_WORD || form->kind == VALUE_TIMER))
            return form;
    }
    return NULL;
}

static bool has_types(const struct signature *signature, const struct syntax *use,
                      const struct expression *const *args, bool loosely)
{
    for (int32_t arg = 0; arg < use->count; arg++)
        if (!expression_fits(args[arg], &signature->takes[parameter_of(signature, use, arg)].form,
                             loosely))
            return false;
    return true;
}

/* It is read as the game's word, whatever the file has named so. */
static const struct expression *
fallback_of(struct checker *checker, const struct parameter *parameter, const struct token *near)
{
    struct token token = {TOKEN_NAME, parameter->fallback, 0, near->line, near->column, false};
    if (fix_parse(token.text, &token.number))
        token.kind = TOKEN_NUMBER;
    struct checker bare = *checker;
    bare.scope = NULL;
    bare.declarations.count = 0;
    return check_as(&bare, &(struct syntax){.token = &token, .first = &token, .last = &token},
                    &parameter->form);
}

static const struct call *fill(struct checker *checker, const struct signature *signature,
                               const struct syntax *use, const struct expression *const *args)
{
    struct call *call = arena_new(&checker->brain->arena, 1, sizeof *call);
    *call = (struct call){.signature = signature, .count = signature_arity(signature)};
    for (int32_t arg = 0; arg < use->count; arg++) {
        const int32_t index = parameter_of(signature, use, arg);
        call->args[index] =
            expression_as(checker, args[arg], &signature->takes[index].form, use->parts[arg]);
    }
    for (int32_t i = 0; i < call->count; i++)
        if (!call->args[i])
            call->args[i] = fallback_of(checker, &signature->takes[i], use->token);
    evaluate_prepare_call(call);
    return call;
}

static void blame_shape(struct checker *checker, const struct overload *overloads, int32_t count,
                        const struct syntax *use)
{
    for (int32_t arg = 0; arg < use->count; arg++) {
        const struct token *keyword = use->parts[arg]->keyword;
        struct guess guess = {.typed = keyword ? keyword->text : ""};
        for (int32_t i = 0; keyword && i < count; i++)
            for (int32_t k = 0; k < signature_arity(overloads[i].signature); k++)
                guess_offer(&guess, overloads[i].signature->takes[k].name);
        if (guess_is_near(&guess) && strcasecmp(guess.best, guess.typed) != 0) {
            mistake_unknown(checker->mistakes, keyword, "argument", &guess);
            return;
        }
    }
    struct line forms = {""};
    for (int32_t i = 0; i < count; i++) {
        const struct line form = signature_text(overloads[i].signature);
        if (i == 0 || strcmp(form.text, signature_text(overloads[i - 1].signature).text) != 0)
            line_add(&forms, "%s%s", i > 0 ? " or " : "", form.text);
    }
    if (overloads->field && use->count == 0)
        forms = line_of("an agent before it, as in me.%s", overloads->field->name);
    if (count == 1 && signature_arity(overloads->signature) == 0)
        mistake_at(checker->mistakes, use->token, "'%s' takes nothing in brackets; it is %.120s",
                   use->token->text, overloads->signature->help);
    else
        mistake_at(checker->mistakes, use->token, "expected %.180s", forms.text);
}

const struct call *check_call(struct checker *checker, enum call_kind kind,
                              const struct syntax *syntax, struct overload *chosen)
{
    static const char *const kinds[] = {"sense", "source", "action"};
    struct overload overloads[OVERLOAD_LIMIT];
    const struct expression *args[PARAMETER_LIMIT];
    if (syntax->token->kind != TOKEN_NAME || syntax->kind > SYNTAX_CALL) {
        mistake_at(checker->mistakes, syntax->first, "expected the name of one %s", kinds[kind]);
        return NULL;
    }
    const int32_t count = list_overloads(checker, kind, syntax->token, overloads);
    if (count == 0) {
        struct guess guess = {.typed = syntax->token->text};
        check_offer_callables(checker, kind, &guess);
        mistake_unknown(checker->mistakes, syntax->token, kinds[kind], &guess);
    }
    for (int32_t arg = 0; arg < int_min(syntax->count, PARAMETER_LIMIT); arg++)
        args[arg] =
            check_expression(checker, syntax->parts[arg],
                             count > 0 ? hint_for(overloads, count, syntax, arg) : &any_form);
    /* An exact fit, then one that takes agents for places, then any, to tell what is wrong. */
    for (int32_t pass = 0; pass < 3; pass++)
        for (int32_t i = 0; i < count; i++) {
            const struct signature *signature = overloads[i].signature;
            if (!has_shape(signature, syntax) ||
                (pass < 2 && !has_types(signature, syntax, args, pass == 1)))
                continue;
            if (chosen)
                *chosen = overloads[i];
            return fill(checker, signature, syntax, args);
        }
    if (count > 0)
        blame_shape(checker, overloads, count, syntax);
    return NULL;
}

int32_t call_cost(const struct call *call)
{
    int32_t cost = call->signature->cost ? call->signature->cost : USUAL_COST;
    for (int32_t i = 0; i < call->count; i++)
        cost += call->args[i]->cost;
    return cost;
}
