#include <string.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/match_options.h"
#include "cli/stage.h"
#include "replay/playback.h"
#include "store/store.h"

struct timeline *stage_reopen(struct recording *recording, const char *path, struct error *error)
{
    if (!recording_read(recording, games, path, error))
        return NULL;
    struct timeline *timeline = playback_open(recording, TICK_LIMIT, error);
    struct error ignored;
    /* It fails while the copy that was cut off has yet to notice, and still holds the file. */
    if (timeline)
        recorder_attach(timeline, path, recording->notes, &ignored);
    return timeline;
}

/* What Enter leads to after a resumed match. */
static struct spec spec_after(const struct recording *recording)
{
    const struct setup *setup = recording->setup;
    struct spec spec = spec_of(setup->game);
    spec.map = setup->map_name;
    spec.preset = setup->preset;
    spec.person = setup->person;
    if (TABLE_FIND(setup->game->maps, setup->map_name) < 0 && !setup_is_generated(setup))
        spec.map_text = setup->map_text;
    return spec;
}

bool stage_resume(struct stage *stage, const char *path, struct error *error)
{
    struct recording recording = {0};
    struct timeline *timeline =
        stage_open(stage, error) ? stage_reopen(&recording, path, error) : NULL;
    bool ok = timeline;
    if (ok) {
        struct session *session =
            session_new(timeline, stage_match_options(stage, recording.setup, recording.notes));
        inspector_open(session);
        if (timeline->script.brains_from == timeline->end && timeline->end > 0)
            session_say(session, "Resumed with fresh minds: an older AI played this. p goes on.");
        else
            session_say(session, "Resumed where you left it. p goes on.");
        ok = stage_play_on(stage, session, spec_after(&recording), error);
    }
    recording_free(&recording);
    return ok;
}

/* A run that was killed in mid-match was last heard of in that match's recording. */
static int64_t last_played(const struct run *run, const struct stored_list *list)
{
    for (int32_t i = 0; run->recording.text[0] && i < list->all.count; i++)
        if (strstr(list->all.items[i].path.data, run->recording.text))
            return fix_max(run->written, list->all.items[i].written);
    return run->written;
}

struct unfinished stage_find_unfinished(const struct game *game)
{
    struct unfinished latest = {.list = store_list(), .run.games = games};
    latest.stored = store_unfinished(&latest.list, game);
    if (!run_load_latest(&latest.run, true) || (game && run_game(&latest.run) != game) ||
        (latest.stored && latest.stored->written > last_played(&latest.run, &latest.list)))
        run_free(&latest.run);
    return latest;
}

void stage_free_unfinished(struct unfinished *unfinished)
{
    store_list_free(&unfinished->list);
    run_free(&unfinished->run);
}

bool stage_resume_latest(struct stage *stage, const struct game *game, struct error *error)
{
    struct unfinished latest = stage_find_unfinished(game);
    bool ok;
    if (latest.run.depth > 0)
        ok = stage_gauntlet(stage, &latest.run, error);
    else if (latest.stored)
        ok = stage_resume(stage, latest.stored->path.data, error);
    else
        ok = error_set(error, "there is no unfinished %s%smatch to resume", game ? game->name : "",
                       game ? " " : "");
    stage_free_unfinished(&latest);
    return ok;
}

enum status command_resume(const struct request *request)
{
    struct error error = {0};
    struct stage stage;
    const struct game *game = NULL;
    const bool ok =
        stage_start(&stage, request, &error) &&
        (request->words.count == 0 || (game = request_game(request->words.items[0], &error))) &&
        stage_resume_latest(&stage, game, &error);
    return stage_end(&stage, ok, &error);
}
