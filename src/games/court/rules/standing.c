/* What futures need: how a match stands, and what each event costs. Worths here are in points of
 * margin at the buzzer. */
#include "games/court/rules/state.h"

#define POSSESSION FIX(0.6) /* the ball, far from the hoop */
#define AT_THE_RIM FIX(1.2) /* the ball, under it */
#define BREATH FIX(0.6)     /* all of a player's stamina */
#define WINDED FIX(0.3)
#define ON_FIRE FIX(1.0)
#define FLOORED FIX(0.3) /* a second on the floor */

/* Points squared, for each second left. It is fitted to even matches between the same brain. */
#define LUCK FIX(0.4)

enum {
    DRIVE_LENGTH = 500, /* nearer to the hoop than this, the ball gains in worth */
    RACE_TICKS = 30,    /* a start that makes a loose ball certain */
    LAST_PLAY_TICKS = 3 * TICKS_PER_SECOND,
};

/* With little time left, nothing counts but the score and a shot. */
static fix while_time_lasts(fix worth, int32_t ticks)
{
    return worth * int_min(ticks, LAST_PLAY_TICKS) / LAST_PLAY_TICKS;
}

/* A basket gives the ball away, and a rebound is anybody's. */
static fix shot_worth(const struct match *match, fix odds, int32_t points)
{
    return fix_mul(odds, fix_of(points) - while_time_lasts(POSSESSION, court_game_clock(match)));
}

static fix worth_in_hands(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct shot shot = court_shot_of(match, agent);
    if (world->players[agent].peak_at)
        return shot_worth(match, (shot.odds + court_timed_odds(match, shot, 0)) / 2, shot.worth);
    const fix progress = fix_max(0, FIX_ONE - shot.distance / DRIVE_LENGTH);
    const fix drive = POSSESSION + fix_mul(AT_THE_RIM - POSSESSION, progress);
    return fix_max(
        while_time_lasts(drive, int_min(court_game_clock(match), court_shot_clock(match))),
        shot_worth(match, shot.odds, shot.worth));
}

static fix ticks_to_ball(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    return fix_of(int_max(0, player->down_until - match_tick(match))) +
           fix_div(court_gap(player->at, vec2_of(world->ball.to)),
                   court_trait(match->knobs, court_team(match, agent), T_SPEED));
}

static fix loose_worth(const struct match *match, int32_t team)
{
    fix soonest[2] = {VALUE_FAR, VALUE_FAR};
    for (int32_t i = 0; i < match->agent_count; i++) {
        fix *side = &soonest[court_team(match, i) != team];
        *side = fix_min(*side, ticks_to_ball(match, i));
    }
    const fix start = fix_clamp((soonest[1] - soonest[0]) / RACE_TICKS, -FIX_ONE, FIX_ONE);
    return while_time_lasts(fix_mul(POSSESSION, start), court_game_clock(match));
}

/* A shot in the air counts by its odds, though the dice have been thrown. */
static fix ball_worth(const struct match *match, int32_t team)
{
    const struct world *world = match->world;
    const struct ball *ball = &world->ball;
    const fix sign = world->attackers == team ? 1 : -1;
    switch (ball->state) {
    case BALL_HELD:
        return sign * worth_in_hands(match, ball->owner);
    case BALL_PASSED:
        return sign * worth_in_hands(match, ball->receiver);
    case BALL_SHOT:
        return sign * shot_worth(match, ball->odds, ball->worth);
    case BALL_DEAD:
        return (court_keeps_ball(match) ? sign : -sign) *
               while_time_lasts(POSSESSION, court_game_clock(match));
    default:
        return loose_worth(match, team);
    }
}

static fix player_worth(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const int32_t needed = fix_int(match->knobs[K_HOT_STREAK]);
    const fix heat = needed ? ON_FIRE * int_min(player->streak, needed) / needed : 0;
    const int32_t down = int_max(0, player->down_until - match_tick(match));
    return heat - fix_mul(BREATH, player->fatigue) - WINDED * player->winded -
           FLOORED * down / TICKS_PER_SECOND;
}

/* The margin to expect, against the luck that is still to come. The curve never lies flat, so
 * that a rout still has better and worse. */
fix court_standing(const struct match *match, int32_t team)
{
    const struct court *court = match->data;
    const struct world *world = match->world;
    int32_t rival = 0, counts[2] = {0, 0};
    fix forms[2] = {0, 0};
    for (int32_t other = 0; other < court->team_count; other++)
        if (other != team)
            rival = int_max(rival, world->score[other]);
    for (int32_t i = 0; i < match->agent_count; i++) {
        counts[court->teams[i] != team]++;
        forms[court->teams[i] != team] += player_worth(match, i);
    }
    const int32_t left = world->overtime ? int_min(court_game_clock(match), LAST_PLAY_TICKS)
                                         : court_game_clock(match);
    const fix form = forms[0] / int_max(1, counts[0]) - forms[1] / int_max(1, counts[1]);
    const fix margin =
        fix_of(world->score[team] - rival) + ball_worth(match, team) + while_time_lasts(form, left);
    const fix luck = fix_sqrt(LUCK * left / TICKS_PER_SECOND + FIX(0.25));
    return (FIX_ONE + fix_div(margin, vec2_length((struct vec2){margin, luck}))) / 2;
}

struct harm court_harm(const struct match *match, const struct event *event)
{
    const int32_t by = event->agent, victim = event->target;
    switch (event->type) {
    case E_SCORED:
        /* Of several other teams, the first stands for all. */
        return (struct harm){"scores",       by,      NOBODY, court_team(match, by) == 0,
                             event->args[0], "point", NULL};
    case E_MISSED:
        return (struct harm){"shoots", by, NOBODY, court_team(match, by) == 0, 0, "point", NULL};
    case E_PUNCHED:
        return (struct harm){"punches",
                             by,
                             victim,
                             court_team(match, victim),
                             0,
                             NULL,
                             event->args[0] ? "loses the ball" : "falls"};
    case E_WHIFFED:
        return (struct harm){"swings at", by, victim, court_team(match, victim), 0, NULL, NULL};
    default:
        return (struct harm){0};
    }
}
