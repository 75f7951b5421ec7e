/* The syntax of queries: FIELD OP VALUE terms joined by and, or, not and brackets. What the fields
 * mean is up to the caller. */
#ifndef PONDER_QUERY_SYNTAX_H
#define PONDER_QUERY_SYNTAX_H

#include "brain/value.h"
#include "core/memory.h"

struct query_term {
    char field[64], value[64];
    enum op op;
    int32_t field_at, op_at, value_at; /* offsets into the text */
};

enum query_kind { QUERY_TERM, QUERY_NOT, QUERY_AND, QUERY_OR };

struct query_part {
    enum query_kind kind;
    int32_t left, right; /* parts; for a term, `left` is its index */
};

/* The last part is the whole. */
struct query {
    LIST(struct query_term) terms;
    LIST(struct query_part) parts;
};

/* On failure, `*at` is the offset of the mistake. Call query_free either way. */
bool query_parse(struct query *query, const char *text, int32_t *at, struct error *error);
void query_free(struct query *query);
bool query_holds(const struct query *query, bool (*term_holds)(void *context, int32_t term),
                 void *context);

#endif
