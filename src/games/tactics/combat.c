#include "core/sight.h"
#include "games/tactics/state.h"

const char *const tactics_classes[] = {"scout", "trooper", "sniper", NULL};

/* In hundredths of the knobs, which describe a trooper. */
struct build {
    int32_t health, energy, range, damage, falloff;
};

static const struct build builds[CLASS_COUNT] = {
    [SCOUT] = {75, 160, 80, 80, 100},
    [TROOPER] = {100, 100, 100, 100, 100},
    [SNIPER] = {67, 72, 150, 140, 60},
};

static const struct build *build_of(const struct match *match, int32_t agent)
{
    return &builds
        [match->knobs[K_CLASSES] ? battlefield_of(match)->recruits[agent].class : TROOPER];
}

static fix side_bonus(const struct match *match, int32_t agent, enum tactics_knob ally,
                      enum tactics_knob enemy)
{
    return match->knobs[team_of(match, agent) == ALLY ? ally : enemy];
}

static fix ally_bonus(const struct match *match, int32_t agent, enum tactics_knob knob)
{
    return team_of(match, agent) == ALLY ? match->knobs[knob] : 0;
}

int32_t tactics_full_hp(const struct match *match, int32_t agent)
{
    return int_max(1, fix_round(match->knobs[K_HEALTH] * build_of(match, agent)->health / 100 +
                                side_bonus(match, agent, K_ALLY_HEALTH, K_ENEMY_HEALTH)));
}

fix tactics_full_energy(const struct match *match, int32_t agent)
{
    return fix_min(match->knobs[K_STAMINA] * build_of(match, agent)->energy / 100 +
                       ally_bonus(match, agent, K_ALLY_STAMINA),
                   fix_of(ENERGY_LIMIT));
}

fix tactics_range(const struct match *match, int32_t agent)
{
    return match->knobs[K_RANGE] * build_of(match, agent)->range / 100 +
           ally_bonus(match, agent, K_ALLY_RANGE);
}

int32_t tactics_damage(const struct match *match, int32_t agent, enum fire_mode mode)
{
    const fix damage = match->knobs[K_DAMAGE] * build_of(match, agent)->damage / 100 +
                       side_bonus(match, agent, K_ALLY_DAMAGE, K_ENEMY_DAMAGE);
    const fix share = mode == ACTIVE ? FIX_ONE : match->knobs[K_INTERCEPT_DAMAGE];
    return int_max(0, fix_round(fix_mul(damage, share)));
}

static int64_t squared_distance(struct cell a, struct cell b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

fix tactics_distance(struct cell a, struct cell b)
{
    return int_sqrt((uint64_t)squared_distance(a, b) << 32);
}

/* The same as tactics_distance(a, b) < limit, without the root. */
static bool nearer_than(struct cell a, struct cell b, fix limit)
{
    return squared_distance(a, b) * FIX_ONE * FIX_ONE < limit * limit;
}

unit_set tactics_living(const struct match *match)
{
    unit_set living = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        living |= unit_of(match, agent)->hp > 0 ? unit_bit(agent) : 0;
    return living;
}

int32_t tactics_unit_at(const struct match *match, struct cell cell)
{
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (unit_of(match, agent)->hp > 0 && cell_equal(unit_of(match, agent)->at, cell))
            return agent;
    return NOBODY;
}

static bool touches(struct cell a, struct cell b)
{
    return int_abs(a.x - b.x) <= 1 && int_abs(a.y - b.y) <= 1;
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
        return !touches(cell, line->from) && !touches(cell, line->to);
    for (int32_t i = 0; i < line->body_count; i++)
        if (cell_equal(line->bodies[i], cell))
            return true;
    return terrain == WALL;
}

bool tactics_view(const struct match *match, struct cell from, struct cell to, unit_set bodies,
                  struct cell *blocker)
{
    struct sightline line;
    line.match = match;
    line.from = from;
    line.to = to;
    line.body_count = 0;
    for (int32_t agent = 0; bodies; agent++, bodies >>= 1) {
        const struct cell at = unit_of(match, agent)->at;
        if ((bodies & 1) && (at.x - from.x) * (at.x - to.x) <= 0 &&
            (at.y - from.y) * (at.y - to.y) <= 0)
            line.bodies[line.body_count++] = at;
    }
    return sight_clear(from, to, blocks, &line, blocker);
}

bool tactics_covered(const struct match *match, struct cell at, struct cell from)
{
    const int64_t far = squared_distance(at, from);
    for (int32_t dy = -1; dy <= 1; dy++)
        for (int32_t dx = -1; dx <= 1; dx++) {
            const struct cell cell = {at.x + dx, at.y + dy};
            const int64_t along = dx * (from.x - at.x) + dy * (from.y - at.y);
            if (along <= 0 || terrain_at(match, cell) != LOW_COVER || touches(cell, from))
                continue;
            /* Cover at its side faces 45 degrees either way, and at its corner 30. */
            if (dx && dy ? 2 * along * along >= 3 * far : 2 * along * along >= far)
                return true;
        }
    return false;
}

bool tactics_can_hit(const struct match *match, int32_t agent, struct cell from, struct cell to,
                     unit_set bodies)
{
    return nearer_than(from, to, tactics_range(match, agent)) &&
           tactics_view(match, from, to, bodies, NULL);
}

fix tactics_odds(const struct match *match, int32_t agent, struct cell from, struct cell to)
{
    const fix *knobs = match->knobs;
    const fix far =
        fix_min(fix_div(tactics_distance(from, to), tactics_range(match, agent)), FIX_ONE);
    const fix lost = fix_mul(knobs[K_FALLOFF] * build_of(match, agent)->falloff / 100, far);
    const fix accuracy =
        knobs[K_ACCURACY] + side_bonus(match, agent, K_ALLY_ACCURACY, K_ENEMY_ACCURACY);
    const fix odds = fix_clamp(fix_mul(accuracy, FIX_ONE - lost), 0, FIX_ONE);
    return tactics_covered(match, to, from) ? fix_mul(odds, FIX_ONE - knobs[K_COVER]) : odds;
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
            tactics_view(match, unit->at, cell, 0, NULL))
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
