/* Whole runs through every game, played by brains with a person's limits, and by blind keys. */
#include "cli/games.h"
#include "match/library.h"
#include "run/run.h"
#include "support/bench.h"
#include "support/skill.h"

enum { RUNS = 200, BLIND_RUNS = 100, RELIC_ROOM = 64 };

/* How many finished runs held a relic. */
struct tally {
    const struct relic *relic;
    int32_t in_wins;
};

static struct tally tallies[RELIC_ROOM];

/* Space's own stand-in leaves the flying to a published AI; `pilot` flies as a person must. */
static struct setup *with_pilot(struct setup *setup)
{
    const struct brain *pilot = library_find(setup->game, "pilot", NULL);
    struct spec spec = spec_of(setup->game);
    struct error error;
    if (!pilot)
        return setup;
    spec.map = "random";
    spec.map_text = setup->map_text;
    spec.seed = setup->seed;
    spec.person = spec.recorded = true;
    spec.given = setup->settings;
    memset(spec.given.knob_locked, true, sizeof spec.given.knob_locked);
    memset(spec.given.brain_locked, true, sizeof spec.given.brain_locked);
    require(settings_seat(&spec.given, "blue1", pilot, &error));
    struct setup *flown = setup_new(&spec, &error);
    require(flown);
    setup_free(setup);
    return flown;
}

/* It takes a way at random, and never spends focus. `keys` is NULL for the brains. */
static struct run play_run(uint32_t seed, const char *keys)
{
    struct run run = {.games = games, .seed = seed, .depth = 1, .way = -1};
    struct dice_run dice = {seed, hash_text("ways"), 0};
    for (bool alive = true; alive && run.depth <= RUN_DEPTHS;) {
        struct way_on ways[WAY_LIMIT];
        struct error error;
        run.way = dice_next(&dice, 0, run_ways(&run, NULL, ways) - 1);
        struct setup *setup = run_setup(&run, &ways[run.way], &error);
        if (!setup)
            test_fail("%s", error.text);
        setup = with_pilot(setup);
        const struct result result = keys ? skill_play_keys(setup, keys) : skill_play_setup(setup);
        setup_free(setup);
        if (result.outcome.winner == 0)
            run_win(&run, &ways[run.way], 0);
        else
            alive = run_lose(&run);
    }
    return run;
}

static void count_relics(const struct run *run)
{
    for (int32_t i = 0; i < run->relics.count; i++) {
        struct tally *tally = tallies;
        while (tally->relic && tally->relic != run->relics.items[i].relic)
            tally++;
        require(tally < tallies + RELIC_ROOM - 1);
        tally->relic = run->relics.items[i].relic;
        tally->in_wins += run->depth > RUN_DEPTHS;
    }
}

int main(void)
{
    static const char *const loops[] = {" ", "w ", "d ", "wd ", "e ", "wa d"};
    int32_t cleared = 0, finished = 0, commonest = 0, absent = 0, blind = 0;
    for (uint32_t seed = 1; seed <= RUNS; seed++) {
        struct run run = play_run(seed, NULL);
        cleared += run.depth > 1;
        finished += run.depth > RUN_DEPTHS;
        count_relics(&run);
        run_free(&run);
    }
    for (const struct tally *tally = tallies; tally->relic; tally++) {
        commonest = int_max(commonest, tally->in_wins);
        absent += tally->in_wins == 0;
    }
    for (int32_t i = 0; i < COUNT(loops); i++) {
        int32_t deep = 0;
        for (uint32_t seed = 1; seed <= BLIND_RUNS; seed++) {
            struct run run = play_run(seed, loops[i]);
            deep += run.depth > 3;
            run_free(&run);
        }
        blind = int_max(blind, deep);
    }
    bench_report("gauntlet: runs that clear depth 1", 100.0 * cleared / RUNS, "%", AT_LEAST, 90);
    bench_report("gauntlet: runs that finish", 100.0 * finished / RUNS, "%", AT_LEAST, 5);
    bench_report("gauntlet: runs that finish", 100.0 * finished / RUNS, "%", AT_MOST, 25);
    bench_report("gauntlet: the commonest relic, in finished runs",
                 100.0 * commonest / int_max(1, finished), "%", AT_MOST, 80);
    bench_report("gauntlet: relics in no finished run", absent, "", AT_MOST, 0);
    bench_report("gauntlet: the best blind loop, past depth 3", 100.0 * blind / BLIND_RUNS, "%",
                 AT_MOST, 10);
    return 0;
}
