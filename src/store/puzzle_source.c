#include "store/puzzle_source.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/file.h"
#include "core/text.h"
#include "store/file_kind.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/store.h"

static bool fetch(const struct game *const *games, const char *name, struct buffer *path,
                  struct buffer *text, struct error *error)
{
    struct guess guess = {.typed = name};
    for (const struct shipped_file *file = shipped_puzzles; file->game; file++) {
        guess_offer(&guess, file->name);
        if (strcasecmp(file->name, name) != 0)
            continue;
        buffer_put(path, file->name);
        buffer_put(text, (const char *)file->text);
        return true;
    }
    if (file_is_named(name))
        buffer_put(path, name);
    else if (!store_path(path, line_of("saved/%s.puzzle", name).text, error) ||
             file_is_vacant(path->data)) {
        error_unknown(error, "puzzle", &guess);
        error->usage = true;
        return false;
    }
    return text_read_file(path->data, PUZZLE_BYTE_LIMIT, text, error) &&
           (puzzle_starts(buffer_text(text)) || !file_kind_redirect(games, path->data, error));
}

bool puzzle_open(struct puzzle *puzzle, const struct game *const *games, const char *name,
                 interrupter *stop, struct error *error)
{
    struct buffer path = {0}, text = {0};
    *puzzle = (struct puzzle){0};
    if (!name)
        buffer_printf(&path, "daily-%s", scores_today().text);
    const bool ok = (name ? fetch(games, name, &path, &text, error)
                          : puzzle_of_day(games, scores_today().text, &text, error)) &&
                    puzzle_parse(puzzle, games, path.data, buffer_text(&text), stop, error);
    puzzle->recording.name = "the puzzle";
    buffer_free(&path);
    buffer_free(&text);
    return ok;
}

static int easiest_first(const void *a, const void *b)
{
    const struct puzzle_terms *first = a, *second = b;
    return first->level != second->level ? first->level - second->level
                                         : strcmp(first->name.text, second->name.text);
}

/* One that is broken is listed too, so that opening it shows the mistake. */
static void add_saved(struct puzzle_list *list, const struct buffer *progress)
{
    struct stored_list saved = store_list_puzzles();
    for (int32_t i = 0; i < saved.all.count; i++) {
        const struct stored *file = &saved.all.items[i];
        struct listed_puzzle *listed = LIST_PUSH(list->all);
        struct buffer text = {0};
        struct error ignored;
        *listed = (struct listed_puzzle){.name = file->name, .game = file->game, .own = true};
        text_make_safe(listed->name.text);
        text_read_file(file->path.data, PUZZLE_BYTE_LIMIT, &text, &ignored);
        puzzle_read_terms(&listed->terms, file->path.data, buffer_text(&text), &ignored);
        listed->solved = progress_has(progress, FEAT_SOLVED, listed->terms.name.text);
        buffer_free(&text);
    }
    store_list_free(&saved);
}

struct puzzle_list puzzle_list_all(void)
{
    struct puzzle_list list = {0};
    struct buffer progress = progress_read();
    struct error ignored;
    for (const struct shipped_file *file = shipped_puzzles; file->game; file++) {
        struct listed_puzzle *listed = LIST_PUSH(list.all);
        *listed =
            (struct listed_puzzle){.name = line_of("%s", file->name), .game = word_of(file->game)};
        puzzle_read_terms(&listed->terms, file->name, (const char *)file->text, &ignored);
        listed->solved = progress_has(&progress, FEAT_SOLVED, file->name);
    }
    if (list.all.count > 0)
        qsort(list.all.items, (size_t)list.all.count, sizeof *list.all.items, easiest_first);
    add_saved(&list, &progress);
    buffer_free(&progress);
    return list;
}
