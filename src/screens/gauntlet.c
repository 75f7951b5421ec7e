#include <string.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/file.h"
#include "screens/run_screens.h"
#include "store/progress.h"

enum course { GO_ON, LEAVE, FAIL };

struct gauntlet {
    struct app *app;
    struct run *run;
    struct line news;
    bool gone_on; /* in another process */
    bool ended;
    struct error *error;
};

/* False if the run is no longer this process's. */
static bool heed(struct gauntlet *gauntlet, enum run_file result, const struct error *error)
{
    if (result == RUN_FAILED && !gauntlet->app->warning.text[0])
        error_set(&gauntlet->app->warning, "warning: the run could not be saved: %.900s",
                  error->text);
    gauntlet->gone_on |= result == RUN_GONE_ON;
    return !gauntlet->gone_on;
}

static bool save(struct gauntlet *gauntlet)
{
    struct error error;
    return heed(gauntlet, run_save(gauntlet->run, &error), &error);
}

static bool path_of_match(const struct run *run, struct buffer *path)
{
    struct error ignored;
    return run->recording.text[0] &&
           store_path(path, line_of("matches/%s", run->recording.text).text, &ignored);
}

/* The recording that it replaces goes only once the run is known to name the new one. */
static bool keep(void *self, const char *recording)
{
    struct gauntlet *gauntlet = self;
    struct run *run = gauntlet->run;
    struct error error;
    if (!recording || strcmp(strrchr(recording, '/') + 1, run->recording.text) == 0)
        return heed(gauntlet, run_check(run), &error);
    struct buffer old = {0};
    const bool had_one = path_of_match(run, &old);
    run->recording = line_of("%s", strrchr(recording, '/') + 1);
    const enum run_file result = run_save(run, &error);
    if (result == RUN_OK && had_one)
        unlink(old.data);
    buffer_free(&old);
    return heed(gauntlet, result, &error);
}

static struct focus_rules focus_of(const struct run *run)
{
    struct focus_rules rules = usual_focus;
    rules.points = int_max(0, rules.points + run->spare_focus - run_has(run, RELIC_THREAD) -
                                  run_has(run, RELIC_JAR) - 2 * run_has(run, RELIC_OATH));

    rules.rewind_ticks = run_has(run, RELIC_HOURGLASS) ? 10 * TICKS_PER_SECOND : rules.rewind_ticks;

    return rules;
}

/* `screen` is the match that was lost, or NULL for a run that was won. */
static enum course end_run(struct gauntlet *gauntlet, struct match_screen *screen)
{
    struct app *app = gauntlet->app;
    const struct run *run = gauntlet->run;
    const struct score score = {scores_today(),
                                word_of("gauntlet"),
                                word_of(run_scope(run)),
                                word_of(run->daily ? "daily" : "seeded"),
                                run->seed,
                                run->points,
                                run->depth - 1};
    struct error error;
    if (!heed(gauntlet, run_remove(gauntlet->run), &error))
        return LEAVE;
    gauntlet->ended = true;
    if (!scores_add(&score, &error))
        error_set(&app->warning, "warning: the score could not be saved: %.900s", error.text);
    struct line summary = line_of("You came through the gauntlet.");
    if (screen)
        summary = line_of("The run ended at depth %d, in %s: %s.", run->depth,
                          session_setup(screen->session)->game->name,
                          match_outcome(screen->session->timeline->match).why);
    line_add(&summary, " %d won, %d points.", score.won, score.points);
    if ((!screen || screen->goes_on) && run_show_summary(app, run, &score, summary.text, screen) &&
        screen) {
        struct session *session = screen->session;
        session->options.replay = true; /* nothing is at stake any more */
        session->options.save_hook.keep = NULL;
        session->saving.opened_at = session->timeline->end;
        session->done = false;
        screen->captions.after_loss = NULL;
        match_screen_inspect(screen);
        inspector_find_cause(&screen->inspector);
        app_show(app, match_screen_of(screen), &error);
    }
    app_farewell(app, "%s\n", summary.text);
    return LEAVE;
}

static void note_feat(const struct way_on *way, enum feat feat)
{
    struct error ignored; /* the run's own file says when the folder cannot be written */
    if (way->elite)
        progress_add(feat, elite_key(way->game, way->elite).text, &ignored);
}

/* A death that focus could still take back does not end the run until Enter accepts it. */
static enum course settle(struct gauntlet *gauntlet, const struct way_on *way,
                          struct match_screen *screen)
{
    struct run *run = gauntlet->run;
    struct timeline *timeline = screen->session->timeline;
    const int32_t focus = session_focus(screen->session);
    if (!timeline->finished || gauntlet->gone_on)
        return LEAVE;
    timeline_seek_end(timeline);
    if (match_outcome(timeline->match).winner == 0) {
        note_feat(way, FEAT_BEATEN);
        run_win(run, way, focus);
        gauntlet->news =
            line_of("You won%s%s, and %s%s.", way->elite ? " against " : "",
                    way->elite ? way->elite->title : "",
                    way->reward.relic ? "take " : "have a spare focus for the next match",
                    way->reward.relic ? way->reward.relic->title : "");
    } else if (focus > 0 && !screen->goes_on) {
        return LEAVE;
    } else if (run_lose(run)) {
        gauntlet->news = line_of("You lost, and shed your second skin. There is no other.");
    } else {
        return end_run(gauntlet, screen);
    }
    return save(gauntlet) && screen->goes_on ? GO_ON : LEAVE;
}

