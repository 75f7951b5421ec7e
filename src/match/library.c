#include "match/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "match/imagine.h"
#include "match/pins.h"
#include "match/schedule.h"

struct library {
    struct library *next;
    const struct game *game;
    struct language language;
    LIST(const struct brain *) shipped;
    LIST(struct brain *) others;
};

static const char *name_of(const struct match *match, int32_t target)
{
    return setup_name(match->setup, target);
}

const char *library_text(const char *game, struct guess *name)
{
    for (const struct shipped_file *file = shipped_brains; file->game; file++) {
        const char *slash = strchr(file->name, '/'), *own = slash ? slash + 1 : file->name;
        if (strcmp(file->game, game) != 0)
            continue;
        if (strcasecmp(own, name->typed) == 0)
            return (const char *)file->text;
        guess_offer(name, own);
    }
    return NULL;
}

static struct library *library_of(const struct game *game)
{
    static struct library *first;
    struct library *library = first;
    while (library && library->game != game)
        library = library->next;
    if (library)
        return library;
    library = memory_new(1, sizeof *library);
    *library = (struct library){.next = first, .game = game};
    library->language = (struct language){game->name,
                                          {game->mind.vocabulary, &common_vocabulary},
                                          game->knobs,
                                          game->verbs,
                                          game->things,
                                          game->agent_fields,
                                          game->world_fields,
                                          name_of,
                                          game->corrections,
                                          game->rules.awaits != NULL,
                                          schedule_friend_memory,
                                          pins_bend_target,
                                          imagine_candidate,
                                          library_text};
    return first = library;
}

const struct language *library_language(const struct game *game)
{
    return &library_of(game)->language;
}

static void tell_first_error(const struct mistakes *mistakes, const char *file, struct error *error)
{
    const struct mistake *first = mistakes->all.items;
    while (first->is_warning)
        first++;
    struct buffer told = {0};
    mistake_put(&told, first, file);
    if (mistakes->errors > 1)
        buffer_printf(&told, "and %d more, which 'ponder check' lists\n", mistakes->errors - 1);
    error_set_lines(error, buffer_text(&told));
    buffer_free(&told);
}

static struct brain *read_text(const struct game *game, const char *name, const char *text,
                               const char *file, const char *path, struct error *error)
{
    struct mistakes mistakes = {0};
    const struct language *const languages[] = {library_language(game), NULL};
    struct brain *brain = brain_read(name, text, path, languages, &mistakes);
    if (!brain)
        tell_first_error(&mistakes, file, error);
    mistakes_free(&mistakes);
    return brain;
}

/* A mistake in one of these is a fault of the build. */
static const struct brain *must(const struct brain *brain, const struct error *error)
{
    if (brain)
        return brain;
    fprintf(stderr, "ponder: in a shipped brain: %s\n", error->text);
    abort();
}

/* The game's next brain that is no part, or NULL. With NULL it gives the first. */
static const struct shipped_file *next_file(const struct game *game,
                                            const struct shipped_file *file)
{
    for (file = file ? file + 1 : shipped_brains; file->game; file++)
        if (strcmp(file->game, game->name) == 0 && !strchr(file->name, '/'))
            return file;
    return NULL;
}

/* Each is read when it is first wanted, which keeps the first frame quick. */
const struct brain *library_shipped_at(const struct game *game, int32_t index)
{
    struct library *library = library_of(game);
    struct error error;
    if (index < library->shipped.count && library->shipped.items[index])
        return library->shipped.items[index];
    while (library->shipped.count <= index) /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        *LIST_PUSH(library->shipped) = NULL;
    const struct shipped_file *file = next_file(game, NULL);
    for (int32_t i = 0; file && i < index; i++)
        file = next_file(game, file);
    if (file)
        library->shipped.items[index] =
            must(read_text(game, file->name, (const char *)file->text, file->name, NULL, &error),
                 &error);
    return library->shipped.items[index];
}

const struct brain *const *library_shipped(const struct game *game)
{
    for (int32_t i = 0; library_shipped_at(game, i); i++)
        continue;
    return library_of(game)->shipped.items;
}

const struct brain *library_find(const struct game *game, const char *name, struct error *error)
{
    struct guess guess = {.typed = name};
    const struct shipped_file *file = NULL;
    for (int32_t i = 0; (file = next_file(game, file)); i++)
        if (strcasecmp(file->name, name) == 0)
            return library_shipped_at(game, i);
    while (error && (file = next_file(game, file)))
        guess_offer(&guess, file->name);
    if (error)
        error_unknown(error, "brain", &guess);
    return NULL;
}

const struct brain *library_find_marked(const struct game *game, const char *marker)
{
    const struct shipped_file *file = NULL;
    /* A marker is not taken by `use`, so only a text that holds it need be read. */
    for (int32_t i = 0; (file = next_file(game, file)); i++) {
        const struct brain *brain =
            strstr((const char *)file->text, marker) ? library_shipped_at(game, i) : NULL;
        if (brain && brain_has_marker(brain, marker))
            return brain;
    }
    return NULL;
}

