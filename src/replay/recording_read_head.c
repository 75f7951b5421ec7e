/* A recording's head: the game, the settings, the brains and the map. */
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "match/catalog.h"
#include "replay/recording_reader.h"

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
        return recording_read_revision("rules", value, rules_newest_revision(spec->game),
                                       &spec->rules_revision, error);
    case HEAD_ENGINE:
        return recording_read_revision("engine", value, ENGINE_NEWEST, &spec->engine_revision,
                                       error);
    case HEAD_AI:
        return recording_read_revision("AI", value, INT32_MAX, &reader->ai, error);
    case HEAD_SEED:
        ok = recording_read_number(value, 0, UINT32_MAX, &number, error);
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
        ok = recording_read_number(value, 0, TICK_LIMIT, &number, error);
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

bool recording_read_head(struct reader *reader)
{
    struct error *error = reader->error;
    const size_t magic = strlen(RECORDING_MAGIC);
    char *line = recording_first_line(reader);
    if (!line || strncasecmp(line, RECORDING_MAGIC, magic) != 0)
        return error_set(error, "this is not a recording (one starts with '" RECORDING_MAGIC "')");
    if (!recording_read_revision("format", text_trim(line + magic), RECORDING_FORMAT,
                                 &reader->recording->format, error))
        return false;
    reader->door = (struct door){reader->recording->format, .games = reader->games};
    while (!(reader->seen >> HEAD_START & 1)) {
        if (!(line = recording_next_line(reader)) ||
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
