/* Runs the <?lua ?> in a level, as a step before its XML is read. */
#ifndef PONDER_GAMES_SPACE_LEVEL_SCRIPT_H
#define PONDER_GAMES_SPACE_LEVEL_SCRIPT_H

#include "games/space/level/reader.h"

enum { SCRIPT_MILLISECONDS = 2000 };

/* Replaces the loading's text by what its Lua writes, and fills in the reader's `origins`.
 * The Lua runs in a child process, which is killed after `milliseconds` of processor time.
 * Does nothing to a level with no Lua, to a recorded one, or in a build without Lua. */
bool script_expand(struct reader *r, int32_t milliseconds);

/* Lua source that turns the standard libraries into the level's. It is called with the level's
 * code and a function that warns. */
extern const char script_sandbox[];

#endif
