#include "screens/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/file.h"
#include "core/text.h"

bool app_open(struct app *app, struct error *error)
{
    return app->open = app->open || app->console.open(app, error);
}

bool app_show(struct app *app, struct screen screen, struct error *error)
{
    if (!app_open(app, error))
        return false;
    app->gone = !app->console.run(&screen);
    return true;
}

int32_t app_choose(struct app *app, struct chooser *chooser)
{
    struct error ignored;
    const bool shown = !app->gone && app_show(app, chooser_screen(chooser), &ignored);
    const int32_t chosen = shown && chooser->done ? chooser->chosen : CHOSE_NOTHING;
    chooser_free(chooser);
    return chosen;
}

void app_farewell(struct app *app, const char *format, ...)
{
    char text[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    buffer_clear(&app->farewell);
    for (char *rest = text, *line; (line = text_next_line(&rest));) {
        text_make_safe(line);
        buffer_printf(&app->farewell, "%s\n", line);
    }
}

static void write_farewell(struct app *app, struct session *session)
{
    struct timeline *timeline = session->timeline;
    const struct error *warning = &session->saving.warning;
    buffer_clear(&app->farewell);
    if (warning->text[0])
        error_set(&app->warning, "warning: not everything could be saved: %s", warning->text);
    if (session->saving.notes_file.text[0]) {
        app_farewell(app, "Your notes are kept in %s\n", session->saving.notes_file.text);
        return;
    }
    if (!recorder_path(timeline) || app->options.kiosk)
        return;
    if (timeline->finished || timeline->end >= session->options.notes.tick_limit ||
        session->options.remote) {
        timeline_seek_end(timeline);
        const struct result result = result_of(timeline->match);
        app_farewell(app, "%s, seed %lu: %s.\nTo look again: ponder replay %s\n",
                     timeline->setup->game->name, (unsigned long)result.seed,
                     result_text(&result).text, recorder_path(timeline));
    } else if (session->options.replay) {
        app_farewell(app, "The branch is kept. To look again: ponder replay %s\n",
                     recorder_path(timeline));
    } else if (!warning->text[0]) {
        app_farewell(app, "The match is kept: 'ponder resume' goes on with it.\n");
    }
}

bool app_run(struct app *app, struct match_screen *screen, struct error *error)
{
    struct session *session = screen->session;
    int32_t offset;
    for (int32_t i = 0; i < app->given.breaks.count; i++)
        if (!session_break(session, app->given.breaks.items[i], &offset, error))
            return condition_blame(app->given.breaks.items[i], offset, error) ||
                   error_of_option(error, "--break");
    if (!app_show(app, match_screen_of(screen), error))
        return false;
    if (session->options.remote)
        session_keep_all_heard(session);
    /* A pace that suits a walk would lose the next match. */
    if (!screen->captions.is_a_walk) {
        app->options.step = session->options.step;
        app->options.speed = session->options.speed;
    }
    write_farewell(app, session);
    *error = session->failure;
    return !session->failure.text[0] || app->gone;
}
