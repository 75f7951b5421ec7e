/* What the files of the rules offer to each other, and to the rest of the game. */
#ifndef PONDER_GAMES_FLOOR_RULES_RULES_H
#define PONDER_GAMES_FLOOR_RULES_RULES_H

#include "games/floor/rules/state.h"

/* knobs.c */
extern const struct knob floor_knobs[];

/* generate.c and load.c */
void floor_generate(uint32_t seed, const fix *knobs, struct buffer *text);
bool floor_load(struct loading *loading, struct error *error);

/* routes.c */
enum { NO_ROUTE = -1 };

struct route {
    int32_t length; /* or NO_ROUTE */
    struct cell steps[PLAN_CELLS];
};

void *floor_new_scratch(const struct match *match, struct arena *arena);
/* No step cuts a corner, so a door is passed straight on. */
bool floor_can_step(const struct plan *plan, struct cell from, struct cell step);
/* The steps from one cell to every other, or NO_ROUTE, crossing no room's sign. */
void floor_measure(const struct plan *plan, struct cell from, int16_t steps[PLAN_CELLS]);
/* Where the keeper starts, when you are at `from`: a long walk off, and in nobody's way. */
struct cell floor_lair(const struct plan *plan, struct cell from);
/* The shortest route, which lasts until the next is asked for. `trace` may be NULL. */
const struct route *floor_route(const struct match *match, struct cell from, struct cell to,
                                struct search_trace *trace);
/* Your route, which goes through the keeper only if there is no other. */
const struct route *floor_wary_route(const struct match *match, struct cell to);

/* sight.c */
/* Brings back what earlier visits saw. */
void floor_recall(struct match *match);
void floor_look(struct match *match);
/* A bit for each way that you have walked, or that leaves a room that you have been in. */
uint32_t floor_known_ways(const struct match *match);

/* tick.c */
void floor_start(struct match *match);
void floor_tick(struct match *match, const struct order *orders, int32_t count);
int32_t floor_awaits(const struct match *match);
/* Where a travel or a walk of yours ends. False if you are on none. */
bool floor_destination(const struct match *match, struct cell *cell);

/* outcome.c */
struct agent_info floor_agent(const struct match *match, int32_t agent);
void floor_outcome(const struct match *match, struct outcome *outcome);
void floor_hash(const struct match *match, struct hash *hash);
fix floor_standing(const struct match *match, int32_t team);
struct harm floor_harm(const struct match *match, const struct event *event);
struct line floor_carry(const struct match *match);

#endif
