/* The chain of command: who follows whom, and who takes over. */
#include "games/space/rules/rules.h"

int32_t space_head_of(const struct match *match, int32_t agent)
{
    while (ship_of(match, agent)->leader != NOBODY)
        agent = ship_of(match, agent)->leader;
    return agent;
}

int32_t space_partner_of(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    return ship->rank == CONTROLLER_WINGMAN ? ship->leader : ship->wingman;
}

enum place space_place_of(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    if (ship->leader == NOBODY)
        return PLACE_LEADER;
    if (ship->rank == CONTROLLER_SECTION)
        return PLACE_SECTION;
    return ship_of(match, ship->leader)->leader == NOBODY ? PLACE_WING : PLACE_SECTION_WING;
}

int32_t space_member(const struct match *match, int32_t agent, enum place place)
{
    int32_t member = space_head_of(match, agent);
    if (place == PLACE_SECTION || place == PLACE_SECTION_WING)
        member = ship_of(match, member)->section;
    return member != NOBODY && place >= PLACE_WING ? ship_of(match, member)->wingman : member;
}

enum ship_role space_role_of(const struct match *match, int32_t agent)
{
    const struct ship *ship = ship_of(match, agent);
    if (ship->rank > CONTROLLER_WINGMAN || design_of(match, agent)->loner)
        return ROLE_ALONE;
    if (ship->rank == CONTROLLER_DIVISION)
        return ROLE_DIVISION;
    if (ship->leader == NOBODY && ship->wingman == NOBODY)
        return ROLE_ALONE;
    return ship->rank == CONTROLLER_SECTION ? ROLE_SECTION : ROLE_WINGMAN;
}

const struct point *space_point_of(const struct match *match, int32_t owner, int32_t index)
{
    const struct span route = design_of(match, owner)->route;
    const struct level *level = match->data;
    return index >= 0 && index < route.count ? &level->points[route.first + index] : NULL;
}

const struct point *space_current_point(const struct match *match, int32_t agent)
{
    const struct progress *progress = &ship_of(match, space_head_of(match, agent))->progress;
    return progress->task == TASK_NONE ? NULL
                                       : space_point_of(match, progress->owner, progress->next - 1);
}

int32_t space_enemies_left(const struct match *match, int32_t agent)
{
    const struct battle *battle = match->world;
    const struct ship *ship = ship_of(match, agent);
    int32_t count = ship->team == ROGUE && ship->life != LIFE_GONE ? -1 : 0;
    for (int32_t team = ROGUE; team < TEAM_LIMIT; team++)
        count += teams_hostile(ship->team, team) ? battle->left[team + 1] : 0;
    return count;
}

/* A ship has a new place, and so has its wingman. */
static void regroup(struct match *match, int32_t agent)
{
    const int32_t pair[] = {agent, ship_of(match, agent)->wingman};
    for (int32_t i = 0; i < COUNT(pair); i++)
        if (ship_flies(match, pair[i]))
            match_signal(match, pair[i], S_REGROUPED);
}

/* The first free place behind a master, from 1, or 0. */
static int32_t free_flock_place(const struct match *match, int32_t master)
{
    for (int32_t place = 1; place < design_of(match, master)->flock_size; place++)
        if (!(ship_of(match, master)->flock_taken >> place & 1))
            return place;
    return 0;
}

const char *space_join_refusal(const struct match *match, int32_t agent, int32_t leader,
                               bool as_section)
{
    if (!ship_flies(match, leader) || leader == agent || space_is_enemy(match, agent, leader))
        return "that is no ship of its team";
    const struct ship *ship = ship_of(match, agent), *other = ship_of(match, leader);
    if (ship->leader != NOBODY)
        return "it has a leader";
    if (design_of(match, agent)->flock_size > 0) {
        if (ship->flock_taken || other->leader != NOBODY)
            return "a master follows nobody";
        return free_flock_place(match, leader) ? NULL : "the place is taken";
    }
    if (design_of(match, agent)->loner || design_of(match, leader)->loner ||
        ship->rank == CONTROLLER_DIVISION || ship->rank > CONTROLLER_WINGMAN ||
        other->rank > (as_section ? CONTROLLER_DIVISION : CONTROLLER_SECTION) ||
        (!as_section && ship->rank != CONTROLLER_WINGMAN))
        return "their ranks do not fit";
    return (as_section ? other->section : other->wingman) == NOBODY ? NULL : "the place is taken";
}

