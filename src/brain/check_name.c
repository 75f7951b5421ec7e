/* What a name means. The file's own names come first, so that a game can add to its vocabulary
 * without breaking a brain. */
#include <string.h>

#include "brain/check.h"
#include "brain/evaluate.h"

static const struct {
    const char *name;
    struct form form;
    fix value;
} constants[] = {
    {"yes", AS_FLAG, FIX_ONE},
    {"no", AS_FLAG, 0},
    {"true", AS_FLAG, FIX_ONE},
    {"false", AS_FLAG, 0},
    {"nobody", AS_AGENT, NOBODY *FIX_ONE},
    {"infinity", AS_NUMBER(NULL), VALUE_MOST},
    {0},
};

static const struct expression *leaf(struct checker *checker, const struct syntax *use,
                                     struct expression expression)
{
    expression.cost = 1 + (expression.call ? call_cost(expression.call) : 0);
    evaluate_prepare(&expression);
    return expression_shown(checker, &expression, use);
}

/* A word with a hyphen may be written with an underscore. */
static int32_t find_word(const char *const *words, const char *text)
{
    struct word hyphened = word_of(text);
    for (char *c = hyphened.text; (c = strchr(c, '_'));)
        *c = '-';
    const int32_t index = TABLE_FIND(words, text);
    return index >= 0 ? index : TABLE_FIND(words, hyphened.text);
}

static const struct expression *as_word(struct checker *checker, const struct form *form,
                                        const char *text)
{
    const int32_t index = form->kind == VALUE_WORD ? find_word(form->words, text) : -1;
    return index < 0 ? NULL : expression_constant(checker, *form, fix_of(index));
}

static const struct expression *as_text(struct checker *checker, const struct token *token)
{
    const fix value = value_of_text(token->text);
    if (checker->brain->texts.count == BRAIN_VARIABLE_LIMIT)
        mistake_past_limit(checker->mistakes, token, BRAIN_VARIABLE_LIMIT, "quoted words");
    else if (!brain_text_of(checker->brain, value)) /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        *LIST_PUSH(checker->brain->texts) = check_keep(checker, token->text);
    return expression_constant(checker, (struct form)AS_TEXT, value);
}

/* A word of the list that is wanted, a timer, or a kind. */
static const struct expression *as_hinted(struct checker *checker, const struct token *token,
                                          const struct form *hint)
{
    const struct brain *brain = checker->brain;
    if (hint->kind == VALUE_WORD && token_is(token, "none") && find_word(hint->words, "none") < 0)
        return expression_constant(checker, *hint, -FIX_ONE);
    for (int32_t i = 0; hint->kind == VALUE_TIMER && i < brain->timers.count; i++)
        if (token_is(token, brain->timers.items[i].name))
            return expression_constant(checker, *hint, fix_of(i));
    if (hint->kind == VALUE_TEXT &&
        TABLE_FIND(checker->language->vocabularies[OWN_WORDS]->kinds, token->text) >= 0)
        return as_text(checker, token);
    return as_word(checker, hint, token->text);
}

/* With nothing to say which list is meant, it is the first that has the word. */
static const struct expression *as_any_word(struct checker *checker, const char *text)
{
    const struct language *language = checker->language;
    const struct vocabulary *own = language->vocabularies[OWN_WORDS];
    const struct expression *word = NULL;
    for (const struct field *field = language->agent_fields; !word && field && field->name; field++)
        word = as_word(checker, &field->form, text);
    for (const struct field *field = language->world_fields; !word && field && field->name; field++)
        word = as_word(checker, &field->form, text);
    for (const struct sense *sense = own->senses; !word && sense && sense->is.name; sense++)
        word = as_word(checker, &sense->is.form, text);
    for (const struct source *source = own->sources; !word && source && source->is.name; source++)
        word = as_word(checker, &source->is.form, text);
    for (const struct verb *verb = language->verbs; verb->name; verb++)
        for (int32_t i = 0; !word && i < ORDER_ARGS; i++)
            word = as_word(checker, &verb->args[i].form, text);
    return word;
}

static const struct expression *use_declared(struct checker *checker, struct declaration *declared,
                                             const struct syntax *use, const struct form *hint)
{
    const struct brain *brain = checker->brain;
    const enum statement_kind kind = declared->statement->kind;
    const int32_t index = declared->index;
    if (kind == STATEMENT_LET && !check_is_within(checker, declared))
        return check_let(checker, declared, use, hint);
    if (kind == STATEMENT_LET || index < 0) {
        mistake_at(checker->mistakes, use->token,
                   kind == STATEMENT_LET ? "'%s' is made from itself, and there is no recursion"
                                         : "'%s' has no value yet when this is worked out",
                   use->token->text);
        return expression_unknown();
    }
    struct expression named = {.kind = EXPRESSION_OWN_KNOB, .index = index};
    if (kind == STATEMENT_KNOB) {
        named.form = brain->knobs.items[index].form;
    } else {
        named.kind = kind == STATEMENT_VAR ? EXPRESSION_VARIABLE : EXPRESSION_TEAM_VARIABLE;
        named.form =
            (kind == STATEMENT_VAR ? brain->variables.items : brain->team_variables.items)[index]
                .form;
    }
    return leaf(checker, use, named);
}

