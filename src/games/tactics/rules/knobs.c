#include "games/tactics/rules/state.h"

static const char *const missions[] = {"wipe_out", "capture", "hold", NULL};

#define DELAY(name, initial, help) KNOB_WHOLE(name, "ms", initial, 0, 10000, KNOB_LIVE, help)
#define PERK(name, help) KNOB_FLAG("ally_" name, 0, KNOB_SETUP, help)

const struct knob tactics_knobs[] = {
    [K_MISSION] =
        KNOB_WORD("mission", missions, MISSION_WIPE_OUT, KNOB_SETUP, "what team 0 must do to win"),
    [K_TURN_LIMIT] =
        KNOB_WHOLE("turn_limit", "turns", 20, 1, 200, KNOB_LIVE, "the match ends after this many"),
    [K_HOLD_TURNS] =
        KNOB_WHOLE("hold_turns", "turns", 6, 1, 200, KNOB_LIVE, "how long a flag must be held"),
    [K_DEPTH] = KNOB_WHOLE("depth", "", 3, 1, 50, KNOB_SETUP, "how hard a generated map is"),
    [K_SQUAD] =
        KNOB_WHOLE("squad", "units", 4, 1, 32, KNOB_SETUP, "each side's size on a Moving AI map"),
    [K_FOG] = KNOB_FLAG("fog", 1, KNOB_LIVE, "a person sees only what the squad sees"),
    [K_SIGHT] = KNOB("sight", "cells", 16, 1, 64, KNOB_LIVE, "how far a unit sees through fog"),

    [K_RANGE] = KNOB("range", "cells", 10, 0, 64, KNOB_LIVE, "a target must be nearer than this"),
    [K_PERIOD_MIN] =
        KNOB_WHOLE("period_min", "ms", 2000, 100, 10000, KNOB_SETUP, "the shortest think period"),
    [K_PERIOD_MAX] =
        KNOB_WHOLE("period_max", "ms", 2500, 100, 10000, KNOB_SETUP, "the longest think period"),
    [K_AIM_DELAY] = DELAY("aim_delay", 200, "from taking aim to the shot"),
    [K_TRIGGER_HOLD] = DELAY("trigger_hold", 50, "how long the trigger is held"),
    [K_AIM_DROP] = DELAY("aim_drop", 100, "from the shot to dropping the aim"),
    [K_PHASE_DELAY] = DELAY("phase_delay", 2000, "before a phase's first unit becomes active"),
    [K_HANDOVER_DELAY] = DELAY("handover_delay", 1000, "before the next unit becomes active"),
    [K_TURN_DELAY] = DELAY("turn_delay", 2000, "from the last unit's leaving to the next phase"),
    [K_LAST_HANDOVER] = KNOB_FLAG("last_handover", 0, KNOB_LIVE,
                                  "a phase's last unit hands over too, before turn_delay"),
    [K_IDLE_PERIODS] = KNOB_WHOLE("idle_periods", "periods", 3, 0, 100, KNOB_LIVE,
                                  "an idle brain or program loses its go after this; 0 for never"),
    [K_ALERT] = KNOB("alert", "cells", 9, 0, 100, KNOB_LIVE, "an opponent this near stirs a guard"),

    [K_CLASSES] = KNOB_FLAG("classes", 1, KNOB_SETUP, "scouts and snipers differ from troopers"),
    [K_HEALTH] = KNOB_WHOLE("health", "hp", 12, 1, 200, KNOB_SETUP, "a trooper's hit points"),
    [K_STAMINA] = KNOB("stamina", "cells", 7, 0, 24, KNOB_LIVE, "a trooper's energy each turn"),
    [K_STEP_TIME] =
        KNOB_WHOLE("step_time", "ms", 400, 10, 2000, KNOB_LIVE, "the time to walk one cell"),
    [K_DAMAGE] = KNOB_WHOLE("damage", "hp", 5, 0, 200, KNOB_LIVE, "what a trooper's hit takes"),
    [K_INTERCEPT_DAMAGE] = KNOB("intercept_damage", "", 1, 0, 4, KNOB_LIVE,
                                "the share of that which passive fire does"),
    [K_ACCURACY] = KNOB("accuracy", "", 1, 0, 2, KNOB_LIVE, "the odds of a hit at no distance"),
    [K_FALLOFF] =
        KNOB("falloff", "", 0.35, 0, 1, KNOB_LIVE, "the share of them lost at full range"),
    [K_COVER] = KNOB("cover", "", 0.5, 0, 1, KNOB_LIVE, "the share of them that low cover takes"),

    [K_WAIT_TIME] =
        KNOB_WHOLE("wait_time", "ms", 400, 20, 2000, KNOB_LIVE, "how long a wait or a throw takes"),
    [K_WAIT_COST] = KNOB("wait_cost", "energy", 0.25, 0, 24, KNOB_LIVE, "what a wait costs"),
    [K_WAIT_STILL] = KNOB_FLAG("wait_still", 1, KNOB_LIVE,
                               "a unit draws fire only while it walks, not in a wait"),
    [K_FRIENDLY_FIRE] =
        KNOB_FLAG("friendly_fire", 1, KNOB_LIVE, "a unit can be made to aim at its own side"),
    [K_ABILITIES] = KNOB_FLAG("abilities", 1, KNOB_SETUP, "smoke, grenades and aimed shots"),
    [K_RECHARGE] = KNOB_WHOLE("recharge", "turns", 2, 1, 200, KNOB_LIVE,
                              "from using an ability to having it again"),
    [K_THROW_RANGE] =
        KNOB("throw_range", "cells", 7, 0, 24, KNOB_LIVE, "how far smoke or a grenade flies"),
    [K_ABILITY_COST] =
        KNOB("ability_cost", "energy", 2, 0, 48, KNOB_LIVE, "what using an ability costs"),
    [K_GRENADE_DAMAGE] = KNOB_WHOLE("grenade_damage", "hp", 6, 0, 200, KNOB_LIVE,
                                    "what a blast takes from each unit in it"),
    [K_FLASH_DAMAGE] = KNOB_WHOLE("flash_damage", "hp", 2, 0, 200, KNOB_LIVE,
                                  "what a grenade takes from each of them as it lands"),
    [K_SNIPE_DAMAGE] =
        KNOB("snipe_damage", "", 1.4, 0, 8, KNOB_LIVE, "an aimed shot's damage, in plain shots"),

    [K_ALLY_HEALTH] =
        KNOB_WHOLE("ally_health", "hp", 0, -200, 200, KNOB_SETUP, "added to team 0's hit points"),
    [K_ENEMY_HEALTH] =
        KNOB_WHOLE("enemy_health", "hp", 0, -200, 200, KNOB_SETUP, "added to team 1's hit points"),
    [K_ALLY_ACCURACY] =
        KNOB("ally_accuracy", "", 0, -1, 2, KNOB_LIVE, "added to team 0's accuracy"),
    [K_ENEMY_ACCURACY] =
        KNOB("enemy_accuracy", "", 0, -1, 2, KNOB_LIVE, "added to team 1's accuracy"),
    [K_ALLY_DAMAGE] =
        KNOB_WHOLE("ally_damage", "hp", 0, -200, 200, KNOB_LIVE, "added to team 0's damage"),
    [K_ENEMY_DAMAGE] =
        KNOB_WHOLE("enemy_damage", "hp", 0, -200, 200, KNOB_LIVE, "added to team 1's damage"),
    [K_ALLY_STAMINA] =
        KNOB("ally_stamina", "cells", 0, -24, 24, KNOB_LIVE, "added to team 0's energy"),
    [K_ALLY_RANGE] = KNOB("ally_range", "cells", 0, 0, 32, KNOB_LIVE, "added to team 0's range"),
    [K_ALLY_MENDING] =
        KNOB_WHOLE("ally_mending", "hp", 0, 0, 200, KNOB_LIVE, "team 0's units heal this a turn"),
    [K_ALLY_ENCORE] = PERK("encore", "a kill gives team 0's shooter its shot back, once a turn"),
    [K_ALLY_SECOND_WIND] =
        PERK("second_wind", "an encore gives back its energy and hit points too"),
    [K_ALLY_GOGGLES] = PERK("goggles", "team 0 sees through smoke"),
    [K_ALLY_HEAT_SIGHT] = PERK("heat_sight", "low cover takes nothing from team 0's odds"),
    [K_ALLY_THICK_SMOKE] = PERK("thick_smoke", "team 0's smoke hangs until it is ready again"),
    [K_ALLY_SHORT_FUSE] = PERK("short_fuse", "team 0's grenades burst at once, for two thirds"),
    [K_ALLY_DAZE] = PERK("daze", "whoever team 0 hits keeps no watch in that phase"),
    [K_ALLY_VIGILANCE] = PERK("vigilance", "team 0's watchers look twice as often"),
    [K_ALLY_RICOCHET] = PERK("ricochet", "team 0's misses strike whoever is near the target"),
    [K_COUNT] = {0},
};

const struct correction tactics_corrections[] = {
    [CORRECTED_LOOKS_ONLY] = {"looks_only", false},
    [CORRECTED_FREE_AIM] = {"free_aim", false},
    {0},
};
