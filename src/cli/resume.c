#include "cli/commands.h"
#include "cli/console.h"
#include "cli/match_options.h"

enum status command_resume(const struct request *request)
{
    struct error error = {0};
    struct app app;
    const struct game *game = NULL;
    const bool ok =
        console_start(&app, request, &error) &&
        (request->words.count == 0 || (game = request_game(request->words.items[0], &error))) &&
        app_resume_latest(&app, game, &error);
    return console_end(&app, ok, &error);
}
