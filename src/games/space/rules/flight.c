/* The helm: how a held order, or a person's course, becomes a velocity. */
#include "core/grid.h"
#include "games/space/rules/rules.h"

/* The point so far to the right of, and behind, a ship that faces along `nose`. */
static struct vec3 beside(struct vec3 at, struct vec3 nose, fix right, fix behind)
{
    const struct vec3 side = space_right_of(nose), back = {-side.z, 0, side.x};
    return vec3_add(at, vec3_add(vec3_scale(side, right), vec3_scale(back, behind)));
}

struct vec3 space_slot_of(const struct match *match, int32_t agent)
{
    /* Spacings to the right of, and behind, the ship's own leader. */
    static const struct cell offsets[][PLACE_COUNT] = {
        [FORMATION_WALL] = {{0, 0}, {1, 0}, {-1, 0}, {1, 0}},
        [FORMATION_FINGER4] = {{0, 0}, {1, 1}, {-1, 1}, {1, 1}},
        [FORMATION_DIAMOND] = {{0, 0}, {1, 1}, {-1, 1}, {-1, 1}},
    };
    const struct ship *ship = ship_of(match, agent);
    if (ship->leader == NOBODY)
        return ship->at;
    const struct ship *head = ship_of(match, space_head_of(match, agent));
    if (ship->flock_place > 0) {
        const fix gap = match->knobs[K_FLOCK_SPACING];
        const int32_t place = ship->flock_place - 1;
        return beside(head->at, head->nose, ((place + 1) % 3 - 1) * gap, (place / 3 + 1) * gap);
    }
    const enum formation formation = design_of(match, head->progress.owner)->formation;
    const struct cell offset = offsets[formation][space_place_of(match, agent)];
    const fix gap = match->knobs[K_SPACING];
    return beside(ship_of(match, ship->leader)->at, head->nose, offset.x * gap, offset.y * gap);
}

struct vec3 space_point_at(const struct match *match, const struct point *point)
{
    return point->ship >= 0 ? ship_of(match, point->ship)->at : point->at;
}

int32_t space_dodge_wait(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    const fix rest = match->knobs[ship->dodge_timing == TIMING_EARLY ? K_EARLY_REST : K_DODGE_REST];
    const int32_t wait = ship->dodge_timing == TIMING_TRUE ? 0 : DODGE_TICKS + knob_ticks(rest);
    return int_max(0, int_max(ship->dodge_tick + wait, ship->jam_end) - match_tick(match));
}

static struct wish at_throttle(struct vec3 way, enum throttle throttle, fix cruise)
{
    return (struct wish){way, cruise * int_min((int32_t)throttle, THROTTLE_CRUISE) / 2,
                         throttle == THROTTLE_BOOST};
}

/* Closes on a point that moves, in about a second, and slows while it is facing elsewhere. */
static struct wish keep_station(const struct ship *ship, struct vec3 station,
                                const struct ship *guide, fix most)
{
    const struct vec3 gap = vec3_sub(station, ship->at);
    struct vec3 way = vec3_ratio(gap, 1, 50);
    if (guide)
        way = vec3_add(way, guide->velocity);
    const fix speed = vec3_length(way);
    if (speed < FIX(0.15))
        return (struct wish){guide ? guide->nose : ship->nose, 0, false};
    return (struct wish){way, fix_clamp(vec3_dot(way, ship->nose), fix_min(speed, most) / 3, most),
                         false};
}

/* A defender runs from its pursuer, bending toward the front of its partner's gun. */
static struct vec3 lure_way(const struct match *match, int32_t agent, const struct ship *pursuer)
{
    const struct ship *ship = ship_of(match, agent);
    const struct vec3 away = vec3_resize(vec3_sub(ship->at, pursuer->at), FIX_ONE);
    const int32_t partner = space_partner_of(match, agent);
    if (partner == NOBODY)
        return away;
    const struct ship *mate = ship_of(match, partner);
    const struct vec3 trap = vec3_add(mate->at, vec3_scale(mate->nose, match->knobs[K_LURE_AHEAD]));
    return vec3_add(away, vec3_resize(vec3_sub(trap, ship->at), match->knobs[K_LURE_PULL]));
}

