#include "core/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_add(struct buffer *buffer, const char *bytes, size_t length)
{
    memcpy(buffer_extend(buffer, length), bytes, length);
}

void buffer_put(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_code(struct buffer *buffer, uint32_t code)
{
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int32_t more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer_char(buffer, (char)(leads[more] | code >> (6 * more)));
    for (int32_t i = more - 1; i >= 0; i--)
        buffer_char(buffer, (char)(0x80 | (code >> (6 * i) & 0x3f)));
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    char small[256];
    va_list args;
    va_start(args, format);
    const size_t length = (size_t)int_max(0, vsnprintf(small, sizeof small, format, args));
    va_end(args);
    if (length < sizeof small) {
        buffer_add(buffer, small, length);
        return;
    }
    va_start(args, format);
    vsnprintf(buffer_extend(buffer, length), length + 1, format, args);
    va_end(args);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

void trim_broken_end(char *text)
{
    const size_t length = strlen(text);
    size_t start = length;
    while (start > 0 && (text[start - 1] & 0xc0) == 0x80)
        start--;
    const uint8_t lead = start > 0 ? (uint8_t)text[start - 1] : 0;
    if (lead >= 0xc2 && length - start < 1U + (lead >= 0xe0) + (lead >= 0xf0))
        text[start - 1] = '\0';
}

static void line_write(struct line *line, size_t used, const char *format, va_list args)
    PRINTF_LIKE(3, 0);

/* Half of all lines are plain copies, for which printf takes ten times as long. */
static void line_write(struct line *line, size_t used, const char *format, va_list args)
{
    const size_t room = sizeof line->text - used;
    if (strcmp(format, "%s") != 0)
        vsnprintf(line->text + used, room, format, args);
    else if (!memccpy(line->text + used, va_arg(args, const char *), '\0', room))
        line->text[sizeof line->text - 1] = '\0';
    trim_broken_end(line->text);
}

struct line line_of(const char *format, ...)
{
    struct line line;
    va_list args;
    va_start(args, format);
    line_write(&line, 0, format, args);
    va_end(args);
    return line;
}

void line_add(struct line *line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    line_write(line, strlen(line->text), format, args);
    va_end(args);
}

void line_char(struct line *line, char c)
{
    const size_t used = strlen(line->text);
    if (used + 1 == sizeof line->text)
        return;
    line->text[used] = c;
    line->text[used + 1] = '\0';
}
