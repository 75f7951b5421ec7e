/* The rules, file by file. Each file calls only those above it. */
#ifndef PONDER_GAMES_TACTICS_RULES_RULES_H
#define PONDER_GAMES_TACTICS_RULES_RULES_H

#include "games/tactics/rules/state.h"

/* units.c: a unit's numbers. */

/* A class's numbers are in hundredths of the knobs, which describe a trooper. */
struct build {
    int32_t health, energy, range, damage, falloff;
};

extern const struct build tactics_builds[CLASS_COUNT];

static inline const struct build *build_of(const struct match *match, int32_t agent)
{
    return &tactics_builds
        [match->knobs[K_CLASSES] ? battlefield_of(match)->recruits[agent].class : TROOPER];
}

static inline fix ally_bonus(const struct match *match, int32_t agent, enum tactics_knob knob)
{
    return team_of(match, agent) == ALLY ? match->knobs[knob] : 0;
}

static inline fix tactics_full_energy(const struct match *match, int32_t agent)
{
    const fix energy = match->knobs[K_STAMINA] * build_of(match, agent)->energy / 100;
    return fix_clamp(energy + ally_bonus(match, agent, K_ALLY_STAMINA), 0, fix_of(ENERGY_LIMIT));
}

static inline fix tactics_range(const struct match *match, int32_t agent)
{
    return match->knobs[K_RANGE] * build_of(match, agent)->range / 100 +
           ally_bonus(match, agent, K_ALLY_RANGE);
}

int32_t tactics_full_hp(const struct match *match, int32_t agent);
int32_t tactics_damage(const struct match *match, int32_t agent, enum fire_mode mode);
/* The odds of its shot at that distance, before cover. */
fix tactics_accuracy(const struct match *match, int32_t agent, fix distance);
unit_set tactics_living(const struct match *match);
/* Those of the units that are nearer than `limit` to a cell. */
unit_set tactics_near(const struct match *match, unit_set units, struct cell cell, fix limit);
/* The living unit in a cell, or NOBODY. */
int32_t tactics_unit_at(const struct match *match, struct cell cell);
/* The unit's name on the map: "S1", "t3". */
struct word tactics_label(const struct match *match, int32_t agent);

/* sight.c: what a unit can see and hit. */

fix tactics_distance(struct cell a, struct cell b);

