#include "support/skill.h"

#include "query/stats.h"
#include "replay/edit.h"

enum { LATE_TICKS = 15, ORDERS_A_SECOND = 4, KEY_TICKS = 15, STALE_TICKS = 30 };
enum { HEAT_SEEDS = 3, FINALISTS = 5 };

struct late_order {
    int32_t due;
    struct order order;
};

struct hands {
    struct match *match;
    LIST(struct late_order) waiting;
    int32_t given_at[ORDERS_A_SECOND], given;
};

static void hold_back(void *context, const struct match *seen)
{
    struct hands *hands = context;
    struct order_list *orders = &hands->match->orders;
    int32_t kept = 0;
    for (int32_t i = 0; i < orders->count; i++)
        if (seen->setup->seats.items[orders->items[i].agent].playable)
            *LIST_PUSH(hands->waiting) =
                (struct late_order){match_tick(seen) + LATE_TICKS, orders->items[i]};
        else
            orders->items[kept++] = orders->items[i];
    orders->count = kept;
}

static bool is_pointless(const struct hands *hands, int32_t index)
{
    const struct match *match = hands->match;
    const struct verb *verbs = match->setup->game->verbs;
    const struct late_order *late = &hands->waiting.items[index];
    const int32_t hold = verbs[late->order.verb].hold, now = match_tick(match);
    if (late->due > now)
        return false;
    for (const struct late_order *newer = late + 1;
         newer < hands->waiting.items + hands->waiting.count && newer->due <= now; newer++)
        if (newer->order.agent == late->order.agent &&
            (hold > 0 ? verbs[newer->order.verb].hold == hold
                      : newer->order.verb == late->order.verb))
            return true;
    const struct order *held = hold > 0 ? match_held(match, late->order.agent, hold) : NULL;
    return hold > 0 ? held && order_equal(held, &late->order) : now - late->due > STALE_TICKS;
}

/* False if the hands give nothing in this tick. */
static bool next_order(struct hands *hands, struct order *order)
{
    const struct verb *verbs = hands->match->setup->game->verbs;
    struct late_order *waiting = hands->waiting.items;
    const int32_t now = match_tick(hands->match);
    int32_t kept = 0, chosen = 0, *oldest = &hands->given_at[hands->given % ORDERS_A_SECOND];
    for (int32_t i = 0; i < hands->waiting.count; i++)
        if (!is_pointless(hands, i))
            waiting[kept++] = waiting[i];
    hands->waiting.count = kept;
    if (kept == 0 || waiting[0].due > now ||
        (hands->given >= ORDERS_A_SECOND && now - *oldest < TICKS_PER_SECOND))
        return false;
    for (int32_t i = kept - 1; i >= 0; i--)
        chosen = waiting[i].due <= now && verbs[waiting[i].order.verb].hold == 0 ? i : chosen;
    *order = waiting[chosen].order;
    memmove(waiting + chosen, waiting + chosen + 1,
            (size_t)(--hands->waiting.count - chosen) * sizeof *waiting);
    *oldest = now;
    hands->given++;
    return true;
}

struct result skill_play_setup(const struct setup *setup)
{
    struct hands hands = {.match = match_new(setup)};
    for (int32_t agent = 0; agent < hands.match->agent_count; agent++)
        edit_apply(hands.match, &(struct edit){.kind = EDIT_SEAT, .index = agent});
    while (!hands.match->head->over) {
        struct order order;
        const bool gives = next_order(&hands, &order);
        match_step(hands.match,
                   &(struct tick_input){.orders = &order,
                                        .order_count = gives,
                                        .observe = setup->game->rules.awaits ? NULL : hold_back,
                                        .context = &hands});
    }
    const struct result result = result_of(hands.match);
    match_free(hands.match);
    free(hands.waiting.items);
    return result;
}

