/* Aiming, bullets, and what they hit. A bullet flies straight, so its place is worked out and never
 * stepped. */
#include "games/space/rules/rules.h"

fix space_gun_arc(const struct match *match, int32_t agent)
{
    return design_of(match, agent)->hull->turret ? FIX(180) : match->knobs[K_GUN_ARC];
}

static bool can_reach(const struct match *match, int32_t agent, struct vec3 lead)
{
    const struct ship *ship = ship_of(match, agent);
    return vec3_distance(lead, ship->at) <= bullet_speed(match) * BULLET_TICKS &&
           space_off_nose(ship, lead) <= space_gun_arc(match, agent) &&
           space_sees(match, ship->at, lead);
}

bool space_in_sights(const struct match *match, int32_t agent, int32_t target)
{
    return ship_flies(match, target) && can_reach(match, agent, space_lead(match, agent, target));
}

static struct vec3 scattered(const struct match *match, int32_t agent, struct vec3 way)
{
    const fix degrees = for_enemy(match, agent, K_ENEMY_SCATTER, match->knobs[K_SCATTER]);
    const fix most = fix_mul(degrees, FIX(0.017453));
    const uint32_t draw = match_dice(match, agent, "scatter", 0);
    const struct vec3 right = space_right_of(way), up = vec3_cross(right, way);
    const fix across = fix_mul(most, 2 * (fix)(draw >> 16) - FIX_ONE);
    const fix high = fix_mul(most, 2 * (fix)(draw & 0xffff) - FIX_ONE);
    return vec3_add(way, vec3_add(vec3_scale(right, across), vec3_scale(up, high)));
}

static fix gun_damage(const struct match *match, int32_t agent)
{
    const struct level *level = match->data;
    const struct design *design = design_of(match, agent);
    const fix damage = match->knobs[K_DAMAGE] * design->hull->damage / 100;
    return scaled_damage(match, agent,
                         agent == level->hero && design->vital
                             ? scaled(damage, match->knobs[K_ACE_DAMAGE])
                             : damage);
}

static void shoot(struct match *match, int32_t agent)
{
    struct battle *battle = match->world;
    struct ship *ship = ship_of(match, agent);
    const struct hull *hull = design_of(match, agent)->hull;
    const int32_t tick = match_tick(match);
    const fix rate = for_ally(match, agent, K_ALLY_FIRE_RATE, fix_of(hull->fire_rate));
    /* The floor on reloading is what bounds the number of bullets. */
    ship->loaded_tick =
        tick + int_max(SLOT_TICKS, knob_ticks(fix_div(100 * match->knobs[K_RELOAD], rate)));
    ship->shots--;

    const bool has_target = ship_flies(match, ship->target);
    const struct vec3 lead = has_target ? space_lead(match, agent, ship->target) : ship->at;
    const bool aimed = has_target && can_reach(match, agent, lead);
    struct vec3 way = ship->nose;
    if (aimed) {
        way = vec3_resize(vec3_sub(lead, ship->at), FIX_ONE);
        ship_of(match, ship->target)->attacker = agent;
        ship_of(match, ship->target)->attacked_tick = tick;
    }
    const struct vec3 velocity = vec3_resize(scattered(match, agent, way), bullet_speed(match));
    const fix share =
        space_free_share(match, ship->at, vec3_add(ship->at, vec3_times(velocity, BULLET_TICKS)));
    bullets_of(match)[battle->bullet_count++] = (struct bullet){
        .from = ship->at,
        .velocity = velocity,
        .damage = gun_damage(match, agent),
        .shooter = agent,
        .target = aimed ? ship->target : NOBODY,
        .fired_tick = tick,
        .order_tick = ship->shots_tick,
        .rock_tick = share == FIX_ONE ? NO_ROCK : tick + fix_int(share * BULLET_TICKS),
    };
    space_heat_gun(match, agent);
}

void space_fire_guns(struct match *match)
{
    struct battle *battle = match->world;
    if (battle->next_shot > match_tick(match))
        return;
    battle->next_shot = INT32_MAX;
    for (const int16_t *id = roster_of(match); *id != NOBODY; id++) {
        const struct ship *ship = ship_of(match, *id);
        if (ship->shots == 0)
            continue;
        if (ship->loaded_tick <= match_tick(match))
            shoot(match, *id);
        if (ship->shots > 0)
            battle->next_shot = int_min(battle->next_shot, ship->loaded_tick);
    }
}

struct pass {
    int32_t ship;
    fix ticks;
    struct vec3 miss;
};

/* Whether a bullet, now at `at`, is within `radius` of a ship at some time from `first` to `last`
 * ticks from now. If so, it fills in when they are nearest. */
