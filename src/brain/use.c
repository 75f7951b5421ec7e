/* `use`: one text is made of a brain's own and of all that it takes. That whole text is what gets
 * checked and recorded, so nothing else knows of other files. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "brain/syntax.h"
#include "core/file.h"
#include "core/text.h"

enum { FILE_LIMIT = 64 };

/* A statement at the left edge, with its block and the comments above it. */
struct piece {
    const struct statement *statement;
    const char *text;
    size_t length;
    int32_t line, file;
};

struct pieces {
    LIST(struct piece) all;
};

struct used_file {
    const char *name;     /* for messages; NULL for the brain's own */
    const char *path;     /* NULL for one that is in no file */
    const char *identity; /* the same however it was reached */
    const char *text;
    bool is_open; /* its own `use` lines are being followed */
};

struct gathering {
    const struct language *language;
    struct mistakes *mistakes;
    struct arena syntax;
    struct used_file files[FILE_LIMIT];
    int32_t file_count;
    size_t bytes;
};

struct text_source text_source_of(struct text_sources sources, int32_t whole_line)
{
    struct text_source source = {1, 1, NULL};
    for (int32_t i = 0; i < sources.count && sources.items[i].whole_line <= whole_line; i++)
        source = sources.items[i];
    return (struct text_source){whole_line, source.line + whole_line - source.whole_line,
                                source.file};
}

static const char *keep(struct gathering *gathering, const char *text)
{
    return arena_text(&gathering->mistakes->arena, text, strlen(text));
}

/* Mistakes are told as of this file from here on. */
static void turn_to(struct gathering *gathering, int32_t file)
{
    struct text_source *source = arena_new(&gathering->mistakes->arena, 1, sizeof *source);
    *source = (struct text_source){1, 1, gathering->files[file].name};
    gathering->mistakes->text = gathering->files[file].text;
    gathering->mistakes->sources = (struct text_sources){source, 1};
}

static bool same_name(const struct token *a, const struct token *b)
{
    return a && b && token_is(a, b->text);
}

static bool names_a_value(const struct statement *statement)
{
    return statement->kind == STATEMENT_LET ||
           (statement->kind >= STATEMENT_KNOB && statement->kind <= STATEMENT_TEAM);
}

/* A timer with no name of its own is known by its signal, or else by the chart that it runs. */
const struct token *timer_name(const struct statement *statement)
{
    const struct timing *timing = statement->timing;
    return statement->label.name                                          ? statement->label.name
           : statement->kind == STATEMENT_ON && timing->signals.count > 0 ? timing->signals.items[0]
           : timing->chart                                                ? timing->chart
                                                                          : statement->token;
}

static bool defines_again(const struct statement *a, const struct statement *b)
{
    if (a->timing && b->timing)
        return same_name(timer_name(a), timer_name(b)) &&
               (a->label.name || b->label.name || same_name(a->timing->chart, b->timing->chart));
    if (names_a_value(a) && names_a_value(b))
        return same_name(a->name, b->name);
    if (a->kind == STATEMENT_CHART && b->kind == STATEMENT_CHART)
        return same_name(a->name, b->name) &&
               (!a->modifier || !b->modifier || same_name(a->modifier, b->modifier));
    return a->kind == b->kind && a->kind >= STATEMENT_GAME && a->kind <= STATEMENT_KIND;
}

/* The file's own wins over what it takes, and a later `use` over an earlier. The winner stands
 * where the first stood, because timers run in the order of their lines. */
static void add_piece(struct pieces *pieces, struct piece piece, int32_t own_file)
{
    int32_t kept = 0;
    bool placed = false;
    for (int32_t i = 0; i < pieces->all.count; i++) {
        const struct piece other = pieces->all.items[i];
        const bool clash =
            other.file != piece.file && defines_again(other.statement, piece.statement);
        if (!clash || other.file == own_file)
            pieces->all.items[kept++] = other;
        else if (!placed)
            pieces->all.items[kept++] = piece;
        placed |= clash;
    }
    pieces->all.count = kept;
    if (!placed)
        *LIST_PUSH(pieces->all) = piece;
}

static void open_path(struct gathering *gathering, const char *from, const char *name,
                      struct used_file *file, struct error *error)
{
    const char *dot = strrchr(name, '.'), *slash = from ? strrchr(from, '/') : NULL;
    char folder[PATH_MAX], real[PATH_MAX];
    struct buffer path = {0}, text = {0};
    if (!from) {
        error_set(error, "this brain is in no file, so it can use only shipped ones");
        return;
    }
    buffer_printf(&path, "%.*s.", slash ? (int)(slash + 1 - from) : 0, from);
    const size_t length = realpath(path.data, folder) ? strlen(folder) : 0;
    path.length--;
    buffer_put(&path, name);
    const bool exists = realpath(path.data, real);
    const bool inside =
        *name != '/' && length > 0 &&
        (!exists || (strncmp(real, folder, length) == 0 && (real[length] == '/' || length == 1)));
    const bool ok = dot && strcasecmp(dot, ".brain") == 0 && inside && !file_is_stream(path.data)
                        ? text_read_file(path.data, BRAIN_BYTE_LIMIT, &text, error)
                        : error_set(error, "expected a .brain file in or below this file's folder");
    if (ok)
        *file =
            (struct used_file){keep(gathering, path.data), keep(gathering, path.data),
                               keep(gathering, real), keep(gathering, buffer_text(&text)), false};
    buffer_free(&path);
    buffer_free(&text);
}

