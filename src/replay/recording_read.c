#include "replay/recording_read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "core/text.h"
#include "match/catalog.h"
#include "match/spelling.h"
#include "replay/door.h"

enum { TICK_LINE_LIMIT = 8192 };

enum head_key {
    HEAD_GAME,
    HEAD_ENGINE,
    HEAD_RULES,
    HEAD_AI,
    HEAD_SEED,
    HEAD_PERSON,
    HEAD_PRESET,
    HEAD_ALLY,
    HEAD_ENEMY,
    HEAD_MAP,
    HEAD_START, /* those up to here are needed */
    HEAD_PURPOSE,
    HEAD_TICKS,
    HEAD_KNOB, /* those from here on may come again */
    HEAD_BRAIN,
    HEAD_SEAT,
    HEAD_PROGRAM,
};

static const char *const head_keys[] = {"game",   "engine", "rules", "ai",   "seed",    "person",
                                        "preset", "ally",   "enemy", "map",  "start",   "purpose",
                                        "ticks",  "knob",   "brain", "seat", "program", NULL};

struct reader {
    struct recording *recording;
    const struct game *const *games;
    struct error *error;
    char *rest;
    int32_t line;
    bool whole; /* the file ends with a line end */
    struct door door;
    char *passed; /* what is left of the lines that the door gave for the last of the file's */

    struct spec spec;
    struct buffer map;
    int32_t map_line;
    struct buffer brain; /* the text of one that is being read */
    struct word brain_name;
    int32_t brain_line;     /* 0 when none is */
    bool lacks_brain;       /* one could not be read */
    uint32_t seen;          /* a bit for each head_key */
    int32_t ai, minds_tick; /* the last AI to take over, and when */
    int32_t lines_this_tick;
};

/* The next of a text's lines that says something, or NULL. It counts those that it takes. */
static char *take_line(char **rest, int32_t *count)
{
    for (char *line; (line = text_next_line(rest));) {
        ++*count;
        line += strspn(line, " \t");
        if (*line == '|')
            return line;
        if (*line && *line != '#' && *line != ';')
            return text_trim(line);
    }
    return NULL;
}

static char *next_line(struct reader *reader)
{
    for (int32_t added = 0;;) {
        char *line = reader->passed ? take_line(&reader->passed, &added) : NULL;
        if (line || !(line = take_line(&reader->rest, &reader->line)))
            return line;
        if ((reader->passed = door_pass_recording(&reader->door, line)) == line) {
            reader->passed = NULL;
            return line;
        }
    }
}

static bool read_number(const char *text, int64_t low, int64_t high, int64_t *value,
                        struct error *error)
{
    return text_to_int(text, low, high, value) ||
           error_set(error, "expected a whole number from %lld to %lld, not '%.40s'",
                     (long long)low, (long long)high, text);
}

static bool read_revision(const char *what, const char *text, int32_t newest, int32_t *revision,
                          struct error *error)
{
    int64_t number;
    if (!read_number(text, 0, INT32_MAX, &number, error))
        return false;
    *revision = (int32_t)number;
    if (number <= newest)
        return true;
    error_set(error,
              "a newer ponder made this (%s %d, where this one knows up to %d), so no tick of it "
              "can be played",
              what, *revision, newest);
    error->too_new = true;
    return false;
}

static bool read_game(struct reader *reader, const char *name)
{
    const struct game *game = catalog_find(reader->games, name, reader->error);
    if (!game)
        return false;
    reader->spec = spec_of(game);
    return true;
}

static bool finish_brain(struct reader *reader)
{
    if (reader->brain_line == 0)
        return true;
    const struct brain *brain =
        library_add(reader->spec.game, reader->brain_name.text, buffer_text(&reader->brain),
                    line_of("the brain %s", reader->brain_name.text).text, NULL, reader->error);
    if (!brain) {
        brain = library_stand_in(reader->spec.game, reader->brain_name.text,
                                 buffer_text(&reader->brain), reader->error);
        reader->lacks_brain = true;
    }
    reader->brain_line = 0;
    buffer_clear(&reader->brain);
    return settings_add_brain(&reader->spec.given, brain, reader->error);
}

