#include "games/tactics/draw.h"

const struct key_help tactics_keys[] = {
    {"arrows wasd hjkl yubn", "move the cursor"},
    {"Space Enter", "walk to the cursor, or shoot the enemy under it"},
    {"f", "put the cursor on the next enemy that can be shot"},
    {"Tab Shift-Tab", "choose another unit"},
    {"c", "bring the cursor back to the unit"},
    {".", "stop walking; or wait a second, on the move"},
    {"e", "end your phase; again, skip to your next"},
    {0},
};

/* Whether some person's side can see the unit; with nobody playing, all is seen. */
static bool is_shown(const struct match *match, int32_t agent)
{
    bool played = false;
    for (int32_t other = 0; other < match->agent_count; other++) {
        if (match->person[other] && (tactics_known(match, team_of(match, other)) & unit_bit(agent)))
            return true;
        played |= match->person[other];
    }
    return !played;
}

enum pace tactics_pace(const struct match *match)
{
    const struct battle *battle = battle_of(match);
    const bool shooting = tactics_anyone_aiming(match);
    const int32_t awaited = tactics_awaited(match);
    if (awaited != NOBODY && match->person[awaited] && !shooting)
        return PACE_PERSON;
    if (battle->active != NOBODY && match->person[battle->active])
        return PACE_OWN_ORDER;
    const bool shown_walk = battle->walking && is_shown(match, battle->active);
    return shooting || shown_walk || match_tick(match) < battle->shot_tick + SHOT_SHOWN_TICKS
               ? PACE_REAL
               : PACE_QUICK;
}

static bool is_ready(const struct match *match, int32_t agent)
{
    return agent >= 0 && agent < match->agent_count && match->person[agent] &&
           unit_of(match, agent)->queued && unit_of(match, agent)->hp > 0;
}

static bool is_spent(const struct match *match, int32_t agent)
{
    return unit_of(match, agent)->fired && unit_of(match, agent)->energy < FIX_ONE;
}

/* The next ready unit after `from`, going by `step`: one that can still act, if there is any. */
static int32_t next_unit(const struct match *match, int32_t from, int32_t step)
{
    const int32_t count = match->agent_count;
    int32_t spent = NOBODY;
    for (int32_t i = 1; i <= count; i++) {
        const int32_t agent = (from + i * step + 2 * count) % count;
        if (is_ready(match, agent) && !is_spent(match, agent))
            return agent;
        spent = spent == NOBODY && is_ready(match, agent) ? agent : spent;
    }
    return spent;
}

static void choose(const struct match *match, struct choice *choice, int32_t agent)
{
    choice->unit = agent;
    if (agent != NOBODY)
        choice->cursor = unit_of(match, agent)->at;
}

struct choice tactics_choice(const struct match *match, const void *view)
{
    const struct battle *battle = battle_of(match);
    struct choice choice = view ? *(const struct choice *)view : (struct choice){0};
    const int32_t stamp = 2 * battle->turn + battle->phase, worker = tactics_at_work(match);
    if (choice.stamp != stamp || !is_ready(match, choice.unit) ||
        !grid_holds(&battlefield_of(match)->terrain, choice.cursor))
        choose(match, &choice, is_ready(match, worker) ? worker : next_unit(match, -1, 1));
    choice.stamp = stamp;
    return choice;
}

static void give(struct controls *controls, int32_t agent, enum tactics_verb verb, int32_t target,
                 struct cell to)
{
    controls_order(controls,
                   (struct order){(int16_t)agent, (int16_t)verb, (int16_t)target, {to.x, to.y}});
}

/* The known unit under the cursor, or NOBODY. */
static int32_t pointed_at(const struct match *match, const struct choice *choice)
{
    const int32_t agent = tactics_unit_at(match, choice->cursor);
    const unit_set known = tactics_known(match, team_of(match, choice->unit));
    return (known & unit_bit(agent)) ? agent : NOBODY;
}

/* Orders targets by their odds, and is 0 for one that cannot be shot. */
static fix target_rank(const struct match *match, int32_t agent, int32_t target)
{
    if (tactics_aim_fault(match, agent, target))
        return 0;
    const fix odds =
        tactics_odds(match, agent, unit_of(match, agent)->at, unit_of(match, target)->at);
    return odds * UNIT_LIMIT + UNIT_LIMIT - target;
}

