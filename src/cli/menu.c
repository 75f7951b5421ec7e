#include "cli/commands.h"
#include "cli/console.h"

enum status command_menu(const struct request *request)
{
    struct error error = {0};
    struct app app;
    const bool ok = console_start(&app, request, &error) && app_menu(&app, &error);
    return console_end(&app, ok, &error);
}
