/* The senses, actions and sources that every game has. */
#include "brain/evaluate.h"
#include "match/schedule.h"

#define ANY_NUMBER(name) TAKES_NUMBER(name, -1e9, 1e9)
#define TAKES_TIMER .name = "timer", .form = {VALUE_TIMER, NULL, NULL, NULL}

static struct agent_info agent_of(const struct think *t, union value agent)
{
    return match_agent(t->match, value_index(agent));
}

static const struct timer *timer_of(const struct think *t, union value timer)
{
    return &t->walk->timers[value_index(timer)];
}

static fix rounded_down(fix value)
{
    return value - (value % FIX_ONE + FIX_ONE) % FIX_ONE;
}

MEASURE(read_tick, fix_of(t->tick))
MEASURE(read_x, args[0].place.x)
MEASURE(read_y, args[0].place.y)
MEASURE(read_z, args[0].place.z)
MEASURE(read_length, vec3_length(args[0].place))
MEASURE(read_angle, angle_radians(angle_of(args[0].place.x, args[0].place.y)))
MEASURE(read_abs, fix_abs(args[0].number))
MEASURE(read_sign, fix_of(int_sign(args[0].number)))
MEASURE(read_clamp, fix_clamp(args[0].number, args[1].number, args[2].number))
MEASURE(read_round, fix_of(fix_round(args[0].number)))
MEASURE(read_floor, rounded_down(args[0].number))
MEASURE(read_sqrt, fix_sqrt(args[0].number))
MEASURE(read_exp, value_saturate(fix_exp(args[0].number)))
MEASURE(read_log, value_saturate(fix_log(args[0].number)))
MEASURE(read_pow, value_saturate(fix_pow(args[0].number, args[1].number)))
MEASURE(read_sin, angle_sin(angle_from_radians(args[0].number)))
MEASURE(read_cos, angle_cos(angle_from_radians(args[0].number)))
MEASURE(read_ticks, fix_of(knob_ticks(args[0].number)))
MEASURE(read_id, value_of_text(think_name(t, value_index(args[0]))))
MEASURE(read_kind, value_of_text(agent_of(t, args[0]).kind))
MEASURE(read_team, fix_of(agent_of(t, args[0]).team))
MEASURE(read_alive, fix_flag(agent_of(t, args[0]).alive))
MEASURE(read_standing, match_standing(t->match, match_agent(t->match, t->agent).team))
MEASURE(read_number, args[0].number)
MEASURE(read_running, fix_flag(timer_left(timer_of(t, args[0]), t->tick) > 0))
MEASURE(read_ticks_left, fix_of(timer_left(timer_of(t, args[0]), t->tick)))

static fix read_distance(const struct think *t, const union value *args)
{
    if (is_nowhere(args[0].place) || is_nowhere(args[1].place))
        return VALUE_MOST;
    think_mark(t, MARK_LINE, args[0].place, args[1].place);
    return vec3_distance(args[0].place, args[1].place);
}

static fix read_dot(const struct think *t, const union value *args)
{
    const struct vec3 a = args[0].place, b = args[1].place;
    (void)t;
    return value_saturate(value_multiply(a.x, b.x) + value_multiply(a.y, b.y) +
                          value_multiply(a.z, b.z));
}

static struct vec3 locate_nowhere(const struct think *t, const union value *args)
{
    (void)t, (void)args;
    return NOWHERE;
}

static struct vec3 locate_place(const struct think *t, const union value *args)
{
    return value_confine(t->walk, (struct vec3){args[0].number, args[1].number, args[2].number});
}

static struct vec3 locate_between(const struct think *t, const union value *args)
{
    const struct vec3 way = vec3_scale(vec3_sub(args[1].place, args[0].place), args[2].number);
    return value_confine(t->walk, vec3_add(args[0].place, way));
}

static struct vec3 locate_toward(const struct think *t, const union value *args)
{
    const struct vec3 way = vec3_resize(vec3_sub(args[1].place, args[0].place), args[2].number);
    return value_confine(t->walk, vec3_add(args[0].place, way));
}

