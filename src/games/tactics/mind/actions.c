#include "games/tactics/mind/mind.h"

static void aim(struct think *t, const union value *args)
{
    const int32_t target = value_index(args[0]);
    const struct cell from = self_of(t)->at, to = unit_of(t->match, target)->at;
    think_order(t, (struct order){.verb = V_AIM, .target = (int16_t)target});
    think_mark(t, MARK_ARROW, cell_centre(from), cell_centre(to));
    think_weight(t, FIX_ONE);
    THINK_SAY(t, "aim at %s, %d%% to hit", tactics_label(t->match, target).text,
              fix_percent(tactics_odds(t->match, t->agent, from, to)));
}

static void go(struct think *t, const union value *args)
{
    const struct cell to = cell_of(args[0]);
    think_order(t, (struct order){.verb = V_MOVE, .args = {to.x, to.y}});
    if (!think_watched(t))
        return;
    struct route route;
    shown_plan(t, to, &route);
    if (route.count == 0)
        think_idle(t);
    for (int32_t i = 0; i < route.count; i++)
        think_mark(t, MARK_LINE, cell_centre(i > 0 ? route.steps[i - 1] : self_of(t)->at),
                   cell_centre(route.steps[i]));
    think_mark(t, MARK_POINT, cell_centre(to), (struct vec3){0});
    THINK_SAY(t, "move %s %d,%d", route.whole ? "to" : "toward", to.x, to.y);
}

static void throw_at(struct think *t, enum tactics_verb verb, struct cell to)
{
    think_order(t, (struct order){.verb = (int16_t)verb, .args = {to.x, to.y}});
    think_mark(t, MARK_ARROW, cell_centre(self_of(t)->at), cell_centre(to));
    think_ring(t, cell_centre(to), FIX(1.5));
    THINK_SAY(t, "throw %s at %d,%d", verb == V_SMOKE ? "smoke" : "a grenade", to.x, to.y);
}

static void smoke(struct think *t, const union value *args)
{
    throw_at(t, V_SMOKE, cell_of(args[0]));
}

static void grenade(struct think *t, const union value *args)
{
    throw_at(t, V_GRENADE, cell_of(args[0]));
}

/* clang-format off */
const struct action tactics_actions[] = {
    {{"go", "sets off by the shortest route, as far as its energy lasts",
      .takes = {{TAKES_PLACE("place")}}, .cost = 5000}, go},
    {{"aim", "aims and fires: once in its own turn, or at the active opponent on the move",
      .takes = {{TAKES_AGENT("target")}}}, aim},
    {{"smoke", "a scout's: a cloud that lasts until its next phase",
      .takes = {{TAKES_PLACE("place")}}}, smoke},
    {{"grenade", "a trooper's: it bursts just before its next phase",
      .takes = {{TAKES_PLACE("place")}}}, grenade},
    {.is.name = NULL},
};
/* clang-format on */
