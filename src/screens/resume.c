#include <string.h>

#include "core/file.h"
#include "replay/playback.h"
#include "screens/app.h"

struct timeline *app_reopen(struct app *app, struct recording *recording, const char *path,
                            struct line *greeting, struct error *error)
{
    app->console.start_work();
    const bool read = recording_read(recording, app->all_games, path, error);
    recording->stop = app->options.stop;
    struct timeline *timeline = read ? playback_open(recording, TICK_LIMIT, error) : NULL;
    const bool damaged = !timeline;
    if (damaged && !error->too_new && !is_interrupted(recording->stop))
        timeline = playback_salvage(recording);
    app->gone = app->console.is_gone();
    if (is_interrupted(recording->stop) && !timeline)
        return NULL;
    if (damaged && !error->too_new)
        store_set_aside(path);
    if (!timeline)
        return NULL;
    *greeting = damaged ? line_of("The recording was damaged, so this is its good part.")
                : timeline->script.brains_from == timeline->end && timeline->end > 0
                    ? line_of("Resumed with fresh minds: %.150s.", playback_caveat(timeline).text)
                    : line_of("Resumed where you left it.");
    struct error ignored;
    timeline->stop = app->options.stop;
    /* Both fail while the copy that was cut off has yet to notice, and still holds the file. */
    if (damaged || !recorder_append(timeline, recording))
        recorder_attach(timeline, path, recording->notes, &ignored);
    return timeline;
}

bool app_resume(struct app *app, const char *path, struct error *error)
{
    struct recording recording = {0};
    struct line greeting;
    struct timeline *timeline =
        app_open(app, error) ? app_reopen(app, &recording, path, &greeting, error) : NULL;
    const bool ok =
        timeline && app_play_on(app, timeline, recording.notes,
                                line_of("%.180s p goes on.", greeting.text).text, error);
    recording_free(&recording);
    return ok || (!timeline && app->gone);
}

/* A run that was killed in mid-match was last heard of in that match's recording. */
static int64_t last_played(const struct run *run, const struct stored_list *list)
{
    for (int32_t i = 0; run->recording.text[0] && i < list->all.count; i++)
        if (strstr(list->all.items[i].path.data, run->recording.text))
            return fix_max(run->written, list->all.items[i].written);
    return run->written;
}

static bool is_in_game(const struct run *run, const struct game *game)
{
    return run->only == game || strstr(run->recording.text, line_of("-%s-", game->name).text);
}

struct unfinished app_find_unfinished(const struct app *app, const struct game *game)
{
    struct unfinished latest = {.list = store_list(), .run.games = app->games};
    latest.stored = store_unfinished(&latest.list, game, app->options.kiosk);
    if (!run_load_latest(&latest.run, true, app->options.kiosk) ||
        (game && !is_in_game(&latest.run, game)) ||
        (latest.stored && latest.stored->written > last_played(&latest.run, &latest.list)))
        run_free(&latest.run);
    return latest;
}

void app_free_unfinished(struct unfinished *unfinished)
{
    store_list_free(&unfinished->list);
    run_free(&unfinished->run);
}

/* One that is damaged from its start is set aside, and the next is offered. */
bool app_resume_latest(struct app *app, const struct game *game, struct error *error)
{
    for (;;) {
        struct unfinished latest = app_find_unfinished(app, game);
        const bool resumes = latest.run.depth == 0 && latest.stored;
        const bool ok = latest.run.depth > 0 ? app_gauntlet(app, &latest.run, error)
                        : resumes            ? app_resume(app, latest.stored->path.data, error)
                                  : error_set(error, "there is no unfinished %s%smatch to resume",
                                              game ? game->name : "", game ? " " : "");
        const bool set_aside = !ok && resumes && file_is_vacant(latest.stored->path.data);
        app_free_unfinished(&latest);
        if (!set_aside)
            return ok;
        error_set(&app->warning, "warning: a damaged recording was set aside: %.900s", error->text);
    }
}
