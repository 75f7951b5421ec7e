#include "match/setup.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/file.h"
#include "core/text.h"
#include "match/roles.h"

enum { WARNING_LIMIT = 200 };

const char *const preset_names[] = {"easy", "normal", "hard", "classic", NULL};

struct spec spec_of(const struct game *game)
{
    return (struct spec){.game = game,
                         .preset = PRESET_NORMAL,
                         .rules_revision = rules_newest_revision(game),
                         .engine_revision = ENGINE_NEWEST};
}

bool spec_set(struct spec *spec, const char *name, const char *value, struct error *error)
{
    return settings_set(&spec->given, spec->game, name, value, true, error);
}

bool spec_set_all(struct spec *spec, const char *settings, struct error *error)
{
    return settings_set_all(&spec->given, spec->game, settings, true, error);
}

bool spec_set_stored(struct spec *spec, const char *settings, struct error *error)
{
    struct buffer copy = {0};
    buffer_put(&copy, settings ? settings : "");
    bool ok = true;
    for (char *rest = copy.data, *word; ok && (word = text_next_word(&rest));) {
        const int length = (int)strcspn(word, "=");
        const int32_t index =
            TABLE_FIND(spec->game->corrections, line_of("%.*s", length, word).text);
        ok = index >= 0 && word[length]
                 ? revision_set(&spec->rules_revision, spec->game, index, word + length + 1, error)
                 : spec_set_all(spec, word, error);
    }
    buffer_free(&copy);
    return ok;
}

bool spec_of_lesson(struct spec *spec, const struct game *game, const struct lesson *lesson,
                    struct error *error)
{
    *spec = spec_of(game);
    spec->map = lesson->map;
    spec->preset = lesson->preset;
    spec->seed = lesson->seed;
    return spec_set_all(spec, lesson->settings, error);
}

static bool settle(struct setup *setup, const struct spec *spec, struct error *error)
{
    const struct game *game = spec->game;
    const struct preset *preset = &game->presets[spec->preset];
    struct settings *settings = &setup->settings;
    for (int32_t i = 0; i < setup->knob_count; i++)
        settings->knobs[i] = game->knobs[i].initial;
    if (!spec->recorded && !(settings_set_all(settings, game, preset->settings, false, error) &&
                             settings_set_all(settings, game, preset->locked, true, error)))
        return false;
    settings_impose(settings, &spec->given);
    return true;
}

/* It leaves in `*spelled` the one spelling of a shipped map's name. */
static bool fetch_map(const struct setup *setup, const char **spelled, struct buffer *text,
                      struct error *error)
{
    const struct game *game = setup->game;
    const char *name = *spelled;
    if (game->rules.generate && strcasecmp(name, "random") == 0) {
        game->rules.generate(setup->seed, setup->settings.knobs, text);
        *spelled = "random";
        return true;
    }
    struct guess guess = {.typed = name};
    for (const struct shipped_file *map = shipped_maps; map->game; map++) {
        if (strcmp(map->game, game->name) != 0)
            continue;
        if (strcasecmp(map->name, name) == 0) {
            buffer_put(text, (const char *)map->text);
            *spelled = map->name;
            return true;
        }
        guess_offer(&guess, map->name);
    }
    if (file_is_named(name))
        return text_read_file(name, TEXT_MAP_LIMIT, text, error);
    if (game->rules.generate)
        guess_offer(&guess, "random");
    error_unknown(error, "map", &guess);
    error->usage = true;
    return false;
}

static bool apply_entry(struct loading *loading, const struct map_entry *entry, struct error *error)
{
    static const char *const common[] = {"game", "title", "ally", "enemy", NULL};
    const struct game *game = loading->setup->game;
    if (strcmp(entry->key, "game") == 0)
        return strcasecmp(entry->value, game->name) == 0 ||
               error_at(error, loading->name, entry->line, "this is a map for '%.40s', not for %s",
                        entry->value, game->name);
    if (strcmp(entry->key, "title") == 0) {
        loading->title = entry->value;
        return true;
    }
    if (TABLE_FIND(game->map_keys, entry->key) >= 0)
        return true;
    const int32_t correction = TABLE_FIND(game->corrections, entry->key);
    if (correction >= 0)
        return loading->recorded ||
               revision_set(&loading->setup->rules_revision, game, correction, entry->value,
                            error) ||
               error_place(error, loading->name, entry->line);
    struct guess guess = {.typed = entry->key};
    if (settings_know(&loading->setup->settings, game, entry->key, &guess)) {
        const struct map_entry *last = mapfile_find(&loading->file, entry->key);
        if (strcasecmp(last->value, entry->value) != 0)
            return error_at(error, loading->name, last->line,
                            "%s is set again, to another value than on line %d", entry->key,
                            entry->line);
        return loading_set(loading, entry->key, entry->value, entry->line, error);
    }
    for (int32_t i = 0; common[i]; i++)
        guess_offer(&guess, common[i]);
    for (int32_t i = 0; game->map_keys && game->map_keys[i]; i++)
        guess_offer(&guess, game->map_keys[i]);
    error_unknown(error, "key", &guess);
    return error_place(error, loading->name, entry->line);
}

