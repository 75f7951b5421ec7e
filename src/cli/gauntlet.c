#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/match_options.h"
#include "cli/stage.h"
#include "core/clock.h"
#include "core/file.h"
#include "store/scores.h"
#include "store/store.h"

enum { TABLE_ROWS = 8 };

enum progress { GO_ON, LEAVE, FAIL };

static void save(struct stage *stage, const struct run *run)
{
    struct error error;
    if (!run_save(run, &error) && !stage->warning.text[0])
        error_set(&stage->warning, "warning: the run could not be saved: %.900s", error.text);
}

static void put_upgrades(struct buffer *out, const struct run *run, const struct game *game)
{
    int32_t count = 0;
    for (int32_t i = 0; i < run->upgrades.count; i++)
        if (!game || run->upgrades.items[i].game == game)
            count++;
    for (int32_t i = run->upgrades.count - 1, shown = 0; i >= 0 && shown < 8; i--)
        if (!game || run->upgrades.items[i].game == game)
            buffer_printf(out, "%s%s", shown++ == 0 ? "Your upgrades: " : ", ",
                          run->upgrades.items[i].upgrade->name);
    if (count > 8)
        buffer_printf(out, " and %d more", count - 8);
    if (count > 0)
        buffer_put(out, ".\n");
}

/* Says what comes next and, after a win, offers the upgrades. */
static enum progress brief(struct stage *stage, struct run *run, struct error *error)
{
    struct setup *setup = run_setup(run, error);
    if (!setup)
        return FAIL;
    const struct game *game = setup->game;
    const struct upgrade *offers[GAUNTLET_OFFERS];
    const int32_t count = run->upgrades.count < run->depth - 1 ? run_offers(run, setup, offers) : 0;
    struct chooser chooser = {.leave = "quit (the run is kept)"};
    chooser.title =
        line_of("%sgauntlet   depth %d   %d points   seed %lu", run->daily ? "daily " : "",
                run->depth, run_points(run), (unsigned long)run->seed);
    buffer_put(&chooser.intro,
               run->depth > 1 ? "You won. "
                              : "One life, through ever harder matches. You may pause and read "
                                "any mind, but not change what has happened.\n\n");
    buffer_printf(&chooser.intro, "Next: %s, against %s.\n\n%s\n\nKeys: %s\n", game->name,
                  setup->settings.brains[ENEMY]->name, game->goal, game->hint);
    put_upgrades(&chooser.intro, run, game);
    if (count > 0)
        buffer_printf(&chooser.intro,
                      "\nChoose an upgrade. It lasts for every %s match of this run.", game->name);
    for (int32_t i = 0; i < count; i++)
        chooser_add(&chooser, i, offers[i]->name, offers[i]->help);
    if (count == 0)
        chooser_add(&chooser, 0, "Start", "");
    const bool shown = stage_show(stage, chooser_screen(&chooser), error);
    const int32_t chosen = chooser.done ? chooser.chosen : CHOSE_NOTHING;
    if (chosen != CHOSE_NOTHING && count > 0)
        *LIST_PUSH(run->upgrades) = (struct taken_upgrade){game, offers[chosen]};
    chooser_free(&chooser);
    setup_free(setup);
    return !shown ? FAIL : chosen == CHOSE_NOTHING ? LEAVE : GO_ON;
}

static int highest_first(const void *a, const void *b)
{
    const struct score *first = a, *second = b;
    const int32_t order = int_sign((int64_t)second->points - first->points);
    return order ? order : strcmp(first->date.text, second->date.text);
}

void stage_put_score_table(struct buffer *out, const struct score *mine)
{
    struct scores scores = scores_read();
    int32_t place = 0;
    bool marked = false;
    if (scores.all.count > 0)
        qsort(scores.all.items, (size_t)scores.all.count, sizeof *scores.all.items, highest_first);
    buffer_put(out, "      points  wins  games    date        seed\n");
    for (int32_t i = 0; i < scores.all.count; i++) {
        const struct score *score = &scores.all.items[i];
        if (strcmp(score->game.text, "gauntlet") != 0)
            continue;
        const bool own = mine && !marked && score->seed == mine->seed &&
                         score->points == mine->points &&
                         strcmp(score->date.text, mine->date.text) == 0;
        marked |= own;
        if (++place <= TABLE_ROWS || own)
            buffer_printf(out, "%c%3d. %7d  %4d  %-7.7s  %.10s  %lu%s\n", own ? '>' : ' ', place,
                          score->points, score->won, score->map.text, score->date.text,
                          (unsigned long)score->seed,
                          strcmp(score->preset.text, "daily") == 0 ? " (daily)" : "");
    }
    if (place == 0)
        buffer_put(out, "      no gauntlet has ended yet\n");
    free(scores.all.items);
}

