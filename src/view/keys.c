#include "view/keys.h"

bool key_direction(int32_t key, bool diagonals, struct cell *direction)
{
    static const struct {
        struct cell direction;
        int32_t keys[4];
    } table[] = {
        {{0, -1}, {PRESS_UP, 'w', 'k', '8'}},   {{0, 1}, {PRESS_DOWN, 's', 'j', '2'}},
        {{-1, 0}, {PRESS_LEFT, 'a', 'h', '4'}}, {{1, 0}, {PRESS_RIGHT, 'd', 'l', '6'}},
        {{-1, -1}, {PRESS_HOME, 'y', '7'}},     {{1, -1}, {PRESS_PAGE_UP, 'u', '9'}},
        {{-1, 1}, {PRESS_END, 'b', '1'}},       {{1, 1}, {PRESS_PAGE_DOWN, 'n', '3'}},
    };
    for (int32_t i = 0; i < (diagonals ? 8 : 4); i++)
        for (int32_t k = 0; k < 4; k++)
            if (key != PRESS_NONE && table[i].keys[k] == key) {
                *direction = table[i].direction;
                return true;
            }
    return false;
}

bool key_is_stop(int32_t key)
{
    return key == '.' || key == '5' || key == PRESS_CENTRE;
}
