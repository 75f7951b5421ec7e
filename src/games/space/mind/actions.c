/* What charts can do, besides giving an order as it is. */
#include "games/space/mind/mind.h"

static void give(struct think *t, enum space_verb verb, int32_t target, int32_t argument)
{
    think_order(
        t, (struct order){.verb = (int16_t)verb, .target = (int16_t)target, .args = {argument}});
}

static void point_at(const struct think *t, int32_t ship)
{
    if (think_watched(t) && ship_flies(t->match, ship))
        think_mark(t, MARK_ARROW, self(t)->at, ship_of(t->match, ship)->at);
}

/* Ordering the same target again would lose the tick of the decision that chose it. */
static void target(struct think *t, const union value *args)
{
    struct pilot *pilot = think_mind(t);
    const int32_t chosen = value_index(args[0]);
    point_at(t, chosen);
    if (chosen == own_target(t)) {
        think_weight(t, -FIX_ONE);
        THINK_SAY(t, chosen == NOBODY ? "stay without a target" : "keep %s as target",
                  think_name(t, chosen));
        return;
    }
    pilot->chosen = chosen;
    pilot->chosen_until = t->tick + 1;
    give(t, V_TARGET, chosen, 0);
    THINK_SAY(t, chosen == NOBODY ? "give up the target" : "take %s as target",
              think_name(t, chosen));
}

static void fire(struct think *t, const union value *args)
{
    (void)args;
    point_at(t, own_target(t));
    give(t, V_FIRE, own_target(t), 1);
    THINK_SAY(t, "fire at %s", think_name(t, own_target(t)));
}

static void pursue(struct think *t, const union value *args)
{
    static const char *const paces[] = {", standing", ", slowly", "", ", boosting"};
    point_at(t, value_index(args[0]));
    give(t, V_PURSUE, value_index(args[0]), value_index(args[1]));
    THINK_SAY(t, "pursue %s%s", think_name(t, value_index(args[0])), paces[value_index(args[1])]);
}

static void lure(struct think *t, const union value *args)
{
    if (think_watched(t) && ship_flies(t->match, value_index(args[0])))
        think_mark(t, MARK_ARROW, ship_given(t, args[0])->at, self(t)->at);
    give(t, V_LURE, value_index(args[0]), 0);
    THINK_SAY(t, "defend: draw %s on", think_name(t, value_index(args[0])));
}

static void head_for(struct think *t, enum space_verb verb, struct vec3 goal, int32_t throttle)
{
    const struct order order = {
        .verb = (int16_t)verb,
        .args = {fix_round(goal.x), fix_round(goal.y), fix_round(goal.z), throttle}};
    think_mark(t, MARK_ARROW, self(t)->at, goal);
    think_order(t, order);
    THINK_SAY(t, "%s to %d, %d, %d", space_verbs[verb].name, order.args[0], order.args[1],
              order.args[2]);
}

static void go(struct think *t, const union value *args)
{
    head_for(t, V_FLY, args[0].place, 0);
}

static void dash(struct think *t, const union value *args)
{
    head_for(t, V_DASH, args[0].place, value_index(args[1]));
}

static void form(struct think *t, const union value *args)
{
    (void)args;
    if (think_watched(t))
        think_mark(t, MARK_POINT, space_slot_of(t->match, t->agent), (struct vec3){0});
    give(t, V_FORM, self(t)->leader, 0);
    THINK_SAY(t, "keep place by %s", think_name(t, self(t)->leader));
}

static void dodge(struct think *t, const union value *args)
{
    if (think_watched(t))
        think_mark(t, MARK_ARROW, self(t)->at,
                   space_step_place(self(t), (enum side_step)value_index(args[0])));
    give(t, V_DODGE, NOBODY, value_index(args[0]));
    THINK_SAY(t, "dodge %s", space_step_names[value_index(args[0])]);
}

static void escort(struct think *t, const union value *args)
{
    point_at(t, value_index(args[0]));
    give(t, V_ESCORT, value_index(args[0]), 0);
    THINK_SAY(t, "escort %s", think_name(t, value_index(args[0])));
}

static void follow(struct think *t, const union value *args)
{
    point_at(t, value_index(args[0]));
    give(t, V_JOIN, value_index(args[0]), 0);
    THINK_SAY(t, "fall in behind %s", think_name(t, value_index(args[0])));
}

