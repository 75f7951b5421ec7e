#include <stdio.h>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/output.h"

enum status command_map(const struct request *request)
{
    struct error error = {0};
    struct spec spec;
    struct setup *setup = request_spec(request, &spec, &error) ? setup_new(&spec, &error) : NULL;
    if (!setup)
        return output_error(&error);
    fputs(setup->map_text, stdout);
    setup_free(setup);
    return STATUS_OK;
}
