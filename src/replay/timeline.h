/* A match through time. Going back restores a keyframe and runs the ordinary tick forward, so
 * playback differs from play only in where the orders come from. */
#ifndef PONDER_REPLAY_TIMELINE_H
#define PONDER_REPLAY_TIMELINE_H

#include "replay/script.h"

enum { NO_BRANCH = -1, BOOKMARKS = 2 };

struct recorder;

struct timeline {
    const struct setup *setup;
    /* At the cursor: this tick's edits are made, and its decisions are still to come. */
    struct match *match;
    /* It may reach past `end`: a branch repeats the person's old orders until it is given new. */
    struct script script;
    int32_t end;               /* the furthest tick reached */
    bool finished;             /* the match is over there */
    int32_t branched_at;       /* or NO_BRANCH */
    LIST(struct event) events; /* up to `end`, without the quiet ones */
    struct recorder *recorder; /* owned; may be NULL */
    /* Stops a long seek, load or recording short of where it was going. Branches inherit it. */
    interrupter *stop;

    LIST(void *) keyframes; /* of ticks 0, interval, 2 interval, ..., before their edits */
    int32_t interval;
    struct match *bookmarks[BOOKMARKS]; /* a little before the cursor, for a step back */
    bool only_forward;                  /* nobody will step back, so it keeps none */
    LIST(struct order) orders;          /* one tick's input */
    LIST(struct force) forces;
};

/* It takes over the script, which may be NULL. The setup must outlive it. */
struct timeline *timeline_new(const struct setup *setup, struct script *script);
/* A copy that ends at the cursor, and has no recorder. */
struct timeline *timeline_copy(const struct timeline *timeline);
/* The same, marked as a branch. If an older AI gave the orders, the brains take over from here. */
struct timeline *timeline_branch(const struct timeline *timeline);
void timeline_free(struct timeline *timeline);
size_t timeline_bytes(const struct timeline *timeline);

static inline int32_t timeline_tick(const struct timeline *timeline)
{
    return match_tick(timeline->match);
}

/* Runs one tick; false if the match is over. Of `watch`, which may be NULL, only the record and
 * the observer are used. */
bool timeline_step(struct timeline *timeline, const struct tick_input *watch);
/* Moves the cursor, playing on past the end if need be, but not past the match's. */
void timeline_seek(struct timeline *timeline, int32_t tick);
/* Nothing interrupts this. */
void timeline_seek_end(struct timeline *timeline);
/* The events before the cursor. */
int32_t timeline_events_so_far(const struct timeline *timeline);

/* At any tick up to the end. */
void timeline_remark(struct timeline *timeline, struct remark remark);

/* These need the cursor at the end. */
/* Makes these the person's orders for this tick, and forgets the script's future. */
void timeline_give(struct timeline *timeline, const struct order *orders, int32_t count);
/* Adds to them. */
void timeline_give_more(struct timeline *timeline, const struct order *orders, int32_t count);
void timeline_edit(struct timeline *timeline, struct edit edit);
/* Hands the seats of people and programs to their brains, and forgets their future orders. */
void timeline_stand_in(struct timeline *timeline);

/* These work on another match of the same setup, and leave the timeline as it is. */
/* Brings it to a tick, or to the end of the match if that comes first. */
void timeline_load(struct timeline *timeline, struct match *match, int32_t tick);
/* Runs its next tick by the script. timeline->forces then says which were used. */
void timeline_run(struct timeline *timeline, struct match *match, const struct tick_input *watch);
/* Keeps it, if that would make a step back from the cursor quicker. */
void timeline_offer(struct timeline *timeline, const struct match *match);
/* Whether it cannot go on until the person gives an order. */
bool timeline_waits(const struct timeline *timeline, const struct match *match);
/* The same, but only in a game with turns: another can be run on while the person does nothing. */
static inline bool timeline_waits_for_move(const struct timeline *timeline,
                                           const struct match *match)
{
    return timeline->setup->game->rules.awaits && timeline_waits(timeline, match);
}

#endif