/* A match that a run of format 1 began is on no way. */
static struct way_on way_in_hand(const struct run *run, const struct game *game)
{
    return run->taken.game == game ? run->taken
                                   : (struct way_on){game, .points = RUN_POINTS * run->depth};
}

/* Plays the match in hand, which `timeline` is. */
static enum course fight(struct gauntlet *gauntlet, struct timeline *timeline, const char *greeting)
{
    const struct run *run = gauntlet->run;
    const struct way_on way = way_in_hand(run, timeline->setup->game);
    struct session_options options = gauntlet->app->options;
    struct captions captions = {line_of("gauntlet depth %d%s%s", run->depth, way.elite ? ": " : "",
                                        way.elite ? way.elite->title : ""),
                                "go deeper", "accept it", false};
    options.notes = (struct recording_notes){PURPOSE_GAUNTLET, TICK_LIMIT, 0};
    options.focus = focus_of(run);
    options.save_hook = (struct save_hook){gauntlet, keep};
    struct match_screen *screen = match_screen_new(session_new(timeline, options), captions);
    note_feat(&way, FEAT_MET);
    screen->session->done = !keep(gauntlet, recorder_path(timeline));
    if (greeting && !timeline->finished) {
        match_screen_inspect(screen);
        session_say(screen->session, "%s", greeting);
    }
    const enum course course =
        app_run(gauntlet->app, screen, gauntlet->error) ? settle(gauntlet, &way, screen) : FAIL;
    match_screen_free(screen);
    return course;
}

/* A recording with no good part is as if the match had not begun. */
static enum course resume_match(struct gauntlet *gauntlet, const char *path)
{
    struct recording recording;
    struct line greeting;
    struct timeline *timeline =
        app_reopen(gauntlet->app, &recording, path, &greeting, gauntlet->error);
    const enum course course = timeline               ? fight(gauntlet, timeline, greeting.text)
                               : file_is_vacant(path) ? GO_ON
                               : gauntlet->app->gone  ? LEAVE
                                                      : FAIL;
    if (!timeline)
        gauntlet->news =
            line_of("The recording of your last match was damaged, so this depth begins again.");
    recording_free(&recording);
    return course;
}

static enum course begin_match(struct gauntlet *gauntlet)
{
    struct run *run = gauntlet->run;

    if (run->depth > RUN_DEPTHS && !run->endless) {
        const int32_t chosen = run_show_ending(gauntlet->app, run);
        if (!(run->endless = chosen == ENDING_ENDLESS))
            return chosen == ENDING_RETIRE ? end_run(gauntlet, NULL) : LEAVE;
    }
    if ((run->way = run_choose_way(gauntlet->app, run, gauntlet->news.text)) == CHOSE_NOTHING)
        return LEAVE;
    struct way_on ways[WAY_LIMIT];
    run_ways(run, NULL, ways);
    run->taken = ways[run->way];
    struct setup *setup = run_setup(run, &run->taken, gauntlet->error);
    const enum course course = setup ? fight(gauntlet, timeline_new(setup, NULL), NULL) : FAIL;
    setup_free(setup);
    return course;
}

bool app_gauntlet(struct app *app, struct run *run, struct error *error)
{
    struct gauntlet gauntlet = {app, run, line_of("You are back where you left off."),
                                .error = error};
    enum course course =
        app_open(app, error) && run_claim(run, app->options.kiosk, error) != RUN_FAILED ? GO_ON
                                                                                        : FAIL;
    while (course == GO_ON && !app->gone) {
        struct buffer path = {0};
        course = path_of_match(run, &path) && !file_is_vacant(path.data)
                     ? resume_match(&gauntlet, path.data)
                     : begin_match(&gauntlet);
        buffer_free(&path);
    }
    const bool untouched = run->depth == 1 && !run->recording.text[0];
    if (gauntlet.gone_on)
        app_farewell(app, "This run has gone on in another terminal, so it ends in this one.\n");
    else if (course == LEAVE && untouched)
        run_remove(run);
    else if (course == LEAVE && !gauntlet.ended)
        app_farewell(app, "The run is kept: 'ponder resume' goes on with it.\n");
    run_free(run);
    return course != FAIL;
}

bool app_gauntlet_of(struct app *app, const struct game *only, bool daily, int64_t seed,
                     struct error *error)
{
    struct run run = {.games = app->games, .only = only, .daily = daily};
    const struct word today = scores_today();
    for (const char *digit = today.text; *digit; digit++)
        run.seed = *digit == '-' ? run.seed : run.seed * 10 + (uint32_t)(*digit - '0');
    if (!daily)
        run.seed = seed < 0 ? clock_random_seed() : (uint32_t)seed;
    return app_gauntlet(app, &run, error);
}
