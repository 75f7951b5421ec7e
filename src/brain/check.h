/* The checker gives names their meanings and expressions their types, and lays charts out flat.
 * A `let` and a sub-chart are checked at each use, with the types of that use's arguments. */
#ifndef PONDER_BRAIN_CHECK_H
#define PONDER_BRAIN_CHECK_H

#include "brain/syntax.h"

enum { DECLARATION_LIMIT = 1024 };

/* The lets whose text is being checked, innermost first. */
struct let_use {
    const struct let_use *outer;
    const struct declaration *let;
};

/* A name that holds within part of a chart or of an expression. */
struct binding {
    const struct binding *outer;
    const char *name;
    const struct expression *value; /* or NULL, for an argument that is checked at each use: */
    const struct syntax *argument;
    const struct binding *caller;
    const struct let_use *caller_lets;
};

/* A knob, a variable, a let or a chart of the file. */
struct declaration {
    uint32_t hash; /* of its name */
    struct statement *statement;
    int32_t index; /* among the brain's knobs or variables; -1 until it is set up */
    bool in_use;   /* a chart that is being laid in, so that to call it again would never end */
    bool used;
};

/* An `enter` line, whose state may lie further on in the file. */
struct open_entry {
    const struct token *name;
    struct state_ref from, *found;
    const struct declaration *chart;
};

struct known_machine {
    const struct machine *machine;
    const struct declaration *chart;
    bool runs; /* its chart does */
};

struct checker {
    struct brain *brain;
    const struct language *language;
    struct mistakes *mistakes;
    struct arena *syntax_arena; /* for what is not needed once the brain is read */
    LIST(struct declaration) declarations;
    const struct binding *scope;
    const struct let_use *lets;
    int32_t slots;       /* the locals in use */
    int32_t depth;       /* of blocks, calls and lets */
    int32_t height;      /* of the expression in hand */
    int32_t draws;       /* by the node in hand */
    int32_t expressions; /* so far */
    int32_t nodes, statements;
    const struct token *gathers; /* the first of the vocabulary's gathering actions in the file */
    bool orders_gathered;
    const struct syntax *first_value; /* of the variable in hand, if that is a lone name */
    struct state_ref state;           /* the innermost in hand */
    LIST(struct open_entry) entries;
    LIST(struct known_machine) machines;
    struct imagining *imagining; /* of the pick in hand, below its `imagine` line */
};

/* check_types.c */

extern const struct form any_form, number_form, flag_form, place_form;

struct expression *expression_new(struct checker *checker, enum expression_kind kind,
                                  struct form form, const struct expression *first,
                                  const struct expression *second);
const struct expression *expression_constant(struct checker *checker, struct form form, fix value);
/* A copy that the inspector shows by the text of its use. */
struct expression *expression_shown(struct checker *checker, const struct expression *expression,
                                    const struct syntax *use);
/* What stands for an expression with a mistake. */
const struct expression *expression_unknown(void);
/* Whether a value can serve as `wanted`. With `loosely`, as a place can whatever has one. */
bool expression_fits(const struct expression *expression, const struct form *wanted, bool loosely);
/* The same value as `wanted`, or a mistake at `syntax`. */
const struct expression *expression_as(struct checker *checker, const struct expression *expression,
                                       const struct form *wanted, const struct syntax *syntax);
/* Takes the next slot, and makes a name for it the innermost of the scope. */
int32_t check_bind_local(struct checker *checker, const struct token *name, struct form form,
                         const struct source *source);
/* Goes one level deeper; false past the limit. Lower `depth` afterwards either way. */
bool check_descend(struct checker *checker, const struct token *token);
const char *check_keep(struct checker *checker, const char *text);
/* A chart if `chart`, else anything but; NULL if there is none. */
struct declaration *check_find(struct checker *checker, const char *name, bool chart);
/* A chart, or a mistake. */
struct declaration *check_need_chart(struct checker *checker, const struct token *name);
uint32_t check_name_hash(const char *name);

/* check_expression.c */

/* `hint`, which may be NULL, is the form that is likely wanted: it says which list a word is of. */
const struct expression *check_expression(struct checker *checker, const struct syntax *syntax,
                                          const struct form *hint);
/* With a NULL syntax, after a mistake, these give an unknown. */
const struct expression *check_as(struct checker *checker, const struct syntax *syntax,
                                  const struct form *wanted);
struct duration check_duration(struct checker *checker, struct span_of_time time);
struct comparison check_comparison(struct checker *checker, const struct syntax *syntax,
                                   bool negated);

/* check_name.c */

const struct expression *check_atom(struct checker *checker, const struct syntax *syntax,
                                    const struct form *hint);
/* A name with arguments, or after a dot. */
const struct expression *check_application(struct checker *checker, const struct syntax *syntax,
                                           const struct form *hint);
/* check_unknown.c */

/* Reports the name, with the likeliest cause, and gives an unknown. */
const struct expression *check_blame_name(struct checker *checker, const struct syntax *use,
                                          const struct form *hint);

/* check_let.c */

/* The innermost parameter or local of that name; NULL if there is none. */
const struct binding *check_find_binding(const struct checker *checker, const char *name);
const struct expression *check_use_binding(struct checker *checker, const struct binding *binding,
                                           const struct form *hint);
/* Whether what is being checked is part of the let's own value. */
bool check_is_within(const struct checker *checker, const struct declaration *let);
/* Puts the arguments of `use` in a scope of their own. With a NULL use, all are unknown. A let's
 * arguments are worked out once, into `values`; a chart's, for which that is NULL, at each use. */
bool check_bind_arguments(struct checker *checker, const struct statement *declared,
                          const struct syntax *use, struct expression **values);
const struct expression *check_let(struct checker *checker, struct declaration *let,
                                   const struct syntax *use, const struct form *hint);

/* check_call.c */

enum call_kind { CALL_SENSE, CALL_SOURCE, CALL_ACTION };

/* One thing that a name may call. */
struct overload {
    const struct signature *signature;
    const struct field *field; /* of an agent, if that is what it is */
    int32_t verb;              /* or -1 */
};

bool check_is_callable(const struct checker *checker, enum call_kind kind, const char *name);
void check_offer_callables(const struct checker *checker, enum call_kind kind, struct guess *guess);
/* NULL after a mistake. `chosen` may be NULL. */
const struct call *check_call(struct checker *checker, enum call_kind kind,
                              const struct syntax *syntax, struct overload *chosen);
int32_t call_cost(const struct call *call);

/* check_words.c */

/* A quoted text, with each {EXPRESSION} in it checked. NULL for a NULL token. */
const struct phrase *check_phrase(struct checker *checker, const struct token *text);
/* Warns of quoted words that a variable is set to or compared with, and that appear only there. */
void check_lone_words(struct checker *checker, const struct parser *parser);

/* check_states.c: once all charts are laid out, finds the state that each `enter` means. */
void check_entries(struct checker *checker);

/* check_chart.c */

/* With a NULL chart, it only looks for mistakes. */
void check_chart(struct checker *checker, struct declaration *declared, struct chart *chart);

/* node_names.c */

/* A name made from what a line says. */
struct word node_name_from(const char *text);
/* Numbers the edges, and counts the repeats. */
void nodes_number(struct node *nodes, int32_t count, int32_t *edge_count);

#endif
