#include "games/tank/tank.h"
#include "support/bench.h"
#include "support/skill.h"

enum { SEEDS = 100, STAGES = 12 };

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

/* Of the brain held to a person's limits. */
static int32_t stage_wins(int32_t stage, const char *options, int32_t seeds)
{
    return skill_limited_wins(&tank_game, line_of("stage%d", stage).text,
                              line_of("ally=steady %s", options).text, seeds);
}

static void report_stage(int32_t stage)
{
    report_share(line_of("tank stage%d, limited", stage).text, stage_wins(stage, "", 2 * SEEDS),
                 2 * SEEDS, NO_TARGET, 0);
}

static void report_campaign(const char *what, const char *options)
{
    int32_t wins = 0;
    for (int32_t stage = 1; stage <= STAGES; stage++)
        wins += stage_wins(stage, options, SEEDS);
    report_share(line_of("tank campaign, limited, %s", what).text, wins, STAGES * SEEDS, NO_TARGET,
                 0);
}

static void report_gauntlet(const char *what, int32_t depth, const char *settings)
{
    const struct line options = line_of("%s depth=%d %s", tank_game.run.settings, depth, settings);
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
        report_campaign(preset_names[preset], line_of("preset=%s", preset_names[preset]).text);
    for (int32_t stage = 1; stage <= STAGES; stage++)
        report_stage(stage);
    report_campaign("no alarm", "alarm_ms=0");
    report_campaign("blind to loaded guns", "steady_caution_ms=-60000");
    for (int32_t depth = 0; depth <= 12; depth += 6)
        report_gauntlet("", int_max(1, depth), "");
    for (const struct elite *elite = tank_game.run.elites; elite->name; elite++)
        report_gauntlet(elite->name, 6, elite->settings);
    return 0;
}
