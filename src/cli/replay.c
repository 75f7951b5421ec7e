#include <unistd.h>

#include "cli/commands.h"
#include "screens/opening.h"
#include "screens/app.h"

bool stage_replay(struct stage *stage, const char *path, int32_t at, struct error *error)
{
    struct opening opening = {0};
    /* A long recording takes a while, which a terminal is told. */
    const bool ok =
        (!isatty(STDOUT_FILENO) || !recording_is_one(path) || stage_open(stage, error)) &&
        opening_read(&opening, path, at, stage->options.stop, error) &&
        opening_inspect(&opening, stage->request, stage->options, at, error) &&
        stage_run(stage, opening.screen, error);
    opening_close(&opening);
    return ok;
}

enum status command_replay(const struct request *request)
{
    struct error error = {0};
    struct stage stage;
    int32_t at = -1;
    const bool ok = stage_start(&stage, request, &error) &&
                    request_ticks(request, OPTION_AT, &at, &error) &&
                    stage_replay(&stage, request->words.items[0], at, &error);
    return stage_end(&stage, ok, &error);
}
