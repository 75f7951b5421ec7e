/* The space battle: its knobs, orders, events and world. The y axis is up. Distances are
 * in the level's units, and velocities in units a tick. */
#ifndef PONDER_GAMES_SPACE_RULES_STATE_H
#define PONDER_GAMES_SPACE_RULES_STATE_H

#include "games/space/level/level.h"
#include "match/match.h"

/* clang-format off */
enum space_knob {
    K_LIVES, K_TIME_LIMIT, K_DEPTH, K_CHAMPION,
    K_HEALTH, K_SHIELD, K_SHIELD_RATE, K_SHIELD_DELAY, K_SPEED, K_TURN_RATE, K_BOOST_TIME,
    K_BULLET_SPEED, K_DAMAGE, K_RELOAD, K_GUN_ARC, K_SCATTER, K_DODGE_SPEED, K_DODGE_REST,
    K_SPACING, K_FLOCK_SPACING, K_LURE_AHEAD, K_LURE_PULL,
    K_ALLY_HEALTH, K_ALLY_SHIELD, K_ALLY_DAMAGE, K_ALLY_FIRE_RATE, K_ALLY_SPEED, K_ALLY_TURN,
    K_ENEMY_HEALTH, K_ENEMY_DAMAGE, K_ENEMY_SCATTER,
    K_STAGES, K_REFITS, K_ROCKS, K_EDGE,
    K_ACE_DAMAGE, K_GUN_HEAT, K_COOLING_TIME, K_FRONT_DAMAGE, K_TAIL_DAMAGE,
    K_MISSILES, K_MISSILE_DAMAGE, K_MISSILE_SPEED, K_MISSILE_RANGE, K_MISSILE_REST, K_LOCK_TIME,
    K_ROLL_RANGE, K_EARLY_REST,
    K_ALLY_PIERCE, K_ALLY_REBOUND, K_ALLY_VENT, K_ALLY_SALVAGE, K_ALLY_COOLANT, K_ALLY_RAM,
    K_FRIENDLY_FIRE, K_SKIRMISH,
};

/* The verbs up to V_HALT are held, and say what the helm steers for. */
enum space_verb {
    V_PURSUE, V_LURE, V_EXTEND, V_FORM, V_ESCORT, V_FLY, V_WAYPOINT, V_DASH, V_HALT,
    V_TURN, V_THROTTLE, V_BOOST,
    V_TARGET, V_FIRE, V_DODGE, V_JOIN, V_FINISH, V_BEGIN, V_COMMAND, V_LAUNCH,
};

enum space_event {
    E_DESTROYED, E_PROMOTED, E_ACTIONPOINT, E_FINISHED, E_SKIPPED, E_JOINED, E_ARRIVED, E_HIT,
    E_SHIELD_DOWN, E_COMMANDED, E_BRIEFING, E_WOKE,
    E_STAGE, E_OVERHEATED, E_LOCKED, E_LAUNCHED, E_SHAKEN, E_STRUCK, E_SLEPT,
};
/* clang-format on */

enum space_signal { S_REGROUPED };
enum { HOLD_HELM = 1 };

enum {
    BEAT_TICKS = 5,  /* velocities change, and bullets strike, once a beat */
    SLOT_TICKS = 15, /* ships notice bullets, and can fire, this often */
    BULLET_TICKS = 90,
    THREAT_TICKS = 45, /* how far ahead a ship sees a bullet coming */
    DODGE_TICKS = 30,
    RESPAWN_TICKS = 180,
    LONG_AGO = -36000,
    UNTIL_TRIGGERED = INT32_MAX, /* the life_tick of a ship that waits for a trigger */
    NO_ROCK = INT32_MAX,
    WAKE_POINTS = 5,
    PENDING_LIMIT = 4,
    BULLETS_PER_SHIP = BULLET_TICKS / SLOT_TICKS + 1,
    BURST_LIMIT = 3,
    SPEED_LIMIT = 50, /* units a tick, whatever the knobs say */
    TURN_STEP = 30,   /* degrees, for one press of a key */
    SPACE_EDGE = 2 * COORDINATE_LIMIT,
};

enum life { LIFE_AWAITED, LIFE_FLYING, LIFE_GONE };
enum throttle { THROTTLE_STOP, THROTTLE_SLOW, THROTTLE_CRUISE, THROTTLE_BOOST };
enum side_step { STEP_LEFT, STEP_RIGHT, STEP_UP, STEP_DOWN, STEP_COUNT };
/* Where a shot lands. The front and the tail are each 120 degrees wide, and a ship with no armour
 * is all side. */
enum face { FACE_SIDE, FACE_FRONT, FACE_TAIL };
/* How well a roll was timed. One that shakes a missile off needs no rest, and one that comes too
 * early a long one.
 */
