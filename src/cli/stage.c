#include "cli/stage.h"

#include <stdio.h>
#include <string.h>

#include "cli/output.h"
#include "core/clock.h"
#include "core/file.h"
#include "term/terminal.h"

static bool read_speed(const struct request *request, fix *speed, struct error *error)
{
    const char *text = request_value(request, OPTION_SPEED);
    if (!text || (fix_parse(text, speed) && *speed >= FIX(0.05) && *speed <= FIX(100)))
        return true;
    error_set(error, "expected a number from 0.05 to 100, not '%.40s'", text);
    return request_blame(OPTION_SPEED, error);
}

static bool is_shipped(const char *name, const char *game)
{
    for (const struct shipped_file *map = shipped_maps; map->game; map++)
        if (strcmp(map->game, game) == 0 && strcmp(map->name, name) == 0)
            return true;
    return false;
}

/* Under a forced command the host wrote the command line, but it is held to the same promise. */
static bool check_kiosk(const struct request *request, struct error *error)
{
    const char *map = request_value(request, OPTION_MAP);
    if (request->command != COMMAND_REPLAY && !request_value(request, OPTION_RECORD) &&
        !(map && file_is_named(map) && !is_shipped(map, request->words.items[0])))
        return true;
    error_set(error, "it opens no file outside the state folder");
    return request_blame(OPTION_KIOSK, error);
}

bool stage_start(struct stage *stage, const struct request *request, struct error *error)
{
    int64_t ticks = TICK_LIMIT, fps = 0;
    *stage = (struct stage){.request = request};
    struct session_options *options = &stage->options;
    options->step = request_value(request, OPTION_STEP);
    options->kiosk = request_value(request, OPTION_KIOSK);
    options->stop = terminal_interrupts;
    const bool ok = request_int(request, OPTION_TICKS, 0, TICK_LIMIT, &ticks, error) &&
                    request_int(request, OPTION_FPS, 1, 60, &fps, error) &&
                    read_speed(request, &options->speed, error) &&
                    (!options->kiosk || check_kiosk(request, error));
    options->notes.tick_limit = (int32_t)ticks;
    stage->fps = (int32_t)fps;
    return ok;
}

enum status stage_end(struct stage *stage, bool ok, const struct error *error)
{
    terminal_close();
    if (stage->warning.text[0])
        output_error(&stage->warning);
    /* After a hang-up there is nobody to tell, and that is no failure. */
    if (stage->farewell.length > 0 &&
        (fputs(stage->farewell.data, stdout) < 0 || fflush(stdout) != 0))
        clearerr(stdout);
    buffer_free(&stage->farewell);
    return ok ? STATUS_OK : output_error(error);
}

bool stage_open(struct stage *stage, struct error *error)
{
    const struct terminal_options options = {
        .display = {.ascii = request_value(stage->request, OPTION_ASCII),
                    .no_colour = request_value(stage->request, OPTION_NO_COLOR),
                    .plain = request_value(stage->request, OPTION_PLAIN),
                    .no_mouse = request_value(stage->request, OPTION_NO_MOUSE),
                    .no_probe = request_value(stage->request, OPTION_NO_PROBE)},
        .kiosk = stage->options.kiosk,
        .fps = stage->fps,
    };
    stage->open = stage->open || terminal_open(options, error);
    return stage->open;
}

bool stage_show(struct stage *stage, struct screen screen, struct error *error)
{
    if (!stage_open(stage, error))
        return false;
    stage->gone = !terminal_run(&screen);
    return true;
}

static void write_farewell(struct stage *stage, struct session *session)
{
    struct timeline *timeline = session->timeline;
    timeline_seek(timeline, timeline->end);
    const struct result result = result_of(timeline->match);
    buffer_clear(&stage->farewell);
    if (session->warned)
        error_set(&stage->warning, "warning: not everything could be saved: %s",
                  session->warning.text);
    if (!recorder_path(timeline) || stage->options.kiosk)
        return;
    if (timeline->finished || timeline->end >= session->options.notes.tick_limit)
        buffer_printf(&stage->farewell, "%s, seed %lu: %s.\nTo look again: ponder replay %s\n",
                      session->setup->game->name, (unsigned long)result.seed,
                      output_result(&result).text, recorder_path(timeline));
    else if (!session->warned)
        buffer_put(&stage->farewell, "The match is kept: 'ponder resume' goes on with it.\n");
}

bool stage_run(struct stage *stage, struct session *session, struct error *error)
{
    const char *query;
    int32_t offset;
    for (int32_t at = 0; (query = request_next(stage->request, OPTION_BREAK, &at));)
        if (!session_break(session, query, &offset, error))
            return request_blame_query(OPTION_BREAK, query, offset, error);
    if (!stage_show(stage, session_screen(session), error))
        return false;
    stage->options.step = session->options.step;
    stage->options.speed = session->options.speed;
    write_farewell(stage, session);
    return true;
}

/* The campaign's map after this one, or NULL. */
static const char *next_map(const struct setup *setup)
{
    const struct map_info *maps = setup->game->maps;
    const int32_t index = TABLE_FIND(maps, setup->map_name);
    for (int32_t i = index + 1; index >= 0 && maps[index].campaign && maps[i].name; i++)
        if (maps[i].campaign)
            return maps[i].name;
    return NULL;
}

struct session_options stage_match_options(const struct stage *stage, const struct setup *setup,
                                           struct recording_notes notes)
{
    struct session_options options = stage->options;
    options.notes = notes;
    options.after_loss = "play again";
    options.after_win = next_map(setup) ? "next map" : "play again";
    return options;
}

/* Turns `spec` into the match that follows a finished one. */
static void follow_on(const struct session *session, struct spec *spec, enum purpose *purpose)
{
    const struct match *match = session->timeline->match;
    const struct game *game = spec->game;
    struct error error;
    spec->seed = clock_random_seed();
    if (match_outcome(match).winner != 0 || !next_map(session->setup))
        return;
    spec->map = next_map(session->setup);
    spec->map_text = NULL;
    if (game->carry)
        spec_set_all(spec, game->carry(match).text, &error);
    /* What was won in a branch is carried on, so its scores count no more than the branch's. */
    if (session->timeline->branched_at != NO_BRANCH)
        *purpose = PURPOSE_CUSTOM;
}

bool stage_play_on(struct stage *stage, struct session *session, struct spec spec,
                   struct error *error)
{
    struct setup *setup = NULL;
    struct recording_notes notes = session->options.notes;
    const struct settings given = spec.given;
    notes.purpose = notes.purpose == PURPOSE_MATCH ? PURPOSE_MATCH : PURPOSE_CUSTOM;
    for (;;) {
        const bool ok = stage_run(stage, session, error), goes_on = session->goes_on;
        spec.given = given;
        if (goes_on)
            follow_on(session, &spec, &notes.purpose);
        session_free(session);
        setup_free(setup);
        if (!ok || !goes_on)
            return ok;
        if (!(setup = setup_new(&spec, error)))
            return false;
        session = session_new(timeline_new(setup, NULL), stage_match_options(stage, setup, notes));
    }
}
