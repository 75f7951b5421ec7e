/* One short future, and what came of it: what intents, offers and reviews are made of. */
#ifndef PONDER_FUTURE_GLIMPSE_H
#define PONDER_FUTURE_GLIMPSE_H

#include "match/play_on.h"
#include "replay/script.h"

/* What is asked of a match's futures. */
struct outlook {
    int32_t team; /* whose standing counts */
    bool fogged;  /* they are played without what that team cannot see */
    bool idle;    /* a person does nothing; else the stand-in plays */
    int32_t span; /* in ticks or, in a game with turns, in phases */
    /* For a look back: the person's real orders, under the real dice. May be NULL. */
    const struct script *hindsight;
};

/* As long as the worth of a choice takes to show, or less in a match that is slow to play. */
int32_t outlook_usual_span(const struct match *match);

struct timed_harm {
    int32_t tick;
    struct harm harm;
    bool is_sure; /* no dice had been rolled by then, and nothing was hidden */
};

struct glimpse {
    const struct match *start;
    struct outlook outlook;
    struct match *match; /* the future, as far as it has been played */
    struct horizon horizon;
    LIST(struct timed_harm) harms;
};

/* `start` must outlive it, and not change. */
struct glimpse glimpse_new(const struct match *start, struct outlook outlook);
void glimpse_free(struct glimpse *glimpse);
/* Goes back to the start, as future `number`, with these pins made. */
void glimpse_begin(struct glimpse *glimpse, int32_t number, const struct force *pins,
                   int32_t count);
/* One tick; false once the horizon is reached. `log` may be NULL. */
bool glimpse_step(struct glimpse *glimpse, struct decision_log *log);
/* From the start to the horizon. It returns the team's standing there. */
fix glimpse_play(struct glimpse *glimpse, int32_t number, const struct force *pins, int32_t count);
/* Whether a pin that it began with has changed a step. */
bool glimpse_was_bent(const struct glimpse *glimpse);
/* Whether the team may be told of an agent: it is there, and not hidden by the fog. */
bool outlook_shows(const struct outlook *outlook, const struct match *match, int32_t agent);

#endif
