/* The revisions of a game's rules. A corrected rule keeps its old branch behind one named test, so
 * that recordings from before the correction still play. */
#ifndef PONDER_MATCH_CORRECTIONS_H
#define PONDER_MATCH_CORRECTIONS_H

#include "match/game.h"

static inline int32_t rules_newest_revision(const struct game *game)
{
    return 1 << TABLE_COUNT(game->corrections);
}

/* Gives a revision a correction or takes it away, as a stored file's flag of that name says. */
static inline bool revision_set(int32_t *revision, const struct game *game, int32_t correction,
                                const char *flag, struct error *error)
{
    fix value;
    if (!value_parse(&(struct form)AS_FLAG, flag, &value, error))
        return false;
    const int32_t bit = 1 << correction, others = (*revision - 1) & ~bit;
    *revision = 1 + others + ((value != 0) != game->corrections[correction].is_inverted ? bit : 0);
    return true;
}

#endif