static bool read_side(struct reader *reader, int32_t side, const char *label)
{
    struct spec *spec = &reader->spec;
    const struct brain *brain = settings_find_brain(&spec->given, spec->game, label, reader->error);

    return brain && settings_give_brain(&spec->given, side, brain, true, reader->error);
}

static bool read_seat(struct reader *reader, char *text)
{
    struct settings *given = &reader->spec.given;
    const char *id = text_next_word(&text);
    const struct brain *brain =
        settings_find_brain(given, reader->spec.game, text_trim(text), reader->error);
    return brain && settings_seat(given, id, brain, reader->error);
}

/* A brain's knob may belong to a shipped brain that the recording does not carry. */
static bool read_knob(struct reader *reader, char *text)
{
    struct spec *spec = &reader->spec;
    char *sign = strchr(text, '=');
    if (!sign)
        return spec_set_all(spec, text, reader->error);
    *sign = '\0';
    struct guess guess = {.typed = text};
    if (!strchr(text, '.') && !settings_know(&spec->given, spec->game, text, &guess))
        return reader->lacks_brain || error_unknown(reader->error, "knob", &guess);
    return TABLE_FIND(spec->game->knobs, text) >= 0
               ? spec_set(spec, text, sign + 1, reader->error)
               : settings_assign(&spec->given, text, sign + 1, reader->error);
}

static bool read_head_value(struct reader *reader, enum head_key key, char *value)
{
    struct spec *spec = &reader->spec;
    struct recording_notes *notes = &reader->recording->notes;
    struct error *error = reader->error;
    int64_t number = 0;
    bool ok = true;
    switch (key) {
    case HEAD_GAME:
        return read_game(reader, value);
    case HEAD_RULES:
        return read_revision("rules", value, rules_newest_revision(spec->game),
                             &spec->rules_revision, error);
    case HEAD_ENGINE:
        return read_revision("engine", value, ENGINE_NEWEST, &spec->engine_revision, error);
    case HEAD_AI:
        return read_revision("AI", value, INT32_MAX, &reader->ai, error);
    case HEAD_SEED:
        ok = read_number(value, 0, UINT32_MAX, &number, error);
        spec->seed = (uint32_t)number;
        return ok;
    case HEAD_PERSON:
        ok = value_parse(&(struct form)AS_FLAG, value, &number, error);
        spec->person = number != 0;
        return ok;
    case HEAD_PRESET:
        number = TABLE_NEED(preset_names, value, "preset", error);
        spec->preset = number < 0 ? PRESET_NORMAL : (enum preset_name)number;
        return number >= 0;
    case HEAD_PURPOSE:
        number = TABLE_NEED(purpose_names, value, "purpose", error);
        notes->purpose = number < 0 ? PURPOSE_MATCH : (enum purpose)number;
        return number >= 0;
    case HEAD_TICKS:
        ok = read_number(value, 0, TICK_LIMIT, &number, error);
        notes->tick_limit = (int32_t)number;
        return ok;
    case HEAD_ALLY:
    case HEAD_ENEMY:
        return read_side(reader, key == HEAD_ALLY ? ALLY : ENEMY, value);
    case HEAD_KNOB:
        return read_knob(reader, value);
    case HEAD_SEAT:
        return read_seat(reader, value);
    case HEAD_BRAIN:
        reader->brain_name = word_of(line_of("%.*s", (int)strcspn(value, "#"), value).text);
        text_make_safe(reader->brain_name.text);
        reader->brain_line = reader->line;
        return true;
    case HEAD_PROGRAM:
        number = TABLE_NEED(side_names, value, "side", error);
        if (number >= 0)
            spec->programs[number] = true;
        return number >= 0;
    case HEAD_MAP:
        spec->map = value;
        reader->map_line = reader->line;
        return true;
    default:
        return true;
    }
}

