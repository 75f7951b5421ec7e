/* Senses, knobs, fields and the arguments of orders are all fixed-point numbers. A form says how
 * one is read and shown. */
#ifndef PONDER_BRAIN_VALUE_H
#define PONDER_BRAIN_VALUE_H

#include "core/fixed.h"
#include "core/names.h"

enum value_kind {
    VALUE_NUMBER,
    VALUE_WHOLE,
    VALUE_FLAG,  /* 0 or 1, shown as no or yes */
    VALUE_WORD,  /* an index into `words`; negative for none */
    VALUE_AGENT, /* an agent's index or a thing; negative for none */
};

/* What a distance reads when there is nothing to measure it to. */
#define VALUE_FAR FIX(9999)

struct form {
    enum value_kind kind;
    const char *unit;         /* follows the number: "ms", "cells off the line" */
    const char *const *words; /* ends with NULL */
    const char *absent;       /* shown in place of VALUE_FAR or more: "no rock ahead" */
};

/* clang-format off */
#define AS_NUMBER(unit) {VALUE_NUMBER, unit, NULL, NULL}
#define AS_DISTANCE(unit, absent) {VALUE_NUMBER, unit, NULL, absent}
#define AS_WHOLE(unit) {VALUE_WHOLE, unit, NULL, NULL}
#define AS_FLAG {VALUE_FLAG, NULL, NULL, NULL}
#define AS_WORD(words) {VALUE_WORD, NULL, words, NULL}
#define AS_AGENT {VALUE_AGENT, NULL, NULL, NULL}
/* clang-format on */

enum op { OP_LT, OP_LE, OP_GT, OP_GE, OP_EQ, OP_NE };

extern const char *const op_names[];

static inline bool op_holds(enum op op, fix value, fix limit)
{
    /* One bit for each of below, equal and above. */
    static const uint8_t passes[] = {1, 3, 4, 6, 2, 5};
    return passes[op] >> ((value >= limit) + (value > limit)) & 1;
}

/* A word, yes or no, or the exact number. An agent is shown as its index. */
struct word value_text(const struct form *form, fix value);
/* The reverse. The message says what was expected. */
bool value_parse(const struct form *form, const char *text, fix *value, struct error *error);

#endif
