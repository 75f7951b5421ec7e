/* Fixed point with 16 fraction bits, in 64. Everything scales by division, never by a right shift,
 * so that negative values round toward zero just as positive ones do. */
#ifndef PONDER_CORE_FIXED_H
#define PONDER_CORE_FIXED_H

#include "core/base.h"

typedef int64_t fix;

#define FIX_ONE ((fix)65536)
/* For literals only: the compiler folds it, so no floating point reaches the simulation. */
#define FIX(literal) ((fix)((literal)*65536.0 + ((literal) < 0 ? -0.5 : 0.5)))

static inline fix fix_of(int64_t whole)
{
    return whole * FIX_ONE;
}

static inline fix fix_flag(bool flag)
{
    return flag ? FIX_ONE : 0;
}

/* The whole part, toward zero. */
static inline int32_t fix_int(fix value)
{
    return (int32_t)(value / FIX_ONE);
}

/* The nearest whole number; halves go away from zero. */
static inline int32_t fix_round(fix value)
{
    return (int32_t)((value + (value < 0 ? -FIX_ONE : FIX_ONE) / 2) / FIX_ONE);
}

/* A fraction as the nearest whole percentage. */
static inline int32_t fix_percent(fix fraction)
{
    return fix_round(100 * fraction);
}

/* The product must stay under 2^31 whole units. */
static inline fix fix_mul(fix a, fix b)
{
    return a * b / FIX_ONE;
}

/* `a` must stay under 2^31 whole units. Dividing by zero gives zero. */
static inline fix fix_div(fix a, fix b)
{
    return b == 0 ? 0 : a * FIX_ONE / b;
}

static inline fix fix_abs(fix value)
{
    return value < 0 ? -value : value;
}

static inline fix fix_min(fix a, fix b)
{
    return a < b ? a : b;
}

static inline fix fix_max(fix a, fix b)
{
    return a > b ? a : b;
}

static inline fix fix_clamp(fix value, fix low, fix high)
{
    return fix_max(low, fix_min(value, high));
}

/* The square root, rounded down. The hardware's is far less than a half out, so `low` is the answer
 * or one short of it, and whole numbers settle which: it is the same on every machine. */
static inline uint32_t int_sqrt(uint64_t value)
{
    const uint64_t low = (uint64_t)(int64_t)(__builtin_sqrt((double)value) - 0.5);
    return (uint32_t)(low + (value - low * low > 2 * low));
}

/* Zero for a negative value. */
fix fix_sqrt(fix value);
/* These saturate at 2^30. The logarithm is the natural one, and at or below 0 it is -2^30. */
fix fix_exp(fix value);
fix fix_log(fix value);
/* A negative base needs a whole power, and otherwise gives 0. */
fix fix_pow(fix base, fix power);
/* The S-curve 1 / (1 + e^-lead), which turns a lead into a chance. */
static inline fix fix_logistic(fix lead)
{
    return fix_div(FIX_ONE, FIX_ONE + fix_exp(-lead));
}

/* Short text by value, so that it can stand in an argument list: fix_text(x).text. */
struct word {
    char text[32];
};

/* What does not fit is cut. */
struct word word_of(const char *text);
/* The shortest decimal that reads back as the same value. */
struct word fix_text(fix value);
/* Rounded to at most `places` (0 to 5) decimals, with no trailing zeros. */
struct word fix_text_rounded(fix value, int32_t places);
/* Reads a whole string such as "-1.25", ".5" or "1e3". False if it is none, or is 10^12 or more. */
bool fix_parse(const char *text, fix *value);

#endif
