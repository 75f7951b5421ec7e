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

fix tactics_odds(const struct match *match, int32_t agent, struct cell from, struct cell to)
{
    const fix odds = tactics_accuracy(match, agent, tactics_distance(from, to));
    return tactics_shielded(match, agent, from, to) ? fix_mul(odds, FIX_ONE - match->knobs[K_COVER])
                                                    : odds;
}

/* A team's living units, and how far each sees. */
struct lookouts {
    unit_set units;
    fix sights[UNIT_LIMIT];
};

static void post_lookouts(const struct match *match, int32_t team, struct lookouts *lookouts)
{
    lookouts->units = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (unit_of(match, agent)->hp > 0 && team_of(match, agent) == team) {
            lookouts->units |= unit_bit(agent);
            lookouts->sights[agent] = fix_max(match->knobs[K_SIGHT], tactics_range(match, agent));
        }
}

/* Whoever can shoot or be shot is seen, so no fire comes out of the fog. `there` may be NOBODY. */
static bool is_seen(const struct match *match, const struct lookouts *lookouts, struct cell cell,
                    int32_t there)
{
    const fix least = there == NOBODY ? 0 : tactics_range(match, there);
    for (EACH_UNIT(agent, lookouts->units)) {
        const struct cell post = unit_of(match, agent)->at;
        if (nearer_than(post, cell, fix_max(least, lookouts->sights[agent])) &&
            tactics_view(match, agent, post, cell, 0, NULL))
            return true;
    }
    return false;
}

bool tactics_team_sees(const struct match *match, int32_t team, struct cell cell)
{
    struct lookouts lookouts;
    post_lookouts(match, team, &lookouts);
    return is_seen(match, &lookouts, cell, tactics_unit_at(match, cell));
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
    struct lookouts lookouts[2];
    post_lookouts(match, ALLY, &lookouts[ALLY]);
    post_lookouts(match, ENEMY, &lookouts[ENEMY]);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        struct unit *unit = &battle->units[agent];
        const bool was_seen = unit->seen;
        unit->seen =
            unit->hp > 0 && is_seen(match, &lookouts[!team_of(match, agent)], unit->at, agent);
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
