/* The court: its setup, its world, and the names that its files share. Lengths are in the published
 * game's units: a cell of a map is 10 wide and 20 tall, and y runs down the screen. */
#ifndef PONDER_GAMES_COURT_STATE_H
#define PONDER_GAMES_COURT_STATE_H

#include "core/grid.h"
#include "match/match.h"

/* Each side has a knob for each trait, team 0's first: the knob is K_SIDES + 2 * trait + side. */
enum court_trait { T_REACTION, T_HOLD, T_AIM, T_PUNCH, T_SPEED, T_REACH, T_DOWN, TRAIT_COUNT };

enum court_knob {
    K_SIDES,
    K_SAME_REFLEXES = K_SIDES + 2 * TRAIT_COUNT,
    K_PUNCH_RANGE,
    K_SWING_TIME,
    K_RECOVERY_TIME,
    K_SAFE_TIME,
    K_KNOCK_BACK,
    K_DRIBBLE_SPEED,
    K_ARC_RADIUS,
    K_PRESSURE_RANGE,
    K_PRESSURE_COST,
    K_GAME_TIME,
    K_SHOT_TIME,
    K_OVERTIME,
    K_IDLE_TIME,
    K_HEAD_START,
    K_DEPTH,
    K_CREW_SIZE,
    K_SHOT_TIMING,
    K_SWEET_SPOT,
    K_WINDUP_TIME,
    K_STAMINA,
    K_SPRINT_SPEED,
    K_SPRINT_TIME,
    K_REST_TIME,
    K_SIDESTEP_COST,
    K_MISS_COST,
    K_HOT_STREAK,
    K_FRIENDLY_FIRE,
    K_OUTNUMBERED,
    K_HOUSE_RULES, /* the first of enum house_rule */
};

/* Rules that hold for team 0 alone. */
enum house_rule {
    RULE_ANKLE_BREAKER,
    RULE_WINNERS_BALL,
    RULE_BOOMERANG,
    RULE_PICKPOCKET,
    RULE_DOWNTOWN,
    RULE_SUCKER_PUNCH,
};

enum court_verb { V_MOVE, V_CHASE, V_SHOOT, V_PUNCH, V_PASS, V_CALL, V_GATHER, V_SIDESTEP };
enum { HOLD_MOTION = 1, BALL = THING(0), HOOP = THING(1) };
enum court_signal { S_INTERRUPTED, S_GOT_BALL, S_FLOORED, S_WHISTLE, S_GATHERED };

enum court_event {
    E_SCORED,
    E_PUNCHED,
    E_SHOT,
    E_MISSED,
    E_WHIFFED,
    E_PASSED,
    E_TOOK,
    E_KICKED,
    E_VIOLATION,
    E_OVERTIME,
    E_SIDESTEPPED,
    E_WINDED,
    E_HEATED,
};

/* Why a punch did nothing. */
enum whiff { WHIFF_SHORT, WHIFF_WIDE, WHIFF_SAFE, WHIFF_DODGED };

/* How a shot was let go. One that was not gathered is plain. */
enum release { RELEASE_PLAIN, RELEASE_EARLY, RELEASE_PERFECT, RELEASE_LATE };

enum {
    CELL_WIDTH = 10,
    CELL_HEIGHT = 20,
    PLAYER_LIMIT = 64,
    SIDE_LIMIT = 4, /* teams */
    HOOP_LIMIT = 8,
    RIM_HEIGHT = 40, /* also the highest ball that can be taken */
    HAND_HEIGHT = 20,
    DUNK_RANGE = 25,
    SIDESTEP_TICKS = 10,
    HANG_TICKS = 20,  /* from a gathered shot's peak until it leaves by itself */
    READY_TICKS = 45, /* on the marks, before play starts again */
};

struct hoop {
    struct vec2 at;
    int32_t team; /* the one that shoots at it, or NO_TEAM for all */
};

/* What the map says. Agents are sorted by team. */
struct court {
    struct vec2 size, centre;
    int32_t player_count, team_count, hoop_count;
    struct hoop hoops[HOOP_LIMIT];
    struct vec2 starts[PLAYER_LIMIT];
    int32_t teams[PLAYER_LIMIT];

    int32_t only_hoop[SIDE_LIMIT];    /* by team: the one hoop that it shoots at, or -1 */
    uint32_t past_offset, frame_size; /* where belief.c keeps its part of the world */
};

/* Times are ticks; an `until` is the first tick in which the thing no longer holds. */
struct player {
    struct vec2 at;
    struct vec2 slide; /* a tick's worth of knock-back */
    int32_t slide_until, down_until, safe_until;
    /* He winds up, then the fist is out, and after a miss he is off balance. */
    int32_t swung_at, strike_at, swing_until, busy_until;
    int32_t victim;
    int32_t call_until;
    int32_t sidestep_until;
    int32_t gathered_at, peak_at; /* of a timed shot; peak_at is 0 when there is none */
    /* These last from one basket to the next. */
    int32_t points, streak;
    fix fatigue; /* from 0 to 1, the stamina that he lacks */
    bool winded;
};

