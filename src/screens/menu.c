#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "core/text.h"
#include "screens/run_screens.h"
#include "share/lobby.h"
#include "store/progress.h"
#include "view/showcase.h"

/* Choices from 0 up are indices into whatever the menu lists. */
enum item {
    ITEM_RESUME = -40,
    ITEM_TUTORIAL,
    ITEM_GAUNTLET,
    ITEM_PUZZLES,
    ITEM_TOGETHER,
    ITEM_BESTIARY,
    ITEM_RECORDINGS,
    ITEM_STEP,
    ITEM_PRESET,
    ITEM_SEAT,
    ITEM_RANDOM,
    ITEM_DAILY,
    ITEM_ALL,
};

struct menu {
    struct app *app;
    enum preset_name preset;
    enum { YOU_PLAY, YOU_WATCH, YOU_HOST } part;
    struct error error;
    bool troubled; /* the last choice failed, and `error` says why */
};

/* Shows a chooser and frees it; beside a live match, if its choices have any. `*at` keeps the
 * highlighted row; -1 leaves the chooser's own. */
static int32_t choose(struct menu *menu, struct chooser *chooser, int32_t *at)
{
    struct showcase showcase = {
        .chooser = chooser, .has_logo = chooser->leave, .seed = clock_random_seed()};
    bool shows = false;
    for (int32_t i = 0; i < chooser->choices.count; i++)
        shows |= chooser->choices.items[i].game != NULL;
    if (menu->troubled)
        buffer_printf(&chooser->intro, "%sThat failed: %.400s",
                      chooser->intro.length > 0 ? "\n\n" : "", menu->error.text);
    menu->troubled = false;
    if (*at >= 0)
        chooser->at = int_clamp(*at, 0, int_max(0, chooser->choices.count - 1));
    const bool shown =
        !menu->app->gone &&
        app_show(menu->app, shows ? showcase_screen(&showcase) : chooser_screen(chooser),
                 &menu->error);
    const int32_t chosen = shown && chooser->done ? chooser->chosen : CHOSE_NOTHING;
    *at = chooser->at;
    showcase_free(&showcase);
    chooser_free(chooser);
    return chosen;
}

static struct choice *add_item(struct chooser *chooser, int32_t id, const char *label,
                               const char *note, const char *summary)
{
    struct choice *choice = chooser_add(chooser, id, label, note);
    choice->summary = line_of("%s", summary);
    return choice;
}

static void add_maps(const struct menu *menu, const struct game *game, struct chooser *chooser)
{
    struct scores scores = scores_read();
    const int32_t first = chooser->choices.count;
    chooser->at = first;
    for (int32_t i = 0; game->maps[i].name; i++) {
        const struct map_info *map = &game->maps[i];
        const bool won = scores_best(&scores, game->name, map->name, NULL).won > 0;
        const int32_t best =
            scores_best(&scores, game->name, map->name, preset_names[menu->preset]).points;
        const struct line log = best > 0 ? line_of("%sbest %d", won ? "won, " : "", best)
                                         : line_of("%s", won ? "won" : "");
        struct choice *choice = add_item(chooser, i, map->name, log.text, map->help);
        choice->gap = i == 0;
        choice->game = game;
        choice->map = map->name;
        choice->more = game->goal;
        if (won && map->campaign && game->maps[i + 1].campaign)
            chooser->at = first + i + 1;
    }
    if (game->rules.generate) {
        struct choice *choice =
            add_item(chooser, ITEM_RANDOM, "random", "", "a new one from a seed");
        choice->game = game;
        choice->map = "random";
    }
    free(scores.all.items);
}

static void game_menu(struct menu *menu, const struct game *game)
{
    static const char *const parts[] = {"you", "brains", "you and guests"};
    for (int32_t at = -1;;) {
        struct chooser chooser = {.title = line_of("ponder: %s   %s", game->name, game->hint)};
        add_item(&chooser, ITEM_PRESET, "Preset", preset_names[menu->preset],
                 "easy, normal or hard; classic is the published AI, with its published numbers");
        add_item(&chooser, ITEM_SEAT, "Who plays", parts[menu->part],
                 "you alone; brains, while you watch; or you, in a match that others can join");
        if (game->drawing.turn_ticks)
            add_item(&chooser, ITEM_STEP, "Time",
                     menu->app->options.step ? "waits for you" : "real time",
                     "in step mode it waits for you, as in a roguelike");
        add_maps(menu, game, &chooser);
        const int32_t chosen = choose(menu, &chooser, &at);
        if (chosen == CHOSE_NOTHING)
            return;
        if (chosen == ITEM_PRESET)
            menu->preset = (enum preset_name)((menu->preset + 1) % PRESET_COUNT);
        if (chosen == ITEM_SEAT)
            menu->part = menu->part == YOU_PLAY    ? YOU_WATCH
                         : menu->part == YOU_WATCH ? YOU_HOST
                                                   : YOU_PLAY;
        menu->app->options.step ^= chosen == ITEM_STEP;
        if (chosen < 0 && chosen != ITEM_RANDOM)
            continue;
        struct spec spec = spec_of(game);
        spec.map = chosen < 0 ? "random" : game->maps[chosen].name;
        spec.seed = clock_random_seed();
        spec.preset = menu->preset;
        spec.person = menu->part == YOU_PLAY;
        menu->troubled =
            !(menu->part == YOU_HOST ? app_host(menu->app, &spec, &menu->error)
                                     : app_play(menu->app, &spec, PURPOSE_MATCH, &menu->error));
    }
}

