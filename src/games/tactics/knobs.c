#include "games/tactics/state.h"

static const char *const missions[] = {"wipe_out", "capture", "hold", NULL};

#define DELAY(name, initial, help) KNOB_WHOLE(name, "ms", initial, 0, 10000, KNOB_LIVE, help)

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
    [K_IDLE_PERIODS] = {"idle_periods", AS_WHOLE("periods"), FIX(3), 0, FIX(100), KNOB_LIVE,
                        "a brain or program that does nothing this long loses its go; 0 for never",
                        "0"},
    [K_ALERT] = KNOB("alert", "cells", 9, 0, 100, KNOB_LIVE, "an opponent this near stirs a guard"),

    [K_CLASSES] = KNOB_FLAG("classes", 1, KNOB_SETUP, "scouts and snipers differ from troopers"),
    [K_HEALTH] = KNOB_WHOLE("health", "hp", 12, 1, 200, KNOB_SETUP, "a trooper's hit points"),
    [K_STAMINA] = KNOB("stamina", "cells", 7, 0, 24, KNOB_LIVE, "a trooper's energy each turn"),
    [K_STEP_TIME] =
        KNOB_WHOLE("step_time", "ms", 400, 10, 2000, KNOB_LIVE, "the time to walk one cell"),
    [K_DAMAGE] = KNOB_WHOLE("damage", "hp", 5, 0, 200, KNOB_LIVE, "what a trooper's hit takes"),
    [K_INTERCEPT_DAMAGE] = KNOB("intercept_damage", "", 0.6, 0, 4, KNOB_LIVE,
                                "the share of that which passive fire does"),
    [K_ACCURACY] = KNOB("accuracy", "", 1, 0, 2, KNOB_LIVE, "the odds of a hit at no distance"),
    [K_FALLOFF] =
        KNOB("falloff", "", 0.35, 0, 1, KNOB_LIVE, "the share of them lost at full range"),
    [K_COVER] = KNOB("cover", "", 0.5, 0, 1, KNOB_LIVE, "the share of them that low cover takes"),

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
        KNOB("ally_stamina", "cells", 0, 0, 24, KNOB_LIVE, "added to team 0's energy"),
    [K_ALLY_RANGE] = KNOB("ally_range", "cells", 0, 0, 32, KNOB_LIVE, "added to team 0's range"),
    [K_ALLY_MENDING] =
        KNOB_WHOLE("ally_mending", "hp", 0, 0, 200, KNOB_LIVE, "team 0's units heal this a turn"),
    [K_COUNT] = {0},
};
