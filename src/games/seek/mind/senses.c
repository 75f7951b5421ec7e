/* Senses measure, and mark on the map what they looked at. What to make of it is for the brains. */
#include "games/seek/mind/mind.h"

static struct vec3 own_place(const struct think *t)
{
    return vec3_of(seek_own_body(t)->at);
}

/* Senses of other agents. */

/* Every sense of another agent goes through this, so that a decoy fools them all. */
static inline struct mover perceive(const struct think *t, int32_t agent)
{
    const struct yard *yard = t->world;
    const struct body *body = &yard->bodies[agent];
    if (seek_is_fooled(t->match, t->agent, agent))
        return (struct mover){.at = vec3_of(yard->decoy)};
    return (struct mover){.at = vec3_of(body->at), .velocity = vec3_of(body->velocity)};
}

struct vec3 seek_locate(const struct think *t, int32_t target)
{
    if (target == ROCK) {
        const struct obstacle *rock = seek_rock_ahead(t);
        return rock ? rock->at : NOWHERE;
    }
    return seek_body(t->match, target)->present
               ? seek_within_extent(vec2_of(perceive(t, target).at))
               : NOWHERE;
}

struct mover seek_mover(const struct think *t, int32_t agent)
{
    struct mover mover = perceive(t, agent);
    mover.top_speed = seek_top_speed(t->match, agent);
    return mover;
}

static inline struct vec2 straight_on(const struct think *t, int32_t agent, fix ticks)
{
    const struct mover mover = perceive(t, agent);
    return vec2_add(vec2_of(mover.at), vec2_scale(vec2_of(mover.velocity), ticks));
}

static struct vec3 locate_ahead(const struct think *t, const union value *args)
{
    const int32_t agent = value_index(args[0]);
    if (!seek_body(t->match, agent)->present)
        return NOWHERE;
    const struct vec3 later = seek_within_extent(straight_on(t, agent, args[1].number));
    think_mark(t, MARK_POINT, later, later);
    return later;
}

static bool is_neighbour(const struct think *t, int32_t other, fix radius)
{
    const struct yard *yard = t->world;
    return vec2_within(yard->bodies[other].at, yard->bodies[t->agent].at, radius) &&
           other != t->agent && t->agent != TARGET && yard->bodies[other].present;
}

int32_t seek_neighbours(const struct think *t, fix radius, struct mover *found)
{
    int32_t count = 0;
    for (int32_t other = TARGET + 1; other < t->match->agent_count; other++) {
        const struct body *body = seek_body(t->match, other);
        if (is_neighbour(t, other, radius))
            found[count++] =
                (struct mover){.at = vec3_of(body->at), .velocity = vec3_of(body->velocity)};
    }
    return count;
}

static fix measure_neighbours(const struct think *t, const union value *args)
{
    int32_t count = 0;
    for (int32_t other = TARGET + 1; other < t->match->agent_count; other++)
        count += is_neighbour(t, other, args[0].number);
    think_ring(t, own_place(t), args[0].number);
    return fix_of(count);
}

/* Compares lengths with no square root. `b` must be no longer than VALUE_FAR. */
static bool is_shorter(struct vec2 a, struct vec2 b)
{
    return fix_abs(a.x) < VALUE_FAR && fix_abs(a.y) < VALUE_FAR &&
           a.x * a.x + a.y * a.y < b.x * b.x + b.y * b.y;
}

static fix measure_gap(const struct think *t, const union value *args)
{
    const struct vec2 at = vec2_of(args[0].place);
    const bool hunted = t->agent == TARGET;
    const int32_t first = hunted ? TARGET + 1 : TARGET;
    const int32_t last = hunted ? t->match->agent_count - 1 : TARGET;
    struct vec2 nearest = {VALUE_FAR, 0};
    for (int32_t foe = first; foe <= last; foe++) {
        if (!seek_body(t->match, foe)->present)
            continue;
        const struct vec2 offset = vec2_sub(straight_on(t, foe, args[1].number), at);
        if (is_shorter(offset, nearest))
            nearest = offset;
    }
    const fix gap = vec2_length(nearest);
    if (gap < VALUE_FAR)
        think_ring(t, args[0].place, gap);
    return gap;
}

/* Senses of the agent's own body. */

