#include "match/match.h"

#include <stdlib.h>
#include <string.h>

#include "match/pins.h"
#include "match/program_pick.h"
#include "match/schedule.h"

enum { OPENING_TICKS = 36 };

static size_t aligned(size_t size)
{
    return (size + 7) / 8 * 8;
}

/* Takes the next `size` bytes of the block, which is NULL while it is being measured. */
static void *carve(struct match *match, uint8_t *block, size_t size)
{
    const size_t start = match->size;
    match->size += aligned(size);
    return block ? block + start : NULL;
}

static void lay_out(struct match *match, uint8_t *block)
{
    const struct setup *setup = match->setup;
    const size_t agents = (size_t)match->agent_count;
    match->size = 0;
    match->head = carve(match, block, sizeof *match->head);
    match->knobs = carve(match, block, (size_t)setup->knob_count * sizeof(fix));
    match->brain_knobs = carve(match, block, (size_t)setup->brain_knobs.count * sizeof(fix));
    match->person = carve(match, block, agents * sizeof(bool));
    match->program = carve(match, block, agents * sizeof(bool));
    match->seats = carve(match, block, agents * sizeof(struct seat_state));
    match->awake = carve(match, block, (agents + 31) / 32 * sizeof(uint32_t));
    match->pins = carve(match, block, PIN_LIMIT * sizeof(struct pin));
    match->held = carve(match, block, agents * (size_t)setup->hold_count * sizeof(struct order));
    match->timers = carve(match, block, agents * (size_t)setup->timer_count * sizeof(struct timer));
    match->variables =
        carve(match, block, agents * (size_t)setup->variable_count * sizeof(struct memory));
    match->team_memories = carve(
        match, block, (size_t)setup->team_variable_count * TEAM_LIMIT * sizeof(struct team_memory));
    match->mind_stride = aligned(setup->mind_size);
    match->minds = carve(match, block, agents * match->mind_stride);
    match->world = carve(match, block, setup->world_size);
}

struct match *match_new(const struct setup *setup)
{
    struct match *match = memory_new(1, sizeof *match);
    match->setup = setup;
    match->data = setup->data;

    match->agent_count = setup->seats.count;
    lay_out(match, NULL);
    lay_out(match, memory_new(1, match->size));

    match->head->seed = setup->seed;
    match->head->rules_revision = setup->rules_revision;
    memcpy(match->knobs, setup->settings.knobs, (size_t)setup->knob_count * sizeof(fix));
    for (int32_t i = 0; i < setup->brain_knobs.count; i++)
        match->brain_knobs[i] = setup->brain_knobs.items[i];
    match->walk = memory_new(1, sizeof *match->walk);
    match->walk->orders = &match->orders;
    match->walk->words = setup->game->mind.vocabulary;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct seat *seat = &setup->seats.items[agent];
        match->person[agent] = setup->person && seat->playable;
        match->program[agent] =
            setup->programs[seat->side] && !match->person[agent] && !seat->own_brain;
        match->seats[agent] =
            (struct seat_state){setup_role(setup, seat->brain, seat->side), -1, 0, 0};
        match_sleep(match, agent);
        for (int32_t hold = 1; hold <= setup->hold_count; hold++)
            match_release(match, agent, hold);
    }
    if (setup->game->rules.new_scratch)
        match->scratch = setup->game->rules.new_scratch(match, &match->arena);
    match->walk->think = (struct think){.match = match,
                                        .setup = match->data,
                                        .world = match->world,
                                        .scratch = match->scratch,
                                        .knobs = match->knobs,
                                        .walk = match->walk};
    setup->game->rules.start(match);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        schedule_name_kind(match, agent);
    schedule_deliver(match, 0);
    return match;
}

void match_free(struct match *match)
{
    if (!match)
        return;
    match_free(match->start);
    match_free(match->future);
    free(match->head);
    arena_free(&match->arena);
    free(match->walk->offered.items);
    free(match->walk);
    free(match->forces.items);
    free(match->orders.items);
    free(match->events.items);
    free(match);
}

void match_copy(struct match *to, const struct match *from)
{
    memcpy(to->head, from->head, from->size);
    to->orders.count = to->events.count = 0;
}

static struct order *add_order(struct match *match, struct order order)
{
    struct order *added = LIST_PUSH(match->orders);
    *added = order_tidy(match->setup->game->verbs, order);
    return added;
}

/* Puts an order from outside after that agent's others, so the list stays sorted by agent. */
static void insert_order(struct match *match, struct order order)
{
    struct order *place = add_order(match, order);
    order = *place;
    for (; place > match->orders.items && place[-1].agent > order.agent; place--)
        place[0] = place[-1];
    *place = order;
}

/* Holds the orders that last, and drops those that are held already. */
static inline void hold_orders(struct match *match)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < match->orders.count; i++) {
        const struct order *order = &match->orders.items[i];
        const int32_t hold = match->setup->game->verbs[order->verb].hold;
        if (hold > 0) {
            struct order *held = &match->held[order->agent * match->setup->hold_count + hold - 1];
            if (order_equal(held, order))
                continue;
            *held = *order;
        }
        match->orders.items[kept++] = *order;
    }
    match->orders.count = kept;
}

SPECIALISED struct outcome outcome_of(const struct match *match)
{
    struct outcome outcome = {.winner = NO_TEAM, .teams = 2, .why = ""};
    match->setup->game->rules.outcome(match, &outcome);
    if (!outcome.over && match_tick(match) >= TICK_LIMIT) {
        outcome.over = outcome.timed_out = true;
        outcome.why = "a match lasts at most 24 hours";
    }
    return outcome;
}

