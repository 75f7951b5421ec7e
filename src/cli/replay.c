#include "cli/commands.h"
#include "cli/console.h"

enum status command_replay(const struct request *request)
{
    struct error error = {0};
    struct app app;
    int32_t at = -1;
    const bool ok = console_start(&app, request, &error) &&
                    request_ticks(request, OPTION_AT, &at, &error) &&
                    app_replay(&app, request->words.items[0], at, &error);
    return console_end(&app, ok, &error);
}
