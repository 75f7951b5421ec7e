/* Beside the map: the turn, the squads and the log. Under it: what the person's next key does. */
#include "games/tactics/draw.h"

enum { BAR_WIDTH = 6, ENERGY_BAR_WIDTH = 10, LEAST_LOG_ROWS = 4, LEGEND_ROWS = 4 };

/* Where the chosen unit would stand after walking toward the cursor. */
static struct cell stand_of(const struct board *board)
{
    const struct route *route = &board->route;
    return route->count > 0 ? route->steps[route->count - 1]
                            : unit_of(board->match, board->choice.unit)->at;
}

/* The odds of its shot from there, or -1 if it would have none. */
static fix odds_from_stand(const struct board *board, int32_t target)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit;
    if (!board->choosing || unit_of(match, agent)->fired || !is_opponent(match, agent, target) ||
        !(board->known & unit_bit(target)))
        return -1;
    const struct cell from = stand_of(board), to = unit_of(match, target)->at;
    return tactics_can_hit(match, agent, from, to, board->known & ~unit_bit(agent))
               ? tactics_odds(match, agent, from, to)
               : -1;
}

static struct line note_on(const struct board *board, int32_t agent)
{
    const struct match *match = board->match;
    const struct unit *unit = unit_of(match, agent);
    const fix odds = odds_from_stand(board, agent);
    if (odds >= 0)
        return line_of("%d%% to hit", fix_percent(odds));
    if (!match->person[agent] || team_of(match, agent) != battle_of(match)->phase)
        return line_of("%s", tactics_classes[battlefield_of(match)->recruits[agent].class]);
    if (!unit->queued || (unit->fired && unit->energy < FIX_ONE))
        return line_of("done");
    return line_of("%s", unit->fired ? "fired" : unit->walked ? "moved" : "ready");
}

/* Returns the row after it. */
static int32_t draw_squad(const struct board *board, const struct canvas *panel, int32_t team,
                          int32_t y, int32_t rows)
{
    const struct match *match = board->match;
    const int32_t end = y + rows;
    int32_t unseen = 0, down = 0, more = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        const bool known = board->known & unit_bit(agent);
        if (team_of(match, agent) != team)
            continue;
        down += unit->hp == 0;
        unseen += unit->hp > 0 && !known;
        more += known && y >= end;
        if (!known || y >= end)
            continue;
        const uint32_t ink = tactics_ink(match, agent);
        if (agent == board->choice.unit)
            canvas_text(panel, 0, y, ink, "@");
        canvas_text(panel, 1, y, ink, tactics_label(match, agent).text);
        canvas_bar(panel, 4, y, BAR_WIDTH, ink & INK_MASK, unit->hp, unit->full_hp);
        canvas_printf(panel, 5 + BAR_WIDTH, y++, INK_PLAIN, "%2d %s", unit->hp,
                      note_on(board, agent).text);
    }
    struct line rest = {""};
    if (more)
        line_add(&rest, " %d more", more);
    if (unseen)
        line_add(&rest, " %d unseen", unseen);
    if (down)
        line_add(&rest, " %d down", down);
    canvas_text(panel, 0, y, INK_FAINT, rest.text);
    return y + (rest.text[0] != '\0');
}

int32_t tactics_draw_log(const struct board *board, const struct canvas *canvas, int32_t top,
                         struct line (*words)(const struct match *match, const struct event *event,
                                              struct viewer viewer))
{
    const struct scene *scene = board->scene;
    int32_t first = scene->event_count, y = top;
    for (int32_t rows = top; first > 0 && rows < canvas->height;)
        rows += words(board->match, &scene->events[--first], scene->viewer).text[0] != '\0';
    for (; first < scene->event_count; first++) {
        const struct event *event = &scene->events[first];
        const struct line entry = words(board->match, event, scene->viewer);
        const uint32_t style = event->type == E_PHASE       ? INK_FAINT
                               : event->type == E_DESTROYED ? STYLE_BOLD
                                                            : INK_PLAIN;
        if (entry.text[0])
            canvas_text(canvas, 0, y++, style, entry.text);
    }
    return y;
}

