/* The parts of the rules, for one another. Only tank_start and tank_tick lead here. */
#ifndef PONDER_GAMES_TANK_RULES_H
#define PONDER_GAMES_TANK_RULES_H

#include "games/tank/rules/maze.h"

/* motion.c */

/* Drives that way, which may be NEXT_SIDEWAYS or NEXT_UPRIGHT. Returns what it came to. */
int32_t tank_steer(struct match *match, int32_t agent, int32_t way);
/* Stops on the nearest place or, on ice, starts to slide. */
void tank_halt(struct match *match, int32_t agent);
void tank_move_all(struct match *match);

/* shells.c */

/* The gun has no fault. */
void tank_fire(struct match *match, int32_t agent);
void tank_fly_shells(struct match *match);
/* See struct blast for `way`. */
void tank_blast(struct match *match, struct cell at, int32_t way);

/* roster.c */

void tank_enter_defender(struct match *match, int32_t agent, struct cell place);
/* Starts a living tank's brain and its gun's wait afresh or, in a freeze, puts it to sleep. */
void tank_restart(struct match *match, int32_t agent);
/* Brings on each defender that is due, while the team has a tank to spare. */
void tank_return_defenders(struct match *match);
/* Brings on the next enemy, when its time has come. */
void tank_bring_enemy(struct match *match);
/* `shell` is NULL for the bomb. */
void tank_destroy(struct match *match, int32_t agent, int32_t killer, const struct shell *shell);

/* alarm.c */

/* An enemy's shell has struck the headquarters or its wall. */
void tank_sound_alarm(struct match *match, const struct shell *shell);
/* For an enemy that the shell has just destroyed, which may have been the intruder. */
void tank_answer_alarm(struct match *match, int32_t wreck, const struct shell *shell);

/* pickups.c */

void tank_drop_pickup(struct match *match, int32_t carrier);
/* Builds the ring round the headquarters anew, but not on a tank, nor over the map's own steel or
 * water. */
void tank_build_wall(struct match *match, uint8_t terrain);
/* Until that tick; 0 thaws. A frozen tank's waits are all dropped, and start afresh at the thaw. */
void tank_set_frost(struct match *match, int32_t until);
/* Collects the pick-up, and ends whatever has run out. */
void tank_run_pickups(struct match *match);

#endif
