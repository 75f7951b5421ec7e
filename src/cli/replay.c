#include "cli/commands.h"
#include "cli/games.h"
#include "cli/stage.h"
#include "replay/playback.h"

bool stage_replay(struct stage *stage, const char *path, int32_t at, struct error *error)
{
    struct recording recording;
    struct timeline *timeline = NULL;
    struct line notice = {""};
    if (recording_read(&recording, games, path, error) &&
        request_tick_within(at, &recording, error))
        timeline = playback_open(&recording, TICK_LIMIT, error);
    /* The good part of a damaged recording can still be looked at, by asking for a tick in it. */
    struct error ignored;
    if (!timeline && recording.setup && !error->usage && at >= 0 && recording.whole &&
        (timeline = playback_open(&recording, at, &ignored)))
        notice = line_of("The recording is damaged after this tick.");
    bool ok = timeline;
    if (ok) {
        struct session_options options = stage->options;
        options.notes = recording.notes;
        options.replay = true;
        struct session *session = session_new(timeline, options);
        timeline_seek(timeline, int_max(0, at));
        inspector_open(session);
        session_say(session, "%s", notice.text[0] ? notice.text : playback_caveat(timeline).text);
        ok = stage_run(stage, session, error);
        session_free(session);
    }
    recording_free(&recording);
    return ok;
}

enum status command_replay(const struct request *request)
{
    struct error error = {0};
    struct stage stage;
    int64_t at = -1;
    const bool ok = stage_start(&stage, request, &error) &&
                    request_int(request, OPTION_AT, 0, TICK_LIMIT, &at, &error) &&
                    stage_replay(&stage, request->words.items[0], (int32_t)at, &error);
    return stage_end(&stage, ok, &error);
}
