/* `i`: the best bends of the moment, found a slice at a time so that no key waits. */
#include <stdlib.h>
#include <string.h>

#include "core/clock.h"
#include "view/match_screen.h"

#define SLICE (12 * MILLISECOND)
#define FIRST_LIST (45 * MILLISECOND)
#define NEXT_LIST (200 * MILLISECOND)

enum { GHOST_TICKS = 3, TRAIL_TICKS = 6 };

static void start_ghosts(struct offer_board *board)
{
    board->trail.count = 0;
    board->ghosts = board->count > 0 ? offers_show(board->search, &board->offers[board->at]) : NULL;
}

static bool same_pin(const struct force *a, const struct force *b)
{
    return a->agent == b->agent && strcmp(a->node.text, b->node.text) == 0 &&
           strcmp(a->result.text, b->result.text) == 0;
}

/* The selected offer stays so, if it is still among the best. */
static void list_offers(struct offer_board *board)
{
    const struct offer chosen = board->offers[board->at], *best;
    const bool had_one = board->count > 0, had_moved = board->at > 0;
    board->count = offers_best(board->search, &best);
    board->listed_at = clock_now();
    board->at = 0;
    for (int32_t i = 0; i < board->count; i++) {
        board->offers[i] = best[i];
        board->at = had_moved && same_pin(best[i].pins, chosen.pins) ? i : board->at;
    }
    if (!had_one || board->count == 0 || !same_pin(board->offers[board->at].pins, chosen.pins))
        start_ghosts(board);
}

static void search_afresh(struct offer_board *board, const struct match *match)
{
    struct offer_terms terms = board->terms;
    /* Whoever has chosen a card or an enemy may play it on a hunch. */
    terms.any_gain = board->only_kind > 0 || terms.agent != NOBODY;
    if (board->only_kind > 0) {
        terms.kinds[0] = terms.kinds[board->only_kind - 1];
        terms.kind_count = 1;
    }
    offers_free(board->search);
    board->search = offers_new(match, &terms);
    board->is_done = false;
    board->count = board->at = 0;
    board->ghosts = NULL;
}

static void search_until(struct offer_board *board, const struct match *match, int64_t deadline)
{
    const struct offer *best;
    while (!board->is_done && clock_now() < deadline) {
        board->is_done = !offers_work(board->search);
        /* Where the stand-in needs no help, a person still may. */
        if (board->is_done && !board->terms.outlook.idle && !board->terms.outlook.hindsight &&
            offers_best(board->search, &best) == 0) {
            board->terms.outlook.idle = true;
            search_afresh(board, match);
        }
    }
}

static void begin_search(struct match_screen *screen)
{
    struct offer_board *board = &screen->board;
    search_afresh(board, screen->session->timeline->match);
    search_until(board, screen->session->timeline->match, clock_now() + FIRST_LIST);
    list_offers(board);
}

void offer_board_open(struct match_screen *screen)
{
    struct session *session = screen->session;
    struct offer_board *board = &screen->board;
    if (!session_offer_terms(session, &board->terms, &board->tick)) {
        /* The verdict at a match's end covers the line on which the refusal stands. */
        const struct notice refusal = session->notice;
        if (session->timeline->match->head->over)
            match_screen_inspect(screen);
        session->notice = refusal;
        return;
    }
    session_pause(session);
    session->notice = (struct notice){0};
    board->back_to = timeline_tick(session->timeline);
    timeline_seek(session->timeline, board->tick);
    screen->depth = 1;
    match_screen_push(screen, LAYER_OFFERS);
    begin_search(screen);
}

void offer_board_close(struct match_screen *screen)
{
    offers_free(screen->board.search);
    free(screen->board.trail.items);
    screen->board = (struct offer_board){0};
}

bool offer_board_is_busy(const struct match_screen *screen)
{
    const struct offer_board *board = &screen->board;
    struct horizon horizon = board->ghosts ? board->ghosts->horizon : (struct horizon){0};
    return !board->is_done ||
           (board->ghosts && !horizon_is_reached(&horizon, board->ghosts->match));
}

