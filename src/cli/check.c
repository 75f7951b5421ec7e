#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "cli/scen.h"
#include "core/file.h"
#include "core/text.h"
#include "future/puzzle.h"
#include "match/catalog.h"
#include "replay/playback.h"
#include "store/file_kind.h"

struct verdict {
    const char *path;
    struct buffer bytes, text;
    struct line words;
    struct census census;
    struct mistakes mistakes;
    bool told; /* what is wrong has been printed */
};

static bool check_map(struct verdict *verdict, struct error *error)
{
    const char *text = buffer_text(&verdict->text);
    if (verdict->bytes.length > TEXT_MAP_LIMIT)
        return error_at(error, verdict->path, 0, "larger than the limit of 16 MiB");
    if (text_starts_with_line(text, "version ") && !strchr(text, '='))
        return error_at(error, verdict->path, 0,
                        "this is a Moving AI scenario: try 'ponder check MAP --scen %s'",
                        verdict->path);
    const struct game *game = catalog_game_of_map(games, verdict->path, text, error);
    if (!game)
        return false;
    struct spec spec = spec_of(game);
    spec.map = verdict->path;
    spec.map_text = text;
    struct setup *setup = setup_new(&spec, error);
    if (!setup)
        return false;
    output_warnings(setup);
    const struct census census = verdict->census = setup->census;
    verdict->words =
        line_of("%s map, %d agent%s", game->name, setup->seats.count, plural(setup->seats.count));
    if (census.name)
        line_add(&verdict->words, ", %d %.*s", census.count,
                 (int)strlen(census.name) - (census.count == 1), census.name);
    if (setup->warnings.count > 0)
        line_add(&verdict->words, ", %d warning%s", setup->warnings.count,
                 plural(setup->warnings.count));
    setup_free(setup);
    return true;
}

static bool check_recording(struct verdict *verdict, struct error *error)
{
    struct recording recording;
    struct timeline *by_orders = NULL, *by_brains = NULL;
    const bool read = recording_parse(&recording, all_games, verdict->path, verdict->bytes.data,
                                      (size_t)verdict->bytes.length, error);
    recording.stop = output_progress;
    if (read && (by_orders = playback_run(&recording, FROM_ORDERS, TICK_LIMIT, error)) &&
        (by_brains = playback_run(&recording, FROM_BRAINS, TICK_LIMIT, error))) {
        output_caveat(verdict->path, by_brains);
        verdict->words =
            line_of("%s recording, %d ticks, %d hashes agree, %s%s", recording.setup->game->name,
                    recording.length, recording.checkpoints.count,
                    recording.finished ? "finished" : "unfinished",
                    recording.cut_off ? ", cut off in its last line" : "");
    }
    timeline_free(by_orders);
    timeline_free(by_brains);
    recording_free(&recording);
    return by_brains;
}

static bool check_brain(struct verdict *verdict, struct error *error)
{
    LIST(const struct language *) languages = {0};
    for (int32_t i = 0; i == 0 || games[i - 1];
         i++) /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        *LIST_PUSH(languages) = games[i] ? library_language(games[i]) : NULL;
    const char *text = buffer_text(&verdict->text);
    const struct mistakes *mistakes = &verdict->mistakes;
    struct brain *brain = brain_read(library_name_of_path(verdict->path).text, text, verdict->path,
                                     languages.items, &verdict->mistakes);
    struct buffer told = {0};
    for (int32_t i = 0; i < mistakes->all.count; i++)
        mistake_put(&told, &mistakes->all.items[i], verdict->path);
    fflush(stdout);
    fputs(buffer_text(&told), stderr);
    error_set(error, "%.*s", (int)strcspn(buffer_text(&told), "\n"), buffer_text(&told));
    verdict->told = true;
    buffer_free(&told);
    free(languages.items);
    if (!brain)
        return false;
    int32_t nodes = 0;
    for (int32_t i = 0; i < brain->chart_count; i++)
        nodes += brain->charts[i].node_count;
    verdict->words = line_of("%s brain, %d chart%s, %d node%s", brain->language->game,
                             brain->chart_count, plural(brain->chart_count), nodes, plural(nodes));
    if (mistakes->all.count > 0)
        line_add(&verdict->words, ", %d warning%s", mistakes->all.count,
                 plural(mistakes->all.count));
    brain_free(brain);
    return true;
}

