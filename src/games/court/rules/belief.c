#include "games/court/rules/belief.h"

#include <string.h>

/* A second of lag, and the ticks before it over which a speed is judged. */
enum { PACE_TICKS = 3, FRAME_COUNT = TICKS_PER_SECOND + PACE_TICKS + 1 };

/* No place on a court is negative. */
static struct packed pack(struct vec2 at)
{
    return (struct packed){(uint16_t)((uint64_t)(at.x + GRAIN / 2) / GRAIN),
                           (uint16_t)((uint64_t)(at.y + GRAIN / 2) / GRAIN)};
}

size_t court_lay_out(struct court *court)
{
    const size_t count = (size_t)court->player_count;
    court->past_offset = (uint32_t)(sizeof(struct world) + count * sizeof(struct player));
    court->frame_size = (uint32_t)(sizeof(struct frame) + count * sizeof(struct sighting));
    return court->past_offset + FRAME_COUNT * court->frame_size;
}

static uint32_t offset_of(const struct match *match, int32_t age)
{
    const struct court *court = match->data;
    const struct world *world = match->world;
    return court->past_offset +
           (world->newest + FRAME_COUNT - (uint32_t)age) % FRAME_COUNT * court->frame_size;
}

static struct frame *frame_at(const struct match *match, int32_t age)
{
    return court_frame(match, offset_of(match, age));
}

static fix reaction_ticks(fix ms)
{
    return knob_ticks(ms);
}

static enum stance stance_of(const struct player *player, int32_t tick)
{
    if (tick < player->down_until)
        return STANCE_DOWN;
    if (tick < player->safe_until)
        return STANCE_SAFE;
    return tick < player->busy_until ? STANCE_BUSY : STANCE_READY;
}

static inline struct doing doing_of(const struct player *player, int32_t tick)
{
    return (struct doing){(int8_t)(court_lunges_at(player, tick) ? player->victim : NOBODY),
                          player->peak_at > 0, player->winded};
}

void court_remember(struct match *match)
{
    struct world *world = match->world;
    const struct ball *ball = &world->ball;
    world->newest = (world->newest + 1) % FRAME_COUNT;
    struct frame *frame = frame_at(match, 0);
    frame->ball = pack(vec2_of(ball->at));
    frame->bound_for = pack(vec2_of(ball->to));
    frame->height = (uint8_t)int_clamp(fix_round(ball->at.z), 0, UINT8_MAX);
    frame->state = (uint8_t)ball->state;
    frame->owner = (int16_t)(ball->state == BALL_PASSED ? ball->receiver : ball->owner);
    const int32_t count = match->agent_count, now = match_tick(match);
    for (int32_t i = 0; i < count; i++) {
        const struct player *player = &world->players[i];
        frame->players[i] = (struct sighting){pack(player->at), (uint8_t)stance_of(player, now + 1),
                                              doing_of(player, now)};
    }
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        const fix lag = court_recall(&world->lag[side], court_trait(match->knobs, side, T_REACTION),
                                     reaction_ticks);
        world->seen[side] = offset_of(match, (int32_t)lag);
    }
}

void court_remember_afresh(struct match *match)
{
    const struct court *court = match->data;
    court_remember(match);
    for (int32_t age = 1; age < FRAME_COUNT; age++)
        memcpy(frame_at(match, age), frame_at(match, 0), court->frame_size);
}

struct vec2 court_was_at(const struct match *match, int32_t agent, int32_t age)
{
    return court_unpack(frame_at(match, age)->players[agent].at);
}

enum stance court_seen_stance(const struct match *match, int32_t viewer, int32_t other)
{
    if (other == viewer)
        return stance_of(court_player(match, other), match_tick(match));
    return (enum stance)court_seen_frame(match, viewer)->players[other].stance;
}

struct doing court_seen_doing(const struct match *match, int32_t viewer, int32_t other)
{
    return other == viewer ? doing_of(court_player(match, other), match_tick(match))
                           : court_seen_frame(match, viewer)->players[other].doing;
}

int32_t court_seen_attacker(const struct match *match, int32_t viewer)
{
    const int32_t lag = court_lag(match, viewer);
    const struct frame *frame = court_seen_frame(match, viewer);
    if (court_player(match, viewer)->sidestep_until - SIDESTEP_TICKS >= match_tick(match) - lag &&
        court_player(match, viewer)->sidestep_until > 0)
        return NOBODY;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (frame->players[other].doing.victim == viewer)
            return other;
    return NOBODY;
}

struct seen_ball court_seen_ball(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    const struct frame *frame = court_seen_frame(match, viewer);
    const bool mine = world->ball.owner == viewer;
    /* He knows that it has left his hands, and so where it has gone. */
    if (mine || (frame->state == BALL_HELD && frame->owner == viewer))
        frame = frame_at(match, 0);
    return (struct seen_ball){court_unpack(frame->bound_for), fix_of(frame->height),
                              (enum ball_state)frame->state, frame->owner};
}

int32_t court_seen_opponent(const struct match *match, int32_t viewer, struct vec2 from)
{
    const struct court *court = match->data;
    const struct frame *frame = court_seen_frame(match, viewer);
    const bool late = court_lag(match, viewer) > 0;
    const int32_t team = court->teams[viewer];
    int32_t nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int32_t other = 0; other < match->agent_count; other++) {
        const struct sighting *seen = &frame->players[other];
        if (court->teams[other] == team || seen->stance == STANCE_DOWN)
            continue;
        const int64_t gap =
            court_gap_squared(from, late ? court_unpack(seen->at) : court_player(match, other)->at);
        if (gap < least) {
            least = gap;
            nearest = other;
        }
    }
    return nearest;
}

static inline struct vec2 carry_on(struct packed before, struct packed last, int64_t ticks)
{
    return (struct vec2){last.x * GRAIN + (last.x - before.x) * GRAIN * ticks / PACE_TICKS,
                         last.y * GRAIN + (last.y - before.y) * GRAIN * ticks / PACE_TICKS};
}

struct vec2 court_guess_at(const struct match *match, int32_t viewer, int32_t other, int32_t ahead)
{
    const int32_t lag = other == viewer ? 0 : court_lag(match, viewer);
    const struct frame *last = frame_at(match, lag), *before = frame_at(match, lag + PACE_TICKS);
    return other == BALL
               ? carry_on(before->ball, last->ball, lag + ahead)
               : carry_on(before->players[other].at, last->players[other].at, lag + ahead);
}

void court_guess_players(const struct match *match, int32_t viewer, bool mates,
                         struct guesses *guesses)
{
    const struct court *court = match->data;
    const int32_t lag = court_lag(match, viewer), team = court->teams[viewer];
    const int32_t holder = mates ? court_seen_holder(match, viewer) : NOBODY;
    const struct frame *last = court_seen_frame(match, viewer),
                       *before = frame_at(match, lag + PACE_TICKS);
    int32_t count = 0;
    for (int32_t i = 0; i < match->agent_count; i++)
        if ((court->teams[i] == team) == mates && i != viewer && i != holder &&
            last->players[i].stance != STANCE_DOWN)
            guesses->places[count++] = carry_on(before->players[i].at, last->players[i].at, lag);
    guesses->count = count;
}
