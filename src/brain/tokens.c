/* Cuts a text into tokens, and joins the lines that continue a statement. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "brain/syntax.h"
#include "core/text.h"

#define DIGITS "0123456789"

enum { TAB_WIDTH = 8, NARROWEST_TAB = 2, TEXT_LIMIT = 160 };

struct lexer {
    struct parser *parser;
    const char *at;
    int32_t line, column;
    LIST(struct token) tokens; /* of the statement in hand */
    LIST(const char *)
    margins; /* the starts of that statement's line and of those that it is under */
    int32_t indent, open_brackets;
    bool broken;
};

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}

struct line tokens_text(const struct token *first, const struct token *last)
{
    struct line line;
    char *end = line.text;
    for (const struct token *token = first; token <= last; token++) {
        const size_t length = strlen(token->text);
        if (length + 4 > (size_t)(line.text + sizeof line.text - end))
            break;
        end = stpcpy(end, token > first && token->spaced ? " " : "");
        end = stpcpy(end, token->kind == TOKEN_TEXT ? "\"" : "");
        end = stpcpy(stpcpy(end, token->text), token->kind == TOKEN_TEXT ? "\"" : "");
    }
    *end = '\0';
    return line;
}

static uint32_t advance(struct lexer *lexer)
{
    lexer->column++;
    return text_next_code(&lexer->at);
}

/* Word processors and phones put curly quotes for straight ones. */
static bool is_quote(uint32_t code)
{
    return code == '"' || code == 0x201c || code == 0x201d;
}

static const char *read_text(struct lexer *lexer, struct token *token, uint32_t opening)
{
    struct buffer text = {0};
    bool closed = false;
    while (!closed && *lexer->at != '\n' && *lexer->at) {
        uint32_t code = advance(lexer);
        closed = opening == '\'' ? code == opening : opening == '"' ? code == '"' : is_quote(code);
        if (code == '\\' && strchr("\"'\\", *lexer->at) && *lexer->at)
            code = advance(lexer);
        if (!closed)
            buffer_code(&text, code == '\t' ? ' ' : text_is_safe(code) ? code : '?');
    }
    token->kind = TOKEN_TEXT;
    token->text = arena_text(lexer->parser->arena, buffer_text(&text), (size_t)text.length);
    const bool long_text = text.length > TEXT_LIMIT;
    buffer_free(&text);
    return !closed     ? "expected a closing quote before the end of the line"
           : long_text ? "a quoted text has at most 160 bytes"
                       : NULL;
}

static size_t number_length(const char *text)
{
    size_t length = strspn(text, DIGITS ".");
    const size_t sign = text[length] && text[length + 1] && strchr("+-", text[length + 1]);
    if ((text[length] | 0x20) == 'e' && strspn(text + length + 1 + sign, DIGITS) > 0)
        length += 1 + sign + strspn(text + length + 1 + sign, DIGITS);
    return length;
}

/* Returns what is wrong with the token, or NULL. */
static const char *read_token(struct lexer *lexer, struct token *token)
{
    const char *start = lexer->at;
    const uint32_t code = advance(lexer);
    if (is_quote(code) || code == '\'')
        return read_text(lexer, token, code);
    size_t length = (size_t)(lexer->at - start);
    token->kind = TOKEN_SIGN;
    if (is_letter(*start)) {
        token->kind = TOKEN_NAME;
        while (is_letter(start[length]) || is_digit(start[length]))
            length++;
    } else if (is_digit(start[*start == '.'])) {
        token->kind = TOKEN_NUMBER;
        length = number_length(start);
    } else if ((strchr("<>=!+-", *start) && start[1] == '=') || strncmp(start, "//", 2) == 0) {
        length = 2;
    }
    token->text = arena_text(lexer->parser->arena, start, length);
    lexer->column += (int32_t)(start + length - lexer->at);
    lexer->at = start + length;
    if (token->kind == TOKEN_NAME && length > NAME_LIMIT)
        return "a name has at most 31 characters";
    if (token->kind == TOKEN_NUMBER &&
        (!fix_parse(token->text, &token->number) || token->number > VALUE_MOST))
        return "expected a number, of at most 1000000000";
    if (strncmp(start, "?[", 2) == 0)
        return "this looks like a terminal's colour code; save the brain as plain text";
    return code > 127 ? "outside quotes and comments, only ASCII can be written" : NULL;
}

static void end_statement(struct lexer *lexer)
{
    const int32_t count = lexer->tokens.count;
    if (count == 0)
        return;
    struct token *tokens = arena_new(lexer->parser->arena, (size_t)count + 1, sizeof *tokens);
    memcpy(tokens, lexer->tokens.items, (size_t)count * sizeof *tokens);
    const struct token *last = &tokens[count - 1];
    const int32_t width = (int32_t)strlen(last->text) + (last->kind == TOKEN_TEXT ? 2 : 0);
    tokens[count] = (struct token){TOKEN_END, "", 0, last->line, last->column + width, true};
    *LIST_PUSH(lexer->parser->lines) = (struct source_line){tokens, lexer->indent, lexer->broken};
    lexer->tokens.count = lexer->open_brackets = 0;
    lexer->broken = false;
}

