/* Growing text. All zero is empty. */
#ifndef PONDER_CORE_BUFFER_H
#define PONDER_CORE_BUFFER_H

#include "core/memory.h"

struct buffer {
    char *data;
    int32_t length, room;
};

/* Makes it longer, and gives the place of the new bytes. */
static inline char *buffer_extend(struct buffer *buffer, size_t length)
{
    const int32_t start = buffer->length;
    buffer->length += (int32_t)length;
    if (buffer->length >= buffer->room)
        buffer->data = memory_grow(buffer->data, &buffer->room, buffer->length + 1, 1);
    buffer->data[buffer->length] = '\0';
    return buffer->data + start;
}

static inline void buffer_char(struct buffer *buffer, char c)
{
    *buffer_extend(buffer, 1) = c;
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
void buffer_put(struct buffer *buffer, const char *text);
/* One code point, as UTF-8. */
void buffer_code(struct buffer *buffer, uint32_t code);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Terminated, and never NULL. */
const char *buffer_text(const struct buffer *buffer);
void buffer_clear(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

/* Drops what is left of a character that a text was cut off in. */
void trim_broken_end(char *text);

/* One line of text for people, held by value. What does not fit is cut, between characters. */
struct line {
    char text[200];
};

struct line line_of(const char *format, ...) PRINTF_LIKE(1, 2);
void line_add(struct line *line, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same for one byte, and far quicker. */
void line_char(struct line *line, char c);

#endif
