#include "games/tactics/draw/draw.h"

const struct key_help tactics_keys[] = {
    {"arrows wasd hjkl yubn", "move the cursor"},
    {"Space Enter", "walk there, or shoot; in the enemy's phase, skip it"},
    {"f", "put the cursor on the next enemy that can be shot"},
    {"g", "ready smoke, a grenade or an aimed shot; again, put it away"},
    {"Tab Shift-Tab", "choose another unit"},
    {"c", "bring the cursor back to the unit"},
    {".", "wait a moment, for a little energy; or stop walking"},
    {"e", "end your phase"},
    {"click", "move the cursor, or choose a unit; again, the same as Space"},
    {0},
};

static struct viewer viewer_of(const struct controls *controls)
{
    return (struct viewer){team_of(controls->match, controls->agent), controls->agent,
                           controls->holds};
}

static void give(struct controls *controls, int32_t agent, enum tactics_verb verb, int32_t target)
{
    controls_order(controls, (struct order){(int16_t)agent, (int16_t)verb, (int16_t)target, {0}});
}

static void give_at(struct controls *controls, int32_t agent, enum tactics_verb verb,
                    struct cell to)
{
    controls_order(controls, (struct order){(int16_t)agent, (int16_t)verb, NOBODY, {to.x, to.y}});
}

/* Whether there is no fault. If there is one, the person is told of it. */
static bool allows(struct controls *controls, int32_t agent, const char *deed, const char *fault)
{
    if (fault)
        controls->message =
            line_of("%s cannot %s: %s.", tactics_label(controls->match, agent).text, deed, fault);
    return !fault;
}

/* Orders targets by their odds, and is 0 for one that cannot be shot, or thrown at if armed. */
static fix target_rank(const struct match *match, const struct choice *choice, int32_t target)
{
    const int32_t agent = choice->unit;
    if (!is_opponent(match, agent, target))
        return 0;
    struct choice on_target = *choice;
    on_target.cursor = unit_of(match, target)->at;
    if (tactics_pointed(match, &on_target) != target ||
        (choice->armed ? tactics_armed_fault(match, &on_target)
                       : tactics_aim_fault(match, agent, target)))
        return 0;
    const fix odds = tactics_odds(match, agent, unit_of(match, agent)->at, on_target.cursor);
    return odds * UNIT_LIMIT + UNIT_LIMIT - target;
}

/* Moves the cursor to the next target, or returns false if there is none. */
static bool point_at_next_target(const struct match *match, struct choice *choice)
{
    const fix current = target_rank(match, choice, tactics_pointed(match, choice));
    fix best = 0, best_below = 0;
    struct cell first = choice->cursor, next = choice->cursor;
    for (int32_t target = 0; target < match->agent_count; target++) {
        const fix rank = target_rank(match, choice, target);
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
    return best > 0;
}

static void next_target(struct controls *controls, struct choice *choice)
{
    const struct match *match = controls->match;
    if (!point_at_next_target(match, choice))
        controls->message = line_of(unit_of(match, choice->unit)->fired && !choice->armed
                                        ? "%s has had its shot this turn."
                                        : "%s has no enemy in range and in view.",
                                    tactics_label(match, choice->unit).text);
}

static void arm(struct controls *controls, struct choice *choice)
{
    const struct match *match = controls->match;
    const enum ability ability = ability_of(match, choice->unit);
    const struct line deed = line_of("use its %s", tactics_abilities[ability]);
    choice->armed = !choice->armed && allows(controls, choice->unit, deed.text,
                                             tactics_gear_fault(match, choice->unit));
    if (choice->armed && ability != SMOKE && tactics_pointed(match, choice) == choice->unit)
        point_at_next_target(match, choice);
}

static void use_ability(struct controls *controls, struct choice *choice)
{
    const struct match *match = controls->match;
    const enum ability ability = ability_of(match, choice->unit);
    if (!allows(controls, choice->unit, ability == SNIPE ? "take aim" : "throw",
                tactics_armed_fault(match, choice)))
        return;
    if (ability == SNIPE)
        give(controls, choice->unit, V_SNIPE, tactics_pointed(match, choice));
    else
        give_at(controls, choice->unit, ability == SMOKE ? V_SMOKE : V_GRENADE, choice->cursor);
    tactics_choose(match, choice, choice->unit);
}

static void shoot(struct controls *controls, struct choice *choice, int32_t target)
{
    if (!allows(controls, choice->unit, "shoot",
                tactics_aim_fault(controls->match, choice->unit, target)))
        return;
    give(controls, choice->unit, V_AIM, target);
    tactics_choose(controls->match, choice, choice->unit);
}

static void set_off(struct controls *controls, const struct choice *choice)
{
    const struct plan plan = tactics_plan_of(controls->match, choice);
    if (!plan.walkable)
        controls->message = line_of("Nobody can walk there.");
    else if (plan.route.count == 0)
        controls->message = line_of("%s cannot go any farther that way.",
                                    tactics_label(controls->match, choice->unit).text);
    else
        give_at(controls, choice->unit, V_MOVE, choice->cursor);
}

static void act(struct controls *controls, struct choice *choice)
{
    const struct match *match = controls->match;
    const int32_t other = tactics_pointed(match, choice);
    if (choice->armed)
        use_ability(controls, choice);
    else if (other == NOBODY)
        set_off(controls, choice);
    else if (other == choice->unit)
        next_target(controls, choice);
    else if (is_opponent(match, choice->unit, other))
        shoot(controls, choice, other);
    else if (tactics_is_ready(match, viewer_of(controls), other))
        tactics_choose(match, choice, other);
}

/* Whether the unit has a shot there for the taking, or stands in a blast that it could leave. */
static bool has_unfinished_business(const struct match *match, int32_t agent)
{
    const struct unit *unit = unit_of(match, agent);
    return tactics_has_shot(match, agent) ||
           (unit->energy >= FIX_ONE && tactics_doom(match, agent, unit->at) > 0);
}

/* On a side that people share, it ends only this person's part. */
static void end_phase(struct controls *controls, struct choice *choice, bool warned)
{
    const struct match *match = controls->match;
    bool shared = false;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const bool own = tactics_is_ready(match, viewer_of(controls), agent);
        shared |= !own && match->person[agent] && unit_of(match, agent)->queued;
        if (own && !warned && has_unfinished_business(match, agent)) {
            tactics_choose(match, choice, agent);
            choice->warned = true;
            return;
        }
    }
    if (!shared)
        give(controls, choice->unit, V_END_PHASE, NOBODY);
    /* From the back, since the queue stops taking orders when a brain's unit comes to its head. */
    for (int32_t agent = match->agent_count - 1; shared && agent >= 0; agent--)
        if (tactics_is_ready(match, viewer_of(controls), agent))
            give(controls, agent, V_LEAVE, NOBODY);
}

