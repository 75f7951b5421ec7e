#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "brain/syntax.h"
#include "core/text.h"

enum { MISTAKE_LIMIT = 100, SHOWN_BEFORE = 70, SHOWN_AFTER = 50 };

static void add(struct mistakes *mistakes, const struct token *token, bool is_warning,
                const char *format, va_list args) PRINTF_LIKE(4, 0);

static void add(struct mistakes *mistakes, const struct token *token, bool is_warning,
                const char *format, va_list args)
{
    const struct text_source source = text_source_of(mistakes->sources, token->line);
    struct mistake mistake = {source.line, token->column,  is_warning, {""},
                              source.file, mistakes->text, token->line};
    int32_t place = 0;
    for (int32_t i = 0; i < mistakes->all.count; i++) {
        const struct mistake *other = &mistakes->all.items[i];
        if (other->whole_line == token->line && other->column == mistake.column)
            return;
        place += other->whole_line < token->line ||
                 (other->whole_line == token->line && other->column < mistake.column);
    }
    /* A brain need not use all that it takes. */
    if (mistakes->final || (is_warning && (source.file || mistakes->all.count >= MISTAKE_LIMIT)))
        return;
    for (int32_t line = 1; line < token->line && strchr(mistake.source, '\n'); line++)
        mistake.source = strchr(mistake.source, '\n') + 1;
    vsnprintf(mistake.message.text, sizeof mistake.message.text, format, args);
    text_make_safe(mistake.message.text);
    mistakes->errors += !is_warning;
    mistakes->final = mistakes->errors == MISTAKE_LIMIT;
    for (struct mistake *moved = LIST_PUSH(mistakes->all); moved > mistakes->all.items + place;
         moved--)
        moved[0] = moved[-1];
    mistakes->all.items[place] = mistake;
}

void mistake_at(struct mistakes *mistakes, const struct token *token, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(mistakes, token, false, format, args);
    va_end(args);
}

void mistake_warn(struct mistakes *mistakes, const struct token *token, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add(mistakes, token, true, format, args);
    va_end(args);
}

void mistake_unknown(struct mistakes *mistakes, const struct token *token, const char *what,
                     const struct guess *guess)
{
    struct error error;
    error_unknown(&error, what, guess);
    mistake_at(mistakes, token, "%.190s", error.text);
}

void mistake_past_limit(struct mistakes *mistakes, const struct token *token, int32_t limit,
                        const char *what)
{
    mistake_at(mistakes, token, "this passes the limit of %d %s", limit, what);
    mistakes->final = true;
}

void mistake_put(struct buffer *out, const struct mistake *mistake, const char *file)
{
    const char *text = mistake->source;
    struct error head;
    error_set(&head, "%s:%d:%d: %s%s", mistake->file ? mistake->file : file, mistake->line,
              mistake->column, mistake->is_warning ? "warning: " : "", mistake->message.text);

    struct buffer caret = {0};
    buffer_printf(out, "%s\n", head.text);
    for (int32_t column = 1; *text && *text != '\n' && column < mistake->column + SHOWN_AFTER;
         column++) {
        const uint32_t code = text_next_code(&text);
        if (column < mistake->column - SHOWN_BEFORE)
            continue;
        buffer_code(out, code == '\t' || text_is_safe(code) ? code : '?');
        if (column < mistake->column)
            buffer_char(&caret, code == '\t' ? '\t' : ' ');
    }
    buffer_printf(out, "\n%s^\n", buffer_text(&caret));
    buffer_free(&caret);
}

void mistakes_free(struct mistakes *mistakes)
{
    free(mistakes->all.items);
    arena_free(&mistakes->arena);
    *mistakes = (struct mistakes){0};
}