static bool load_map(struct setup *setup, const struct spec *spec, struct error *error)
{
    const struct game *game = setup->game;
    struct loading loading = {
        .name = setup->map_name,
        .text = setup->map_text,
        .recorded = spec->recorded,

        .foreign = game->rules.recognises && game->rules.recognises(setup->map_text),
        .knobs = setup->settings.knobs,
        .seed = setup->seed,
        .person = setup->person,
        .arena = &setup->arena,
        .setup = setup,
    };
    if (!loading.foreign &&
        !mapfile_parse(&loading.file, loading.name, loading.text, loading.arena, error))
        return false;
    for (int32_t i = 0; i < loading.file.entry_count; i++)
        if (!apply_entry(&loading, &loading.file.entries[i], error))
            return false;
    if (!game->rules.load(&loading, error))
        return false;
    const char *slash = strrchr(setup->map_name, '/');
    setup->title = loading.title ? loading.title : slash ? slash + 1 : setup->map_name;
    setup->map_is_scripted = loading.text != setup->map_text;
    setup->map_text = loading.text;
    setup->census = loading.census;
    setup->data = loading.data;

    setup->world_size = loading.world_size;
    setup->mind_size = loading.mind_size;
    return true;
}

static bool build(struct setup *setup, const struct spec *spec, struct error *error)
{
    const struct game *game = spec->game;
    if (setup->knob_count > KNOB_LIMIT)
        return error_set(error, "%s has more than %d knobs", game->name, KNOB_LIMIT);
    if (!settle(setup, spec, error))
        return false;

    const char *name = spec->map ? spec->map : game->presets[spec->preset].map;
    struct buffer fetched = {0};
    const bool found = spec->map_text || fetch_map(setup, &name, &fetched, error);
    const char *text = spec->map_text ? spec->map_text : buffer_text(&fetched);
    char *safe_name = arena_text(&setup->arena, name, strlen(name));
    text_make_safe(safe_name);
    setup->map_name = safe_name;
    setup->map_text = arena_text(&setup->arena, text, strlen(text));
    buffer_free(&fetched);
    return found && load_map(setup, spec, error) && roles_cast(setup, error);
}

struct setup *setup_new(const struct spec *spec, struct error *error)
{
    const struct game *game = spec->game;
    struct setup *setup = memory_new(1, sizeof *setup);
    setup->game = game;

    setup->seed = spec->seed;
    setup->preset = spec->preset;
    setup->person = spec->person;
    setup->rules_revision = spec->rules_revision;
    setup->engine_revision = spec->engine_revision;
    setup->knob_count = TABLE_COUNT(game->knobs);
    memcpy(setup->programs, spec->programs, sizeof setup->programs);
    for (const struct verb *verb = game->verbs; verb->name; verb++)
        setup->hold_count = int_max(setup->hold_count, verb->hold);
    if (build(setup, spec, error))
        return setup;
    setup_free(setup);
    return NULL;
}

void setup_free(struct setup *setup)
{
    if (!setup)
        return;
    arena_free(&setup->arena);
    free(setup->seats.items);
    free(setup->brain_knobs.items);
    free(setup->warnings.items);
    free(setup);
}

struct spec setup_spec(const struct setup *setup)
{
    struct spec spec = {.game = setup->game,
                        .map = setup->map_name,
                        .map_text = setup->map_text,
                        .seed = setup->seed,
                        .preset = setup->preset,
                        .person = setup->person,
                        .programs = {setup->programs[ALLY], setup->programs[ENEMY]},
                        .recorded = true,
                        .rules_revision = setup->rules_revision,
                        .engine_revision = setup->engine_revision,
                        .given = setup->settings};
    memset(spec.given.knob_locked, true, sizeof spec.given.knob_locked);
    memset(spec.given.brain_locked, true, sizeof spec.given.brain_locked);
    return spec;
}

void spec_keep_map(struct spec *spec, const struct setup *setup)
{
    if (setup_is_generated(setup) || setup->map_is_scripted)
        return;
    spec->map = setup->map_name;
    spec->map_text = setup->map_text;
}

int32_t setup_role(const struct setup *setup, const struct brain *brain, int32_t side)
{
    for (int32_t i = 0; i < setup->settings.known_count; i++)
        if (setup->settings.known[i] == brain)
            return 2 * i + side;
    return -1;
}

