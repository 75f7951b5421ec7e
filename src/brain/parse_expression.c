/* Expressions, with Python's operators and their order. */
#include "brain/syntax.h"

enum { ARGUMENT_LIMIT = 16, HEIGHT_LIMIT = 256 };

enum level { LEVEL_OR, LEVEL_AND, LEVEL_NOT, LEVEL_COMPARE, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_SIGN };

static const char *const operators[][7] = {
    [LEVEL_OR] = {"or"},       [LEVEL_AND] = {"and"},
    [LEVEL_NOT] = {"not"},     [LEVEL_COMPARE] = {"<", "<=", ">", ">=", "==", "!="},
    [LEVEL_SUM] = {"+", "-"},  [LEVEL_PRODUCT] = {"*", "/", "//", "%"},
    [LEVEL_SIGN] = {"-", "+"},
};

static const char *const reserved[] = {"and", "or", "not", "if", "else", "for", "in", "as", NULL};

bool parser_accept(struct parser *parser, const char *text)
{
    const bool found = !parser->failed && token_is(parser->next, text);
    if (found)
        parser->next++;
    return found;
}

void parser_expected(struct parser *parser, const char *what)
{
    const struct token *token = parser->next;
    if (!parser->failed && token->kind == TOKEN_END)
        mistake_at(parser->mistakes, token, "expected %s before the end of the line", what);
    else if (!parser->failed && token->kind == TOKEN_TEXT)
        mistake_at(parser->mistakes, token, "expected %s, not a quoted text", what);
    else if (!parser->failed)
        mistake_at(parser->mistakes, token, "expected %s, not '%s'%s", what, token->text,
                   token_is(token, "=") ? "; to compare, write '=='" : "");
    parser->failed = true;
}

bool parser_expect(struct parser *parser, const char *text)
{
    if (!parser_accept(parser, text))
        parser_expected(parser, line_of("'%s'", text).text);
    return !parser->failed;
}

const struct token *parse_name(struct parser *parser, const char *what)
{
    if (!parser->failed && parser->next->kind == TOKEN_NAME &&
        TABLE_FIND(reserved, parser->next->text) < 0)
        return parser->next++;
    parser_expected(parser, what);
    return NULL;
}

static bool accept_before_text(struct parser *parser, const char *word)
{
    return token_is(parser->next, word) && parser->next[1].kind == TOKEN_TEXT &&
           parser_accept(parser, word);
}

struct label parse_label(struct parser *parser)
{
    struct label label = {0};
    for (int32_t turn = 0; turn < 4 && !parser->failed; turn++)
        if (!label.text && parser->next->kind == TOKEN_TEXT)
            label.text = parser->next++;
        else if (!label.name && parser_accept(parser, "as"))
            label.name = parse_name(parser, "a name");
        else if (label.text && !label.otherwise && accept_before_text(parser, "else"))
            label.otherwise = parser->next++;
        else if (!label.aim && accept_before_text(parser, "to"))
            label.aim = parser->next++;
    return label;
}

/* It reaches from `first` to the last token that was read. Any of its parts may be NULL. */
static struct syntax *make(struct parser *parser, enum syntax_kind kind, const struct token *token,
                           const struct token *first, struct syntax *const *parts, int32_t count)
{
    if (parser->failed)
        return NULL;
    struct syntax *syntax = arena_new(parser->arena, 1, sizeof *syntax);
    *syntax = (struct syntax){
        .kind = kind, .token = token, .first = first, .last = parser->next - 1, .count = count};
    if (count > 0) /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
        syntax->parts = arena_new(parser->arena, (size_t)count, sizeof *syntax->parts);
    for (int32_t i = 0; i < count; i++) {
        syntax->parts[i] = parts[i];
        syntax->height = int_max(syntax->height, parts[i] ? parts[i]->height + 1 : 0);
    }
    if (syntax->height <= HEIGHT_LIMIT)
        return syntax;
    mistake_past_limit(parser->mistakes, token, HEIGHT_LIMIT, "operations in a row");
    parser->failed = true;
    return NULL;
}

static bool descend(struct parser *parser)
{
    if (++parser->brackets > BRAIN_DEPTH_LIMIT) {
        mistake_past_limit(parser->mistakes, parser->next, BRAIN_DEPTH_LIMIT, "levels of nesting");
        parser->failed = true;
    }
    return !parser->failed;
}

/* After "NAME(EACH for". */
static struct syntax *parse_fold(struct parser *parser, const struct token *name,
                                 struct syntax *each)
{
    struct syntax *parts[3] = {each};
    const struct token *variable = parse_name(parser, "a name for each candidate");
    parser_expect(parser, "in");
    parts[1] = parse_condition(parser, false);
    if (parser_accept(parser, "if"))
        parts[2] = parse_condition(parser, false);
    parser_expect(parser, ")");
    struct syntax *fold = make(parser, SYNTAX_FOLD, name, name, parts, COUNT(parts));
    if (fold)
        fold->variable = variable;
    return fold;
}

/* After a name. `subject` is what stood before a dot, or NULL. */
static struct syntax *parse_call(struct parser *parser, const struct token *name,
                                 struct syntax *subject)
{
    struct syntax *args[ARGUMENT_LIMIT] = {subject};
    int32_t count = subject != NULL;
    const bool bracketed = parser_accept(parser, "(");
    while (bracketed && !parser->failed && !parser_accept(parser, ")")) {
        const struct token *keyword = NULL;
        if (parser->next->kind == TOKEN_NAME && token_is(parser->next + 1, "=")) {
            keyword = parser->next;
            parser->next += 2;
        }
        struct syntax *arg = parse_expression(parser);
        if (!arg)
            return NULL;
        if (count == 0 && parser_accept(parser, "for"))
            return parse_fold(parser, name, arg);
        arg->keyword = keyword;
        args[count++] = arg;
        if (!token_is(parser->next, ")") &&
            (count == ARGUMENT_LIMIT || !parser_accept(parser, ",")))
            parser_expected(parser, count == ARGUMENT_LIMIT ? "')'" : "',' or ')'");
    }
    struct syntax *call = make(parser, bracketed || subject ? SYNTAX_CALL : SYNTAX_ATOM, name,
                               subject ? subject->first : name, args, count);
    if (call)
        call->dotted = subject;
    return call;
}

