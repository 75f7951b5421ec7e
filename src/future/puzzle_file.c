/* Reading and writing puzzles. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "future/puzzle.h"
#include "match/catalog.h"
#include "replay/playback.h"

enum puzzle_key {
    KEY_TITLE,
    KEY_STORY,
    KEY_LESSON,
    KEY_HINT,
    KEY_GOAL,
    KEY_AVOID,
    KEY_WHO,
    KEY_LEVEL,
    KEY_PINS,
    KEY_AT,
    KEY_HORIZON,
    KEY_GAME, /* from here on they describe the match */
    KEY_SEED,
    KEY_PRESET,
    KEY_SET,
    KEY_ALLY,
    KEY_ENEMY,
    KEY_MAP,
};

enum { LATEST_MOMENT = 30 * 60 * TICKS_PER_SECOND };

static const char *const keys[] = {"title", "story", "lesson", "hint",    "goal", "avoid", "who",
                                   "level", "pins",  "at",     "horizon", "game", "seed",  "preset",
                                   "set",   "ally",  "enemy",  "map",     NULL};

struct puzzle_reader {
    struct puzzle_terms *terms;
    const struct game *const *games; /* NULL to pass the match over */
    struct buffer copy, map;
    struct spec spec;
    int32_t line, lines[KEY_MAP + 1]; /* where each key was */
    const char *recording;            /* where one starts in the text, or NULL */
    interrupter *stop;
    struct error *error;
};

bool puzzle_starts(const char *text)
{
    return text_starts_with_line(text, PUZZLE_MAGIC);
}

static bool read_number(const char *text, int32_t low, int32_t high, int32_t *value,
                        struct error *error)
{
    return (text_to_ticks(text, value) && *value >= low && *value <= high) ||
           error_set(error, "expected a whole number from %d to %d, not '%.40s'", low, high, text);
}

static bool read_words(char *place, size_t room, const char *text, struct error *error)
{
    if (strlen(text) >= room)
        return error_set(error, "longer than the limit of %d bytes", (int32_t)room - 1);
    snprintf(place, room, "%s", text);
    text_make_safe(place);
    return true;
}

static bool read_term(struct puzzle_terms *terms, enum puzzle_key key, const char *value,
                      struct error *error)
{
    static const char *const sides[] = {"ally", "enemy", "all", NULL};
    switch (key) {
    case KEY_TITLE:
        return read_words(terms->title.text, sizeof terms->title.text, value, error);
    case KEY_STORY:
        return read_words(terms->story, sizeof terms->story, value, error);
    case KEY_LESSON:
        return read_words(terms->lesson, sizeof terms->lesson, value, error);
    case KEY_HINT:
        return read_words(terms->hint, sizeof terms->hint, value, error);
    case KEY_GOAL:
        return read_words(terms->goal.text, sizeof terms->goal.text, value, error);
    case KEY_AVOID:
        return read_words(terms->avoid.text, sizeof terms->avoid.text, value, error);
    case KEY_WHO:
        return (terms->side = TABLE_NEED(sides, value, "side", error)) >= 0;
    case KEY_LEVEL:
        return read_number(value, 1, 9, &terms->level, error);
    case KEY_PINS:
        return read_number(value, 1, PUZZLE_PIN_LIMIT, &terms->par, error);
    case KEY_AT:
        return read_number(value, 0, LATEST_MOMENT, &terms->at, error);
    default:
        return read_number(value, 1, PUZZLE_HORIZON_LIMIT, &terms->horizon, error);
    }
}

