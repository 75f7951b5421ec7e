/* Whole runs: by brains with no cards, by brains that take the best offers, and by blind keys.
 * Its arguments, if any, are how many runs to play, and their one game. */
#include "cli/games.h"
#include "match/catalog.h"
#include "support/bench.h"
#include "support/runner.h"

enum { RUNS = 200, FIRST_SEED = 7001 };

/* In percent. */
struct shares {
    double cleared, finished;
    int32_t wins, wins_with[CARD_COUNT];
};

static struct shares play_runs(const struct game *only, struct runner player, int32_t runs)
{
    struct shares shares = {0};
    for (int32_t i = 0; i < runs; i++) {
        struct run run = run_at_start(
            &(struct run){.games = games, .only = only, .seed = (uint32_t)(FIRST_SEED + i)});
        struct runner runner = player;
        runner_play(&runner, &run);
        const bool won = run.floor > RUN_FLOORS;
        shares.cleared += 100.0 * (run.floor > 1) / runs;
        shares.finished += 100.0 * won / runs;
        shares.wins += won;
        for (int32_t card = 0; card < CARD_COUNT; card++)
            shares.wins_with[card] += won && runner.played[card] > 0;
        run_free(&run);
    }
    return shares;
}

static void report(const char *player, const struct game *only, const char *what, double figure,
                   enum bench_goal goal, double target)
{
    bench_report(line_of("run of %s, %s: %s", only ? only->name : "all", player, what).text, figure,
                 "%", goal, target);
}

static void measure(const struct game *only, int32_t runs)
{
    static const char *const loops[] = {" ", "w ", "d ", "wd ", "e ", "wa d"};
    const struct shares bare = play_runs(only, (struct runner){.uses_cards = false}, runs);
    report("no cards", only, "clears floor 1", bare.cleared, AT_LEAST, 60);
    report("no cards", only, "finishes", bare.finished, AT_MOST, 5);
    const struct shares bent = play_runs(only, (struct runner){.uses_cards = true}, runs);
    report("best offers", only, "clears floor 1", bent.cleared, AT_LEAST, 90);
    report("best offers", only, "finishes", bent.finished, AT_LEAST, 40);
    report("best offers", only, "finishes", bent.finished, AT_MOST, 70);
    for (int32_t card = 0; card < CARD_COUNT && !only; card++)
        report("wins that played", only, cards[card].title,
               100.0 * bent.wins_with[card] / int_max(1, bent.wins), AT_MOST, 70);
    struct shares blind = {0};
    for (int32_t i = 0; i < COUNT(loops); i++) {
        const struct shares loop = play_runs(only, (struct runner){.keys = loops[i]}, runs);
        blind = loop.cleared + loop.finished > blind.cleared + blind.finished ? loop : blind;
    }
    report("the best blind loop", only, "clears floor 1", blind.cleared, AT_MOST, 5);
    report("the best blind loop", only, "finishes", blind.finished, AT_MOST, 0);
}

int main(int argc, char **argv)
{
    struct error error;
    const int32_t runs = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : RUNS;
    measure(argc > 2 ? catalog_find(games, argv[2], &error) : NULL, runs);
    for (int32_t i = 0; games[i] && argc == 1; i++)
        measure(games[i], runs / 10);
    return 0;
}
