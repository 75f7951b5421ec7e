/* Small things that every layer uses: integer helpers and the unit of time. */
#ifndef PONDER_CORE_BASE_H
#define PONDER_CORE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PONDER_VERSION "1.2.0"

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

/* For a function that is written once, and compiled anew for each caller's constant arguments. */
#define SPECIALISED static inline __attribute__((always_inline))

/* Asked now and then during long work, which stops if it says so. NULL never stops. */
typedef bool interrupter(void);

static inline bool is_interrupted(interrupter *stop)
{
    return stop && stop();
}

enum { TICKS_PER_SECOND = 60, TICK_LIMIT = 24 * 60 * 60 * TICKS_PER_SECOND };

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* A wait in milliseconds rounds up to whole ticks. */
static inline int32_t ticks_from_ms(int32_t ms)
{
    return (int32_t)(((int64_t)ms * TICKS_PER_SECOND + 999) / 1000);
}

/* As a countdown shows them: the last part of a second is still one. */
static inline int32_t seconds_from_ticks(int32_t ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* "s", unless the count is 1. */
static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
