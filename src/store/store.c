#include "store/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/file.h"
#include "core/text.h"
#include "future/puzzle.h"
#include "replay/own_work.h"
#include "replay/recording_read.h"

#define SUFFIX ".ponder"

static bool put_folder(struct buffer *path, struct error *error)
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state == '/') {
        buffer_printf(path, "%s/ponder", state);
        return true;
    }
    const struct passwd *user = home && *home ? NULL : getpwuid(getuid());
    if (!user && !(home && *home))
        return error_set(error, "there is no home folder");
    buffer_printf(path, "%s/.local/state/ponder", user ? user->pw_dir : home);
    return true;
}

bool store_path(struct buffer *path, const char *name, struct error *error)
{
    if (!put_folder(path, error))
        return false;
    buffer_printf(path, "/%s", name);
    return true;
}

bool store_prepare(struct buffer *path, const char *name, struct error *error)
{
    if (!store_path(path, name, error))
        return false;
    char *slash = strrchr(path->data, '/');
    *slash = '\0';
    const bool made = file_make_folder(path->data, error);
    *slash = '/';
    return made;
}

/* Returns 0 or an errno. */
static int append(int file, const char *magic, const char *line)
{
    flock(file, LOCK_EX);
    const off_t size = lseek(file, 0, SEEK_END);
    char last = '\0';
    if (size > 0 && pread(file, &last, 1, size - 1) != 1)
        return errno;
    struct buffer text = {0};
    buffer_printf(&text, "%s%s%s\n", size == 0 ? magic : "", last == '\n' ? "" : "\n", line);
    const int failure = file_write(file, &text) ? 0 : errno;
    buffer_free(&text);
    return failure && ftruncate(file, size) != 0 ? errno : failure;
}

bool store_append(const char *name, const char *magic, const char *line, struct error *error)
{
    struct buffer path = {0};
    bool ok = store_prepare(&path, name, error);
    if (ok) {
        const int file = open(path.data, O_RDWR | O_CREAT | O_APPEND, 0666);
        const int failure = file < 0 ? errno : append(file, magic, line);
        ok = !failure || error_at(error, path.data, 0, "%s", strerror(failure));
        if (file >= 0)
            close(file);
    }
    buffer_free(&path);
    return ok;
}

bool store_named_path(struct buffer *path, const char *name, bool puzzle, struct error *error)
{
    int32_t length = 0;
    bool plain = true;
    for (const char *rest = name; *rest; length++) {
        const uint32_t code = text_next_code(&rest);
        plain &= code < 0x80 ? strchr(TEXT_PLAIN_NAME, (int)code) != NULL : text_is_safe(code);
    }
    if (length == 0 || !plain || length > STORE_NAME_LIMIT)
        return error_set(error, "a name has 1 to %d letters, digits, '-' and '_'",
                         STORE_NAME_LIMIT);
    return store_prepare(path, line_of(puzzle ? "saved/%s.puzzle" : "saved/%s" SUFFIX, name).text,
                         error);
}

static struct word head_value(const char *head, const char *key)
{
    const struct line start = line_of("\n%s ", key);
    const char *found = strstr(head, start.text);
    const char *value = found ? found + strlen(start.text) : "";
    struct line line = line_of("%.*s", (int)strcspn(value, "\r\n"), value);
    text_make_safe(line.text);
    return word_of(strrchr(line.text, '/') ? strrchr(line.text, '/') + 1 : line.text);
}

/* Decodes some bytes of a file, as far as they are text. */
static void read_part(int file, off_t from, size_t length, const char *mark, struct buffer *text)
{
    char bytes[8192];
    struct error ignored;
    const size_t marked = strlen(mark);
    memcpy(bytes, mark, marked + 1);
    const ssize_t got = pread(file, bytes + marked, length, from);
    text_decode("", bytes, marked + (size_t)fix_max(0, got), text, &ignored);
}

