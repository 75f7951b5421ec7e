/* What `tune` adds on seeds that it never saw, and what the example learner learns. */
#include "core/clock.h"
#include "support/bench.h"

/* The number that follows `key`, in the last command's output after `from`. */
static double figure_after(const char *from, const char *key)
{
    const char *at = strstr(test_output(), from);
    require(at && (at = strstr(at, key)));
    return strtod(at + strlen(key), NULL);
}

static void tune(const char *game, const char *brain, const char *options)
{
    const int64_t start = clock_now();
    test_shell("ponder brain %s %s > t.brain && ponder tune t.brain %s --jobs 2 --json", game,
               brain, options);
    const struct line what = line_of("tune %s %s %s", game, brain, options);
    bench_report(what.text, 100 * figure_after("\"gain\"", "\"value\":"), "points", AT_LEAST, 15);
    bench_report(what.text, (double)(clock_now() - start) / (double)SECOND, "s", AT_MOST, 60);
}

static double learner_wins(const char *learner, const char *mode, const char *seeds)
{
    test_shell(
        "ponder sim court --enemy basic --seeds %s --keep-running --sense 'far=distance(me, hoop)' "
        "--sense 'fresh=me.stamina > 0.2' --ally 'exec:python3 %s table.json %s'",
        seeds, learner, mode);
    return figure_after("team 0 wins", "team 0 wins");
}

int main(void)
{
    char *learner = realpath("man/examples/learner.py", NULL);
    tune("court", "starter", "--enemy brawler");
    tune("tactics", "starter", "");
    tune("tank", "defender", "--map stage9 --enemy hunter");
    bench_report("learner against basic, untrained", learner_wins(learner, "", "9001-9100"), "%",
                 AT_MOST, 50);
    const int64_t start = clock_now();
    learner_wins(learner, "learn", "1-600");
    bench_report("learner: training", (double)(clock_now() - start) / (double)SECOND, "s", AT_MOST,
                 120);
    bench_report("learner against basic, trained", learner_wins(learner, "", "9001-9100"), "%",
                 AT_LEAST, 70);
    free(learner);
    return 0;
}
