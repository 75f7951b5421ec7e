/* What a ship measures. */
#include "games/space/mind/mind.h"

static const char *const rank_names[] = {"division", "section", "wingman", "waypoint",
                                         "patrol",   "ai",      "none",    NULL};

#define SHIP ship_given(t, args[0])
#define DESIGN design_of(t->match, value_index(args[0]))

static fix ms_of(int32_t ticks)
{
    return fix_of(ticks) * 1000 / TICKS_PER_SECOND;
}

/* Gives an agent as a sense's value, and points at it on the map. */
static inline fix noted(const struct think *t, const struct ship *from, int32_t agent)
{
    if (think_watched(t) && agent >= 0)
        think_mark(t, MARK_ARROW, from->at, ship_of(t->match, agent)->at);
    return fix_of(agent);
}

/* Where ships are. */

static fix read_ship_range(const struct think *t, const union value *args)
{
    if (SHIP->life != LIFE_FLYING)
        return VALUE_MOST;
    think_mark(t, MARK_LINE, self(t)->at, SHIP->at);
    return vec3_distance(self(t)->at, SHIP->at);
}

static fix read_range(const struct think *t, const union value *args)
{
    think_mark(t, MARK_LINE, self(t)->at, args[0].place);
    return vec3_distance(self(t)->at, args[0].place);
}

static struct vec3 locate_ahead(const struct think *t, const union value *args)
{
    if (SHIP->life != LIFE_FLYING)
        return NOWHERE;
    return space_confine(vec3_add(SHIP->at, vec3_scale(SHIP->velocity, args[1].number)));
}

static struct vec3 locate_position(const struct think *t, const union value *args)
{
    return space_confine(SHIP->at);
}

static struct vec3 locate_home(const struct think *t, const union value *args)
{
    return DESIGN->at;
}

static struct vec3 locate_nose(const struct think *t, const union value *args)
{
    return SHIP->nose;
}

static struct vec3 locate_somewhere(const struct think *t, const union value *args)
{
    const int32_t across = value_index(args[1]), high = value_index(args[2]);
    const struct vec3 offset = {dice_between(think_dice(t, 0), -across, across),
                                dice_between(think_dice(t, 1), -high, high),
                                dice_between(think_dice(t, 2), -across, across)};
    const struct vec3 place = space_confine(vec3_add(args[0].place, vec3_times(offset, FIX_ONE)));
    think_mark(t, MARK_ARROW, self(t)->at, place);
    return place;
}

MEASURE(read_sees, fix_flag(space_sees(t->match, args[0].place, args[1].place)))
MEASURE(read_edge_room, space_edge_room(t->match, args[0].place))
MEASURE(read_bearing, space_turn_to(self(t), args[0].place))
MEASURE(read_off_nose, space_off_nose(self(t), args[0].place))
MEASURE(read_off_its_nose, space_off_nose(SHIP, args[1].place))
MEASURE(read_foes_within, fix_of(space_foes_near(t, args[0].place, args[1].number, 1)->total))
MEASURE(read_enemies_left, fix_of(space_enemies_left(t->match, t->agent)))
MEASURE(read_hostile, fix_flag(space_is_enemy(t->match, t->agent, value_index(args[0]))))
MEASURE(read_lost, fix_flag(SHIP->life == LIFE_GONE))

/* Targets and guns. */

static fix read_target(const struct think *t, const union value *args)
{
    const int32_t agent = value_index(args[0]);
    if (agent == t->agent)
        return noted(t, SHIP, own_target(t));
    if (agent == self(t)->leader && SHIP->target != NOBODY && !SHIP->manual)
        think_source(t, agent, SHIP->target_tick, "target");
    return noted(t, SHIP, SHIP->target);
}

static fix read_target_range(const struct think *t, const union value *args)
{
    const union value target = {fix_of(own_target(t))};
    (void)args;
    return target.number < 0 ? VALUE_MOST : read_ship_range(t, &target);
}

static fix read_off_aim(const struct think *t, const union value *args)
{
    const struct vec3 lead = space_lead(t->match, t->agent, value_index(args[0]));
    think_mark(t, MARK_ARROW, self(t)->at, vec3_add(self(t)->at, vec3_times(self(t)->nose, 300)));
    think_mark(t, MARK_POINT, lead, lead);
    return space_off_nose(self(t), lead);
}

static fix read_target_off_aim(const struct think *t, const union value *args)
{
    const union value target = {fix_of(own_target(t))};
    (void)args;
    return target.number < 0 ? VALUE_MOST : read_off_aim(t, &target);
}

