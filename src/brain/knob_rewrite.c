#include "brain/knob_rewrite.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

void knob_rewrite(struct buffer *text, const struct knob *knob, fix value)
{
    regex_t pattern;
    regmatch_t found[2];
    struct buffer changed = {0};
    if (regcomp(&pattern,
                line_of("^knob[ \t]+%s[ \t]*=[ \t]*([-+*/%%()0-9. ]*[0-9%%)])", knob->name).text,
                REG_EXTENDED | REG_ICASE | REG_NEWLINE) != 0)
        abort();
    if (regexec(&pattern, text->data, COUNT(found), found, 0) == 0) {
        buffer_add(&changed, text->data, (size_t)found[1].rm_so);
        buffer_printf(&changed, "%s%s", fix_text(value).text, text->data + found[1].rm_eo);
    } else {
        const char *end = strstr(text->data, "\r\n") ? "\r\n" : "\n";
        const char *unit = knob->form.unit ? knob->form.unit : "";
        buffer_printf(&changed, "%s%sknob %s = %s%s%s from %s to %s%s", text->data,
                      text->data[text->length - 1] == '\n' ? "" : end, knob->name,
                      fix_text(value).text, *unit ? " " : "", unit, fix_text(knob->low).text,
                      fix_text(knob->high).text, end);
    }
    regfree(&pattern);
    buffer_free(text);
    *text = changed;
}
