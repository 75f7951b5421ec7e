#include "screens/opening.h"

#include "replay/playback.h"
#include "store/file_kind.h"

static bool read_until(struct opening *opening, const struct game *const *games, const char *path,
                       int32_t at, int32_t until, interrupter *stop, struct error *error)
{
    struct recording *recording = &opening->recording;
    *opening = (struct opening){0};
    const bool read = recording_read(recording, games, path, error);
    if (!read && !recording_is_one(path))
        file_kind_redirect(games, path, error);
    recording->stop = stop;
    if (read && !recording_has_tick(at, recording, error))
        return false;
    if (read && (opening->timeline = playback_open(recording, until, error))) {
        opening->notice = playback_caveat(opening->timeline);
        opening->is_partly_read = until < recording->length;
        return true;
    }
    opening->timeline = at >= 0 ? playback_salvage(recording) : NULL;
    if (opening->timeline)
        opening->notice =
            line_of("The recording is damaged after tick %d.", opening->timeline->end);
    return opening->timeline && at <= opening->timeline->end;
}

bool opening_read(struct opening *opening, const struct game *const *games, const char *path,
                  int32_t at, interrupter *stop, struct error *error)
{
    return read_until(opening, games, path, at, TICK_LIMIT, stop, error);
}

bool opening_read_to(struct opening *opening, const struct game *const *games, const char *path,
                     int32_t at, int32_t last, interrupter *stop, struct error *error)
{
    return read_until(opening, games, path, at, last + 30 * TICKS_PER_SECOND, stop, error);
}

bool opening_inspect(struct opening *opening, const char *id, struct session_options options,
                     int32_t at, struct error *error)
{
    const int32_t agent = id ? setup_find(opening->recording.setup, id, error) : NOBODY;
    if (id && agent < 0) {
        if (agent != NOBODY)
            error_set(error, "'%s' is no agent", id);
        return error_of_option(error, "--agent");
    }
    options.notes = opening->recording.notes;
    options.replay = true;
    options.file_ticks = opening->is_partly_read ? opening->recording.length : 0;
    /* The good part of a damaged file is not all of it. */
    options.file = opening->timeline->end == opening->recording.length && opening->recording.whole
                       ? opening->recording.name
                       : NULL;
    struct match_screen *screen = opening->screen =
        match_screen_new(session_new(opening->timeline, options), (struct captions){0});
    opening->timeline = NULL;
    timeline_seek(screen->session->timeline, int_max(0, at));
    match_screen_inspect(screen);
    note_open_recording(screen, at);
    if (id) {
        screen->inspector.agent = agent;
        inspector_refresh(&screen->inspector);
    }
    session_say(screen->session, "%s", opening->notice.text);
    return true;
}

void opening_close(struct opening *opening)
{
    if (opening->screen)
        match_screen_free(opening->screen);
    timeline_free(opening->timeline);
    recording_free(&opening->recording);
}
