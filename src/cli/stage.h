/* What the commands that need a terminal share: its options, and running matches on it. */
#ifndef PONDER_CLI_STAGE_H
#define PONDER_CLI_STAGE_H

#include "cli/options.h"
#include "store/gauntlet.h"
#include "store/scores.h"
#include "store/store.h"
#include "view/session.h"

struct stage {
    const struct request *request;
    struct session_options options; /* for every session */
    int32_t fps;
    bool open;              /* the terminal is ours */
    bool gone;              /* the program must end */
    struct buffer farewell; /* printed once the terminal is given back */
    struct error warning;   /* likewise, if it has text */
};

/* Reads the options; the terminal is taken only when the first screen is shown, so that errors in
 * files and flags come on a plain one. */
bool stage_start(struct stage *stage, const struct request *request, struct error *error);
/* Gives the terminal back, reports `error` unless `ok`, and returns the exit status. */
enum status stage_end(struct stage *stage, bool ok, const struct error *error);

/* These fail only for want of a terminal. */
bool stage_open(struct stage *stage, struct error *error);
bool stage_show(struct stage *stage, struct screen screen, struct error *error);
/* Runs a session with the command line's breakpoints. It stays the caller's to free. */
bool stage_run(struct stage *stage, struct session *session, struct error *error);

/* Plays a match, and the ones that Enter leads on to. */
bool stage_play(struct stage *stage, struct spec spec, enum purpose purpose, struct error *error);
/* The same, starting from a session that is ready. It frees the session, but not its setup. */
bool stage_play_on(struct stage *stage, struct session *session, struct spec spec,
                   struct error *error);
/* The options for a match that Enter may lead on from. */
struct session_options stage_match_options(const struct stage *stage, const struct setup *setup,
                                           struct recording_notes notes);

/* Opens a recording paused; `at` is a tick, or -1 for its start. */
bool stage_replay(struct stage *stage, const char *path, int32_t at, struct error *error);
/* Goes on with a recording of the state folder. */
bool stage_resume(struct stage *stage, const char *path, struct error *error);
/* Its timeline, being recorded to the same file or, if that cannot be, left for the session to
 * record afresh. NULL on failure. */
struct timeline *stage_reopen(struct recording *recording, const char *path, struct error *error);

/* The latest unfinished thing: a gauntlet if `run` has a depth, else `stored`, which may be NULL.
 */
struct unfinished {
    struct stored_list list;
    const struct stored *stored;
    struct run run;
};

/* Of one game, unless that is NULL. */
struct unfinished stage_find_unfinished(const struct game *game);
void stage_free_unfinished(struct unfinished *unfinished);
bool stage_resume_latest(struct stage *stage, const struct game *game, struct error *error);

/* Plays a run from where it stands, and frees it. */
bool stage_gauntlet(struct stage *stage, struct run *run, struct error *error);
/* The run of a seed, new or saved; a negative seed is a random one. */
bool stage_gauntlet_of(struct stage *stage, const struct game *only, bool daily, int64_t seed,
                       struct error *error);
/* The best runs, with `mine` marked unless it is NULL. */
void stage_put_score_table(struct buffer *out, const struct score *mine);

bool stage_tutorial(struct stage *stage, struct error *error);

#endif
