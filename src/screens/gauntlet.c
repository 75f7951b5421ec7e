#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/file.h"
#include "run/rooms.h"
#include "screens/run_screens.h"
#include "store/progress.h"
#include "store/puzzle_source.h"

#define FIRST_ROOM "first-room"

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

static bool has_done(enum feat feat, const char *name)
{
    struct buffer progress = progress_read();
    const bool done = progress_has(&progress, feat, name);
    buffer_free(&progress);
    return done;
}

static void note_feat(enum feat feat, const char *name)
{
    struct error ignored; /* the run's own file says when the folder cannot be written */
    progress_add(feat, name, &ignored);
}

/* On a floor each card has one charge, until a walk has ended in which the keeper was bent. */
static struct focus_rules focus_of(const struct run *run)
{
    struct focus_rules rules = {
        0, run_has(run, RELIC_HOURGLASS) ? 10 * TICKS_PER_SECOND : usual_focus.rewind_ticks,
        .when_spent = run->taken.kind == ROOM_NONE
                          ? "Your cards bend the keeper on only one walk of each floor."
                          : "Your cards are spent. They come back with the next match."};
    if (run->taken.kind == ROOM_FIRST) {
        rules.cards[rules.card_count++] = card_at_level(CARD_TURNCOAT, 1);
        rules.cards[rules.card_count++] = card_at_level(CARD_UNDO, 1);
    } else {
        rules.card_count = run_hand(run, rules.cards);
    }
    for (struct held_card *card = rules.cards; card < rules.cards + rules.card_count; card++)
        if (run->taken.kind == ROOM_NONE)
            card->charges = !run->keeper_bent && !card->is_undo;
        else if (run->taken.kind == ROOM_FIRST)
            card->charges = 3;
    return rules;
}

/* "Lost in tank: the headquarters fell. tank4: Fires down at the headquarters: ..." */
static struct buffer how_it_ended(const struct run *run, struct match_screen *screen)
{
    struct buffer how = {0};
    if (!screen) {
        buffer_put(&how, "You came through the gauntlet.");
        if (!run->daily && run->rank < RANK_LIMIT)
            buffer_printf(&how, " Rank %d is open.", run->rank + 1);
        return how;
    }
    struct session *session = screen->session;
    buffer_printf(&how, "The run ended on floor %d, in %s: %s.", run->floor,
                  session_setup(session)->game->name, match_outcome(session->timeline->match).why);
    session->options.replay = true; /* nothing is at stake any more */
    session->options.save_hook.keep = NULL;
    session->saving.opened_at = session->timeline->end;
    session->done = false;
    screen->captions.after_loss = NULL;
    match_screen_inspect(screen);
    inspector_find_cause(&screen->inspector);
    const struct decision *decision = inspector_decision(&screen->inspector);
    if (decision)
        buffer_printf(&how, "\n%s: \"%s\"", setup_title(session_setup(session), decision->agent),
                      inspector_reason(&screen->inspector, decision).text.text);
    return how;
}

static void keep_story(struct app *app, const struct run *run, struct buffer *story)
{
    struct buffer path = {0};
    struct error error;
    bool ok = true;
    for (int32_t count = 1; ok && (count == 1 || !file_is_vacant(path.data)); count++) {
        buffer_clear(&path);
        ok = store_prepare(&path,
                           line_of("stories/%s-%s-%lu-%d.txt", scores_today().text, run_scope(run),
                                   (unsigned long)run->seed, count)
                               .text,
                           &error);
    }
    if (ok && file_replace(path.data, story, &error))
        buffer_printf(story, "This is kept in %s\n", path.data);
    else
        error_set(&app->warning, "warning: the run's story could not be saved: %.900s", error.text);
    buffer_free(&path);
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
    const bool stays = !screen || screen->goes_on;
    struct buffer story = {0};
    struct error error;
    if (!heed(gauntlet, run_remove(gauntlet->run), &error))
        return LEAVE;
    gauntlet->ended = true;
    if (!scores_add(&score, &error))
        error_set(&app->warning, "warning: the score could not be saved: %.900s", error.text);
    struct buffer how = how_it_ended(run, screen);
    run_put_story(&story, run, how.data);
    if (!app->options.kiosk)
        keep_story(app, run, &story);
    if (stays && run_show_story(app, story.data, screen) && screen)
        app_show(app, match_screen_of(screen), &error);
    app_farewell(app, "%s", story.data);
    buffer_free(&how);
    buffer_free(&story);
    return LEAVE;
}