static bool read_match_line(struct puzzle_reader *reader, enum puzzle_key key, const char *value)
{
    struct spec *spec = &reader->spec;
    struct error *error = reader->error;
    int64_t number;
    if (key == KEY_GAME) {
        const struct game *game = catalog_find(reader->games, value, error);
        if (game)
            *spec = spec_of(game);
        return game;
    }
    if (!spec->game)
        return error_set(error, "the line 'game' must come before '%s'", keys[key]);
    if (key == KEY_SET)
        return spec_set_stored(spec, value, error);
    if (key == KEY_ALLY || key == KEY_ENEMY)
        return spec_set(spec, keys[key], value, error);
    if (key == KEY_PRESET && (number = TABLE_NEED(preset_names, value, "preset", error)) >= 0) {
        spec->preset = (enum preset_name)number;
    } else if (key == KEY_SEED && text_to_int(value, 0, UINT32_MAX, &number)) {
        spec->seed = (uint32_t)number;
    } else if (key == KEY_MAP) {
        /* A puzzle opens no other file. */
        spec->map = *value ? value : "puzzle";
        return !*value || strcasecmp(value, "random") == 0 ||
               TABLE_NEED(spec->game->maps, value, "map", error) >= 0;
    } else {
        return key == KEY_SEED && error_set(error, "expected a seed, not '%.40s'", value);
    }
    return true;
}

static bool read_line(struct puzzle_reader *reader, char *line)
{
    line += strspn(line, " \t");
    if (*line == '|')
        buffer_printf(&reader->map, "%s\n", line + 1);
    if (!*line || *line == '#' || *line == '|')
        return true;
    const int32_t key = TABLE_NEED(keys, text_next_word(&line), "line", reader->error);
    if (key < 0)
        return false;
    if (reader->lines[key] && key != KEY_SET)
        return error_set(reader->error, "'%s' is given twice", keys[key]);
    reader->lines[key] = reader->line;
    char *comment = key > KEY_HINT ? strstr(line, " #") : NULL;
    if (comment)
        *comment = '\0';
    line = text_trim(line);
    /* Maps have this sign after a key, so people write it here too. */
    if (line[0] == '=' && (line[1] == ' ' || line[1] == '\t'))
        line = text_trim(line + 1);
    return key < KEY_GAME ? read_term(reader->terms, (enum puzzle_key)key, line, reader->error)
                          : !reader->games || read_match_line(reader, (enum puzzle_key)key, line);
}

static bool read_format(char *line, int32_t *format, struct error *error)
{
    return read_number(text_trim(text_trim(line) + strlen(PUZZLE_MAGIC)), 1, PUZZLE_FORMAT, format,
                       error) ||
           error_set(error, "this ponder reads puzzles of format %d only", PUZZLE_FORMAT);
}

static bool read_lines(struct puzzle_reader *reader, const char *name, const char *text)
{
    struct error *error = reader->error;
    int32_t format = 0;
    *reader->terms = (struct puzzle_terms){
        .name = library_name_of_path(name), .level = 1, .par = 1, .side = BOTH_SIDES};
    reader->terms->title = line_of("%s", reader->terms->name.text);
    if (!puzzle_starts(text))
        return error_at(error, name, 1,
                        "this is not a puzzle (one starts with '" PUZZLE_MAGIC " 1')");
    buffer_put(&reader->copy, text);
    for (char *rest = reader->copy.data, *line;
         !reader->recording && (line = text_next_line(&rest));) {
        reader->line++;
        if (recording_starts(line))
            reader->recording = text + (line - reader->copy.data);
        else if (!(format == 0 && puzzle_starts(line) ? read_format(line, &format, error)
                                                      : read_line(reader, line)))
            return error_place(error, name, reader->line);
    }
    const char *missing = !reader->lines[KEY_HORIZON] ? "'horizon'"
                          : !reader->lines[KEY_GOAL] && !reader->lines[KEY_AVOID]
                              ? "'goal' or 'avoid'"
                          : !reader->lines[KEY_GAME] && !reader->recording ? "'game'"
                                                                           : NULL;
    return !missing || error_at(error, name, reader->line, "the line %s is missing", missing);
}

static void free_reader(struct puzzle_reader *reader)
{
    buffer_free(&reader->copy);
    buffer_free(&reader->map);
}

bool puzzle_read_terms(struct puzzle_terms *terms, const char *name, const char *text,
                       struct error *error)
{
    struct puzzle_reader reader = {.terms = terms, .error = error};
    const bool ok = read_lines(&reader, name, text);
    free_reader(&reader);
    return ok;
}

