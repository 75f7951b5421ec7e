/* The level's triggers while a battle runs. Each is worked out once a beat. */
#include "games/space/rules/rules.h"

static struct trigger_state *state_of(const struct match *match, int32_t trigger)
{
    const struct level *level = match->data;
    return (struct trigger_state *)((char *)match->world + level->triggers_offset) + trigger;
}

bool space_trigger_on(const struct match *match, int32_t trigger)
{
    return trigger == NOBODY || state_of(match, trigger)->on;
}

static bool answers_to(const struct match *match, const struct trigger *trigger, int32_t agent)
{
    const struct level *level = match->data;
    const struct design *design = design_of(match, agent);
    /* A beacon that no ship carries is in an included file, on the person's ship. */
    const bool carries =
        trigger->beacon == NOBODY ? agent == level->hero : design->beacon == trigger->beacon;
    return !(trigger->no_pawns && design->pawn) &&
           (trigger->beacon_mode == BEACON_OFF ||
            carries == (trigger->beacon_mode == BEACON_IDENTIFY));
}

/* Finds a trigger's centre. False if it is attached to a ship that is not there. */
static bool find_centre(const struct match *match, const struct trigger *trigger, struct vec3 *at)
{
    *at = trigger->at;
    if (trigger->ship == NOBODY)
        return true;
    const struct ship *ship = ship_of(match, trigger->ship);
    *at = vec3_add(ship->at, match_corrects(match, CORRECTED_TRIGGER_TURNS)
                                 ? space_carried(ship->nose, *at)
                                 : *at);
    return ship->life == LIFE_FLYING;
}

static inline bool is_fed(const struct match *match, const struct trigger *trigger)
{
    const struct level *level = match->data;
    int32_t count = 0;
    for (int32_t i = 0; i < trigger->inputs.count; i++)
        count += space_trigger_on(match, level->wires[trigger->inputs.first + i]);
    const bool fed = trigger->mode == MODE_AND  ? count == trigger->inputs.count
                     : trigger->mode == MODE_OR ? count > 0
                                                : count == 1;
    return fed && space_trigger_on(match, trigger->cause);
}

bool space_find_marker(const struct match *match, int32_t agent, struct vec3 *marker)
{
    const struct level *level = match->data;
    fix least = VALUE_MOST;
    for (int32_t id = 0; id < level->trigger_count; id++) {
        const struct trigger *trigger = &level->triggers[id];
        struct vec3 at;
        if (trigger->kind != TRIGGER_DISTANCE || trigger->inverts || !trigger->possible ||
            trigger->ship == agent || state_of(match, id)->activations > 0 ||
            !space_trigger_on(match, trigger->enabler) || !answers_to(match, trigger, agent) ||
            !is_fed(match, trigger) || !find_centre(match, trigger, &at))
            continue;
        const fix distance = vec3_distance(ship_of(match, agent)->at, at);
        if (distance >= trigger->distance && distance < least) {
            least = distance;
            *marker = at;
        }
    }
    return least < VALUE_MOST;
}

static bool ship_in_range(const struct match *match, const struct trigger *trigger)
{
    struct vec3 at;
    if (!find_centre(match, trigger, &at))
        return false;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (ship_flies(match, agent) && answers_to(match, trigger, agent) &&
            vec3_distance(ship_of(match, agent)->at, at) < trigger->distance)
            return true;
    return false;
}

static bool condition_holds(const struct match *match, const struct trigger *trigger)
{
    if (trigger->kind == TRIGGER_LOSS)
        return ship_of(match, trigger->ship)->lost_tick == match_tick(match);
    return trigger->kind != TRIGGER_DISTANCE || ship_in_range(match, trigger);
}

/* Orders a change for when the delay has passed, unless the trigger is used up. */
static void flip(const struct trigger *trigger, struct trigger_state *state, int32_t tick)
{
    const bool will_be_on = state->on != (state->pending % 2 == 1);
    const bool spent = state->activations == trigger->activations;
    if (will_be_on ? trigger->stays && (spent || trigger->activations < 0) : spent)
        return;
    state->activations += !will_be_on;
    /* With no room left, this change and the last cancel out. */
    if (state->pending == PENDING_LIMIT)
        state->pending--;
    else
        state->due[state->pending++] = tick + trigger->delay_ticks;
}

static void announce(struct match *match, int32_t trigger)
{
    ((struct battle *)match->world)->stage = trigger;
    match_event(match, E_STAGE, NOBODY, NOBODY)->args[0] = trigger;
}

int32_t space_run_triggers(struct match *match)
{
    const struct level *level = match->data;
    const int32_t tick = match_tick(match);
    int32_t next = INT32_MAX;
    /* Inputs mostly come later in the list, so going backward passes an event on in one beat. */
    for (int32_t id = level->trigger_count - 1; id >= 0; id--) {
        const struct trigger *trigger = &level->triggers[id];
        struct trigger_state *state = state_of(match, id);
        if (!space_trigger_on(match, trigger->enabler))
            continue;
        const bool fed = is_fed(match, trigger);
        const bool holds = (fed && condition_holds(match, trigger)) != trigger->inverts;
        if (holds != state->held || (fed && trigger->kind == TRIGGER_DISTANCE))
            next = tick;
        if (holds != state->held && (holds || !trigger->toggles))
            flip(trigger, state, tick);
        state->held = holds;
        if (state->pending > 0)
            next = int_min(next, state->due[0]);
        if (state->pending > 0 && state->due[0] <= tick) {
            state->on = !state->on;
            if (state->on && trigger->say)
                announce(match, id);
            state->pending--;
            for (int32_t i = 0; i < state->pending; i++)
                state->due[i] = state->due[i + 1];
        }
    }
    return next;
}

void space_hash_triggers(const struct match *match, struct hash *hash)
{
    const struct level *level = match->data;
    for (int32_t id = 0; id < level->trigger_count; id++) {
        const struct trigger_state *state = state_of(match, id);
        HASH_ADD_ALL(hash, state->on, state->held, state->activations, state->pending);
        for (int32_t i = 0; i < state->pending; i++)
            hash_add(hash, state->due[i]);
    }
}
