/* A game's vocabulary, for `ponder list senses`, `actions` and `signals`. */
#ifndef PONDER_CLI_LIST_WORDS_H
#define PONDER_CLI_LIST_WORDS_H

#include "match/game.h"

void list_senses(struct buffer *out, const struct game *game, bool json);
void list_actions(struct buffer *out, const struct game *game, bool json);
void list_signals(struct buffer *out, const struct game *game, bool json);

#endif
