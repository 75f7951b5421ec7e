#include "games/tactics/think.h"

/* The unit itself. */

static fix own_hp(const struct think *t)
{
    return fix_of(self_of(t)->hp);
}

static fix own_energy(const struct think *t)
{
    return self_of(t)->energy;
}

static fix own_range(const struct think *t)
{
    const fix range = tactics_range(think_match(t), t->agent);
    think_ring(t, cell_centre(self_of(t)->at), range);
    return range;
}

static fix halted(const struct think *t)
{
    return fix_flag(self_of(t)->halted);
}

static fix shot_taken(const struct think *t)
{
    return fix_flag(self_of(t)->fired);
}

static fix has_walked(const struct think *t)
{
    return fix_flag(self_of(t)->walked);
}

static fix own_walk(const struct think *t)
{
    return fix_flag(battle_of(think_match(t))->walking);
}

static fix own_aim(const struct think *t)
{
    return fix_flag(self_of(t)->aim.target != NOBODY);
}

static fix goal_ahead(const struct think *t)
{
    if (self_of(t)->has_goal)
        think_mark(t, MARK_POINT, cell_centre(objective_cell(t, PLACE_GOAL)), (struct vec3){0});
    return fix_flag(self_of(t)->has_goal);
}

static fix advancing(const struct think *t)
{
    return t->knobs[K_ADVANCE];
}

static fix after_flag(const struct think *t)
{
    return fix_flag(wants_flag(t));
}

static fix posted(const struct think *t)
{
    return fix_flag(battlefield_of(think_match(t))->recruits[t->agent].guard);
}

static fix wounds(const struct think *t)
{
    return fix_of(self_of(t)->full_hp - self_of(t)->hp);
}

static fix nearest_distance(const struct think *t)
{
    const struct match *match = think_match(t);
    fix least = VALUE_FAR;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (is_opponent(match, t->agent, other))
            least = fix_min(least, tactics_distance(self_of(t)->at, unit_of(match, other)->at));
    think_ring(t, cell_centre(self_of(t)->at), t->knobs[K_ALERT]);
    return least;
}

/* Everyone else who stands in the way of a shot. */
static unit_set others(const struct think *t)
{
    return tactics_living(think_match(t)) & ~unit_bit(t->agent);
}

/* Marks the line as far as it gets. */
static bool look(const struct think *t, struct cell from, struct cell to)
{
    struct cell end = to;
    const bool clear = tactics_view(think_match(t), from, to, others(t), &end);
    think_mark(t, MARK_LINE, cell_centre(from), cell_centre(end));
    if (!clear)
        think_mark(t, MARK_POINT, cell_centre(end), (struct vec3){0});
    return clear;
}

/* The other side's active unit. */

static fix opponent_active(const struct think *t)
{
    return fix_flag(runner_of(t) != NOBODY);
}

static fix runner_moving(const struct think *t)
{
    const int32_t runner = runner_of(t);
    if (runner == NOBODY)
        return 0;
    think_ring(t, cell_centre(objective_cell(t, runner)), FIX_ONE);
    return fix_flag(tactics_moving(think_match(t), runner));
}

static fix runner_shooting(const struct think *t)
{
    const int32_t runner = runner_of(t);
    return fix_flag(runner != NOBODY && unit_of(think_match(t), runner)->aim.target != NOBODY);
}

static fix runner_in_view(const struct think *t)
{
    const int32_t runner = runner_of(t);
    return fix_flag(runner != NOBODY && look(t, self_of(t)->at, objective_cell(t, runner)));
}

static fix runner_distance(const struct think *t)
{
    const int32_t runner = runner_of(t);
    if (runner == NOBODY)
        return VALUE_FAR;
    think_mark(t, MARK_LINE, cell_centre(self_of(t)->at), cell_centre(objective_cell(t, runner)));
    return tactics_distance(self_of(t)->at, objective_cell(t, runner));
}

/* A candidate that is an opponent or a place. */

static fix distance(const struct think *t)
{
    return tactics_distance(self_of(t)->at, objective_cell(t, t->candidate));
}

