/* What a player has met and solved: one file in the state folder that is only ever added to. */
#ifndef PONDER_STORE_PROGRESS_H
#define PONDER_STORE_PROGRESS_H

#include "core/error.h"

enum feat { FEAT_SOLVED, FEAT_MET, FEAT_BEATEN };

/* `name` is a puzzle's, or GAME/ELITE. */
bool progress_add(enum feat feat, const char *name, struct error *error);
/* The whole file, for progress_has. */
struct buffer progress_read(void);
bool progress_has(const struct buffer *progress, enum feat feat, const char *name);

#endif
