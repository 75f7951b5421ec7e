/* What each card and each relic of every game is worth: the same rooms of the second floor, with
 * and without it. Its argument, if any, is how many runs to take the rooms from. */
#include "cli/games.h"
#include "run/rooms.h"
#include "support/bench.h"
#include "support/bender.h"

enum { RUNS = 40, FIRST_SEED = 6001 };

/* In percent, over each run's first elite and its boss. */
static double wins_of(struct run run, int32_t runs)
{
    int32_t wins = 0;
    run.games = games;
    run.floor = 2;
    run.depth = 6;
    for (run.seed = FIRST_SEED; run.seed < FIRST_SEED + (uint32_t)runs; run.seed++) {
        struct way_on rooms[ROOM_LIMIT];
        const struct way_on *elite = rooms, *boss = &rooms[run_rooms(&run, rooms) - 1];
        while (!elite->elite)
            elite++;
        for (int32_t i = 0; i < 2; i++) {
            struct error error;
            struct setup *setup = run_setup(&run, i == 0 ? elite : boss, &error);
            if (!setup)
                test_fail("%s", error.text);
            wins += bender_play(setup, &run, NULL).outcome.winner == 0;
            setup_free(setup);
        }
    }
    return 50.0 * wins / runs;
}

int main(int argc, char **argv)
{
    static const enum common_relic relics[] = {RELIC_CONTAGION, RELIC_JAR};
    const int32_t runs = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : RUNS;
    const double bare = wins_of((struct run){0}, runs);
    bench_report("elites and bosses won with no card", bare, "%", NO_TARGET, 0);
    for (int32_t card = 0; card < CARD_COUNT; card++) {
        struct run run = {0};
        run.cards[card] = 2;
        bench_report(line_of("%s alone, at level 2, adds", cards[card].title).text,
                     wins_of(run, runs) - bare, "points", AT_LEAST, 1);
    }
    struct run run = {.cards = {[CARD_TURNCOAT] = 1, [CARD_MERCY] = 1}};
    const double plain = wins_of(run, runs);
    for (int32_t i = 0; i < COUNT(relics); i++) {
        run.relics.items = &(struct game_relic){NULL, &common_relics[relics[i]]};
        run.relics.count = 1;
        bench_report(line_of("%s adds, to Turncoat and Mercy", common_relics[relics[i]].title).text,
                     wins_of(run, runs) - plain, "points", AT_LEAST, 1);
    }
    return 0;
}
