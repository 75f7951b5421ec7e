#include "games/tactics/mind/mind.h"

/* A sense of one agent, as an expression of `match`, `agent` and its `unit`. */
#define UNIT_SENSE(name, ...)                                                                      \
    static fix name(const struct think *t, const union value *args)                                \
    {                                                                                              \
        const struct match *match = t->match;                                                      \
        const int32_t agent = value_index(args[0]);                                                \
        const struct unit *unit = unit_of(match, agent);                                           \
        (void)unit;                                                                                \
        return __VA_ARGS__;                                                                        \
    }

struct vec3 tactics_locate(const struct think *t, int32_t target)
{
    const struct battlefield *battlefield = t->setup;
    if (target == THING(THING_FLAG))
        return attacker_of(t->match) == NO_TEAM ? NOWHERE : cell_centre(battlefield->flag);
    if (target == THING(THING_GOAL))
        return cell_centre(battlefield->recruits[t->agent].goal);
    return cell_centre(unit_of(t->match, target)->at);
}

/* Units. */

UNIT_SENSE(full_hp, fix_of(unit->full_hp))
UNIT_SENSE(full_energy, tactics_full_energy(match, agent))
UNIT_SENSE(damage, cached_figures(t)[agent].damage)
UNIT_SENSE(watch_damage, fix_of(tactics_damage(match, agent, PASSIVE)))
UNIT_SENSE(halted, fix_flag(unit->halted))
UNIT_SENSE(walked, fix_flag(unit->walked))
UNIT_SENSE(walking, fix_flag(battle_of(match)->walking &&battle_of(match)->active == agent))
UNIT_SENSE(shooting, fix_flag(unit->aim.target != NOBODY))
UNIT_SENSE(has_goal, fix_flag(unit->has_goal))
UNIT_SENSE(on_guard, fix_flag(battlefield_of(match)->recruits[agent].guard))
UNIT_SENSE(after_flag, fix_flag(wants_flag(match, agent)))
UNIT_SENSE(waiting,
           fix_flag(tactics_at_work(match) == agent && t->tick < battle_of(match)->wait_tick))
UNIT_SENSE(ability_ready, fix_flag(!tactics_gear_fault(match, agent)))
UNIT_SENSE(ability_damage,
           ability_of(match, agent) == SMOKE
               ? 0
               : fix_of(tactics_damage(match, agent,
                                       ability_of(match, agent) == SNIPE ? SNIPED : BLAST)))
UNIT_SENSE(spotted, fix_flag(unit->seen))

static fix range(const struct think *t, const union value *args)
{
    const int32_t agent = value_index(args[0]);
    const fix cells = tactics_range(t->match, agent);
    think_ring(t, cell_centre(unit_of(t->match, agent)->at), cells);
    return cells;
}

/* Where a unit's present walk will have brought it after so many ticks. */
static struct vec3 ahead(const struct think *t, const union value *args)
{
    const struct battle *battle = t->world;
    const int32_t agent = value_index(args[0]), until = t->tick + value_index(args[1]);
    struct cell at = battle->units[agent].at;
    if (!battle->walking || battle->active != agent)
        return cell_centre(at);
    for (int32_t i = battle->steps_taken, tick = battle->step_tick;
         i < battle->route.count && tick < until; at = battle->route.steps[i++])
        tick += tactics_step_ticks(t->match, at, battle->route.steps[i]);
    return cell_centre(at);
}

/* The turn. */

MEASURE(my_turn, fix_flag(tactics_at_work(t->match) == t->agent))
MEASURE(active_tick, fix_of(battle_of(t->match)->active_tick))
MEASURE(turns_left, fix_of(tactics_last_turn(t->match) - battle_of(t->match)->turn))
MEASURE(quiet_turns, fix_of(battle_of(t->match)->quiet_turns))

/* Cells. */

MEASURE(column, fix_of(cell_of(args[0]).x))
MEASURE(row, fix_of(cell_of(args[0]).y))
MEASURE(terrain, fix_of((int32_t)terrain_at(t->match, cell_of(args[0]))))
MEASURE(on_flag, fix_flag(terrain_at(t->match, cell_of(args[0])) == FLAG))
MEASURE(unit_at, fix_of(tactics_unit_at(t->match, cell_of(args[0]))))
MEASURE(occupied, fix_flag(tactics_unit_at(t->match, cell_of(args[0])) != NOBODY))
MEASURE(cover, fix_flag(tactics_covered(t->match, cell_of(args[0]), cell_of(args[1]))))
MEASURE(threatens, fix_flag(cached_threat(t, value_index(args[0]), cell_of(args[1]))))
MEASURE(odds_from, cached_shot(t, cell_of(args[0]), value_index(args[1])))
MEASURE(odds, tactics_odds(t->match, value_index(args[0]), cell_of(args[1]), cell_of(args[2])))

