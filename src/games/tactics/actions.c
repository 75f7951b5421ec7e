#include "games/tactics/think.h"

static void aim(struct think *t, const union value *args)
{
    const int32_t target = value_index(args[0]);
    const struct cell from = self_of(t)->at, to = unit_of(t->match, target)->at;
    think_order(t, (struct order){.verb = V_AIM, .target = (int16_t)target});
    think_mark(t, MARK_ARROW, cell_centre(from), cell_centre(to));
    THINK_SAY(t, "aim at %s (%s), %d%% to hit", think_name(t, target),
              tactics_label(t->match, target).text,
              fix_percent(tactics_odds(t->match, t->agent, from, to)));
}

static void go(struct think *t, const union value *args)
{
    const struct cell to = cell_of(args[0]);
    think_order(t, (struct order){.verb = V_MOVE, .args = {to.x, to.y}});
    if (!think_watched(t))
        return;
    struct route route;
    tactics_plan(t->match, t->agent, to, tactics_living(t->match), &route);
    for (int32_t i = 0; i < route.count; i++)
        think_mark(t, MARK_LINE, cell_centre(i > 0 ? route.steps[i - 1] : self_of(t)->at),
                   cell_centre(route.steps[i]));
    think_mark(t, MARK_POINT, cell_centre(to), (struct vec3){0});
    THINK_SAY(t, "move %s %d,%d", route.whole ? "to" : "toward", to.x, to.y);
}

/* clang-format off */
const struct action tactics_actions[] = {
    {{"go", "sets off by the shortest route, as far as its energy lasts",
      .takes = {{TAKES_PLACE("place")}}, .cost = 5000}, go},
    {{"aim", "aims and fires: once in its own turn, or at the active opponent on the move",
      .takes = {{TAKES_AGENT("target")}}}, aim},
    {.is.name = NULL},
};
/* clang-format on */
