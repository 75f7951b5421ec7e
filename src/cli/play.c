/* ponder play, ponder watch */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/match_options.h"

enum status command_play(const struct request *request)
{
    struct error error = {0};
    struct app app;
    struct spec spec;
    bool ok = console_start(&app, request, &error) && request_spec(request, &spec, &error);
    if (ok) {
        bool custom = false;
        for (enum option_name name = OPTION_ALLY; name <= OPTION_SET; name++)
            custom |= request_value(request, name) != NULL;
        spec.person = request->command == COMMAND_PLAY;
        ok = app_play(&app, &spec, custom ? PURPOSE_CUSTOM : PURPOSE_MATCH, &error);
    }
    return console_end(&app, ok, &error);
}