static void follow_route(struct think *t, const union value *args)
{
    const int32_t count = own_design(t)->route.count;
    const int32_t index = (self(t)->waypoint + value_index(args[0])) % int_max(1, count);
    const struct point *point = space_point_of(t->match, t->agent, index);
    if (think_watched(t) && point)
        think_mark(t, MARK_ARROW, self(t)->at, space_point_at(t->match, point));
    give(t, V_WAYPOINT, NOBODY, index);
    THINK_SAY(t, "head for waypoint %d of %d", index + 1, count);
}

static void join_berth(struct think *t, const union value *args)
{
    const int32_t berth = value_index(args[0]);
    point_at(t, berth / 2);
    give(t, V_JOIN, berth / 2, berth % 2);
    THINK_SAY(t, "join %s as %s", think_name(t, berth / 2),
              berth % 2 ? "section leader" : "wingman");
}

static void finish(struct think *t, const union value *args)
{
    (void)args;
    give(t, V_FINISH, NOBODY, 0);
    THINK_SAY(t, "%s is done", space_task_names[self(t)->progress.task]);
}

struct line space_point_text(const struct match *match, const struct point *point)
{
    struct line line = line_of("%s", space_task_names[point->task]);
    if (point->name || point->person)
        line_add(&line, " %.24s",
                 point->ship >= 0 ? setup_title(match->setup, point->ship)
                 : point->name    ? point->name
                                  : "the person");
    else if (point->task == TASK_FLY)
        line_add(&line, " %d, %d, %d", fix_round(point->at.x), fix_round(point->at.y),
                 fix_round(point->at.z));
    return line;
}

static void begin(struct think *t, const union value *args)
{
    give(t, V_BEGIN, NOBODY, value_index(args[0]));
    THINK_SAY(t, "begin %s", space_point_text(t->match, actionpoint_given(t, args[0])).text);
}

static void skip_rest(struct think *t, const union value *args)
{
    (void)args;
    give(t, V_BEGIN, NOBODY, actionpoint_count(t));
}

/* clang-format off */
const struct action space_actions[] = {
    {{"target", "gives its gun an enemy to follow, or nobody", .takes = {{TAKES_ANYONE("ship")}}}, target},
    {{"fire", "fires one shot at its target, as soon as the gun is loaded", .cost = 0}, fire},
    {{"pursue", "steers to where a shot would meet a ship",
      .takes = {{TAKES_AGENT("target")}, {TAKES_WORD("throttle", space_throttle_names), .fallback = "cruise"}}},
     pursue},
    {{"lure", "boosts away from a ship, bending toward the front of its partner's gun",
      .takes = {{TAKES_AGENT("target")}}}, lure},
    {{"go", "flies to a place, and stops there", .takes = {{TAKES_PLACE("place")}}}, go},
    {{"dash", "flies at a place without slowing down",
      .takes = {{TAKES_PLACE("place")}, {TAKES_WORD("throttle", space_throttle_names), .fallback = "cruise"}}},
     dash},
    {{"form", "keeps its place in its leader's formation", .cost = 0}, form},
    {{"dodge", "rolls aside for half a second", .takes = {{TAKES_WORD("way", space_step_names)}}}, dodge},
    {{"escort", "flies behind a ship", .takes = {{TAKES_AGENT("target")}}}, escort},
    {{"follow", "falls in behind a master", .takes = {{TAKES_AGENT("master")}}}, follow},
    {{"follow_route", "heads for its waypoint, or a later one",
      .takes = {{TAKES_WHOLE("skip", 0, ROUTE_LIMIT), .fallback = "0"}}}, follow_route},
    {{"join", "takes a place in a division", .takes = {{TAKES_CANDIDATE(BERTH, BERTH)}}}, join_berth},
    {{"finish", "ends the actionpoint that is under way", .cost = 0}, finish},
    {{"begin", "begins an actionpoint, skipping any before it",
      .takes = {{TAKES_CANDIDATE(ACTIONPOINT, ACTIONPOINT)}}}, begin},
    {{"skip_rest", "skips all the actionpoints that are left", .cost = 0}, skip_rest},
    {.is.name = NULL},
};
/* clang-format on */
