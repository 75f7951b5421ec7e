#include "match/catalog.h"

#include <strings.h>

#include "match/mapfile.h"

const struct game *catalog_find(const struct game *const *games, const char *name,
                                struct error *error)
{
    struct guess guess = {.typed = name};
    for (; *games; games++) {
        if (strcasecmp((*games)->name, name) == 0)
            return *games;
        guess_offer(&guess, (*games)->name);
    }
    if (error)
        error_unknown(error, "game", &guess);
    return NULL;
}

const struct game *catalog_game_of_map(const struct game *const *games, const char *name,
                                       const char *text, struct error *error)
{
    for (const struct game *const *game = games; *game; game++)
        if ((*game)->rules.recognises && (*game)->rules.recognises(text))
            return *game;
    const struct game *game = NULL;
    struct arena arena = {0};
    struct mapfile map;
    if (mapfile_parse(&map, name, text, &arena, error)) {
        const struct map_entry *entry = mapfile_find(&map, "game");
        if (!entry)
            error_at(error, name, 1,
                     "this is no recording or known kind of map; an own map says 'game = NAME'");
        else if (!(game = catalog_find(games, entry->value, error)))
            error_place(error, name, entry->line);
    }
    arena_free(&arena);
    return game;
}
