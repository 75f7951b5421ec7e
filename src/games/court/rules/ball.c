#include "games/court/rules/state.h"

enum {
    SHOT_SPEED = 7, /* units a tick */
    PASS_SPEED = 8,
    HIGHEST_ARC = 110,
    JUMP_TICKS = 110,
    REBOUND_TICKS = 40,
    KICK_TICKS = 60,
    DROP_TICKS = 24,
    BOUNCE_TICKS = 24,
    SOONEST_PEAK = 24, /* ticks after a shot is gathered at the rim */
    LATEST_PEAK = 56,
};

static struct vec3 raised(struct vec2 at, int32_t height)
{
    return (struct vec3){at.x, at.y, fix_of(height)};
}

static void launch(struct ball *ball, enum ball_state state, struct vec3 to, fix arc, int32_t ticks)
{
    ball->state = state;
    ball->owner = NOBODY;
    ball->from = ball->at;
    ball->to = to;
    ball->arc = arc;
    ball->flown = 0;
    ball->flight = ticks;
}

static void leave_hands(struct match *match, int32_t agent)
{
    struct world *world = match->world;
    world->players[agent].peak_at = 0;
    world->ball.thrower = agent;
    world->ball.since = match_tick(match);
    court_signal(match, agent, S_INTERRUPTED);
}

/* Dice place the peak, so that it has to be watched for. Near the hoop it comes sooner. */
void court_gather(struct match *match, int32_t agent)
{
    struct player *player = court_player(match, agent);
    const fix distance = court_shot_of(match, agent).distance;
    const int32_t far = int_min(fix_int(distance) / 20, 8);
    player->gathered_at = match_tick(match);
    player->peak_at = player->gathered_at + dice_between(match_dice(match, agent, "peak", 0),
                                                         SOONEST_PEAK + far, LATEST_PEAK + far);
    if (court_is_sheltered(match, court_team(match, agent), distance))
        player->safe_until = int_max(player->safe_until, player->peak_at + HANG_TICKS);
    court_signal(match, agent, S_GATHERED);
}

static enum release release_of(const struct match *match, struct shot shot, int32_t late)
{
    if (int_abs(late) <= court_sweet_ticks(match, shot.distance))
        return RELEASE_PERFECT;
    return late < 0 ? RELEASE_EARLY : RELEASE_LATE;
}

static bool drops(const struct match *match, int32_t shooter, fix odds)
{
    return match_chance(match, shooter, "shot", odds);
}

void court_roll_again(struct match *copy)
{
    struct world *world = copy->world;
    if (world->ball.state == BALL_SHOT)
        world->ball.good = drops(copy, world->ball.thrower, world->ball.odds);
}

void court_shoot(struct match *match, int32_t agent)
{
    struct world *world = match->world;
    struct ball *ball = &world->ball;
    const struct shot shot = court_shot_of(match, agent);
    const int32_t peak = world->players[agent].peak_at, late = match_tick(match) - peak;
    ball->release = peak ? release_of(match, shot, late) : RELEASE_PLAIN;
    ball->odds = peak ? court_timed_odds(match, shot, late) : shot.odds;
    ball->worth = shot.worth;
    ball->good = drops(match, agent, ball->odds);
    ball->dunk = shot.distance <= FIX(DUNK_RANGE);
    launch(ball, BALL_SHOT, raised(shot.hoop, RIM_HEIGHT),
           fix_min(FIX(30) + shot.distance / 4, FIX(HIGHEST_ARC)),
           (ball->dunk ? 12 : 28) + fix_int(shot.distance) / SHOT_SPEED);
    leave_hands(match, agent);
    struct event *event = match_event(match, E_SHOT, agent, NOBODY);
    event->args[0] = shot.worth;
    event->args[1] = (int32_t)ball->odds;
    event->args[2] = (int32_t)shot.distance;
    event->args[3] = (int32_t)ball->release;
}

static void send_to(struct world *world, struct vec2 from, int32_t receiver)
{
    const struct vec2 to = world->players[receiver].at;
    launch(&world->ball, BALL_PASSED, raised(to, HAND_HEIGHT), FIX(10),
           6 + fix_int(court_gap(from, to)) / PASS_SPEED);
    world->ball.receiver = receiver;
}

void court_pass(struct match *match, int32_t agent, int32_t receiver)
{
    struct world *world = match->world;
    send_to(world, world->players[agent].at, receiver);
    leave_hands(match, agent);
    match_event(match, E_PASSED, agent, receiver);
}

void court_give_ball(struct match *match, int32_t agent, int32_t from_tick)
{
    struct world *world = match->world;
    struct player *player = &world->players[agent];
    world->ball.state = BALL_HELD;
    world->ball.owner = agent;
    world->ball.since = from_tick;
    world->ball.at = world->ball.to = raised(player->at, HAND_HEIGHT);
    player->swing_until = player->busy_until = player->call_until = 0;
    if (world->attackers != court_team(match, agent))
        world->possessed = 0;
    world->attackers = court_team(match, agent);
    court_signal(match, agent, S_GOT_BALL);
}

/* A point some way from the ball, in any direction. The fence turns it back. */
static struct vec2 scatter(const struct match *match, int32_t least, int32_t most)
{
    const struct court *court = match->data;
    const struct world *world = match->world;
    const fix length = fix_of(dice_between(match_dice(match, NOBODY, "scatter", 0), least, most));
    const struct vec2 to = vec2_add(vec2_of(world->ball.at),
                                    vec2_polar(match_dice(match, NOBODY, "scatter", 1), length));
    const struct vec2 fence = court_inside(court, to);
    return court_inside(court, vec2_add(fence, vec2_sub(fence, to)));
}

