/* Line of sight between the middles of two cells. It is symmetric, and the same in a mirror. */
#ifndef PONDER_CORE_SIGHT_H
#define PONDER_CORE_SIGHT_H

#include "core/grid.h"

typedef bool sight_blocks(const void *context, struct cell cell);

/* True when no cell that the line crosses blocks; the two ends never do. A line through the very
 * corner of two cells is blocked only if both block. `blocker`, which may be NULL, gets the
 * blocking cell nearest to `from`, or else `to`. It is inline so that `blocks` can be too. */
static inline bool sight_clear(struct cell from, struct cell to, sight_blocks *blocks,
                               const void *context, struct cell *blocker)
{
    const int32_t across = int_abs(to.x - from.x), down = int_abs(to.y - from.y);
    const int32_t step_x = int_sign(to.x - from.x), step_y = int_sign(to.y - from.y);
    struct cell at = from;
    /* Above 0 the line next leaves through a side, below 0 through the top or bottom. */
    int32_t lean = across - down;
    while (!cell_equal(at, to)) {
        const struct cell beside = {at.x + step_x, at.y}, below = {at.x, at.y + step_y};
        const bool pinched = lean == 0 && blocks(context, beside) && blocks(context, below);
        const int32_t was = lean;
        if (was >= 0) {
            at.x += step_x;
            lean -= 2 * down;
        }
        if (was <= 0) {
            at.y += step_y;
            lean += 2 * across;
        }
        if (pinched || (!cell_equal(at, to) && blocks(context, at))) {
            if (blocker)
                *blocker = pinched ? beside : at;
            return false;
        }
    }
    if (blocker)
        *blocker = to;
    return true;
}

#endif
