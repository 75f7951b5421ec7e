/* What sentences call a cell. */
#include "games/tactics/mind/mind.h"

static const char *compass(int32_t dx, int32_t dy)
{
    static const char *const points[3][3] = {{"north-west", "north", "north-east"},
                                             {"west", "", "east"},
                                             {"south-west", "south", "south-east"}};
    const int32_t x = 2 * int_abs(dx) < int_abs(dy) ? 1 : dx < 0 ? 0 : 2;
    const int32_t y = 2 * int_abs(dy) < int_abs(dx) ? 1 : dy < 0 ? 0 : 2;
    return points[y][x];
}

static bool has_cover(const struct think *t, struct cell cell)
{
    for (EACH_UNIT(other, cached_foes(t)))
        if (tactics_covered(t->match, cell, unit_of(t->match, other)->at))
            return true;
    return false;
}

struct line tactics_words_for(const struct think *t, const struct form *form, union value value)
{
    if (form->kind != VALUE_PLACE)
        return (struct line){""};
    const struct cell cell = cell_of(value), home = self_of(t)->at;
    if (!grid_holds(&battlefield_of(t->match)->terrain, cell))
        return line_of("a spot off the map");
    if (cell_equal(cell, home))
        return line_of("where it stands");
    if (terrain_at(t->match, cell) == FLAG)
        return line_of("the flag");
    const int32_t dx = cell.x - home.x, dy = cell.y - home.y;
    const int32_t steps = int_max(int_abs(dx), int_abs(dy));
    const char *what = tactics_in_smoke(t->match, cell) ? "a smoky spot"
                       : has_cover(t, cell)             ? "a sheltered spot"
                                                        : "a spot";
    return line_of("%s %d step%s %s", what, steps, steps == 1 ? "" : "s", compass(dx, dy));
}
