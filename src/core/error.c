#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

static void write_message(struct error *error, const char *format, va_list args) PRINTF_LIKE(2, 0);

static void write_message(struct error *error, const char *format, va_list args)
{
    /* The arguments may point into the message being replaced. */
    char text[sizeof error->text];
    vsnprintf(text, sizeof text, format, args);
    text_make_safe(text);
    memcpy(error->text, text, strlen(text) + 1);
    error->usage = error->too_new = false;
}

bool error_set(struct error *error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_message(error, format, args);
    va_end(args);
    return false;
}

bool error_place(struct error *error, const char *file, int32_t line)
{
    if (line > 0)
        return error_set(error, "%s:%d: %s", file, line, error->text);
    return error_set(error, "%s: %s", file, error->text);
}

bool error_at(struct error *error, const char *file, int32_t line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    write_message(error, format, args);
    va_end(args);
    return error_place(error, file, line);
}

bool error_set_lines(struct error *error, const char *lines)
{
    snprintf(error->text, sizeof error->text, "%s", lines);
    text_trim(error->text);
    error->usage = error->too_new = false;
    return false;
}

bool error_of_option(struct error *error, const char *option)
{
    error_set(error, "%s: %s", option, error->text);
    error->usage = true;
    return false;
}