static bool read_head_line(struct reader *reader, char *line)
{
    struct error *error = reader->error;
    if (*line == '|' && reader->brain_line > 0) {
        buffer_printf(&reader->brain, "%s\n", line + 1);
        return reader->brain.length <= BRAIN_BYTE_LIMIT + 1 ||
               error_set(error, "the brain is larger than the limit of 256 KiB");
    }
    if (*line == '|') {
        buffer_printf(&reader->map, "%s\n", line + 1);
        return reader->map.length <= TEXT_MAP_LIMIT ||
               error_set(error, "the map is larger than the limit of 16 MiB");
    }
    if (!finish_brain(reader))
        return false;
    const int32_t key = TABLE_NEED(head_keys, text_next_word(&line), "line", error);
    if (key < 0)
        return false;
    if (key != HEAD_GAME && !reader->spec.game)
        return error_set(error, "the line 'game' must come first");
    if (key < HEAD_KNOB && reader->seen >> key & 1)
        return error_set(error, "'%s' is given twice", head_keys[key]);
    reader->seen |= 1U << key;
    return read_head_value(reader, (enum head_key)key, text_trim(line));
}

static bool read_head(struct reader *reader)
{
    struct error *error = reader->error;
    const size_t magic = strlen(RECORDING_MAGIC);
    char *line = take_line(&reader->rest, &reader->line);
    if (!line || strncasecmp(line, RECORDING_MAGIC, magic) != 0)
        return error_set(error, "this is not a recording (one starts with '" RECORDING_MAGIC "')");
    if (!read_revision("format", text_trim(line + magic), RECORDING_FORMAT,
                       &reader->recording->format, error))
        return false;
    reader->door = (struct door){reader->recording->format, .games = reader->games};
    while (!(reader->seen >> HEAD_START & 1)) {
        if (!(line = next_line(reader)) ||
            (!reader->whole && !*reader->rest && !reader->passed && *line != 's'))
            return error_set(error, "the recording ends before its first tick");
        if (!read_head_line(reader, line))
            return false;
    }
    for (int32_t key = 0; key < HEAD_START; key++)
        if (!(reader->seen >> key & 1))
            return error_set(error, "the line '%s' is missing before 'start'", head_keys[key]);
    reader->spec.recorded = true;
    reader->spec.map_text = buffer_text(&reader->map);
    if ((reader->recording->setup = setup_new(&reader->spec, error)))
        return true;
    reader->line = reader->map_line;
    return error_set(error, "in the map: %s", error->text);
}

static bool read_hash(struct reader *reader, const char *text, bool last)
{
    struct recording *recording = reader->recording;
    if (strlen(text) != 16 || strspn(text, "0123456789abcdefABCDEF") != 16)
        return error_set(reader->error, "expected 16 hexadecimal digits, not '%.40s'", text);
    *LIST_PUSH(recording->checkpoints) =
        (struct checkpoint){recording->length, reader->line, strtoull(text, NULL, 16)};
    recording->finished = last;
    return true;
}

static bool read_viewpoint(char **rest, struct viewpoint *viewpoint, struct error *error)
{
    const char *step = text_next_word(rest), *panel = text_next_word(rest),
               *overlay = text_next_word(rest);
    int64_t index;
    if (!overlay)
        return error_set(error, "expected a step, a panel and an overlay");
    if (!read_number(step, -1, INT32_MAX, &index, error))
        return false;
    *viewpoint = (struct viewpoint){(int32_t)index, word_of(*panel == '-' ? "" : panel),
                                    word_of(*overlay == '-' ? "" : overlay)};
    return true;
}