static fix read_in_sights(const struct think *t, const union value *args)
{
    const int32_t agent = value_index(args[0]);
    return fix_flag(
        space_in_sights(t->match, agent, agent == t->agent ? own_target(t) : SHIP->target));
}

static struct vec3 locate_lead(const struct think *t, const union value *args)
{
    if (SHIP->life != LIFE_FLYING)
        return NOWHERE;
    return space_confine(space_lead(t->match, t->agent, value_index(args[0])));
}

static fix read_face(const struct think *t, const union value *args)
{
    return fix_of(space_face_to(t->match, value_index(args[0]), vec3_sub(args[1].place, SHIP->at)));
}

static fix read_wear(const struct think *t, const union value *args)
{
    return FIX(100) - 100 * fix_div(SHIP->hp + SHIP->shield, SHIP->full_hp + SHIP->full_shield);
}

MEASURE(read_has_target, fix_flag(noted(t, self(t), own_target(t)) >= 0))
MEASURE(read_armed, fix_flag(DESIGN->hull->damage > 0))
MEASURE(read_gun_reach, space_gun_arc(t->match, value_index(args[0])))
MEASURE(read_reloading, fix_max(0, ms_of(SHIP->loaded_tick - t->tick)))
MEASURE(read_jammed, fix_flag(ship_jammed(t->match, value_index(args[0]))))
MEASURE(read_shots_ordered, fix_of(SHIP->shots))
MEASURE(read_can_launch, fix_flag(!space_launch_refusal(t->match, t->agent, value_index(args[0]))))
MEASURE(read_throttle, fix_of(SHIP->boosting ? THROTTLE_BOOST : SHIP->throttle))
MEASURE(read_full_hp, SHIP->full_hp)
MEASURE(read_full_shield, SHIP->full_shield)
MEASURE(read_fuel, SHIP->fuel)
MEASURE(read_vital, fix_flag(DESIGN->vital))
MEASURE(read_helm_time, ms_of(t->tick - self(t)->helm_tick))

/* Danger. */

static fix read_threat(const struct think *t, const union value *args)
{
    const struct threat *threat = &self(t)->threat;
    (void)args;
    if (threat->shooter != NOBODY)
        think_mark(t, MARK_ARROW, threat->from, vec3_add(self(t)->at, threat->miss));
    return fix_of(threat->shooter);
}

static fix read_clearance(const struct think *t, const union value *args)
{
    const struct threat *threat = &self(t)->threat;
    if (threat->shooter == NOBODY)
        return 0;
    const fix reach =
        t->knobs[K_DODGE_SPEED] * int_min(threat->ticks, DODGE_TICKS) / TICKS_PER_SECOND;
    const struct vec3 step =
        vec3_scale(space_step_way(self(t), (enum side_step)value_index(args[0])), reach);
    return vec3_length(vec3_cross(vec3_sub(step, threat->miss), vec3_resize(threat->way, FIX_ONE)));
}

static fix read_since_fired_on(const struct think *t, const union value *args)
{
    if (!ship_flies(t->match, SHIP->attacker))
        return VALUE_MOST;
    if (t->tick - SHIP->attacked_tick < TICKS_PER_SECOND)
        think_mark(t, MARK_ARROW, ship_of(t->match, SHIP->attacker)->at, SHIP->at);
    return ms_of(t->tick - SHIP->attacked_tick);
}

static fix read_locked_by(const struct think *t, const union value *args)
{
    const struct missile *missile = space_missile_at(t->match, value_index(args[0]));
    return noted(t, SHIP, missile ? missile->owner : NOBODY);
}

static fix read_missile_gap(const struct think *t, const union value *args)
{
    const struct missile *missile = space_missile_at(t->match, value_index(args[0]));
    if (!missile || missile->phase != MISSILE_HOMING)
        return VALUE_MOST;
    think_mark(t, MARK_ARROW, missile->at, SHIP->at);
    return vec3_distance(missile->at, SHIP->at);
}

MEASURE(read_attacker, fix_of(ship_flies(t->match, SHIP->attacker) ? SHIP->attacker : NOBODY))
MEASURE(read_can_dodge,
        fix_flag(DESIGN->hull->turn > 0 && space_dodge_wait(t->match, value_index(args[0])) == 0))

/* Divisions and flocks. */

static fix read_followers(const struct think *t, const union value *args)
{
    int32_t count = (SHIP->wingman != NOBODY) + (SHIP->section != NOBODY);
    for (uint32_t taken = SHIP->flock_taken; taken; taken &= taken - 1)
        count++;
    return fix_of(count);
}

