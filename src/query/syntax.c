#include "query/syntax.h"

#include "query/condition.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NESTING_LIMIT = 64, LENGTH_LIMIT = 4096, FAILED = -1 };

struct parser {
    struct query *query;
    const char *text, *at;
    int32_t depth;
    struct error *error;
};

static size_t word_length(struct parser *parser)
{
    parser->at += strspn(parser->at, " \t\r\n");
    return strcspn(parser->at, " \t\r\n()<>=!&|");
}

static bool take_word(struct parser *parser, const char *word)
{
    const size_t length = word_length(parser);
    if (length != strlen(word) || strncasecmp(parser->at, word, length) != 0)
        return false;
    parser->at += length;
    return true;
}

static bool take_sign(struct parser *parser, const char *sign)
{
    word_length(parser);
    if (strncmp(parser->at, sign, strlen(sign)) != 0)
        return false;
    parser->at += strlen(sign);
    return true;
}

static int32_t expected(struct parser *parser, const char *what)
{
    const size_t length = word_length(parser);
    if (*parser->at)
        error_set(parser->error, "expected %s, not '%.*s'", what, int_clamp((int32_t)length, 1, 40),
                  parser->at);
    else
        error_set(parser->error, "expected %s at the end", what);
    return FAILED;
}

static int32_t add_part(struct parser *parser, enum query_kind kind, int32_t left, int32_t right)
{
    if (left == FAILED || right == FAILED)
        return FAILED;
    *LIST_PUSH(parser->query->parts) = (struct query_part){kind, left, right};
    return parser->query->parts.count - 1;
}

/* Copies the next word, without any quotes round it, and returns its offset; FAILED if none. */
static int32_t copy_word(struct parser *parser, char *copy, size_t size)
{
    const size_t length = word_length(parser);
    const char *word = parser->at;
    const size_t quote = length > 2 && strchr("\"'", *word) && word[length - 1] == *word;
    snprintf(copy, size, "%.*s", (int)(length - 2 * quote), word + quote);
    parser->at += length;
    return length > 0 ? (int32_t)(word - parser->text) : FAILED;
}

static int32_t parse_term(struct parser *parser)
{
    static const struct {
        const char *sign;
        enum op op;
    } signs[] = {{"<=", OP_LE}, {">=", OP_GE}, {"==", OP_EQ}, {"!=", OP_NE},
                 {"<", OP_LT},  {">", OP_GT},  {"=", OP_EQ}};
    struct query_term term = {0};
    if ((term.field_at = copy_word(parser, term.field, sizeof term.field)) == FAILED)
        return expected(parser, "a field");
    word_length(parser);
    term.op_at = (int32_t)(parser->at - parser->text);
    int32_t sign = 0;
    while (sign < COUNT(signs) && !take_sign(parser, signs[sign].sign))
        sign++;
    if (sign == COUNT(signs))
        return expected(parser, line_of("=, !=, <, <=, > or >= after '%s'", term.field).text);
    term.op = signs[sign].op;
    if ((term.value_at = copy_word(parser, term.value, sizeof term.value)) == FAILED)
        return expected(parser, "a value");
    *LIST_PUSH(parser->query->terms) = term;
    return add_part(parser, QUERY_TERM, parser->query->terms.count - 1, 0);
}

static int32_t parse_or(struct parser *parser);

static int32_t parse_factor(struct parser *parser)
{
    const bool negated = take_word(parser, "not");
    if (!negated && !take_sign(parser, "("))
        return parse_term(parser);
    if (++parser->depth > NESTING_LIMIT) {
        error_set(parser->error, "the query nests deeper than the limit of %d", NESTING_LIMIT);
        return FAILED;
    }
    const int32_t part =
        negated ? add_part(parser, QUERY_NOT, parse_factor(parser), 0) : parse_or(parser);
    parser->depth--;
    if (part == FAILED || negated || take_sign(parser, ")"))
        return part;
    return expected(parser, "'and', 'or' or ')'");
}

static int32_t parse_and(struct parser *parser)
{
    int32_t part = parse_factor(parser);
    while (part != FAILED && take_word(parser, "and"))
        part = add_part(parser, QUERY_AND, part, parse_factor(parser));
    return part;
}

static int32_t parse_or(struct parser *parser)
{
    int32_t part = parse_and(parser);
    while (part != FAILED && take_word(parser, "or"))
        part = add_part(parser, QUERY_OR, part, parse_and(parser));
    return part;
}

bool query_parse(struct query *query, const char *text, int32_t *at, struct error *error)
{
    *query = (struct query){0};
    *at = 0;
    if (strlen(text) > LENGTH_LIMIT)
        return error_set(error, "the query is longer than the limit of %d bytes", LENGTH_LIMIT);
    struct parser parser = {query, text, text, 0, error};
    int32_t whole = parse_or(&parser);
    if (whole != FAILED && *parser.at)
        whole = expected(&parser, "'and' or 'or'");
    *at = (int32_t)(parser.at - text);
    return whole != FAILED;
}

void query_free(struct query *query)
{
    free(query->terms.items);
    free(query->parts.items);
    *query = (struct query){0};
}

static bool part_holds(const struct query *query, int32_t index,
                       bool (*term_holds)(void *, int32_t), void *context)
{
    const struct query_part *part = &query->parts.items[index];
    if (part->kind == QUERY_TERM)
        return term_holds(context, part->left);
    const bool left = part_holds(query, part->left, term_holds, context);
    if (part->kind == QUERY_NOT)
        return !left;
    if (left == (part->kind == QUERY_OR))
        return left;
    return part_holds(query, part->right, term_holds, context);
}

bool query_holds(const struct query *query, bool (*term_holds)(void *context, int32_t term),
                 void *context)
{
    return part_holds(query, query->parts.count - 1, term_holds, context);
}

bool condition_blame(const char *query, int32_t offset, struct error *error)
{
    const int32_t before = int_min(offset, 30);
    return error_set(error, "column %d: %s  (%s%.*s>>>%.30s)", offset + 1, error->text,
                     before < offset ? "..." : "", before, query + offset - before, query + offset);
}
