/* The chosen unit, and what the person's next key would do with it. */
#include "games/tactics/draw/draw.h"

enum { ENERGY_BAR_WIDTH = 8, ONE_ROW_WIDTH = 70 };

static struct line list_shooters(const struct match *match, const struct forecast *fire)
{
    struct line line = {""};
    for (int32_t i = 0; i < int_min(fire->count, 3); i++)
        line_add(&line, " %s", tactics_label(match, fire->shots[i].agent).text);
    line_add(&line, "%s", fire->count > 3 ? "..." : "");
    return line;
}

/* Whether low cover faces every opponent that could fire on the cell, and there is one. */
static bool is_sheltered(const struct board *board, struct cell at)
{
    const unit_set threats = tactics_threats(board->match, board->choice.unit, at, board->known);
    for (EACH_UNIT(other, threats))
        if (!tactics_covered(board->match, at, unit_of(board->match, other)->at))
            return false;
    return threats;
}

static struct line advise_walk(const struct board *board)
{
    const struct plan *plan = &board->plan;
    if (!plan->walkable)
        return line_of("Nobody can walk there.");
    if (plan->route.count == 0)
        return line_of("Out of reach.  c: cursor back  Tab: next unit  e: end phase");
    struct line line = line_of("Space: walk%s. ", plan->route.whole ? "" : " part way");
    if (plan->fire.count > 0)
        line_add(&line, "Shot at by%s at *.", list_shooters(board->match, &plan->fire).text);
    else
        line_add(&line, "No %senemy fires on the way.", board->fog_team == NO_TEAM ? "" : "seen ");
    if (plan->waits > 0)
        line_add(&line, " Wait (.) %s first: %s.",
                 plan->waits == 1 ? "once" : line_of("%d times", plan->waits).text,
                 plan->fire_after_waits.harm > 0 ? "less fire" : "no hit");
    else if (tactics_doom(board->match, board->choice.unit, plan->stand) > 0)
        line_add(&line, " Do not stay there!");
    else if (is_sheltered(board, plan->stand))
        line_add(&line, " In cover.");
    else if (tactics_has_shot(board->match, board->choice.unit))
        line_add(&line, "  f: shoot first");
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
                   tactics_shielded(match, agent, from, victim->at) ? " (in cover)" : "",
                   damage >= victim->hp ? "to kill"
                                        : line_of("for %d of its %d hp", damage, victim->hp).text);
}

static struct line advise_grenade(const struct board *board)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit, flash = tactics_damage(match, agent, FLASH);
    const int32_t blast = tactics_damage(match, agent, BLAST);
    for (EACH_UNIT(own, board->known & squad_of(match, team_of(match, agent))))
        if (cells_touch(unit_of(match, own)->at, board->choice.cursor))
            return line_of("Your own %s is in the square!  arrows: move it   Space: throw anyway",
                           tactics_label(match, own).text);
    if (has_perk(match, agent, K_ALLY_SHORT_FUSE))
        return line_of("Space: throw. All in the square lose %d hp at once.", flash + blast);
    return line_of("Space: throw. All in the square lose %s%d after their phase.",
                   flash > 0 ? line_of("%d hp now, and ", flash).text : "", blast);
}

static struct line advise_ability(const struct board *board)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit;
    const enum ability ability = ability_of(match, agent);
    const char *fault = tactics_armed_fault(match, &board->choice);
    if (fault)
        return line_of("No %s: %s.  g: put it away", tactics_abilities[ability], fault);
    if (ability == SMOKE)
        return line_of("Space: throw smoke. %s shoots into or through it %s.",
                       has_perk(match, agent, K_ALLY_GOGGLES) ? "No enemy" : "Nobody",
                       has_perk(match, agent, K_ALLY_THICK_SMOKE) ? "for two turns"
                                                                  : "until your next phase");
    if (ability == SNIPE)
        return line_of(
            "Space: a sure %d after their phase, unless it hides or hits you. No walking.",
            tactics_damage(match, agent, SNIPED));
    return advise_grenade(board);
}

