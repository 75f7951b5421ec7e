#include "query/tally.h"

void tally_add(struct tally *tallies, const struct decision_log *log)
{
    for (int32_t i = 0; i < log->steps.count; i++) {
        const struct step *step = &log->steps.items[i];
        struct tally *ways = &tallies[step->node->first_edge];
        ways[step->way].taken++;
        if (step->node->kind == NODE_ROLL) {
            ways[0].expected += step->limit;
            ways[1].expected += FIX_ONE - step->limit;
        }
        for (int32_t way = 0; way < step->weights.count; way++)
            ways[way].expected +=
                fix_div(log->weights.items[step->weights.first + way], step->limit);
    }
}
