/* From the command line to a match: its game, map, seeds, brains and knobs. Only here does a word
 * become a brain's file, or a program. */
#ifndef PONDER_CLI_MATCH_OPTIONS_H
#define PONDER_CLI_MATCH_OPTIONS_H

#include "cli/options.h"

/* NULL, as wrong usage, for an unknown name. A file's is told which command takes it. */
const struct game *request_game(const char *name, struct error *error);
/* The game that a brain file names. */
const struct game *request_game_of_brain(const char *path, struct error *error);
bool request_preset(const struct request *request, struct spec *spec, struct error *error);
/* The game that the first word names, with the match options. */
bool request_spec(const struct request *request, struct spec *spec, struct error *error);
/* Only --set, which may name the knobs of the brains that the spec has. */
bool request_settings(const struct request *request, struct spec *spec, struct error *error);
/* All but --set. */
bool request_bare_spec(const struct request *request, struct spec *spec, struct error *error);
/* --seeds, or --seed; by default 1 to 100. */
bool request_seeds(const struct request *request, int64_t *first, int64_t *last,
                   struct error *error);

/* What follows "exec:", or NULL if the word names no program. */
const char *program_command_of(const char *word);
/* A shipped brain, or a file. */
const struct brain *brain_named(const struct game *game, const char *word, struct error *error);
/* Gives a side a shipped brain, a file or a program. */
bool spec_give_side(struct spec *spec, int32_t side, const char *word, struct error *error);
/* As spec_set_all, but `ally` and `enemy` may be files and programs too. */
bool spec_set_typed(struct spec *spec, const char *settings, struct error *error);
/* Reads the AGENT=BRAIN of --seat. */
const struct brain *seating_named(const struct game *game, const char *text, struct word *id,
                                  struct error *error);

#endif
