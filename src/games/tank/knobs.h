/* The indices of tank's knobs. */
#ifndef PONDER_GAMES_TANK_KNOBS_H
#define PONDER_GAMES_TANK_KNOBS_H

#include "match/knob.h"

enum { ENEMY_LIMIT = 1000, AT_ONCE_LIMIT = 12, LIFE_LIMIT = 99 };

/* The five knobs of a published wait, from the first of them. */
enum wait_part { WAIT_BASE, WAIT_PER_LEVEL, WAIT_DUMB, WAIT_FLOOR = 2 * WAIT_DUMB, WAIT_PARTS };

/* A dumb knob follows its clever twin, and one of the defender's the hunter's. */
enum tank_knob {
    K_LEVEL,
    K_GAP_RATIO,
    K_SHOT_WAIT,
    K_STUCK_WAIT = K_SHOT_WAIT + WAIT_PARTS,
    K_TURN_WAIT = K_STUCK_WAIT + WAIT_PARTS,
    K_GO_DOWN = K_TURN_WAIT + WAIT_PARTS,
    K_TURN_RANDOMLY = K_GO_DOWN + 2,
    K_SHOOT_ANYWAY = K_TURN_RANDOMLY + 2,
    K_BLINK = K_SHOOT_ANYWAY + 2,
    K_BLINK_MS = K_BLINK + 2,
    K_ENTRY_BLINK_MS,
    K_SHOOT_RETRY_MS,
    K_LINE_REACH,
    K_OPTION_WEIGHT,
    K_BOTTOM_SIDEWAYS = K_OPTION_WEIGHT + 3,
    K_VERTICAL_ODDS,
    K_OPTION2_ODDS,

    K_ENEMIES,
    K_AT_ONCE,
    K_ENTRY_MS,
    K_TIME_LIMIT,
    K_DEPTH,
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
    K_STARS,
    K_PLAYER_HP,
    K_PLAYER_SHIELD_MS,
    K_RETURN_MS,
    K_HQ_HP,
    K_HQ_ARMOURED,
    K_OWN_GOAL,
    K_CARRIER_EVERY,
    K_PICKUP_S,
    K_SHIELD_S,
    K_FREEZE_S,
    K_FORTIFY_S,

    K_PLAN_MS,
    K_REACT_MS = K_PLAN_MS + 2,
    K_BRICK_COST = K_REACT_MS + 2,
    K_DODGE_MS = K_BRICK_COST + 2,
    K_FIRE_THROUGH = K_DODGE_MS + 2,
    K_HUNTER_SPREAD = K_FIRE_THROUGH + 2,
    K_HUNTER_DELAY_MS,
    K_DEFENDER_CARE,
    K_DEFENDER_BERTH,
};

extern const struct knob tank_knobs[];

/* A published wait, such as K_SHOT_WAIT, at the present level. */
fix tank_wait_ms(const fix *knobs, enum tank_knob wait, bool dumb);

/* A hunter's wait after a shot. */
fix tank_hunter_wait_ms(const fix *knobs, bool dumb);

#endif
