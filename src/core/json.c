#include "core/json.h"

#include <inttypes.h>
#include <string.h>

#include "core/text.h"

static void put_string(struct buffer *out, const char *text)
{
    const char *plain = text;
    while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
        text++;
    const size_t length = (size_t)(text - plain);
    char *place = buffer_extend(out, 1 + length);
    *place = '"';
    memcpy(place + 1, plain, length);
    while (*text) {
        const uint32_t code = text_next_code(&text);
        if (code == '"' || code == '\\')
            buffer_char(out, '\\');
        if (text_is_safe(code))
            buffer_code(out, code);
        else
            buffer_printf(out, "\\u%04x", (unsigned)code);
    }
    buffer_char(out, '"');
}

static void put_key(struct buffer *out, const char *key)
{
    const int last = out->length > 0 ? (uint8_t)out->data[out->length - 1] : '\n';
    if (last != '{' && last != '[' && last != '\n')
        buffer_char(out, ',');
    if (key) {
        put_string(out, key);
        buffer_char(out, ':');
    }
}

void json_object(struct buffer *out, const char *key)
{
    put_key(out, key);
    buffer_char(out, '{');
}

void json_end_object(struct buffer *out)
{
    buffer_char(out, '}');
}

void json_array(struct buffer *out, const char *key)
{
    put_key(out, key);
    buffer_char(out, '[');
}

void json_end_array(struct buffer *out)
{
    buffer_char(out, ']');
}

void json_record(struct buffer *out, const char *type)
{
    json_object(out, NULL);
    json_text(out, "type", type);
}

void json_end_record(struct buffer *out)
{
    buffer_put(out, "}\n");
}

void json_text(struct buffer *out, const char *key, const char *text)
{
    put_key(out, key);
    if (text)
        put_string(out, text);
    else
        buffer_put(out, "null");
}

void json_number(struct buffer *out, const char *key, fix value)
{
    put_key(out, key);
    buffer_put(out, fix_text(value).text);
}

void json_whole(struct buffer *out, const char *key, int64_t value)
{
    put_key(out, key);
    if (value == (int32_t)value)
        buffer_put(out, fix_text_rounded(fix_of(value), 0).text);
    else
        buffer_printf(out, "%" PRId64, value);
}

void json_real(struct buffer *out, const char *key, double value)
{
    put_key(out, key);
    buffer_printf(out, "%.4f", value);
}

void json_flag(struct buffer *out, const char *key, bool flag)
{
    put_key(out, key);
    buffer_put(out, flag ? "true" : "false");
}