/* It gives way as the log grows, by when it has been learnt. */
static void draw_legend(const struct canvas *panel, int32_t top)
{
    static const struct {
        uint32_t style;
        const char *ascii, *unicode, *meaning;
    } rows[LEGEND_ROWS] = {
        {INK_CYAN, " +", " •", "in reach"},
        {INK_RED, " !", " !", "in reach, under fire"},
        {INK_YELLOW, "%%", "▒▒", "cover: stand behind it"},
        {INK_GREEN, ",,", ",,", "slow going"},
    };
    for (int32_t i = 0, y = panel->height - LEGEND_ROWS; y > top && i < LEGEND_ROWS; i++) {
        canvas_text(panel, 0, y + i, rows[i].style,
                    canvas_either(panel, rows[i].ascii, rows[i].unicode));
        canvas_text(panel, 3, y + i, INK_FAINT, rows[i].meaning);
    }
}

static const char *task_of(const struct match *match, int32_t team)
{
    if (attacker_of(match) == NO_TEAM)
        return "Wipe out the other side";
    return attacker_of(match) == team ? "Take the flag |>" : "Keep them off the flag |>";
}

void tactics_draw_panel(const struct board *board, const struct canvas *panel, bool with_log)
{
    const struct match *match = board->match;
    const struct battle *battle = battle_of(match);
    const int32_t viewer = board->scene->viewer.team, own = viewer == NO_TEAM ? ALLY : viewer;
    const char *phase = battle->phase != own ? "ENEMY" : viewer == NO_TEAM ? "ALLY" : "YOUR";
    const int32_t x = canvas_printf(
        panel, 0, 0, (battle->phase == ALLY ? INK_CYAN : INK_RED) | STYLE_BOLD | STYLE_REVERSE,
        " %s PHASE ", phase);
    canvas_printf(panel, x + 1, 0, INK_PLAIN, "turn %d/%d", battle->turn, tactics_last_turn(match));
    canvas_text(panel, 0, 1, INK_PLAIN, task_of(match, own));
    const int32_t rows = int_max(1, (panel->height - LEAST_LOG_ROWS - 4) / 2);
    int32_t y = draw_squad(board, panel, own, 3, rows);
    y = draw_squad(board, panel, !own, y + 1, rows);
    if (with_log)
        y = tactics_draw_log(board, panel, y + 1, tactics_log_entry);
    if (viewer != NO_TEAM)
        draw_legend(panel, y);
}

static struct line list_units(const struct match *match, unit_set units)
{
    struct line line = {""};
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (units & unit_bit(agent))
            line_add(&line, " %s", tactics_label(match, agent).text);
    return line;
}

static int32_t best_target(const struct board *board)
{
    int32_t best = NOBODY;
    fix most = -1;
    for (int32_t target = 0; target < board->match->agent_count; target++) {
        const fix odds = odds_from_stand(board, target);
        best = odds > most ? target : best;
        most = fix_max(most, odds);
    }
    return best;
}

static bool has_cover(const struct board *board, struct cell at, unit_set from)
{
    for (int32_t agent = 0; agent < board->match->agent_count; agent++)
        if ((from & unit_bit(agent)) &&
            !tactics_covered(board->match, at, unit_of(board->match, agent)->at))
            return false;
    return from != 0;
}

static struct line advise_walk(const struct board *board)
{
    const struct spot *spot = survey_spot(board->survey, stand_of(board));
    if (!board->walkable)
        return line_of("Nobody can walk there.");
    if (board->route.count == 0 || !spot)
        return line_of("Out of reach.  c: cursor back  Tab: next unit  e: end phase");
    struct line line = line_of("Space: walk%s, %s energy. ", board->route.whole ? "" : " part way",
                               fix_text_rounded(board->route.cost, 1).text);
    if (spot->gauntlet)
        line_add(&line, "Under fire from%s: about %s shots.",
                 list_units(board->match, spot->gauntlet).text,
                 fix_text_rounded(fix_max(spot->shots, FIX(0.1)), 1).text);
    else
        line_add(&line, "No %senemy can fire on the way.", board->viewer == NO_TEAM ? "" : "seen ");
    if (has_cover(board, spot->at, spot->watchers))
        line_add(&line, " In cover.");
    return line;
}

