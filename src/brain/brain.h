/* A brain, as ponder-brain(5) describes it: read from text, checked, and never changed again. */
#ifndef PONDER_BRAIN_BRAIN_H
#define PONDER_BRAIN_BRAIN_H

#include "brain/vocabulary.h"

enum {
    BRAIN_BYTE_LIMIT = 256 * 1024,
    BRAIN_NODE_LIMIT = 4096,
    BRAIN_DEPTH_LIMIT = 64,
    BRAIN_VARIABLE_LIMIT = 256,
    BRAIN_KNOB_LIMIT = 64,
    BRAIN_TIMER_LIMIT = 32,
    BRAIN_EXPRESSION_LIMIT = 100000,
    BRAIN_LOCAL_LIMIT = 256,
    NODE_WAY_LIMIT = 64,
    PICK_PART_LIMIT = 32,
    CHOOSE_PART_LIMIT = 256,
    AFTER_LIMIT = 8,
    NAME_LIMIT = 31,
};

struct brain;
struct expression;
struct walk;

enum expression_kind {
    EXPRESSION_CONSTANT,
    EXPRESSION_ME,
    EXPRESSION_KNOB,       /* index: of the game's */
    EXPRESSION_OWN_KNOB,   /* index: of the brain's */
    EXPRESSION_CORRECTION, /* index: of the game's */
    EXPRESSION_LOCAL,      /* index: a slot */
    EXPRESSION_VARIABLE,
    EXPRESSION_TEAM_VARIABLE,
    EXPRESSION_ENTERING,       /* index: its machine's variable */
    EXPRESSION_TICKS_IN_STATE, /* likewise */
    EXPRESSION_AFTER,          /* index: among its pick's */
    EXPRESSION_FRIEND,         /* the variable `index` of the team-mate in parts[0] */
    EXPRESSION_FIELD,          /* of the agent in parts[0], or of the world */
    EXPRESSION_SENSE,
    EXPRESSION_BIND,    /* puts parts[0] in slot `index`, and gives parts[1] */
    EXPRESSION_CHOICE,  /* parts[1] if parts[0], else parts[2] */
    EXPRESSION_FOLD,    /* parts[0] for each candidate that passes parts[1], which may be NULL */
    EXPRESSION_LOCATE,  /* the place of an agent, or of a candidate */
    EXPRESSION_COMPARE, /* index: an enum op */
    EXPRESSION_SAME_PLACE,
    EXPRESSION_AND,
    EXPRESSION_OR,
    EXPRESSION_ADD,
    EXPRESSION_SUBTRACT,
    EXPRESSION_MULTIPLY,
    EXPRESSION_DIVIDE,
    EXPRESSION_QUOTIENT,
    EXPRESSION_REMAINDER,
    EXPRESSION_MIN,
    EXPRESSION_MAX,
    EXPRESSION_RANDOM, /* index: which of its node's draws it is */
};

enum fold { FOLD_SUM, FOLD_MIN, FOLD_MAX, FOLD_COUNT, FOLD_ANY, FOLD_ALL, FOLD_BEST };

/* What is done to an argument before its function sees it. */
struct fitting {
    fix low, high;                /* a number is brought within these */
    fix refused_from, refused_to; /* an agent or a word between these is not accepted */
    bool is_whole;
    bool is_place, takes_nowhere;
};

/* A use of a sense, a source or an action, with every argument filled in. */
struct call {
    const struct signature *signature; /* the start of that sense, source or action */
    const struct expression *args[PARAMETER_LIMIT];
    int32_t count;
    /* From evaluate_prepare_call. */
    struct fitting fittings[PARAMETER_LIMIT];
};

typedef fix evaluator(const struct expression *expression, struct walk *walk);
typedef struct vec3 locator(const struct expression *expression, struct walk *walk);

struct expression {
    /* From evaluate_prepare. With no evaluator, its value is always `constant`. */
    evaluator *evaluator;
    locator *locator;  /* for a place */
    evaluator *unbent; /* for an agent that is sensed or remembered: what `evaluator` then bends */
    /* From reuse_prepare. */
    struct {
        int32_t place;     /* among the walk's kept values; 0 unless it is reused */
        int32_t last_slot; /* the innermost local that it reads */
        evaluator *evaluator;
        locator *locator;
        uint64_t shape, slots;
    } reuse;
    enum expression_kind kind;
    int32_t index;
    fix constant;
    const struct expression *parts[3];
    const struct field *field;
    const struct call *call;     /* of a sense, or of a fold's source */
    const struct source *source; /* of a local that holds a candidate */
    enum fold fold;
    struct form form;
    int32_t cost;     /* of working it out once; a fold's candidates cost more */
    const char *text; /* as the file has it, if that is worth showing in the inspector */
    bool is_let;      /* the use of a let, which is shown by its name and not by its parts */
};

/* An ask, or a pick's `need`. A flag is compared with 1, or under `not` with 0. */
struct comparison {
    const struct expression *value, *limit;
    enum op op;
};

