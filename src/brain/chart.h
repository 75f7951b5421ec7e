/* Flow charts as const data. A chart names its senses, knobs, actions and next nodes; link.h turns
 * the names into addresses, and walker.h runs and records the result.
 *
 * An operand is text: a number, a knob's name, a sense's name or, for the limit of a sense that
 * gives words, one of those words. A chart starts at its first node, and every exit leads to a
 * later node or to END, so a walk always ends. All tables end with a NULL name. */
#ifndef PONDER_BRAIN_CHART_H
#define PONDER_BRAIN_CHART_H

#include "brain/value.h"
#include "core/vec.h"

struct think;

/* Measures one thing, and changes nothing. */
struct sense {
    const char *name;
    fix (*measure)(const struct think *t);
    struct form form;
};

/* Gives an order, sets a timer or updates the agent's memory. It makes no choice. */
struct action {
    const char *name;
    void (*perform)(struct think *t);
};

/* The candidates of a pick. A candidate is any number that the game's senses understand.
 * Where a function is NULL, the candidates are taken to be the agents, by index. */
struct source {
    const char *name;
    /* How many there are. It may prepare scratch memory for the calls below and for senses. */
    int32_t (*count)(const struct think *t);
    int32_t (*candidate)(const struct think *t, int32_t index);
    /* A name with no spaces, and a place on the map; false when it has no place. */
    bool (*describe)(const struct think *t, int32_t candidate, struct word *name, struct vec3 *at);
};

/* A test that a candidate must pass. */
struct filter {
    const char *name;
    const char *failure; /* why it is ruled out: "out of range" */
    const char *sense;
    enum op op;
    const char *limit;
};

/* A part of a candidate's score: the sense times the weight. */
struct term {
    const char *name, *sense, *weight;
};

struct bag_exit {
    const char *label, *weight, *next;
};

enum node_kind { NODE_ASK, NODE_ROLL, NODE_BAG, NODE_PICK, NODE_DO };

extern const char *const node_kind_names[];

enum { CHART_NODE_LIMIT = 96, NODE_WAY_LIMIT = 8, PICK_PART_LIMIT = 10, PICK_SLOTS = 4 };

struct node {
    /* A field in queries, and the purpose of the node's dice. Nodes of one name in different
     * charts get the same draw when one agent runs both in a tick. */
    const char *name;
    enum node_kind kind;
    const char *text; /* plain words, at most 30 characters; a test ends with '?' */
    const char *uses; /* ask: the sense; roll: the chance; pick: the source; do: the action */
    enum op op;
    const char *limit; /* ask: the limit; do: an operand for t->amount, or NULL */
    int32_t param;     /* pick: the slot of t->picked for the winner; do: t->param */
    const char *yes, *no;
    const struct bag_exit *exits;
    const struct filter *filters;
    const struct term *terms;
};

#define END NULL

/* clang-format off */
#define ASK(name, text, sense, op, limit, yes, no) \
    {name, NODE_ASK, text, sense, op, limit, 0, yes, no, NULL, NULL, NULL}
/* An ask of a sense that is a flag. */
#define IS(name, text, sense, yes, no) ASK(name, text, sense, OP_EQ, "1", yes, no)
#define ROLL(name, text, chance, yes, no) \
    {name, NODE_ROLL, text, chance, OP_LT, NULL, 0, yes, no, NULL, NULL, NULL}
#define BAG(name, text, exits) \
    {name, NODE_BAG, text, NULL, OP_LT, NULL, 0, NULL, NULL, exits, NULL, NULL}
/* The highest score wins, and the earliest among equals. With no candidate left it goes to `none`. */
#define PICK(name, text, source, slot, filters, terms, found, none) \
    {name, NODE_PICK, text, source, OP_LT, NULL, slot, found, none, NULL, filters, terms}
#define DO_WITH(name, text, action, param, amount, next) \
    {name, NODE_DO, text, action, OP_LT, amount, param, next, NULL, NULL, NULL, NULL}
#define DO(name, text, action, next) DO_WITH(name, text, action, 0, NULL, next)
/* clang-format on */

struct chart {
    const char *name;
    /* NULL, or what tells apart charts of one name. In the variant "clever", the operand "blink"
     * is the knob clever_blink where there is one. */
    const char *variant;
    const char *help; /* one line: who runs it, and when */
    const struct node *nodes;
    bool reflex; /* it runs even while a person has the agent's seat */
};

/* All that a game's charts can name, knobs apart. */
struct vocabulary {
    const struct sense *senses;
    const struct action *actions;
    const struct source *sources;
    const struct chart *charts;
};

#endif
