#include "cli/match_options.h"

#include <string.h>
#include <strings.h>

#include "cli/games.h"
#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"
#include "match/catalog.h"
#include "session/observe.h"
#include "store/file_kind.h"

const struct game *request_game(const char *name, struct error *error)
{
    const struct game *game = catalog_find(games, name, error);
    if (!game)
        file_kind_redirect(games, name, error);
    error->usage = !game;
    return game;
}

const struct game *request_game_of_brain(const char *path, struct error *error)
{
    struct buffer text = {0};
    const struct game *game = NULL;
    bool ok = text_read_file(path, BRAIN_BYTE_LIMIT, &text, error);
    ok = ok && (brain_is_one(buffer_text(&text)) ||
                error_set(error, "%s: not a brain, which starts with 'game NAME'", path));
    for (char *rest = text.data, *line; ok && !game && (line = text_next_line(&rest));) {
        const char *key = text_next_word(&line), *name = text_next_word(&line);
        if (key && strcasecmp(key, "game") == 0)
            ok = (game = request_game(name ? name : "", error));
    }
    buffer_free(&text);
    return game;
}

bool request_preset(const struct request *request, struct spec *spec, struct error *error)
{
    const char *text = request_value(request, OPTION_PRESET);
    const int32_t preset = text ? TABLE_NEED(preset_names, text, "preset", error) : PRESET_NORMAL;
    if (preset < 0)
        return request_blame(OPTION_PRESET, error);
    spec->preset = (enum preset_name)preset;
    return true;
}

const char *program_command_of(const char *word)
{
    return strncmp(word, "exec:", strlen("exec:")) == 0 ? word + strlen("exec:") : NULL;
}

const struct brain *brain_named(const struct game *game, const char *word, struct error *error)
{
    if (program_command_of(word)) {
        error_set(error, "a program plays a whole side, from the start of a match");
        error->usage = true;
        return NULL;
    }
    const struct brain *brain = library_find(game, word, error);
    if (!brain && !file_is_vacant(line_of("%s.brain", word).text))
        error_set(error, "unknown brain '%.60s'; did you mean the file %.60s.brain?", word, word);
    error->usage = !brain;
    return brain || !file_is_named(word) ? brain : library_read_file(game, word, error);
}

bool spec_give_side(struct spec *spec, int32_t side, const char *word, struct error *error)
{
    spec->commands[side] = program_command_of(word);
    spec->programs[side] = spec->commands[side];
    const struct brain *brain = spec->programs[side] ? NULL : brain_named(spec->game, word, error);
    if (!brain && !spec->programs[side])
        return false;
    const bool ok =
        brain ? settings_give_brain(&spec->given, side, brain, true, error)
              : *spec->commands[side] || error_set(error, "expected a command after 'exec:'");
    error->usage = !ok;
    return ok;
}

bool spec_set_typed(struct spec *spec, const char *settings, struct error *error)
{
    const char *sign = strchr(settings, '=');
    const int32_t side =
        sign ? TABLE_FIND(side_names, line_of("%.*s", (int)(sign - settings), settings).text) : -1;
    if (side >= 0 && (program_command_of(sign + 1) || !strchr(sign + 1, '=')))
        return spec_give_side(spec, side, sign + 1, error);
    const bool ok = spec_set_all(spec, settings, error);
    error->usage = !ok;
    return ok;
}

const struct brain *seating_named(const struct game *game, const char *text, struct word *id,
                                  struct error *error)
{
    const char *sign = strchr(text, '=');
    if (sign) {
        *id = word_of(line_of("%.*s", (int)(sign - text), text).text);
        return brain_named(game, sign + 1, error);
    }
    error_set(error, "expected AGENT=BRAIN, not '%.60s'", text);
    error->usage = true;
    return NULL;
}

/* A mistake in a file names that file, not the option. */
static bool blame(enum option_name name, struct error *error)
{
    return error->usage && request_blame(name, error);
}

static bool read_senses(const struct request *request, struct spec *spec, struct error *error)
{
    const char *text;
    for (int32_t at = 0, count = 0; (text = request_next(request, OPTION_SENSE, &at)); count++) {
        if (count == SPEC_SENSE_LIMIT)
            return error_set(error, "more than the limit of %d senses", SPEC_SENSE_LIMIT);
        if (!(spec->senses[count] = observe_sense(spec->game, text, error)))
            return false;
        for (int32_t i = 0; i < count; i++)
            if (strcmp(spec->senses[i]->name, spec->senses[count]->name) == 0)
                return error_set(error, "%s is given twice", spec->senses[i]->name);
    }
    return true;
}

bool request_bare_spec(const struct request *request, struct spec *spec, struct error *error)
{
    const struct game *game =
        request_game(request->words.items[request->command == COMMAND_LIST], error);
    if (!game)
        return false;
    *spec = spec_of(game);
    spec->map = request_value(request, OPTION_MAP);
    int64_t seed = clock_random_seed(), timeout = 0;
    if (!request_int(request, OPTION_TIMEOUT, 1, 86400, &timeout, error) ||
        !request_int(request, OPTION_SEED, 0, UINT32_MAX, &seed, error) ||
        !request_preset(request, spec, error))
        return false;
    spec->seed = (uint32_t)seed;
    spec->patience_ms = (int32_t)timeout * 1000;
    spec->keeps_running = request_value(request, OPTION_KEEP_RUNNING);
    if (!read_senses(request, spec, error))
        return request_blame(OPTION_SENSE, error);
    const char *text;
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        const enum option_name option = side == ALLY ? OPTION_ALLY : OPTION_ENEMY;
        if ((text = request_value(request, option)) && !spec_give_side(spec, side, text, error))
            return blame(option, error);
    }
    for (int32_t at = 0; (text = request_next(request, OPTION_SEAT, &at));) {
        struct word id;
        if (request->command == COMMAND_HOST && !strchr(text, '='))
            continue; /* the host's own seat */
        const struct brain *brain = seating_named(game, text, &id, error);
        if (!brain || !settings_seat(&spec->given, id.text, brain, error))
            return blame(OPTION_SEAT, error);
    }
    return true;
}

bool request_settings(const struct request *request, struct spec *spec, struct error *error)
{
    const char *text;
    for (int32_t at = 0; (text = request_next(request, OPTION_SET, &at));)
        if (!spec_set_all(spec, text, error))
            return request_blame(OPTION_SET, error);
    return true;
}

bool request_spec(const struct request *request, struct spec *spec, struct error *error)
{
    return request_bare_spec(request, spec, error) && request_settings(request, spec, error);
}

bool request_seeds(const struct request *request, int64_t *first, int64_t *last,
                   struct error *error)
{
    const char *text = request_value(request, OPTION_SEEDS);
    if (text && request_value(request, OPTION_SEED)) {
        error_set(error, "give either it or --seed");
        return request_blame(OPTION_SEEDS, error);
    }
    if (!text)
        text = request_value(request, OPTION_SEED) ? request_value(request, OPTION_SEED) : "1-100";
    struct line range = line_of("%s", text);
    char *dash = strchr(range.text, '-');
    if (dash)
        *dash = '\0';
    if (text_to_int(range.text, 0, UINT32_MAX, first) &&
        text_to_int(dash ? dash + 1 : range.text, *first, UINT32_MAX, last))
        return true;
    error_set(error, "expected A-B, rising within 0 to 4294967295, not '%.40s'", text);
    return request_blame(OPTION_SEEDS, error);
}
