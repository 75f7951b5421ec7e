/* The indices of tank's knobs. */
#ifndef PONDER_GAMES_TANK_KNOBS_H
#define PONDER_GAMES_TANK_KNOBS_H

#include "brain/knob.h"
#include "brain/vocabulary.h"

enum { ENEMY_LIMIT = 1000, AT_ONCE_LIMIT = 12, LIFE_LIMIT = 99 };

enum tank_knob {
    K_LEVEL,
    K_CLEVER_SHOT_MS,
    K_CLEVER_SHOT_LEVEL_MS,
    K_DUMB_SHOT_MS,
    K_DUMB_SHOT_LEVEL_MS,
    K_SHOT_FLOOR_MS,
    K_HEAVY_DELAY_MS,
    K_BLINK_MS,
    K_ENTRY_BLINK_MS,

    K_ENEMIES,
    K_AT_ONCE,
    K_ENTRY_MS,
    K_TIME_LIMIT,
    K_DEPTH,
    K_SHORT_STAGE,
    K_MIXED_HULLS,
    K_SHARE,               /* by hull, from HULL_FAST */
    K_SPEED = K_SHARE + 3, /* by hull */
    K_ARMOURED_HP = K_SPEED + 5,
    K_SHELL_SPEED,
    K_PLAYER_SHELL_SPEED,
    K_SHELL_BOOST,
    K_RELOAD_MS,
    K_ICE_SLIDE,

    K_LIVES,
    K_PARTNER,
    K_STARS,
    K_PLAYER_HP,
    K_PLAYER_SHIELD_MS,
    K_RETURN_MS,
    K_HQ_HP,
    K_HQ_ARMOURED,
    K_OWN_GOAL,
    K_ALARM_MS,
    K_SHUTTER_MS,
    K_SHUTTER_REST_S,
    K_ALARM_REPAIR,
    K_CARRIER_EVERY,
    K_PICKUP_S,
    K_SHIELD_S,
    K_FREEZE_S,
    K_FORTIFY_S,

    K_REBOUND,
    K_MIRROR,
    K_CROSSFIRE,
    K_PLOUGH,
    K_MASON,
    K_VOLATILE,
    K_AFTERGLOW_MS,
    K_ALARM_FREEZE_MS,
    K_WARD_MS,
    K_TRUCE_MS,
    K_REARGUARD,
};

extern const struct knob tank_knobs[];

/* Corrections of the rules; see match/corrections.h. */
enum {
    CORRECTED_STUCK_TURNS, /* a published tank takes no random or downward turn while it is stuck */
    CORRECTED_STRICT_RELOAD, /* a heavy gun refuses to fire early, whoever gives the order */
    CORRECTED_ALARM_HASH,    /* the alarm is hashed even while it is off */
};

extern const struct correction tank_corrections[];

#endif
