/* A brain's text as tokens, lines and trees, before any name has a meaning. */
#ifndef PONDER_BRAIN_SYNTAX_H
#define PONDER_BRAIN_SYNTAX_H

#include <strings.h>

#include "brain/brain.h"

enum token_kind { TOKEN_NAME, TOKEN_NUMBER, TOKEN_TEXT, TOKEN_SIGN, TOKEN_END };

struct token {
    enum token_kind kind;
    const char *text; /* a quoted text without its quotes */
    fix number;
    int32_t line, column;
    bool spaced; /* there is a space before it */
};

/* A statement's line, with those that continue it. Its tokens end with a TOKEN_END. */
struct source_line {
    const struct token *tokens;
    int32_t indent;
    bool broken; /* a mistake in it has been told */
};

/* A quoted text, `as NAME`, `else "TEXT"` and `to "TEXT"`; any may be NULL. */
struct label {
    const struct token *text, *name, *otherwise, *aim;
};

enum syntax_kind {
    SYNTAX_ATOM,     /* a number, a quoted word or a name */
    SYNTAX_CALL,     /* `token` is the name, and `parts` the arguments */
    SYNTAX_OPERATOR, /* with one part or two */
    SYNTAX_CHOICE,   /* parts[1] if parts[0] else parts[2] */
    SYNTAX_FOLD,     /* token(parts[0] for variable in parts[1] if parts[2]) */
};

struct syntax {
    enum syntax_kind kind;
    const struct token *token, *first, *last;
    struct syntax **parts;
    int32_t count, height;
    bool dotted;                  /* a call written as `parts[0].token` */
    const struct token *keyword;  /* of an argument written as NAME = VALUE */
    const struct token *variable; /* of a fold */
    struct label label;           /* of one test in an ask */
};

/* In the order of statement_names. */
enum statement_kind {
    STATEMENT_ASK,
    STATEMENT_ROLL,
    STATEMENT_BAG,
    STATEMENT_PICK,
    STATEMENT_DO,
    STATEMENT_SET,
    STATEMENT_LET,
    STATEMENT_CALL,
    STATEMENT_GOTO,
    STATEMENT_STOP,
    STATEMENT_CASE,
    STATEMENT_NEED,
    STATEMENT_SCORE,
    STATEMENT_THEN,
    STATEMENT_ELSE,
    STATEMENT_STATE, /* these, up to GAME, may be a brain's own names too */
    STATEMENT_SEQUENCE,
    STATEMENT_CHOOSE,
    STATEMENT_ENTER,
    STATEMENT_UNTIL,
    STATEMENT_WAIT,
    STATEMENT_FAIL,
    STATEMENT_IMAGINE,
    STATEMENT_GAME, /* those from here on stand only at the left edge */
    STATEMENT_ABOUT,
    STATEMENT_SIDE,
    STATEMENT_BODY,
    STATEMENT_MARKER,
    STATEMENT_CALLED,
    STATEMENT_KIND,
    STATEMENT_KNOB,
    STATEMENT_VAR,
    STATEMENT_TEAM,
    STATEMENT_EVERY,
    STATEMENT_ON,
    STATEMENT_TIMER,
    STATEMENT_CHART,
    STATEMENT_USE,
};

extern const char *const statement_names[];

struct names {
    const struct token **items;
    int32_t count;
};

struct span_of_time {
    struct syntax *amount;
    int32_t ms_each;
};

/* What an `every`, `on` or `timer` line may add. */
struct timing {
    struct span_of_time period, wait, phase;
    const struct token *chart;
    struct names signals;
    struct syntax *starts_if, *runs_while;
    bool reflex;
};

struct statement {
    enum statement_kind kind;
    const struct token *token;         /* its first word */
    const struct token *name;          /* what it declares, sets, binds or goes to */
    const struct token *modifier;      /* a knob's unit, or a chart's variant */
    struct syntax *value;              /* NULL after a mistake */
    struct syntax *low, *high;         /* of a knob; of an `imagine`, its `times` and its `best` */
    struct span_of_time span, holding; /* of a `wait` or an `imagine` */
    struct names parameters;
    struct timing *timing;
    struct label label;
    struct statement *parts; /* a bag's cases, or a pick's needs and scores */
    struct statement *block, *otherwise, *next;
    bool follows_else; /* on the same line */
    bool broken;
    bool compiled, reached; /* noted by the checker, for its warnings */
};

struct parser {
    struct arena *arena;
    struct mistakes *mistakes;
    LIST(struct source_line) lines;
    int32_t at;               /* the next line */
    const struct token *next; /* in the line being read */
    int32_t depth;            /* of blocks */
    int32_t links, brackets;
    bool failed; /* in this line */
    bool takes_phases;
};

/* tokens.c */
void tokens_read(struct parser *parser, const char *text);
/* Letter case is ignored. */
static inline bool token_is(const struct token *token, const char *text)
{
    return (token->text[0] | 0x20) == (text[0] | 0x20) && token->kind != TOKEN_TEXT &&
           strcasecmp(token->text, text) == 0;
}
/* The tokens from `first` to `last`, as the file has them. */
struct line tokens_text(const struct token *first, const struct token *last);

/* parse_expression.c. After a mistake these give NULL, and set `failed`. */
bool parser_accept(struct parser *parser, const char *text);
/* "expected WHAT, not ..." */
void parser_expected(struct parser *parser, const char *what);
bool parser_expect(struct parser *parser, const char *text);
const struct token *parse_name(struct parser *parser, const char *what);
struct label parse_label(struct parser *parser);
struct syntax *parse_expression(struct parser *parser);
/* One with no `A if B else C` at its top. With `labelled`, each test may have a label. */
struct syntax *parse_condition(struct parser *parser, bool labelled);

/* parse.c: the statements at the left edge. */
struct statement *parse_file(struct parser *parser);

/* read.c: the language that a file's first line names; else NULL, after a mistake. */
const struct language *statement_language(const struct statement *first,
                                          const struct language *const *languages,
                                          struct mistakes *mistakes);

/* use.c */
const struct token *timer_name(const struct statement *statement);
/* Makes the mistakes' text and sources those of the whole brain, with each `use` line
 * replaced by what it takes. `path` may be NULL. */
void use_gather(const struct language *language, const char *path, struct mistakes *mistakes);

/* mistakes.c. A place is told only once, and a file's first hundred mistakes only. */
void mistake_at(struct mistakes *mistakes, const struct token *token, const char *format, ...)
    PRINTF_LIKE(3, 4);
void mistake_warn(struct mistakes *mistakes, const struct token *token, const char *format, ...)
    PRINTF_LIKE(3, 4);
void mistake_unknown(struct mistakes *mistakes, const struct token *token, const char *what,
                     const struct guess *guess);
/* Tells of a limit, and makes the mistakes final. */
void mistake_past_limit(struct mistakes *mistakes, const struct token *token, int32_t limit,
                        const char *what);

#endif
