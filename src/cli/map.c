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
    struct buffer out = {0};
    if (request_value(request, OPTION_JSON)) {
        json_record(&out, "map");
        json_text(&out, "name", setup->map_name);
        json_text(&out, "game", spec.game->name);
        json_text(&out, "text", setup->map_text);
        json_end_record(&out);
    } else {
        buffer_put(&out, setup->map_text);
    }
    output_finish(&out);
    setup_free(setup);
    return STATUS_OK;
}
