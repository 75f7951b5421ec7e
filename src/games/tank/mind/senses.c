/* What a brain can measure, besides the fields. */
#include "core/sight.h"
#include "games/tank/mind/mind.h"

static const struct battle *battle_of(const struct think *t)
{
    return t->world;
}

static const struct maze *maze_of(const struct think *t)
{
    return t->setup;
}

static const struct tank *tank_of(const struct think *t, union value agent)
{
    return &battle_of(t)->tanks[value_index(agent)];
}

static fix ms_of(int32_t ticks)
{
    return fix_of((int64_t)ticks * 1000 / TICKS_PER_SECOND);
}

static fix or_infinity(int32_t count)
{
    return count == FAR ? VALUE_MOST : fix_of(count);
}

/* Tanks. */

/* A tank's exact position, in CELL units. */
static struct cell exactly(const struct tank *tank)
{
    return (struct cell){tank->x, tank->y};
}

/* The exact position of a tank that has its middle there. */
static struct cell exactly_at(union value middle)
{
    return (struct cell){fix_round(middle.place.x * CELL) - CELL,
                         fix_round(middle.place.y * CELL) - CELL};
}

static fix nearest_foe(const struct think *t, const union value *args)
{
    const struct battle *battle = t->world;
    int32_t nearest = NOBODY, least = INT32_MAX;
    (void)args;
    for (int32_t i = 0; i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        if (!tank_opposes(battle, agent, t->agent))
            continue;
        const int32_t range = place_distance(exactly(tank_self(t)), exactly(&battle->tanks[agent]));
        if (range < least) {
            least = range;
            nearest = agent;
        }
    }
    return fix_of(nearest);
}

static fix quarry(const struct think *t, const union value *args)
{
    const struct order *chase = match_held(t->match, value_index(args[0]), HOLD_QUARRY);
    return fix_of(chase ? chase->target : NOBODY);
}

static fix shell_flying(const struct think *t, const union value *args)
{
    const struct battle *battle = t->world;
    const struct tank *tank = tank_of(t, args[0]);
    for (int32_t i = 0; think_watched(t) && i < battle->shell_count; i++)
        if (battle->shells[i].owner == value_index(args[0]))
            think_mark(t, MARK_LINE, tank_middle(tank), cell_centre(battle->shells[i].at));
    return fix_flag(tank->shells > 0);
}

static fix shield_left(const struct think *t, const union value *args)
{
    return ms_of(int_max(0, tank_of(t, args[0])->shield_until - t->tick - value_index(args[1])));
}

/* Where a tank will be if it drives on and nothing stops it, in CELL units. */
static struct cell driven_on(const struct think *t, int32_t agent, int32_t ticks)
{
    const struct tank *tank = &battle_of(t)->tanks[agent];
    const bool moving = tank->still == 0 && !tank_is_frozen(t->world, agent);
    return way_step(exactly(tank), tank->travel, moving ? ticks * tank_speed(t->knobs, tank) : 0);
}

static struct vec3 ahead(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    const struct tank *tank = tank_of(t, args[0]);
    if (!tank->alive)
        return NOWHERE;
    const struct cell then = driven_on(t, value_index(args[0]), value_index(args[1]));
    struct cell place = tank_place(tank);
    for (; way_ahead((struct cell){place.x * CELL, place.y * CELL}, tank->travel, then) > 0;
         place = way_step(place, tank->travel, 1))
        if (maze_under(&view, way_step(place, tank->travel, 1)) & STOPS_TANKS)
            return place_middle(place);
    return (struct vec3){fix_of(then.x + CELL) / CELL, fix_of(then.y + CELL) / CELL, 0};
}