static bool check_puzzle(struct verdict *verdict, struct error *error)
{
    struct puzzle puzzle;
    const bool ok = puzzle_parse(&puzzle, games, verdict->path, buffer_text(&verdict->text),
                                 output_progress, error);
    if (ok)
        verdict->words =
            line_of("%s puzzle, par %d, %s if left alone", puzzle.timeline->setup->game->name,
                    puzzle.terms.par,
                    puzzle_try(&puzzle, &(struct puzzle_moves){0}, NULL) ? "won" : "lost");
    puzzle_free(&puzzle);
    return ok;
}

static const struct {
    const char *name, *suffix;
    bool (*check)(struct verdict *verdict, struct error *error);
} kinds[] = {
    [FILE_MAP] = {"map", ".map", check_map},
    [FILE_RECORDING] = {"recording", ".ponder", check_recording},
    [FILE_BRAIN] = {"brain", ".brain", check_brain},
    [FILE_PUZZLE] = {"puzzle", ".puzzle", check_puzzle},
};

/* A file too broken to show its kind is taken at its name. */
static enum file_kind kind_of(const struct verdict *verdict)
{
    const char *dot = strrchr(verdict->path, '.');
    enum file_kind kind = file_kind_of(buffer_text(&verdict->text));
    for (int32_t i = FILE_BRAIN; kind == FILE_MAP && dot && i < COUNT(kinds); i++)
        kind = strcasecmp(dot, kinds[i].suffix) == 0 ? (enum file_kind)i : kind;
    return kind;
}

static void put_json(struct buffer *out, const struct verdict *verdict, enum file_kind kind,
                     const char *failure)
{
    json_record(out, "check");
    json_text(out, "file", verdict->path);
    json_text(out, "kind", kinds[kind].name);
    json_flag(out, "ok", !failure);
    json_text(out, "message", failure ? failure : verdict->words.text);
    if (verdict->census.name)
        json_whole(out, verdict->census.name, verdict->census.count);
    if (kind == FILE_BRAIN) {
        json_array(out, "mistakes");
        for (int32_t i = 0; i < verdict->mistakes.all.count; i++) {
            const struct mistake *mistake = &verdict->mistakes.all.items[i];
            json_object(out, NULL);
            if (mistake->file)
                json_text(out, "file", mistake->file);
            json_whole(out, "line", mistake->line);
            json_whole(out, "column", mistake->column);
            json_flag(out, "warning", mistake->is_warning);
            json_text(out, "message", mistake->message.text);
            json_end_object(out);
        }
        json_end_array(out);
    }
    json_end_record(out);
}

/* It is read only once, since it may be a pipe. */
static bool check_file(const char *path, bool json)
{
    struct verdict verdict = {.path = path};
    struct error error = {0};
    const int32_t limit =
        file_is_stream(path) || recording_is_one(path) ? RECORDING_SIZE_LIMIT : TEXT_MAP_LIMIT;
    const bool read = text_read_bytes(path, limit, &verdict.bytes, &error);
    bool ok = read && text_decode(path, buffer_text(&verdict.bytes), (size_t)verdict.bytes.length,
                                  &verdict.text, &error);
    const enum file_kind kind = kind_of(&verdict);
    text_warn_of_broken(path, buffer_text(&verdict.text));
    /* A recording's reader bears with what a crash leaves at its end. */
    ok = (ok || (read && kind == FILE_RECORDING)) && kinds[kind].check(&verdict, &error);
    struct buffer out = {0};
    if (json) {
        put_json(&out, &verdict, kind, ok ? NULL : error.text);
    } else if (ok) {
        buffer_printf(&out, "%s: ok: %s", path, verdict.words.text);
        text_make_safe(out.data);
        out.length = (int32_t)strlen(out.data);
        buffer_char(&out, '\n');
    }
    output_finish(&out);
    if (!ok && !verdict.told)
        output_error(&error);
    buffer_free(&verdict.bytes);
    buffer_free(&verdict.text);
    mistakes_free(&verdict.mistakes);
    return ok;
}

enum status command_check(const struct request *request)
{
    const bool json = request_value(request, OPTION_JSON);
    const char *scenario = request_value(request, OPTION_SCEN);
    if (scenario && request->words.count > 1) {
        struct error error;
        error_set(&error, "a scenario goes with one map");
        request_blame(OPTION_SCEN, &error);
        return output_error(&error);
    }
    if (scenario)
        return scen_check(request->words.items[0], scenario, json);
    bool ok = true;
    for (int32_t i = 0; i < request->words.count; i++)
        ok &= check_file(request->words.items[i], json);
    return ok ? STATUS_OK : STATUS_FAILED;
}
