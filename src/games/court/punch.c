#include "games/court/state.h"

enum { SLIDE_TICKS = 12 };

void court_swing(struct match *match, int32_t agent, int32_t victim)
{
    struct world *world = match->world;
    struct player *player = &world->players[agent];
    player->victim = victim;
    player->swung_at = match_tick(match);
    player->swing_until = player->busy_until =
        player->swung_at + knob_ticks(match->knobs[K_SWING_TIME]);
    court_signal(match, agent, S_INTERRUPTED);
}

/* Ends a swing, and raises its event. */
static struct event *finish(struct match *match, int32_t agent, enum court_event type,
                            int32_t recovery_ticks)
{
    struct world *world = match->world;
    struct player *player = &world->players[agent];
    player->swing_until = match_tick(match);
    player->busy_until = match_tick(match) + 1 + recovery_ticks;
    court_signal(match, agent, S_INTERRUPTED);
    struct event *event = match_event(match, (int32_t)type, agent, player->victim);
    event->cause_tick = player->swung_at;
    return event;
}

static void whiff(struct match *match, int32_t agent, enum whiff why)
{
    const int32_t recovery = knob_ticks(match->knobs[K_RECOVERY_TIME]);
    finish(match, agent, E_WHIFFED, recovery)->args[0] = (int32_t)why;
}

static void knock_down(struct match *match, int32_t agent)
{
    struct world *world = match->world;
    const int32_t target = world->players[agent].victim, next = match_tick(match) + 1;
    struct player *victim = &world->players[target];
    struct vec2 away = vec2_sub(victim->at, world->players[agent].at);
    if (away.x == 0 && away.y == 0)
        away = vec2_polar(match_dice(match, target, "knock back", 0), FIX_ONE);
    victim->down_until =
        next + knob_ticks(court_trait(match->knobs, court_team(match, target), T_DOWN));
    victim->safe_until = victim->down_until + knob_ticks(match->knobs[K_SAFE_TIME]);
    victim->slide = vec2_resize(away, match->knobs[K_KNOCK_BACK] / SLIDE_TICKS);
    victim->slide_until = int_min(match_tick(match) + SLIDE_TICKS, victim->down_until);
    victim->swing_until = victim->busy_until = 0;
    const bool stripped = world->ball.owner == target;
    if (stripped)
        court_drop_ball(match);
    court_signal(match, target, S_FLOORED);
    finish(match, agent, E_PUNCHED, 0)->args[0] = stripped;
}

static void follow_through(struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent], *victim = &world->players[player->victim];
    const fix accuracy = court_trait(match->knobs, court_team(match, agent), T_PUNCH);
    if (!vec2_within(player->at, victim->at, match->knobs[K_PUNCH_RANGE])) {
        if (match_tick(match) + 1 == player->swing_until)
            whiff(match, agent, WHIFF_SHORT);
    } else if (match_tick(match) < victim->safe_until) {
        whiff(match, agent, WHIFF_SAFE);
    } else if (dice_fraction(match_dice(match, agent, "punch", 0)) >= accuracy) {
        whiff(match, agent, WHIFF_WIDE);
    } else {
        knock_down(match, agent);
    }
}

/* Dice put the swings in order, and a fall ends a swing: so only one of two mutual punches lands.
 */
void court_land_punches(struct match *match)
{
    const struct world *world = match->world;
    struct {
        int32_t agent;
        uint32_t draw;
    } queue[PLAYER_LIMIT];
    int32_t count = 0;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (match_tick(match) >= world->players[agent].swing_until)
            continue;
        const uint32_t draw = match_dice(match, agent, "first punch", 0);
        int32_t place = count++;
        for (; place > 0 && queue[place - 1].draw > draw; place--)
            queue[place] = queue[place - 1];
        queue[place].agent = agent;
        queue[place].draw = draw;
    }
    for (int32_t i = 0; i < count; i++)
        if (match_tick(match) < world->players[queue[i].agent].swing_until)
            follow_through(match, queue[i].agent);
}
