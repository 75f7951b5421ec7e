/* What a condition is made of, once its names have been looked up. */
#ifndef PONDER_QUERY_PROBE_H
#define PONDER_QUERY_PROBE_H

#include "query/condition.h"

/* Where a field's value comes from. It starts with the built-in fields, in their order. */
enum field_origin {
    OF_TICK,
    OF_AGENT,
    OF_KIND,
    OF_TEAM,
    OF_CHART,
    OF_ORDER,
    OF_TARGET,
    OF_EVENT,
    OF_FORCED,
    OF_NODE,
    OF_NODE_VALUE,
    OF_WINNER,
    OF_EVENT_ARG,
    OF_ORDER_ARG,
    OF_AGENT_FIELD,
    OF_X,
    OF_Y,
    OF_WORLD_FIELD,
    OF_VARIABLE,
    OF_STATE,
};

/* One meaning of a term. A name may have several, and the first that the subject has decides. */
struct probe {
    enum field_origin origin;
    int32_t index,
        arg; /* a node's purpose and kind, a field, or a verb or event and its argument */
    fix value;
};

struct condition {
    struct query query;
    struct buffer text;
    LIST(struct probe) probes;
    LIST(struct span) meanings; /* by term */
    bool needs_names, reads_state;
};

static inline const struct variable *variable_at(const struct brain *brain, int32_t index)
{
    const int32_t own = brain->variables.count;
    return index < own                                 ? &brain->variables.items[index]
           : index - own < brain->team_variables.count ? &brain->team_variables.items[index - own]
                                                       : NULL;
}

#endif