static const struct sense senses[] = {
    {{"tick", "the tick of the match, of which there are 60 a second", AS_WHOLE(NULL), .cost = 1},
     read_tick,
     NULL},
    {{"nowhere", "the place of nobody", AS_PLACE, .cost = 1}, NULL, locate_nowhere},
    {{"place",
      "a place, by its coordinates",
      AS_PLACE,
      {{ANY_NUMBER("x")}, {ANY_NUMBER("y")}, {ANY_NUMBER("z"), .fallback = "0"}},
      2},
     NULL,
     locate_place},
    {{"x", "its first coordinate", AS_NUMBER(NULL), {{TAKES_PLACE("place")}}, 1}, read_x, NULL},
    {{"y", "its second coordinate", AS_NUMBER(NULL), {{TAKES_PLACE("place")}}, 1}, read_y, NULL},
    {{"z", "its third coordinate", AS_NUMBER(NULL), {{TAKES_PLACE("place")}}, 1}, read_z, NULL},
    {{"distance",
      "in a straight line",
      AS_DISTANCE(NULL, NULL),
      {{TAKES_ANYWHERE("a")}, {TAKES_ANYWHERE("b")}},
      0},
     read_distance,
     NULL},
    {{"between",
      "the place that share of the way from a to b",
      AS_PLACE,
      {{TAKES_PLACE("a")}, {TAKES_PLACE("b")}, {TAKES_NUMBER("share", -100, 100)}},
      0},
     NULL,
     locate_between},
    {{"toward",
      "the place that far from a toward b; away from b if it is negative",
      AS_PLACE,
      {{TAKES_PLACE("a")}, {TAKES_PLACE("b")}, {TAKES_NUMBER("length", -30000, 30000)}},
      0},
     NULL,
     locate_toward},
    {{"length", "of a difference of places", AS_NUMBER(NULL), {{TAKES_PLACE("way")}}, 0},
     read_length,
     NULL},
    {{"angle",
      "of a difference of places, from x toward y",
      AS_NUMBER("radians"),
      {{TAKES_PLACE("way")}},
      0},
     read_angle,
     NULL},
    {{"dot",
      "the dot product of two differences of places",
      AS_NUMBER(NULL),
      {{TAKES_PLACE("a")}, {TAKES_PLACE("b")}},
      0},
     read_dot,
     NULL},
    {{"abs", "without its sign", AS_NUMBER(NULL), {{ANY_NUMBER("n")}}, 1}, read_abs, NULL},
    {{"sign", "-1, 0 or 1", AS_WHOLE(NULL), {{ANY_NUMBER("n")}}, 1}, read_sign, NULL},
    {{"clamp",
      "brought within two bounds",
      AS_NUMBER(NULL),
      {{ANY_NUMBER("n")}, {ANY_NUMBER("low")}, {ANY_NUMBER("high")}},
      2},
     read_clamp,
     NULL},
    {{"round", "the nearest whole number", AS_WHOLE(NULL), {{ANY_NUMBER("n")}}, 1},
     read_round,
     NULL},
    {{"floor", "the whole number at or below it", AS_WHOLE(NULL), {{ANY_NUMBER("n")}}, 1},
     read_floor,
     NULL},
    {{"sqrt", "the square root; 0 below 0", AS_NUMBER(NULL), {{ANY_NUMBER("n")}}, 0},
     read_sqrt,
     NULL},
    {{"exp", "e to that power", AS_NUMBER(NULL), {{ANY_NUMBER("n")}}, 30}, read_exp, NULL},
    {{"log",
      "the natural logarithm; -infinity at or below 0",
      AS_NUMBER(NULL),
      {{ANY_NUMBER("n")}},
      30},
     read_log,
     NULL},
    {{"pow",
      "a number to a power; 0 where that has no value",
      AS_NUMBER(NULL),
      {{ANY_NUMBER("n")}, {TAKES_NUMBER("power", -1000, 1000)}},
      60},
     read_pow,
     NULL},
    {{"sin", "the sine", AS_NUMBER(NULL), {{TAKES_NUMBER("radians", -1000, 1000)}}, 0},
     read_sin,
     NULL},
    {{"cos", "the cosine", AS_NUMBER(NULL), {{TAKES_NUMBER("radians", -1000, 1000)}}, 0},
     read_cos,
     NULL},
    {{"ticks", "a time in ticks, rounded up", AS_WHOLE("ticks"), {{TAKES_NUMBER("ms", 0, 1e8)}}, 2},
     read_ticks,
     NULL},
    {{"id", "its id, to compare with a quoted word", AS_TEXT, {{TAKES_TARGET("agent")}}, 0},
     read_id,
     NULL},
    {{"kind", "what it is, to compare with a quoted word", AS_TEXT, {{TAKES_AGENT("agent")}}, 0},
     read_kind,
     NULL},
    {{"team", "the number of its team", AS_WHOLE(NULL), {{TAKES_AGENT("agent")}}, 0},
     read_team,
     NULL},
    {{"alive", "whether it is in the match now", AS_FLAG, {{TAKES_AGENT("agent")}}, 0},
     read_alive,
     NULL},
    {{"number",
      "its place among the match's agents, from 0",
      AS_WHOLE(NULL),
      {{TAKES_AGENT("agent")}},
      1},
     read_number,
     NULL},
    {{"standing", "how the match stands for its team, from 0 to 1: about its chance of winning",
      AS_NUMBER(NULL), .cost = 200},
     read_standing,
     NULL},
    {{"running", "whether a timer is still waiting", AS_FLAG, {{TAKES_TIMER}}, 2},
     read_running,
     NULL},
    {{"ticks_left",
      "until a timer ends; 0 if it is stopped",
      AS_WHOLE("ticks"),
      {{TAKES_TIMER}},
      2},
     read_ticks_left,
     NULL},
    {.is.name = NULL},
};