static inline int64_t squared_distance(struct cell a, struct cell b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

/* The same as tactics_distance(a, b) < limit, without the root. */
static inline bool nearer_than(struct cell a, struct cell b, fix limit)
{
    return squared_distance(a, b) * FIX_ONE * FIX_ONE < limit * limit;
}

/* Whether the unit, at `from`, would see `to`. Walls block a view, as do `bodies`, smoke, and low
 * cover unless one end is next to it. `blocker` may be NULL. */
bool tactics_view(const struct match *match, int32_t agent, struct cell from, struct cell to,
                  unit_set bodies, struct cell *blocker);
/* Whether a cloud round `middle` would cut that view. Neighbours see each other through it. */
bool tactics_screens(struct cell middle, struct cell from, struct cell to);
bool tactics_in_smoke(const struct match *match, struct cell cell);
/* Whether no wall is in the way of a throw. */
bool tactics_can_lob(const struct match *match, struct cell from, struct cell to);
/* Whether low cover next to `at` faces a shot from `from`. */
bool tactics_covered(const struct match *match, struct cell at, struct cell from);
/* Whether such cover would lower the odds of the unit's shot. */
bool tactics_shielded(const struct match *match, int32_t agent, struct cell from, struct cell to);
/* Whether the unit, if it stood at `from`, would have `to` in range and in view. */
bool tactics_can_hit(const struct match *match, int32_t agent, struct cell from, struct cell to,
                     unit_set bodies);
/* Those of its opponents among `known` who could fire on the unit, if it stood in that cell. */
unit_set tactics_threats(const struct match *match, int32_t agent, struct cell cell,
                         unit_set known);
/* The chance of such a shot, given that it can be taken. */
fix tactics_odds(const struct match *match, int32_t agent, struct cell from, struct cell to);
/* Whether a team sees a cell through the fog. */
bool tactics_team_sees(const struct match *match, int32_t team, struct cell cell);
/* Whether a team knows where the unit stands or lies. NO_TEAM sees through the fog. */
bool tactics_knows(const struct match *match, int32_t team, int32_t agent);
/* The living units that it knows of. */
unit_set tactics_known(const struct match *match, int32_t team);
/* Brings every unit's `seen` up to date. */
void tactics_look_round(struct match *match);

/* queue.c: who acts, and who watches. */

int32_t tactics_first_in_queue(const struct match *match);
/* The active unit while it is still in the queue, else NOBODY. */
static inline int32_t tactics_at_work(const struct match *match)
{
    const int32_t active = battle_of(match)->active;
    return active != NOBODY && unit_of(match, active)->queued ? active : NOBODY;
}

/* Whether the active unit will still be walking, shooting or waiting at that tick. */
static inline bool tactics_busy(const struct match *match, int32_t tick)
{
    const struct battle *battle = battle_of(match);
    const int32_t worker = tactics_at_work(match);
    return worker != NOBODY && (battle->walking || tick < battle->wait_tick ||
                                battle->units[worker].aim.target != NOBODY);
}
/* The unit of a person or a program whose order the queue is waiting for, or NOBODY. Any other
 * such unit in the queue may go in its place. */
int32_t tactics_awaited(const struct match *match);
/* Whether the unit draws intercepting fire. */
bool tactics_moving(const struct match *match, int32_t agent);
bool tactics_anyone_aiming(const struct match *match);
static inline int32_t tactics_period(const struct match *match, int32_t agent)
{
    return ticks_from_ms(unit_of(match, agent)->period_ms);
}

/* Whether it is looking out for someone moving, in this phase. */
bool tactics_watching(const struct match *match, int32_t agent);
/* The first tick from `tick` on at which it would look. */
int32_t tactics_next_look(const struct match *match, int32_t agent, int32_t tick);
int32_t tactics_last_turn(const struct match *match);

/* routes.c. These plan round the units in `known` only, and overwrite the workspace's search. */

void tactics_init_workspace(const struct match *match, struct workspace *work, struct arena *arena);
fix tactics_step_cost(const struct match *match, struct cell from, struct cell to);
int32_t tactics_step_ticks(const struct match *match, struct cell from, struct cell to);
/* The route that an order to move would take. False when the cell cannot be walked to at all. */
bool tactics_plan(const struct match *match, int32_t agent, struct cell to, unit_set known,
                  struct route *route);
void tactics_find_trail(const struct match *match, int32_t agent, struct cell to, unit_set known,
                        struct trail *trail);
/* Lists the cells that the unit can walk to. The result lasts until the next survey. */
const struct survey *tactics_survey(const struct match *match, int32_t agent, fix energy,
                                    unit_set known);
/* The survey's entry for a cell, or NULL if the cell is out of reach. */
static inline const struct spot *survey_spot(const struct survey *survey, struct cell cell)
{
    const int32_t x = cell.x - survey->spots[0].at.x + ENERGY_LIMIT,
                  y = cell.y - survey->spots[0].at.y + ENERGY_LIMIT;
    if (x < 0 || x >= REACH_SPAN || y < 0 || y >= REACH_SPAN)
        return NULL;
    const int32_t index = survey->index[y][x];
    const struct spot *spot = &survey->spots[index];
    return index < survey->count && cell_equal(spot->at, cell) ? spot : NULL;
}
void survey_route(const struct survey *survey, const struct spot *spot, struct route *route);
/* Starts the workspace's `approach` from an objective, for path_find_more to measure the unit's
 * reach. Returns the cost that stands for any cell beyond, or PATH_NONE if no way leads there. */
fix tactics_measure_approach(const struct match *match, int32_t agent, struct cell objective);

/* forecast.c: the fire that an order will draw. */

enum { FORECAST_LIMIT = 16 };

struct forecast {
    struct forecast_shot {
        int32_t agent, tick; /* who looks, and when */
        int32_t steps;       /* taken by then */
        fix odds;
    } shots[FORECAST_LIMIT];
    int32_t count;
    fix harm; /* the hit points that they should take */
};

/* The shots at a unit that waits so many times from now and then walks the route, if every watcher
 * among `known` fires when it can. */
struct forecast tactics_forecast(const struct match *match, int32_t agent,
                                 const struct route *route, int32_t waits, unit_set known);
/* The least `harm` of the walks to a spot that start after from `fewest` to `most` waits. */
fix tactics_least_fire(const struct match *match, int32_t agent, const struct survey *survey,
                       const struct spot *spot, int32_t fewest, int32_t most);

/* shots.c */

/* Why the target is not one that the unit could shoot, whenever it has a shot; or NULL. */
const char *tactics_target_fault(const struct match *match, int32_t agent, int32_t target);
/* Why the unit could not aim at the target now, or NULL. */
const char *tactics_aim_fault(const struct match *match, int32_t agent, int32_t target);
/* Whether there is an opponent that it could aim at now. */
bool tactics_has_shot(const struct match *match, int32_t agent);
/* Carries out an order to aim. Returns why not, or NULL. */
const char *tactics_take_aim(struct match *match, int32_t agent, int32_t target);
/* Fires the shots that are due, all at once, and drops the aims that are over. */
void tactics_run_aims(struct match *match);

struct strike {
    int32_t agent, target, order_tick;
    enum fire_mode mode;
    fix odds;
};

/* Rolls for a shot or a blast, and deals its damage. False for a miss. */
bool tactics_strike(struct match *match, struct strike strike);
/* Deals with the death of each unit of `living` that the strikes since have killed. */
void tactics_bury(struct match *match, unit_set living);

/* abilities.c: smoke, grenades and aimed shots. */

/* The turns until the unit has its ability again. */
int32_t tactics_recharge(const struct match *match, int32_t agent);
/* The energy that the unit needs for its ability. */
fix tactics_gear_cost(const struct match *match, int32_t agent);
/* Why it could not use its ability at all now, or NULL. */
const char *tactics_gear_fault(const struct match *match, int32_t agent);
/* Why it could not throw from one cell to the other, or NULL. */
const char *tactics_throw_fault(const struct match *match, struct cell from, struct cell to);
/* Carries out a smoke, grenade or snipe order. Returns why not, or NULL. */
const char *tactics_use_gear(struct match *match, const struct order *order);
/* Before a team's phase: its smoke clears, its aimed shots are fired, and its grenades burst. */
void tactics_resolve_gear(struct match *match, int32_t team);
/* What live grenades and aimed shots will take from the unit, if it stays in that cell. */
int32_t tactics_doom(const struct match *match, int32_t agent, struct cell cell);

/* turns.c: phases, and the outcome. */

void tactics_start(struct match *match);
void tactics_repeat_signals(struct match *match, int32_t agent);
void tactics_run_queue(struct match *match);
void tactics_activate(struct match *match, int32_t agent);
void tactics_leave_queue(struct match *match, int32_t agent);
void tactics_outcome(const struct match *match, struct outcome *outcome);

/* futures.c */

fix tactics_standing(const struct match *match, int32_t team);
struct harm tactics_harm(const struct match *match, const struct event *event);
void tactics_forget_hidden(struct match *copy, int32_t team);

/* tick.c */

/* Why the unit could not wait now, or NULL. */
const char *tactics_wait_fault(const struct match *match, int32_t agent);
void tactics_tick(struct match *match, const struct order *orders, int32_t count);
void tactics_hash(const struct match *match, struct hash *hash);

#endif
