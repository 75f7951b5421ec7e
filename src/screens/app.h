/* What the commands that need a terminal share: its options, and running matches on it. */
#ifndef PONDER_SCREENS_APP_H
#define PONDER_SCREENS_APP_H

#include "cli/options.h"
#include "run/run_file.h"
#include "store/scores.h"
#include "store/store.h"
#include "view/match_screen.h"

struct stage {
    const struct request *request;
    struct session_options options; /* for every session */
    int32_t fps;
    bool open;              /* the terminal is ours */
    bool gone;              /* the program must end */
    struct buffer farewell; /* printed once the terminal is given back */
    struct error warning;   /* likewise, if it has text */
};

/* stage.c */

/* Reads the options; the terminal is taken only when the first screen is shown, so that errors in
 * files and flags come on a plain one. */
bool stage_start(struct stage *stage, const struct request *request, struct error *error);
/* Gives the terminal back, reports `error` unless `ok`, and returns the exit status. */
enum status stage_end(struct stage *stage, bool ok, const struct error *error);
/* These fail only for want of a terminal. */
bool stage_open(struct stage *stage, struct error *error);
bool stage_show(struct stage *stage, struct screen screen, struct error *error);
/* Shows a list and frees it. CHOSE_NOTHING if it was left, or could not be shown. */
int32_t stage_choose(struct stage *stage, struct chooser *chooser);
/* Runs a match with the command line's breakpoints. The screen stays the caller's to free. */
bool stage_run(struct stage *stage, struct match_screen *screen, struct error *error);
void stage_farewell(struct stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);

/* play.c: plays a match, and the ones that Enter leads on to. */
bool stage_play(struct stage *stage, const struct spec *spec, enum purpose purpose,
                struct error *error);
/* The same, starting from a timeline that was recorded before. It takes that over, but not its
 * setup. */
bool stage_play_on(struct stage *stage, struct timeline *timeline, struct recording_notes notes,
                   const char *greeting, struct error *error);

/* replay.c: opens a recording paused. `at` is a tick, or -1 for where it was saved. */
bool stage_replay(struct stage *stage, const char *path, int32_t at, struct error *error);

/* resume.c */

/* The timeline of a recording of the state folder, or its good part, being recorded to the same
 * file or, if that cannot be, left for the session to record afresh. NULL on failure; one with no
 * good part is then set aside. */
struct timeline *stage_reopen(struct stage *stage, struct recording *recording, const char *path,
                              struct line *greeting, struct error *error);
bool stage_resume(struct stage *stage, const char *path, struct error *error);

/* The latest unfinished thing: a gauntlet if `run` has a depth, else `stored`, which may be NULL.
 */
struct unfinished {
    struct stored_list list;
    const struct stored *stored;
    struct run run;
};

/* Of one game, unless that is NULL. */
struct unfinished stage_find_unfinished(const struct stage *stage, const struct game *game);
void stage_free_unfinished(struct unfinished *unfinished);
bool stage_resume_latest(struct stage *stage, const struct game *game, struct error *error);

/* gauntlet.c */

/* Claims a run, plays it from where it stands, and frees it. */
bool stage_gauntlet(struct stage *stage, struct run *run, struct error *error);
/* The run of a seed, new or saved; a negative seed is a random one. */
bool stage_gauntlet_of(struct stage *stage, const struct game *only, bool daily, int64_t seed,
                       struct error *error);

/* puzzle_menu.c */
bool stage_puzzles(struct stage *stage, struct error *error);
/* A shipped one's name or a file; NULL for today's. */
bool stage_puzzle(struct stage *stage, const char *name, struct error *error);

/* together.c */
bool stage_host(struct stage *stage, struct spec *spec, struct error *error);
/* `seat` may be NULL. */
bool stage_join(struct stage *stage, const char *id, const char *seat, bool watches,
                struct error *error);

bool stage_tutorial(struct stage *stage, struct error *error);

#endif
