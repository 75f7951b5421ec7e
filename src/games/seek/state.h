/* The steering yard: its setup, its world, and the names that its files share. Lengths are in
 * units, speeds in units a tick, and y runs down the screen. */
#ifndef PONDER_GAMES_SEEK_STATE_H
#define PONDER_GAMES_SEEK_STATE_H

#include "core/steer.h"
#include "match/match.h"

/* Each of these enums indexes one table. */

enum seek_knob {
    K_TOP_SPEED,
    K_TARGET_SPEED,
    K_VEHICLE_SPEED,
    K_MAX_FORCE,
    K_MASS,
    K_DEADLY,
    K_ENTRY_MS,
    K_HASTE,
    K_DASH_MS,
    K_DASH_REST_MS,
    K_TIME_LIMIT,
    KNOB_COUNT,
};

enum seek_body { BODY_VEHICLE, BODY_TANK };
enum seek_verb { V_MOVE, V_DRIVE, V_TURN, V_STEER, V_DASH };
enum seek_hold { HOLD_MOTION = 1, HOLD_TURN };
enum seek_event { E_ARRIVED, E_ENTERED, E_DESTROYED };
enum seek_thing { ROCK = THING(0) };
enum seek_overlay { O_RINGS, O_BEARING, O_TRAIL, O_FORCES };

/* The target is agent 0 and all of team 0. Every other agent is of team 1. */
enum { TARGET = 0, BODY_LIMIT = 64, ROCK_LIMIT = 64 };
enum { TRAIL_LENGTH = 32, TRAIL_TICKS = 8, WRECK_POINTS = 5 };

#define BODY_RADIUS FIX(8)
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

struct yard {
    int32_t dash_end_tick, dash_ready_tick;
    int32_t wrecks;
    struct body bodies[]; /* by agent */
};

extern const struct game seek_game;
extern const struct knob seek_knobs[];

/* load.c */
bool seek_load(struct loading *loading, struct error *error);

/* rules.c */
void seek_start(struct match *match);
void seek_tick(struct match *match, const struct order *orders, int32_t count);
void seek_outcome(const struct match *match, struct outcome *outcome);
void seek_hash(const struct match *match, struct hash *hash);

/* motion.c */
/* True if the body ran into a rock. */
bool seek_advance(struct match *match, int32_t agent);
/* Its top speed without a dash, and with any that is under way. */
fix seek_cruise_speed(const struct match *match, int32_t agent);
fix seek_top_speed(const struct match *match, int32_t agent);

/* ground.c. Any place will do, however far off the map. */
/* From a place to the fence: negative outside it, and VALUE_FAR where there is none. */
fix seek_fence_room(const struct layout *layout, struct vec2 at);
/* How far a body at this place is from touching a rock or the fence. */
fix seek_clearance(const struct layout *layout, struct vec2 at);
/* The first rock that a line passes through, with each rock grown by `margin`; or NULL. */
const struct obstacle *seek_rock_between(const struct layout *layout, struct vec2 from,
                                         struct vec2 to, fix margin);
/* Slides a body's place out of the rocks and inside the fence. True if it met a rock. */
bool seek_confine(const struct layout *layout, struct vec2 *at);

/* keys.c */
bool seek_key(struct controls *controls, int32_t key);

/* messages.c */
struct line seek_status(const struct match *match, int32_t agent);
struct line seek_tell(const struct match *match, const struct event *event, struct viewer viewer);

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

/* The direction from a body to a point. On top of the point there is none, so it is the heading. */
static inline angle seek_bearing(struct vec2 from, angle heading, struct vec2 to)
{
    const struct vec2 offset = vec2_sub(to, from);
    return offset.x || offset.y ? vec2_angle(offset) : heading;
}

#endif
