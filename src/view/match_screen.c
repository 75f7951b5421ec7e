#include "view/match_screen.h"

#include "share/guest.h"
#include <stdlib.h>

enum { HELP_PAGE = 16, WORK_RATE = 40 };

struct match_screen *match_screen_new(struct session *session, struct captions captions)
{
    struct match_screen *screen = memory_new(1, sizeof *screen);
    *screen = (struct match_screen){.session = session,
                                    .captions = captions,
                                    .layers = {LAYER_PLAY},
                                    .depth = 1,
                                    .picture = picture_new(session_setup(session)->game),
                                    .inspector = inspector_of(session),
                                    .model = {.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT}};
    return screen;
}

void match_screen_free(struct match_screen *screen)
{
    if (screen->imagined)
        match_screen_free(screen->imagined);
    offer_board_close(screen);
    inspector_free(&screen->inspector);
    picture_free(&screen->picture);
    session_free(screen->session);
    free(screen);
}

void match_screen_push(struct match_screen *screen, enum layer layer)
{
    screen->layers[screen->depth++] = layer;
}

static void open_inspector(struct match_screen *screen)
{
    screen->depth = 1;
    screen->picture.camera.pinned = false;
    match_screen_push(screen, LAYER_INSPECTOR);
    inspector_open(&screen->inspector);
}

void match_screen_inspect(struct match_screen *screen)
{
    if (screen->depth > 1 && screen->layers[1] == LAYER_INSPECTOR)
        return;
    session_pause(screen->session);
    screen->session->notice = (struct notice){0};
    open_inspector(screen);
}

void match_screen_foresee(struct match_screen *screen, int32_t agent, struct word wanted)
{
    struct inspector *inspector = &screen->inspector;
    inspector->agent = agent;
    inspector->foreseeing = true;
    inspector->panel = PANEL_DECISION;
    inspector->wanted = wanted;
    match_screen_inspect(screen);
    inspector->wanted = word_of("");
    session_say(screen->session,
                "Its next choice. i pins the selected step; Tab picks another agent; p goes on.");
}

/* The session pauses by itself at a breakpoint, and at the end of a recording or a puzzle. */
static void follow_session(struct match_screen *screen)
{
    struct session *session = screen->session;
    struct breakpoints *breakpoints = &session->breakpoints;
    if (session->paused && (screen->depth == 1 || screen->layers[1] > LAYER_INSPECTOR))
        open_inspector(screen);
    if (breakpoints->stopped) {
        breakpoints->stopped = false;
        inspector_show_hit(&screen->inspector, &breakpoints->hit);
        session_say(session, "Breakpoint: %s",
                    condition_text(breakpoints->all.items[breakpoints->hit.condition]));
    }
    if (session->options.puzzle)
        puzzle_play_judge(screen);
    if (screen->captions.is_a_walk && session->timeline->match->head->over)
        session->done = screen->goes_on = true;
}

void match_screen_play(struct match_screen *screen)
{
    screen->depth = 1;
    screen->inspector.foreseeing = false;
    inspector_end_review(&screen->inspector);
    session_resume(screen->session);
}

void match_screen_tick(struct match_screen *screen)
{
    if (screen->imagined) {
        match_screen_tick(screen->imagined);
    } else if (match_screen_layer(screen) == LAYER_OFFERS) {
        offer_board_tick(screen);
    } else if (screen->session->paused) {
        inspector_review_work(&screen->inspector);
    } else {
        session_tick(screen->session);
        follow_session(screen);
    }
}

static void help_key(struct match_screen *screen, int32_t key)
{
    const int32_t rows = key == PRESS_DOWN || key == PRESS_WHEEL_DOWN ? 1
                         : key == PRESS_UP || key == PRESS_WHEEL_UP   ? -1
                         : key == PRESS_PAGE_DOWN                     ? HELP_PAGE
                         : key == PRESS_PAGE_UP                       ? -HELP_PAGE
                                                                      : 0;
    screen->help_scroll += rows;
    screen->depth -= rows == 0;
}

