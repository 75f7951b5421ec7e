/* What the engine asks of the world: its agents, the outcome, the hash, and what carries over. */
#include "games/tank/rules/rules.h"

#include <string.h>

struct agent_info tank_agent(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    const struct tank *tank = &battle->tanks[agent];
    return (struct agent_info){NULL, tank->team, tank->alive, tank_middle(tank)};
}

int32_t tank_next_alive(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    for (int32_t i = 0; i < battle->living_count; i++)
        if (battle->living[i] > agent && battle->tanks[battle->living[i]].alive)
            return battle->living[i];
    return NOBODY;
}

/* The headquarters matters most: losing it with the last enemy is still a loss. */
void tank_outcome(const struct match *match, struct outcome *outcome)
{
    const struct battle *battle = match->world;
    const struct maze *maze = match->data;
    outcome->score[DEFENDERS] = battle->score;
    outcome->score[ATTACKERS] = battle->deaths;
    if (battle->hq_hp == 0 || battle->lives == 0) {
        outcome->winner = ATTACKERS;
        outcome->why = battle->hq_hp == 0 ? "the headquarters fell" : "the last life was lost";
    } else if (battle->beaten == maze->enemies) {
        outcome->winner = DEFENDERS;
        outcome->why = "every enemy was destroyed";
    } else if (match_tick(match) >= fix_int(match->knobs[K_TIME_LIMIT]) * TICKS_PER_SECOND) {
        outcome->timed_out = true;
        outcome->why = "time ran out";
    } else {
        return;
    }
    outcome->over = true;
}

/* The state of an optional rule was first hashed only while that rule was on. */
static void hash_optional_rules(const struct match *match, struct hash *hash)
{
    const struct battle *b = match->world;
    /* A hash must not turn on a knob that can be edited in the tick at which it is checked. */
    if (match->knobs[K_ALARM_MS] || match_corrects(match, CORRECTED_ALARM_HASH))
        HASH_ADD_ALL(hash, b->alarm.until, b->alarm.intruder, b->alarm.shut_until,
                     b->alarm.armed_at);
    for (int32_t i = 0; i < b->shell_count; i++)
        if (b->shells[i].returning)
            hash_add(hash, i);
    if (match->knobs[K_PARTNER])
        hash_add(hash, b->tanks[match->agent_count - 1].return_at);
    for (int32_t i = 0; match_corrects(match, CORRECTED_STRICT_RELOAD) && i < b->living_count; i++)
        if (match_body(match, b->living[i]) != BODY_STANDARD)
            hash_add(hash, b->tanks[b->living[i]].cooled_at);
}

/* Most rows are as the map has them. */
static void hash_changed_cells(const uint8_t *terrain, const struct grid *map, struct hash *hash)
{
    for (int32_t row = 0; row < map->width * map->height; row += map->width) {
        if (memcmp(terrain + row, map->cells + row, (size_t)map->width) == 0)
            continue;
        for (int32_t i = row; i < row + map->width; i++)
            if (terrain[i] != map->cells[i])
                hash_add(hash, i * 256 + terrain[i]);
    }
}

void tank_hash(const struct match *match, struct hash *hash)
{
    const struct battle *b = match->world;
    const struct maze *maze = match->data;
    HASH_ADD_ALL(hash, b->entered, b->beaten, b->entry_at, b->gate, b->lives, b->deaths,
                 b->tanks[PLAYER].return_at, b->stars, b->score, b->hq_hp, b->frozen_until,
                 b->fortified_until, b->pickup.at.x, b->pickup.at.y, b->pickup.until,
                 b->pickup.gift, b->sideways_right, b->upright_up);
    for (int32_t i = 0; i < b->living_count; i++) {
        const struct tank *t = &b->tanks[b->living[i]];
        HASH_ADD_ALL(hash, b->living[i], t->x, t->y, t->shield_until, t->loaded_at, t->queued_at,
                     t->facing, t->travel, t->queued, t->slide, t->hull, t->hp, t->shells, t->still,
                     t->driving, t->carrier);
    }
    for (const struct shell *s = b->shells; s < b->shells + b->shell_count; s++)
        HASH_ADD_ALL(hash, s->at.x, s->at.y, s->progress, s->speed, s->fired_at, s->owner, s->way,
                     s->piercing);
    hash_changed_cells(tank_terrain(match), &maze->terrain, hash);
    hash_optional_rules(match, hash);
}

struct line tank_carry(const struct match *match)
{
    const struct battle *battle = match->world;
    const int32_t lives = battle->lives - fix_int(match->knobs[K_PARTNER]);
    return line_of("lives=%d stars=%d", int_max(1, lives), battle->stars);
}
