#include "brain/decision.h"

#include <stdlib.h>

#include "core/hash.h"

void record_clear(struct record *record)
{
    record->decisions.count = record->steps.count = record->candidates.count = 0;
    record->marks.count = record->orders.count = record->weights.count = 0;
}

void record_free(struct record *record)
{
    free(record->decisions.items);
    free(record->steps.items);
    free(record->candidates.items);
    free(record->marks.items);
    free(record->orders.items);
    free(record->weights.items);
    *record = (struct record){0};
}

const struct order *decision_order(const struct record *record, const struct decision *decision)
{
    return decision->orders.count > 0 ? &record->orders.items[decision->orders.first] : NULL;
}

uint64_t decision_signature(const struct record *record, const struct decision *decision)
{
    struct hash hash = {0};
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(record, decision, i);
        hash_add(&hash, step->node->first_edge + step->way);
        if (step->node->kind == NODE_PICK)
            hash_add(&hash, step->limit);
    }
    for (int32_t i = 0; i < decision->orders.count; i++) {
        const struct order *order = &record->orders.items[decision->orders.first + i];
        hash_add(&hash, (int64_t)order->verb * 65536 + order->target);
    }
    return hash.state;
}

const struct candidate *step_winner(const struct record *record, const struct step *step)
{
    if (step->winner < 0 || step->winner >= step->candidates.count)
        return NULL;
    return &record->candidates.items[step->candidates.first + step->winner];
}

const char *step_result(const struct record *record, const struct step *step)
{
    const struct candidate *winner = step_winner(record, step);
    if (winner)
        return winner->name.text;
    if (step->node->kind == NODE_DO)
        return step->words[0] ? step->words : step->node->node->text;
    return node_way_label(step->node->node, step->way);
}
