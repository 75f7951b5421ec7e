#include "query/history.h"

#include <stdlib.h>

#include "query/explain.h"

enum { SPAN = 40 * TICKS_PER_SECOND, CROWD = 40, WORK_TO_REPEAT = 10 * WALK_WORK_LIMIT };

/* A crowded match, or one with a costly brain, is slow to run again, so it is looked at less far
 * back. */
static int32_t span_of(const struct match *match)
{
    const int64_t work = match->head->work[ALLY] + match->head->work[ENEMY];
    return (int32_t)fix_min(SPAN * CROWD / int_max(CROWD, match->agent_count),
                            WORK_TO_REPEAT / (1 + work / (1 + match_tick(match))));
}

void history_free(struct history *history)
{
    free(history->entries.items);
    free(history->decisions.items);
    habits_free(&history->habits);
    searcher_free(&history->searcher);
    match_free(history->match);
    *history = (struct history){0};
}

static void restart(struct history *history, struct timeline *timeline, int32_t agent, int32_t span)
{
    const int32_t from = timeline_tick(timeline) - span;
    history_free(history);
    searcher_for_decisions(&history->searcher, agent);
    history->searcher.log.brief = false;
    history->searcher.log.finds_influence = history->searcher.log.only_if_changed = true;
    history->first_tick = int_max(0, from);
    history->match = match_new(timeline->setup);
    timeline_load(timeline, history->match,
                  int_max(0, from - int_min(span, searcher_lead(&history->searcher))));
}

int32_t history_last_tick(const struct history *history, int32_t first, int32_t tick)
{
    const struct past_decision *all = history->decisions.items;
    const int32_t count = SPAN_AT_TICK(history->decisions, tick + 1).first;
    for (int32_t i = count - 1; i >= 0 && all[i].tick >= first; i--)
        if (all[i].is_telling)
            return all[i].tick;
    return count > 0 && all[count - 1].tick >= first ? all[count - 1].tick : -1;
}

struct novelty history_novelty(const struct history *history, const struct decision *decision)
{
    const struct span span = SPAN_AT_TICK(history->decisions, decision->tick);
    for (int32_t i = span.first; i < span.first + span.count; i++)
        if (history->decisions.items[i].chart == decision->chart)
            return history->decisions.items[i].novelty;
    return (struct novelty){0};
}

static void note_tick(struct history *history)
{
    const struct searcher *searcher = &history->searcher;
    const struct decision_log *log = &searcher->log;
    for (int32_t i = 0; i < log->decisions.count; i++) {
        const struct decision *decision = &log->decisions.items[i];
        const int32_t deed = explain_deed(log, decision);
        *LIST_PUSH(history->decisions) = (struct past_decision){
            decision->tick, decision->chart, habits_note(&history->habits, log, decision),
            deed >= 0 && explain_rank(log, decision_step(log, decision, deed)) > 0};
    }
    for (int32_t i = 0; i < searcher->news.count && searcher->hit.tick >= history->first_tick;
         i++) {
        const struct decision *decision = &log->decisions.items[searcher->news.items[i]];
        *LIST_PUSH(history->entries) = (struct history_entry){
            decision->tick, decision->chart, decision->orders.count > 0,
            reason_of((struct audience){history->match->setup, history->you, history->match}, log,
                      decision, history_novelty(history, decision))
                .text};
    }
}

/* Those of other people, or of a program, may come for a tick after it has looked at that. */
static bool has_missed_orders(const struct history *history, const struct timeline *timeline)
{
    const struct span orders = script_orders_at(&timeline->script, match_tick(history->match) - 1);
    return history->ran_ahead && match_tick(history->match) <= timeline->end && orders.count > 0;
}

int32_t history_update(struct history *history, struct timeline *timeline, int32_t agent,
                       int32_t you)
{
    const int32_t span = span_of(timeline->match);
    const int32_t tick = timeline_tick(timeline);
    const bool afresh = !history->match || history->searcher.log.agent != agent ||
                        (history->first_tick > 0 && tick < history->first_tick + span / 2) ||
                        tick > match_tick(history->match) + span ||
                        has_missed_orders(history, timeline);
    if (afresh)
        restart(history, timeline, agent, span);

    history->you = you;
    struct searcher *searcher = &history->searcher;
    const struct tick_input input = searcher_input(searcher);
    while (match_tick(history->match) <= tick && !history->match->head->over &&
           !is_interrupted(timeline->stop)) {
        timeline_run(timeline, history->match, &input);
        if (afresh)
            timeline_offer(timeline, history->match);
        history->ran_ahead = match_tick(history->match) > timeline->end;
        note_tick(history);
    }
    return SPAN_AT_TICK(history->entries, tick + 1).first;
}
