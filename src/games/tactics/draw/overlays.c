#include "games/tactics/draw/draw.h"

/* Cells in reach are only lit, so that the ground can still be read. Watched ones turn red. */
static void draw_reach(const struct board *board, int32_t agent, fix energy)
{
    const struct survey *survey = tactics_survey(board->match, agent, energy, board->known);
    const char *dot = canvas_either(&board->field, "+", board->field.painted ? "·" : "•");
    for (const struct spot *spot = survey->spots + 1; spot < survey->spots + survey->count;
         spot++) {
        if (spot->watchers) {
            board_mark(board, spot->at, style_of_hue(HUE_DANGER, BRIGHT), "!",
                       shade(HUE_DANGER, DARKEST));
            continue;
        }
        paint_cells(&board->field, board_rect(board, spot->at),
                    tint_of(shade(HUE_CHALK, BRIGHTEST), 12));
        board_mark(board, spot->at, style_of_hue(HUE_PRIZE, BRIGHT), dot, NO_COLOUR);
    }
}

/* Where the unit could shoot someone, and where they would be in cover. */
static void draw_view(const struct board *board, int32_t agent, struct cell cell)
{
    const struct cell from = unit_of(board->match, agent)->at;
    if (tactics_can_hit(board->match, agent, from, cell, board->known))
        board_mark(board, cell, INK_GREEN,
                   tactics_shielded(board->match, agent, from, cell) ? "c" : "v",
                   shade(HUE_GOOD, DARKEST));
}

/* How many of its opponents could fire on a cell. */
static void draw_threat(const struct board *board, int32_t agent, struct cell cell)
{
    const int32_t count =
        __builtin_popcountll(tactics_threats(board->match, agent, cell, board->known));
    if (count > 0)
        board_mark(board, cell, style_of_hue(HUE_DANGER, BRIGHTEST),
                   line_of("%d", int_min(count, 9)).text,
                   shade(HUE_DANGER, int_min(count - 1, DIM)));
}

/* What is left of the active unit's walk, and the goals that the map has set. */
static void draw_route(const struct board *board)
{
    const struct match *match = board->match;
    const struct battle *battle = battle_of(match);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (board->fog_team != NO_TEAM && team_of(match, agent) != board->fog_team)
            continue;
        const uint32_t ink = style_of_hue(board_hue(board, agent), BRIGHT) | STYLE_BOLD;
        const bool walking = battle->walking && agent == battle->active;
        for (int32_t i = battle->steps_taken; walking && i < battle->route.count; i++)
            board_mark(board, battle->route.steps[i], ink, "o", NO_COLOUR);
        if (unit_of(match, agent)->hp > 0 && unit_of(match, agent)->has_goal)
            board_mark(board, battlefield_of(match)->recruits[agent].goal, ink,
                       team_of(match, agent) == ALLY ? "G" : "g", NO_COLOUR);
    }
}

/* The candidates of a pick, graded from 0 for the worst to 9 for the best. */
static void draw_grades(const struct board *board, const struct step *step)
{
    const struct candidate *first = &board->scene->log->candidates.items[step->candidates.first];
    const struct candidate *end = first + step->candidates.count;
    fix low = INT64_MAX, high = INT64_MIN;
    for (const struct candidate *candidate = first; candidate < end; candidate++)
        if (candidate->failed < 0) {
            low = fix_min(low, candidate->score);
            high = fix_max(high, candidate->score);
        }
    for (const struct candidate *candidate = first; candidate < end; candidate++) {
        const struct cell cell = {fix_int(candidate->at.x), fix_int(candidate->at.y)};
        if (!candidate->placed)
            continue;
        if (candidate->failed >= 0) {
            board_mark(board, cell, INK_FAINT, "-", NO_COLOUR);
            continue;
        }
        const fix grade = high > low ? (candidate->score - low) * 9 / (high - low) : 9;
        const enum hue hue = grade >= 7 ? HUE_GOOD : grade >= 4 ? HUE_WARNING : HUE_DANGER;
        const uint32_t style = candidate - first == step->winner ? style_of_badge(hue, BRIGHTEST)
                                                                 : style_of_hue(hue, BRIGHTEST);
        board_mark(board, cell, style, line_of("%d", (int32_t)grade).text, shade(hue, DARKEST));
    }
}

static void draw_scores(const struct board *board)
{
    const struct decision_log *log = board->scene->log;
    for (int32_t i = 0; log && board->fog_team == NO_TEAM && i < log->steps.count; i++)
        if (log->steps.items[i].candidates.count > 0)
            draw_grades(board, &log->steps.items[i]);
}