static void keep_best_bend(struct gauntlet *gauntlet, struct session *session)
{
    struct run *run = gauntlet->run;
    const struct offer *best = &session->best_offer;
    struct buffer path = {0};
    struct error ignored;
    if (fix_percent(best->gain) > run->best.gain && run->taken.kind != ROOM_FIRST &&
        !gauntlet->app->options.kiosk && session->best_offer_tick <= session->timeline->end &&
        store_named_path(&path, run_best_bend_name(run).text, false, &ignored) &&
        recorder_save(session->timeline, path.data,
                      (struct recording_notes){PURPOSE_CUSTOM, TICK_LIMIT, 0}, "", &ignored))
        run->best =
            (struct best_bend){fix_percent(best->gain), session->best_offer_tick,
                               line_of("%.110s; %.80s", best->change.text, best->result.text)};
    buffer_free(&path);
}

static void win(struct gauntlet *gauntlet)
{
    struct run *run = gauntlet->run;
    const struct way_on way = run->taken;
    const struct line reward = run_reward_words(run, &way);
    const bool is_new = way.card != NO_CARD && run->cards[way.card] == 0;
    if (way.elite)
        note_feat(FEAT_BEATEN, elite_key(way.game, way.elite).text);
    if (way.kind == ROOM_FIRST)
        note_feat(FEAT_SOLVED, FIRST_ROOM);
    const bool was_hurt = run->hearts < run_most_hearts(run);
    run_win(run);
    if (run->floor > RUN_FLOORS && !run->daily)
        note_feat(FEAT_BEATEN, line_of("rank/%d", run->rank).text);
    gauntlet->news =
        way.kind == ROOM_FIRST
            ? line_of("Each win pays coins. Now find the stairs: a number walks to that room.")
        : way.elite && way.elite->boss
            ? line_of("You take the stairs%s.", was_hurt ? ", and a heart comes back" : "")
        : is_new && !way.reward.relic
            ? line_of("You win %.60s: %s.", reward.text, cards[way.card].help)
        : reward.text[0] ? line_of("You win %.60s.", reward.text)
                         : line_of("You won.");
}

/* A defeat that an Undo could still take back does not count until Enter accepts it. */
static enum course settle(struct gauntlet *gauntlet, struct match_screen *screen)
{
    struct run *run = gauntlet->run;
    struct session *session = screen->session;
    struct timeline *timeline = session->timeline;
    const int32_t risk = run->taken.risk;
    if (!timeline->finished || gauntlet->gone_on)
        return LEAVE;
    timeline_seek_end(timeline);
    if (run->taken.kind == ROOM_NONE) {
        run->keeper_bent |= session_has_pinned(session);
        run_arrive(run, timeline->match);
    } else if (match_outcome(timeline->match).winner == 0) {
        keep_best_bend(gauntlet, session);
        win(gauntlet);
    } else if (session_may_undo(session) && !screen->goes_on) {
        return LEAVE;
    } else if (run->taken.kind == ROOM_FIRST) {
        run->recording = (struct line){""};
    } else {
        keep_best_bend(gauntlet, session);
        if (!run_lose(run))
            return end_run(gauntlet, screen);
        gauntlet->news = line_of("You lost, and it cost %d heart%s. Your cards are charged again.",
                                 risk, plural(risk));
    }
    return save(gauntlet) && screen->goes_on ? GO_ON : LEAVE;
}

static struct captions captions_of(const struct run *run)
{
    const struct way_on *way = &run->taken;
    if (way->kind == ROOM_NONE)
        return (struct captions){.banner = line_of("%d   hearts %d of %d   coins %d", run->floor,
                                                   run->hearts, run_most_hearts(run), run->coins),
                                 .is_a_walk = true};
    if (way->kind == ROOM_FIRST)
        return (struct captions){
            line_of("an ambush"), "go on", "try again", .is_survivable = true,
            .lesson =
                "They are about to shoot you. Press i to bend a mind, and i again to take it."};
    return (struct captions){
        .banner = line_of("%s   hearts %d",
                          way->elite ? way->elite->title : line_of("floor %d", run->floor).text,
                          run->hearts),
        "go on",
        "accept it",
        .is_survivable = run->hearts > way->risk};
}

