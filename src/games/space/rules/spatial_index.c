/* A hashed grid of cubes or, for a small battle, a plain list. It lives in the world, so that a
 * copy of a match has its own. */
#include <string.h>

#include "games/space/rules/state.h"

enum { CUBE = 512, LIST_LIMIT = 48, FEW = 16 };

/* A flying ship, in whole units. */
struct spot {
    int32_t x, y, z, agent;
};

struct cube {
    int16_t x, y, z;
};

struct entry {
    struct cube cube;
    int16_t next; /* in the same bucket */
};

/* The entries, one for each ship, are followed by each bucket's first ship. */
struct index {
    int32_t spot_count;
    struct spot spots[LIST_LIMIT];
    struct cube low, high; /* of the cubes that hold ships */
    struct entry entries[];
};

static struct index *index_of(const struct match *match)
{
    return (struct index *)(bullets_of(match) + match->agent_count * BULLETS_PER_SHIP);
}

static int16_t *buckets_of(const struct match *match)
{
    return (int16_t *)(index_of(match)->entries + match->agent_count);
}

size_t space_index_size(const struct level *level)
{
    return sizeof(struct index) + (size_t)level->ship_count * sizeof(struct entry) +
           (size_t)level->buckets * sizeof(int16_t);
}

/* Zero is in the middle of a cube, so that a level battle fills one layer and not two. */
static int16_t cube_along(fix coordinate)
{
    const fix edge = fix_of((SPACE_EDGE / CUBE + 2) * CUBE + CUBE / 2);
    return (int16_t)((uint64_t)(fix_clamp(coordinate, -edge, edge) + edge) / (CUBE * FIX_ONE));
}

static struct cube cube_at(struct vec3 place)
{
    return (struct cube){cube_along(place.x), cube_along(place.y), cube_along(place.z)};
}

static int32_t bucket_of(const struct level *level, int32_t x, int32_t y, int32_t z)
{
    return (x + y * 4099 + z * 181) & (level->buckets - 1);
}

static struct cube cube_min(struct cube a, struct cube b)
{
    return (struct cube){(int16_t)int_min(a.x, b.x), (int16_t)int_min(a.y, b.y),
                         (int16_t)int_min(a.z, b.z)};
}

static struct cube cube_max(struct cube a, struct cube b)
{
    return (struct cube){(int16_t)int_max(a.x, b.x), (int16_t)int_max(a.y, b.y),
                         (int16_t)int_max(a.z, b.z)};
}

/* A coordinate in whole units, rounded down, and measured from a corner of space so that it is not
 * negative. */
static int32_t unit_along(fix coordinate)
{
    return (int32_t)((uint64_t)(coordinate + fix_of(1 << 29)) / FIX_ONE);
}

static void build_list(struct match *match)
{
    struct index *index = index_of(match);
    const struct ship *ships = ship_of(match, 0);
    struct spot *spot = index->spots;
    for (int32_t agent = 0, count = match->agent_count; agent < count; agent++)
        if (ships[agent].life == LIFE_FLYING)
            *spot++ = (struct spot){unit_along(ships[agent].at.x), unit_along(ships[agent].at.y),
                                    unit_along(ships[agent].at.z), agent};
    index->spot_count = (int32_t)(spot - index->spots);
}

static int32_t search_list(const struct match *match, struct vec3 low, struct vec3 high)
{
    const struct index *index = index_of(match);
    int16_t *found = scratch_of(match)->found;
    const int32_t x = unit_along(low.x), y = unit_along(low.y), z = unit_along(low.z);
    const uint32_t width = (uint32_t)(unit_along(high.x) - x),
                   height = (uint32_t)(unit_along(high.y) - y),
                   depth = (uint32_t)(unit_along(high.z) - z);
    int32_t count = 0;
    for (const struct spot *spot = index->spots, *end = spot + index->spot_count; spot < end;
         spot++)
        if ((uint32_t)(spot->x - x) <= width && (uint32_t)(spot->z - z) <= depth &&
            (uint32_t)(spot->y - y) <= height && ship_flies(match, spot->agent))
            found[count++] = (int16_t)spot->agent;
    return count;
}

static void build_grid(struct match *match)
{
    const struct level *level = match->data;
    struct index *index = index_of(match);
    int16_t *buckets = buckets_of(match);
    memset(buckets, 0xff, (size_t)level->buckets * sizeof *buckets);
    struct cube low = {INT16_MAX, INT16_MAX, INT16_MAX}, high = {0, 0, 0};
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct ship *ship = ship_of(match, agent);
        if (ship->life != LIFE_FLYING)
            continue;
        const struct cube cube = cube_at(ship->at);
        int16_t *first = &buckets[bucket_of(level, cube.x, cube.y, cube.z)];
        index->entries[agent] = (struct entry){cube, *first};
        *first = (int16_t)agent;
        low = cube_min(low, cube);
        high = cube_max(high, cube);
    }
    index->low = low;
    index->high = high;
}