enum timing { TIMING_PLAIN, TIMING_TRUE, TIMING_EARLY };
enum command { COMMAND_FREE, COMMAND_FORM, COMMAND_ATTACK, COMMAND_PROTECT };
enum ship_role { ROLE_DIVISION, ROLE_SECTION, ROLE_WINGMAN, ROLE_ALONE };
enum place { PLACE_LEADER, PLACE_SECTION, PLACE_WING, PLACE_SECTION_WING, PLACE_COUNT };

extern const char *const space_throttle_names[],
    *const space_step_names[], *const space_command_names[], *const space_role_names[],
                                                                 *const space_face_names[];

/* The bullet that will strike a ship soonest if both hold their courses. */
struct threat {
    int32_t shooter; /* NOBODY when there is none */
    int32_t ticks;
    struct vec3 from, way; /* its place, and its velocity as the ship sees it */
    struct vec3 miss;      /* from the ship to it, when they are nearest */
};

/* A spent missile has lost its target, and flies on for a moment. */
enum missile_phase { MISSILE_NONE, MISSILE_LOCKING, MISSILE_HOMING, MISSILE_SPENT };

struct missile {
    enum missile_phase phase;
    int32_t owner, target;
    int32_t order_tick, fired_tick, end_tick; /* the last is of this phase */
    struct vec3 at, velocity;                 /* at the end of the last beat */
};

/* How far a ship has come through a list of actionpoints. */
struct progress {
    int32_t owner; /* the ship whose list it is */
    int32_t next;  /* unless the task is TASK_NONE, the one before this is under way */
    enum task task;
};

struct pose {
    struct vec3 at, nose;
};

struct ship {
    struct vec3 at;
    enum life life;
    int32_t team;
    /* Not next to `at`: gcc would load across the two, and stall on the last tick's store. */
    struct vec3 velocity;
    int32_t life_tick; /* when it came, will come or was destroyed */
    struct vec3 nose;  /* of length 1 */
    fix speed, hp, shield, full_hp, full_shield;
    fix fuel; /* for boosting, from 0 to 1 */
    bool boosting;
    bool asleep;       /* it is there, but its controller waits for a trigger */
    int32_t helm_tick; /* when the helm was given its order */
    int32_t waypoint;
    struct vec3 dodge;
    int32_t dodge_tick;
    enum timing dodge_timing;

    /* Flying by hand, which lasts until the helm is given an order to hold. */
    bool manual;
    angle course;
    enum throttle throttle;

    int32_t target, target_tick;
    int32_t shots, shots_tick; /* ordered but not yet fired, and when */
    int32_t loaded_tick;
    fix heat; /* of its gun, in percent */
    int32_t jam_end;
    int32_t missiles;
    struct missile missile;
    int32_t attacker, attacked_tick; /* who last fired at it */
    int32_t hitter, hit_tick, hit_order_tick;
    enum face hit_face;
    int32_t lost_tick; /* when it was last destroyed, and where */
    struct vec3 wreck;
    struct threat threat;
    /* Only for the picture: how it was at the last quarter and half of a second, and where it was
     * at each half second before. */
    struct pose poses[2];
    struct vec3 wake[WAKE_POINTS];

    enum controller rank;
    int32_t leader, wingman, section;
    enum command command;
    struct progress progress;
    int32_t flock_place;  /* behind its master, from 1 */
    uint32_t flock_taken; /* a master's: one bit for each place */
};

struct bullet {
    struct vec3 from, velocity;
    fix damage;
    int32_t shooter, target, fired_tick, order_tick;
    int32_t rock_tick; /* when it meets a rock, or NO_ROCK */
};

struct blow {
    int32_t shooter, order_tick;
    fix damage;
    enum face face;
};

struct trigger_state {
    bool on, held; /* what it tells others, and whether its condition held in the last beat */
    int32_t activations;
    int32_t pending, due[PENDING_LIMIT]; /* the ticks of changes that wait out its delay */
};

/* The world. In the state block it is followed by the bullets, the spatial index, the triggers'
 * states and the roster. */
struct battle {
    int32_t bullet_count;
    int32_t deaths;               /* of the person's ship */
    int32_t next_shot;            /* no gun fires before this tick */
    int32_t next_arrival;         /* the tick at which an awaited ship comes */
    int32_t left[TEAM_LIMIT + 1]; /* ships that fly or are awaited, by team + 1 */
    int32_t kills[TEAM_LIMIT];
    bool beaten[TEAM_LIMIT];
    bool missiles_out;     /* some ship may be locking on, or have one in flight */
    int32_t next_triggers; /* unless a ship is lost, they can do nothing before this tick */
    int32_t stage;         /* the trigger that last told an objective, or NOBODY */
    bool over;
    int32_t winner, ending;
    struct ship ships[];
};

enum ending { ENDING_WIPED_OUT, ENDING_HERO_LOST, ENDING_VITAL_LOST, ENDING_GOAL };

struct pilot {
    /* An order takes effect after the tick's thinking, but later steps need the new target. */
    int32_t chosen, chosen_until;
};

