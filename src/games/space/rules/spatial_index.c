/* A list of where the ships are and, in a large battle, a hashed grid of cubes over it. It lives in
 * the world, so that a copy of a match has its own. */
#include <string.h>

#include "games/space/rules/rules.h"

enum { CUBE = 512, SMALL_BATTLE = 48, FEW = 16 };

/* A place in whole units, rounded down, and measured from a far corner of space. */
struct spot {
    int32_t x, y, z;
};

struct box {
    struct spot low, high;
};

struct entry {
    struct spot spot;
    int16_t agent, next; /* the next entry in the same bucket */
};

/* There is room for an entry for each ship, and then come the buckets' first entries. */
struct index {
    int32_t count;
    struct box bounds; /* of the ships in the grid */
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
static int32_t unit_along(fix coordinate)
{
    return (int32_t)((uint64_t)(coordinate + fix_of((1 << 29) + CUBE / 2)) / FIX_ONE);
}

static inline struct spot spot_at(struct vec3 place)
{
    return (struct spot){unit_along(place.x), unit_along(place.y), unit_along(place.z)};
}

static inline struct spot spot_min(struct spot a, struct spot b)
{
    return (struct spot){int_min(a.x, b.x), int_min(a.y, b.y), int_min(a.z, b.z)};
}

static inline struct spot spot_max(struct spot a, struct spot b)
{
    return (struct spot){int_max(a.x, b.x), int_max(a.y, b.y), int_max(a.z, b.z)};
}

static inline bool is_between(int32_t unit, int32_t low, int32_t high)
{
    return (uint32_t)unit - (uint32_t)low <= (uint32_t)high - (uint32_t)low;
}

/* One branch is mispredicted less often than three. */
static inline bool is_inside(struct spot spot, struct box box)
{
    const int32_t x = is_between(spot.x, box.low.x, box.high.x),
                  y = is_between(spot.y, box.low.y, box.high.y),
                  z = is_between(spot.z, box.low.z, box.high.z);
    return x & y & z;
}

static uint32_t cube_along(int32_t unit)
{
    return (uint32_t)unit / CUBE;
}

static uint32_t bucket_of(const struct level *level, uint32_t x, uint32_t y, uint32_t z)
{
    return (x + y * 4099 + z * 181) & ((uint32_t)level->buckets - 1);
}

static void build_grid(struct match *match)
{
    const struct level *level = match->data;
    struct index *index = index_of(match);
    int16_t *buckets = buckets_of(match);
    memset(buckets, 0xff, (size_t)level->buckets * sizeof *buckets);
    struct box bounds = {{INT32_MAX, INT32_MAX, INT32_MAX}, {0, 0, 0}};
    for (int32_t i = 0; i < index->count; i++) {
        const struct spot spot = index->entries[i].spot;
        int16_t *first =
            &buckets[bucket_of(level, cube_along(spot.x), cube_along(spot.y), cube_along(spot.z))];
        index->entries[i].next = *first;
        *first = (int16_t)i;
        bounds = (struct box){spot_min(bounds.low, spot), spot_max(bounds.high, spot)};
    }
    index->bounds = bounds;
}

void space_index_build(struct match *match)
{
    struct index *index = index_of(match);
    struct entry *entry = index->entries;
    for (const int16_t *id = roster_of(match); *id != NOBODY; id++)
        *entry++ = (struct entry){spot_at(ship_of(match, *id)->at), *id, 0};
    index->count = (int32_t)(entry - index->entries);
    if (match->agent_count > SMALL_BATTLE)
        build_grid(match);
}

static inline int32_t search_list(const struct match *match, struct box box)
{
    const struct index *index = index_of(match);
    int16_t *found = scratch_of(match)->found;
    int32_t count = 0;
    for (const struct entry *entry = index->entries, *end = entry + index->count; entry < end;
         entry++)
        if (is_inside(entry->spot, box))
            found[count++] = entry->agent;
    return count;
}

static int32_t search_grid(const struct match *match, struct box box)
{
    const struct index *index = index_of(match);
    const int16_t *buckets = buckets_of(match);
    int16_t *found = scratch_of(match)->found;
    const struct spot low = spot_max(index->bounds.low, box.low),
                      high = spot_min(index->bounds.high, box.high);
    int32_t count = 0;
    if (low.x > high.x || low.y > high.y || low.z > high.z)
        return 0;
    /* With more cubes than ships, it is quicker to try every ship. */
    if ((int64_t)(cube_along(high.x - low.x) + 1) * (cube_along(high.y - low.y) + 1) *
            (cube_along(high.z - low.z) + 1) >
        index->count)
        return search_list(match, box);
    for (uint32_t z = cube_along(low.z); z <= cube_along(high.z); z++)
        for (uint32_t y = cube_along(low.y); y <= cube_along(high.y); y++)
            for (uint32_t x = cube_along(low.x); x <= cube_along(high.x); x++)
                for (int32_t i = buckets[bucket_of(match->data, x, y, z)]; i >= 0;
                     i = index->entries[i].next) {
                    const struct entry *entry = &index->entries[i];
                    if (is_inside(entry->spot, box) && cube_along(entry->spot.x) == x &&
                        cube_along(entry->spot.y) == y && cube_along(entry->spot.z) == z)
                        found[count++] = entry->agent;
                }
    return count;
}

int32_t space_index_search(const struct match *match, const struct vec3 *a, const struct vec3 *b,
                           fix reach)
{
    const struct box box = {
        spot_at((struct vec3){fix_min(a->x, b->x) - reach, fix_min(a->y, b->y) - reach,
                              fix_min(a->z, b->z) - reach}),
        spot_at((struct vec3){fix_max(a->x, b->x) + reach, fix_max(a->y, b->y) + reach,
                              fix_max(a->z, b->z) + reach})};
    return match->agent_count > SMALL_BATTLE ? search_grid(match, box) : search_list(match, box);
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
    const int32_t count = space_index_search(match, &search->centre, &search->centre,
                                             search->radius + slack + FIX(2));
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
    if (match->agent_count > SMALL_BATTLE && search->most <= FEW)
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
