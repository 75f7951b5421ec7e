/* What the engine reads from the world: who is where, who has won, and the hash. */
#include "games/seek/rules/rules.h"

struct agent_info seek_agent(const struct match *match, int32_t agent)
{
    const struct body *body = seek_body(match, agent);
    const char *kind = agent == TARGET ? "target" : NULL;
    return (struct agent_info){kind, agent != TARGET, body->present, vec3_of(body->at)};
}

static bool all_at_rest(const struct match *match)
{
    for (int32_t agent = TARGET + 1; agent < match->agent_count; agent++)
        if (!seek_body(match, agent)->arrived)
            return false;
    return seek_body(match, TARGET)->speed == 0;
}

/* An outside program does not count as a person: its match must end by itself. */
static bool has_person(const struct match *match)
{
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (match->person[agent])
            return true;
    return false;
}

void seek_outcome(const struct match *match, struct outcome *outcome)
{
    const struct yard *yard = match->world;
    const int32_t seconds = match_tick(match) / TICKS_PER_SECOND;
    const bool late = seconds >= fix_int(match->knobs[K_TIME_LIMIT]);
    outcome->score[0] = (match->knobs[K_DEADLY] ? seconds : 0) + WRECK_POINTS * yard->wrecks +
                        GEM_POINTS * yard->collected + ESCAPE_POINTS * yard->escaped;
    if (yard->escaped) {
        outcome->over = true;
        outcome->winner = 0;
        outcome->why = "the target escaped with the gems";
    } else if (match->knobs[K_DEADLY]) {
        const bool caught = !yard->bodies[TARGET].present;
        outcome->over = caught || late;
        outcome->winner = outcome->over ? caught : NO_TEAM;
        outcome->why = caught ? "the target was caught" : "the target outlasted the hunt";
    } else if (!has_person(match)) {
        const bool at_rest = all_at_rest(match);
        outcome->over = at_rest || late;
        outcome->timed_out = late && !at_rest;
        outcome->why = at_rest ? "the tank has arrived" : "time is up";
    }
}

void seek_hash(const struct match *match, struct hash *hash)
{
    const struct yard *yard = match->world;
    hash_add(hash, yard->dash_end_tick);
    hash_add(hash, yard->dash_ready_tick);
    hash_add(hash, yard->wrecks);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct body *body = &yard->bodies[agent];
        hash_add(hash, body->present);
        hash_add(hash, body->arrived);
        hash_add(hash, body->gate);
        hash_add(hash, body->entry_tick);
        hash_add(hash, body->order_tick);
        hash_add_vec2(hash, body->at);
        hash_add(hash, body->heading);
        hash_add(hash, body->speed);
        hash_add_vec2(hash, body->velocity);
    }
    /* The state of an optional rule is hashed only while its knob is on. */
    if (match->knobs[K_SHIELDS])
        hash_add(hash, yard->shields_lost);
    if (match->knobs[K_DECOY_MS])
        HASH_ADD_ALL(hash, yard->decoy.x, yard->decoy.y, yard->decoy_end_tick);
    if (!seek_has_gems(match))
        return;
    HASH_ADD_ALL(hash, yard->collected, yard->escaped);
    for (const struct gem *gem = yard->gems; gem < yard->gems + GEM_LIMIT; gem++)
        HASH_ADD_ALL(hash, gem->present, gem->at.x, gem->at.y);
}