static bool passes(const struct bullet *bullet, struct vec3 at, const struct ship *ship, fix radius,
                   int32_t first, int32_t last, struct pass *pass)
{
    const struct vec3 gap = vec3_sub(at, ship->at);
    const struct vec3 closing = vec3_sub(bullet->velocity, ship->velocity);
    const int32_t span = int_max(-first, last);
    if (fix_abs(gap.x) > radius + fix_abs(closing.x) * span ||
        fix_abs(gap.z) > radius + fix_abs(closing.z) * span ||
        fix_abs(gap.y) > radius + fix_abs(closing.y) * span)
        return false;
    pass->ticks = fix_clamp(fix_div(-vec3_dot(gap, closing), vec3_dot(closing, closing)),
                            fix_of(first), fix_of(last));
    pass->miss = vec3_add(gap, vec3_scale(closing, pass->ticks));
    return vec3_dot(pass->miss, pass->miss) <= fix_mul(radius, radius);
}

/* The first ship in a bullet's way that is an enemy or was aimed at, between two times counted from
 * the end of this tick. */
static struct pass first_in_way(const struct match *match, const struct bullet *bullet,
                                int32_t first, int32_t last, fix fastest)
{
    const int32_t now = match_tick(match) + 1;
    const struct vec3 at = bullet_at(bullet, now);
    const struct vec3 from = bullet_at(bullet, now + first), to = bullet_at(bullet, now + last);
    const int32_t count = space_index_search(match, &from, &to,
                                             ((const struct level *)match->data)->widest + FIX_ONE +
                                                 fastest * int_max(-first, last));
    const int16_t *found = scratch_of(match)->found;
    struct pass best = {.ship = NOBODY}, pass;
    for (int32_t i = 0; i < count; i++) {
        pass.ship = found[i];
        if ((pass.ship == bullet->target || space_is_enemy(match, bullet->shooter, pass.ship)) &&
            passes(bullet, at, ship_of(match, pass.ship), design_of(match, pass.ship)->radius,
                   first, last, &pass) &&
            (best.ship == NOBODY || pass.ticks < best.ticks ||
             (pass.ticks == best.ticks && pass.ship < best.ship)))
            best = pass;
    }
    return best;
}

/* No ship moves farther along an axis in a tick. */
static fix fastest_ship(const struct match *match)
{
    fix most = 0;
    for (const int16_t *id = roster_of(match); *id != NOBODY; id++) {
        const struct vec3 v = ship_of(match, *id)->velocity;
        most = fix_max(fix_max(most, fix_abs(v.x)), fix_max(fix_abs(v.y), fix_abs(v.z)));
    }
    return most;
}

static void hit(struct match *match, int32_t agent, const struct bullet *bullet)
{
    const enum face face = space_face_to(match, agent, vec3_times(bullet->velocity, -1));
    const fix damage = scaled(bullet->damage, space_face_percent(match, bullet->shooter, face));
    space_hurt(match, agent, (struct blow){bullet->shooter, bullet->order_tick, damage, face});
}

void space_strike(struct match *match)
{
    struct battle *battle = match->world;
    struct bullet *bullets = bullets_of(match);
    const fix fastest = battle->bullet_count > 0 ? fastest_ship(match) : 0;
    const int32_t now = match_tick(match) + 1;
    int32_t kept = 0;
    for (int32_t i = 0; i < battle->bullet_count; i++) {
        const int32_t age = now - bullets[i].fired_tick, to_rock = bullets[i].rock_tick - now;
        const struct pass pass = first_in_way(match, &bullets[i], -int_min(age, BEAT_TICKS),
                                              int_min(0, to_rock), fastest);
        if (pass.ship != NOBODY)
            hit(match, pass.ship, &bullets[i]);
        else if (age < BULLET_TICKS && to_rock > 0)
            bullets[kept++] = bullets[i];
    }
    battle->bullet_count = kept;
}

void space_find_threats(struct match *match)
{
    const struct battle *battle = match->world;
    const int32_t now = match_tick(match) + 1;
    const fix fastest = battle->bullet_count > 0 ? fastest_ship(match) : 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        ship_of(match, agent)->threat.shooter = NOBODY;
    for (int32_t i = 0; i < battle->bullet_count; i++) {
        const struct bullet *bullet = &bullets_of(match)[i];
        const int32_t end = int_min(bullet->fired_tick + BULLET_TICKS, bullet->rock_tick);
        const int32_t ahead = int_min(THREAT_TICKS, end - now);
        const struct pass pass = first_in_way(match, bullet, 0, ahead, fastest);
        if (pass.ship == NOBODY)
            continue;
        struct ship *ship = ship_of(match, pass.ship);
        if (ship->threat.shooter == NOBODY || fix_round(pass.ticks) < ship->threat.ticks)
            ship->threat =
                (struct threat){bullet->shooter, fix_round(pass.ticks), bullet_at(bullet, now),
                                vec3_sub(bullet->velocity, ship->velocity), pass.miss};
    }
}
