/* A puzzle on the screen: its verdict, and its hints. */
#include "view/match_screen.h"

void puzzle_play_judge(struct match_screen *screen)
{
    struct session *session = screen->session;
    struct attempt *attempt = &screen->attempt;
    const struct puzzle *puzzle = session->options.puzzle;
    const bool ended = timeline_tick(session->timeline) >= puzzle_end(puzzle) ||
                       session->timeline->match->head->over;
    if (!ended || !session->paused || attempt->solved ||
        (attempt->judged && attempt->generation == session->generation))
        return;
    const struct puzzle_moves moves = session_moves(session);
    *attempt = (struct attempt){true, puzzle_try(puzzle, &moves, NULL), session->generation,
                                attempt->hints, attempt->tries + (moves.count > 0)};
    if (attempt->solved)
        session_say(session, "SOLVED, with %d pin%s. Enter goes on.", moves.count,
                    moves.count == 1 ? "" : "s");
    else if (moves.count > 0 && match_outcome(session->timeline->match).winner > 0)
        session_say(session, "Not solved: %s. u takes the pins back; H gives a hint.",
                    match_outcome(session->timeline->match).why);
    else
        session_say(session,
                    moves.count == 0
                        ? "That is how it goes if left alone. ! shows why; Home goes back."
                        : "Not solved. u takes the pins back; ! shows why; H gives a hint.");
}

/* The puzzle's own hint, and then more and more of what the search finds. */
void puzzle_play_hint(struct match_screen *screen)
{
    struct session *session = screen->session;
    const struct puzzle *puzzle = session->options.puzzle;
    int32_t *hints = &screen->attempt.hints;
    *hints = int_min(*hints + 1 + (*hints == 0 && !puzzle->terms.hint[0]), 3);
    if (*hints == 1) {
        session_say(session, "Hint: %.170s (H: more)", puzzle->terms.hint);
        return;
    }
    const struct puzzle_solution solution = puzzle_solve(puzzle, false, session->options.stop);
    const struct edit *pin = &solution.moves.pins[0];
    if (solution.moves.count == 0) {
        session_say(session, "The search found no pin for this.");
        return;
    }
    session_drop_branch(session);
    inspector_show_hit(&screen->inspector,
                       &(struct hit){.tick = pin->tick, .agent = pin->force.agent, .step = -1});
    if (*hints == 3)
        inspector_select_node(&screen->inspector, pin->force.node.text);
    if (*hints == 2)
        session_say(session, "Hint: one of the steps of this decision. (H: which)");
    else
        session_say(session, "Hint: pin the step that is now selected (%s) to %s, with i.",
                    pin->force.node.text, pin->force.result.text);
}
