#include "match/setup.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/file.h"
#include "core/text.h"

enum { WARNING_LIMIT = 200 };

const char *const preset_names[] = {"easy", "normal", "hard", "classic", NULL};

static const char *const side_names[] = {"ally", "enemy", NULL};

struct spec spec_of(const struct game *game)
{
    return (struct spec){
        .game = game, .preset = PRESET_NORMAL, .rules_revision = game->rules_revision};
}

/* A firm value always applies; another only where there is no firm one. */
static bool settings_set(struct settings *settings, const struct game *game, const char *name,
                         const char *text, bool firm, struct error *error)
{
    const int32_t side = TABLE_FIND(side_names, name);
    if (side >= 0) {
        const int32_t brain = TABLE_NEED(game->brains, text, "brain", error);
        if (brain < 0)
            return false;
        if (!(game->brains[brain].sides & (side == ALLY ? SIDE_ALLY : SIDE_ENEMY)))
            return error_set(error, "'%s' is a brain for the %s side only", text,
                             side_names[!side]);
        if (firm || !settings->brain_firm[side])
            settings->brains[side] = brain;
        settings->brain_firm[side] |= firm;
        return true;
    }
    fix value;
    const int32_t knob = TABLE_NEED(game->knobs, name, "knob", error);
    if (knob < 0 || !knob_parse(&game->knobs[knob], text, &value, error))
        return false;
    if (firm || !settings->knob_firm[knob])
        settings->knobs[knob] = value;
    settings->knob_firm[knob] |= firm;
    return true;
}

static bool settings_set_all(struct settings *settings, const struct game *game, const char *words,
                             bool firm, struct error *error)
{
    struct buffer copy = {0};
    buffer_put(&copy, words ? words : "");
    bool ok = true;
    for (char *rest = copy.data, *word; ok && (word = text_next_word(&rest));) {
        char *sign = strchr(word, '=');
        if (sign)
            *sign = '\0';
        ok = sign ? settings_set(settings, game, word, sign + 1, firm, error)
                  : error_set(error, "expected KNOB=VALUE, not '%.60s'", word);
    }
    buffer_free(&copy);
    return ok;
}

bool spec_set(struct spec *spec, const char *name, const char *value, struct error *error)
{
    return settings_set(&spec->given, spec->game, name, value, true, error);
}

bool spec_set_all(struct spec *spec, const char *settings, struct error *error)
{
    return settings_set_all(&spec->given, spec->game, settings, true, error);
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
    if (!settings_set_all(settings, game, preset->settings, false, error) ||
        !settings_set_all(settings, game, preset->firm, true, error))
        return false;
    for (int32_t i = 0; i < setup->knob_count; i++)
        if (spec->given.knob_firm[i]) {
            settings->knobs[i] = spec->given.knobs[i];
            settings->knob_firm[i] = true;
        }
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (spec->given.brain_firm[side]) {
            settings->brains[side] = spec->given.brains[side];
            settings->brain_firm[side] = true;
        }
    return true;
}

static bool fetch_map(const struct setup *setup, const char *name, struct buffer *text,
                      struct error *error)
{
    const struct game *game = setup->game;
    if (game->generate && strcasecmp(name, "random") == 0) {
        game->generate(setup->seed, setup->settings.knobs, text);
        return true;
    }
    struct guess guess = {.typed = name};
    for (const struct shipped_map *map = shipped_maps; map->game; map++) {
        if (strcmp(map->game, game->name) != 0)
            continue;
        if (strcasecmp(map->name, name) == 0) {
            buffer_put(text, (const char *)map->text);
            return true;
        }
        guess_offer(&guess, map->name);
    }
    if (file_is_named(name))
        return text_read_file(name, TEXT_MAP_LIMIT, text, error);
    if (game->generate)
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
    if (TABLE_FIND(game->knobs, entry->key) >= 0 || TABLE_FIND(side_names, entry->key) >= 0) {
        const struct map_entry *last = mapfile_find(&loading->file, entry->key);
        if (strcasecmp(last->value, entry->value) != 0)
            return error_at(error, loading->name, last->line,
                            "%s is set again, to another value than on line %d", entry->key,
                            entry->line);
        return loading_set(loading, entry->key, entry->value, entry->line, error);
    }
    struct guess guess = {.typed = entry->key};
    for (int32_t i = 0; common[i]; i++)
        guess_offer(&guess, common[i]);
    for (int32_t i = 0; game->map_keys && game->map_keys[i]; i++)
        guess_offer(&guess, game->map_keys[i]);
    for (int32_t i = 0; game->knobs[i].name; i++)
        guess_offer(&guess, game->knobs[i].name);
    error_unknown(error, "key", &guess);
    return error_place(error, loading->name, entry->line);
}

