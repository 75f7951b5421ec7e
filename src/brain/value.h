/* The values of the brain language, which are also those of knobs, fields and orders. All but a
 * place are one fixed-point number. A form is a value's type, with how it is read and shown. */
#ifndef PONDER_BRAIN_VALUE_H
#define PONDER_BRAIN_VALUE_H

#include "core/names.h"
#include "core/vec.h"

enum value_kind {
    VALUE_NUMBER,
    VALUE_WHOLE,
    VALUE_FLAG,  /* 0 or 1, shown as no or yes */
    VALUE_WORD,  /* an index into `words`; negative for none */
    VALUE_AGENT, /* an agent's index, a THING or NOBODY */
    VALUE_PLACE,
    VALUE_TEXT,      /* a quoted word that is in no list, as value_of_text gives it */
    VALUE_CANDIDATE, /* a number that only its source understands; `unit` names its kind */
    VALUE_TIMER,     /* an index into the brain's timers */
    VALUE_UNKNOWN, /* what a mistake gives: it fits everywhere, so that one mistake is told once */
};

enum { NOBODY = -1 };

/* A target that is no agent, such as the ball: an index into the game's `things`. */
#define THING(index) (-2 - (index))

/* Arithmetic in a brain saturates here, which is also how far away nobody is. */
#define VALUE_MOST FIX(1e9)
/* What a sense with an `absent` text reads, at least, when there is nothing to measure. */
#define VALUE_FAR FIX(9999)
/* The place of nobody. */
#define NOWHERE ((struct vec3){INT64_MIN, 0, 0})

union value {
    fix number;
    struct vec3 place;
};

static inline bool is_nowhere(struct vec3 place)
{
    return place.x == INT64_MIN;
}

/* An agent, a word, a candidate or a whole number, as a C integer. */
static inline int32_t value_index(union value value)
{
    return fix_int(value.number);
}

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
#define AS_PLACE {VALUE_PLACE, NULL, NULL, NULL}
#define AS_TEXT {VALUE_TEXT, NULL, NULL, NULL}
#define AS_CANDIDATE(kind) {VALUE_CANDIDATE, kind, NULL, NULL}
/* clang-format on */

static inline bool form_is_number(const struct form *form)
{
    return form->kind <= VALUE_FLAG;
}

/* "number", "agent", "word (up, right, down, left)" */
struct line form_name(const struct form *form);
/* Equal for texts that are equal, whatever their letter case. */
fix value_of_text(const char *text);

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
