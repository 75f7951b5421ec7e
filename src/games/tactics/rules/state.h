/* Squad tactics: its map, its world, and the names that its files share. */
#ifndef PONDER_GAMES_TACTICS_RULES_STATE_H
#define PONDER_GAMES_TACTICS_RULES_STATE_H

#include "core/path.h"
#include "match/match.h"

enum tactics_knob {
    K_MISSION,
    K_TURN_LIMIT,
    K_HOLD_TURNS,
    K_DEPTH,
    K_SQUAD,
    K_FOG,
    K_SIGHT,
    K_RANGE,
    K_PERIOD_MIN,
    K_PERIOD_MAX,
    K_AIM_DELAY,
    K_TRIGGER_HOLD,
    K_AIM_DROP,
    K_PHASE_DELAY,
    K_HANDOVER_DELAY,
    K_TURN_DELAY,
    K_LAST_HANDOVER,
    K_IDLE_PERIODS,
    K_ALERT,
    K_CLASSES,
    K_HEALTH,
    K_STAMINA,
    K_STEP_TIME,
    K_DAMAGE,
    K_INTERCEPT_DAMAGE,
    K_ACCURACY,
    K_FALLOFF,
    K_COVER,
    K_WAIT_TIME,
    K_WAIT_COST,
    K_WAIT_STILL,
    K_FRIENDLY_FIRE,
    K_ABILITIES,
    K_RECHARGE,
    K_THROW_RANGE,
    K_ABILITY_COST,
    K_GRENADE_DAMAGE,
    K_FLASH_DAMAGE,
    K_SNIPE_DAMAGE,
    K_ALLY_HEALTH,
    K_ENEMY_HEALTH,
    K_ALLY_ACCURACY,
    K_ENEMY_ACCURACY,
    K_ALLY_DAMAGE,
    K_ENEMY_DAMAGE,
    K_ALLY_STAMINA,
    K_ALLY_RANGE,
    K_ALLY_MENDING,
    K_ALLY_ENCORE,
    K_ALLY_SECOND_WIND,
    K_ALLY_GOGGLES,
    K_ALLY_HEAT_SIGHT,
    K_ALLY_THICK_SMOKE,
    K_ALLY_SHORT_FUSE,
    K_ALLY_DAZE,
    K_ALLY_VIGILANCE,
    K_ALLY_RICOCHET,
    K_COUNT
};

enum tactics_verb {
    V_MOVE,
    V_AIM,
    V_DROP_AIM,
    V_STOP,
    V_WAIT,
    V_LEAVE,
    V_END_PHASE,
    V_SMOKE,
    V_GRENADE,
    V_SNIPE
};
enum tactics_event {
    E_PHASE,
    E_ACTIVATED,
    E_FIRED,
    E_DESTROYED,
    E_SPOTTED,
    E_FLAG,
    E_CAPTURED,
    E_THROWN,
    E_EXPLODED,
    E_MARKED,
    E_SPOILED
};
enum fired_argument { FIRED_MODE, FIRED_ODDS, FIRED_DAMAGE };
enum tactics_signal { S_TURN, S_READY, S_LOOK };

enum mission { MISSION_WIPE_OUT, MISSION_CAPTURE, MISSION_HOLD };
enum terrain { GROUND, ROUGH, FLAG, LOW_COVER, WATER, WALL };
enum unit_class { SCOUT, TROOPER, SNIPER, CLASS_COUNT };
enum fire_mode { PASSIVE, ACTIVE, SNIPED, BLAST, RICOCHET, FLASH };
/* Each class has one ability, and the two enums are in the same order. */
enum ability { SMOKE, GRENADE, SNIPE };
enum thrown_argument { THROWN_X, THROWN_Y };

/* A map's characters, by terrain and by side and class. */
#define TERRAIN_LETTERS ".,*%~#"
#define UNIT_LETTERS "STNstn"

enum {
    MAP_LIMIT = 2048,
    UNIT_LIMIT = 64,
    ENERGY_LIMIT = 48, /* also the most steps in a walk */
    REACH_SPAN = 2 * ENERGY_LIMIT + 1,
    SHOT_SHOWN_TICKS = 45,
};

/* A set of units, one bit each. */
typedef uint64_t unit_set;

static inline unit_set unit_bit(int32_t agent)
{
    return agent < 0 ? 0 : (unit_set)1 << agent;
}