MEASURE(reload_left, ms_of(tank_reload_left(t->match, value_index(args[0]))))
MEASURE(since_shot, ms_of(t->tick - tank_of(t, args[0])->fired_at))
MEASURE(lull, ms_of(t->tick - battle_of(t)->harmed_at))
MEASURE(intruder, fix_of(tank_intruder(t->world, t->tick)))
MEASURE(driving, fix_flag(tank_of(t, args[0])->driving))
MEASURE(shutters_left, ms_of(int_max(0, battle_of(t)->alarm.shut_until - t->tick)))
MEASURE(gun_ready, fix_flag(tank_gun_ready(t)))

/* Ways and lines. */

MEASURE(opposite, fix_of(way_reverse(value_index(args[0]))))
MEASURE(left_of, fix_of((value_index(args[0]) + 3) % WAY_COUNT))
MEASURE(right_of, fix_of((value_index(args[0]) + 1) % WAY_COUNT))
MEASURE(upright, fix_flag(way_is_vertical(value_index(args[0]))))
MEASURE(way_from, fix_of(way_toward(place_of(args[0]), place_of(args[1]))))
MEASURE(way_to_place, fix_of(way_toward(tank_here(t), place_of(args[0]))))
MEASURE(range, fix_of(place_distance(place_of(args[0]), place_of(args[1]))))

static struct cell target_place(const struct think *t, union value target)
{
    const struct field_view view = tank_view(t->match);
    return tank_target_place(&view, value_index(target));
}

MEASURE(way_to_target, fix_of(way_toward(tank_here(t), target_place(t, args[0]))))

/* The point of a tank's line of fire that is level with a place. */
static struct vec3 abreast(const struct tank *tank, struct vec3 place)
{
    const struct vec3 own = tank_middle(tank);
    return way_is_vertical(tank->facing) ? (struct vec3){own.x, place.y, 0}
                                         : (struct vec3){place.x, own.y, 0};
}

static fix ahead_by(const struct think *t, const union value *args)
{
    const struct tank *tank = tank_of(t, args[0]);
    if (think_watched(t))
        think_mark(t, MARK_ARROW, tank_middle(tank), abreast(tank, args[1].place));
    return fix_of(way_ahead(exactly(tank), tank->facing, exactly_at(args[1]))) / CELL;
}

static fix off_line(const struct think *t, const union value *args)
{
    const struct tank *tank = tank_of(t, args[0]);
    if (think_watched(t)) {
        think_mark(t, MARK_LINE, tank_middle(tank), abreast(tank, args[1].place));
        think_mark(t, MARK_ARROW, abreast(tank, args[1].place), args[1].place);
    }
    return fix_of(way_aside(exactly(tank), tank->facing, exactly_at(args[1]))) / CELL;
}

static int32_t flight_ticks(const struct think *t, struct cell to)
{
    const struct field_view view = tank_view(t->match);
    const struct cell from = tank_here(t);
    return int_max(0, way_ahead(from, way_toward(from, to), to) - 1) * CELL /
           tank_shell_speed(&view, t->agent);
}

MEASURE(flight_time, fix_of(flight_ticks(t, place_of(args[0]))))

static fix aim_error(const struct think *t, const union value *args)
{
    const int32_t target = value_index(args[0]);
    const struct cell from = tank_here(t), to = target_place(t, args[0]);
    const int32_t way = way_toward(from, to);
    if (target < 0 || tank_of(t, args[0])->still > 0 || tank_is_frozen(t->world, target))
        return fix_of(way_aside(from, way, to));
    const struct cell then = driven_on(t, target, flight_ticks(t, to));
    return fix_of(way_aside((struct cell){from.x * CELL, from.y * CELL}, way, then)) / CELL;
}

static fix cover(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    return or_infinity(tank_cover(&view, place_of(args[0]), place_of(args[1])));
}

static fix risks_hq(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    return fix_flag(tank_endangers_hq(&view, place_of(args[0]), place_of(args[1])));
}

static bool blocks_sight(const void *view, struct cell cell)
{
    return maze_cell(view, cell) & (BRICK | STEEL);
}

