/* Beside the field: the turn, the squads and the log. */
#include "games/tactics/draw/draw.h"
#include "view/sheet.h"

enum { BAR_WIDTH = 5, WIDE_PANEL = 36, LEAST_LOG_ROWS = 4, ADVICE_ROWS = 3, LEGEND_ROWS = 5 };

/* The odds of the chosen unit's shot from where its plan ends, or -1 if it would have none. */
static fix odds_from_stand(const struct board *board, int32_t target)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit;
    if (!board->choosing || unit_of(match, agent)->fired || !is_opponent(match, agent, target))
        return -1;
    const struct cell from = board->plan.stand, to = unit_of(match, target)->at;
    return tactics_can_hit(match, agent, from, to, board->known & ~unit_bit(agent))
               ? tactics_odds(match, agent, from, to)
               : -1;
}

static struct line note_on(const struct board *board, int32_t agent, bool wide)
{
    const struct match *match = board->match;
    const struct unit *unit = unit_of(match, agent);
    const fix odds = odds_from_stand(board, agent);
    struct line note = odds >= 0 ? line_of("%d%% to hit  ", fix_percent(odds)) : (struct line){""};
    if (odds >= 0 && !wide)
        return note;
    if (tactics_doom(match, agent, unit->at) > 0)
        line_add(&note, "will lose %d", tactics_doom(match, agent, unit->at));
    else if (board->choice.unit != NOBODY && team_of(match, agent) != battle_of(match)->phase)
        line_add(&note, unit->dazed ? "dazed" : "looks %ss", board_look_time(board, agent).text);
    else if (!viewer_holds(board->scene->viewer, agent) ||
             team_of(match, agent) != battle_of(match)->phase)
        line_add(&note, "%s", class_name_of(match, agent));
    else if (!unit->queued || tactics_is_spent(match, agent))
        line_add(&note, "done");
    else
        line_add(&note, "%s", unit->fired ? "fired" : unit->walked ? "moved" : "ready");
    return note;
}

static void list_member(struct sheet *sheet, const struct board *board, int32_t agent)
{
    const struct unit *unit = unit_of(board->match, agent);
    const uint32_t ink = ink_of_hue(board_hue(board, agent));
    const struct canvas *panel = &sheet->canvas;
    canvas_printf(panel, 0, sheet->y, ink | STYLE_BOLD, "%c%s",
                  agent == board->choice.unit ? '@' : ' ', tactics_label(board->match, agent).text);
    canvas_bar(panel, 4, sheet->y, BAR_WIDTH, ink, unit->hp, unit->full_hp);
    canvas_printf(panel, 5 + BAR_WIDTH, sheet->y++, INK_PLAIN, "%2d %s", unit->hp,
                  note_on(board, agent, panel->width >= WIDE_PANEL).text);
}

/* At most `rows` of a team's units, and a count of the others. */
static void list_squad(struct sheet *sheet, const struct board *board, int32_t team, int32_t rows)
{
    const int32_t end = sheet->y + rows;
    int32_t unseen = 0, down = 0, more = 0;
    for (EACH_UNIT(agent, squad_of(board->match, team))) {
        const bool known = board->known & unit_bit(agent);
        down += unit_of(board->match, agent)->hp == 0;
        unseen += !board_shows(board, agent);
        more += known && sheet->y >= end;
        if (known && sheet->y < end)
            list_member(sheet, board, agent);
    }
    struct line rest = {""};
    if (more)
        line_add(&rest, " %d more", more);
    if (unseen)
        line_add(&rest, " %d unseen", unseen);
    if (down)
        line_add(&rest, " %d down", down);
    if (rest.text[0])
        sheet_text(sheet, 1, INK_FAINT, "%s", rest.text + 1);
    sheet->y++;
}

/* The latest events, down to just above the row `bottom`. */
static void list_events(struct sheet *sheet, const struct board *board, int32_t bottom)
{
    const struct scene *scene = board->scene;
    int32_t first = scene->event_count;
    for (int32_t rows = sheet->y; first > 0 && rows < bottom;)
        rows +=
            tactics_log_entry(board->match, &scene->events[--first], scene->viewer).text[0] != '\0';
    for (; first < scene->event_count; first++) {
        const struct event *event = &scene->events[first];
        const struct line entry = tactics_log_entry(board->match, event, scene->viewer);
        const uint32_t style = event->type == E_PHASE       ? INK_FAINT
                               : event->type == E_DESTROYED ? STYLE_BOLD
                                                            : INK_PLAIN;
        if (entry.text[0])
            sheet_text(sheet, 0, style, "%s", entry.text);
    }
}

