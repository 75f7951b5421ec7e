/* Tank: its maze, its world, and the names that its files share.
 *
 * A tank covers 2 x 2 cells, and its *place* is the top left one. Between two places it claims
 * both, so snapping to either can never make two tanks overlap. */
#ifndef PONDER_GAMES_TANK_STATE_H
#define PONDER_GAMES_TANK_STATE_H

#include "core/grid.h"
#include "games/tank/rules/knobs.h"
#include "match/match.h"

enum tank_verb { V_DRIVE, V_FACE, V_STOP, V_TURN, V_FIRE, V_BLINK, V_CHASE };
enum tank_hold { HOLD_TRACKS = 1, HOLD_QUARRY };
enum tank_team { DEFENDERS, ATTACKERS };
enum tank_body { BODY_STANDARD, BODY_HEAVY };
enum tank_signal { S_BUMPED, S_ALARM };

enum tank_event {
    E_SPAWNED,
    E_FIRED,
    E_TURNED,
    E_BLINKED,
    E_DEFLECTED,
    E_CANCELLED,
    E_HIT,
    E_DESTROYED,
    E_WALL_HIT,
    E_HQ_HIT,
    E_HQ_FELL,
    E_DROPPED,
    E_COLLECTED,
    E_ALARM,
    E_REPAIRED,
};

enum tank_way { UP, RIGHT, DOWN, LEFT, WAY_COUNT, NEXT_SIDEWAYS = WAY_COUNT, NEXT_UPRIGHT };
enum moment { AT_ONCE, AFTER_MOVING };
enum hull { HULL_BASIC, HULL_FAST, HULL_POWER, HULL_ARMOURED, HULL_PLAYER };
enum gift { GIFT_SHIELD, GIFT_FREEZE, GIFT_FORTIFY, GIFT_UPGRADE, GIFT_BOMB, GIFT_LIFE, GIFTS };
enum stars { STARS_QUICK = 1, STARS_TWIN, STARS_PIERCING };

/* One bit each, so that several cells can be asked about at once. */
enum terrain {
    GROUND = 0,
    BRICK = 1,
    STEEL = 2,
    WATER = 4,
    FOREST = 8,
    ICE = 16,
    BASE = 32, /* the headquarters */
    EDGE = 64, /* outside the maze */
    STOPS_SHELLS = BRICK | STEEL | BASE | EDGE,
    STOPS_TANKS = STOPS_SHELLS | WATER,
    STOPS_ROUTES = STOPS_TANKS & ~BRICK,
};

enum {
    PLAYER = 0,
    HQ = THING(0),
    PICKUP = THING(1),
    MAZE_LIMIT = 256,
    CELL = 100 * TICKS_PER_SECOND, /* so a hundredth of a cell a second is one unit a tick */
    SHELL_LIMIT = 32,
    BLAST_LIMIT = 8,
    SPARK_TICKS = 12,
    BLAST_TICKS = 42,
    GATE_TICKS = 45, /* for which an enemy's way in shows before it comes */
};

struct maze {
    struct grid terrain;     /* as it is at the start */
    struct grid reachable;   /* by place: 1 where the player can get to, shooting bricks */
    struct cell hq, home;    /* places: of the headquarters, and where the player starts */
    struct cell second_home; /* the partner's: `home` mirrored, if that can be reached */
    int32_t enemies;         /* they are the agents from 1; a second defender comes after them */
};

struct tank {
    int32_t x, y;         /* its place, in CELL units; one of the two is always whole */
    int32_t shield_until; /* ticks, as are the next five */
    int32_t fired_at;     /* when it last fired, came in or thawed; no rule reads it */
    int32_t loaded_at;
    int32_t cooled_at;              /* a heavy gun's longer wait */
    int32_t return_at;              /* of a defender's next tank */
    int32_t queued_at;              /* when it takes the turn `queued`; 0 for none */
    uint8_t facing, travel, queued; /* ways; it travels as it faces, except in a slide */
    uint8_t slide;                  /* places left to slide over */
    uint8_t team, hull, hp, shells;
    uint8_t still; /* ticks since it last moved, up to 255 */
    bool alive, driving, carrier;
};

/* A shell is as wide as a tank: it is in `at` and in the next cell across its way. */
struct shell {
    struct cell at;
    int32_t progress, speed; /* in CELL units */
    int32_t fired_at;
    int16_t owner;
    uint8_t way;
    bool piercing, spent;
    bool returning; /* it has bounced, and no longer keeps its owner from firing */
};

/* An explosion. Only the picture reads it. */
struct blast {
    struct cell at;
    int32_t until;
    uint8_t way; /* of the shell, whose cells it covers; WAY_COUNT for a whole place */
};

struct battle {
    struct shell shells[SHELL_LIMIT];
    struct blast blasts[BLAST_LIMIT];
    int16_t living[AT_ONCE_LIMIT + 2]; /* agents, in id order */
    int32_t shell_count, blast_count, living_count;
    int32_t entered, beaten; /* enemies */
    int32_t entry_at, gate;  /* the next enemy's tick, and its column or -1 */
    int32_t lives, deaths, stars, score, hq_hp;
    int32_t harmed_at;                     /* when a shell last hurt a tank; no rule reads it */
    int32_t frozen_until, fortified_until; /* 0 when over */
    struct {
        int32_t until, intruder;
        int32_t shut_until, armed_at; /* of the shutters over the headquarters */
    } alarm;
    struct {
        struct cell at;
        int32_t until; /* 0 for none */
        uint8_t gift;
    } pickup;
    bool sideways_right, upright_up; /* what "next sideways" and "next upright" come to */
    struct tank tanks[];             /* by agent; the terrain follows them */
};

/* A read-only view of the world, with the setup and knobs that it takes to read it. */
struct field_view {
    const struct maze *maze;
    const struct battle *battle;
    const uint8_t *terrain;
    const fix *knobs;
};

static inline uint8_t *tank_terrain(const struct match *match)
{
    struct battle *battle = match->world;
    return (uint8_t *)&battle->tanks[match->agent_count];
}

static inline struct field_view tank_view(const struct match *match)
{
    return (struct field_view){match->data, match->world, tank_terrain(match), match->knobs};
}

static inline bool tank_defends(const struct battle *battle, int32_t agent)
{
    return battle->tanks[agent].team == DEFENDERS;
}

static inline bool tank_opposes(const struct battle *battle, int32_t agent, int32_t other)
{
    return battle->tanks[agent].team != battle->tanks[other].team;
}

static inline bool tank_is_frozen(const struct battle *battle, int32_t agent)
{
    return battle->frozen_until > 0 && !tank_defends(battle, agent);
}

/* The enemy that set off the alarm, while it rings; else NOBODY. */
static inline int32_t tank_intruder(const struct battle *battle, int32_t tick)
{
    const int32_t intruder = battle->alarm.intruder;
    return battle->alarm.until > tick && battle->tanks[intruder].alive ? intruder : NOBODY;
}

/* An agent's team. It reads only the setup, so it also serves for past events. */
static inline int32_t tank_team(const struct maze *maze, int32_t agent)
{
    return agent > PLAYER && agent <= maze->enemies ? ATTACKERS : DEFENDERS;
}

/* names.c */
extern const char *const tank_way_names[], *const tank_hull_names[], *const tank_gift_names[];
extern const char *const tank_turn_names[], *const tank_moment_names[];

#endif
