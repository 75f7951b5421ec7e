/* What the rooms of a run's floor hold, and walking from one to the next. */
#ifndef PONDER_RUN_ROOMS_H
#define PONDER_RUN_ROOMS_H

#include "run/run.h"

enum { ROOM_LIMIT = 10, WARE_LIMIT = 5 };

/* The same whatever has happened on the floor. Room 0 is empty, and the last is the boss's. Returns
 * how many there are. */
int32_t run_rooms(const struct run *run, struct way_on rooms[ROOM_LIMIT]);
/* A newcomer's first room; of no kind if none of the run's games has one. */
struct way_on run_first_room(const struct run *run);
/* "a better Blind and Contagion" */
struct line run_reward_words(const struct run *run, const struct way_on *way);

/* One walk on the floor, which is a match of `floor_game`. NULL on failure. */
struct setup *run_walk_setup(const struct run *run, const struct game *floor_game,
                             struct error *error);
/* Once that is over: takes up the room that was entered, or the keeper's match. */
void run_arrive(struct run *run, const struct match *walk);

struct ware {
    enum { WARE_CARD, WARE_RELIC, WARE_HEART } kind;
    int32_t card, price;
    struct game_relic relic;
};

/* Of this floor's shop. */
void run_wares(const struct run *run, struct ware wares[WARE_LIMIT]);
/* Why a ware cannot be bought, or NULL. */
const char *run_cannot_buy(const struct run *run, int32_t ware);
void run_buy(struct run *run, int32_t ware);
/* Improves a card or, with NO_CARD, gives two hearts back. */
void run_rest(struct run *run, int32_t card);

/* Each floor's is another game's, as far as that goes. */
struct way_on run_boss(const struct run *run, int32_t floor);

#endif
