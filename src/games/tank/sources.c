/* The candidates of the hunter's and the defender's picks. */
#include "games/tank/think.h"

/* The other side's living tanks and, for an enemy, the headquarters. */
static int32_t count_foes(const struct think *t)
{
    const struct battle *battle = t->world;
    return t->agent == PLAYER ? battle->living_count - 1 : 1 + battle->tanks[PLAYER].alive;
}

static int32_t foe(const struct think *t, int32_t index)
{
    const struct battle *battle = t->world;
    if (t->agent != PLAYER)
        return index == 0 ? HQ : PLAYER;
    return index < battle->living_count - 1 ? battle->living[index + 1] : PICKUP;
}

/* The foes and, for the player, the pick-up. The rest of the plan reads this survey. */
static int32_t count_quarries(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    tank_survey(t->scratch, &view, t->agent);
    return count_foes(t) + (t->agent == PLAYER && view.battle->pickup.until > 0);
}

static bool describe_target(const struct think *t, int32_t target, struct word *name,
                            struct vec3 *at)
{
    const struct field_view view = tank_seen(t);
    *name = word_of(think_name(t, target));
    *at = place_middle(tank_target_place(&view, target));
    return true;
}

/* How many posts lie that way from the quarry before the maze ends. */
static int32_t posts_toward(const struct maze *maze, struct cell quarry, int32_t way)
{
    const int32_t room[WAY_COUNT] = {quarry.y, maze->terrain.width - 2 - quarry.x,
                                     maze->terrain.height - 2 - quarry.y, quarry.x};
    return int_clamp(room[way] - POST_NEAREST + 1, 0, POSTS_A_WAY);
}

static struct cell quarry_place(const struct think *t)
{
    const struct field_view view = tank_seen(t);
    return tank_target_place(&view, t->picked[SLOT_TARGET]);
}

static int32_t count_posts(const struct think *t)
{
    const struct cell quarry = quarry_place(t);
    int32_t count = 0;
    for (int32_t way = 0; way < WAY_COUNT; way++)
        count += posts_toward(t->setup, quarry, way);
    return count;
}

static int32_t post(const struct think *t, int32_t index)
{
    const struct cell quarry = quarry_place(t);
    int32_t way = 0;
    for (; way < WAY_COUNT - 1 && index >= posts_toward(t->setup, quarry, way); way++)
        index -= posts_toward(t->setup, quarry, way);
    return place_number(way_step(quarry, way, POST_NEAREST + index));
}

static bool describe_post(const struct think *t, int32_t number, struct word *name, struct vec3 *at)
{
    (void)t;
    *at = place_middle(numbered_place(number));
    *name = word_of(line_of("%d,%d", fix_int(at->x), fix_int(at->y)).text);
    return true;
}

static int32_t count_ways(const struct think *t)
{
    (void)t;
    return WAY_COUNT;
}

static bool describe_way(const struct think *t, int32_t way, struct word *name, struct vec3 *at)
{
    *name = word_of(tank_way_names[way]);
    *at = place_middle(way_step(tank_place(tank_self(t)), way, 2));
    return true;
}

const struct source tank_sources[] = {
    {"foes", count_foes, foe, describe_target},
    {"quarries", count_quarries, foe, describe_target},
    {"posts", count_posts, post, describe_post},
    {"ways", count_ways, NULL, describe_way},
    {0},
};