static const struct expression *use_sense(struct checker *checker, const struct syntax *use)
{
    struct overload chosen;
    const struct call *call = check_call(checker, CALL_SENSE, use, &chosen);
    if (!call)
        return expression_unknown();
    if (!chosen.field)
        return leaf(checker, use,
                    (struct expression){
                        .kind = EXPRESSION_SENSE, .call = call, .form = call->signature->form});
    struct expression *field =
        expression_new(checker, EXPRESSION_FIELD, chosen.field->form, call->args[0], NULL);
    field->field = chosen.field;
    return expression_shown(checker, field, use);
}

static const struct expression *use_world_field(struct checker *checker, const struct syntax *use,
                                                const char *name)
{
    const struct field *fields = checker->language->world_fields;
    const int32_t index = TABLE_FIND(fields, name);
    return index < 0 ? NULL
                     : leaf(checker, use,
                            (struct expression){.kind = EXPRESSION_FIELD,
                                                .field = &fields[index],
                                                .form = fields[index].form});
}

static const struct expression *use_game_name(struct checker *checker, const struct syntax *use)
{
    const struct language *language = checker->language;
    const char *name = use->token->text;
    int32_t index;
    if (token_is(use->token, "me"))
        return expression_new(checker, EXPRESSION_ME, (struct form)AS_AGENT, NULL, NULL);
    if ((index = TABLE_FIND(constants, name)) >= 0)
        return expression_constant(checker, constants[index].form, constants[index].value);
    if ((index = TABLE_FIND(language->things, name)) >= 0)
        return expression_constant(checker, (struct form)AS_AGENT, fix_of(THING(index)));
    const struct expression *field = use_world_field(checker, use, name);
    if (!field && (index = TABLE_FIND(language->corrections, name)) >= 0)
        return leaf(
            checker, use,
            (struct expression){.kind = EXPRESSION_CORRECTION, .index = index, .form = flag_form});
    if (field || (index = TABLE_FIND(language->knobs, name)) < 0)
        return field;
    return leaf(checker, use,
                (struct expression){
                    .kind = EXPRESSION_KNOB, .index = index, .form = language->knobs[index].form});
}

const struct expression *check_atom(struct checker *checker, const struct syntax *syntax,
                                    const struct form *hint)
{
    const struct token *token = syntax->token;
    const struct expression *found = NULL;
    if (token->kind == TOKEN_NUMBER)
        return expression_constant(checker, number_form, token->number);
    if (token->kind == TOKEN_TEXT && (!hint || hint->kind != VALUE_WORD))
        return as_text(checker, token);
    if (token->kind == TOKEN_TEXT)
        return (found = as_word(checker, hint, token->text))
                   ? found
                   : check_blame_name(checker, syntax, hint);
    const struct binding *binding = check_find_binding(checker, token->text);
    if (binding)
        return check_use_binding(checker, binding, hint);
    if (hint && (found = as_hinted(checker, token, hint)))
        return found;
    struct declaration *declared = check_find(checker, token->text, false);
    if (declared)
        return use_declared(checker, declared, syntax, hint);
    if ((found = use_game_name(checker, syntax)))
        return found;
    if (check_is_callable(checker, CALL_SENSE, token->text))
        return use_sense(checker, syntax);
    if ((found = as_any_word(checker, token->text)))
        return found;
    const bool entering = token_is(token, "entering");
    if (!checker->state.machine || !(entering || token_is(token, "ticks_in_state")))
        return check_blame_name(checker, syntax, hint);
    return leaf(
        checker, syntax,
        (struct expression){.kind = entering ? EXPRESSION_ENTERING : EXPRESSION_TICKS_IN_STATE,
                            .index = checker->state.machine->variable,
                            .form = entering ? flag_form : (struct form)AS_WHOLE("ticks")});
}

static const struct expression *use_extreme(struct checker *checker, const struct syntax *use)
{
    const struct expression *result = check_as(checker, use->parts[0], &number_form);
    for (int32_t i = 1; i < use->count; i++)
        result =
            expression_new(checker, token_is(use->token, "min") ? EXPRESSION_MIN : EXPRESSION_MAX,
                           (struct form)AS_NUMBER(result->form.unit), result,
                           check_as(checker, use->parts[i], &number_form));
    return result;
}

