/* Paces frames by the terminal's own answers. Neither the pty nor sshd says how much is queued on
 * the way, so each frame is followed by a cursor-position query; the time that its answer takes,
 * beyond the shortest round trip seen, is the time that the bytes before it stood in line. */
#ifndef PONDER_TERM_PACING_H
#define PONDER_TERM_PACING_H

#include "core/clock.h"

enum { LINK_QUERIES = 64 };

struct link_query {
    int64_t at;
    int64_t sent;   /* bytes in all, up to it */
    int64_t queued; /* of those, unanswered when it left */
};

/* All zero is a link of which nothing is known. */
struct link {
    struct link_query queries[LINK_QUERIES];
    int32_t first, count;
    int64_t sent, answered; /* bytes */
    bool answers;           /* it has, at least once */
    int64_t round_trip;     /* the shortest */
    int64_t bytes_per_second;
    int64_t heard_at;
    int64_t
        proven; /* the most bytes that have crossed at once with no delay, since the last delay */
    int64_t slow_time; /* for which every answer has been late, at less than `needed` */
    int64_t needed;    /* bytes a second, for paint; the caller sets it */
};

/* Counts bytes that are about to go, and says whether a query should follow them. */
bool link_send(struct link *link, int64_t bytes, int64_t now);
void link_answer(struct link *link, int64_t now);
/* Whether a frame may go now. */
bool link_ready(const struct link *link, int64_t now);
/* How many bytes a frame may take without standing in line for long. */
int64_t link_allowance(const struct link *link);
/* Whether it has shown that it carries what is `needed`, or has lately shown that it does not. */
bool link_is_fast(const struct link *link);
bool link_is_slow(const struct link *link);
/* How many bytes of padding would show more of its speed, without holding a slow one up for long.
 */
int64_t link_trial_size(const struct link *link);
/* When a terminal that used to answer will count as gone, or NEVER. */
int64_t link_silent_at(const struct link *link);
/* Gives up on the answers that are due. */
void link_forget(struct link *link);

#endif
