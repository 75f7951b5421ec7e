/* The screens from the menu on: what they share, and the ways into each. */
#ifndef PONDER_SCREENS_APP_H
#define PONDER_SCREENS_APP_H

#include "replay/own_work.h"
#include "run/run_file.h"
#include "store/scores.h"
#include "store/store.h"
#include "view/match_screen.h"

struct app;

/* The terminal and the command line, which lie above the screens; see term/terminal.h. */
struct console {
    const void *context;
    bool (*open)(const struct app *app, struct error *error);
    bool (*run)(const struct screen *screen);
    interrupter *quits;
    void (*start_work)(void);
    bool (*is_gone)(void);
    /* For use before it is open. */
    interrupter *progress;
    void (*warn_of)(const struct setup *setup);
};

/* What the options of these names asked for. Any may be NULL. */
struct app_options {
    const char *record, *name, *seat, *agent;
    bool watches, paused;
    LIST(const char *) breaks;
};

struct app {
    const struct game *const *games;
    const struct game *const *all_games; /* the run's floor, and then those */
    struct console console;
    struct app_options given;
    struct session_options options; /* for every session */
    int32_t fps;
    bool open;              /* the terminal is ours */
    bool solved;            /* the last puzzle was */
    bool gone;              /* the program must end */
    struct buffer farewell; /* printed once the terminal is given back */
    struct error warning;   /* likewise, if it has text */
};

/* app.c */

/* These fail only for want of a terminal. */
bool app_open(struct app *app, struct error *error);
bool app_show(struct app *app, struct screen screen, struct error *error);
/* Shows a list and frees it. CHOSE_NOTHING if it was left, or could not be shown. */
int32_t app_choose(struct app *app, struct chooser *chooser);
/* Runs a match with the command line's breakpoints. The screen stays the caller's to free. */
bool app_run(struct app *app, struct match_screen *screen, struct error *error);
void app_farewell(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* play.c: plays a match, and the ones that Enter leads on to. */
bool app_play(struct app *app, const struct spec *spec, enum purpose purpose, struct error *error);
/* The same, starting from a timeline that was recorded before. It takes that over, but not its
 * setup. */
bool app_play_on(struct app *app, struct timeline *timeline, struct recording_notes notes,
                 const char *greeting, struct error *error);

/* replay.c: opens a recording paused. `at` is a tick, or -1 for where it was saved. */
bool app_replay(struct app *app, const char *path, int32_t at, struct error *error);

/* resume.c */

/* The timeline of a recording of the state folder, or its good part, being recorded to the same
 * file or, if that cannot be, left for the session to record afresh. NULL on failure; one with no
 * good part is then set aside. */
struct timeline *app_reopen(struct app *app, struct recording *recording, const char *path,
                            struct line *greeting, struct error *error);
bool app_resume(struct app *app, const char *path, struct error *error);

/* The latest unfinished thing: a gauntlet if `run` has a depth, else `stored`, which may be NULL.
 */
struct unfinished {
    struct stored_list list;
    const struct stored *stored;
    struct run run;
};

/* Of one game, unless that is NULL. */
struct unfinished app_find_unfinished(const struct app *app, const struct game *game);
void app_free_unfinished(struct unfinished *unfinished);
bool app_resume_latest(struct app *app, const struct game *game, struct error *error);

/* gauntlet.c */

/* Claims a run, plays it from where it stands, and frees it. */
bool app_gauntlet(struct app *app, struct run *run, struct error *error);
/* The run of a seed, new or saved; a negative seed is a random one. */
bool app_gauntlet_of(struct app *app, const struct game *only, bool daily, int64_t seed,
                     struct error *error);

/* puzzle_menu.c */
bool app_puzzles(struct app *app, struct error *error);
/* A shipped one's name or a file; NULL for today's. */
bool app_puzzle(struct app *app, const char *name, struct error *error);

/* together.c */
bool app_host(struct app *app, struct spec *spec, struct error *error);
/* `seat` may be NULL. */
bool app_join(struct app *app, const char *id, const char *seat, bool watches, struct error *error);

/* The one match that is live, or the one that the user chooses; "" if they chose none. */
bool app_choose_live_match(struct app *app, struct word *id, struct error *error);

bool app_menu(struct app *app, struct error *error);
bool app_tutorial(struct app *app, struct error *error);

#endif