static const struct expression *use_random(struct checker *checker, const struct syntax *use)
{
    const struct expression *bounds[2] = {NULL};
    for (int32_t i = 0; i < use->count; i++)
        bounds[i] = check_as(checker, use->parts[i], &number_form);
    struct expression *draw =
        expression_new(checker, EXPRESSION_RANDOM, number_form, bounds[0], bounds[1]);
    draw->index = checker->draws++;
    return draw;
}

static const struct expression *use_after(struct checker *checker, const struct syntax *use)
{
    struct imagining *imagining = checker->imagining;
    if (imagining->after_count == AFTER_LIMIT) {
        mistake_past_limit(checker->mistakes, use->token, AFTER_LIMIT, "'after' values in a pick");
        return expression_unknown();
    }
    for (const struct binding *known = checker->scope; known; known = known->outer)
        if (known->value && known->value->kind == EXPRESSION_LOCAL &&
            known->value->index >= imagining->slots)
            mistake_at(checker->mistakes, use->token,
                       "'%s' has no value in a future: put its line above 'imagine'", known->name);
    imagining->after_texts[imagining->after_count] =
        check_keep(checker, tokens_text(use->parts[0]->first, use->parts[0]->last).text);
    checker->imagining = NULL;
    imagining->afters[imagining->after_count] = check_as(checker, use->parts[0], &number_form);
    checker->imagining = imagining;
    return leaf(checker, use,
                (struct expression){.kind = EXPRESSION_AFTER,
                                    .index = imagining->after_count++,
                                    .form = number_form});
}

static const struct expression *
use_friend(struct checker *checker, const struct declaration *variable, const struct syntax *use)
{
    struct expression *read = expression_new(
        checker, EXPRESSION_FRIEND, checker->brain->variables.items[variable->index].form,
        check_as(checker, use->parts[0], &(struct form)AS_AGENT), NULL);
    read->index = variable->index;
    read->cost += 10;
    return expression_shown(checker, read, use);
}

const struct expression *check_application(struct checker *checker, const struct syntax *syntax,
                                           const struct form *hint)
{
    const struct token *token = syntax->token;
    const struct syntax *subject = syntax->dotted && syntax->count == 1 ? syntax->parts[0] : NULL;
    if (subject && subject->kind == SYNTAX_ATOM &&
        !check_find_binding(checker, subject->token->text) &&
        !check_find(checker, subject->token->text, false)) {
        const struct expression *field = use_world_field(
            checker, syntax, line_of("%s.%s", subject->token->text, token->text).text);
        if (field)
            return field;
    }
    /* `var hp = me.hp` does not hide the field. */
    struct declaration *declared = check_find(checker, token->text, false);
    if (declared && declared->statement->kind == STATEMENT_LET &&
        !check_is_within(checker, declared) &&
        (declared->statement->parameters.count > 0 || syntax->count == 0))
        return check_let(checker, declared, syntax, hint);
    const bool extreme = token_is(token, "min") || token_is(token, "max");
    if (extreme && syntax->count >= 2)
        return use_extreme(checker, syntax);
    if (token_is(token, "random") && (syntax->count == 0 || syntax->count == 2))
        return use_random(checker, syntax);
    if (check_is_callable(checker, CALL_SENSE, token->text))
        return use_sense(checker, syntax);
    if (checker->imagining && token_is(token, "after") && syntax->count == 1 && syntax->parts[0])
        return use_after(checker, syntax);
    if (subject && declared && declared->statement->kind == STATEMENT_VAR && declared->index >= 0)
        return use_friend(checker, declared, syntax);
    if (declared && check_is_within(checker, declared))
        return use_declared(checker, declared, syntax, hint);
    if (extreme || token_is(token, "random"))
        mistake_at(checker->mistakes, token,
                   extreme ? "expected %s(a, b, ...), or one with a 'for'"
                           : "expected %s() or random(low, high)",
                   token->text);
    else if (declared || check_find_binding(checker, token->text) ||
             TABLE_FIND(checker->language->knobs, token->text) >= 0 ||
             TABLE_FIND(checker->language->world_fields, token->text) >= 0)
        mistake_at(
            checker->mistakes, token,
            "'%s' is %s, not a sense, so it stands alone, with no dot before it or brackets after",
            token->text,
            check_find_binding(checker, token->text)      ? "a value named above"
            : !declared                                   ? "a value of the game's"
            : declared->statement->kind == STATEMENT_KNOB ? "a knob of this brain"
            : declared->statement->kind == STATEMENT_LET  ? "a let with no parameters"
                                                          : "a variable");
    else
        check_blame_name(checker, syntax, NULL);
    for (int32_t i = 0; i < syntax->count; i++)
        check_expression(checker, syntax->parts[i], i == 0 && syntax->dotted ? NULL : &any_form);
    return expression_unknown();
}