/* Whether a line that starts with this token goes on with the statement before it. */
static bool continues(const struct lexer *lexer, const struct token *token, int32_t indent)
{
    if (lexer->tokens.count == 0)
        return false;
    if (indent <= lexer->indent)
        return lexer->open_brackets > 0 && token_is(token, ")");
    const struct token *last = &lexer->tokens.items[lexer->tokens.count - 1];
    const int32_t above = TABLE_FIND(statement_names, lexer->tokens.items[0].text);
    const int32_t own = token->kind == TOKEN_NAME ? TABLE_FIND(statement_names, token->text) : -1;
    const bool has_block = above <= STATEMENT_PICK || above == STATEMENT_CASE ||
                           above == STATEMENT_THEN || above == STATEMENT_ELSE ||
                           above == STATEMENT_CHART ||
                           (above >= STATEMENT_STATE && above <= STATEMENT_CHOOSE);
    const char next = lexer->at[strspn(lexer->at, " \t")];
    if (own == STATEMENT_ELSE)
        return !has_block || lexer->open_brackets > 0 || next == '"';
    if (has_block && token_is(token, "to") && next == '"')
        return true;
    if (has_block && own >= STATEMENT_STATE && own < STATEMENT_GAME && token_is(last, "%"))
        return false;
    if (own >= 0 && own <= STATEMENT_THEN)
        return false;
    return !has_block || lexer->open_brackets > 0 || token->kind == TOKEN_TEXT ||
           token_is(token, "and") || token_is(token, "or") || token_is(last, "and") ||
           token_is(last, "or") || (last->kind == TOKEN_SIGN && !strchr("):", last->text[0]));
}

/* A no-break space from another encoding has been lost as a letter, and still serves as a space. */
static bool skip_space(const char **at)
{
    const char *next = *at;
    const uint32_t code = (uint8_t)*next < 0x80 ? (uint8_t)*next++ : text_next_code(&next);
    const bool space = code == ' ' || code == '\t' || code == TEXT_BROKEN;
    *at = space ? next : *at;
    return space;
}

static int32_t indent_of(const char *line, int32_t tab)
{
    int32_t indent = 0;
    for (char c = *line; skip_space(&line); c = *line)
        indent = c == '\t' ? (indent / tab + 1) * tab : indent + 1;
    return indent;
}

/* Whether a line is indented further than another (1), as far (0) or less (-1). */
static int32_t compare_margins(struct lexer *lexer, const char *line, const char *other,
                               const struct token *token)
{
    const int32_t order = int_sign(indent_of(line, TAB_WIDTH) - indent_of(other, TAB_WIDTH));
    const bool tabbed = line[strspn(line, " ")] == '\t' || other[strspn(other, " ")] == '\t';
    for (int32_t tab = NARROWEST_TAB; tabbed && tab < TAB_WIDTH; tab++)
        if (int_sign(indent_of(line, tab) - indent_of(other, tab)) != order)
            mistake_at(lexer->parser->mistakes, token,
                       "tabs and spaces are mixed, so where this line belongs depends on a tab's "
                       "width; indent it as the lines above it are");
    return order;
}

static void begin_line(struct lexer *lexer, const char *line, const struct token *token)
{
    const int32_t indent = indent_of(line, TAB_WIDTH);
    const bool goes_on = continues(lexer, token, indent);
    while (lexer->margins.count > 0 &&
           compare_margins(lexer, line, lexer->margins.items[lexer->margins.count - 1], token) <
               0 &&
           !goes_on)
        lexer->margins.count--;
    if (goes_on)
        return;
    end_statement(lexer);
    lexer->indent = indent;
    if (lexer->margins.count == 0 ||
        indent > indent_of(lexer->margins.items[lexer->margins.count - 1], TAB_WIDTH))
        *LIST_PUSH(lexer->margins) = line; /* NOLINT(bugprone-sizeof-expression) */
}

static void read_line(struct lexer *lexer)
{
    const char *line = lexer->at;
    for (bool first = true, spaced = true;; first = spaced = false) {
        for (; skip_space(&lexer->at); spaced = true)
            lexer->column++;
        if (!*lexer->at || *lexer->at == '\n' || *lexer->at == '#')
            return;
        struct token token = {.line = lexer->line, .column = lexer->column, .spaced = spaced};
        const char *fault = read_token(lexer, &token);
        if (first)
            begin_line(lexer, line, &token);
        if (fault && !lexer->broken)
            mistake_at(lexer->parser->mistakes, &token, "%s", fault);
        lexer->broken |= fault != NULL;
        lexer->open_brackets += token_is(&token, "(") - token_is(&token, ")");
        *LIST_PUSH(lexer->tokens) = token;
    }
}

void tokens_read(struct parser *parser, const char *text)
{
    struct lexer lexer = {.parser = parser, .at = text};
    while (*lexer.at && !parser->mistakes->final) {
        lexer.line++;
        lexer.column = 1;
        read_line(&lexer);
        lexer.at += strcspn(lexer.at, "\n");
        lexer.at += *lexer.at != '\0';
    }
    end_statement(&lexer);
    free(lexer.tokens.items);
    free(lexer.margins.items);
}
