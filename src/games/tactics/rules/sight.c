#include "core/sight.h"
#include "games/tactics/rules/rules.h"

fix tactics_distance(struct cell a, struct cell b)
{
    return int_sqrt((uint64_t)squared_distance(a, b) << 32);
}

struct sightline {
    const struct match *match;
    struct cell from, to;
    struct cell bodies[UNIT_LIMIT];
    int32_t body_count;
};

static bool blocks(const void *context, struct cell cell)
{
    const struct sightline *line = context;
    const enum terrain terrain = terrain_at(line->match, cell);
    if (terrain == LOW_COVER)
        return !cells_touch(cell, line->from) && !cells_touch(cell, line->to);
    for (int32_t i = 0; i < line->body_count; i++)
        if (cell_equal(line->bodies[i], cell))
            return true;
    return terrain == WALL;
}

static bool is_in_cloud(const void *middle, struct cell cell)
{
    return cells_touch(*(const struct cell *)middle, cell);
}

/* Whether the line passes too far from a cloud to be worth walking. */
static bool misses_cloud(struct cell middle, struct cell from, struct cell to)
{
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    const int64_t aside = dx * (middle.y - from.y) - dy * (middle.x - from.x);
    const int64_t width = 2 * (int64_t)(int_abs(to.x - from.x) + int_abs(to.y - from.y));
    return aside > width || aside < -width || middle.x < int_min(from.x, to.x) - 1 ||
           middle.x > int_max(from.x, to.x) + 1 || middle.y < int_min(from.y, to.y) - 1 ||
           middle.y > int_max(from.y, to.y) + 1;
}

bool tactics_screens(struct cell middle, struct cell from, struct cell to)
{
    if (misses_cloud(middle, from, to))
        return false;
    return !cells_touch(from, to) && (cells_touch(middle, from) || cells_touch(middle, to) ||
                                      !sight_clear(from, to, is_in_cloud, &middle, NULL));
}

bool tactics_in_smoke(const struct match *match, struct cell cell)
{
    unit_set smokers = battle_of(match)->smokers;
    for (int32_t agent = 0; smokers; agent++, smokers >>= 1)
        if ((smokers & 1) && cells_touch(unit_of(match, agent)->gear.at, cell))
            return true;
    return false;
}

static bool is_wall(const void *match, struct cell cell)
{
    return terrain_at(match, cell) == WALL;
}

bool tactics_can_lob(const struct match *match, struct cell from, struct cell to)
{
    return !is_wall(match, to) && sight_clear(from, to, is_wall, match, NULL);
}

static bool is_smoked(const struct match *match, struct cell from, struct cell to,
                      struct cell *blocker)
{
    unit_set smokers = battle_of(match)->smokers;
    for (int32_t agent = 0; smokers; agent++, smokers >>= 1) {
        const struct cell middle = unit_of(match, agent)->gear.at;
        if (!(smokers & 1) || !tactics_screens(middle, from, to))
            continue;
        if (blocker)
            *blocker = middle;
        return true;
    }
    return false;
}

bool tactics_view(const struct match *match, int32_t agent, struct cell from, struct cell to,
                  unit_set bodies, struct cell *blocker)
{
    struct sightline line;
    line.match = match;
    line.from = from;
    line.to = to;
    line.body_count = 0;
    for (int32_t other = 0; bodies; other++, bodies >>= 1) {
        const struct cell at = unit_of(match, other)->at;
        if ((bodies & 1) && (at.x - from.x) * (at.x - to.x) <= 0 &&
            (at.y - from.y) * (at.y - to.y) <= 0)
            line.bodies[line.body_count++] = at;
    }
    return sight_clear(from, to, blocks, &line, blocker) &&
           (has_perk(match, agent, K_ALLY_GOGGLES) || !is_smoked(match, from, to, blocker));
}

bool tactics_covered(const struct match *match, struct cell at, struct cell from)
{
    const int64_t far = squared_distance(at, from);
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++) {
            const struct cell cell = {at.x + dx, at.y + dy};
            const int64_t along = dx * (from.x - at.x) + dy * (from.y - at.y);
            if (along <= 0 || terrain_at(match, cell) != LOW_COVER || cells_touch(cell, from))
                continue;
            /* Cover at its side faces 45 degrees either way, and at its corner 30. */
            if (dx && dy ? 2 * along * along >= 3 * far : 2 * along * along >= far)
                return true;
        }
    return false;
}

bool tactics_shielded(const struct match *match, int32_t agent, struct cell from, struct cell to)
{
    return !has_perk(match, agent, K_ALLY_HEAT_SIGHT) && tactics_covered(match, to, from);
}

bool tactics_can_hit(const struct match *match, int32_t agent, struct cell from, struct cell to,
                     unit_set bodies)
{
    return nearer_than(from, to, tactics_range(match, agent)) &&
           tactics_view(match, agent, from, to, bodies, NULL);
}

fix tactics_odds(const struct match *match, int32_t agent, struct cell from, struct cell to)
{
    const fix odds = tactics_accuracy(match, agent, tactics_distance(from, to));
    return tactics_shielded(match, agent, from, to) ? fix_mul(odds, FIX_ONE - match->knobs[K_COVER])
                                                    : odds;
}

bool tactics_team_sees(const struct match *match, int32_t team, struct cell cell)
{
    /* Whoever can shoot or be shot is seen, so no fire comes out of the fog. */
    const int32_t there = tactics_unit_at(match, cell);
    const fix least =
        fix_max(match->knobs[K_SIGHT], there == NOBODY ? 0 : tactics_range(match, there));
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        if (unit->hp > 0 && team_of(match, agent) == team &&
            nearer_than(unit->at, cell, fix_max(least, tactics_range(match, agent))) &&
            tactics_view(match, agent, unit->at, cell, 0, NULL))
            return true;
    }
    return false;
}

unit_set tactics_known(const struct match *match, int32_t team)
{
    unit_set known = tactics_living(match);
    for (int32_t agent = 0; team != NO_TEAM && agent < match->agent_count; agent++)
        if (match->knobs[K_FOG] && team_of(match, agent) != team && !unit_of(match, agent)->seen)
            known &= ~unit_bit(agent);
    return known;
}

void tactics_look_round(struct match *match)
{
    struct battle *battle = match->world;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct unit *unit = &battle->units[agent];
        const bool was_seen = unit->seen;
        unit->seen = unit->hp > 0 && tactics_team_sees(match, !team_of(match, agent), unit->at);
        if (unit->seen && !was_seen && unit->seen_tick < battle->phase_tick &&
            match->knobs[K_FOG] && match_tick(match) > 0) {
            match_event(match, E_SPOTTED, agent, NOBODY);
            /* A person's walk ends there, so that they can think again. */
            if (battle->walking && match_is_steered(match, battle->active) &&
                team_of(match, agent) != battle->phase)
                battle->route.count = battle->steps_taken;
        }
        if (unit->seen || was_seen)
            unit->seen_tick = match_tick(match);
        if (unit->seen)
            unit->seen_at = unit->at;
    }
}
