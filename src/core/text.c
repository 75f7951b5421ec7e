#include "core/text.h"

#include "core/fixed.h"

#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <wchar.h>

#include "core/memory.h"

void (*text_warn)(const struct error *warning);

bool text_read_bytes(const char *path, int32_t limit, struct buffer *bytes, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_at(error, path, 0, "%s", strerror(errno));
    struct stat status;
    bool large = fstat(fileno(file), &status) == 0 && status.st_size > limit;
    char chunk[16384];
    for (size_t got; !large && (got = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_add(bytes, chunk, got);
        large = bytes->length > limit;
    }
    const int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        return error_at(error, path, 0, "%s", strerror(failure));
    if (large)
        return error_at(error, path, 0, "the file is larger than the limit of %d %s",
                        limit >> (limit >> 20 ? 20 : 10), limit >> 20 ? "MiB" : "KiB");
    return true;
}

uint32_t text_next_code(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*text;
    ++*text;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return TEXT_BROKEN;
    const int32_t more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fU >> more);
    for (int32_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return TEXT_BROKEN;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return TEXT_BROKEN;
    *text += more;
    return code;
}

static bool is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0);
}

bool text_is_safe(uint32_t code)
{
    return !is_control(code) && code != 0x61c && code != 0x200e && code != 0x200f &&
           (code < 0x2028 || code > 0x202e) && (code < 0x2066 || code > 0x2069);
}

void text_make_safe(char *text)
{
    for (const char *next = text; *next;) {
        char *start = text + (next - text);
        const uint32_t code = text_next_code(&next);
        if (!text_is_safe(code) || (code == TEXT_BROKEN && next - start == 1))
            memset(start, '?', (size_t)(next - start));
    }
}

/* Exports and tables are UTF-8 whatever the user's locale is, so this asks in one of its own. */
int32_t text_code_width(uint32_t code)
{
    static locale_t unicode;
    /* Arrows, lines, blocks and shapes fill most pictures. */
    if (code < 0x300 || (code >= 0x2190 && code < 0x2300) || (code >= 0x2500 && code < 0x25fd))
        return 1;
    unicode = unicode ? unicode : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t before = uselocale(unicode);
    const int32_t width = wcwidth((wchar_t)code);
    uselocale(before);
    return width < 0 || !text_is_safe(code) ? 1 : width;
}

int32_t text_width(const char *text)
{
    int32_t width = 0;
    while (*text)
        width += text_code_width(text_next_code(&text));
    return width;
}

/* The encoding that a byte-order mark announces, as iconv calls it; NULL for UTF-8. */
static const char *marked_encoding(const char *bytes, size_t length)
{
    static const struct {
        const char *name, *mark;
        size_t length;
    } marks[] = {{"UTF-32LE", "\xff\xfe\0\0", 4},
                 {"UTF-32BE", "\0\0\xfe\xff", 4},
                 {"UTF-16LE", "\xff\xfe", 2},
                 {"UTF-16BE", "\xfe\xff", 2}};
    for (int32_t i = 0; i < COUNT(marks); i++)
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].name;
    return NULL;
}

static uint32_t next_code(const char **at, const char *end)
{
    if ((uint8_t) * *at < 0x80)
        return (uint8_t) * (*at)++;
    char window[5] = {0};
    memcpy(window, *at, end - *at < 4 ? (size_t)(end - *at) : 4);
    const char *next = window;
    const uint32_t code = text_next_code(&next);
    *at += next - window;
    return code;
}

static bool clean(const char *name, const char *bytes, size_t length, struct buffer *text,
                  struct error *error)
{
    const char *end = bytes + length;
    int32_t line = 1;
    for (uint32_t last = 0, code; bytes < end; last = code) {
        const char *plain = bytes;
        while (bytes + 1 < end && *bytes >= ' ' && *bytes < 0x7f)
            last = (uint8_t)*bytes++;
        buffer_add(text, plain, (size_t)(bytes - plain));
        code = next_code(&bytes, end);
        if (code == 0)
            return error_at(error, name, line,
                            "this is not a text file in UTF-8 (it holds a NUL byte)");
        /* Byte-order marks, zero-width spaces and DOS's end-of-file mark say nothing. */
        if (code == 0xfeff || code == 0x200b || code == 0x1a || (code == '\n' && last == '\r'))
            continue;
        if (code == '\r' || code == '\n') {
            buffer_char(text, '\n');
            line++;
        } else if (code == 0xa0) {
            buffer_char(text, ' ');
        } else {
            buffer_code(text, is_control(code) && code != '\t' ? '?' : code);
        }
    }
    if (text->length == 0 || text->data[text->length - 1] != '\n')
        buffer_char(text, '\n');
    return true;
}