static fix sees(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    const struct cell from = place_of(args[0]), to = place_of(args[1]);
    mark_places(t, MARK_LINE, from, to);
    return fix_flag(!tank_is_wooded(&view, to) && sight_clear(from, to, blocks_sight, &view, NULL));
}

/* Places. */

MEASURE(maze_width, fix_of(maze_of(t)->terrain.width))
MEASURE(maze_height, fix_of(maze_of(t)->terrain.height))
MEASURE(tank_at, fix_of(tank_claimant(t->world, place_of(args[0]), t->agent)))

static struct vec3 spot(const struct think *t, const union value *args)
{
    (void)t;
    return place_middle(place_of(args[0]));
}

static struct vec3 step(const struct think *t, const union value *args)
{
    const int32_t way = value_index(args[0]), cells = value_index(args[1]);
    mark_places(t, MARK_ARROW, tank_here(t), way_step(tank_here(t), way, cells + 1));
    return place_middle(way_step(tank_here(t), way, cells));
}

static struct vec3 beside(const struct think *t, const union value *args)
{
    (void)t;
    const struct cell to = way_step(place_of(args[0]), value_index(args[1]), value_index(args[2]));
    return place_middle((struct cell){int_clamp(to.x, -MAZE_LIMIT, MAZE_LIMIT),
                                      int_clamp(to.y, -MAZE_LIMIT, MAZE_LIMIT)});
}

static uint8_t terrain_at(const struct think *t, union value place)
{
    const struct field_view view = tank_view(t->match);
    return maze_under(&view, place_of(place));
}

MEASURE(bricks_at, fix_flag(terrain_at(t, args[0]) & BRICK))
MEASURE(ice_at, fix_flag(terrain_at(t, args[0]) & ICE))

static fix hidden(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    return fix_flag(tank_is_wooded(&view, place_of(args[0])));
}

static fix fits(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    return fix_flag(tank_fits(&view, t->agent, place_of(args[0])));
}

/* Danger. */

static fix impact(const struct think *t, const union value *args)
{
    const struct threat threat = tank_threat(t, place_of(args[0]));
    if (!threat.shell)
        return VALUE_MOST;
    think_mark(t, MARK_ARROW, cell_centre(threat.shell->at), args[0].place);
    return ms_of(threat.ticks);
}

static fix shell_aside(const struct think *t, const union value *args)
{
    const struct shell *shell = tank_threat(t, place_of(args[0])).shell;
    return or_infinity(shell ? way_aside(shell->at, shell->way, place_of(args[0])) : FAR);
}

static fix way_to_shell(const struct think *t, const union value *args)
{
    const struct shell *shell = tank_threat(t, place_of(args[0])).shell;
    return fix_of(shell ? way_reverse(shell->way) : tank_self(t)->facing);
}

static fix escape_steps(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    for (int32_t steps = 1; steps <= value_index(args[1]); steps++) {
        const struct cell place = way_step(tank_here(t), value_index(args[0]), steps);
        if (!tank_fits(&view, t->agent, place))
            break;
        if (!tank_threat(t, place).shell)
            return fix_of(steps);
    }
    return VALUE_MOST;
}

static fix gun_range(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    const struct cell here = tank_here(t), there = place_of(args[0]);
    int32_t nearest = FAR;
    for (int32_t i = 0; i < view.battle->living_count; i++) {
        const int32_t agent = view.battle->living[i], way = view.battle->tanks[agent].facing;
        if (!tank_opposes(view.battle, agent, t->agent) || tank_is_frozen(view.battle, agent))
            continue;
        const struct cell gun = tank_place(&view.battle->tanks[agent]);
        const int32_t cells = way_ahead(gun, way, there);
        if (cells < 2 || way_aside(gun, way, there) > 1 || way_aside(gun, way, here) <= 1 ||
            tank_cover(&view, gun, way_step(gun, way, cells)) > 0)
            continue;
        mark_places(t, MARK_ARROW, gun, way_step(gun, way, cells));
        nearest = int_min(nearest, cells);
    }
    return or_infinity(nearest);
}

