#include "term/input.h"

#include <string.h>

#include "core/clock.h"

#define ESCAPE_WAIT (40 * MILLISECOND)
#define SEQUENCE_WAIT SECOND

enum { ESC = 27, BELL = 7, KEY_LIMIT = 4096 };

static void give(struct input *input, int32_t key)
{
    if (key != PRESS_NONE && input->keys.count < KEY_LIMIT)
        *LIST_PUSH(input->keys) =
            (struct press){key, {input->numbers[1] - 1, input->numbers[2] - 1}, input->pasting};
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
    memset(input->numbers, 0, sizeof input->numbers);
    input->number_at = 0;
    input->bare = true;
    input->mouse = false;
}

/* ESC [ < BUTTON ; X ; Y M, where the modifier keys add 4, 8 and 16. */
static int32_t mouse_key(int32_t button)
{
    button &= ~(4 | 8 | 16);
    return button == 0    ? PRESS_CLICK
           : button == 64 ? PRESS_WHEEL_UP
           : button == 65 ? PRESS_WHEEL_DOWN
                          : PRESS_NONE;
}

static void end_csi(struct input *input, uint8_t byte)
{
    const int32_t number = input->numbers[0];
    input->state = IN_TEXT;
    if (input->bare && (byte == '[' || byte == 'M')) {
        /* The Linux console's function keys, and old mouse reports, go on past their end. */
        input->skip = byte == '[' ? 1 : 3;
        input->state = IN_SKIP;
    } else if (input->mouse) {
        give(input, byte == 'M' ? mouse_key(number) : PRESS_NONE);
    } else if (byte == 'R') {
        if (input->first_column == 0)
            input->first_column = input->numbers[1];
        input->answers++;
    } else if (byte == '~' && (number == 200 || number == 201)) {
        input->pasting = number == 200;
    } else if (byte == 'O' && input->bare) {
        give(input, PRESS_FOCUS_LOST);
    } else {
        give(input, byte == '~' ? numbered_key(number) : lettered_key(byte));
    }
}

static void take_csi(struct input *input, uint8_t byte)
{
    if (byte >= 0x40 || byte == '$') {
        end_csi(input, byte);
        return;
    }
    input->mouse |= input->bare && byte == '<';
    input->bare = false;
    if (byte >= '0' && byte <= '9' && input->number_at < COUNT(input->numbers))
        input->numbers[input->number_at] =
            int_min(input->numbers[input->number_at] * 10 + (byte - '0'), 10000);
    else if (byte != '<')
        input->number_at = int_min(input->number_at + 1, COUNT(input->numbers));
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

/* A terminal sends a character's bytes one by one, and maybe in several reads. */
static void take_text(struct input *input, uint8_t byte)
{
    const bool continues = (byte & 0xc0) == 0x80;
    if (continues && input->missing > 0) {
        input->code = input->code << 6 | (byte & 0x3f);
        if (--input->missing == 0 && input->code >= 0xa0 && input->code < PRESS_UP)
            give(input, (int32_t)input->code);
        return;
    }
    input->missing = byte >= 0xf0 ? 3 : byte >= 0xe0 ? 2 : byte >= 0xc0;
    input->code = byte & (0x3fU >> input->missing);
    if (byte < 0x80)
        give(input, byte == '\n' ? PRESS_ENTER : byte == '\b' ? PRESS_BACKSPACE : byte);
}

/* `apart` says that the byte came later than the ESC before it. A multiplexer may hand over Esc and
 * the next key together, so only the start of a terminal's own message is taken for more than that.
 */
static void take_escaped(struct input *input, uint8_t byte, bool apart)
{
    const bool ends_string = byte == '\\' && !apart;
    input->state = IN_TEXT;
    if (byte == '[' || byte == 'O') {
        start_sequence(input, byte == '[' ? IN_CSI : IN_SS3);
    } else if (!apart && byte && strchr("]P_^X", byte)) {
        input->state = IN_STRING;
    } else if (!ends_string) {
        give(input, PRESS_ESCAPE);
        take_text(input, byte);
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
