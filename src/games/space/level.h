/* What a level says: all that stays fixed during a battle. */
#ifndef PONDER_GAMES_SPACE_LEVEL_H
#define PONDER_GAMES_SPACE_LEVEL_H

#include "match/setup.h"

enum {
    SHIP_LIMIT = 1024,
    COORDINATE_LIMIT = 1000000,
    HEALTH_LIMIT = 1000000,
    ROUTE_LIMIT = 1000,  /* actionpoints or waypoints of one ship */
    POINT_LIMIT = 50000, /* and of the whole level */
    FLOCK_LIMIT = 32,
    ROGUE = -1, /* the team that is everyone's enemy, even its own */
};

/* The first three are the division AI's, and serve as its ranks. */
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
enum space_brain { BRAIN_MAP, BRAIN_DIVISION, BRAIN_LONER };

extern const char *const space_controller_names[], *const space_formation_names[],
                                                       *const space_task_names[];

/* All but the radius are percentages of the standard ship, which the knobs describe. */
struct hull {
    const char *name;
    int32_t health, shield, speed, turn, damage, fire_rate;
    int32_t radius;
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

struct design {
    const char *name;
    const struct hull *hull;
    enum controller controller;
    enum formation formation;
    int32_t team;
    struct vec3 at, nose, drift;
    fix health, shield; /* negative for the hull's own */
    struct span route;  /* among the level's points */
    fix accuracy, alertness, attack_radius;
    int32_t flock_size; /* 0 without formationFlight */
    int32_t delay_ticks;
    bool passive, vital, loner;
};

struct level {
    const struct design *ships;
    const struct point *points;
    int32_t ship_count;
    int32_t hero;    /* the person's ship, or NOBODY */
    int32_t teams;   /* one more than the highest team */
    bool contested;  /* some two ships are enemies */
    int32_t buckets; /* of the spatial index: a power of two */
    const char *briefing;
};

/* A level while it is read. */
struct sketch {
    LIST(struct design) ships;
    LIST(struct point) points;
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
bool space_read_level(struct loading *loading, struct sketch *sketch, struct error *error);
bool space_recognises(const char *text);
bool space_load(struct loading *loading, struct error *error);
void space_generate(uint32_t seed, const fix *knobs, struct buffer *text);

#endif
