#include "core/movingai.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"

/* A route's line ends with width, height, start x and y, goal x and y, and length. */
enum { ROUTE_NUMBERS = 7, SHORTEST_ROUTE_LINE = 18 };

struct reader {
    const char *name;
    char *rest;
    int32_t line;
    struct error *error;
    const char *open; /* the cells that a route may use, in capitals */
};

static bool is_comment(const char *line)
{
    return line[0] == '#' || line[0] == ';' || (line[0] == '/' && line[1] == '/');
}

/* The next line that says anything, trimmed; NULL at the end. */
static char *next_line(struct reader *in)
{
    for (char *line; (line = text_next_line(&in->rest));) {
        in->line++;
        line = text_trim(line);
        if (*line && !is_comment(line))
            return line;
    }
    return NULL;
}

bool movingai_recognises(const char *text)
{
    static const char *const openings[] = {"type", "height", "width"};
    for (text += strspn(text, " \t\n"); is_comment(text); text += strspn(text, " \t\n"))
        text += strcspn(text, "\n");
    for (int32_t i = 0; i < COUNT(openings); i++) {
        const size_t length = strlen(openings[i]);
        if (strncasecmp(text, openings[i], length) != 0)
            continue;
        const size_t gap = strspn(text + length, " \t");
        return gap > 0 && text[length + gap] != '=';
    }
    return false;
}

static bool read_size(struct reader *in, const char *key, const char *value, int32_t *size)
{
    int64_t number;
    if (!text_to_int(value, 1, MOVINGAI_LIMIT, &number))
        return error_at(in->error, in->name, in->line, "the %s must be from 1 to %d, not '%.40s'",
                        key, MOVINGAI_LIMIT, value);
    if (*size > 0 && *size != number)
        return error_at(in->error, in->name, in->line, "the %s was already given as %d", key,
                        *size);
    *size = (int32_t)number;
    return true;
}

static bool read_header(struct reader *in, struct grid *map)
{
    for (char *line; (line = next_line(in));) {
        line[strcspn(line, "#;")] = '\0';
        const char *key = text_next_word(&line), *value = text_trim(line);
        if (strcasecmp(key, "map") == 0)
            return (map->width > 0 && map->height > 0) ||
                   error_at(in->error, in->name, in->line, "the %s must be given before 'map'",
                            map->width > 0 ? "height" : "width");
        const bool wide = strcasecmp(key, "width") == 0;
        if (wide || strcasecmp(key, "height") == 0) {
            if (!read_size(in, key, value, wide ? &map->width : &map->height))
                return false;
        } else if (strcasecmp(key, "type") != 0) {
            return error_at(in->error, in->name, in->line,
                            "expected 'type', 'height', 'width' or 'map', not '%.40s'", key);
        } else if (strcasecmp(value, "octile") != 0) {
            return error_at(in->error, in->name, in->line, "the type must be octile, not '%.40s'",
                            value);
        }
    }
    return error_at(in->error, in->name, in->line, "the file ends before its 'map' line");
}

static bool read_row(struct reader *in, const char *row, int32_t width, uint8_t *cells)
{
    const size_t length = strspn(row, ".GS@OTWgsotw");
    if (row[length]) {
        const char *after = row + length;
        text_next_code(&after);
        return error_at(in->error, in->name, in->line,
                        "column %zu: '%.*s' is none of . G S (open), W (water) and @ O T (closed)",
                        length + 1, (int)(after - row - (ptrdiff_t)length), row + length);
    }
    if (length != (size_t)width)
        return error_at(in->error, in->name, in->line,
                        "this row has %zu cells, but the width is %d", length, width);
    for (int32_t x = 0; x < width; x++)
        cells[x] = strchr(in->open, toupper((uint8_t)row[x])) != NULL;
    return true;
}

static bool read_picture(struct reader *in, struct arena *arena, struct grid *map)
{
    uint8_t *cells = arena_new(arena, (size_t)map->width, (size_t)map->height);
    map->cells = cells;
    for (int32_t y = 0; y < map->height; y++) {
        const char *row = next_line(in);
        if (!row)
            return error_at(in->error, in->name, in->line,
                            "the map ends after %d rows, but the height is %d", y, map->height);
        if (!read_row(in, row, map->width, cells + y * map->width))
            return false;
    }
    return !next_line(in) ||
           error_at(in->error, in->name, in->line, "more rows than the height of %d", map->height);
}