void match_step(struct match *match, const struct tick_input *input)
{
    static const struct tick_input nothing = {0};
    input = input ? input : &nothing;
    match->orders.count = match->events.count = 0;
    if (input->log)
        decision_log_clear(input->log);
    const bool overruled = input->force_count > 0 || match->head->pinned_until > match_tick(match);
    match->forces.count = 0;
    if (overruled)
        pins_gather(match, input);
    if (!input->brains_off)
        schedule_run(match, input->log);
    if (overruled)
        pins_settle(match, input);
    for (int32_t side = ALLY; input->log && side <= ENEMY; side++)
        if (input->reasons[side])
            program_pick_log(match, side, input->reasons[side], input->log);
    if (input->observe)
        input->observe(input->context, match);
    for (int32_t i = 0; i < input->order_count; i++)
        insert_order(match, input->orders[i]);
    hold_orders(match);
    match->setup->game->rules.tick(match, match->orders.items, match->orders.count);
    if (match->signalled)
        schedule_deliver(match, match_tick(match) + 1);
    match->head->tick++;
    match->head->over = outcome_of(match).over;
}

struct outcome match_outcome(const struct match *match)
{
    return outcome_of(match);
}

fix match_standing(const struct match *match, int32_t team)
{
    const struct game_rules *rules = &match->setup->game->rules;
    if (!match->head->over)
        return rules->standing ? fix_clamp(rules->standing(match, team), 0, FIX_ONE) : FIX_ONE / 2;
    const int32_t winner = match_outcome(match).winner;
    return winner == NO_TEAM ? FIX_ONE / 2 : fix_flag(winner == team);
}

uint64_t match_hash(const struct match *match)
{
    const struct game *game = match->setup->game;
    struct hash hash = {0};
    hash_add(&hash, match_tick(match));
    for (int32_t i = 0; i < match->agent_count * match->setup->hold_count; i++) {
        const struct order *order = &match->held[i];
        if (order->verb < 0)
            continue;
        /* By name, and without the zeros, so that verbs and arguments can be added. */
        hash_add(&hash, (int64_t)hash_text(game->verbs[order->verb].name) * 65536 + order->agent);
        hash_add(&hash, order->target);
        for (int32_t arg = 0; arg < ORDER_ARGS; arg++)
            if (order->args[arg])
                hash_add(&hash, (int64_t)order->args[arg] * 16 + arg);
    }
    game->rules.hash(match, &hash);
    return hash.state;
}

int32_t match_next_alive(const struct match *match, int32_t agent)
{
    const struct game_rules *rules = &match->setup->game->rules;
    if (rules->next_alive)
        return rules->next_alive(match, agent);
    while (++agent < match->agent_count)
        if (rules->agent(match, agent).alive)
            return agent;
    return NOBODY;
}

struct viewer match_viewer(const struct match *match, int32_t agent)
{
    return (struct viewer){agent == NOBODY ? NO_TEAM : match_agent(match, agent).team, agent,
                           agent == NOBODY ? NULL : match->person};
}

struct viewer match_viewer_of(const struct match *match, const bool *holds)
{
    const bool *first = memchr(holds, true, (size_t)match->agent_count);
    int32_t chosen = first ? (int32_t)(first - holds) : NOBODY;
    for (int32_t agent = chosen; first && agent < match->agent_count; agent++)
        if (holds[agent] && match_agent(match, agent).alive) {
            chosen = agent;
            break;
        }
    struct viewer viewer = match_viewer(match, chosen);
    viewer.holds = chosen == NOBODY ? NULL : holds;
    return viewer;
}

int32_t match_person(const struct match *match)
{
    return match_viewer_of(match, match->person).agent;
}

enum pace match_opening_pace(const struct match *match)
{
    const int32_t person = match_tick(match) < OPENING_TICKS ? match_person(match) : NOBODY;
    for (int32_t hold = 1; person != NOBODY && hold <= match->setup->hold_count; hold++)
        if (match_held(match, person, hold))
            return PACE_REAL;
    return person == NOBODY ? PACE_REAL : PACE_SLOW;
}

struct event *match_event(struct match *match, int32_t type, int32_t agent, int32_t target)
{
    struct event *event = LIST_PUSH(match->events);
    *event = (struct event){.tick = match_tick(match),
                            .type = (int16_t)type,
                            .agent = (int16_t)agent,
                            .target = (int16_t)target,
                            .cause_agent = (int16_t)agent,
                            .cause_tick = match_tick(match)};
    return event;
}

void match_refuse(struct match *match, const struct order *order, const char *reason)
{
    struct event *event = match_event(match, EVENT_REFUSED, order->agent, order->target);
    event->args[0] = order->verb;
    event->reason = reason;
    const int32_t hold = match->setup->game->verbs[order->verb].hold;
    const struct order *held = hold > 0 ? match_held(match, order->agent, hold) : NULL;
    if (held && order_equal(held, order))
        match_release(match, order->agent, hold);
}

void match_release(struct match *match, int32_t agent, int32_t hold)
{
    match->held[agent * match->setup->hold_count + hold - 1].verb = -1;
}

void match_sleep(struct match *match, int32_t agent)
{
    for (int32_t i = 0; i < match->setup->timer_count; i++)
        match->timers[agent * match->setup->timer_count + i] = (struct timer){.due = TIMER_STOPPED};
    schedule_set_due(match, agent, TIMER_STOPPED);
    match->seats[agent].signals = 0;
}

void match_wake(struct match *match, int32_t agent)
{
    memset(match_mind(match, agent), 0, match->setup->mind_size);
    match_sleep(match, agent);
    match->seats[agent].signals = SIGNAL_SPAWNED;
    match->signalled = true;
}

void match_signal(struct match *match, int32_t agent, int32_t signal)
{
    match->seats[agent].signals |= 2U << signal;
    match->signalled = true;
}
