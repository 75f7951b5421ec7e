/* The numbers of the rules, and the state that one visit hands to the next. */
#include "games/floor/rules/rules.h"

#define SETUP(name, initial, low, high, help)                                                      \
    KNOB_WHOLE(name, "", initial, low, high, KNOB_SETUP, help)
#define ROOM_MASK(name, help) SETUP(name, 0, 0, (1 << ROOM_LIMIT) - 1, help)

const struct knob floor_knobs[] = {
    [K_ROOMS] = SETUP("rooms", 9, 8, ROOM_LIMIT, "how many rooms a generated floor has"),
    [K_LEVEL] = SETUP("level", 1, 1, 3, "how deep the floor lies, which changes its look"),
    [K_CLEARED] = ROOM_MASK("cleared", "a bit for each room that has been emptied"),
    [K_MORE_STRIDES] = SETUP("more_strides", 0, 0, STRIDE_LIMIT, "added to strides at the start"),

    /* Carried from visit to visit. */
    [K_YOU_X] = SETUP("you_x", -1, -1, PLAN_WIDTH - 1, "your column; -1 for the first room"),
    [K_YOU_Y] = SETUP("you_y", -1, -1, PLAN_HEIGHT - 1, "your row"),
    [K_KEEPER_X] = SETUP("keeper_x", -1, -1, PLAN_WIDTH - 1, "its column; -1 for far from you"),
    [K_KEEPER_Y] = SETUP("keeper_y", -1, -1, PLAN_HEIGHT - 1, "its row"),
    [K_STRIDES] = SETUP("strides", 0, 0, STRIDE_LIMIT, "the steps that the keeper has left"),
    [K_SEEN_ROOMS] = ROOM_MASK("seen_rooms", "a bit for each room that you have been in"),
    [K_SEEN_WAYS] = SETUP("seen_ways", 0, 0, (1 << WAY_LIMIT) - 1, "and for each corridor"),
    [K_KNOWN_ROOMS] = ROOM_MASK("known_rooms", "a bit for each room whose content you know"),
    [K_ENTERED] = SETUP("entered", -1, -1, ROOM_LIMIT - 1,
                        "the room that the last visit ended in, or -1; it has no effect"),

    [K_TIME_LIMIT] = KNOB_WHOLE("time_limit", "s", 3600, 1, 86400, KNOB_LIVE,
                                "ends a visit in which no room is entered"),
    [KNOB_COUNT] = {0},
};
