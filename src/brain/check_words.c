/* The texts from which sentences are made, and the quoted words that variables hold. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "brain/check.h"

enum { GAP_LIMIT = 8 };

/* Its mistakes are told at the quoted text. */
static const struct expression *check_gap(struct checker *checker, const struct token *text,
                                          const char *source)
{
    struct mistakes own = {.text = source};
    struct parser parser = {.arena = checker->syntax_arena, .mistakes = &own};
    const struct expression *value = expression_unknown();
    tokens_read(&parser, source);
    if (parser.lines.count == 0)
        mistake_at(checker->mistakes, text, "expected an expression between { and }");
    for (int32_t i = 0; i < parser.lines.count; i++) {
        struct token *token = (struct token *)(parser.next = parser.lines.items[i].tokens);
        for (bool more = true; more; more = token++->kind != TOKEN_END) {
            token->line = text->line;
            token->column += text->column + (int32_t)(strstr(text->text, source) - text->text);
        }
        const struct syntax *syntax = parse_expression(&parser);
        if (parser.next->kind != TOKEN_END)
            parser_expected(&parser, "'}'");
        if (own.errors > 0)
            mistake_at(checker->mistakes, text, "in {%.40s}: %.140s", source,
                       own.all.items[0].message.text);
        else
            value = check_expression(checker, syntax, NULL);
    }
    free(parser.lines.items);
    mistakes_free(&own);
    return value;
}

/* How a gap reads in a chart, where nobody has filled it: `me.target` is "its target", and a let
 * that holds words reads as its name. */
static struct line gap_unfilled(const char *source, const struct expression *value)
{
    const enum value_kind kind = value->form.kind;
    const bool is_thing = kind == VALUE_AGENT || kind == VALUE_PLACE || kind == VALUE_CANDIDATE;
    if (strpbrk(source, " (") || !(is_thing || value->is_let))
        return line_of("{%s}", source);
    if (value->kind == EXPRESSION_ME)
        return line_of("itself");
    const bool is_own = strncasecmp(source, "me.", 3) == 0;
    struct line words = line_of("%s", is_own ? "its " : is_thing ? "the " : "");
    for (const char *c = is_own ? source + 3 : source; *c; c++)
        if (*c == '.')
            line_add(&words, "'s ");
        else
            line_char(&words, (char)(*c == '_' ? ' ' : *c));
    return words;
}

const struct phrase *check_phrase(struct checker *checker, const struct token *text)
{
    if (!text)
        return NULL;
    const struct expression *values[GAP_LIMIT];
    const int32_t draws = checker->draws;
    struct line gapped = {""}, plain = {""};
    int32_t count = 0;
    for (const char *c = text->text; *c; c++) {
        const char *end = *c == '{' ? strchr(c, '}') : NULL;
        if (*c != '{' || c[1] == '{') {
            c += (*c == '{' || *c == '}') && c[1] == *c;
            line_char(&gapped, *c);
            line_char(&plain, *c);
        } else if (!end || count == GAP_LIMIT) {
            mistake_at(checker->mistakes, text,
                       end ? "a text fills in at most 8 values"
                           : "expected '}' to close the '{'; for a brace itself, write '{{'");
        } else {
            const struct line source = line_of("%.*s", (int)(end - c - 1), c + 1);
            values[count++] = check_gap(checker, text, source.text);
            line_char(&gapped, PHRASE_GAP);
            line_add(&plain, "%s", gap_unfilled(source.text, values[count - 1]).text);
            c = end;
        }
    }
    trim_broken_end(gapped.text);
    trim_broken_end(plain.text);
    checker->draws = draws; /* words change no dice */
    struct phrase *phrase = arena_new(&checker->brain->arena, 1, sizeof *phrase);
    *phrase = (struct phrase){check_keep(checker, gapped.text), check_keep(checker, plain.text),
                              /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
                              arena_copy(&checker->brain->arena, values, count, sizeof *values)};
    return phrase;
}

static bool is_variable(struct checker *checker, const struct token *token)
{
    const struct declaration *declared =
        token->kind == TOKEN_NAME ? check_find(checker, token->text, false) : NULL;
    return declared && (declared->statement->kind == STATEMENT_VAR ||
                        declared->statement->kind == STATEMENT_TEAM);
}

static void warn_if_lone(struct checker *checker, const struct parser *parser,
                         const struct token *word)
{
    struct guess guess = {.typed = word->text};
    if (!*word->text || !brain_text_of(checker->brain, value_of_text(word->text)) ||
        TABLE_FIND(checker->language->vocabularies[OWN_WORDS]->kinds, word->text) >= 0)
        return;
    for (int32_t i = 0; i < parser->lines.count; i++)
        for (const struct token *other = parser->lines.items[i].tokens; other->kind != TOKEN_END;
             other++)
            if (other != word && other->kind == TOKEN_TEXT &&
                strcasecmp(other->text, word->text) == 0)
                return;
    for (int32_t i = 0; i < checker->brain->texts.count; i++)
        if (strcasecmp(checker->brain->texts.items[i], word->text) != 0)
            guess_offer(&guess, checker->brain->texts.items[i]);
    mistake_warn(checker->mistakes, word,
                 guess_is_near(&guess) ? "\"%.60s\" appears nowhere else; did you mean \"%.60s\"?"
                                       : "\"%.60s\" appears nowhere else%.0s",
                 word->text, guess.best);
}

void check_lone_words(struct checker *checker, const struct parser *parser)
{
    enum { CHECKED_LIMIT = 4 * BRAIN_VARIABLE_LIMIT };
    for (int32_t i = 0, checked = 0; i < parser->lines.count && checked < CHECKED_LIMIT; i++) {
        const struct token *first = parser->lines.items[i].tokens;
        for (const struct token *sign = first + 1; sign->kind != TOKEN_END; sign++) {
            const bool joins = token_is(sign, "==") || token_is(sign, "!=") ||
                               (token_is(sign, "=") && token_is(first, "set"));
            for (int32_t way = -1; joins && way <= 1; way += 2)
                if (sign[way].kind == TOKEN_TEXT && is_variable(checker, sign - way) &&
                    checked++ < CHECKED_LIMIT)
                    warn_if_lone(checker, parser, sign + way);
        }
    }
}
