/* Plays a recording through, checking every hash, to get its timeline. */
#ifndef PONDER_REPLAY_PLAYBACK_H
#define PONDER_REPLAY_PLAYBACK_H

#include "replay/recording_read.h"

enum playback_source {
    FROM_BRAINS, /* they think again, and must give the recorded orders */
    FROM_ORDERS,
};

/* Plays up to `ticks`, or all of it, and leaves the cursor there. NULL, with the last good tick in
 * the message, if it differs from the recording or the recording's `stop` says so. */
struct timeline *playback_run(const struct recording *recording, enum playback_source source,
                              int32_t ticks, struct error *error);
/* From the brains where they agree, and else from the orders. */
struct timeline *playback_open(const struct recording *recording, int32_t ticks,
                               struct error *error);
/* As much of a damaged recording as its hashes vouch for, or NULL if not even its head is whole. */
struct timeline *playback_salvage(const struct recording *recording);
/* What to say of a timeline whose reasoning cannot be shown, or "". */
struct line playback_caveat(const struct timeline *timeline);

#endif
