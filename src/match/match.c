#include "match/match.h"

#include <stdlib.h>
#include <string.h>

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
    match->person = carve(match, block, agents * sizeof(bool));
    match->held = carve(match, block, agents * (size_t)setup->hold_count * sizeof(struct order));
    match->timers = carve(match, block, agents * (size_t)setup->timer_count * sizeof(struct timer));
    match->next_due = carve(match, block, agents * sizeof(int32_t));
    match->minds = carve(match, block, agents * aligned(setup->mind_size));
    match->world = carve(match, block, setup->world_size);
}

void *match_mind(const struct match *match, int32_t agent)
{
    return match->minds + (size_t)agent * aligned(match->setup->mind_size);
}

struct match *match_new(const struct setup *setup)
{
    struct match *match = memory_new(1, sizeof *match);
    match->setup = setup;
    match->data = setup->data;
    match->scratch = setup->scratch;
    match->agent_count = setup->seats.count;
    lay_out(match, NULL);
    lay_out(match, memory_new(1, match->size));

    match->head->seed = setup->seed;
    memcpy(match->knobs, setup->settings.knobs, (size_t)setup->knob_count * sizeof(fix));
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        match->person[agent] = setup->person && setup->seats.items[agent].playable;
        schedule_stop_all(match, agent);
        for (int32_t hold = 1; hold <= setup->hold_count; hold++)
            match_release(match, agent, hold);
    }
    setup->game->start(match);
    return match;
}

void match_free(struct match *match)
{
    if (!match)
        return;
    free(match->head);
    free(match->orders.items);
    free(match->events.items);
    free(match);
}

void match_copy(struct match *to, const struct match *from)
{
    memcpy(to->head, from->head, from->size);
    to->orders.count = to->events.count = 0;
}

static int32_t count_agents(const struct think *t)
{
    return t->match->agent_count;
}

static bool describe_agent(const struct think *t, int32_t agent, struct word *name, struct vec3 *at)
{
    const struct agent_info info = match_agent(t->match, agent);
    *name = t->match->setup->seats.items[agent].id;
    *at = info.at;
    return info.alive;
}

static const struct source every_agent = {"agents", count_agents, NULL, describe_agent};

static void think_all(struct match *match, const struct tick_input *input)
{
    const int32_t tick = match_tick(match);
    struct decision_log *log = input->log;
    struct think t = {
        .setup = match->data,
        .world = match->world,
        .scratch = match->scratch,
        .knobs = match->knobs,
        .tick = tick,
        .seed = match->head->seed,
        .host = match,
        .agents = &every_agent,
        .forces = input->forces,
        .force_count = input->force_count,
    };
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (match->next_due[agent] <= tick) {
            t.agent = agent;
            t.log = log && (!log->narrow || log->agent == agent) ? log : NULL;
            t.mind = t.own_mind = match_mind(match, agent);
            schedule_run(match, &t);
        }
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
static void hold_orders(struct match *match)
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

void match_step(struct match *match, const struct tick_input *input)
{
    static const struct tick_input nothing = {0};
    input = input ? input : &nothing;
    match->orders.count = match->events.count = 0;
    if (input->log)
        decision_log_clear(input->log);
    for (int32_t i = 0; i < input->force_count; i++)
        input->forces[i].used = false;
    if (!input->brains_off)
        think_all(match, input);
    if (input->observe)
        input->observe(input->context, match);
    for (int32_t i = 0; i < input->order_count; i++)
        insert_order(match, input->orders[i]);
    hold_orders(match);
    match->setup->game->tick(match, match->orders.items, match->orders.count);
    match->head->tick++;
    match->head->over = match_outcome(match).over;
}

struct outcome match_outcome(const struct match *match)
{
    struct outcome outcome = {.winner = NO_TEAM, .teams = 2, .why = ""};
    match->setup->game->outcome(match, &outcome);
    if (!outcome.over && match_tick(match) >= TICK_LIMIT) {
        outcome.over = outcome.timed_out = true;
        outcome.why = "a match lasts at most 24 hours";
    }
    return outcome;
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
    game->hash(match, &hash);
    return hash.state;
}

int32_t match_person(const struct match *match)
{
    int32_t first = NOBODY;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (!match->person[agent])
            continue;
        if (match_agent(match, agent).alive)
            return agent;
        first = first == NOBODY ? agent : first;
    }
    return first;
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

void match_wake(struct match *match, int32_t agent)
{
    memset(match_mind(match, agent), 0, match->setup->mind_size);
    schedule_stop_all(match, agent);
    match->setup->game->wake(match, agent);
}

void think_order(struct think *t, struct order order)
{
    order.agent = (int16_t)t->agent;
    const struct order *added = add_order(t->host, order);
    if (t->log)
        *LIST_PUSH(t->log->orders) = *added;
}