static void next_target(struct controls *controls, struct choice *choice)
{
    const struct match *match = controls->match;
    const fix current = target_rank(match, choice->unit, pointed_at(match, choice));
    fix best = 0, best_below = 0;
    struct cell first = choice->cursor, next = choice->cursor;
    for (int32_t target = 0; target < match->agent_count; target++) {
        const fix rank = target_rank(match, choice->unit, target);
        if (rank > best) {
            best = rank;
            first = unit_of(match, target)->at;
        }
        if (rank > best_below && rank < current) {
            best_below = rank;
            next = unit_of(match, target)->at;
        }
    }
    choice->cursor = best_below > 0 ? next : first;
    if (best == 0)
        controls->message =
            line_of(unit_of(match, choice->unit)->fired ? "%s has had its shot this turn."
                                                        : "%s has no enemy in range and in view.",
                    tactics_label(match, choice->unit).text);
}

static void shoot(struct controls *controls, struct choice *choice, int32_t target)
{
    const struct match *match = controls->match;
    const char *fault = tactics_aim_fault(match, choice->unit, target);
    if (fault) {
        controls->message =
            line_of("%s cannot shoot: %s.", tactics_label(match, choice->unit).text, fault);
        return;
    }
    give(controls, choice->unit, V_AIM, target, (struct cell){0, 0});
    choose(match, choice, choice->unit);
}

static void set_off(struct controls *controls, const struct choice *choice)
{
    const struct match *match = controls->match;
    const unit_set known = tactics_known(match, team_of(match, choice->unit));
    struct route route;
    if (!tactics_plan(match, choice->unit, choice->cursor, known, &route))
        controls->message = line_of("Nobody can walk there.");
    else if (route.count == 0)
        controls->message =
            line_of("%s cannot go any farther that way.", tactics_label(match, choice->unit).text);
    else
        give(controls, choice->unit, V_MOVE, NOBODY, choice->cursor);
}

static void act(struct controls *controls, struct choice *choice)
{
    const struct match *match = controls->match;
    const int32_t other = pointed_at(match, choice);
    if (other == NOBODY)
        set_off(controls, choice);
    else if (other == choice->unit)
        next_target(controls, choice);
    else if (is_opponent(match, choice->unit, other))
        shoot(controls, choice, other);
    else if (is_ready(match, other))
        choose(match, choice, other);
}

/* A shot that is there for the taking is worth a second press. */
static void end_phase(struct controls *controls, struct choice *choice, bool warned)
{
    const struct match *match = controls->match;
    for (int32_t agent = 0; !warned && agent < match->agent_count; agent++)
        for (int32_t target = 0; is_ready(match, agent) && target < match->agent_count; target++)
            if (!tactics_aim_fault(match, agent, target)) {
                choose(match, choice, agent);
                choice->warned = true;
                return;
            }
    give(controls, choice->unit, V_END_PHASE, NOBODY, (struct cell){0, 0});
}

/* The keys that only point, which work while an order is still being carried out. */
static bool point(struct controls *controls, struct choice *choice, int32_t key)
{
    const struct match *match = controls->match;
    struct cell way;
    if (key_direction(key, true, &way)) {
        const struct cell next = {choice->cursor.x + way.x, choice->cursor.y + way.y};
        if (grid_holds(&battlefield_of(match)->terrain, next))
            choice->cursor = next;
    } else if (key == PRESS_TAB || key == PRESS_BACK_TAB) {
        choose(match, choice, next_unit(match, choice->unit, key == PRESS_TAB ? 1 : -1));
    } else if (key == 'c') {
        choose(match, choice, choice->unit);
    } else {
        return false;
    }
    return true;
}

bool tactics_key(struct controls *controls, int32_t key)
{
    const struct match *match = controls->match;
    const struct cell nowhere = {0, 0};
    const bool acts = key == ' ' || key == PRESS_ENTER;
    if (controls->agent == NOBODY)
        return false;
    struct choice *choice = controls->view;
    *choice = tactics_choice(match, choice);
    const bool warned = choice->warned;
    choice->warned = false;
    if (choice->unit != NOBODY && point(controls, choice, key)) {
        choice->key_tick = match_tick(match);
        return true;
    }
    if (!acts && key != 'e' && key != 'f' && !key_is_stop(key))
        return false;
    const enum pace pace = tactics_pace(match);
    const int32_t worker = tactics_at_work(match);
    if (pace == PACE_OWN_ORDER) {
        if (key_is_stop(key) && battle_of(match)->walking)
            give(controls, worker, V_STOP, NOBODY, nowhere);
    } else if (pace != PACE_PERSON || choice->unit == NOBODY) {
        controls->skip = acts || key == 'e';
    } else if (acts) {
        act(controls, choice);
    } else if (key == 'f') {
        next_target(controls, choice);
    } else if (key == 'e') {
        end_phase(controls, choice, warned);
    } else {
        give(controls, choice->unit, V_WAIT, NOBODY, nowhere);
    }
    choice->key_tick = match_tick(match);
    return true;
}
