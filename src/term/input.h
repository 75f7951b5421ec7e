/* Turns the bytes that terminals really send into keys. Unknown sequences are swallowed whole. */
#ifndef PONDER_TERM_INPUT_H
#define PONDER_TERM_INPUT_H

#include "core/memory.h"
#include "view/keys.h"

enum input_state { IN_TEXT, IN_ESCAPE, IN_CSI, IN_SS3, IN_STRING, IN_SKIP };

/* All zero is ready. */
struct input {
    LIST(struct press) keys; /* for the caller to take */
    int32_t answers;         /* cursor-position reports, likewise */
    int32_t first_column;    /* from 1: what the first of them said */

    enum input_state state;
    int32_t numbers[3], number_at, skip;
    uint32_t code;   /* a character of UTF-8, so far */
    int32_t missing; /* and how many more bytes it has */
    bool bare, mouse, pasting, gave_escape;
    bool in_subfield, released; /* of a key in kitty's form: after a ':', and what that said */
    int64_t last_byte_at, escape_at;
};

/* The bytes of one read. */
void input_feed(struct input *input, const uint8_t *bytes, size_t length, int64_t now);
/* When a sequence that has not ended should be given up, or NEVER. */
int64_t input_deadline(const struct input *input);
void input_expire(struct input *input, int64_t now);

#endif
