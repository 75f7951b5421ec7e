#include "run/run_door.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "match/catalog.h"
#include "replay/door.h"

enum { WAY_LIMIT = 4, BOSS_EVERY = 4, OLD_DEPTHS = 12, RUN_POINTS = 100 };

/* Each of these keeps one of what it is offered, and any as likely as another. */
static bool keeps(struct dice_run *dice, int32_t *seen)
{
    return dice_next(dice, 0, (*seen)++) == 0;
}

static const struct game *draw_game(const struct run *run, struct dice_run *dice,
                                    const struct way_on *ways, int32_t count)
{
    const struct game *chosen = run->only;
    int32_t seen = 0;
    for (const struct game *const *game = run->games; !run->only && *game; game++) {
        bool fresh = (*game)->run.settings;
        for (int32_t i = 0; i < count; i++)
            fresh &= ways[i].game != *game;
        chosen = fresh && keeps(dice, &seen) ? *game : chosen;
    }
    return chosen || count == 0 ? chosen : ways[0].game;
}

static bool is_on(const char *name)
{
    return strstr(door_roster_of_format_2, line_of(" %s ", name).text);
}

static const struct elite *draw_elite(const struct game *game, bool boss, struct dice_run *dice)
{
    const struct elite *chosen = NULL;
    int32_t seen = 0;
    for (const struct elite *elite = game ? game->run.elites : NULL; elite && elite->name; elite++)
        chosen = elite->boss == boss && is_on(elite->name) && keeps(dice, &seen) ? elite : chosen;
    return chosen;
}

/* Twice as often one of the way's own game as one for every game. */
static struct game_relic draw_relic(const struct run *run, struct dice_run *dice,
                                    const struct way_on *ways, int32_t index)
{
    struct game_relic chosen = {0};
    int32_t seen = 0;
    for (int32_t pass = 0; pass < 3; pass++) {
        const struct game *game = pass > 0 ? ways[index].game : NULL;
        for (const struct relic *relic = game ? game->run.relics : common_relics;
             relic && relic->name; relic++) {
            bool fresh = !run_holds(run, relic) && is_on(relic->name);
            for (int32_t i = 0; i < index; i++)
                fresh &= ways[i].reward.relic != relic;
            chosen = fresh && keeps(dice, &seen) ? (struct game_relic){game, relic} : chosen;
        }
    }
    return chosen;
}

/* The ways on that a run of format 2 was offered at its depth. */
static int32_t old_ways(const struct run *run, struct way_on ways[WAY_LIMIT])
{
    struct dice_run dice = {run->seed,
                            hash_text("ways") + (uint32_t)(2 * run->depth + run->forgiven), 0};
    const bool boss = run->depth % BOSS_EVERY == 0, oath = run_has(run, RELIC_OATH);
    const int32_t count =
        (boss || run->depth == 1 ? 2 : dice_next(&dice, 2, 3)) + run_has(run, RELIC_ATLAS);
    for (int32_t i = 0; i < count; i++) {
        struct way_on *way = &ways[i];
        *way = (struct way_on){.game = draw_game(run, &dice, ways, i)};
        /* The first way is always ordinary, and the last never is. */
        if (boss || (run->depth > 1 && i > 0 && (i == count - 1 || dice_next(&dice, 0, 2) == 0)))
            way->elite = draw_elite(way->game, boss, &dice);
        if (way->elite || oath || run->depth == 1 || dice_next(&dice, 0, 2) == 0)
            way->reward = draw_relic(run, &dice, ways, i);
        way->points = RUN_POINTS * run->depth * (way->elite ? 2 + way->elite->boss : 1 + oath);
    }
    return count;
}

bool run_door_pass(struct run_door *door, const struct run *run, const char *line,
                   struct error *error)
{
    struct line copy = door->line = line_of("%s", line);
    char *rest = copy.text;
    const char *key = text_next_word(&rest), *value = text_next_word(&rest);
    if (value && strcmp(key, "owed") == 0)
        door->owes_upgrade = strcmp(value, "1") == 0;
    if (value && strcmp(key, "way") == 0)
        door->way = (int32_t)fix_clamp(strtol(value, NULL, 10), -1, WAY_LIMIT);
    if (value && strstr(" owed way focus ", line_of(" %.20s ", key).text))
        door->line = (struct line){""};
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
        run->endless = run->depth > OLD_DEPTHS;
        door->owes_upgrade = !run->recording.text[0] && run->bonuses.count < run->depth - 1;
    }
    /* Format 2 kept only the index of its way. */
    if (door->way >= 0 && door->way < old_ways(run, ways))
        run->taken = ways[door->way];
    else if (run->recording.text[0])
        run->taken = (struct way_on){game_at_depth(run), .points = RUN_POINTS * run->depth};
    if (run->taken.game) {
        run->taken.kind = ROOM_MATCH;
        run->taken.card = NO_CARD;
        run->taken.risk = 1;
    }
    /* It comes to the floor of its depth, with the cards that it would have won on the way. */
    run->floor = (run->depth - 1) / BOSS_EVERY + 1;
    run->cards[CARD_BLIND] = run->cards[CARD_TURNCOAT] = run->cards[CARD_UNDO] = 1;
    for (int32_t won = 1; won < int_min(run->depth, CARD_COUNT); won++)
        run_take_card(run, (CARD_UNDO + won) % CARD_COUNT);
    const struct game *game = game_at_depth(run);
    const struct line upgrade = door_upgrade(game, NULL, run->seed + (uint32_t)run->depth);
    door->line = door->owes_upgrade && upgrade.text[0]
                     ? line_of("bonus %s %.100s", game->name, upgrade.text)
                     : (struct line){""};
    return door->line.text;
}
