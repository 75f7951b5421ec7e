/* Dice with no state: a draw is a hash of seed, tick, agent, purpose and index. So the order of
 * draws cannot matter, and changing one choice leaves everyone else's luck as it was. */
#ifndef PONDER_CORE_DICE_H
#define PONDER_CORE_DICE_H

#include "core/hash.h"

/* `purpose` is hash_text() of a name. */
static inline uint32_t dice_draw(uint32_t seed, int32_t tick, int32_t agent, uint32_t purpose,
                                 int32_t index)
{
    struct hash hash = {(uint64_t)seed << 32 | purpose};
    hash_add(&hash, 0);
    hash_add(&hash, (int64_t)tick * 65536 + agent);
    hash_add(&hash, index);
    return (uint32_t)(hash.state >> 32);
}

/* A draw as a fraction from 0 up to, but not, 1. */
static inline fix dice_fraction(uint32_t draw)
{
    return draw >> 16;
}

/* A draw as a whole number from `low` to `high`, both included. */
static inline int32_t dice_between(uint32_t draw, int32_t low, int32_t high)
{
    return (int32_t)(low + (int64_t)((draw * (uint64_t)((int64_t)high - low + 1)) >> 32));
}

/* A run of draws for map generators and tests. Take one draw per statement: compilers evaluate
 * arguments and operands in different orders. */
struct dice_run {
    uint32_t seed, purpose;
    int32_t index;
};

static inline int32_t dice_next(struct dice_run *run, int32_t low, int32_t high)
{
    return dice_between(dice_draw(run->seed, 0, 0, run->purpose, run->index++), low, high);
}

/* Fills `order` with the numbers below `count`, shuffled. */
static inline void dice_shuffle(struct dice_run *run, int32_t *order, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const int32_t other = dice_next(run, 0, i);
        order[i] = other < i ? order[other] : i;
        order[other] = i;
    }
}

#endif