static struct vec3 locate_in_front(const struct think *t, const union value *args)
{
    const struct body *body = seek_own_body(t);
    const struct vec3 front =
        seek_within_extent(vec2_add(body->at, vec2_polar(body->heading, args[0].number)));
    think_mark(t, MARK_ARROW, own_place(t), front);
    return front;
}

fix seek_turn_to(const struct think *t, struct vec2 place)
{
    const struct body *body = seek_own_body(t);
    const struct mind *mind = t->mind;
    const struct vec2 next = vec2_add(body->at, vec2_polar(body->heading, mind->speed));
    const angle bearing = seek_bearing(next, body->heading, place);
    return angle_radians(bearing - body->heading);
}

static fix measure_turn_to(const struct think *t, const union value *args)
{
    if (think_watched(t)) {
        think_mark(t, MARK_LINE, own_place(t), args[0].place);
        locate_in_front(t, &(union value){FIX(100)});
    }
    return seek_turn_to(t, vec2_of(args[0].place));
}

static angle angle_of_way(int32_t way)
{
    return ANGLE_QUARTER / 2 * (angle)way;
}

/* The same as seek_stride, without its sines: a forager asks this hundreds of times a decision. */
static struct vec2 stride_of_way(const struct think *t, int32_t way, fix length)
{
    enum { AXIS = FIX_ONE, SLANT = 46341 };
    static const fix cosines[COMPASS_POINTS] = {AXIS, SLANT, 0, -SLANT, -AXIS, -SLANT, 0, SLANT};
    if (t->knobs[K_EACH_AXIS])
        return seek_stride(t->match, t->agent, angle_of_way(way), length);
    const uint32_t point = (uint32_t)way;
    return vec2_scale(
        (struct vec2){cosines[point % COMPASS_POINTS], cosines[(point - 2) % COMPASS_POINTS]},
        length);
}

struct vec3 seek_place_after(const struct think *t, int32_t way, fix ticks)
{
    const fix length = fix_mul(seek_cruise_speed(t->match, t->agent), ticks);
    return seek_within_extent(vec2_add(seek_own_body(t)->at, stride_of_way(t, way, length)));
}

static struct vec3 locate_along(const struct think *t, const union value *args)
{
    return seek_place_after(t, value_index(args[0]), args[1].number);
}

static fix measure_dash_ready(const struct think *t, const union value *args)
{
    const struct yard *yard = t->world;
    (void)args;
    return fix_flag(t->knobs[K_DEADLY] && t->tick >= yard->dash_ready_tick);
}

/* Senses of the rocks, the fence and the exit. */

/* How far a mover can go straight on before it passes within a body's width of the rock. */
static fix run_to(const struct mover *self, struct obstacle rock)
{
    rock.radius += BODY_RADIUS;
    return steer_free_run(self, rock, VALUE_FAR);
}

const struct obstacle *seek_rock_ahead(const struct think *t)
{
    const struct layout *layout = t->setup;
    const struct mover self = seek_mover(t, t->agent);
    const struct obstacle *first = NULL;
    fix shortest = VALUE_FAR;
    for (int32_t i = 0; i < layout->rock_count; i++) {
        const fix run = run_to(&self, layout->rocks[i]);
        if (run < shortest) {
            shortest = run;
            first = &layout->rocks[i];
        }
    }
    return first;
}

static fix measure_run_to_rock(const struct think *t, const union value *args)
{
    const struct obstacle *rock = seek_rock_ahead(t);
    (void)args;
    if (!rock)
        return VALUE_FAR;
    const struct mover self = seek_mover(t, t->agent);
    const fix run = run_to(&self, *rock);
    if (think_watched(t)) {
        think_mark(t, MARK_ARROW, self.at, vec3_add(self.at, vec3_resize(self.velocity, run)));
        think_ring(t, rock->at, rock->radius);
    }
    return run;
}

static fix measure_sees(const struct think *t, const union value *args)
{
    think_mark(t, MARK_LINE, args[0].place, args[1].place);
    return fix_flag(
        !seek_rock_between(t->setup, vec2_of(args[0].place), vec2_of(args[1].place), 0));
}

static struct vec3 locate_middle(const struct think *t, const union value *args)
{
    const struct layout *layout = t->setup;
    (void)args;
    return vec3_of(vec2_scale(layout->size, FIX(0.5)));
}

static struct vec3 locate_exit(const struct think *t, const union value *args)
{
    const struct layout *layout = t->setup;
    (void)args;
    return seek_exit_is_open(t->match) ? vec3_of(layout->starts[TARGET]) : NOWHERE;
}

