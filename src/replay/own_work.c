#include "replay/own_work.h"

#include <string.h>

#include "core/file.h"
#include "core/text.h"
#include "replay/recording_read.h"

#define NOTE " :note "

/* As far as it is text; "" if it cannot be read. */
static struct buffer text_of(const char *path)
{
    struct buffer bytes = {0}, text = {0};
    struct error ignored;
    if (path && !file_is_stream(path) &&
        text_read_bytes(path, RECORDING_SIZE_LIMIT, &bytes, &ignored))
        text_decode(path, buffer_text(&bytes), (size_t)bytes.length, &text, &ignored);
    buffer_free(&bytes);
    buffer_char(&text, '\n');
    return text;
}

/* What follows the tick that a line starts with; "" for any other line. */
static const char *after_tick(const char *line)
{
    const size_t digits = strspn(line += strspn(line, " \t"), "0123456789");
    return digits > 0 ? line + digits : "";
}

/* "notes" or "a person's orders", if the text has some that the other lacks; else NULL. */
static const char *work_lacking(char *text, const char *other)
{
    const char *orders = other;
    bool has_person = false; /* an outside program's orders are marked in the same way */
    for (const char *line; (line = text_next_line(&text));) {
        const char *rest = after_tick(line);
        has_person |= strcmp(line, "person yes") == 0 ||
                      (strncmp(rest, " :seat ", strlen(" :seat ")) == 0 && strstr(rest, " person"));
        if (strncmp(rest, NOTE, strlen(NOTE)) == 0 && !strstr(other, rest))
            return "notes";
        if (has_person && strncmp(rest, " @", 2) == 0 && !(orders = strstr(orders, line)))
            return "a person's orders";
    }
    return NULL;
}

bool recording_has_notes(const char *path)
{
    struct buffer text = text_of(path);
    bool noted = false;
    for (char *rest = text.data, *line; !noted && (line = text_next_line(&rest));)
        noted = strncmp(after_tick(line), NOTE, strlen(NOTE)) == 0;
    buffer_free(&text);
    return noted;
}

bool recording_may_replace(const char *path, const char *source, struct error *error)
{
    if (!recorder_may_write(path, error))
        return false;
    struct buffer old = text_of(path),
                  other = text_of(source && !file_is_same(path, source) ? source : NULL);
    const char *lost = work_lacking(old.data, other.data);
    buffer_free(&old);
    buffer_free(&other);
    return !lost ||
           error_at(
               error, path, 0,
               "this recording has %s, so it is left as it is; remove it, or name another file",
               lost);
}