/* The unit that an overlay is about: in play, the person's chosen unit or else the active one. */
static int32_t subject_of(const struct board *board)
{
    const struct scene *scene = board->scene;
    int32_t agent = scene->selected;
    if (!scene->inspecting && board->choice.unit != NOBODY)
        agent = board->choice.unit;
    if (agent == NOBODY)
        agent = battle_of(board->match)->active;
    return (board->known & unit_bit(agent)) ? agent : NOBODY;
}

static void draw_throw(const struct board *board, int32_t agent, struct cell cell)
{
    if (!tactics_throw_fault(board->match, unit_of(board->match, agent)->at, cell))
        board_mark(board, cell, style_of_hue(HUE_GOOD, MIDDLE), "'", shade(HUE_GOOD, DARKEST));
}

static void for_each_shown(const struct board *board, int32_t agent,
                           void (*draw)(const struct board *board, int32_t agent, struct cell cell))
{
    const struct rect shown = board->shown;
    for (struct cell cell = {0, shown.y}; cell.y < shown.y + shown.height; cell.y++)
        for (cell.x = shown.x; cell.x < shown.x + shown.width; cell.x++)
            draw(board, agent, cell);
}

void tactics_draw_overlay(const struct board *board)
{
    const struct match *match = board->match;
    const int32_t overlay = board->scene->overlay, agent = subject_of(board);
    if (overlay == O_ROUTE)
        draw_route(board);
    if (overlay == O_SCORES)
        draw_scores(board);
    if (agent == NOBODY)
        return;
    const struct unit *unit = unit_of(match, agent);
    if (overlay == O_VIEW || overlay == O_THREAT)
        for_each_shown(board, agent, overlay == O_VIEW ? draw_view : draw_threat);
    else if (board->choosing && board->choice.armed)
        for_each_shown(board, agent, ability_of(match, agent) == SNIPE ? draw_view : draw_throw);
    else if (overlay == O_REACH || board->choosing)
        draw_reach(board, agent, unit->queued ? unit->energy : tactics_full_energy(match, agent));
}

static void draw_area(const struct board *board, struct cell middle, enum hue hue)
{
    for (struct cell cell = {0, middle.y - 1}; cell.y <= middle.y + 1; cell.y++)
        for (cell.x = middle.x - 1; cell.x <= middle.x + 1; cell.x++)
            board_mark(board, cell, style_of_hue(hue, BRIGHTEST) | STYLE_BOLD, "x",
                       shade(hue, DIM));
}

/* A step brightens whatever the cell is marked as. */
static void draw_step(const struct board *board, struct cell cell, uint32_t style)
{
    paint_cells(&board->field, board_rect(board, cell), tint_of(shade(HUE_CHALK, BRIGHTEST), 22));
    board_mark(board, cell, style, canvas_either(&board->field, "o", "●"), NO_COLOUR);
}

/* The step at which one of the forecast's shots is aimed; the first, if it comes before any. */
static struct cell struck_at(const struct plan *plan, int32_t shot)
{
    return plan->route.steps[int_max(0, plan->fire.shots[shot].steps - 1)];
}

void tactics_draw_plan(const struct board *board)
{
    const struct match *match = board->match;
    const struct plan *plan = &board->plan;
    const struct choice *choice = &board->choice;
    const struct cell home = unit_of(match, choice->unit)->at;
    const enum ability ability = ability_of(match, choice->unit);
    const uint32_t bright = style_of_hue(HUE_CHALK, BRIGHTEST) | STYLE_BOLD;
    if (choice->armed && !tactics_armed_fault(match, choice) && ability != SNIPE)
        draw_area(board, choice->cursor, ability == SMOKE ? HUE_SMOKE : HUE_BALL);
    else if (choice->armed ? !tactics_armed_fault(match, choice)
                           : is_opponent(match, choice->unit, plan->pointed) &&
                                 !tactics_aim_fault(match, choice->unit, plan->pointed))
        board_line(board, home, choice->cursor, bright);
    for (int32_t i = 0; i < plan->fire.count && plan->route.count > 0; i++)
        board_line(board, unit_of(match, plan->fire.shots[i].agent)->at, struck_at(plan, i),
                   style_of_hue(HUE_RIVAL, BRIGHTEST) | STYLE_BOLD);
    for (int32_t i = 0; i < plan->route.count; i++)
        draw_step(board, plan->route.steps[i], bright);
    for (int32_t i = 0; i < plan->fire.count && plan->route.count > 0; i++)
        board_mark(board, struck_at(plan, i), style_of_badge(HUE_RIVAL, BRIGHT), "*",
                   shade(HUE_RIVAL, BRIGHT));
}
