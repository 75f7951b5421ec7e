#include "screens/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/match_options.h"
#include "cli/output.h"
#include "core/file.h"
#include "core/text.h"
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

bool stage_start(struct stage *stage, const struct request *request, struct error *error)
{
    int32_t ticks = TICK_LIMIT;
    int64_t fps = 0;
    *stage = (struct stage){.request = request};
    struct session_options *options = &stage->options;
    options->step = request_value(request, OPTION_STEP);
    options->kiosk = request_value(request, OPTION_KIOSK);
    options->stop = terminal_interrupts;
    options->edit = options->kiosk ? NULL : terminal_edit;
    const bool ok = request_ticks(request, OPTION_TICKS, &ticks, error) &&
                    request_int(request, OPTION_FPS, 1, 60, &fps, error) &&
                    read_speed(request, &options->speed, error) &&
                    (!options->kiosk || check_kiosk(request, error));
    options->notes.tick_limit = ticks;
    stage->fps = (int32_t)fps;
    return ok;
}

enum status stage_end(struct stage *stage, bool ok, const struct error *error)
{
    terminal_close();
    output_hold_warnings(false);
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
    output_hold_warnings(true);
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

int32_t stage_choose(struct stage *stage, struct chooser *chooser)
{
    struct error ignored;
    const bool shown = !stage->gone && stage_show(stage, chooser_screen(chooser), &ignored);
    const int32_t chosen = shown && chooser->done ? chooser->chosen : CHOSE_NOTHING;
    chooser_free(chooser);
    return chosen;
}

void stage_farewell(struct stage *stage, const char *format, ...)
{
    char text[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    buffer_clear(&stage->farewell);
    for (char *rest = text, *line; (line = text_next_line(&rest));) {
        text_make_safe(line);
        buffer_printf(&stage->farewell, "%s\n", line);
    }
}

static void write_farewell(struct stage *stage, struct session *session)
{
    struct timeline *timeline = session->timeline;
    const struct error *warning = &session->saving.warning;
    buffer_clear(&stage->farewell);
    if (warning->text[0])
        error_set(&stage->warning, "warning: not everything could be saved: %s", warning->text);
    if (session->saving.notes_file.text[0]) {
        stage_farewell(stage, "Your notes are kept in %s\n", session->saving.notes_file.text);
        return;
    }
    if (!recorder_path(timeline) || stage->options.kiosk)
        return;
    if (timeline->finished || timeline->end >= session->options.notes.tick_limit ||
        session->options.guest) {
        timeline_seek_end(timeline);
        const struct result result = result_of(timeline->match);
        stage_farewell(stage, "%s, seed %lu: %s.\nTo look again: ponder replay %s\n",
                       timeline->setup->game->name, (unsigned long)result.seed,
                       output_result(&result).text, recorder_path(timeline));
    } else if (session->options.replay) {
        stage_farewell(stage, "The branch is kept. To look again: ponder replay %s\n",
                       recorder_path(timeline));
    } else if (!warning->text[0]) {
        stage_farewell(stage, "The match is kept: 'ponder resume' goes on with it.\n");
    }
}

bool stage_run(struct stage *stage, struct match_screen *screen, struct error *error)
{
    struct session *session = screen->session;
    const char *query;
    int32_t offset;
    for (int32_t at = 0; (query = request_next(stage->request, OPTION_BREAK, &at));)
        if (!session_break(session, query, &offset, error))
            return request_blame_query(OPTION_BREAK, query, offset, error);
    if (!stage_show(stage, match_screen_of(screen), error))
        return false;
    if (session->options.guest)
        session_keep_all_heard(session);
    stage->options.step = session->options.step;
    stage->options.speed = session->options.speed;
    write_farewell(stage, session);
    *error = session->failure;
    return !session->failure.text[0] || stage->gone;
}
