/* What the presets, the depth and each elite's flaw are worth. */
#include "seek/tricks.h"
#include "support/bench.h"
#include "support/skill.h"

enum { SEEDS = 60 };

static double limited_percent(const char *map, const char *options)
{
    return 100.0 * skill_limited_wins(&seek_game, map, options, SEEDS) / SEEDS;
}

static void report_wins(const char *map, const char *options)
{
    bench_report(line_of("seek %s, limited, %s", map, options).text, limited_percent(map, options),
                 "% won", NO_TARGET, 0);
}

static void report_survival_time(const char *options)
{
    double ticks = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        ticks += trial_play(&seek_game, "survival", options, seed).ticks;
    bench_report(line_of("seek survival, %s", options).text, ticks / SEEDS / TICKS_PER_SECOND,
                 "s lasted", NO_TARGET, 0);
}

/* The elite has its own match of the gauntlet. */
static void report_flaw(const struct trick *trick)
{
    const char *settings = seek_elites[TABLE_FIND(seek_game.run.elites, trick->elite)].settings;
    const struct line options = line_of("%s depth=6 %s", seek_game.run.settings, settings);
    const double ignoring = limited_percent("random", options.text);
    const double using =
        limited_percent("random", line_of("%s ally=%s", options.text, trick->name).text);
    bench_report(line_of("seek %s, ignoring its flaw", trick->elite).text, ignoring, "% won",
                 NO_TARGET, 0);
    bench_report(line_of("seek %s, using its flaw", trick->elite).text, using, "% won", AT_LEAST,
                 ignoring + 25);
}

enum { FIRST_FRESH_SEED = 1001, BANDS = 5 };

static void report_seer(void)
{
    const double began = bench_seconds();
    double wins = 0, ticks = 0;
    for (uint32_t seed = FIRST_FRESH_SEED; seed < FIRST_FRESH_SEED + SEEDS; seed++) {
        const struct result result =
            trial_play(&seek_game, "survival", "ally=seer enemy=wolf", seed);
        wins += result.outcome.winner == 0;
        ticks += result.ticks;
    }
    bench_report("seek survival, seer against wolves", 100 * wins / SEEDS, "% won", AT_LEAST, 90);
    bench_report("seek survival, seer in real time",
                 100 * (bench_seconds() - began) * TICKS_PER_SECOND / ticks, "% of a core", AT_MOST,
                 10);
}

/* Of the seconds at which the forager's standing was in each band, the share that it went on to
 * win. */
static void report_calibration(void)
{
    static const char *const enemies[] = {"chase", "pursue", "warden", "hawk", "wolf"};
    double moments[BANDS] = {0}, won[BANDS] = {0};
    for (int32_t i = 0; i < SEEDS * COUNT(enemies); i++) {
        struct trial *trial = trial_open(
            &seek_game, "survival",
            line_of("seed=%d enemy=%s", FIRST_FRESH_SEED + i, enemies[i % COUNT(enemies)]).text);
        int32_t seen[BANDS] = {0};
        while (!trial->match->head->over) {
            seen[int_min(fix_int(BANDS * seek_game.rules.standing(trial->match, 0)), BANDS - 1)]++;
            trial_run(trial, TICKS_PER_SECOND);
        }
        for (int32_t band = 0; band < BANDS; band++) {
            moments[band] += seen[band];
            won[band] += match_outcome(trial->match).winner == 0 ? seen[band] : 0;
        }
        trial_close(trial);
    }
    for (int32_t band = 0; band < BANDS; band++)
        if (moments[band] > 0)
            bench_report(line_of("seek standing near %d%%, %.0f moments", (100 * band + 50) / BANDS,
                                 moments[band])
                             .text,
                         100 * won[band] / moments[band], "% won", NO_TARGET, 0);
}

int main(void)
{
    report_calibration();
    report_seer();
    for (enum preset_name preset = PRESET_EASY; preset <= PRESET_HARD; preset++) {
        report_wins("survival", line_of("preset=%s", preset_names[preset]).text);
        report_survival_time(line_of("preset=%s ally=runner", preset_names[preset]).text);
    }
    report_survival_time("preset=hard ally=still");
    report_wins("random", "depth=1 shields=0");
    report_wins("random", "depth=12 shields=0");
    offer_tricks();
    for (int32_t i = 0; i < COUNT(tricks); i++)
        report_flaw(&tricks[i]);
    return 0;
}
