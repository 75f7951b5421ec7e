#include "replay/recording_reader.h"

#include <string.h>

#include "core/text.h"

/* The next of a text's lines that says something, or NULL. It counts those that it takes. */
static char *take_line(char **rest, int32_t *count)
{
    for (char *line; (line = text_next_line(rest));) {
        ++*count;
        line += strspn(line, " \t");
        if (*line == '|')
            return line;
        if (*line && *line != '#' && *line != ';' && strncmp(line, "//", 2) != 0)
            return text_trim(line);
    }
    return NULL;
}

char *recording_first_line(struct reader *reader)
{
    return take_line(&reader->rest, &reader->line);
}

char *recording_next_line(struct reader *reader)
{
    for (int32_t added = 0;;) {
        char *line = reader->passed ? take_line(&reader->passed, &added) : NULL;
        if (line || !(line = take_line(&reader->rest, &reader->line)))
            return line;
        if ((reader->passed = door_pass_recording(&reader->door, line)) == line) {
            reader->passed = NULL;
            return line;
        }
    }
}

bool recording_read_number(const char *text, int64_t low, int64_t high, int64_t *value,
                           struct error *error)
{
    return text_to_int(text, low, high, value) ||
           error_set(error, "expected a whole number from %lld to %lld, not '%.40s'",
                     (long long)low, (long long)high, text);
}

bool recording_read_revision(const char *what, const char *text, int32_t newest, int32_t *revision,
                             struct error *error)
{
    int64_t number;
    if (!recording_read_number(text, 0, INT32_MAX, &number, error))
        return false;
    *revision = (int32_t)number;
    if (number <= newest)
        return true;
    error_set(error,
              "a newer ponder made this (%s %d, where this one knows up to %d), so no tick of it "
              "can be played",
              what, *revision, newest);
    error->too_new = true;
    return false;
}
