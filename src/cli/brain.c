#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "core/file.h"

enum status command_brain(const struct request *request)
{
    struct error error = {0};
    const struct game *game = request_game(request->words.items[0], &error);
    const char *name = request->words.count > 1 ? request->words.items[1] : "starter";
    const bool is_file = file_is_named(name);
    const struct brain *brain = !game     ? NULL
                                : is_file ? library_read_file(game, name, &error)
                                          : library_find(game, name, &error);
    const char *text = brain
                           ? (request_value(request, OPTION_WHOLE) ? brain->text : brain->own_text)
                       : game ? library_text(game->name, &(struct guess){.typed = name})
                              : NULL;
    error.usage = !game || !is_file;
    if (!text)
        return output_error(&error);
    struct buffer out = {0};
    if (request_value(request, OPTION_JSON)) {
        json_record(&out, "brain");
        json_text(&out, "name", brain ? brain->name : name);
        json_text(&out, "game", game->name);
        json_text(&out, "text", text);
        json_end_record(&out);
    } else {
        buffer_put(&out, text);
    }
    output_finish(&out);
    return STATUS_OK;
}
