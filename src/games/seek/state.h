/* The steering yard: its three kinds of data, and the names that its files share. Lengths are in
 * units, speeds in units a tick, and y runs down the screen. */
#ifndef PONDER_GAMES_SEEK_STATE_H
#define PONDER_GAMES_SEEK_STATE_H

#include "core/steer.h"
#include "match/schedule.h"
#include "view/keys.h"

/* Each of these enums indexes one table. */

enum seek_knob {
    K_TOP_SPEED,
    K_ACCELERATION,
    K_TURN_RATE,
    K_SLOW_RADIUS,
    K_STOP_RADIUS,
    K_EASE_RADIUS,
    K_TARGET_SPEED,
    K_VEHICLE_SPEED,
    K_MAX_FORCE,
    K_MASS,
    K_THINK_MS,
    K_FORESIGHT_MS,
    K_LOOK_AHEAD,
    K_PANIC_RADIUS,
    K_FLOCK_RADIUS,
    K_CROWD_RADIUS,
    K_WANDER_DRIFT,
    K_HUNT_WEIGHT,
    K_ESCAPE_WEIGHT,
    K_WANDER_WEIGHT,
    K_ALIGN_WEIGHT,
    K_COHERE_WEIGHT,
    K_SEPARATE_WEIGHT,
    K_AVOID_WEIGHT,
    K_CONTAIN_WEIGHT,
    K_DEADLY,
    K_ENTRY_MS,
    K_HASTE,
    K_DASH_MS,
    K_DASH_REST_MS,
    K_TIME_LIMIT,
    KNOB_COUNT,
};

/* Each brain has one chart, at the same index. */
enum seek_brain {
    B_SEEK,
    B_STILL,
    B_CHASE,
    B_PURSUE,
    B_FLEE,
    B_EVADE,
    B_WANDER,
    B_FLOCK,
    B_RUNNER,
    BRAIN_COUNT,
};

enum seek_force {
    F_CHASE,
    F_PURSUE,
    F_FLEE,
    F_EVADE,
    F_WANDER,
    F_ALIGN,
    F_COHERE,
    F_SEPARATE,
    F_AVOID,
    F_CONTAIN,
    FORCE_COUNT,
};

enum seek_verb { V_MOVE, V_DRIVE, V_TURN, V_STEER, V_DASH };
enum seek_hold { HOLD_MOTION = 1, HOLD_TURN };
enum seek_event { E_ARRIVED, E_ENTERED, E_DESTROYED };
enum seek_timer { T_THINK };
enum seek_thing { ROCK = THING(0) };
enum seek_overlay { O_RINGS, O_BEARING, O_TRAIL, O_FORCES };

/* The target is agent 0 and all of team 0. Every other agent is of team 1. */
enum { TARGET = 0, BODY_LIMIT = 64, ROCK_LIMIT = 64 };
enum { TRAIL_LENGTH = 32, TRAIL_TICKS = 8, WRECK_POINTS = 5 };

#define BODY_RADIUS FIX(8)
#define SPEED_LIMIT FIX(20)

/* The setup: written by the loader, and fixed from then on. */

struct start {
    struct vec2 at;
    enum seek_brain brain;
};

struct layout {
    struct vec2 size;
    bool fenced; /* else the plane goes on for ever */
    int32_t start_count, rock_count;
    struct start starts[BODY_LIMIT];   /* by agent */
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

/* A mind: written by one agent's own actions, and never read by the rules. */

struct push {
    struct vec2 force; /* times the weight */
    fix weight;
    int32_t tick;
};

struct mind {
    fix speed;    /* the tank's choice in this tick, on which its turn depends */
    angle swerve; /* a wanderer's place on its circle */
    int32_t steer_tick;
    struct push pushes[FORCE_COUNT]; /* those of steer_tick made the last order */
};

/* What the keys keep for the screen. */
struct view {
    int32_t tabs; /* presses of Tab, which choose whom the panel describes */
};

extern const struct game seek_game;
extern const struct knob seek_knobs[];
extern const struct brain seek_brains[];
extern const struct chart seek_charts[];
extern const struct sense seek_senses[];
extern const struct source seek_sources[];
extern const struct action seek_actions[];
extern const char *const seek_force_names[];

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
fix seek_top_speed(const struct match *match, int32_t agent);

/* charts.c */
void seek_wake(struct match *match, int32_t agent);

/* senses.c, for the actions, which work on what the senses measured. */
struct mover seek_mover(const struct think *t, int32_t agent);
/* The signed turn that would face the target once the tank has made this tick's move. */
int32_t seek_turn_needed(const struct think *t);
/* Fills `found`, which has room for BODY_LIMIT, with the agent's team-mates within the radius. */
int32_t seek_neighbours(const struct think *t, fix radius, struct mover *found);
/* The first rock on the agent's path, or NULL. */
const struct obstacle *seek_rock_ahead(const struct think *t);

/* controls.c */
bool seek_key(struct controls *controls, int32_t key);
struct line seek_status(const struct match *match, int32_t agent);
struct line seek_tell(const struct match *match, const struct event *event);

/* draw.c */
void seek_draw(const struct scene *scene);

static inline const struct body *seek_body(const struct match *match, int32_t agent)
{
    const struct yard *yard = match->world;
    return &yard->bodies[agent];
}

static inline enum seek_brain seek_brain(const struct match *match, int32_t agent)
{
    const struct layout *layout = match->data;
    return layout->starts[agent].brain;
}

/* The direction from a body to a point. On top of the point there is none, so it is the heading. */
static inline angle seek_bearing(struct vec2 from, angle heading, struct vec2 to)
{
    const struct vec2 offset = vec2_sub(to, from);
    return offset.x || offset.y ? vec2_angle(offset) : heading;
}

/* A force as an arrow from a body, long enough to read and short enough to stay near. */
static inline struct mark seek_arrow(const struct body *body, struct vec2 force)
{
    const fix length = fix_min(FIX(40) + 30 * vec2_length(force), FIX(130));
    const struct vec2 tip = vec2_add(body->at, vec2_resize(force, length));
    return (struct mark){MARK_ARROW, vec3_of(body->at), vec3_of(tip)};
}

#endif