enum ball_state { BALL_LOOSE, BALL_HELD, BALL_SHOT, BALL_PASSED, BALL_DEAD };

/* Unless it is held, the ball flies from `from` to `to`, rising by `arc` above the straight way.
 * A bounce is the next, smaller flight. */
struct ball {
    enum ball_state state;
    struct vec3 at, from, to;
    fix arc;
    int32_t flown, flight; /* ticks since it left, and until it lands */
    int32_t free_at;       /* a loose ball cannot be taken before this tick */
    int32_t owner;         /* or NOBODY */
    int32_t since;         /* the owner's first tick with it, or the tick of the throw */
    int32_t thrower, receiver;
    int32_t worth; /* of the shot in the air */
    bool good, dunk;
    enum release release;
    fix odds;
};

enum phase {
    PHASE_PLAY,
    PHASE_WHISTLE, /* after a basket or a violation */
    PHASE_READY,   /* everyone is back on his mark */
    PHASE_OVER,
};

/* A number that follows from a knob, kept until the knob is edited. */
struct memo {
    fix knob, value;
};

struct world {
    enum phase phase;
    int32_t phase_until;
    int32_t played, possessed; /* ticks run off the game clock and off the shot clock */
    int32_t attackers;         /* the team that last had the ball, or NO_TEAM */
    bool overtime;
    int32_t score[SIDE_LIMIT];
    struct ball ball;
    struct memo rest_gain, sprint_cost; /* stamina a tick */
    /* For belief.c: each side's reaction ticks and the offset of the frame that it sees, and the
     * latest frame. */
    struct memo lag[2];
    uint32_t seen[2], newest;
    struct player players[];
};

extern const struct knob court_knobs[];
extern const char *const court_team_names[];

/* `work_out` must give 0 for 0, which is how a memo starts. */
static inline fix court_recall(struct memo *memo, fix knob, fix (*work_out)(fix))
{
    if (memo->knob != knob)
        *memo = (struct memo){knob, work_out(knob)};
    return memo->value;
}

static inline fix court_trait(const fix *knobs, int32_t team, enum court_trait trait)
{
    return knobs[K_SIDES + 2 * (int32_t)trait + (team != 0 && !knobs[K_SAME_REFLEXES])];
}

static inline struct player *court_player(const struct match *match, int32_t agent)
{
    struct world *world = match->world;
    return &world->players[agent];
}

static inline int32_t court_team(const struct match *match, int32_t agent)
{
    const struct court *court = match->data;
    return court->teams[agent];
}

static inline bool court_is_down(const struct match *match, int32_t agent)
{
    return match_tick(match) < court_player(match, agent)->down_until;
}

/* Whether his punch is on its way, and he is closing in with it. */
static inline bool court_lunges_at(const struct player *player, int32_t tick)
{
    return tick < player->swing_until && player->strike_at > player->swung_at;
}

static inline bool court_is_lunging(const struct match *match, int32_t agent)
{
    return court_lunges_at(court_player(match, agent), match_tick(match));
}

static inline bool court_has_rule(const struct match *match, int32_t team, enum house_rule rule)
{
    return team == 0 && match->knobs[K_HOUSE_RULES + (int32_t)rule];
}

static inline bool court_counts_for(const struct hoop *hoop, int32_t team)
{
    return hoop->team == team || hoop->team == NO_TEAM;
}

static inline bool court_is_in_net(const struct ball *ball)
{
    return ball->state == BALL_DEAD && ball->at.z == FIX(RIM_HEIGHT);
}

/* Raises a signal for a player, and `interrupted` with it. */
static inline void court_signal(struct match *match, int32_t agent, enum court_signal signal)
{
    match_signal(match, agent, S_INTERRUPTED);
    match_signal(match, agent, (int32_t)signal);
}

/* The squared distance, for comparing with no square root. A court is small enough for this to fit.
 */
