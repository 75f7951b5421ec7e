#include "games/tactics/draw.h"

void tactics_draw_reach(const struct board *board, const struct survey *survey)
{
    const char *free_glyph = canvas_either(&board->map, "+", "•");
    for (int32_t i = 1; i < survey->count; i++) {
        const struct spot *spot = &survey->spots[i];
        tactics_tint(board, spot->at, spot->watchers ? INK_RED : INK_CYAN,
                     spot->watchers ? "!" : free_glyph);
    }
}

/* Where the unit could shoot someone, and where they would be in cover. */
static void draw_view(const struct board *board, int32_t agent, struct cell cell)
{
    const struct cell from = unit_of(board->match, agent)->at;
    if (tactics_can_hit(board->match, agent, from, cell, board->known))
        tactics_tint(board, cell, INK_GREEN, tactics_covered(board->match, cell, from) ? "c" : "v");
}

/* How many of its opponents could fire on a cell. */
static void draw_threat(const struct board *board, int32_t agent, struct cell cell)
{
    const struct match *match = board->match;
    const unit_set bodies = board->known & ~unit_bit(agent);
    int32_t count = 0;
    for (int32_t other = 0; other < match->agent_count; other++)
        count += (bodies & unit_bit(other)) && is_opponent(match, agent, other) &&
                 tactics_can_hit(match, other, unit_of(match, other)->at, cell, bodies);
    if (count > 0)
        tactics_tint(board, cell, INK_RED, line_of("%d", int_min(count, 9)).text);
}

/* What is left of the active unit's walk, and the goals that the map has set. */
static void draw_route(const struct board *board)
{
    const struct match *match = board->match;
    const struct battle *battle = battle_of(match);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (board->viewer != NO_TEAM && team_of(match, agent) != board->viewer)
            continue;
        const uint32_t ink = tactics_ink(match, agent);
        const bool walking = battle->walking && agent == battle->active;
        for (int32_t i = battle->steps_taken; walking && i < battle->route.count; i++)
            tactics_tint(board, battle->route.steps[i], ink, "o");
        if (unit_of(match, agent)->hp > 0 && unit_of(match, agent)->has_goal)
            tactics_tint(board, battlefield_of(match)->recruits[agent].goal, ink,
                         team_of(match, agent) == ALLY ? "G" : "g");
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
        if (candidate->failed >= 0) {
            tactics_tint(board, cell, INK_FAINT, "-");
            continue;
        }
        const fix grade = high > low ? (candidate->score - low) * 9 / (high - low) : 9;
        const uint32_t ink = grade >= 7 ? INK_GREEN : grade >= 4 ? INK_YELLOW : INK_RED;
        tactics_tint(board, cell, ink | (candidate - first == step->winner ? STYLE_REVERSE : 0),
                     line_of("%d", (int32_t)grade).text);
    }
}

static void draw_scores(const struct board *board)
{
    const struct decision_log *log = board->scene->log;
    for (int32_t i = 0; log && board->viewer == NO_TEAM && i < log->steps.count; i++)
        if (log->steps.items[i].candidates.count > 0)
            draw_grades(board, &log->steps.items[i]);
}

/* In play, the person's chosen unit or else the active one. */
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
    if (overlay == O_REACH) {
        const struct unit *unit = unit_of(match, agent);
        const fix energy = unit->queued ? unit->energy : tactics_full_energy(match, agent);
        tactics_draw_reach(board, tactics_survey(match, agent, energy, board->known));
    }
    if (overlay != O_VIEW && overlay != O_THREAT)
        return;
    const struct rect shown = board->shown;
    for (struct cell cell = {0, shown.y}; cell.y < shown.y + shown.height; cell.y++)
        for (cell.x = shown.x; cell.x < shown.x + shown.width; cell.x++)
            (overlay == O_VIEW ? draw_view : draw_threat)(board, agent, cell);
}