/* A span of time as a file gives it. */
struct duration {
    const struct expression *amount; /* NULL if none was given */
    int32_t ms_each;                 /* 0 for ticks, or DURATION_PHASES */
};

enum { DURATION_PHASES = -1 };

/* Words for a sentence, with a PHRASE_GAP where each value is filled in. It may be "". */
struct phrase {
    const char *text;
    const char *plain; /* with each {expression} as the file has it, and a let by its name */
    const struct expression *const *values;
};

enum { PHRASE_GAP = '\1' };

/* An `imagine` line, and the `after` values that the lines below it read. */
struct imagining {
    struct duration span, holding;
    const struct expression *times, *best;
    const struct expression *afters[AFTER_LIMIT];
    const char *after_texts[AFTER_LIMIT];
    int32_t after_count;
    int32_t slots; /* the locals that those may read */
};

enum { EVERY_CASE = -1 };

/* A line under a pick or a choose. */
struct pick_part {
    const char *name;
    enum { PART_NEED, PART_SCORE, PART_LET, PART_IMAGINE } kind;
    const char *failure;        /* why a need rules a candidate out: "out of range" */
    struct comparison test;     /* a score or a let has only a value */
    int32_t slot;               /* of a let */
    int32_t of_case;            /* in a choose, the one case that it is for; or EVERY_CASE */
    const struct phrase *words; /* what a high score means; may be NULL */
};

struct state {
    const char *name, *text;
    int32_t first_variable, end_variable; /* those of the machines and sequences within it */
};

/* One state of one machine. With no machine, it is none. */
struct state_ref {
    const struct machine *machine;
    int32_t index;
};

struct machine {
    struct state_ref outer;
    const char *name; /* of its node */
    const struct state *states;
    int32_t state_count;
    int32_t variable;
};

/* A line at which a sequence can be left standing, until its next walk. */
struct resting_place {
    int32_t variable, way;             /* the sequence's, and its way back to here */
    int32_t first_slot, slot_count;    /* the locals to keep meanwhile */
    int32_t first_keeper;              /* and the variables that keep them */
    const struct resting_place *outer; /* where the sequence round that one stands meanwhile */
};

enum node_kind { NODE_ASK, NODE_ROLL, NODE_BAG, NODE_PICK, NODE_DO, NODE_STATE, NODE_SEQUENCE };

extern const char *const node_kind_names[];

enum deed {
    DEED_ACTION,
    DEED_VERB,
    DEED_SET,
    DEED_SET_TEAM,
    DEED_LET,
    DEED_ENTER,
    DEED_WAIT,
    DEED_FAIL
};

enum { CHART_END = -1 };

struct way {
    const char *label; /* yes, no, found, none, a case's label, or "" after a do */
    int32_t next;      /* a later node, or CHART_END */
    const struct expression *weight;
    const struct phrase *words; /* what it is to have gone this way; may be NULL */
    /* The way out of an `until` or a `wait` that ends the walk, or a sequence's way back there. */
    const struct resting_place *rest;
};

struct node {
    /* A field in queries, and the purpose of the node's dice. Nodes may share a name. */
    const char *name;
    bool is_named; /* and that name is fit to show: it ends in no hash */
    enum node_kind kind;
    const char *text;    /* plain words */
    const char *formula; /* what follows the line's first word */
    const struct brain *brain;
    const char *within; /* the sub-chart that its chart called, and that laid it in; or NULL */
    int32_t line;
    uint32_t purpose; /* hash_text() of the name */
    int32_t repeat;   /* how many of its name a walk can have passed, so that each draws afresh */
    struct way *ways; /* an `enter` and a `wait` have one more than they count: see DETOUR */
    int32_t way_count;
    int32_t first_edge; /* ways are numbered through the brain; a chart's namesakes share theirs */
    int32_t cost;

    struct comparison test; /* ask; a roll's chance and a set's value are in `value` */
    const struct call *call;
    enum deed deed;
    int32_t index;        /* pick and let: the slot. set: the variable. A verb: its index */
    const char *variable; /* of a set or a let that has no quoted text, and so says its value */
    const struct pick_part *parts;
    int32_t part_count, score_count, candidate_cost;
    const struct imagining *imagining; /* may be NULL */

    const struct phrase *words;      /* of a deed: "runs for the ball". May be NULL */
    const struct phrase *aim;        /* what it is for: "get there first". May be NULL */
    struct state_ref in_state;       /* the innermost that it lies in */
    const struct machine *machine;   /* of a NODE_STATE */
    const struct state_ref *entered; /* by an `enter` */
    struct duration wait;
};

/* The way out of an `enter` that changes nothing, and of a `wait` that is not over. */
enum { DETOUR = 1 };

/* A pick with no source: its ways are its cases, and then `none`. */
static inline bool node_is_choose(const struct node *node)
{
    return node->kind == NODE_PICK && !node->call;
}

