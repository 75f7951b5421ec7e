#include "games/court/rules/state.h"

enum { SLIDE_TICKS = 12, SIDESTEP_LENGTH = 36 };

void court_swing(struct match *match, int32_t agent, int32_t victim)
{
    struct player *player = court_player(match, agent);
    player->victim = victim;
    const bool sudden = court_has_rule(match, court_team(match, agent), RULE_SUCKER_PUNCH);
    player->swung_at = match_tick(match);
    const int32_t windup = knob_ticks(match->knobs[K_WINDUP_TIME]);
    player->strike_at = player->swung_at + (sudden ? int_min(windup, 1) : windup);
    player->swing_until = player->busy_until =
        player->swung_at + windup + knob_ticks(match->knobs[K_SWING_TIME]);
    court_signal(match, agent, S_INTERRUPTED);
}

/* Ends a swing, and raises its event. */
static struct event *finish(struct match *match, int32_t agent, enum court_event type,
                            int32_t recovery_ticks)
{
    struct player *player = court_player(match, agent);
    player->swing_until = match_tick(match);
    player->busy_until = match_tick(match) + 1 + recovery_ticks;
    court_signal(match, agent, S_INTERRUPTED);
    struct event *event = match_event(match, (int32_t)type, agent, player->victim);
    event->cause_tick = player->swung_at;
    return event;
}

/* One who is dodged early stumbles on through the rest of his wind-up. */
static void whiff(struct match *match, int32_t agent, enum whiff why)
{
    const int32_t unspent = int_max(0, court_player(match, agent)->strike_at - match_tick(match));
    const int32_t recovery = knob_ticks(match->knobs[K_RECOVERY_TIME]);
    const bool sudden = court_has_rule(match, court_team(match, agent), RULE_SUCKER_PUNCH);
    finish(match, agent, E_WHIFFED, unspent + recovery)->args[0] = (int32_t)why;
    court_tire(match, agent, match->knobs[K_MISS_COST] * (sudden ? 2 : 1));
}

/* Floors a player, who slides away from a place. */
static void fall(struct match *match, int32_t agent, struct vec2 from)
{
    struct player *player = court_player(match, agent);
    struct vec2 away = vec2_sub(player->at, from);
    if (away.x == 0 && away.y == 0)
        away = vec2_polar(match_dice(match, agent, "knock back", 0), FIX_ONE);
    player->down_until = match_tick(match) + 1 +
                         knob_ticks(court_trait(match->knobs, court_team(match, agent), T_DOWN));
    player->safe_until = player->down_until + knob_ticks(match->knobs[K_SAFE_TIME]);
    player->slide = vec2_resize(away, match->knobs[K_KNOCK_BACK] / SLIDE_TICKS);
    player->slide_until = int_min(match_tick(match) + SLIDE_TICKS, player->down_until);
    player->swing_until = player->busy_until = player->peak_at = 0;
    court_signal(match, agent, S_FLOORED);
}

static void knock_down(struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const int32_t target = world->players[agent].victim;
    const bool stripped = world->ball.owner == target;
    fall(match, target, world->players[agent].at);
    finish(match, agent, E_PUNCHED, 0)->args[0] = stripped;
    if (!stripped)
        return;
    court_count_shot(match, target, false);
    if (court_has_rule(match, court_team(match, agent), RULE_PICKPOCKET)) {
        court_give_ball(match, agent, match_tick(match) + 1);
        court_heat(match, agent);
    } else {
        court_drop_ball(match);
    }
}

static bool is_aiming_at(const struct match *match, int32_t agent, int32_t victim)
{
    return court_is_lunging(match, agent) && court_player(match, agent)->victim == victim;
}

int32_t court_attacker(const struct match *match, int32_t agent)
{
    int32_t first = NOBODY;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (is_aiming_at(match, other, agent) &&
            (first == NOBODY ||
             court_player(match, other)->strike_at < court_player(match, first)->strike_at))
            first = other;
    return first;
}

/* A sidestep goes across the line to the opponent, on the side nearer to the player's hoop. */
static struct vec2 way_aside(const struct match *match, int32_t agent, int32_t opponent)
{
    const struct vec2 here = court_player(match, agent)->at;
    const struct vec2 hoop = court_hoop(match->data, court_team(match, agent), here)->at;
    const struct vec2 line =
        vec2_sub(opponent == NOBODY ? hoop : court_player(match, opponent)->at, here);
    const struct vec2 across =
        line.x || line.y ? (struct vec2){-line.y, line.x} : (struct vec2){0, FIX_ONE};
    const fix sign = vec3_dot(vec3_of(across), vec3_of(vec2_sub(hoop, here))) < 0 ? -1 : 1;
    return vec2_resize(across, sign * FIX(SIDESTEP_LENGTH) / SIDESTEP_TICKS);
}

void court_sidestep(struct match *match, int32_t agent)
{
    struct player *player = court_player(match, agent);
    const int32_t attacker = court_attacker(match, agent);
    player->slide = way_aside(match, agent, attacker);
    player->slide_until = player->sidestep_until = match_tick(match) + SIDESTEP_TICKS;
    court_signal(match, agent, S_INTERRUPTED);
    match_event(match, E_SIDESTEPPED, agent, attacker);
    const bool breaks = court_has_rule(match, court_team(match, agent), RULE_ANKLE_BREAKER);
    if (!breaks || attacker == NOBODY)
        court_tire(match, agent, match->knobs[K_SIDESTEP_COST]);
    for (int32_t other = 0; other < match->agent_count; other++) {
        if (!is_aiming_at(match, other, agent))
            continue;
        whiff(match, other, WHIFF_DODGED);
        if (breaks)
            fall(match, other, player->at);
    }
}

static void follow_through(struct match *match, int32_t agent)
{
    const struct player *player = court_player(match, agent),
                        *victim = court_player(match, player->victim);
    const fix accuracy = court_trait(match->knobs, court_team(match, agent), T_PUNCH);
    if (!vec2_within(player->at, victim->at, match->knobs[K_PUNCH_RANGE])) {
        if (match_tick(match) + 1 == player->swing_until)
            whiff(match, agent, WHIFF_SHORT);
    } else if (match_tick(match) < victim->safe_until) {
        whiff(match, agent, WHIFF_SAFE);
    } else if (!match_chance(match, agent, "punch", accuracy)) {
        whiff(match, agent, WHIFF_WIDE);
    } else {
        knock_down(match, agent);
    }
}

/* Dice put the swings in order, and a fall ends a swing: so only one of two mutual punches lands.
 */
void court_land_punches(struct match *match)
{
    struct {
        int32_t agent;
        uint32_t draw;
    } queue[PLAYER_LIMIT];
    int32_t count = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct player *player = court_player(match, agent);
        if (match_tick(match) >= player->swing_until || match_tick(match) < player->strike_at)
            continue;
        const uint32_t draw = match_dice(match, agent, "first punch", 0);
        int32_t place = count++;
        for (; place > 0 && queue[place - 1].draw > draw; place--)
            queue[place] = queue[place - 1];
        queue[place].agent = agent;
        queue[place].draw = draw;
    }
    for (int32_t i = 0; i < count; i++)
        if (match_tick(match) < court_player(match, queue[i].agent)->swing_until)
            follow_through(match, queue[i].agent);
}
