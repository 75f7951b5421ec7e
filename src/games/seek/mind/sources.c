/* Sources list what a pick may choose among. Ruling out and scoring are for the brains. */
#include "core/grid.h"
#include "games/seek/mind/mind.h"

enum { AROUND_STEPS = 4 };

static void list_ways(const struct think *t, const union value *args)
{
    (void)args;
    for (int32_t way = 0; way < COMPASS_POINTS; way++)
        think_offer(t, way);
}

static bool describe_way(const struct think *t, union value way, struct word *name, struct vec3 *at)
{
    *name = word_of(compass_names[value_index(way)]);
    *at = seek_place_after(t, value_index(way), FIX(WAY_SHOWN_TICKS));
    return true;
}

static void list_gems(const struct think *t, const union value *args)
{
    const struct yard *yard = t->world;
    (void)args;
    for (int32_t i = 0; i < GEM_LIMIT; i++)
        if (yard->gems[i].present)
            think_offer_place(t, vec3_of(yard->gems[i].at));
}

static void list_rocks(const struct think *t, const union value *args)
{
    const struct layout *layout = t->setup;
    (void)args;
    for (int32_t i = 0; i < layout->rock_count; i++)
        think_offer_place(t, layout->rocks[i].at);
}

/* Offers a lattice of at most 49 places, however large the radius. */
static void list_around(const struct think *t, const union value *args)
{
    const fix step = args[1].number / AROUND_STEPS;
    for (int32_t y = -AROUND_STEPS; y <= AROUND_STEPS; y++)
        for (int32_t x = -AROUND_STEPS; x <= AROUND_STEPS; x++) {
            const struct vec2 at =
                vec2_add(vec2_of(args[0].place), (struct vec2){x * step, y * step});
            if (x * x + y * y <= AROUND_STEPS * AROUND_STEPS && seek_clearance(t->setup, at) >= 0)
                think_offer_place(t, seek_within_extent(at));
        }
}

/* clang-format off */
const struct source seek_sources[] = {
    {{"ways", "the eight directions in which one can move", AS_CANDIDATE("way"), .cost = 0},
     list_ways, describe_way},
    {{"around", "places within a radius where a body has room", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_NUMBER("radius", 4, 2000)}}, 5000}, list_around, NULL},
    {{"gems", "where the gems lie", AS_PLACE, .cost = 0}, list_gems, NULL},
    {{"rocks", "the middles of the rocks", AS_PLACE, .cost = 0}, list_rocks, NULL},
    {.is.name = NULL},
};
/* clang-format on */