bool text_decode(const char *name, const char *bytes, size_t length, struct buffer *text,
                 struct error *error)
{
    const char *encoding = marked_encoding(bytes, length);
    if (!encoding)
        return clean(name, bytes, length, text, error);
    size_t room = 2 * length;
    char *narrow = memory_new(room, 1), *in = (char *)bytes, *out = narrow;
    iconv_t converter = iconv_open("UTF-8", encoding);
    /* EINVAL is half a character at the end, as in a file that was cut off. */
    const bool ok = (intptr_t)converter != -1 &&
                    (iconv(converter, &in, &length, &out, &room) != (size_t)-1 || errno == EINVAL);
    if ((intptr_t)converter != -1)
        iconv_close(converter);
    const bool cleaned = clean(name, narrow, (size_t)(out - narrow), text, error);
    free(narrow);
    int32_t line = 0;
    for (const char *c = buffer_text(text); !ok && (c = strchr(c, '\n')); c++)
        line++;
    return cleaned && (ok || error_at(error, name, line, "this is not valid %s", encoding));
}

/* By the signs that start a comment in any of ponder's formats. */
static bool is_in_comment(const char *text, const char *line, const char *at)
{
    bool quoted = false;
    if (line[strspn(line, " \t|")] == ';')
        return true;
    for (const char *c = line; c < at; c++) {
        quoted ^= *c == '"';
        if (!quoted && (c == line || strchr(" \t|", c[-1])) &&
            (*c == '#' || strncmp(c, "//", 2) == 0 || strncmp(c, "-- ", 3) == 0))
            return true;
    }
    for (const char *c = at; c > text && at - c < 4096 && strncmp(c, "-->", 3) != 0; c--)
        if (strncmp(c - 1, "<!--", 4) == 0)
            return true;
    return false;
}

void text_warn_of_broken(const char *name, const char *text)
{
    int32_t number = 1;
    for (const char *line = text, *at; text_warn && (at = strstr(line, "\xef\xbf\xbd")); number++) {
        for (const char *end; (end = memchr(line, '\n', (size_t)(at - line))); number++)
            line = end + 1;
        if (!is_in_comment(text, line, at)) {
            struct error warning;
            error_at(&warning, name, number,
                     "warning: this line has a byte that is not UTF-8, so a letter is lost; save "
                     "the file as UTF-8");
            text_warn(&warning);
            return;
        }
        line = at + strcspn(at, "\n");
        line += *line != '\0';
    }
}

bool text_read_file(const char *path, int32_t limit, struct buffer *text, struct error *error)
{
    struct buffer bytes = {0};
    const bool ok = text_read_bytes(path, limit, &bytes, error) &&
                    text_decode(path, buffer_text(&bytes), (size_t)bytes.length, text, error);
    if (ok)
        text_warn_of_broken(path, buffer_text(text));
    buffer_free(&bytes);
    return ok;
}

/* Cuts at the first of `stops`, and moves `*rest` past it. */
static char *cut(char **rest, const char *stops)
{
    char *start = *rest;
    if (!*start)
        return NULL;
    char *end = start + strcspn(start, stops);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return start;
}

char *text_next_line(char **rest)
{
    return cut(rest, "\n");
}

char *text_next_word(char **rest)
{
    *rest += strspn(*rest, " \t");
    return cut(rest, " \t");
}

char *text_trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
    return text;
}

bool text_to_int(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end;
    errno = 0;
    const long long number = strtoll(text, &end, 10);
    if (errno || end == text || *end || number < low || number > high)
        return false;
    *value = number;
    return true;
}

struct line text_clock(int32_t ticks)
{
    const int32_t seconds = ticks / TICKS_PER_SECOND;
    return line_of("%d:%02d.%d", seconds / 60, seconds % 60, ticks % TICKS_PER_SECOND / 6);
}

bool text_to_ticks(const char *text, int32_t *ticks)
{
    struct line first = line_of("%s", text);
    char *colon = strchr(first.text, ':');
    int64_t whole;
    fix seconds = 0;
    if (colon)
        *colon = '\0';
    if (!text_to_int(first.text, 0, colon ? 24 * 60 : TICK_LIMIT, &whole) ||
        (colon && (!fix_parse(colon + 1, &seconds) || seconds < 0 || seconds >= FIX(60))))
        return false;
    *ticks = colon ? fix_round((fix_of(whole * 60) + seconds) * TICKS_PER_SECOND) : (int32_t)whole;
    return *ticks <= TICK_LIMIT;
}

bool text_starts_with_line(const char *text, const char *start)
{
    for (text += strspn(text, " \t\n"); *text == '#' || *text == ';'; text += strspn(text, " \t\n"))
        text += strcspn(text, "\n");
    return strncasecmp(text, start, strlen(start)) == 0;
}