static void open_shipped(struct gathering *gathering, const char *name, struct used_file *file,
                         struct error *error)
{
    struct guess guess = {.typed = name};
    const char *text = gathering->language->shipped_text(gathering->language->game, &guess);
    *file = (struct used_file){keep(gathering, name), NULL, keep(gathering, name), text, false};
    if (!text)
        error_unknown(error, "shipped brain", &guess);
}

static void gather_file(struct gathering *gathering, int32_t file, struct pieces *pieces);

static void take(struct gathering *gathering, int32_t from, const struct token *name,
                 struct pieces *pieces)
{
    struct used_file file = {0};
    struct error error;
    if (name->kind == TOKEN_TEXT)
        open_path(gathering, gathering->files[from].path, name->text, &file, &error);
    else
        open_shipped(gathering, name->text, &file, &error);
    if (!file.text) {
        mistake_at(gathering->mistakes, name, "%.190s", error.text);
        return;
    }
    for (int32_t i = 0; i < gathering->file_count; i++)
        if ((file.path ? strcmp : strcasecmp)(gathering->files[i].identity, file.identity) == 0) {
            if (gathering->files[i].is_open)
                mistake_at(gathering->mistakes, name, "'%.100s' uses this file in turn",
                           name->text);
            return;
        }
    if (gathering->file_count == FILE_LIMIT)
        mistake_past_limit(gathering->mistakes, name, FILE_LIMIT, "files");
    if ((gathering->bytes += strlen(file.text)) > BRAIN_BYTE_LIMIT)
        mistake_past_limit(gathering->mistakes, name, BRAIN_BYTE_LIMIT / 1024, "KiB in all");
    if (gathering->mistakes->final)
        return;
    struct pieces taken = {0};
    gathering->files[gathering->file_count] = file;
    gather_file(gathering, gathering->file_count++, &taken);
    turn_to(gathering, from);
    for (int32_t i = 0; i < taken.all.count; i++)
        if (taken.all.items[i].statement->kind != STATEMENT_MARKER)
            add_piece(pieces, taken.all.items[i], from);
    free(taken.all.items);
}

/* From `piece->text` up to the comments that lead in to `next_line`, or to the end. */
static void measure(struct piece *piece, int32_t next_line, int32_t *lines)
{
    const char *at = piece->text, *end = at;
    *lines = 0;
    for (int32_t line = piece->line; *at && line < next_line; line++) {
        const bool is_comment = *at == '#';
        at += strcspn(at, "\n");
        at += *at != '\0';
        if (!is_comment || next_line == INT32_MAX) {
            end = at;
            *lines = line + 1 - piece->line;
        }
    }
    piece->length = (size_t)(end - piece->text);
}

static void gather_file(struct gathering *gathering, int32_t file, struct pieces *pieces)
{
    struct parser parser = {.arena = &gathering->syntax, .mistakes = gathering->mistakes};
    struct piece piece = {.text = gathering->files[file].text, .line = 1, .file = file};
    turn_to(gathering, file);
    tokens_read(&parser, piece.text);
    piece.statement = parse_file(&parser);
    free(parser.lines.items);
    if (!statement_language(piece.statement,
                            (const struct language *const[]){gathering->language, NULL},
                            gathering->mistakes))
        return;
    gathering->files[file].is_open = true;
    for (int32_t lines; piece.statement && gathering->mistakes->errors == 0;) {
        const struct statement *next = piece.statement->next;
        measure(&piece, next ? next->token->line : INT32_MAX, &lines);
        if (piece.statement->kind == STATEMENT_USE)
            take(gathering, file, piece.statement->name, pieces);
        else
            add_piece(pieces, piece, file);
        piece = (struct piece){next, piece.text + piece.length, 0, piece.line + lines, file};
    }
    gathering->files[file].is_open = false;
}

static void join(struct gathering *gathering, const struct pieces *pieces)
{
    struct mistakes *mistakes = gathering->mistakes;
    struct text_source *sources =
        arena_new(&mistakes->arena, (size_t)pieces->all.count, sizeof *sources);
    struct buffer whole = {0};
    for (int32_t i = 0, line = 1; i < pieces->all.count; i++) {
        const struct piece *piece = &pieces->all.items[i];
        const int32_t start = whole.length;
        sources[i] = (struct text_source){line, piece->line, gathering->files[piece->file].name};
        buffer_add(&whole, piece->text, piece->length);
        if (piece->text[piece->length - 1] != '\n')
            buffer_char(&whole, '\n');
        for (const char *c = whole.data + start; *c; c++)
            line += *c == '\n';
    }
    mistakes->text = keep(gathering, buffer_text(&whole));
    mistakes->sources = (struct text_sources){sources, pieces->all.count};
    buffer_free(&whole);
}

void use_gather(const struct language *language, const char *path, struct mistakes *mistakes)
{
    char real[PATH_MAX];
    struct gathering gathering = {language, mistakes, .file_count = 1,
                                  .bytes = strlen(mistakes->text)};
    struct pieces pieces = {0};
    gathering.files[0] = (struct used_file){NULL, path, path && realpath(path, real) ? real : "",
                                            mistakes->text, false};
    gather_file(&gathering, 0, &pieces);
    if (mistakes->errors == 0)
        join(&gathering, &pieces);
    free(pieces.all.items);
    arena_free(&gathering.syntax);
}
