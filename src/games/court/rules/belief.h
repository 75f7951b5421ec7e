/* What brains know. The world keeps its last second, so that a player can see himself as he is, and
 * the rest as they were one reaction time ago. The rules read none of this. */
#ifndef PONDER_GAMES_COURT_BELIEF_H
#define PONDER_GAMES_COURT_BELIEF_H

#include "games/court/rules/state.h"

enum stance { STANCE_READY, STANCE_SAFE, STANCE_BUSY, STANCE_DOWN };

struct seen_ball {
    struct vec2 bound_for; /* where its flight ends */
    fix height;
    enum ball_state state;
    int32_t owner; /* or the player that a pass is meant for, or NOBODY */
};

struct doing {
    int8_t victim; /* of the punch that he is winding up, or NOBODY */
    bool gathering, winded;
};

/* The past is most of a keyframe, so its places are packed, in sixteenths of a unit. */
#define GRAIN (FIX_ONE / 16)

struct packed {
    uint16_t x, y;
};

struct sighting {
    struct packed at;
    uint8_t stance;
    struct doing doing;
};

struct frame {
    struct packed ball, bound_for;
    uint8_t state, height;
    int16_t owner;
    struct sighting players[];
};

/* Where some players are guessed to be by now. */
struct guesses {
    int32_t count;
    struct vec2 places[PLAYER_LIMIT];
};

/* Places the past after the players, and returns the size of the world. */
size_t court_lay_out(struct court *court);
/* Ends a tick: remembers the world. */
void court_remember(struct match *match);
/* Fills the whole past with the present, so that nobody is late to see a restart. */
void court_remember_afresh(struct match *match);

static inline struct vec2 court_unpack(struct packed at)
{
    return (struct vec2){at.x * GRAIN, at.y * GRAIN};
}

static inline struct frame *court_frame(const struct match *match, uint32_t offset)
{
    void *frame = (uint8_t *)match->world + offset;
    return frame;
}

static inline const struct frame *court_seen_frame(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    return court_frame(match, world->seen[court_team(match, viewer) != 0]);
}

/* How many ticks late the viewer is. */
static inline int32_t court_lag(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    return (int32_t)world->lag[court_team(match, viewer) != 0].value;
}

/* Where the viewer sees `other`, a player or BALL. */
static inline struct vec2 court_seen_at(const struct match *match, int32_t viewer, int32_t other)
{
    const struct world *world = match->world;
    const bool late = court_lag(match, viewer) > 0;
    if (other < 0)
        return late && world->ball.owner != viewer
                   ? court_unpack(court_seen_frame(match, viewer)->ball)
                   : vec2_of(world->ball.at);
    return late && other != viewer
               ? court_unpack(court_seen_frame(match, viewer)->players[other].at)
               : world->players[other].at;
}

/* Who seems to hold the ball, or NOBODY. A player is never wrong about his own hands. */
static inline int32_t court_seen_holder(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    if (world->ball.owner == viewer)
        return viewer;
    const struct frame *frame = court_seen_frame(match, viewer);
    return frame->state == BALL_HELD && frame->owner != viewer ? frame->owner : NOBODY;
}

/* Where a player was up to a second of play ago. */
struct vec2 court_was_at(const struct match *match, int32_t agent, int32_t age);
enum stance court_seen_stance(const struct match *match, int32_t viewer, int32_t other);
struct doing court_seen_doing(const struct match *match, int32_t viewer, int32_t other);
/* Who seems to be winding up at the viewer, or NOBODY. He knows what he has sidestepped. */
int32_t court_seen_attacker(const struct match *match, int32_t viewer);
struct seen_ball court_seen_ball(const struct match *match, int32_t viewer);
/* The nearest opponent who seems to be standing, or NOBODY. */
int32_t court_seen_opponent(const struct match *match, int32_t viewer, struct vec2 from);
/* Where a player or BALL will be `ahead` ticks from now, if it has gone on as it was seen to. */
struct vec2 court_guess_at(const struct match *match, int32_t viewer, int32_t other, int32_t ahead);
/* The same, for now, of the viewer's standing team-mates without the ball, or else of his standing
 * opponents. */
void court_guess_players(const struct match *match, int32_t viewer, bool mates,
                         struct guesses *guesses);

#endif