const char *setup_side_name(const struct setup *setup, int32_t side)
{
    return setup->programs[side] ? "program" : setup->settings.brains[side]->name;
}

bool setup_is_generated(const struct setup *setup)
{
    return setup->game->rules.generate && strcasecmp(setup->map_name, "random") == 0;
}

const char *setup_name(const struct setup *setup, int32_t target)
{
    if (target >= 0 && target < setup->seats.count)
        return setup->seats.items[target].id.text;
    if (target < NOBODY && THING(target) < TABLE_COUNT(setup->game->things))
        return setup->game->things[THING(target)];
    return "nobody";
}

const char *setup_title(const struct setup *setup, int32_t target)
{
    if (target >= 0 && target < setup->seats.count)
        return setup->seats.items[target].name.text;
    const char *const *titles = setup->game->drawing.thing_names;
    return target < NOBODY && THING(target) < TABLE_COUNT(titles) ? titles[THING(target)]
                                                                  : setup_name(setup, target);
}

int32_t setup_find(const struct setup *setup, const char *name, struct error *error)
{
    const int32_t first = THING(TABLE_COUNT(setup->game->things) - 1);
    for (int32_t i = first; i < setup->seats.count; i++)
        if (i != NOBODY && strcasecmp(setup_name(setup, i), name) == 0)
            return i;
    /* Titles may differ by case alone, as tactics' two sides do, so the exact one comes first. */
    for (int32_t exact = 1; exact >= 0; exact--)
        for (int32_t i = 0; i < setup->seats.count; i++)
            if ((exact ? strcmp : strcasecmp)(setup_title(setup, i), name) == 0)
                return i;
    if (error) {
        struct guess guess = {.typed = name};
        for (int32_t i = first; i < setup->seats.count; i++)
            if (i != NOBODY)
                guess_offer(&guess, setup_name(setup, i));
        error_unknown(error, "agent", &guess);
    }
    return NOBODY;
}

int32_t loading_agent(struct loading *loading, const char *id, struct seat seat)
{
    struct setup *setup = loading->setup;
    char stem[25];
    snprintf(stem, sizeof stem, "%s", *id ? id : "agent");
    for (char *c = stem; *(c += strspn(c, TEXT_PLAIN_NAME));)
        *c = '_';

    /* No stem holds '#', so counting those that share it gives a free number. */
    const size_t length = strlen(stem);
    int32_t copies = strcasecmp(stem, "nobody") == 0 || TABLE_FIND(setup->game->things, stem) >= 0;
    for (int32_t i = 0; i < setup->seats.count; i++) {
        const char *other = setup->seats.items[i].id.text;
        copies += !strncasecmp(other, stem, length) && (!other[length] || other[length] == '#');
    }
    if (copies > 0)
        snprintf(seat.id.text, sizeof seat.id.text, "%s#%u", stem, (uint16_t)(copies + 1));
    else
        seat.id = word_of(stem);
    seat.name = seat.name.text[0] ? seat.name : seat.id;
    text_make_safe(seat.name.text);
    seat.brain = seat.brain ? seat.brain : loading_brain(loading, seat.side);
    for (int32_t i = 0; i < setup->settings.seating_count; i++)
        if (strcasecmp(setup->settings.seatings[i].id.text, seat.id.text) == 0) {
            seat.brain = setup->settings.seatings[i].brain;
            seat.own_brain = true;
        }
    seat.body = seat.brain->body;
    *LIST_PUSH(setup->seats) = seat;
    return setup->seats.count - 1;
}

const struct brain *loading_brain(const struct loading *loading, int32_t side)
{
    return loading->setup->settings.brains[side];
}

const struct brain *loading_marked_brain(const struct loading *loading, const char *marker)
{
    const struct setup *setup = loading->setup;

    for (int32_t i = 0; i < setup->settings.known_count; i++)
        if (brain_has_marker(setup->settings.known[i], marker))
            return setup->settings.known[i];
    return library_find_marked(setup->game, marker);
}

bool loading_set(struct loading *loading, const char *name, const char *value, int32_t line,
                 struct error *error)
{
    struct setup *setup = loading->setup;
    return loading->recorded ||
           settings_set(&setup->settings, setup->game, name, value, false, error) ||
           error_place(error, loading->name, line);
}

void loading_warn(struct loading *loading, int32_t line, const char *format, ...)
{
    struct setup *setup = loading->setup;
    if (setup->warnings.count > WARNING_LIMIT)
        return;
    char text[400] = "and more, from here on";
    va_list args;
    va_start(args, format);
    if (setup->warnings.count < WARNING_LIMIT)
        vsnprintf(text, sizeof text, format, args);
    va_end(args);
    error_at(LIST_PUSH(setup->warnings), loading->name, line, "warning: %s", text);
}
