/* Many trials, spread over processes and delivered in order, so that no result depends on how
 * many run at once. A terminal is shown the progress, and Ctrl-C stops between two results. */
#ifndef PONDER_CORE_BATCH_H
#define PONDER_CORE_BATCH_H

#include "core/error.h"

enum { JOB_LIMIT = 256 };

struct batch {
    int64_t count;
    int32_t jobs;
    size_t result_size;
    void *context;
    /* In a child process: fills a zeroed result. It may point only to constant data. */
    bool (*run)(void *context, int64_t index, void *result, struct error *error);
    /* In this process, in order. */
    void (*take)(void *context, const void *result);
    int (*output_failure)(void); /* only if `take` prints: not 0 once nobody reads that */
    void (*end_job)(void);       /* in a child, after its last trial; may be NULL */
};

enum batch_end { BATCH_DONE, BATCH_FAILED, BATCH_INTERRUPTED };

/* After Ctrl-C every later batch ends at once too, until this is called. */
void batch_forget_interrupt(void);
enum batch_end batch_run(const struct batch *batch, struct error *error);

#endif
