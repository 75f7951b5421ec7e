/* Runs the <?lua ?> in a level, as a step before its XML is read. */
#ifndef PONDER_GAMES_SPACE_LEVEL_SCRIPT_H
#define PONDER_GAMES_SPACE_LEVEL_SCRIPT_H

#include "games/space/level/reader.h"

/* Replaces the loading's text by what its Lua writes, and fills in the reader's `origins`.
 * Does nothing to a level with no Lua, to a recorded one, or in a build without Lua. */
bool script_expand(struct reader *r);

/* Lua source that turns the standard libraries into the level's. It is called with the level's
 * code and a function that warns. */
extern const char script_sandbox[];

#endif