/* The person steers in the plane, and the pitch follows the target, or else the marker. */
static struct wish by_hand(const struct match *match, int32_t agent, fix cruise)
{
    const struct ship *ship = ship_of(match, agent);
    const bool chases = ship_flies(match, ship->target);
    struct vec3 goal = ship_of(match, chases ? ship->target : agent)->at;
    struct vec3 way = {angle_cos(ship->course), 0, angle_sin(ship->course)};
    if (chases || space_find_marker(match, agent, &goal)) {
        const struct vec3 gap = vec3_sub(goal, ship->at);
        const fix across = fix_max(vec2_length((struct vec2){gap.x, gap.z}), FIX(100));
        way.y = fix_clamp(fix_div(gap.y, across), FIX(-2), FIX(2));
    }
    return at_throttle(way, ship->throttle, cruise);
}

static struct vec3 goal_of(const struct order *order)
{
    return (struct vec3){fix_of(order->args[0]), fix_of(order->args[1]), fix_of(order->args[2])};
}

/* Beyond the edge the helm makes for the middle, whatever it was told. */
static struct wish turn_back(const struct match *match, struct ship *ship, fix cruise)
{
    struct vec3 way = vec3_sub(((const struct level *)match->data)->arena.at, ship->at);
    way.y = 0;
    if (ship->manual)
        ship->course = angle_of(way.x, way.z);
    return (struct wish){way, cruise, false};
}

static struct wish wish_of(const struct match *match, int32_t agent, fix cruise)
{
    const struct ship *ship = ship_of(match, agent);
    const struct order *order = match_held(match, agent, HOLD_HELM);
    if (!order)
        return ship->manual ? by_hand(match, agent, cruise) : (struct wish){{0}, cruise, false};
    const int32_t target = order->target >= 0 ? order->target : agent;
    const struct ship *other = ship_of(match, target);
    const enum throttle throttle = (enum throttle)order->args[0];
    switch (order->verb) {
    case V_PURSUE:
        return at_throttle(vec3_sub(space_lead(match, agent, target), ship->at), throttle, cruise);
    case V_LURE:
        return at_throttle(lure_way(match, agent, other), THROTTLE_BOOST, cruise);
    case V_EXTEND:
        return at_throttle((struct vec3){ship->nose.x, 0, ship->nose.z}, THROTTLE_BOOST, cruise);
    case V_FORM:
        return keep_station(ship, space_slot_of(match, agent), other,
                            fix_min(2 * cruise, fix_max(cruise, other->speed) + cruise / 2));
    case V_ESCORT:
        return keep_station(ship,
                            beside(other->at, other->nose, 0, match->knobs[K_SPACING] * 3 / 2),
                            other, cruise * 5 / 4);
    case V_FLY:
        return keep_station(ship, goal_of(order), NULL, cruise);
    case V_DASH:
        return at_throttle(vec3_sub(goal_of(order), ship->at), (enum throttle)order->args[3],
                           cruise);
    case V_WAYPOINT: {
        const struct point *point = space_point_of(match, agent, ship->waypoint);
        return keep_station(ship, point ? space_point_at(match, point) : ship->at, NULL, cruise);
    }
    default:
        return (struct wish){{0}, 0, false};
    }
}

static struct handling handling_of(const struct match *match, int32_t agent)
{
    const struct hull *hull = design_of(match, agent)->hull;
    const fix speed =
        for_ally(match, agent, K_ALLY_SPEED, match->knobs[K_SPEED] * hull->speed / 100);
    const fix rate =
        for_ally(match, agent, K_ALLY_TURN, match->knobs[K_TURN_RATE] * hull->turn / 100);
    const angle most = angle_from_degrees(fix_min(rate * BEAT_TICKS / TICKS_PER_SECOND, FIX(80)));
    return (struct handling){fix_min(speed / TICKS_PER_SECOND, FIX(SPEED_LIMIT) / 4),
                             angle_cos(most), angle_sin(most)};
}

/* They are worked out again only when one of their knobs has changed. */
static void renew_handlings(const struct match *match)
{
    struct scratch *scratch = scratch_of(match);
    const fix *knobs = match->knobs;
    const fix key[] = {knobs[K_SPEED], knobs[K_ALLY_SPEED], knobs[K_TURN_RATE], knobs[K_ALLY_TURN]};
    if (!cache_key_renew(&scratch->handling_key, 1, NOBODY, key, COUNT(key)))
        for (int32_t agent = 0; agent < match->agent_count; agent++)
            scratch->helms[agent].handling = handling_of(match, agent);
}

