/* Puzzles on the terminal. */
#include <stdlib.h>

#include "screens/app.h"
#include "store/progress.h"
#include "store/puzzle_source.h"

enum { DAILY = -2 };

static bool play(struct app *app, const struct puzzle *puzzle, bool daily, struct error *error)
{
    const struct puzzle_terms *terms = &puzzle->terms;
    struct session_options options = app->options;
    options.puzzle = puzzle;
    options.unrecorded = true;
    options.notes = (struct recording_notes){PURPOSE_BRANCH, TICK_LIMIT, 0};
    struct match_screen *screen =
        match_screen_new(session_new(timeline_copy(puzzle->timeline), options),
                         (struct captions){.banner = line_of("puzzle")});
    puzzle->timeline->stop = options.stop;
    match_screen_inspect(screen);
    session_say(screen->session, "p shows what happens if you do nothing. You have %d pin%s.",
                terms->par, plural(terms->par));
    const bool ok = app_run(app, screen, error);
    const struct attempt attempt = screen->attempt;
    struct error trouble;
    app->solved = attempt.solved;
    if (attempt.solved && !progress_add(FEAT_SOLVED, terms->name.text, &trouble))
        error_set(&app->warning, "warning: the solved puzzle could not be saved: %.900s",
                  trouble.text);
    if (attempt.solved)
        app_farewell(app, "ponder %s%s (%s): solved in %d %s, with %d hint%s.\n",
                     daily ? "" : "puzzle ", terms->name.text, puzzle->timeline->setup->game->name,
                     int_max(1, attempt.tries), attempt.tries > 1 ? "tries" : "try", attempt.hints,
                     plural(attempt.hints));
    match_screen_free(screen);
    return ok;
}

bool app_puzzle(struct app *app, const char *name, struct error *error)
{
    struct puzzle puzzle;
    const bool ok = puzzle_open(&puzzle, app->games, name,
                                app->open ? app->options.stop : app->console.progress, error) &&
                    play(app, &puzzle, !name, error);
    puzzle_free(&puzzle);
    return ok;
}

bool app_puzzles(struct app *app, struct error *error)
{
    bool ok = app_open(app, error);
    for (int32_t chosen = -1; ok && !app->gone;) {
        struct puzzle_list list = puzzle_list_all();
        struct chooser chooser = {.title = line_of("ponder: puzzles")};
        int32_t solved = 0;
        chooser_add(&chooser, DAILY, "Daily puzzle", "the same for everyone today");
        for (int32_t i = 0; i < list.all.count; i++) {
            const struct listed_puzzle *listed = &list.all.items[i];
            struct choice *choice = chooser_add(
                &chooser, i, listed->terms.title.text,
                line_of("%-8s %-6.*s%s", listed->game.text, listed->own ? 5 : listed->terms.level,
                        listed->own ? "saved" : "*********", listed->solved ? "solved" : "")
                    .text);
            choice->more = listed->terms.story;
            choice->gap = i == 0 || listed->own != listed[-1].own;
            solved += listed->solved;
            chooser.at = chooser.at == 0 && !listed->solved && i >= chosen ? i + 1 : chooser.at;
        }
        buffer_printf(
            &chooser.intro,
            "Something is about to happen. Change one decision. You have solved %d of %d.%s%s",
            solved, list.all.count, app->farewell.length > 0 ? "\n" : "",
            buffer_text(&app->farewell));
        chosen = app_choose(app, &chooser);
        ok = chosen == CHOSE_NOTHING ||
             app_puzzle(app, chosen == DAILY ? NULL : list.all.items[chosen].name.text, error);
        free(list.all.items);
        if (chosen == CHOSE_NOTHING)
            break;
    }
    return ok;
}
