#include "view/prompt.h"

#include <string.h>

#include "core/text.h"

static int32_t length_of(const struct prompt *prompt)
{
    return (int32_t)strlen(prompt->text.text);
}

void prompt_open(struct prompt *prompt, char sign, const char *text)
{
    prompt->sign = sign;
    prompt->text = line_of("%s", text);
    prompt->cursor = length_of(prompt);
}

void prompt_point(struct prompt *prompt, char sign, int32_t offset)
{
    prompt->sign = sign;
    prompt->cursor = int_clamp(offset, 0, length_of(prompt));
}

static void erase(struct prompt *prompt, int32_t from, int32_t to)
{
    char *text = prompt->text.text;
    memmove(text + from, text + to, strlen(text + to) + 1);
    prompt->cursor = from;
}

static void insert(struct prompt *prompt, int32_t key)
{
    struct buffer bytes = {0};
    char *at = prompt->text.text + prompt->cursor;
    if (key >= ' ' && key < PRESS_UP && text_is_safe((uint32_t)key))
        buffer_code(&bytes, (uint32_t)key);
    if (bytes.length > 0 && length_of(prompt) + bytes.length < (int32_t)sizeof prompt->text.text) {
        memmove(at + bytes.length, at, strlen(at) + 1);
        memcpy(at, bytes.data, (size_t)bytes.length);
        prompt->cursor += bytes.length;
    }
    buffer_free(&bytes);
}

/* Where the character before the cursor starts, or the one after it. */
static int32_t neighbour(const struct prompt *prompt, int32_t way)
{
    int32_t at = int_clamp(prompt->cursor + way, 0, length_of(prompt));
    while (at > 0 && (prompt->text.text[at] & 0xc0) == 0x80)
        at += way;
    return at;
}

static int32_t word_start(const struct prompt *prompt)
{
    int32_t at = prompt->cursor;
    while (at > 0 && prompt->text.text[at - 1] == ' ')
        at--;
    while (at > 0 && prompt->text.text[at - 1] != ' ')
        at--;
    return at;
}

char prompt_key(struct prompt *prompt, struct press press)
{
    /* What is pasted is text: a line end or a tab in it parts two words, and nothing in it acts. */
    const bool parts = (press.key == PRESS_ENTER || press.key == PRESS_TAB) && prompt->cursor > 0 &&
                       prompt->text.text[prompt->cursor - 1] != ' ';
    const int32_t key = !press.pasted || (press.key >= ' ' && press.key != PRESS_BACKSPACE)
                            ? press.key
                        : parts ? ' '
                                : PRESS_NONE;
    const char sign = prompt->sign;
    const int32_t length = length_of(prompt), cursor = prompt->cursor;
    if (key == PRESS_ENTER || key == PRESS_ESCAPE || (key == PRESS_BACKSPACE && length == 0)) {
        prompt->sign = 0;
        if (length > 0)
            prompt->previous = prompt->text;
        if (key == PRESS_ENTER)
            return sign;
    } else if (key == PRESS_BACKSPACE) {
        erase(prompt, neighbour(prompt, -1), cursor);
    } else if (key == PRESS_DELETE) {
        erase(prompt, cursor, neighbour(prompt, 1));
    } else if (key == KEY_CONTROL('U')) {
        erase(prompt, 0, length);
    } else if (key == KEY_CONTROL('W')) {
        erase(prompt, word_start(prompt), cursor);
    } else if (key == PRESS_LEFT || key == PRESS_RIGHT) {
        prompt->cursor = neighbour(prompt, key == PRESS_LEFT ? -1 : 1);
    } else if (key == PRESS_HOME || key == KEY_CONTROL('A')) {
        prompt->cursor = 0;
    } else if (key == PRESS_END || key == KEY_CONTROL('E')) {
        prompt->cursor = length;
    } else if (key == PRESS_UP) {
        prompt_open(prompt, sign, prompt->previous.text);
    } else {
        insert(prompt, key);
    }
    return 0;
}

void prompt_draw(const struct prompt *prompt, const struct canvas *canvas, int32_t y)
{
    const int32_t column = text_width(line_of("%.*s", prompt->cursor, prompt->text.text).text);
    const int32_t hidden = int_max(0, column + 4 - canvas->width);
    canvas_text(canvas, 2 - hidden, y, STYLE_BOLD, prompt->text.text);
    canvas_printf(canvas, 0, y, STYLE_BOLD, " %c", prompt->sign);
    canvas_stress(canvas, (struct rect){2 + column - hidden, y, 1, 1},
                  STYLE_REVERSE | STYLE_CURSOR);
}
