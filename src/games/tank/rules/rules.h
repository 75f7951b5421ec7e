/* The rules: first what the game's table holds, then what the parts of a tick ask of one another.
 */
#ifndef PONDER_GAMES_TANK_RULES_H
#define PONDER_GAMES_TANK_RULES_H

#include "games/tank/rules/maze.h"

/* load.c, generate.c, tick.c, outcome.c, standing.c, roster.c: see struct game_rules. */

bool tank_recognises(const char *text);
bool tank_load(struct loading *loading, struct error *error);
void tank_generate(uint32_t seed, const fix *knobs, struct buffer *text);
void tank_start(struct match *match);
void tank_tick(struct match *match, const struct order *orders, int32_t count);
struct agent_info tank_agent(const struct match *match, int32_t agent);
int32_t tank_next_alive(const struct match *match, int32_t agent);
void tank_outcome(const struct match *match, struct outcome *outcome);
void tank_hash(const struct match *match, struct hash *hash);
struct line tank_carry(const struct match *match);
fix tank_standing(const struct match *match, int32_t team);
struct harm tank_harm(const struct match *match, const struct event *event);
void tank_forget_hidden(struct match *copy, int32_t team);

/* motion.c */

/* Drives that way, which may be NEXT_SIDEWAYS or NEXT_UPRIGHT. Returns the way taken. */
int32_t tank_steer(struct match *match, int32_t agent, int32_t way);
/* Stops on the nearest place or, on ice, starts to slide. */
void tank_halt(struct match *match, int32_t agent);
void tank_move_all(struct match *match);

/* shots.c */

/* Fires a shell. The caller has checked tank_gun_fault. */
void tank_fire(struct match *match, int32_t agent);
void tank_fly_shells(struct match *match);
/* Shows an explosion. See struct blast for `way`. */
void tank_blast(struct match *match, struct cell at, int32_t way);

/* roster.c */

void tank_enter_defender(struct match *match, int32_t agent, struct cell place);
/* Starts a living tank's brain and its gun's wait afresh or, in a freeze, puts it to sleep. */
void tank_restart(struct match *match, int32_t agent);
/* Brings on each defender that is due, while the team has a tank to spare. */
void tank_return_defenders(struct match *match);
/* From GATE_TICKS before `entry_at`: shows the next enemy's way in, and at last brings it on. */
void tank_bring_enemy(struct match *match);
/* Takes a tank out of the maze. `shell` is NULL if the bomb destroyed it. */
void tank_destroy(struct match *match, int32_t agent, int32_t killer, const struct shell *shell);

/* alarm.c */

/* An enemy's shell has struck the headquarters or its wall. */
void tank_sound_alarm(struct match *match, const struct shell *shell);
/* Mends the wall if `wreck`, which the shell has just destroyed, was the intruder. */
void tank_answer_alarm(struct match *match, int32_t wreck, const struct shell *shell);

/* pickups.c */

void tank_drop_pickup(struct match *match, int32_t carrier);
/* Builds the ring round the headquarters anew, but not on a tank, nor over the map's own steel or
 * water. */
void tank_build_wall(struct match *match, uint8_t terrain);
/* Freezes the enemies until that tick; 0 thaws them. Their waits start afresh at the thaw. */
void tank_set_frost(struct match *match, int32_t until);
/* Collects the pick-up, and ends whatever has run out. */
void tank_run_pickups(struct match *match);

#endif
