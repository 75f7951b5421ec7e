/* A tournament's matches, and the tables that are made of them. `tournament` and `rank` share it.
 */
#ifndef PONDER_CLI_STANDINGS_H
#define PONDER_CLI_STANDINGS_H

#include "query/league.h"

/* One match. Where the sides cannot swap, one of them is the opposition that every entrant meets.
 */
struct fixture {
    const char *game, *options; /* the match options, as a shell would take them */
    uint32_t seed;
    const char *names[2], *sources[2]; /* by side; a source is what --ally takes */
    int32_t entrant_side;              /* or BOTH_SIDES */
    int32_t points;                    /* the ally's: 2, 1 or 0 */
    int32_t scores[2], ticks;
    const char *forfeits[2]; /* why that side forfeited, or "" */
};

struct entrant {
    struct line name, forfeit;
    int64_t forfeits;
    struct buffer worst; /* the command that shows its worst loss */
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

/* The index of an entrant, which is added if it is new; -1 past ENTRANT_LIMIT. */
int32_t standings_entrant(struct standings *standings, const char *name);
/* Once all the entrants are known. Fixtures come round by round. */
void standings_add(struct standings *standings, int32_t round, const struct fixture *fixture);
void standings_print(struct standings *standings, bool json);
void standings_free(struct standings *standings);

enum { FIXTURE_COLUMNS = 14 };

extern const char *const fixture_columns[];

void fixture_put_csv(struct buffer *out, const struct fixture *fixture);
/* The reverse, from fields in the order of the columns. It points into them. */
bool fixture_read(struct fixture *fixture, char *const *fields, struct error *error);
/* Adds a space and a word, quoted for a shell if it has to be. */
void shell_put_word(struct buffer *out, const char *word);

#endif
