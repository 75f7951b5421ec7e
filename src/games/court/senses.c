#include "games/court/think.h"

enum {
    PUNCH_LEAD_TICKS = 5, /* how far ahead pro looks before it swings */
    DANGER_LEAD = 15,     /* units along a drive */
    DANGER_FADE = 25,     /* units beyond punch_range */
    ENOUGH_ROOM = 70,
};

enum possession { OURS, THEIRS, IN_THE_AIR, LOOSE };

static const char *const possession_names[] = {"ours", "theirs", "airborne", "loose", NULL};
static const char *const play_names[] = {"shot", "drive", "pass", NULL};

static void mark_line(const struct think *t, struct vec2 to)
{
    think_mark(t, MARK_LINE, vec3_of(court_here(t)), vec3_of(to));
}

static void mark_seen(const struct think *t, enum mark_kind kind, int32_t other)
{
    if (other == NOBODY || !think_watched(t))
        return;
    const struct vec3 seen = vec3_of(court_seen_at(think_match(t), t->agent, other));
    think_mark(t, kind, kind == MARK_POINT ? seen : vec3_of(court_here(t)), seen);
}

/* The published charts' senses. Their distances come from the table. */

static fix holding(const struct think *t)
{
    const struct world *world = t->world;
    mark_seen(t, MARK_POINT, BALL);
    return fix_flag(world->ball.owner == t->agent);
}

static fix opponent_holding(const struct think *t)
{
    const int32_t holder = court_seen_holder(think_match(t), t->agent);
    mark_seen(t, MARK_POINT, BALL);
    return fix_flag(holder != NOBODY && court_team(think_match(t), holder) != court_my_team(t));
}

static fix distance_to(const struct think *t, int32_t other)
{
    mark_seen(t, MARK_LINE, other);
    return court_distance(think_match(t), t->agent, other);
}

static fix owner_distance(const struct think *t)
{
    return distance_to(t, court_seen_holder(think_match(t), t->agent));
}

static fix opponent_distance(const struct think *t)
{
    return distance_to(t, court_seen_opponent(think_match(t), t->agent));
}

static fix ball_distance(const struct think *t)
{
    return distance_to(t, BALL);
}

/* Pro's senses. It sees as late as the others do, but allows for it. */

static fix possession(const struct think *t)
{
    const struct seen_ball ball = court_seen_ball(think_match(t), t->agent);
    mark_seen(t, MARK_POINT, BALL);
    if (ball.owner == NOBODY || ball.owner == t->agent)
        return fix_of(ball.state == BALL_SHOT ? IN_THE_AIR : LOOSE);
    return fix_of(court_team(think_match(t), ball.owner) == court_my_team(t) ? OURS : THEIRS);
}

static fix room(const struct think *t)
{
    const fix gap = court_room(t, court_here(t));
    if (gap < VALUE_FAR)
        think_ring(t, vec3_of(court_here(t)), gap);
    return gap;
}

static fix opponent_safe(const struct think *t)
{
    const int32_t foe = court_seen_opponent(think_match(t), t->agent);
    mark_seen(t, MARK_POINT, foe);
    return fix_flag(foe != NOBODY &&
                    court_seen_stance(think_match(t), t->agent, foe) == STANCE_SAFE);
}

static fix coming_distance(const struct think *t)
{
    const struct match *match = think_match(t);
    const int32_t foe = court_seen_opponent(match, t->agent);
    if (foe == NOBODY)
        return VALUE_FAR;
    const struct vec2 there = court_guess_at(match, t->agent, foe, PUNCH_LEAD_TICKS);
    mark_line(t, there);
    return court_gap(court_guess_at(match, t->agent, t->agent, PUNCH_LEAD_TICKS), there);
}