extern const struct game space_game;
extern const struct knob space_knobs[];

/* Corrections of the rules: see match/corrections.h. */
enum {
    CORRECTED_TRIGGERS,      /* ships wait for the level's triggers */
    CORRECTED_PAWNS,         /* a Pawn with no controller is a target */
    CORRECTED_SPARE_FRIENDS, /* an ATTACK on a friend is skipped */
    CORRECTED_WHIM_AIMS,     /* an AIController takes the nearest enemy, and waypoints */
    CORRECTED_GAMETYPES,     /* a level of the gametype Mission is a mission */
    CORRECTED_RELAPSES,      /* a controller sleeps again when its trigger goes off */
    CORRECTED_TRIGGER_TURNS, /* a trigger turns with what it is attached to */
};

extern const struct correction space_corrections[];
/* The elites that a random map can hold, and the attributes of their ships. */
extern const char *const space_champion_names[], *const space_champion_ships[];

static inline struct ship *ship_of(const struct match *match, int32_t agent)
{
    return &((struct battle *)match->world)->ships[agent];
}

static inline const struct design *design_of(const struct match *match, int32_t agent)
{
    return &((const struct level *)match->data)->ships[agent];
}

static inline struct bullet *bullets_of(const struct match *match)
{
    return (struct bullet *)ship_of(match, match->agent_count);
}

/* The ships that fly, in order, and then NOBODY. One that is lost stays until its beat ends. */
static inline int16_t *roster_of(const struct match *match)
{
    return (int16_t *)((char *)match->world + ((const struct level *)match->data)->roster_offset);
}

/* `agent` may be NOBODY. */
static inline bool ship_flies(const struct match *match, int32_t agent)
{
    return agent >= 0 && ship_of(match, agent)->life == LIFE_FLYING;
}

static inline bool space_is_enemy(const struct match *match, int32_t agent, int32_t other)
{
    return other != agent &&
           teams_hostile(ship_of(match, agent)->team, ship_of(match, other)->team);
}

/* Whether a ship may take another as its target. */
static inline bool space_may_attack(const struct match *match, int32_t agent, int32_t other)
{
    return match->knobs[K_FRIENDLY_FIRE] ? other != agent : space_is_enemy(match, agent, other);
}

static inline fix bullet_speed(const struct match *match)
{
    return match->knobs[K_BULLET_SPEED] / TICKS_PER_SECOND;
}

static inline struct vec3 bullet_at(const struct bullet *bullet, int32_t tick)
{
    return vec3_add(bullet->from, vec3_times(bullet->velocity, tick - bullet->fired_tick));
}

static inline angle ship_heading(const struct ship *ship)
{
    return angle_of(ship->nose.x, ship->nose.z);
}

/* The nearest place that is in space. */
static inline struct vec3 space_confine(struct vec3 place)
{
    const fix edge = fix_of(SPACE_EDGE);
    return (struct vec3){fix_clamp(place.x, -edge, edge), fix_clamp(place.y, -edge, edge),
                         fix_clamp(place.z, -edge, edge)};
}

static inline fix scaled(fix value, fix percent)
{
    return percent == FIX(100) ? value : fix_mul(value, percent) / 100;
}

/* A figure scaled by a percentage knob that applies to team 0 alone, or to all but it. */
static inline fix for_ally(const struct match *match, int32_t agent, enum space_knob knob,
                           fix value)
{
    return ship_of(match, agent)->team == 0 ? scaled(value, match->knobs[knob]) : value;
}

static inline fix for_enemy(const struct match *match, int32_t agent, enum space_knob knob,
                            fix value)
{
    return ship_of(match, agent)->team != 0 ? scaled(value, match->knobs[knob]) : value;
}

static inline fix scaled_damage(const struct match *match, int32_t shooter, fix damage)
{
    return for_enemy(match, shooter, K_ENEMY_DAMAGE,
                     for_ally(match, shooter, K_ALLY_DAMAGE, damage));
}

/* Whether one of the rules that only team 0 can have is a ship's. */
static inline bool has_relic(const struct match *match, int32_t agent, enum space_knob knob)
{
    return match->knobs[knob] && ship_of(match, agent)->team == 0;
}

static inline bool ship_jammed(const struct match *match, int32_t agent)
{
    return match_tick(match) < ship_of(match, agent)->jam_end;
}

/* What game.c puts in the table, from load.c, generate.c, standing.c and tick.c. */
bool space_load(struct loading *loading, struct error *error);
void *space_new_scratch(const struct match *match, struct arena *arena);
void space_generate(uint32_t seed, const fix *knobs, struct buffer *text);
fix space_standing(const struct match *match, int32_t team);
struct harm space_harm(const struct match *match, const struct event *event);
void space_start(struct match *match);
void space_tick(struct match *match, const struct order *orders, int32_t count);
void space_outcome(const struct match *match, struct outcome *outcome);
void space_hash(const struct match *match, struct hash *hash);

#endif
