/* `sim --sweep`: the same seeds under each of a run of values of one knob. */
#ifndef PONDER_CLI_SWEEP_H
#define PONDER_CLI_SWEEP_H

#include "cli/options.h"

struct sweep {
    const struct spec *spec;
    int64_t first_seed, seed_count;
    int32_t ticks, jobs;
};

enum status sweep_run(const struct request *request, const struct sweep *sweep);

#endif