static fix read_berth_open(const struct think *t, const union value *args)
{
    const int32_t berth = value_index(args[0]);
    return fix_flag(!space_join_refusal(t->match, t->agent, berth / 2, berth % 2));
}

MEASURE(read_rank, fix_of(SHIP->rank))
MEASURE(read_loner, fix_flag(DESIGN->loner))
MEASURE(read_leader, noted(t, SHIP, SHIP->leader))
MEASURE(read_has_leader, fix_flag(noted(t, self(t), self(t)->leader) >= 0))
MEASURE(read_head, fix_of(space_head_of(t->match, value_index(args[0]))))
MEASURE(read_second, fix_of(SHIP->section))
MEASURE(read_partner, noted(t, SHIP, space_partner_of(t->match, value_index(args[0]))))
MEASURE(read_place_number, fix_of(space_place_of(t->match, value_index(args[0]))))
MEASURE(read_seniors, fix_of(DESIGN->seniors))
MEASURE(read_orders,
        fix_of(ship_of(t->match, space_head_of(t->match, value_index(args[0])))->command))
MEASURE(read_berth_owner, fix_of(value_index(args[0]) / 2))
MEASURE(read_berth_section, fix_flag(value_index(args[0]) % 2))

/* What the level says. */

static struct vec3 locate_destination(const struct think *t, const union value *args)
{
    const struct point *point = space_current_point(t->match, t->agent);
    (void)args;
    return point && point->task == TASK_FLY ? point->at : NOWHERE;
}

static fix read_named_ship(const struct think *t, const union value *args)
{
    const struct point *point = space_current_point(t->match, t->agent);
    (void)args;
    return noted(t, self(t), point ? point->ship : NOBODY);
}

static struct vec3 locate_waypoint(const struct think *t, const union value *args)
{
    const struct point *point = space_point_of(t->match, t->agent, self(t)->waypoint);
    (void)args;
    return point ? space_confine(space_point_at(t->match, point)) : NOWHERE;
}

static struct vec3 locate_marker(const struct think *t, const union value *args)
{
    struct vec3 marker;
    (void)args;
    return space_find_marker(t->match, t->agent, &marker) ? space_confine(marker) : NOWHERE;
}

static fix read_waypoint_lost(const struct think *t, const union value *args)
{
    const struct point *point = space_point_of(t->match, t->agent, self(t)->waypoint);
    (void)args;
    return fix_flag(point && point->name &&
                    (point->ship == NOBODY || point->ship == t->agent ||
                     ship_of(t->match, point->ship)->life == LIFE_GONE));
}

static fix read_attack_radius(const struct think *t, const union value *args)
{
    (void)args;
    think_ring(t, self(t)->at, own_design(t)->attack_radius);
    return own_design(t)->attack_radius;
}

MEASURE(read_points_left, fix_of(actionpoint_count(t) - self(t)->progress.next))
MEASURE(read_point_task, fix_of(actionpoint_given(t, args[0])->task))
MEASURE(read_point_ship, fix_of(actionpoint_given(t, args[0])->ship))
MEASURE(read_point_wait, fix_of(value_index(args[0]) - self(t)->progress.next))
MEASURE(read_waypoint_count, fix_of(own_design(t)->route.count))
MEASURE(read_accuracy, own_design(t)->accuracy)
MEASURE(read_alertness, own_design(t)->alertness)
MEASURE(read_passive, fix_flag(own_design(t)->passive))
MEASURE(read_flocks, fix_flag(own_design(t)->flock_size > 0))

/* clang-format off */
#define OWN(name, form, help, read) {{name, help, form, .cost = 0}, read, NULL}
#define OWN_PLACE(name, help, locate) {{name, help, AS_PLACE, .cost = 0}, NULL, locate}
#define OF_SHIP(name, form, help, read) {{name, help, form, {{TAKES_AGENT("ship")}}, 0}, read, NULL}
#define PLACE_OF_SHIP(name, help, locate) {{name, help, AS_PLACE, {{TAKES_AGENT("ship")}}, 0}, NULL, locate}
#define OF(kind, name, form, help, read) {{name, help, form, {{TAKES_CANDIDATE(kind, kind)}}, 0}, read, NULL}