/* It is read with as many blank lines before it, so that a mistake has the file's line. */
static bool open_recording(struct puzzle *puzzle, const struct puzzle_reader *reader,
                           const char *name)
{
    struct buffer text = {0};
    for (int32_t i = 1; i < reader->line; i++)
        buffer_char(&text, '\n');
    buffer_put(&text, reader->recording);
    const bool read = recording_parse(&puzzle->recording, reader->games, name, text.data,
                                      (size_t)text.length, reader->error);
    puzzle->recording.stop = reader->stop;
    if (read)
        puzzle->timeline = playback_open(&puzzle->recording, puzzle_end(puzzle), reader->error);
    buffer_free(&text);
    return puzzle->timeline;
}

static bool open_match(struct puzzle *puzzle, struct puzzle_reader *reader, const char *name)
{
    if (reader->recording)
        return open_recording(puzzle, reader, name);
    if (reader->map.length > 0 || (reader->spec.map && strcmp(reader->spec.map, "puzzle") == 0))
        reader->spec.map_text = buffer_text(&reader->map);
    if (!(puzzle->recording.setup = setup_new(&reader->spec, reader->error)))
        return error_place(reader->error, name,
                           int_max(reader->lines[KEY_MAP], reader->lines[KEY_GAME]));
    puzzle->timeline = timeline_new(puzzle->recording.setup, NULL);
    return true;
}

static bool bind_queries(struct puzzle *puzzle, const struct puzzle_reader *reader,
                         const char *name)
{
    const char *const texts[] = {puzzle->terms.goal.text, puzzle->terms.avoid.text};
    int32_t at;
    puzzle->timeline->stop = reader->stop;
    timeline_seek(puzzle->timeline, puzzle->terms.at);
    if (is_interrupted(reader->stop))
        return error_at(reader->error, name, 0, "stopped at tick %d of %d",
                        timeline_tick(puzzle->timeline), puzzle->terms.at);
    if (puzzle->timeline->match->head->over)
        return error_at(reader->error, name, reader->lines[KEY_AT],
                        "the match is over by then, at tick %d", timeline_tick(puzzle->timeline));
    for (int32_t i = 0; i < 2; i++)
        if (reader->lines[KEY_GOAL + i] &&
            !(puzzle->conditions[i] =
                  condition_new(puzzle->timeline->match, texts[i], &at, reader->error)))
            return error_place(reader->error, name, reader->lines[KEY_GOAL + i]);
    return true;
}

bool puzzle_parse(struct puzzle *puzzle, const struct game *const *games, const char *name,
                  const char *text, interrupter *stop, struct error *error)
{
    *puzzle = (struct puzzle){0};
    struct puzzle_reader reader = {
        .terms = &puzzle->terms, .games = games, .stop = stop, .error = error};
    const bool ok = read_lines(&reader, name, text) && open_match(puzzle, &reader, name) &&
                    bind_queries(puzzle, &reader, name);
    free_reader(&reader);
    return ok;
}

void puzzle_free(struct puzzle *puzzle)
{
    condition_free(puzzle->conditions[0]);
    condition_free(puzzle->conditions[1]);
    timeline_free(puzzle->timeline);
    recording_free(&puzzle->recording);
    *puzzle = (struct puzzle){0};
}

void puzzle_put_terms(struct buffer *out, const struct puzzle_terms *terms)
{
    const char *const texts[] = {terms->title.text, terms->story,     terms->lesson,
                                 terms->hint,       terms->goal.text, terms->avoid.text};
    buffer_printf(out, PUZZLE_MAGIC " %d\n", PUZZLE_FORMAT);
    for (int32_t key = 0; key < COUNT(texts); key++)
        if (texts[key][0])
            buffer_printf(out, "%s %s\n", keys[key], texts[key]);
    buffer_printf(out, "at %d\nhorizon %d\npins %d\n", terms->at, terms->horizon, terms->par);
    if (terms->side != BOTH_SIDES)
        buffer_printf(out, "who %s\n", side_names[terms->side]);
}
