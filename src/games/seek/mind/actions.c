/* Actions carry out what a brain has chosen: they give an order or write the mind, and say so. */
#include "core/grid.h"
#include "games/seek/mind/mind.h"

/* A wanderer steers for a point on a circle of this radius, whose centre is 1 ahead of it. */
#define WANDER_RADIUS FIX(0.6)
/* The most that `go` turns a tank in a tick, and how wide it passes a rock. */
#define GO_TURN FIX(0.05)
#define GO_MARGIN FIX(20)

/* Actions for a body on tracks. */

static void drive(struct think *t, const union value *args)
{
    struct mind *mind = think_mind(t);
    mind->speed = args[0].number;
    think_order(t, (struct order){.verb = V_DRIVE, .args = {(int32_t)mind->speed}});
    THINK_SAY(t, "drive at %s a tick", fix_text_rounded(mind->speed, 2).text);
}

static void turn(struct think *t, const union value *args)
{
    const fix radians = args[0].number;
    think_order(t, (struct order){.verb = V_TURN, .args = {(int32_t)radians}});
    /* A turn matters more than the speed that goes with it. */
    think_weight(t, fix_abs(radians));
    if (radians != 0)
        THINK_SAY(t, "turn %s by %s", radians < 0 ? "left" : "right",
                  fix_text_rounded(fix_abs(radians), 3).text);
}

/* Actions for a body on foot, with the orders that a person's keys give. */

static void move(struct think *t, const union value *args)
{
    const struct cell step = compass_step(value_index(args[0]));
    think_order(t, (struct order){.verb = V_MOVE, .args = {step.x, step.y}});
    if (think_watched(t))
        think_mark(t, MARK_ARROW, vec3_of(seek_own_body(t)->at),
                   seek_place_after(t, value_index(args[0]), FIX(WAY_SHOWN_TICKS)));
}

/* Actions for a vehicle. Each adds a force, and `steer` orders this tick's sum. */

const char *const seek_force_names[] = {"chase",  "pursue", "flee",     "evade", "wander",
                                        "align",  "cohere", "separate", "avoid", "contain",
                                        "arrive", "push",   NULL};

static void add_force(struct think *t, enum seek_force which, struct vec3 force, union value weight)
{
    struct mind *mind = think_mind(t);
    struct push *push = &mind->pushes[which];
    const struct vec2 weighted = vec2_scale(vec2_of(force), weight.number);
    const struct vec2 so_far = push->tick == t->tick ? push->force : (struct vec2){0, 0};
    *push = (struct push){vec2_add(so_far, weighted), weight.number, t->tick};
    if (t->log)
        think_weight(t, vec2_length(weighted));
    if (!think_watched(t))
        return;
    const struct mark arrow = seek_arrow(seek_own_body(t)->at, weighted);
    think_mark(t, arrow.kind, arrow.from, arrow.to);
    THINK_SAY(t, "%s: force %s, weight %s", seek_force_names[which],
              fix_text_rounded(vec3_length(force), 2).text,
              fix_text_rounded(weight.number, 2).text);
}

/* A brain's place may have a height, and the yard has none. */
static struct vec3 flat(union value place)
{
    return vec3_of(vec2_of(place.place));
}

/* Shows on the map where a force is meant to take the agent. */
static void mark_goal(const struct think *t, struct vec3 goal)
{
    if (is_nowhere(goal))
        return;
    think_mark(t, MARK_LINE, vec3_of(seek_own_body(t)->at), goal);
    think_mark(t, MARK_POINT, goal, goal);
}

static void chase(struct think *t, const union value *args)
{
    mark_goal(t, args[0].place);
    const struct mover self = seek_mover(t, t->agent);
    add_force(t, F_CHASE, steer_seek(&self, flat(args[0])), args[1]);
}

static void arrive(struct think *t, const union value *args)
{
    struct mover self = seek_mover(t, t->agent);
    const fix share = fix_div(vec3_distance(self.at, flat(args[0])), args[1].number);
    self.top_speed = fix_mul(self.top_speed, fix_min(share, FIX_ONE));
    mark_goal(t, args[0].place);
    add_force(t, F_ARRIVE, steer_seek(&self, flat(args[0])), args[2]);
}

static void pursue(struct think *t, const union value *args)
{
    if (!seek_body(t->match, value_index(args[0]))->present) {
        think_idle(t);
        return;
    }
    const struct mover self = seek_mover(t, t->agent), other = seek_mover(t, value_index(args[0]));
    const struct vec3 aim =
        steer_lead(self.at, self.top_speed, &other, fix_of(knob_ticks(args[1].number)));
    struct mind *mind = think_mind(t);
    mind->aim = vec2_of(aim);
    mark_goal(t, aim);
    add_force(t, F_PURSUE, steer_seek(&self, aim), args[2]);
}

static void flee(struct think *t, const union value *args)
{
    const struct mover self = seek_mover(t, t->agent);
    add_force(t, F_FLEE, steer_flee(&self, flat(args[0])), args[1]);
}

