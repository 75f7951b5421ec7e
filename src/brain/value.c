#include "brain/value.h"

#include <ctype.h>

#include "core/hash.h"

const char *const op_names[] = {"<", "<=", ">", ">=", "==", "!=", NULL};

struct word value_text(const struct form *form, fix value)
{
    const int32_t index = fix_int(value);
    const char *text;
    if (form->kind == VALUE_FLAG)
        text = value ? "yes" : "no";
    else if (form->kind == VALUE_WORD)
        text = index >= 0 && index < TABLE_COUNT(form->words) ? form->words[index] : "none";
    else
        return fix_text(value);
    return word_of(text);
}

bool value_parse(const struct form *form, const char *text, fix *value, struct error *error)
{
    static const char *const flags[] = {"no", "yes", "0", "1", "false", "true", "off", "on", NULL};
    if (form->kind == VALUE_FLAG) {
        const int32_t index = TABLE_FIND(flags, text);
        *value = fix_of(index % 2);
        return index >= 0 || error_set(error, "expected yes or no, not '%.40s'", text);
    }
    if (form->kind == VALUE_WORD) {
        *value = fix_of(TABLE_NEED(form->words, text, "value", error));
        return *value >= 0;
    }
    if (!fix_parse(text, value))
        return error_set(error, "expected a number, not '%.40s'", text);
    if (form->kind != VALUE_NUMBER && *value % FIX_ONE != 0)
        return error_set(error, "expected a whole number, not '%.40s'", text);
    return true;
}

struct line form_name(const struct form *form)
{
    static const char *const names[] = {"number", "number", "flag",      "word",  "agent",
                                        "place",  "text",   "candidate", "timer", "value"};
    struct line name =
        line_of("%s", form->kind == VALUE_CANDIDATE ? form->unit : names[form->kind]);
    for (int32_t i = 0; form->kind == VALUE_WORD && form->words[i]; i++)
        line_add(&name, "%s%s%s", i > 0 ? ", " : " (", form->words[i],
                 form->words[i + 1] ? "" : ")");
    return name;
}

fix value_of_text(const char *text)
{
    struct hash hash = {0};
    for (; *text; text++)
        hash_add(&hash, (uint8_t)*text + (*text >= 'A' && *text <= 'Z' ? 'a' - 'A' : 0));
    return (fix)(hash.state >> 20);
}
