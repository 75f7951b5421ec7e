#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "core/text.h"

static enum status run(const struct request *request)
{
    if (request_value(request, OPTION_HELP))
        return command_help(request);
    if (request_value(request, OPTION_VERSION)) {
        puts("ponder " PONDER_VERSION);
        return STATUS_OK;
    }
    return commands[request->command].run(request);
}

/* Or the next file to be opened would take the place of one, and get what is printed. Each is
 * opened the wrong way round, so that using it still fails. */
static void hold_standard_files(void)
{
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0)
            open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    struct request request;
    struct error error = {0};
    hold_standard_files();
    text_warn = output_warning;
    /* A reader that leaves, or a file size limit, is a failed write like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    enum status status =
        request_parse(&request, argc - 1, argv + 1, &error) ? run(&request) : output_error(&error);
    request_free(&request);
    const int failure = output_failure();
    if (failure == EPIPE)
        return STATUS_NO_READER;
    if (failure) {
        error_set(&error, "cannot write the output: %s", strerror(failure));
        status = output_error(&error);
    }
    return (int)status;
}
