/* A puzzle: a moment of a match, a goal, a horizon and a number of pins. See ponder-puzzle(5). */
#ifndef PONDER_FUTURE_PUZZLE_H
#define PONDER_FUTURE_PUZZLE_H

#include "query/search.h"
#include "replay/recording_read.h"

#define PUZZLE_MAGIC "ponder puzzle"

enum { PUZZLE_FORMAT = 1, PUZZLE_PIN_LIMIT = 3, PUZZLE_HORIZON_LIMIT = 2 * 60 * TICKS_PER_SECOND };
enum { PUZZLE_BYTE_LIMIT = 32 * 1024 * 1024 };

/* What a file says, but for the match. */
struct puzzle_terms {
    struct word name;
    struct line title, goal, avoid; /* the queries; either may be "" */
    char story[400], lesson[400], hint[400];
    int32_t level, at, horizon, par;
    int32_t side; /* whose minds may be pinned, or BOTH_SIDES */
};

struct puzzle {
    struct puzzle_terms terms;
    struct recording recording;      /* it owns the setup */
    struct timeline *timeline;       /* without any pin; its cursor stays at the moment */
    struct condition *conditions[2]; /* goal and avoid; either may be NULL */
};

struct puzzle_moves {
    struct edit pins[PUZZLE_PIN_LIMIT]; /* in the order of their ticks */
    int32_t count;
};

/* Built from maps/puzzles/GAME/. */
extern const struct shipped_file shipped_puzzles[];

bool puzzle_starts(const char *text);
/* Only the lines before the match, which is quick. */
bool puzzle_read_terms(struct puzzle_terms *terms, const char *name, const char *text,
                       struct error *error);
/* `text` is decoded, and `name` is a file's. `stop` is asked whenever its match is played. Call
 * puzzle_free either way. */
bool puzzle_parse(struct puzzle *puzzle, const struct game *const *games, const char *name,
                  const char *text, interrupter *stop, struct error *error);
void puzzle_free(struct puzzle *puzzle);
/* The lines that go before a recording to make a puzzle of it. */
void puzzle_put_terms(struct buffer *out, const struct puzzle_terms *terms);

static inline int32_t puzzle_end(const struct puzzle *puzzle)
{
    return puzzle->terms.at + puzzle->terms.horizon;
}

bool puzzle_may_pin(const struct puzzle *puzzle, int32_t agent);
/* Adds "TICK:AGENT.CHART.NODE=RESULT". */
bool puzzle_add_move(const struct puzzle *puzzle, struct puzzle_moves *moves, const char *text,
                     struct error *error);
struct line puzzle_move_text(const struct puzzle *puzzle, const struct edit *pin);
/* Plays from the moment to the horizon. With a log, `visit` is called after each tick. */
struct puzzle_watch {
    struct decision_log *log;
    void (*visit)(void *context, const struct decision_log *log);
    void *context;
};

bool puzzle_try(const struct puzzle *puzzle, const struct puzzle_moves *moves,
                const struct puzzle_watch *watch);

/* Where what is to be avoided first happens under these pins: the event, or for a decision or a
 * state one that has only a tick and an agent. False if it does not. */
bool puzzle_find_mishap(const struct puzzle *puzzle, const struct puzzle_moves *moves,
                        struct event *mishap, bool *is_event);

struct puzzle_solution {
    bool found;
    struct puzzle_moves moves;
    int32_t tried, won; /* single pins: all of them in a survey, else up to the first that wins */
};

/* Looks for the fewest pins that solve it, within its par. */
struct puzzle_solution puzzle_solve(const struct puzzle *puzzle, bool survey, interrupter *stop);
/* Writes the text of a day's puzzle: the same for that date, such as "2026-12-25", everywhere. */
bool puzzle_of_day(const struct game *const *games, const char *date, struct buffer *text,
                   struct error *error);

#endif
