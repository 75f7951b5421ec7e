/* This build beside the release in $RELEASED, through the command line, with that release's brain
 * files and maps. Times are the processor's. */
#include <math.h>

#include "support/bench.h"

enum { ROUNDS = 3, OLD = 0, NEW = 1 };

static const struct {
    const char *game, *map, *ally, *enemy; /* a generated map names its own enemies */
    int32_t seeds;
} matches[] = {
    {"tank", "stage1", "defender", "classic", 200},
    {"court", "duel", "pro", "brawler", 60},
    {"tactics", "patrol", "tactician", "classic", 200},
    {"space", "patrol", "map", "map", 100},
    {"seek", "classic", "still", "seek", 2000},
    {"tank", "random", "defender", NULL, 40},
    {"court", "random", "pro", NULL, 30},
    {"tactics", "random", "tactician", NULL, 40},
    {"space", "random", "map", NULL, 20},
    {"seek", "random", "forager", NULL, 60},
    {"court", "threes", "pro", "brawler", 15},
    {"seek", "survival", "forager", "pursue", 60},
    {"space", "fleet", "map", "map", 20},
};

static const char *const programs[] = {"\"$RELEASED\"", "\"$PONDER\""};

static double seconds_of(int32_t build, const char *arguments)
{
    return bench_command_seconds(line_of("%s %s", programs[build], arguments).text);
}

static double ticks_printed(void)
{
    double ticks = 0;
    for (const char *at = test_output(); (at = strstr(at, "{\"type\":\"result\""));)
        ticks += strtod(strchr(at = strstr(at, "\"ticks\""), ':') + 1, NULL);
    return ticks;
}

/* The two take turns, and the best of each counts. Corrected rules can change a match's length. */
static double times_as_fast(const char *arguments, bool by_ticks)
{
    double best[2] = {0};
    for (int32_t round = 0; round < ROUNDS; round++)
        for (int32_t build = OLD; build <= NEW; build++) {
            const double seconds = seconds_of(build, arguments);
            best[build] = fmax(best[build], (by_ticks ? ticks_printed() : 1) / seconds);
        }
    return best[NEW] / best[OLD];
}

static void compare_ticks(void)
{
    double product = 1;
    for (int32_t i = 0; i < COUNT(matches); i++) {
        const char *game = matches[i].game;
        const bool is_generated = !matches[i].enemy;
        seconds_of(OLD, line_of("brain %s %s >a.brain", game, matches[i].ally).text);
        if (!is_generated)
            seconds_of(OLD, line_of("brain %s %s >b.brain", game, matches[i].enemy).text);
        seconds_of(OLD, line_of("map %s --map %s --seed 9001 %s >a.map", game, matches[i].map,
                                is_generated ? "--set depth=12" : "")
                            .text);
        const double ratio = times_as_fast(
            line_of("sim %s --map a.map --ally a.brain %s --seeds 9001-%d --jobs 1 --json", game,
                    is_generated ? "" : "--enemy b.brain", 9000 + matches[i].seeds)
                .text,
            true);
        bench_report(
            line_of("ticks a second: %s %s", game, is_generated ? "at depth 12" : matches[i].map)
                .text,
            ratio, "times", AT_LEAST, 1);
        product *= ratio;
    }
    bench_report("ticks a second: the geometric mean", pow(product, 1.0 / COUNT(matches)), "times",
                 AT_LEAST, 2);
}

static void compare_commands(void)
{
    static const char *const commands[] = {
        "why long.ponder --at 60 --agent tank1", "export long.ponder --at 60 --output a.svg",
        "export long.ponder --output a.cast", "diff long.ponder long.ponder",
        "trace long.ponder --state --json >/dev/null"};
    seconds_of(OLD, "trace tank --seed 1 --set enemies=1000 --set lives=99 --set time_limit=1800 "
                    "--set hq_armoured=yes --record long.ponder >/dev/null");
    for (int32_t i = 0; i < COUNT(commands); i++)
        bench_report(line_of("%.50s", commands[i]).text, times_as_fast(commands[i], false), "times",
                     AT_LEAST, 3);
}

int main(void)
{
    if (!getenv("RELEASED") || test_shell("test -x \"$RELEASED\"") != 0) {
        puts("There is no release to compare with: that needs a clone with its history.");
        return 0;
    }
    compare_ticks();
    compare_commands();
    return 0;
}
