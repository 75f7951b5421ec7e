/* Charts with their names resolved, ready to walk. */
#ifndef PONDER_BRAIN_LINK_H
#define PONDER_BRAIN_LINK_H

#include "brain/chart.h"
#include "core/memory.h"

struct operand {
    const struct sense *sense; /* or NULL */
    int32_t knob;              /* or -1 */
    fix constant;
};

/* An ask, a filter (value, op, limit) or a term (value times limit). */
struct comparison {
    struct operand value, limit;
    enum op op;
};

struct linked_node {
    const struct node *node;
    enum node_kind kind;
    struct comparison test;
    uint32_t purpose;
    /* Ways out: yes then no; found then none; a bag's exits; the one way out of a do. */
    int32_t way_count;
    int16_t next[NODE_WAY_LIMIT]; /* a node's index, or -1 for the end */
    int32_t first_edge;           /* ways are numbered through the whole program */
    const struct action *action;
    const struct source *source;
    struct operand *weights;
    struct comparison *filters, *terms;
    int32_t filter_count, term_count;
};

struct linked_chart {
    const struct chart *chart;
    struct linked_node *nodes;
    int32_t node_count;
};

struct program {
    struct linked_chart *charts;
    int32_t chart_count, edge_count;
};

/* `knob_names` ends with NULL, in the order of the values that charts will be run with. */
bool program_link(struct program *program, const struct vocabulary *vocabulary,
                  const char *const *knob_names, struct arena *arena, struct error *error);

/* "shoot", or "shoot (clever)" for a variant. */
struct line chart_title(const struct chart *chart);
/* "yes", "no", "found", "none", a bag's label, or "" after a do. */
const char *node_way_label(const struct node *node, int32_t way);

#endif
