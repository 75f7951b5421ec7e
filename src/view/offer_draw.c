/* The offers, and the future of the selected one as ghosts on the field. */
#include "view/keymap.h"
#include "view/layout.h"
#include "view/match_screen.h"
#include "view/sheet.h"

const char tag_offer[] = "an offer";

static void draw_harms(const struct match_screen *screen, const struct canvas *field)
{
    const struct glimpse *ghosts = screen->board.ghosts;
    const struct camera *camera = &screen->picture.camera;
    const int32_t bent = screen->board.offers[screen->board.at].pins->agent;
    for (const struct timed_harm *each = ghosts->harms.items;
         each && each < ghosts->harms.items + ghosts->harms.count; each++) {
        const struct harm *harm = &each->harm;
        const enum hue hue = harm->team == ghosts->outlook.team ? HUE_DANGER : HUE_GOOD;
        if (harm->victim < 0 || !outlook_shows(&ghosts->outlook, ghosts->start, harm->victim))
            continue;
        const struct vec3 victim = match_agent(ghosts->match, harm->victim).at;
        const struct cell at = camera_cell(camera, victim);
        if (harm->by == bent)
            camera_mark(camera, field,
                        (struct mark){MARK_ARROW, match_agent(ghosts->match, bent).at, victim},
                        style_of_hue(hue, BRIGHTEST) | STYLE_BOLD, "*");
        if (harm->fate)
            camera_thing(camera, field, at, style_of_badge(hue, BRIGHT), "X",
                         "where an agent falls in this future", -1);
    }
}

static void draw_ghosts(const struct match_screen *screen, const struct canvas *canvas)
{
    const struct offer_board *board = &screen->board;
    const struct camera *camera = &screen->picture.camera;
    const struct canvas field = canvas_clipped(canvas, camera->area);
    const struct match *now = board->ghosts->start, *then = board->ghosts->match;
    const int32_t bent = board->offers[board->at].pins->agent;
    for (int32_t i = 1; i < board->trail.count; i++)
        camera_mark(camera, &field,
                    (struct mark){MARK_LINE, board->trail.items[i - 1], board->trail.items[i]},
                    style_of_hue(HUE_MIND, BRIGHTEST), NULL);
    for (int32_t agent = 0; agent < now->agent_count; agent++) {
        const struct agent_info info = match_agent(then, agent);
        const struct cell at = camera_cell(camera, info.at);
        const struct tile *tile = canvas_at(&field, at.x, at.y);
        const bool is_own = info.team == board->terms.outlook.team;
        if (info.alive && tile && tile->agent != agent &&
            outlook_shows(&board->terms.outlook, now, agent))
            canvas_thing(&field, at.x, at.y,
                         style_of_badge(agent == bent ? HUE_MIND
                                        : is_own      ? HUE_FRIEND
                                                      : HUE_FOE,
                                        agent == bent ? BRIGHT : DIM),
                         agent == board->terms.you ? "@"
                         : agent == bent           ? "?"
                         : is_own                  ? "+"
                                                   : "o",
                         "a ghost: where an agent gets to in this future", -1);
    }
    draw_harms(screen, &field);
}

static struct line title_of(const struct match_screen *screen)
{
    const struct offer_board *board = &screen->board;
    struct line title = line_of(board->terms.outlook.hindsight ? "What would have prevented it"
                                : board->terms.outlook.idle && board->count > 0
                                    ? "Bend a mind, if you do nothing else"
                                    : "Bend a mind");
    if (board->terms.outlook.hindsight && session_has_cards(screen->session))
        line_add(&title, " (it takes an Undo too)");
    else if (board->terms.outlook.fogged && match_has_fog(screen->session->timeline->match))
        line_add(&title, " (the unseen are left out)");
    if (board->terms.agent != NOBODY)
        line_add(&title, ": only %s",
                 setup_title(session_setup(screen->session), board->terms.agent));
    if (!board->is_done)
        line_add(&title, " (looking further)");
    return title;
}