static void evade(struct think *t, const union value *args)
{
    if (!seek_body(t->match, value_index(args[0]))->present) {
        think_idle(t);
        return;
    }
    const struct mover self = seek_mover(t, t->agent), other = seek_mover(t, value_index(args[0]));
    add_force(t, F_EVADE, steer_evade(&self, &other, fix_of(knob_ticks(args[1].number))), args[2]);
}

static void wander(struct think *t, const union value *args)
{
    struct mind *mind = think_mind(t);
    const struct mover self = seek_mover(t, t->agent);
    const int32_t drift = (int32_t)args[0].number;
    mind->swerve += angle_from_radians(dice_between(think_dice(t, 0), -drift, drift));
    add_force(t, F_WANDER,
              steer_wander(&self, seek_own_body(t)->heading, mind->swerve, WANDER_RADIUS), args[1]);
}

typedef struct vec3 flock_rule(const struct mover *self, const struct mover *others, int32_t count);

static struct vec3 flock_force(const struct think *t, union value radius, flock_rule *rule)
{
    const struct mover self = seek_mover(t, t->agent);
    const struct neighbours *others = seek_neighbours(t, radius.number);
    if (others->count == 0)
        think_idle(t);
    return rule(&self, others->movers, others->count);
}

static void align(struct think *t, const union value *args)
{
    add_force(t, F_ALIGN, flock_force(t, args[0], steer_align), args[1]);
}

static void cohere(struct think *t, const union value *args)
{
    add_force(t, F_COHERE, flock_force(t, args[0], steer_cohere), args[1]);
}

static void separate(struct think *t, const union value *args)
{
    add_force(t, F_SEPARATE, flock_force(t, args[0], steer_separate), args[1]);
}

static void avoid(struct think *t, const union value *args)
{
    const struct obstacle *rock = seek_rock_ahead(t);
    const struct mover self = seek_mover(t, t->agent);
    if (rock)
        think_ring(t, rock->at, rock->radius);
    else
        think_idle(t);
    add_force(t, F_AVOID, rock ? steer_avoid(&self, *rock) : (struct vec3){0, 0, 0}, args[0]);
}

static void contain(struct think *t, const union value *args)
{
    const struct layout *layout = t->setup;
    const struct mover self = seek_mover(t, t->agent);
    add_force(t, F_CONTAIN, steer_seek(&self, vec3_of(vec2_scale(layout->size, FIX(0.5)))),
              args[0]);
}

static void push(struct think *t, const union value *args)
{
    add_force(t, F_PUSH, vec3_limit(flat(args[0]), SPEED_LIMIT), args[1]);
}

/* Rounds a force to two decimals, which keeps recordings short. */
static int32_t round_force(fix value)
{
    return (int32_t)(fix_of(fix_round(value * 100)) / 100);
}

/* Names this tick's largest force, for the inspector. The others act as well. */
static const char *strongest_force(const struct think *t)
{
    const struct mind *mind = t->mind;
    const char *name = "coast";
    fix most = 0;
    for (int32_t i = 0; i < FORCE_COUNT; i++)
        if (mind->pushes[i].tick == t->tick && vec2_length(mind->pushes[i].force) > most) {
            most = vec2_length(mind->pushes[i].force);
            name = seek_force_names[i];
        }
    return name;
}

static void steer(struct think *t, const union value *args)
{
    struct mind *mind = think_mind(t);
    struct vec2 sum = {0, 0};
    (void)args;
    for (int32_t i = 0; i < FORCE_COUNT; i++)
        if (mind->pushes[i].tick == t->tick)
            sum = vec2_add(sum, mind->pushes[i].force);
    mind->steer_tick = t->tick;
    mind->steered_at = seek_own_body(t)->at;

    const struct vec2 force = seek_limit(sum, t->knobs[K_MAX_FORCE]);
    think_order(
        t, (struct order){.verb = V_STEER, .args = {round_force(force.x), round_force(force.y)}});
    if (!think_watched(t))
        return;
    const struct mark arrow = seek_arrow(seek_own_body(t)->at, force);
    think_mark(t, arrow.kind, arrow.from, arrow.to);
    THINK_SAY(t, "steer mainly to %s, force %s", strongest_force(t),
              fix_text_rounded(vec2_length(force), 2).text);
}

/* `go` moves any body, with whichever of the actions above suits it. */

/* The goal, or a point on the tangent that passes the first rock in the way. */
static struct vec2 waypoint(const struct think *t, struct vec2 goal)
{
    const struct vec2 from = seek_own_body(t)->at;
    const struct obstacle *rock =
        seek_rock_between(t->setup, from, goal, BODY_RADIUS + GO_MARGIN / 2);
    if (!rock || vec2_within(goal, vec2_of(rock->at), rock->radius + GO_MARGIN))
        return goal;
    const angle to_rock = vec2_angle(vec2_sub(vec2_of(rock->at), from));
    const bool right = angle_between(to_rock, vec2_angle(vec2_sub(goal, from))) >= 0;
    const fix range = vec2_distance(from, vec2_of(rock->at)), wide = rock->radius + GO_MARGIN;
    const angle off = angle_of(fix_sqrt(fix_mul(range, range) - fix_mul(wide, wide)), wide);
    return vec2_add(from, vec2_polar(right ? to_rock + off : to_rock - off, range));
}

