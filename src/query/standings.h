/* What a tournament's matches add up to. `tournament` and `rank` share it. */
#ifndef PONDER_QUERY_STANDINGS_H
#define PONDER_QUERY_STANDINGS_H

#include "query/fixture.h"
#include "query/league.h"

struct entrant {
    struct line name, forfeit;
    struct buffer source; /* what --ally takes */
    struct line renamed;  /* a name that a user wrote into the rows, or "" */
    int64_t forfeits, played, cut_short;
    int64_t cost, cost_ticks; /* its cost, and the ticks for which that is known */
    struct pairing record;    /* against the opposition, where there is one */
    struct buffer worst;      /* the command that shows its worst loss */
    int64_t worst_merit;
    /* Against the opposition, in the round in hand. */
    bool has_played;
    int64_t merit;
};

struct standings {
    LIST(struct entrant) entrants;
    struct league league;
    int32_t round;
    int64_t matches;
};

/* The index of an entrant, which is added if it is new; -1 past ENTRANT_LIMIT. Entrants are told
 * apart by their sources. `name` is a row's, or NULL. */
int32_t standings_entrant(struct standings *standings, const char *source, const char *name);
/* Once all the entrants are known: a file goes by its own name, unless another has that too. */
void standings_begin(struct standings *standings);
/* Fixtures come round by round. `who` has their entrants, by side. */
void standings_add(struct standings *standings, int32_t round, const struct fixture *fixture,
                   const int32_t who[2]);
void standings_free(struct standings *standings);

/* standings_table.c: the ratings and the tables, as text or as JSON. */
void standings_put(struct buffer *out, struct standings *standings, bool json);

/* Adds a space and a word, quoted for a shell if it has to be. */
void shell_put_word(struct buffer *out, const char *word);

#endif
