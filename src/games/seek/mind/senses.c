/* Senses measure, and mark on the map what they looked at. What to make of it is for the brains. */
#include "games/seek/mind/mind.h"

static struct vec3 own_place(const struct think *t)
{
    return vec3_of(seek_own_body(t)->at);
}

/* Senses of other agents. */

/* Every sense of the target goes through this, so that a decoy fools them all. */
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

const struct neighbours *seek_neighbours(const struct think *t, fix radius)
{
    struct neighbours *found = t->scratch;
    if (THINK_IS_CACHED(t, &found->key, radius))
        return found;
    const struct body *own = seek_own_body(t), *end = seek_body(t->match, t->match->agent_count);
    const struct vec2 at = own->at;
    int32_t count = 0;
    for (const struct body *body = seek_body(t->match, TARGET + 1); body < end; body++)
        if (vec2_within(body->at, at, radius) && body->present && body != own && t->agent != TARGET)
            found->movers[count++] =
                (struct mover){.at = vec3_of(body->at), .velocity = vec3_of(body->velocity)};
    found->count = count;
    return found;
}

static fix measure_neighbours(const struct think *t, const union value *args)
{
    think_ring(t, own_place(t), args[0].number);
    return fix_of(seek_neighbours(t, args[0].number)->count);
}

/* Makes `least` the square of the offset's length, if that is less. */
static inline void keep_shorter(fix *least, struct vec2 offset)
{
    if (offset.x > -VALUE_FAR && offset.x < VALUE_FAR && offset.y > -VALUE_FAR &&
        offset.y < VALUE_FAR)
        *least = fix_min(*least, offset.x * offset.x + offset.y * offset.y);
}

static fix measure_gap(const struct think *t, const union value *args)
{
    const struct body *target = seek_body(t->match, TARGET), *end = target + t->match->agent_count;
    const struct vec2 at = vec2_of(args[0].place);
    const fix ticks = args[1].number;
    fix least = VALUE_FAR * VALUE_FAR;
    if (t->agent == TARGET) {
        for (const struct body *foe = target + 1; foe < end; foe++)
            if (foe->present)
                keep_shorter(&least,
                             vec2_add(vec2_sub(foe->at, at), vec2_scale(foe->velocity, ticks)));
    } else if (target->present) {
        keep_shorter(&least, vec2_sub(straight_on(t, TARGET, ticks), at));
    }
    const fix gap = int_sqrt((uint64_t)least);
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
    return WAY_ANGLE * (angle)way;
}

struct vec3 seek_place_after(const struct think *t, int32_t way, fix ticks)
{
    const fix length = fix_mul(seek_cruise_speed(t->match, t->agent), ticks);
    return seek_within_extent(
        vec2_add(seek_own_body(t)->at, seek_stride(t->match, t->agent, angle_of_way(way), length)));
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

/* A rough test with no root, which rules out most rocks: those well behind or well to one side. */
static bool may_meet(const struct body *body, struct obstacle rock)
{
    const struct vec2 offset = vec2_sub(vec2_of(rock.at), body->at), way = body->velocity;
    const fix speed = fix_abs(way.x) + fix_abs(way.y); /* never less than the true one */
    return offset.x * way.x + offset.y * way.y > -FIX_ONE * speed &&
           fix_abs(offset.x * way.y - offset.y * way.x) < (rock.radius + FIX_ONE) * speed;
}

/* The first rock that the agent would pass within a body's width of, and how far off that is. */
static const struct obstacle *first_rock(const struct think *t, fix *shortest)
{
    const struct layout *layout = t->setup;
    const struct mover self = perceive(t, t->agent);
    const struct obstacle *first = NULL;
    *shortest = VALUE_FAR;
    for (int32_t i = 0; i < layout->rock_count; i++) {
        const struct obstacle wide = {layout->rocks[i].at, layout->rocks[i].radius + BODY_RADIUS};
        if (!may_meet(seek_own_body(t), wide))
            continue;
        const fix run = steer_free_run(&self, wide, VALUE_FAR);
        if (run < *shortest) {
            *shortest = run;
            first = &layout->rocks[i];
        }
    }
    return first;
}

const struct obstacle *seek_rock_ahead(const struct think *t)
{
    fix run;
    return first_rock(t, &run);
}

static fix measure_run_to_rock(const struct think *t, const union value *args)
{
    fix run;
    const struct obstacle *rock = first_rock(t, &run);
    (void)args;
    if (rock && think_watched(t)) {
        const struct mover self = perceive(t, t->agent);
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
        seek_unit(angle_of_way(value_index(args[0])) - seek_own_body(t)->heading).x)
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
