#include <unistd.h>

#include "screens/app.h"
#include "screens/opening.h"

bool app_replay(struct app *app, const char *path, int32_t at, struct error *error)
{
    struct opening opening = {0};
    /* A long recording takes a while, which a terminal is told. */
    const bool ok = (!isatty(STDOUT_FILENO) || !recording_is_one(path) || app_open(app, error)) &&
                    opening_read(&opening, app->all_games, path, at, app->options.stop, error) &&
                    opening_inspect(&opening, app->given.agent, app->options, at, error) &&
                    app_run(app, opening.screen, error);
    opening_close(&opening);
    return ok;
}