static void do_nothing(struct think *t, const union value *args)
{
    (void)t, (void)args;
}

static void start_after(struct think *t, union value timer, int32_t wait_ticks)
{
    struct decision_log *log = t->log;
    t->log = NULL; /* what the timer's line measures is no part of this step */
    schedule_start(t->walk, value_index(timer), wait_ticks);
    t->log = log;
    THINK_SAY(t, "%s in %d ticks", t->walk->brain->timers.items[value_index(timer)].name,
              timer_left(timer_of(t, timer), t->tick));
}

static void start_usual(struct think *t, const union value *args)
{
    start_after(t, args[0], -1);
}

static void start_ticks(struct think *t, const union value *args)
{
    start_after(t, args[0], value_index(args[1]));
}

static void start_ms(struct think *t, const union value *args)
{
    start_after(t, args[0], knob_ticks(args[1].number));
}

static void cancel(struct think *t, const union value *args)
{
    t->walk->timers[value_index(args[0])].due = TIMER_STOPPED;
}

static const struct action actions[] = {
    {{"nothing", "does nothing, and shows that as a step", .cost = 1}, do_nothing},
    {{"start", "starts a timer's wait again, as its line gives it", .takes = {{TAKES_TIMER}}},
     start_usual},
    {{"start", "starts a timer, to end after so many ticks",
      .takes = {{TAKES_TIMER}, {TAKES_WHOLE("ticks", 0, TICK_LIMIT)}}},
     start_ticks},
    {{"start", "starts a timer, to end after so many milliseconds",
      .takes = {{TAKES_TIMER}, {TAKES_NUMBER("ms", 0, 86400000)}}},
     start_ms},
    {{"cancel", "stops a timer", .takes = {{TAKES_TIMER}}}, cancel},
    {.is.name = NULL},
};

static void list_living(const struct think *t, bool own_team)
{
    const struct game *game = t->match->setup->game;
    const int32_t team = game->rules.agent(t->match, t->agent).team;
    t->walk->work_left -= t->match->agent_count;
    for (int32_t agent = 0; agent < t->match->agent_count; agent++) {
        const struct agent_info info = game->rules.agent(t->match, agent);
        if (info.alive && agent != t->agent && (info.team == team) == own_team &&
            (!game->rules.knows || game->rules.knows(t->match, team, agent)))
            think_offer(t, agent);
    }
}

static void list_foes(const struct think *t, const union value *args)
{
    (void)args;
    list_living(t, false);
}

static void list_friends(const struct think *t, const union value *args)
{
    (void)args;
    list_living(t, true);
}

static const struct source sources[] = {
    {{"foes", "the living agents of other teams that its team knows of", AS_AGENT, .cost = 0},
     list_foes,
     NULL},
    {{"friends", "the other living agents of its team", AS_AGENT, .cost = 0}, list_friends, NULL},
    {.is.name = NULL},
};

const struct vocabulary common_vocabulary = {
    .senses = senses, .actions = actions, .sources = sources};