static int32_t count_mates_nearer(const struct think *t, struct vec2 place)
{
    const struct match *match = think_match(t);
    const int64_t mine = court_gap_squared(court_here(t), place);
    const int32_t holder = court_seen_holder(match, t->agent);
    int32_t count = 0;
    for (int32_t mate = 0; mate < match->agent_count; mate++)
        count += mate != t->agent && mate != holder &&
                 court_team(match, mate) == court_my_team(t) &&
                 court_seen_stance(match, t->agent, mate) != STANCE_DOWN &&
                 court_gap_squared(court_guess_at(match, t->agent, mate, 0), place) < mine;
    return count;
}

static fix mates_nearer(const struct think *t)
{
    const struct vec2 place = court_seen_ball(think_match(t), t->agent).bound_for;
    mark_line(t, place);
    return fix_of(count_mates_nearer(t, place));
}

static fix chosen_play(const struct think *t)
{
    return fix_of(int_min(t->picked[SLOT_PLAY], PLAY_PASS));
}

/* Of a candidate play. A pass is judged by the drive that the receiver could make. */

static int32_t play_man(const struct think *t)
{
    return t->candidate >= PLAY_PASS ? t->candidate - PLAY_PASS : t->agent;
}

static struct vec2 play_start(const struct think *t)
{
    return t->candidate >= PLAY_PASS ? court_guess_at(think_match(t), t->agent, play_man(t), 0)
                                     : court_here(t);
}

static struct vec2 play_hoop(const struct think *t)
{
    return court_hoop(t->setup, court_my_team(t), play_start(t));
}

static fix points_from(const struct think *t, struct vec2 at, fix gap)
{
    const struct shot shot = court_shot_with(think_match(t), court_my_team(t), at, gap);
    return shot.odds * shot.worth;
}

static fix play_hold_left(const struct think *t)
{
    const struct world *world = t->world;
    const int32_t hold = knob_ticks(court_trait(t->knobs, court_my_team(t), T_HOLD));
    const int32_t left = t->candidate == PLAY_SHOT ? world->ball.since + hold - t->tick : 0;
    return fix_of(int_max(0, left)) / TICKS_PER_SECOND;
}

static fix play_man_down(const struct think *t)
{
    return fix_flag(court_seen_stance(think_match(t), t->agent, play_man(t)) == STANCE_DOWN);
}

static fix play_delay(const struct think *t)
{
    return fix_of(int_min(t->candidate, PLAY_PASS));
}

/* A drive needs half a second, and a pass a whole one. */
static fix play_time_spare(const struct think *t)
{
    const struct match *match = think_match(t);
    const int32_t left = int_min(court_shot_clock(match), court_game_clock(match));
    return fix_of(left) / TICKS_PER_SECOND - play_delay(t) / 2;
}

/* A drive is valued at an open rim: whoever stands there now may have moved by then. */
static fix play_points(const struct think *t)
{
    return t->candidate == PLAY_SHOT ? points_from(t, court_here(t), court_room(t, court_here(t)))
                                     : points_from(t, play_hoop(t), VALUE_FAR);
}

static fix play_run(const struct think *t)
{
    return t->candidate == PLAY_SHOT ? 0 : court_gap(play_start(t), play_hoop(t));
}

/* From 1, where an opponent's fist reaches the first steps of the drive, down to 0. */
static fix play_danger(const struct think *t)
{
    if (t->candidate == PLAY_SHOT ||
        court_seen_stance(think_match(t), t->agent, play_man(t)) == STANCE_SAFE)
        return 0;
    const struct vec2 from = play_start(t);
    const struct vec2 lead = vec2_resize(vec2_sub(play_hoop(t), from), FIX(DANGER_LEAD));
    const fix clear = court_room(t, vec2_add(from, lead)) - t->knobs[K_PUNCH_RANGE];
    return fix_clamp(FIX_ONE - clear / DANGER_FADE, 0, FIX_ONE);
}

static fix play_called(const struct think *t)
{
    const struct world *world = t->world;
    return fix_flag(t->candidate >= PLAY_PASS && t->tick < world->players[play_man(t)].call_until);
}

/* Of a candidate lane, spot or man. */

