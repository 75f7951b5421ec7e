/* The outside programs of one match, in lockstep with it, as ponder-program(5) describes. */
#ifndef PONDER_SESSION_PROGRAMS_H
#define PONDER_SESSION_PROGRAMS_H

#include "replay/timeline.h"
#include "session/process.h"

enum { PROGRAM_USUAL_TICKS = 6, PROGRAM_USUAL_PATIENCE_MS = 10000 };

struct program {
    struct process process;
    const char *kept_as; /* its command, if it goes on to the next match */
    int32_t next_tick;
    bool has_answered;
    int64_t waited; /* for its answers after the first, which includes its start; in microseconds */
    int64_t allowance;  /* the most that `waited` may come to, or 0; the caller may raise it */
    bool answered_turn; /* its turn is waiting, and it last gave no order */
    LIST(struct event) events; /* since its last observe */
};

/* All zero, with nothing to serve, is a match without any. */
struct programs {
    struct program sides[2];
    const struct brain *senses[SPEC_SENSE_LIMIT + 1];
    struct match *copy; /* for working out observes */
    int32_t patience_ms;
    int32_t failed_side; /* after a failure */
    int64_t exchanges;

    /* What the last programs_serve brought. */
    struct order_list orders;
    LIST(struct remark) remarks;

    struct buffer text, answer;
};

/* Starts those for which there is a command. Call programs_stop even if it fails. */
bool programs_start(struct programs *programs, const struct spec *spec, const struct setup *setup,
                    interrupter *stop, struct error *error);
static inline bool programs_run(const struct programs *programs)
{
    return programs->sides[ALLY].process.id > 0 || programs->sides[ENEMY].process.id > 0;
}

/* Before each tick: asks those that are due for their orders. */
bool programs_serve(struct programs *programs, const struct match *match, struct error *error);
/* After it. */
void programs_note_events(struct programs *programs, const struct match *match);
/* programs_serve at the end of a timeline: it adds the orders to those given for the tick. */
bool programs_give(struct programs *programs, struct timeline *timeline, struct error *error);
/* Tells them the result, unless `match` is NULL, and ends them. */
void programs_stop(struct programs *programs, const struct match *match);
/* Ends those that were kept running after their matches. */
void programs_end_kept(void);

#endif