static bool read_map(const char *name, const char *text, const char *open, struct arena *arena,
                     struct grid *map, struct error *error)
{
    struct arena copy = {0};
    struct reader in = {name, arena_text(&copy, text, strlen(text)), 0, error, open};
    *map = (struct grid){0};
    const bool ok = read_header(&in, map) && read_picture(&in, arena, map);
    arena_free(&copy);
    return ok;
}

bool movingai_read_map(const char *name, const char *text, struct arena *arena, struct grid *map,
                       struct error *error)
{
    return read_map(name, text, ".GS", arena, map, error);
}

bool movingai_read_water(const char *name, const char *text, struct arena *arena, struct grid *map,
                         struct error *error)
{
    return read_map(name, text, "W", arena, map, error);
}

/* A map's name may hold spaces, so the numbers are counted from the end of the line. */
static bool last_words(char *line, const char **words)
{
    int32_t count = 0;
    for (const char *word; (word = text_next_word(&line)) && !is_comment(word); count++) {
        memmove(words, words + 1, (ROUTE_NUMBERS - 1) * sizeof *words);
        words[ROUTE_NUMBERS - 1] = word;
    }
    return count >= ROUTE_NUMBERS + 2;
}

static bool read_route(struct reader *in, char *line, const struct grid *map,
                       struct movingai_route *route)
{
    static const char *const names[] = {"width",   "height", "start x",
                                        "start y", "goal x", "goal y"};
    const char *words[ROUTE_NUMBERS] = {NULL};
    if (!last_words(line, words))
        return error_at(in->error, in->name, in->line,
                        "a route has 9 fields, split by tabs or spaces: bucket, map, width, "
                        "height, start x, start y, goal x, goal y and length");
    int32_t numbers[COUNT(names)];
    for (int32_t i = 0; i < COUNT(names); i++) {
        int64_t number;
        if (!text_to_int(words[i], 0, INT32_MAX, &number))
            return error_at(in->error, in->name, in->line,
                            "the %s must be a whole number from 0 up, not '%.40s'", names[i],
                            words[i]);
        numbers[i] = (int32_t)number;
    }
    const struct grid frame = {numbers[0], numbers[1], NULL};
    if (frame.width > MOVINGAI_LIMIT || frame.height > MOVINGAI_LIMIT)
        return error_at(in->error, in->name, in->line,
                        "this route is for a map of %d x %d, and the limit is %d each way",
                        frame.width, frame.height, MOVINGAI_LIMIT);
    *route = (struct movingai_route){.size = {frame.width, frame.height},
                                     .from = {numbers[2], numbers[3]},
                                     .to = {numbers[4], numbers[5]},
                                     .line = in->line};
    if (!grid_holds(&frame, route->from) || !grid_holds(&frame, route->to))
        return error_at(in->error, in->name, in->line, "the %s lies outside the map of %d x %d",
                        grid_holds(&frame, route->from) ? "goal" : "start", frame.width,
                        frame.height);
    route->scale = fix_sqrt(fix_of(map->width) * map->height / frame.width / frame.height);
    const char *length = words[ROUTE_NUMBERS - 1];
    return (fix_parse(length, &route->optimal) && route->optimal >= 0) ||
           error_at(in->error, in->name, in->line,
                    "the length must be a number such as 12.5, not '%.40s'", length);
}

bool movingai_read_scenario(const char *name, const char *text, const struct grid *map,
                            struct arena *arena, struct movingai_scenario *scenario,
                            struct error *error)
{
    const size_t length = strlen(text);
    struct arena copy = {0};
    struct reader in = {name, arena_text(&copy, text, length), 0, error, NULL};
    struct movingai_route *routes =
        arena_new(arena, length / SHORTEST_ROUTE_LINE + 2, sizeof *routes);
    *scenario = (struct movingai_scenario){routes, 0};
    bool ok = true;
    for (char *line; ok && (line = next_line(&in));)
        if (strncasecmp(line, "version", strlen("version")) != 0)
            ok = read_route(&in, line, map, &routes[scenario->count++]);
    arena_free(&copy);
    return ok && (scenario->count > 0 || error_at(error, name, in.line, "it holds no routes"));
}
