/* A tick, in order: shots and passes leave, punches land, players run, the ball moves and is picked
 * up, the clocks run, and the scene is remembered for those who see late. */
#include "games/court/rules/belief.h"

enum { CALL_TICKS = 90 };

static void take_marks(struct match *match)
{
    const struct court *court = match->data;
    struct world *world = match->world;
    for (int32_t i = 0; i < match->agent_count; i++) {
        const struct player was = world->players[i];
        world->players[i] = (struct player){.at = court->starts[i],
                                            .swung_at = -TICK_LIMIT,
                                            .strike_at = -TICK_LIMIT,
                                            .points = was.points,
                                            .streak = was.streak,
                                            .fatigue = was.fatigue,
                                            .winded = was.winded};
        court_signal(match, i, S_INTERRUPTED);
    }
}

void court_start(struct match *match)
{
    struct world *world = match->world;
    world->score[0] = fix_int(match->knobs[K_HEAD_START]);
    court_jump_ball(match);
    take_marks(match);
    court_remember_afresh(match);
    for (int32_t i = 0; i < match->agent_count; i++)
        match_wake(match, i);
}

void court_repeat_signals(struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    if (world->ball.owner == agent)
        court_signal(match, agent, S_GOT_BALL);
}

bool court_keeps_ball(const struct match *match)
{
    const struct world *world = match->world;
    return court_has_rule(match, world->attackers, RULE_WINNERS_BALL) &&
           court_is_in_net(&world->ball);
}

/* With more than two teams nobody has a better claim than the rest, so it is a jump ball. */
static void restart(struct match *match)
{
    const struct court *court = match->data;
    struct world *world = match->world;
    world->phase = PHASE_READY;
    world->phase_until += READY_TICKS;
    world->possessed = 0;
    take_marks(match);
    int32_t taker = 0;
    while (court->teams[taker] == world->attackers)
        taker++;
    if (court_keeps_ball(match))
        court_give_ball(match, world->ball.thrower, world->phase_until);
    else if (court->team_count > 2)
        court_jump_ball(match);
    else
        court_give_ball(match, taker, world->phase_until);
    world->ball.free_at += READY_TICKS;
    court_remember_afresh(match);
}

static const char *objection_to_effort(const struct match *match, int32_t agent)
{
    const struct player *player = court_player(match, agent);
    if (court_is_lunging(match, agent))
        return "in the middle of a punch";
    if (match_tick(match) < int_max(player->busy_until, player->sidestep_until))
        return "still off balance";
    return player->winded ? "out of breath" : NULL;
}

static const char *objection_to_punch(const struct match *match, const struct order *order)
{
    const struct world *world = match->world;
    if (order->target < 0 || order->target == order->agent ||
        (!match->knobs[K_FRIENDLY_FIRE] &&
         court_team(match, order->target) == court_team(match, order->agent)))
        return "that is no opponent";
    if (world->ball.owner == order->agent)
        return "both hands are on the ball";
    return objection_to_effort(match, order->agent);
}

static const char *objection_to_sidestep(const struct match *match, int32_t agent)
{
    if (!match->knobs[K_WINDUP_TIME])
        return "punches give no warning here";
    if (court_player(match, agent)->peak_at)
        return "already going up for the shot";
    return objection_to_effort(match, agent);
}

static const char *objection_to_gather(const struct match *match, int32_t agent)
{
    if (!match->knobs[K_SHOT_TIMING])
        return "shots are not timed here";
    if (court_player(match, agent)->peak_at)
        return "already going up for the shot";
    return court_player(match, agent)->winded ? "out of breath" : NULL;
}

/* Why an order cannot be carried out, or NULL. A way to run may be chosen at any time. */
static const char *objection(const struct match *match, const struct order *order)
{
    const struct world *world = match->world;
    if (order->verb == V_MOVE || order->verb == V_CHASE)
        return order->verb == V_CHASE && order->target == NOBODY ? "nothing to run after" : NULL;
    if (world->phase != PHASE_PLAY)
        return "play has stopped";
    if (court_is_down(match, order->agent))
        return "knocked down";
    if (order->verb == V_PUNCH)
        return objection_to_punch(match, order);
    if (order->verb == V_SIDESTEP)
        return objection_to_sidestep(match, order->agent);
    if (order->verb == V_CALL)
        return NULL;
    if (world->ball.owner != order->agent)
        return "no ball";
    if (order->verb == V_GATHER)
        return objection_to_gather(match, order->agent);
    if (order->verb == V_PASS && (order->target < 0 || order->target == order->agent ||
                                  court_team(match, order->target) != world->attackers))
        return "no such team-mate";
    return NULL;
}

static void obey(struct match *match, const struct order *order)
{
    const char *why = objection(match, order);
    if (why)
        match_refuse(match, order, why);
    else if (order->verb == V_SHOOT)
        court_shoot(match, order->agent);
    else if (order->verb == V_PASS)
        court_pass(match, order->agent, order->target);
    else if (order->verb == V_PUNCH)
        court_swing(match, order->agent, order->target);
    else if (order->verb == V_GATHER)
        court_gather(match, order->agent);
    else if (order->verb == V_SIDESTEP)
        court_sidestep(match, order->agent);
    else if (order->verb == V_CALL)
        court_player(match, order->agent)->call_until = match_tick(match) + CALL_TICKS;
}

void court_tick(struct match *match, const struct order *orders, int32_t count)
{
    struct world *world = match->world;
    for (int32_t i = 0; i < count; i++)
        obey(match, &orders[i]);
    if (world->phase == PHASE_PLAY) {
        court_land_punches(match);
        court_move_players(match);
        court_move_ball(match);
        court_run_clocks(match);
        court_remember(match);
    } else if (match_tick(match) + 1 == world->phase_until) {
        if (world->phase == PHASE_WHISTLE)
            restart(match);
        else
            world->phase = PHASE_PLAY;
    }
}

struct agent_info court_agent(const struct match *match, int32_t agent)
{
    return (struct agent_info){NULL, court_team(match, agent), true,
                               vec3_of(court_player(match, agent)->at)};
}

void court_outcome(const struct match *match, struct outcome *outcome)
{
    const struct court *court = match->data;
    const struct world *world = match->world;
    outcome->teams = court->team_count;
    for (int32_t team = 0; team < court->team_count; team++)
        outcome->score[team] = world->score[team];
    if (world->phase != PHASE_OVER)
        return;
    outcome->over = true;
    outcome->winner = court_leader(match);
    outcome->timed_out = outcome->winner == NO_TEAM;
    outcome->why = outcome->timed_out ? "still level when time ran out"
                   : world->overtime  ? "a basket in overtime"
                                      : "the final buzzer";
}
