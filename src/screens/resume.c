#include <string.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/match_options.h"
#include "screens/app.h"
#include "core/file.h"
#include "replay/playback.h"
#include "term/terminal.h"

struct timeline *stage_reopen(struct stage *stage, struct recording *recording, const char *path,
                              struct line *greeting, struct error *error)
{
    terminal_start_work();
    const bool read = recording_read(recording, games, path, error);
    recording->stop = stage->options.stop;
    struct timeline *timeline = read ? playback_open(recording, TICK_LIMIT, error) : NULL;
    const bool damaged = !timeline;
    if (damaged && !error->too_new && !is_interrupted(recording->stop))
        timeline = playback_salvage(recording);
    stage->gone = terminal_is_gone();
    if (is_interrupted(recording->stop) && !timeline)
        return NULL;
    if (damaged && !error->too_new)
        store_set_aside(path);
    if (!timeline)
        return NULL;
    *greeting = damaged ? line_of("The recording was damaged, so this is its good part. p goes on.")
                : timeline->script.brains_from == timeline->end && timeline->end > 0
                    ? line_of("Resumed with fresh minds: %.150s. p goes on.",
                              playback_caveat(timeline).text)
                    : line_of("Resumed where you left it. p goes on.");
    struct error ignored;
    timeline->stop = stage->options.stop;
    /* Both fail while the copy that was cut off has yet to notice, and still holds the file. */
    if (damaged || !recorder_append(timeline, recording))
        recorder_attach(timeline, path, recording->notes, &ignored);
    return timeline;
}

bool stage_resume(struct stage *stage, const char *path, struct error *error)
{
    struct recording recording = {0};
    struct line greeting;
    struct timeline *timeline =
        stage_open(stage, error) ? stage_reopen(stage, &recording, path, &greeting, error) : NULL;
    const bool ok =
        timeline && stage_play_on(stage, timeline, recording.notes, greeting.text, error);
    recording_free(&recording);
    return ok || (!timeline && stage->gone);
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

struct unfinished stage_find_unfinished(const struct stage *stage, const struct game *game)
{
    struct unfinished latest = {.list = store_list(), .run.games = games};
    latest.stored = store_unfinished(&latest.list, game, stage->options.kiosk);
    if (!run_load_latest(&latest.run, true, stage->options.kiosk) ||
        (game && !is_in_game(&latest.run, game)) ||
        (latest.stored && latest.stored->written > last_played(&latest.run, &latest.list)))
        run_free(&latest.run);
    return latest;
}

void stage_free_unfinished(struct unfinished *unfinished)
{
    store_list_free(&unfinished->list);
    run_free(&unfinished->run);
}

/* One that is damaged from its start is set aside, and the next is offered. */
bool stage_resume_latest(struct stage *stage, const struct game *game, struct error *error)
{
    for (;;) {
        struct unfinished latest = stage_find_unfinished(stage, game);
        const bool resumes = latest.run.depth == 0 && latest.stored;
        const bool ok = latest.run.depth > 0 ? stage_gauntlet(stage, &latest.run, error)
                        : resumes            ? stage_resume(stage, latest.stored->path.data, error)
                                  : error_set(error, "there is no unfinished %s%smatch to resume",
                                              game ? game->name : "", game ? " " : "");
        const bool set_aside = !ok && resumes && file_is_vacant(latest.stored->path.data);
        stage_free_unfinished(&latest);
        if (!set_aside)
            return ok;
        error_set(&stage->warning, "warning: a damaged recording was set aside: %.900s",
                  error->text);
    }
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
