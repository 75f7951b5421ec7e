/* Turns keys into orders. */
#include "games/seek/draw/draw.h"

const struct key_help seek_keys[] = {
    {"arrows wasd hjkl", "move, and keep moving until the next key"},
    {"yubn", "move diagonally"},
    {".", "stop"},
    {"Space", "dash, when you are hunted"},
    {"Tab", "have the panel describe another agent"},
    {0},
};

bool seek_key(struct controls *controls, int32_t key)
{
    struct view *view = controls->view;
    if (key == PRESS_TAB) {
        view->tabs = (view->tabs + 1) % (controls->match->agent_count - 1);
        return true;
    }
    if (controls->agent == NOBODY)
        return false;
    const int16_t agent = (int16_t)controls->agent;
    struct cell way = {0, 0};
    if (key_direction(key, true, &way) || key_is_stop(key))
        controls_order(controls, (struct order){agent, V_MOVE, NOBODY, {way.x, way.y}});
    else if (key == ' ')
        controls_give(controls, V_DASH, NOBODY, 0);
    return controls->order_count > 0;
}