static bool load_map(struct setup *setup, bool recorded, struct error *error)
{
    const struct game *game = setup->game;
    struct loading loading = {
        .name = setup->map_name,
        .text = setup->map_text,
        .recorded = recorded,
        .foreign = game->recognises && game->recognises(setup->map_text),
        .knobs = setup->settings.knobs,
        .brains = setup->settings.brains,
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
    if (!game->load(&loading, error))
        return false;
    const char *slash = strrchr(setup->map_name, '/');
    setup->title = loading.title ? loading.title : slash ? slash + 1 : setup->map_name;
    setup->map_text = loading.text;
    setup->census = loading.census;
    setup->data = loading.data;
    setup->scratch = loading.scratch;
    setup->world_size = loading.world_size;
    setup->mind_size = loading.mind_size;
    return true;
}

static bool build(struct setup *setup, const struct spec *spec, struct error *error)
{
    const struct game *game = spec->game;
    if (setup->knob_count > KNOB_LIMIT)
        return error_set(error, "%s has more than %d knobs", game->name, KNOB_LIMIT);
    const char *knob_names[KNOB_LIMIT + 1] = {NULL};
    for (int32_t i = 0; i < setup->knob_count; i++)
        knob_names[i] = game->knobs[i].name;
    if (!program_link(&setup->program, &game->ai, knob_names, &setup->arena, error) ||
        !settle(setup, spec, error))
        return false;

    const char *name = spec->map ? spec->map : game->presets[spec->preset].map;
    struct buffer fetched = {0};
    const bool found = spec->map_text || fetch_map(setup, name, &fetched, error);
    const char *text = spec->map_text ? spec->map_text : buffer_text(&fetched);
    char *safe_name = arena_text(&setup->arena, name, strlen(name));
    text_make_safe(safe_name);
    setup->map_name = safe_name;
    setup->map_text = arena_text(&setup->arena, text, strlen(text));
    buffer_free(&fetched);
    return found && load_map(setup, spec->recorded, error);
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
    setup->knob_count = TABLE_COUNT(game->knobs);
    setup->timer_count = TABLE_COUNT(game->timers);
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
    free(setup->warnings.items);
    free(setup);
}

bool setup_is_generated(const struct setup *setup)
{
    return setup->game->generate && strcasecmp(setup->map_name, "random") == 0;
}

const char *setup_name(const struct setup *setup, int32_t target)
{
    if (target >= 0 && target < setup->seats.count)
        return setup->seats.items[target].id.text;
    if (target < NOBODY && THING(target) < TABLE_COUNT(setup->game->things))
        return setup->game->things[THING(target)];
    return "nobody";
}

int32_t setup_find(const struct setup *setup, const char *name, struct error *error)
{
    const int32_t first = THING(TABLE_COUNT(setup->game->things) - 1);
    for (int32_t i = first; i < setup->seats.count; i++)
        if (i != NOBODY && strcasecmp(setup_name(setup, i), name) == 0)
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

int32_t loading_agent(struct loading *loading, const char *id, bool playable)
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
    struct seat *seat = LIST_PUSH(setup->seats);
    *seat = (struct seat){.playable = playable};
    if (copies > 0)
        snprintf(seat->id.text, sizeof seat->id.text, "%s#%u", stem, (uint16_t)(copies + 1));
    else
        snprintf(seat->id.text, sizeof seat->id.text, "%s", stem);
    return setup->seats.count - 1;
}

bool loading_set(struct loading *loading, const char *name, const char *value, int32_t line,
                 struct error *error)
{
    struct setup *setup = loading->setup;
    return settings_set(&setup->settings, setup->game, name, value, false, error) ||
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
