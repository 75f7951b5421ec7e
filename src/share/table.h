/* A shared match as its authority keeps it: who sits where, and everything that has happened, in
 * order. It knows no socket and no clock of its own. */
#ifndef PONDER_SHARE_TABLE_H
#define PONDER_SHARE_TABLE_H

#include "match/match.h"
#include "share/wire.h"

enum { PERSON_LIMIT = 256, HALTS_EACH = 3, SEAT_KEPT_SECONDS = 300 };

/* Someone who has come. A player is remembered after their connection has gone. */
struct attendee {
    struct wire wire;
    uint32_t user;
    struct line name;
    struct word origin; /* as in struct greeting */
    struct line
        label;       /* what the others see: the name, shortened, and numbered if another has it */
    int64_t left_at; /* when the connection ended */
    enum { JUST_CONNECTED, PLAYER, WATCHER, LEAVING } role;
    bool present; /* a player at the keys, so no brain minds their seats */
    bool wants_rematch;
    int32_t halts; /* used in this match */
    int64_t heard_at;
    int32_t sent; /* how much of the log */
    int32_t told_tick;
    int64_t told_at;
    bool seats_told;
    int32_t allowance; /* of lines, which comes back with time */
    int64_t allowed_at;
};

struct table {
    struct spec spec;
    struct buffer map_text;
    struct setup *setup;
    struct match *match;
    struct buffer log; /* the head, and then every order, change of seat and hash */
    int32_t head_length;
    int64_t now; /* as of the last table_tend */
    bool played; /* someone has given an order */
    bool closed; /* by a host who left before that */
    struct attendee people[PERSON_LIMIT];
    int32_t count;
    int32_t *holders;         /* by agent: an index into `people`, or -1 */
    struct order_list orders; /* for the next tick */
    int64_t halted_until;     /* 0 while it runs */
};

/* `spec` must stay good for as long as the table. */
bool table_open(struct table *table, const struct spec *spec, struct error *error);
/* Another, with whoever sat in the last in the same seats. It takes over the setup. */
void table_start_match(struct table *table, struct setup *setup);
void table_free(struct table *table);
/* NULL if it is full. */
struct attendee *table_admit(struct table *table, int socket, uint32_t user, int64_t now);
/* Acts on the lines that have come from someone. */
void table_hear(struct table *table, struct attendee *person, int64_t now);
void table_drop(struct table *table, struct attendee *person);
/* Hands the seats of those who have gone quiet to their brains, and ends a halt that has run out.
 */
void table_tend(struct table *table, int64_t now);
/* Whether a tick can be run: nobody has halted it, and it waits for nobody's move. */
bool table_may_step(const struct table *table);
void table_step(struct table *table);
/* Adds to someone's output what they have yet to be told, unless they are still behind with it. */
void table_tell(struct table *table, struct attendee *person);
bool table_owes(const struct table *table, const struct attendee *person);
int32_t table_connected(const struct table *table);

#endif