static void read_tail(struct stored *stored, int file)
{
    enum { TAIL = 4096 };
    char mark[3] = "";
    struct buffer tail = {0};
    /* The middle of a file in UTF-16 does not say that it is. */
    if (pread(file, mark, 2, 0) != 2 || (uint8_t)mark[0] < 0xfe)
        mark[0] = '\0';
    read_part(file, (off_t)fix_max(2, stored->size - TAIL), TAIL, mark, &tail);
    char *rest = tail.data;
    for (char *line = rest ? text_next_line(&rest) : NULL;
         line && (line = text_next_line(&rest));) {
        const long tick = strtol(line, &line, 10);
        stored->ticks = int_max(stored->ticks, (int32_t)fix_clamp(tick, 0, TICK_LIMIT));
        if (strncmp(line, " :end ", 6) == 0 || strncmp(line, " :hash ", 7) == 0)
            stored->finished = line[2] == 'e';
    }
    buffer_free(&tail);
}

static bool read_ends(struct stored *stored, bool puzzle)
{
    const int file = open(stored->path.data, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    if (file < 0)
        return false;
    struct buffer text = {0};
    read_part(file, 0, 8000, "", &text);
    const char *head = buffer_text(&text);
    const bool ok = puzzle ? puzzle_starts(head) : recording_starts(head);
    if (ok) {
        stored->written = file_written(stored->path.data);
        stored->size = lseek(file, 0, SEEK_END);
        stored->game = head_value(head, "game");
        stored->map = head_value(head, "map");
        stored->seed = head_value(head, "seed");
        stored->person = strcmp(head_value(head, "person").text, "yes") == 0;
        stored->purpose =
            (enum purpose)int_max(0, TABLE_FIND(purpose_names, head_value(head, "purpose").text));
        read_tail(stored, file);
    }
    buffer_free(&text);
    close(file);
    return ok;
}

static void list_folder(struct stored_list *list, const char *name, bool named, bool puzzles)
{
    struct buffer folder = {0};
    struct error error;
    DIR *entries = store_path(&folder, name, &error) ? opendir(folder.data) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (!dot || strcmp(dot, puzzles ? ".puzzle" : SUFFIX) != 0)
            continue;
        struct stored stored = {.named = named};
        stored.name = line_of("%.*s", (int)(dot - entry->d_name), entry->d_name);
        buffer_printf(&stored.path, "%s/%s", folder.data, entry->d_name);
        if (read_ends(&stored, puzzles))
            *LIST_PUSH(list->all) = stored;
        else
            buffer_free(&stored.path);
    }
    if (entries)
        closedir(entries);
    buffer_free(&folder);
}

static int newest_first(const void *a, const void *b)
{
    const struct stored *first = a, *second = b;
    const int32_t order = int_sign(second->written - first->written);
    return order ? order : strcmp(second->name.text, first->name.text);
}

static struct stored_list list_files(bool puzzles)
{
    struct stored_list list = {0};
    if (!puzzles)
        list_folder(&list, "matches", false, false);
    list_folder(&list, "saved", true, puzzles);
    if (list.all.count > 0)
        qsort(list.all.items, (size_t)list.all.count, sizeof *list.all.items, newest_first);
    return list;
}

struct stored_list store_list(void)
{
    return list_files(false);
}

struct stored_list store_list_puzzles(void)
{
    return list_files(true);
}

void store_list_free(struct stored_list *list)
{
    for (int32_t i = 0; i < list->all.count; i++)
        buffer_free(&list->all.items[i].path);
    free(list->all.items);
    *list = (struct stored_list){0};
}

/* The newest unfinished match or branch; of the same game and seed as `like`, unless that is NULL.
 */
static const struct stored *newest_unfinished(const struct stored_list *list,
                                              const struct game *game, bool shared, bool branch,
                                              const struct stored *like)
{
    for (int32_t i = 0; i < list->all.count; i++) {
        const struct stored *stored = &list->all.items[i];
        if (!stored->named && !stored->finished && stored->purpose < PURPOSE_GAUNTLET &&
            (stored->purpose == PURPOSE_BRANCH) == branch &&
            (!game || strcmp(game->name, stored->game.text) == 0) &&
            (!like || (strcmp(like->game.text, stored->game.text) == 0 &&
                       strcmp(like->seed.text, stored->seed.text) == 0)) &&
            !(shared && file_is_locked(stored->path.data)))
            return stored;
    }
    return NULL;
}

