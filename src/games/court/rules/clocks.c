/* The clocks, and the whistle. */
#include "games/court/rules/state.h"

enum { WHISTLE_TICKS = 60 };

int32_t court_game_clock(const struct match *match)
{
    const struct world *world = match->world;
    return int_max(0, knob_second_ticks(match->knobs[world->overtime ? K_OVERTIME : K_GAME_TIME]) -
                          world->played);
}

int32_t court_shot_clock(const struct match *match)
{
    const struct world *world = match->world;
    return int_max(0, knob_second_ticks(match->knobs[K_SHOT_TIME]) - world->possessed);
}

int32_t court_stoppage(const struct match *match)
{
    const struct world *world = match->world;
    const int32_t restart = world->phase_until + (world->phase == PHASE_WHISTLE ? READY_TICKS : 0);
    return int_max(0, restart - match_tick(match));
}

int32_t court_leader(const struct match *match)
{
    const struct court *court = match->data;
    const struct world *world = match->world;
    int32_t leader = NO_TEAM, most = -1;
    for (int32_t team = 0; team < court->team_count; team++)
        if (world->score[team] >= most) {
            leader = world->score[team] > most ? team : NO_TEAM;
            most = world->score[team];
        }
    return leader;
}

void court_whistle(struct match *match)
{
    struct world *world = match->world;
    world->phase = PHASE_WHISTLE;
    world->phase_until = match_tick(match) + 1 + WHISTLE_TICKS;
    world->ball.state = BALL_DEAD;
    world->ball.owner = NOBODY;
    for (int32_t i = 0; i < match->agent_count; i++) {
        world->players[i].peak_at = 0;
        const struct order *order = match_held(match, i, HOLD_MOTION);
        if (order && order->verb == V_MOVE)
            match_release(match, i, HOLD_MOTION);
        court_signal(match, i, S_WHISTLE);
    }
}

void court_run_clocks(struct match *match)
{
    struct world *world = match->world;
    const struct ball *ball = &world->ball;
    world->played++;
    world->possessed += ball->state == BALL_HELD || ball->state == BALL_PASSED;
    /* A shot that was begun in time counts, on either clock. */
    const bool gathering = ball->state == BALL_HELD && world->players[ball->owner].peak_at;
    if (ball->state == BALL_HELD && !gathering && court_shot_clock(match) == 0) {
        match_event(match, E_VIOLATION, ball->owner, NOBODY);
        court_whistle(match);
    }
    if (world->overtime && court_leader(match) != NO_TEAM)
        world->phase = PHASE_OVER;
    if (gathering || ball->state == BALL_SHOT || court_game_clock(match) > 0)
        return;
    if (world->overtime || court_leader(match) != NO_TEAM || match->knobs[K_OVERTIME] == 0) {
        world->phase = PHASE_OVER;
        return;
    }
    world->overtime = true;
    world->played = 0;
    match_event(match, E_OVERTIME, NOBODY, NOBODY);
}