static fix odds_on(const struct think *t, const union value *args)
{
    const struct match *match = t->match;
    const int32_t target = value_index(args[1]);
    if (is_opponent(match, t->agent, target))
        return odds_from(t, args);
    const struct cell from = cell_of(args[0]), to = unit_of(match, target)->at;
    return t->knobs[K_FRIENDLY_FIRE] && team_of(match, t->agent) == battle_of(match)->phase &&
                   (cached_bodies(t) & unit_bit(target)) &&
                   tactics_can_hit(match, t->agent, from, to, cached_bodies(t))
               ? tactics_odds(match, t->agent, from, to)
               : 0;
}

static fix by_cover(const struct think *t, const union value *args)
{
    const struct cell at = cell_of(args[0]);
    return fix_flag(cover_round(t->match, at) || terrain_at(t->match, at) == LOW_COVER);
}

static fix closeness(const struct think *t, const union value *args)
{
    const int32_t agent = value_index(args[0]);
    const struct cell from = unit_of(t->match, agent)->at, to = cell_of(args[1]);
    const struct figures *figures = &cached_figures(t)[agent];
    const fix energy = figures->energy, range = figures->range;
    if (!nearer_than(from, to, range + energy))
        return 0;
    return fix_clamp(fix_div(energy + range - tactics_distance(from, to), energy), 0, FIX_ONE);
}

static fix distance(const struct think *t, const union value *args)
{
    if (is_nowhere(args[0].place) || is_nowhere(args[1].place))
        return VALUE_MOST;
    const struct cell a = cell_of(args[0]), b = cell_of(args[1]);
    think_mark(t, MARK_LINE, cell_centre(a), cell_centre(b));
    return tactics_distance(a, b);
}

/* The inspector is shown the line of sight up to whatever blocks it. */
static fix sees(const struct think *t, const union value *args)
{
    const struct cell from = cell_of(args[0]);
    struct cell end = cell_of(args[1]);
    const bool clear =
        tactics_view(t->match, t->agent, from, cell_of(args[1]), cached_bodies(t), &end);
    think_mark(t, MARK_LINE, cell_centre(from), cell_centre(end));
    if (!clear)
        think_mark(t, MARK_POINT, cell_centre(end), (struct vec3){0});
    return fix_flag(clear);
}

/* Walks. */

static fix or_far(fix cost)
{
    return cost == PATH_NONE ? VALUE_MOST : cost;
}

MEASURE(route_cost, or_far(cached_route_cost(t, cell_of(args[0]))))
MEASURE(to_go, or_far(cached_to_go(t, cell_of(args[0]), cell_of(args[1]))))

static fix walk_cost(const struct think *t, const union value *args)
{
    const struct spot *spot = survey_spot(cached_reach(t), cell_of(args[0]));
    think_mark(t, MARK_POINT, cell_centre(cell_of(args[0])), (struct vec3){0});
    return spot ? spot->cost : VALUE_MOST;
}

static fix harm_on_way(const struct think *t, const union value *args)
{
    const struct spot *spot = survey_spot(cached_reach(t), cell_of(args[0]));
    return spot ? spot->harm : VALUE_MOST;
}

static fix fire_on_way(const struct think *t, const union value *args)
{
    const struct survey *survey = cached_reach(t);
    const struct spot *spot = survey_spot(survey, cell_of(args[0]));
    const int32_t waits = value_index(args[1]);
    if (!spot || (!spot->watchers_on_way && waits == 0))
        return spot ? 0 : VALUE_MOST;
    if (team_of(t->match, t->agent) == battle_of(t->match)->phase)
        return tactics_least_fire(t->match, t->agent, survey, spot, waits, waits);
    /* Out of its phase the watchers are its own side, of whom the survey knows nothing. */
    struct route route;
    survey_route(survey, spot, &route);
    return tactics_forecast(t->match, t->agent, &route, waits, cached_bodies(t)).harm;
}

static fix least_fire(const struct think *t, const union value *args)
{
    const struct survey *survey = cached_reach(t);
    const struct spot *spot = survey_spot(survey, cell_of(args[0]));
    if (!spot || !spot->watchers_on_way)
        return spot ? 0 : VALUE_MOST;
    int32_t waits = value_index(args[1]);
    while (waits > 0 && spot->cost + waits * t->knobs[K_WAIT_COST] > self_of(t)->energy)
        waits--;
    return tactics_least_fire(t->match, t->agent, survey, spot, 0, waits);
}

