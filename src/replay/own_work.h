/* What in a recording no command can make again: notes, and a person's orders. */
#ifndef PONDER_REPLAY_OWN_WORK_H
#define PONDER_REPLAY_OWN_WORK_H

#include "core/error.h"

bool recording_has_notes(const char *path);
/* Whether --record may write to `path`. `source` is the recording that the new one is made from,
 * or NULL: what that has too is not lost. */
bool recording_may_replace(const char *path, const char *source, struct error *error);

#endif
