/* Small mazes, and ways to arrange a battle by hand. */
#ifndef PONDER_TESTS_TANK_SCENES_H
#define PONDER_TESTS_TANK_SCENES_H

#include <string.h>

#include "games/tank/draw/draw.h"
#include "games/tank/tank.h"
#include "support/trial.h"

/* 20 x 14 and empty: the bottom row of places is 12, and the upper half ends with row 5. */
#define FIELD                                                                                      \
    "....................\n....................\n....................\n....................\n"     \
    "....................\n....................\n....................\n....................\n"     \
    "....................\n....................\n....................\n....................\n"     \
    "PP.......HH.........\nPP.......HH.........\n"

static inline struct battle *battle_of(const struct trial *trial)
{
    return trial->match->world;
}

static inline struct tank *tank_of(const struct trial *trial, int32_t agent)
{
    return &battle_of(trial)->tanks[agent];
}

/* The published numbers on the empty field, with `enemies` in it and an idle player. */
static inline struct trial *open_field(int32_t enemies, const char *options)
{
    struct trial *trial = trial_open(
        &tank_game, FIELD,
        line_of("preset=classic ally=idle entry_ms=0 at_once=12 enemies=%d %s", enemies, options)
            .text);
    while (battle_of(trial)->entered < enemies && !trial->match->head->over)
        trial_run(trial, 1);
    return trial;
}

/* Stands a tank there, stopped and unshielded, with its mind as it was. */
static inline struct tank *place(struct trial *trial, int32_t agent, int32_t x, int32_t y,
                                 enum tank_way way)
{
    struct tank *tank = tank_of(trial, agent);
    tank->x = x * CELL;
    tank->y = y * CELL;
    tank->facing = tank->travel = (uint8_t)way;
    tank->driving = false;
    tank->still = 1;
    tank->shield_until = 0;
    match_release(trial->match, agent, HOLD_TRACKS);
    return tank;
}

/* The same, and it thinks no more. */
static inline struct tank *park(struct trial *trial, int32_t agent, int32_t x, int32_t y,
                                enum tank_way way)
{
    match_sleep(trial->match, agent);
    return place(trial, agent, x, y, way);
}

static inline uint8_t *cell_of(const struct trial *trial, int32_t x, int32_t y)
{
    const struct maze *maze = trial->match->data;
    return &tank_terrain(trial->match)[y * maze->terrain.width + x];
}

static inline void lay(struct trial *trial, int32_t x, int32_t y, int32_t width, int32_t height,
                       enum terrain terrain)
{
    for (int32_t i = 0; i < width * height; i++)
        *cell_of(trial, x + i % width, y + i / width) = (uint8_t)terrain;
}

static inline struct timer *timer_of(const struct trial *trial, int32_t agent, const char *name)
{
    const struct brain *brain = match_brain(trial->match, agent);
    for (int32_t i = 0; i < brain->timers.count; i++)
        if (strcmp(brain->timers.items[i].name, name) == 0)
            return &trial->match->timers[agent * trial->setup->timer_count + i];
    test_fail("%s has no timer %s", brain->name, name);
    return NULL;
}

/* Makes a wait end in the next tick. */
static inline void ring(struct trial *trial, int32_t agent, const char *timer)
{
    timer_of(trial, agent, timer)->due = match_tick(trial->match);
    schedule_set_due(trial->match, agent, match_tick(trial->match));
}

/* Runs one tick in which the agent walks this timer's chart and no other. */
static inline const char *think(struct trial *trial, int32_t agent, const char *timer)
{
    const ptrdiff_t index = timer_of(trial, agent, timer) - schedule_timer(trial->match, agent, 0);
    match_sleep(trial->match, agent);
    /* A line that repeats works its period out again when it rings. */
    timer_of(trial, agent, timer)->period =
        match_brain(trial->match, agent)->timers.items[index].period.amount != NULL;
    ring(trial, agent, timer);
    trial_run(trial, 1);
    return trial_way(trial, setup_name(trial->setup, agent),
                     schedule_chart(trial->match, agent, (int32_t)index)->name);
}

static inline const struct step *step_of(const struct trial *trial, const char *id,
                                         const char *node)
{
    const struct step *step = trial_step(trial, id, node);
    if (!step)
        test_fail("%s did not reach %s", id, node);
    return step;
}

#define assert_place(trial, agent, column, row)                                                    \
    assert_string_equal(                                                                           \
        line_of("%d,%d", tank_place(tank_of(trial, agent)).x, tank_place(tank_of(trial, agent)).y) \
            .text,                                                                                 \
        line_of("%d,%d", column, row).text)

#endif