static struct vec3 locate_quarry(const struct think *t, const union value *args)
{
    (void)args;
    return seek_locate(t, TARGET);
}

MEASURE(measure_target, fix_of(TARGET))
MEASURE(measure_top_speed, seek_top_speed(t->match, value_index(args[0])))
MEASURE(measure_straightness,
        angle_cos(angle_of_way(value_index(args[0])) - seek_own_body(t)->heading))
MEASURE(measure_fence_room, seek_fence_room(t->setup, vec2_of(args[0].place)))
MEASURE(measure_rock_room, seek_rock_room(t->setup, vec2_of(args[0].place)))
MEASURE(measure_clearance, seek_clearance(t->setup, vec2_of(args[0].place)))

#define TAKES_TICKS TAKES_NUMBER("ticks", -3600, 3600)

/* clang-format off */
const struct sense seek_senses[] = {
    {{"target", "the agent that the others seek or shun", AS_AGENT, .cost = 1},
     .measure = measure_target},
    {{"quarry", "where I take the target to be; in words, the target or its decoy", AS_PLACE,
      .cost = 1}, .locate = locate_quarry},
    {{"ahead", "where it will be if it goes straight on", AS_PLACE,
      .takes = {{TAKES_AGENT("agent")}, {TAKES_TICKS}}}, .locate = locate_ahead},
    {{"speed_limit", "its top speed now, with any dash or haste", AS_NUMBER("units a tick"),
      .takes = {{TAKES_AGENT("agent")}}}, .measure = measure_top_speed},
    {{"neighbours", "how many of my team are within a radius of me", AS_WHOLE("near"),
      .takes = {{TAKES_NUMBER("radius", 0, 10000)}}, .cost = 100}, .measure = measure_neighbours},
    {{"gap", "from a place to the nearest foe, once each has gone straight on for some ticks",
      AS_DISTANCE("units away", "nobody is hunting"),
      .takes = {{TAKES_PLACE("place")}, {TAKES_TICKS, .fallback = "0"}}, .cost = 100},
     .measure = measure_gap},

    {{"in_front", "the place that far along my heading", AS_PLACE,
      .takes = {{TAKES_NUMBER("length", -10000, 10000)}}}, .locate = locate_in_front},
    {{"turn_to", "the turn that faces a place, after this tick's drive; to the right is positive",
      AS_NUMBER("radians"), .takes = {{TAKES_PLACE("place")}}}, .measure = measure_turn_to},
    {{"along", "where I would be after going that way for some ticks", AS_PLACE,
      .takes = {{TAKES_WAY}, {TAKES_TICKS}}}, .locate = locate_along},
    {{"straightness", "of a way: 1 along my heading, 0 across it, -1 against it", AS_NUMBER(NULL),
      .takes = {{TAKES_WAY}}}, .measure = measure_straightness},
    {{"dash_ready", "whether the target can dash", AS_FLAG, .cost = 1},
     .measure = measure_dash_ready},

    {{"run_to_rock", "how far I can go straight on before I pass too near `rock`, the first on my path",
      AS_DISTANCE("units clear", "no rock on its path"), .cost = 300},
     .measure = measure_run_to_rock},
    {{"sees", "whether no rock lies between two places", AS_FLAG,
      .takes = {{TAKES_PLACE("a")}, {TAKES_PLACE("b")}}, .cost = 200}, .measure = measure_sees},
    {{"fence_room", "from a place to the fence; negative outside it",
      AS_DISTANCE("units to spare", "there is no fence"), .takes = {{TAKES_PLACE("place")}}},
     .measure = measure_fence_room},
    {{"rock_room", "how far a body at a place would be from touching a rock",
      AS_DISTANCE("units clear", "there are no rocks"), .takes = {{TAKES_PLACE("place")}},
      .cost = 100}, .measure = measure_rock_room},
    {{"clearance", "how far a body at a place would be from touching a rock or the fence",
      AS_DISTANCE("units clear", "there is no fence"), .takes = {{TAKES_PLACE("place")}},
      .cost = 100}, .measure = measure_clearance},
    {{"middle", "of the yard", AS_PLACE, .cost = 1}, .locate = locate_middle},
    {{"exit", "the way out; nowhere until it is open", AS_PLACE, .cost = 1}, .locate = locate_exit},
    {.is.name = NULL},
};
/* clang-format on */
