/* What the files that lay out a chart's lines share. */
#ifndef PONDER_BRAIN_LAYOUT_H
#define PONDER_BRAIN_LAYOUT_H

#include "brain/check.h"

/* Ways that will lead to whichever node comes next. None means that no walk gets here. */
struct exits {
    struct way *way;
    struct exits *more;
};

/* A sequence whose lines are being laid out. */
struct open_sequence {
    int32_t node; /* -1 if no walk reaches it */
    int32_t variable, first_slot;
    struct exits *failures;
    const struct resting_place *outer;
};

struct layout {
    struct checker *checker;
    const struct declaration *chart;
    bool runs; /* else it is laid out only to find its mistakes */
    LIST(struct node) nodes;
    struct exits *open;
    struct jump *jumps; /* of the chart's text in hand, still to land */
    struct statement *statement;
    const char *within;
    const struct phrase *aim;         /* of the innermost call, state, sequence or case with one */
    struct open_sequence *sequence;   /* NULL outside any, and directly within a state */
    const struct resting_place *rest; /* there: where a sequence round the machine stands */
    LIST(int32_t) sequences;
};

/* check_chart.c */

struct exits *joined(struct exits *some, struct exits *others);
struct exits *exit_by(const struct layout *layout, const struct node *node, int32_t way);
struct node start_node(struct layout *layout, enum node_kind kind, int32_t way_count,
                       struct label label, const char *formula, const char *text);
void add_node(struct layout *layout, struct node *node);
void word_ways(struct layout *layout, struct node *node, struct label label);
void word_deed(struct layout *layout, struct node *node, struct label label);
struct line text_of(const struct syntax *syntax);
bool is_operator(const struct syntax *syntax, const char *word);
void lay_block(struct layout *layout, struct statement *statement);
/* The same, where the label may say what the block is for. */
void lay_block_for(struct layout *layout, struct statement *statement, struct label label);
/* Lays out a statement's `else` for the ways `no`, and joins it to those that are open. */
void lay_otherwise(struct layout *layout, const struct statement *statement, struct exits *no);

/* check_ask.c */

bool has_label(const struct syntax *syntax);
/* Whether it joins tests with `and` or `or`. */
bool is_compound(const struct syntax *syntax);
/* These leave the ways for yes open, and return those for no. */
struct exits *lay_ask(struct layout *layout, const struct syntax *syntax);
struct exits *lay_roll(struct layout *layout, const struct statement *statement);

/* check_pick.c */

/* As lay_ask. It leaves its candidate in the scope. */
struct exits *lay_pick(struct layout *layout, const struct statement *statement);
void lay_choose(struct layout *layout, struct statement *statement);

/* check_states.c */

/* Takes this `state` and those that follow it, and returns the last. */
struct statement *lay_machine(struct layout *layout, struct statement *first);
void lay_enter(struct layout *layout, const struct statement *statement);
void lay_sequence(struct layout *layout, const struct statement *statement);
/* A `wait`, an `until` or a `fail`. */
void lay_sequence_line(struct layout *layout, const struct statement *statement);

#endif