void space_join(struct match *match, int32_t agent, int32_t leader, bool as_section)
{
    struct ship *ship = ship_of(match, agent), *other = ship_of(match, leader);
    ship->leader = leader;
    if (design_of(match, agent)->flock_size > 0) {
        ship->flock_place = free_flock_place(match, leader);
        other->flock_taken |= 1U << ship->flock_place;
    } else if (as_section) {
        ship->rank = CONTROLLER_SECTION;
        other->section = agent;
    } else {
        other->wingman = agent;
    }
    regroup(match, agent);
    match_event(match, E_JOINED, agent, leader)->args[0] = (int32_t)space_role_of(match, agent);
}

static void unlink_from_leader(struct match *match, int32_t agent)
{
    struct ship *ship = ship_of(match, agent);
    if (ship->leader == NOBODY)
        return;
    struct ship *leader = ship_of(match, ship->leader);
    leader->wingman = leader->wingman == agent ? NOBODY : leader->wingman;
    leader->section = leader->section == agent ? NOBODY : leader->section;
    leader->flock_taken &= ~(1U << ship->flock_place);
    ship->leader = NOBODY;
    ship->flock_place = 0;
}

void space_leave(struct match *match, int32_t agent)
{
    struct ship *ship = ship_of(match, agent);
    const struct progress progress = ship_of(match, space_head_of(match, agent))->progress;
    const int32_t second = ship->section != NOBODY ? ship->section : ship->wingman;
    const int32_t heir = ship->leader == NOBODY ? second : NOBODY;
    unlink_from_leader(match, agent);
    for (int32_t other = 0; other < match->agent_count; other++) {
        struct ship *follower = ship_of(match, other);
        if (follower->leader != agent)
            continue;
        unlink_from_leader(match, other);
        if (follower->rank > CONTROLLER_WINGMAN)
            continue;
        /* An orphan knows the actionpoints too, in case it finds no other leader. */
        follower->progress = progress;
        follower->rank = other == heir ? CONTROLLER_DIVISION : follower->rank;
        regroup(match, other);
    }
    if (heir != NOBODY && ship_of(match, heir)->hp > 0) {
        struct event *event = match_event(match, E_PROMOTED, heir, agent);
        event_blame(event, ship->hitter, ship->hit_order_tick);
    }
}

void space_reinstate(struct match *match, int32_t agent)
{
    struct ship *ship = ship_of(match, agent);
    for (int32_t heir = 0; heir < match->agent_count; heir++) {
        struct ship *other = ship_of(match, heir);
        if (heir == agent || other->life != LIFE_FLYING || other->progress.owner != agent ||
            other->rank != CONTROLLER_DIVISION)
            continue;
        const int32_t section = other->section;
        ship->progress = other->progress;
        ship->nose = other->nose;
        ship->at = vec3_sub(other->at, vec3_times(other->nose, 900));
        other->rank = CONTROLLER_SECTION;
        space_join(match, heir, agent, true);
        if (section != NOBODY) {
            const int32_t spare = ship_of(match, section)->wingman;
            unlink_from_leader(match, section);
            ship_of(match, section)->rank = CONTROLLER_WINGMAN;
            if (spare != NOBODY) {
                unlink_from_leader(match, spare);
                ship_of(match, spare)->progress = ship->progress;
                regroup(match, spare);
            }
            space_join(match, section, agent, false);
        }
        return;
    }
}
