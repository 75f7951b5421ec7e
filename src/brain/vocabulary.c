#include "brain/vocabulary.h"

struct signature signature_of_verb(const struct verb *verb)
{
    struct signature signature = {.name = verb->name, .help = verb->help};
    struct parameter *next = signature.takes;
    if (verb->has_target)
        *next++ = (struct parameter){TAKES_ANYONE("target"),
                                     .fallback = verb->args[0].name ? "nobody" : NULL};
    for (int32_t i = 0; i < ORDER_ARGS && verb->args[i].name; i++, next++) {
        const struct argument *argument = &verb->args[i];
        const enum value_kind kind = argument->form.kind;
        const fix scale = kind == VALUE_NUMBER ? 1 : FIX_ONE;
        *next = (struct parameter){argument->name,
                                   argument->form,
                                   kind == VALUE_AGENT ? ACCEPTS_ALL : ACCEPTS_REAL,
                                   argument->low * scale,
                                   argument->high * scale,
                                   kind == VALUE_FLAG ? "no" : NULL};
        if (kind == VALUE_WORD && i > 0)
            next->fallback = argument->form.words[0];
    }
    return signature;
}

struct signature signature_of_field(const struct field *field)
{
    return (struct signature){field->name, field->help, field->form, {{TAKES_AGENT("agent")}}, 1};
}

int32_t signature_arity(const struct signature *signature)
{
    int32_t count = 0;
    while (count < PARAMETER_LIMIT && signature->takes[count].name)
        count++;
    return count;
}

struct line signature_text(const struct signature *signature)
{
    const int32_t count = signature_arity(signature);
    struct line text = line_of("%s", signature->name);
    for (int32_t i = 0; i < count; i++) {
        const struct parameter *parameter = &signature->takes[i];
        line_add(&text, "%s%s: %s", i > 0 ? ", " : "(", parameter->name,
                 form_name(&parameter->form).text);
        if (parameter->fallback)
            line_add(&text, " = %s", parameter->fallback);
    }
    if (count > 0)
        line_add(&text, ")");
    return text;
}