static bool is_same(const struct brain *brain, const char *name, const char *text, const char *path)
{
    return !brain->fault && strcmp(brain->name, name) == 0 && strcmp(brain->text, text) == 0 &&
           strcmp(brain->path ? brain->path : "", path ? path : "") == 0;
}

static const struct brain *find_same(const struct game *game, const char *name, const char *text,
                                     const char *path)
{
    const struct library *library = library_of(game);
    const struct brain *shipped = library_find(game, name, NULL);
    if (shipped && is_same(shipped, name, text, path))
        return shipped;
    for (int32_t i = 0; i < library->others.count; i++)
        if (is_same(library->others.items[i], name, text, path))
            return library->others.items[i];
    return NULL;
}

const struct brain *library_add(const struct game *game, const char *name, const char *text,
                                const char *file, const char *path, struct error *error)
{
    const struct brain *same = find_same(game, name, text, path);
    struct brain *brain = same ? NULL : read_text(game, name, text, file, path, error);
    if (brain && !(same = find_same(game, name, brain->text, path))) {
        /* NOLINTNEXTLINE(bugprone-sizeof-expression) */
        return *LIST_PUSH(library_of(game)->others) = brain;
    }
    brain_free(brain);
    return same;
}

const struct brain *library_add_made(const struct game *game, const char *name, const char *text,
                                     struct error *error)
{
    enum { MADE_LIMIT = 2000 };
    if (library_of(game)->others.count < MADE_LIMIT)
        return library_add(game, name, text, name, NULL, error);
    error_set(error, "more than %d brains", MADE_LIMIT);
    return find_same(game, name, text, NULL);
}

/* NULL if even these lines have a mistake. */
static struct brain *read_heading(const struct game *game, const char *name, const char *text)
{
    static const char *const kept[] = {"side", "body", "marker", "called", NULL};
    struct buffer heading = {0};
    struct error ignored;
    buffer_printf(&heading, "game %s\n", game->name);
    for (const char *line = text; *line; line += strcspn(line, "\n") + 1)
        if (TABLE_FIND(kept, line_of("%.*s", (int)strcspn(line, " \t\n"), line).text) >= 0)
            buffer_add(&heading, line, strcspn(line, "\n") + 1);
    struct brain *brain = read_text(game, name, heading.data, name, NULL, &ignored);
    buffer_free(&heading);
    return brain;
}

const struct brain *library_stand_in(const struct game *game, const char *name, const char *text,
                                     const struct error *fault)
{
    struct error error;
    const struct brain *model =
        library_find(game, library_find(game, name, NULL) ? name : "starter", &error);
    struct brain *brain = read_text(game, name, must(model, &error)->text, name, NULL, &error);
    struct brain *heading = read_heading(game, name, text);
    struct arena *arena = &brain->arena;
    brain->text = brain->own_text = arena_text(arena, text, strlen(text));
    brain->fault = arena_text(arena, fault->text, strcspn(fault->text, "\n"));
    brain->sides = SIDE_EITHER;
    if (heading) {
        brain->body = heading->body;
        brain->noun = arena_text(arena, heading->noun, strlen(heading->noun));
        brain->marker =
            heading->marker ? arena_text(arena, heading->marker, strlen(heading->marker)) : NULL;
    }
    brain_free(heading);
    return *LIST_PUSH(library_of(game)->others) = brain; /* NOLINT(bugprone-sizeof-expression) */
}

struct word library_name_of_path(const char *path)
{
    const char *slash = strrchr(path, '/'), *base = slash ? slash + 1 : path;
    const char *dot = strrchr(base, '.');
    const int32_t length = (int32_t)(dot && dot > base ? (size_t)(dot - base) : strlen(base));
    /* It leaves room for the "#2" that tells namesakes apart. */
    struct word name = word_of(line_of("%.*s", int_min(length, NAME_LIMIT - 4), base).text);
    text_make_safe(name.text);
    for (char *c = name.text; (c = strpbrk(c, "#\t"));)
        *c = '_';
    const char *trimmed = text_trim(name.text);
    return word_of(*trimmed ? trimmed : "brain");
}

const struct brain *library_read_file(const struct game *game, const char *path,
                                      struct error *error)
{
    struct buffer text = {0};
    const struct brain *brain = NULL;
    if (text_read_file(path, BRAIN_BYTE_LIMIT, &text, error))
        brain = library_add(game, library_name_of_path(path).text, buffer_text(&text), path, path,
                            error);
    buffer_free(&text);
    return brain;
}

void library_forget(const struct game *game)
{
    struct library *library = library_of(game);
    while (library->others.count > 0)
        brain_free(library->others.items[--library->others.count]);
}