static fix in_view(const struct think *t)
{
    return fix_flag(look(t, self_of(t)->at, objective_cell(t, t->candidate)));
}

static fix assigned(const struct think *t)
{
    return fix_flag(t->candidate >= PLACE_FLAG);
}

/* What a shot from a cell should bring: hit points taken, and the share of a kill that is. */
struct prospect {
    fix damage, kill;
};

static struct prospect prospect(const struct think *t, struct cell from, int32_t target)
{
    const struct match *match = think_match(t);
    const struct unit *victim = unit_of(match, target);
    const int32_t taken = int_min(tactics_damage(match, t->agent, ACTIVE), victim->hp);
    const fix damage = taken * tactics_odds(match, t->agent, from, victim->at);
    return (struct prospect){damage, damage / victim->hp};
}

static fix likely_damage(const struct think *t)
{
    return prospect(t, self_of(t)->at, t->candidate).damage;
}

static fix likely_kill(const struct think *t)
{
    return prospect(t, self_of(t)->at, t->candidate).kill;
}

static fix on_own_flag(const struct think *t)
{
    const struct match *match = think_match(t);
    return fix_flag(team_of(match, t->candidate) == attacker_of(match) &&
                    terrain_at(match, unit_of(match, t->candidate)->at) == FLAG);
}

/* The objective that was picked. */

static struct cell quarry(const struct think *t)
{
    return objective_cell(t, t->picked[SLOT_OBJECTIVE]);
}

static fix quarry_range(const struct think *t)
{
    think_mark(t, MARK_LINE, cell_centre(self_of(t)->at), cell_centre(quarry(t)));
    return tactics_distance(self_of(t)->at, quarry(t));
}

static fix quarry_seen(const struct think *t)
{
    return fix_flag(look(t, self_of(t)->at, quarry(t)));
}

/* A candidate that is a cell. */

static const struct spot *here(const struct think *t)
{
    return spot_of(t, t->candidate);
}

static fix walk(const struct think *t)
{
    return here(t)->cost;
}

static fix chosen_walk(const struct think *t)
{
    if (t->picked[SLOT_CELL] < 0)
        return 0;
    const struct spot *spot = spot_of(t, t->picked[SLOT_CELL]);
    think_mark(t, MARK_POINT, cell_centre(spot->at), (struct vec3){0});
    return spot->cost;
}

static fix occupied(const struct think *t)
{
    return fix_flag(tactics_unit_at(think_match(t), here(t)->at) != NOBODY);
}

static fix quarry_distance(const struct think *t)
{
    return tactics_distance(here(t)->at, quarry(t));
}

static fix quarry_in_view(const struct think *t)
{
    return fix_flag(look(t, here(t)->at, quarry(t)));
}

static struct prospect best_prospect(const struct think *t)
{
    const struct match *match = think_match(t);
    const unit_set bodies = others(t);
    struct prospect best = {0};
    for (int32_t other = 0; other < match->agent_count; other++) {
        if (!is_opponent(match, t->agent, other) ||
            !tactics_can_hit(match, t->agent, here(t)->at, unit_of(match, other)->at, bodies))
            continue;
        const struct prospect next = prospect(t, here(t)->at, other);
        best = (struct prospect){fix_max(best.damage, next.damage), fix_max(best.kill, next.kill)};
    }
    return best;
}

static fix best_damage(const struct think *t)
{
    return best_prospect(t).damage;
}

static fix best_kill(const struct think *t)
{
    return best_prospect(t).kill;
}

static fix harm_on_way(const struct think *t)
{
    return here(t)->harm;
}

/* What an opponent could do to the cell in its phase: a full shot if it has one from where it is,
 * and less the more of its energy it would need to come within range. */
static fix menace(const struct think *t, int32_t other)
{
    const struct match *match = think_match(t);
    const fix damage = fix_of(tactics_damage(match, other, ACTIVE));
    if (here(t)->watchers & unit_bit(other))
        return damage;
    const fix energy = tactics_full_energy(match, other);
    const fix gap =
        tactics_distance(unit_of(match, other)->at, here(t)->at) - tactics_range(match, other);
    return fix_mul(damage, fix_clamp(fix_div(energy - gap, energy), 0, FIX_ONE)) * 3 / 5;
}