static struct syntax *parse_level(struct parser *parser, enum level level, bool labelled);
static struct syntax *parse_choice(struct parser *parser, bool labelled);

/* Whether the '%' before this token has no second operand, and so means per cent. */
static bool is_no_operand(const struct token *token)
{
    if (token->kind == TOKEN_NAME)
        return TABLE_FIND(reserved, token->text) >= 0 ||
               ((token_is(token, "from") || token_is(token, "to")) &&
                token[1].kind == TOKEN_NUMBER);
    return token->kind != TOKEN_NUMBER && !token_is(token, "(");
}

/* In `80% - 0.1` the spaces show that the sign is no part of a second operand. */
static bool is_per_cent(const struct token *sign)
{
    if (!token_is(sign, "%"))
        return false;
    const bool sum_follows = token_is(sign + 1, "-") || token_is(sign + 1, "+");
    return sum_follows ? !sign->spaced && sign[1].spaced == sign[2].spaced
                       : is_no_operand(sign + 1);
}

static struct syntax *parse_literal(struct parser *parser)
{
    const struct token *token = parser->next++;
    if (token->kind != TOKEN_NUMBER || !is_per_cent(parser->next))
        return make(parser, SYNTAX_ATOM, token, token, NULL, 0);
    struct token *share = arena_copy(parser->arena, token, 1, sizeof *token);
    share->number = (token->number + 50) / 100;
    parser->next++;
    return make(parser, SYNTAX_ATOM, share, token, NULL, 0);
}

static struct syntax *parse_primary(struct parser *parser, bool labelled)
{
    const struct token *token = parser->next;
    struct syntax *syntax = NULL;
    if (parser_accept(parser, "(")) {
        syntax = parse_choice(parser, labelled);
        if (parser_expect(parser, ")") && syntax) {
            syntax->first = token;
            syntax->last = parser->next - 1;
        }
    } else if (!parser->failed && (token->kind == TOKEN_NUMBER || token->kind == TOKEN_TEXT)) {
        syntax = parse_literal(parser);
    } else if (parse_name(parser, "a value")) {
        syntax = parse_call(parser, token, NULL);
    }
    while (syntax && parser_accept(parser, ".")) {
        const struct token *name = parse_name(parser, "a field's name");
        syntax = parse_call(parser, name, syntax);
    }
    return parser->failed ? NULL : syntax;
}

static const struct token *accept_operator(struct parser *parser, enum level level)
{
    const struct token *token = parser->next;
    for (const char *const *text = operators[level]; token->kind != TOKEN_END && *text; text++)
        if (parser_accept(parser, *text))
            return token;
    return NULL;
}

static struct syntax *parse_prefixed(struct parser *parser, enum level level, bool labelled)
{
    const struct token *sign = accept_operator(parser, level);
    if (!sign)
        return level == LEVEL_SIGN ? parse_primary(parser, labelled)
                                   : parse_level(parser, LEVEL_COMPARE, labelled);
    struct syntax *operand = descend(parser) ? parse_prefixed(parser, level, labelled) : NULL;
    parser->brackets--;
    return make(parser, SYNTAX_OPERATOR, sign, sign, &operand, 1);
}

static struct syntax *parse_level(struct parser *parser, enum level level, bool labelled)
{
    if (level == LEVEL_NOT || level == LEVEL_SIGN) {
        struct syntax *syntax = parse_prefixed(parser, level, labelled);
        const bool may_label = syntax && labelled && level == LEVEL_NOT;
        if (may_label && !syntax->label.text && !syntax->label.name)
            syntax->label = parse_label(parser);
        return syntax;
    }
    const enum level tighter = (enum level)(level + 1);
    const struct token *first = parser->next, *sign;
    struct syntax *parts[2] = {parse_level(parser, tighter, labelled)};
    for (int32_t count = 0; (sign = accept_operator(parser, level)); count++) {
        if (level == LEVEL_COMPARE && count > 0) {
            mistake_at(parser->mistakes, sign, "compare two at a time, as in 'a < b and b < c'");
            parser->failed = true;
        }
        parts[1] = parse_level(parser, tighter, labelled && level < LEVEL_NOT);
        parts[0] = make(parser, SYNTAX_OPERATOR, sign, first, parts, 2);
    }
    return parser->failed ? NULL : parts[0];
}

struct syntax *parse_condition(struct parser *parser, bool labelled)
{
    struct syntax *syntax = descend(parser) ? parse_level(parser, LEVEL_OR, labelled) : NULL;
    parser->brackets--;
    return syntax;
}

static struct syntax *parse_choice(struct parser *parser, bool labelled)
{
    const struct token *first = parser->next;
    struct syntax *parts[3] = {NULL, parse_condition(parser, labelled)};
    if (!parser_accept(parser, "if"))
        return parts[1];
    const struct token *word = parser->next - 1;
    parts[0] = parse_condition(parser, false);
    parser_expect(parser, "else");
    parts[2] = descend(parser) ? parse_expression(parser) : NULL;
    parser->brackets--;
    return make(parser, SYNTAX_CHOICE, word, first, parts, COUNT(parts));
}

struct syntax *parse_expression(struct parser *parser)
{
    return parse_choice(parser, false);
}
