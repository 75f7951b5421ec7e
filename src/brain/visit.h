/* What the files of the walker share. */
#ifndef PONDER_BRAIN_VISIT_H
#define PONDER_BRAIN_VISIT_H

#include "brain/evaluate.h"

/* The walker's part of a step. */
struct finding {
    int32_t way;
    fix value, limit;
};

static inline struct step *current_step(const struct walk *walk)
{
    return &walk->think.log->steps.items[walk->think.log->steps.count - 1];
}

/* walker.c */

/* The latest force or pin that has a say at the node of this name, or NULL. */
struct force *force_on(const char *node, const struct walk *walk);
void use_force(struct force *force, const struct walk *walk, bool changed);
/* The way out of any node but a pick or a do, once any force or trial has had its say. */
int32_t forced_way(const struct node *node, const struct walk *walk, int32_t way);

/* visit_pick.c */
struct finding visit_pick(const struct node *node, struct walk *walk);

/* visit_states.c */
struct finding visit_machine(const struct node *node, struct walk *walk);
void visit_enter(const struct node *node, struct walk *walk);
struct finding visit_sequence(const struct node *node, struct walk *walk);
struct finding visit_wait(const struct node *node, struct walk *walk);
/* Before a walk: each sequence will start afresh, unless this walk leaves it standing again. */
void sequences_begin(const struct chart *chart, struct walk *walk);
void sequences_rest(const struct resting_place *rest, struct walk *walk);

/* words.c. These give a place in the log's texts, and change nothing else. */
int32_t words_fill(const struct phrase *phrase, struct walk *walk);
/* `source` is NULL unless the value is one of its candidates. */
int32_t words_of_value(const struct form *form, const struct source *source, union value value,
                       struct walk *walk);
int32_t words_keep(const char *text, struct walk *walk);

#endif