static void prompt_layer_key(struct match_screen *screen, struct press press)
{
    const char sign = prompt_key(&screen->prompt, press);
    if (screen->prompt.sign)
        return;
    screen->depth--;
    screen->session->notice = (struct notice){0};
    if (sign && !command_run(screen, sign))
        match_screen_push(screen, LAYER_PROMPT);
}

static void results_key(struct match_screen *screen, struct press press)
{
    struct chooser *results = &screen->inspector.results;
    if (press.key == PRESS_CLICK)
        chooser_click(results, match_screen_probe(screen, press.at));
    else
        chooser_key(results, press.key == 'i' && screen->inspector.results_use == RESULT_PINS
                                 ? PRESS_ENTER
                             : press.key == PRESS_BACKSPACE ? PRESS_ESCAPE
                                                            : press.key);
    if (!results->done)
        return;
    screen->depth--;
    if (screen->inspector.results_use != RESULT_ENTERS) {
        inspector_take_result(&screen->inspector);
        return;
    }
    if (results->chosen != CHOSE_NOTHING)
        imagined_enter(screen, results->choices.items[results->at].label.text);
    chooser_free(results);
}

/* The keys that mean the same in play and paused. */
static bool common_key(struct match_screen *screen, int32_t key)
{
    struct session *session = screen->session;
    struct remote *remote = session->options.remote;
    if (key == '?') {
        screen->help_scroll = 0;
        match_screen_push(screen, LAYER_HELP);
    } else if (key == 'q') {
        session->done = true;
    } else if (key == 'x' && match_screen_layer(screen) != LAYER_OFFERS) {
        look_start(screen);
    } else if (key == 'o') {
        picture_next_overlay(&screen->picture, session);
    } else if (remote && key == KEY_CONTROL('P')) {
        remote->say(remote, "halt");
    } else if (remote && key == 'L') {
        match_screen_play(screen);
        session_go_live(session);
    } else {
        return false;
    }
    return true;
}

static bool is_capital(int32_t key)
{
    return key >= 'A' && key <= 'Z';
}

static void inspector_layer_key(struct match_screen *screen, struct press press)
{
    if (!inspect_key(screen, press) && is_capital(press.key)) {
        press.key += 'a' - 'A';
        inspect_key(screen, press);
    }
    if (screen->inspector.results.choices.count > 0)
        match_screen_push(screen, LAYER_RESULTS);
}

static void imagined_key(struct match_screen *screen, struct press press)
{
    struct match_screen *inner = screen->imagined;
    const bool leaves = press.key == PRESS_BACKSPACE && !inner->imagined &&
                        match_screen_layer(inner) <= LAYER_INSPECTOR &&
                        inner->inspector.trail.count == 0;
    if (!leaves)
        match_screen_key(inner, press);
    if (leaves || inner->session->done) {
        const struct timeline *branch = inner->session->sides[CHANGED];
        session_rest(inner->session);
        session_say(screen->session, "Back in the match.%s",
                    branch && recorder_path(branch) ? " Your branch is among the recordings." : "");
        match_screen_free(inner);
        screen->imagined = NULL;
    }
}

