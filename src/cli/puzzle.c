#include <stdlib.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/games.h"
#include "cli/output.h"
#include "store/puzzle_source.h"

static void put_json(struct buffer *out, const struct puzzle *puzzle,
                     const struct puzzle_solution *solution, bool tried)
{
    json_record(out, "puzzle");
    json_text(out, "name", puzzle->terms.name.text);
    json_text(out, "game", puzzle->timeline->setup->game->name);
    json_whole(out, "par", puzzle->terms.par);
    json_whole(out, "at", puzzle->terms.at);
    json_whole(out, "horizon", puzzle->terms.horizon);
    json_flag(out, "solved", solution->found);
    json_array(out, "moves");
    for (int32_t i = 0; i < solution->moves.count; i++)
        json_text(out, NULL, puzzle_move_text(puzzle, &solution->moves.pins[i]).text);
    json_end_array(out);
    if (!tried) {
        json_whole(out, "pins_tried", solution->tried);
        json_whole(out, "pins_won", solution->won);
    }
    json_end_record(out);
}

static void put_text(struct buffer *out, const struct puzzle *puzzle,
                     const struct puzzle_solution *solution, bool tried)
{
    buffer_printf(out, "%s (%s, par %d): %s", puzzle->terms.name.text,
                  puzzle->timeline->setup->game->name, puzzle->terms.par,
                  !solution->found             ? (tried ? "not solved" : "no solution was found")
                  : solution->moves.count == 0 ? "solved with no pin at all"
                                               : "solved");
    for (int32_t i = 0; i < solution->moves.count; i++)
        buffer_printf(out, "%s --try %s", i == 0 ? " by" : "",
                      puzzle_move_text(puzzle, &solution->moves.pins[i]).text);
    buffer_char(out, '\n');
    if (solution->tried > 0)
        buffer_printf(out, "%d of %d single pins solve it.\n", solution->won, solution->tried);
}

/* A move may be the value of --try or a word after it. */
static bool read_moves(const struct request *request, const struct puzzle *puzzle,
                       int32_t first_word, struct puzzle_moves *moves, struct error *error)
{
    const char *text;
    bool ok = true;
    for (int32_t at = 0; ok && (text = request_next(request, OPTION_TRY, &at));)
        ok = !*text || puzzle_add_move(puzzle, moves, text, error);
    for (int32_t i = first_word; ok && i < request->words.count; i++)
        ok = puzzle_add_move(puzzle, moves, request->words.items[i], error);
    return ok || request_blame(OPTION_TRY, error);
}

static enum status run_headless(const struct request *request, const char *name)
{
    const bool tried = !request_value(request, OPTION_SOLVE);
    struct error error = {0};
    struct puzzle puzzle;
    struct puzzle_solution solution = {0};
    const bool ok = puzzle_open(&puzzle, games, name, output_progress, &error) &&
                    read_moves(request, &puzzle, name != NULL, &solution.moves, &error);
    if (ok) {
        struct buffer out = {0};
        if (tried)
            solution.found = puzzle_try(&puzzle, &solution.moves, NULL);
        else
            solution = puzzle_solve(&puzzle, true, output_progress);
        (request_value(request, OPTION_JSON) ? put_json : put_text)(&out, &puzzle, &solution,
                                                                    tried);
        output_finish(&out);
    }
    puzzle_free(&puzzle);
    return ok ? STATUS_OK : output_error(&error);
}

enum status command_puzzle(const struct request *request)
{
    const bool daily = request_value(request, OPTION_DAILY),
               tries = request_value(request, OPTION_TRY);
    const bool solves = request_value(request, OPTION_SOLVE),
               headless = tries || solves || request_value(request, OPTION_JSON);
    const char *name = request->words.count > 0 && !daily ? request->words.items[0] : NULL;
    struct error error = {0};
    struct app app;
    if ((tries && solves) || (headless && !name && !daily) ||
        (!tries && request->words.count > !daily)) {
        error_set(&error, "usage: ponder puzzle [NAME|FILE | --daily] [--try MOVE... | --solve]");
        error.usage = true;
        return output_error(&error);
    }
    const bool ok = console_start(&app, request, &error);
    if (ok && headless)
        return free(app.given.breaks.items), run_headless(request, name);
    return console_end(
        &app, ok && (name || daily ? app_puzzle(&app, name, &error) : app_puzzles(&app, &error)),
        &error);
}