/* Whether a way out is a yes, a find or a case, and not a no or a none. */
static inline bool way_affirms(const struct node *node, int32_t way)
{
    return node->kind == NODE_PICK ? way < node->way_count - 1 : node->kind > NODE_ROLL || way == 0;
}

struct chart {
    const char *name;
    const char *variant;              /* NULL, or the kind of agent that it is for */
    const struct chart *next_variant; /* of the same name, or NULL */
    const char *help;
    const struct node *nodes; /* a walk starts at the first */
    int32_t node_count, line;
    const int32_t *sequences; /* their variables */
    int32_t sequence_count;
    const struct brain *brain;
};

enum { SIGNAL_SPAWNED = 1 };

/* An `every`, `on` or `timer` line. Those due in a tick run in the order of their lines. */
struct timer_plan {
    const char *name;
    const char *help;          /* what it waits for */
    const struct chart *chart; /* the first of that name; NULL for a plain wait */
    struct duration period, wait, phase;
    uint32_t signals; /* those that start it: SIGNAL_SPAWNED, and 2 << index for the game's */
    const struct expression *starts_if, *runs_while; /* may be NULL */
    bool is_handler;                                 /* an `on` line */
    bool keeps_period; /* it has `again on`, so its period is worked out only when it starts */
    bool reflex;       /* it runs even while a person or a program has the seat */
    uint32_t purpose;
};

struct variable {
    const char *name; /* "" for one that a machine or a sequence keeps its place in */
    struct form form;
    const struct expression *initial;
};

enum side { SIDE_ALLY = 1, SIDE_ENEMY = 2, SIDE_EITHER = 3 };

/* Where a run of lines in a brain's whole text was written. */
struct text_source {
    int32_t whole_line, line;
    const char *file; /* a path or a shipped name; NULL for the brain's own text */
};

struct text_sources {
    const struct text_source *items;
    int32_t count;
};

/* The place of one line of the whole text. */
struct text_source text_source_of(struct text_sources sources, int32_t whole_line);

struct brain {
    const char *name, *about;
    const char *own_text; /* as it was written */
    const char *text;     /* whole: with what it takes by `use`. Nodes' lines count in this */
    struct text_sources sources;
    const char
        *path; /* the file that it was read from; NULL for one that is built in or recorded */
    const struct language *language;
    /* Set in a stand-in for a recorded brain that cannot be read: what is wrong with `text`. */
    const char *fault;
    enum side sides;
    int32_t body;
    const char *marker;            /* what a map writes to ask for it; may be NULL */
    const char *noun;              /* what a game may call its agents; by default its name */
    const struct expression *kind; /* may be NULL */

    LIST(struct knob) knobs; /* with an ending one after the last */
    LIST(struct variable) variables;
    LIST(struct variable) team_variables;
    LIST(struct timer_plan) timers;
    LIST(const char *) texts; /* its quoted words */
    LIST(const struct machine *) machines;
    bool imagines;
    struct chart *charts; /* those that a timer runs */
    int32_t chart_count, edge_count;
    struct arena arena;
};

/* What is wrong with a file, in the order of its lines. All zero is nothing. */
struct mistakes {
    LIST(struct mistake) all;
    int32_t errors;
    bool final;       /* the reading was given up */
    const char *text; /* the whole text in hand, and where it came from */
    struct text_sources sources;
    struct arena arena;
};

struct mistake {
    int32_t line, column;
    bool is_warning;
    struct line message;
    const char *file;   /* NULL for the brain's own; else one that it uses */
    const char *source; /* the text, from the start of that line */
    int32_t whole_line;
};

/* `text` is decoded, and `path` is its file or NULL. NULL unless it has no errors. `languages` ends
 * with NULL. */
struct brain *brain_read(const char *name, const char *text, const char *path,
                         const struct language *const *languages, struct mistakes *mistakes);
void brain_free(struct brain *brain);
/* Whether a text starts as a brain does, with `game NAME`. */
bool brain_is_one(const char *text);
bool brain_has_marker(const struct brain *brain, const char *marker);
/* The quoted word that has this value, or NULL. */
const char *brain_text_of(const struct brain *brain, fix value);

/* "FILE:LINE:COLUMN: message", then that line, then a caret under the place. `file` is the brain's
 * own. */
void mistake_put(struct buffer *out, const struct mistake *mistake, const char *file);
void mistakes_free(struct mistakes *mistakes);

/* "shoot", or "shoot (clever)" for a variant. */
struct line chart_title(const struct chart *chart);
/* Whether an earlier node of the chart stands for this one in counts. */
bool node_is_repeat(const struct chart *chart, const struct node *node);

/* A sense, a source and an action each start with their signature. */
static inline const struct sense *call_sense(const struct call *call)
{
    return (const struct sense *)call->signature;
}

static inline const struct source *call_source(const struct call *call)
{
    return (const struct source *)call->signature;
}

#endif
