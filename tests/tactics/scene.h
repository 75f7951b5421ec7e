/* What the tactics tests share. */
#ifndef PONDER_TESTS_TACTICS_SCENE_H
#define PONDER_TESTS_TACTICS_SCENE_H

#include "games/tactics/draw/draw.h"
#include "games/tactics/game.h"
#include "support/trial.h"

enum { PHASE_DELAY = 120, LONG_ENOUGH = 6000 };

/* The published AI, with no fog, and shots that always hit unless the target is in cover. */
static inline struct trial *scene_open(const char *map, const char *options)
{
    return trial_open(&tactics_game, map,
                      line_of("preset=classic fog=no falloff=0 %s", options).text);
}

/* The same with the rules of `normal`. */
static inline struct trial *scene_open_normal(const char *map, const char *options)
{
    return trial_open(&tactics_game, map, line_of("fog=no falloff=0 %s", options).text);
}

static inline struct choice scene_choice(const struct trial *trial)
{
    return tactics_choice(trial->match, match_viewer(trial->match, match_person(trial->match)),
                          trial->view);
}

static inline struct unit *scene_unit(struct trial *trial, const char *id)
{
    struct battle *battle = trial->match->world;
    return &battle->units[trial_agent(trial, id)];
}

static inline int32_t scene_period(struct trial *trial, const char *id)
{
    return ticks_from_ms(scene_unit(trial, id)->period_ms);
}

static inline int32_t scene_last_tick(const struct trial *trial)
{
    return match_tick(trial->match) - 1;
}

/* For loops that wait for something: the end of the match fails them. */
static inline void scene_step(struct trial *trial)
{
    require(!trial->match->head->over);
    trial_run(trial, 1);
}

/* As the screen does: ticks run until the game waits for the person. */
static inline void scene_settle(struct trial *trial)
{
    for (int32_t i = 0; !trial->match->head->over; i++) {
        if (trial->orders.count == 0 && tactics_pace(trial->match) == PACE_PERSON)
            return;
        require(i < 10 * LONG_ENOUGH);
        trial_run(trial, 1);
    }
}

static inline void scene_press(struct trial *trial, const char *keys)
{
    for (; *keys; keys++) {
        scene_settle(trial);
        trial_key(trial, *keys);
    }
    scene_settle(trial);
}

static inline fix scene_read(const struct trial *trial, const char *id, const char *name)
{
    const int32_t field = TABLE_FIND(tactics_game.agent_fields, name);
    require(field >= 0);
    return tactics_game.agent_fields[field].read(trial->match, trial_agent(trial, id));
}

/* What the first ally's person is told of an event. */
static inline struct line scene_told(const struct trial *trial, const struct event *event)
{
    return tactics_tell(trial->match, event, match_viewer(trial->match, 0));
}

#define assert_at(trial, id, at_x, at_y)                                                           \
    require(cell_equal(scene_unit(trial, id)->at, (struct cell){at_x, at_y}))

#endif