static fix lane_range(const struct think *t, const union value *args)
{
    const struct field_view view = tank_view(t->match);
    const struct cell there = place_of(args[0]);
    int32_t nearest = FAR;
    for (int32_t i = 0; i < view.battle->living_count; i++) {
        const int32_t agent = view.battle->living[i];
        if (!tank_opposes(view.battle, agent, t->agent))
            continue;
        const struct cell gun = tank_place(&view.battle->tanks[agent]);
        const int32_t way = way_toward(gun, there);
        if (way_aside(gun, way, there) > 1 || tank_cover(&view, gun, there) > 0)
            continue;
        mark_places(t, MARK_ARROW, gun, there);
        nearest = int_min(nearest, way_ahead(gun, way, there));
    }
    return or_infinity(nearest);
}

/* Routes. */

/* Gives a cost that the survey has found, and shows the survey to whoever watches. */
static fix surveyed(const struct think *t, int32_t cost)
{
    if (think_watched(t))
        tank_show_survey(t);
    return cost == NO_ROUTE ? VALUE_MOST : fix_of(cost);
}

MEASURE(route_cost, surveyed(t, tank_survey_cost(tank_survey_for(t, args), place_of(args[0]))))

static fix firing_cost(const struct think *t, const union value *args)
{
    struct survey *survey = tank_survey_for(t, args);
    int32_t cost = NO_ROUTE;
    const struct cell target = place_of(args[0]);
    for (int32_t cells = 2; cells <= 7; cells++)
        for (int32_t way = 0; way < WAY_COUNT; way++)
            cost = int_min(cost, cells + tank_survey_cost_under(
                                             survey, way_step(target, way, cells), cost - cells));
    return surveyed(t, cost);
}

static struct vec3 next_step(const struct think *t, const union value *args)
{
    const struct cell here = tank_here(t);
    const int32_t way = tank_next_way(t, here);
    (void)args;
    mark_places(t, MARK_ARROW, here, way_step(here, way, 2));
    return place_middle(way_step(here, way, 1));
}

MEASURE(on_route, fix_flag(tank_route_find(t->mind, tank_here(t)) >= 0))
MEASURE(route_way, fix_of(tank_next_way(t, tank_here(t))))
MEASURE(route_way_at, fix_of(tank_next_way(t, place_of(args[0]))))

static fix steps_left_at(const struct think *t, const union value *args)
{
    const struct tank_mind *mind = t->mind;
    const int32_t first = tank_route_find(mind, place_of(args[0]));
    tank_cite_plan(t);
    return or_infinity(first < 0 ? FAR : mind->length - first);
}

static fix steps_left(const struct think *t, const union value *args)
{
    const struct tank_mind *mind = t->mind;
    const int32_t first = tank_route_find(mind, tank_here(t));
    (void)args;
    tank_mark_route(t, int_max(0, first));
    tank_cite_plan(t);
    return fix_of(first < 0 ? 0 : mind->length - first);
}

/* clang-format off */
#define AS_WAY AS_WORD(tank_way_names)
#define AN_AGENT {{TAKES_AGENT("tank")}}
#define A_PLACE {{TAKES_PLACE("place")}}
#define A_WAY {{TAKES_WAY("way")}}
#define TWO_PLACES {{TAKES_PLACE("from")}, {TAKES_PLACE("to")}}

