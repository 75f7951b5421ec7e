/* What the benchmarks share. They print figures beside targets, and never fail on one. */
#ifndef PONDER_TESTS_BENCH_H
#define PONDER_TESTS_BENCH_H

#include "support/trial.h"

enum bench_goal { AT_LEAST, AT_MOST, NO_TARGET };

/* This process's processor time, which other load disturbs less than wall time. */
double bench_seconds(void);
/* The processor time of a shell command, which must succeed. */
double bench_command_seconds(const char *command);
/* Whole matches from seed 1 up, for about two seconds; loading is not counted. */
double bench_ticks_per_second(const struct game *game, const char *map, const char *options);
void bench_report(const char *what, double figure, const char *unit, enum bench_goal goal,
                  double target);

#endif
