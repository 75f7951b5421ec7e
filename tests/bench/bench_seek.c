#include "games/seek/game.h"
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

static void report_depth(int32_t depth, const char *name, const char *settings)
{
    const struct line options = line_of("%s depth=%d %s", seek_game.run.settings, depth, settings);
    bench_report(line_of("seek gauntlet, depth %d, %s", depth, name).text,
                 skill_limited_wins(&seek_game, "random", options.text, 100), "% won", NO_TARGET,
                 0);
}

static void report_gauntlet(void)
{
    const struct line first = line_of("%s depth=1", seek_game.run.settings);
    const struct key_loop loop =
        skill_best_loop(&seek_game, "random", first.text, "hjklyubn. ", 40, 40);
    bench_report("seek gauntlet, depth 1, best blind loop", 100.0 * loop.wins / loop.seeds, "% won",
                 AT_MOST, 5);
    report_depth(1, "ordinary", "");
    report_depth(6, "ordinary", "");
    report_depth(12, "ordinary", "");
    for (const struct elite *elite = seek_game.run.elites; elite->name; elite++)
        report_depth(6, elite->name, elite->settings);
}

int main(void)
{
    static const char *const maps[] = {"survival", "flock"};
    bench_report("seek classic", bench_ticks_per_second(&seek_game, "classic", ""), "ticks/s",
                 NO_TARGET, 0);
    for (int32_t i = 0; i < COUNT(maps); i++)
        bench_report(line_of("seek %s", maps[i]).text,
                     bench_ticks_per_second(&seek_game, maps[i], ""), "ticks/s", NO_TARGET, 0);
    bench_report("seek survival, runner",
                 bench_ticks_per_second(&seek_game, "survival", "ally=runner"), "ticks/s",
                 NO_TARGET, 0);
    report_skill();
    report_gauntlet();
    return 0;
}
