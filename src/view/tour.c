/* The tour of the inspector: what each step says, and how to tell that it is done. */
#include "view/coach.h"

/* Defines a step's test as an expression of `screen` and `key`. */
#define DONE_WHEN(name, ...)                                                                       \
    static bool name(const struct match_screen *screen, int32_t key)                               \
    {                                                                                              \
        (void)screen, (void)key;                                                                   \
        return __VA_ARGS__;                                                                        \
    }

static bool has_moved(const struct match_screen *screen, int32_t key)
{
    struct cell way;
    return !screen->session->paused && key_direction(key, true, &way);
}

DONE_WHEN(is_paused, screen->session->paused)
DONE_WHEN(has_walked_steps, key == PRESS_DOWN || key == PRESS_UP || key == 'j' || key == 'k')
DONE_WHEN(has_gone_back, key == ',' || key == '<' || key == PRESS_LEFT || key == 'h')
DONE_WHEN(shows_chart, screen->inspector.panel == PANEL_CHART)

const struct coach_step coach_reading[] = {
    {"This is a real match. You are the @, and the tank is steered by a published AI that chases "
     "you. Press an arrow key to move; you keep going until you press another, or . to stop.",
     has_moved, false, NULL},
    {"Why does the tank do what it does? Press p to pause. In ponder, pausing opens the inspector.",
     is_paused, false, NULL},
    {"The panel reads the tank's mind in this very tick: what it decided and why, then each test "
     "with its numbers. Press Down and Up to go through the steps; the map shows what each looked "
     "at.",
     has_walked_steps, true, NULL},
    {"Time runs both ways. Press , to step one tick back, or < for a whole second (. and > go "
     "forward), and watch the numbers change.",
     has_gone_back, true, NULL},
    {"Those steps are one way through a flow chart. Press v to see the chart.", shows_chart, true,
     NULL},
    {"The way taken is drawn double, and z unfolds the rest. This is no picture of the AI: it is "
     "the "
     "very text that runs. v has more panels, and Tab picks another agent. Next, an AI with dice.",
     NULL, false, NULL},
    {0},
};

DONE_WHEN(has_asked_why, key == '!' && screen->inspector.trail.count > 0)
DONE_WHEN(has_found,
          key == PRESS_ENTER && screen->inspector.search && inspector_step(&screen->inspector))
DONE_WHEN(has_forced, (key == 'f' || key == PRESS_ENTER) && screen->session->sides[CHANGED])
DONE_WHEN(has_run_on, key == '>' && (timeline_tick(screen->session->timeline) >=
                                         screen->session->whatif.tick + 2 * TICKS_PER_SECOND ||
                                     screen->session->timeline->match->head->over))
DONE_WHEN(has_flipped, key == 'b' && screen->session->sides[CHANGED])
DONE_WHEN(has_pinned, match_pin_on(screen->session->timeline->match, screen->inspector.agent))
DONE_WHEN(has_seen_pin_play, key == '>')

/* Goes to the shot that the tour began with, whose pin is sure to matter. */
static void return_to_the_kill(struct match_screen *screen)
{
    struct inspector *inspector = &screen->inspector;
    struct error ignored;
    session_drop_branch(screen->session);
    inspector_refresh(inspector);
    inspector_find_first(inspector, "event=destroyed", &ignored);
    inspector_find_cause(inspector);
}

const struct coach_step coach_changing[] = {
    {"Brains play both sides of this tank battle, and a tank has just been destroyed. Press ! to "
     "go "
     "to the decision that did it. That works in play too, after any death or basket.",
     has_asked_why, true, NULL},
    {"The sentence gives the real reason. Some tanks fire at nothing, on a roll of the dice. Find "
     "such a shot: press / then type  shoot_anyway=yes  and press Enter.",
     has_found, true, NULL},
    {"There is the roll: the | is the draw, and it fell among the #, which are its chance. What if "
     "it had not? Press f to force it the other way.",
     has_forced, true, NULL},
    {"That made a branch, and the original is kept. The panel has the first difference, and how "
     "both matches end. Press > a few times to let the branch run.",
     has_run_on, true, NULL},
    {"A ? on the map is a ghost: where a tank would have been. Press b to flip to the other "
     "timeline, at the same tick.",
     has_flipped, true, NULL},
    {"A force lasts one tick; a pin holds a step for 3 s, and is how you win puzzles and "
     "gauntlets. Here again is the shot that destroyed a tank. Press i to pin its choice of "
     "target, go Down to none, and press Enter.",
     has_pinned, true, return_to_the_kill},
    {"The step is pinned, and the shot is not fired. Press > to let a second pass: the tank that "
     "was destroyed is still there.",
     has_seen_pin_play, true, NULL},
    {"Last: type :edit to open this tank's brain in your editor. Change a number and quit, and the "
     "match is played again to show what differs. ? lists every key; each AI has a short lesson.",
     NULL, false, NULL},
    {0},
};
