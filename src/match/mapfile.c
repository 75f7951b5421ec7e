#include "match/mapfile.h"

#include <ctype.h>
#include <string.h>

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

/* The '=' of "key = value", or NULL. */
static char *entry_sign(char *line)
{
    char *end = line;
    while (is_letter(*end) || (*end && end > line && strchr("0123456789_- \t", *end)))
        end++;
    return end - line >= 2 && *end == '=' ? end : NULL;
}

static struct map_entry read_entry(char *line, char *sign, int32_t number)
{
    *sign = '\0';
    char *key = text_trim(line), *value = sign + 1;
    for (char *c = key; *c; c++)
        *c = (char)(*c == '-' || *c == ' ' ? '_' : tolower((uint8_t)*c));
    for (char *c = value; *c; c++)
        if ((*c == ' ' || *c == '\t') && (c[1] == '#' || c[1] == ';' || !strncmp(c + 1, "//", 2))) {
            *c = '\0';
            break;
        }
    value = text_trim(value);
    const size_t length = strlen(value);
    if (length >= 2 && (*value == '"' || *value == '\'') && value[length - 1] == *value) {
        value[length - 1] = '\0';
        value++;
    }
    return (struct map_entry){key, value, number};
}

bool mapfile_parse(struct mapfile *map, const char *name, const char *text, struct arena *arena,
                   struct error *error)
{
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
    if (y == 0 && is_letter(row[0]) && strpbrk(row, " \t:"))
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
            return mapfile_error(
                map, int_min(row->length, width), y, error,
                line_of("this row is %d cells long, but the others are %d", row->length, width)
                    .text);
    }
    return true;
}
