/* Prints the hashes of many matches. Every build of the simulation must print the same. */
#include <stdio.h>

#include "cli/games.h"
#include "query/trace.h"

/* `settings` may be "". */
static bool print_match(const struct game *game, const char *map, uint32_t seed,
                        const char *settings, int32_t ticks)
{
    struct spec spec = spec_of(game);
    spec.map = map;
    spec.seed = seed;
    spec.preset = (enum preset_name)(seed % PRESET_COUNT);
    struct error error;
    struct setup *setup = spec_set_all(&spec, settings, &error) ? setup_new(&spec, &error) : NULL;
    if (!setup) {
        fprintf(stderr, "%s\n", error.text);
        return false;
    }
    struct match *match = match_new(setup);
    while (!match->head->over && match_tick(match) < ticks)
        match_step(match, NULL);
    printf("%s %s %u: map %08x, tick %d, hash %016llx\n", game->name, map, (unsigned)seed,
           (unsigned)hash_text(setup->map_text), match_tick(match),
           (unsigned long long)match_hash(match));
    match_free(match);
    setup_free(setup);
    return true;
}

int main(void)
{
    bool ok = true;
    for (int32_t g = 0; games[g]; g++)
        ok &= print_match(games[g], "random", PRESET_NORMAL, "ally=seer", 900);
    for (int32_t g = 0; games[g]; g++)
        for (uint32_t seed = 0; seed < PRESET_COUNT; seed++) {
            for (const struct map_info *map = games[g]->maps; map->name; map++)
                ok &= print_match(games[g], map->name, seed, "", 6000);
            for (uint32_t more = 0; games[g]->rules.generate && more < 4; more++)
                ok &= print_match(games[g], "random", UINT32_MAX - seed - 4 * more, "", 6000);
        }
    return !ok;
}
