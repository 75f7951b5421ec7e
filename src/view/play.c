/* The keys of a match in play. */
#include "view/match_screen.h"

enum { CAPS_LOCK_KEYS = 4 };

static void change_speed(struct session *session, int32_t way)
{
    const fix speed = session->options.speed;
    if (session_is_live(session))
        session_say(session, "A shared match runs at one pace for everyone.");
    else
        session->options.speed = fix_clamp(way > 0 ? speed * 2 : speed / 2, FIX_ONE / 16, FIX(128));
}

static void toggle_step(struct session *session)
{
    session->options.step = !session->options.step;
    session->hand.turn_left = 0;
    session_say(session, session->options.remote ? "A shared match waits for nobody."
                         : !session_setup(session)->game->drawing.turn_ticks
                             ? "This game always waits for you."
                         : session->options.step
                             ? "Time now waits for you: act, or press . to wait."
                             : "Real time again.");
}

/* False if the key is not the game's. */
static bool game_key(struct match_screen *screen, struct press press)
{
    struct session *session = screen->session;
    struct picture *picture = &screen->picture;
    const struct viewer viewer = session_viewer(session);
    struct controls controls = {.match = session->timeline->match,
                                .view = picture->view,
                                .agent = session->options.puzzle ? NOBODY : viewer.agent,
                                .holds = viewer.holds,
                                .clicked = NOBODY,
                                .stepping = session_is_stepping(session)};
    if (press.key == PRESS_CLICK) {
        const struct cell cell = {press.at.x - picture->origin.x, press.at.y - picture->origin.y};
        controls.clicked = match_screen_probe(screen, press.at).agent;
        controls.click = camera_point(&picture->camera, cell);
        if (!camera_shows(&picture->camera, cell))
            return true;
    }
    const bool taken = session_setup(session)->game->drawing.key(&controls, press.key);
    session_give(session, &controls, key_is_stop(press.key));
    return taken;
}

static void go_on(struct match_screen *screen)
{
    struct session *session = screen->session;
    const bool won = match_outcome(session->timeline->match).winner == 0;
    if (session->options.remote && !session_on_branch(session))
        session->options.remote->say(session->options.remote, "rematch");
    else
        session->done = screen->goes_on =
            won ? screen->captions.after_win : screen->captions.after_loss;
}

/* A puzzle offers nothing: it shows the nearest enemy, and what that is about to do. */
static void show_intent(struct match_screen *screen)
{
    const bool watches = session_viewer(screen->session).agent == NOBODY;
    match_screen_foresee(screen, watches ? screen->inspector.agent : NOBODY, word_of(""));
}

static bool engine_key(struct match_screen *screen, int32_t key)
{
    struct session *session = screen->session;
    const bool over = session->timeline->match->head->over;
    if (key == 'p' || key == PRESS_ESCAPE) {
        match_screen_inspect(screen);
    } else if (key == 'i' && session->options.puzzle) {
        show_intent(screen);
    } else if (key == 'i') {
        offer_board_open(screen);
    } else if (key == '!' || key == ':' ||
               (over && (key == 'r' || key == ',' || key == '<' || key == '/' || key == 'u'))) {
        match_screen_inspect(screen);
        /* Going back from a death lands on the mind that caused it. */
        if (key == 'u')
            inspector_find_cause(&screen->inspector);
        inspect_key(screen, (struct press){.key = key});
    } else if (key == '+' || key == '-') {
        change_speed(session, key == '+' ? 1 : -1);
    } else if (key == 'z') {
        toggle_step(session);
    } else if (over && key == PRESS_ENTER) {
        go_on(screen);
    } else {
        return false;
    }
    return true;
}

static bool take_key(struct match_screen *screen, struct press press)
{
    return engine_key(screen, press.key) ||
           (!screen->session->timeline->match->head->over && game_key(screen, press));
}

void play_key(struct match_screen *screen, struct press press)
{
    const int32_t key = press.key;
    const bool capital = key >= 'A' && key <= 'Z', taken = take_key(screen, press);
    screen->capitals = capital                    ? screen->capitals + 1
                       : key >= 'a' && key <= 'z' ? 0
                                                  : screen->capitals;
    press.key += 'a' - 'A';
    if (capital && !taken)
        take_key(screen, press);
    else if (capital && screen->capitals == CAPS_LOCK_KEYS)
        session_say(screen->session, "Capitals are other keys in this game. Is Caps Lock on?");
    else if (!taken && key > 0x7f && key < PRESS_UP)
        session_say(screen->session,
                    "The keys are Latin letters: change your layout, or write a keys file.");
}
