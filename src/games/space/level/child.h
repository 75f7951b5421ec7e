/* Work that nothing can interrupt, done in a process of its own so that it can be killed. */
#ifndef PONDER_GAMES_SPACE_LEVEL_CHILD_H
#define PONDER_GAMES_SPACE_LEVEL_CHILD_H

#include "core/buffer.h"
#include "core/error.h"

/* Calls `work` in a child process, and copies what it adds to the empty `reply` there into `reply`
 * here. Fails if the child takes more than `milliseconds` of processor time, or crashes. */
bool child_run(void (*work)(void *context, struct buffer *reply), void *context,
               int32_t milliseconds, struct buffer *reply, struct error *error);

#endif
