/* What you see, remember, and know to be behind the doors. */
#include "core/sight.h"
#include "games/floor/rules/rules.h"

enum { SIGHT_CELLS = 14 };

static bool blocks(const void *plan, struct cell cell)
{
    return terrain_at(plan, cell) == ROCK;
}

/* An open cell shows the walls round it too, which a line between middles would often miss. */
static void reveal(struct match *match, struct cell cell, enum sighting sighting)
{
    struct visit *visit = match->world;
    visit->sightings[plan_index(cell)] = (uint8_t)sighting;
    for (int32_t point = 0; point < COMPASS_POINTS; point++) {
        const struct cell next = cell_plus(cell, compass_step(point));
        const enum terrain terrain = terrain_at(plan_of(match), next);
        if (plan_holds(next) && (terrain == ROCK || terrain == DOOR))
            visit->sightings[plan_index(next)] = (uint8_t)sighting;
    }
}

void floor_recall(struct match *match)
{
    const struct plan *plan = plan_of(match);
    const struct visit *visit = visit_of(match);
    for (int32_t i = 0; i < PLAN_CELLS; i++)
        if (plan->terrain[i] != ROCK &&
            has_bit(plan->terrain[i] == ROOM_FLOOR ? visit->seen_rooms : visit->seen_ways,
                    plan->part[i]))
            reveal(match, plan_cell(i), REMEMBERED);
}

uint32_t floor_known_ways(const struct match *match)
{
    const struct plan *plan = plan_of(match);
    uint32_t ways = visit_of(match)->seen_ways;
    for (int32_t room = 0; room < plan->room_count; room++)
        if (has_bit(visit_of(match)->seen_rooms, room))
            ways |= plan->rooms[room].ways;
    return ways;
}

static void learn_rooms(struct match *match)
{
    const struct plan *plan = plan_of(match);
    struct visit *visit = match->world;
    const uint32_t ways = floor_known_ways(match);
    for (const struct door *door = plan->doors; door < plan->doors + plan->door_count; door++)
        if (visit->sightings[plan_index(door->at)] || plan->rooms[door->room].ways & ways)
            visit->known_rooms |= 1U << door->room;
}

void floor_look(struct match *match)
{
    const struct plan *plan = plan_of(match);
    struct visit *visit = match->world;
    const struct cell eye = visit->at[YOU];
    *(room_at(plan, eye) == NO_ROOM ? &visit->seen_ways : &visit->seen_rooms) |=
        1U << plan->part[plan_index(eye)];
    for (int32_t i = 0; i < PLAN_CELLS; i++)
        if (visit->sightings[i] == IN_SIGHT)
            visit->sightings[i] = REMEMBERED;
    for (int32_t i = 0; i < PLAN_CELLS; i++) {
        const struct cell cell = plan_cell(i);
        const int32_t dx = cell.x - eye.x, dy = cell.y - eye.y;
        if (plan->terrain[i] != ROCK && dx * dx + dy * dy <= SIGHT_CELLS * SIGHT_CELLS &&
            sight_clear(eye, cell, blocks, plan, NULL))
            reveal(match, cell, IN_SIGHT);
    }
    learn_rooms(match);
}
