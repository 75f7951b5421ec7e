#include "games/tactics/state.h"
#include "support/bench.h"
#include "support/skill.h"

enum { SEEDS = 200, LOOP_SEEDS = 40, SAMPLED_LOOPS = 60 };

static void report_wins(const char *what, const char *map, const char *options)
{
    bench_report(line_of("tactics: %s", what).text,
                 100.0 * skill_limited_wins(&tactics_game, map, options, SEEDS) / SEEDS, "% won",
                 NO_TARGET, 0);
}

static void report_blind(const char *map, const char *options)
{
    const struct key_loop loop =
        skill_best_loop(&tactics_game, map, options, " \tefgl", SAMPLED_LOOPS, LOOP_SEEDS);
    bench_report(line_of("tactics: best blind loop on %s %s", map, options).text,
                 100.0 * loop.wins / loop.seeds, "% won", AT_MOST, 35);
}

/* Each row takes one thing from the tactician on team 0 alone. */
static void report_mechanics(void)
{
    static const char *const lacks[][2] = {
        {"with everything", ""},
        {"no waits", "ally.tactician_patience=0"},
        {"no smoke", "ally.tactician_smoke=1000"},
        {"no grenade or aimed shot", "ally.tactician_thrift=1000"},
    };
    static const char *const maps[] = {"trenches", "keep", "citadel"};
    for (int32_t i = 0; i < COUNT(lacks); i++) {
        int32_t wins = 0;
        for (int32_t map = 0; map < COUNT(maps); map++)
            wins += skill_limited_wins(&tactics_game, maps[map], lacks[i][1], SEEDS);
        bench_report(line_of("tactics: missions 5-7, %s", lacks[i][0]).text,
                     100.0 * wins / (COUNT(maps) * SEEDS), "% won", NO_TARGET, 0);
    }
}

int main(void)
{
    bench_report("tactics, default match", bench_ticks_per_second(&tactics_game, NULL, ""),
                 "ticks/s", NO_TARGET, 0);
    bench_report("tactics: classic on mirror",
                 bench_ticks_per_second(&tactics_game, "mirror", "preset=classic"), "ticks/s",
                 NO_TARGET, 0);
    bench_report("tactics: tacticians on mirror",
                 bench_ticks_per_second(&tactics_game, "mirror", "ally=tactician enemy=tactician"),
                 "ticks/s", NO_TARGET, 0);
    for (int32_t preset = PRESET_EASY; preset <= PRESET_HARD; preset++)
        for (const struct map_info *map = tactics_game.maps; map->campaign; map++)
            report_wins(line_of("%s on %s", map->name, preset_names[preset]).text, map->name,
                        line_of("preset=%s", preset_names[preset]).text);
    static const int32_t depths[] = {1, 2, 6, 12};
    for (int32_t i = 0; i < COUNT(depths); i++)
        report_wins(line_of("depth %d", depths[i]).text, "random",
                    line_of("depth=%d", depths[i]).text);
    report_mechanics();
    report_blind("bridge", "");
    report_blind("mill", "");
    report_blind("random", "depth=2");
    return 0;
}