static inline int64_t court_gap_squared(struct vec2 a, struct vec2 b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline fix court_gap(struct vec2 a, struct vec2 b)
{
    return int_sqrt((uint64_t)court_gap_squared(a, b));
}

/* The nearest point on the floor. */
static inline struct vec2 court_inside(const struct court *court, struct vec2 at)
{
    const fix margin = FIX(CELL_WIDTH) / 2;
    return (struct vec2){fix_clamp(at.x, margin, court->size.x - margin),
                         fix_clamp(at.y, margin, court->size.y - margin)};
}

/* Which way the middle of the court lies from a hoop: 1 for right, or -1. */
static inline int32_t court_inward(const struct court *court, struct vec2 hoop)
{
    return 2 * hoop.x < court->size.x ? 1 : -1;
}

/* A move of `length` in one of the eight directions. */
static inline struct vec2 court_stride(struct cell way, fix length)
{
    const fix each = way.x && way.y ? fix_mul(length, FIX(0.70711)) : length;
    return (struct vec2){way.x * each, way.y * each};
}

/* Each of these files calls only those above it. */

/* places.c */
const struct hoop *court_nearest_hoop(const struct court *court, int32_t team, struct vec2 from);

/* The nearest hoop at which a team may shoot. */
static inline const struct hoop *court_hoop(const struct court *court, int32_t team,
                                            struct vec2 from)
{
    const int32_t only = team == NO_TEAM ? -1 : court->only_hoop[team];
    return only >= 0 ? &court->hoops[only] : court_nearest_hoop(court, team, from);
}

/* How far a team's shot from a place has to go. */
static inline fix court_range(const struct court *court, int32_t team, struct vec2 from)
{
    return court_gap(from, court_hoop(court, team, from)->at);
}

/* A place on the floor: `out` units from a hoop toward the middle, and `down` the screen. */
struct vec2 court_in_front_of(const struct court *court, struct vec2 hoop, fix out, fix down);
/* The nearest opponent who really is standing, or NOBODY. */
int32_t court_nearest_opponent(const struct match *match, int32_t team, struct vec2 from);

/* clocks.c. Times are ticks left, never negative. */
int32_t court_game_clock(const struct match *match);
int32_t court_shot_clock(const struct match *match);
/* The ticks until play starts again. */
int32_t court_stoppage(const struct match *match);
/* The team that is ahead of all others, or NO_TEAM. */
int32_t court_leader(const struct match *match);
/* Stops play. It starts again with the ball to the opponents of world->attackers. */
void court_whistle(struct match *match);
void court_run_clocks(struct match *match);

/* stamina.c */
bool court_is_hot(const struct match *match, int32_t agent);
/* Takes a share of his stamina, unless he is on fire. With none left he is winded. */
void court_tire(struct match *match, int32_t agent, fix share);

/* Sets him on fire, if the match has hot streaks. */
void court_heat(struct match *match, int32_t agent);
/* Counts his shot toward a streak, or ends the streak. */
void court_count_shot(struct match *match, int32_t agent, bool good);

/* odds.c */
struct shot {
    struct vec2 hoop;
    fix distance;
    fix open_odds, odds; /* with nobody near, and as it is */
    int32_t worth;
};

/* Whether a shot from so far is out of every opponent's reach, under RULE_DOWNTOWN. */
bool court_is_sheltered(const struct match *match, int32_t team, fix distance);
/* What a team's basket from so far counts. */
int32_t court_worth(const struct match *match, int32_t team, fix distance);
/* Of a team's shot from so far, with the nearest opponent `room` away. */
fix court_odds(const struct match *match, int32_t team, fix distance, fix room);
/* A team's shot from a place, with the opponents where they really are. */
struct shot court_shot(const struct match *match, int32_t team, struct vec2 from);

/* A player's shot from where he stands. */
struct shot court_shot_of(const struct match *match, int32_t agent);
/* For how many ticks on either side of its peak a gathered shot is perfect. */
int32_t court_sweet_ticks(const struct match *match, fix distance);
/* A gathered shot's odds, if it leaves so many ticks after its peak. */
fix court_timed_odds(const struct match *match, struct shot shot, int32_t late);

/* motion.c */
void court_move_players(struct match *match);
/* How far a player runs in a tick. */
fix court_step(const struct match *match, int32_t agent);
/* The published way toward a point: the signs of dx and dy, with 0 for an axis within a step. */
struct cell court_way(const struct match *match, int32_t agent, struct vec2 to);
/* Which way a held move or chase leads now. */
struct cell court_heading(const struct match *match, const struct order *order);

/* ball.c. Orders have been checked. */
void court_gather(struct match *match, int32_t agent);
void court_shoot(struct match *match, int32_t agent);
void court_pass(struct match *match, int32_t agent, int32_t receiver);
void court_give_ball(struct match *match, int32_t agent, int32_t from_tick);
void court_drop_ball(struct match *match);
void court_jump_ball(struct match *match);
void court_move_ball(struct match *match);
void court_roll_again(struct match *copy);
/* Where a ball that is not held is, so many ticks into its flight. */
struct vec3 court_ball_after(const struct ball *ball, int32_t ticks);

/* punch.c */
void court_swing(struct match *match, int32_t agent, int32_t victim);
void court_sidestep(struct match *match, int32_t agent);
void court_land_punches(struct match *match);
/* The opponent whose punch will reach a player first, or NOBODY. */
int32_t court_attacker(const struct match *match, int32_t agent);

/* tick.c */
void court_start(struct match *match);
/* Whether the team that has just had the ball will have it again when play restarts. */
bool court_keeps_ball(const struct match *match);
void court_tick(struct match *match, const struct order *orders, int32_t count);
struct agent_info court_agent(const struct match *match, int32_t agent);
void court_outcome(const struct match *match, struct outcome *outcome);
void court_repeat_signals(struct match *match, int32_t agent);

/* standing.c */
fix court_standing(const struct match *match, int32_t team);
struct harm court_harm(const struct match *match, const struct event *event);

/* hash.c */
void court_hash(const struct match *match, struct hash *hash);

/* load.c, generate.c */
bool court_load(struct loading *loading, struct error *error);
void court_generate(uint32_t seed, const fix *knobs, struct buffer *text);

#endif