const struct sense tank_senses[] = {
    {{"nearest_foe", "the other team's nearest tank, even under trees; or nobody", AS_AGENT,
      .cost = 0}, nearest_foe, NULL},
    {{"intruder", "the enemy that set off the alarm, while it rings; or nobody", AS_AGENT,
      .cost = 0}, intruder, NULL},
    {{"shutters_left", "of the shield that an alarm has put over the headquarters",
      AS_WHOLE("ms of shield"), .cost = 0}, shutters_left, NULL},
    {{"quarry", "whom it last said that it would chase, or nobody", AS_AGENT, AN_AGENT, 0},
     quarry, NULL},
    {{"driving", "whether its tracks are turning, even against a wall", AS_FLAG, AN_AGENT, 0},
     driving, NULL},
    {{"shell_flying", "whether a shell of its own is in the air", AS_FLAG, AN_AGENT, 0},
     shell_flying, NULL},
    {{"shield_left", "of its shield, so many ticks from now", AS_WHOLE("ms of shield"),
      {{TAKES_AGENT("tank")}, {TAKES_WHOLE("ticks", 0, TICK_LIMIT), .fallback = "0"}}, 0},
     shield_left, NULL},
    {{"reload_left", "until its gun is loaded", AS_WHOLE("ms"), AN_AGENT, 0}, reload_left, NULL},
    {{"since_shot", "since it last fired, came in or thawed", AS_WHOLE("ms"), AN_AGENT, 0},
     since_shot, NULL},
    {{"lull", "since a shell last hurt any tank", AS_WHOLE("ms"), .cost = 0}, lull, NULL},
    {{"gun_ready", "whether my gun is loaded, with no shell of mine in the way", AS_FLAG,
      .cost = 0}, gun_ready, NULL},
    {{"ahead", "where it will be if it drives on, as far as the terrain lets it", AS_PLACE,
      {{TAKES_AGENT("tank")}, {TAKES_WHOLE("ticks", 0, 3600)}}, 100}, NULL, ahead},

    {{"opposite", "the way back", AS_WAY, A_WAY, 1}, opposite, NULL},
    {{"left_of", "a quarter turn anticlockwise", AS_WAY, A_WAY, 1}, left_of, NULL},
    {{"right_of", "a quarter turn clockwise", AS_WAY, A_WAY, 1}, right_of, NULL},
    {{"upright", "whether a way is up or down", AS_FLAG, A_WAY, 1}, upright, NULL},
    {{"way_to", "the most direct way from me to where a target is, or last was", AS_WAY,
      {{TAKES_TARGET("target")}}, 0}, way_to_target, NULL},
    {{"way_to", "the most direct way from me to a place", AS_WAY, A_PLACE, 0}, way_to_place, NULL},
    {{"way_from", "the most direct way between two places", AS_WAY, TWO_PLACES, 0}, way_from, NULL},
    {{"range", "whole cells across plus whole cells down", AS_WHOLE("cells away"), TWO_PLACES, 0},
     range, NULL},
    {{"ahead_by", "how far a place lies in front of a tank; negative behind",
      AS_NUMBER("cells ahead"), {{TAKES_AGENT("tank")}, {TAKES_PLACE("place")}}, 0}, ahead_by, NULL},
    {{"off_line", "how far a place lies to either side of a tank's line of fire",
      AS_NUMBER("cells off line"), {{TAKES_AGENT("tank")}, {TAKES_PLACE("place")}}, 0},
     off_line, NULL},
    {{"flight_time", "that my shell takes to get level with a place", AS_WHOLE("ticks"), A_PLACE, 0},
     flight_time, NULL},
    {{"aim_error", "how far off my shell's line it will be, if it drives on; 1 still hits",
      AS_DISTANCE("cells off line", "no target"), {{TAKES_TARGET("target")}}, 0}, aim_error, NULL},
    {{"cover", "the shots that it takes to open the line; infinity behind steel",
      AS_DISTANCE("bricks", "steel"), TWO_PLACES, 100}, cover, NULL},
    {{"risks_hq", "whether that shot could strike the headquarters, before its target or beyond",
      AS_FLAG, TWO_PLACES, 100}, risks_hq, NULL},
    {{"sees", "whether no wall stands between, and no trees hide the far end", AS_FLAG,
      TWO_PLACES, 100}, sees, NULL},

    {{"maze_width", "of the whole maze", AS_WHOLE("cells"), .cost = 1}, maze_width, NULL},
    {{"maze_height", "of the whole maze", AS_WHOLE("cells"), .cost = 1}, maze_height, NULL},
    {{"spot", "the nearest place at which a tank can stop", AS_PLACE, A_PLACE, 2}, NULL, spot},
    {{"step", "the place so many cells that way from me", AS_PLACE,
      {{TAKES_WAY("way")}, {TAKES_WHOLE("cells", 0, MAZE_LIMIT), .fallback = "1"}}, 0}, NULL, step},
    {{"beside", "the place so many cells that way from another", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_WAY("way")},
       {TAKES_WHOLE("cells", 0, MAZE_LIMIT), .fallback = "1"}}, 0}, NULL, beside},
    {{"fits", "whether neither terrain nor another tank keeps me out of a place", AS_FLAG,
      A_PLACE, 0}, fits, NULL},
    {{"tank_at", "another tank that would be in my way there, or nobody", AS_AGENT, A_PLACE, 0},
     tank_at, NULL},
    {{"bricks_at", "whether a tank there would be in brick", AS_FLAG, A_PLACE, 0}, bricks_at, NULL},
    {{"ice_at", "whether a tank there would be on ice", AS_FLAG, A_PLACE, 0}, ice_at, NULL},
    {{"hidden", "whether trees would cover all of a tank there", AS_FLAG, A_PLACE, 0}, hidden, NULL},

    {{"impact", "until the first hostile shell would hit a tank there; else infinity",
      AS_DISTANCE("ms to impact", "no shell"), A_PLACE, 100}, impact, NULL},
    {{"shell_aside", "how far that shell is off the middle of the place",
      AS_DISTANCE("cells off line", "no shell"), A_PLACE, 100}, shell_aside, NULL},
    {{"way_to_shell", "the way from which that shell comes; my facing if there is none", AS_WAY,
      A_PLACE, 100}, way_to_shell, NULL},
    {{"escape_steps", "that way, to be out of every shell's path; infinity past the most",
      AS_DISTANCE("steps", "no way out"),
      {{TAKES_WAY("way")}, {TAKES_WHOLE("most", 1, 10), .fallback = "3"}}, 500}, escape_steps, NULL},
    {{"gun_range", "of the nearest foe whose open line of fire I would enter there; else infinity",
      AS_DISTANCE("cells away", "no gun"), A_PLACE, 200}, gun_range, NULL},
    {{"lane_range", "of the nearest foe that need only turn to hit a tank there; else infinity",
      AS_DISTANCE("cells away", "in no foe's lane"), A_PLACE, 200}, lane_range, NULL},

    {{"route_cost", "steps, plus `brick` for each into brick (infinity: never dig) and `friend` "
      "into a friend; `breach` opens the headquarters' wall", AS_DISTANCE("cells", "no route"),
      TAKES_ROUTE, ROUTE_WORK}, route_cost, NULL},
    {{"firing_cost", "the least, over the posts 2 to 7 cells from a place, of the route's cost "
      "plus the range", AS_DISTANCE("cells", "no route"), TAKES_ROUTE, ROUTE_WORK},
     firing_cost, NULL},
    {{"on_route", "whether I am on the route that set_route or go kept", AS_FLAG, .cost = 0},
     on_route, NULL},
    {{"steps_left", "of that route, which keeps at most 47", AS_WHOLE("steps left"), .cost = 0},
     steps_left, NULL},
    {{"route_way", "the way of its next step; my facing if there is none", AS_WAY, .cost = 0},
     route_way, NULL},
    {{"route_way", "the way of its step from a place; my facing if there is none", AS_WAY, A_PLACE,
      0}, route_way_at, NULL},
    {{"steps_left", "from a place on; infinity off the route",
      AS_DISTANCE("steps left", "off the route"), A_PLACE, 0}, steps_left_at, NULL},
    {{"next_step", "the place to which that step leads", AS_PLACE, .cost = 0}, NULL, next_step},
    {.is.name = NULL},
};
/* clang-format on */
