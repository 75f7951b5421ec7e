/* What the commands that need a terminal share: their options, and the terminal itself. */
#ifndef PONDER_CLI_CONSOLE_H
#define PONDER_CLI_CONSOLE_H

#include "cli/options.h"
#include "screens/app.h"

/* Reads the options; the terminal is taken only when the first screen is shown, so that errors in
 * files and flags come on a plain one. */
bool console_start(struct app *app, const struct request *request, struct error *error);
/* Gives the terminal back, reports `error` unless `ok`, and returns the exit status. */
enum status console_end(struct app *app, bool ok, const struct error *error);

#endif
