/* Actions give orders, and make no choice. */
#include "games/floor/mind/mind.h"

static void stay(struct think *t, const union value *args)
{
    (void)args;
    think_order(t, (struct order){.verb = V_WAIT, .target = NOBODY});
}

static void go(struct think *t, const union value *args)
{
    const struct cell from = visit_of(t->match)->at[t->agent];
    const struct route *route = floor_route(t->match, from, cell_under(args[0].place),
                                            think_search(t, FIX_ONE, FIX_ONE / 2));
    if (route->length <= 0) {
        THINK_SAY(t, "%s", route->length == 0 ? "it is there" : "no way leads there");
        stay(t, args);
        return;
    }
    THINK_SAY(t, "%d step%s to go", route->length, plural(route->length));
    think_mark(t, MARK_POINT, args[0].place, args[0].place);
    think_order(t,
                (struct order){.verb = V_STEP,
                               .target = NOBODY,
                               .args = {route->steps[0].x - from.x, route->steps[0].y - from.y}});
}

/* clang-format off */
const struct action floor_actions[] = {
    {{"go", "takes one step of the shortest walk to a place", .takes = {{TAKES_PLACE("place")}},
      .cost = 3000}, go},
    {{"stay", "lets my turn go by", .cost = 1}, stay},
    {.is.name = NULL},
};
/* clang-format on */
