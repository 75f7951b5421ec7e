#include "court/person.h"
#include "support/bench.h"

enum { SEEDS = 200 };

static void report_person(const char *what, const char *map, const char *options)
{
    const struct record_of_play record = person_plays(map, options, SEEDS);
    bench_report(
        line_of("court, a person's limits, %s (margin %+.1f)", what, (double)record.margin / SEEDS)
            .text,
        100.0 * record.wins / SEEDS, "% won", NO_TARGET, 0);
}

static void report_skill(void)
{
    static const char *const others[] = {"preset=easy", "preset=hard", "dodges=no",
                                         "aims=no",     "paces=no",    "hot_streak=0"};
    const struct key_loop loop = skill_best_loop(&court_game, "duel", "", BLIND_KEYS, 300, SEEDS);
    bench_report(line_of("court duel, the best blind loop, '%s'", loop.keys).text,
                 100.0 * loop.wins / SEEDS, "% won", AT_MOST, 20);
    const double won = 100.0 * person_plays("duel", "", SEEDS).wins / SEEDS;
    bench_report("court duel, a person's limits", won, "% won", AT_LEAST, 60);
    bench_report("court duel, a person's limits", won, "% won", AT_MOST, 90);
    report_person("normal", "duel", "");
    for (int32_t i = 0; i < COUNT(others); i++)
        report_person(others[i], "duel", others[i]);
    for (const struct map_info *map = court_game.maps; map->name; map++)
        if (map->campaign)
            report_person(map->name, map->name, "");
}

static void report_gauntlet(void)
{
    for (int32_t foe = 0; foe <= TABLE_COUNT(court_game.run.elites); foe++) {
        const char *name = court_game.run.elites[foe].name;
        bench_report(line_of("court gauntlet, against %s", name ? name : "ordinary crews").text,
                     100.0 * gauntlet_wins(NULL, foe, SEEDS) / SEEDS, "% won", NO_TARGET, 0);
    }
    bench_report("court gauntlet, with no relic", gauntlet_share(NULL, SEEDS), "% won", NO_TARGET,
                 0);
    for (const struct relic *relic = court_game.run.relics; relic->name; relic++)
        bench_report(line_of("court gauntlet, with %s", relic->name).text,
                     gauntlet_share(relic, SEEDS), "% won", NO_TARGET, 0);
}

int main(void)
{
    bench_report("court, default match", bench_ticks_per_second(&court_game, "duel", ""), "ticks/s",
                 NO_TARGET, 0);
    bench_report("court pairs", bench_ticks_per_second(&court_game, "pairs", ""), "ticks/s",
                 AT_LEAST, 1000000);
    bench_report("court pairs, classic",
                 bench_ticks_per_second(&court_game, "pairs", "preset=classic"), "ticks/s",
                 AT_LEAST, 1000000);
    bench_report("court threes, pro against pro",
                 bench_ticks_per_second(&court_game, "threes", "enemy=pro"), "ticks/s", NO_TARGET,
                 0);
    struct trial *trial = trial_open(&court_game, "pairs", "");
    bench_report("court pairs, a keyframe", (double)trial->match->size, "bytes", NO_TARGET, 0);
    trial_close(trial);
    report_skill();
    report_gauntlet();
    return 0;
}
