#include "games/court/rules/belief.h"

#include <string.h>

/* A second of lag, and the ticks before it over which a speed is judged. */
enum { PACE_TICKS = 3, FRAME_COUNT = TICKS_PER_SECOND + PACE_TICKS + 1 };

/* The past is most of a keyframe, so its places are packed, in sixteenths of a unit. */
#define GRAIN (FIX_ONE / 16)

struct packed {
    uint16_t x, y;
};

struct glimpse {
    struct packed at;
    uint8_t stance;
    struct doing doing;
};

struct frame {
    struct packed ball, bound_for;
    uint8_t state, height;
    int16_t owner;
    struct glimpse players[];
};

/* No place on a court is negative. */
static struct packed pack(struct vec2 at)
{
    return (struct packed){(uint16_t)((uint64_t)(at.x + GRAIN / 2) / GRAIN),
                           (uint16_t)((uint64_t)(at.y + GRAIN / 2) / GRAIN)};
}

static struct vec2 unpack(struct packed at)
{
    return (struct vec2){at.x * GRAIN, at.y * GRAIN};
}

size_t court_lay_out(struct court *court)
{
    const size_t count = (size_t)court->player_count;
    court->past_offset = sizeof(struct world) + count * sizeof(struct player);
    court->frame_size = sizeof(struct frame) + count * sizeof(struct glimpse);
    return court->past_offset + FRAME_COUNT * court->frame_size;
}

static struct frame *frame_at(const struct match *match, int32_t age)
{
    const struct court *court = match->data;
    const struct world *world = match->world;
    const size_t index = (size_t)(world->newest + FRAME_COUNT - age) % FRAME_COUNT;
    void *frame = (uint8_t *)match->world + court->past_offset + index * court->frame_size;
    return frame;
}

static enum stance stance_of(const struct player *player, int32_t tick)
{
    if (tick < player->down_until)
        return STANCE_DOWN;
    if (tick < player->safe_until)
        return STANCE_SAFE;
    return tick < player->busy_until ? STANCE_BUSY : STANCE_READY;
}

static inline struct doing doing_of(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    return (struct doing){(int8_t)(court_is_lunging(match, agent) ? player->victim : NOBODY),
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
    const int32_t count = match->agent_count, next = match_tick(match) + 1;
    for (int32_t i = 0; i < count; i++)
        frame->players[i] =
            (struct glimpse){pack(world->players[i].at),
                             (uint8_t)stance_of(&world->players[i], next), doing_of(match, i)};
    for (int32_t side = ALLY; side <= ENEMY; side++)
        world->lag[side] = knob_ticks(court_trait(match->knobs, side, T_REACTION));
}

int32_t court_lag(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    return world->lag[court_team(match, viewer) != 0];
}

struct vec2 court_seen_at(const struct match *match, int32_t viewer, int32_t other)
{
    const struct world *world = match->world;
    const int32_t lag = court_lag(match, viewer);
    if (other == BALL)
        return lag == 0 || world->ball.owner == viewer ? vec2_of(world->ball.at)
                                                       : unpack(frame_at(match, lag)->ball);
    return lag == 0 || other == viewer ? world->players[other].at
                                       : unpack(frame_at(match, lag)->players[other].at);
}

void court_remember_afresh(struct match *match)
{
    const struct court *court = match->data;
    court_remember(match);
    for (int32_t age = 1; age < FRAME_COUNT; age++)
        memcpy(frame_at(match, age), frame_at(match, 0), court->frame_size);
}

enum stance court_seen_stance(const struct match *match, int32_t viewer, int32_t other)
{
    const struct world *world = match->world;
    if (other == viewer)
        return stance_of(&world->players[other], match_tick(match));
    return (enum stance)frame_at(match, court_lag(match, viewer))->players[other].stance;
}

struct doing court_seen_doing(const struct match *match, int32_t viewer, int32_t other)
{
    return other == viewer ? doing_of(match, other)
                           : frame_at(match, court_lag(match, viewer))->players[other].doing;
}

int32_t court_seen_attacker(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    const int32_t lag = court_lag(match, viewer);
    const struct frame *frame = frame_at(match, lag);
    if (world->players[viewer].sidestep_until - SIDESTEP_TICKS >= match_tick(match) - lag &&
        world->players[viewer].sidestep_until > 0)
        return NOBODY;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (frame->players[other].doing.victim == viewer)
            return other;
    return NOBODY;
}

struct seen_ball court_seen_ball(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    const struct frame *frame = frame_at(match, court_lag(match, viewer));
    const bool mine = world->ball.owner == viewer;
    /* He knows that it has left his hands, and so where it has gone. */
    if (mine || (frame->state == BALL_HELD && frame->owner == viewer))
        frame = frame_at(match, 0);
    return (struct seen_ball){unpack(frame->bound_for), fix_of(frame->height),
                              (enum ball_state)frame->state, frame->owner};
}

int32_t court_seen_holder(const struct match *match, int32_t viewer)
{
    const struct world *world = match->world;
    const struct frame *frame = frame_at(match, court_lag(match, viewer));
    if (world->ball.owner == viewer)
        return viewer;
    return frame->state == BALL_HELD && frame->owner != viewer ? frame->owner : NOBODY;
}

int32_t court_seen_opponent(const struct match *match, int32_t viewer, struct vec2 from)
{
    const struct frame *frame = frame_at(match, court_lag(match, viewer));
    int32_t nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int32_t other = 0; other < match->agent_count; other++) {
        if (court_team(match, other) == court_team(match, viewer) ||
            frame->players[other].stance == STANCE_DOWN)
            continue;
        const int64_t gap = court_gap_squared(from, court_seen_at(match, viewer, other));
        if (gap < least) {
            least = gap;
            nearest = other;
        }
    }
    return nearest;
}

static struct vec2 place_in(const struct frame *frame, int32_t other)
{
    return unpack(other == BALL ? frame->ball : frame->players[other].at);
}

struct vec2 court_guess_at(const struct match *match, int32_t viewer, int32_t other, int32_t ahead)
{
    const int32_t lag = other == viewer ? 0 : court_lag(match, viewer);
    const struct vec2 last = place_in(frame_at(match, lag), other);
    const struct vec2 before = place_in(frame_at(match, lag + PACE_TICKS), other);
    return (struct vec2){last.x + (last.x - before.x) * (lag + ahead) / PACE_TICKS,
                         last.y + (last.y - before.y) * (lag + ahead) / PACE_TICKS};
}

fix court_guess_room(const struct match *match, int32_t viewer, struct vec2 at)
{
    const struct frame *frame = frame_at(match, court_lag(match, viewer));
    int64_t least = VALUE_FAR * VALUE_FAR;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (court_team(match, other) != court_team(match, viewer) &&
            frame->players[other].stance != STANCE_DOWN)
            least = fix_min(least, court_gap_squared(at, court_guess_at(match, viewer, other, 0)));
    return int_sqrt((uint64_t)least);
}
