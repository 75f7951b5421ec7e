#include "cli/commands.h"
#include "cli/console.h"

enum status command_tutorial(const struct request *request)
{
    struct error error = {0};
    struct app app;
    const bool ok = console_start(&app, request, &error) && app_tutorial(&app, &error);
    return console_end(&app, ok, &error);
}