static fix harm_there(const struct think *t)
{
    const struct match *match = think_match(t);
    fix harm = 0;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (is_opponent(match, t->agent, other))
            harm += menace(t, other);
    return harm;
}

static fix harm_saved(const struct think *t)
{
    const struct match *match = think_match(t);
    fix harm = 0;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (is_opponent(match, t->agent, other) &&
            tactics_covered(match, here(t)->at, unit_of(match, other)->at))
            harm += menace(t, other);
    return fix_mul(harm, t->knobs[K_COVER]);
}

static fix to_go(const struct think *t)
{
    return here(t)->to_go;
}

static fix overdue(const struct think *t)
{
    return here(t)->to_go * battle_of(think_match(t))->quiet_turns;
}

/* The pace that it must keep up to be at the flag in time, if that is its side's task. */
static fix pace_needed(const struct think *t)
{
    const struct match *match = think_match(t);
    const int32_t turns_left = int_max(1, tactics_last_turn(match) - battle_of(match)->turn);
    return wants_flag(t) ? here(t)->to_go / turns_left : 0;
}

static fix takes_flag(const struct think *t)
{
    return fix_flag(wants_flag(t) && terrain_at(think_match(t), here(t)->at) == FLAG);
}

const struct sense tactics_senses[] = {
    {"own_hp", own_hp, AS_WHOLE("hp")},
    {"own_energy", own_energy, AS_NUMBER("energy")},
    {"own_range", own_range, AS_NUMBER("cells")},
    {"halted", halted, AS_FLAG},
    {"shot_taken", shot_taken, AS_FLAG},
    {"has_walked", has_walked, AS_FLAG},
    {"own_walk", own_walk, AS_FLAG},
    {"own_aim", own_aim, AS_FLAG},
    {"goal_ahead", goal_ahead, AS_FLAG},
    {"advancing", advancing, AS_FLAG},
    {"after_flag", after_flag, AS_FLAG},
    {"posted", posted, AS_FLAG},
    {"wounds", wounds, AS_WHOLE("hp lost")},
    {"nearest_distance", nearest_distance, AS_DISTANCE("cells away", "no opponent is left")},
    {"opponent_active", opponent_active, AS_FLAG},
    {"runner_moving", runner_moving, AS_FLAG},
    {"runner_shooting", runner_shooting, AS_FLAG},
    {"runner_in_view", runner_in_view, AS_FLAG},
    {"runner_distance", runner_distance, AS_DISTANCE("cells away", "nobody is active")},
    {"distance", distance, AS_NUMBER("cells away")},
    {"in_view", in_view, AS_FLAG},
    {"assigned", assigned, AS_FLAG},
    {"likely_damage", likely_damage, AS_NUMBER("hp")},
    {"likely_kill", likely_kill, AS_NUMBER("of a kill")},
    {"on_own_flag", on_own_flag, AS_FLAG},
    {"quarry_range", quarry_range, AS_NUMBER("cells away")},
    {"quarry_seen", quarry_seen, AS_FLAG},
    {"walk", walk, AS_NUMBER("energy away")},
    {"chosen_walk", chosen_walk, AS_NUMBER("energy away")},
    {"occupied", occupied, AS_FLAG},
    {"quarry_distance", quarry_distance, AS_NUMBER("cells away")},
    {"quarry_in_view", quarry_in_view, AS_FLAG},
    {"best_damage", best_damage, AS_NUMBER("hp")},
    {"best_kill", best_kill, AS_NUMBER("of a kill")},
    {"harm_on_way", harm_on_way, AS_NUMBER("hp lost")},
    {"harm_there", harm_there, AS_NUMBER("hp at risk")},
    {"harm_saved", harm_saved, AS_NUMBER("hp saved")},
    {"to_go", to_go, AS_NUMBER("cells to go")},
    {"overdue", overdue, AS_NUMBER("cell-turns")},
    {"pace_needed", pace_needed, AS_NUMBER("cells a turn")},
    {"takes_flag", takes_flag, AS_FLAG},
    {0},
};