static bool read_remark(struct reader *reader, enum remark_kind kind, char *rest)
{
    struct recording *recording = reader->recording;
    const char *number = text_next_word(&rest), *name = text_next_word(&rest);
    struct viewpoint viewpoint = {.step = -1};
    int64_t tick;
    if (!name)
        return error_set(reader->error, "expected a tick, whom it is about, and a text");
    if (!read_number(number, 0, recording->length, &tick, reader->error) ||
        (kind <= REMARK_PLACE && !read_viewpoint(&rest, &viewpoint, reader->error)))
        return false;
    const int32_t about = kind < REMARK_WHY
                              ? int_max(NOBODY, setup_find(recording->setup, name, NULL))
                              : TABLE_NEED(side_names, name, "side", reader->error);
    if (kind >= REMARK_WHY && about < 0)
        return false;
    struct remark remark = remark_of((int32_t)tick, kind, about, text_trim(rest));
    remark.viewpoint = viewpoint;
    script_add_remark(&recording->script, &remark);
    return true;
}

static bool has_todays_minds(const struct reader *reader)
{
    return reader->ai == reader->recording->setup->game->ai_revision && !reader->lacks_brain;
}

static bool names_game_knob(const struct setup *setup, const char *setting)
{
    return TABLE_FIND(setup->game->knobs,
                      line_of("%.*s", (int)strcspn(setting, " ="), setting).text) >= 0;
}

/* What follows "TICK :". */
static bool read_note(struct reader *reader, const char *word, char *rest)
{
    struct recording *recording = reader->recording;
    if (TABLE_FIND(remark_names, word) >= 0)
        return read_remark(reader, (enum remark_kind)TABLE_FIND(remark_names, word), rest);
    if (strcasecmp(word, "hash") == 0 || strcasecmp(word, "end") == 0)
        return read_hash(reader, rest, strcasecmp(word, "end") == 0);
    if (strcasecmp(word, "minds") == 0) {
        recording->script.older_ai = reader->ai;
        reader->minds_tick = recording->length;
        return read_revision("AI", rest, INT32_MAX, &reader->ai, reader->error);
    }
    struct edit edit;
    const int32_t kind = TABLE_NEED(edit_names, word, "edit", reader->error);
    if (kind < 0)
        return false;
    if (!edit_parse(recording->setup, (enum edit_kind)kind, rest, &edit, reader->error))
        /* An older AI's node may be gone; what the force led to is in the orders. */
        return (kind == EDIT_FORCE || kind == EDIT_PIN ||
                (kind == EDIT_SET && reader->lacks_brain &&
                 !names_game_knob(recording->setup, rest))) &&
               !has_todays_minds(reader);
    edit.tick = recording->length;
    script_add_edit(&recording->script, &edit);
    return true;
}

static bool read_order(struct reader *reader, const char *id, char *rest)
{
    struct recording *recording = reader->recording;
    struct timed_order timed = {.tick = recording->length, .by_person = *id == '@'};
    const int32_t agent = setup_find(recording->setup, id + timed.by_person, reader->error);
    if (agent == NOBODY || !order_parse(recording->setup, agent, rest, &timed.order, reader->error))
        return false;
    *LIST_PUSH(recording->script.orders) = timed;
    return true;
}

static bool read_tick_line(struct reader *reader, char *line)
{
    struct recording *recording = reader->recording;
    struct error *error = reader->error;
    const char *number = text_next_word(&line), *word = text_next_word(&line);
    int64_t tick;
    if (!text_to_int(number, 0, TICK_LIMIT, &tick) || !word)
        return error_set(error, "expected a tick up to %d and then an order, not '%.40s'",
                         TICK_LIMIT, number);
    if (tick < recording->length)
        return error_set(error, "tick %d comes after tick %d", (int32_t)tick, recording->length);
    /* This also keeps the time to open a file in proportion to its size. */
    const int32_t count = recording->checkpoints.count;
    const int32_t hashed = count > 0 ? recording->checkpoints.items[count - 1].tick : 0;
    if (tick > hashed + TICKS_PER_SECOND)
        return error_set(error, "lines are missing: there is no hash since tick %d", hashed);
    reader->lines_this_tick = tick == recording->length ? reader->lines_this_tick + 1 : 0;
    if (reader->lines_this_tick > TICK_LINE_LIMIT)
        return error_set(error, "more than %d lines in one tick", TICK_LINE_LIMIT);
    recording->length = (int32_t)tick;
    return *word == ':' ? read_note(reader, word + 1, text_trim(line))
                        : read_order(reader, word, line);
}

