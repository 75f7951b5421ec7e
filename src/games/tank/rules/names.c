/* The words for the enums of state.h, as orders, events and brains spell them. */
#include "games/tank/rules/state.h"

const char *const tank_way_names[] = {"up", "right", "down", "left", NULL};
const char *const tank_turn_names[] = {"up",           "right", "down", "left", "next_sideways",
                                       "next_upright", NULL};
const char *const tank_moment_names[] = {"now", "after_moving", NULL};
const char *const tank_hull_names[] = {"basic", "fast", "power", "armoured", "player", NULL};
const char *const tank_gift_names[] = {"shield", "freeze", "fortify", "upgrade",
                                       "bomb",   "life",   NULL};
