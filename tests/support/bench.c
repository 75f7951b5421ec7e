#include "support/bench.h"

#include <sys/resource.h>
#include <time.h>

double bench_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double bench_command_seconds(const char *command)
{
    const double start = children_seconds();
    if (test_shell("%s", command) != 0)
        test_fail("%s: %s", command, test_output());
    return children_seconds() - start;
}

double bench_ticks_per_second(const struct game *game, const char *map, const char *options)
{
    double seconds = 0, ticks = 0;
    for (int32_t seed = 1; seconds < 2; seed++) {
        struct trial *trial = trial_open(game, map, line_of("%s seed=%d", options, seed).text);
        const double start = bench_seconds();
        while (!trial->match->head->over)
            match_step(trial->match, NULL);
        seconds += bench_seconds() - start;
        ticks += match_tick(trial->match);
        trial_close(trial);
    }
    return ticks / seconds;
}

void bench_report(const char *what, double figure, const char *unit, enum bench_goal goal,
                  double target)
{
    printf("%-56s %10.*f %-8s", what, figure >= 100 ? 0 : 2, figure, unit);
    if (goal != NO_TARGET)
        printf(" %s %.10g%s", goal == AT_LEAST ? ">=" : "<=", target,
               (goal == AT_LEAST ? figure >= target : figure <= target) ? "" : "  MISSED");
    putchar('\n');
    fflush(stdout);
}
