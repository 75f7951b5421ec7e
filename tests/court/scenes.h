/* Arranging a court by hand. The shipped ones are 770 x 340, with blue's hoop at 735, 170. */
#ifndef PONDER_TESTS_COURT_SCENES_H
#define PONDER_TESTS_COURT_SCENES_H

#include "games/court/game.h"
#include "games/court/mind/mind.h"
#include "support/trial.h"

/* The agents of `duel`, and of `pairs`. */
enum { BLUE, RED };
enum { BLUE1, BLUE2, RED1, RED2 };

static inline struct world *world_of(const struct trial *trial)
{
    return trial->match->world;
}

static inline struct vec2 point(int32_t x, int32_t y)
{
    return (struct vec2){fix_of(x), fix_of(y)};
}

static inline struct vec2 place_of(const struct trial *trial, int32_t agent)
{
    return world_of(trial)->players[agent].at;
}

/* As the viewer judges it. */
static inline fix seen_distance(const struct trial *trial, int32_t viewer, int32_t other)
{
    return court_gap(place_of(trial, viewer), court_seen_at(trial->match, viewer, other));
}

static inline void put(struct trial *trial, int32_t agent, int32_t x, int32_t y)
{
    struct world *world = world_of(trial);
    world->players[agent].at = point(x, y);
    if (world->ball.owner == agent)
        court_move_ball(trial->match);
    court_remember_afresh(trial->match);
}

static inline void lay_ball(struct trial *trial, int32_t x, int32_t y)
{
    const struct vec3 at = vec3_of(point(x, y));
    world_of(trial)->ball = (struct ball){.at = at, .to = at, .owner = NOBODY};
    court_remember_afresh(trial->match);
}

static inline void hand_ball(struct trial *trial, int32_t agent)
{
    court_give_ball(trial->match, agent, match_tick(trial->match));
    schedule_deliver(trial->match, match_tick(trial->match));
    court_remember_afresh(trial->match);
}

static inline void floor_player(struct trial *trial, int32_t agent, int32_t ticks)
{
    struct player *player = &world_of(trial)->players[agent];
    player->down_until = player->safe_until = match_tick(trial->match) + ticks;
    court_signal(trial->match, agent, S_FLOORED);
    schedule_deliver(trial->match, match_tick(trial->match));
    court_remember_afresh(trial->match);
}

/* A classic match in which only `thinker` has a brain, and the ball lies in a corner. */
static inline struct trial *scene(const char *map, const char *options, int32_t thinker)
{
    struct trial *trial =
        trial_open(&court_game, map, line_of("preset=classic idle_time=3600 %s", options).text);
    for (int32_t i = 0; i < trial->match->agent_count; i++)
        trial->match->person[i] = i != thinker;
    lay_ball(trial, 5, 5);
    return trial;
}

/* Options for what classic lacks. */
#define STREET_RULES "windup_time=500 shot_timing=yes stamina=yes hot_streak=2 "

static inline void assert_refused(struct trial *trial, const char *id, const char *order,
                                  const char *why)
{
    trial_order(trial, id, order);
    assert_string_equal(trial_until_event(trial, "refused", id, 1)->reason, why);
}

static inline int32_t wins(const char *map, const char *options, int32_t team, uint32_t matches)
{
    int32_t count = 0;
    for (uint32_t seed = 1; seed <= matches; seed++)
        count += trial_play(&court_game, map, options, seed).outcome.winner == team;
    return count;
}

/* Blue at 300, 170, and red `gap` to his right. */
static inline struct trial *face_off(const char *options, int32_t thinker, int32_t gap)
{
    struct trial *trial = scene("duel", options, thinker);
    put(trial, BLUE, 300, 170);
    put(trial, RED, 300 + gap, 170);
    return trial;
}

#endif
