#include "query/search.h"

#include <stdlib.h>

enum { LONG_GAP = 10 * TICKS_PER_SECOND, LONG_AGO = -2 * LONG_GAP, ASK_EVERY = 64 };

struct last_run {
    int32_t tick;
    uint64_t signature;
};

static void forget(struct lookout *lookout)
{
    for (int32_t i = 0; i < lookout->held_at.count; i++)
        lookout->held_at.items[i] = LONG_AGO;
    for (int32_t i = 0; i < lookout->last_runs.count; i++)
        lookout->last_runs.items[i].tick = LONG_AGO;
}

void lookout_for_conditions(struct lookout *lookout, const struct setup *setup,
                            struct condition *const *conditions, int32_t count)
{
    *lookout =
        (struct lookout){.record.brief = true, .conditions = conditions, .condition_count = count};
    for (int32_t i = 0; i < count; i++)
        lookout->record.brief &= !condition_needs_names(conditions[i]);
    for (int32_t i = 0; i < count * setup->seats.count; i++)
        *LIST_PUSH(lookout->held_at) = LONG_AGO;
}

void lookout_for_decisions(struct lookout *lookout, const struct setup *setup, int32_t agent)
{
    *lookout = (struct lookout){.record = {.brief = true, .narrow = true, .agent = agent}};
    for (int32_t i = 0; i < setup->program.chart_count; i++)
        *LIST_PUSH(lookout->last_runs) = (struct last_run){LONG_AGO, 0};
}

void lookout_free(struct lookout *lookout)
{
    record_free(&lookout->record);
    free(lookout->held_at.items);
    free(lookout->last_runs.items);
    free(lookout->news.items);
    *lookout = (struct lookout){0};
}

int32_t lookout_lead(const struct lookout *lookout)
{
    return lookout->condition_count > 0 ? 1 : LONG_GAP;
}

static void report(struct lookout *lookout, struct hit hit)
{
    if (!lookout->found)
        lookout->hit = hit;
    lookout->found = true;
}

static int32_t chart_index(const struct match *match, const struct decision *decision)
{
    return (int32_t)(decision->chart - match->setup->program.charts);
}

static void ask_about_agent(struct lookout *lookout, int32_t index, const struct subject *subject)
{
    const struct match *match = subject->match;
    struct hit hit = {.tick = match_tick(match), .agent = subject->agent, .condition = index};
    if (!condition_holds(lookout->conditions[index], subject, &hit.step))
        return;
    int32_t *held_at = &lookout->held_at.items[index * match->agent_count + subject->agent];
    hit.chart = subject->decision ? chart_index(match, subject->decision) : -1;
    if (*held_at < hit.tick - 1)
        report(lookout, hit);
    *held_at = hit.tick;
}

static void observe_conditions(void *context, const struct match *match)
{
    struct lookout *lookout = context;
    const struct record *record = &lookout->record;
    lookout->found = false;
    for (int32_t index = 0; index < lookout->condition_count; index++) {
        for (int32_t i = 0; i < record->decisions.count; i++) {
            const struct decision *decision = &record->decisions.items[i];
            ask_about_agent(lookout, index,
                            &(struct subject){match, decision->agent, record, decision, NULL});
        }
        if (!condition_reads_state(lookout->conditions[index]))
            continue;
        for (int32_t agent = 0; agent < match->agent_count; agent++)
            if (match_agent(match, agent).alive)
                ask_about_agent(lookout, index, &(struct subject){.match = match, .agent = agent});
    }
}

static void observe_decisions(void *context, const struct match *match)
{
    struct lookout *lookout = context;
    const struct record *record = &lookout->record;
    lookout->found = false;
    lookout->news.count = 0;
    for (int32_t i = 0; i < record->decisions.count; i++) {
        const struct decision *decision = &record->decisions.items[i];
        const struct order *order = decision_order(record, decision);
        const bool one_shot = order && match->setup->game->verbs[order->verb].hold == 0;
        const int32_t chart = chart_index(match, decision);
        const struct last_run run = {decision->tick, decision_signature(record, decision)};
        struct last_run *last = &lookout->last_runs.items[chart];
        if (run.signature != last->signature ||
            run.tick - last->tick > (one_shot ? TICKS_PER_SECOND : LONG_GAP)) {
            *LIST_PUSH(lookout->news) = i;
            report(lookout,
                   (struct hit){
                       .tick = run.tick, .agent = decision->agent, .chart = chart, .step = -1});
        }
        *last = run;
    }
}

struct tick_input lookout_input(struct lookout *lookout)
{
    return (struct tick_input){
        .record = &lookout->record,
        .observe = lookout->condition_count > 0 ? observe_conditions : observe_decisions,
        .context = lookout,
    };
}

void lookout_after(struct lookout *lookout, const struct match *match)
{
    for (int32_t i = 0; i < match->events.count; i++) {
        const struct event *event = &match->events.items[i];
        const struct subject subject = {.match = match, .agent = event->agent, .event = event};
        for (int32_t index = 0; index < lookout->condition_count; index++) {
            const struct condition *condition = lookout->conditions[index];
            /* What is true of the agent anyway is no news about the event. */
            if (condition_holds(condition, &subject, NULL) &&
                !(condition_reads_state(condition) &&
                  condition_holds(condition,
                                  &(struct subject){.match = match, .agent = event->agent}, NULL) &&
                  event->agent >= 0 && match_agent(match, event->agent).alive))
                report(lookout, (struct hit){event->tick, event->agent, -1, -1, index});
        }
    }
}

/* Watches the ticks from `first` to before `limit`, for their first hit or their last. */
static enum search_end scan(struct timeline *timeline, struct lookout *lookout, int32_t first,
                            int32_t limit, bool wants_last, interrupter *stop, struct hit *hit)
{
    struct match *match = match_new(timeline->setup);
    const struct tick_input input = lookout_input(lookout);
    enum search_end end = SEARCH_NOTHING;
    forget(lookout);
    timeline_load(timeline, match, int_max(0, first - lookout_lead(lookout)));
    while (match_tick(match) < limit && !match->head->over && !timeline_waits(timeline, match)) {
        timeline_run(timeline, match, &input);
        lookout_after(lookout, match);
        if (lookout->found && lookout->hit.tick >= first) {
            *hit = lookout->hit;
            end = SEARCH_FOUND;
            if (!wants_last)
                break;
        }
        if (match_tick(match) % ASK_EVERY == 0 && stop && stop()) {
            end = SEARCH_STOPPED;
            break;
        }
    }
    match_free(match);
    return end;
}

enum search_end search_forward(struct timeline *timeline, struct lookout *lookout, int32_t first,
                               int32_t limit, interrupter *stop, struct hit *hit)
{
    return scan(timeline, lookout, first, limit, false, stop, hit);
}

enum search_end search_backward(struct timeline *timeline, struct lookout *lookout, int32_t limit,
                                interrupter *stop, struct hit *hit)
{
    /* Time only runs forward, so go back in stretches, which double: most hits are near. */
    enum search_end end = SEARCH_NOTHING;
    for (int32_t stretch = LONG_GAP; end == SEARCH_NOTHING && limit > 0; stretch *= 2) {
        const int32_t first = int_max(0, limit - stretch);
        end = scan(timeline, lookout, first, limit, true, stop, hit);
        limit = first;
    }
    return end;
}
