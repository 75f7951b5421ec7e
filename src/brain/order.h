/* The one way in which a person, a brain and a recording act on the world. */
#ifndef PONDER_BRAIN_ORDER_H
#define PONDER_BRAIN_ORDER_H

#include "brain/value.h"
#include "core/memory.h"

enum { ORDER_ARGS = 4 };

struct order {
    int16_t agent;
    int16_t verb;   /* an index into the game's verbs */
    int16_t target; /* an agent, a THING or NOBODY; ignored unless the verb has a target */
    int32_t args[ORDER_ARGS];
};

struct order_list {
    struct order *items;
    int32_t count, room;
};

/* A whole number, a flag, a word or an agent. Words, flags and agents need no bounds. */
struct argument {
    const char *name;
    struct form form;
    int32_t low, high;
};

struct verb {
    const char *name;
    /* 0 for a one-shot. Else, from 1, the place where the order is held until another order for
     * that place replaces it. */
    int32_t hold;
    bool has_target;
    struct argument args[ORDER_ARGS];
    const char *help;
    bool attacks; /* it is how an agent does harm */
};

/* The same order, with no target unless its verb has one. */
static inline struct order order_tidy(const struct verb *verbs, struct order order)
{
    if (!verbs[order.verb].has_target)
        order.target = NOBODY;
    return order;
}

static inline bool order_equal(const struct order *a, const struct order *b)
{
    bool same = a->agent == b->agent && a->verb == b->verb && a->target == b->target;
    for (int32_t i = 0; i < ORDER_ARGS; i++)
        same = same && a->args[i] == b->args[i];
    return same;
}

#endif