/* A walk leaves no recording behind unless it has notes, so as not to crowd the matches out. */
static void drop_walk(const struct gauntlet *gauntlet, const struct timeline *timeline)
{
    if (!gauntlet->run->recording.text[0] && recorder_path(timeline) &&
        !script_last_remark(&timeline->script, REMARK_NOTE) && !gauntlet->gone_on)
        unlink(recorder_path(timeline));
}

/* Plays the match or the walk in hand, which `timeline` is. */
static enum course play(struct gauntlet *gauntlet, struct timeline *timeline, const char *greeting)
{
    const struct way_on way = gauntlet->run->taken;
    struct session_options options = gauntlet->app->options;
    options.notes = (struct recording_notes){PURPOSE_GAUNTLET, TICK_LIMIT, 0};
    options.focus = focus_of(gauntlet->run);
    options.save_hook = (struct save_hook){gauntlet, keep};
    struct match_screen *screen =
        match_screen_new(session_new(timeline, options), captions_of(gauntlet->run));
    if (way.elite)
        note_feat(FEAT_MET, elite_key(way.game, way.elite).text);
    screen->goes_on = way.kind == ROOM_NONE && timeline->finished;
    screen->session->done = !keep(gauntlet, recorder_path(timeline)) || screen->goes_on;
    /* Time waits anyway, and in the inspector a habitual `i` would spend a card unseen. */
    session_say(screen->session, "%s",
                way.kind == ROOM_NONE             ? gauntlet->news.text
                : greeting && !timeline->finished ? greeting
                                                  : "");
    const enum course course =
        app_run(gauntlet->app, screen, gauntlet->error) ? settle(gauntlet, screen) : FAIL;
    if (way.kind == ROOM_NONE)
        drop_walk(gauntlet, screen->session->timeline);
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
    const bool fits = timeline && (timeline->setup->game == gauntlet->app->all_games[0]) ==
                                      (gauntlet->run->taken.kind == ROOM_NONE);
    const enum course course = fits ? play(gauntlet, timeline, greeting.text)
                               : timeline || file_is_vacant(path) ? GO_ON
                               : gauntlet->app->gone              ? LEAVE
                                                                  : FAIL;
    if (!fits && course == GO_ON)
        gauntlet->run->recording = (struct line){""};
    if (!fits)
        timeline_free(timeline);
    recording_free(&recording);
    return course;
}

static enum course begin_match(struct gauntlet *gauntlet)
{
    struct run *run = gauntlet->run;
    const int32_t chosen = run->taken.elite || run->taken.kind == ROOM_KEEPER
                               ? run_show_foe(gauntlet->app, run)
                               : CHOSE_TO_GO_ON;
    if (chosen == CHOSE_TO_STEP_BACK) {
        run->taken = (struct way_on){0};
        gauntlet->news = line_of("You step back from the door.");
    }
    if (chosen == CHOSE_NOTHING || (chosen == CHOSE_TO_STEP_BACK && !save(gauntlet)))
        return LEAVE;
    struct setup *setup = run->taken.kind == ROOM_NONE
                              ? run_walk_setup(run, gauntlet->app->all_games[0], gauntlet->error)
                              : run_setup(run, &run->taken, gauntlet->error);
    const enum course course = setup ? play(gauntlet, timeline_new(setup, NULL), NULL) : FAIL;
    setup_free(setup);
    return course;
}

static enum course visit_shop(struct gauntlet *gauntlet)
{
    for (int32_t chosen = -1;
         (chosen = run_show_shop(gauntlet->app, gauntlet->run, chosen)) != CHOSE_NOTHING;) {
        if (chosen == CHOSE_TO_GO_ON)
            run_leave_room(gauntlet->run);
        else
            run_buy(gauntlet->run, chosen);
        gauntlet->news = line_of("The shop closes behind you.");
        if (!save(gauntlet) || chosen == CHOSE_TO_GO_ON)
            return gauntlet->gone_on ? LEAVE : GO_ON;
    }
    return LEAVE;
}

