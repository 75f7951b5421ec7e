#include "future/glimpse.h"

#include <stdlib.h>

int32_t outlook_usual_span(const struct match *match)
{
    enum {
        USUAL_TICKS = 4 * TICKS_PER_SECOND,
        AGENT_TICKS = 12000,
        SHORTEST = TICKS_PER_SECOND / 2
    };
    const struct game_rules *rules = &match->setup->game->rules;
    int32_t living = 1;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        living += match_agent(match, agent).alive;
    return rules->awaits ? 2
                         : int_clamp(AGENT_TICKS / living, SHORTEST,
                                     rules->foresight ? rules->foresight : USUAL_TICKS);
}

bool outlook_shows(const struct outlook *outlook, const struct match *match, int32_t agent)
{
    const struct game_rules *rules = &match->setup->game->rules;
    return match_agent(match, agent).alive &&
           (!outlook->fogged || !rules->knows || rules->knows(match, outlook->team, agent));
}

struct glimpse glimpse_new(const struct match *start, struct outlook outlook)
{
    return (struct glimpse){start, outlook, .match = match_new(start->setup)};
}

void glimpse_free(struct glimpse *glimpse)
{
    match_free(glimpse->match);
    free(glimpse->harms.items);
    *glimpse = (struct glimpse){0};
}

void glimpse_begin(struct glimpse *glimpse, int32_t number, const struct force *pins, int32_t count)
{
    const struct outlook *outlook = &glimpse->outlook;
    struct match *match = glimpse->match;
    match_copy(match, glimpse->start);
    if (!outlook->hindsight)
        play_on_as_future(match, number, outlook->fogged ? outlook->team : NO_TEAM);
    if (!outlook->hindsight && !outlook->idle)
        play_on_with_stand_ins(match);
    for (int32_t i = 0; i < count; i++)
        match_pin(match, pins[i]);
    glimpse->horizon = horizon_of(match, outlook->span, match->setup->game->rules.awaits);
    glimpse->harms.count = 0;
    /* Whoever imagines, or is hidden, or is a program, may not do as it does here. */
    match->walk->draws = match->setup->imagines ||
                         (outlook->fogged && match->setup->game->rules.forget_hidden) ||
                         match->setup->programs[ALLY] || match->setup->programs[ENEMY];
}

static void step_by_script(struct match *match, const struct script *script,
                           struct decision_log *log)
{
    struct order orders[CONTROL_ORDERS];
    const struct span given = script_orders_at(script, match_tick(match));
    int32_t count = 0;
    for (int32_t i = given.first; i < given.first + given.count && count < COUNT(orders); i++)
        if (script->orders.items[i].by_person)
            orders[count++] = script->orders.items[i].order;
    if (count > 0)
        match_step(match, &(struct tick_input){.orders = orders, .order_count = count, .log = log});
    else
        play_on_step(match, log);
}

bool glimpse_step(struct glimpse *glimpse, struct decision_log *log)
{
    struct match *match = glimpse->match;
    const struct game_rules *rules = &match->setup->game->rules;
    if (horizon_is_reached(&glimpse->horizon, match))
        return false;
    if (glimpse->outlook.hindsight)
        step_by_script(match, glimpse->outlook.hindsight, log);
    else
        play_on_step(match, log);
    for (int32_t i = 0; rules->harm && i < match->events.count; i++) {
        const struct harm harm = match->events.items[i].type == EVENT_REFUSED
                                     ? (struct harm){0}
                                     : rules->harm(match, &match->events.items[i]);
        if (harm.verb)
            *LIST_PUSH(glimpse->harms) =
                (struct timed_harm){match_tick(match) - 1, harm, match->walk->draws == 0};
    }
    return true;
}

fix glimpse_play(struct glimpse *glimpse, int32_t number, const struct force *pins, int32_t count)
{
    glimpse_begin(glimpse, number, pins, count);
    while (glimpse_step(glimpse, NULL))
        continue;
    return match_standing(glimpse->match, glimpse->outlook.team);
}

bool glimpse_was_bent(const struct glimpse *glimpse)
{
    for (int32_t i = 0; i < PIN_LIMIT; i++) {
        const struct pin *pin = &glimpse->match->pins[i], *before = &glimpse->start->pins[i];
        if (pin->force.changed && pin->since == match_tick(glimpse->start) &&
            (before->until <= pin->since || before->since != pin->since))
            return true;
    }
    return false;
}
