/* Wall time. It decides how many ticks run before the next draw, and nothing else. */
#ifndef PONDER_CORE_CLOCK_H
#define PONDER_CORE_CLOCK_H

#include "core/base.h"

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define NEVER INT64_MAX

/* Microseconds on a clock that never goes back. */
int64_t clock_now(void);
/* A seed that is short enough to type again. */
uint32_t clock_random_seed(void);

#endif
