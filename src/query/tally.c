#include "query/tally.h"

void tally_add(struct tally *tallies, const struct decision_log *log,
               const struct decision *decision)
{
    for (int32_t i = 0; i < decision->steps.count; i++) {
        const struct step *step = decision_step(log, decision, i);
        struct tally *ways = &tallies[step->node->first_edge];
        ways[step->way].taken++;
        if (step->node->kind == NODE_ROLL) {
            ways[0].expected += step->limit;
            ways[1].expected += FIX_ONE - step->limit;
        }
        for (int32_t way = 0; way < step->weights.count; way++)
            ways[way].expected +=
                fix_div(log->numbers.items[step->weights.first + way], step->limit);
    }
}

int64_t tally_visits(const struct tally *tallies, const struct node *node)
{
    int64_t sum = 0;
    for (int32_t way = 0; way < node->way_count; way++)
        sum += tallies[node->first_edge + way].taken;
    return sum;
}
