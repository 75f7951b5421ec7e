#include "cli/commands.h"
#include "cli/console.h"
#include "cli/games.h"
#include "cli/match_options.h"

static bool start(struct app *app, const struct request *request, struct error *error)
{
    const bool daily = request_value(request, OPTION_DAILY);
    struct run run = {.games = games};
    int64_t seed = -1;
    if (!request_int(request, OPTION_SEED, 0, UINT32_MAX, &seed, error))
        return false;
    if (daily && seed >= 0) {
        error_set(error, "give either it or --seed");
        return request_blame(OPTION_DAILY, error);
    }
    if (request->words.count > 0 && !(run.only = request_game(request->words.items[0], error)))
        return false;
    if (run.only && !run.only->run.settings) {
        error_set(error, "%s has no gauntlet", run.only->name);
        error->usage = true;
        return false;
    }
    if (!daily && seed < 0 && run_load_latest(&run, false, app->options.kiosk))
        return app_gauntlet(app, &run, error);
    return app_gauntlet_of(app, run.only, daily, seed, error);
}

enum status command_gauntlet(const struct request *request)
{
    struct error error = {0};
    struct app app;
    const bool ok = console_start(&app, request, &error) && start(&app, request, &error);
    return console_end(&app, ok, &error);
}