static void go(struct think *t, const union value *args)
{
    const struct vec2 from = seek_own_body(t)->at, next = waypoint(t, vec2_of(args[0].place));
    const bool there = vec2_within(from, next, BODY_RADIUS);
    think_mark(t, MARK_LINE, vec3_of(from), vec3_of(next));
    if (!is_nowhere(args[0].place))
        think_mark(t, MARK_LINE, vec3_of(next), flat(args[0]));
    if (t->agent == TARGET && there) {
        think_order(t, (struct order){.verb = V_MOVE});
    } else if (t->agent == TARGET) {
        move(t, &(union value){
                    fix_of(angle_sector(vec2_angle(vec2_sub(next, from)), COMPASS_POINTS))});
    } else if (seek_is_tank(t->match, t->agent)) {
        const bool facing = fix_abs(seek_turn_to(t, next)) < FIX(0.5);
        drive(t, &(union value){facing && !there ? t->knobs[K_TOP_SPEED] : 0});
        turn(t,
             &(union value){there ? 0 : fix_clamp(seek_turn_to(t, next) / 4, -GO_TURN, GO_TURN)});
    } else {
        arrive(t, (union value[]){{.place = vec3_of(next)}, {2 * BODY_RADIUS}, {FIX(3)}});
        steer(t, NULL);
    }
}

#define TAKES_WEIGHT TAKES_NUMBER("weight", 0, 100), .fallback = "1"
#define TAKES_RADIUS TAKES_NUMBER("radius", 0, 10000)
#define TAKES_MS TAKES_NUMBER("ms", 0, 60000)

/* clang-format off */
const struct action seek_actions[] = {
    {{"go", "heads for a place, round rocks: on foot, on tracks or by steering, as its body does",
      .takes = {{TAKES_PLACE("place")}}, .cost = 300}, go},
    {{"move", "goes one of the eight ways", .takes = {{TAKES_WAY}}}, move},
    {{"drive", "goes along the heading", .takes = {{TAKES_NUMBER("speed", 0, 20)}}}, drive},
    {{"turn", "while it drives, turns by this after each move",
      .takes = {{TAKES_NUMBER("radians", -4, 4)}}}, turn},

    {{"steer", "orders the sum of the forces that were added in this tick", .cost = 0}, steer},
    {{"chase", "adds a force toward a place",
      .takes = {{TAKES_PLACE("place")}, {TAKES_WEIGHT}}}, chase},
    {{"arrive", "adds a force toward a place, slowing within a radius so as to stop there",
      .takes = {{TAKES_PLACE("place")}, {TAKES_NUMBER("radius", 1, 10000)}, {TAKES_WEIGHT}}}, arrive},
    {{"pursue", "adds a force toward where an agent will be, at most so many ms from now",
      .takes = {{TAKES_AGENT("agent")}, {TAKES_MS}, {TAKES_WEIGHT}}}, pursue},
    {{"flee", "adds a force away from a place",
      .takes = {{TAKES_PLACE("place")}, {TAKES_WEIGHT}}}, flee},
    {{"evade", "adds a force away from where an agent will be, at most so many ms from now",
      .takes = {{TAKES_AGENT("agent")}, {TAKES_MS}, {TAKES_WEIGHT}}}, evade},
    {{"wander", "adds a force toward a point that drifts, by so many radians, round a circle ahead",
      .takes = {{TAKES_NUMBER("drift", 0, 4)}, {TAKES_WEIGHT}}}, wander},
    {{"align", "adds a force toward the mean velocity of the neighbours within a radius",
      .takes = {{TAKES_RADIUS}, {TAKES_WEIGHT}}, .cost = 200}, align},
    {{"cohere", "adds a force toward the mean place of the neighbours within a radius",
      .takes = {{TAKES_RADIUS}, {TAKES_WEIGHT}}, .cost = 200}, cohere},
    {{"separate", "adds a force away from the neighbours within a radius, and most from the nearest",
      .takes = {{TAKES_RADIUS}, {TAKES_WEIGHT}}, .cost = 300}, separate},
    {{"avoid", "adds a force sideways, away from the first rock on my path",
      .takes = {{TAKES_WEIGHT}}, .cost = 300}, avoid},
    {{"contain", "adds a force toward the middle of the yard", .takes = {{TAKES_WEIGHT}}}, contain},
    {{"push", "adds a force of your own making, such as a difference of places",
      .takes = {{TAKES_PLACE("force")}, {TAKES_WEIGHT}}}, push},
    {.is.name = NULL},
};
/* clang-format on */
