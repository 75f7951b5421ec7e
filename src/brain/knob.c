#include "brain/knob.h"

fix knob_clamp(const struct knob *knob, fix value)
{
    if (knob->form.kind == VALUE_FLAG)
        return fix_clamp(value, 0, FIX_ONE);
    if (knob->form.kind == VALUE_WORD)
        return fix_clamp(value, 0, fix_of(TABLE_COUNT(knob->form.words) - 1));
    return fix_clamp(value, knob->low, knob->high);
}

struct line knob_range(const struct knob *knob)
{
    struct line range = {""};
    if (knob->form.kind == VALUE_FLAG)
        return line_of("yes, no");
    if (knob->form.kind == VALUE_WORD) {
        for (int32_t i = 0; knob->form.words[i]; i++)
            line_add(&range, "%s%s", i > 0 ? ", " : "", knob->form.words[i]);
        return range;
    }
    range = line_of("%s to %s", fix_text(knob->low).text, fix_text(knob->high).text);
    if (knob->form.unit && knob->form.unit[0])
        line_add(&range, " %s", knob->form.unit);
    return range;
}

bool knob_parse(const struct knob *knob, const char *text, fix *value, struct error *error)
{
    if (!value_parse(&knob->form, text, value, error))
        return error_set(error, "%s: %s", knob->name, error->text);
    if (*value != knob_clamp(knob, *value))
        return error_set(error, "%s must be from %s, not %.40s", knob->name, knob_range(knob).text,
                         text);
    return true;
}
