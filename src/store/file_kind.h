/* Which of ponder's files a text is, whatever the file is called. */
#ifndef PONDER_STORE_FILE_KIND_H
#define PONDER_STORE_FILE_KIND_H

#include "match/game.h"

enum file_kind { FILE_MAP, FILE_RECORDING, FILE_BRAIN, FILE_PUZZLE };

/* Anything else counts as a map. */
enum file_kind file_kind_of(const char *text);
/* If `path` is a file of ponder's, says which command takes it, as wrong usage. */
bool file_kind_redirect(const struct game *const *games, const char *path, struct error *error);

#endif