/* The cards that have charges left; or the one that is chosen, and what it does. */
static struct line hand_words(const struct match_screen *screen)
{
    const struct offer_board *board = &screen->board;
    const struct held_card *hand = screen->session->options.focus.cards;
    struct line words = {""};
    if (board->only_kind > 0) {
        const struct held_card *card = &hand[board->terms.kinds[board->only_kind - 1].tag];
        return line_of("Only %s: %s.", card->title, card->help);
    }
    for (int32_t i = 0; i < board->terms.kind_count; i++)
        line_add(&words, "%s%s %d",
                 i > 0 ? ", " : "Charges: ", hand[board->terms.kinds[i].tag].title,
                 session_charges(screen->session, board->terms.kinds[i].tag));
    return words;
}

static void put_offers(const struct match_screen *screen, struct sheet *sheet)
{
    const struct offer_board *board = &screen->board;
    const struct focus_rules *rules = &screen->session->options.focus;
    const bool has_cards = session_has_cards(screen->session);
    sheet_heading(sheet, title_of(screen).text);
    for (int32_t i = 0; i < board->count; i++) {
        const struct offer *offer = &board->offers[i];
        const uint32_t weight = i == board->at ? STYLE_BOLD : INK_PLAIN;
        const int32_t top = sheet->y;
        sheet_pair(sheet, 2, weight,
                   line_of("%s%s%s", has_cards ? rules->cards[offer->tag].title : "",
                           has_cards ? ": " : "", offer->change.text)
                       .text,
                   INK_GREEN | weight, offer->result.text);
        if (i == board->at) {
            canvas_text(&sheet->canvas, 0, top, STYLE_BOLD | STYLE_REVERSE | STYLE_CURSOR, ">");
            sheet_focus(sheet, top);
        }
        sheet_tag(sheet, top, tag_offer, i);
    }
    if (board->count == 0 && board->is_done)
        sheet_text(sheet, 2, STYLE_BOLD,
                   board->terms.outlook.hindsight ? "No one bend would have."
                   : !screen->captions.is_a_walk &&
                           match_awaited_team(screen->session->timeline->match) ==
                               board->terms.outlook.team
                       ? "No bend would help much yet. Look again once your units have acted, "
                         "before you end your phase."
                       : "No bend would help much just now. Looking is free; Tab shows the weaker "
                         "ones, an enemy at a time.");
    if (has_cards)
        sheet_text(sheet, 2, INK_MAGENTA, "%s", hand_words(screen).text);
}

void offer_board_draw(struct match_screen *screen, const struct canvas *canvas)
{
    enum { LIST_ROWS = 5 };
    const struct offer_board *board = &screen->board;
    const struct layout layout = layout_of(canvas, true);
    const struct rect area =
        layout.large ? layout.field
                     : (struct rect){0, 1, canvas->width, canvas->height - LIST_ROWS - 2};
    const struct canvas field = canvas_part(canvas, area);
    const struct canvas list = canvas_part(
        canvas, layout.large
                    ? (struct rect){layout.side.x + 1, 1, layout.side.width - 1, layout.side.height}
                    : (struct rect){1, area.height + 1, canvas->width - 2, LIST_ROWS});
    const int32_t agent = board->count > 0               ? board->offers[board->at].pins->agent
                          : board->terms.agent != NOBODY ? board->terms.agent
                                                         : int_max(0, board->terms.you);
    struct sheet sheet = sheet_new(&list);
    int32_t scroll = 0;
    title_draw(screen, canvas);
    screen->picture.origin = (struct cell){area.x, area.y};
    screen->picture.shows_future = board->ghosts;
    picture_draw(&screen->picture, screen->session, &field, (struct rect){0},
                 &(struct study){agent, .log = &(struct decision_log){0}});
    screen->picture.shows_future = false;
    if (board->ghosts)
        draw_ghosts(screen, &field);
    put_offers(screen, &sheet);
    sheet_show(&sheet, &list, &scroll);
    const struct line keys =
        line_of("%s%s  Tab one enemy  p inspect  Esc play on",
                board->count > 0 ? "i take it  Up Down choose  " : "",
                session_has_cards(screen->session) ? "c one card" : "Space again");
    canvas_text(canvas, 1, canvas->height - 1, INK_PLAIN, keymap_spell(keys.text).text);
}