static void set_loose(struct match *match, struct vec2 to, int32_t arc, int32_t ticks)
{
    struct world *world = match->world;
    launch(&world->ball, BALL_LOOSE, vec3_of(to), fix_of(arc), ticks);
    world->ball.free_at = match_tick(match) + ticks / 2;
}

void court_drop_ball(struct match *match)
{
    set_loose(match, scatter(match, 25, 50), 30, DROP_TICKS);
}

void court_jump_ball(struct match *match)
{
    const struct court *court = match->data;
    struct world *world = match->world;
    world->ball.at = raised(court->centre, RIM_HEIGHT);
    world->attackers = NO_TEAM;
    set_loose(match, court->centre, HIGHEST_ARC, JUMP_TICKS);
}

/* A long shot rebounds far. Otherwise two brains that shoot at once take turns to throw it the
 * length of the court, all match long. */
static void rebound(struct match *match)
{
    struct world *world = match->world;
    const struct ball *ball = &world->ball;
    const int32_t length = fix_int(court_gap(vec2_of(ball->from), vec2_of(ball->to)));
    if (court_has_rule(match, world->attackers, RULE_BOOMERANG))
        send_to(world, vec2_of(ball->at), ball->thrower);
    else
        set_loose(match, scatter(match, 50, 120 + length / 2), 50, REBOUND_TICKS + length / 20);
}

static void reach_rim(struct match *match)
{
    struct world *world = match->world;
    struct ball *ball = &world->ball;
    struct event *event =
        match_event(match, ball->good ? E_SCORED : E_MISSED, ball->thrower, NOBODY);
    event->cause_tick = ball->since;
    event->args[0] = ball->worth;
    event->args[1] = (int32_t)ball->odds;
    event->args[2] = ball->dunk;
    event->args[3] = (int32_t)ball->release;
    world->possessed = 0;
    court_count_shot(match, ball->thrower, ball->good);
    if (!ball->good) {
        rebound(match);
        return;
    }
    world->score[court_team(match, ball->thrower)] += ball->worth;
    world->players[ball->thrower].points += ball->worth;
    court_whistle(match);
}

static void take(struct match *match, int32_t agent)
{
    court_give_ball(match, agent, match_tick(match) + 1);
    match_event(match, E_TOOK, agent, BALL);
}

static void bounce(struct match *match)
{
    struct world *world = match->world;
    struct ball *ball = &world->ball;
    const struct vec2 run = vec2_scale(vec2_of(vec3_sub(ball->to, ball->from)), FIX(0.25));
    const struct vec2 to = court_inside(match->data, vec2_add(vec2_of(ball->at), run));
    if (ball->arc > FIX(4))
        launch(ball, BALL_LOOSE, vec3_of(to), ball->arc / 3, BOUNCE_TICKS);
}

struct vec3 court_ball_after(const struct ball *ball, int32_t ticks)
{
    const fix part = ticks * (int32_t)FIX_ONE / ball->flight;
    struct vec3 at = vec3_add(ball->from, vec3_scale(vec3_sub(ball->to, ball->from), part));
    at.z += fix_mul(4 * ball->arc, fix_mul(part, FIX_ONE - part));
    return at;
}

static void fly(struct match *match)
{
    struct world *world = match->world;
    struct ball *ball = &world->ball;
    if (ball->state == BALL_PASSED)
        ball->to = raised(world->players[ball->receiver].at, HAND_HEIGHT);
    ball->at = court_ball_after(ball, ++ball->flown);
    if (ball->flown < ball->flight)
        return;
    if (ball->state == BALL_SHOT)
        reach_rim(match);
    else if (ball->state == BALL_LOOSE)
        bounce(match);
    else if (court_is_down(match, ball->receiver))
        court_drop_ball(match);
    else
        take(match, ball->receiver);
}

/* Brawlers who are nearer to each other than to the ball would fight until the buzzer. */
static void kick_back(struct match *match)
{
    const int32_t target =
        dice_between(match_dice(match, NOBODY, "kick", 0), 0, match->agent_count - 1);
    set_loose(match, court_player(match, target)->at, 70, KICK_TICKS);
    match_event(match, E_KICKED, NOBODY, target);
}

/* Dice choose among all who can reach the ball. */
static void pick_up(struct match *match)
{
    const struct world *world = match->world;
    int32_t winner = NOBODY;
    int64_t best = -1;
    for (int32_t i = 0; i < match->agent_count; i++) {
        const fix reach = court_trait(match->knobs, court_team(match, i), T_REACH);
        if (court_is_down(match, i) ||
            !vec2_within(world->players[i].at, vec2_of(world->ball.at), reach))
            continue;
        const int64_t draw = match_dice(match, i, "pick up", 0);
        if (draw > best) {
            best = draw;
            winner = i;
        }
    }
    if (winner != NOBODY)
        take(match, winner);
}

void court_move_ball(struct match *match)
{
    struct world *world = match->world;
    struct ball *ball = &world->ball;
    const int32_t peak = ball->owner == NOBODY ? 0 : world->players[ball->owner].peak_at;
    if (peak && match_tick(match) >= peak + HANG_TICKS)
        court_shoot(match, ball->owner);
    else if (ball->state == BALL_HELD)
        ball->at = ball->to = raised(world->players[ball->owner].at, HAND_HEIGHT);
    else if (ball->flown < ball->flight)
        fly(match);
    else if (++ball->flown - ball->flight >= knob_second_ticks(match->knobs[K_IDLE_TIME]))
        kick_back(match);
    if (ball->state == BALL_LOOSE && match_tick(match) >= ball->free_at &&
        ball->at.z <= FIX(RIM_HEIGHT))
        pick_up(match);
}
