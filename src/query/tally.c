#include "query/tally.h"

void tally_add(struct tally *tallies, const struct record *record)
{
    for (int32_t i = 0; i < record->steps.count; i++) {
        const struct step *step = &record->steps.items[i];
        struct tally *ways = &tallies[step->node->first_edge];
        ways[step->way].taken++;
        if (step->node->kind == NODE_ROLL) {
            ways[0].expected += step->limit;
            ways[1].expected += FIX_ONE - step->limit;
        }
        for (int32_t way = 0; way < step->weights.count; way++)
            ways[way].expected +=
                fix_div(record->weights.items[step->weights.first + way], step->limit);
    }
}
