/* A match that runs elsewhere, as a session sees it. share/guest.h has the one kind there is. */
#ifndef PONDER_SESSION_REMOTE_H
#define PONDER_SESSION_REMOTE_H

#include "replay/timeline.h"

struct remote {
    bool *holds; /* by agent: this person's seats, even while a brain minds them */
    bool has_played;
    int32_t live_tick;
    bool over, halted;
    bool rematch;       /* another match has begun */
    bool lost;          /* the connection is lost */
    bool host_gone;     /* and so is the match itself */
    bool silent;        /* the authority has lately sent nothing */
    struct line people; /* who is there */
    struct line notice; /* the latest news; the caller may clear it */

    /* Takes what has come into the script, without moving the cursor. */
    void (*receive)(struct remote *remote, struct timeline *timeline);
    /* Asked of each new tick. False, and the connection is lost, if its hash is not the
     * authority's. */
    bool (*agrees)(struct remote *remote, const struct match *match);
    /* With no order, it only says that someone is there. */
    void (*send_orders)(struct remote *remote, const struct setup *setup,
                        const struct order *orders, int32_t count);
    /* "here", "away", "halt" or "rematch". */
    void (*say)(struct remote *remote, const char *word);
};

#endif
