#include "match/mapfile.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

enum { ENTRY_LIMIT = 4096, ROW_LIMIT = 4096 };

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* '#' is also a wall, but pictures hold no spaces and no long words in lower case. */
static bool is_comment(const char *line)
{
    if (line[0] == ';' || (line[0] == '/' && line[1] == '/'))
        return true;
    if (line[0] != '#')
        return false;
    const char *after = line + strspn(line, "#");
    if (*after && strlen(after) > 3 && !after[strspn(after, "abcdefghijklmnopqrstuvwxyz_=")])
        return true;
    for (const char *c = after; strpbrk(line, " \t") && *c; c++)
        if (is_letter(c[0]) && is_letter(c[1]))
            return true;
    return false;
}

/* The '=' of "key = value", or NULL. A key has a dot only after a side, since rows have dots too.
 */
static char *entry_sign(char *line)
{
    char *end = line;
    if (strncasecmp(line, "ally.", strlen("ally.")) == 0 ||
        strncasecmp(line, "enemy.", strlen("enemy.")) == 0)
        end = strchr(line, '.') + 1;
    while (is_letter(*end) || (*end && end > line && strchr("0123456789_- \t", *end)))
        end++;
    return end - line >= 2 && *end == '=' ? end : NULL;
}

static bool starts_remark(const char *text)
{
    return text[0] == '#' || text[0] == ';' || (text[0] == '/' && text[1] == '/');
}

/* The quote that closes a value, with at most a comment after it; NULL if it is not quoted. */
static char *closing_quote(char *value)
{
    if (*value != '"' && *value != '\'')
        return NULL;
    for (char *quote = value; (quote = strchr(quote + 1, *value));) {
        const char *after = quote + 1 + strspn(quote + 1, " \t");
        if (!*after || starts_remark(after))
            return quote;
    }
    return NULL;
}

/* Without its quotes or its comment. In a title, "#1" is a number even with no quotes. */
static char *read_value(char *text, bool is_title)
{
    char *value = text + strspn(text, " \t"), *quote = closing_quote(value);
    if (quote) {
        *quote = '\0';
        return value + 1;
    }
    for (char *c = text; *c; c++)
        if ((*c == ' ' || *c == '\t') && starts_remark(c + 1) &&
            !(is_title && c[1] == '#' && isdigit((uint8_t)c[2]))) {
            *c = '\0';
            break;
        }
    return text_trim(text);
}

static struct map_entry read_entry(char *line, char *sign, int32_t number)
{
    *sign = '\0';
    char *key = text_trim(line);
    for (char *c = key; *c; c++)
        *c = (char)(*c == '-' || *c == ' ' ? '_' : tolower((uint8_t)*c));
    return (struct map_entry){key, read_value(sign + 1, strcmp(key, "title") == 0), number};
}

/* What a text is, if it is plainly in another format; else NULL. */
static const char *other_format(const char *text)
{
    text += strspn(text, " \t\n");
    const char *second = *text ? text + 1 + strspn(text + 1, " \t\n") : text;
    const bool tiled = strstr(text, "tilewidth") != NULL;
    if (text[0] == '<' && (text[1] == '?' || text[1] == '!' ||
                           (is_letter(text[1]) && (strstr(text, "</") || strstr(text, "/>")))))
        return tiled ? "XML from the Tiled editor" : "XML";
    if ((text[0] == '{' && *second == '"') ||
        (text[0] == '[' && *second && strchr("{[\"0123456789", *second)))
        return tiled ? "JSON from the Tiled editor" : "JSON";
    return NULL;
}

bool mapfile_parse(struct mapfile *map, const char *name, const char *text, struct arena *arena,
                   struct error *error)
{
    const char *format = other_format(text);
    if (format)
        return error_at(error, name, 0,
                        "this is %s, which this game does not read; its maps are 'key = value' "
                        "lines and a picture, as ponder-map(5) describes",
                        format);
    int32_t lines = 1;
    for (const char *c = text; lines < ROW_LIMIT && (c = strchr(c, '\n')); c++)
        lines++;
    *map = (struct mapfile){.name = name};
    map->entries = arena_new(arena, (size_t)lines, sizeof *map->entries);
    map->rows = arena_new(arena, (size_t)lines, sizeof *map->rows);
    char *rest = arena_text(arena, text, strlen(text)), *whole;
    for (int32_t number = 1; (whole = text_next_line(&rest)); number++) {
        char *line = text_trim(whole), *sign = entry_sign(line);
        if (!*line || is_comment(line))
            continue;
        if (map->entry_count == ENTRY_LIMIT || map->row_count == ROW_LIMIT)
            return error_at(error, name, number, "more than %d lines", ROW_LIMIT);
        if (sign)
            map->entries[map->entry_count++] = read_entry(line, sign, number);
        else
            map->rows[map->row_count++] =
                (struct map_row){line, (int32_t)strlen(line), number, (int32_t)(line - whole)};
    }
    return true;
}

const struct map_entry *mapfile_find(const struct mapfile *map, const char *key)
{
    for (int32_t i = map->entry_count - 1; i >= 0; i--)
        if (strcmp(map->entries[i].key, key) == 0)
            return &map->entries[i];
    return NULL;
}

bool mapfile_error(const struct mapfile *map, int32_t x, int32_t y, struct error *error,
                   const char *what)
{
    const struct map_row *row = &map->rows[y];
    return error_at(error, map->name, row->line, "column %d: %s", row->indent + x + 1, what);
}

static bool check_characters(const struct mapfile *map, int32_t y, const char *legend,
                             struct error *error)
{
    const char *row = map->rows[y].text, *odd = row + strspn(row, legend), *after = odd;
    if (!*odd)
        return true;
    text_next_code(&after);
    struct line what =
        line_of("'%.*s' is not in this game's legend (%s)", (int)(after - odd), odd, legend);
    if (strncmp(odd, "?[", 2) == 0)
        what = line_of("this looks like a terminal's colour code; save the map as plain text");
    else if (y == 0 && is_letter(row[0]) && strpbrk(row, " \t:"))
        what = line_of("'%.40s' is neither 'key = value' nor a row of the picture", row);
    return mapfile_error(map, (int32_t)(odd - row), y, error, what.text);
}

/* The length that most rows have, so that the blame falls on the odd one, even if it is first. */
static int32_t usual_width(const struct mapfile *map)
{
    int32_t width = 0, lead = 0;
    for (int32_t y = 0; y < map->row_count; y++) {
        if (lead == 0)
            width = map->rows[y].length;
        lead += map->rows[y].length == width ? 1 : -1;
    }
    return width;
}

bool mapfile_check_picture(const struct mapfile *map, const char *legend, int32_t limit,
                           struct error *error)
{
    if (map->row_count == 0) {
        const int32_t line = map->entry_count > 0 ? map->entries[map->entry_count - 1].line : 1;
        return error_at(error, map->name, line, "the map has no picture");
    }
    const int32_t width = usual_width(map);
    for (int32_t y = 0; y < map->row_count; y++) {
        const struct map_row *row = &map->rows[y];
        if (!check_characters(map, y, legend, error))
            return false;
        if (y >= limit || row->length > limit)
            return error_at(error, map->name, row->line,
                            "the picture is larger than the limit of %d x %d", limit, limit);
        if (row->length != width)
            return mapfile_error(map, int_min(row->length, width), y, error,
                                 line_of("this row is %d cell%s long, but the others are %d",
                                         row->length, plural(row->length), width)
                                     .text);
    }
    return true;
}
