/* One person's end of a shared match. It runs the same ticks as the authority, from the orders that
 * it is sent, and trusts nothing in them. */
#ifndef PONDER_SHARE_GUEST_H
#define PONDER_SHARE_GUEST_H

#include "replay/recording_read.h"
#include "share/wire.h"

struct greeting {
    const char *name;
    const char *seat; /* an agent's id; NULL for any */
    bool watches;
    uint32_t
        origin; /* 0 if they chose the name; else it stands for the address that they come from */
};

struct guest {
    struct wire wire;
    const struct game *const *games;
    struct buffer head;
    struct recording recording; /* only its head, and the hashes; it owns the setup */
    int32_t checked;            /* how many of those have been */

    bool *holds; /* by agent: its seats, even while a brain minds them */
    bool has_played;
    int32_t live_tick;
    bool over, halted;
    bool rematch;   /* another match has begun: guest_open_match takes it up */
    bool lost;      /* the connection is; `failure` says why */
    bool host_gone; /* and so is the match itself */
    bool silent;    /* the authority has lately sent nothing */
    int64_t heard_at;
    struct word id;
    struct error failure;
    struct line people; /* who is there */
    struct line notice; /* the latest news; the caller may clear it */
};

/* Call guest_free even when it fails. */
bool guest_join(struct guest *guest, const struct game *const *games, const char *id,
                struct greeting greeting, struct error *error);
/* Waits for the start of a match. The timeline of any earlier one must be gone. NULL on failure. */
struct timeline *guest_open_match(struct guest *guest, struct error *error);
void guest_free(struct guest *guest);

/* Takes what has come into the script, without moving the cursor. */
void guest_receive(struct guest *guest, struct timeline *timeline);
/* Asked of each new tick. False, and the connection is lost, if its hash is not the authority's. */
bool guest_agrees(struct guest *guest, const struct match *match);
/* With no order, it only says that someone is there. */
void guest_send_orders(struct guest *guest, const struct setup *setup, const struct order *orders,
                       int32_t count);
/* When it will count as silent, unless something comes; or NEVER. */
int64_t guest_silent_at(const struct guest *guest);
/* For a host who leaves. True if that has closed the match, as nobody had played. */
bool guest_leave(struct guest *guest);
/* "here", "away", "halt" or "rematch". */
void guest_say(struct guest *guest, const char *word);

#endif
