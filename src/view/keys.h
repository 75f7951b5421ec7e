/* Keys as games and screens get them: a character's code point, or one of these. */
#ifndef PONDER_VIEW_KEYS_H
#define PONDER_VIEW_KEYS_H

#include "core/grid.h"

#define KEY_CONTROL(letter) ((letter)&0x1f)

enum key {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CENTRE, /* numpad 5 with Num Lock off */
    PRESS_BACK_TAB,
    PRESS_DELETE,
    PRESS_CLICK, /* a game finds where in its struct controls */
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_FOCUS_LOST,
};

/* A key as the terminal gave it. */
struct press {
    int32_t key;
    struct cell at; /* of the mouse */
    bool pasted;    /* not typed: only a prompt takes those */
};

struct key_help {
    const char *keys, *help;
};

/* Arrows, wasd, hjkl and the numpad; with `diagonals`, also yubn and the numpad's corners. */
bool key_direction(int32_t key, bool diagonals, struct cell *direction);
/* '.' and numpad 5. */
bool key_is_stop(int32_t key);

#endif
