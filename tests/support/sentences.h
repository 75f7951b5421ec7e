/* What brains say of themselves. */
#ifndef PONDER_TESTS_SUPPORT_SENTENCES_H
#define PONDER_TESTS_SUPPORT_SENTENCES_H

#include "query/reason.h"
#include "support/trial.h"

/* A brain, and part of a sentence that is typical of it. */
struct typical_sentence {
    const char *brain, *words;
};

/* Holds every shipped brain of a game to what its sentences promise, on each of these maps, which
 * end with NULL: each fact is the answer that its test gave; no order or fact lacks words of its
 * own; none has a question mark or an underscore, or takes more than three lines; and each brain
 * that ever chooses says what is typical of it. `typical` ends with a NULL brain. */
void sentences_check(const struct game *game, const char *const *maps,
                     const struct typical_sentence *typical);
/* The headline of an agent's main decision in one tick of a watched match. */
struct line sentence_at(const struct game *game, const char *map, const char *options, int32_t tick,
                        const char *agent);

#endif