void offer_board_tick(struct match_screen *screen)
{
    struct offer_board *board = &screen->board;
    const struct game *game = session_setup(screen->session)->game;
    if (!board->is_done) {
        search_until(board, screen->session->timeline->match, clock_now() + SLICE);
        if (board->is_done ||
            clock_now() - board->listed_at > (board->count > 0 ? NEXT_LIST : FIRST_LIST))
            list_offers(board);
    }
    for (int32_t i = 0; board->ghosts && i < GHOST_TICKS * (game->rules.awaits ? 4 : 1) &&
                        glimpse_step(board->ghosts, NULL);
         i++) {
        const struct agent_info info =
            match_agent(board->ghosts->match, board->offers[board->at].pins->agent);
        if (info.alive && match_tick(board->ghosts->match) % TRAIL_TICKS == 0)
            *LIST_PUSH(board->trail) = info.at;
    }
}

static void take(struct match_screen *screen)
{
    const struct offer offer = screen->board.offers[screen->board.at];
    const int32_t tick = screen->board.tick;
    offer_board_close(screen);
    const bool taken = session_take_offer(screen->session, &offer, tick);
    match_screen_play(screen);
    if (taken && screen->captions.lesson)
        session_say(
            screen->session,
            "Bent. e ends your phase, and lets it happen. Then ! says why, and u goes back.");
    else if (taken)
        session_say(screen->session, "Bent: %.150s.%s", offer.change.text,
                    session_on_branch(screen->session) ? " This is a branch." : "");
}

static void narrow(struct match_screen *screen, int32_t way)
{
    const struct match *match = screen->session->timeline->match;
    struct offer_terms *terms = &screen->board.terms;
    const int32_t places = match->agent_count + 1;
    do
        terms->agent = (terms->agent + 1 + way + places) % places - 1;
    while (terms->agent != NOBODY &&
           (match_agent(match, terms->agent).team == terms->outlook.team ||
            !outlook_shows(&terms->outlook, match, terms->agent)));
    begin_search(screen);
}

static void inspect(struct match_screen *screen)
{
    const struct offer_board *board = &screen->board;
    const struct force pin = board->count > 0 ? *board->offers[board->at].pins
                                              : (struct force){.agent = board->terms.agent};
    offer_board_close(screen);
    match_screen_foresee(screen, pin.agent, pin.bend ? word_of("") : pin.node);
}

void offer_board_key(struct match_screen *screen, struct press press)
{
    struct offer_board *board = &screen->board;
    const int32_t key = press.key;
    const struct tile clicked =
        key == PRESS_CLICK ? match_screen_probe(screen, press.at) : (struct tile){0};
    const int32_t chosen = clicked.what == tag_offer  ? clicked.agent
                           : key >= '1' && key <= '9' ? key - '1'
                           : key == PRESS_DOWN || key == 'j' || key == 's'
                               ? (board->at + 1) % int_max(1, board->count)
                           : key == PRESS_UP || key == 'k' || key == 'w'
                               ? (board->at + board->count - 1) % int_max(1, board->count)
                               : -1;
    if (board->count > 0 && (key == 'i' || key == 'I' || key == PRESS_ENTER ||
                             (key == PRESS_CLICK && chosen == board->at))) {
        take(screen);
    } else if (key == ' ' || (chosen >= 0 && chosen < board->count)) {
        board->at = key == ' ' ? board->at : chosen;
        start_ghosts(board);
    } else if (key == PRESS_TAB || key == PRESS_BACK_TAB) {
        narrow(screen, key == PRESS_TAB ? 1 : -1);
    } else if (key == 'c' && session_has_cards(screen->session)) {
        board->only_kind = (board->only_kind + 1) % (board->terms.kind_count + 1);
        begin_search(screen);
    } else if (key == 'p' || key == 'P') {
        inspect(screen);
    } else if (key == PRESS_ESCAPE || key == PRESS_BACKSPACE || (key == 'i' && board->is_done)) {
        timeline_seek(screen->session->timeline, board->back_to);
        offer_board_close(screen);
        match_screen_play(screen);
    }
}