static struct cell clicked_cell(const struct controls *controls)
{
    return controls->clicked >= 0 ? unit_of(controls->match, controls->clicked)->at
           : controls->click.x < 0 || controls->click.y < 0
               ? (struct cell){-1, -1}
               : (struct cell){fix_int(controls->click.x), fix_int(controls->click.y)};
}

/* Moves the cursor to a click. Returns false for a click on the cursor itself, which acts. */
static bool point_by_click(const struct controls *controls, struct choice *choice)
{
    const struct match *match = controls->match;
    const struct cell cell = clicked_cell(controls);
    const int32_t there = tactics_unit_at(match, cell);
    if (cell_equal(cell, choice->cursor))
        return false;
    if (!choice->armed && tactics_is_ready(match, viewer_of(controls), there))
        tactics_choose(match, choice, there);
    else if (grid_holds(&battlefield_of(match)->terrain, cell))
        choice->cursor = cell;
    return true;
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
    } else if (key == PRESS_TAB || key == PRESS_BACK_TAB || key == PRESS_WHEEL_DOWN ||
               key == PRESS_WHEEL_UP) {
        const int32_t step = key == PRESS_TAB || key == PRESS_WHEEL_DOWN ? 1 : -1;
        tactics_choose(match, choice,
                       tactics_next_unit(match, viewer_of(controls), choice->unit, step));
    } else if (key == 'c') {
        tactics_choose(match, choice, choice->unit);
    } else {
        return key == PRESS_CLICK && point_by_click(controls, choice);
    }
    return true;
}

/* A key that gives an order, when the game is waiting for one. */
static void command(struct controls *controls, struct choice *choice, int32_t key, bool warned)
{
    if (key == 'f')
        next_target(controls, choice);
    else if (key == 'g')
        arm(controls, choice);
    else if (key == 'e')
        end_phase(controls, choice, warned);
    else if (!key_is_stop(key))
        act(controls, choice);
    else if (allows(controls, choice->unit, "wait",
                    tactics_wait_fault(controls->match, choice->unit)))
        give(controls, choice->unit, V_WAIT, NOBODY);
}

bool tactics_key(struct controls *controls, int32_t key)
{
    const struct match *match = controls->match;
    const bool acts = key == ' ' || key == PRESS_ENTER;
    if (controls->agent == NOBODY || controls->inspecting)
        return false;
    struct choice *choice = controls->view;
    *choice = tactics_choice(match, viewer_of(controls), choice);
    const bool warned = choice->warned;
    choice->warned = false;
    if (choice->unit != NOBODY && point(controls, choice, key)) {
        choice->key_tick = match_tick(match);
        return true;
    }
    if (!acts && key != PRESS_CLICK && key != 'e' && key != 'f' && key != 'g' && !key_is_stop(key))
        return false;
    const enum pace pace = tactics_pace(match);
    const int32_t worker = tactics_at_work(match);
    if (pace == PACE_PERSON && choice->unit != NOBODY)
        command(controls, choice, key, warned);
    else if (pace != PACE_OWN_ORDER)
        controls->skip = acts; /* not `e`, which is often pressed twice to end a phase */
    else if (key_is_stop(key) && battle_of(match)->walking &&
             viewer_holds(viewer_of(controls), worker))
        give(controls, worker, V_STOP, NOBODY);
    choice->key_tick = match_tick(match);
    return true;
}
