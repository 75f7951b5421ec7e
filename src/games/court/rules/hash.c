/* The hash of the world, which recordings hold. */
#include "games/court/rules/state.h"

/* The fields of an optional rule count only while its knob is on. */
static void hash_optional_rules(const struct match *match, const struct player *p,
                                struct hash *hash)
{
    const struct world *world = match->world;
    if (match->knobs[K_SHOT_TIMING])
        HASH_ADD_ALL(hash, p->gathered_at, p->peak_at, world->ball.release);
    if (match->knobs[K_WINDUP_TIME])
        HASH_ADD_ALL(hash, p->strike_at, p->sidestep_until);
    if (match->knobs[K_STAMINA])
        HASH_ADD_ALL(hash, p->fatigue, p->winded);
    if (match->knobs[K_HOT_STREAK])
        hash_add(hash, p->streak);
}

/* The remembered past is left out: it follows from the rest, and no rule reads it. */
void court_hash(const struct match *match, struct hash *hash)
{
    const struct world *world = match->world;
    const struct ball *ball = &world->ball;
    HASH_ADD_ALL(hash, world->phase, world->phase_until, world->played, world->possessed,
                 world->attackers, world->overtime);
    HASH_ADD_ALL(hash, ball->state, ball->arc, ball->flown, ball->flight, ball->free_at,
                 ball->owner, ball->since, ball->thrower, ball->receiver, ball->worth, ball->good,
                 ball->dunk, ball->odds);
    hash_add_vec3(hash, ball->at);
    hash_add_vec3(hash, ball->from);
    hash_add_vec3(hash, ball->to);
    for (int32_t team = 0; team < SIDE_LIMIT; team++)
        hash_add(hash, world->score[team]);
    for (const struct player *p = world->players; p < world->players + match->agent_count; p++) {
        hash_add_vec2(hash, p->at);
        hash_add_vec2(hash, p->slide);
        HASH_ADD_ALL(hash, p->slide_until, p->down_until, p->safe_until, p->swung_at,
                     p->swing_until, p->busy_until, p->victim, p->call_until, p->points);
        hash_optional_rules(match, p, hash);
    }
}