static struct line advise_shot(const struct board *board, int32_t target)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit, damage = tactics_damage(match, agent, ACTIVE);
    const struct unit *victim = unit_of(match, target);
    const struct word label = tactics_label(match, target);
    const char *fault = tactics_aim_fault(match, agent, target);
    if (fault)
        return line_of("No shot at %s: %s.", label.text, fault);
    const struct cell from = unit_of(match, agent)->at;
    return line_of("Space: shoot %s, %d%% to hit%s, %s.  f: next target", label.text,
                   fix_percent(tactics_odds(match, agent, from, victim->at)),
                   tactics_covered(match, victim->at, from) ? " (in cover)" : "",
                   damage >= victim->hp ? "to kill"
                                        : line_of("for %d of its %d hp", damage, victim->hp).text);
}

static struct line advise(const struct board *board)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit, other = board->pointed;
    if (board->choice.warned)
        return line_of("%s still has a shot.  Space: aim   e: end the phase anyway",
                       tactics_label(match, agent).text);
    if (other == NOBODY)
        return advise_walk(board);
    if (is_opponent(match, agent, other))
        return advise_shot(board, other);
    if (other != agent)
        return line_of(match->person[other] && unit_of(match, other)->queued ? "Space: choose %s"
                                                                             : "%s stands there.",
                       tactics_label(match, other).text);
    struct line line = {""};
    const int32_t target = best_target(board);
    if (target != NOBODY)
        line_add(&line, "Space: aim at %s   ", tactics_label(match, target).text);
    if (unit_of(match, agent)->energy >= FIX_ONE)
        line_add(&line, "arrows: plan a walk   ");
    line_add(&line, "Tab: next unit   e: end phase");
    return line;
}

static void draw_gauge(const struct board *board, const struct canvas *prompt, int32_t agent)
{
    const struct match *match = board->match;
    const struct unit *unit = unit_of(match, agent);
    const fix full = fix_max(tactics_full_energy(match, agent), unit->energy);
    const fix left = unit->energy - board->route.cost;
    int32_t x = canvas_printf(prompt, 0, 0, tactics_ink(match, agent), "%s %-7s",
                              tactics_label(match, agent).text,
                              tactics_classes[battlefield_of(match)->recruits[agent].class]);
    x = canvas_text(prompt, x, 0, INK_PLAIN, "  energy ");
    canvas_bar(prompt, x, 0, ENERGY_BAR_WIDTH, INK_GREEN, left, full);
    const struct line energy =
        line_of("%s%s", fix_text_rounded(left, 1).text, board->route.count > 0 ? " after" : "");
    x = canvas_printf(prompt, x + ENERGY_BAR_WIDTH, 0, INK_PLAIN, " %-10s  range %s  damage %d  ",
                      energy.text, fix_text_rounded(tactics_range(match, agent), 1).text,
                      tactics_damage(match, agent, ACTIVE));
    canvas_text(prompt, x, 0, unit->fired ? INK_FAINT : INK_GREEN,
                unit->fired ? "shot taken" : "shot ready");
}

void tactics_draw_prompt(const struct board *board, const struct canvas *prompt)
{
    const struct match *match = board->match;
    const struct battle *battle = battle_of(match);
    const int32_t agent = board->choosing ? board->choice.unit : battle->active;
    if (match->head->over)
        return;
    if (board->known & unit_bit(agent))
        draw_gauge(board, prompt, agent);
    if (board->choosing)
        canvas_text(prompt, 0, 1, STYLE_BOLD, advise(board).text);
    else if (tactics_pace(match) == PACE_OWN_ORDER)
        canvas_text(prompt, 0, 1, INK_PLAIN, battle->walking ? ".: stop here" : "");
    else if (board->scene->viewer.agent != NOBODY && board->choice.unit == NOBODY)
        canvas_text(prompt, 0, 1, INK_PLAIN,
                    "Your units fire by themselves at an enemy on the move.  e: skip ahead");
}
