/* The candidates of picks. */
#include "games/tank/mind/mind.h"

static void list_targets(const struct think *t, const union value *args)
{
    const struct battle *battle = t->world;
    (void)args;
    if (!tank_defends(battle, t->agent))
        think_offer(t, HQ);
    for (int32_t i = 0; i < battle->living_count; i++)
        if (tank_opposes(battle, t->agent, battle->living[i]))
            think_offer(t, battle->living[i]);
}

static void list_quarries(const struct think *t, const union value *args)
{
    const struct battle *battle = t->world;
    list_targets(t, args);
    if (tank_defends(battle, t->agent) && battle->pickup.until > 0)
        think_offer(t, PICKUP);
}

/* This replaces the engine's `friends`, which would go through every enemy yet to come. */
static void list_friends(const struct think *t, const union value *args)
{
    const struct battle *battle = t->world;
    (void)args;
    for (int32_t i = 0; i < battle->living_count; i++)
        if (battle->living[i] != t->agent && !tank_opposes(battle, t->agent, battle->living[i]))
            think_offer(t, battle->living[i]);
}

static bool is_in_maze(const struct maze *maze, struct cell place)
{
    return place.x >= 0 && place.y >= 0 && place.x < maze->terrain.width - 1 &&
           place.y < maze->terrain.height - 1;
}

static void list_posts(const struct think *t, const union value *args)
{
    const struct cell target = place_of(args[0]);
    const int32_t nearest = value_index(args[1]), farthest = value_index(args[2]);
    for (int32_t way = 0; way < WAY_COUNT; way++) {
        struct cell post = way_step(target, way, nearest);
        for (int32_t range = nearest; range <= farthest; range++, post = way_step(post, way, 1))
            if (is_in_maze(t->setup, post))
                think_offer_place(t, place_middle(post));
    }
}

static void list_around(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    const struct cell centre = place_of(args[0]);
    const int32_t radius = value_index(args[1]);
    for (int32_t down = -radius; down <= radius; down++)
        for (int32_t across = -radius; across <= radius; across++) {
            const struct cell place = {centre.x + across, centre.y + down};
            if (across * across + down * down <= radius * radius &&
                !(maze_under(&view, place) & STOPS_TANKS))
                think_offer_place(t, place_middle(place));
        }
}

static void list_ways(const struct think *t, const union value *args)
{
    (void)args;
    for (int32_t way = 0; way < WAY_COUNT; way++)
        think_offer(t, way);
}

static bool describe_way(const struct think *t, union value way, struct word *name, struct vec3 *at)
{
    *name = word_of(tank_way_names[value_index(way)]);
    *at = place_middle(way_step(tank_here(t), value_index(way), 2));
    return true;
}

/* clang-format off */
const struct source tank_sources[] = {
    {{"targets", "the other team's tanks, even under trees; for an enemy, the headquarters first",
      AS_AGENT, .cost = 0}, list_targets, NULL},
    {{"quarries", "the targets and, for a defender, the pick-up", AS_AGENT, .cost = 0},
     list_quarries, NULL},
    {{"friends", "the other living tanks of its team", AS_AGENT, .cost = 0}, list_friends, NULL},
    {{"posts", "the places in line with a target, walls and all: up, right, down and left of it",
      AS_PLACE, {{TAKES_PLACE("target")}, {TAKES_WHOLE("nearest", 1, 64), .fallback = "2"},
                 {TAKES_WHOLE("farthest", 1, 64), .fallback = "7"}}, 100}, list_posts, NULL},
    {{"around", "the places within a radius where the terrain has room for a tank", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_WHOLE("radius", 0, 32)}}, 5000}, list_around, NULL},
    {{"ways", "up, right, down and left", AS_WORD(tank_way_names), .cost = 0},
     list_ways, describe_way},
    {.is.name = NULL},
};
/* clang-format on */
