/* The brains that this process has read, and the language in which they were checked. A brain
 * lives as long as the process, so anything may point to one. */
#ifndef PONDER_MATCH_LIBRARY_H
#define PONDER_MATCH_LIBRARY_H

#include "match/game.h"

/* Built from the files under maps/ and src/games/GAME/brains/. They end with a NULL game. */
struct shipped_file {
    const char *game, *name;
    const unsigned char *text;
};

extern const struct shipped_file shipped_maps[], shipped_brains[];

/* The senses, actions and sources that every game has. */
extern const struct vocabulary common_vocabulary;

const struct language *library_language(const struct game *game);
/* In the order of their names, and then NULL. */
const struct brain *const *library_shipped(const struct game *game);
const struct brain *library_shipped_at(const struct game *game, int32_t index);
/* A shipped brain, or NULL. `error` may be NULL. */
const struct brain *library_find(const struct game *game, const char *name, struct error *error);
/* The shipped brain whose `marker` line has this text, or NULL. */
const struct brain *library_find_marked(const struct game *game, const char *marker);
/* The text of a shipped brain, or of a part in brains/parts/; else NULL, with their names offered.
 */
const char *library_text(const char *game, struct guess *name);

/* Checks a decoded text. A mistake is told as of `file`, with its line and a caret. `path` is
 * where it can be read again, or NULL. The same whole text gives the same brain. */
const struct brain *library_add(const struct game *game, const char *name, const char *text,
                                const char *file, const char *path, struct error *error);
/* The same for a text that ponder has put together. Since brains are never freed, it refuses new
 * ones once there are very many. */
const struct brain *library_add_made(const struct game *game, const char *name, const char *text,
                                     struct error *error);
/* For a recorded text that library_add has refused with `fault`: a brain that keeps its name, its
 * text and the heading lines that shape a match, and thinks as the shipped one of that name does,
 * or else as the starter. */
const struct brain *library_stand_in(const struct game *game, const char *name, const char *text,
                                     const struct error *fault);
const struct brain *library_read_file(const struct game *game, const char *path,
                                      struct error *error);
/* "careful" for "class/careful.brain". */
struct word library_name_of_path(const char *path);
/* Frees all but the shipped ones. Nothing may point to them any more. */
void library_forget(const struct game *game);

#endif