const struct sense space_senses[] = {
    OF_SHIP("range", AS_DISTANCE("units away", "far off"), "how far it is from the thinker", read_ship_range),
    {{"range", "the same for a place", AS_DISTANCE("units away", "far off"),
      {{TAKES_PLACE("place")}}, 0}, read_range, NULL},
    {{"sees", "whether no rock lies between two places", AS_FLAG,
      {{TAKES_PLACE("a")}, {TAKES_PLACE("b")}}, 500}, read_sees, NULL},
    {{"edge_room", "how far a place is inside the arena; negative outside", AS_DISTANCE("units", "no edge near"),
      {{TAKES_PLACE("place")}}, 0}, read_edge_room, NULL},
    {{"bearing", "the turn that would set its course for a place", AS_NUMBER("degrees right"),
      {{TAKES_PLACE("place")}}, 30}, read_bearing, NULL},
    {{"face", "what an armoured ship shows to a place; any other is all side", AS_WORD(space_face_names),
      {{TAKES_AGENT("ship")}, {TAKES_PLACE("place"), .fallback = "me"}}, 30}, read_face, NULL},
    {{"ahead", "where a ship will be if it holds its course", AS_PLACE,
      {{TAKES_AGENT("ship")}, {TAKES_NUMBER("ticks", -36000, 36000)}}, 0}, NULL, locate_ahead},
    {{"off_nose", "the angle between the thinker's nose and a place", AS_DISTANCE("degrees off", "none"),
      {{TAKES_PLACE("place")}}, 30}, read_off_nose, NULL},
    {{"off_nose", "the same for any ship's nose", AS_DISTANCE("degrees off", "none"),
      {{TAKES_AGENT("ship")}, {TAKES_PLACE("place")}}, 30}, read_off_its_nose, NULL},
    {{"foes_within", "how many enemies are within a radius of a place", AS_WHOLE("enemies"),
      {{TAKES_PLACE("place")}, {TAKES_NUMBER("radius", 0, 4 * SPACE_EDGE)}}, 1000}, read_foes_within, NULL},
    {{"somewhere", "a place drawn at random from a box round another", AS_PLACE,
      {{TAKES_PLACE("centre")}, {TAKES_WHOLE("across", 0, COORDINATE_LIMIT)},
       {TAKES_WHOLE("high", 0, COORDINATE_LIMIT), .fallback = "0"}}, 0}, NULL, locate_somewhere},
    PLACE_OF_SHIP("position", "where it is, will appear or was lost", locate_position),
    PLACE_OF_SHIP("home", "where the level puts it", locate_home),
    PLACE_OF_SHIP("nose", "the way it faces, of length 1: foe - 300 * foe.nose is on its tail", locate_nose),
    OWN("enemies_left", AS_WHOLE("enemies"), "those in flight or yet to come", read_enemies_left),
    OF_SHIP("hostile", AS_FLAG, "whether it is the thinker's enemy", read_hostile),
    OF_SHIP("lost", AS_FLAG, "whether it is destroyed, and will not come back", read_lost),

    OF_SHIP("target", AS_AGENT, "what its gun follows; the thinker's own changes at once", read_target),
    OWN("has_target", AS_FLAG, "whether it has one", read_has_target),
    OWN("range", AS_DISTANCE("units away", "far off"), "how far its target is", read_target_range),
    OWN("off_aim", AS_DISTANCE("degrees off", "no target"),
        "the angle between its nose and where a shot would meet its target", read_target_off_aim),
    OF_SHIP("off_aim", AS_DISTANCE("degrees off", "no target"),
            "the same for any ship", read_off_aim),
    OF_SHIP("in_sights", AS_FLAG, "whether its shot would be aimed at its target, and reach it", read_in_sights),
    OF_SHIP("armed", AS_FLAG, "whether it has a gun", read_armed),
    OF_SHIP("gun_reach", AS_NUMBER("degrees"), "how far off the nose its gun can aim", read_gun_reach),
    OF_SHIP("reloading", AS_NUMBER("ms to go"), "until its gun is loaded", read_reloading),
    PLACE_OF_SHIP("lead", "where the thinker's shot would meet it", locate_lead),
    OF_SHIP("jammed", AS_FLAG, "whether it has overheated, and has no gun, shield or thrusters", read_jammed),
    OF_SHIP("shots_ordered", AS_WHOLE("shots"), "what is left of its burst", read_shots_ordered),
    {{"can_launch", "whether the thinker could lock on to it now", AS_FLAG, {{TAKES_AGENT("ship")}}, 500},
     read_can_launch, NULL},
    OF_SHIP("throttle", AS_WORD(space_throttle_names), "where it stands, when flown by hand", read_throttle),
    OF_SHIP("wear", AS_NUMBER("%"), "how much of its health and shield is gone", read_wear),
    OF_SHIP("full_hp", AS_NUMBER("hp"), "its health when new", read_full_hp),
    OF_SHIP("full_shield", AS_NUMBER("hp"), "its shield when new", read_full_shield),
    OF_SHIP("fuel", AS_NUMBER(NULL), "in its tank, from 0 to 1; a boost needs a third to start", read_fuel),
    OF_SHIP("vital", AS_FLAG, "whether its team needs it to survive", read_vital),
    OWN("helm_time", AS_NUMBER("ms so far"), "since its helm was given its present order", read_helm_time),

    OWN("threat", AS_AGENT, "who fired the bullet that will hit it soonest, or nobody", read_threat),
    {{"clearance", "how far from that bullet's line a dodge would leave it", AS_NUMBER("units clear"),
      {{TAKES_WORD("way", space_step_names)}}, 30}, read_clearance, NULL},
    OF_SHIP("can_dodge", AS_FLAG, "whether its thrusters are ready", read_can_dodge),
    {{"locked_by", "who is locking on to it, or has a missile after it", AS_AGENT,
      {{TAKES_AGENT("ship")}}, 500}, read_locked_by, NULL},
    {{"missile_gap", "how far the nearest missile that is after it has to go", AS_DISTANCE("units away", "no missile"),
      {{TAKES_AGENT("ship")}}, 500}, read_missile_gap, NULL},
    OF_SHIP("attacker", AS_AGENT, "who last fired at it, while that ship flies", read_attacker),
    OF_SHIP("since_fired_on", AS_DISTANCE("ms", "not lately"), "since that shot", read_since_fired_on),

    OF_SHIP("rank", AS_WORD(rank_names), "its controller, or what it has been promoted to", read_rank),
    OF_SHIP("loner", AS_FLAG, "whether it keeps out of divisions", read_loner),
    OF_SHIP("leader", AS_AGENT, "the ship that it follows", read_leader),
    OWN("has_leader", AS_FLAG, "whether it follows one", read_has_leader),
    OF_SHIP("head", AS_AGENT, "the top of its chain of command, which may be itself", read_head),
    OF_SHIP("second", AS_AGENT, "the section leader that follows it", read_second),
    OF_SHIP("partner", AS_AGENT, "the other ship of its pair", read_partner),
    OF_SHIP("followers", AS_WHOLE("ships"), "how many ships have it as their leader", read_followers),
    OF_SHIP("place_number", AS_WHOLE(NULL), "0 leader, 1 section leader, 2 and 3 their wingmen", read_place_number),
    OF_SHIP("seniors", AS_WHOLE("ships"), "those of its team and controller that the level lists first", read_seniors),
    OF_SHIP("orders", AS_WORD(space_command_names), "what its division's leader has commanded", read_orders),
    OF(BERTH, "open", AS_FLAG, "whether it is free, and the thinker's rank fits it", read_berth_open),
    OF(BERTH, "owner", AS_AGENT, "the ship that it is behind", read_berth_owner),
    OF(BERTH, "leads_section", AS_FLAG, "whether it is the section leader's", read_berth_section),

    OWN_PLACE("destination", "where its division's FLY actionpoint leads, or nowhere", locate_destination),
    OWN("named_ship", AS_AGENT, "the ship that its division is to ATTACK or PROTECT", read_named_ship),
    OWN("points_left", AS_WHOLE("to come"), "its actionpoints that are yet to begin", read_points_left),
    OF(ACTIONPOINT, "task", AS_WORD(space_task_names), "what it asks for", read_point_task),
    OF(ACTIONPOINT, "ship", AS_AGENT, "the ship that it names", read_point_ship),
    OF(ACTIONPOINT, "wait", AS_WHOLE("before it"), "how many are to come first", read_point_wait),
    OWN_PLACE("waypoint", "the one that it is heading for, or nowhere", locate_waypoint),
    OWN("waypoint_count", AS_WHOLE("waypoints"), "how many points the level gives it", read_waypoint_count),
    OWN("waypoint_lost", AS_FLAG, "whether that waypoint is a ship that is gone", read_waypoint_lost),
    {{"trigger_place", "the nearest where it would first set off a trigger, or nowhere", AS_PLACE, .cost = 500},
     NULL, locate_marker},
    OWN("accuracy", AS_NUMBER("units"), "its controller's: this near a waypoint is there", read_accuracy),
    OWN("alertness", AS_NUMBER("units"), "its controller's alertnessradius", read_alertness),
    OWN("attack_radius", AS_NUMBER("units"), "its controller's attackradius", read_attack_radius),
    OWN("passive", AS_FLAG, "whether its controller is passive", read_passive),
    OWN("flocks", AS_FLAG, "whether its controller has formationFlight", read_flocks),
    {.is.name = NULL},
};
/* clang-format on */