static bool read_body(struct reader *reader)
{
    struct recording *recording = reader->recording;
    for (char *line; (line = next_line(reader));) {
        /* Only a hash shows by itself that it is whole. */
        const char *last_word = strrchr(line, ' ');
        const bool hash = last_word && strlen(last_word) == 17 &&
                          (strstr(line, " :hash ") || strstr(line, " :end "));
        recording->cut_off = !reader->whole && !*reader->rest && !hash;
        if (!recording->cut_off && !read_tick_line(reader, line))
            return false;
    }
    const bool current = has_todays_minds(reader);
    recording->script.brains_from = current ? reader->minds_tick : recording->length;
    if (!current)
        recording->script.older_ai = reader->ai;
    return true;
}

bool recording_parse(struct recording *recording, const struct game *const *games, const char *name,
                     const char *bytes, size_t length, struct error *error)
{
    *recording =
        (struct recording){.name = name, .notes.tick_limit = TICK_LIMIT, .size = (int64_t)length};
    recording->plain_end = length > 2 && bytes[length - 1] == '\n' && !memchr(bytes, '\0', length);
    /* A crash of the machine can leave zeros where the last lines were. */
    while (length > 2 && bytes[0] == 'p' && bytes[1] == 'o' && bytes[length - 1] == '\0')
        length--;
    size_t last = length;
    while (last > 0 && bytes[last - 1] == '\0')
        last--;
    struct buffer text = {0};
    struct reader reader = {.recording = recording, .games = games, .error = error};
    reader.whole = last > 0 && (bytes[last - 1] == '\n' || bytes[last - 1] == '\r');
    bool ok = text_decode(name, bytes, length, &text, error);
    reader.rest = text.data;
    /* What came before a stray NUL is still read, for the sake of its good part. */
    struct error later;
    reader.error = ok ? error : &later;
    if (reader.rest && !(read_head(&reader) && read_body(&reader)) && ok) {
        const bool too_new = error->too_new;
        ok = error_place(error, name, int_max(1, reader.line));
        error->too_new = too_new;
    }
    recording->whole = ok;
    buffer_free(&reader.door.lines);
    buffer_free(&reader.map);
    buffer_free(&reader.brain);
    buffer_free(&text);
    return ok;
}

bool recording_read(struct recording *recording, const struct game *const *games, const char *path,
                    struct error *error)
{
    struct buffer bytes = {0};
    *recording = (struct recording){0};
    const bool ok =
        text_read_bytes(path, RECORDING_SIZE_LIMIT, &bytes, error) &&
        recording_parse(recording, games, path, buffer_text(&bytes), (size_t)bytes.length, error);
    buffer_free(&bytes);
    return ok;
}

bool recording_starts(const char *text)
{
    return text_starts_with_line(text, RECORDING_MAGIC);
}

bool recording_is_one(const char *path)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char start[4096];
    const size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    struct buffer text = {0};
    struct error error;
    /* What comes before any stray NUL is enough. */
    text_decode(path, start, length, &text, &error);
    const bool found = recording_starts(buffer_text(&text));
    buffer_free(&text);
    return found;
}

void recording_free(struct recording *recording)
{
    setup_free(recording->setup);
    script_free(&recording->script);
    free(recording->checkpoints.items);
    *recording = (struct recording){0};
}

bool recording_has_tick(int32_t at, const struct recording *recording, struct error *error)
{
    if (at <= recording->length)
        return true;
    error_set(error, "the recording ends at tick %d", recording->length);
    return error_of_option(error, "--at");
}
