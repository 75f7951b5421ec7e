#include "games/seek/state.h"
#include "support/bench.h"
#include "support/skill.h"

enum { SEEDS = 200, SAMPLED_LOOPS = 200 };

static double limited_percent(const char *options)
{
    return 100.0 * skill_limited_wins(&seek_game, "survival", options, SEEDS) / SEEDS;
}

static void report_skill(void)
{
    static const char *const others[] = {"preset=easy", "preset=hard", "close_shave=0",
                                         "salvage=no"};
    const struct key_loop loop =
        skill_best_loop(&seek_game, "survival", "", "hjklyubn. ", SAMPLED_LOOPS, 40);
    bench_report(line_of("seek survival, best blind loop '%s'", loop.keys).text,
                 100.0 * loop.wins / loop.seeds, "% won", AT_MOST, 20);
    const double normal = limited_percent("");
    bench_report("seek survival, limited brain", normal, "% won", AT_LEAST, 60);
    bench_report("seek survival, limited brain", normal, "% won", AT_MOST, 90);
    for (int32_t i = 0; i < COUNT(others); i++)
        bench_report(line_of("seek survival, limited, %s", others[i]).text,
                     limited_percent(others[i]), "% won", NO_TARGET, 0);
}

int main(void)
{
    static const char *const maps[] = {"classic", "survival", "flock"};
    for (int32_t i = 0; i < COUNT(maps); i++)
        bench_report(line_of("seek %s", maps[i]).text,
                     bench_ticks_per_second(&seek_game, maps[i], ""), "ticks/s", NO_TARGET, 0);
    bench_report("seek survival, runner",
                 bench_ticks_per_second(&seek_game, "survival", "ally=runner"), "ticks/s",
                 NO_TARGET, 0);
    report_skill();
    return 0;
}
