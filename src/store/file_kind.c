#include "store/file_kind.h"

#include <sys/stat.h>

#include "core/text.h"
#include "future/puzzle.h"
#include "match/catalog.h"

enum file_kind file_kind_of(const char *text)
{
    if (puzzle_starts(text))
        return FILE_PUZZLE;
    return recording_starts(text) ? FILE_RECORDING : brain_is_one(text) ? FILE_BRAIN : FILE_MAP;
}

bool file_kind_redirect(const struct game *const *games, const char *path, struct error *error)
{
    struct buffer text = {0};
    struct stat status;
    struct error ignored;
    const struct game *game = NULL;
    bool known = true;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    const bool read = text_read_file(path, TEXT_MAP_LIMIT, &text, &ignored);
    if (recording_is_one(path))
        error_at(error, path, 0, "this is a recording: try 'ponder replay %s'", path);
    else if (read && file_kind_of(buffer_text(&text)) == FILE_PUZZLE)
        error_at(error, path, 0, "this is a puzzle: try 'ponder puzzle %s'", path);
    else if (read && file_kind_of(buffer_text(&text)) == FILE_BRAIN)
        error_at(error, path, 0, "this is a brain: try 'ponder watch GAME --ally %s'", path);
    else if (read && (game = catalog_game_of_map(games, path, buffer_text(&text), &ignored)))
        error_at(error, path, 0,
                 "this is a map: try 'ponder %s --map %s', or watch or trace with that --map",
                 game->name, path);
    else
        known = false;
    error->usage |= known;
    buffer_free(&text);
    return known;
}
