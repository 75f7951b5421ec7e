/* The people and places that charts speak of, as a player believes them to be. */
#ifndef PONDER_GAMES_COURT_THINK_H
#define PONDER_GAMES_COURT_THINK_H

#include "games/court/belief.h"

/* What a `do` is aimed at. */
enum whom {
    WHOM_BALL,
    WHOM_OWNER,
    WHOM_NEAREST, /* standing opponent */
    WHOM_HOOP,
    WHOM_LANE,  /* picked */
    WHOM_SPOT,  /* picked */
    WHOM_GUARD, /* between the picked man and his hoop */
    WHOM_CUT_OFF,
    WHOM_REBOUND,
    WHOM_LANDING,
};

enum { SLOT_PLAY, SLOT_PLACE, SLOT_MAN };

/* A candidate play is one of the first two, or PLAY_PASS plus the receiver. */
enum play { PLAY_SHOT, PLAY_DRIVE, PLAY_PASS };

struct aim {
    bool found;
    int32_t target; /* for the order: an agent, a thing or NOBODY */
    struct vec2 at;
};

struct aim court_aim(const struct think *t, enum whom whom);
/* A place on the floor: `out` units from a hoop toward the middle, and `down` the screen. */
struct vec2 court_in_front_of(const struct court *court, struct vec2 hoop, int32_t out,
                              int32_t down);
/* The end of a short run in one of eight directions, which may be off the court. */
struct vec2 court_lane(const struct think *t, int32_t lane);
/* One of the places round the hoop where a team-mate can wait for a pass. */
struct vec2 court_spot(const struct think *t, int32_t spot);
/* How far a place is from the nearest standing opponent, where he is guessed to be by now. */
fix court_room(const struct think *t, struct vec2 at);

static inline struct vec2 court_here(const struct think *t)
{
    const struct world *world = t->world;
    return world->players[t->agent].at;
}

static inline int32_t court_my_team(const struct think *t)
{
    return court_team(think_match(t), t->agent);
}

#endif