const struct stored *store_unfinished(const struct stored_list *list, const struct game *game,
                                      bool shared)
{
    const struct stored *match = newest_unfinished(list, game, shared, false, NULL);
    const struct stored *branch = newest_unfinished(list, game, shared, true, match);
    return branch && (!match || (branch < match && branch->person == match->person)) ? branch
                                                                                     : match;
}

bool store_is_automatic(const char *path)
{
    const char *slash = strrchr(path, '/');
    struct buffer own = {0};
    struct error ignored;
    const bool automatic =
        store_path(&own, line_of("matches/%s", slash ? slash + 1 : path).text, &ignored) &&
        file_is_same(own.data, path);
    buffer_free(&own);
    return automatic;
}

enum shelf { SHELF_PLAYED, SHELF_WATCHED, SHELF_BRANCHES, SHELF_FOR_GOOD };

static enum shelf shelf_of(const struct stored *stored)
{
    if (stored->named || (!stored->finished && stored->purpose != PURPOSE_BRANCH))
        return SHELF_FOR_GOOD;
    return stored->purpose == PURPOSE_BRANCH ? SHELF_BRANCHES
           : stored->person                  ? SHELF_PLAYED
                                             : SHELF_WATCHED;
}

/* One with notes moves to saved/, so that it is read through only once. */
static bool remove_unless_noted(const struct stored *stored)
{
    struct buffer saved = {0};
    struct error ignored;
    if (!recording_has_notes(stored->path.data))
        return unlink(stored->path.data) == 0;
    const bool moved =
        store_prepare(&saved, line_of("saved/%s" SUFFIX, stored->name.text).text, &ignored) &&
        file_is_vacant(saved.data) && rename(stored->path.data, saved.data) == 0;
    buffer_free(&saved);
    return moved;
}

void store_prune(void)
{
    struct stored_list list = store_list();
    int32_t counts[SHELF_FOR_GOOD] = {0};
    for (int32_t i = 0; i < list.all.count; i++) {
        const struct stored *stored = &list.all.items[i];
        const enum shelf shelf = shelf_of(stored);
        if (shelf != SHELF_FOR_GOOD && ++counts[shelf] > STORE_KEPT &&
            !file_is_locked(stored->path.data))
            remove_unless_noted(stored);
    }
    store_list_free(&list);
}

static int64_t folder_size(const char *name)
{
    struct buffer folder = {0};
    struct error error;
    struct stat status;
    int64_t size = 0;
    DIR *entries = store_path(&folder, name, &error) ? opendir(folder.data) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (fstatat(dirfd(entries), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
            size += status.st_size;
    if (entries)
        closedir(entries);
    buffer_free(&folder);
    return size;
}

int64_t store_saved_bytes(void)
{
    return folder_size("saved");
}

int64_t store_shrink(int64_t bytes)
{
    int64_t size = folder_size("matches");
    struct stored_list list = size > bytes ? store_list() : (struct stored_list){0};
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = list.all.count - 1; i >= 0 && size > bytes; i--) {
            const struct stored *stored = &list.all.items[i];
            const bool spared =
                shelf_of(stored) == SHELF_FOR_GOOD || recording_has_notes(stored->path.data);
            if (spared == pass && !stored->named &&
                (stored->finished || stored->purpose != PURPOSE_GAUNTLET) &&
                !file_is_locked(stored->path.data) && unlink(stored->path.data) == 0)
                size -= stored->size;
        }
    store_list_free(&list);
    return size;
}

void store_set_aside(const char *path)
{
    struct buffer aside = {0};
    buffer_printf(&aside, "%s.damaged", path);
    rename(path, aside.data);
    buffer_free(&aside);
}

bool store_record(struct timeline *timeline, struct recording_notes notes, struct error *error)
{
    const time_t now = time(NULL);
    struct tm parts;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&now, &parts));
    struct buffer path = {0};
    bool ok = true;
    /* The process id keeps two copies apart, and the count one copy's branches. */
    for (int32_t count = 1; ok && (count == 1 || !file_is_vacant(path.data)); count++) {
        buffer_clear(&path);
        const struct line name = line_of("matches/%s-%s-%ld-%d" SUFFIX, stamp,
                                         timeline->setup->game->name, (long)getpid(), count);
        ok = store_prepare(&path, name.text, error);
    }
    ok = ok && recorder_attach(timeline, path.data, notes, error);
    buffer_free(&path);
    return ok;
}
