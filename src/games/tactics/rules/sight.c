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

static inline bool blocks(const void *context, struct cell cell)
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

/* How far the line between two cells passes inside the square of cells within `radius` of `middle`,
 * in no fixed unit: 0 if it touches only a corner, and less if it misses. */
static inline int64_t overlap(struct cell middle, int32_t radius, struct cell from, struct cell to)
{
    if (middle.x < int_min(from.x, to.x) - radius || middle.x > int_max(from.x, to.x) + radius ||
        middle.y < int_min(from.y, to.y) - radius || middle.y > int_max(from.y, to.y) + radius)
        return -1;
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    const int64_t aside = dx * (middle.y - from.y) - dy * (middle.x - from.x);
    return (2 * radius + 1) * (fix_abs(dx) + fix_abs(dy)) - 2 * fix_abs(aside);
}

bool tactics_screens(struct cell middle, struct cell from, struct cell to)
{
    return overlap(middle, 1, from, to) > 0 && !cells_touch(from, to);
}

bool tactics_in_smoke(const struct match *match, struct cell cell)
{
    for (EACH_UNIT(agent, battle_of(match)->smokers))
        if (cells_touch(unit_of(match, agent)->gear.at, cell))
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
    for (EACH_UNIT(agent, battle_of(match)->smokers)) {
        const struct cell middle = unit_of(match, agent)->gear.at;
        if (!tactics_screens(middle, from, to))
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
    for (EACH_UNIT(other, bodies)) {
        const struct cell at = unit_of(match, other)->at;
        if (overlap(at, 0, from, to) >= 0 && !cell_equal(at, from) && !cell_equal(at, to))
            line.bodies[line.body_count++] = at;
    }
    return sight_clear(from, to, blocks, &line, blocker) &&
           (has_perk(match, agent, K_ALLY_GOGGLES) || !is_smoked(match, from, to, blocker));
}

bool tactics_covered(const struct match *match, struct cell at, struct cell from)
{
    for (uint32_t points = cover_round(match, at); points; points &= points - 1) {
        const struct cell step = compass_step(__builtin_ctz(points));
        const int64_t along = step.x * (from.x - at.x) + step.y * (from.y - at.y);
        /* Cover at its side faces 45 degrees either way, and at its corner 30. */
        if (along > 0 &&
            2 * along * along >= (step.x && step.y ? 3 : 1) * squared_distance(at, from) &&
            !cells_touch((struct cell){at.x + step.x, at.y + step.y}, from))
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

unit_set tactics_threats(const struct match *match, int32_t agent, struct cell cell, unit_set known)
{
    unit_set threats = known & squad_of(match, !team_of(match, agent));
    for (EACH_UNIT(other, threats))
        if (!tactics_can_hit(match, other, unit_of(match, other)->at, cell,
                             known & ~unit_bit(agent)))
            threats &= ~unit_bit(other);
    return threats;
}

fix tactics_odds(const struct match *match, int32_t agent, struct cell from, struct cell to)
{
    const fix odds = tactics_accuracy(match, agent, tactics_distance(from, to));
    return tactics_shielded(match, agent, from, to) ? fix_mul(odds, FIX_ONE - match->knobs[K_COVER])
                                                    : odds;
}

/* Whoever can shoot or be shot is seen, so no fire comes out of the fog. `there` may be NOBODY. */
static bool sees_through_fog(const struct match *match, int32_t agent, struct cell cell,
                             int32_t there)
{
    const struct cell post = unit_of(match, agent)->at;
    const fix sight = fix_max(match->knobs[K_SIGHT], tactics_range(match, agent));
    return nearer_than(post, cell,
                       there == NOBODY ? sight : fix_max(sight, tactics_range(match, there))) &&
           tactics_view(match, agent, post, cell, 0, NULL);
}

bool tactics_team_sees(const struct match *match, int32_t team, struct cell cell)
{
    const unit_set lookouts = tactics_living(match) & squad_of(match, team);
    const int32_t there = tactics_unit_at(match, cell);
    for (EACH_UNIT(agent, lookouts))
        if (sees_through_fog(match, agent, cell, there))
            return true;
    return false;
}

bool tactics_knows(const struct match *match, int32_t team, int32_t agent)
{
    const struct unit *unit = unit_of(match, agent);
    /* The fallen lie where all can see them. */
    if (unit->hp == 0)
        return !unit->forgotten;
    return unit->seen || team == NO_TEAM || team == team_of(match, agent) || !match->knobs[K_FOG];
}

unit_set tactics_known(const struct match *match, int32_t team)
{
    unit_set known = tactics_living(match);
    for (EACH_UNIT(agent, known))
        if (!tactics_knows(match, team, agent))
            known &= ~unit_bit(agent);
    return known;
}

/* Forgets the sightings of whoever has moved, and all of them if the smoke or a knob has changed.
 */
static void renew_sightings(const struct match *match, struct sightings *kept)
{
    const fix *knobs = match->knobs;
    const unit_set smokers = battle_of(match)->smokers;
    bool is_stale = kept->sight != knobs[K_SIGHT] || kept->range != knobs[K_RANGE] ||
                    kept->ally_range != knobs[K_ALLY_RANGE] || kept->smokers != smokers;
    unit_set moved = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        struct sighting *sighting = &kept->of[agent];
        is_stale |= (smokers & unit_bit(agent)) && !cell_equal(sighting->cloud, unit->gear.at);
        moved |= cell_equal(sighting->at, unit->at) ? 0 : unit_bit(agent);
        sighting->at = unit->at;
        sighting->cloud = unit->gear.at;
    }
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        kept->of[agent].tried &= is_stale || (moved & unit_bit(agent)) ? 0 : ~moved;
        kept->of[agent].seers &= kept->of[agent].tried;
    }
    kept->sight = knobs[K_SIGHT];
    kept->range = knobs[K_RANGE];
    kept->ally_range = knobs[K_ALLY_RANGE];
    kept->smokers = smokers;
}

static bool is_seen(const struct match *match, int32_t agent, unit_set lookouts,
                    struct sighting *sighting)
{
    for (EACH_UNIT(other, sighting->seers & lookouts ? 0 : lookouts & ~sighting->tried)) {
        sighting->tried |= unit_bit(other);
        if (sees_through_fog(match, other, sighting->at, agent))
            sighting->seers |= unit_bit(other);
    }
    return sighting->seers & lookouts;
}

void tactics_look_round(struct match *match)
{
    struct battle *battle = match->world;
    struct sightings *kept = &((struct workspace *)match->scratch)->sightings;
    const unit_set living = tactics_living(match);
    renew_sightings(match, kept);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct unit *unit = &battle->units[agent];
        const bool was_seen = unit->seen;
        unit->seen =
            unit->hp > 0 && is_seen(match, agent, living & ~squad_of(match, team_of(match, agent)),
                                    &kept->of[agent]);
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