/* A live match has two rows, and then each game has one. */
static void together_menu(struct menu *menu)
{
    for (int32_t at = -1, chosen = 0; chosen != CHOSE_NOTHING; at = -1) {
        struct live_list list = lobby_list();
        struct chooser chooser = {.title = line_of("ponder: together")};
        const int32_t rows = 2 * list.all.count;
        buffer_printf(
            &chooser.intro,
            "Play or watch with anyone who can log in here. Brains hold the empty seats.%s",
            list.barred ? line_of(" The lobby is closed to you: %.150s.", list.why.text).text
            : rows > 0  ? ""
                        : " No match is live now.");
        for (int32_t i = 0; i < rows; i++)
            chooser_add(
                &chooser, i,
                line_of("%s %s", i % 2 ? "Watch" : "Join", list.all.items[i / 2].id.text).text,
                i % 2 ? "" : live_match_text(&list.all.items[i / 2]).text);
        for (int32_t i = 0; menu->app->games[i]; i++)
            chooser_add(&chooser, rows + i, line_of("Host %s", menu->app->games[i]->name).text, "")
                ->gap = i == 0 && rows > 0;
        chosen = choose(menu, &chooser, &at);
        if (chosen >= rows) {
            menu->part = YOU_HOST;
            game_menu(menu, menu->app->games[chosen - rows]);
            menu->part = YOU_PLAY;
        } else if (chosen >= 0) {
            menu->troubled = !app_join(menu->app, list.all.items[chosen / 2].id.text, NULL,
                                       chosen % 2, &menu->error);
        }
        lobby_list_free(&list);
    }
}

static void gauntlet_menu(struct menu *menu)
{
    for (int32_t at = -1;; at = -1) {
        struct chooser chooser = {.title = line_of("ponder: gauntlet")};
        struct run run = {.games = menu->app->games};
        run_put_score_table(&chooser.intro);
        if (run_load_latest(&run, true, menu->app->options.kiosk))
            chooser_add(&chooser, ITEM_RESUME, "Go on", run_status(&run).text);
        chooser_add(&chooser, ITEM_ALL, "New run",
                    "three floors, five hearts, and cards that bend minds");
        chooser_add(&chooser, ITEM_DAILY, "Daily run", "the same for everyone today");
        chooser_add(&chooser, ITEM_BESTIARY, "Bestiary", "the named minds that you have met");
        for (int32_t i = 0; menu->app->games[i]; i++)
            if (menu->app->games[i]->run.settings)
                chooser_add(&chooser, i, line_of("Only %s", menu->app->games[i]->name).text, "");
        const int32_t chosen = choose(menu, &chooser, &at);
        if (chosen == ITEM_RESUME)
            menu->troubled = !app_gauntlet(menu->app, &run, &menu->error);
        else if (chosen == ITEM_BESTIARY)
            run_show_bestiary(menu->app);
        else if (chosen != CHOSE_NOTHING)
            menu->troubled =
                !app_gauntlet_of(menu->app, chosen < 0 ? NULL : menu->app->games[chosen],
                                 chosen == ITEM_DAILY, -1, &menu->error);
        run_free(&run);
        if (chosen == CHOSE_NOTHING)
            return;
    }
}

static struct line stored_words(const struct stored *stored)
{
    return line_of("%s, %s, %s%s%s%s", stored->game.text, stored->map.text,
                   text_clock(stored->ticks).text, stored->person ? "" : ", watched",
                   stored->purpose == PURPOSE_BRANCH     ? ", a branch"
                   : stored->purpose == PURPOSE_SHARED   ? ", shared"
                   : stored->purpose == PURPOSE_GAUNTLET ? ", gauntlet"
                                                         : "",
                   stored->finished ? "" : ", unfinished");
}

