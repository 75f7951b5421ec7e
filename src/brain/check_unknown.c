/* What to say of a name that means nothing where it stands. */
#include <string.h>
#include <strings.h>

#include "brain/check.h"

static void offer_all(struct guess *guess, const char *const *names)
{
    for (; names && *names; names++)
        guess_offer(guess, *names);
}

const struct expression *check_blame_name(struct checker *checker, const struct syntax *use,
                                          const struct form *hint)
{
    const struct language *language = checker->language;
    struct guess guess = {.typed = use->token->text};
    if (hint && hint->kind == VALUE_UNKNOWN && use->kind == SYNTAX_ATOM)
        return expression_unknown(); /* it may be a word of what had the mistake */
    offer_all(&guess, hint ? hint->words : NULL);
    for (int32_t i = 0; hint && hint->kind == VALUE_TIMER && i < checker->brain->timers.count; i++)
        guess_offer(&guess, checker->brain->timers.items[i].name);
    for (const struct binding *binding = checker->scope; binding; binding = binding->outer)
        guess_offer(&guess, binding->name);
    for (int32_t i = 0; i < checker->declarations.count; i++)
        if (checker->declarations.items[i].statement->kind != STATEMENT_CHART)
            guess_offer(&guess, checker->declarations.items[i].statement->name->text);
    check_offer_callables(checker, CALL_SENSE, &guess);
    for (const struct field *field = language->world_fields; field && field->name; field++) {
        const char *dot = strchr(field->name, '.');
        guess_offer(&guess, use->dotted && dot ? dot + 1 : field->name);
    }
    if (use->kind == SYNTAX_ATOM) {
        offer_all(&guess, language->things);
        offer_all(&guess, (const char *const[]){"me", "nobody", "yes", "no", NULL});
        for (const struct knob *knob = language->knobs; knob->name; knob++)
            guess_offer(&guess, knob->name);
    } else {
        offer_all(&guess, (const char *const[]){"min", "max", "random", NULL});
    }

    if (check_find(checker, guess.typed, true))
        mistake_at(
            checker->mistakes, use->token,
            "'%s' is a chart, which has no value: 'call %s' runs it, and a 'let' names a test",
            guess.typed, guess.typed);
    else if (use == checker->first_value && !guess_is_near(&guess))
        mistake_at(checker->mistakes, use->token,
                   "'%s' is no name: a word of your own goes in quotes, as \"%s\"; for a state "
                   "machine, write 'state %s' in a chart",
                   guess.typed, guess.typed, guess.typed);
    else if (strcasecmp(guess.typed, "entering") == 0 ||
             strcasecmp(guess.typed, "ticks_in_state") == 0)
        mistake_at(checker->mistakes, use->token, "'%s' has a value only under a 'state' line",
                   guess.typed);
    else if (strcasecmp(guess.typed, "after") == 0)
        mistake_at(checker->mistakes, use->token,
                   "after(VALUE) stands in a need or a score below an 'imagine' line, and not "
                   "within another");
    else if (check_is_callable(checker, CALL_SOURCE, guess.typed))
        mistake_at(checker->mistakes, use->token,
                   "'%s' is a source, not a value: it follows 'pick NAME from' or 'for NAME in'",
                   guess.typed);
    else if (check_is_callable(checker, CALL_ACTION, guess.typed))
        mistake_at(checker->mistakes, use->token, "'%s' is an action, not a value: it follows 'do'",
                   guess.typed);
    else if (hint && hint->kind == VALUE_WORD && !guess_is_near(&guess))
        mistake_at(checker->mistakes, use->token, "expected a %.130s, not '%s'",
                   form_name(hint).text, guess.typed);
    else
        mistake_unknown(checker->mistakes, use->token,
                        use->dotted                ? "field"
                        : use->kind == SYNTAX_ATOM ? "name"
                                                   : "sense",
                        &guess);
    return expression_unknown();
}
