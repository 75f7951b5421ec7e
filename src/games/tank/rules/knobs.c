#include "games/tank/rules/knobs.h"

/* clang-format off */
#define MS(name, initial, help) KNOB_WHOLE(name, "ms", initial, 0, 60000, KNOB_LIVE, help)
#define PER_LEVEL(name, initial) \
    KNOB_WHOLE(name, "ms", initial, -1000, 1000, KNOB_LIVE, "added to that for each level")
#define CHANCE(name, initial, help) KNOB(name, "", initial, 0, 1, KNOB_LIVE, help)
#define SECONDS(name, initial, help) KNOB_WHOLE(name, "s", initial, 1, 600, KNOB_LIVE, help)
#define SPEED(name, initial, help) KNOB(name, "cells/s", initial, 0.5, 20, KNOB_LIVE, help)
/* clang-format on */

const struct knob tank_knobs[] = {
    [K_LEVEL] = KNOB_WHOLE("level", "", 1, 0, 1000, KNOB_LIVE, "changes the published waits"),
    [K_CLEVER_SHOT_MS] = MS("clever_shot_ms", 5000, "a clever tank's wait after a shot"),
    [K_CLEVER_SHOT_LEVEL_MS] = PER_LEVEL("clever_shot_level_ms", -50),
    [K_DUMB_SHOT_MS] = MS("dumb_shot_ms", 5000, "a dumb tank's wait after a shot"),
    [K_DUMB_SHOT_LEVEL_MS] = PER_LEVEL("dumb_shot_level_ms", -5),
    [K_SHOT_FLOOR_MS] = MS("shot_floor_ms", 500, "the least wait after a shot"),
    [K_HEAVY_DELAY_MS] = MS("hunter_delay_ms", 0, "a heavy gun's wait is this much longer"),
    [K_BLINK_MS] = MS("blink_ms", 2000, "the shield that an enemy may raise as it fires"),
    [K_ENTRY_BLINK_MS] = MS("entry_blink_ms", 2000, "an enemy's shield when it appears"),

    [K_ENEMIES] = KNOB_WHOLE("enemies", "", 20, 1, ENEMY_LIMIT, KNOB_SETUP, "tanks to beat"),
    [K_AT_ONCE] = KNOB_WHOLE("at_once", "", 4, 1, AT_ONCE_LIMIT, KNOB_LIVE, "most in the maze"),
    [K_ENTRY_MS] = MS("entry_ms", 2500, "the least time between two enemies"),
    [K_TIME_LIMIT] = KNOB_WHOLE("time_limit", "s", 600, 1, 86400, KNOB_LIVE, "then a draw"),
    [K_DEPTH] = KNOB_WHOLE("depth", "", 3, 1, 99, KNOB_SETUP, "how hard a random map is"),
    [K_SHORT_STAGE] =
        KNOB_FLAG("short_stage", 0, KNOB_SETUP, "a random map has a gauntlet's gentler slope"),
    [K_MIXED_HULLS] = KNOB_FLAG("mixed_hulls", 1, KNOB_LIVE, "no makes every hull basic"),
    [K_SHARE] = CHANCE("fast_share", 0.2, "share of fast hulls"),
    CHANCE("power_share", 0.15, "share of power hulls, whose shells are quick"),
    CHANCE("armoured_share", 0.1, "share of armoured hulls"),
    [K_SPEED] = SPEED("basic_speed", 3.75, "of a basic hull"),
    SPEED("fast_speed", 6.5, "of a fast hull"),
    SPEED("power_speed", 4, "of a power hull"),
    SPEED("armoured_speed", 3, "of an armoured hull"),
    SPEED("player_speed", 6, "of the player"),
    [K_ARMOURED_HP] = KNOB_WHOLE("armoured_hp", "hits", 4, 1, 9, KNOB_LIVE, "to destroy one"),
    [K_SHELL_SPEED] = KNOB("shell_speed", "cells/s", 14, 1, 60, KNOB_LIVE, "of an enemy's shell"),
    [K_PLAYER_SHELL_SPEED] =
        KNOB("player_shell_speed", "cells/s", 18, 1, 60, KNOB_LIVE, "of the player's shell"),
    [K_SHELL_BOOST] =
        KNOB("shell_boost", "times", 1.6, 1, 4, KNOB_LIVE, "for a power hull or a star"),
    [K_RELOAD_MS] = MS("reload_ms", 250, "the least time between shots of any gun"),
    [K_ICE_SLIDE] = KNOB_WHOLE("ice_slide", "cells", 3, 0, 20, KNOB_LIVE, "to stop on ice"),

    [K_LIVES] = KNOB_WHOLE("lives", "", 3, 1, LIFE_LIMIT, KNOB_SETUP, "the player's tanks"),
    [K_PARTNER] =
        KNOB_FLAG("partner", 0, KNOB_SETUP, "a second defender, who brings one more life"),
    [K_STARS] = KNOB_WHOLE("stars", "", 0, 0, 3, KNOB_SETUP, "upgrades of the first tank's gun"),
    [K_PLAYER_HP] = KNOB_WHOLE("player_hp", "hits", 1, 1, 9, KNOB_SETUP, "to destroy the player"),
    [K_PLAYER_SHIELD_MS] = MS("player_shield_ms", 3000, "the player's shield when it appears"),
    [K_RETURN_MS] = MS("return_ms", 1500, "wait for the player's next tank"),
    [K_HQ_HP] = KNOB_WHOLE("hq_hp", "hits", 1, 1, 9, KNOB_SETUP, "to destroy the headquarters"),
    [K_HQ_ARMOURED] = KNOB_FLAG("hq_armoured", 0, KNOB_LIVE, "the headquarters cannot fall"),
    [K_OWN_GOAL] = KNOB_FLAG("own_goal", 1, KNOB_LIVE, "the player's shells can harm it"),
    [K_ALARM_MS] = KNOB_WHOLE("alarm_ms", "ms", 5000, 0, 60000, KNOB_LIVE,
                              "an enemy that hits the headquarters' wall is marked this long"),
    [K_SHUTTER_MS] = MS("shutter_ms", 0, "an alarm shields the headquarters this long"),
    [K_SHUTTER_REST_S] = SECONDS("shutter_rest_s", 45, "and then cannot again for this long"),
    [K_ALARM_REPAIR] = KNOB_FLAG("alarm_repair", 0, KNOB_LIVE,
                                 "destroying the intruder mends the wall and rearms the shutters"),
    [K_CARRIER_EVERY] =
        KNOB_WHOLE("carrier_every", "", 5, 0, 100, KNOB_LIVE, "enemies to a pick-up; 0 for none"),
    [K_PICKUP_S] = SECONDS("pickup_s", 20, "how long a pick-up lies there"),
    [K_SHIELD_S] = SECONDS("shield_s", 10, "how long the shield pick-up lasts"),
    [K_FREEZE_S] = SECONDS("freeze_s", 8, "how long the freeze pick-up lasts"),
    [K_FORTIFY_S] = SECONDS("fortify_s", 20, "how long the fortify pick-up lasts"),

    [K_REBOUND] =
        KNOB_FLAG("rebound", 0, KNOB_LIVE, "a defender's shell bounces once off steel or the edge"),
    [K_MIRROR] =
        KNOB_FLAG("mirror", 0, KNOB_LIVE, "a defender's shield sends shells back as its own"),
    [K_CROSSFIRE] = KNOB_FLAG("crossfire", 0, KNOB_LIVE, "enemy shells hit other enemies"),
    [K_PLOUGH] =
        KNOB_FLAG("plough", 0, KNOB_LIVE, "a defender crushes bricks, but for its own wall"),
    [K_MASON] =
        KNOB_FLAG("mason", 0, KNOB_LIVE, "each enemy destroyed mends the headquarters' wall"),
    [K_VOLATILE] =
        KNOB_FLAG("volatile", 0, KNOB_LIVE, "a destroyed enemy hits every other within 6 cells"),
    [K_AFTERGLOW_MS] = MS("afterglow_ms", 0, "a defender's shield after it destroys an enemy"),
    [K_ALARM_FREEZE_MS] = MS("alarm_freeze_ms", 0, "an alarm freezes the enemies this long"),
    [K_WARD_MS] = MS("ward_ms", 0, "a shield that an enemy may raise or renew without firing"),
    [K_TRUCE_MS] = MS("truce_ms", 0, "at first, no enemy can fire on the headquarters or its wall"),
    [K_REARGUARD] = KNOB_WHOLE("rearguard", "", 0, 0, ENEMY_LIMIT, KNOB_LIVE,
                               "the last so many enemies are armoured"),
    {0},
};

const struct correction tank_corrections[] = {
    [CORRECTED_STUCK_TURNS] = {"stuck_turns", true},
    [CORRECTED_STRICT_RELOAD] = {"strict_reload", false},
    [CORRECTED_ALARM_HASH] = {"alarm_hash", false},
    {0},
};
