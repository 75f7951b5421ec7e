#include <stdio.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "cli/scen.h"
#include "core/text.h"
#include "match/catalog.h"
#include "replay/playback.h"

struct verdict {
    const char *kind;
    const struct game *game;
    struct line words;
    struct census census;
};

static bool check_map(const char *path, struct verdict *verdict, struct error *error)
{
    struct buffer text = {0};
    struct setup *setup = NULL;
    verdict->kind = "map";
    if (text_read_file(path, TEXT_MAP_LIMIT, &text, error) &&
        (verdict->game = catalog_game_of_map(games, path, text.data, error))) {
        struct spec spec = spec_of(verdict->game);
        spec.map = path;
        spec.map_text = text.data;
        setup = setup_new(&spec, error);
    }
    buffer_free(&text);
    if (!setup)
        return false;
    output_warnings(setup);
    verdict->words = line_of("%s map, %d agents", verdict->game->name, setup->seats.count);
    verdict->census = setup->census;
    if (setup->census.name)
        line_add(&verdict->words, ", %d %s", setup->census.count, setup->census.name);
    if (setup->warnings.count > 0)
        line_add(&verdict->words, ", %d warnings", setup->warnings.count);
    setup_free(setup);
    return true;
}

static bool check_recording(const char *path, struct verdict *verdict, struct error *error)
{
    struct recording recording;
    struct timeline *by_orders = NULL, *by_brains = NULL;
    verdict->kind = "recording";
    if (recording_read(&recording, games, path, error) &&
        (by_orders = playback_run(&recording, FROM_ORDERS, TICK_LIMIT, error)) &&
        (by_brains = playback_run(&recording, FROM_BRAINS, TICK_LIMIT, error))) {
        output_caveat(path, by_brains);
        verdict->game = recording.setup->game;
        verdict->words = line_of("%s recording, %d ticks, %d hashes agree, %s%s",
                                 verdict->game->name, recording.length, recording.checkpoints.count,
                                 recording.finished ? "finished" : "unfinished",
                                 recording.cut_off ? ", cut off in its last line" : "");
    }
    timeline_free(by_orders);
    timeline_free(by_brains);
    recording_free(&recording);
    return by_brains;
}

static bool check_file(const char *path, bool json)
{
    struct verdict verdict = {0};
    struct error error = {0};
    const bool ok = (recording_is_one(path) ? check_recording : check_map)(path, &verdict, &error);
    struct buffer out = {0};
    if (json) {
        buffer_put(&out, "{\"type\":\"check\",\"file\":");
        json_string(&out, path);
        buffer_printf(&out, ",\"kind\":\"%s\",\"ok\":%s,\"message\":", verdict.kind,
                      ok ? "true" : "false");
        json_string(&out, ok ? verdict.words.text : error.text);
        if (verdict.census.name)
            buffer_printf(&out, ",\"%s\":%d", verdict.census.name, verdict.census.count);
        printf("%s}\n", out.data);
    } else if (ok) {
        buffer_printf(&out, "%s: ok: %s", path, verdict.words.text);
        text_make_safe(out.data);
        puts(out.data);
    }
    buffer_free(&out);
    if (!ok)
        output_error(&error);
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