void match_screen_key(struct match_screen *screen, struct press press)
{
    if (screen->imagined) {
        imagined_key(screen, press);
        return;
    }
    struct session *session = screen->session;
    /* Typing ahead finishes the turn in hand, so that every key is one turn on any link; and no
     * order is lost to a pause that comes right behind it. */
    session_finish_turn(session, press.key == 'p' || press.key == 'q' || press.key == PRESS_ESCAPE);
    follow_session(screen);
    const enum layer layer = match_screen_layer(screen);
    /* Under Caps Lock these still have to work. */
    const int32_t key = press.key == 'Q' || press.key == 'X' || press.key == 'O'
                            ? press.key + 'a' - 'A'
                            : press.key;
    if (session->paused)
        session->saving.warning_ticks = 0;
    if (layer == LAYER_PROMPT)
        prompt_layer_key(screen, press);
    else if (press.pasted)
        return;
    else if (layer == LAYER_HELP)
        help_key(screen, press.key);
    else if (layer == LAYER_LOOK)
        look_key(screen, press);
    else if (layer == LAYER_RESULTS)
        results_key(screen, press);
    else if (!common_key(screen, key))
        (layer == LAYER_INSPECTOR ? inspector_layer_key
         : layer == LAYER_OFFERS  ? offer_board_key
                                  : play_key)(screen, press);
    follow_session(screen);
}

void match_screen_draw(struct match_screen *screen, const struct canvas *canvas)
{
    screen->model = *canvas;
    screen->model.tiles = NULL;
    if (screen->imagined)
        match_screen_draw(screen->imagined, canvas);
    else if (match_screen_layer(screen) == LAYER_HELP)
        help_draw(screen, canvas);
    else if (match_screen_layer(screen) == LAYER_OFFERS)
        offer_board_draw(screen, canvas);
    else if (screen->session->paused)
        inspect_draw(screen, canvas);
    else
        play_draw(screen, canvas);
}

struct tile match_screen_probe(struct match_screen *screen, struct cell at)
{
    struct canvas canvas = canvas_like(&screen->model, screen->model.width, screen->model.height);
    match_screen_draw(screen, &canvas);
    const struct tile tile = canvas_at(&canvas, at.x, at.y) ? *canvas_at(&canvas, at.x, at.y)
                                                            : (struct tile){.agent = -1};
    canvas_free(&canvas);
    return tile;
}

static void on_key(void *self, struct press press)
{
    match_screen_key(self, press);
}

static void on_draw(void *self, const struct canvas *canvas)
{
    match_screen_draw(self, canvas);
}

static void on_tick(void *self)
{
    match_screen_tick(self);
}

static struct wishes on_wishes(void *self)
{
    const struct match_screen *screen = self;
    const struct session *session = screen->session;
    struct remote *remote = session->options.remote;
    const enum layer layer = match_screen_layer(screen);
    if (screen->imagined)
        return on_wishes(screen->imagined);
    const bool is_busy = layer == LAYER_OFFERS ? offer_board_is_busy(screen)
                                               : inspector_is_reviewing(&screen->inspector);
    return (struct wishes){.rate = layer == LAYER_PLAY ? session_rate(session)
                                   : is_busy           ? FIX(WORK_RATE)
                                                       : 0,
                           .attended = layer == LAYER_PLAY && session_is_attended(session),
                           .mouse = layer != LAYER_PROMPT &&
                                    (session->paused || session_setup(session)->game->rules.awaits),
                           .typing = layer == LAYER_PROMPT,
                           .file = remote && !remote->lost ? guest_of(remote)->wire.socket : 0,
                           .hear_at = remote ? guest_silent_at(guest_of(remote)) : 0};
}

static void on_pause(void *self, const char *why)
{
    struct match_screen *screen = self;
    if (screen->session->paused || screen->session->timeline->match->head->over)
        return;
    match_screen_inspect(screen);
    session_say(screen->session, "%s p goes on.", why);
}

static bool on_rest(void *self)
{
    const struct match_screen *screen = self;
    return session_rest(screen->session);
}

/* While it is paused, only news is worth a frame. */
static bool on_hear(void *self)
{
    struct match_screen *screen = self;
    session_hear(screen->session);
    follow_session(screen);
    return !screen->session->paused || screen->session->options.remote->notice.text[0];
}

struct screen match_screen_of(struct match_screen *screen)
{
    return (struct screen){
        screen, &screen->session->done, on_key, on_draw, on_wishes, on_tick, on_pause, on_rest,
        on_hear};
}
