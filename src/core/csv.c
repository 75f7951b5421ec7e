#include "core/csv.h"

#include <inttypes.h>
#include <string.h>

#include "core/fixed.h"
#include "core/text.h"

#define FORMULA_STARTS "=+-@\t\r'"

static void separate(struct buffer *out)
{
    if (out->length > 0 && out->data[out->length - 1] != '\n')
        buffer_char(out, ',');
}

void csv_text(struct buffer *out, const char *text)
{
    const bool quoted = strpbrk(text, ",;\"\n\r\t");
    separate(out);
    buffer_put(out, quoted ? "\"" : "");
    buffer_put(out, *text && strchr(FORMULA_STARTS, *text) ? "'" : "");
    for (; *text; text++)
        buffer_add(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_put(out, quoted ? "\"" : "");
}

void csv_whole(struct buffer *out, int64_t value)
{
    separate(out);
    buffer_printf(out, "%" PRId64, value);
}

bool csv_to_whole(const char *field, int64_t low, int64_t high, int64_t *value)
{
    struct line digits = {""};
    const char *next = field + (*field == '-' || *field == '+');
    size_t run = strspn(next, "0123456789");
    const char mark = (char)(run > 0 && run <= 3 && *next != '0' ? next[run] : '\0');
    line_add(&digits, "%.*s", (int)(next - field) + (int)run, field);
    /* Three digits after a mark are thousands: no field here has a fraction. */
    for (next += run;
         mark && strchr(",.' ", mark) && *next == mark && strspn(next + 1, "0123456789") == 3;
         next += 4) {
        if (mark == '.' && strcmp(next, ".000") == 0 && next == field + strlen(digits.text))
            return false; /* one, or a thousand? */
        line_add(&digits, "%.3s", next + 1);
    }
    if (*next == 'E' || (*next == '.' && strchr(next, 'E'))) {
        fix number;
        return fix_parse(field, &number) && number % FIX_ONE == 0 &&
               text_to_int(fix_text(number).text, low, high, value);
    }
    if (*next == '.' || *next == ',')
        next += 1 + strspn(next + 1, "0");
    return !*next && text_to_int(digits.text, low, high, value);
}

/* Returns the character that ended it, or '"' if that was the end of the text inside quotes. */
static char cut_field(char **rest, char separator, int32_t *line)
{
    char *from = *rest, *to = *rest;
    bool quoted = *from == '"';
    for (from += quoted; *from && (quoted || (*from != separator && *from != '\n')); from++) {
        *line += *from == '\n';
        if (quoted && *from == '"' && from[1] != '"') {
            quoted = false;
            continue;
        }
        from += quoted && *from == '"';
        *to++ = *from;
    }
    const char end = *from;
    *to = '\0';
    *rest = from + (end != '\0');
    return (char)(quoted ? '"' : end);
}

int32_t csv_next_row(char **rest, char separator, char **fields, int32_t room, int32_t *line)
{
    int32_t count = 0;
    if (!**rest)
        return 0;
    ++*line;
    for (char end = separator; end == separator; count++) {
        char *field = *rest += strspn(*rest, " ");
        if ((end = cut_field(rest, separator, line)) == '"')
            return -1;
        field = text_trim(field);
        if (count < room)
            fields[count] =
                field + (field[0] == '\'' && field[1] && strchr(FORMULA_STARTS, field[1]));
    }
    return count;
}
