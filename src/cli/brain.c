#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/output.h"

enum status command_brain(const struct request *request)
{
    struct error error = {0};
    const struct game *game = request_game(request->words.items[0], &error);
    const char *name = request->words.count > 1 ? request->words.items[1] : "starter";
    const struct brain *brain = game ? library_find(game, name, &error) : NULL;
    error.usage = true;
    if (!brain)
        return output_error(&error);
    struct buffer out = {0};
    if (request_value(request, OPTION_JSON)) {
        json_record(&out, "brain");
        json_text(&out, "name", brain->name);
        json_text(&out, "game", game->name);
        json_text(&out, "text", brain->text);
        json_end_record(&out);
    } else {
        buffer_put(&out, brain->text);
    }
    output_finish(&out);
    return STATUS_OK;
}