static inline int32_t unit_first(unit_set units)
{
    return units ? __builtin_ctzll(units) : NOBODY;
}

/* For the head of a `for` loop over a set, in order. It reads `units` at every round. */
#define EACH_UNIT(agent, units)                                                                    \
    int32_t agent = unit_first(units);                                                             \
    (agent) != NOBODY;                                                                             \
    (agent) = unit_first((units) & (~(unit_set)1 << (agent)))

/* A unit as the map gives it. */
struct recruit {
    enum unit_class class;
    int32_t team, number; /* it is numbered from 1 within its team */
    struct cell at, goal;
    bool has_goal, guard;
};

struct battlefield {
    struct grid terrain;
    struct grid costs;  /* closed wherever the squads cannot walk to */
    struct grid covers; /* see cover_round */
    struct recruit recruits[UNIT_LIMIT];
    int32_t squad_sizes[2];
    enum mission mission;
    struct cell flag; /* the first of its cells, unless the mission is to wipe out */
};

/* An aim lasts from the order to aim until it is dropped. */
struct aim {
    int32_t target; /* NOBODY when it is not aiming */
    enum fire_mode mode;
    int32_t order_tick, fire_tick, release_tick, drop_tick;
};

/* A cloud, a grenade or an aimed shot. Each is `live` through the other side's next phase. */
struct gear {
    bool live;
    struct cell at; /* the middle of the cloud or the blast */
    int32_t target; /* of the aimed shot */
    int32_t order_tick;
    int32_t ready_turn;
};

struct unit {
    struct cell at;
    int32_t hp, full_hp, period_ms;
    fix energy;
    struct aim aim;
    struct gear gear;
    int32_t move_tick; /* of its last order to move */
    int32_t look_tick; /* it does not look sooner */
    bool has_goal;
    bool queued;       /* it may still act in this phase */
    bool fired;        /* it has taken this turn's shot */
    bool walked;       /* since its phase began, or since that shot */
    bool halted;       /* its last walk ended short */
    bool dazed;        /* it keeps no watch for the rest of this phase */
    bool encored;      /* a kill has given it a second shot in this phase */
    bool forgotten;    /* only in a future: the fog hid it, so it is left out */
    bool seen;         /* by the other side */
    int32_t seen_tick; /* when it last was, or -1 */
    struct cell seen_at;
};

/* The steps that a unit can pay for on its way to a cell. */
struct route {
    struct cell steps[ENERGY_LIMIT];
    int32_t count;
    fix cost;
    bool whole; /* they go all the way */
};

struct battle {
    int32_t turn, phase, phase_tick;
    int32_t active, active_tick;
    int32_t queue_tick; /* when the queue moves on, once nobody is at work */

    /* The active unit enters a cell at the start of a step, and is on the move until its end. */
    struct route route;
    int32_t steps_taken, step_tick;
    bool walking;
    int32_t wait_tick; /* the end of its wait, or of a throw */

    int32_t look_tick;   /* no waiting unit looks sooner */
    int32_t aim_tick;    /* no aim lasts beyond it */
    unit_set smokers;    /* whose cloud hangs */
    unit_set dooming;    /* whose grenade or aimed shot may be live */
    int32_t fallen[2];   /* by team */
    int32_t shot_tick;   /* of the last shot */
    int32_t quiet_turns; /* since anyone was hit */
    bool captured, expired;
    struct unit units[];
};

/* A cell that a unit can walk to, and what the walk would bring. */
struct spot {
    struct cell at;
    int32_t before; /* the index of the spot that it is entered from */
    fix cost;
    unit_set watchers;        /* who could fire on it in this cell */
    unit_set watchers_on_way; /* who could fire on it anywhere on the walk */
    fix harm;                 /* the intercepting fire on the way, averaged over all timings */
};

/* The cells within some energy, cheapest first, so that the unit's own is the first. */
struct survey {
    struct spot *spots;
    int32_t count;
    unit_set bodies;                       /* the others that it takes account of */
    fix energy;                            /* that it was made for */
    struct cell places[UNIT_LIMIT];        /* where the bodies stood */
    int16_t index[REACH_SPAN][REACH_SPAN]; /* by offset from the first spot */
};

/* The first cells of a shortest way, whatever the unit can pay for. */
struct trail {
    struct cell steps[ENERGY_LIMIT];
    fix costs[ENERGY_LIMIT];
    int32_t count;
    fix cost; /* of the whole way, or PATH_NONE */
};

