/* How a battle stands, and what each event costs a side: what futures are judged and told by. */
#include "games/tank/rules/rules.h"

enum { SIEGE_CELLS = 24 };

/* The cells that are left of the headquarters' wall. */
static int32_t wall_left(const struct field_view *view)
{
    int32_t count = 0;
    for (int32_t i = 0; i < 16; i++) {
        const struct cell cell = {view->maze->hq.x - 1 + i % 4, view->maze->hq.y - 1 + i / 4};
        count += (maze_cell(view, cell) & (BRICK | STEEL)) != 0;
    }
    return count;
}

/* From 0 for a tank far from the headquarters to 1 for one at its door. */
static fix nearness(const struct field_view *view, const struct tank *tank)
{
    const int32_t cells =
        int_max(0, SIEGE_CELLS - place_distance(tank_place(tank), view->maze->hq));
    return fix_of(cells * cells) / (SIEGE_CELLS * SIEGE_CELLS);
}

/* The defenders' lead, in the logarithm of their odds. The weights follow a regression on campaign
 * matches. */
static fix lead(const struct match *match)
{
    const struct field_view view = tank_view(match);
    const struct battle *battle = view.battle;
    fix siege = 0, guard = 0;
    int32_t armour = 0;
    for (int32_t i = 0; i < battle->living_count; i++) {
        const struct tank *tank = &battle->tanks[battle->living[i]];
        if (tank->team == DEFENDERS) {
            guard += nearness(&view, tank) / 4 + (tank->hp - 1) * FIX(0.5) +
                     (tank->shield_until > match_tick(match)) * FIX(0.05);
        } else {
            siege += nearness(&view, tank);
            armour += tank->hp - 1;
        }
    }
    const bool is_safe = battle->frozen_until > 0 || battle->fortified_until > 0;
    return FIX(0.3) + FIX(0.9) * int_min(battle->lives, 5) + FIX(0.05) * battle->lives -
           FIX(0.3) * int_min(battle->deaths, 5) -
           FIX(0.18) * (view.maze->enemies - battle->beaten) - FIX(0.03) * armour +
           FIX(0.05) * battle->stars + FIX(0.4) * (int_min(battle->hq_hp, 5) - 1) +
           FIX(0.15) * wall_left(&view) + guard - (is_safe ? siege / 2 : siege);
}

fix tank_standing(const struct match *match, int32_t team)
{
    struct outcome outcome = {.winner = NO_TEAM};
    tank_outcome(match, &outcome);
    if (outcome.over)
        return outcome.winner == NO_TEAM ? FIX_ONE / 2 : fix_flag(outcome.winner == team);
    /* An S-shaped curve that never quite flattens, so that a safe lead still tells moves apart. */
    const fix x = lead(match);
    const fix defenders = FIX_ONE / 2 + fix_div(x, fix_sqrt(FIX(3) + fix_mul(x, x))) / 2;
    return team == DEFENDERS ? defenders : FIX_ONE - defenders;
}

struct harm tank_harm(const struct match *match, const struct event *event)
{
    const int32_t team = tank_team(match->data, event->agent);
    switch (event->type) {
    case E_DEFLECTED:
        return (struct harm){"shoots at", event->target, event->agent, team, 0, NULL, NULL};
    case E_HIT:
        return (struct harm){"hits", event->target, event->agent, team, 1, "hit point", NULL};
    case E_DESTROYED:
        return (struct harm){event->args[1] == WAY_COUNT ? "bombs" : "shoots",
                             event->target,
                             event->agent,
                             team,
                             1,
                             "hit point",
                             "is destroyed"};
    case E_WALL_HIT:
        return (struct harm){"breaks the wall of", event->agent, HQ, DEFENDERS, 0, NULL, NULL};
    case E_HQ_HIT:
        return (struct harm){"hits", event->agent, HQ, DEFENDERS, 1, "hit point", NULL};
    case E_HQ_FELL:
        return (struct harm){"shoots", event->agent, HQ, DEFENDERS, 1, "hit point", "falls"};
    default:
        return (struct harm){0};
    }
}
