/* The table of all that a brain can say, and how its places are found and named. */
#include "games/tank/mind/mind.h"

static struct vec3 locate(const struct think *t, int32_t target)
{
    const struct battle *battle = t->world;
    if (target >= 0)
        return battle->tanks[target].alive ? tank_middle(&battle->tanks[target]) : NOWHERE;
    if (target == PICKUP)
        return battle->pickup.until > 0 ? place_middle(battle->pickup.at) : NOWHERE;
    const struct maze *maze = t->setup;
    return place_middle(maze->hq);
}

/* The maze has an up and a left, and no compass. */
static struct line words_for(const struct think *t, const struct form *form, union value value)
{
    if (form->kind != VALUE_PLACE)
        return (struct line){""};
    const struct cell here = tank_here(t), there = place_of(value);
    const int32_t across = there.x - here.x, down = there.y - here.y;
    if (across == 0 && down == 0)
        return line_of("the spot it is on");
    struct line words = line_of("a spot");
    if (down != 0)
        line_add(&words, " %d %s", int_abs(down), tank_way_names[down < 0 ? UP : DOWN]);
    if (across != 0)
        line_add(&words, "%s %d %s", down != 0 ? " and" : "", int_abs(across),
                 tank_way_names[across < 0 ? LEFT : RIGHT]);
    return words;
}

static const struct signal signals[] = {
    [S_BUMPED] = {"bumped", "it was moving, and in this tick it did not"},
    [S_ALARM] = {"alarm", "an enemy has hit the headquarters or its wall; every tank hears it"},
    {0},
};

static const char *const bodies[] = {[BODY_STANDARD] = "standard", [BODY_HEAVY] = "heavy", NULL};

const struct vocabulary tank_vocabulary = {
    .senses = tank_senses,
    .actions = tank_actions,
    .sources = tank_sources,
    .signals = signals,
    .bodies = bodies,
    .locate = locate,
    .words_for = words_for,
    .extent = FIX(2 * MAZE_LIMIT),
};