static struct setup *setup_for_person(const struct game *game, const char *map, const char *options,
                                      uint32_t seed)
{
    struct spec spec = trial_spec(game, map, options);
    struct error error;
    spec.seed = seed;
    spec.person = true;
    struct setup *setup = setup_new(&spec, &error);
    if (!setup)
        test_fail("%s", error.text);
    return setup;
}

struct result skill_play_limited(const struct game *game, const char *map, const char *options,
                                 uint32_t seed)
{
    struct setup *setup = setup_for_person(game, map, options, seed);
    const struct result result = skill_play_setup(setup);
    setup_free(setup);
    return result;
}

int32_t skill_limited_wins(const struct game *game, const char *map, const char *options,
                           int32_t seeds)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= (uint32_t)seeds; seed++)
        wins += skill_play_limited(game, map, options, seed).outcome.winner == 0;
    return wins;
}

struct result skill_play_keys(const struct setup *setup, const char *keys)
{
    struct match *match = match_new(setup);
    void *view = memory_new(1, setup->game->drawing.view_size);
    while (!match->head->over) {
        const int32_t tick = match_tick(match);
        struct controls controls = {
            .match = match, .view = view, .agent = match_person(match), .holds = match->person};
        if (tick % KEY_TICKS == 0)
            setup->game->drawing.key(&controls, keys[(size_t)(tick / KEY_TICKS) % strlen(keys)]);
        match_step(match, &(struct tick_input){.orders = controls.orders,
                                               .order_count = controls.order_count});
    }
    const struct result result = result_of(match);
    free(view);
    match_free(match);
    return result;
}

struct heat {
    struct key_loop loop;
    int64_t margin;
};

static void run_heat(struct heat *heat, const struct game *game, const char *map,
                     const char *options, uint32_t first_seed, int32_t seeds)
{
    heat->loop.wins = 0;
    heat->loop.seeds = seeds;
    for (uint32_t seed = first_seed; seed < first_seed + (uint32_t)seeds; seed++) {
        struct setup *setup = setup_for_person(game, map, options, seed);
        const struct result result = skill_play_keys(setup, heat->loop.keys);
        heat->loop.wins += result.outcome.winner == 0;
        heat->margin += outcome_margin(&result.outcome);
        setup_free(setup);
    }
}

static int best_first(const void *a, const void *b)
{
    const struct heat *first = a, *second = b;
    if (first->loop.wins != second->loop.wins)
        return second->loop.wins - first->loop.wins;
    return first->margin != second->margin ? int_sign(second->margin - first->margin)
                                           : strcmp(first->loop.keys, second->loop.keys);
}

struct key_loop skill_best_loop(const struct game *game, const char *map, const char *options,
                                const char *keys, int32_t sampled, int32_t seeds)
{
    LIST(struct heat) heats = {0};
    struct dice_run dice = {1, hash_text("loops"), 0};
    const int32_t count = (int32_t)strlen(keys);
    require(count > 0);
    /* A loop of two is the same from either key, but for its first press. */
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = i; k < count; k++)
            *LIST_PUSH(heats) = (struct heat){.loop.keys = {keys[i], (char)(k > i ? keys[k] : 0)}};
    for (int32_t i = 0; i < sampled; i++) {
        struct heat *heat = LIST_PUSH(heats);
        *heat = (struct heat){0};
        for (int32_t k = 0; k < LOOP_LIMIT - i % 2; k++)
            heat->loop.keys[k] = keys[dice_next(&dice, 0, count - 1)];
    }
    for (int32_t i = 0; i < heats.count; i++)
        run_heat(&heats.items[i], game, map, options, 1001, HEAT_SEEDS);
    qsort(heats.items, (size_t)heats.count, sizeof *heats.items, best_first);
    heats.count = int_min(heats.count, FINALISTS);
    for (int32_t i = 0; i < heats.count; i++)
        run_heat(&heats.items[i], game, map, options, 1, seeds);
    qsort(heats.items, (size_t)heats.count, sizeof *heats.items, best_first);
    const struct key_loop best = heats.items[0].loop;
    free(heats.items);
    return best;
}