static struct line advise_standing(const struct board *board)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit;
    const struct unit *unit = unit_of(match, agent);
    const int32_t doom = tactics_doom(match, agent, unit->at);
    const struct word label = tactics_label(match, agent);
    if (doom > 0)
        return line_of("%s will lose %d hp if it stays here.  %s", label.text, doom,
                       board->choice.warned ? "e: end the phase anyway"
                                            : "Leave the blast, or the sniper's view.");
    if (board->choice.warned)
        return line_of("%s still has a shot.  Space: aim   e: end the phase anyway", label.text);
    return line_of("%s%sTab: next unit   e: end phase",
                   tactics_has_shot(board->match, board->choice.unit) ? "Space: aim   " : "",
                   unit->energy >= FIX_ONE ? "arrows: plan a walk   " : "");
}

static struct line advise_choice(const struct board *board)
{
    const struct match *match = board->match;
    const int32_t agent = board->choice.unit, other = board->plan.pointed;
    if (board->choice.armed)
        return advise_ability(board);
    if (other == NOBODY)
        return advise_walk(board);
    if (other == agent)
        return advise_standing(board);
    if (is_opponent(match, agent, other))
        return advise_shot(board, other);
    return line_of(tactics_is_ready(match, board->scene->viewer, other) ? "Space: choose %s"
                                                                        : "%s stands there.",
                   tactics_label(match, other).text);
}

struct line tactics_advice(const struct board *board)
{
    const struct match *match = board->match;
    const struct viewer viewer = board->scene->viewer;
    const enum pace pace = tactics_pace(match);
    if (match->head->over || viewer.agent == NOBODY)
        return (struct line){""};
    if (board->choosing)
        return advise_choice(board);
    if (viewer_holds(viewer, battle_of(match)->active))
        return line_of("%s", battle_of(match)->walking ? ".: stop here" : "");
    if (pace == PACE_PERSON || pace == PACE_OWN_ORDER)
        return line_of("Another player is moving.");
    if (battle_of(match)->phase != viewer.team)
        return line_of("Your units fire by themselves at an enemy on the move.  Space: skip ahead");
    return (struct line){""};
}

static int32_t draw_ability(const struct board *board, const struct canvas *canvas, int32_t x,
                            int32_t y, int32_t agent)
{
    const struct match *match = board->match;
    const char *name = tactics_abilities[ability_of(match, agent)];
    const int32_t turns = tactics_recharge(match, agent);
    const fix cost = tactics_gear_cost(match, agent);
    if (turns > 0)
        return canvas_printf(canvas, x, y, INK_FAINT, "%s in %d turn%s", name, turns,
                             turns == 1 ? "" : "s");
    return canvas_printf(
        canvas, x, y,
        tactics_gear_fault(match, agent) ? INK_FAINT
        : board->choice.armed            ? INK_GREEN | STYLE_REVERSE
                                         : INK_GREEN,
        "%s%s (%s energy)", board->choosing ? "g: " : "", name,
        cost > 0 || ability_of(match, agent) != SNIPE ? fix_text_rounded(cost, 1).text : "all");
}

int32_t tactics_draw_gauge(const struct board *board, const struct canvas *canvas)
{
    const struct match *match = board->match;
    const int32_t agent = board->choosing ? board->choice.unit : battle_of(match)->active;
    const int32_t second_row = canvas->width < ONE_ROW_WIDTH;
    if (match->head->over || !(board->known & unit_bit(agent)))
        return 1 + second_row;
    const struct unit *unit = unit_of(match, agent);
    const fix left = unit->energy - board->plan.route.cost;
    int32_t x =
        canvas_printf(canvas, 0, 0, ink_of_hue(board_hue(board, agent)) | STYLE_BOLD, "%s %-7s",
                      tactics_label(match, agent).text, class_name_of(match, agent));
    x = canvas_text(canvas, x, 0, INK_PLAIN, " energy ");
    canvas_bar(canvas, x, 0, ENERGY_BAR_WIDTH, INK_GREEN, left,
               fix_max(tactics_full_energy(match, agent), unit->energy));
    const struct line energy = line_of("%s%s", fix_text_rounded(left, 1).text,
                                       board->plan.route.count > 0 ? " after" : "");
    x = canvas_printf(canvas, x + ENERGY_BAR_WIDTH, 0, INK_PLAIN, " %-11s", energy.text);
    x = canvas_text(canvas, second_row ? 0 : x, second_row, unit->fired ? INK_FAINT : INK_GREEN,
                    unit->fired ? "shot taken  " : "shot ready  ");
    if (match->knobs[K_ABILITIES])
        draw_ability(board, canvas, x, second_row, agent);
    return 1 + second_row;
}
