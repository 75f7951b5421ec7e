#include "term/pacing.h"

#include "core/fixed.h"

#define NOISE (40 * MILLISECOND)  /* a delay this short says nothing about the link */
#define QUEUE (100 * MILLISECOND) /* how long a line is allowed to grow */
#define FRAME (180 * MILLISECOND) /* how long one frame may take to cross */
#define LATE (250 * MILLISECOND)  /* the most that one answer counts toward a slow link */
#define SLOW (600 * MILLISECOND)
#define SILENCE (3 * SECOND)

enum { SLOWEST = 600, FIRST_GUESS = 4000, FIRST_TRIAL = 256 };

bool link_send(struct link *link, int64_t bytes, int64_t now)
{
    link->sent += bytes;
    /* A terminal that has never answered is asked once only. */
    if (link->count == (link->answers ? LINK_QUERIES : 1))
        return false;
    link->queries[(link->first + link->count++) % LINK_QUERIES] =
        (struct link_query){now, link->sent, link->sent - link->answered};
    return true;
}

/* After a stall the answers come in a rush, and on a slow link they come spaced out. */
static void judge(struct link *link, struct link_query query, int64_t delay, int64_t now)
{
    const int64_t bytes = query.sent - link->answered;
    const int64_t took = now - fix_max(link->heard_at, query.at + link->round_trip);
    const bool slow = delay >= NOISE && bytes * SECOND < link->needed * took;
    link->slow_time = slow ? link->slow_time + fix_min(took, LATE) : 0;
    link->proven = slow ? 0 : fix_max(link->proven, bytes);
}

void link_answer(struct link *link, int64_t now)
{
    if (link->count == 0)
        return;
    const struct link_query query = link->queries[link->first];
    link->first = (link->first + 1) % LINK_QUERIES;
    link->count--;
    const int64_t took = now - query.at;
    link->round_trip = link->answers ? fix_min(link->round_trip, took) : took;
    const int64_t delay = took - link->round_trip;
    judge(link, query, delay, now);
    int64_t rate = link->answers ? link->bytes_per_second : FIRST_GUESS;
    if (delay < NOISE) {
        rate = fix_max(rate, (query.sent - link->answered) * SECOND / NOISE);
    } else {
        const int64_t seen = query.queued * SECOND / delay;
        rate = delay > FRAME ? seen : (rate + seen) / 2;
    }
    link->bytes_per_second = fix_max(SLOWEST, rate);
    link->answered = query.sent;
    link->answers = true;
    link->heard_at = now;
}

bool link_ready(const struct link *link, int64_t now)
{
    if (!link->answers || link->count == 0)
        return true;
    const int64_t patience = link->round_trip + QUEUE;
    return link->count < LINK_QUERIES && now - link->queries[link->first].at < patience &&
           link->sent - link->answered < link->bytes_per_second * patience / SECOND;
}

int64_t link_allowance(const struct link *link)
{
    return link->answers ? link->bytes_per_second * FRAME / SECOND : INT32_MAX;
}

bool link_is_fast(const struct link *link)
{
    return link->proven >= link->needed * NOISE / SECOND;
}

bool link_is_slow(const struct link *link)
{
    return link->slow_time >= SLOW;
}

int64_t link_trial_size(const struct link *link)
{
    return fix_min(fix_max(FIRST_TRIAL, 3 * link->proven), link->needed * NOISE / SECOND + 1);
}

int64_t link_silent_at(const struct link *link)
{
    if (!link->answers || link->count == 0)
        return NEVER;
    const struct link_query *query = &link->queries[link->first];
    const int64_t crossing = (query->sent - link->answered) * SECOND / SLOWEST;
    return fix_max(query->at, link->heard_at) + SILENCE + crossing;
}

void link_forget(struct link *link)
{
    link->count = 0;
    link->answered = link->sent;
}
