/* What the charts, sources, senses and actions agree on. A candidate is a unit or a PLACE, or, in
 * a pick of cells, an index among the workspace's spots. */
#ifndef PONDER_GAMES_TACTICS_THINK_H
#define PONDER_GAMES_TACTICS_THINK_H

#include "games/tactics/state.h"

enum pick_slot { SLOT_OBJECTIVE, SLOT_CELL, SLOT_VICTIM };
enum place { PLACE_FLAG = UNIT_LIMIT, PLACE_GOAL };

static inline const struct unit *self_of(const struct think *t)
{
    return unit_of(think_match(t), t->agent);
}

static inline bool wants_flag(const struct think *t)
{
    return team_of(think_match(t), t->agent) == attacker_of(think_match(t));
}

/* Where a unit or a PLACE is; the thinker's own cell for none. */
static inline struct cell objective_cell(const struct think *t, int32_t objective)
{
    const struct battlefield *battlefield = t->setup;
    if (objective == PLACE_FLAG)
        return battlefield->flag;
    if (objective == PLACE_GOAL)
        return battlefield->recruits[t->agent].goal;
    return unit_of(think_match(t), objective < 0 ? t->agent : objective)->at;
}

static inline const struct spot *spot_of(const struct think *t, int32_t candidate)
{
    const struct workspace *work = t->scratch;
    return &work->spots[candidate];
}

/* The other side's active unit, or NOBODY. */
static inline int32_t runner_of(const struct think *t)
{
    const struct match *match = think_match(t);
    const int32_t active = battle_of(match)->active;
    return is_opponent(match, t->agent, active) ? active : NOBODY;
}

#endif