/* Abilities. */

MEASURE(doom, fix_of(tactics_doom(t->match, t->agent, cell_of(args[0]))))
MEASURE(touches, fix_flag(cells_touch(cell_of(args[0]), cell_of(args[1]))))
MEASURE(screens, fix_flag(tactics_screens(cell_of(args[0]), cell_of(args[1]), cell_of(args[2]))))
MEASURE(in_smoke, fix_flag(tactics_in_smoke(t->match, cell_of(args[0]))))
MEASURE(can_throw, fix_flag(!tactics_throw_fault(t->match, cell_of(args[0]), cell_of(args[1]))))

static const char *const terrains[] = {"ground", "rough", "flag", "low_cover",
                                       "water",  "wall",  NULL};

/* clang-format off */
#define OF_UNIT {{TAKES_AGENT("unit")}}, 2
#define FROM_TO {{TAKES_PLACE("a")}, {TAKES_PLACE("b")}}

const struct sense tactics_senses[] = {
    {{"full_hp", "its hit points when unhurt", AS_WHOLE("hp"), OF_UNIT}, full_hp, NULL},
    {{"full_energy", "the energy that it starts a phase with", AS_NUMBER("energy"), OF_UNIT}, full_energy, NULL},
    {{"range", "its targets must be nearer than this", AS_NUMBER("cells"), OF_UNIT}, range, NULL},
    {{"damage", "what a hit of its own turn takes", AS_WHOLE("hp"), OF_UNIT}, damage, NULL},
    {{"watch_damage", "what its hit on someone moving takes", AS_WHOLE("hp"), OF_UNIT}, watch_damage, NULL},
    {{"walked", "it has walked since its phase began, or since its shot", AS_FLAG, OF_UNIT}, walked, NULL},
    {{"halted", "its last walk ended short", AS_FLAG, OF_UNIT}, halted, NULL},
    {{"walking", "it is on a walk now", AS_FLAG, OF_UNIT}, walking, NULL},
    {{"shooting", "it has taken aim, and not yet dropped it", AS_FLAG, OF_UNIT}, shooting, NULL},
    {{"has_goal", "the map gives it a goal, not yet reached; `goal` is one's own", AS_FLAG, OF_UNIT}, has_goal, NULL},
    {{"on_guard", "the map posts it as a guard", AS_FLAG, OF_UNIT}, on_guard, NULL},
    {{"wants_flag", "its side wins by taking the `flag`", AS_FLAG, OF_UNIT}, after_flag, NULL},
    {{"waiting", "it is in a wait or a throw now", AS_FLAG, OF_UNIT}, waiting, NULL},
    {{"ability_ready", "it could use its smoke, grenade or aimed shot", AS_FLAG, OF_UNIT}, ability_ready, NULL},
    {{"ability_damage", "what its grenade or aimed shot takes", AS_WHOLE("hp"), OF_UNIT}, ability_damage, NULL},
    {{"spotted", "the other side sees it", AS_FLAG, OF_UNIT}, spotted, NULL},
    {{"ahead", "where its walk will have brought it", AS_PLACE,
      {{TAKES_AGENT("unit")}, {TAKES_WHOLE("ticks", 0, 100000)}}, 20}, NULL, ahead},

    {{"my_turn", "it is the active unit, and has not left the queue", AS_FLAG, .cost = 1}, my_turn, NULL},
    {{"active_tick", "when a unit last became active", AS_WHOLE(NULL), .cost = 1}, active_tick, NULL},
    {{"turns_left", "after this one", AS_WHOLE("turns"), .cost = 1}, turns_left, NULL},
    {{"quiet_turns", "since anyone was hit", AS_WHOLE("turns"), .cost = 1}, quiet_turns, NULL},

    {{"x", "the column of its cell", AS_WHOLE(NULL), {{TAKES_PLACE("place")}}, 1}, column, NULL},
    {{"y", "the row of its cell", AS_WHOLE(NULL), {{TAKES_PLACE("place")}}, 1}, row, NULL},
    {{"distance", "in a straight line, from cell to cell", AS_DISTANCE("cells away", NULL),
      {{TAKES_ANYWHERE("a")}, {TAKES_ANYWHERE("b")}}, 3}, distance, NULL},
    {{"terrain", "what a cell is; off the map, wall", AS_WORD(terrains), {{TAKES_PLACE("place")}}, 2}, terrain, NULL},
    {{"on_flag", "whether a cell is part of the flag", AS_FLAG, {{TAKES_PLACE("place")}}, 2}, on_flag, NULL},
    {{"unit_at", "the living unit in a cell", AS_AGENT, {{TAKES_PLACE("place")}}, 0}, unit_at, NULL},
    {{"occupied", "whether there is one", AS_FLAG, {{TAKES_PLACE("place")}}, 0}, occupied, NULL},
    {{"sees", "no wall, cover, smoke or other unit is in the way, however far", AS_FLAG, FROM_TO, 30}, sees, NULL},
    {{"cover", "low cover next to the place faces a shot from there", AS_FLAG,
      {{TAKES_PLACE("place")}, {TAKES_PLACE("from")}}, 5}, cover, NULL},
    {{"by_cover", "there is low cover next to the place", AS_FLAG, {{TAKES_PLACE("place")}}, 5}, by_cover, NULL},
    {{"closeness", "the share of a turn's energy it would keep, walking straight into range of there",
      AS_NUMBER(NULL), {{TAKES_AGENT("unit")}, {TAKES_PLACE("place")}}, 0}, closeness, NULL},
    {{"threatens", "from where it stands, that unit could fire on me there", AS_FLAG,
      {{TAKES_AGENT("unit")}, {TAKES_PLACE("place")}}, 0}, threatens, NULL},
    {{"odds_from", "the odds of my shot from there; 0 out of range or view", AS_NUMBER(NULL),
      {{TAKES_PLACE("place")}, {TAKES_AGENT("foe")}}, 0}, odds_from, NULL},
    {{"odds_on", "the same at any of `others`, so in my phase at a friend too", AS_NUMBER(NULL),
      {{TAKES_PLACE("place")}, {TAKES_AGENT("unit")}}, 0}, odds_on, NULL},
    {{"odds", "of that unit's shot from a at b, if it could take it", AS_NUMBER(NULL),
      {{TAKES_AGENT("unit")}, {TAKES_PLACE("a")}, {TAKES_PLACE("b")}}, 0}, odds, NULL},

    {{"walk_cost", "of my walk there in this turn", AS_DISTANCE("energy away", "out of reach"),
      {{TAKES_PLACE("place")}}, 5}, walk_cost, NULL},
    {{"harm_on_way", "what fire on that walk takes from me, on average", AS_DISTANCE("hp lost", "out of reach"),
      {{TAKES_PLACE("place")}}, 5}, harm_on_way, NULL},
    {{"fire_on_way", "the same by the watchers' real looks, if I set off after so many waits",
      AS_DISTANCE("hp lost", "out of reach"),
      {{TAKES_PLACE("place")}, {TAKES_WHOLE("waits", 0, 20), .fallback = "0"}}, 60}, fire_on_way, NULL},
    {{"least_fire", "the least of that, with up to so many waits, if I can pay for them",
      AS_DISTANCE("hp lost", "out of reach"),
      {{TAKES_PLACE("place")}, {TAKES_WHOLE("waits", 0, 20)}}, 200}, least_fire, NULL},
    {{"route_cost", "of my shortest way there, however long; a unit in it counts as 8",
      AS_DISTANCE("energy away", "no way there"), {{TAKES_PLACE("place")}}, 5000}, route_cost, NULL},
    {{"to_go", "the walk from a cell in my reach to a place, or to 48 steps along my way there",
      AS_DISTANCE("cells to go", "no way there"), FROM_TO, 300}, to_go, NULL},

    {{"doom", "what live grenades and aimed shots will take from me, if I stay there", AS_WHOLE("hp"),
      {{TAKES_PLACE("place")}}, 0}, doom, NULL},
    {{"touches", "the same cell or a neighbour, as far as smoke or a blast spreads", AS_FLAG, FROM_TO, 2}, touches, NULL},
    {{"screens", "smoke thrown there would cut the view from a to b", AS_FLAG,
      {{TAKES_PLACE("smoke")}, {TAKES_PLACE("a")}, {TAKES_PLACE("b")}}, 20}, screens, NULL},
    {{"in_smoke", "a cloud hangs over that cell", AS_FLAG, {{TAKES_PLACE("place")}}, 2}, in_smoke, NULL},
    {{"can_throw", "b is near enough to throw to from a, with no wall between", AS_FLAG, FROM_TO, 20}, can_throw, NULL},
    {.is.name = NULL},
};
/* clang-format on */
