#include "run/run_door.h"

#include <string.h>

#include "core/text.h"
#include "match/catalog.h"
#include "replay/door.h"

bool run_door_pass(struct run_door *door, const struct run *run, const char *line,
                   struct error *error)
{
    struct line copy = door->line = line_of("%s", line);
    char *rest = copy.text;
    const char *key = text_next_word(&rest), *value = text_next_word(&rest);
    if (value && strcmp(key, "owed") == 0) {
        door->owes_upgrade = strcmp(value, "1") == 0;
        door->line = (struct line){""};
    }
    if (!value || strcmp(key, "upgrade") != 0)
        return true;
    const struct game *game = catalog_find(run->games, value, error);
    if (!game)
        return false;
    const struct line upgrade = door_upgrade(game, text_trim(rest), 0);
    door->line = line_of("bonus %s %.100s", game->name, upgrade.text);
    return upgrade.text[0] || error_set(error, "unknown upgrade '%.40s'", text_trim(rest));
}

/* A run of format 1 took the games that had upgrades in turn. */
static const struct game *game_at_depth(const struct run *run)
{
    const struct game *game = run->only;
    for (int32_t i = 0, left = run->depth; !run->only && left > 0;
         i = run->games[i + 1] ? i + 1 : 0) {
        game = run->games[i];
        left -= door_upgrade(game, NULL, 0).text[0] != '\0';
    }
    return game;
}

char *run_door_close(struct run_door *door, struct run *run)
{
    struct way_on ways[WAY_LIMIT];
    if (door->format == 1) {
        run->points = RUN_POINTS / 2 * run->depth * (run->depth - 1);
        run->endless = run->depth > RUN_DEPTHS;
        door->owes_upgrade = !run->recording.text[0] && run->bonuses.count < run->depth - 1;
    }
    /* Format 2 kept only the index of its way. */
    if (run->way >= 0 && run->way < run_ways(run, door_roster_of_format_2, ways))
        run->taken = ways[run->way];
    const struct game *game = game_at_depth(run);
    const struct line upgrade = door_upgrade(game, NULL, run->seed + (uint32_t)run->depth);
    door->line = door->owes_upgrade && upgrade.text[0]
                     ? line_of("bonus %s %.100s", game->name, upgrade.text)
                     : (struct line){""};
    return door->line.text;
}
