#include "cli/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/games.h"
#include "cli/match_options.h"
#include "cli/output.h"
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

static bool is_shipped(const char *name)
{
    const struct shipped_file *const tables[] = {shipped_maps, shipped_brains, shipped_puzzles};
    for (int32_t i = 0; i < COUNT(tables); i++)
        for (const struct shipped_file *file = tables[i]; file->game; file++)
            if (strcmp(file->name, name) == 0 && !strchr(name, '/'))
                return true;
    return false;
}

static const char *after_sign(const char *text)
{
    return strchr(text, '=') ? strchr(text, '=') + 1 : text;
}

static bool names_a_file(const struct request *request, enum option_name name)
{
    const char *text;
    for (int32_t at = 0; (text = request_next(request, name, &at));)
        if (name == OPTION_RECORD || program_command_of(text) ||
            (file_is_named(after_sign(text)) && !is_shipped(after_sign(text))))
            return true;
    return false;
}

/* Under a forced command the host wrote the command line, but it is held to the same promise. */
static bool check_kiosk(const struct request *request, struct error *error)
{
    static const enum option_name options[] = {OPTION_MAP, OPTION_RECORD, OPTION_ALLY, OPTION_ENEMY,
                                               OPTION_SEAT};
    bool opens = request->command == COMMAND_REPLAY ||
                 (request->command == COMMAND_PUZZLE && request->words.count > 0 &&
                  file_is_named(request->words.items[0]) && !is_shipped(request->words.items[0]));
    for (int32_t i = 0; i < COUNT(options); i++)
        opens |= names_a_file(request, options[i]);
    if (!opens)
        return true;
    error_set(error, "it opens no file outside the state folder, and starts no program");
    return request_blame(OPTION_KIOSK, error);
}

/* The value of a --seat that gives no brain: the host's own. */
static const char *own_seat(const struct request *request)
{
    const char *text, *seat = NULL;
    for (int32_t at = 0; (text = request_next(request, OPTION_SEAT, &at));)
        seat = strchr(text, '=') ? seat : text;
    return seat;
}

static bool open_terminal(const struct app *app, struct error *error)
{
    const struct request *request = app->console.context;
    const struct terminal_options options = {
        .display = {.ascii = request_value(request, OPTION_ASCII),
                    .no_colour = request_value(request, OPTION_NO_COLOR),
                    .plain = request_value(request, OPTION_PLAIN),
                    .no_mouse = request_value(request, OPTION_NO_MOUSE),
                    .no_probe = request_value(request, OPTION_NO_PROBE)},
        .kiosk = app->options.kiosk,
        .fps = app->fps,
    };
    output_hold_warnings(true);
    return terminal_open(options, error);
}

bool console_start(struct app *app, const struct request *request, struct error *error)
{
    int32_t ticks = TICK_LIMIT;
    int64_t fps = 0;
    *app = (struct app){.games = games,
                        .all_games = all_games,
                        .console = {request, open_terminal, terminal_run, terminal_quits,
                                    terminal_start_work, terminal_is_gone, output_progress,
                                    output_warnings},
                        .given = {.record = request_value(request, OPTION_RECORD),
                                  .name = request_value(request, OPTION_NAME),
                                  .seat = own_seat(request),
                                  .agent = request_value(request, OPTION_AGENT),
                                  .watches = request_value(request, OPTION_WATCH),
                                  .paused = request_value(request, OPTION_PAUSED)}};
    const char *query;
    for (int32_t at = 0; (query = request_next(request, OPTION_BREAK, &at));)
        *LIST_PUSH(app->given.breaks) = query;
    struct session_options *options = &app->options;
    options->step = request_value(request, OPTION_STEP);
    options->kiosk = request_value(request, OPTION_KIOSK);
    options->stop = terminal_interrupts;
    options->edit = options->kiosk ? NULL : terminal_edit;
    const bool ok = request_ticks(request, OPTION_TICKS, &ticks, error) &&
                    request_int(request, OPTION_FPS, 1, 60, &fps, error) &&
                    read_speed(request, &options->speed, error) &&
                    (!options->kiosk || check_kiosk(request, error));
    options->notes.tick_limit = ticks;
    app->fps = (int32_t)fps;
    return ok;
}

enum status console_end(struct app *app, bool ok, const struct error *error)
{
    terminal_close();
    output_hold_warnings(false);
    if (app->warning.text[0])
        output_error(&app->warning);
    /* After a hang-up there is nobody to tell, and that is no failure. */
    if (app->farewell.length > 0 && (fputs(app->farewell.data, stdout) < 0 || fflush(stdout) != 0))
        clearerr(stdout);
    buffer_free(&app->farewell);
    free(app->given.breaks.items);
    return ok ? STATUS_OK : output_error(error);
}