static fix lane_off_court(const struct think *t)
{
    const struct vec2 end = court_lane(t, t->candidate), inside = court_inside(t->setup, end);
    return fix_abs(end.x - inside.x) + fix_abs(end.y - inside.y);
}

static fix lane_ground(const struct think *t)
{
    const struct vec2 hoop = court_aim(t, WHOM_HOOP).at;
    return court_gap(court_here(t), hoop) - court_gap(court_lane(t, t->candidate), hoop);
}

static fix lane_clearance(const struct think *t)
{
    return court_room(t, court_lane(t, t->candidate));
}

static fix lane_room(const struct think *t)
{
    return fix_min(lane_clearance(t), FIX(ENOUGH_ROOM));
}

static fix spot_from_ball(const struct think *t)
{
    return court_gap(court_spot(t, t->candidate), court_seen_at(think_match(t), t->agent, BALL));
}

static fix spot_points(const struct think *t)
{
    const struct vec2 spot = court_spot(t, t->candidate);
    return points_from(t, spot, court_room(t, spot));
}

static fix spot_run(const struct think *t)
{
    return court_gap(court_here(t), court_spot(t, t->candidate));
}

static fix spot_taken(const struct think *t)
{
    return fix_of(count_mates_nearer(t, court_spot(t, t->candidate)));
}

static fix man_holding(const struct think *t)
{
    return fix_flag(court_seen_ball(think_match(t), t->agent).owner == t->candidate);
}

static fix man_from_hoop(const struct think *t)
{
    const struct match *match = think_match(t);
    const struct vec2 at = court_seen_at(match, t->agent, t->candidate);
    return court_gap(at, court_hoop(t->setup, court_team(match, t->candidate), at));
}

static fix man_run(const struct think *t)
{
    return court_distance(think_match(t), t->agent, t->candidate);
}

const struct sense court_senses[] = {
    {"holding", holding, AS_FLAG},
    {"opponent_holding", opponent_holding, AS_FLAG},
    {"owner_distance", owner_distance, AS_DISTANCE("units away", "nobody has the ball")},
    {"opponent_distance", opponent_distance, AS_DISTANCE("units away", "no foe is standing")},
    {"ball_distance", ball_distance, AS_NUMBER("units to the ball")},
    {"possession", possession, AS_WORD(possession_names)},
    {"room", room, AS_DISTANCE("units of room", "no foe is standing")},
    {"opponent_safe", opponent_safe, AS_FLAG},
    {"coming_distance", coming_distance, AS_DISTANCE("units away", "no foe is standing")},
    {"mates_nearer", mates_nearer, AS_WHOLE("nearer than me")},
    {"chosen_play", chosen_play, AS_WORD(play_names)},
    {"play_hold_left", play_hold_left, AS_NUMBER("s to go")},
    {"play_man_down", play_man_down, AS_FLAG},
    {"play_time_spare", play_time_spare, AS_NUMBER("s to spare")},
    {"play_points", play_points, AS_NUMBER("points")},
    {"play_run", play_run, AS_NUMBER("units to run")},
    {"play_danger", play_danger, AS_NUMBER("")},
    {"play_delay", play_delay, AS_WHOLE("moves")},
    {"play_called", play_called, AS_FLAG},
    {"lane_off_court", lane_off_court, AS_NUMBER("units outside")},
    {"lane_ground", lane_ground, AS_NUMBER("units gained")},
    {"lane_clearance", lane_clearance, AS_NUMBER("units of room")},
    {"lane_room", lane_room, AS_NUMBER("units of room")},
    {"spot_from_ball", spot_from_ball, AS_NUMBER("units off")},
    {"spot_points", spot_points, AS_NUMBER("points")},
    {"spot_run", spot_run, AS_NUMBER("units to run")},
    {"spot_taken", spot_taken, AS_WHOLE("nearer than me")},
    {"man_holding", man_holding, AS_FLAG},
    {"man_from_hoop", man_from_hoop, AS_NUMBER("units out")},
    {"man_run", man_run, AS_NUMBER("units away")},
    {0},
};