static bool shows_terrain(const struct board *board, enum terrain terrain)
{
    const struct rect shown = board->shown;
    for (struct cell cell = {0, shown.y}; cell.y < shown.y + shown.height; cell.y++)
        for (cell.x = shown.x; cell.x < shown.x + shown.width; cell.x++)
            if (terrain_at(board->match, cell) == terrain)
                return true;
    return false;
}

static void list_legend(struct sheet *sheet, const struct board *board)
{
    const struct canvas *panel = &sheet->canvas;
    const bool painted = panel->painted;
    const struct {
        uint32_t style;
        const char *sample, *meaning;
    } rows[LEGEND_ROWS] = {
        {INK_CYAN |
             PAINT_PAPER(colour_mix(shade(HUE_NIGHT, BRIGHT), shade(HUE_CHALK, BRIGHTEST), 12)),
         canvas_either(panel, " +", painted ? " ·" : " •"), "in reach"},
        {INK_RED | PAINT_PAPER(shade(HUE_DANGER, DARKEST)), " !", "in reach, watched"},
        {INK_YELLOW | PAINT_PAPER(shade(HUE_NIGHT, DARKEST)), "1.2", "seconds to its look"},
        {INK_YELLOW | PAINT_PAPER(shade(HUE_WOOD, DARKEST)),
         canvas_either(panel, "%%", painted ? "≡≡" : "▒▒"), "low wall: gives cover"},
        {INK_GREEN | PAINT_PAPER(shade(HUE_NIGHT, MIDDLE)), painted ? "\"\"" : ",,", "slow going"},
    };
    const bool is_there[LEGEND_ROWS] = {true, true, true, shows_terrain(board, LOW_COVER),
                                        shows_terrain(board, ROUGH)};
    for (int32_t i = 0; i < LEGEND_ROWS; i++) {
        if (!is_there[i])
            continue;
        canvas_text(panel, 0, sheet->y, rows[i].style, rows[i].sample);
        sheet_text(sheet, 4, INK_FAINT, "%s", rows[i].meaning);
    }
}

static const char *task_of(const struct match *match, int32_t team)
{
    if (attacker_of(match) == NO_TEAM)
        return "Wipe out the other side";
    return attacker_of(match) == team ? "Take the flag |>" : "Keep them off the flag |>";
}

static void list_heading(struct sheet *sheet, const struct board *board, int32_t own)
{
    const struct battle *battle = battle_of(board->match);
    const char *phase = battle->phase != own            ? "ENEMY"
                        : board->scene->viewer.team < 0 ? "ALLY"
                                                        : "YOUR";
    const int32_t x = canvas_printf(
        &sheet->canvas, 0, sheet->y,
        style_of_badge(battle->phase == own ? HUE_FRIEND : HUE_FOE, BRIGHT), " %s PHASE ", phase);
    canvas_printf(&sheet->canvas, x + 1, sheet->y++, INK_PLAIN, "turn %d/%d", battle->turn,
                  tactics_last_turn(board->match));
    sheet_text(sheet, 0, INK_PLAIN, "%s", task_of(board->match, own));
    sheet->y++;
}

void tactics_draw_panel(const struct board *board, const struct canvas *panel, bool with_prompt)
{
    const bool playing = board->scene->viewer.team >= 0;
    const int32_t own = playing ? board->scene->viewer.team : ALLY;
    struct sheet sheet = sheet_new(panel);
    sheet_make_room(&sheet, panel->height);
    list_heading(&sheet, board, own);
    if (with_prompt) {
        const struct canvas gauge =
            canvas_part(&sheet.canvas, (struct rect){0, sheet.y, panel->width, 2});
        sheet.y += tactics_draw_gauge(board, &gauge) + 1;
    }
    /* The advice always takes the same room, so that the squads stay where they are. */
    if (with_prompt && playing) {
        canvas_wrap(&sheet.canvas, (struct rect){0, sheet.y, panel->width, ADVICE_ROWS},
                    board->choosing ? STYLE_BOLD : INK_PLAIN, tactics_advice(board).text);
        sheet.y += ADVICE_ROWS + 1;
    }
    const int32_t rows = int_max(1, (panel->height - sheet.y - LEAST_LOG_ROWS - 1) / 2);
    list_squad(&sheet, board, own, rows);
    list_squad(&sheet, board, !own, rows);
    /* Where there is no room for both, the legend gives way as the log grows. */
    const int32_t legend = panel->height - LEGEND_ROWS;
    list_events(&sheet, board, playing && with_prompt ? legend - 1 : panel->height);
    if (playing && sheet.y <= legend) {
        sheet.y = legend;
        list_legend(&sheet, board);
    }
    sheet.y = int_min(sheet.y, panel->height); /* no key scrolls it */
    sheet_show(&sheet, panel, &(int32_t){0});
}
