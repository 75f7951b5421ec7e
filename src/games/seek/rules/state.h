/* The steering yard: its setup, its world, and the enums that index its tables. Lengths are in
 * units, speeds in units a tick, and y runs down the screen. */
#ifndef PONDER_GAMES_SEEK_RULES_STATE_H
#define PONDER_GAMES_SEEK_RULES_STATE_H

#include "core/steer.h"
#include "match/match.h"

/* Each of these enums indexes one table. */

enum seek_knob {
    K_TOP_SPEED,
    K_TARGET_SPEED,
    K_EACH_AXIS,
    K_VEHICLE_SPEED,
    K_MAX_FORCE,
    K_MASS,
    K_DEADLY,
    K_ENTRY_MS,
    K_HASTE,
    K_DASH_MS,
    K_DASH_REST_MS,
    K_GEM_COUNT,
    K_GEM_GOAL,
    K_SALVAGE,
    K_SHIELDS,
    K_GEM_BREATH,
    K_RAM,
    K_TUNNEL,
    K_DECOY_MS,
    K_BLAST_RADIUS,
    K_DEPTH,
    K_TIME_LIMIT,
    KNOB_COUNT,
};

enum seek_body { BODY_VEHICLE, BODY_TANK, BODY_RACER };
enum seek_verb { V_MOVE, V_DRIVE, V_TURN, V_STEER, V_DASH };
enum seek_hold { HOLD_MOTION = 1, HOLD_TURN };
enum seek_event { E_ARRIVED, E_ENTERED, E_DESTROYED, E_COLLECTED, E_OPENED, E_ESCAPED, E_SHIELDED };
enum seek_thing { ROCK = THING(0) };

/* The target is agent 0 and all of team 0. Every other agent is of team 1. */
enum { TARGET = 0, BODY_LIMIT = 64, ROCK_LIMIT = 64, GEM_LIMIT = 16 };
enum { TRAIL_LENGTH = 32, TRAIL_TICKS = 8, WARNING_TICKS = 2 * TICKS_PER_SECOND };
enum { WRECK_POINTS = 5, GEM_POINTS = 10, ESCAPE_POINTS = 100 };
enum { CELL_UNITS = 20 }; /* the side of a cell of a map's picture */

#define BODY_RADIUS FIX(8)
/* The target reaches a gem or the exit when its middle comes this near. */
#define REACH_RADIUS FIX(20)
#define SPEED_LIMIT FIX(20)

/* The setup: written by the loader, and fixed from then on. */

struct layout {
    struct vec2 size;
    bool fenced; /* else the plane goes on for ever */
    int32_t start_count, rock_count;
    struct vec2 starts[BODY_LIMIT];    /* by agent */
    struct obstacle rocks[ROCK_LIMIT]; /* each grown by BODY_RADIUS, so that a body is a point */
};

/* The world: written by the rules alone. */

struct body {
    bool present;
    bool arrived;       /* a tank at rest that faces the target */
    int32_t gate;       /* the agent at whose start it enters */
    int32_t entry_tick; /* when it may enter, while it is not present */
    int32_t order_tick; /* of its last new order */
    int32_t wreck_tick; /* of its crash, or 0; only ever drawn */
    struct vec2 at;
    angle heading;
    fix speed;
    struct vec2 velocity;            /* its last move, after rocks and the fence had their say */
    struct vec2 trail[TRAIL_LENGTH]; /* only ever drawn */
};

struct gem {
    bool present;
    struct vec2 at;
    struct vec2 taken_at; /* where and when the last one of this slot was taken; only ever drawn */
    int32_t taken_tick;
};

struct yard {
    int32_t dash_end_tick, dash_ready_tick;
    int32_t wrecks, collected, shields_lost;
    bool escaped;
    struct vec2 decoy; /* where the last dash began */
    int32_t decoy_end_tick;
    struct gem gems[GEM_LIMIT]; /* gem_count that are laid, and then those that wrecks leave */
    struct body bodies[];       /* by agent */
};

/* Questions about the world, which the rules, the senses and the drawing all ask. */

static inline const struct body *seek_body(const struct match *match, int32_t agent)
{
    const struct yard *yard = match->world;
    return &yard->bodies[agent];
}

/* The target is on foot, whatever its brain asks for. */
static inline bool seek_is_tank(const struct match *match, int32_t agent)
{
    return agent != TARGET && match_body(match, agent) == BODY_TANK;
}

static inline bool seek_is_dashing(const struct match *match, int32_t agent)
{
    const struct yard *yard = match->world;
    return agent == TARGET && match_tick(match) < yard->dash_end_tick;
}

/* Whether a hunter's gate shows that it is about to enter. */
static inline bool seek_is_announced(const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    return agent != TARGET && !body->present &&
           body->entry_tick - match_tick(match) <= WARNING_TICKS;
}

static inline int32_t seek_shields_left(const struct match *match)
{
    const struct yard *yard = match->world;
    return fix_int(match->knobs[K_SHIELDS]) - yard->shields_lost;
}

static inline bool seek_has_gems(const struct match *match)
{
    return match->knobs[K_GEM_COUNT] || match->knobs[K_SALVAGE];
}

/* The exit is where the target started. */
static inline bool seek_exit_is_open(const struct match *match)
{
    const struct yard *yard = match->world;
    return match->knobs[K_GEM_GOAL] > 0 && fix_of(yard->collected) >= match->knobs[K_GEM_GOAL];
}

/* The direction from a body to a point. On top of the point there is none, so it is the heading. */
static inline angle seek_bearing(struct vec2 from, angle heading, struct vec2 to)
{
    const struct vec2 offset = vec2_sub(to, from);
    return offset.x || offset.y ? vec2_angle(offset) : heading;
}

#endif
