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

/* Places the past after the players, and returns the size of the world. */
size_t court_lay_out(struct court *court);
/* Ends a tick: remembers the world. */
void court_remember(struct match *match);
/* Fills the whole past with the present, so that nobody is late to see a restart. */
void court_remember_afresh(struct match *match);

/* How many ticks late the viewer is. */
int32_t court_lag(const struct match *match, int32_t viewer);
/* Where the viewer sees `other`, a player or BALL. */
struct vec2 court_seen_at(const struct match *match, int32_t viewer, int32_t other);
enum stance court_seen_stance(const struct match *match, int32_t viewer, int32_t other);
struct doing court_seen_doing(const struct match *match, int32_t viewer, int32_t other);
/* Who seems to be winding up at the viewer, or NOBODY. He knows what he has sidestepped. */
int32_t court_seen_attacker(const struct match *match, int32_t viewer);
struct seen_ball court_seen_ball(const struct match *match, int32_t viewer);
/* Who seems to hold the ball, or NOBODY. A player is never wrong about his own hands. */
int32_t court_seen_holder(const struct match *match, int32_t viewer);
/* The nearest opponent who seems to be standing, or NOBODY. */
int32_t court_seen_opponent(const struct match *match, int32_t viewer, struct vec2 from);
/* Where a player or BALL will be `ahead` ticks from now, if it has gone on as it was seen to. */
struct vec2 court_guess_at(const struct match *match, int32_t viewer, int32_t other, int32_t ahead);
/* How far a place is from the nearest standing opponent, where he is guessed to be by now. */
fix court_guess_room(const struct match *match, int32_t viewer, struct vec2 at);

#endif
