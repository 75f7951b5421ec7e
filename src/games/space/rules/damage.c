/* What a hit does: armour, shields, and the heat of the gun that fired it. */
#include "games/space/rules/rules.h"

enum { VENT_RADIUS = 500, VENT_PERCENT = 60, RAM_REACH = 50, RAM_DAMAGE = 45 };

const char *const space_face_names[] = {"side", "front", "tail", NULL};

enum face space_face_to(const struct match *match, int32_t agent, struct vec3 way)
{
    if (!design_of(match, agent)->armoured)
        return FACE_SIDE;
    const fix cosine = vec3_dot(ship_of(match, agent)->nose, vec3_resize(way, FIX_ONE));
    return fix_abs(cosine) < FIX(0.5) ? FACE_SIDE : cosine > 0 ? FACE_FRONT : FACE_TAIL;
}

fix space_face_percent(const struct match *match, int32_t shooter, enum face face)
{
    if (face == FACE_FRONT && !has_relic(match, shooter, K_ALLY_PIERCE))
        return match->knobs[K_FRONT_DAMAGE];
    return face == FACE_TAIL ? match->knobs[K_TAIL_DAMAGE] : FIX(100);
}

void space_hurt(struct match *match, int32_t agent, struct blow blow)
{
    struct ship *ship = ship_of(match, agent);
    if (ship->hp <= 0)
        return;
    const fix absorbed = fix_min(ship->shield, blow.damage);
    ship->shield -= absorbed;
    ship->hp = fix_max(0, ship->hp - (blow.damage - absorbed));
    ship->hitter = blow.shooter;
    ship->hit_tick = match_tick(match);
    ship->hit_order_tick = blow.order_tick;
    ship->hit_face = blow.face;
    struct event *event = match_event(match, E_HIT, agent, blow.shooter);
    event->args[0] = (int32_t)fix_min(blow.damage, INT32_MAX);
    event->args[1] = (int32_t)blow.face;
    event_blame(event, blow.shooter, blow.order_tick);
    if (absorbed > 0 && ship->shield == 0 && ship->hp > 0 &&
        (agent == ((const struct level *)match->data)->hero || match->person[agent]))
        match_event(match, E_SHIELD_DOWN, agent, blow.shooter);
}

/* Hurts every enemy near a ship, whatever its armour. False if there is none. */
static bool blast(struct match *match, int32_t agent, fix radius, fix damage)
{
    const struct search search = {agent, space_is_enemy, ship_of(match, agent)->at, radius,
                                  SHIP_LIMIT};
    struct shortlist near;
    space_nearest(match, &search, &near);
    for (int32_t i = 0; i < near.count; i++)
        space_hurt(match, near.ids[i], (struct blow){agent, match_tick(match), damage, FACE_SIDE});
    return near.count > 0;
}

void space_vent(struct match *match, int32_t agent)
{
    const fix heat = ship_of(match, agent)->heat;
    if (heat > 0 && has_relic(match, agent, K_ALLY_VENT))
        blast(match, agent, FIX(VENT_RADIUS), heat * VENT_PERCENT / 100);
}

void space_heat_gun(struct match *match, int32_t agent)
{
    struct ship *ship = ship_of(match, agent);
    ship->heat += match->knobs[K_GUN_HEAT];
    if (ship->heat < FIX(100))
        return;
    ship->heat = FIX(100);
    ship->shield = 0;
    ship->shots = 0;
    ship->loaded_tick = ship->jam_end =
        match_tick(match) + knob_ticks(match->knobs[K_COOLING_TIME]);
    event_blame(match_event(match, E_OVERHEATED, agent, NOBODY), agent, ship->shots_tick);
    space_vent(match, agent);
}

void space_ram(struct match *match, int32_t agent)
{
    struct ship *ship = ship_of(match, agent);
    if (blast(match, agent, design_of(match, agent)->radius + FIX(RAM_REACH), FIX(RAM_DAMAGE))) {
        ship->fuel = 0;
        ship->boosting = false;
    }
}
