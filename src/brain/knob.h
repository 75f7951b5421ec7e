/* The tunable numbers of a game or of a brain. */
#ifndef PONDER_BRAIN_KNOB_H
#define PONDER_BRAIN_KNOB_H

#include "brain/value.h"

enum { KNOB_LIMIT = 160 };

/* Either way from 0, for a brain's knob that gives no range. */
#define USUAL_KNOB_RANGE FIX(1000000)

enum knob_use {
    KNOB_LIVE,  /* may change to any value in its range at any tick */
    KNOB_SETUP, /* read when the match starts, and fixed from then on */
};

struct knob {
    const char *name;
    struct form form;
    fix initial, low, high; /* flags and words need no bounds */
    enum knob_use use;
    const char *help;
};

/* clang-format off */
#define KNOB(name, unit, initial, low, high, use, help) \
    {name, AS_NUMBER(unit), FIX(initial), FIX(low), FIX(high), use, help}
#define KNOB_WHOLE(name, unit, initial, low, high, use, help) \
    {name, AS_WHOLE(unit), FIX(initial), FIX(low), FIX(high), use, help}
#define KNOB_FLAG(name, initial, use, help) {name, AS_FLAG, FIX(initial), 0, 0, use, help}
#define KNOB_WORD(name, words, initial, use, help) \
    {name, AS_WORD(words), FIX(initial), 0, 0, use, help}
/* clang-format on */

/* The ticks that a knob in milliseconds stands for. */
static inline int32_t knob_ticks(fix ms)
{
    return ticks_from_ms(fix_round(ms));
}

/* The same for a knob in seconds. */
static inline int32_t knob_second_ticks(fix seconds)
{
    return knob_ticks(seconds * 1000);
}

bool knob_parse(const struct knob *knob, const char *text, fix *value, struct error *error);
/* The nearest value that the knob can take. */
fix knob_clamp(const struct knob *knob, fix value);
/* "0 to 5000 ms", "yes, no" */
struct line knob_range(const struct knob *knob);

#endif
