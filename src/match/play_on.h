/* The one way to play a copy of a match on: forks, forecasts, puzzles and all futures use it. */
#ifndef PONDER_MATCH_PLAY_ON_H
#define PONDER_MATCH_PLAY_ON_H

#include "match/match.h"

/* A new match in the same state, for match_free. */
struct match *play_on_copy(const struct match *match);
/* From here on it rolls the dice of future `number`, which are not the real ones. `tick` is where
 * the futures part. */
void play_on_with_fresh_dice(struct match *copy, int32_t tick, int32_t number);
/* Gives every seat that a person or a program has to its brain, the stand-in. */
void play_on_with_stand_ins(struct match *copy);
/* Makes it future `number` as a team, or NO_TEAM, may see it: with fresh dice, without what the fog
 * hides from that team, and with nobody in it imagining in turn. */
void play_on_as_future(struct match *copy, int32_t number, int32_t team);
/* The same with stand-ins, as a brain imagines it. Only fog hides anything from a brain. */
void play_on_imagined(struct match *copy, int32_t number, int32_t team);

/* What it has cost to play a copy on since it was as `start` is, in the brains' units of work. It
 * is the same on every machine, so a budget of it always gives the same answer. */
int64_t play_on_work(const struct match *copy, const struct match *start);

/* The work that a match's game does in the time in which most games do `usual`. */
static inline int64_t play_on_budget(const struct setup *setup, int64_t usual)
{
    return usual * int_max(1, setup->game->rules.work_speed);
}

/* How far to play: to a tick or, in a game with turns, until so many phases have ended. */
struct horizon {
    int32_t tick;
    int32_t phases_left, team; /* whose phase it last was */
};

struct horizon horizon_of(const struct match *match, int32_t span, bool in_phases);
/* Ask before each tick. The end of the match is always within it. */
bool horizon_is_reached(struct horizon *horizon, const struct match *match);

/* One tick in which no person does anything new; where the match waits for one, they end their
 * turn. `log` may be NULL. */
void play_on_step(struct match *copy, struct decision_log *log);
/* Such ticks, up to `tick` or the end of the match. */
void play_on_until(struct match *copy, int32_t tick);

#endif
