/* What a level says: all that stays fixed during a battle. */
#ifndef PONDER_GAMES_SPACE_LEVEL_LEVEL_H
#define PONDER_GAMES_SPACE_LEVEL_LEVEL_H

#include "match/setup.h"

enum {
    SHIP_LIMIT = 1024,
    COORDINATE_LIMIT = 1000000,
    HEALTH_LIMIT = 1000000,
    ROUTE_LIMIT = 1000,  /* actionpoints or waypoints of one ship */
    POINT_LIMIT = 50000, /* and of the whole level */
    FLOCK_LIMIT = 32,
    ROCK_LIMIT = 256,
    ROCK_RADIUS_LIMIT = 10000,
    NETWORK_LIMIT = 8192, /* triggers, and wires between them */
    ROGUE = -1,           /* the team that is everyone's enemy, even its own */
};

/* The first three controllers are the division AI's, and serve as its ranks. */
enum controller {
    CONTROLLER_DIVISION,
    CONTROLLER_SECTION,
    CONTROLLER_WINGMAN,
    CONTROLLER_WAYPOINT,
    CONTROLLER_PATROL,
    CONTROLLER_AI,
    CONTROLLER_NONE,
};

enum formation { FORMATION_WALL, FORMATION_FINGER4, FORMATION_DIAMOND };
enum task { TASK_NONE, TASK_FLY, TASK_ATTACK, TASK_PROTECT, TASK_FIGHTALL };
/* What a brain asks of a fighter: to be fit for a division, to keep out of them, or to stay as the
 * level has it. */
enum body { BODY_DRAFTED, BODY_LONER, BODY_LEVEL };

extern const char *const space_controller_names[], *const space_formation_names[],
                                                       *const space_task_names[];

/* A class of ship. All but the radius and the missiles are percentages of the standard ship, which
 * the knobs describe. */
struct hull {
    const char *name;
    int32_t health, shield, speed, turn, damage, fire_rate;
    int32_t radius, missiles;
    bool armoured;     /* its front is strong, and its tail weak */
    bool turret;       /* it fires in any direction */
    const char *sides; /* drawn to its left and right, or NULL */
};

/* The standard ship comes first. */
extern const struct hull space_hulls[];

/* An actionpoint, or a waypoint. */
struct point {
    enum task task;
    struct vec3 at;
    int32_t ship;     /* to attack, protect or follow; NOBODY if there is none of that name */
    const char *name; /* what the level calls that ship, or NULL */
    int32_t line;
    bool person; /* the ship is the person's */
    bool wins;   /* getting to its end wins the battle */
};

/* A rock or the arena, as seen from above. */
struct circle {
    struct vec3 at;
    fix radius;
};

enum trigger_kind { TRIGGER_PLAIN, TRIGGER_DISTANCE, TRIGGER_LOSS };
enum mode { MODE_AND, MODE_OR, MODE_XOR };
enum beacon_mode { BEACON_OFF, BEACON_IDENTIFY, BEACON_EXCLUDE };

/* Something that is on or off: a trigger of the level, the loss of a ship, or a list of events. */
struct trigger {
    enum trigger_kind kind;
    enum mode mode;
    struct span inputs; /* among the level's wires */
    int32_t cause;      /* a trigger that must be on as well, or NOBODY */
    int32_t enabler;    /* one without which this stands still, or NOBODY */
    int32_t ship;       /* that is lost, or that `at` moves with; or NOBODY */
    struct vec3 at;
    fix distance;
    enum beacon_mode beacon_mode;
    int32_t beacon;      /* as in a design */
    int32_t activations; /* -1 for any number */
    int32_t delay_ticks;
    bool inverts, toggles, stays, no_pawns;
    const char *say; /* the next objective, told when it comes on; or NULL */
    bool possible;   /* it could ever come on */
    bool fleeting;   /* it may be on for one beat only, to pass on the loss of a ship */
};

/* A ship comes when the first two are open, and sleeps until the third is. */
enum gate { GATE_ACTIVE, GATE_VISIBLE, GATE_PILOT, GATE_COUNT };

struct design {
    const char *name;
    const struct hull *hull;
    const struct brain *brain; /* that the level asks for, or NULL */
    enum controller controller;
    enum formation formation;
    int32_t team;
    struct vec3 at, nose, drift;
    fix health, shield; /* negative for the hull's own */
    fix radius;
    int32_t missiles;
    struct span route; /* among the level's points */
    fix accuracy, alertness, attack_radius;
    int32_t flock_size; /* 0 without formationFlight */
    int32_t seniors;    /* earlier ships of its team with the same controller */
    int32_t delay_ticks;
    int32_t gates[GATE_COUNT]; /* the trigger that opens each; NOBODY if it is open */
    int32_t stage;             /* one that brings it in before its delay is over, or NOBODY */
    int32_t beacon;            /* the first ship that carries the same beacon, or NOBODY */
    bool armoured, passive, vital, loner, pawn;
};

struct level {
    const struct design *ships;
    const struct point *points;
    const struct trigger *triggers;
    const int32_t *wires;
    const struct circle *rocks;
    struct circle arena;                   /* its radius is 0 if there is no edge */
    fix widest;                            /* the largest radius of a ship */
    size_t triggers_offset, roster_offset; /* in the world */
    int32_t ship_count, trigger_count, rock_count;
    int32_t hero;    /* the person's ship, or NOBODY */
    int32_t teams;   /* one more than the highest team */
    bool contested;  /* some two ships are enemies */
    int32_t buckets; /* of the spatial index: a power of two */
    const char *briefing;
};

/* A level while it is read. */
struct draft {
    LIST(struct design) ships;
    LIST(struct point) points;
    LIST(struct trigger) triggers;
    LIST(int32_t) wires;
    LIST(struct circle) rocks;
    struct circle arena;
    int32_t hero;
    const char *briefing;
};

static inline bool design_in_divisions(const struct design *design)
{
    return design->controller <= CONTROLLER_WINGMAN;
}

/* The rank of the nth ship of a team that fills one division after another. */
static inline enum controller controller_of_place(int32_t nth)
{
    return nth % 2 ? CONTROLLER_WINGMAN : nth % 4 ? CONTROLLER_SECTION : CONTROLLER_DIVISION;
}

static inline bool teams_hostile(int32_t a, int32_t b)
{
    return a != b || a == ROGUE;
}

/* A ship of which the level has said nothing yet. */
struct design space_blank_design(void);
/* Gives the elements of a level file their meaning. */
bool space_read_level(struct loading *loading, struct draft *draft, struct error *error);
bool space_recognises(const char *text);

#endif