static void recordings_menu(struct menu *menu)
{
    for (int32_t at = -1, chosen = 0; chosen != CHOSE_NOTHING;) {
        struct stored_list list = store_list();
        struct chooser chooser = {.title = line_of("ponder: recordings")};
        buffer_put(
            &chooser.intro,
            list.all.count > 0
                ? "A finished or saved match opens in the inspector; an unfinished one goes on."
                : "None yet. Every match that you play or watch is recorded.");
        for (int32_t i = 0; i < list.all.count; i++) {
            const struct stored *stored = &list.all.items[i];
            const char *n = stored->name.text;
            const struct line label =
                stored->named || strlen(n) < 15
                    ? line_of("%.24s", n)
                    : line_of("%.4s-%.2s-%.2s %.2s:%.2s UTC", n, n + 4, n + 6, n + 9, n + 11);
            chooser_add(&chooser, i, label.text, stored_words(stored).text);
        }
        chosen = choose(menu, &chooser, &at);
        const struct stored *stored = chosen >= 0 ? &list.all.items[chosen] : NULL;
        if (stored && stored->purpose == PURPOSE_GAUNTLET && !stored->finished && !stored->named)
            menu->troubled =
                !error_set(&menu->error, "its run is still on: the gauntlet menu goes on with it");
        else if (stored && (stored->finished || stored->named || stored->purpose == PURPOSE_SHARED))
            menu->troubled = !app_replay(menu->app, stored->path.data, -1, &menu->error);
        else if (stored)
            menu->troubled = !app_resume(menu->app, stored->path.data, &menu->error);
        store_list_free(&list);
    }
}

static void fill_main_menu(const struct menu *menu, struct chooser *chooser)
{
    struct unfinished latest = app_find_unfinished(menu->app, NULL);
    struct buffer progress = progress_read();
    const bool is_new = progress.length == 0;
    buffer_free(&progress);
    *chooser = (struct chooser){
        .title = line_of(
            "ponder: games whose AI you can question. Press p in any, and see why it acts."),
        .leave = "quit"};
    if (latest.run.depth > 0)
        add_item(chooser, ITEM_RESUME, "Resume", "",
                 line_of("the run, on floor %d", latest.run.floor).text);
    else if (latest.stored)
        add_item(chooser, ITEM_RESUME, "Resume", "", stored_words(latest.stored).text);
    if (latest.run.depth == 0)
        add_item(chooser, ITEM_ALL, "New run", is_new ? "start here" : "",
                 "three floors of enemies whose minds you can read, and bend");
    app_free_unfinished(&latest);
    const int32_t first_game = chooser->choices.count;
    for (int32_t i = 0; menu->app->games[i]; i++) {
        struct choice *choice =
            add_item(chooser, i, menu->app->games[i]->name, "", menu->app->games[i]->summary);
        choice->more = menu->app->games[i]->goal;
        choice->gap = chooser->choices.count == first_game + 1;
        choice->game = menu->app->games[i];
        choice->map = menu->app->games[i]->maps[0].name;
    }
    add_item(chooser, ITEM_TUTORIAL, "Tutorial", "",
             "pause, why, pin and edit in five minutes; and a lesson on each AI")
        ->gap = true;
    add_item(chooser, ITEM_PUZZLES, "Puzzles", "",
             "something is about to happen: change one decision");
    add_item(chooser, ITEM_GAUNTLET, "Gauntlet", "",
             "the daily run, a run of one game, the scores and the bestiary");
    add_item(chooser, ITEM_TOGETHER, "Together", "",
             "join, watch or host a match with others on this machine");
    add_item(chooser, ITEM_RECORDINGS, "Recordings", "", "every match, to replay and question");
}

static void main_menu(struct menu *menu)
{
    for (int32_t chosen = CHOSE_NOTHING;;) {
        struct chooser chooser;
        int32_t at = -1;
        fill_main_menu(menu, &chooser);
        /* The row to resume comes and goes, so the place is kept by what is there. */
        for (int32_t i = 0; i < chooser.choices.count; i++)
            at = chooser.choices.items[i].id == chosen ? i : at;
        if ((chosen = choose(menu, &chooser, &at)) == CHOSE_NOTHING)
            return;
        if (chosen >= 0)
            game_menu(menu, menu->app->games[chosen]);
        else if (chosen == ITEM_RESUME)
            menu->troubled = !app_resume_latest(menu->app, NULL, &menu->error);
        else if (chosen == ITEM_ALL)
            menu->troubled = !app_gauntlet_of(menu->app, NULL, false, -1, &menu->error);
        else if (chosen == ITEM_TUTORIAL)
            menu->troubled = !app_tutorial(menu->app, &menu->error);
        else if (chosen == ITEM_GAUNTLET)
            gauntlet_menu(menu);
        else if (chosen == ITEM_PUZZLES)
            menu->troubled = !app_puzzles(menu->app, &menu->error);
        else if (chosen == ITEM_TOGETHER)
            together_menu(menu);
        else if (chosen == ITEM_RECORDINGS)
            recordings_menu(menu);
    }
}

bool app_menu(struct app *app, struct error *error)
{
    if (!app_open(app, error))
        return false;
    main_menu(&(struct menu){app, .preset = PRESET_NORMAL});
    return true;
}
