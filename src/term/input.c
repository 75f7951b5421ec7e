#include "term/input.h"

#include <string.h>

#include "core/clock.h"

#define ESCAPE_WAIT (40 * MILLISECOND)
#define SEQUENCE_WAIT (500 * MILLISECOND) /* from its ESC, however many bytes keep coming */
#define PASTE_WAIT SECOND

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
    input->mouse = input->in_subfield = input->released = false;
}

/* A terminal that another program has left in kitty's or xterm's extended key mode sends a code
 * point and its modifiers. Kitty's own function keys have codes in the private-use area. */
static int32_t extended_key(int32_t code, int32_t modifiers)
{
    enum { SHIFT = 1, CONTROL = 4, PRIVATE_FIRST = 0xe000, PRIVATE_LAST = 0xf8ff };
    const int32_t held = int_max(0, modifiers - 1);
    const bool letter = (code | 0x20) >= 'a' && (code | 0x20) <= 'z';
    if (code >= PRESS_UP || (code >= PRIVATE_FIRST && code <= PRIVATE_LAST))
        return PRESS_NONE;
    if (letter && held & (CONTROL | SHIFT))
        return held & CONTROL ? KEY_CONTROL(code) : code & ~0x20;
    return code == '\t' && held & SHIFT ? PRESS_BACK_TAB : code;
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
    } else if (input->released) {
        return;
    } else if (byte == 'u' || (byte == '~' && number == ESC)) {
        give(input, extended_key(input->numbers[byte == 'u' ? 0 : 2], input->numbers[1]));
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
    input->in_subfield = byte == ':' || (input->in_subfield && byte != ';');
    if (input->in_subfield)
        input->released |= input->number_at == 1 && byte == '3';
    else if (byte >= '0' && byte <= '9' && input->number_at < COUNT(input->numbers))
        input->numbers[input->number_at] =
            int_min(input->numbers[input->number_at] * 10 + (byte - '0'), PRESS_UP);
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
        start_sequence(input, IN_STRING);
    } else if (!ends_string) {
        give(input, PRESS_ESCAPE);
        take_text(input, byte);
    }
}

static void take(struct input *input, uint8_t byte, bool apart, int64_t now)
{
    /* A slow link can split a sequence so widely that its ESC has been given as a key already. */
    if (input->gave_escape && byte == '[' && now < input->escape_at + SEQUENCE_WAIT)
        input->state = IN_ESCAPE;
    input->gave_escape = false;
    /* No sequence holds Ctrl-C, and one that comes by itself is no part of a paste. */
    if (byte == KEY_CONTROL('C')) {
        input->state = IN_TEXT;
        input->pasting &= !apart;
    }
    if (byte == ESC) {
        input->escape_at = now;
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
        input->bare = false;
        break;
    case IN_SKIP:
        input->state = --input->skip == 0 ? IN_TEXT : IN_SKIP;
        break;
    }
}

void input_feed(struct input *input, const uint8_t *bytes, size_t length, int64_t now)
{
    for (size_t i = 0; i < length; i++)
        take(input, bytes[i], i == 0, now);
    input->last_byte_at = now;
}

int64_t input_deadline(const struct input *input)
{
    if (input->pasting)
        return input->last_byte_at + PASTE_WAIT;
    /* A string with nothing in it is Alt and a key. */
    if (input->state == IN_ESCAPE || (input->state == IN_STRING && input->bare))
        return input->escape_at + ESCAPE_WAIT;
    return input->state == IN_TEXT ? NEVER : input->escape_at + SEQUENCE_WAIT;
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
