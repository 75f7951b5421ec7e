/* The little grammar that sentences need. */
#ifndef PONDER_QUERY_ENGLISH_H
#define PONDER_QUERY_ENGLISH_H

#include "match/match.h"

/* Whom a sentence is for. */
struct audience {
    const struct setup *setup;
    int32_t you;               /* NOBODY for a watcher */
    const struct match *after; /* once the tick has run, for what the rules refused; may be NULL */
};

static inline struct audience audience_of(const struct setup *setup)
{
    return (struct audience){setup, NOBODY, NULL};
}

/* A text from a log, with its agents named: the thinker is "it", and the audience "you", with the
 * verb after it made to agree. */
struct line sentence_render(struct audience audience, int32_t thinker, const char *text);
/* "hold fire" as "holds fire". "" if the text does not start with a verb that it knows. */
struct line english_third_person(const struct language *language, const char *text);
/* Whether words compare, and so can go on with "than". */
bool english_compares(const char *text);
/* With a capital, and a full stop. A first word with a digit is a name, and keeps its case: in
 * tactics, t2 and T2 are on opposite sides. */
struct line english_sentence(const char *text);
/* With spaces for underscores, and no question marks. */
struct line english_plain(const char *text);
/* How many lines it takes, wrapped at spaces. */
int32_t english_lines(const char *text, int32_t width);

#endif
