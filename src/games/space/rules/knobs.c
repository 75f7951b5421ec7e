/* The numbers of the rules, the hulls, and the corrections. */
#include "games/space/rules/state.h"

#define LIVE(name, unit, initial, low, high, help)                                                 \
    KNOB(name, unit, initial, low, high, KNOB_LIVE, help)
#define PERCENT(name, use, help) KNOB_WHOLE(name, "%", 100, 10, 1000, use, help)
#define RELIC(name, help) KNOB_FLAG(name, 0, KNOB_LIVE, help)

const struct knob space_knobs[] = {
    [K_LIVES] = KNOB_WHOLE("lives", "", 1, 1, 99, KNOB_SETUP, "your ships, in a mission"),
    [K_TIME_LIMIT] =
        KNOB_WHOLE("time_limit", "s", 600, 1, 86400, KNOB_LIVE, "a battle is drawn after this"),
    [K_DEPTH] = KNOB_WHOLE("depth", "", 3, 1, 99, KNOB_SETUP, "how hard a random map is"),
    [K_CHAMPION] =
        KNOB_WORD("champion", space_champion_names, 0, KNOB_SETUP, "an elite for a random map"),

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

    [K_STAGES] = KNOB_FLAG("stages", 1, KNOB_SETUP, "missions come in stages, with more ships"),
    [K_REFITS] = KNOB_FLAG("refits", 1, KNOB_SETUP,
                           "a level may give a ship its own brain, size and armour"),
    [K_ROCKS] = KNOB_FLAG("rocks", 1, KNOB_SETUP, "a level's rocks stop shots and ships"),
    [K_EDGE] =
        KNOB_FLAG("edge", 1, KNOB_SETUP, "a ship that leaves a level's arena is turned back"),

    [K_ACE_DAMAGE] =
        KNOB_WHOLE("ace_damage", "%", 180, 0, 1000, KNOB_LIVE, "scales your gun, in a mission"),
    [K_GUN_HEAT] = KNOB_WHOLE("gun_heat", "%", 20, 0, 100, KNOB_LIVE,
                              "of a shot; 100 stops gun, shield and thrusters"),
    [K_COOLING_TIME] = LIVE("cooling_time", "ms", 4000, 100, 60000, "from 100% of heat to none"),
    [K_FRONT_DAMAGE] =
        KNOB_WHOLE("front_damage", "%", 25, 0, 1000, KNOB_LIVE, "of a shot on an armoured front"),
    [K_TAIL_DAMAGE] = KNOB_WHOLE("tail_damage", "%", 200, 0, 1000, KNOB_LIVE,
                                 "of a shot on an armoured ship's tail"),
    [K_MISSILES] = KNOB_FLAG("missiles", 1, KNOB_SETUP, "ships carry missiles"),
    [K_MISSILE_DAMAGE] = LIVE("missile_damage", "", 105, 0, 10000, "whatever the armour"),
    [K_MISSILE_SPEED] = LIVE("missile_speed", "a second", 420, 50, 3000, "a missile flies 6 s"),
    [K_MISSILE_RANGE] = LIVE("missile_range", "units", 1500, 0, 20000, "a ship locks on within"),
    [K_MISSILE_REST] = LIVE("missile_rest", "ms", 4000, 0, 60000, "from a launch to the next lock"),
    [K_LOCK_TIME] = LIVE("lock_time", "ms", 1250, 0, 60000, "from locking on to the launch"),
    [K_ROLL_RANGE] =
        LIVE("roll_range", "units", 450, 0, 5000, "a roll shakes off a missile within"),
    [K_EARLY_REST] =
        LIVE("early_rest", "ms", 3000, 0, 60000, "dodge_rest, after rolling too soon from one"),

    [K_ALLY_PIERCE] = RELIC("ally_pierce", "team 0's shots go through front armour"),
    [K_ALLY_REBOUND] =
        RELIC("ally_rebound", "a missile that team 0 shakes off turns on its launcher"),
    [K_ALLY_VENT] = RELIC("ally_vent", "team 0's rolls and overheats blast those nearby"),
    [K_ALLY_SALVAGE] =
        RELIC("ally_salvage", "a kill gives a ship of team 0 its shield and a missile"),
    [K_ALLY_COOLANT] = RELIC("ally_coolant", "a roll cools team 0's guns"),
    [K_ALLY_RAM] = RELIC("ally_ram", "team 0's ships hurt what they boost into"),

    [K_FRIENDLY_FIRE] = KNOB_FLAG("friendly_fire", 0, KNOB_LIVE,
                                  "a ship can target a friend, and hits one that it aims at"),
    [K_SKIRMISH] =
        KNOB_FLAG("skirmish", 0, KNOB_SETUP, "a random map is one short fight, with one wingman"),
    {0},
};

/* clang-format off */
const struct hull space_hulls[] = {
    /* name       health shield speed turn damage rate radius missiles armour turret sides */
    {"standard",     100,   100,  100, 100,   100, 100,    30,       1, false, false, NULL},
    {"ace",          200,   200,  100, 130,   140, 180,    30,       2, true,  false, NULL},
    {"interceptor",   55,    50,  125, 115,    70, 100,    26,       0, false, false, NULL},
    {"gunship",      260,   200,   70,  65,   170, 100,    50,       4, true,  false, "{}"},
    {"freighter",    400,   200,   45,  40,     0, 100,    60,       0, false, false, "=="},
    {"station",      450,   200,    0,   0,   120, 100,    70,       0, false, true,  "##"},
    {0},
};
/* clang-format on */

const struct correction space_corrections[] = {
    [CORRECTED_TRIGGERS] = {"triggers", false},
    [CORRECTED_PAWNS] = {"pawns", false},
    [CORRECTED_SPARE_FRIENDS] = {"spare_friends", false},
    [CORRECTED_WHIM_AIMS] = {"whim_aims", false},
    [CORRECTED_GAMETYPES] = {"gametypes", false},
    [CORRECTED_RELAPSES] = {"relapses", false},
    [CORRECTED_TRIGGER_TURNS] = {"trigger_turns", false},
    {0},
};
