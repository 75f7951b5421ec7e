/* What a person has chosen and pointed at, and what their next key would do. */
#ifndef PONDER_GAMES_TACTICS_DRAW_CHOICE_H
#define PONDER_GAMES_TACTICS_DRAW_CHOICE_H

#include "games/tactics/rules/rules.h"

/* The game's view bytes. They may be stale, after a rewind or a change of phase, so they are read
 * through tactics_choice. */
struct choice {
    int32_t stamp; /* the phase that they were written in */
    int32_t unit;  /* the chosen unit, or NOBODY */
    struct cell cursor;
    int32_t key_tick; /* shots before this have been seen */
    bool armed;       /* the cursor aims the unit's ability */
    bool warned;      /* the last key asked to end the phase with a shot unused */
};

/* What acting on the cursor would do. */
struct plan {
    int32_t pointed; /* the known unit under the cursor, or NOBODY */
    bool walkable;
    struct route route;
    struct cell stand; /* where the unit would be then */
    struct forecast fire;
    int32_t waits; /* how many waits first would draw the least fire */
    struct forecast fire_after_waits;
};

/* Whether the viewer may give it an order in this phase. */
bool tactics_is_ready(const struct match *match, struct viewer viewer, int32_t agent);
/* Whether it has neither a step nor a shot left. */
bool tactics_is_spent(const struct match *match, int32_t agent);
/* The next ready unit after `from`, going by `step`: one that can still act, if there is any. */
int32_t tactics_next_unit(const struct match *match, struct viewer viewer, int32_t from,
                          int32_t step);
void tactics_choose(const struct match *match, struct choice *choice, int32_t agent);
struct choice tactics_choice(const struct match *match, struct viewer viewer, const void *view);
/* These need a chosen unit. */
int32_t tactics_pointed(const struct match *match, const struct choice *choice);
struct plan tactics_plan_of(const struct match *match, const struct choice *choice);
/* Why the armed ability could not be used on the cursor, or NULL. */
const char *tactics_armed_fault(const struct match *match, const struct choice *choice);

enum pace tactics_pace(const struct match *match);

#endif
