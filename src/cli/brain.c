#include <string.h>

#include "cli/commands.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "core/file.h"

enum status command_brain(const struct request *request)
{
    struct error error = {0};
    const char *first = request->words.items[0];
    const bool is_alone = request->words.count == 1, names_file = is_alone && strpbrk(first, "/.");
    const struct game *game =
        names_file ? request_game_of_brain(first, &error) : request_game(first, &error);
    const char *name = names_file ? first : is_alone ? "starter" : request->words.items[1];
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