static enum course visit_rest(struct gauntlet *gauntlet)
{
    struct run *run = gauntlet->run;
    const int32_t chosen = run_show_rest(gauntlet->app, run);
    if (chosen == CHOSE_NOTHING)
        return LEAVE;
    run_rest(run, chosen == CHOSE_HEARTS ? NO_CARD : chosen);
    run_leave_room(run);
    gauntlet->news = line_of("The fire burns down, and the keeper has not been idle.");
    return save(gauntlet) ? GO_ON : LEAVE;
}

/* The puzzles of a game come in order of their levels, a harder one on each floor. */
static enum course visit_puzzle(struct gauntlet *gauntlet)
{
    struct run *run = gauntlet->run;
    struct puzzle_list list = puzzle_list_all();
    const struct listed_puzzle *chosen = NULL;
    int32_t left = 2 * run->floor - (int32_t)(run->seed % 2);
    for (const struct listed_puzzle *each = list.all.items;
         each && each < list.all.items + list.all.count && left > 0; each++)
        if (!each->own && strcmp(each->game.text, run->taken.game->name) == 0) {
            chosen = each;
            left--;
        }
    gauntlet->app->solved = false;
    const bool ok = !chosen || app_puzzle(gauntlet->app, chosen->name.text, gauntlet->error);
    free(list.all.items);
    if (!ok || (gauntlet->app->gone && !gauntlet->app->solved))
        return ok ? LEAVE : FAIL;
    gauntlet->news = line_of("You leave the puzzle unsolved.");
    if (gauntlet->app->solved)
        win(gauntlet);
    else
        run_leave_room(run);
    return save(gauntlet) ? GO_ON : LEAVE;
}

static enum course go_on(struct gauntlet *gauntlet)
{
    struct run *run = gauntlet->run;
    const enum room_kind kind = run->taken.kind;
    if (run->floor > RUN_FLOORS && !run->endless) {
        const int32_t chosen = run_show_ending(gauntlet->app, run);
        if (!(run->endless = chosen == ENDING_ENDLESS))
            return chosen == ENDING_RETIRE ? end_run(gauntlet, NULL) : LEAVE;
    }
    if (kind >= ROOM_PUZZLE)
        return (kind == ROOM_SHOP   ? visit_shop
                : kind == ROOM_REST ? visit_rest
                                    : visit_puzzle)(gauntlet);
    struct buffer path = {0};
    const enum course course = path_of_match(run, &path) && !file_is_vacant(path.data)
                                   ? resume_match(gauntlet, path.data)
                                   : begin_match(gauntlet);
    buffer_free(&path);
    return course;
}

bool app_gauntlet(struct app *app, struct run *run, struct error *error)
{
    struct gauntlet gauntlet = {app, run, line_of("You are back where you left off."),
                                .error = error};
    const bool stepped = app->options.step;
    const enum run_file found =
        app_open(app, error) ? run_claim(run, app->options.kiosk, error) : RUN_FAILED;
    enum course course = found == RUN_FAILED ? FAIL : GO_ON;
    if (found == RUN_NONE)
        gauntlet.news =
            line_of("Find the stairs, and beat what guards them. A number walks to that room.");
    if (found == RUN_NONE && !has_done(FEAT_SOLVED, FIRST_ROOM))
        run->taken = run_first_room(run);
    app->options.step = true;
    while (course == GO_ON && !app->gone)
        course = go_on(&gauntlet);
    app->options.step = stepped;
    if (gauntlet.gone_on)
        app_farewell(app, "This run has gone on in another terminal, so it ends in this one.\n");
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
    /* A newcomer keeps the two cards that the first room teaches. */
    while (!daily && seed < 0 && !has_done(FEAT_SOLVED, FIRST_ROOM) &&
           !(run_at_start(&run).cards[CARD_TURNCOAT] && run_at_start(&run).cards[CARD_UNDO]))
        run.seed++;
    while (!daily && !app->options.kiosk && run.rank < RANK_LIMIT &&
           has_done(FEAT_BEATEN, line_of("rank/%d", run.rank).text))
        run.rank++;
    return app_gauntlet(app, &run, error);
}
