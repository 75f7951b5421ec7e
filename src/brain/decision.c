#include "brain/decision.h"

#include <stdlib.h>

#include "core/hash.h"

void decision_log_clear(struct decision_log *log)
{
    log->decisions.count = log->steps.count = log->candidates.count = 0;
    log->marks.count = log->orders.count = log->numbers.count = 0;
    log->readings.count = 0;
}

void decision_log_free(struct decision_log *log)
{
    free(log->decisions.items);
    free(log->steps.items);
    free(log->candidates.items);
    free(log->marks.items);
    free(log->orders.items);
    free(log->numbers.items);
    free(log->readings.items);
    *log = (struct decision_log){0};
}

const struct order *decision_order(const struct decision_log *log, const struct decision *decision)
{
    return decision->orders.count > 0 ? &log->orders.items[decision->orders.first] : NULL;
}

uint64_t decision_signature(const struct decision_log *log, const struct decision *decision)
{
    struct hash hash = {0};
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        hash_add(&hash, (int64_t)step->node->purpose * NODE_WAY_LIMIT + step->way);
        if (step->node->kind == NODE_PICK)
            hash_add(&hash, step->limit);
    }
    for (int32_t i = 0; i < decision->orders.count; i++) {
        const struct order *order = &log->orders.items[decision->orders.first + i];
        hash_add(&hash, (int64_t)order->verb * 65536 + order->target);
    }
    return hash.state;
}

const struct candidate *step_winner(const struct decision_log *log, const struct step *step)
{
    if (step->winner < 0 || step->winner >= step->candidates.count)
        return NULL;
    return &log->candidates.items[step->candidates.first + step->winner];
}

const char *step_result(const struct decision_log *log, const struct step *step)
{
    const struct candidate *winner = step_winner(log, step);
    if (winner)
        return winner->name.text;
    if (step->node->kind == NODE_DO)
        return step->words[0] ? step->words : step->node->text;
    return step->node->ways[step->way].label;
}
