#include "games/space/state.h"

#define LIVE(name, unit, initial, low, high, help)                                                 \
    KNOB(name, unit, initial, low, high, KNOB_LIVE, help)
#define PERCENT(name, use, help) KNOB_WHOLE(name, "%", 100, 10, 1000, use, help)
/* A rule for reading levels that release 1.0.0 lacked. */
#define LEVEL_RULE(name, help)                                                                     \
    {                                                                                              \
        name, AS_FLAG, FIX(1), 0, 0, KNOB_SETUP, help, "0"                                         \
    }

const struct knob space_knobs[] = {
    [K_LIVES] = KNOB_WHOLE("lives", "", 1, 1, 99, KNOB_SETUP, "your ships, in a mission"),
    [K_TIME_LIMIT] =
        KNOB_WHOLE("time_limit", "s", 600, 1, 86400, KNOB_LIVE, "a battle is drawn after this"),
    [K_DEPTH] = KNOB_WHOLE("depth", "", 3, 1, 99, KNOB_SETUP, "how hard a random map is"),

    [K_HEALTH] = KNOB("health", "", 100, 1, 10000, KNOB_SETUP, "the standard ship's health"),
    [K_SHIELD] = KNOB("shield", "", 30, 0, 10000, KNOB_SETUP, "its shield, which is hit first"),
    [K_SHIELD_RATE] = LIVE("shield_rate", "a second", 6, 0, 1000, "how fast a shield recovers"),
    [K_SHIELD_DELAY] = LIVE("shield_delay", "ms", 2000, 0, 60000, "from a hit until it does"),
    [K_SPEED] = LIVE("speed", "a second", 150, 10, 600, "cruising speed; boost doubles it"),
    [K_TURN_RATE] = LIVE("turn_rate", "degrees a second", 75, 5, 360, "how fast a ship turns"),
    [K_BOOST_TIME] = LIVE("boost_time", "ms", 3000, 100, 60000, "how long a full tank boosts"),
    [K_BULLET_SPEED] = LIVE("bullet_speed", "a second", 750, 100, 3000, "a bullet flies 1.5 s"),
    [K_DAMAGE] = LIVE("damage", "", 10, 0, 1000, "what a bullet takes off"),
    [K_RELOAD] = LIVE("reload", "ms", 750, 250, 10000, "between shots"),
    [K_GUN_ARC] = LIVE("gun_arc", "degrees", 20, 1, 180, "how far off the nose a gun can aim"),
    [K_SCATTER] = LIVE("scatter", "degrees", 2, 0, 20, "the most that a shot strays"),
    [K_DODGE_SPEED] = LIVE("dodge_speed", "a second", 130, 0, 600, "sideways, for half a second"),
    [K_DODGE_REST] = LIVE("dodge_rest", "ms", 1000, 0, 60000, "from one dodge's end to the next"),

    [K_SPACING] = LIVE("spacing", "units", 160, 20, 2000, "between places in a formation"),
    [K_FLOCK_SPACING] = LIVE("flock_spacing", "units", 110, 20, 2000, "between a master's ships"),
    [K_LURE_AHEAD] = LIVE("lure_ahead", "units", 300, 0, 5000,
                          "a defender makes for this far ahead of its partner"),
    [K_LURE_PULL] = LIVE("lure_pull", "", 0.9, 0, 10, "how much that counts, beside running away"),

    [K_ALLY_HEALTH] = PERCENT("ally_health", KNOB_SETUP, "scales team 0's health"),
    [K_ALLY_SHIELD] = PERCENT("ally_shield", KNOB_SETUP, "scales team 0's shields"),
    [K_ALLY_DAMAGE] = PERCENT("ally_damage", KNOB_LIVE, "scales team 0's damage"),
    [K_ALLY_FIRE_RATE] = PERCENT("ally_fire_rate", KNOB_LIVE, "scales team 0's rate of fire"),
    [K_ALLY_SPEED] = PERCENT("ally_speed", KNOB_LIVE, "scales team 0's speed"),
    [K_ALLY_TURN] = PERCENT("ally_turn", KNOB_LIVE, "scales team 0's turn rate"),
    [K_ENEMY_HEALTH] = PERCENT("enemy_health", KNOB_SETUP, "scales the other teams' health"),
    [K_ENEMY_DAMAGE] = PERCENT("enemy_damage", KNOB_LIVE, "scales the other teams' damage"),
    [K_ENEMY_SCATTER] = PERCENT("enemy_scatter", KNOB_LIVE, "scales the other teams' scatter"),

    [K_TRIGGERS] = LEVEL_RULE("triggers", "ships wait for the level's triggers"),
    [K_PAWNS] = LEVEL_RULE("pawns", "a Pawn with no controller is a target"),
    [K_SPARE_FRIENDS] = LEVEL_RULE("spare_friends", "an ATTACK on a friend is skipped"),
    {0},
};

/* clang-format off */
const struct hull space_hulls[] = {
    /* name       health shield speed turn damage rate radius turret sides */
    {"standard",     100,   100,  100, 100,   100, 100,    30, false, NULL},
    {"ace",          200,   200,  100, 130,   140, 180,    30, false, NULL},
    {"interceptor",   55,    50,  125, 115,    70, 100,    26, false, NULL},
    {"gunship",      260,   200,   70,  65,   170, 100,    50, false, "{}"},
    {"freighter",    400,   200,   45,  40,     0, 100,    60, false, "=="},
    {"station",      450,   200,    0,   0,   120, 100,    70, true,  "##"},
    {0},
};
/* clang-format on */
