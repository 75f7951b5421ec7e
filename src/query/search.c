#include "query/search.h"

#include <stdlib.h>

enum { LONG_GAP = 10 * TICKS_PER_SECOND, LONG_AGO = -2 * LONG_GAP };

struct last_run {
    const struct chart *chart;
    int32_t tick;
    uint64_t signature;
};

static void forget(struct searcher *searcher)
{
    for (int32_t i = 0; i < searcher->held_at.count; i++)
        searcher->held_at.items[i] = LONG_AGO;
    searcher->last_runs.count = 0;
}

void searcher_for_conditions(struct searcher *searcher, const struct setup *setup,
                             struct condition *const *conditions, int32_t count)
{
    *searcher =
        (struct searcher){.log.brief = true, .conditions = conditions, .condition_count = count};
    for (int32_t i = 0; i < count; i++)
        searcher->log.brief &= !condition_needs_names(conditions[i]);
    for (int32_t i = 0; i < count * setup->seats.count; i++)
        *LIST_PUSH(searcher->held_at) = LONG_AGO;
}

void searcher_for_decisions(struct searcher *searcher, int32_t agent)
{
    *searcher = (struct searcher){.log = {.brief = true, .narrow = true, .agent = agent}};
}

void searcher_free(struct searcher *searcher)
{
    decision_log_free(&searcher->log);
    free(searcher->held_at.items);
    free(searcher->last_runs.items);
    free(searcher->news.items);
    *searcher = (struct searcher){0};
}

int32_t searcher_lead(const struct searcher *searcher)
{
    return searcher->condition_count > 0 ? 1 : LONG_GAP;
}

static void report(struct searcher *searcher, struct hit hit)
{
    if (!searcher->found)
        searcher->hit = hit;
    searcher->found = true;
}

static struct last_run *last_run_of(struct searcher *searcher, const struct chart *chart)
{
    for (int32_t i = 0; i < searcher->last_runs.count; i++)
        if (searcher->last_runs.items[i].chart == chart)
            return &searcher->last_runs.items[i];
    struct last_run *last = LIST_PUSH(searcher->last_runs);
    *last = (struct last_run){chart, LONG_AGO, 0};
    return last;
}

static void ask_about_agent(struct searcher *searcher, int32_t index, const struct subject *subject)
{
    const struct match *match = subject->match;
    struct hit hit = {.tick = match_tick(match), .agent = subject->agent, .condition = index};
    if (!condition_holds(searcher->conditions[index], subject, &hit.step))
        return;
    int32_t *held_at = &searcher->held_at.items[index * match->agent_count + subject->agent];
    hit.chart = subject->decision ? subject->decision->chart : NULL;
    if (*held_at < hit.tick - 1)
        report(searcher, hit);
    *held_at = hit.tick;
}

static void observe_conditions(void *context, const struct match *match)
{
    struct searcher *searcher = context;
    const struct decision_log *log = &searcher->log;
    searcher->found = false;
    for (int32_t index = 0; index < searcher->condition_count; index++) {
        for (int32_t i = 0; i < log->decisions.count; i++) {
            const struct decision *decision = &log->decisions.items[i];
            ask_about_agent(searcher, index,
                            &(struct subject){match, decision->agent, log, decision, NULL});
        }
        if (!condition_reads_state(searcher->conditions[index]))
            continue;
        for (int32_t agent = 0; agent < match->agent_count; agent++)
            if (match_agent(match, agent).alive)
                ask_about_agent(searcher, index, &(struct subject){.match = match, .agent = agent});
    }
}

static void observe_decisions(void *context, const struct match *match)
{
    struct searcher *searcher = context;
    const struct decision_log *log = &searcher->log;
    searcher->found = false;
    searcher->news.count = 0;
    for (int32_t i = 0; i < log->decisions.count; i++) {
        const struct decision *decision = &log->decisions.items[i];
        const struct order *order = decision_order(log, decision);
        const bool one_shot = order && match->setup->game->verbs[order->verb].hold == 0;
        const struct chart *chart = decision->chart;
        const struct last_run run = {chart, decision->tick, decision_signature(log, decision)};
        struct last_run *last = last_run_of(searcher, chart);
        if (run.signature != last->signature ||
            run.tick - last->tick > (one_shot ? TICKS_PER_SECOND : LONG_GAP)) {
            *LIST_PUSH(searcher->news) = i;
            report(searcher,
                   (struct hit){
                       .tick = run.tick, .agent = decision->agent, .chart = chart, .step = -1});
        }
        *last = run;
    }
}

struct tick_input searcher_input(struct searcher *searcher)
{
    return (struct tick_input){
        .log = &searcher->log,
        .observe = searcher->condition_count > 0 ? observe_conditions : observe_decisions,
        .context = searcher,
    };
}

void searcher_after(struct searcher *searcher, const struct match *match)
{
    for (int32_t i = 0; i < match->events.count; i++) {
        const struct event *event = &match->events.items[i];
        const struct subject subject = {.match = match, .agent = event->agent, .event = event};
        for (int32_t index = 0; index < searcher->condition_count; index++) {
            const struct condition *condition = searcher->conditions[index];
            /* What is true of the agent anyway is no news about the event. */
            if (condition_holds(condition, &subject, NULL) &&
                !(condition_reads_state(condition) &&
                  condition_holds(condition,
                                  &(struct subject){.match = match, .agent = event->agent}, NULL) &&
                  event->agent >= 0 && match_agent(match, event->agent).alive))
                report(searcher, (struct hit){event->tick, event->agent, NULL, -1, index});
        }
    }
}

/* Watches the ticks from `first` to before `limit`, for their first hit or their last. */
static enum search_end scan(struct timeline *timeline, struct searcher *searcher, int32_t first,
                            int32_t limit, bool wants_last, interrupter *stop, struct hit *hit)
{
    struct match *match = match_new(timeline->setup);
    const struct tick_input input = searcher_input(searcher);
    enum search_end end = SEARCH_NOTHING;
    forget(searcher);
    timeline_load(timeline, match, int_max(0, first - searcher_lead(searcher)));
    while (match_tick(match) < limit && !match->head->over &&
           !timeline_waits_for_move(timeline, match)) {
        timeline_run(timeline, match, &input);
        searcher_after(searcher, match);
        if (searcher->found && searcher->hit.tick >= first) {
            *hit = searcher->hit;
            end = SEARCH_FOUND;
            if (!wants_last)
                break;
        }
        if (is_interrupted(stop)) {
            end = SEARCH_STOPPED;
            break;
        }
    }
    match_free(match);
    return end;
}

enum search_end search_forward(struct timeline *timeline, struct searcher *searcher, int32_t first,
                               int32_t limit, interrupter *stop, struct hit *hit)
{
    return scan(timeline, searcher, first, limit, false, stop, hit);
}

enum search_end search_backward(struct timeline *timeline, struct searcher *searcher, int32_t limit,
                                interrupter *stop, struct hit *hit)
{
    /* Time only runs forward, so go back in stretches, which double: most hits are near. */
    enum search_end end = SEARCH_NOTHING;
    for (int32_t stretch = LONG_GAP; end == SEARCH_NOTHING && limit > 0; stretch *= 2) {
        const int32_t first = int_max(0, limit - stretch);
        end = scan(timeline, searcher, first, limit, true, stop, hit);
        limit = first;
    }
    return end;
}