static bool mourn(struct stage *stage, struct run *run, struct session *session,
                  struct error *error)
{
    const struct score score = {scores_today(),
                                word_of("gauntlet"),
                                word_of(run_scope(run)),
                                word_of(run->daily ? "daily" : "seeded"),
                                run->seed,
                                run_points(run),
                                run->depth - 1};
    if (!scores_add(&score, error))
        error_set(&stage->warning, "warning: the score could not be saved: %.900s", error->text);
    run_remove(run);
    timeline_seek(session->timeline, session->timeline->end);
    const struct line summary =
        line_of("The run ended at depth %d, in %s: %s. %d won, %d points.", run->depth,
                session->setup->game->name, match_outcome(session->timeline->match).why, score.won,
                score.points);
    bool ok = true;
    if (session->goes_on) {
        struct chooser chooser = {.title = line_of("gauntlet: the end of the run"),
                                  .leave = "leave"};
        buffer_printf(&chooser.intro, "%s\n", summary.text);
        put_upgrades(&chooser.intro, run, NULL);
        buffer_char(&chooser.intro, '\n');
        stage_put_score_table(&chooser.intro, &score);
        chooser_add(&chooser, 0, "See the decision that ended it", "");
        ok = stage_show(stage, chooser_screen(&chooser), error);
        session->done = !chooser.done || chooser.chosen == CHOSE_NOTHING;
        chooser_free(&chooser);
    }
    if (ok && !session->done) {
        session->options.replay = true; /* nothing is at stake any more */
        session->options.after_loss = NULL;
        session->opened_at = session->timeline->end;
        inspector_open(session);
        inspector_find_cause(session);
        ok = stage_show(stage, session_screen(session), error);
    }
    buffer_clear(&stage->farewell);
    buffer_printf(&stage->farewell, "%s\n", summary.text);
    return ok;
}

/* Plays the match in hand, which `timeline` is. */
static enum progress fight(struct stage *stage, struct run *run, struct timeline *timeline,
                           bool resumed, struct error *error)
{
    struct session_options options = stage->options;
    options.notes = (struct recording_notes){PURPOSE_GAUNTLET, TICK_LIMIT};
    options.banner = line_of("gauntlet depth %d", run->depth);
    options.after_win = "go deeper";
    options.after_loss = "see the summary";
    struct session *session = session_new(timeline, options);
    const char *path = recorder_path(timeline);
    run->recording = line_of("%s", path ? strrchr(path, '/') + 1 : "");
    save(stage, run);
    if (resumed && !timeline->finished) {
        inspector_open(session);
        session_say(session, "Resumed where you left it. p goes on.");
    }
    enum progress progress = !stage_run(stage, session, error) ? FAIL
                             : session->goes_on                ? GO_ON
                                                               : LEAVE;
    timeline_seek(timeline, timeline->end);
    if (timeline->finished && match_outcome(timeline->match).winner != 0) {
        progress = mourn(stage, run, session, error) && progress != FAIL ? LEAVE : FAIL;
    } else {
        run->depth += timeline->finished;
        if (timeline->finished)
            run->recording = (struct line){""};
        save(stage, run);
    }
    session_free(session);
    return progress;
}

static enum progress next_match(struct stage *stage, struct run *run, struct error *error)
{
    struct buffer path = {0};
    enum progress progress;
    if (run->recording.text[0] &&
        store_path(&path, line_of("matches/%s", run->recording.text).text, error) &&
        !file_is_vacant(path.data)) {
        struct recording recording;
        struct timeline *timeline = stage_reopen(&recording, path.data, error);
        progress = timeline ? fight(stage, run, timeline, true, error) : FAIL;
        recording_free(&recording);
    } else if ((progress = brief(stage, run, error)) == GO_ON) {
        struct setup *setup = run_setup(run, error);
        progress = setup ? fight(stage, run, timeline_new(setup, NULL), false, error) : FAIL;
        setup_free(setup);
    } else if (run->depth > 1) {
        buffer_clear(&stage->farewell);
        buffer_put(&stage->farewell, "The run is kept: 'ponder resume' goes on with it.\n");
    }
    buffer_free(&path);
    return progress;
}

bool stage_gauntlet(struct stage *stage, struct run *run, struct error *error)
{
    enum progress progress = stage_open(stage, error) ? GO_ON : FAIL;
    while (progress == GO_ON && !stage->gone)
        progress = next_match(stage, run, error);
    run_free(run);
    return progress != FAIL;
}

bool stage_gauntlet_of(struct stage *stage, const struct game *only, bool daily, int64_t seed,
                       struct error *error)
{
    struct run run = {.games = games, .only = only, .daily = daily};
    const struct word today = scores_today();
    for (const char *digit = today.text; *digit; digit++)
        run.seed = *digit == '-' ? run.seed : run.seed * 10 + (uint32_t)(*digit - '0');
    if (!daily)
        run.seed = seed < 0 ? clock_random_seed() : (uint32_t)seed;
    if (run_load(&run, error) != RUN_DAMAGED)
        return stage_gauntlet(stage, &run, error);
    run_free(&run);
    return false;
}

static bool start(struct stage *stage, const struct request *request, struct error *error)
{
    const bool daily = request_value(request, OPTION_DAILY);
    struct run run = {.games = games};
    int64_t seed = -1;
    if (!request_int(request, OPTION_SEED, 0, UINT32_MAX, &seed, error))
        return false;
    if (daily && seed >= 0) {
        error_set(error, "give either it or --seed");
        return request_blame(OPTION_DAILY, error);
    }
    if (request->words.count > 0 && !(run.only = request_game(request->words.items[0], error)))
        return false;
    if (run.only && !run.only->gauntlet) {
        error_set(error, "%s has no gauntlet", run.only->name);
        error->usage = true;
        return false;
    }
    if (!daily && seed < 0 && run_load_latest(&run, false))
        return stage_gauntlet(stage, &run, error);
    return stage_gauntlet_of(stage, run.only, daily, seed, error);
}

enum status command_gauntlet(const struct request *request)
{
    struct error error = {0};
    struct stage stage;
    const bool ok = stage_start(&stage, request, &error) && start(&stage, request, &error);
    return stage_end(&stage, ok, &error);
}
