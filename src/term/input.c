#include "term/input.h"

#include <string.h>

#include "core/clock.h"
#include "view/screen.h"

#define ESCAPE_WAIT (40 * MILLISECOND)
#define SEQUENCE_WAIT SECOND

enum { ESC = 27, BELL = 7, KEY_LIMIT = 4096 };

static void give(struct input *input, int32_t key)
{
    if (key != PRESS_NONE && input->keys.count < KEY_LIMIT)
        *LIST_PUSH(input->keys) = input->pasting ? key | PRESS_PASTED : key;
}

/* The last byte of ESC [ x and of ESC O x. */
static int32_t lettered_key(uint8_t byte)
{
    static const char letters[] = "ABCDHFEGZ";
    static const int32_t keys[] = {PRESS_UP,  PRESS_DOWN,   PRESS_RIGHT,  PRESS_LEFT,    PRESS_HOME,
                                   PRESS_END, PRESS_CENTRE, PRESS_CENTRE, PRESS_BACK_TAB};
    const char *found = byte ? strchr(letters, byte) : NULL;
    return found ? keys[found - letters] : PRESS_NONE;
}

/* ESC [ N ~ */
static int32_t numbered_key(int32_t number)
{
    static const int32_t keys[] = {PRESS_NONE,      PRESS_HOME, PRESS_NONE,
                                   PRESS_DELETE,    PRESS_END,  PRESS_PAGE_UP,
                                   PRESS_PAGE_DOWN, PRESS_HOME, PRESS_END};
    return number < COUNT(keys) ? keys[number] : PRESS_NONE;
}

static void start_sequence(struct input *input, enum input_state state)
{
    input->state = state;
    input->number = 0;
    input->first_number = input->bare = true;
}

static void end_csi(struct input *input, uint8_t byte)
{
    input->state = IN_TEXT;
    if (input->bare && (byte == '[' || byte == 'M')) {
        /* The Linux console's function keys, and old mouse reports, go on past their end. */
        input->skip = byte == '[' ? 1 : 3;
        input->state = IN_SKIP;
    } else if (byte == 'R') {
        input->answers++;
    } else if (byte == '~' && (input->number == 200 || input->number == 201)) {
        input->pasting = input->number == 200;
    } else {
        give(input, byte == '~' ? numbered_key(input->number) : lettered_key(byte));
    }
}

static void take_csi(struct input *input, uint8_t byte)
{
    if (byte >= 0x40 || byte == '$') {
        end_csi(input, byte);
        return;
    }
    input->bare = false;
    input->first_number &= byte >= '0' && byte <= '9';
    if (input->first_number)
        input->number = int_min(input->number * 10 + (byte - '0'), 1000);
}

static void take_ss3(struct input *input, uint8_t byte)
{
    if (byte < 0x40)
        return;
    input->state = IN_TEXT;
    /* The keypad in application mode: 'j' to 'y' are "*+,-./0123456789". */
    if (byte >= 'j' && byte <= 'y')
        give(input, byte - 'j' + '*');
    else
        give(input, byte == 'M' ? PRESS_ENTER : lettered_key(byte));
}

static void take_text(struct input *input, uint8_t byte)
{
    if (byte < 0x80)
        give(input, byte == '\n' ? PRESS_ENTER : byte == '\b' ? PRESS_BACKSPACE : byte);
}

/* `apart` says that the byte came later than the ESC before it, so the two are not Alt and a key.
 */
static void take_escaped(struct input *input, uint8_t byte, bool apart)
{
    input->state = IN_TEXT;
    if (byte == '[' || byte == 'O') {
        start_sequence(input, byte == '[' ? IN_CSI : IN_SS3);
    } else if (apart) {
        give(input, PRESS_ESCAPE);
        take_text(input, byte);
    } else if (byte && strchr("]P_^X", byte)) {
        input->state = IN_STRING;
    }
}

static void take(struct input *input, uint8_t byte, bool apart)
{
    /* A slow link can split a sequence so widely that its ESC has been given as a key already. */
    if (input->gave_escape && byte == '[')
        input->state = IN_ESCAPE;
    input->gave_escape = false;
    if (byte == ESC) {
        if (input->state == IN_ESCAPE)
            give(input, PRESS_ESCAPE);
        input->state = IN_ESCAPE;
        return;
    }
    switch (input->state) {
    case IN_TEXT:
        take_text(input, byte);
        break;
    case IN_ESCAPE:
        take_escaped(input, byte, apart);
        break;
    case IN_CSI:
        take_csi(input, byte);
        break;
    case IN_SS3:
        take_ss3(input, byte);
        break;
    case IN_STRING:
        input->state = byte == BELL ? IN_TEXT : IN_STRING;
        break;
    case IN_SKIP:
        input->state = --input->skip == 0 ? IN_TEXT : IN_SKIP;
        break;
    }
}

void input_feed(struct input *input, const uint8_t *bytes, size_t length, int64_t now)
{
    for (size_t i = 0; i < length; i++)
        take(input, bytes[i], i == 0);
    input->last_byte_at = now;
}

int64_t input_deadline(const struct input *input)
{
    if (input->state == IN_ESCAPE && !input->pasting)
        return input->last_byte_at + ESCAPE_WAIT;
    return input->state != IN_TEXT || input->pasting ? input->last_byte_at + SEQUENCE_WAIT : NEVER;
}

void input_expire(struct input *input, int64_t now)
{
    if (now < input_deadline(input))
        return;
    input->gave_escape = input->state == IN_ESCAPE;
    if (input->gave_escape)
        give(input, PRESS_ESCAPE);
    input->state = IN_TEXT;
    input->pasting = false;
}
