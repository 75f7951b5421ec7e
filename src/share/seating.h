/* Who sits where at a table. */
#ifndef PONDER_SHARE_SEATING_H
#define PONDER_SHARE_SEATING_H

#include "share/table.h"

/* Makes the match's seats agree with who holds them and is present, and logs each change. */
void seating_apply(struct table *table);
/* Gives a player the seat that is asked for, or with NULL a good one. The message is for them. */
bool seating_claim(struct table *table, struct attendee *person, const char *id,
                   struct error *error);
int32_t seating_count(const struct table *table, const struct attendee *person);
bool seating_holds(const struct table *table, const struct attendee *person, int32_t agent);
/* Tells someone which seats are theirs. */
void seating_tell(const struct table *table, struct attendee *person);
/* The lines that answer `list`. */
void seating_put_list(const struct table *table, struct wire *wire);
/* "ann against bob; 3 watching" */
struct line seating_text(const struct table *table);

#endif
