/* A match under test: scenes step it and read the way that each agent took through its charts. */
#ifndef PONDER_TESTS_TRIAL_H
#define PONDER_TESTS_TRIAL_H

#include "match/schedule.h"
#include "query/trace.h"
#include "support/test.h"

struct trial {
    struct setup *setup;
    struct match *match;     /* a scene may arrange its world by hand */
    struct decision_log log; /* the last tick's decisions */
    void *view;
    LIST(struct order) orders; /* for the next tick */
    LIST(struct force) forces;
    struct buffer text;
};

/* `map` is a map's name or, if it holds a newline, its text; NULL is the preset's. `options` are
 * words: "preset=classic seed=7 person enemy=hunter seat:red1=pro lives=1". The seed is 1 by
 * default. */
struct spec trial_spec(const struct game *game, const char *map, const char *options);
/* One of a game's files in src/replay/released/, or "". */
const char *trial_frozen(const struct game *game, const char *name);
/* Each upgrade that an old run may hold: false after the last. */
bool trial_upgrade(const struct game *game, int32_t index, struct word *knob, fix *change);

struct trial *trial_open(const struct game *game, const char *map, const char *options);
void trial_close(struct trial *trial);
/* The message with which a map is refused. Its name is "scene". */
struct error trial_refusal(const struct game *game, const char *map, const char *options);
/* Plays a whole match at full speed, with nothing recorded. */
struct result trial_play(const struct game *game, const char *map, const char *options,
                         uint32_t seed);

int32_t trial_agent(const struct trial *trial, const char *id);
/* These act in the next tick. An order is written as in a recording: "move 1 0". */
void trial_order(struct trial *trial, const char *id, const char *order);
void trial_key(struct trial *trial, int32_t key);
/* `node` may be CHART.NODE. */
void trial_force(struct trial *trial, const char *id, const char *node, const char *result);

/* Stops early when the match is over. */
void trial_run(struct trial *trial, int32_t ticks);
/* These run until it happens, or fail after `most` ticks. `id` may be NULL for anyone. */
const struct event *trial_until_event(struct trial *trial, const char *event, const char *id,
                                      int32_t most);
const char *trial_until_chart(struct trial *trial, const char *id, const char *chart, int32_t most);

/* About the last tick; NULL if there was none. */
const struct event *trial_event(const struct trial *trial, const char *event, const char *id);
const struct step *trial_step(const struct trial *trial, const char *id, const char *node);
/* "far=no near=yes ease turn", or "" if the chart did not run. It lasts until the next call. */
const char *trial_way(struct trial *trial, const char *id, const char *chart);
/* The game's picture as text. `selected`, if not NULL, asks for the inspector's. */
const char *trial_screen(struct trial *trial, int32_t width, int32_t height, const char *selected,
                         const char *overlay);

/* Fails unless trial_run has, so far in this program, taken every edge of these shipped brains
 * ("classic hunter"), on walks with no force before it. */
void trial_assert_every_edge(const struct game *game, const char *brains);
/* Lets the options of later trials name a brain. */
void trial_offer(const struct brain *brain);
/* Reads one, and does that. */
const struct brain *trial_brain(const struct game *game, const char *name, const char *text);

#endif
