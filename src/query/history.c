#include "query/history.h"

#include <stdlib.h>

#include "query/explain.h"

enum { SPAN = 40 * TICKS_PER_SECOND, CROWD = 40 };

void history_free(struct history *history)
{
    free(history->entries.items);
    searcher_free(&history->searcher);
    match_free(history->match);
    *history = (struct history){0};
}

static void restart(struct history *history, struct timeline *timeline, int32_t agent, int32_t from)
{
    history_free(history);
    searcher_for_decisions(&history->searcher, timeline->setup, agent);
    history->searcher.log.brief = false;
    history->first_tick = int_max(0, from);
    history->match = match_new(timeline->setup);
    timeline_load(timeline, history->match, int_max(0, from - searcher_lead(&history->searcher)));
}

static void note(struct history *history, const struct decision *decision)
{
    const struct decision_log *log = &history->searcher.log;
    *LIST_PUSH(history->entries) = (struct history_entry){
        decision->tick, (int32_t)(decision->chart - history->match->setup->program.charts),
        decision->orders.count > 0, explain_decision(log, decision)};
}

int32_t history_update(struct history *history, struct timeline *timeline, int32_t agent)
{
    /* A crowded match is slow to run again, so it is looked at less far back. */
    const int32_t span = SPAN * CROWD / int_max(CROWD, timeline->match->agent_count);
    const int32_t tick = timeline_tick(timeline);
    if (!history->match || history->searcher.log.agent != agent ||
        (history->first_tick > 0 && tick < history->first_tick + span / 2) ||
        tick > match_tick(history->match) + span)
        restart(history, timeline, agent, tick - span);

    struct searcher *searcher = &history->searcher;
    const struct tick_input input = searcher_input(searcher);
    while (match_tick(history->match) <= tick && !history->match->head->over) {
        timeline_run(timeline, history->match, &input);
        for (int32_t i = 0; i < searcher->news.count && searcher->hit.tick >= history->first_tick;
             i++)
            note(history, &searcher->log.decisions.items[searcher->news.items[i]]);
    }
    return SPAN_AT_TICK(history->entries, tick + 1).first;
}
