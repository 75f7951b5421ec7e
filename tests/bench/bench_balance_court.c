/* Court's win rates: between brains, for a player with a person's limits, and in the gauntlet. */
#include "court/person.h"
#include "court/scenes.h"
#include "run/run.h"
#include "support/bench.h"

enum { SEEDS = 200, FRESH_SEED = 1001 };

/* Every key that a blind loop may press; the diagonals are left out. */
#define BLIND_KEYS "c fvewasd."

/* Gauntlet matches from depth 2 to 12, played by pro under the same limits. `relic` may be NULL.
 * `foe` is an elite's index, or their count for an ordinary crew. */
static int32_t gauntlet_wins(const struct relic *relic, int32_t foe, uint32_t seeds)
{
    struct game_relic held = {&court_game, relic};
    const struct elite *elite = &court_game.run.elites[foe];
    const struct way_on way = {.game = &court_game, .elite = elite->name ? elite : NULL};
    struct run run = {.relics = {.items = &held, .count = relic != NULL}};
    struct error error;
    int32_t wins = 0;
    for (run.seed = 1; run.seed <= seeds; run.seed++) {
        run.depth = 2 + (int32_t)run.seed % (RUN_FLOORS * DEPTHS_A_FLOOR - 1);
        struct setup *setup = run_setup(&run, &way, &error);
        if (!setup)
            test_fail("%s", error.text);
        wins += skill_play_setup(setup).outcome.winner == 0;
        setup_free(setup);
    }
    return wins;
}

/* In percent, of so many matches against each elite and against ordinary crews. */
static double gauntlet_share(const struct relic *relic, uint32_t seeds)
{
    const int32_t foes = TABLE_COUNT(court_game.run.elites) + 1;
    int32_t wins = 0;
    for (int32_t foe = 0; foe < foes; foe++)
        wins += gauntlet_wins(relic, foe, seeds);
    return 100.0 * wins / foes / seeds;
}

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
    const struct key_loop loop =
        skill_best_loop(&court_game, "random", line_of("%s depth=1", court_game.run.settings).text,
                        BLIND_KEYS, 300, SEEDS);
    bench_report(line_of("court gauntlet, the best blind loop, '%s'", loop.keys).text,
                 100.0 * loop.wins / SEEDS, "% won", AT_MOST, 20);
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

/* Each flaw is tried at the middle boss's depth. Near the top an elite is beaten either way. */
static void report_flaws(void)
{
    static const char *const tricks[] = {"keeps_away", "stays_out", "waits_at_arc", "feints"};
    for (int32_t i = 0; i < COUNT(tricks); i++) {
        const struct elite *elite = &court_elites[i];
        const struct line match =
            line_of("%s depth=8 %s", court_game.run.settings, elite->settings);
        report_person(line_of("ignoring %s's flaw", elite->name).text, "random", match.text);
        report_person(line_of("using %s's flaw", elite->name).text, "random",
                      line_of("%s %s=yes", match.text, tricks[i]).text);
    }
}

static void report_blue(const char *map, const char *options)
{
    bench_report(line_of("court %s, %s", map, options).text,
                 100.0 * wins(map, options, 0, SEEDS) / SEEDS, "% won by blue", NO_TARGET, 0);
}

static void report_brains(void)
{
    static const char *const published[] = {"basic", "steal", "brawler"};
    static const int32_t depths[] = {1, 24, 40};
    for (int32_t i = 0; i < 2 * COUNT(published); i++) {
        const char *map = i % 2 ? "pairs" : "duel";
        report_blue(map, line_of("ally=pro enemy=%s", published[i / 2]).text);
        report_blue(map, line_of("ally=%s enemy=pro", published[i / 2]).text);
    }
    report_blue("duel", "ally=starter enemy=brawler");
    report_blue("duel", "preset=classic game_time=20");
    report_blue("pairs", "enemy=pro same_reflexes=yes game_time=20");
    for (int32_t preset = PRESET_EASY; preset <= PRESET_HARD; preset++)
        report_blue("duel", line_of("preset=%s ally=starter", preset_names[preset]).text);
    for (int32_t i = 0; i < COUNT(depths); i++)
        report_blue("random", line_of("depth=%d", depths[i]).text);
}

/* In percent, from both sides of an even duel, on seeds that nothing was tuned on. */
static double share_against(const char *brain, const char *other, uint32_t seeds)
{
    int32_t won = 0;
    for (int32_t team = 0; team < 2; team++) {
        const struct line options = line_of("same_reflexes=yes ally=%s enemy=%s",
                                            team ? other : brain, team ? brain : other);
        for (uint32_t seed = FRESH_SEED; seed < FRESH_SEED + seeds; seed++)
            won += trial_play(&court_game, "duel", options.text, seed).outcome.winner == team;
    }
    return 50.0 * won / seeds;
}

static void report_ladder(void)
{
    static const char *const rungs[] = {"starter", "basic",     "greyhound", "steal",
                                        "zone",    "rainmaker", "king",      "pro"};
    for (int32_t i = 1; i < COUNT(rungs); i++)
        bench_report(line_of("court duel, %s against %s", rungs[i], rungs[i - 1]).text,
                     share_against(rungs[i], rungs[i - 1], SEEDS / 2), "% won", AT_LEAST, 55);
    bench_report("court duel, seer against pro", share_against("seer", "pro", SEEDS / 4), "% won",
                 AT_LEAST, 65);
}

/* Of the seconds in which blue's standing is nearest to each tenth, how many end in its win. */
static void report_standing(const char *map)
{
    int32_t seen[11] = {0}, won[11] = {0};
    for (uint32_t seed = FRESH_SEED; seed < FRESH_SEED + SEEDS; seed++) {
        struct trial *trial = trial_open(
            &court_game, map,
            line_of("seed=%u same_reflexes=yes ally=pro enemy=pro", (unsigned)seed).text);
        int32_t here[COUNT(seen)] = {0};
        for (; !trial->match->head->over; trial_run(trial, TICKS_PER_SECOND))
            here[fix_round(10 * match_standing(trial->match, 0))]++;
        for (int32_t i = 0; i < COUNT(seen); i++) {
            seen[i] += here[i];
            won[i] += here[i] * (match_outcome(trial->match).winner == 0);
        }
        trial_close(trial);
    }
    for (int32_t i = 1; i < COUNT(seen); i += 2)
        bench_report(line_of("court %s, at a standing of 0.%d", map, i).text,
                     100.0 * won[i] / int_max(1, seen[i]), "% won", NO_TARGET, 0);
}

int main(void)
{
    report_standing("duel");
    report_standing("threes");
    report_ladder();
    report_brains();
    report_skill();
    report_flaws();
    report_gauntlet();
    return 0;
}
