/* ponder host, ponder join */
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/match_options.h"

static bool may_record(const struct request *request, struct error *error)
{
    const char *path = request_value(request, OPTION_RECORD);
    return !path || recording_may_replace(path, NULL, error);
}

enum status command_host(const struct request *request)
{
    struct error error = {0};
    struct app app;
    struct spec spec;
    const bool ok = console_start(&app, request, &error) && request_spec(request, &spec, &error) &&
                    may_record(request, &error) && app_host(&app, &spec, &error);
    return console_end(&app, ok, &error);
}

enum status command_join(const struct request *request)
{
    const char *seat = request_value(request, OPTION_SEAT);
    const bool watches = request_value(request, OPTION_WATCH);
    struct word id = word_of(request->words.count > 0 ? request->words.items[0] : "");
    struct error error = {0};
    struct app app;
    bool ok = console_start(&app, request, &error) && may_record(request, &error);
    if (ok && seat && watches) {
        error_set(&error, "give either it or --seat");
        ok = request_blame(OPTION_WATCH, &error);
    }
    ok =
        ok && (id.text[0] || app_choose_live_match(&app, &id, &error)) &&
        (!id.text[0] || (app_open(&app, &error) && app_join(&app, id.text, seat, watches, &error)));
    return console_end(&app, ok, &error);
}