/* Who sees whom through the fog, kept while neither of the two moves. */
struct sightings {
    fix sight, range, ally_range; /* the knobs that it holds for */
    unit_set smokers;
    struct sighting {
        struct cell at, cloud;
        unit_set tried, seers; /* whose view of it is known, and who of those has one */
    } of[UNIT_LIMIT];
};

/* What the rules work in. A match's scratch starts with one. */
struct workspace {
    struct path_finder *finder;
    uint8_t *costs; /* the battlefield's, with units marked during a search */
    struct survey survey;
    struct cache_key survey_key; /* each new survey clears it, so its maker may set it */
    struct path_finder *approach;
    struct cell approached; /* where the search in `approach` started */
    bool has_approach;
    struct sightings sightings;
};

static inline const struct battlefield *battlefield_of(const struct match *match)
{
    return match->data;
}

static inline const struct battle *battle_of(const struct match *match)
{
    return match->world;
}

static inline const struct unit *unit_of(const struct match *match, int32_t agent)
{
    return &battle_of(match)->units[agent];
}

static inline int32_t team_of(const struct match *match, int32_t agent)
{
    return battlefield_of(match)->recruits[agent].team;
}

/* The units of a team, living or not. Team 0's come first. */
static inline unit_set squad_of(const struct match *match, int32_t team)
{
    const int32_t *sizes = battlefield_of(match)->squad_sizes;
    return (unit_bit(sizes[team]) - 1) << (team == ALLY ? 0 : sizes[ALLY]);
}

static inline enum terrain terrain_at(const struct match *match, struct cell cell)
{
    const struct grid *terrain = &battlefield_of(match)->terrain;
    return grid_holds(terrain, cell) ? (enum terrain)grid_at(terrain, cell) : WALL;
}

/* One bit for each point of the compass at which the cell has low cover next to it. The grid has a
 * rim, for the cells just off the map. */
static inline uint32_t cover_round(const struct match *match, struct cell cell)
{
    return grid_at(&battlefield_of(match)->covers, (struct cell){cell.x + 1, cell.y + 1});
}

/* Whether the squads can walk there, if nobody is in the way. */
static inline bool is_open(const struct match *match, struct cell cell)
{
    return grid_at(&battlefield_of(match)->costs, cell);
}

static inline bool is_opponent(const struct match *match, int32_t agent, int32_t other)
{
    return other >= 0 && unit_of(match, other)->hp > 0 &&
           team_of(match, other) != team_of(match, agent);
}

extern const char *const tactics_classes[], *const tactics_abilities[];

static inline const char *class_name_of(const struct match *match, int32_t agent)
{
    return tactics_classes[battlefield_of(match)->recruits[agent].class];
}

static inline enum ability ability_of(const struct match *match, int32_t agent)
{
    return (enum ability)battlefield_of(match)->recruits[agent].class;
}

/* Whether it has used that ability, and the effect is still to come or still lasts. */
static inline bool has_live(const struct match *match, int32_t agent, enum ability ability)
{
    return unit_of(match, agent)->gear.live && ability_of(match, agent) == ability;
}

/* Whether a rule that only team 0 can have holds for the unit. */
static inline bool has_perk(const struct match *match, int32_t agent, enum tactics_knob perk)
{
    return match->knobs[perk] && team_of(match, agent) == ALLY;
}

/* Whether two cells are the same or neighbours, which is how far a cloud or a blast spreads. */
static inline bool cells_touch(struct cell a, struct cell b)
{
    return int_abs(a.x - b.x) <= 1 && int_abs(a.y - b.y) <= 1;
}

/* The team that is after the flag, or NO_TEAM. */
static inline int32_t attacker_of(const struct match *match)
{
    const enum mission mission = battlefield_of(match)->mission;
    return mission == MISSION_CAPTURE ? ALLY : mission == MISSION_HOLD ? ENEMY : NO_TEAM;
}

extern const struct knob tactics_knobs[];

/* The indexes of tactics_corrections. */
enum {
    CORRECTED_LOOKS_ONLY, /* a waiting unit can take aim only at its look */
    CORRECTED_FREE_AIM,   /* an aimed shot needs no energy, and takes what is left */
};

extern const struct correction tactics_corrections[];

bool tactics_load(struct loading *loading, struct error *error);
void tactics_generate(uint32_t seed, const fix *knobs, struct buffer *text);

#endif