static int32_t search_grid(const struct match *match, struct vec3 from, struct vec3 to)
{
    const struct index *index = index_of(match);
    const int16_t *buckets = buckets_of(match);
    int16_t *found = scratch_of(match)->found;
    const struct cube low = cube_max(index->low, cube_at(from)),
                      high = cube_min(index->high, cube_at(to));
    int32_t count = 0;
    if (low.x > high.x || low.y > high.y || low.z > high.z)
        return 0;
    if ((int64_t)(high.x - low.x + 1) * (high.y - low.y + 1) * (high.z - low.z + 1) >
        match->agent_count) {
        /* With more cubes than ships, it is quicker to take every ship. */
        for (int32_t agent = 0; agent < match->agent_count; agent++)
            if (ship_flies(match, agent))
                found[count++] = (int16_t)agent;
        return count;
    }
    for (int32_t z = low.z; z <= high.z; z++)
        for (int32_t y = low.y; y <= high.y; y++)
            for (int32_t x = low.x; x <= high.x; x++)
                for (int16_t agent = buckets[bucket_of(match->data, x, y, z)]; agent >= 0;
                     agent = index->entries[agent].next) {
                    const struct cube cube = index->entries[agent].cube;
                    if (cube.x == x && cube.y == y && cube.z == z && ship_flies(match, agent))
                        found[count++] = agent;
                }
    return count;
}

void space_index_build(struct match *match)
{
    if (match->agent_count <= LIST_LIMIT)
        build_list(match);
    else
        build_grid(match);
}

int32_t space_index_search(const struct match *match, struct vec3 a, struct vec3 b, fix reach)
{
    const struct vec3 low = {fix_min(a.x, b.x) - reach, fix_min(a.y, b.y) - reach,
                             fix_min(a.z, b.z) - reach};
    const struct vec3 high = {fix_max(a.x, b.x) + reach, fix_max(a.y, b.y) + reach,
                              fix_max(a.z, b.z) + reach};
    return match->agent_count <= LIST_LIMIT ? search_list(match, low, high)
                                            : search_grid(match, low, high);
}

static int64_t squared_units(struct vec3 v)
{
    const int64_t x = v.x / FIX_ONE, y = v.y / FIX_ONE, z = v.z / FIX_ONE;
    return x * x + y * y + z * z;
}

void space_nearest(const struct match *match, const struct search *search, struct shortlist *list)
{
    const int16_t *found = scratch_of(match)->found;
    const struct vec3 centre = search->centre;
    /* Between beats, ships have moved since the index was built. */
    const fix slack = match_tick(match) % BEAT_TICKS * FIX(SPEED_LIMIT);
    const int32_t count =
        space_index_search(match, centre, centre, search->radius + slack + FIX(2));
    const int64_t reach = search->radius / FIX_ONE;
    int64_t keys[SHIP_LIMIT + 1];
    list->total = list->count = 0;
    for (int32_t i = 0; i < count; i++) {
        const int64_t squared = squared_units(vec3_sub(ship_of(match, found[i])->at, centre));
        if (squared > reach * reach || !search->wanted(match, search->agent, found[i]))
            continue;
        const int64_t key = squared * SHIP_LIMIT + found[i];
        int32_t at = list->count;
        for (; at > 0 && keys[at - 1] > key; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
        list->count = int_min(++list->total, search->most);
    }
    for (int32_t i = 0; i < list->count; i++)
        list->ids[i] = (int16_t)(keys[i] % SHIP_LIMIT);
}

void space_nearest_few(const struct match *match, const struct search *search,
                       struct shortlist *list)
{
    struct search near = *search;
    if (match->agent_count > LIST_LIMIT && search->most <= FEW)
        for (near.radius = FIX(4 * CUBE); near.radius < fix_min(search->radius, FIX(32 * CUBE));
             near.radius *= 2) {
            space_nearest(match, &near, list);
            if (list->count == search->most)
                return;
        }
    space_nearest(match, search, list);
}

int32_t space_nearest_enemy(const struct match *match, int32_t agent)
{
    const struct search search = {agent, space_is_enemy, ship_of(match, agent)->at,
                                  fix_of(4 * SPACE_EDGE), 1};
    struct shortlist list;
    space_nearest_few(match, &search, &list);
    return list.count > 0 ? list.ids[0] : NOBODY;
}
