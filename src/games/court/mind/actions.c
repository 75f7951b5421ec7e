/* What a brain can do. Those named after a verb give it as it is, and tell the inspector more. */
#include "games/court/mind/mind.h"

static const char *name_of(const struct think *t, int32_t target)
{
    return target == BALL ? "the ball" : target == HOOP ? "the hoop" : think_name(t, target);
}

static inline struct vec3 place_of(const struct think *t, int32_t target)
{
    return target == NOBODY ? NOWHERE : court_locate(t, target);
}

static inline void point_at(const struct think *t, struct vec3 place)
{
    if (think_watched(t) && !is_nowhere(place))
        think_mark(t, MARK_ARROW, vec3_of(court_here(t)), place);
}

static void tell_run(struct think *t, struct cell way, int32_t target)
{
    static const char *const ways[3][3] = {{"run north-west", "run north", "run north-east"},
                                           {"run west", "stand", "run east"},
                                           {"run south-west", "run south", "run south-east"}};
    if (target == NOBODY)
        think_write(t, "%s", ways[way.y + 1][way.x + 1]);
    else
        think_write(t, "%s, for %s", ways[way.y + 1][way.x + 1], name_of(t, target));
}

SPECIALISED void run(struct think *t, struct vec3 place, int32_t target)
{
    const struct cell way =
        is_nowhere(place) ? (struct cell){0, 0} : court_way(t->match, t->agent, vec2_of(place));
    think_order(t,
                (struct order){.verb = V_MOVE, .target = (int16_t)target, .args = {way.x, way.y}});
    point_at(t, place);
    if (think_watched(t))
        tell_run(t, way, target);
}

static void go_to_target(struct think *t, const union value *args)
{
    run(t, place_of(t, value_index(args[0])), value_index(args[0]));
}

static void go_to_place(struct think *t, const union value *args)
{
    run(t, args[0].place, value_index(args[1]));
}

static void chase(struct think *t, const union value *args)
{
    const int32_t target = value_index(args[0]);
    think_order(t, (struct order){.verb = V_CHASE, .target = (int16_t)target});
    if (!think_watched(t))
        return;
    point_at(t, place_of(t, target));
    THINK_SAY(t, "chase %s", name_of(t, target));
}

static void shoot(struct think *t, const union value *args)
{
    (void)args;
    think_order(t, (struct order){.verb = V_SHOOT});
    if (!think_watched(t))
        return;
    const struct world *world = t->world;
    const int32_t peak = world->players[t->agent].peak_at;
    const struct shot shot = court_shot_of(t->match, t->agent);
    const fix odds = peak ? court_timed_odds(t->match, shot, t->tick - peak) : shot.odds;
    point_at(t, vec3_of(shot.hoop));
    THINK_SAY(t, "shoot for %d at %d%%, from %d units", shot.worth, fix_percent(odds),
              fix_round(shot.distance));
}

static void punch(struct think *t, const union value *args)
{
    const int32_t target = value_index(args[0]);
    think_order(t, (struct order){.verb = V_PUNCH, .target = (int16_t)target});
    think_ring(t, vec3_of(court_here(t)), t->knobs[K_PUNCH_RANGE]);
    point_at(t, place_of(t, target));
    THINK_SAY(t, "punch %s, %d%% to land", name_of(t, target),
              fix_percent(court_trait(t->knobs, court_my_team(t), T_PUNCH)));
}

static void pass(struct think *t, const union value *args)
{
    const int32_t mate = value_index(args[0]);
    think_order(t, (struct order){.verb = V_PASS, .target = (int16_t)mate});
    point_at(t, place_of(t, mate));
    THINK_SAY(t, "pass to %s", name_of(t, mate));
}

/* clang-format off */
const struct action court_actions[] = {
    {{"go", "runs toward a player, the ball or the hoop until the next order; toward nobody, stands",
      .takes = {{TAKES_ANYONE("target")}}}, go_to_target},
    {{"go", "runs toward a place until the next order; the target only says what for",
      .takes = {{TAKES_ANYWHERE("place")}, {TAKES_ANYONE("target"), .fallback = "nobody"}}}, go_to_place},
    {{"chase", "keeps running at a player, the ball or the hoop", .takes = {{TAKES_ANYONE("target")}}}, chase},
    {{"shoot", "shoots at the nearest hoop", .cost = 0}, shoot},
    {{"punch", "swings at an opponent", .takes = {{TAKES_ANYONE("target")}}}, punch},
    {{"pass", "throws the ball to a team-mate", .takes = {{TAKES_ANYONE("target")}}}, pass},
    {.is.name = NULL},
};
/* clang-format on */