/* `wanted` is of length 1, or zero. */
static struct vec3 turned(struct vec3 nose, struct vec3 wanted, const struct handling *handling)
{
    if ((wanted.x | wanted.y | wanted.z) == 0)
        return nose;
    const fix along = vec3_dot(wanted, nose);
    const fix cosine = along > FIX(0.99999) ? 0 : handling->cosine;
    if (along >= cosine)
        return wanted;
    struct vec3 side;
    if (along < FIX(-0.99) || (along < 0 && fix_abs(nose.y) < FIX(0.5))) {
        /* A level turn and not a loop, which could not be followed from above. */
        side = space_right_of(nose);
        side = vec3_times(side, vec3_dot(side, wanted) < 0 ? -1 : 1);
    } else {
        side = vec3_resize(vec3_sub(wanted, vec3_scale(nose, along)), FIX_ONE);
        if ((side.x | side.y | side.z) == 0)
            side = space_right_of(nose);
    }
    nose = vec3_add(vec3_scale(nose, cosine), vec3_scale(side, handling->sine));
    /* One step of Newton's method keeps the length at 1. */
    return vec3_scale(nose, (FIX(3) - vec3_dot(nose, nose)) / 2);
}

/* A boost needs a third of a tank to start, and the tank fills in three times as long as it lasts.
 */
static void burn(struct ship *ship, bool wanted, fix share)
{
    ship->boosting = wanted && ship->fuel >= (ship->boosting ? share : FIX_ONE / 3);
    ship->fuel = fix_clamp(ship->fuel + (ship->boosting ? -share : share / 3), 0, FIX_ONE);
    if (ship->throttle == THROTTLE_BOOST && !ship->boosting)
        ship->throttle = THROTTLE_CRUISE;
}

/* Whether a ship is surely away from the rocks and the edge. */
static bool is_in_the_open(const struct match *match, int32_t agent)
{
    struct clearing *clearing = &scratch_of(match)->helms[agent].clearing;
    const struct vec3 at = ship_of(match, agent)->at;
    if (fix_abs(at.x - clearing->x) >= clearing->room ||
        fix_abs(at.z - clearing->z) >= clearing->room)
        *clearing = space_clearing_of(match, agent);
    return clearing->room > 0;
}

static void make_wish(struct match *match, int32_t agent, struct helm *helm)
{
    struct ship *ship = ship_of(match, agent);
    helm->wish = !is_in_the_open(match, agent) && space_edge_room(match, ship->at) < 0
                     ? turn_back(match, ship, helm->handling.cruise)
                     : wish_of(match, agent, helm->handling.cruise);
}

static void grant_wish(struct match *match, int32_t agent, const struct helm *helm, fix burn_share)
{
    struct ship *ship = ship_of(match, agent);
    const fix cruise = helm->handling.cruise;
    burn(ship, helm->wish.boost, burn_share);
    const fix change = fix_max(cruise, ship->speed) / 8;
    const fix speed = ship->boosting ? 2 * cruise : helm->wish.speed;
    ship->speed += fix_clamp(speed - ship->speed, -change, change);
    ship->nose = turned(ship->nose, helm->wish.way, &helm->handling);
    ship->velocity = vec3_scale(ship->nose, ship->speed);
    if (match_tick(match) < ship->dodge_tick + DODGE_TICKS)
        ship->velocity = vec3_limit(vec3_add(ship->velocity, ship->dodge), 2 * cruise);
    if (helm->clearing.room <= 0)
        ship->velocity = space_slide(match, agent, ship->velocity);
}

static bool drifts(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    return ship->asleep || (ship->rank == CONTROLLER_NONE && !ship->manual);
}

void space_steer(struct match *match)
{
    const fix burn_share = fix_of(BEAT_TICKS) / knob_ticks(match->knobs[K_BOOST_TIME]);
    struct helm *helms = scratch_of(match)->helms;
    int16_t ids[SHIP_LIMIT];
    int32_t count = 0;
    renew_handlings(match);
    for (const int16_t *id = roster_of(match); *id != NOBODY; id++)
        if (!drifts(match, *id))
            ids[count++] = *id;
    /* Every helm sees the same world, so that no ship gains by its place in the list. */
    for (int32_t i = 0; i < count; i++)
        make_wish(match, ids[i], &helms[ids[i]]);
    /* In a loop of their own, the ships' roots and divisions overlap in the processor. */
    for (int32_t i = 0; i < count; i++)
        helms[ids[i]].wish.way = vec3_resize(helms[ids[i]].wish.way, FIX_ONE);
    for (int32_t i = 0; i < count; i++)
        grant_wish(match, ids[i], &helms[ids[i]], burn_share);
}
