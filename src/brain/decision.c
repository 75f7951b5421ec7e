#include "brain/decision.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"

void decision_log_clear(struct decision_log *log)
{
    log->decisions.count = log->steps.count = log->candidates.count = 0;
    log->marks.count = log->orders.count = log->numbers.count = 0;
    log->searches.notes.count = 0;
    log->last_search = (struct shown_search){0};
    log->readings.count = log->paths.count = log->texts.length = 0;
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
    free(log->paths.items);
    free(log->searches.notes.items);
    buffer_free(&log->texts);
    free(log->known_picks.items);
    if (log->trials)
        decision_log_free(log->trials);
    free(log->trials);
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

uint64_t step_trail(const struct step *first, const struct step *step)
{
    struct hash hash = {(uintptr_t)step->node};
    for (; first < step; first++)
        if (first->node->kind >= NODE_PICK)
            HASH_ADD_ALL(&hash, (intptr_t)first->node, first->way, first->limit);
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

const struct candidate *candidate_runner_up(const struct candidate *all, int32_t count,
                                            int32_t winner)
{
    const struct candidate *next = NULL;
    for (int32_t i = 0; i < count; i++)
        if (i != winner && all[i].failed < 0 && (!next || all[i].score > next->score))
            next = &all[i];
    return next;
}

/* A choose's cases may each have a score of the same name. */
static fix term_named(const struct decision_log *log, const struct node *node,
                      const struct candidate *candidate, const char *name)
{
    fix sum = 0;
    for (int32_t i = 0, term = candidate ? candidate->first_term : 0;
         candidate && i < node->part_count; term += node->parts[i++].kind == PART_SCORE)
        if (node->parts[i].kind == PART_SCORE && strcmp(node->parts[i].name, name) == 0)
            sum += log->numbers.items[term];
    return sum;
}

const struct pick_part *candidate_lead(const struct decision_log *log, const struct node *node,
                                       const struct candidate *first,
                                       const struct candidate *second, bool worded)
{
    const struct pick_part *best = NULL;
    fix most = 0;
    for (const struct pick_part *part = node->parts; first && part < node->parts + node->part_count;
         part++) {
        if (part->kind != PART_SCORE ||
            (part->of_case != EVERY_CASE &&
             strcmp(node->ways[part->of_case].label, first->name.text) != 0))
            continue;
        const fix lead =
            (term_named(log, node, first, part->name) - term_named(log, node, second, part->name)) *
            (worded && part->words ? 3 : 1);
        best = lead > most ? part : best;
        most = fix_max(most, lead);
    }
    return best;
}
