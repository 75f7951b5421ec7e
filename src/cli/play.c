/* ponder play, ponder watch */
#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "cli/stage.h"

/* Everything that can be wrong is found before a recording is started. */
static bool prepare(struct stage *stage, struct timeline *timeline, struct recording_notes notes,
                    struct error *error)
{
    const char *text;
    for (int32_t at = 0; (text = request_next(stage->request, OPTION_BREAK, &at));) {
        struct condition *condition = request_condition(OPTION_BREAK, text, timeline->match, error);
        if (!condition)
            return false;
        condition_free(condition);
    }
    if (!stage->open)
        output_warnings(timeline->setup);
    const char *path = request_value(stage->request, OPTION_RECORD);
    return (!path || recorder_may_write(path, error)) && stage_open(stage, error) &&
           (!path || recorder_attach(timeline, path, notes, error));
}

bool stage_play(struct stage *stage, struct spec spec, enum purpose purpose, struct error *error)
{
    struct setup *setup = setup_new(&spec, error);
    if (!setup)
        return false;
    if (TABLE_FIND(spec.game->maps, setup->map_name) < 0)
        purpose = PURPOSE_CUSTOM;
    const struct recording_notes notes = {purpose, stage->options.notes.tick_limit};
    struct timeline *timeline = timeline_new(setup, NULL);
    bool ok = prepare(stage, timeline, notes, error);
    if (ok) {
        const bool recorded_elsewhere = timeline->recorder;
        struct session *session = session_new(timeline, stage_match_options(stage, setup, notes));
        if (request_value(stage->request, OPTION_PAUSED))
            inspector_open(session);
        if (recorded_elsewhere)
            session_record(session, purpose);
        if (setup->warnings.count > 0)
            session_say(session, "%d warnings about this map: p, then V, shows them.",
                        setup->warnings.count);
        ok = stage_play_on(stage, session, spec, error);
    } else {
        timeline_free(timeline);
    }
    setup_free(setup);
    return ok;
}

enum status command_play(const struct request *request)
{
    struct error error = {0};
    struct stage stage;
    struct spec spec;
    bool ok = stage_start(&stage, request, &error) && request_spec(request, &spec, &error);
    if (ok) {
        const bool custom = request_value(request, OPTION_SET) ||
                            request_value(request, OPTION_ALLY) ||
                            request_value(request, OPTION_ENEMY);
        spec.person = request->command == COMMAND_PLAY;
        ok = stage_play(&stage, spec, custom ? PURPOSE_CUSTOM : PURPOSE_MATCH, &error);
    }
    return stage_end(&stage, ok, &error);
}
