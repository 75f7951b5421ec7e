#include "games/tank/state.h"
#include "support/bench.h"
#include "support/skill.h"

enum { SEEDS = 100, THIRD = 4 };

static void report_share(const char *what, int32_t count, int32_t of, enum bench_goal goal,
                         double target)
{
    bench_report(what, 100.0 * count / of, "%", goal, target);
}

static void report_idle(void)
{
    int32_t lasted = 0;
    for (uint32_t seed = 1; seed <= 10 * SEEDS; seed++)
        lasted +=
            trial_play(&tank_game, "stage1", "ally=idle", seed).ticks >= 20 * TICKS_PER_SECOND;
    report_share("tank stage1, an idle player lasts 20 s", lasted, 10 * SEEDS, AT_LEAST, 99);
}

/* Of the brain held to a person's limits, in so many stages from the first. */
static void report_limited(const char *what, const char *options, int32_t first, int32_t stages)
{
    int32_t wins = 0;
    for (int32_t i = first; i < first + stages; i++)
        wins += skill_limited_wins(&tank_game, line_of("stage%d", i).text,
                                   line_of("ally=steady %s", options).text, SEEDS / 2);
    report_share(line_of("tank stages %d-%d, limited, %s", first, first + stages - 1, what).text,
                 wins, stages * SEEDS / 2, NO_TARGET, 0);
}

static void report_gauntlet(const char *what, int32_t depth, const char *settings)
{
    const struct line options = line_of("%s depth=%d %s", tank_game.gauntlet, depth, settings);
    report_share(
        line_of("tank gauntlet depth %d, limited%s%s", depth, *what ? ", " : "", what).text,
        skill_limited_wins(&tank_game, "random", options.text, 2 * SEEDS), 2 * SEEDS, NO_TARGET, 0);
}

int main(void)
{
    bench_report("tank, default match", bench_ticks_per_second(&tank_game, "stage1", ""), "ticks/s",
                 NO_TARGET, 0);
    bench_report("tank classic", bench_ticks_per_second(&tank_game, "stage1", "preset=classic"),
                 "ticks/s", AT_LEAST, 2000000);
    bench_report("tank stage12, hunters",
                 bench_ticks_per_second(&tank_game, "stage12", "preset=hard"), "ticks/s", NO_TARGET,
                 0);
    report_idle();
    const struct key_loop loop =
        skill_best_loop(&tank_game, "stage1", "", "wasd .WASD", 100, SEEDS);
    report_share(line_of("tank stage1, best blind loop '%s'", loop.keys).text, loop.wins,
                 loop.seeds, AT_MOST, 20);
    for (int32_t preset = PRESET_EASY; preset <= PRESET_HARD; preset++)
        report_limited(preset_names[preset], line_of("preset=%s", preset_names[preset]).text, 1,
                       3 * THIRD);
    for (int32_t first = 1; first < 3 * THIRD; first += THIRD)
        report_limited("normal", "", first, THIRD);
    report_limited("no alarm", "alarm_ms=0", 1, 3 * THIRD);
    report_limited("blind to loaded guns", "steady_caution_ms=-60000", 1, 3 * THIRD);
    for (int32_t depth = 0; depth <= 12; depth += 6)
        report_gauntlet("", int_max(1, depth), "");
    for (const struct elite *elite = tank_game.elites; elite->name; elite++)
        report_gauntlet(elite->name, 6, elite->settings);
    return 0;
}
